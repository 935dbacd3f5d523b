"""Reads files that QGIS opens with OGR, many times quicker than QGIS's iterator does.

OGR's Arrow stream reads the file, not the layer. Where the two could differ, the iterator is used.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsFeatureRequest, QgsProviderRegistry, QgsWkbTypes

from ...core.errors import InputError
from ...core.progress import Progress
from ...core.text import tr
from ..fields import DATE, DATE_TIME
from . import text_lines
from .arrow import UnreadableError, batches
from .iterator import Block, blocks_of, features, objects, request_for
from .reader import Reader, Wanted, only
from .table import Table

_STREAMED = ("GPKG", "CSV", "ESRI Shapefile", "FlatGeobuf", "Parquet")
_SMALL = 40  # a selection of under one feature in this many is not worth a scan


@dataclass(eq=False)
class OgrFile(Reader):
    """`parts` is the layer's source, as QGIS decodes it."""

    driver: str = ""
    parts: Mapping[str, Any] = field(default_factory=dict)

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        try:
            table = self._streamed(wanted, progress)
        except UnreadableError:
            table = super().read(wanted, progress)
        scope = self.scope
        whole = not (scope.subset or scope.narrowed or scope.opaque) and scope.selected is None
        if self.driver == "CSV" and whole and not self.parts.get("vsiPrefix"):
            text_lines.check(self.parts["path"], len(table.fids) + 1, progress)
        if self.driver == "GPX" and not self.parts.get("layerName") and len(table.fids):
            self.notes.append(
                tr(
                    "These are the file's waypoints. For its tracks, add |layername=track_points "
                    "or |layername=tracks to its path."
                )
            )
        return table

    def if_empty(self) -> str:
        flags = Qgis.SublayerQueryFlag.CountFeatures
        layers = QgsProviderRegistry.instance().querySublayers(self.parts["path"], flags)
        filled = [layer.name() for layer in layers if layer.featureCount() > 0]
        if (
            not filled
            or self.scope.subset
            or self.scope.narrowed
            or self.scope.selected is not None
        ):
            return ""
        message = tr(
            "This layer of the file has no features. Choose another, by adding |layername=NAME to "
            "its path: {names}."
        )
        return message.format(names=", ".join(filled[:20]))

    def _streamed(self, wanted: Wanted, progress: Progress) -> Table:
        scope, schema, parts = self.scope, self.source.fields(), dict(self.parts)
        path, name = parts.pop("path"), parts.pop("layerName", "")
        number, _ = parts.pop("layerId", 0), parts.pop("subset", "")
        dated = [i for i in wanted.fields if schema.at(i).type() in (DATE_TIME, DATE)]
        spelt = wanted.zones and any(schema.at(i).type() == DATE_TIME for i in dated)
        few = scope.selected is not None and self.picks(_SMALL // 4 * len(scope.selected))
        if (
            self.driver not in _STREAMED
            or any(parts.values())  # such as a geometry type filter, or open options
            or scope.opaque
            or few
            or max(wanted.fields, default=-1) >= scope.stored
            or (dated and self.driver in ("CSV", "FlatGeobuf"))  # their offsets would be lost
            or (spelt and self.driver != "GPKG")
            or (scope.subset and self.driver != "GPKG")
            or scope.subset.lstrip().upper().startswith("SELECT")
        ):
            raise UnreadableError
        names = {index: schema.at(index).name() for index in wanted.fields}
        size = 1024 if QgsWkbTypes.geometryType(self.shape) == Qgis.GeometryType.Line else 32768
        options = ["ENCODING="] if self.driver == "ESRI Shapefile" else []
        with open_layer(path, name or number or 0, options, 3110000 if spelt else 0) as opened:
            dataset, layer = opened
            # A GeoPackage's stored count can be stale. The stream relies on it, unless filtered.
            rows = _count(dataset, layer) if self.driver == "GPKG" else -1
            stale = rows >= 0 and rows != layer.GetFeatureCount()
            if (scope.subset or stale) and layer.SetAttributeFilter(scope.subset or "1"):
                raise UnreadableError
            rows = -1 if scope.subset else rows
            blocks = stream(layer, names, self.spatial, self.encoding, size, spelt, rows)
            blocks = (self._without_false_epochs(b, dated) for b in only(blocks, self._fids()))
            return self.collect(blocks, wanted, progress)

    def _fids(self) -> np.ndarray | None:
        """Let QGIS work out a filter expression."""
        if not self.scope.narrowed:
            return self.scope.selected
        fids = np.sort(np.array(self.scope.layer.allFeatureIds(), dtype=np.int64))
        return fids if self.scope.selected is None else np.intersect1d(fids, self.scope.selected)

    def _without_false_epochs(self, block: Block, dated: list[int]) -> Block:
        """The stream gives 1970 for a date that it cannot read, so ask QGIS about those."""
        for index in dated:
            column = block.columns[index]
            rows = np.flatnonzero(column.view(np.int64) == 0) if column.dtype.kind == "M" else ()
            if len(rows):
                fids = block.fids[rows].tolist()
                request: QgsFeatureRequest = request_for([index], False).setFilterFids(fids)
                where, found = dict(zip(fids, rows)), features(self.scope.layer, request)
                for exact in blocks_of(found, self.source.fields(), [index], False):
                    for fid, stamp in zip(exact.fids.tolist(), exact.columns[index]):
                        if fid in where:
                            column[where[fid]] = stamp
        return block


@contextmanager
def open_layer(path: str, name: str | int, options: list[str], version: int = 0) -> Iterator[Any]:
    """Yield a file's dataset and layer, if GDAL has this version and the Arrow stream."""
    try:
        from osgeo import gdal, ogr
    except ImportError as error:
        raise UnreadableError from error
    if int(gdal.VersionInfo()) < max(version, 3080000):
        raise UnreadableError
    lenient = gdal.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False)
    with lenient[0], lenient[1], gdal.quiet_errors():
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_READONLY, open_options=options)
        layer = dataset and dataset.GetLayer(name)
        if layer is None:
            raise UnreadableError
        yield dataset, layer


