"""Where a path folds back on itself.

Around a terminal, the path some way before a point lies beside the path as far after it. A bend in
a route does not fold like that, and a spur folds for only a short way.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.ragged import Ruler, lowest, offsets_of, owners, ranges
from .motion import Motion, length, ratio

DIRECT = 1.25
"""A path this little longer than the line between its ends has no turn in it."""

_HEADWAY = 0.38  # over one leg's length of path, an object ends this share of it away, on average
_PROBES = np.sort((np.arange(16) * 0.6180339887 + 0.5) % 1)  # spread so as to match no period
_SAMPLES = 20  # on a leg
_LAGS = (2, 4, 6, 8)  # samples before and after a point that are compared
_NEAR = 4  # samples on either side that belong to a turn
_BASE = 10  # samples before and after a turn from which its apex is seen
_BEND = 0.7  # the least sharp fold that counts as a turn


@dataclass(frozen=True, eq=False)
class Turns:
    """Turns in order. Each attribute has a value for each.

    Attributes:
        stretch: which of the given stretches it is in.
        first, apex, last: its nodes.
        fold: 0 if the way back retraces the way out, and 1 for a straight line.
        leg: how far the stretch usually goes between turns.
        room: its distance along the path from the nearer end of the stretch, in legs.
    """

    stretch: np.ndarray
    first: np.ndarray
    apex: np.ndarray
    last: np.ndarray
    fold: np.ndarray
    leg: np.ndarray
    room: np.ndarray


class _Paths:
    """Stretches of nodes, measured by the distance travelled."""

    def __init__(
        self, motion: Motion, travel: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
    ) -> None:
        self.counts = lasts - firsts + 1
        self.nodes, offsets = ranges(firsts, self.counts), offsets_of(self.counts)
        steps = travel[self.nodes]
        steps[offsets[:-1]] = 0
        self.lengths = np.add.reduceat(steps, offsets[:-1])
        self._points, self._ruler = motion.points, Ruler(steps, offsets)

    def node(self, path: np.ndarray, fraction: np.ndarray) -> np.ndarray:
        """Return the node before each fraction of the way along a path."""
        return self.nodes[self._ruler.locate(path, np.clip(fraction, 0, 1))[0]]

    def at(self, path: np.ndarray, fraction: np.ndarray) -> np.ndarray:
        """Return the point at each fraction of the way along a path."""
        index, share = self._ruler.locate(path, fraction)
        node = self.nodes[index]
        before = self._points.take(node, axis=1)
        return before + share * (self._points.take(node + 1, axis=1) - before)


def find_turns(motion: Motion, travel: np.ndarray, firsts: np.ndarray, lasts: np.ndarray) -> Turns:
    """Search stretches of nodes, given the distance travelled to each node."""
    paths = _Paths(motion, travel, firsts, lasts)
    legs = _leg_lengths(paths, motion.apart(firsts, lasts))
    steps = np.rint(_SAMPLES * paths.lengths / legs).astype(np.int64)
    offsets = offsets_of(steps + 1)
    path = owners(offsets)
    place = np.arange(len(path)) - offsets[path]
    points = paths.at(path, place / steps[path])
    room = np.minimum(place, steps[path] - place)
    fold = _folds(points, room) / (paths.lengths / steps)[path]

    sharpest = fold < _BEND
    for k in range(1, 2 * _NEAR + 1):  # samples too near an end have no fold, so paths do not meet
        sharpest[k:] &= fold[k:] < fold[:-k] - 1e-9
        sharpest[:-k] &= fold[:-k] <= fold[k:] + 1e-9
    turns = np.flatnonzero(sharpest)
    path, place = path[turns], place[turns]
    first = np.maximum(paths.node(path, (place - _NEAR) / steps[path]), firsts[path] + 1)
    last = np.minimum(paths.node(path, (place + _NEAR) / steps[path]) + 1, lasts[path] - 1)

    # The apex is the node farthest from where the way in and the way out meet.
    lag = np.minimum(room[turns], _BASE)
    base = (points.take(turns - lag, axis=1) + points.take(turns + lag, axis=1)) / 2
    nodes, turn = ranges(first, last - first + 1), owners(offsets_of(last - first + 1))
    apex = nodes[lowest(-length(motion.points.take(nodes, axis=1) - base[:, turn]), turn)]
    return Turns(path, first, apex, last, fold[turns], legs[path], room[turns] / _SAMPLES)


def _leg_lengths(paths: _Paths, direct: np.ndarray) -> np.ndarray:
    """Return how far each path goes before it stops making headway: one way of a shuttle."""
    half = paths.lengths / 2
    legs = np.maximum(half, DIRECT * direct)
    live, lag, last = np.arange(len(legs)), 2 * paths.lengths / paths.counts, np.ones(len(legs))
    while len(live):
        lag = np.minimum(lag, half[live])
        share = (lag / paths.lengths[live])[:, None]
        start = _PROBES * (1 - share)
        gone = paths.at(live[:, None], start + share) - paths.at(live[:, None], start)
        headway = length(gone).mean(axis=1) / lag
        spent = headway < _HEADWAY
        legs[live[spent]] = lag[spent] / 2 ** ratio(_HEADWAY - headway, last - headway)[spent]
        go = ~spent & (lag < half[live])
        live, lag, last = live[go], 2 * lag[go], headway[go]
    return legs


def _folds(points: np.ndarray, room: np.ndarray) -> np.ndarray:
    """Return how far apart the path is before and after each sample, for each step along it."""
    apart, along = np.zeros((2, len(room)))
    for lag in _LAGS:
        fits = room[lag:-lag] >= lag
        apart[lag:-lag] += length(points[:, 2 * lag :] - points[:, : -2 * lag]) * fits
        along[lag:-lag] += 2 * lag * fits
    return np.where(room >= _NEAR, ratio(apart, along), np.inf)
