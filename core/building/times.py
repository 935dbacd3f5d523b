"""A column of times, in whatever form, to seconds since 1970 UTC or to a counter."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..progress import SILENT, Progress
from ..text import tr
from .time_patterns import compile_pattern
from .time_text import WIDTH, read_text

_UNITS = {"seconds": 1.0, "milliseconds": 1e3, "counter": None}
_YEAR_1, _YEAR_10000 = -62135596800.0, 253402300800.0
_DAY = 86400.0


class Times(NamedTuple):
    """`t` is NaN where the time is missing or unreadable; `clock` is false for a counter."""

    t: np.ndarray
    clock: bool


def parse_times(column: Any, time_format: str | None = None, progress: Progress = SILENT) -> Times:
    """Read numbers, `datetime64` values, text or `datetime` objects. No zone means UTC.

    Args:
        column: an array, which may be masked, or a list.
        time_format: a `strptime` pattern, `seconds`, `milliseconds`, `counter`, or None to tell
            from the values.
    """
    time_format = (time_format or "").strip()
    unit = time_format.lower() if time_format.lower() in _UNITS else ""
    pattern = "" if unit else time_format
    if pattern and "%" not in pattern:
        message = tr(
            "TIME_FORMAT is '{value}': give a pattern such as %d/%m/%Y %H:%M:%S, or seconds, "
            "milliseconds or counter."
        )
        raise InputError(message.format(value=pattern))
    if pattern:
        compile_pattern(pattern)  # a misspelt pattern is an error even where none is needed
    values, missing = np.asarray(column), np.ma.getmaskarray(column)
    if values.dtype.kind == "M":
        ticks = values.astype("datetime64[us]").view(np.int64)
        return _instants(np.where(missing | np.isnat(values), np.nan, ticks / 1e6))
    if values.dtype.kind in "iuf":
        t = np.where(missing | ~np.isfinite(values), np.nan, values.astype(float))
        if not pattern:
            return _numbers(t, unit)
        values, missing = _digits(t), np.isnan(t)
    t, form = read_text(np.where(missing, b"", as_bytes(values)), pattern, progress)
    if form == "number":
        return _numbers(t, unit)
    return _instants(t) if form == "date" else Times(t, clock=False)


def as_bytes(values: np.ndarray) -> np.ndarray:
    """Return values as a compact array of UTF-8 text, cut just past the longest readable time."""
    if values.dtype.kind == "S":
        return values if values.itemsize <= WIDTH else values.astype(f"S{WIDTH}")
    encoded = [
        v if isinstance(v, bytes) else b"" if v is None else str(v).encode(errors="replace")
        for v in values.tolist()
    ]
    return np.array(encoded, dtype=f"S{min(max(map(len, encoded), default=0), WIDTH) or 1}")


def placeholders(times: Times) -> np.ndarray:
    """Mark stamps on 1 January 1970 in data with nothing else near: a clock that was not set."""
    stamped = np.abs(times.t) < _DAY
    if times.clock and stamped.any():
        others = np.abs(times.t[~stamped])
        if np.count_nonzero(others > 0) > stamped.sum() and not (others < 365 * _DAY).any():
            return stamped
    return np.zeros_like(stamped)


def _numbers(numbers: np.ndarray, unit: str) -> Times:
    given = numbers[np.isfinite(numbers)]
    if not unit and len(given):
        _refuse_packed_dates(given)
        median = np.median(given)
        unit = (
            "seconds" if 1e8 <= median <= 4e9 else "milliseconds" if 1e11 <= median <= 4e12 else ""
        )
    per_second = _UNITS.get(unit)
    if per_second:
        return _instants(numbers / per_second)
    return Times(np.where(np.abs(numbers) < 1e30, numbers, np.nan), clock=False)


def _instants(seconds: np.ndarray) -> Times:
    """Round to microseconds, so that every spelling of an instant gives the same float."""
    seconds = np.where((seconds >= _YEAR_1) & (seconds < _YEAR_10000), seconds, np.nan)
    return Times(np.rint(seconds * 1e6) / 1e6, clock=True)


def _digits(numbers: np.ndarray) -> np.ndarray:
    return np.where(np.abs(numbers) < 1e18, numbers, 0).astype(np.int64).astype("S19")


def _refuse_packed_dates(numbers: np.ndarray) -> None:
    """Numbers like 20210320 sort as times do, but their differences are not durations."""
    numbers = numbers[numbers > 0]  # 0 and -1 stand for "missing" in such columns
    if not len(numbers):
        return
    for extra, pattern in enumerate(["%Y%m%d", "%Y%m%d%H", "%Y%m%d%H%M", "%Y%m%d%H%M%S"]):
        if 1900e4 * 100**extra <= numbers.min() and numbers.max() < 2100e4 * 100**extra:
            texts = _digits(numbers)
            try:
                if np.isnan(read_text(texts, pattern)[0]).any():
                    return
            except InputError:
                return
            message = tr(
                "Times such as {value} look like dates without separators: set TIME_FORMAT to "
                "{pattern}, or else to seconds, milliseconds or counter."
            )
            raise InputError(message.format(value=texts[0].decode(), pattern=pattern))
