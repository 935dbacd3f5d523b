"""Two searches for a leg's peers: those like it as a whole, and those that pass where it goes."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from .comparing import TURN
from .legs import Legs

_ENTRIES = 50_000  # beyond this many, the index holds fewer stations of each leg
_FEWEST = 6  # stations of each leg
_ROUGH = 0.5  # a neighbour may be this much farther than the true one: quicker to find
_PROBES = 6  # stations at which traffic is sought
_FOUND = 6  # entries at each


class Alike:
    """An index of the legs' sketches."""

    def __init__(self, legs: Legs) -> None:
        sketches = legs.sketches()
        # Exact copies can stand in for each other, but thousands would fill one leaf of a tree.
        sketches[:, -1] += 1e-15 * legs.extent * (np.arange(len(legs)) * np.sqrt(2) % 1)
        self._legs, self._index = legs, Index(sketches)

    def nearest(self, rows: np.ndarray, count: int, progress: Progress) -> np.ndarray:
        """Return the legs that are most like `rows`, nearest first; -1 fills a row."""
        near = self._index.around(rows, count + 1, progress, rough=_ROUGH).rows
        own = self._legs.overlap(rows[:, None], near)
        near[own] = -1
        return np.take_along_axis(near, np.argsort(own, axis=1, kind="stable")[:, :count], 1)


class Passing:
    """An index of the positions and headings of some legs' stations, built on first use."""

    def __init__(self, legs: Legs) -> None:
        self._legs = legs
        self._each = min(max(_ENTRIES // len(legs), _FEWEST), legs.stations)
        self._weight = TURN * np.median(legs.extent)

    def near(
        self, legs: Legs, rows: np.ndarray, profiles: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return (b, k) what passes these legs, sought in proportion to their (b, p) `profiles`.

        The nearest come first, and there are repeats.
        """
        if not len(rows):
            return np.empty((0, 1), dtype=np.int64)
        totals = np.cumsum(profiles, axis=1)
        marks = totals[:, -1:] * ((np.arange(_PROBES) + 0.5) / _PROBES)
        stations = (totals[:, None] < marks[..., None]).sum(axis=2)
        keys = self._keys(legs, rows, legs.table[:, rows[:, None], stations])
        found = self._index.nearest(keys, _FOUND, progress).rows
        return (
            found.reshape(len(rows), _PROBES, -1).swapaxes(1, 2).reshape(len(rows), -1)
            // self._each
        )

    @cached_property
    def _index(self) -> Index:
        legs = self._legs
        stations = (2 * np.arange(self._each) + 1) * legs.stations // (2 * self._each)
        return Index(self._keys(legs, slice(None), legs.table.take(stations, axis=2)))

    def _keys(self, legs: Legs, rows: np.ndarray | slice, table: np.ndarray) -> np.ndarray:
        """Return place, heading and salt, from the `table` of some stations of the legs `rows`."""
        dimensions, keys = legs.centre.shape[1], table.astype(float, order="C")
        keys[:dimensions] += legs.centre[rows].T[..., None]
        keys[dimensions:-1] *= self._weight
        keys[-1] = legs.salt[rows, None]
        return keys.reshape(len(keys), -1).T


def distinct(peers: np.ndarray, count: int) -> np.ndarray:
    """Return each row's first `count` distinct peers other than -1, which fills the rest."""
    order = np.argsort(peers, axis=1, kind="stable")
    ranked = np.take_along_axis(peers, order, 1)
    ranked[:, 1:][ranked[:, 1:] == ranked[:, :-1]] = -1
    peers = np.empty_like(peers)
    np.put_along_axis(peers, order, ranked, 1)
    return np.take_along_axis(peers, np.argsort(peers < 0, axis=1, kind="stable")[:, :count], 1)
