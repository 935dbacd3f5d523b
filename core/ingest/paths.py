"""Which chain of an object's fixes is its most plausible path?

A *leap* is a step that the object is unlikely to have made. Leaps cut its fixes into *pieces*, and
the path is the cheapest chain of pieces: it pays for the ground that it covers from one piece to
the next, and for each piece that it leaves out. So it leaves out what is reached by a detour and is
brief beside that detour: spikes, jammed positions, the flips of a parked phone, and the fixes of a
second ship or feed under the same id. A leap along the way saves nothing, and drops nothing.
"""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.groups import quantiles
from ..base.progress import Progress
from ..base.ragged import ranges
from ..trips.fixes import HOUR, MINUTE, Fixes, Runs, ratio

_NOISE = 30.0  # metres that a good fix may be off
_DASH = ((0, MINUTE, 3 * HOUR), (0, 30, 300))  # seconds from rest, and the speed kept up so long
_FLIP = (2000.0, 4 * MINUTE)  # a flip is shorter than this, or else quicker
_TRACKER = 500.0  # in pixels scaled to metres, a shorter step may be jitter
_WORTH = 0.5  # metres of detour that each second of fixes is worth
_BREAK = 10e3  # metres: a longer leap that stays in the path is not drawn
_SKIPS, _PASSES = 12, 4  # a link skips fewer pieces than this, so more take several passes


