"""Gives lanes their shape: smooth, and down the middle of their own traffic."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import batches, changes, offsets_at, owners, stable_order
from ..base.threads import Result, in_threads
from ..voting import LocalIndex
from ..voting.index import SAME_WAY

_FITS = 2
_EDGES = 2.0  # extra pull of traffic a width away, so that a lane stays in reach of all of it
_SEARCH, _ANGLE = 1.3, 60.0  # widths and degrees within which a cell may belong to a vertex
_BATCH = 1 << 16
_BETWEEN = 100.0  # widths of chainage between one lane and the next


@dataclass(frozen=True, eq=False)
class Lanes:
    """Directed lines, which do not yet meet. Lane `i` has vertices `offsets[i]` onwards.

    Attributes:
        points, headings: (vertices, 2 or 3).
        lane: (vertices,) the lane of each.
        along: (vertices,) a *chainage*: distance along the lanes, laid end to end with gaps.
        cell, vertex: the pairs that are near and head roughly one way, by cell and then vertex.
    """

    points: np.ndarray
    headings: np.ndarray
    offsets: np.ndarray
    lane: np.ndarray
    along: np.ndarray
    cell: np.ndarray
    vertex: np.ndarray

    def vertex_at(self, along: np.ndarray) -> np.ndarray:
        """Return the nearest vertex to each chainage."""
        return np.searchsorted((self.along[:-1] + self.along[1:]) / 2, along)

    def followed_by(self, more: Lanes) -> Lanes:
        """Return these lanes and some more."""
        count, cell = len(self.points), np.concatenate([self.cell, more.cell])
        order = stable_order(cell)
        return Lanes(
            np.concatenate([self.points, more.points]),
            np.concatenate([self.headings, more.headings]),
            np.concatenate([self.offsets[:-1], more.offsets + count]),
            np.concatenate([self.lane, more.lane + len(self.offsets) - 1]),
            np.concatenate([self.along, more.along + self.along[-1]]),
            cell[order],
            np.concatenate([self.vertex, more.vertex + count])[order],
        )


def shape(
    points: np.ndarray,
    offsets: np.ndarray,
    cells: LocalIndex,
    weights: np.ndarray,
    progress: Progress,
) -> Lanes:
    """Smooth rough lines, and move each sideways to the mean of the cells nearest to it."""
    lane, index, width = owners(offsets), np.arange(len(points)), cells.width
    before = np.maximum(index - 1, offsets[lane])
    after = np.minimum(index + 1, offsets[lane + 1] - 1)

    def blurred(values: np.ndarray) -> np.ndarray:
        return (values[before] + 2 * values + values[after]) / 4

    def smoothed(points: np.ndarray) -> np.ndarray:
        return np.where(((before < index) & (index < after))[:, None], blurred(points), points)

    points = smoothed(points)
    headings = ground.unit(points[after] - points[before])
    searching, *fitting = progress.split(2, *[1] * _FITS)
    vertex, cell = cells.near(points, headings, searching, radius=_SEARCH * width, angle=_ANGLE)
    order = stable_order(cell)
    vertex, cell = vertex.astype(np.int32)[order], cell.astype(np.int32)[order]
    voting = weights[cell] > 0
    pairs = vertex[voting], cell[voting]
    for fit in fitting:
        total = blurred(_pulls(points, headings, *pairs, cells, weights, fit))
        shift = width * total[:, :-1] / np.maximum(total[:, -1:], 1e-300)
        points = points + shift - ground.dot(shift, headings)[:, None] * headings
        points = smoothed(points)
        points = 2 * points - smoothed(points)  # gives back what smoothing took from the bends
        headings = ground.unit(points[after] - points[before])
    steps = np.maximum(ground.distance(points[before], points), 1e-3 * width)
    steps[offsets[:-1]] = _BETWEEN * width
    return Lanes(points, headings, offsets, lane, np.cumsum(steps), cell, vertex)


def straight(starts: np.ndarray, ends: np.ndarray, width: float) -> Lanes:
    """Return lanes of two vertices, to which no cell belongs."""
    points = np.stack([starts, ends], axis=1).reshape(-1, starts.shape[1])
    offsets, none = np.arange(0, len(points) + 1, 2), np.empty(0, dtype=np.int32)
    steps = np.column_stack([np.full(len(ends), _BETWEEN * width), ground.distance(starts, ends)])
    headings = np.repeat(ground.unit(ends - starts), 2, axis=0)
    return Lanes(points, headings, offsets, owners(offsets), np.cumsum(steps), none, none)


def _pulls(
    points: np.ndarray,
    headings: np.ndarray,
    vertex: np.ndarray,
    cell: np.ndarray,
    cells: LocalIndex,
    weights: np.ndarray,
    progress: Progress,
) -> np.ndarray:
    """Give each cell to its best vertex. Return each vertex's weighted offsets, and its weight."""

    def pull(rows: slice, offset: np.ndarray, turned: np.ndarray) -> np.ndarray:
        squared = ground.dot(offset, offset)
        own = cheapest(squared + 2 * turned, changes(cell[rows]))
        own = own[turned[own] < 1 - np.cos(np.radians(SAME_WAY))]
        pulled, force = vertex[rows][own], weights[cell[rows][own]] * (1 + _EDGES * squared[own])
        parts = (*offset.take(own, axis=0).T, 1)
        return np.column_stack([np.bincount(pulled, force * part, len(points)) for part in parts])

    pulls = compare(pull, points, headings, vertex, cell, cells, progress)
    return sum(pulls, np.zeros((len(points), points.shape[1] + 1)))


def compare(
    judge: Callable[[slice, np.ndarray, np.ndarray], Result],
    points: np.ndarray,
    headings: np.ndarray,
    vertex: np.ndarray,
    cell: np.ndarray,
    cells: LocalIndex,
    progress: Progress,
) -> Iterator[Result]:
    """Yield what `judge` makes of each batch of pairs. A batch is of whole cells.

    It gets the rows, each cell's offset from the vertex, in widths, and how far it is turned
    from it, as one minus the cosine.
    """
    runs = offsets_at(changes(cell))

    def measure(batch: slice) -> Result:
        rows = slice(runs[batch.start], runs[batch.stop])
        ours, theirs = vertex[rows], cell[rows]
        offset = (cells.points.take(theirs, axis=0) - points.take(ours, axis=0)) / cells.width
        cosine = ground.dot(headings.take(ours, axis=0), cells.headings.take(theirs, axis=0))
        return judge(rows, offset, 1 - cosine)

    return in_threads(measure, batches(runs, _BATCH, progress))


def cheapest(costs: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Return the row of the least cost, to float32 precision, in each run that `starts` marks."""
    keys = np.abs(costs).astype(np.float32).view(np.int32).astype(np.int64) << 32  # bits sort alike
    keys |= np.arange(len(keys))
    return np.minimum.reduceat(keys, np.flatnonzero(starts)) & 0xFFFFFFFF
