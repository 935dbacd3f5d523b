"""Packs a GeoPackage's spatial index all at once, which is five times as quick as row by row.

The layout of the nodes is SQLite's, in the tables that its R-tree module keeps beside an index.
"""

from __future__ import annotations

import sqlite3
from typing import Any

import numpy as np

from ...core.base.drawing import boxes_of
from ...core.base.progress import SILENT, Progress
from .sql import add_rows, identifier

_CELL = np.dtype([("id", ">i8"), ("low_high", ">f4", (2, 2))])  # for x, and for y


def pack(database: sqlite3.Connection, index: str, boxes: np.ndarray, progress: Progress) -> None:
    """Fill an empty R-tree with the (n, 2, 2) boxes of rows 1 to n, by Sort-Tile-Recursive."""
    nodes, parents, rows = (identifier(f"{index}_{name}") for name in ("node", "parent", "rowid"))
    (size,) = database.execute(f"SELECT length(data) FROM {nodes}").fetchone()  # nosec B608
    room = (size - 4) // _CELL.itemsize
    layout: Any = {"names": ["depth", "count", "cells"], "itemsize": size}
    layout["formats"] = [">u2", ">u2", (_CELL, room)]
    # Single precision, rounded outwards.
    boxes = np.nextafter(boxes.astype(np.float32), np.array([-np.inf, np.inf], np.float32))
    ids, depth, free = np.arange(1, len(boxes) + 1, dtype=np.int64), 0, 2
    while True:
        order = _tiled(boxes, room)
        node, slot = np.divmod(np.arange(len(ids), dtype=np.int64), room)
        level: np.ndarray = np.zeros(node[-1] + 1, layout)
        level["count"] = np.bincount(node)
        level["cells"]["id"][node, slot] = ids[order]
        level["cells"]["low_high"][node, slot] = boxes[order]
        is_root = len(level) == 1
        level["depth"] = depth * is_root
        numbers = np.arange(len(level), dtype=np.int64) + (1 if is_root else free)
        holders = np.empty_like(ids)
        holders[order] = numbers[node]
        # Nearly all the time goes on the first level's rows.
        _insert(database, parents if depth else rows, ids, holders, SILENT if depth else progress)
        _insert(database, nodes, numbers, level.view(f"V{size}"), SILENT)
        if is_root:
            return
        corners = boxes[order].swapaxes(1, 2).reshape(-1, 2)
        boxes = boxes_of(corners, np.arange(0, len(corners), 2 * room))
        ids, depth, free = numbers, depth + 1, free + len(level)


def _tiled(boxes: np.ndarray, room: int) -> np.ndarray:
    """Order boxes into upright strips of whole nodes, and each strip from south to north."""
    x, y = (boxes[..., 0] + boxes[..., 1]).T
    order, strip = np.argsort(x), room * int(np.ceil(np.sqrt(len(boxes) / room)))
    for part in np.split(order, np.arange(strip, len(order), strip)):
        part[:] = part[np.argsort(y[part])]
    return order


def _insert(
    database: sqlite3.Connection,
    table: str,
    keys: np.ndarray,
    values: np.ndarray,
    progress: Progress,
) -> None:
    for block in progress.blocks(len(keys), 1 << 16):
        add_rows(database, f"REPLACE INTO {table}", [keys[block].tolist(), values[block].tolist()])
