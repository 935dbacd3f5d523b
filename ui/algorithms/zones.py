"""Visits to Zones."""

from __future__ import annotations

from qgis.core import Qgis, QgsWkbTypes

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.threads import cancellable
from ...core.flows.zones import zones
from .. import parameters
from ..delivery import Look
from ..reading.layer import Reading
from ..report.counting import zones_report
from ..report.inputs import Inputs
from ..run import Run
from ..shapes import ShapeLayer
from ..styles import counting as styles
from ..styles.places import stops
from .base import TrajectoryAlgorithm
from .counting import counting_outputs, counting_parameters, write_counts


class VisitsToZones(TrajectoryAlgorithm):
    uses_stops = True

    def name(self) -> str:
        return "zones"

    def displayName(self) -> str:
        return tr("Visits to Zones")

    def shortDescription(self) -> str:
        return tr("Lists who was in each area and for how long, and the trips between the areas.")

    def shortHelpString(self) -> str:
        return tr(
            "Finds each visit to a berth, a depot, a reserve or any other area, from entering to "
            "leaving, stays included. It also gives the most that were inside at once, and a table "
            "of origins and destinations. With a grid as the zones, it makes a density map by "
            "time, distance or objects.\n"
            "Zones are polygons, or points with a radius, and may overlap. A visit ends once its "
            "object is clear of the edge, so one that is moored there makes at most one."
        )

    def own_tags(self) -> str:
        return tr("zone,geofence,polygon,visits,dwell,occupancy,density,grid,origin,destination,od")

    def own_numbers(self) -> dict[str, str]:
        return {"VISIT_COUNT": tr("Visits")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.source(
                "ZONES",
                tr("Zones"),
                tr("Polygons, or points with a radius, in any CRS."),
                [Qgis.ProcessingSourceType.VectorPolygon, parameters.POINTS],
            ),
            parameters.number(
                "RADIUS",
                tr("Radius of points (metres)"),
                tr("If the zones are points, each is the ground within this distance."),
                advanced=False,
            ),
            *counting_parameters("ZONES"),
            parameters.sink(
                "OUTPUT",
                tr("Counted zones"),
                tr("Each zone, with its visits, and the time and the distance spent inside."),
                shape=Qgis.ProcessingSourceType.VectorAnyGeometry,
            ),
            parameters.sink(
                "VISITS",
                tr("Visits"),
                tr("A point for each visit, with its object, its zone and its times."),
                shape=parameters.POINTS,
            ),
            *counting_outputs(
                tr("A table of entries, and the most inside at once, by zone, period and group.")
            ),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        loading, finding, on_zones, on_visits, on_counts = progress.split(1, 6, 1, 3, 2)
        layer = ShapeLayer(run, reading, "ZONES", run.text("NAME_FIELD"), loading)
        radius, kind = run.number("RADIUS"), QgsWkbTypes.geometryType(layer.source.wkbType())
        if radius and kind == Qgis.GeometryType.Polygon:
            run.warn(tr("RADIUS is for points, and is ignored: buffer polygons to widen them."))
        shapes = layer.shapes(True, radius)
        found = zones(reading.built, shapes, interval=run.number("INTERVAL"), progress=finding)
        write_counts(run, reading, found, on_counts)
        columns, clock = cancellable(found.table, on_zones).columns, found.clock
        on_top = len(found) > styles.MOST_NAMED  # a grid's flows and visits would hide it
        look = Look(tr("Zones"), lambda drawn: styles.zones(drawn, columns, clock), 3 * on_top)
        layer.write("OUTPUT", columns, look._replace(timed=False), on_zones)
        look = Look(tr("Visits"), stops, height=1)
        run.write_table("VISITS", reading, found, look, on_visits)
        run.write_report(lambda: zones_report(Inputs(run, reading), found, shapes))
        run.results["VISIT_COUNT"] = len(found.visits)
