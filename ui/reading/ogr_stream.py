"""A file's features as blocks, straight from OGR."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ...core.base.errors import InputError
from ...core.base.text import tr
from .arrow import batches
from .iterator import Block, UnreadableError, in_utf8


@contextmanager
def open_layer(path: str, name: str | int, options: list[str]) -> Iterator[Any]:
    """Yield a file's dataset and layer, if GDAL has the Arrow stream."""
    try:
        from osgeo import gdal, ogr
    except ImportError as error:
        raise UnreadableError from error
    if int(gdal.VersionInfo()) < 3080000:
        raise UnreadableError
    lenient = gdal.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False)
    with lenient[0], lenient[1], gdal.quiet_errors():
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_READONLY, open_options=options)
        layer = dataset and dataset.GetLayer(name)
        if layer is None:
            raise UnreadableError
        yield dataset, layer


@contextmanager
def geopackage_rows(
    dataset: Any, layer: Any, names: Iterable[str], stamps: list[str], subset: str, spelt: bool
) -> Iterator[tuple[Any, int]]:
    """Yield a layer from which a GeoPackage's rows can be streamed, and their count, or -1.

    A table's own stream is the quickest, but it trusts a stored count that can be stale, and hides
    which stamps state a zone. Before GDAL 3.11.4 it also gives wrong rows, or crashes, on a view,
    with a filter, or with gaps in the ids. So any but a plain table is read through a query.
    """
    if not layer.GetFIDColumn():
        raise UnreadableError
    table, fid = quoted(layer.GetName()), quoted(layer.GetFIDColumn())
    name, count = layer.GetName().replace("'", "''"), layer.GetFeatureCount()
    queries = (
        f"SELECT type FROM sqlite_master WHERE name = '{name}'",  # nosec B608
        f"SELECT MIN({fid}) AS n FROM {table}",  # nosec B608
        f"SELECT MAX({fid}) AS n FROM {table}",  # nosec B608
    )
    plain = (_value(dataset, query) == v for query, v in zip(queries, ("table", 1, count)))
    try:
        if not subset and not spelt and all(plain):
            yield layer, count
        else:
            with _query(dataset, layer, names, stamps, subset) as result:
                yield result, -1
    except UnreadableError as error:
        if _value(dataset, f"SELECT COUNT(*) AS n FROM {table}") is None:  # nosec B608
            message = tr("The GeoPackage cannot be read to its end: check that it is whole.")
            raise InputError(message) from error
        raise


@contextmanager
def _query(
    dataset: Any, layer: Any, names: Iterable[str], stamps: list[str], subset: str
) -> Iterator[Any]:
    """Select these fields, with the date-times in `stamps` as they are spelt."""
    table = quoted(layer.GetName())
    columns = [
        f"CAST({quoted(name)} AS TEXT) AS {quoted(name)}" if name in stamps else quoted(name)
        for name in dict.fromkeys([layer.GetFIDColumn(), layer.GetGeometryColumn(), *names])
        if name
    ]
    where = f" WHERE {subset}" if subset else ""
    result = dataset.ExecuteSQL(f"SELECT {', '.join(columns)} FROM {table}{where}")  # nosec B608
    if result is None:
        raise UnreadableError
    try:
        if result.GetFIDColumn() != layer.GetFIDColumn():
            raise UnreadableError
        yield result
    finally:
        dataset.ReleaseResultSet(result)


def quoted(name: str) -> str:
    """Write a name as SQL needs it."""
    return '"' + name.replace('"', '""') + '"'


def _value(dataset: Any, query: str) -> Any:
    result = dataset.ExecuteSQL(query)
    if result is None:
        return None
    row = result.GetNextFeature()
    value = None if row is None else row.GetField(0) if row.GetFieldCount() else row.GetFID()
    dataset.ReleaseResultSet(result)
    return value


def stream(
    layer: Any,
    names: Mapping[int, str],
    geometry: bool,
    encoding: str,
    size: int,
    rows: int = -1,
) -> Generator[Block, None, None]:
    """Yield an OGR layer's blocks, and check that they hold `rows` features, unless that is -1."""
    from osgeo import gdal

    fid, shape = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    stored = [definition.GetName() for definition in layer.schema]
    if fid in stored or shape in stored or len(set(stored)) < len(stored):
        raise UnreadableError
    unwanted = [name for name in stored if name not in names.values()]
    layer.SetIgnoredFields(unwanted if geometry else [*unwanted, "OGR_GEOMETRY"])
    count = 0
    gdal.ErrorReset()
    needed = {*names.values(), *[shape] * geometry}
    for length, batch in batches(
        layer, {fid, *needed}, [f"MAX_FEATURES_IN_BATCH={size}", "TIMEZONE=UTC"]
    ):
        if not needed <= set(batch):
            raise UnreadableError
        columns = {index: in_utf8(batch[name], encoding) for index, name in names.items()}
        # Parquet's stream has no ids, which are then the row numbers.
        fids = batch[fid] if fid in batch else np.arange(count, count + length, dtype=np.int64)
        count += length
        yield Block(fids, batch[shape] if geometry else None, columns)
    if rows not in (-1, count) or gdal.GetLastErrorType() >= gdal.CE_Failure:
        raise UnreadableError
