"""What clustering and assigning both say about odd tracks: fields, `DEVIATIONS` and a log line."""

from __future__ import annotations

import numpy as np

from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Assignment
from ..core.oddness import REASONS
from . import parameters, writing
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


def track_columns(result: Assignment, ids: np.ndarray) -> writing.Columns:
    """Return the last fields of `OUTPUT`. `ids` has each route's `cluster_id`."""
    return {
        "distance": result.distance,
        "oddness": result.oddness,
        "reason": _names(result.reason),
        "nearest_id": route_ids(result.nearest, ids),
        "partial": result.partial,
    }


def route_ids(routes: np.ndarray, ids: np.ndarray) -> np.ndarray:
    """Return the `cluster_id` of these routes, masked for -1."""
    return np.ma.array(np.append(ids, 0)[routes], mask=routes < 0)


def write_deviations(run: Run, reading: Reading, result: Assignment, progress: Progress) -> None:
    found = result.deviations

    def layer() -> writing.Layer:
        columns = {
            "traj_id": [reading.built.ids[track] for track in found.track.tolist()],
            "reason": _names(found.reason),
            "oddness": found.oddness,
            **writing.time_columns(reading, found.start, found.end),
            "length": found.length,
            "offset": found.offset,
        }
        return writing.pieces(reading, found.start, found.end, columns)

    counts = count_reasons(found.reason)
    look = Look(tr("Deviations"), lambda layer: styles.deviations(layer, counts, found.oddness), 3)
    run.write("DEVIATIONS", reading, layer, look, progress)


def log_oddness(run: Run, result: Assignment) -> None:
    counts = count_reasons(result.reason)
    run.results["ODD_COUNT"] = odd = sum(counts.values())
    line = tr("Odd trajectories, with an oddness above 1: {count:,}").format(count=odd)
    run.log(f"{line} ({show_reasons(counts)})" if odd else line)


def _names(reasons: np.ndarray) -> list[str | None]:
    names = (*REASONS, None)
    return [names[reason] for reason in reasons.tolist()]
