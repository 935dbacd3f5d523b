"""Which legs pass a place, heading this way? They may be nothing like each other as a whole."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from ..errors import require
from ..text import tr
from .comparing import TURN
from .legs import Legs

_ENTRIES = 50_000  # beyond this many, the index holds fewer stations of each leg
_FEWEST = 6  # stations of each leg
_PROBES = 4  # stations at which traffic is sought, besides the worst
_FOUND = 6  # entries at each; twice as many at the worst


class Passing:
    """A k-d tree over the positions and headings of some legs' stations, built on first use."""

    def __init__(self, legs: Legs) -> None:
        self._legs = legs
        self._each = min(max(_ENTRIES // len(legs), _FEWEST), legs.stations)
        self._weight = TURN * np.median(legs.extent)

    def near(self, legs: Legs, rows: np.ndarray, worst: np.ndarray) -> np.ndarray:
        """Return (b, k) what passes these legs, first at their `worst` stations, with repeats."""
        if not len(rows):
            return np.empty((0, 1), dtype=np.int64)
        there = self._query(legs, rows, worst[:, None], 2 * _FOUND)
        return np.hstack([there, self._query(legs, rows, spread(_PROBES, legs.stations), _FOUND)])

    @cached_property
    def _tree(self) -> Any:
        legs = self._legs
        entries = self._keys(legs, np.arange(len(legs)), spread(self._each, legs.stations))
        return tree_of(entries)

    def _query(self, legs: Legs, rows: np.ndarray, stations: np.ndarray, count: int) -> np.ndarray:
        ranks = np.arange(min(count, self._tree.n)) + 1
        found = self._tree.query(self._keys(legs, rows, stations), ranks, workers=2)[1]
        found = found.reshape(len(rows), -1, len(ranks)).swapaxes(1, 2)
        return found.reshape(len(rows), -1) // self._each

    def _keys(self, legs: Legs, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        headings = np.moveaxis(legs.headings[:, rows[:, None], stations], 0, -1)
        keys = np.concatenate([legs.places(rows[:, None], stations), self._weight * headings], -1)
        return keys.reshape(-1, keys.shape[-1])


def tree_of(points: np.ndarray) -> Any:
    """Return a k-d tree that is quick to build, as few questions are put to it."""
    spatial = require("scipy.spatial", "scipy", tr("Comparing tracks"))
    return spatial.cKDTree(points, 32, compact_nodes=False, balanced_tree=False)


def spread(count: int, stations: int) -> np.ndarray:
    """Return `count` of a leg's stations, evenly spread along it."""
    return (2 * np.arange(count) + 1) * stations // (2 * count)


def distinct(peers: np.ndarray, count: int) -> np.ndarray:
    """Return each row's first `count` distinct peers other than -1, which fills the rest."""
    order = np.argsort(peers, axis=1, kind="stable")
    ranked = np.take_along_axis(peers, order, 1)
    ranked[:, 1:][ranked[:, 1:] == ranked[:, :-1]] = -1
    peers = np.empty_like(peers)
    np.put_along_axis(peers, order, ranked, 1)
    return np.take_along_axis(peers, np.argsort(peers < 0, axis=1, kind="stable")[:, :count], 1)
