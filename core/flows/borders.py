"""Intersects steps with edges, and with each edge that zones share only once."""

from __future__ import annotations

import numpy as np

from ..base.ragged import changes, offsets_at, ranges
from .boxes import Boxes


class Borders:
    """The distinct edges among those from (2, n) points `a` to `b`, whichever way they run."""

    def __init__(self, a: np.ndarray, b: np.ndarray) -> None:
        self._reversed = (a[0] > b[0]) | ((a[0] == b[0]) & (a[1] > b[1]))
        ends = np.where(self._reversed, np.concatenate([b, a]), np.concatenate([a, b]))
        self._edges = np.lexsort(ends)  # border by border
        offsets = offsets_at(np.append(True, np.diff(ends[:, self._edges]).any(axis=0)))
        order = np.argsort(self._edges[offsets[:-1]])  # as given, with each near the next
        self._firsts, self._counts = offsets[order], np.diff(offsets)[order]
        self._a, self._b = np.split(ends.take(self._edges[self._firsts], axis=1), 2)
        self._boxes = Boxes(self._a, self._b)

    def crossed(self, starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
        """Like `Shapes.crossed`, with each intersection's edge in place of its shape."""
        none = np.empty(0, dtype=np.int64)
        found = [(none, none, np.empty(0), np.empty(0, dtype=bool))]
        for step, border in Boxes(starts, ends).meeting(self._boxes):
            start, end = starts.take(step, axis=1), ends.take(step, axis=1)
            a, b = self._a.take(border, axis=1), self._b.take(border, axis=1)
            before, after = leftness(start, a, b), leftness(end, a, b)
            between = (leftness(a, start, end) > 0) != (leftness(b, start, end) > 0)
            hits = np.flatnonzero(between & ((before > 0) != (after > 0)))
            before, after = before[hits], after[hits]
            found.append((step[hits], border[hits], before / (before - after), before > 0))
        step, border, share, forward = map(np.concatenate, zip(*found))

        order = travel_order(step, share, border)
        firsts, counts = self._firsts[border[order]], self._counts[border[order]]
        hit, edge = np.repeat(order, counts), self._edges[ranges(firsts, counts)]
        return [step[hit], edge, share[hit], forward[hit] != self._reversed[edge]]


def leftness(points: np.ndarray, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return twice the area of each triangle: above 0 if the point is left of the line a to b."""
    return (b[0] - a[0]) * (points[1] - a[1]) - (b[1] - a[1]) * (points[0] - a[0])


def travel_order(step: np.ndarray, share: np.ndarray, *ties: np.ndarray) -> np.ndarray:
    """Return `np.lexsort((*ties, share, step))`, which takes several times as long.

    A plain sort, with each row's number in the last bits of its position, settles nearly all.
    """
    spare = len(step).bit_length()
    keys = np.abs(step + share).view(np.int64) >> spare << spare
    keys |= np.arange(len(step), dtype=np.int64)
    keys.sort()
    order = keys & ((1 << spare) - 1)
    distinct = np.append(changes(keys >> spare), True)
    rows = np.flatnonzero(~(distinct[:-1] & distinct[1:]))
    tied = order[rows]
    order[rows] = tied[np.lexsort([column[tied] for column in (*ties, share, step)])]
    return order
