"""Fixes that are plainly no position of their object: at 0, 0, with a stale stamp, or spikes.

Each object is judged on its own fixes alone. What could be real stays.
"""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, positive_medians, sorted_within
from ..base.threads import in_threads
from ..base.time_zones import DAY
from ..base.trajectories import Trajectories

_PLAINLY = 10  # times the usual value
_OCEAN = 500e3  # metres from 0°, 0°, within which there is no land
_STALE = 3  # fixes, at most, at either end of a track
_RUN = 5  # fixes, at most, in a spike
_ABOVE_TOP = 4  # times the object's own top speed
_TOP = 0.95  # the quantile of its speeds that is taken for that


def null_island(tracks: Trajectories, origin: tuple[float, float] = (0, 0)) -> np.ndarray:
    """Return the fixes at 0, 0, as receivers write before they lock, unless the track is there.

    `origin` is where a reprojected layer's own 0, 0 has gone.
    """
    x, y = tracks.xy.T
    zeros = np.flatnonzero(x == origin[0])
    zeros = zeros[y[zeros] == origin[1]]
    owner = np.searchsorted(tracks.offsets, zeros, "right") - 1
    suspects, owner = np.unique(owner, return_inverse=True)
    if not len(suspects):
        return zeros
    own = tracks.take(suspects)
    points, elsewhere = own.points(), (own.xy != origin).any(axis=1)
    reach = ground.distance(points, tracks.points(zeros[:1]))
    nearest = np.minimum.reduceat(np.where(elsewhere, reach, np.inf), own.offsets[:-1])
    steps = own.steps * (elsewhere & np.roll(elsewhere, 1))
    stride = np.maximum.reduceat(steps, own.offsets[:-1])
    far = (nearest > _PLAINLY * stride) & (stride > 0)
    if tracks.geographic:
        far |= nearest > _OCEAN
    return zeros[far[owner]]


def stale_stamps(tracks: Trajectories) -> np.ndarray:
    """Return the few fixes at either end of a track that lie an age from all its others.

    A device that has just woken gives its last known fix, or one from a clock that is not set.
    """
    found = [np.empty(0, dtype=np.int64)]
    if tracks.t is None or not tracks.clock:
        return found[0]
    t, counts = tracks.t, tracks.counts
    for count in range(1, _STALE + 1):
        enough = np.flatnonzero(counts > 4 * count)
        first, last = tracks.offsets[enough], tracks.offsets[enough + 1] - 1
        for near, far, outwards in ((first + count, last, -1), (last - count, first, 1)):
            silence, rest = np.abs(t[near + outwards] - t[near]), np.abs(t[far] - t[near])
            stale = silence > np.maximum(np.clip(100 * rest, 7 * DAY, 365 * DAY), rest)
            found += [near[stale] + outwards * step for step in range(1, count + 1)]
    return np.unique(np.concatenate(found))


def spikes(tracks: Trajectories, progress: Progress) -> np.ndarray:
    """Return the fixes that a track leaps to and comes straight back from, or begins or ends at.

    A leap is a step far longer and faster than those around it, and faster than the object ever
    goes. Near a leap, the fixes that are that far from the local median are spikes (a Hampel
    filter). A leap after which the track carries on therefore drops nothing.
    """

    def among(part: tuple[slice, slice, Trajectories]) -> np.ndarray:
        _, fixes, batch = part
        steps = tracks.steps[fixes]
        leaps = _leaps(batch, steps)
        if not len(leaps):
            return leaps
        track = np.searchsorted(batch.offsets, leaps, "right") - 1
        start, end = batch.offsets[track, None], batch.offsets[track + 1, None]
        near = np.clip(leaps[:, None] + np.arange(-_RUN, _RUN), start, end - 1)
        window, inside = _windows(near, start, end, _RUN)
        centre = _median(batch.points(window), inside[..., None], axis=-2)
        off = ground.distance(batch.points(near), centre) / steps[leaps, None]
        return _detours(batch, np.unique(near[(off > 0.5) & (off < 2)])) + fixes.start

    tracks.measure()
    return np.concatenate(list(in_threads(among, tracks.batches(progress))))


