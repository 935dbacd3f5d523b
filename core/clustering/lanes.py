"""Offsets along and across tracks, and the lane distance that is made of them.

Tracks on one route start and end at different places. That slides their matching points along the
route, often by more than the space between two lanes. The lane distance is the root mean square
offset with the part along the tracks scaled down. Paths are (..., points, 2 or 3) arrays.
"""

from __future__ import annotations

import numpy as np

from .. import ground
from ..progress import SILENT, Progress
from .products import product

ALONG = 0.2
"""How much an offset along a route counts, where nothing is known about that route."""

_PAIRS = 512  # pairs of paths at a time, to stay in cache
_ROWS = 64  # paths whose neighbours are sought at a time


def tangents(paths: np.ndarray) -> np.ndarray:
    """Return the unit direction of travel at each point; zero where there is none."""
    ahead = np.minimum(np.arange(paths.shape[-2]) + 1, paths.shape[-2] - 1)
    behind = np.maximum(np.arange(paths.shape[-2]) - 1, 0)
    steps = paths.take(ahead, axis=-2) - paths.take(behind, axis=-2)
    steps /= np.maximum(ground.norm(steps), 1e-300)[..., None]
    return steps


def spans(paths: np.ndarray) -> np.ndarray:
    """Return each path's length from point to point, which jitter does not inflate."""
    return ground.distance(paths[..., :-1, :], paths[..., 1:, :]).sum(axis=-1)


class Paths:
    """(n, points, d) paths with their tangents."""

    def __init__(self, points: np.ndarray) -> None:
        self.points = points
        self.tangents = tangents(points)

    def offsets(
        self, rows: np.ndarray, other: Paths, columns: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the mean square offsets across and along, between pairs of paths."""
        total, along = np.empty(len(rows)), np.empty(len(rows))
        for block in SILENT.blocks(len(rows), _PAIRS):
            i, j = rows[block], columns[block]
            offsets = self.points.take(i, axis=0) - other.points.take(j, axis=0)
            both = self.tangents.take(i, axis=0) + other.tangents.take(j, axis=0)
            total[block] = np.einsum("npd,npd->n", offsets, offsets)
            along[block] = np.einsum("np,np->n", ground.dot(offsets, both), _slides(offsets, both))
        points = self.points.shape[1]
        return np.maximum(total - along, 0) / points, along / points

    def squares(self, rows: np.ndarray, other: Paths, columns: np.ndarray) -> np.ndarray:
        """Return the squared lane distances between pairs of paths."""
        across, along = self.offsets(rows, other, columns)
        return across + ALONG**2 * along


def embed(paths: np.ndarray, centre: np.ndarray, along: float = ALONG) -> np.ndarray:
    """Return flat vectors whose distances are about the lane distances of paths near `centre`."""
    offsets, both = paths - centre, tangents(paths) + tangents(centre)
    offsets -= ((1 - along) * _slides(offsets, both))[..., None] * both
    return offsets.reshape(*offsets.shape[:-2], -1) / np.sqrt(offsets.shape[-2])


def neighbours(
    paths: np.ndarray, count: int, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Return each path's `count` nearest, itself first, and the squared lane distances to them.

    Here offsets are split by that path's own tangents. The distance is then linear in the products
    of the other's coordinates, so a block of distances is one matrix product.
    """
    total, points, dimensions = paths.shape
    paths = paths - np.median(paths[:, 0], axis=0)
    unit = tangents(paths)
    i, j = np.triu_indices(dimensions)
    form = ((i == j) - (1 - ALONG**2) * unit[..., i] * unit[..., j]) * (2 - (i == j))
    pull = paths - ((1 - ALONG**2) * ground.dot(paths, unit))[..., None] * unit
    own, others = (
        np.hstack([part.reshape(total, -1) for part in parts])
        for parts in (
            [form, -2 * pull, ground.dot(paths, pull).sum(axis=1)],
            [paths[..., i] * paths[..., j], paths, np.ones(total)],
        )
    )
    count = min(count, total)
    near, squares = np.empty((total, count), dtype=np.int64), np.empty((total, count))
    for block in progress.blocks(total, _ROWS):
        found = product(others, own[block].T).T.copy()
        rows = np.arange(len(found))[:, None]
        found[rows, rows + block.start] = -np.inf
        best = np.argpartition(found, count - 1, axis=1)[:, :count]
        near[block] = best[rows, found[rows, best].argsort(axis=1, kind="stable")]
        squares[block] = found[rows, near[block]]
    return near, np.maximum(squares, 0) / points


def _slides(offsets: np.ndarray, both: np.ndarray) -> np.ndarray:
    """Return the multiples of `both`, the sums of two tangents, that are the offsets' part along.

    A chord of a bend is parallel to the sum of the tangents at its ends, so a slide round a bend is
    all along. Past a right angle the discount fades, and opposite directions get none.
    """
    return ground.dot(offsets, both) / np.maximum(ground.dot(both, both), 2)
