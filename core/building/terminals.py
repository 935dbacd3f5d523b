"""Terminals: where an object turns round, or ends a lap, without staying long."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..ragged import Ruler, lowest, offsets_of, owners, ranges
from .halts import Halts
from .motion import MINUTE, Motion, length, ratio

_DIRECT = 1.25  # a path this little longer than the line between its ends has no turn in it
_PROBES = 24
_HEADWAY = 0.42  # along one leg, the object gets this share of its path farther away, on average
_SAMPLES = 20  # on a leg
_LAGS = (2, 4, 6, 8)  # samples before and after a turn that are compared
_NEAR = 3  # samples within which a wait belongs to a turn
_FOLD = 0.4
_BEND = 0.7
_SAME = 0.12  # of a leg: turns this near each other are at one place
_WAIT = 0.05
_LONG = 0.12


@dataclass(frozen=True, eq=False)
class _Paths:
    """Stretches of travel, as runs of nodes that are measured by length."""

    nodes: np.ndarray
    offsets: np.ndarray
    lengths: np.ndarray
    points: np.ndarray
    ruler: Ruler

    @classmethod
    def of(cls, motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> _Paths:
        nodes, offsets = ranges(firsts, lasts - firsts + 1), offsets_of(lasts - firsts + 1)
        steps = halts.travel[nodes]
        steps[offsets[:-1]] = 0
        lengths = np.add.reduceat(steps, offsets[:-1])
        return cls(
            nodes, offsets, lengths, motion.points.take(nodes, axis=1), Ruler(steps, offsets)
        )

    def at(self, path: np.ndarray, fraction: np.ndarray) -> np.ndarray:
        """Return the points that are a fraction of the way along paths."""
        index, share = self.ruler.locate(path, fraction)
        before = self.points.take(index, axis=1)
        return before + share * (self.points.take(index + 1, axis=1) - before)


def find_terminals(
    motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Search the stretches between stays. Return the first and last node of each terminal."""
    edges = np.stack([firsts, lasts], axis=1).ravel()
    travel = np.add.reduceat(halts.travel, edges)[::2] - halts.travel[firsts] + halts.travel[lasts]
    winding = (travel > _DIRECT * motion.apart(firsts, lasts)) & (lasts - firsts >= 4)
    winding &= motion.t[lasts] > motion.t[firsts]
    firsts, lasts = firsts[winding], lasts[winding]
    if not len(firsts):
        return firsts, lasts
    paths = _Paths.of(motion, halts, firsts, lasts)
    legs = _leg_lengths(paths)
    counts = np.rint(_SAMPLES * paths.lengths / legs).astype(np.int64) + 1
    offsets = offsets_of(counts)
    path = owners(offsets)
    place = np.arange(len(path)) - offsets[path]
    fraction = place / (counts - 1)[path]
    points = paths.at(path, fraction)
    spacing = paths.lengths / (counts - 1)
    room = np.minimum(place, (counts - 1)[path] - place)
    fold = _folds(points, room) / spacing[path]

    best = fold < _BEND
    for k in range(1, 2 * _NEAR + 1):
        other = path[k:] != path[:-k]
        best[k:] &= (fold[k:] < fold[:-k] - 1e-9) | other
        best[:-k] &= (fold[:-k] <= fold[k:] + 1e-9) | other
    turns = np.flatnonzero(best)
    if not len(turns):
        return turns, turns
    on = path[turns]
    reach = _NEAR / (counts - 1)[on]
    low = paths.nodes[paths.ruler.locate(on, np.maximum(fraction[turns] - reach, 0))[0]]
    high = paths.nodes[paths.ruler.locate(on, np.minimum(fraction[turns] + reach, 1))[0] + 1]
    low, high = np.maximum(low, firsts[on] + 1), np.minimum(high, lasts[on] - 1)

    # The apex is the node farthest from where the way in and the way out meet.
    lag = np.minimum(room[turns], _NEAR + 1)
    base = (points.take(turns - lag, axis=1) + points.take(turns + lag, axis=1)) / 2
    nodes, turn = ranges(low, high - low + 1), np.repeat(np.arange(len(turns)), high - low + 1)
    apex = nodes[lowest(-length(motion.points.take(nodes, axis=1) - base[:, turn]), turn)]
    begin, end, wait = apex.copy(), apex.copy(), np.zeros(len(turns))
    a, b = np.searchsorted(halts.firsts, low), np.searchsorted(halts.lasts, high, "right")
    some = np.maximum(b - a, 0)
    near, turn = ranges(a, some), np.repeat(np.arange(len(turns)), some)
    longest = near[lowest(-halts.duration[near], turn)]
    begin[some > 0], end[some > 0] = halts.firsts[longest], halts.lasts[longest]
    wait[some > 0] = halts.duration[longest]

    owner = motion.owner[apex]
    leg_time = ratio(legs[on], motion.speed[owner])
    folded = fold[turns] < _FOLD
    again = np.zeros(len(turns), dtype=bool)
    for k in range(1, 9):
        same = (owner[k:] == owner[:-k]) & (
            motion.apart(apex[k:], apex[:-k]) < _SAME * legs[on[k:]]
        )
        again[k:] |= same
        again[:-k] |= same
    several = np.bincount(on, folded)[on] >= 2
    waits = wait >= np.maximum(_WAIT * leg_time, 2 * MINUTE)
    long = wait >= np.maximum(_LONG * leg_time, 3 * MINUTE)
    chosen = (folded & (again | several | waits)) | long | (again & waits)
    begin, end = begin[chosen], end[chosen]
    fresh = np.append(True, begin[1:] > np.maximum.accumulate(end)[:-1])[: len(begin)]
    return begin[fresh], end[fresh]


def _leg_lengths(paths: _Paths) -> np.ndarray:
    """Return how far each path goes before it stops making headway: one way of a shuttle."""
    low = np.minimum(2 * paths.lengths / np.diff(paths.offsets), paths.lengths / 2)
    legs = paths.lengths / 2
    spread = np.sort((np.arange(_PROBES) * 0.6180339887 + 0.5) % 1)
    live, lag, last = np.arange(len(legs)), low, np.ones(len(legs))
    while len(live):
        share = (lag / paths.lengths[live])[:, None]
        start = spread * (1 - share)
        gone = paths.at(live[:, None], start + share) - paths.at(live[:, None], start)
        headway = length(gone).mean(axis=1) / lag
        spent = headway < _HEADWAY
        legs[live[spent]] = lag[spent] / 2 ** ratio(_HEADWAY - headway, last - headway)[spent]
        go = ~spent & (lag < paths.lengths[live] / 2)
        live, lag, last = live[go], 2 * lag[go], headway[go]
        lag = np.minimum(lag, paths.lengths[live] / 2)
    return legs


def _folds(points: np.ndarray, room: np.ndarray) -> np.ndarray:
    """Return how far apart the path is before and after each sample, for each step along it."""
    apart, along = np.zeros((2, len(room)))
    for lag in _LAGS:
        fits = room[lag:-lag] >= lag
        apart[lag:-lag] += length(points[:, 2 * lag :] - points[:, : -2 * lag]) * fits
        along[lag:-lag] += 2 * lag * fits
    return np.where(room >= _NEAR, ratio(apart, along), np.inf)
