"""Places that each have their own width, by which they are merged and searched."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import SILENT, Progress
from ..voting import cells
from ..voting.buckets import Buckets

SIDE = 0.5
"""Widths across a cell."""


class Places(NamedTuple):
    """`ground` points, their headings as unit vectors, and their widths, of which few differ."""

    points: np.ndarray
    headings: np.ndarray
    widths: np.ndarray

    def take(self, rows: np.ndarray) -> Places:
        return Places(*(column.take(rows, axis=0) for column in self))

    def by_width(self) -> list[tuple[float, np.ndarray, Places]]:
        """Return each width, with the rows and the places that have it."""
        if len(self.widths) and (self.widths == self.widths[0]).all():
            return [(self.widths[0], np.arange(len(self.widths), dtype=np.int64), self)]
        found = ((width, np.flatnonzero(self.widths == width)) for width in np.unique(self.widths))
        return [(width, rows, self.take(rows)) for width, rows in found]


def joined(parts: list[Places]) -> Places:
    return Places(*map(np.concatenate, zip(*parts)))


def merge(
    places: Places, side: float = SIDE, progress: Progress = SILENT
) -> tuple[Places, np.ndarray]:
    """Merge places by square and direction. Return these cells, and the one that each is in."""
    cell, parts, count = np.empty(len(places.widths), dtype=np.int32), [], 0
    for width, rows, (points, headings, _) in places.by_width():
        progress(count / len(cell))
        merged = cells(points, headings, side * width)
        cell[rows] = count + merged.cell
        count += len(merged.points)
        parts.append(Places(merged.points, merged.headings, np.full(len(merged.points), width)))
    return joined(parts or [places]), cell


class Search:
    """Finds the places within a `radius` and an `angle` of each query.

    The radius is in the query's widths. A place must have that width, or half or twice it, as in
    one region; or, with `finer`, any width up to it.
    """

    def __init__(
        self, places: Places, radius: float, angle: float = 180, *, finer: bool = False
    ) -> None:
        self._places, self._radius, self._angle, self._finer = places, radius, angle, finer
        self._grids: dict[float, tuple[np.ndarray, Buckets]] = {}

    def near(self, queries: Places, progress: Progress = SILENT) -> tuple[np.ndarray, np.ndarray]:
        """Return the pairs of a query and a place, sorted."""
        found: list[np.ndarray] = []
        groups = queries.by_width()
        for width, rows, some in groups:
            part = progress.part(len(found) / len(groups), (len(found) + 1) / len(groups))
            alike, grid = self._grid(width)
            headings = some.headings if self._angle < 180 else None
            query, place = grid.near(some.points, headings, self._angle, part)
            if len(groups) == 1:
                return query, place if len(alike) == len(self._places.widths) else alike[place]
            found.append(rows[query] << 32 | alike[place])
        pairs = np.concatenate([np.empty(0, dtype=np.int64), *found])
        pairs.sort(kind="stable")  # which merges the runs that are in order
        return pairs >> 32, pairs & 0xFFFFFFFF

    def _grid(self, width: float) -> tuple[np.ndarray, Buckets]:
        if width not in self._grids:
            widths = self._places.widths
            alike = (widths == width) | (widths == width / 2) | (widths == 2 * width)
            alike = np.flatnonzero(widths <= width if self._finer else alike)
            points, headings, _ = self._places.take(alike)
            self._grids[width] = alike, Buckets(points, self._radius * width, headings)
        return self._grids[width]


def apart(one: Places, other: Places) -> np.ndarray:
    """Return the distance between each pair, in the larger of their widths."""
    return ground.norm(one.points - other.points) / np.maximum(one.widths, other.widths)


def across(vectors: np.ndarray, headings: np.ndarray) -> np.ndarray:
    """Return the part of each vector that is square to its heading."""
    return vectors - ground.scaled(headings, ground.dot(vectors, headings))
