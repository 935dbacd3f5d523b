"""Fine clustering by position (section 2.6), for the automatic method: the tree's leaves."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.progress import SILENT, Progress
from ..base.threads import for_each
from .dominant import affinities, dominant_sets
from .valleys import RESOLUTION

_BUCKET = 48  # tracks that are compared with each other
_NEIGHBOURS = 4  # a seed's σ is the distance to this many
_REACH = 0.03  # of a seed's length: any farther is no neighbour
_BATCH = 128  # buckets at a time


def leaves(
    paths: distances.DirectedShapes,
    scales: np.ndarray,
    coarse: np.ndarray,
    widest: float,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Label paths with small, pure groups, none reaching farther than `widest` from its seed.

    A dominant set is a local thing, so each coarse group is halved into buckets of near
    paths, and the sets are peeled within those. A route that is cut in two is joined by the tree.
    """
    buckets = _buckets(distances.sketches(paths.points), coarse)
    labels = np.empty(len(coarse), dtype=np.int64)

    def label(block: slice) -> None:
        present = buckets[block] >= 0
        rows = np.where(present, buckets[block], buckets[block, :1])
        points = paths.points.take(rows, axis=0)
        heading = paths.headings.take(rows, axis=0).mean(axis=1, keepdims=True)
        vectors = distances.lane_vectors(points - points[:, :1], heading)
        squares = distances.squared_distances(vectors, vectors)
        reach = np.minimum(_REACH * scales[rows], widest)
        seeds = _peel(squares, present, np.minimum(RESOLUTION * scales[rows], reach), reach)
        labels[rows[present]] = np.take_along_axis(rows, seeds, axis=1)[present]

    for_each(label, progress.blocks(len(buckets), _BATCH))
    return groups.dense(labels)


def _buckets(sketches: np.ndarray, coarse: np.ndarray) -> np.ndarray:
    """Return the rows in each bucket, padded with -1."""
    found, columns = [], np.ascontiguousarray(sketches.T)
    for rows in groups.members(coarse):
        parts = [rows]
        while len(parts[-1]) > _BUCKET:  # the last is the largest
            parts = [half for part in parts for half in _halves(columns, part)]
        found += parts
    buckets = np.full((len(found), max(map(len, found))), -1, dtype=np.int64)
    for bucket, rows in zip(buckets, found):
        bucket[: len(rows)] = rows
    return buckets


def _halves(columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Part rows at the median of the column in which they spread most, as a k-d tree does."""
    values, middle = columns.take(rows, axis=1), len(rows) // 2
    widest = values[(values.max(axis=1) - values.min(axis=1)).argmax()]
    median = np.partition(widest, middle)[middle]
    lower = widest < median
    lower[np.flatnonzero(widest == median)[: middle - np.count_nonzero(lower)]] = True
    return rows[lower], rows[~lower]


def _peel(
    squares: np.ndarray, free: np.ndarray, finest: np.ndarray, reach: np.ndarray
) -> np.ndarray:
    """Peel dominant sets from all buckets at once, densest first. Return each path's seed."""
    count, size = free.shape
    seeds = np.tile(np.arange(size), (count, 1))
    squares[:, np.arange(size), np.arange(size)] = 0
    close = (squares <= reach[..., None] ** 2) & free[:, None] & free[..., None]
    capped = np.where(close, squares, reach[..., None] ** 2)
    rank = min(_NEIGHBOURS, size - 1)
    local = np.partition(capped, rank, axis=2)[..., : rank + 1].mean(axis=2)
    sigma = np.sqrt(local + finest**2) + 1e-100
    free = close.sum(axis=2) > 1
    while free.any():
        live = np.flatnonzero(free.any(axis=1))
        seed = np.where(free[live], local[live], np.inf).argmin(axis=1)
        allowed = free[live] & close[live, seed]
        # The set lies among the seed's nearest, and a small graph is much quicker to solve.
        apart = np.where(allowed, squares[live, seed], np.inf)
        apart[np.arange(len(live)), seed] = -1
        near = np.argsort(apart, axis=1, kind="stable")[:, : size // 3 + 1]
        graph = squares[live[:, None, None], near[:, :, None], near[:, None]]
        kernels = affinities(graph, sigma[live, seed, None, None])
        allowed = np.take_along_axis(allowed, near, axis=1)
        weights = dominant_sets(kernels, np.zeros_like(seed), allowed, tolerance=0.01)
        weights[:, 0] = 1
        sets, places = np.nonzero(weights)
        seeds[live[sets], near[sets, places]] = seed[sets]
        free[live[sets], near[sets, places]] = False
    return seeds
