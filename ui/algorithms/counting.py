"""What Count at Gates and Visits to Zones have in common."""

from __future__ import annotations

from typing import Any

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.flows.counting import Counted
from ...core.flows.periods import MOST_COUNTS
from .. import parameters
from ..delivery import Look
from ..reading.layer import Reading
from ..run import Run
from ..styles import places as styles


def counting_parameters(shapes: str) -> list[parameters.Parameter]:
    """Return the inputs that follow the layer of `shapes`."""
    return [
        parameters.field(
            "NAME_FIELD",
            tr("Name field"),
            tr("The field that names each shape. Left out, one called name, or else its number."),
            advanced=False,
            of=shapes,
        ),
        parameters.number(
            "INTERVAL",
            tr("Counting period (seconds)"),
            tr(
                "3600 counts by the hour, and 86400 by the day, on the local clock. Left out, it "
                "suits the span of the data. The table of counts may have up to {most:,} rows."
            ).format(most=MOST_COUNTS),
            advanced=False,
        ),
        parameters.field(
            "GROUP_FIELD",
            tr("Count by field"),
            tr(
                "A field of the tracks, such as vessel type, whose values are counted apart. A "
                "trip or a stay takes the value that most of its fixes have."
            ),
            advanced=False,
        ),
    ]


def counting_outputs(counts_help: str) -> list[parameters.Parameter]:
    return [
        parameters.sink("COUNTS", tr("Counts"), counts_help, shape=parameters.TABLE),
        parameters.sink(
            "FLOWS",
            tr("Flows"),
            tr("A line from each shape to each that comes next, with its trips and travel times."),
        ),
        parameters.report(tr("The map, the counts through time, and the busiest flows.")),
    ]


def write_counts(run: Run, reading: Reading, found: Counted[Any], progress: Progress) -> None:
    """Write `COUNTS` and `FLOWS`, and log the result."""
    on_counts, on_flows = progress.split(1, 1)
    look = Look(tr("Counts"), lambda layer: None, timed=False)
    run.write_table("COUNTS", reading, found, look, on_counts)
    look = Look(tr("Flows"), lambda layer: styles.flows(layer, found.flows), height=2)
    run.write_table("FLOWS", reading, found, look, on_flows)
    if found.settings.used:
        run.log_settings(found.settings)
    run.log(found.summary())
    if not len(found.visits):
        run.warn(tr("Nothing was counted: check that the shapes lie on the tracks, and each CRS."))
