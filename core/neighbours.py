"""The nearest points to others, in a few dimensions or a dozen.

SciPy's k-d tree answers large searches. A small one is over sooner than SciPy is imported, so it is
done by projection (Friedman, Baskett and Shustek, 1975): the points are sorted along one axis, and
each query is compared with a widening window of them until none outside can be nearer.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from .distances import left_factors, right_factors
from .errors import require
from .progress import SILENT, Progress
from .text import tr

_MOST_POINTS, _MOST_PAIRS = 100_000, 600_000_000  # past either, the tree repays its import
_TILE = 128  # points side by side, and so the most neighbours that projection can find
_FIRST, _WIDENING = 32, 3  # a window first reaches one tile in so many, and then grows so
_CELLS = 1 << 18  # distances at a time, to stay in cache
_QUERIES = 1 << 14  # for the tree, between reports of progress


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
        self.points = points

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

        Any beyond `within` is given as infinitely far, in row n. A large search may give points
        that are farther than the true ones by the share `rough`, which are quicker to find.
        """
        shape = len(queries), min(count, len(self.points))
        found = Neighbours(np.empty(shape), np.empty(shape, dtype=np.int64))
        if self._is_small(*shape):
            self._projection.search(queries, within, found, progress)
            far = found.apart >= within
            found.apart[far], found.rows[far] = np.inf, len(self.points)
            return found
        ranks = np.arange(shape[1]) + 1
        for block in progress.blocks(len(queries), _QUERIES):
            found.apart[block], found.rows[block] = self._tree.query(
                queries[block], ranks, rough, distance_upper_bound=within, workers=2
            )
        return found

    def around(
        self, rows: np.ndarray, count: int, progress: Progress = SILENT, *, rough: float = 0
    ) -> Neighbours:
        """Return `nearest` for these of its own points, each of which finds itself too."""
        if self._is_small(len(rows), count):
            return self.nearest(self.points[rows], count, progress, rough=rough)
        order = np.argsort(self._places[rows])  # the tree's own, which stays in cache
        found = self.nearest(self.points[rows[order]], count, progress, rough=rough)
        back = np.argsort(order)
        return Neighbours(found.apart[back], found.rows[back])

    def _is_small(self, queries: int, count: int) -> bool:
        size = len(self.points)
        return size <= _MOST_POINTS and size * queries <= _MOST_PAIRS and count <= _TILE

    @cached_property
    def _projection(self) -> _Projection:
        return _Projection(self.points)

    @cached_property
    def _tree(self) -> Any:
        spatial = require("scipy.spatial", "scipy", tr("Searching this many tracks"))
        return spatial.cKDTree(self.points, 64, compact_nodes=False, balanced_tree=False)

    @cached_property
    def _places(self) -> np.ndarray:
        return np.argsort(self._tree.indices)


class _Projection:
    """Points in order along their principal axis, in tiles that are ready for matrix products."""

    def __init__(self, points: np.ndarray) -> None:
        offsets = points - np.einsum("nd->d", points) / len(points)
        axis = np.linalg.eigh(offsets.T @ offsets)[1][:, -1]
        # With a little of every coordinate in it, only equal points tie.
        axis = axis * np.sign(axis[np.abs(axis).argmax()]) + 0.01
        self._axis = axis / np.linalg.norm(axis)
        places = np.einsum("nd,d->n", points, self._axis)
        self._order = np.argsort(places, kind="stable")
        self._points = points.take(self._order, axis=0)
        self._edges = np.concatenate([[-np.inf], places[self._order[_TILE::_TILE]], [np.inf]])
        factors = np.zeros(((len(self._edges) - 1) * _TILE, points.shape[1] + 2))
        self._origin = self._points[len(points) // 2]  # large coordinates would swamp small gaps
        factors[: len(points)] = left_factors(self._points - self._origin)
        factors[len(points) :, -2] = np.finfo(float).max
        self._tiles = factors.reshape(-1, _TILE, factors.shape[1]).swapaxes(1, 2).copy()

    def search(
        self, queries: np.ndarray, within: float, found: Neighbours, progress: Progress
    ) -> None:
        """Fill in `found`. Neighbours beyond `within` need not be the nearest."""
        places, tiles = np.einsum("nd,d->n", queries, self._axis), len(self._tiles)
        home = np.searchsorted(self._edges[1:-1], places)
        factors = right_factors(queries - self._origin)
        rest, reach = np.argsort(places), max(tiles // _FIRST, 1)
        while len(rest):
            # Each block's queries span about as many tiles as its window adds on one side.
            size = min(_CELLS // (min(3 * reach, tiles) * _TILE), 2 * _TILE)
            size = size if reach >= tiles else min(size, reach * len(rest) // tiles)
            unsure = []
            for block in SILENT.blocks(len(rest), max(size, 32)):
                progress(1 - len(rest) / len(queries))
                rows = rest[block]
                first, last = max(home[rows[0]] - reach, 0), min(home[rows[-1]] + reach + 1, tiles)
                squares = factors[rows] @ self._tiles[first:last]
                # The k nearest points lie in the k columns that hold the nearest.
                least, columns = _smallest(squares.min(axis=0), found.rows.shape[1])
                low, high = self._edges[[first, last]]
                inside = np.minimum(places[rows] - low, high - places[rows])
                sure = ~(np.minimum(least, within**2) > inside**2)
                unsure.append(rows[~sure])
                near = _nearest_in(squares, np.flatnonzero(sure), columns[sure]) + first * _TILE
                self._record(queries, rows[sure], near, found)
            rest, reach = np.concatenate(unsure), reach * _WIDENING

    def _record(
        self, queries: np.ndarray, rows: np.ndarray, near: np.ndarray, found: Neighbours
    ) -> None:
        """Measure again by differences: products leave equal points 1e-8 of the extent apart."""
        near.sort()  # so that equal points come in the order of their rows
        steps = self._points.take(near, axis=0)
        steps -= queries[rows, None]
        squares = np.einsum("nkd,nkd->nk", steps, steps)
        order = np.argsort(squares, axis=1, kind="stable")
        order += np.arange(len(rows))[:, None] * near.shape[1]
        found.apart[rows] = np.sqrt(squares.take(order))
        found.rows[rows] = self._order.take(near.take(order))


def _nearest_in(squares: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Return the k points of the least (tiles, n, `_TILE`) `squares` in rows' (b, k) `columns`."""
    tiles, count = len(squares), columns.shape[1]
    held = squares.reshape(tiles, -1).take(columns + rows[:, None] * _TILE, axis=1)
    places = _smallest(held.swapaxes(0, 1).reshape(len(rows), tiles * count), count)[1]
    tile = places // count
    return tile * _TILE + columns.take(places + (np.arange(len(rows))[:, None] - tile) * count)


def _smallest(squares: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each row's `count`-th smallest value, and, in order, the columns of those up to it.

    A value's last bits are given over to its column, as `partition` is thrice as quick as
    `argpartition`. That spoils `squares`.
    """
    keys, mask = squares.view(np.int64), (1 << squares.shape[1].bit_length()) - 1
    keys &= ~mask
    keys |= np.arange(squares.shape[1])
    keys.partition(count - 1, axis=1)
    return squares[:, count - 1], np.sort(keys[:, :count] & mask)
