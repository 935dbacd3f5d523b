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

Pairs = Iterator[tuple[np.ndarray, np.ndarray]]


class Boxes:
    """A tree over the boxes between (2, n) corners. It is quick if each lies near the next.

    A box is kept as its lowest x and y, and minus its highest. One with a NaN meets no other.
    """

    def __init__(self, corners: np.ndarray, opposite: np.ndarray) -> None:
        boxes = np.concatenate([np.minimum(corners, opposite), -np.maximum(corners, opposite)])
        self._levels, self._children = [boxes], []
        while boxes.shape[1] > 1:
            padding = np.full((4, -boxes.shape[1] % _FAN), np.nan)
            padded = np.concatenate([boxes, padding], axis=1) if padding.size else boxes
            self._children.append(padded.reshape(4, -1, _FAN).transpose(0, 2, 1).copy())
            boxes = np.fmin.reduce(self._children[-1], axis=1)
            self._levels.append(boxes)

    def meeting(self, other: Boxes) -> Pairs:
        """Yield the numbers of these boxes and of the other's that overlap, in blocks."""
        root = np.zeros(1, dtype=np.int64)
        return self._descend(other, len(self._children), len(other._children), root, root)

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
        limits = -other._levels[other_level].take(theirs, axis=1)[[2, 3, 0, 1], None]
        meets = (self._children[level - 1].take(ours, axis=2) <= limits).all(axis=0)
        child, pair = np.divmod(np.flatnonzero(meets), len(ours))
        return ours[pair] * _FAN + child, theirs[pair]

    @cached_property
    def _sizes(self) -> list[float]:
        """The mean width plus height at each level; below all others where none can be opened."""
        few = (boxes[:, :: 1 + boxes.shape[1] // 256] for boxes in self._levels[1:])
        return [-1, *(-np.nansum(boxes) / boxes.shape[1] for boxes in few)]
