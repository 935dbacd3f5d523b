"""Fine clustering by position (section 2.6), for the automatic method: small, pure fragments."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from . import groups, lanes
from .dominant import affinities, dominant_sets, squared_distances

_NEIGHBOURS = 12
_REACH = 0.06


def fragments(positions: np.ndarray, coarse: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Label (m, points, d) tracks with fragments."""
    count = len(positions)
    left, right = lanes.factors(positions)
    width = min(_NEIGHBOURS, count)
    near = np.repeat(np.arange(count)[:, None], width, axis=1)
    squares = np.full((count, width), np.inf)
    for group in groups.members(coarse):
        k = min(width, len(group))
        for block in SILENT.blocks(len(group), 128):
            rows = group[block]
            d = right[rows] @ left[group].T
            d[np.arange(len(rows)), np.arange(block.start, block.stop)] = -np.inf
            best = np.argpartition(d, k - 1, axis=1)[:, :k]
            d = np.take_along_axis(d, best, 1)
            order = d.argsort(axis=1)
            near[rows, :k] = group[np.take_along_axis(best, order, 1)]
            squares[rows, :k] = np.maximum(np.take_along_axis(d, order, 1), 0)
    reach = (_REACH * lanes.spans(positions)) ** 2
    close = squares <= reach[:, None]
    scale = np.minimum(squares, reach[:, None]).mean(axis=1) + 1e-9 * reach + 1e-200
    rank = np.argsort(np.argsort(scale / (reach + 1e-200), kind="stable"))
    labels = np.full(count, -1)
    directions = lanes.tangents(positions)
    while (labels < 0).any():
        progress(np.mean(labels >= 0))
        free = close & (labels[near] < 0)
        seeds = np.flatnonzero((labels < 0) & (np.where(free, rank[near], count).min(1) == rank))
        seeds = seeds[np.argsort(-rank[seeds])]
        local = lanes.shrink(
            positions[near[seeds]] - positions[seeds, None], directions[seeds, None]
        )
        kernels = affinities(squared_distances(local, local), np.sqrt(scale[seeds, None, None]))
        weights = dominant_sets(kernels, np.zeros(len(seeds), dtype=int), free[seeds])
        rows, columns = np.nonzero(weights)
        labels[near[seeds[rows], columns]] = seeds[rows]
        labels[seeds] = seeds
    return groups.compact(labels)
