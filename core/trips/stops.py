"""Stops as a result: where and when each object stayed, and the trips on either side."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import ground
from ..base.ragged import offsets_of, ranges
from ..base.trajectories import Trajectories
from .fixes import Runs

_SEVENTHS = np.arange(7)  # the moments of a stop that its position is taken from


@dataclass(frozen=True, eq=False)
class Stops:
    """Stays, and waits at terminals, sorted by object and then by time.

    Attributes:
        source_ids: each one's object.
        xy: (stops, 2) its median position, in the tracks' coordinates.
        start, end: when it began and ended. They are equal for a turn with no wait.
        before, after: the trajectory that ends at it and the one that begins at it, or -1.
        fixes, vertices: a track of each one's own fixes, and their input vertices; or None.
    """

    source_ids: list[str]
    xy: np.ndarray
    start: np.ndarray
    end: np.ndarray
    before: np.ndarray
    after: np.ndarray
    fixes: Trajectories | None = None
    vertices: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.xy)

    @classmethod
    def at(
        cls, tracks: Trajectories, firsts: np.ndarray, lasts: np.ndarray, source_ids: list[str]
    ) -> Stops:
        """Describe runs of fixes as stops that no trip is linked to yet."""
        counts = lasts - firsts + 1
        fixes = ranges(firsts, counts)
        own = replace(tracks).select(fixes, offsets_of(counts))  # a copy, to keep no points
        none = np.full(len(own), -1, dtype=np.int64)
        if own.t is None or not len(own):
            return cls([], np.empty((0, 2)), np.empty(0), np.empty(0), none, none)

        # Where it was last heard at each moment, so that a silence counts for where it began.
        ticks = np.rint(own.intervals() * 1000).astype(np.int64) + 1
        clock, (begin, end) = np.cumsum(ticks), Runs.whole(own.offsets)
        moments = clock[begin, None] + (clock[end] - clock[begin])[:, None] * _SEVENTHS // 7
        heard = fixes[np.searchsorted(clock, moments, "right") - 1]
        xy = np.sort(tracks.points(heard), axis=1)[:, len(_SEVENTHS) // 2]
        if own.geographic:
            xy = np.stack(ground.to_degrees(xy), axis=1)
        return cls(source_ids, xy, own.t[begin], own.t[end], none, none, own)

    def linked(self, bounds: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Stops:
        """Link the trips, given the input vertices that bound each stop and each trip."""
        return replace(self, before=_find(ends, bounds[0]), after=_find(starts, bounds[1]))


def _find(values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Return where each wanted value is among distinct values, or -1."""
    if not len(values):
        return np.full(len(wanted), -1, dtype=np.int64)
    order = np.argsort(values)
    found = order[np.minimum(np.searchsorted(values[order], wanted), len(values) - 1)]
    return np.where(values[found] == wanted, found, -1)
