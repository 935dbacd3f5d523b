"""Who uses each route or link, when, and how long it takes.

A *way* is a route or a link, and a *passage* is one trajectory's use of it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..base.groups import medians, quantiles
from ..base.ragged import changes, distinct_pairs
from ..base.tables import Table
from ..base.time_zones import DAY, UTC, Zone

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Tally(NamedTuple):
    """How often each value occurs on each way, sorted by way and value. No count is 0.

    `rows` has the row that each passage is counted in, or -1.
    """

    ways: np.ndarray
    values: np.ndarray
    counts: np.ndarray
    rows: np.ndarray

    def of(self, way: int) -> tuple[np.ndarray, np.ndarray]:
        """Return one way's values and their counts."""
        rows = slice(*np.searchsorted(self.ways, [way, way + 1]))
        return self.values[rows], self.counts[rows]


class Timing(NamedTuple):
    """For sets of whole passages: the median and 90th percentile duration, and median headway."""

    duration: np.ndarray
    duration_90: np.ndarray
    headway: np.ndarray


class Profiles:
    """The use of k ways, where k is `count`. Each figure is worked out on use.

    Args:
        ways: each passage's way, from 0; -1 for a trajectory that is on none.
        objects: its object, as a number from 0.
        durations: how long it took, or NaN.
        starts: when it began, as seconds since 1970 UTC, or NaN.
        groups: its group, as an index into `group_names`, or -1.
        whole: whether it covers its way. Only then is it timed; without this, `table` has no times.
        zone: that of hours and days; None if `starts` is a counter.

    >>> Profiles(np.array([0, 0, 1, -1]), 2, np.array([5, 5, 6, 7])).objects.tolist()
    [1, 1]
    """

    def __init__(
        self,
        ways: np.ndarray,
        count: int,
        objects: np.ndarray,
        durations: np.ndarray | None = None,
        starts: np.ndarray | None = None,
        groups: np.ndarray | None = None,
        whole: np.ndarray | None = None,
        zone: Zone | None = UTC,
        group_names: Sequence[str] = (),
    ) -> None:
        unknown = np.full(len(ways), np.nan)
        self._ways, self._count, self._objects = ways.astype(np.int64), count, objects
        self._durations = unknown if durations is None else durations
        self._starts, self._zone = (unknown, None) if starts is None else (starts, zone)
        self._groups, self.group_names, self._whole = groups, group_names, whole

    @cached_property
    def passages(self) -> np.ndarray:
        """(k,) how many there are on each."""
        return np.bincount(self._ways[self._ways >= 0], minlength=self._count)

    @cached_property
    def objects(self) -> np.ndarray:
        """(k,) how many distinct objects made them."""
        codes = self._objects
        if codes.max(initial=0) >= 2**31:
            codes = np.unique(codes, return_inverse=True)[1]
        ways, _ = distinct_pairs(self._ways, codes)
        return np.bincount(ways[ways >= 0], minlength=self._count)

    @cached_property
    def typical_time(self) -> np.ndarray:
        """(k,) the median duration of the whole ones; NaN where none has one."""
        return medians(self._durations, self._if_whole(self._ways), self._count)

    @cached_property
    def hours(self) -> Tally | None:
        """Their local starting hours, from 0 to 23; None without clock times."""
        return _tally(self._ways, hour_of(self._local)) if self._zone else None

    @cached_property
    def weekdays(self) -> Tally | None:
        """Their local starting days, from 0 for Monday; None without clock times."""
        return _tally(self._ways, weekday_of(self._local // DAY)) if self._zone else None

    @cached_property
    def groups(self) -> Tally | None:
        """Their groups, with -1 for none; None if no groups were given."""
        return None if self._groups is None else _tally(self._ways, self._groups)

    def timing(self, tally: Tally | None = None) -> Timing:
        """Time the whole passages in each row of one of these tallies, or else on each way."""
        rows = self._if_whole(self._ways if tally is None else tally.rows)
        count = self._count if tally is None else len(tally.ways)
        by_group = tally is not None and tally is self.groups
        headways = self._since_the_last(rows) if by_group else self._headways
        median, slow = quantiles(self._durations, rows, np.array([0.5, 0.9]), count)
        return Timing(median.round(6), slow.round(6), medians(headways, rows, count).round(6))

    def table(self, id_field: str, ids: np.ndarray) -> Table:
        """Return `PROFILES`, given each way's value for `id_field`.

        Rows are in order of way, aspect and value. A count of 0 has none.
        """
        nothing = _tally(np.full(len(self._ways), -1), self._ways)
        aspects: dict[str, tuple[Tally, Sequence[str | None]]] = {
            "hour": (self.hours or nothing, [str(hour) for hour in range(24)]),
            "weekday": (self.weekdays or nothing, _WEEKDAYS),
            "group": (self.groups or nothing, [*self.group_names, None]),
        }
        labels = [
            (aspect, names[value])
            for aspect, (tally, names) in aspects.items()
            for value in tally.values.tolist()
        ]
        tallies = [tally for tally, _ in aspects.values()]
        ways, counts = np.hstack([(tally.ways, tally.counts) for tally in tallies])
        order = np.argsort(ways, kind="stable")
        labels = [labels[row] for row in order.tolist()]
        columns = {
            id_field: ids[ways[order]],
            "aspect": [aspect for aspect, _ in labels],
            "value": [value for _, value in labels],
            "count": counts[order],
        }
        if self._whole is not None:
            times = np.hstack([self.timing(tally) for tally in tallies])
            columns.update(zip(Timing._fields, times[:, order]))
        return Table(columns)

    @cached_property
    def _local(self) -> np.ndarray:
        return self._zone.to_local(self._starts) if self._zone else self._starts

    @cached_property
    def _headways(self) -> np.ndarray:
        return self._since_the_last(self._if_whole(self._ways))

    def _if_whole(self, labels: np.ndarray) -> np.ndarray:
        return labels if self._whole is None else np.where(self._whole, labels, -1)

    def _since_the_last(self, labels: np.ndarray) -> np.ndarray:
        """Return how long each passage began after the last with its label that day, or NaN."""
        order = np.lexsort([self._starts, labels])
        first = changes(labels[order])
        if self._zone:
            first |= changes(self._local[order] // DAY)
        waits = np.empty(len(order))
        waits[order] = np.where(first, np.nan, np.diff(self._starts[order], prepend=np.nan))
        return waits


def hour_of(local: np.ndarray) -> np.ndarray:
    """Return the hour, from 0 to 23, of seconds since 1970 on the local clock. NaN stays."""
    return np.floor(local / 3600) % 24


def weekday_of(days: np.ndarray) -> np.ndarray:
    """Return the weekday, from 0 for Monday, of days since 1970, which began on a Thursday."""
    return (days + 3) % 7


def _tally(ways: np.ndarray, values: np.ndarray) -> Tally:
    counted = (ways >= 0) & np.isfinite(values)
    distinct, codes = np.unique(values[counted].astype(np.int64), return_inverse=True)
    keys = ways[counted] * len(distinct) + codes
    rows = np.full(len(ways), -1, dtype=np.int64)
    keys, rows[counted], counts = np.unique(keys, return_inverse=True, return_counts=True)
    return Tally(keys // len(distinct), distinct[keys % len(distinct)], counts, rows)
