"""Reads a GeoPackage through OGR's Arrow stream, many times quicker than QGIS's iterator.

The stream reads the file, not the layer, so `storage_of` offers it only where the two agree.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from qgis.core import Qgis, QgsProcessingFeatureSource, QgsWkbTypes

from ...core.errors import InputError
from ...core.text import tr
from .table import Block, iterate


class GeoPackageTable(NamedTuple):
    """A table whose rows are exactly the input's features."""

    path: str
    layer: str | int

    def blocks(
        self, source: QgsProcessingFeatureSource, labels: Sequence[int], times: Sequence[int]
    ) -> Iterator[Block]:
        wanted = sorted({*labels, *times})
        return self.stream(source, wanted) or iterate(source, wanted)

    def stream(
        self, source: QgsProcessingFeatureSource, wanted: Sequence[int]
    ) -> Iterator[Block] | None:
        """Return the table's blocks, or None if OGR cannot give what the iterator would."""
        try:
            from osgeo import gdal, gdal_array, ogr  # noqa: F401 (the stream needs gdal_array)
        except ImportError:  # as when GDAL was built for another NumPy
            return None
        if not hasattr(ogr.Layer, "GetArrowStreamAsNumPy") or int(gdal.VersionInfo()) < 3080000:
            return None
        with gdal.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False):
            dataset = gdal.OpenEx(self.path, gdal.OF_VECTOR | gdal.OF_READONLY)
            layer = dataset and dataset.GetLayer(self.layer)
            if layer is None or not layer.GetFIDColumn() or not layer.GetGeometryColumn():
                return None
            names = {index: source.fields().at(index).name() for index in wanted}
            stored = {field.GetName(): field for field in layer.schema}
            exact = (
                ogr.OFTInteger,
                ogr.OFTInteger64,
                ogr.OFTReal,
                ogr.OFTString,
                ogr.OFTDateTime,
                ogr.OFTDate,
            )
            for field in (
                stored.get(name) for name in names.values() if name != layer.GetFIDColumn()
            ):
                if (
                    field is None
                    or field.GetType() not in exact
                    or field.GetSubType() != ogr.OFSTNone
                ):
                    return None
            layer.SetIgnoredFields([name for name in stored if name not in names.values()])
        points = QgsWkbTypes.flatType(source.wkbType()) == Qgis.WkbType.Point
        return _blocks(dataset, layer, names, 16384 if points else 1024)


def _blocks(dataset: Any, layer: Any, names: dict[int, str], size: int) -> Iterator[Block]:
    """`dataset` is held because `layer` dies with it."""
    fid, geometry, rows = layer.GetFIDColumn(), layer.GetGeometryColumn(), 0
    for batch in layer.GetArrowStreamAsNumPy([f"MAX_FEATURES_IN_BATCH={size}", "TIMEZONE=UTC"]):
        blobs = batch[geometry]
        rows += len(blobs)
        yield Block(
            np.array(batch[fid]),
            blobs.filled(b"").tolist() if np.ma.isMaskedArray(blobs) else blobs.tolist(),
            {index: _column(batch[name]) for index, name in names.items()},
        )
    if rows < layer.GetFeatureCount():
        raise InputError(tr("The GeoPackage could not be read to its end: check that it is whole."))


def _column(values: np.ndarray) -> np.ndarray:
    """Copy a column out of the batch, in the form that `table.to_column` gives."""
    missing, data = np.ma.getmaskarray(values), np.asarray(values)
    if data.dtype.kind in "if":
        numbers = data.astype(float if data.dtype.kind == "f" else np.int64)
        return np.ma.array(numbers, mask=missing.copy()) if missing.any() else numbers
    column = data.astype("datetime64[ms]" if data.dtype.kind == "M" else object)
    column[missing] = None
    return column
