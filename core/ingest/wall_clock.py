"""Stamps that name two instants: in an hour that the clocks repeat, or with no date at all.

Each is settled by where the object was, so that the order of the rows does not matter. The
functions take each object's fixes in the order of their stamps, with ties not yet settled.
"""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from ..base.time_zones import DAY
from ..base.trajectories import Trajectories

_HOUR = 3600
_JUMP = 0.25  # of the longest step in the repeated hour
_IDLE = 0.1
_OVERNIGHT = 3 * _HOUR  # the longest silence across midnight within one track


def second_passes(
    tracks: Trajectories, repeated: np.ndarray, shift: np.ndarray, progress: Progress
) -> np.ndarray:
    """Return those of the `repeated` fixes that belong to the hour's second passing.

    An object's fixes in that hour are dealt into two strands, each fix to the nearer. Then the
    smoothest of four readings wins: all early, all late, or one strand before the other.

    Args:
        tracks: with each repeated stamp read as its first passing.
        repeated: the sorted indices of the fixes that have such a stamp.
        shift: for each of them, how much later the second passing is.
    """
    t = np.asarray(tracks.t)
    owner = np.searchsorted(tracks.offsets, repeated, "right") - 1
    offsets = offsets_at(changes(owner) | (np.diff(t[repeated], prepend=0) > DAY))
    night = owners(offsets)
    firsts, lasts, own = repeated[offsets[:-1]], repeated[offsets[1:] - 1], owner[offsets[:-1]]
    order = np.lexsort((*tracks.xy[repeated].T, t[repeated], night))
    fixes, shift = repeated[order], shift[order]
    strand = _strands(tracks.points(fixes), t[fixes], offsets, progress)

    before, after = firsts > tracks.offsets[own], lasts + 1 < tracks.offsets[own + 1]
    path = np.concatenate([fixes, firsts[before] - 1, lasts[after] + 1])
    nights = np.concatenate([night, np.flatnonzero(before), np.flatnonzero(after)])
    points = tracks.points(path)

    def roughness(late: np.ndarray) -> np.ndarray:
        """Minus the log-likelihood of each night's path as a random walk of any pace."""
        times = t[path] + np.pad(shift * late, (0, len(path) - len(late)))
        turn = np.lexsort((times, nights))
        joined = ~changes(nights[turn])[1:]
        a, b = turn[:-1][joined], turn[1:][joined]
        elapsed = np.maximum(times[b] - times[a], 1e-3)
        terms = (None, ground.distance(points[a], points[b]) ** 2 / elapsed, np.log(elapsed))
        count, energy, waits = (np.bincount(nights[b], term, len(firsts)) for term in terms)
        return count * np.log(energy + 1e-30) + waits

    readings = np.stack([np.zeros_like(strand), strand, ~strand, np.ones_like(strand)])
    best = np.argmin([roughness(late) for late in readings], axis=0)
    return fixes[readings[best[night], np.arange(len(fixes))]]


def after_midnight(tracks: Trajectories) -> np.ndarray:
    """Return the fixes that follow midnight, in tracks whose stamps are only times of day.

    A track runs through midnight if it is silent far longer at another time, and moves farther.
    """
    t, elapsed = np.asarray(tracks.t), tracks.intervals()
    firsts, lasts = tracks.offsets[:-1], tracks.offsets[1:] - 1
    overnight = t[firsts] + DAY - t[lasts]
    nearly = np.flatnonzero((overnight > 0) & (overnight < _OVERNIGHT))
    firsts, lasts, counts = firsts[nearly], lasts[nearly], tracks.counts[nearly]
    fixes = ranges(firsts, counts)
    wakes = fixes[lowest(-elapsed[fixes], owners(offsets_of(counts)))]
    moved = ground.distance(tracks.points(firsts), tracks.points(lasts))
    runs_on = (elapsed[wakes] > 4 * overnight[nearly]) & (
        (moved <= tracks.steps[wakes]) | (elapsed[wakes] > DAY / 2)
    )
    return ranges(firsts[runs_on], (wakes - firsts)[runs_on])


def when_clocks_go_back(t: np.ndarray) -> np.ndarray:
    """Mark wall-clock times in the small hours of a Sunday in autumn, north or south."""
    days, seconds = np.divmod(t + _HOUR, DAY)
    month = days.astype(np.int64).astype("M8[D]").astype("M8[M]").view(np.int64) % 12 + 1
    return (days % 7 == 3) & (seconds < 5 * _HOUR) & np.isin(month, (2, 3, 4, 9, 10, 11))


def _strands(
    points: np.ndarray, t: np.ndarray, offsets: np.ndarray, progress: Progress
) -> np.ndarray:
    """Mark the second of two interleaved strands in each run. It begins at the first jump."""
    steps = np.append(0, ground.distance(points[1:], points[:-1]))
    steps[offsets[:-1]] = 0
    longest = np.repeat(np.maximum.reduceat(steps, offsets[:-1]), np.diff(offsets))
    jumps = np.append(np.flatnonzero((steps > 0) & (steps >= _JUMP * longest)), len(t))
    fix, end = jumps[np.searchsorted(jumps, offsets[:-1])], offsets[1:]
    fix, end = fix[fix < end], end[fix < end]
    second = np.zeros(len(t), dtype=bool)
    second[fix] = True
    heads = np.stack([fix - 1, fix], axis=1)
    # A strand grows less likely as the other moves on without it: it may have fallen silent.
    idle = np.zeros(heads.shape)
    while (live := fix + 1 < end).any():  # all runs advance together, a fix at a time
        progress(1 - (end - fix).sum() / len(t))
        fix, end, heads, idle = fix[live] + 1, end[live], heads[live], idle[live]
        reach = ground.distance(points[heads], points[fix, None])
        cost = np.where((t[heads] == t[fix, None]) & (reach > 0), np.inf, reach + _IDLE * idle)
        second[fix] = cost[:, 1] < cost[:, 0]
        chosen = np.arange(len(fix)), second[fix].astype(np.intp)
        idle += reach[chosen][:, None]
        heads[chosen], idle[chosen] = fix, 0
    return second
