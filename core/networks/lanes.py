"""Lanes: directed lines, smooth and down the middle of their own traffic, that do not yet meet."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.ragged import owners
from .ridges import across

_GAP = 1e4  # of chainage, between one lane and the next
_REACH = 1.3  # from a cell to its vertex, in place and heading together


class Lanes:
    """Lane `i` has the vertices `points[offsets[i]:offsets[i + 1]]`.

    Attributes:
        lane, headings: each vertex's.
        before, after: its neighbours; itself, at the end of a lane.
        chainage: its distance along the lanes, when they are laid end to end with gaps.
    """

    def __init__(self, points: np.ndarray, offsets: np.ndarray) -> None:
        self.points, self.offsets, self.lane = points, offsets, owners(offsets)
        self.before = np.maximum(np.arange(len(points)) - 1, offsets[self.lane])
        self.after = np.minimum(np.arange(len(points)) + 1, offsets[self.lane + 1] - 1)
        self.headings = ground.unit(points[self.after] - points[self.before])
        steps = np.maximum(ground.norm(points - points[self.before]), 1e-3)
        steps[offsets[:-1]] = _GAP
        self.chainage = np.cumsum(steps)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __add__(self, more: Lanes) -> Lanes:
        offsets = np.append(self.offsets[:-1], more.offsets + len(self.points))
        return Lanes(np.concatenate([self.points, more.points]), offsets) if len(self) else more

    def vertex_at(self, chainage: np.ndarray) -> np.ndarray:
        """Return the nearest vertex to each chainage."""
        return np.searchsorted((self.chainage[:-1] + self.chainage[1:]) / 2, chainage)

    def blurred(self, values: np.ndarray) -> np.ndarray:
        """Average a value for each vertex with its neighbours'."""
        return (values[self.before] + 2 * values + values[self.after]) / 4

    def smoothed(self) -> Lanes:
        """Return the lanes with their ends in place and the rest blurred."""
        inner = self.after - self.before == 2
        return Lanes(np.where(inner[:, None], self.blurred(self.points), self.points), self.offsets)


NO_LANES = Lanes(np.empty((0, 2)), np.zeros(1, dtype=np.int64))


def fit(
    lanes: Lanes, points: np.ndarray, headings: np.ndarray, lengths: np.ndarray, progress: Progress
) -> Lanes:
    """Move each vertex sideways to the mean of the cells, with these lengths, nearest to it."""
    lanes = lanes.smoothed()
    vertices = Index(np.hstack([lanes.points, lanes.headings]))
    found = vertices.nearest(np.hstack([points, headings]), 1, progress, within=_REACH)
    cell = np.flatnonzero(np.isfinite(found.apart))
    vertex = found.rows[cell, 0]
    offsets = points[cell] - lanes.points[vertex]
    weights = lengths[cell] * (1 + ground.dot(offsets, offsets))  # to stay in reach of all of them

    def total(values: np.ndarray) -> np.ndarray:
        return lanes.blurred(np.bincount(vertex, values, len(lanes.points)))

    pull = np.column_stack([total(weights * column) for column in offsets.T])
    shift = pull / np.maximum(total(weights), 1e-300)[:, None]
    lanes = Lanes(lanes.points + across(shift, lanes.headings), lanes.offsets).smoothed()
    # Twicing gives back what smoothing took from the bends.
    return Lanes(2 * lanes.points - lanes.smoothed().points, lanes.offsets)
