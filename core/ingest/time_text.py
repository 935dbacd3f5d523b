"""Times written as text, read a whole column at once.

Values that differ only in their digits share a *layout*, and a column has few layouts. A regular
expression finds the parts once for each layout; NumPy then reads those digits from all its rows.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import Callable, NamedTuple

import numpy as np

from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.ragged import changes, offsets_at
from ..base.text import tr
from ..base.time_zones import Zone
from .numerals import read_numbers
from .time_patterns import MONTHS, NUMBER, compile_pattern, match_usual

WIDTH = 64
"""Bytes of a value that are read."""

_BLOCK = 1 << 15
_HASH = np.cumprod(np.full(WIDTH // 8, 0x9E3779B97F4A7C15, dtype=np.uint64))
_ORDERS = {"dmy": "%d{0}%m{0}%Y", "mdy": "%m{0}%d{0}%Y", "ymd": "%y{0}%m{0}%d"}
_OUTVOTED = 10  # a day order wins if it alone reads this many times more rows than any other


class Form(IntEnum):
    """What a column of times holds."""

    DATE = 1
    NUMBER = 2
    TIME_OF_DAY = 3


class Stamps(NamedTuple):
    """Times as they were written.

    Attributes:
        t: seconds since 1970 or since midnight, or a counter; NaN where unreadable.
        local: true for the stamps, or for all, that state no zone.
    """

    t: np.ndarray
    form: Form
    local: np.ndarray | bool = False

    @property
    def clock(self) -> bool:
        """They are dates and times, rather than a counter."""
        return self.form == Form.DATE

    def in_utc(self, zone: Zone, later: bool = False) -> np.ndarray:
        """Return `t`, with the local dates taken to be in `zone`."""
        if zone.offset_at is None or not self.clock or not np.any(self.local):
            return self.t
        return np.where(self.local, zone.to_utc(self.t, later), self.t)

    def repeated(self, counts: np.ndarray) -> Stamps:
        local = np.repeat(np.broadcast_to(self.local, counts.shape), counts)
        return Stamps(np.repeat(self.t, counts), self.form, local)


def read_text(texts: np.ndarray, pattern: str, progress: Progress = SILENT) -> Stamps:
    """Read an array of bytes by a `strptime` pattern or, if that is empty, by the usual forms."""
    matcher = compile_pattern(pattern).fullmatch if pattern else match_usual
    values, forms = np.full(len(texts), np.nan), np.zeros(len(texts), dtype=np.uint8)
    local = np.zeros(len(texts), dtype=bool)
    readings: dict[str, np.ndarray] = {}
    commas = False
    for rows, chars, match in _layouts(texts, matcher, progress):
        if match.re is NUMBER and b"," in match[0]:
            commas, form = True, Form.NUMBER
        elif match.re is NUMBER:
            values[rows], form = _number(chars, match), Form.NUMBER
        elif _part(match, "first"):
            for order, seconds in _ambiguous(chars, match).items():
                if order not in readings:
                    readings[order] = np.full(len(texts), np.nan)
                readings[order][rows] = seconds
            form = Form.DATE
        else:
            values[rows], form = _unambiguous(chars, match)
        forms[rows], local[rows] = form, not _part(match, "z") and "%Z" not in pattern
    if readings:
        values = np.fmax(values, _choose_order(readings, texts))
    commonest = max(Form, key=lambda form: np.count_nonzero(forms == form.value))
    if commas and commonest == Form.NUMBER:
        values = read_numbers(texts)
    values[forms != commonest.value] = np.nan
    if np.isnan(values).all() and (texts != b"").any():
        message = tr(
            "Times such as '{value}' cannot be read: check TIME_FIELD, or set TIME_FORMAT to a "
            "pattern that fits, such as %d/%m/%Y %H:%M:%S."
        )
        raise InputError(message.format(value=_show(texts[np.argmax(texts != b"")])))
    return Stamps(values, commonest, local)


def _layouts(
    texts: np.ndarray, matcher: Callable[[bytes], re.Match | None], progress: Progress
) -> Iterator[tuple[np.ndarray | slice, np.ndarray, re.Match]]:
    """Yield the rows of each layout that `matcher` accepts, their bytes, and its match."""
    width = -(-texts.itemsize // 8) * 8
    for block in progress.blocks(len(texts), _BLOCK):
        chars = texts[block].astype(f"S{width}").view(np.uint8).reshape(-1, width)
        digits = chars - np.uint8(ord("0"))
        layouts = chars - digits * (digits < 10)
        words = layouts.view(np.uint64)
        keys = ((words ^ (words >> np.uint64(31))) * _HASH[: width // 8]).sum(axis=1)
        order = np.argsort(keys, kind="stable")
        edges = offsets_at(changes(keys[order])).tolist()
        for start, end in zip(edges[:-1], edges[1:]):
            layout = layouts[order[start]].tobytes().rstrip(b"\0")
            match = matcher(layout)
            if match:
                rows = order[start:end]
                yield rows + block.start, chars.take(rows, axis=0), match


def _part(match: re.Match, name: str) -> bytes:
    return (match[name] or b"").lower() if name in match.re.groupindex else b""


def _digits(chars: np.ndarray, match: re.Match, name: str, default: int = 0) -> np.ndarray:
    if not _part(match, name):
        return np.full(len(chars), default, dtype=np.int64)
    return _integer(chars, *match.span(name))


def _integer(chars: np.ndarray, start: int, end: int) -> np.ndarray:
    number = chars[:, start].astype(np.int64)
    for column in range(start + 1, end):
        number *= 10
        number += chars[:, column]
    return number - ord("0") * (10 ** (end - start) // 9)


def _number(chars: np.ndarray, match: re.Match) -> np.ndarray:
    if match[0].isdigit() and len(match[0]) < 18:
        return _integer(chars, *match.span())
    return chars.view(f"S{chars.shape[1]}")[:, 0].astype(float)


def _year(chars: np.ndarray, match: re.Match, name: str) -> np.ndarray:
    year = _digits(chars, match, name, 1900)
    return year + np.where(year < 69, 2000, 1900) if len(_part(match, name)) == 2 else year


def _date(year: np.ndarray, month: np.ndarray, day: np.ndarray) -> np.ndarray:
    """Return the seconds from 1970 to each date, or NaN where there is no such date."""
    months = (year - 1970) * 12 + month - 1
    low = months.min()
    firsts = np.arange(low, months.max() + 2).astype("datetime64[M]").astype("datetime64[D]")
    days = firsts.view(np.int64)[months - low] + day - 1
    valid = (
        (month >= 1) & (month <= 12) & (day >= 1) & (days < firsts.view(np.int64)[months - low + 1])
    )
    return np.where(valid, days * 86400.0, np.nan)


def _time(chars: np.ndarray, match: re.Match, hours: int = 24) -> np.ndarray:
    """Return the seconds from midnight UTC, or NaN where there is no such time."""
    hour, minute, second = (_digits(chars, match, name) for name in "HMS")
    valid = (hour * 3600 + minute * 60 + second <= hours * 3600) & (minute < 60) & (second <= 60)
    if _part(match, "p"):
        valid &= hour <= 12
        hour = hour % 12 + 12 * _part(match, "p").startswith(b"p")
    zone_minutes = _digits(chars, match, "zm")
    zone = _digits(chars, match, "zh") * 60 + zone_minutes
    valid &= (zone < 24 * 60) & (zone_minutes < 60)
    minute = minute + (zone if _part(match, "sign") == b"-" else -zone)
    fraction = _digits(chars, match, "f") / 10.0 ** len(_part(match, "f"))
    return np.where(valid, hour * 3600 + minute * 60 + second + fraction, np.nan)


def _unambiguous(chars: np.ndarray, match: re.Match) -> tuple[np.ndarray, Form]:
    if not any(_part(match, name) for name in "Ymbdj"):
        return _time(chars, match, hours=999), Form.TIME_OF_DAY
    name = _part(match, "b")[:3].decode()
    month = _digits(chars, match, "m", MONTHS.index(name) + 1 if name else 1)
    year = _year(chars, match, "Y")
    date = _date(year, month, _digits(chars, match, "d", 1))
    if _part(match, "j"):
        day, one = _digits(chars, match, "j"), np.ones_like(year)
        date = _date(year, one, one) + (day - 1) * 86400
        date[(day < 1) | (date >= _date(year + 1, one, one))] = np.nan
    return date + _time(chars, match), Form.DATE


def _ambiguous(chars: np.ndarray, match: re.Match) -> dict[str, np.ndarray]:
    first, second, third = (_digits(chars, match, name) for name in ("first", "second", "Y"))
    year, time = _year(chars, match, "Y"), _time(chars, match)
    dates = {"dmy": _date(year, second, first), "mdy": _date(year, first, second)}
    if len(match["first"]) == len(match["Y"]) == 2:
        dates["ymd"] = _date(_year(chars, match, "first"), second, third)
    return {order: date + time for order, date in dates.items()}


def _choose_order(readings: dict[str, np.ndarray], texts: np.ndarray) -> np.ndarray:
    """Take the one order of day, month and year that fits the column, or ask which is meant."""
    fits = {order: ~np.isnan(seconds) for order, seconds in readings.items()}
    best = max(fits, key=lambda order: fits[order].sum())
    for other in readings:
        only_best, only_other = (fits[best] & ~fits[other]).sum(), (fits[other] & ~fits[best]).sum()
        differs = (readings[best] != readings[other]) & fits[other]
        if differs.any() and only_best <= _OUTVOTED * only_other:
            value = texts[differs.argmax()]
            message = tr(
                "Dates such as '{value}' can be read in more than one order: set TIME_FORMAT to "
                "'{one}' or '{other}'."
            )
            one, another = _pattern_for(value, best), _pattern_for(value, other)
            raise InputError(message.format(value=_show(value), one=one, other=another))
    return readings[best]


def _pattern_for(value: bytes, order: str) -> str:
    """Write the pattern that reads this value in this order."""
    match = match_usual(value)
    if match is None:
        return _ORDERS[order].format("/")
    date = _ORDERS[order].format(match["separator"].decode())
    pattern, position = date.replace("%Y", "%y") if len(match["Y"]) == 2 else date, match.end("Y")
    codes = {
        "H": "%I" if match["p"] else "%H",
        "M": "%M",
        "S": "%S",
        "f": "%f",
        "p": "%p",
        "z": "%z",
    }
    for name, code in codes.items():
        if match[name]:
            pattern += value[position : match.start(name)].decode(errors="replace") + code
            position = match.end(name)
    return pattern


def _show(value: bytes) -> str:
    return " ".join(value.decode(errors="replace").split())
