"""Count at Gates."""

from __future__ import annotations

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.flows.gates import gates
from .. import parameters
from ..delivery import Look
from ..reading.layer import Reading
from ..report.counting import gates_report
from ..report.inputs import Inputs
from ..run import Run
from ..shapes import ShapeLayer
from ..styles import counting as styles
from .base import TrajectoryAlgorithm
from .counting import counting_outputs, counting_parameters, write_counts


class CountAtGates(TrajectoryAlgorithm):
    uses_stops = True

    def name(self) -> str:
        return "gates"

    def displayName(self) -> str:
        return tr("Count at Gates")

    def shortDescription(self) -> str:
        return tr("Counts the crossings of drawn lines, by direction, period and group.")

    def shortHelpString(self) -> str:
        return tr(
            "Draw a line across a road, a channel or a doorway. This counts who crosses it, which "
            "way and when, and times the trips from each line to the next. With a gate on each arm "
            "of a junction, the flows are a turning count.\n"
            "Forward is from the line's left to its right, facing the way that it was drawn. An "
            "object counts once it is clear of the line on the far side, so a queue on the line "
            "counts once, and a vehicle parked on it never."
        )

    def own_tags(self) -> str:
        return tr("gate,screenline,cordon,passage line,crossings,count,turning,travel time,volume")

    def own_numbers(self) -> dict[str, str]:
        return {"CROSSING_COUNT": tr("Crossings")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.source(
                "GATES", tr("Gates"), tr("Lines to count at, in any CRS."), [parameters.LINES]
            ),
            *counting_parameters("GATES"),
            parameters.sink(
                "OUTPUT",
                tr("Counted gates"),
                tr("Each gate, with its crossings in each direction."),
            ),
            parameters.sink(
                "CROSSINGS",
                tr("Crossings"),
                tr("A point for each crossing, with its object, time, direction and speed."),
                shape=parameters.POINTS,
            ),
            *counting_outputs(tr("A table of crossings by gate, direction, period and group.")),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        loading, finding, on_gates, on_crossings, on_counts = progress.split(1, 6, 1, 3, 2)
        layer = ShapeLayer(run, reading, "GATES", run.text("NAME_FIELD"), loading)
        shapes = layer.shapes(areas=False)
        found = gates(reading.built, shapes, interval=run.number("INTERVAL"), progress=finding)
        write_counts(run, reading, found, on_counts)
        columns = found.table().columns
        look = Look(tr("Gates"), lambda drawn: styles.gates(drawn, columns), height=3, timed=False)
        layer.write("OUTPUT", columns, look, on_gates)
        look = Look(tr("Crossings"), styles.crossings, height=1, start="time")
        run.write_table("CROSSINGS", reading, found, look, on_crossings)
        run.write_report(lambda: gates_report(Inputs(run, reading), found, shapes))
        run.results["CROSSING_COUNT"] = len(found.visits)