def _detours(tracks: Trajectories, fixes: np.ndarray) -> np.ndarray:
    """Of runs of fixes, keep those that are not on the way between the fixes on either side."""
    if not len(fixes):
        return fixes
    track = np.searchsorted(tracks.offsets, fixes, "right") - 1
    runs = offsets_at(changes(fixes - np.arange(len(fixes))) | changes(track))
    first, last, track = fixes[runs[:-1]], fixes[runs[1:] - 1], track[runs[:-1]]
    before = np.maximum(first - 1, tracks.offsets[track])
    after = np.minimum(last + 1, tracks.offsets[track + 1] - 1)
    a, b, c, d = map(tracks.points, (before, first, last, after))
    direct = ground.distance(a, d) * ((before < first) & (after > last))
    return fixes[
        np.repeat(2 * direct < ground.distance(a, b) + ground.distance(c, d), np.diff(runs))
    ]


def _leaps(tracks: Trajectories, steps: np.ndarray) -> np.ndarray:
    """Return the fixes that are reached by a leap."""
    elapsed = tracks.intervals()
    speed = steps / np.maximum(elapsed, 1e-9)
    # Few steps are far faster than the slowest beside them, so the medians are left little to do.
    beside = np.minimum(np.roll(speed, 2), np.roll(speed, -2))
    beside = np.minimum(beside, np.minimum(np.roll(speed, 3), np.roll(speed, -3)))
    fast = np.flatnonzero(speed > _PLAINLY * beside)
    if tracks.geographic and tracks.clock:
        # From rest, a bird can make an excursion between two fixes, and in hours an aircraft can.
        fast = fast[speed[fast] > np.minimum(30 + elapsed[fast] / 40, 300)]
    track = np.searchsorted(tracks.offsets, fast, "right") - 1
    window, inside = _windows(fast, tracks.offsets[track] + 1, tracks.offsets[track + 1], _RUN + 1)
    inside &= window != fast[:, None]
    sudden = inside.sum(axis=1) >= 3
    for values in (speed, steps):
        sudden &= values[fast] > _PLAINLY * _median(values[window], inside, axis=-1)
    fast, track = fast[sudden], track[sudden]
    if not len(fast):
        return fast
    suspects, track = np.unique(track, return_inverse=True)
    own, offsets = tracks.fixes_of(suspects), offsets_of(tracks.counts[suspects])
    usual = speed.copy()
    usual[fast] = 0
    ranked = sorted_within(usual[own], owners(offsets))
    moves = np.add.reduceat(ranked > 0, offsets[:-1], dtype=np.int64)
    top = ranked[offsets[1:] - 1 - ((1 - _TOP) * moves).astype(np.int64)]
    stride = positive_medians(steps[own] * (usual[own] > 0), offsets)
    return fast[(speed[fast] > _ABOVE_TOP * top[track]) & (steps[fast] > _PLAINLY * stride[track])]


def _windows(
    centres: np.ndarray, start: np.ndarray, end: np.ndarray, reach: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices around each centre, slid to lie from `start` to `end`, and which fit."""
    first = np.maximum(np.minimum(centres - reach, end - 2 * reach - 1), start)
    window = first[..., None] + np.arange(2 * reach + 1)
    return np.minimum(window, end[..., None] - 1), window < end[..., None]


def _median(values: np.ndarray, inside: np.ndarray, axis: int) -> np.ndarray:
    """Return the lower median of the values that are inside."""
    ranked = np.sort(np.where(inside, values, np.inf), axis=axis)
    middle = np.maximum(inside.sum(axis=axis, keepdims=True) - 1, 0) // 2
    return np.take_along_axis(ranked, middle, axis).squeeze(axis)
