"""Ids: telling objects apart exactly, and naming their trajectories."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..ragged import changes, offsets_at


def factorize(column: Any) -> tuple[np.ndarray, list[str]]:
    """Number a column's distinct values in sorted order.

    Returns:
        Each row's number, or -1 where it is masked, None, NaN or blank; and each value as text.
    """
    codes, distinct = rank(column)
    if distinct.dtype.kind == "M":
        distinct = np.datetime_as_string(distinct, unit="auto")
    return codes, list(map(str if distinct.dtype.kind in "iu" else _text, distinct.tolist()))


def rank(column: Any) -> tuple[np.ndarray, np.ndarray]:
    """Like `factorize`, but the distinct values stay as they are."""
    if isinstance(column, (list, tuple)):  # NumPy would round long integers beside a NaN
        column = np.array(column, dtype=object)
    values, present = np.asarray(column), ~np.ma.getmaskarray(column)
    if values.dtype.kind not in "iufM":
        values = values.astype(object)
        values[~present] = None
        return _rank_objects(values.tolist())
    if values.dtype.kind in "fM":
        present &= ~np.isnan(values)
    given = values if present.all() else values[present]
    codes = np.full(len(values), -1, dtype=np.int32)
    if values.dtype.kind == "i" and len(given) and int(given.max()) - int(given.min()) < 2**22:
        shifted = given.astype(np.int64) - given.min()  # a table is quicker than a sort
        seen = np.bincount(shifted) > 0
        distinct = np.flatnonzero(seen) + given.min()
        codes[present] = (np.cumsum(seen, dtype=np.int32) - 1)[shifted]
    else:
        distinct, codes[present] = np.unique(given, return_inverse=True)
    return codes, distinct


def identify(columns: Sequence[Any]) -> tuple[np.ndarray, list[str]]:
    """Like `factorize`, for an id in one column or more. A row needs a value in each."""
    codes, names = factorize(columns[0])
    for column in columns[1:]:
        more, texts = factorize(column)
        present = (codes >= 0) & (more >= 0)
        pairs = codes[present].astype(np.int64) * len(texts) + more[present]
        codes[~present] = -1
        pairs, codes[present] = np.unique(pairs, return_inverse=True)
        names = [
            f"{names[pair // len(texts)]}|{texts[pair % len(texts)]}" for pair in pairs.tolist()
        ]
    return codes, names


def trajectory_ids(objects: np.ndarray, names: Sequence[str]) -> list[str]:
    """Give each trajectory its object's name, numbered where the object has several.

    `objects` is sorted. A name that would repeat another gets more underscores before its number.
    """
    ids = [names[code] for code in objects.tolist()]
    if len(set(ids)) == len(ids):
        return ids
    offsets = offsets_at(changes(objects))
    spans = sorted(zip(offsets[:-1].tolist(), offsets[1:].tolist()), key=lambda s: s[1] - s[0] > 1)
    taken: set[str] = set()
    for start, end in spans:  # whole objects come first, so they keep their names
        stem, own = ids[start], ids[start:end]
        while not taken.isdisjoint(own) or len(set(own)) < len(own):
            stem += "_"
            own = [f"{stem}{number}" for number in range(1, end - start + 1)]
        ids[start:end] = own
        taken.update(own)
    return ids


def _rank_objects(values: list[Any]) -> tuple[np.ndarray, np.ndarray]:
    table = dict.fromkeys(values, -1)
    given = [value for value in table if value is not None and value == value]
    distinct = sorted(
        (value for value in given if _text(value).strip()),
        key=_sort_key,
    )
    table.update(zip(distinct, range(len(distinct))))
    codes = np.fromiter(map(table.__getitem__, values), np.int32, len(values))
    return codes, np.array(distinct, dtype=object)


def _sort_key(value: Any) -> tuple[float, str]:
    """Numbers come first and in numeric order, whether or not they are written as text."""
    text = _text(value)
    if isinstance(value, (int, float)):
        return value, text
    return int(text) if text.isascii() and text.isdigit() and len(text) < 40 else np.inf, text


def _text(value: Any) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
