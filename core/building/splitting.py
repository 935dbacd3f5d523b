"""Where one object's fixes become several trajectories: at gaps and at stops."""

from __future__ import annotations

import numpy as np

from .. import ground
from ..progress import Progress
from ..ragged import first_where, owners, positive_medians, ranges
from ..trajectories import Trajectories

BREAK_TIME, BREAK_DISTANCE = 45, 15
"""A plain break is at least this many of the object's usual steps, in time and in distance."""


def gap_cuts(tracks: Trajectories, max_gap: float | None, progress: Progress) -> np.ndarray:
    """Return the fixes that follow a gap longer than `max_gap` or, if None, a plain break."""
    if max_gap is not None:
        # Times are rounded to microseconds, so a gap of exactly `max_gap` may be a hair over.
        return np.flatnonzero(
            tracks.intervals() > (max_gap + 1e-6 * tracks.clock if max_gap else np.inf)
        )
    cuts = []
    for _, fixes, batch in tracks.batches(progress):
        elapsed, steps = batch.intervals(), tracks.steps[fixes]
        usual = np.repeat(positive_medians(elapsed, batch.offsets), batch.counts)
        late = (elapsed >= BREAK_TIME * usual) & (elapsed > 0) & (steps > 0)
        if late.any():
            late &= steps >= BREAK_DISTANCE * np.repeat(
                positive_medians(steps, batch.offsets), batch.counts
            )
        cuts.append(np.flatnonzero(late) + fixes.start)
    return np.concatenate(cuts)


def stops(
    tracks: Trajectories, radius: float, duration: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Find runs of fixes that stay within `radius` of their first for `duration` or longer.

    Each track is scanned from its start, and a stop lasts as long as it can.

    Returns:
        A mask of the fixes inside stops, and the last fix of each stop.
    """
    inner, cuts = np.zeros(len(tracks.xy), dtype=bool), []
    for span, fixes, batch in tracks.batches(progress):
        report = progress.part(span.start / len(tracks), span.stop / len(tracks))
        firsts, lasts = _stops_in(batch, radius, duration, report)
        inner[fixes][ranges(firsts + 1, lasts - firsts - 1)] = True
        cuts.append(lasts + fixes.start)
    return inner, np.concatenate(cuts)


def _stops_in(
    tracks: Trajectories, radius: float, duration: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    points, owner = tracks.points(), owners(tracks.offsets)
    ends = tracks.offsets[1:][owner]
    keys = owner + 1j * np.nan_to_num(np.cumsum(np.nan_to_num(tracks.intervals())))
    due = np.searchsorted(keys, keys + 1j * duration)  # complex numbers sort by track, then time

    def left(firsts: np.ndarray, fixes: np.ndarray) -> np.ndarray:
        return ground.distance(points.take(firsts, axis=0), points.take(fixes, axis=0)) > radius

    # A few probes rule out most first fixes at once, leaving the scan little but real stops.
    candidates = np.flatnonzero(due < ends)
    for share in (1, 0.5, 0.25, 0.75, 0.125, 0.375, 0.625, 0.875):
        probes = candidates + ((due[candidates] - candidates) * share).astype(np.int64)
        candidates = candidates[~left(candidates, probes)]
    candidates = np.append(candidates, len(points))

    found = [np.empty((2, 0), dtype=np.int64)]
    position, end = tracks.offsets[:-1], tracks.offsets[1:]
    while True:  # all tracks advance together, a stop at a time
        firsts = candidates[np.searchsorted(candidates, position)]
        firsts, end = firsts[firsts < end], end[firsts < end]
        if not len(firsts):
            return tuple(np.concatenate(found, axis=1))
        progress(1 - (end - firsts).sum() / len(points))
        lasts = first_where(firsts + 1, end, lambda k, i, f=firsts: left(f[k], i)) - 1  # type: ignore[misc]
        stopped = lasts >= np.maximum(due[firsts], firsts + 1)
        found.append(np.stack([firsts[stopped], lasts[stopped]]))
        position = np.where(stopped, lasts, firsts + 1)
