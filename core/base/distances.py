"""Distances between whole tracks, each written once.

The *gap* is the mean ground distance between matching points of two resampled tracks. It is the
one distance between tracks that users give or read. The functions here take *shapes*: arrays of
(..., points, 2 or 3) `ground` points, such as those of `Trajectories.shapes`. Any other number of
coordinates is measured in a straight line.

The *lane distance* is for clustering. Tracks on one route start and end at different places, which
slides their matching points along it, often by more than the space between two lanes. So it is the
root mean square offset between matching points, with the part along the tracks scaled down. While
routes are sought, the two ends count extra, as they part routes that share most of their way.
"""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np

from . import ground
from .progress import SILENT, Progress
from .ragged import changes
from .threads import in_threads

ALONG = 0.2
"""How much an offset along a route counts in the lane distance, against one across it."""

_ENDS = 0.12  # the further weight of each end, where all the points together weigh 1
_PAIRS = 1024  # pairs of shapes at a time, to stay in cache
_CELLS = 1 << 16  # entries of a matrix at a time
_QUARTERS = 4


def blockwise(
    work: Callable[[slice], np.ndarray], count: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return the rows that `work` gives for `count` shapes, taken a cache-sized block at a time."""
    blocks = progress.blocks(count, _PAIRS) if count else [slice(0, 0)]
    parts = in_threads(work, blocks) if count > 4 * _PAIRS else map(work, blocks)
    return np.concatenate(list(parts))


def gap(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the gap between shapes, which broadcast."""
    if a.shape[-1] > 3:
        return np.sqrt(np.einsum("...d,...d->...", a - b, a - b)).mean(axis=-1)
    return ground.distance(a, b).mean(axis=-1)


def paired_gaps(
    a: np.ndarray, rows: np.ndarray, b: np.ndarray, columns: np.ndarray, progress: Progress = SILENT
) -> np.ndarray:
    """Return `gap(a[rows], b[columns])` without holding all the pairs at once."""

    def measure(block: slice) -> np.ndarray:
        return gap(a.take(rows[block], axis=0), b.take(columns[block], axis=0))

    return blockwise(measure, len(rows), progress)


def all_gaps(a: np.ndarray, b: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Return the float32 (m, n) gaps between two sets of shapes, with chords for arcs.

    Each point's distances are one matrix product, which is ten times quicker than `gap`. Rounding
    leaves equal shapes about 1e-8 of the data's extent apart.
    """
    origin = np.median(b[:, 0], axis=0)
    left, right = _lift((a - origin).swapaxes(0, 1), (b - origin).swapaxes(0, 1))
    result = np.zeros((len(a), len(b)), dtype=np.float32)
    for rows in progress.blocks(len(a), max(1, _CELLS // 2 // len(b))):
        for these, those in zip(left, right):
            squares = (these[rows] @ those).astype(np.float32)
            result[rows] += np.sqrt(np.abs(squares, out=squares), out=squares)
    result /= a.shape[1]
    return result


def squared_distances(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the (..., m, n) squared Euclidean distances between (..., m, d) and (..., n, d)."""
    origin = b[..., :1, :]  # products of large coordinates would swamp small distances
    squares = np.matmul(*_lift(a - origin, b - origin))
    return np.maximum(squares, 0, out=squares)


def nearest(
    shapes: np.ndarray, targets: np.ndarray, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of each shape's nearest target (the first, in a tie), and the gap to it.

    The search is exact. A gap is at least the mean distance between the centroids of the tracks'
    quarters, which is at least a quarter of their Euclidean distance. One matrix product gives the
    latter, and few targets pass both bounds.
    """
    target_sketches = sketches(targets)
    target_quarters = _quarters(targets)
    best, gaps = np.empty(len(shapes), dtype=np.int64), np.empty(len(shapes))
    for block in progress.blocks(len(shapes), int(np.clip(2**18 // len(targets), 16, _PAIRS))):
        batch = shapes[block]
        quarters = _quarters(batch)
        squares = squared_distances(quarters.reshape(len(batch), -1), target_sketches)
        guess = squares.argmin(axis=1)
        bound = gap(batch, targets[guess])
        rounding = 1e-12 * squares[:, 0]
        close = squares <= ((_QUARTERS * bound) ** 2 + rounding)[:, None]
        close[np.arange(len(batch)), guess] = False
        rows, columns = np.divmod(np.flatnonzero(close), len(targets))
        apart = np.linalg.norm(quarters[rows] - target_quarters[columns], axis=-1)
        keep = apart.mean(axis=1) <= bound[rows] * (1 + 1e-6)
        rows, columns = rows[keep], columns[keep]
        found = np.concatenate([bound, paired_gaps(batch, rows, targets, columns)])
        rows = np.concatenate([np.arange(len(batch)), rows])
        columns = np.concatenate([guess, columns])
        order = np.lexsort((columns, found, rows))
        winners = order[changes(rows[order])]
        best[block], gaps[block] = columns[winners], found[winners]
    return best, gaps


def headings(paths: np.ndarray) -> np.ndarray:
    """Return the unit direction of travel at each point; zero where there is none."""
    steps = np.empty_like(paths)
    np.subtract(paths[..., 2:, :], paths[..., :-2, :], out=steps[..., 1:-1, :])
    steps[..., [0, -1], :] = paths[..., [1, -1], :] - paths[..., [0, -2], :]
    return ground.unit(steps)


def spans(paths: np.ndarray) -> np.ndarray:
    """Return each path's length from point to point, which jitter does not inflate."""
    return blockwise(lambda b: ground.norm(np.diff(paths[b], axis=1)).sum(axis=1), len(paths))


def radii(paths: np.ndarray) -> np.ndarray:
    """Return each path's root mean square distance from its own centroid."""

    def measure(block: slice) -> np.ndarray:
        offsets = paths[block] - np.einsum("npd->nd", paths[block])[:, None] / paths.shape[1]
        return np.sqrt(np.einsum("npd,npd->n", offsets, offsets) / paths.shape[1])

    return blockwise(measure, len(paths))


def scales(paths: np.ndarray) -> np.ndarray:
    """Return the length that each path's width is judged by.

    A ferry's day is long but goes nowhere, so none counts for more than a circle of its `radii`.
    """
    return np.minimum(spans(paths), 2 * np.pi * radii(paths))


def lane_offsets(
    offsets: np.ndarray, heading: np.ndarray, along: float | np.ndarray = ALONG
) -> np.ndarray:
    """Return (..., points, d) offsets with their part along `heading` scaled by `along`.

    `heading` is the mean of the `headings` of the paths that are compared. A chord of a bend is
    parallel to that, so a slide round a bend is all along. Where the paths disagree it is short,
    and the discount fades: opposite directions get none.
    """
    discount = (1 - along) / np.maximum(ground.dot(heading, heading), 0.5)
    return offsets - ground.scaled(heading, discount * ground.dot(offsets, heading))


def lane_vectors(
    offsets: np.ndarray, heading: np.ndarray, along: float | np.ndarray = ALONG, ends: bool = True
) -> np.ndarray:
    """Return flat vectors whose lengths are the lane distances that these offsets make.

    With `ends`, the two ends count extra, and a slide there counts double.
    """
    points, dimensions = offsets.shape[-2:]
    end = np.zeros(points, dtype=offsets.dtype)
    end[[0, -1]] = ends
    weights = 1 / points + _ENDS * end
    lane = lane_offsets(offsets, heading, np.minimum(along * (1 + end), 1))
    flat = lane.reshape(*offsets.shape[:-2], points * dimensions)
    flat *= np.repeat(np.sqrt(weights / weights.sum()), dimensions)
    return flat


class DirectedShapes(NamedTuple):
    """(n, points, d) paths with their `headings`, ready for the lane distance."""

    points: np.ndarray
    headings: np.ndarray

    @classmethod
    def of(cls, points: np.ndarray) -> DirectedShapes:
        """Find the headings of these paths."""
        return cls(points, blockwise(lambda b: headings(points[b]).astype(np.float32), len(points)))

    def lane_squares(
        self,
        rows: np.ndarray,
        other: DirectedShapes,
        columns: np.ndarray,
        along: float | np.ndarray = ALONG,
        progress: Progress = SILENT,
        ends: bool = True,
    ) -> np.ndarray:
        """Return the squared lane distances between pairs of paths; `along` may be one a pair."""
        weights = np.broadcast_to(np.asarray(along, dtype=np.float32), len(rows))

        def measure(block: slice) -> np.ndarray:
            i, j = rows[block], columns[block]
            offsets = self.points.take(i, axis=0) - other.points.take(j, axis=0)
            heading = (self.headings.take(i, axis=0) + other.headings.take(j, axis=0)) / 2
            vectors = lane_vectors(offsets.astype(np.float32), heading, weights[block, None], ends)
            return np.einsum("nd,nd->n", vectors, vectors, dtype=float)

        return blockwise(measure, len(rows), progress)


def sketches(shapes: np.ndarray) -> np.ndarray:
    """Return a short vector for each shape: the centroids of its quarters, end to end.

    The distance between two sketches is at most four times the gap.
    """
    return _quarters(shapes).reshape(len(shapes), _QUARTERS * shapes.shape[-1])


def _lift(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return two stacks of matrices whose products are the squared distances between rows."""
    a_squares, b_squares = (np.einsum("...d,...d->...", p, p)[..., None] for p in (a, b))
    left = np.concatenate([a, a_squares, np.ones_like(a_squares)], axis=-1)
    right = np.concatenate([-2 * b, np.ones_like(b_squares), b_squares], axis=-1)
    return left, np.ascontiguousarray(right.swapaxes(-1, -2))


def _quarters(shapes: np.ndarray) -> np.ndarray:
    """Return each quarter's sum of points over a quarter of the count: about its centroid."""
    points = shapes.shape[1]
    inside = np.arange(points) * _QUARTERS // points == np.arange(_QUARTERS)[:, None]
    return (inside * (_QUARTERS / points)) @ shapes
