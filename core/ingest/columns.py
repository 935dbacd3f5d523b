"""Columns as callers have them: lists, arrays, masked arrays, and pandas' own types."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import timedelta
from enum import Enum
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.text import tr

ACCURACY_WORDS, HEIGHT_WORDS = "accuracy|acc|hacc", "z|altitude|alt|height|elevation|ele"

_FILLER = re.compile(
    r"deg|degs|degrees?|decimal|dd|m|meters|metres|gps|wgs|wgs84|location|position|pos"
    r"|horizontal|h|above|ellipsoid|msl"
)
_NUMBERS = {"i": np.int64, "u": np.uint64, "f": np.float64}


def unpack(column: Any) -> tuple[np.ndarray, np.ndarray]:
    """Return a column's values, and where they are masked or are one of pandas' missing values.

    Date-times that have a zone come back in UTC.
    """
    if not hasattr(column, "isna"):
        return np.asarray(column), np.ma.getmaskarray(column)
    missing, kind = np.asarray(column.isna()), column.dtype.kind
    if kind in _NUMBERS:  # by way of floats, long integers would be rounded
        return column.to_numpy(dtype=_NUMBERS[kind], na_value=0), missing
    if kind in "Mm":
        return column.to_numpy(dtype=f"{kind}8[us]"), missing
    return np.asarray(column.astype(object)), missing


def has_zone(column: Any) -> bool:
    """Tell whether a column's type gives its date-times a zone."""
    return getattr(getattr(column, "dtype", None), "tz", None) is not None


def floats(column: Any) -> np.ndarray:
    """Return a column as floats, NaN where a value is missing."""
    values, missing = unpack(column)
    if missing.any():
        values = np.where(missing, np.nan, values.astype(object, copy=False))
    return values.astype(float, copy=False)


def plain_setting(name: str, value: Any, choices: type[Enum] | None = None) -> Any:
    """Return a duration in seconds, and one of `choices` for its name in any letter case."""
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, np.timedelta64):
        return float(value / np.timedelta64(1, "s"))
    if choices is None or not isinstance(value, str):
        return value
    if value.upper() not in choices.__members__:
        message = tr("{name} is '{value}': choose from {names}.")
        names = ", ".join(choices.__members__).lower()
        raise InputError(message.format(name=name, value=value, names=names))
    return choices[value.upper()]


def named(names: Sequence[str], words: str, loosely: bool = True) -> list[str]:
    """Return the names that are just such a word, with its unit perhaps, or else that hold one."""
    exact: list[str] = []
    loose: list[str] = []
    for name in names:
        parts = re.findall(r"[^\W_]+", re.sub(r"([a-z])([A-Z])", r"\1 \2", name).lower())
        others = [part for part in parts if not re.fullmatch(rf"(?:{words})\d*", part)]
        if len(others) < len(parts):
            (exact if all(map(_FILLER.fullmatch, others)) else loose).append(name)
    return exact or loose * loosely