def plausible_path(fixes: Fixes, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Return the fixes that the path leaves out, and those that it reaches by a long leap."""
    rows = np.arange(len(fixes.t))
    off = np.zeros(len(rows), dtype=bool)
    progress(0)
    edges = leaps = _find_leaps(fixes, progress.part(0, 0.3))
    for stage in progress.part(0.3, 1).split(*[1] * _PASSES):
        dropped = _left_out(fixes, edges, stage.part(0, 0.7)) if len(edges) else edges
        if not len(dropped):
            break
        off[rows[dropped]] = True
        kept = np.flatnonzero(~off[rows])
        rows, fixes = rows[kept], fixes.take(kept)
        joints = np.flatnonzero(np.diff(rows) > 1) + 1  # time would make a leap there look likely
        joints = joints[fixes.elapsed[joints] > 0]
        leaps = _find_leaps(fixes, stage.part(0.7, 1))
        edges = np.union1d(leaps, joints)

    # A late stamp makes a leap that is no longer than the steps around it.
    firsts, lasts = fixes.all.take(fixes.owner[leaps])
    around = fixes.steps[np.clip(leaps + np.array([[-2], [-1], [1], [2]]), firsts, lasts)]
    around = (around * (around != fixes.steps[leaps])).sum(axis=0)
    return np.flatnonzero(off), rows[leaps[fixes.steps[leaps] > _BREAK + around]]


def _reach(elapsed: np.ndarray) -> np.ndarray:
    """Return how far any mover might get from its course between two fixes."""
    return _NOISE + elapsed * np.interp(elapsed, *_DASH)


def _headway(fixes: Fixes) -> np.ndarray:
    """Return each object's speed from its first fix straight to its last."""
    return ratio(fixes.apart(*fixes.all), fixes.duration(*fixes.all))


def _find_leaps(fixes: Fixes, progress: Progress) -> np.ndarray:
    """Return the fixes that are reached by a step that neither step beside it bears out.

    It is *sudden* if no mover could change course so fast. It is a *flip* if the object is at rest
    on either side, or comes straight back.
    """
    steps, elapsed, speeds = fixes.steps, fixes.elapsed, fixes.speeds
    progress(0.3)
    velocity = ground.scaled(fixes.moves, ratio(1.0, elapsed))  # 0 where a record begins or ends
    change = np.append(0, ground.norm(np.diff(velocity, axis=0)))
    change = np.minimum(change, np.append(change[1:], speeds[-1]))  # from the nearer step beside it
    progress(0.7)
    fast = np.flatnonzero((steps > _NOISE) & (2 * change > speeds))
    least = np.where(np.diff(fixes.offsets) > 4, 2 * _headway(fixes), np.inf)  # few prove nothing
    fast = fast[speeds[fast] > least[fixes.owner[fast]]]
    length, move = steps[fast], fixes.moves[fast]
    sudden = np.minimum(length, change[fast] * elapsed[fast]) > _reach(elapsed[fast])

    flip = (length > 2 * _NOISE) & ((length < _FLIP[0]) | (elapsed[fast] < _FLIP[1]))
    flip &= fixes.real[fixes.owner[fast]]
    sudden &= fixes.real[fixes.owner[fast]] | (length > _TRACKER)
    for beside in (fast - 1, (fast + 1) % len(steps)):
        at_rest = (steps[beside] < _NOISE) | (8 * speeds[beside] < speeds[fast])
        back = 4 * ground.norm(move + fixes.moves[beside]) < length
        flip &= (at_rest | back) & (elapsed[beside] > 0)
    if sudden.any():  # an aircraft may turn sharply between two fixes, but at its own speed
        usual = np.setdiff1d(np.flatnonzero((steps > _NOISE) & (elapsed > 0)), fast[sudden], True)
        brisk = quantiles(speeds[usual], fixes.owner[usual], 0.9, len(fixes.real))
        sudden &= speeds[fast] > 2 * np.nan_to_num(brisk)[fixes.owner[fast]]
    return fast[sudden | flip]


def _left_out(fixes: Fixes, leaps: np.ndarray, progress: Progress) -> np.ndarray:
    """Return the fixes of the pieces that are not on their object's cheapest chain."""
    sparse = require("scipy.sparse", "scipy", "TrajSift")
    graphs = require("scipy.sparse.csgraph", "scipy", "TrajSift")

    # Each object's chain starts at an empty piece before its first, and ends at one after its last.
    begin, end = fixes.all.take(np.unique(fixes.owner[leaps]))
    firsts = np.sort(np.concatenate([begin, begin, leaps, end]))
    lasts = np.sort(np.concatenate([begin, leaps - 1, end, end]))
    sources, sinks = np.searchsorted(firsts, begin), np.searchsorted(lasts, end, "right") - 1
    counts = lasts - firsts + 1
    counts[sources] = counts[sinks] = 0

    shape = len(firsts), len(firsts)
    graph = sparse.csr_matrix(_links(fixes, Runs(firsts, lasts), counts == 0, progress), shape)
    before = graphs.dijkstra(graph, indices=sources, min_only=True, return_predecessors=True)[1]
    before[sources] = np.append(0, sinks[:-1])  # so that one way back leads through every object
    way_back = sparse.csr_matrix((np.ones(len(before)), before, np.arange(len(before) + 1)), shape)
    counts[graphs.breadth_first_order(way_back, sinks[-1], return_predecessors=False)] = 0
    return ranges(firsts, counts)


def _links(
    fixes: Fixes, pieces: Runs, empty: np.ndarray, progress: Progress
) -> tuple[np.ndarray, tuple[np.ndarray, np.ndarray]]:
    """Return what it costs to go on from each piece to each of the next few, as a sparse matrix."""
    firsts, lasts = pieces
    owner = fixes.owner[firsts]
    headway = _headway(fixes)[owner]
    beside = fixes.elapsed[firsts] + fixes.elapsed[(lasts + 1) % len(fixes.t)]
    seconds = fixes.duration(*pieces) + beside / 2
    worth = _NOISE + fixes.extent(*pieces) + (_WORTH + headway / 4) * seconds
    worth_so_far = np.cumsum(np.rint(worth) * ~empty)
    links = []
    for skip in range(1, min(_SKIPS, len(owner))):
        progress(skip / _SKIPS)
        a = np.flatnonzero((owner[:-skip] == owner[skip:]) & ~(empty[:-skip] & empty[skip:]))
        b = a + skip
        distance, elapsed = fixes.apart(lasts[a], firsts[b]), fixes.duration(lasts[a], firsts[b])
        outer = empty[a] | empty[b]  # the first or the last fix may be the wrong one
        distance[outer] = np.minimum(distance[outer], _reach(elapsed[outer]))
        distance = np.maximum(distance, headway[a] * elapsed)  # lagging behind saves nothing
        links.append((1 + distance + worth_so_far[b - 1] - worth_so_far[a], a, b))
    costs, a, b = map(np.concatenate, zip(*links))
    return costs, (a, b)
