"""Finds which boxes overlap, by descending two trees of boxes at once.

Shapely's STRtree would need an object for every step, which alone takes longer than the count.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..base.ragged import ranges

_FAN = 4  # boxes in each box of the level above
_PAIRS = 1 << 13  # at a time, so that they stay in cache

_OPPOSITE = -np.roll(np.eye(4), 2, axis=0)  # gives a box's highest x and y, and minus its lowest
_ALL_FOUR = 0x01010101  # booleans, read as one integer

Pairs = Iterator[tuple[np.ndarray, np.ndarray]]


class Boxes:
    """A tree over the boxes between (2, n) corners. It is quick if each lies near the next.

    A box is kept as its lowest x and y, and minus its highest. One with a NaN meets no other.
    """

    def __init__(self, corners: np.ndarray, opposite: np.ndarray) -> None:
        boxes = np.concatenate([np.minimum(corners, opposite), -np.maximum(corners, opposite)])
        self._levels: list[np.ndarray] = []
        while True:
            count = boxes.shape[1]
            rows = np.empty((count + -count % _FAN, 4))
            rows[:count], rows[count:] = boxes.T, np.nan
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
                own, found = self._open(level, own, other, other_level, found)
                yield from self._descend(other, level - 1, other_level, own, found)
            else:
                found, own = other._open(other_level, found, self, level, own)
                yield from self._descend(other, level, other_level - 1, own, found)

    def _open(
        self, level: int, ours: np.ndarray, other: Boxes, other_level: int, theirs: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the children of our boxes that meet their boxes, each with that box."""
        children = self._levels[level - 1].reshape(-1, 4 * _FAN).take(ours, axis=0)
        limits = other._levels[other_level].take(theirs, axis=0)
        limits = (limits @ _OPPOSITE).repeat(_FAN, axis=0)
        within = children <= limits.reshape(children.shape)
        pair, child = np.divmod(np.flatnonzero(within.view(np.uint32) == _ALL_FOUR), _FAN)
        return ours[pair] * _FAN + child, theirs[pair]

    @cached_property
    def _sizes(self) -> list[float]:
        """The mean width plus height at each level; below all others where none can be opened."""
        few = (boxes[:: 1 + len(boxes) // 256] for boxes in self._levels[1:])
        sizes = (-boxes.sum(axis=1) for boxes in few)
        return [-1, *(size[size >= 0].sum() / max((size >= 0).sum(), 1) for size in sizes)]
