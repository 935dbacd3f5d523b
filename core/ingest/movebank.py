"""Movebank's marks on outliers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..base.ragged import changes, offsets_at
from .ids import identify, is_among

_FLAG = re.compile(r"visible|(manually|algorithm|import).marked.(outlier|valid)", re.IGNORECASE)
_OWN_NAME = re.compile(r"\w+.marked.|event.id|location.lat|\w+.local.identifier", re.IGNORECASE)
_TRUE, _FALSE = ("true", "t", "1"), ("false", "f", "0")
_MOST, _LONGEST = 0.2, 5  # outliers are at most this share of the fixes, and this many in a row


def flag_fields(names: Sequence[str]) -> list[int]:
    """Return the fields that `marked_rows` needs."""
    return [index for index, name in enumerate(names) if _FLAG.fullmatch(name)]


def marked_rows(
    names: Sequence[str], columns: Mapping[int, Any], ids: Sequence[Any], t: np.ndarray | None
) -> np.ndarray | None:
    """Mark the outliers. `visible` sums up the other flags, and a mark of valid overrides them.

    Other files have a `visible` too. With none of Movebank's own names, it counts only if the rows
    that it hides are few and far between.
    """
    flags = [(names[index].lower(), columns[index]) for index in flag_fields(names)]
    hidden = [is_among(column, _FALSE) for name, column in flags if name == "visible"]
    outliers = [is_among(column, _TRUE) for name, column in flags if name.endswith("outlier")]
    valid = [is_among(column, _TRUE) for name, column in flags if name.endswith("valid")]
    marked = np.any(hidden or outliers, axis=0) & ~np.any(valid, axis=0)
    if not marked.any():
        return None
    if any(map(_OWN_NAME.match, names)):
        return marked
    objects = identify(ids)[0] if ids else np.zeros(len(marked))
    in_order = marked[np.lexsort((objects,) if t is None else (t, objects))]
    runs = offsets_at(changes(in_order))
    longest = np.diff(runs)[in_order[runs[:-1]]].max()
    return marked if marked.mean() <= _MOST and longest <= _LONGEST else None
