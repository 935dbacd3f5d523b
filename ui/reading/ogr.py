"""Reads files that QGIS opens with OGR, many times quicker than QGIS's iterator does.

OGR's Arrow stream reads the file, not the layer. Where the two could differ, the iterator is used.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import Qgis, QgsProviderRegistry, QgsWkbTypes
from qgis.PyQt.QtCore import QT_VERSION

from ...core.base.errors import InputError
from ...core.base.progress import SILENT, Progress
from ...core.base.text import tr
from ...core.ingest import draft
from ..fields import DATE, DATE_TIME, TEXT
from . import text_lines
from .database import quoted, select
from .iterator import BLOCK, Block, objects
from .reader import Reader, Wanted, only, respell
from .table import Table

_STREAMED = ("GPKG", "CSV", "ESRI Shapefile", "FlatGeobuf", "Parquet")
_HAS_STREAM = int(gdal.VersionInfo()) >= 3080000
_QUICKER = 10  # the stream, than the iterator
SHIFTS_STAMPS = QT_VERSION >= 0x060000
"""Qt 6 makes a stamp in the machine's daylight-saving gap an hour later, and leaves no trace."""


class UnreadableError(InputError):
    """GDAL cannot give what QGIS's iterator would. Where that will do instead, this is caught."""

    def __str__(self) -> str:
        return tr("GDAL cannot read the file again: check that it is whole and still there.")


