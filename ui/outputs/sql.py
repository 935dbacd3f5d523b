"""Quoting for SQL, and quick inserts into SQLite."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from itertools import chain
from typing import Any

_VARIABLES = 999  # in one statement, before SQLite 3.32


def literal(text: str) -> str:
    """Quote text for SQL."""
    return "'{}'".format(text.replace("'", "''"))


def identifier(name: str) -> str:
    """Quote the name of a table or a column for SQL."""
    return '"{}"'.format(name.replace('"', '""'))


def add_rows(database: sqlite3.Connection, into: str, columns: Sequence[Sequence[Any]]) -> int:
    """Run `into` with many rows to a statement, which is twice as quick. Return their number."""
    values, width = list(chain.from_iterable(zip(*columns))), len(columns)
    row, size = f"({', '.join('?' * width)})", max(_VARIABLES // width, 1) * width
    for start in range(0, len(values), size):
        some = values[start : start + size]
        database.execute(f"{into} VALUES {', '.join([row] * (len(some) // width))}", some)
    return len(values) // width
