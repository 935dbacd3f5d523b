"""Which halts and silences end a trip, wherever they happen."""

from __future__ import annotations

import numpy as np

from .halts import BERTH, LIGHTS, Halts
from .motion import MINUTE, SPARSE, Motion, length, ratio

_RETREAT = 0.15  # of its range: an object that comes back this far does not go one way
_WINDING = 3  # nor does one that travels this many times farther than it gets
_STAY = 0.4  # of the time that the object takes to cross its range
_LONG = 8 * MINUTE  # a stay of ten minutes may show as no more, between nodes
_PASSAGE = 3  # times a stay: the longest hold-up, where fixes are sparse
_HOLD_UP = 25 * MINUTE  # the longest, on a single passage
_ONWARD = 0.85  # the cosine of a bend in the road
_STEADY = 0.2  # of its speed
_UNSEEN = 0.3  # of its range
_SILENT = 5  # usual intervals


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
    return one_way & (retreat < _RETREAT * np.where(motion.interval < SPARSE, 1, 3))


def shortest_stay(motion: Motion, halts: Halts, one_way: np.ndarray) -> np.ndarray:
    """Return how long each object must halt for its trip to end."""
    least = np.minimum(5 * MINUTE, 3 * motion.crossing)
    # Sparse fixes follow migrations and voyages, which a night's rest does not end.
    most = np.maximum(_LONG, np.where(motion.interval < SPARSE, 4, 36) * motion.interval)
    stay = np.clip(_STAY * motion.crossing, least, most)
    starts, ends = motion.offsets[:-1], motion.offsets[1:] - 1
    winding = ~halts.busy & (~motion.seconds | (motion.apart(starts, ends) > motion.extent / 2))
    single = (one_way & motion.seconds) | (winding & (motion.interval < SPARSE))
    stay = np.where(single, np.maximum(stay, 5 * MINUTE), stay)

    # One halt on a single passage may be a hold-up, but several make a tour. Parking counts half.
    inner = (halts.firsts > starts[halts.owner]) & (halts.lasts < ends[halts.owner])
    long = halts.duration >= stay[halts.owner]
    count = np.bincount(halts.owner, long * (1 + inner) / 2, len(stay))
    passage = single & ((count < 2) | (motion.interval >= SPARSE))
    # What otherwise keeps going, and sets off in a new direction, had stopped on purpose.
    turned = np.zeros(len(stay), dtype=bool)
    turned[_turning(motion, halts.firsts[long & inner], halts.lasts[long & inner])] = True
    meant = (turned | (count > 1)) & _steady(motion, halts) & (motion.interval < SPARSE)
    longer = np.where(motion.interval < SPARSE, np.maximum(stay, _HOLD_UP), _PASSAGE * stay)
    longer = np.where(meant, most, longer)
    # In frames, nothing tells a stay on the way from a wait at lights.
    return np.where(passage, np.where(motion.seconds, longer, np.inf), stay)


def _turning(motion: Motion, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Return the objects that leave a halt in another direction than they reached it."""
    owner, points = motion.owner[firsts], motion.points
    came = points[:, firsts] - points[:, np.maximum(firsts - 2, motion.offsets[owner])]
    went = points[:, np.minimum(lasts + 2, motion.offsets[owner + 1] - 1)] - points[:, lasts]
    return owner[(came * went).sum(axis=0) < _ONWARD * length(came) * length(went)]


def _steady(motion: Motion, halts: Halts) -> np.ndarray:
    """Mark the objects whose speed changes little from one step of travel to the next."""
    speeds, starts = ratio(halts.travel, motion.elapsed) * (motion.elapsed > 0), motion.offsets[:-1]
    before = np.append(0, speeds[:-1])
    change = np.abs(speeds - before) * (speeds > 0) * (before > 0)
    return np.add.reduceat(change, starts) < _STEADY * np.add.reduceat(speeds, starts)


def find_silences(
    motion: Motion, halts: Halts, shortest: np.ndarray, one_way: np.ndarray
) -> np.ndarray:
    """Return the nodes that end a silence in which the object moved, with time to stay too."""
    late = np.flatnonzero(motion.elapsed > (_SILENT * motion.interval)[motion.owner])
    late = late[(halts.travel[late] > 0) & (motion.fixes[late] - motion.fixes[late - 1] == 1)]
    owner = motion.owner[late]
    spare = motion.elapsed[late] - 2 * ratio(motion.steps[late], motion.speed[owner])
    unseen = motion.steps[late] > _UNSEEN * motion.extent[owner]  # a whole trip, or much of one
    long = np.where(unseen & ~one_way[owner], motion.elapsed[late], spare) >= shortest[owner]
    return late[long & ~(one_way & (motion.interval >= SPARSE))[owner]]


def drop_lapses(motion: Motion, one_way: np.ndarray, breaks: np.ndarray) -> np.ndarray:
    """Return the breaks, less those in which a migration's tag missed little of the way."""
    owner = motion.owner[breaks]
    migration = (one_way & (motion.interval >= SPARSE))[owner]
    return breaks[~migration | (motion.steps[breaks] > _UNSEEN * motion.extent[owner])]


def find_pauses(motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Return the halts that outlast a wait at lights, inside the given trips."""
    watched = (motion.seconds & (motion.interval < SPARSE))[halts.owner]
    pauses = np.flatnonzero(watched & (halts.duration > LIGHTS))
    trip = np.searchsorted(firsts, halts.firsts[pauses], "right") - 1
    return pauses[(halts.firsts[pauses] > firsts[trip]) & (halts.lasts[pauses] < lasts[trip])]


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
    brief = np.where(np.isinf(shortest), np.maximum(brief, 5 * MINUTE), brief)
    needed = np.where(
        opens | closes, np.minimum(brief, shortest)[halts.owner], shortest[halts.owner]
    )
    stays = halts.duration >= np.where(opens & closes, np.maximum(needed, 5 * MINUTE), needed)
    firsts, lasts = halts.firsts[stays], halts.lasts[stays]
    # A one-way journey, such as a migration, goes on through stopovers unless it is parked.
    stopover = (
        one_way[halts.owner[stays]] & (motion.across(firsts, lasts) > 2 * BERTH) & motion.metres
    )
    return firsts[~stopover], lasts[~stopover]
