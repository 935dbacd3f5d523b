"""Reads whole rows of a GeoPackage for another, which is many times quicker than QGIS does it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from osgeo import gdal

from ...core.base.progress import Progress
from ..fields import DATE, DATE_TIME
from ..reading.database import quoted, select
from ..reading.ogr import OgrFile, UnreadableError, open_file
from .ogr_files import execute

_FEW = 20  # picking rows by id is quicker than a scan for under one in this many


def can_copy(reader: Any, count: int) -> bool:
    """Tell whether this many features are best read from the file, which has them as QGIS does."""
    scope, source = reader.scope, reader.source
    if not (isinstance(reader, OgrFile) and reader.driver == "GPKG") or scope.opaque:
        return False
    if scope.stored < len(source.fields()) or "select" in scope.subset.lower():
        return False
    if int(gdal.VersionInfo()) < 3080000 or _FEW * count <= source.featureCount():
        return False
    with open_file(reader.path) as dataset:
        tables = execute(dataset, "SELECT name FROM sqlite_master WHERE type = 'table'")
        layer = dataset.GetLayer(reader.table_name)
        has_ids = [layer.GetName()] in tables and layer.GetFIDColumn()
    return bool(has_ids)


def copy(reader: Any, fids: np.ndarray, progress: Progress) -> Iterator[list[Any]]:
    """Yield blocks of rows: their positions in `fids`, geometries and fields. Dates are text."""
    order, found, fields = np.argsort(fids), 0, list(reader.source.fields())
    ascending = fids[order]
    with open_file(reader.path) as dataset:
        layer = dataset.GetLayer(reader.table_name)
        key, shape = layer.GetFIDColumn(), layer.GetGeometryColumn()
        columns = [quoted(shape)] if shape else []
        for field in fields:
            name, dated = quoted(field.name()), field.type() in (DATE, DATE_TIME)
            columns.append(f"CAST({name} AS TEXT) AS {name}" if dated else name)
        result = dataset.ExecuteSQL(select(columns, quoted(layer.GetName())))
        with result, result.GetArrowStreamAsNumPy(["MAX_FEATURES_IN_BATCH=16384"]) as batches:
            for batch in batches:
                progress(found / len(fids))
                at = np.searchsorted(ascending, batch[key]).clip(max=len(fids) - 1)
                kept = np.flatnonzero(ascending[at] == batch[key])
                found += len(kept)
                shapes = _values(batch[shape], kept) if shape else []
                yield [order[at[kept]], shapes, *(_values(batch[f.name()], kept) for f in fields)]
    if found < len(fids):
        raise UnreadableError


def _values(column: np.ndarray, kept: np.ndarray) -> list[Any]:
    values = column[kept].tolist()
    if column.dtype.kind == "S":
        return [text if text is None else text.decode(errors="replace") for text in values]
    return values
