"""Ids: telling objects apart exactly, and naming their trajectories."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from string import digits
from typing import Any
from unicodedata import normalize

import numpy as np

from ..base.ragged import changes, lowest, offsets_at
from .columns import unpack


@dataclass(frozen=True, eq=False)
class Coded:
    """A column of few distinct values, such as text ids: row `i` holds `values[codes[i]]`."""

    codes: np.ndarray
    values: list[Any]

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: np.ndarray) -> Coded:
        used, codes = np.unique(self.codes[rows], return_inverse=True)
        return Coded(codes, [self.values[code] for code in used.tolist()])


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
    if isinstance(column, Coded):
        ranks, distinct = _rank_objects(column.values)
        return ranks[column.codes], distinct
    if isinstance(column, (list, tuple)):  # NumPy would round long integers beside a NaN
        column = np.array(column, dtype=object)
    values, missing = unpack(column)
    present = ~missing
    if values.dtype.kind not in "iufM":
        values = values.astype(object)
        values[missing] = None
        return _rank_objects(values.tolist())
    if values.dtype.kind in "fM":
        present &= ~np.isnan(values)
    whole = present.all()
    given = values if whole else values[present]
    if values.dtype.kind == "i" and len(given) and int(given.max()) - int(given.min()) < 2**22:
        low = given.min()
        shifted = given - low if given.itemsize >= 4 else given.astype(np.int32) - low
        seen = np.zeros(int(shifted.max()) + 1, dtype=bool)  # a table is quicker than a sort
        seen[shifted] = True
        distinct = np.flatnonzero(seen).astype(np.int64) + int(low)
        ranks = (np.cumsum(seen, dtype=np.int32) - 1)[shifted]
    else:
        heads = offsets_at(changes(given))  # many files list one object after another
        distinct, ranks = np.unique(given[heads[:-1]], return_inverse=True)
        ranks = np.repeat(ranks.astype(np.int32), np.diff(heads))
    if whole:
        return ranks, distinct
    codes = np.full(len(values), -1, dtype=np.int32)
    codes[present] = ranks
    return codes, distinct


def is_among(column: Any, words: Collection[str]) -> np.ndarray:
    """Mark the rows that hold one of these lower-case words, in any case."""
    codes, texts = factorize(column)
    return np.array([*(text.strip().lower() in words for text in texts), False])[codes]


def tidied(column: Coded) -> Coded:
    """Take the padding off text that was typed, and write each accent in one way."""
    texts = (text.decode(errors="replace").strip() for text in column.values)
    return Coded(column.codes, [normalize("NFC", text) for text in texts])


def lookalikes(column: Coded) -> list[str]:
    """Return two values that differ only in letter case, width, padding or a full stop, if any."""
    seen: dict[str, str] = {}
    for text in map(_text, column.values):
        if text.isdigit() and text.isascii():
            continue
        key = normalize("NFKC", text).casefold().strip(" .")
        if key and seen.setdefault(key, text) != text:
            return sorted([seen[key], text])
    return []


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


def commonest(column: Any, rows: np.ndarray, offsets: np.ndarray) -> Any:
    """Return the value that a column most often has in each run of `rows`: the first, in a tie.

    It is NULL only for a run that has no value.
    """
    codes = rank(column)[0][rows]
    fresh = changes(codes)
    fresh[offsets[:-1]] = True
    spells = offsets_at(fresh)
    starts, run = spells[:-1], np.searchsorted(offsets, spells[:-1], "right") - 1
    _, pair = np.unique(run.astype(np.int64) << 32 | codes[starts] + 1, return_inverse=True)
    votes = np.bincount(pair, np.diff(spells) * (codes[starts] >= 0))[pair]
    return column[rows[starts[lowest(-votes, run)]]]


def stems(names: Collection[str]) -> dict[str, str]:
    """Return what comes before a trip's number, for the objects where it is more than `name_`.

    Those are the ones whose trips could be taken for another object, or for its trips. Only the
    names count, so a part of the input numbers its trips as the whole does.
    """
    numbered = {name.rstrip(digits) for name in names if "_" in name and name[-1] in digits}
    names = set(names) if numbered else ()
    clashing = sorted(stem[:-1] for stem in numbered if stem[-1] == "_" and stem[:-1] in names)
    taken, found = set(numbered), {}
    for name in clashing:
        stem = f"{name}_"
        while stem in taken or stem[:-1] in names:
            stem += "_"
        taken.add(stem)
        found[name] = stem
    return found


def trajectory_ids(source_ids: list[str], stems: Mapping[str, str]) -> list[str]:
    """Give each trajectory its object's name, numbered where the object has several."""
    if len(set(source_ids)) == len(source_ids):
        return list(source_ids)
    counts, seen = Counter(source_ids), dict.fromkeys(source_ids, 0)
    ids = list(source_ids)
    for row, name in enumerate(source_ids):
        if counts[name] > 1:
            seen[name] += 1
            ids[row] = f"{stems.get(name, name + '_')}{seen[name]}"
    return ids


def _rank_objects(values: list[Any]) -> tuple[np.ndarray, np.ndarray]:
    table = dict.fromkeys(values, -1)
    keys = {
        value: key for value in filter(_has_value, table) if (key := _sort_key(value))[1].strip()
    }
    distinct = sorted(keys, key=keys.__getitem__)
    table.update(zip(distinct, range(len(distinct))))
    codes = np.fromiter(map(table.__getitem__, values), np.int32, len(values))
    return codes, np.array(distinct, dtype=object)


def _has_value(value: Any) -> bool:
    """NaN is not equal to itself, and pandas' NA will not say."""
    same = value == value
    return value is not None and isinstance(same, (bool, np.bool_)) and bool(same)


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
