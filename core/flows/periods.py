"""Counting periods, which follow the local clock."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.errors import InputError
from ..base.text import tr
from ..base.time_zones import DAY, Zone

MOST_COUNTS = 5_000_000
"""A table of counts has at most this many rows."""

_HOUR, _WEEK, _MONDAY = 3600, 7 * DAY, 4 * DAY  # 1970 began on a Thursday
_CLOCK = [1, 10, 60, 300, 900, _HOUR, DAY, *(weeks * _WEEK for weeks in (1, 4, 52, 520, 5200))]
_COUNTER = [factor * 10.0**power for power in range(-6, 15) for factor in (1, 2, 5)]
_PERIODS, _ROWS = 200, 50_000  # at most, where the interval is left out


@dataclass(frozen=True, eq=False)
class Periods:
    """Periods of `interval` that cover the times from `first` to `last`, which may be NaN.

    `zone` is None if time is a counter.
    """

    first: float
    last: float
    interval: float
    zone: Zone | None

    @classmethod
    def suiting(
        cls,
        first: float,
        last: float,
        zone: Zone | None,
        series: int,
        interval: float | None = None,
    ) -> Periods:
        """Take `interval`, or the shortest round one that keeps a table of these `series` small."""
        if interval:
            return cls(first, last, interval, zone)
        least = np.nan_to_num(last - first) / np.clip(_ROWS / series, 2, _PERIODS)
        options = _CLOCK if zone else _COUNTER
        return cls(first, last, next((o for o in options if o >= least), options[-1]), zone)

    def check(self, series: int) -> None:
        """Refuse a table that would be too long."""
        rows = series * (1 + np.nan_to_num(self.last - self.first) // self.interval)
        if rows > MOST_COUNTS:
            message = tr(
                "COUNTS would have {rows:,.0f} rows, and the limit is {most:,}: give a longer "
                "INTERVAL, fewer shapes or groups, or leave COUNTS out."
            )
            raise InputError(message.format(rows=rows, most=MOST_COUNTS))

    @cached_property
    def starts(self) -> np.ndarray:
        """When each begins. An hour that repeats is a period twice, and makes its day longer."""
        if np.isnan(self.first):
            return np.empty(0)
        span = np.array([self.first, self.last])
        origin = _MONDAY if self.zone and self.interval % _WEEK == 0 else 0
        if self.zone:
            span = self.zone.to_local(span + np.array([-2, 2]) * _HOUR * bool(self.zone.offset_at))
        low, high = np.floor((span - origin) / self.interval)
        starts = origin + self.interval * np.arange(low - 1, high + 2)
        if self.zone:
            again = self.zone.to_utc(starts, later=self.interval <= _HOUR)
            shown = self.zone.to_local(again) == starts
            starts = np.union1d(self.zone.to_utc(starts), again[shown])
        first, last = np.searchsorted(starts, [self.first, self.last], "right")
        return starts[first - 1 : last]

    def of(self, t: np.ndarray, side: str = "right") -> np.ndarray:
        """Return the period of each time; NaN is in one after the last.

        With `side="left"`, a time at which a period begins is in the one before.
        """
        period = np.maximum(np.searchsorted(self.starts, t, side) - 1, 0)  # type: ignore[call-overload]
        return np.where(np.isnan(t), len(self.starts), period).astype(np.int64)
