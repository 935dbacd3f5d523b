"""Finds the points within a fixed radius of many places."""

from __future__ import annotations

from itertools import product

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import ranges
from ..base.threads import in_threads

_BITS = 20  # of a key, for each coordinate
_QUERIES = 1 << 11


class Buckets:
    """Points sorted into a grid, so that all within `radius` of a place are in a few runs.

    Unlike `neighbours.Index` it finds every such point, and can test their headings as it goes.

    >>> query, point = Buckets(np.array([[0.0, 0], [3, 0], [9, 0]]), 2).near(np.array([[1.5, 0]]))
    >>> query.tolist(), point.tolist()
    ([0, 0], [0, 1])
    """

    def __init__(
        self, points: np.ndarray, radius: float, headings: np.ndarray | None = None
    ) -> None:
        self._radius, self._low = radius, points.min(axis=0, initial=np.inf)
        self._side = max(radius, float((points - self._low).max(initial=0)) / 2 ** (_BITS - 1))
        self._units = 1 << _BITS * np.arange(points.shape[1], dtype=np.int64)
        beside = np.array(list(product((-1, 0, 1), repeat=points.shape[1] - 1)))
        self._beside = (beside @ self._units[1:])[:, None]
        keys = self._key(points)
        self._order = np.argsort(keys, kind="stable")
        self._keys, self._points = keys[self._order], points.T.take(self._order, axis=1)
        self._headings = () if headings is None else headings.T.take(self._order, axis=1)

    def near(
        self,
        places: np.ndarray,
        headings: np.ndarray | None = None,
        angle: float = 180,
        progress: Progress = SILENT,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return, sorted, the pairs of a place and a point that are within the radius.

        If both have `headings`, those must be within `angle` degrees too.
        """
        cosine = np.cos(np.radians(angle)) - 1e-9  # streets often meet at exactly this angle

        def search(block: slice) -> np.ndarray:
            counts, rows = self._around(places[block])
            query = np.repeat(np.arange(block.start, block.stop, dtype=np.int64), counts)
            if headings is not None:
                aligned = np.zeros(len(rows))
                for mine, theirs in zip(headings[block].T, self._headings):
                    aligned += mine.repeat(counts) * theirs.take(rows)
                kept = np.flatnonzero(aligned >= cosine)
                query, rows = query.take(kept), rows.take(kept)
            squares, within = np.zeros(len(rows)), query - block.start
            for mine, theirs in zip(places[block].T, self._points):
                squares += (mine.take(within) - theirs.take(rows)) ** 2
            kept = np.flatnonzero(squares <= self._radius**2)
            return np.sort(query.take(kept) << 32 | self._order.take(rows.take(kept)))

        found = in_threads(search, progress.blocks(len(places), _QUERIES))
        keys = np.concatenate([np.empty(0, dtype=np.int64), *found])
        return keys >> 32, np.bitwise_and(keys, 0xFFFFFFFF, out=keys)

    def _around(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return how many points are in the buckets around each place, and their sorted rows."""
        keys, bucket = np.unique(self._key(places), return_inverse=True)
        middles = self._beside + keys
        starts = self._keys.searchsorted(middles - 1).T[bucket]
        counts = self._keys.searchsorted(middles + 2).T[bucket] - starts
        return counts.sum(axis=1), ranges(starts.ravel(), counts.ravel())

    def _key(self, points: np.ndarray) -> np.ndarray:
        squares = np.clip((points - self._low) / self._side + 3, 1, 2**_BITS - 2)
        return squares.astype(np.int64) @ self._units
