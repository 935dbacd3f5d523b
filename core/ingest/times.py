"""A column of times, in whatever form, to seconds since 1970 UTC or to a counter."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.text import tr
from ..base.time_zones import DAY, Zone
from .columns import has_zone, unpack
from .time_patterns import compile_pattern, packed_width, split_pattern
from .time_text import WIDTH, Form, Stamps, read_text

_PER_SECOND = {"seconds": 1.0, "milliseconds": 1e3, "microseconds": 1e6, "nanoseconds": 1e9}
_WORDS = (*_PER_SECOND, "spreadsheet", "counter")
_RECENT = (1e8, 4e9)  # seconds since 1970: the years 1973 to 2096
_YEAR_1, _YEAR_1905, _YEAR_10000 = -62135596800.0, -2051222400.0, 253402300800.0
_SERIAL_1970 = 25569


def read_stamps(
    column: Any, time_format: str | None = None, progress: Progress = SILENT, dates: Any = None
) -> Stamps:
    """Read numbers, `datetime64` or `timedelta64` values, text, or `datetime` objects.

    Args:
        column: an array, which may be masked, a list, or a pandas column.
        time_format: a `strptime` pattern, one of `_WORDS`, or None to tell from the values.
        dates: another such column, if `column` holds only the time of day.
    """
    word, pattern = _checked(time_format)
    if dates is None:
        return _read(column, word, pattern, progress)
    date_pattern, time_pattern = split_pattern(pattern)
    of_days, of_times = progress.split(1, 1)
    days = _read(dates, word if word == "spreadsheet" else "", date_pattern, of_days, packed=True)
    if not days.clock:
        raise InputError(tr("DATE_FIELD holds no dates: choose another, or set TIME_FORMAT."))
    times = _read(column, word, time_pattern, of_times)
    if times.form == Form.NUMBER:
        raise InputError(
            tr(
                "TIME_FIELD holds plain numbers beside DATE_FIELD: set TIME_FORMAT to %H%M%S, "
                "seconds (since midnight) or spreadsheet (parts of a day)."
            )
        )
    seconds = times.t
    if times.clock and word not in _PER_SECOND:
        if (seconds > _YEAR_1905).any():  # a spreadsheet puts bare times on its day zero
            return times
        seconds = seconds % DAY
    return _instants(np.floor(days.t / DAY) * DAY + seconds, times.local | (word in _PER_SECOND))


def read_spans(starts: Any, ends: Any, time_format: str | None, dates: Any, zone: Zone) -> Stamps:
    """Return (2, lines) start and end times, in UTC or as a counter. `ends` may be None.

    An end that is earlier than its start is on the next day, with `dates`; else both are NaN.
    """
    starts, ends = np.ma.asanyarray(starts), np.ma.asanyarray(starts if ends is None else ends)
    if dates is None and starts.dtype.kind == ends.dtype.kind:  # so as to share one day order
        both = read_stamps(np.ma.concatenate([starts, ends]), time_format)
        halves = (np.split(np.broadcast_to(a, both.t.shape), 2) for a in (both.t, both.local))
        first, last = (Stamps(t, both.form, local) for t, local in zip(*halves))
    else:
        first, last = (read_stamps(column, time_format, dates=dates) for column in (starts, ends))
    if first.clock != last.clock and np.isfinite(last.t).any():
        raise InputError(
            tr("TIME_FIELD and END_TIME_FIELD hold different kinds of time: choose two alike.")
        )
    if dates is not None:
        last = last._replace(t=last.t + DAY * (last.t < first.t))
    start, end = first.in_utc(zone), last.in_utc(zone)
    spans = np.stack([start, np.where(end < start, last.in_utc(zone, later=True), end)])
    spans[:, spans[1] < spans[0]] = np.nan
    return Stamps(spans, first.form)


def are_times_of_day(sample: np.ndarray, time_format: str | None) -> bool:
    """Tell whether a few values are times with no date."""
    word, pattern = _checked(time_format)
    try:
        return _read(sample, word, split_pattern(pattern)[1], SILENT).form == Form.TIME_OF_DAY
    except InputError:
        return False


def as_bytes(values: np.ndarray) -> np.ndarray:
    """Return values as a compact array of UTF-8 text, cut just past the longest readable time."""
    if values.dtype.kind == "S":
        return values if values.itemsize <= WIDTH else values.astype(f"S{WIDTH}")
    encoded = [
        v if isinstance(v, bytes) else b"" if v is None else str(v).encode(errors="replace")
        for v in values.tolist()
    ]
    return np.array(encoded, dtype=f"S{min(max(map(len, encoded), default=0), WIDTH) or 1}")


def placeholders(times: Stamps) -> np.ndarray:
    """Mark stamps on 1 January 1970 in data with nothing else near: a clock that was not set."""
    stamped = (times.t < DAY) & (times.t > -DAY)
    if times.clock and stamped.any():
        others = np.abs(times.t[~stamped])
        if np.count_nonzero(others > 0) > stamped.sum() and not (others < 365 * DAY).any():
            return stamped
    return np.zeros_like(stamped)


def _checked(time_format: str | None) -> tuple[str, str]:
    """Return `TIME_FORMAT` as a word and as a pattern, of which one at least is empty."""
    time_format = (time_format or "").strip()
    if not time_format or time_format.lower() in _WORDS:
        return time_format.lower(), ""
    if "%" not in time_format:
        message = tr(
            "TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or one of {words}."
        )
        raise InputError(message.format(value=time_format, words=", ".join(_WORDS)))
    compile_pattern(time_format)  # a misspelt pattern is an error even where none is needed
    return "", time_format


def _read(column: Any, word: str, pattern: str, progress: Progress, packed: bool = False) -> Stamps:
    """`packed` says that the column holds dates, so that 20210320 and 44275 are dates."""
    values, missing = unpack(column)
    if values.dtype == object and any(isinstance(value, timedelta) for value in values[:100]):
        values = np.array([None if m else v for v, m in zip(values, missing)], "m8[us]")
    if values.dtype.kind in "Mm":
        kind = values.dtype.kind
        unit, ticks = ("ms", 1e3) if values.dtype == "M8[ms]" else ("us", 1e6)
        t = values.astype(f"{kind}8[{unit}]", copy=False).view(np.int64) / ticks
        t[missing | np.isnat(values)] = np.nan
        return _instants(t, not has_zone(column)) if kind == "M" else Stamps(t, Form.NUMBER)
    if values.dtype.kind in "iuf":
        t = values.astype(float)
        t[missing | ~np.isfinite(t)] = np.nan
        if not pattern:
            return _numbers(t, word, packed)
        texts = _digits(t, ".%f" in pattern)
    else:
        texts = as_bytes(values)
        texts = np.where(missing, b"", texts) if missing.any() else texts
    stamps = read_text(_padded(texts, packed_width(pattern)), pattern, progress)
    if stamps.form == Form.NUMBER:
        return _numbers(stamps.t, word, packed)
    return _instants(stamps.t, stamps.local) if stamps.clock else stamps


def _numbers(numbers: np.ndarray, word: str, packed: bool) -> Stamps:
    given = numbers[numbers > 0]  # 0 and -1 stand for "missing" in some columns
    serial = packed and len(given) and _SERIAL_1970 < np.median(given) < 3 * _SERIAL_1970
    if word == "spreadsheet" or serial:  # its floats are true to the millisecond at best
        return _instants(np.rint((numbers - _SERIAL_1970) * DAY * 1e3) / 1e3, True)
    if not word and len(given):
        pattern = _packed_pattern(given)
        if pattern and packed:
            return read_text(_digits(numbers), pattern)
        if pattern:
            message = tr(
                "Times such as {value} look like dates without separators: set TIME_FORMAT to "
                "{pattern}, or else to seconds, milliseconds or counter."
            )
            raise InputError(message.format(value=int(given[0]), pattern=pattern))
        median = np.median(given)
        fitting = (w for w, n in _PER_SECOND.items() if _RECENT[0] <= median / n <= _RECENT[1])
        word = next(fitting, "")
    if word in _PER_SECOND:
        return _instants(numbers / _PER_SECOND[word], False)
    return Stamps(np.where(np.abs(numbers) < 1e30, numbers, np.nan), Form.NUMBER)


def _instants(seconds: np.ndarray, local: np.ndarray | bool) -> Stamps:
    """Round to microseconds, in place, so that every spelling of an instant is the same float."""
    seconds[(seconds < _YEAR_1) | (seconds >= _YEAR_10000)] = np.nan
    seconds *= 1e6
    np.rint(seconds, out=seconds)
    seconds /= 1e6
    return Stamps(seconds, Form.DATE, local)


def _digits(numbers: np.ndarray, fractions: bool = False) -> np.ndarray:
    """Write numbers as text; those that are missing become blank."""
    known = np.abs(numbers) < 1e18
    numbers = np.where(known, numbers, 0)
    texts = numbers.round(6).astype("S26") if fractions else numbers.astype(np.int64).astype("S19")
    return np.where(known, texts, b"")


def _padded(texts: np.ndarray, width: int) -> np.ndarray:
    """Give back the leading zeros that a pattern such as %H%M%S loses as a number."""
    if not width:
        return texts
    distinct, rows = np.unique(texts, return_inverse=True)
    parts = (text.strip().partition(b".") for text in distinct.tolist())
    return np.array([(a.zfill(width) if a.isdigit() else a) + b + c for a, b, c in parts])[rows]


def _packed_pattern(numbers: np.ndarray) -> str:
    """Numbers like 20210320 sort as times do, but their differences are not durations."""
    low, high = numbers.min(), numbers.max()
    for extra, pattern in enumerate(["%Y%m%d", "%Y%m%d%H", "%Y%m%d%H%M", "%Y%m%d%H%M%S"]):
        if 1900e4 * 100**extra <= low and high < 2100e4 * 100**extra:
            try:
                return "" if np.isnan(read_text(_digits(numbers), pattern).t).any() else pattern
            except InputError:
                return ""
    return ""
