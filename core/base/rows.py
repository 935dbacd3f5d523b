"""Dataclasses whose attributes are arrays with a row for each item."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

Rows = TypeVar("Rows")


def concatenated(parts: Iterable[Rows]) -> Rows:
    """Return the rows of one or more parts, end to end.

    Parts that nothing else holds, as from a generator, are let go a column at a time.
    """
    kinds, rows = zip(*((type(part), vars(part).values()) for part in parts))
    columns = list(zip(*rows))
    del rows
    return kinds[0](*(np.concatenate(columns.pop(0)) for _ in range(len(columns))))


def taken(rows: Rows, which: np.ndarray) -> Rows:
    """Return a copy of some of the rows."""
    return type(rows)(*(column[which] for column in vars(rows).values()))