@dataclass(eq=False)
class OgrFile(Reader):
    """`parts` is the rest of the layer's source, after its path, as QGIS decodes it."""

    driver: str = ""
    parts: Mapping[str, Any] = field(default_factory=dict)

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        try:
            table = self._streamed(wanted, progress)
        except UnreadableError:
            blocks = self.blocks(wanted)
            if spoilt := self.spoilt(wanted):
                blocks = respell(blocks, self._twins(spoilt), {i: i for i in spoilt}, progress)
            table = self.counted(self.collect(blocks, wanted, progress))
        if self.scope.whole and not len(table.fids):
            self._name_other_layers()
        if self.scope.whole and self.driver == "CSV":
            text_lines.check(self.path, len(table.fids) + 1, progress)
        return table

    @cached_property
    def size(self) -> int:
        """GDAL counts a CSV file's rows by parsing them, which is as slow as reading them."""
        text = self.driver == "CSV" and self.scope.whole and text_lines.is_plain(self.path)
        lines = text_lines.count(self.path, SILENT) if text else 0
        return lines - 1 if 0 < lines <= draft.MAX_FIXES else self.source.featureCount()

    @property
    def table_name(self) -> str | int:
        """The name or number of the layer in its file."""
        return self.parts.get("layerName") or self.parts.get("layerId") or 0

    def spoilt(self, wanted: Wanted) -> list[int]:
        """Return the fields whose values must come from `texts`, as QGIS's can be wrong."""
        stamps = self.stamps(wanted) if SHIFTS_STAMPS and not self._is_query else []
        return [index for index in stamps if index < self.scope.stored]

    def texts(self, fields: Sequence[int]) -> Iterator[tuple[int, list[str]]]:
        """Yield each stored feature's id, and these fields as GDAL spells them."""
        names = [self.source.fields().at(index).name() for index in fields]
        with open_file(self.path, self.parts.get("openOptions") or []) as dataset:
            for feature in dataset.GetLayer(self.table_name):
                yield feature.GetFID(), list(map(feature.GetFieldAsString, names))

    def is_plain_text(self, count: int) -> bool:
        """Tell whether `text_rows` is right, and quicker than `fetch` for this many features."""
        fields, scope = self.source.fields(), self.scope
        stored = scope.stored == len(fields) and not (scope.opaque or scope.subset)
        usual = self.driver == "CSV" and self.encoding.upper() == "UTF-8" and not self._unusual
        texts = not self.spatial and all(field.type() == TEXT for field in fields)
        named = not {"OGC_FID", "wkb_geometry"} & set(fields.names())
        many = count > 0 and not self.picks(5 * count)
        return _HAS_STREAM and stored and usual and texts and named and many

    def text_rows(self, fids: np.ndarray, progress: Progress) -> Iterator[list[Any]]:
        """Yield blocks of rows: their positions in the sorted `fids`, and then their fields."""
        names, found = dict(enumerate(self.source.fields().names())), 0
        with open_file(self.path) as dataset:
            blocks = _stream(dataset.GetLayer(0), names, False, "", BLOCK, -1)
            with closing(blocks):
                for block in only(blocks, fids):
                    progress(found / len(fids))
                    found += len(block.fids)
                    columns = map(np.ndarray.tolist, block.columns.values())
                    texts = ([t.decode(errors="replace") or None for t in c] for c in columns)
                    yield [np.searchsorted(fids, block.fids), *texts]
        if found < len(fids):
            raise UnreadableError

    def _twins(self, fields: Sequence[int]) -> Iterator[Block]:
        edited = {fid for fid, changed in self.scope.edits.items() if set(changed) & set(fields)}
        rows = (row for row in self.texts(fields) if row[0] not in edited)
        while some := dict(islice(rows, BLOCK)):
            columns = (objects(list(map(str.encode, texts))) for texts in zip(*some.values()))
            yield Block(np.array(list(some)), None, dict(zip(fields, columns)))

    @property
    def _unusual(self) -> bool:
        """Whether the source says more than which features to read, such as open options."""
        return any(
            self.parts[key] for key in self.parts.keys() - {"layerName", "layerId", "subset"}
        )

    @property
    def _is_query(self) -> bool:
        return self.scope.subset.lstrip().upper().startswith("SELECT")

    def _name_other_layers(self) -> None:
        flags = Qgis.SublayerQueryFlag.CountFeatures
        layers = QgsProviderRegistry.instance().querySublayers(self.path, flags)
        if filled := [layer.name() for layer in layers if layer.featureCount() > 0]:
            message = tr(
                "This layer of the file has no features. Choose another, by adding "
                "|layername=NAME to its path: {names}."
            )
            raise InputError(message.format(names=", ".join(filled[:20])))

    def _streamed(self, wanted: Wanted, progress: Progress) -> Table:
        scope, schema = self.scope, self.source.fields()
        names = {index: schema.at(index).name() for index in wanted.fields}
        dated = [index for index in names if schema.at(index).type() in (DATE_TIME, DATE)]
        spelt = [names[index] for index in dated if index in wanted.values]
        queried = bool(scope.subset or (wanted.zones and spelt))
        if (
            not _HAS_STREAM
            or self.driver not in _STREAMED
            or self._unusual
            or scope.opaque
            or (scope.selected is not None and self.picks(_QUICKER * len(scope.selected)))
            or max(names, default=-1) >= scope.stored
            or (dated and self.driver in ("CSV", "FlatGeobuf"))  # their offsets would be lost
            or (queried and self.driver != "GPKG")
            or self._is_query
        ):
            raise UnreadableError
        lines = QgsWkbTypes.geometryType(self.wkb_type) == Qgis.GeometryType.Line
        size = 1024 if lines else 65536 if self.driver == "GPKG" else BLOCK
        options = ["ENCODING="] if self.driver == "ESRI Shapefile" else []
        fids = self.own_fids() if scope.narrowed else scope.selected
        with open_file(self.path, options) as dataset, ExitStack() as held:
            layer, rows = dataset.GetLayer(self.table_name), -1
            if self.driver == "GPKG":
                held.enter_context(_undamaged(dataset, layer))
                if queried or not _is_plain(dataset, layer):
                    query = _query(dataset, layer, list(names.values()), spelt, scope.subset)
                    layer = held.enter_context(query)
                else:
                    rows = layer.GetFeatureCount()
            # The stream must end before its layer does, also if the run is cancelled.
            blocks = _stream(layer, names, self.spatial, self.encoding, size, rows)
            table = self.collect(only(held.enter_context(closing(blocks)), fids), wanted, progress)
        stamps = (column for column in table.values.values() if column.dtype.kind == "M")
        if rows >= 0 and any((column.view(np.int64) == 0).any() for column in stamps):
            # A table's own stream gives 1970 for a date that it cannot read, so get their text.
            return self._streamed(wanted._replace(zones=True), progress.part(1, 1))
        return table


@contextmanager
def open_file(path: str, options: Sequence[str] = ()) -> Iterator[Any]:
    """Yield a file's dataset. Meanwhile, GDAL reports an error by its result alone, if it can."""
    with ExitStack() as held:
        if _HAS_STREAM:  # an older GDAL has no such switches
            held.enter_context(gdal.ExceptionMgr(useExceptions=False))
            held.enter_context(ogr.ExceptionMgr(useExceptions=False))
            held.enter_context(gdal.quiet_errors())
        try:
            dataset = gdal.OpenEx(path, gdal.OF_VECTOR, open_options=list(options))
            if dataset is None:
                raise UnreadableError
            yield dataset
        except (RuntimeError, ImportError) as error:  # the latter if GDAL was built without NumPy
            raise UnreadableError from error


