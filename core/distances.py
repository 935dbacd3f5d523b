"""The gap: the mean ground distance between matching points of two resampled tracks.

It is the one distance between tracks that users give or read. The functions here take *shapes*,
the (..., 20, 2 or 3) arrays of `Trajectories.shapes`.
"""

from __future__ import annotations

import numpy as np

from . import ground
from .progress import SILENT, Progress
from .ragged import changes

_PAIRS = 2048  # pairs of shapes at a time, to stay in cache
_QUARTERS = 4


def gap(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the gap between shapes, which broadcast."""
    return ground.distance(a, b).mean(axis=-1)


def paired_gaps(
    a: np.ndarray, rows: np.ndarray, b: np.ndarray, columns: np.ndarray, progress: Progress = SILENT
) -> np.ndarray:
    """Return `gap(a[rows], b[columns])` without holding all the pairs at once."""
    gaps = np.empty(len(rows))
    for block in progress.blocks(len(rows), _PAIRS):
        gaps[block] = gap(a.take(rows[block], axis=0), b.take(columns[block], axis=0))
    return gaps


def nearest(
    shapes: np.ndarray, targets: np.ndarray, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of each shape's nearest target (the first, in a tie), and the gap to it.

    The search is exact. A gap is at least the mean distance between the centroids of the tracks'
    quarters, which is at least a quarter of their Euclidean distance. One matrix product gives the
    latter, and few targets pass both bounds.
    """
    origin = np.median(targets[:, 0], axis=0)
    target_quarters = _quarters(targets) - origin
    flat_targets = target_quarters.reshape(len(targets), -1)
    target_squares = np.einsum("ij,ij->i", flat_targets, flat_targets)
    weights = np.vstack([-2 * flat_targets.T, target_squares * (1 - 1e-12)])
    best, gaps = np.empty(len(shapes), dtype=np.int64), np.empty(len(shapes))
    for block in progress.blocks(len(shapes), int(np.clip(2**18 // len(targets), 16, _PAIRS))):
        batch = shapes[block]
        quarters = _quarters(batch) - origin
        flat = quarters.reshape(len(batch), -1)
        squares = np.einsum("ij,ij->i", flat, flat) * (1 - 1e-12)  # slack for rounding
        scores = np.column_stack([flat, np.ones(len(flat))]) @ weights
        guess = scores.argmin(axis=1)
        bound = gap(batch, targets[guess])
        close = scores <= ((_QUARTERS * bound) ** 2 - squares)[:, None]
        close[np.arange(len(batch)), guess] = False
        rows, columns = np.divmod(np.flatnonzero(close), len(targets))
        apart = ground.norm(quarters.take(rows, axis=0) - target_quarters.take(columns, axis=0))
        keep = apart.mean(axis=1) <= bound[rows] * (1 + 1e-9)
        rows, columns = rows[keep], columns[keep]
        found = np.concatenate([bound, paired_gaps(batch, rows, targets, columns)])
        rows = np.concatenate([np.arange(len(batch)), rows])
        columns = np.concatenate([guess, columns])
        order = np.lexsort((columns, found, rows))
        winners = order[changes(rows[order])]
        best[block], gaps[block] = columns[winners], found[winners]
    return best, gaps


def _quarters(shapes: np.ndarray) -> np.ndarray:
    count, points, dimensions = shapes.shape
    grouped = shapes.reshape(count, _QUARTERS, points // _QUARTERS, dimensions)
    return np.einsum("nqpd->nqd", grouped) * (_QUARTERS / points)
