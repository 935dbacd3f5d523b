"""Dataclasses whose attributes are arrays with a row for each item."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

Rows = TypeVar("Rows")


def concatenated(parts: Sequence[Rows]) -> Rows:
    """Return the rows of one or more parts, end to end."""
    columns = zip(*(vars(part).values() for part in parts))
    return type(parts[0])(*map(np.concatenate, columns))
