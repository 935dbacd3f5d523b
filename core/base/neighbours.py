"""The nearest points to others, in a few dimensions or a dozen, by SciPy's k-d tree."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from .errors import require
from .progress import SILENT, Progress
from .threads import thread_count

_QUERIES = 1 << 14  # between reports of progress


class Neighbours(NamedTuple):
    """(queries, count) distances to points, nearest first, and the rows of those points."""

    apart: np.ndarray
    rows: np.ndarray


class Index:
    """One or more points, as (n, d), ready to be searched.

    >>> Index(np.array([[0.0, 0], [5, 0], [9, 0]])).nearest(np.array([[6.0, 0]]), 2).rows.tolist()
    [[1, 2]]
    """

    def __init__(self, points: np.ndarray) -> None:
        spatial = require("scipy.spatial", "scipy", "TrajSift")
        self.points = points
        self._tree = spatial.cKDTree(points, 64, compact_nodes=False, balanced_tree=False)

    def nearest(
        self,
        queries: np.ndarray,
        count: int,
        progress: Progress = SILENT,
        *,
        within: float = np.inf,
        rough: float = 0,
    ) -> Neighbours:
        """Return the `count` points nearest to each query, or all if there are fewer.

        Any beyond `within` is given as infinitely far, in row n. The points may be
        farther than the true ones by the share `rough`, which are quicker to find.
        """
        shape = len(queries), min(count, len(self.points))
        found = Neighbours(np.empty(shape), np.empty(shape, dtype=np.int64))
        ranks = np.arange(shape[1]) + 1
        for block in progress.blocks(len(queries), _QUERIES):
            found.apart[block], found.rows[block] = self._tree.query(
                queries[block], ranks, rough, distance_upper_bound=within, workers=thread_count()
            )
        return found

    def around(
        self, rows: np.ndarray, count: int, progress: Progress = SILENT, *, rough: float = 0
    ) -> Neighbours:
        """Return `nearest` for these of its own points, each of which finds itself too."""
        order = np.argsort(self._places[rows])  # the tree's own, which stays in cache
        found = self.nearest(self.points[rows[order]], count, progress, rough=rough)
        back = np.argsort(order)
        return Neighbours(found.apart[back], found.rows[back])

    @cached_property
    def _places(self) -> np.ndarray:
        return np.argsort(self._tree.indices)
