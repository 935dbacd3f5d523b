"""Stops and Flows."""

from __future__ import annotations

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.flows.places import places
from .. import parameters
from ..delivery import Look
from ..reading.layer import Reading
from ..report.counting import places_report
from ..report.inputs import Inputs
from ..run import Run
from ..styles import places as styles
from .base import TrajectoryAlgorithm


class StopsAndFlows(TrajectoryAlgorithm):
    uses_stops = True

    def name(self) -> str:
        return "places"

    def displayName(self) -> str:
        return tr("Stops and Flows")

    def shortDescription(self) -> str:
        return tr("Finds where objects stay, and the trips between those places.")

    def shortHelpString(self) -> str:
        return tr(
            "Finds where each object stays or turns round, groups those stops into places such as "
            "berths, depots and terminals, and counts the trips from each place to each other.\n"
            "Set the field that names each object and the field that holds the time. What counts "
            "as a stop comes from each object's own track, unless you give a stop radius and a "
            "stop duration.\n"
            "Tracks that are trips already give their places from where they begin and end. A "
            "flow bends to the right of its way, so the two directions lie apart; round trips are "
            "a small ring."
        )

    def own_tags(self) -> str:
        return tr("stops,stay points,places,dwell,origin,destination,od,flows,ports,terminals")

    def own_numbers(self) -> dict[str, str]:
        return {"PLACE_COUNT": tr("Places found")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.number(
                "PLACE_RADIUS",
                tr("Place radius (metres)"),
                tr(
                    "How near stops must be to share a place. Left out, it is 200 m, and follows "
                    "the length of the trips around where tracks end at no stop."
                ),
                advanced=False,
            ),
            parameters.sink(
                "OUTPUT",
                tr("Places"),
                tr("A point for each place, with its visits and the usual length of a stay."),
                shape=parameters.POINTS,
            ),
            parameters.sink(
                "STOPS",
                tr("Stops"),
                tr("A point for each stop, with its object, its place and its times."),
                shape=parameters.POINTS,
            ),
            parameters.sink(
                "FLOWS",
                tr("Flows"),
                tr("A line for each ordered pair of places, with its trips and their usual time."),
            ),
            parameters.report(tr("The map, the busiest places by hour, and the busiest flows.")),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        finding, on_places, on_stops, on_flows = progress.split(4, 1, 3, 2)
        found = places(reading.built, place_radius=run.number("PLACE_RADIUS"), progress=finding)
        run.results["PLACE_COUNT"] = len(found)
        look = Look(tr("Places"), lambda layer: styles.places(layer, found), height=2)
        run.write_table("OUTPUT", reading, found, look, on_places)
        look = Look(tr("Stops"), styles.stops)
        run.write_table("STOPS", reading, found, look, on_stops)
        look = Look(tr("Flows"), lambda layer: styles.flows(layer, found.flows), height=1)
        run.write_table("FLOWS", reading, found, look, on_flows)
        run.write_report(lambda: places_report(Inputs(run, reading), found))
        run.log_settings(found.settings)
        run.log(found.summary())
