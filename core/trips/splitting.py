"""Where one object's fixes become several trajectories: at gaps and at stops."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import first_where, owners, positive_medians
from ..base.trajectories import Trajectories

BREAK_TIME, BREAK_DISTANCE = 45, 15
"""A plain break is at least this many of the object's usual steps, in time and in distance."""

_PAUSES, _IN_PAUSES = 3, 0.6  # the fewest pauses between bursts, and their share of the length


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
        cuts.append(np.flatnonzero(_breaks(elapsed, steps, batch.offsets)) + fixes.start)
    return np.concatenate(cuts)


def _breaks(elapsed: np.ndarray, steps: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Mark the steps that are far longer than their track's usual, in time and in distance."""
    starts, counts = offsets[:-1], np.diff(offsets)

    def beyond(values: np.ndarray, times: float, among: np.ndarray | bool = True) -> np.ndarray:
        usual = np.repeat(positive_medians(values * among, offsets), counts)
        return (values >= times * usual) & (values > 0)

    quickest = np.minimum.reduceat(np.where(elapsed > 0, elapsed, np.inf), starts)
    if not (np.maximum.reduceat(elapsed, starts) >= BREAK_TIME * quickest).any():
        return np.zeros(len(steps), dtype=bool)
    late = beyond(elapsed, BREAK_TIME)
    # Pauses in which most of the way is made are the rhythm of a tag that fixes in bursts.
    moved = np.add.reduceat(steps * late, starts) > _IN_PAUSES * np.add.reduceat(steps, starts)
    bursts = moved & (np.add.reduceat(late, starts, dtype=np.int64) >= _PAUSES)
    usual = late | ~np.repeat(bursts, counts)
    if bursts.any():
        late = beyond(elapsed, BREAK_TIME, usual)
    return late & beyond(steps, BREAK_DISTANCE, usual)


def between(
    offsets: np.ndarray, arrivals: np.ndarray, departures: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the first and last element of what cuts leave of each run, even if only one."""
    firsts, lasts = np.append(offsets[:-1], departures), np.append(offsets[1:] - 1, arrivals)
    return np.sort(firsts, kind="stable"), np.sort(lasts, kind="stable")


def stops(
    tracks: Trajectories, radius: float, duration: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Find runs of fixes that stay within `radius` of their first for `duration` or longer.

    Each track is scanned from its start, and a stop lasts as long as it can.

    Returns:
        The first and the last fix of each stop, in order.
    """
    found = []
    for span, fixes, batch in tracks.batches(progress):
        report = progress.part(span.start / len(tracks), span.stop / len(tracks))
        found.append(np.sort(_stops_in(batch, radius, duration, report)) + fixes.start)
    firsts, lasts = np.concatenate(found, axis=1)
    return firsts, lasts


def _stops_in(
    tracks: Trajectories, radius: float, duration: float, progress: Progress
) -> np.ndarray:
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
            return np.concatenate(found, axis=1)
        progress(1 - (end - firsts).sum() / len(points))
        lasts = first_where(firsts + 1, end, lambda k, i, f=firsts: left(f[k], i)) - 1  # type: ignore[misc]
        stopped = lasts >= np.maximum(due[firsts], firsts + 1)
        found.append(np.stack([firsts[stopped], lasts[stopped]]))
        position = np.where(stopped, lasts, firsts + 1)
