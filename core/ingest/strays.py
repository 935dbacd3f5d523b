"""What receivers write when they know no better: a position at 0, 0, a stale stamp, a poor fix."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import quantiles
from ..base.time_zones import DAY
from ..base.trajectories import Trajectories
from ..trips.fixes import Fixes, around, ratio

_PLAINLY = 10  # times the usual value
_OCEAN = 500e3  # metres from 0°, 0°, within which there is no land
_GOOD = 100.0  # metres of stated error that are never too many
_WORSE = 4  # each class of stated errors is this many times worse than the one before
_CLEAR = 3  # times its error: a poor fix that lies this far from the better ones tells something
_STALE = 3  # fixes, at most, at either end of a track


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


def poor_fixes(fixes: Fixes, errors: np.ndarray) -> np.ndarray:
    """Return the fixes whose stated error is large, and covers where the better ones put them.

    The others stay, as a phone on a train may have nothing better for an hour.
    """
    limit = np.fmax(_WORSE * quantiles(errors, fixes.owner, 0.25), _GOOD)[fixes.owner]
    kept = ~(errors > limit)
    while (errors > limit).any():
        doubtful = np.flatnonzero((errors > limit) & (errors <= _WORSE * limit))
        before, after = around(np.flatnonzero(kept), doubtful, fixes.owner)
        share = ratio(fixes.duration(before, doubtful), fixes.duration(before, after))
        expected = ground.between(fixes.points[before], fixes.points[after], share)
        off = ground.norm(fixes.points[doubtful] - expected)
        kept[doubtful] = off > _CLEAR * errors[doubtful]
        limit *= _WORSE
    return np.flatnonzero(~kept)
