"""Finds which boxes overlap, by descending two trees of boxes at once.

Shapely's STRtree would need an object for every step, which alone takes longer than the count.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..base.ragged import ranges

_FAN = 4  # boxes in each box of the level above
_PAIRS = 1 << 16  # at a time, so that memory stays flat

_ALL_FOUR = 0x01010101  # booleans, read as one integer

Pairs = Iterator[tuple[np.ndarray, np.ndarray]]


class Boxes:
    """A tree over the boxes between (2, n) corners. It is quick if each lies near the next.

    A box is kept as its lowest x and y, and minus its highest. One with a NaN meets no other.
    They are rounded to 32 bits, so boxes that all but touch may be said to meet.
    """

    def __init__(self, corners: np.ndarray, opposite: np.ndarray) -> None:
        boxes = np.empty((4, corners.shape[1]), dtype=np.float32)
        np.minimum(corners, opposite, out=boxes[:2])
        np.maximum(corners, opposite, out=boxes[2:])
        boxes[2:] *= -1
        self._levels: list[np.ndarray] = []
        while True:
            count = boxes.shape[1]
            rows = np.empty((count + -count % _FAN, 4), dtype=np.float32)
            for side in range(4):
                rows[:count, side] = boxes[side]
            rows[count:] = np.nan
            self._levels.append(rows)
            if count <= 1:
                break
            children, boxes = boxes, boxes[:, ::_FAN].copy()
            for child in range(1, _FAN):
                parents = boxes[:, : (count - child + _FAN - 1) // _FAN]
                np.fmin(parents, children[:, child::_FAN], out=parents)

    def meeting(self, other: Boxes) -> Pairs:
        """Yield the numbers of these boxes and of the other's that overlap, in blocks."""
        root = np.zeros(1, dtype=np.int64)
        return self._descend(other, len(self._levels) - 1, len(other._levels) - 1, root, root)

    def meeting_among(self, other: Boxes, firsts: np.ndarray, counts: np.ndarray) -> Pairs:
        """Like `meeting`, where each of these boxes has its own range of the other's."""
        level = int(np.log(counts.max(initial=1)) / np.log(_FAN) - 0.5)
        low, high = firsts // _FAN**level, (firsts + counts - 1) // _FAN**level
        ours, theirs = np.repeat(np.arange(len(low)), high - low + 1), ranges(low, high - low + 1)
        ends = firsts + counts
        for own, found in self._descend(other, 0, level, ours, theirs):
            wanted = (found >= firsts[own]) & (found < ends[own])
            yield own[wanted], found[wanted]

    def _descend(
        self, other: Boxes, level: int, other_level: int, ours: np.ndarray, theirs: np.ndarray
    ) -> Pairs:
        """Open the larger boxes of each pair, until both are at the bottom."""
        for first in range(0, len(ours), _PAIRS):
            own, found = ours[first : first + _PAIRS], theirs[first : first + _PAIRS]
            if not level and not other_level:
                yield own, found
            elif self._sizes[level] > other._sizes[other_level]:
                children, limits = self._levels[level - 1], other._limits[other_level]
                own, found = _open(children, own, limits, found, np.less_equal)
                yield from self._descend(other, level - 1, other_level, own, found)
            else:
                children, boxes = other._limits[other_level - 1], self._levels[level]
                found, own = _open(children, found, boxes, own, np.greater_equal)
                yield from self._descend(other, level, other_level - 1, own, found)

    @cached_property
    def _limits(self) -> list[np.ndarray]:
        """Each box's highest x and y, and minus its lowest. One that meets it exceeds none."""
        return [-np.roll(boxes, 2, axis=1) for boxes in self._levels]

    @cached_property
    def _sizes(self) -> list[float]:
        """The mean width plus height at each level; below all others where none can be opened."""
        few = (boxes[:: 1 + len(boxes) // 64] for boxes in self._levels[1:])
        sizes = (-boxes.sum(axis=1, dtype=float) for boxes in few)
        return [-1, *(size[size >= 0].sum() / max((size >= 0).sum(), 1) for size in sizes)]


def _open(
    children: np.ndarray, parents: np.ndarray, boxes: np.ndarray, others: np.ndarray, meet: np.ufunc
) -> tuple[np.ndarray, np.ndarray]:
    """Return the children of each parent that meet its other box, each with that box."""
    ours = children.reshape(-1, 4 * _FAN).take(parents, axis=0)
    theirs = boxes.take(others, axis=0).repeat(_FAN, axis=0)
    sides = meet(ours, theirs.reshape(ours.shape))
    met = np.flatnonzero(sides.view(np.uint32) == _ALL_FOUR)
    pair = met // _FAN
    return (parents[pair] - pair) * _FAN + met, others[pair]
