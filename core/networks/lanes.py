"""Lanes: directed lines, smooth and down the middle of their own traffic, that do not yet meet."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import changes, lowest, owners
from ..base.threads import in_threads
from .places import Places, Search, across, apart, joined

_GAP = 1e4  # of chainage, between one lane and the next
_REACH, _ANGLE = 1.3, 70.0  # widths and degrees between a cell and a vertex that it may belong to
_CELLS = 1 << 14  # at a time


class Pairs(NamedTuple):
    """Cells in order, each with a vertex, the widths that it is ahead of that, and the cost."""

    cell: np.ndarray
    vertex: np.ndarray
    ahead: np.ndarray
    cost: np.ndarray


class Lanes:
    """Lane `i` has the vertices `points[offsets[i]:offsets[i + 1]]`.

    Attributes:
        vertices: the same points, with their headings and widths.
        lane: each one's.
        before, after: its neighbours; itself, at the end of a lane.
        chainage: its distance in widths along the lanes, when they are laid end to end with gaps.
    """

    def __init__(self, points: np.ndarray, widths: np.ndarray, offsets: np.ndarray) -> None:
        self.points, self.offsets, self.lane = points, offsets, owners(offsets)
        self.before = np.maximum(np.arange(len(points)) - 1, offsets[self.lane])
        self.after = np.minimum(np.arange(len(points)) + 1, offsets[self.lane + 1] - 1)
        self.vertices = Places(
            points, ground.unit(points[self.after] - points[self.before]), widths
        )
        steps = np.maximum(apart(self.vertices, self.vertices.take(self.before)), 1e-3)
        steps[offsets[:-1]] = _GAP
        self.chainage = np.cumsum(steps)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __add__(self, more: Lanes) -> Lanes:
        offsets = np.append(self.offsets[:-1], more.offsets + len(self.points))
        points, _, widths = joined([self.vertices, more.vertices] if len(self) else [more.vertices])
        return Lanes(points, widths, offsets)

    def vertex_at(self, chainage: np.ndarray) -> np.ndarray:
        """Return the nearest vertex to each chainage."""
        return np.searchsorted((self.chainage[:-1] + self.chainage[1:]) / 2, chainage)

    def blurred(self, values: np.ndarray) -> np.ndarray:
        """Average a value for each vertex with its neighbours'."""
        return (values[self.before] + 2 * values + values[self.after]) / 4

    def smoothed(self) -> Lanes:
        """Return the lanes with their ends in place and the rest blurred."""
        inner = self.after - self.before == 2
        return self.moved(np.where(inner[:, None], self.blurred(self.points), self.points))

    def moved(self, points: np.ndarray) -> Lanes:
        return Lanes(points, self.vertices.widths, self.offsets)

    def near(self, cells: Places, progress: Progress) -> Iterator[Pairs]:
        """Yield, in blocks, the best vertex on each lane that is within reach of each cell."""
        search = Search(self.vertices, _REACH, _ANGLE)

        def compare(block: slice) -> Pairs:
            cell, vertex = search.near(Places(*(column[block] for column in cells)))
            own, its = cells.take(cell + block.start), self.vertices.take(vertex)
            offset = ground.scaled(own.points - its.points, its.widths, np.divide)
            ahead = ground.dot(offset, its.headings)  # this matters little
            turned = 1 - ground.dot(own.headings, its.headings)
            cost = 0.5 * (ground.dot(offset, offset) - 0.75 * ahead**2) + turned
            best = lowest(cost, np.cumsum(changes(cell) | changes(self.lane[vertex])))
            return Pairs(cell[best] + block.start, vertex[best], ahead[best], cost[best])

        return in_threads(compare, progress.blocks(len(cells.points), _CELLS))


NO_LANES = Lanes(np.empty((0, 2)), np.empty(0), np.zeros(1, dtype=np.int64))


def fit(lanes: Lanes, cells: Places, lengths: np.ndarray, progress: Progress) -> Lanes:
    """Move each vertex sideways to the mean of the cells, with these lengths, nearest to it."""
    lanes = lanes.smoothed()
    cell, vertex, _, cost = map(np.concatenate, zip(*lanes.near(cells, progress)))
    best = lowest(cost, cell)
    cell, vertex = cell[best], vertex[best]
    offsets = cells.points[cell] - lanes.points[vertex]
    outer = ground.dot(offsets, offsets) / cells.widths[cell] ** 2
    weights = lengths[cell] * (1 + 3 * outer)  # to stay in reach of all of them

    def total(values: np.ndarray) -> np.ndarray:
        return lanes.blurred(np.bincount(vertex, values, len(lanes.points)))

    pull = np.column_stack([total(weights * column) for column in offsets.T])
    shift = pull / np.maximum(total(weights), 1e-300)[:, None]
    lanes = lanes.moved(lanes.points + across(shift, lanes.vertices.headings)).smoothed()
    # Twicing gives back what smoothing took from the bends.
    return lanes.moved(2 * lanes.points - lanes.smoothed().points)
