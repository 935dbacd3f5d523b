"""Who uses each route or link, and when.

A *way* is a route or a link, and a *passage* is one trajectory's use of it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base.groups import medians

_HOUR, _DAY = 3600, 86400
_FIRST_WEEKDAY = 3  # 1970 began on a Thursday


class Tally(NamedTuple):
    """How often each value occurs on each way, sorted by way and value. No count is 0."""

    ways: np.ndarray
    values: np.ndarray
    counts: np.ndarray

    def of(self, way: int) -> tuple[np.ndarray, np.ndarray]:
        """Return one way's values and their counts."""
        rows = slice(*np.searchsorted(self.ways, [way, way + 1]))
        return self.values[rows], self.counts[rows]


@dataclass(frozen=True, eq=False)
class Profiles:
    """The use of k ways.

    Attributes:
        passages: (k,) how many there are on each.
        objects: (k,) how many distinct objects made them.
        typical_time: (k,) their median duration; NaN where none has one.
        hours: their local starting hours, from 0 to 23; None without clock times.
        weekdays: their local starting days, from 0 for Monday; None without clock times.
        groups: their groups, with -1 for none; None if no groups were given.
    """

    passages: np.ndarray
    objects: np.ndarray
    typical_time: np.ndarray
    hours: Tally | None
    weekdays: Tally | None
    groups: Tally | None


def profile(
    ways: np.ndarray,
    count: int,
    objects: np.ndarray,
    durations: np.ndarray | None = None,
    starts: np.ndarray | None = None,
    groups: np.ndarray | None = None,
) -> Profiles:
    """Summarise the passages over `count` ways. Each array has an element for each passage.

    Args:
        ways: its way, from 0; -1 for a trajectory that is on none.
        objects: its object, as a number from 0.
        durations: how long it took, or NaN.
        starts: when it began, as seconds since 1970 on the local clock, or NaN.
        groups: its group, as a number from 0, or -1.

    Example:
        >>> profile(np.array([0, 0, 1, -1]), 2, np.array([5, 5, 6, 7])).objects.tolist()
        [1, 1]
    """
    ways = ways.astype(np.int64)
    durations = np.full(len(ways), np.nan) if durations is None else durations
    hours = weekdays = None
    if starts is not None:
        timed = np.isfinite(starts)
        seconds = np.floor(starts[timed]).astype(np.int64)
        hours = _tally(ways[timed], seconds % _DAY // _HOUR)
        weekdays = _tally(ways[timed], (seconds // _DAY + _FIRST_WEEKDAY) % 7)
    return Profiles(
        passages=np.bincount(ways[ways >= 0], minlength=count),
        objects=np.bincount(_tally(ways, objects).ways, minlength=count),
        typical_time=medians(durations, ways, count),
        hours=hours,
        weekdays=weekdays,
        groups=None if groups is None else _tally(ways, groups),
    )


def _tally(ways: np.ndarray, values: np.ndarray) -> Tally:
    distinct, codes = np.unique(values[ways >= 0].astype(np.int64), return_inverse=True)
    keys, counts = np.unique(ways[ways >= 0] * len(distinct) + codes, return_counts=True)
    return Tally(keys // len(distinct), distinct[keys % len(distinct)], counts)
