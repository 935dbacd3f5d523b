"""Which halts and silences end a trip, wherever they happen."""

from __future__ import annotations

import numpy as np

from .halts import BERTH, Halts, runs, total, within
from .motion import MINUTE, SPARSE, Motion, length, ratio
from .splitting import between

_RETREAT = 0.2  # of its range: an object that comes back this far does not go one way
_WINDING = 3  # nor does one that travels this many times farther than it gets
_STAY = 0.4  # of the time that the object takes to cross its range
_ONE_WAY = 4  # times longer, in a track that never comes back
_SILENT = 5  # usual intervals
_LOCAL = 0.15  # of a one-way journey's extent


def goes_one_way(motion: Motion, halts: Halts) -> np.ndarray:
    """Mark the tracks that never come back far, and do not shuttle on the way either."""
    starts, ends, owner = motion.offsets[:-1], motion.offsets[1:] - 1, motion.owner
    origin = motion.points.take(starts, axis=1)
    way = motion.points.take(ends, axis=1) - origin
    direct = length(way)
    resolved = np.add.reduceat(halts.travel * motion.resolved, starts)
    one_way = (resolved < _WINDING * direct) & (direct > motion.extent / 2)
    if not one_way.any():
        return one_way
    axis = ratio(way, direct * motion.extent)
    along = np.einsum("ij,ij->j", motion.points, np.repeat(axis, ends - starts + 1, axis=1))
    along += (4 * np.arange(len(starts)) - along[starts])[owner]  # each track above the last
    retreat = np.maximum.reduceat(np.maximum.accumulate(along) - along, starts)
    return one_way & (retreat < _RETREAT * np.where(motion.interval < SPARSE, 1, 2))


def shortest_stay(motion: Motion, one_way: np.ndarray, clock: bool) -> np.ndarray:
    """Return how long each object must halt for its trip to end."""
    least = np.minimum(5 * MINUTE, 3 * motion.crossing)
    # Sparse fixes follow migrations and voyages, which a night's rest does not end.
    most = np.maximum(10 * MINUTE, np.where(motion.interval < SPARSE, 10, 36) * motion.interval)
    stay = np.clip(_STAY * motion.crossing, least, most)
    # Without a clock, nothing tells a stay on the way from a wait at lights.
    return np.where(one_way, _ONE_WAY * np.maximum(stay, 5 * MINUTE) if clock else np.inf, stay)


def find_silences(motion: Motion, halts: Halts, shortest: np.ndarray) -> np.ndarray:
    """Return the nodes that end a silence in which the object moved, with time to stay too."""
    late = np.flatnonzero(motion.elapsed > (_SILENT * motion.interval)[motion.owner])
    late = late[halts.travel[late] > 0]
    owner = motion.owner[late]
    spare = motion.elapsed[late] - 2 * ratio(motion.steps[late], motion.speed[owner])
    return late[spare >= shortest[owner]]


def find_stays(
    motion: Motion, halts: Halts, shortest: np.ndarray, one_way: np.ndarray, resumed: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the end nodes of each long halt, and of the parking at either end of a record.

    A record begins at a track's start and at each node in `resumed`.
    """
    begins = np.zeros(len(motion.t) + 1, dtype=bool)
    begins[motion.offsets] = begins[resumed] = True
    opens, closes = begins[halts.firsts], begins[halts.lasts + 1]
    brief = np.maximum(np.minimum(2 * MINUTE, 3 * motion.crossing), 2 * motion.interval)
    needed = np.where(
        opens | closes, np.minimum(brief, shortest)[halts.owner], shortest[halts.owner]
    )
    stays = halts.duration >= np.where(opens & closes, np.maximum(needed, 5 * MINUTE), needed)
    firsts, lasts = halts.firsts[stays], halts.lasts[stays]
    if not one_way[halts.owner[stays]].any():
        return firsts, lasts

    # A one-way journey, such as a migration, goes on through stopovers unless it is parked.
    parked = firsts[motion.across(firsts, lasts) < (2 * BERTH if motion.metres else np.inf)]
    firsts, lasts = _with_milling(motion, halts, one_way, firsts, lasts)
    stopover = one_way[motion.owner[firsts]] & ~begins[firsts] & ~begins[lasts + 1]
    stopover &= np.searchsorted(parked, firsts) == np.searchsorted(parked, lasts)
    return firsts[~stopover], lasts[~stopover]


def _with_milling(
    motion: Motion, halts: Halts, one_way: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Add to a one-way journey's stays the aimless moves beside them, as in a home range."""
    begins, ends = between(motion.offsets, firsts, lasts)
    owner = motion.owner[begins]
    milling = one_way[owner] & (ends > begins)
    milling &= motion.across(begins, ends) < _LOCAL * motion.extent[owner]
    resolved = total(halts.travel * motion.resolved, begins, ends)
    milling &= resolved <= total(halts.travel, begins, ends) / 2
    count = len(motion.t)
    return runs(within(firsts, lasts, count) | within(begins[milling], ends[milling], count))
