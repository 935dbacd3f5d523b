"""Which days of two periods can be compared, and with which."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..base.errors import InputError
from ..base.text import tr
from ..base.time_zones import DAY
from .profiles import weekday_of

_SLOTS = 96  # in a day
_LEAST_DAYS = 2  # in each period
_MATCHES = 5  # weekdays that both periods must have, to be matched weekday to weekday
_SHARE, _ROWS = 0.1, 12  # a silence is an outage only if like days have this much in it
_UNUSUAL = 4  # and if that is so many times what a day with little silence misses


class Use(IntEnum):
    """What becomes of a day that has data."""

    COMPARED = 0
    PART = 1  # the data begins, ends or fails in it, or it holds the split
    UNMATCHED = 2  # the other period has no day like it


@dataclass(frozen=True, eq=False)
class Days:
    """The d local days that have data, in order.

    Attributes:
        numbers: (d,) each as days since 1970.
        totals: (d,) all that was counted in it.
        after: (d,) whether it begins at the split or later.
        use: (d,) its `Use`.
        kinds: (d,) its weekday; unless `by_weekday`, Tuesday to Friday count as Monday.
        by_weekday: whether the periods share enough weekdays to match each with itself.
    """

    numbers: np.ndarray
    totals: np.ndarray
    after: np.ndarray
    use: np.ndarray
    kinds: np.ndarray
    by_weekday: bool

    @classmethod
    def of(cls, local: np.ndarray, counts: np.ndarray, split: float) -> tuple[Days, np.ndarray]:
        """Sort out the days of rows at these local times. Each row's day comes second."""
        slots = np.floor(local * _SLOTS / DAY).astype(np.int64)
        dates = slots // _SLOTS
        seen = np.bincount(dates - dates.min()) > 0
        numbers, day = np.flatnonzero(seen) + dates.min(), np.cumsum(seen)[dates - dates.min()] - 1
        table = np.bincount(day * _SLOTS + slots % _SLOTS, counts, len(numbers) * _SLOTS)
        table = table.reshape(-1, _SLOTS)

        after, weekdays = numbers * DAY >= split, weekday_of(numbers)
        broad = np.where(weekdays < 5, 0, weekdays)
        holds_split = ~after & ((numbers + 1) * DAY > split)
        whole = ~holds_split & ~_interrupted(table, broad, after)
        by_weekday = (
            len(np.intersect1d(weekdays[whole & after], weekdays[whole & ~after])) >= _MATCHES
        )
        kinds = weekdays if by_weekday else broad
        matched = np.isin(kinds, np.intersect1d(kinds[whole & after], kinds[whole & ~after]))
        use = np.select([~whole, ~matched], [Use.PART, Use.UNMATCHED], Use.COMPARED)
        return cls(numbers, table.sum(axis=1), after, use, kinds, by_weekday), day

    @property
    def compared(self) -> np.ndarray:
        return self.use == Use.COMPARED

    @property
    def dates(self) -> np.ndarray:
        return self.numbers.astype("datetime64[D]")

    def sizes(self) -> list[int]:
        """Return how many days are compared before the split, and after it."""
        return np.bincount(self.after[self.compared], minlength=2).tolist()

    def weights(self) -> np.ndarray:
        """Return each compared day's weight in its period's mean, which mixes kinds as a week."""
        kinds, cells = self.kinds[self.compared], (2 * self.kinds + self.after)[self.compared]
        in_a_week = np.array([1 if self.by_weekday else 5, 1, 1, 1, 1, 1, 1])
        return in_a_week[kinds] / in_a_week[np.unique(kinds)].sum() / np.bincount(cells)[cells]

    def check(self) -> None:
        """Refuse periods that are too short to show their own scatter."""
        before, after = self.sizes()
        if min(before, after) < _LEAST_DAYS:
            message = tr(
                "Too few days to compare: each side of SPLIT needs {least} whole days that have "
                "their like (a working day, a Saturday or a Sunday) on the other, and there are "
                "{before} before and {after} after. The data runs from {first} to {last}: move "
                "SPLIT, or add days."
            )
            first, last = self.dates[[0, -1]]
            values = {"before": before, "after": after, "first": first, "last": last}
            raise InputError(message.format(least=_LEAST_DAYS, **values))

    def lines(self) -> list[str]:
        """Say which days were compared, and which were not."""
        before, after = self.sizes()
        how = tr("working days with working days, and weekends day by day")
        how = tr("weekday with weekday") if self.by_weekday else how
        line = tr("Days compared: {before:,} before and {after:,} after, {how}")
        lines = [line.format(before=before, after=after, how=how)]
        missing = np.setdiff1d(np.arange(self.dates[0], self.dates[-1]), self.dates)
        for why, dates in (
            (tr("no data"), missing),
            (tr("part days"), self.dates[self.use == Use.PART]),
            (tr("no like day in the other period"), self.dates[self.use == Use.UNMATCHED]),
        ):
            if len(dates):
                listed = ", ".join(map(str, dates[:6])) + "…" * (len(dates) > 6)
                line = tr("Days left out, {why}: {count:,} ({dates})")
                lines.append(line.format(why=why, count=len(dates), dates=listed))
        return lines


def _interrupted(table: np.ndarray, kinds: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Mark the days with a silence in which like days have much traffic. `table` is days by slots.

    Like days are those of its kind in its own period, if it has any, so new hours are no outage.
    """
    usual = np.zeros(table.shape)
    for labels in (np.zeros_like(kinds), kinds, 2 * kinds + after):  # the closest likeness wins
        for label in np.flatnonzero(np.bincount(labels) > 1):
            own = labels == label
            usual[own] = (table[own].sum(axis=0) - table[own]) / (own.sum() - 1)
    so_far = np.cumsum(usual, axis=1)
    at_last_row = np.maximum.accumulate(np.where(table > 0, so_far, 0), axis=1)
    missed = (so_far - at_last_row).max(axis=1)
    share = missed / np.maximum(so_far[:, -1], 1e-100)
    totals = np.pad(table.sum(axis=1), 1)
    lost = np.minimum(missed, share * np.maximum(totals[:-2], totals[2:]))  # less, in a quiet spell
    return (lost >= _ROWS) & (share >= max(_SHARE, _UNUSUAL * np.quantile(share, 0.25)))
