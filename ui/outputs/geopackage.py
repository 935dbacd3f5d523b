"""Drafts of GeoPackages, which keep all else that they hold.

Only GDAL and SQLite may open one: closing any other handle drops this process's locks on it.
"""

from __future__ import annotations

import errno
import math
import os
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import Qgis, QgsSqliteUtils, QgsVectorLayer, QgsWkbTypes
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDate, QDateTime, QLockFile, Qt
from qgis.PyQt.QtXml import QDomDocument

from ...core.base.errors import CancelledError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.wkb import are_empty_points
from ..fields import set_aliases
from ..reading.database import quoted, select
from ..reading.ogr import UnreadableError
from ..writing import Copied, Layer, Rows, plain_values
from .copying import DRAFTING, Filling, as_values, filling
from .drafts import Content, fill
from .files import FileDraft
from .ogr_files import RASTERS, driver_of, execute, open_file, strict

PATIENCE = 60  # seconds to wait for another program; for another run there is no limit
_UNINDEXED = 200_000  # points, from which an index takes as long as all the rest of their writing
_STYLE_NAME, _STYLES = "TrajSift", "layer_styles"
_STYLE_KEYS = ("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column")
_STYLE_TEXTS = ("styleName", "styleQML", "styleSLD", "description", "owner", "ui", "update_time")


class GeoPackageDraft(FileDraft):
    """Styled layers. They replace a file that holds nothing else, or join it in a transaction.

    Attributes:
        is_open: a layer of the project or of this run has the file open.
    """

    is_open = False
    _lock: QLockFile | None = None
    _existing: Any = None

    def write(self, content: Content, progress: Progress) -> None:
        self.contents.append(content)
        with strict(OGR_SQLITE_PRAGMA=DRAFTING):
            if content.layer.plain:
                sip.delete(self._create(content, content.layer, "SPATIAL_INDEX=NO"))
                _insert(self.path, content.destination.location.table, content.layer, progress)
            else:
                fill(self._create(content, content.layer), content.layer, progress)

    def prepare(self, progress: Progress) -> None:
        path = Path(self.destination.location.store)
        styles = {each.destination.location.table: self._style(each) for each in self.contents}
        self._take_turn(progress)
        others: set[str] = set()
        if driver_of(path):
            in_use = self._in_use()
            self._existing = _open_when_free(path, progress)
            with strict():
                for (raster,) in execute(self._existing, RASTERS):
                    if raster.lower() in map(str.lower, styles):
                        raise OSError(tr("it has a raster called '{name}'").format(name=raster))
                ours = {*_inventory(open_file(self.path)), _STYLES, f"style {_STYLE_NAME}"}
                others = _inventory(self._existing) - ours
                if others or in_use:
                    self._join(progress)
                else:
                    self._existing = None
        with strict(OGR_SQLITE_SYNCHRONOUS="FULL" if path.exists() else "OFF"):
            _add_styles(self._existing or open_file(self.path, update=True), styles)
        for table, (destination, *_, say) in zip(styles, self.contents):
            alone = not (destination.named or others or len(styles) > 1)
            result = destination.text if alone else f"{destination.uri}|layername={table}"
            self.results[destination.output] = result
            if others and not destination.named:
                message = tr("keeps what it held, and has the output as the layer '{name}'")
                say(message.format(name=table))

    def commit(self) -> None:
        if self._existing is None:
            super().commit()
        else:
            with strict():
                self._existing.CommitTransaction()

    def close(self, delivered: bool) -> None:
        with suppress(OSError), strict():
            if self._existing is not None and not delivered:
                self._existing.RollbackTransaction()
        with suppress(OSError), strict():
            self._existing = None
        try:
            super().close(delivered)
        finally:
            if self._lock is not None:
                self._lock.unlock()

    def _take_turn(self, progress: Progress) -> None:
        """Wait for other runs, in any process. The lock of one that was killed is cleared."""
        self._lock = QLockFile(str(self._target.with_name(f".{self._target.name}.lock")))
        while not self._lock.tryLock(100):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK))
            progress(0)

    def _in_use(self) -> bool:
        try:
            os.rename(self._target, self._target)  # Windows refuses this for an open file
        except OSError:
            return True
        return self.is_open or Path(f"{self._target}-wal").exists()

    def _join(self, progress: Progress) -> None:
        """Copy the layers, in a transaction that changes nothing until it is committed."""
        self.order, added = 3, self.path.stat().st_size
        if sys.platform != "win32":  # past this limit, SQLite could not even roll back
            import resource

            limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
            if 0 <= limit < self._target.stat().st_size + added:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))

        cancelled: list[CancelledError] = []

        def carry_on(fraction: float, *_: Any) -> int:
            try:
                progress(fraction)
            except CancelledError as error:  # it cannot pass through GDAL
                cancelled.append(error)
            return int(not cancelled)

        execute(self._existing, "PRAGMA cache_spill = OFF")
        execute(self._existing, "PRAGMA busy_timeout = 60000")  # the commit waits for readers
        self._existing.StartTransaction()
        options = ["-overwrite", "-gt", "0"]  # with no transactions of its own
        try:
            gdal.VectorTranslate(self._existing, str(self.path), options=options, callback=carry_on)
        finally:
            if cancelled:
                raise cancelled[0]

    def _style(self, content: Content) -> str:
        """Return a layer's style as QML, or "" for a table."""
        if content.layer.shape == Qgis.WkbType.NoGeometry:
            return ""
        options = QgsVectorLayer.LayerOptions(self.context.transformContext(), False)
        options.skipCrsValidation = True
        table, document = content.destination.location.table, QDomDocument()
        layer = QgsVectorLayer(f"{self.path}|layername={table}", table, "ogr", options)
        try:
            if not layer.isValid():
                raise OSError(tr("it cannot be read back"))
            content.look.apply(layer)
            set_aliases(layer, content.layer.fields)
            layer.exportNamedStyle(document)
            return document.toString()
        finally:
            sip.delete(layer)