def _stream(
    layer: Any, names: Mapping[int, str], geometry: bool, encoding: str, size: int, rows: int
) -> Generator[Block, None, None]:
    """Yield an OGR layer's blocks, and check that they hold `rows` features, unless that is -1."""
    fid, shape = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    stored = [definition.GetName() for definition in layer.schema]
    if len({fid, shape, *stored}) < len(stored) + 2:
        raise UnreadableError
    unwanted = [name for name in stored if name not in names.values()]
    layer.SetIgnoredFields(unwanted if geometry else [*unwanted, "OGR_GEOMETRY"])
    count = 0
    gdal.ErrorReset()
    with layer.GetArrowStreamAsNumPy([f"MAX_FEATURES_IN_BATCH={size}", "TIMEZONE=UTC"]) as batches:
        for batch in batches:
            if not {*names.values(), *[shape] * geometry} <= set(batch):
                raise UnreadableError
            length = len(next(iter(batch.values())))
            # Parquet's stream has no ids, which are then the row numbers.
            fids = batch[fid].astype(np.int64) if fid in batch else np.arange(count, count + length)
            count += length
            columns = {index: as_column(batch[name], encoding) for index, name in names.items()}
            if length:
                yield Block(fids, np.ma.filled(batch[shape], b"") if geometry else None, columns)
    if rows not in (-1, count) or gdal.GetLastErrorType() >= gdal.CE_Failure:
        raise UnreadableError


def as_column(values: np.ndarray, encoding: str) -> np.ndarray:
    """Copy an array, whose text is in `encoding`, as a `Block` has it."""
    kind = values.dtype.kind
    if kind in "iuf":
        return values.astype(float if kind == "f" else values.dtype)
    if kind == "M":
        return np.ma.filled(values.astype("M8[ms]"), np.datetime64("NaT", "ms"))
    if kind == "b":
        return np.where(np.ma.getmaskarray(values), b"", np.where(values, b"True", b"False"))
    if kind != "S":
        raise UnreadableError
    texts = np.array(np.ma.filled(values, b""))
    if encoding.upper() in ("", "UTF-8") or texts.view(np.uint8).max(initial=0) < 128:
        return texts
    try:
        return np.char.encode(np.char.decode(texts, encoding), "UTF-8")
    except (LookupError, UnicodeError) as error:
        raise UnreadableError from error


def _is_plain(dataset: Any, layer: Any) -> bool:
    """Tell whether a GeoPackage's table can give its own stream, which is quicker than a query's.

    That trusts a stored count that can be stale. Before GDAL 3.11.4 it also gives wrong rows, or
    crashes, on a view or with gaps in the ids.
    """
    table, fid = quoted(layer.GetName()), quoted(layer.GetFIDColumn())
    name = layer.GetName().replace("'", "''")
    return (
        _value(dataset, "type", "sqlite_master", f"name = '{name}'") == "table"
        and _value(dataset, f"MIN({fid})", table) == 1
        and _value(dataset, f"MAX({fid})", table) == layer.GetFeatureCount()
    )


@contextmanager
def _undamaged(dataset: Any, layer: Any) -> Iterator[None]:
    """Do not fall back on the iterator if a GeoPackage is damaged, as that would just end early."""
    try:
        yield
    except UnreadableError as error:
        if _value(dataset, "COUNT(*)", quoted(layer.GetName())) is None:
            message = tr("The GeoPackage cannot be read to its end: check that it is whole.")
            raise InputError(message) from error
        raise


def _query(dataset: Any, layer: Any, names: list[str], spelt: list[str], subset: str) -> Any:
    """Select these fields of a GeoPackage, with those in `spelt` as text."""
    fid = layer.GetFIDColumn()
    columns = [
        f"CAST({quoted(name)} AS TEXT) AS {quoted(name)}" if name in spelt else quoted(name)
        for name in dict.fromkeys([fid, layer.GetGeometryColumn(), *names])
        if name
    ]
    result = dataset.ExecuteSQL(select(columns, quoted(layer.GetName()), subset))
    if result is None or not fid or result.GetFIDColumn() != fid:
        raise UnreadableError
    return result


def _value(dataset: Any, expression: str, table: str, condition: str = "") -> Any:
    result = dataset.ExecuteSQL(select([f"{expression} AS n"], table, condition))
    if result is None:
        return None
    with result:
        row = result.GetNextFeature()
        return None if row is None else row.GetField(0) if row.GetFieldCount() else row.GetFID()