def _count(dataset: Any, layer: Any) -> int:
    table = layer.GetName().replace('"', '""')
    result = dataset.ExecuteSQL(f'SELECT COUNT(*) AS n FROM "{table}"')  # nosec B608
    row = result.GetNextFeature() if result is not None else None
    count = -1 if row is None else row.GetField(0)
    if result is not None:
        dataset.ReleaseResultSet(result)
    if count < 0:
        raise InputError(tr("The GeoPackage cannot be read to its end: check that it is whole."))
    return count


def stream(
    layer: Any,
    names: Mapping[int, str],
    geometry: bool,
    encoding: str,
    size: int,
    spelt: bool = False,
    rows: int = -1,
) -> Iterator[Block]:
    """Yield an OGR layer's blocks, and check that they hold `rows` features, unless that is -1."""
    fid, shape = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    stored = [definition.GetName() for definition in layer.schema]
    if fid in stored or shape in stored or len(set(stored)) < len(stored):
        raise UnreadableError
    unwanted = [name for name in stored if name not in names.values()]
    layer.SetIgnoredFields(unwanted if geometry else [*unwanted, "OGR_GEOMETRY"])
    stamps = "DATETIME_AS_STRING=YES" if spelt else "TIMEZONE=UTC"
    count = 0
    needed = {*names.values(), *[shape] * geometry}
    for length, batch in batches(layer, {fid, *needed}, [f"MAX_FEATURES_IN_BATCH={size}", stamps]):
        if not needed <= set(batch):
            raise UnreadableError
        columns = {index: _in_utf8(batch[name], encoding) for index, name in names.items()}
        # Parquet's stream has no ids, which are then the row numbers.
        fids = batch[fid] if fid in batch else np.arange(count, count + length, dtype=np.int64)
        count += length
        yield Block(fids, batch[shape] if geometry else None, columns)
    if rows >= 0 and count != rows:
        raise UnreadableError


def _in_utf8(column: Any, encoding: str) -> np.ndarray:
    if not isinstance(column, np.ndarray):  # a binary field
        raise UnreadableError
    kind = column.dtype.kind
    if kind not in "OS" or encoding.upper() in ("", "UTF-8"):
        return column
    if kind == "S" and column.view(np.uint8).max() < 128:
        return column
    try:
        return objects([text.decode(encoding).encode() for text in column.tolist()])
    except (LookupError, UnicodeError) as error:
        raise UnreadableError from error
