"""Compare Periods: which routes, links, gates or zones are used more or less than before."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.groups import medians
from ..base.progress import Callback, Progress
from ..base.tables import Table
from ..base.text import tr
from ..base.time_zones import DAY, Zone
from ..base.trajectories import Trajectories
from ..ingest import Built
from ..ingest.results import Outputs, Result
from ..ingest.times import read_stamps
from .days import Days
from .events import NUMBERED, Fields, read_events
from .rates import Rates, rates

MOST_CELLS = 10_000_000
"""Keys times days."""


@dataclass(frozen=True, eq=False)
class Comparison(Result):
    """Two periods, for each of k keys.

    Attributes:
        fields: the names of the fields that were read.
        keys: the keys as text, in order.
        rates: `before` and `after` (a day), `ratio`, `ratio_low`, `ratio_high`, `p_value` and
            `changed`, each (k,). A ratio to nothing is infinite.
        durations: (k, 2) the median before and after, or NaN.
        daily: (k, d) the count on each of `days`.
        days: the days that have data, and which of them were compared.
        split: on the local clock.
        skipped: how many rows were not counted, for each reason.
    """

    fields: Fields
    keys: list[str]
    rates: Rates
    durations: np.ndarray
    daily: np.ndarray
    days: Days
    split: np.datetime64
    skipped: dict[str, int]

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def built(self) -> Built:
        """No trajectories, as a comparison reads none."""
        return Built.of(Trajectories.none())

    def outputs(self) -> Outputs:
        return {"OUTPUT": lambda: Table(self.columns())}

    def summary(self) -> str:
        skipped = tr("Rows not counted, {why}: {count:,}")
        lines = [skipped.format(why=why, count=count) for why, count in self.skipped.items()]
        changed = tr("Changed: {count:,} of {keys:,}")
        changed = changed.format(count=self.rates.changed.sum(), keys=len(self))
        return "\n".join([*self.days.lines(), *lines, changed])

    def columns(self) -> dict[str, Any]:
        """Return the fields of `OUTPUT`. Keys are text, unless they are TrajSift's own numbers."""
        figures = self.rates._asdict()
        for name in ("ratio", "ratio_high"):
            figures[name] = np.where(np.isinf(figures[name]), np.nan, figures[name])
        figures["duration_before"], figures["duration_after"] = self.durations.T
        field = self.fields.key.strip()
        keys: Any = self.keys
        if field.lower() in NUMBERED and all(
            re.fullmatch(r"0|-?[1-9][0-9]{0,17}", k) for k in keys
        ):
            keys = np.array(list(map(int, keys)), dtype=np.int64)
        return {"key" if field.lower() in (*figures, "fid") else field: keys, **figures}


def compare(
    data: Any,
    split: Any = None,
    *,
    key_field: str | None = None,
    time_field: str | None = None,
    count_field: str | None = None,
    time_format: str | None = None,
    time_zone: Zone | str | None = None,
    local_zone: Zone | str | None = None,
    progress: Callback | None = None,
) -> Comparison:
    """Find the keys whose count a day changed.

    Args:
        data: a frame or a mapping of columns, such as clustered trips, passages or crossings. Its
            `duration`, or else `end_time`, is used unless a row is `partial` or not `complete`.
        split: when the later period begins, as ISO text or a date-time; on the local clock, unless
            it states a zone. Left out, the midnight that halves the days.
        key_field: left out, `cluster_id`, `link_id`, `place_id` or `name`. A row with no key only
            shows that its day has data.
        time_field: left out, `start_time` or `time`, in any form that `build` reads as dates.
        count_field: how many each row stands for; left out, `count` in a table of counts.
        time_zone, local_zone: those of times that state none, and of days. Left out, the first is
            UTC, and the second is the first.
        progress: gets the fraction done, and returns True to cancel.

    >>> days = np.arange("2024-03-04", "2024-04-01", dtype="M8[D]").repeat([20] * 14 + [40] * 14)
    >>> found = compare({"name": ["ferry"] * len(days), "time": days}, "2024-03-18").rates
    >>> found.ratio.round(2).tolist(), found.changed.tolist()
    ([2.0], [True])
    """
    reading, counting = Progress(progress).split(1, 1)
    zone, local_zone = Zone.named(time_zone), Zone.named(local_zone or time_zone, "LOCAL_ZONE")
    fields = Fields.among(data, key_field, time_field, count_field)
    names, key, times, weight, durations = read_events(data, fields, time_format, zone, reading)
    timed, counted = np.isfinite(times), np.isfinite(weight) & (weight >= 0)
    rows = np.flatnonzero(timed & counted & (weight > 0))  # a day of nothing but 0 is missing
    if not (key[rows] >= 0).any():
        raise InputError(tr("No row has both a key and a time: check KEY_FIELD and TIME_FIELD."))
    key, local, weight = key[rows].astype(np.int64), local_zone.to_local(times[rows]), weight[rows]
    counting(0.3)

    moment = _split(split, local, local_zone)
    days, day = Days.of(local, weight, moment)
    days.check()
    size = len(days.numbers)
    if len(names) * size > MOST_CELLS:
        message = tr(
            "There are {keys:,} keys on {days:,} days, and their product may be {most:,}: "
            "choose a KEY_FIELD with fewer values, or filter the input."
        )
        raise InputError(message.format(keys=len(names), days=size, most=MOST_CELLS))
    daily = np.bincount((key + 1) * size + day, weight, (len(names) + 1) * size)[size:]
    daily, used = daily.reshape(-1, size), days.compared
    counting(0.6)
    found = rates(daily[:, used], days.after[used], days.kinds[used], days.weights())
    counting(0.8)

    cells = np.where(used[day] & (key >= 0), 2 * key + days.after[day], -1)
    skipped = {
        tr("no time"): int((~timed).sum()),
        tr("no count"): int((timed & ~counted).sum()),
        tr("no key"): int((key < 0).sum()),
        tr("on a day that was left out"): int(((key >= 0) & ~used[day]).sum()),
    }
    return Comparison(
        fields,
        names,
        found,
        medians(durations[rows], cells, 2 * len(names)).reshape(-1, 2).round(6),
        daily,
        days,
        np.datetime64(round(moment), "s"),
        {reason: count for reason, count in skipped.items() if count},
    )


def _split(split: Any, local: np.ndarray, zone: Zone) -> float:
    """Return the split as seconds since 1970 on the local clock."""
    if split is None:
        days = np.unique(np.floor(local / DAY))
        return float(days[len(days) // 2] * DAY)
    message = tr("SPLIT is '{value}': give a date and time, such as 2024-03-18T00:00.")
    try:
        stamps = read_stamps([str(split)])
    except InputError as error:
        raise InputError(message.format(value=split)) from error
    if not stamps.clock or np.isnan(stamps.t[0]):
        raise InputError(message.format(value=split))
    return float((stamps.t if np.all(stamps.local) else zone.to_local(stamps.t))[0])
