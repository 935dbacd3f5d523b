"""Fills a QGIS sink, checking every write."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsFeature, QgsFeatureSink
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDateTime, Qt

from ...core.base.progress import Progress
from ..frame import geometry_from
from ..writing import Layer, plain_values


def fill(sink: QgsFeatureSink, layer: Layer, progress: Progress) -> int:
    """Add a layer's rows, close the sink, and return their number.

    Raises:
        OSError: a row was lost, for which QGIS only returns False.
    """
    feature, count = QgsFeature(layer.fields), 0
    set_geometry, set_values, add = feature.setGeometry, feature.setAttributes, sink.addFeature
    flags = QgsFeatureSink.Flag.FastInsert
    spatial = layer.shape != Qgis.WkbType.NoGeometry
    try:
        for block in layer.blocks(progress):
            shapes = map(geometry_from, block.shapes) if spatial else repeat(None)
            for geometry, *values in zip(shapes, *map(_qt_values, block.columns)):
                if spatial:
                    set_geometry(geometry)
                set_values(values)
                if not add(feature, flags):
                    raise OSError(sink.lastError())
            count += len(block.shapes or block.columns[0])
        if not sink.flushBuffer():
            raise OSError(sink.lastError())
    finally:
        sip.delete(sink)  # closes the file now, even if a traceback keeps the wrapper alive
    return count


def _qt_values(column: Any) -> Iterable[Any]:
    if isinstance(column, list) or column.dtype.kind != "M":
        return plain_values(column)
    after = QDateTime.fromMSecsSinceEpoch(0, Qt.TimeSpec.UTC).addMSecs
    stamps = np.ma.array(column.astype("datetime64[ms]").view(np.int64), mask=np.isnat(column))
    # Lazily: thousands of Qt objects alive at once make each several times dearer.
    return (None if stamp is None else after(stamp) for stamp in stamps.tolist())