def _open_when_free(path: Path, progress: Progress) -> Any:
    """Open a GeoPackage for writing, once no other program is reading or writing it."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            with strict(SQLITE_BUSY_TIMEOUT="100"):
                dataset = open_file(path, update=True)  # which also rolls back after a crash
                execute(dataset, "BEGIN EXCLUSIVE")
                execute(dataset, "END")
            return dataset
        except OSError as error:
            dataset = None
            if "is locked" not in str(error) or time.monotonic() > deadline:
                raise
        progress(0)


def _inventory(dataset: Any) -> set[str]:
    """Return the names of all a GeoPackage's tables, views and styles."""
    names = execute(dataset, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    if [_STYLES] in names:
        names += execute(dataset, "SELECT 'style ' || styleName FROM layer_styles")
    return {name for (name,) in names}


def _add_styles(dataset: Any, styles: dict[str, str]) -> None:
    """Make each style its layer's default. QGIS's own call is slow, and hides failures."""
    for table, style in (item for item in styles.items() if item[1]):
        stored = dataset.GetLayerByName(_STYLES) if _STYLES in _inventory(dataset) else None
        if stored is None:
            stored = dataset.CreateLayer(_STYLES, None, ogr.wkbNone, ["FID=id"])
            default = ogr.FieldDefn("useAsDefault", ogr.OFTInteger)
            default.SetSubType(ogr.OFSTBoolean)
            stored.CreateFields([*map(ogr.FieldDefn, _STYLE_KEYS + _STYLE_TEXTS), default])
        for old in [row for row in stored if row["f_table_name"] == table]:
            old["useAsDefault"] = 0
            stored.SetFeature(old)
            if old["styleName"] == _STYLE_NAME:
                stored.DeleteFeature(old.GetFID())
        new = ogr.Feature(stored.GetLayerDefn())
        for name, value in zip(_STYLE_KEYS, ("", "", table, "geom")):
            new[name] = value
        new["styleName"], new["styleQML"], new["useAsDefault"] = _STYLE_NAME, style, 1
        stored.CreateFeature(new)
    dataset.FlushCache()


def _insert(path: Path, table: str, layer: Layer, progress: Progress) -> None:
    """Fill and index an empty table. A sink, or OGR's own call for a row, takes thrice as long."""
    spatial = layer.shape != Qgis.WkbType.NoGeometry
    names = layer.fields.names() + ["geom"] * spatial
    with filling(path, table) as target:
        if layer.copied:
            _copy(target, names, layer.copied, progress)
        else:
            for rows in layer.rows(progress):
                for query, values in as_values(_sqlite_columns(rows, target.crs)):
                    target.add(names, query, values)
    if spatial:
        dataset, name = open_file(path, update=True), QgsSqliteUtils.quotedString(table)
        if target.count < _UNINDEXED or QgsWkbTypes.flatType(layer.shape) != Qgis.WkbType.Point:
            execute(dataset, f"SELECT CreateSpatialIndex({name}, 'geom')")
        dataset.GetLayerByName(table).GetExtent(can_return_null=True)  # which stores it


def _copy(target: Filling, names: list[str], copied: Copied, progress: Progress) -> None:
    """Add rows that each have our columns, the stored fields, and the one geometry or the other."""
    source, expected = copied.source, 0
    theirs = [f"theirs.{quoted(name)}" for name in copied.names]
    with target.reading(source) as (table, shape):
        for fids, rows in copied.rows(progress):
            ours = [f"ours.column{2 + index}" for index in range(len(rows.columns) + 1)]
            shapes = [ours[-1]] if rows.shapes else [shape] if source.shape else []
            columns = [*ours[:-1], *theirs, *shapes]
            for query, values in as_values([fids.tolist(), *_sqlite_columns(rows, target.crs)]):
                joined = f"({query}) AS ours CROSS JOIN {table}"  # which keeps our order
                same = f"theirs.{quoted(source.key)} = ours.column1"
                target.add(names, select(columns, joined, same), values)
            expected += len(fids)
    if target.count < expected:
        raise UnreadableError


def _sqlite_columns(rows: Rows, crs: int) -> list[list[Any]]:
    """Return the fields and then any geometry, as a GeoPackage stores them."""
    headers = [bytearray(struct.pack("<2sBBi", b"GP", 0, flags, crs)) for flags in (1, 17)]
    empty = are_empty_points(rows.shapes).tolist()  # flagged, to stay out of the index
    shapes = [headers[flag] + shape if shape else None for flag, shape in zip(empty, rows.shapes)]
    return [*map(_sqlite_values, rows.columns), *[shapes] * bool(shapes)]


def _sqlite_values(column: Any) -> list[Any]:
    if isinstance(column, list) or column.dtype.kind != "M":
        values = plain_values(column)
        types = set(map(type, values))
        if {QDateTime, QDate} & types:
            return list(map(_iso, values))
        # SQLite stores NaN as NULL, and Python binds it several times quicker than None.
        return [math.nan if v is None else v for v in values] if type(None) in types else values
    return np.ma.array(np.datetime_as_string(column, "ms", "UTC"), mask=np.isnat(column)).tolist()


def _iso(value: QDateTime | QDate | None) -> str | None:
    """Qt has no text for a local stamp in the daylight-saving gap, but has for its two parts."""
    if value is None or value.isNull():
        return None
    if isinstance(value, QDate):
        return value.toString(Qt.DateFormat.ISODate)
    form = Qt.DateFormat.ISODateWithMs
    return value.toString(form) or f"{_iso(value.date())}T{value.time().toString(form)}"
