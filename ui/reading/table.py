"""A layer's geometry and chosen fields as arrays, read a block of features at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime, QVariant

from ...core import wkb
from ...core.building.draft import check_size
from ...core.building.times import as_bytes
from ...core.geometry import Geometry
from ...core.progress import Progress
from ..fields import DATE, DATE_TIME, INTEGERS, REAL
from ..frame import geometry_from

_BLOCK, _HANDFUL = 8192, 64
_LOCAL, _UTC = Qt.TimeSpec.LocalTime, Qt.TimeSpec.UTC
_NO_TIME = np.iinfo(np.int64).min  # NumPy's NaT
_JULIAN_1970 = 2440588


class Block(NamedTuple):
    """Some features: their ids, their geometry as WKB, and an array for each field."""

    fids: np.ndarray
    blobs: Sequence[bytes]
    columns: dict[int, np.ndarray]


@dataclass(frozen=True, eq=False)
class Table:
    """All features. Numbers are masked where NULL, times are NaT, and text is UTF-8 or None."""

    fids: np.ndarray
    geometry: Geometry
    labels: dict[int, np.ndarray]
    times: dict[int, np.ndarray]


def features(source: QgsProcessingFeatureSource, request: QgsFeatureRequest) -> QgsFeatureIterator:
    """Iterate without the validity check, under which a stationary line would abort the run."""
    return source.getFeatures(request, Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks)


def iterate(source: QgsProcessingFeatureSource, fields: Sequence[int]) -> Iterator[Block]:
    """Read any layer through QGIS's iterator."""
    request = QgsFeatureRequest().setSubsetOfAttributes(list(fields))
    return blocks_of(features(source, request), source.fields(), fields)


def blocks_of(
    stream: QgsFeatureIterator, schema: QgsFields, fields: Sequence[int]
) -> Iterator[Block]:
    """Turn a stream of features into blocks.

    A handful of features is reused: holding thousands of QGIS's objects makes each twice as dear.
    """
    types = {index: schema.at(index).type() for index in fields}
    pool = [QgsFeature() for _ in range(_HANDFUL)]
    while True:
        fids: list[int] = []
        blobs: list[bytes] = []
        values: dict[int, list[Any]] = {index: [] for index in fields}
        while len(fids) < _BLOCK and (handful := pool[: sum(map(stream.nextFeature, pool))]):
            fids += map(QgsFeature.id, handful)
            blobs += map(QByteArray.data, map(QgsGeometry.asWkb, map(QgsFeature.geometry, handful)))
            for index, column in values.items():
                column += _unwrap(list(map(itemgetter(index), handful)), types[index])
        if not fids:
            return
        yield Block(np.array(fids), blobs, {i: _array(values[i], types[i]) for i in fields})


def collect(
    source: QgsProcessingFeatureSource,
    blocks: Iterable[Block],
    labels: Sequence[int],
    times: Sequence[int],
    progress: Progress,
) -> Table:
    """Join blocks, keeping the fields in `labels` exactly and those in `times` compactly."""
    shape = source.wkbType()
    kind = wkb.POINT if QgsWkbTypes.geometryType(shape) == Qgis.GeometryType.Point else wkb.LINE
    has_z, has_m = QgsWkbTypes.hasZ(shape), QgsWkbTypes.hasM(shape) and kind == wkb.LINE
    expected, rows, vertices = source.featureCount(), 0, 0
    check_size(expected)
    fids, geometries = [np.empty(0, dtype=np.int64)], [wkb.decode([], kind, has_z, has_m, bytes)]
    label_parts: dict[int, list[np.ndarray]] = {index: [] for index in labels}
    time_parts: dict[int, list[np.ndarray]] = {index: [] for index in times}
    seen: dict[Any, Any] = {}
    for block in blocks:
        fids.append(block.fids)
        geometries.append(wkb.decode(block.blobs, kind, has_z, has_m, _straighten))
        for index, parts in label_parts.items():
            column = block.columns[index]
            if column.dtype == object:  # millions of rows then share a few strings
                column = _objects(list(map(seen.setdefault, column, column)))
            parts.append(column)
        for index, parts in time_parts.items():
            column = block.columns[index]
            parts.append(as_bytes(column) if column.dtype == object else column)
        rows, vertices = rows + len(block.fids), vertices + len(geometries[-1].xy)
        check_size(max(rows, vertices))
        progress(0.9 * min(rows / expected, 1) if expected > 0 else 0)
    geometry = Geometry.concatenate(geometries, progress.part(0.9, 1))
    del geometries  # the joins below then reuse its memory

    def joined(columns: dict[int, list[np.ndarray]]) -> dict[int, np.ndarray]:
        progress(1)
        return {index: _join(columns.pop(index)) for index in list(columns)}

    table = Table(np.concatenate(fids), geometry, joined(label_parts), joined(time_parts))
    progress(1)
    return table


def to_column(values: list[Any], field_type: Any) -> np.ndarray:
    """Convert one field's values, as PyQGIS gives them, to an array."""
    return _array(_unwrap(values, field_type), field_type)


def _unwrap(values: list[Any], field_type: Any) -> list[Any]:
    """Turn Qt's dates into milliseconds."""
    if field_type not in (DATE_TIME, DATE):
        return values
    if set(map(type, values)) == {QDateTime} and _LOCAL not in map(QDateTime.timeSpec, values):
        return list(map(QDateTime.toMSecsSinceEpoch, values))
    return list(map(_milliseconds, values))


def _array(values: list[Any], field_type: Any) -> np.ndarray:
    if field_type in (DATE_TIME, DATE):
        return np.array(values, dtype=np.int64).view("datetime64[ms]")
    if field_type in (*INTEGERS, REAL):
        dtype = float if field_type == REAL else np.int64
        if set(map(type, values)) <= {int, float}:
            return np.array(values, dtype=dtype)
        missing = [not isinstance(value, (int, float)) for value in values]
        return np.ma.array([0 if m else v for v, m in zip(values, missing)], dtype, mask=missing)
    return _objects([v.encode(errors="replace") if type(v) is str else _text(v) for v in values])


def _milliseconds(value: Any) -> int:
    """A stamp without a zone is UTC, though Qt hands it over as the machine's local time."""
    if isinstance(value, QDateTime):
        if value.timeSpec() == _LOCAL:
            value.setTimeSpec(_UTC)
        return value.toMSecsSinceEpoch() if value.isValid() else _NO_TIME
    if isinstance(value, QDate) and value.isValid():
        return (value.toJulianDay() - _JULIAN_1970) * 86_400_000
    return _NO_TIME


def _text(value: Any) -> bytes | None:
    if value is None or (isinstance(value, (QVariant, QTime)) and value.isNull()):
        return None
    return (value.toString("HH:mm:ss.zzz") if isinstance(value, QTime) else str(value)).encode()


def _objects(values: list[Any]) -> np.ndarray:
    column = np.empty(len(values), dtype=object)
    column[:] = values
    return column


def _join(parts: list[np.ndarray]) -> np.ndarray:
    masked = any(np.ma.isMaskedArray(part) for part in parts)
    return (np.ma.concatenate if masked else np.concatenate)(parts or [np.empty(0)])


def _straighten(blob: bytes) -> bytes:
    geometry = geometry_from(bytes(blob))
    geometry.convertToStraightSegment()
    return geometry.asWkb().data()
