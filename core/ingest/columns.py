"""Columns as callers have them: lists, arrays, masked arrays, and pandas' own types."""

from __future__ import annotations

from typing import Any

import numpy as np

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
