"""Traffic Network."""

from __future__ import annotations

from qgis.core import Qgis

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.networks import MOST_WIDTHS, network
from .. import parameters, profiles, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..report.inputs import Inputs
from ..report.network import network_report
from ..roads import Roads
from ..run import Run, is_blank
from ..styles import network as styles
from .base import TrajectoryAlgorithm


class TrafficNetwork(TrajectoryAlgorithm):
    def name(self) -> str:
        return "network"

    def displayName(self) -> str:
        return tr("Traffic Network")

    def shortDescription(self) -> str:
        return tr("Finds the lanes that tracks share, and counts the traffic each way.")

    def shortHelpString(self) -> str:
        return tr(
            "Turns a tangle of tracks into the streets, fairways or airways that they use, with "
            "no base map. Use it where tracks share stretches rather than whole routes, as taxis, "
            "tugs and coastal ships do.\n"
            "Each link runs one way from junction to junction, so a two-way road has two. Its "
            "count is how many times a track passed its middle. Links meet exactly, and QGIS's "
            "network analysis works on them with the direction set to forward.\n"
            "The tracks' total length may be up to {most:,} times the width."
        ).format(most=MOST_WIDTHS)

    def own_tags(self) -> str:
        return tr("network,graph,lanes,roads,fairways,volume,flow,count,map matching,map inference")

    def own_numbers(self) -> dict[str, str]:
        return {"LINK_COUNT": tr("Links"), "COVERED": tr("Share of track length on a link")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.number(
                "WIDTH",
                tr("Width (metres)"),
                tr(
                    "How far a track may be from a link and still count on it. A larger width "
                    "merges neighbouring lanes into a simpler map. Left out, it suits the traffic "
                    "at each place, and only lanes that are denser than chance are shown."
                ),
                advanced=False,
            ),
            parameters.number(
                "MIN_COUNT",
                tr("Fewest passages on a link"),
                tr("Lanes with less traffic are left out. Raise it to keep only the main lanes."),
                whole=True,
                default=3,
                advanced=False,
            ),
            _optional(
                parameters.source(
                    "ROADS",
                    tr("Roads or fairways to count on"),
                    tr(
                        "Your own lines, in any CRS, in place of lanes found from the data. Each "
                        "keeps its fields and its line, with a link for each direction in use."
                    ),
                    [parameters.LINES],
                )
            ),
            profiles.group_field(),
            parameters.sink(
                "OUTPUT",
                tr("Links"),
                tr("A line for each link and direction, with its nodes, count and median speed."),
            ),
            parameters.sink(
                "PASSAGES",
                tr("Passages"),
                tr("A table of the links that each trajectory used, in order, and when."),
                shape=Qgis.ProcessingSourceType.Vector,
                default=False,
            ),
            profiles.profiles_sink(),
            parameters.report(tr("The map, the busiest links, and the traffic that is on none.")),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        loading, finding, drawing, listing, profiling, reporting = progress.split(
            1, 12, 1, 12 * run.wants("PASSAGES"), 1, 2
        )
        roads = None if is_blank(run.parameters.get("ROADS")) else Roads(run, reading, loading)
        result = network(
            reading.built,
            width=run.number("WIDTH"),
            min_count=run.number("MIN_COUNT"),
            roads=roads.lines if roads else None,
            progress=finding,
        )
        run.log_settings(result.settings)
        run.results.update(LINK_COUNT=len(result), COVERED=result.covered)

        def links() -> writing.Layer:
            return roads.layer(result) if roads else writing.layer(reading, result.table())

        look = Look(tr("Links"), lambda layer: styles.links(layer, result.count), height=2)
        run.write("OUTPUT", roads.reading if roads else reading, links, look, drawing)
        look = Look(tr("Passages"), lambda layer: None, timed=False)
        run.write_table("PASSAGES", reading, result, look, listing)
        profiles.write_profiles(run, reading, result, profiling)
        run.write_report(lambda: network_report(Inputs(run, reading), result, reporting))
        run.log(result.summary())
        if roads and not len(result):
            run.warn(tr("No track follows ROADS: check their CRS, or give a larger WIDTH."))
        elif not len(result):
            run.warn(
                tr(
                    "No lane has enough traffic, and more than chance would give: lower MIN_COUNT, "
                    "or give a WIDTH to sum up traffic that keeps to no lanes."
                )
            )


def _optional(parameter: parameters.Parameter) -> parameters.Parameter:
    parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Optional)
    return parameter
