"""Fills a new GeoPackage in bulk, and copies finished layers into one that is already there."""

from __future__ import annotations

import errno
import os
import shutil
import sqlite3
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import Qgis
from qgis.PyQt.QtCore import QVariant

from ...core.progress import SILENT, Progress
from ..fields import BOOLEAN, INTEGERS, REAL, TEXT
from ..writing import Layer, plain_values
from . import rtree
from .ogr_files import execute, identifier, layers, literal, open_file, strict

_STYLE_NAME = "TrajSift"
_STYLES = "layer_styles"
_STYLES_TABLE = """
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
    marks = ", ".join("?" * (spatial + len(layer.fields)))
    statement = f"INSERT INTO {identifier(table)} ({names}) VALUES ({marks})"  # nosec B608
    with closing(sqlite3.connect(path)) as database, database, _without_triggers(database, table):
        query = "SELECT srs_id FROM gpkg_contents WHERE table_name = ?"
        (crs,) = database.execute(query, [table]).fetchone()
        header = bytearray(b"GP\0\1" + struct.pack("<i", crs or 0))
        own, count, boxes = len(layer.fields) - len(layer.carried), 0, []
        for block in layer.blocks(filling):
            columns: list[Any] = [map(header.__add__, block.shapes)] * spatial
            columns += [*map(_own_values, block.columns[:own]), *map(_carried, block.columns[own:])]
            count += database.executemany(statement, zip(*columns)).rowcount
            boxes += [] if block.boxes is None else [block.boxes]
        query = "UPDATE gpkg_ogr_contents SET feature_count = ? WHERE table_name = ?"
        database.execute(query, [count, table])
        if boxes:
            _index(database, table, np.concatenate(boxes), indexing)


@contextmanager
def _without_triggers(database: sqlite3.Connection, table: str) -> Iterator[None]:
    """Also without a journal: nobody sees this file until it is whole."""
    database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?"
    triggers = database.execute(query, [table]).fetchall()
    for name, _ in triggers:
        database.execute(f"DROP TRIGGER {identifier(name)}")
    yield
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
            [table, _STYLE_NAME, style],
        )


def other_tables(path: Path, tables: Sequence[str]) -> list[str] | None:
    """Return what a GeoPackage holds besides `tables` and our styles, such as rasters.

    None means that the file is missing, or is no database.
    """
    if not path.is_file():
        return None
    with path.open("rb") as file:
        if file.read(15) != b"SQLite format 3":
            return None
    ours = {name.lower() for name in tables}
    with strict():
        dataset = open_file(path, update=True)  # which also rolls back after a crash
        found = execute(dataset, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
        query = f"SELECT styleName FROM {_STYLES}"  # nosec B608
        if _STYLES in found and set(execute(dataset, query)) <= {_STYLE_NAME}:
            ours.add(_STYLES)
        del dataset
    internal = ("gpkg_", "rtree_", "sqlite_")
    return [name for name in found if name.lower() not in ours and not name.startswith(internal)]


class Merge:
    """One transaction that puts the layers of a new GeoPackage into an existing one."""

    def __init__(self, target: Path, added: int) -> None:
        """Begin, if there is room for `added` bytes and their journal."""
        if shutil.disk_usage(target).free < 2 * added:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if sys.platform != "win32":  # past this limit, SQLite could not even roll back
            import resource

            if 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[0] < target.stat().st_size + added:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with strict():
            self._target = open_file(target, update=True)
            execute(self._target, "PRAGMA cache_spill = OFF")  # no change reaches the file early
            self._target.StartTransaction()

    def copy(self, draft: Path, progress: Progress) -> None:
        with strict():
            source = open_file(draft)
            for layer in layers(source):
                if layer.GetName() == _STYLES:
                    self._add_styles(layer)
                else:
                    _copy_rows(layer, self._create(layer), progress)

    def commit(self) -> None:
        with strict():
            self._target.CommitTransaction()
        self._target = None

    def close(self) -> None:
        """Roll back, unless it is committed."""
        if self._target is not None:
            with suppress(OSError), strict():
                self._target.RollbackTransaction()
            with suppress(OSError), strict():
                self._target = None

    def _create(self, like: Any) -> Any:
        options = ["OVERWRITE=YES", f"FID={like.GetFIDColumn()}"]
        layer = self._target.CreateLayer(
            like.GetName(), like.GetSpatialRef(), like.GetGeomType(), options
        )
        if layer is None:
            raise RuntimeError(like.GetName())  # `strict` has the cause
        for field in like.schema:
            layer.CreateField(field)
        return layer

    def _add_styles(self, styles: Any) -> None:
        """Make each new style its layer's default, keeping those that the user saved."""
        if not any(layer.GetName() == _STYLES for layer in layers(self._target)):
            self._create(styles).SyncToDisk()
        for table in [style["f_table_name"] for style in styles]:
            own = f"lower(f_table_name) = lower({literal(table)})"
            ours = f"{own} AND styleName = {literal(_STYLE_NAME)}"
            execute(self._target, f"DELETE FROM {_STYLES} WHERE {ours}")  # nosec B608
            execute(self._target, f"UPDATE {_STYLES} SET useAsDefault = 0 WHERE {own}")  # nosec B608
        _copy_rows(styles, self._target.GetLayerByName(_STYLES), SILENT)


def _copy_rows(source: Any, target: Any, progress: Progress) -> None:
    row, total = ogr.Feature(target.GetLayerDefn()), source.GetFeatureCount()
    source.ResetReading()
    for count, feature in enumerate(source):
        if count % 1024 == 0:
            progress(count / total)
        row.SetFrom(feature)
        if target.CreateFeature(row):
            raise RuntimeError(target.GetName())
    target.SyncToDisk()
