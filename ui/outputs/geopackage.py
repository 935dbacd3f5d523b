"""Fills a new GeoPackage in bulk, and stores its styles."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import Qgis
from qgis.PyQt.QtCore import QVariant

from ...core.base.progress import Progress
from ..fields import BOOLEAN, INTEGERS, REAL, TEXT
from ..writing import Layer, plain_values
from . import rtree
from .sql import add_rows, identifier

STYLE_NAME = "TrajSift"
STYLES = "layer_styles"
_STYLES_TABLE = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS layer_styles (
    id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, f_table_catalog TEXT(256) DEFAULT '',
    f_table_schema TEXT(256) DEFAULT '', f_table_name TEXT(256), f_geometry_column TEXT(256),
    styleName TEXT(30), styleQML TEXT, styleSLD TEXT, useAsDefault BOOLEAN, description TEXT,
    owner TEXT(30), ui TEXT(30),
    update_time DATETIME DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now'))
);
INSERT OR IGNORE INTO gpkg_contents (table_name, data_type, identifier, srs_id)
VALUES ('layer_styles', 'attributes', 'layer_styles', 0);
"""
_PLAIN = (TEXT, REAL, BOOLEAN, *INTEGERS)


def takes_in_bulk(layer: Layer) -> bool:
    """Tell whether SQLite can store all that is kept from the input with no help from QGIS."""
    return not layer.copied and all(field.type() in _PLAIN for field in layer.carried)


def insert(path: Path, table: str, layer: Layer, progress: Progress) -> None:
    """Fill the empty table that QGIS made, and its spatial index: thrice as quick as a sink."""
    filling, indexing = progress.split(6, 1)
    spatial = layer.shape != Qgis.WkbType.NoGeometry
    names = ", ".join(map(identifier, ["geom"] * spatial + layer.fields.names()))
    into, blocks = f"INSERT INTO {identifier(table)} ({names})", iter(layer.blocks(filling))
    first = list(islice(blocks, 2))
    with _bare(path, table, large=len(first) > 1) as database:
        query = "SELECT srs_id FROM gpkg_contents WHERE table_name = ?"
        (crs,) = database.execute(query, [table]).fetchone()
        header = bytearray(b"GP\0\1" + struct.pack("<i", crs or 0))
        own, count, boxes = len(layer.fields) - len(layer.carried), 0, []
        for block in chain(first, blocks):
            columns: list[Any] = [list(map(header.__add__, block.shapes))] if spatial else []
            columns += [*map(_own_values, block.columns[:own]), *map(_carried, block.columns[own:])]
            count += add_rows(database, into, columns)
            boxes += [] if block.boxes is None else [block.boxes]
        query = "UPDATE gpkg_ogr_contents SET feature_count = ? WHERE table_name = ?"
        database.execute(query, [count, table])
        if boxes:
            _index(database, table, np.concatenate(boxes), indexing)


@contextmanager
def _bare(path: Path, table: str, large: bool) -> Iterator[sqlite3.Connection]:
    """Write with no triggers, and with no journal, as nobody sees this file until it is whole."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        if large and path.stat().st_size < 1 << 20:  # small pages would each hold only one line
            database.executescript("PRAGMA temp_store = MEMORY; PRAGMA page_size = 16384; VACUUM")
        database.execute("BEGIN")
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?"
        triggers = database.execute(query, [table]).fetchall()
        for name, _ in triggers:
            database.execute(f"DROP TRIGGER {identifier(name)}")
        yield database
        for _, definition in triggers:
            database.execute(definition)


def _index(database: sqlite3.Connection, table: str, boxes: np.ndarray, progress: Progress) -> None:
    database.execute(
        "UPDATE gpkg_contents SET min_x = ?, min_y = ?, max_x = ?, max_y = ? WHERE table_name = ?",
        [*boxes[..., 0].min(axis=0).tolist(), *boxes[..., 1].max(axis=0).tolist(), table],
    )
    rtree.pack(database, f"rtree_{table}_geom", boxes, progress)


def _own_values(column: Any) -> Sequence[Any]:
    if isinstance(column, list) or column.dtype.kind != "M":
        return plain_values(column)
    return np.ma.array(np.datetime_as_string(column, "ms", "UTC"), mask=np.isnat(column)).tolist()


def _carried(column: Any) -> Sequence[Any]:
    return [None if type(value) is QVariant else value for value in plain_values(column)]


def add_style(path: Path, table: str, style: str) -> None:
    """Store QML where QGIS looks for a layer's style. Its own call is slow, and hides failures."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_STYLES_TABLE)
        database.execute(
            "INSERT INTO layer_styles (f_table_name, f_geometry_column, styleName, styleQML, "
            "useAsDefault) VALUES (?, 'geom', ?, ?, 1)",
            [table, STYLE_NAME, style],
        )
