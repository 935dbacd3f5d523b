"""Fills a new GeoPackage's table through SQLite, which copies another's rows without decoding them.

That is several times quicker than OGR, and opens a file in a fifth of the time.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from qgis.core import QgsProcessingUtils, QgsSqliteUtils

from ..reading.database import quoted, select
from ..reading.ogr import OgrFile, open_file

DRAFTING = "page_size=16384,journal_mode=OFF,synchronous=OFF"  # a small page holds only one line
_VARIABLES = 999  # that any SQLite takes in one statement
_CONTENTS = """SELECT name, type FROM source.sqlite_master WHERE type IN ('table', 'view')
    AND name NOT GLOB 'gpkg_*' AND name NOT GLOB 'rtree_*' AND name NOT GLOB 'sqlite_*'
    AND name != 'layer_styles'"""
_GEOMETRY = """SELECT column_name, srs_id, geometry_type_name, z, m, crs.*
    FROM source.gpkg_geometry_columns JOIN source.gpkg_spatial_ref_sys AS crs USING (srs_id)
    WHERE table_name = ?"""
_COLUMNS = "SELECT name, upper(type), pk FROM pragma_table_info(?, 'source')"


class Stored(NamedTuple):
    """A GeoPackage's table that has rows.

    Attributes:
        key, shape: its columns of ids and of geometry. The latter may be "".
        crs: the number by which the file knows its CRS.
        layout: equal for tables with the same fields, type of geometry and CRS.
    """

    path: str
    table: str
    key: str
    shape: str
    crs: int
    layout: tuple[Any, ...]


def stored_table(path: str, table: str = "") -> Stored | None:
    """Describe a table, or else the file's only one. None: leave it to OGR, as with a view."""
    if not _is_free(path):
        return None
    database = sqlite3.connect(":memory:", uri=True)
    with suppress(sqlite3.Error, ValueError), closing(database):
        _attach(database, path)
        contents = dict(database.execute(_CONTENTS))
        (table,) = [table] if table else contents
        columns = database.execute(_COLUMNS, [table]).fetchall()
        ((key, kind),) = [(name, kind) for name, kind, is_key in columns if is_key]
        shape, crs, *more = database.execute(_GEOMETRY, [table]).fetchone() or ("", 0)
        has_rows = database.execute(select(["1"], f"source.{quoted(table)}")).fetchone()
        if contents.get(table) == "table" and kind == "INTEGER" and has_rows:
            return Stored(path, table, key, shape, crs, (shape, *more, *columns))
    return None


def stored_input(reader: Any, count: int) -> Stored | None:
    """Return the table that has the input's features just as QGIS does, if there is one.

    A file that only GDAL may open is copied first, if the `count` of rows to fetch is worth it.
    """
    scope = reader.scope
    if not (isinstance(reader, OgrFile) and reader.driver == "GPKG") or scope.opaque:
        return None
    if scope.stored < len(reader.source.fields()) or "select" in scope.subset.lower():
        return None
    with open_file(reader.path) as dataset:
        path, table = reader.path, dataset.GetLayer(reader.table_name).GetName()
        if not _is_free(path) and not reader.picks(5 * count):
            path = QgsProcessingUtils.generateTempFilename("input.gpkg")
            dataset.ExecuteSQL(f"VACUUM INTO {QgsSqliteUtils.quotedString(path)}")
    return stored_table(path, table)


def _is_free(path: str) -> bool:
    """A file with a log is in use, maybe through another copy of SQLite, whose locks would drop."""
    return os.path.isfile(path) and not os.path.exists(f"{path}-wal")


class Filling:
    """A table that is being filled. `crs` is as in `Stored`, and `count` is of the rows so far."""

    def __init__(self, database: sqlite3.Connection, table: str) -> None:
        self._database, self._table, self.count = database, table, 0
        query = "SELECT ifnull(srs_id, 0) FROM gpkg_contents WHERE table_name = ?"
        (self.crs,) = database.execute(query, [table]).fetchone()
        database.create_function("in_our_crs", 1, self._in_our_crs)

    def add(self, names: Sequence[str], query: str, values: Sequence[Any]) -> None:
        """Put the answer to a query in the columns with these names."""
        target = f"main.{quoted(self._table)} ({', '.join(map(quoted, names))})"
        statement = " ".join(["INSERT INTO", target, query])
        self.count += self._database.execute(statement, values).rowcount

    @contextmanager
    def reading(self, source: Stored) -> Iterator[tuple[str, str]]:
        """Let queries use another file's table. Yield the SQL for it, and for its geometry."""
        _attach(self._database, source.path)
        shape = f"theirs.{quoted(source.shape)}"
        shape = shape if source.crs == self.crs else f"in_our_crs({shape})"
        yield f"source.{quoted(source.table)} AS theirs", shape
        self._database.commit()
        self._database.execute("DETACH source")

    def is_uniform(self, column: str) -> bool:
        """Tell whether a column's values are all of one size, as whole points are."""
        size, table = f"length({quoted(column)})", quoted(self._table)
        first = select([size], table, f"{size} NOT NULL")
        return not self._database.execute(select(["1"], table, f"{size} != ({first})")).fetchone()

    def _in_our_crs(self, blob: bytes | None) -> bytes | None:
        """Each geometry's header repeats the number of its CRS."""
        if not blob:
            return None
        number = self.crs.to_bytes(4, "little" if blob[3] & 1 else "big", signed=True)
        return blob[:4] + number + blob[8:]


@contextmanager
def filling(path: Path | str, table: str) -> Iterator[Filling]:
    """Open an empty table that has no index, in a file that nothing else has open."""
    with closing(sqlite3.connect(_uri(path), uri=True)) as database, database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?"
        triggers = dict(database.execute(query, [table]))  # which count the rows, one by one
        for name in triggers:
            database.execute(f"DROP TRIGGER {quoted(name)}")
        rows = Filling(database, table)
        yield rows
        query = "UPDATE gpkg_ogr_contents SET feature_count = ? WHERE table_name = ?"
        database.execute(query, [rows.count, table])
        for trigger in triggers.values():
            database.execute(trigger)


def as_values(columns: Sequence[list[Any]]) -> Iterator[tuple[str, list[Any]]]:
    """Yield rows as SQL with its values, many at a time, which halves the cost of each."""
    width = len(columns)
    values: list[Any] = [None] * width * len(columns[0])
    for index, column in enumerate(columns):
        values[index::width] = column
    row, step = f"({','.join('?' * width)})", max(_VARIABLES // width, 1) * width
    for start in range(0, len(values), step):
        some = values[start : start + step]
        yield "VALUES " + ",".join([row] * (len(some) // width)), some


def _attach(database: sqlite3.Connection, path: str) -> None:
    """Nothing is written, but a connection that could not would leave a log beside the file."""
    database.execute("ATTACH ? AS source", [f"{_uri(path)}?mode=rw"])


def _uri(path: Path | str) -> str:
    return f"file:{quote(str(path), safe='', errors='surrogateescape')}"
