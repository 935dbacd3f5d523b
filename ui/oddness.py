"""What clustering and assigning both say about odd tracks: `DEVIATIONS` and a log line."""

from __future__ import annotations

from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Assignment
from . import parameters
from .delivery import Look
from .formats import count_reasons, show_reasons
from .reading.layer import Reading
from .run import Run
from .styles import clustering as styles


def deviations_sink() -> parameters.Parameter:
    return parameters.sink(
        "DEVIATIONS",
        tr("Deviations (odd stretches)"),
        tr(
            "A line for each stretch that makes a track odd, with its reason: detour, loop, "
            "wrong_way, stop, slow, fast or alone."
        ),
    )


def write_deviations(run: Run, reading: Reading, result: Assignment, progress: Progress) -> None:
    found = result.deviations
    counts = count_reasons(found.reason)
    look = Look(tr("Deviations"), lambda layer: styles.deviations(layer, counts, found.oddness), 3)
    run.write_table("DEVIATIONS", reading, result, look, progress)


def log_oddness(run: Run, result: Assignment) -> None:
    counts = count_reasons(result.reason)
    run.results["ODD_COUNT"] = odd = sum(counts.values())
    line = tr("Odd trajectories, with an oddness above 1: {count:,}").format(count=odd)
    run.log(f"{line} ({show_reasons(counts)})" if odd else line)
