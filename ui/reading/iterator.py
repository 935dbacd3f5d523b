"""QGIS's features as blocks of arrays. Every source can be read this way."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any, Callable, NamedTuple

import numpy as np
from qgis.core import (
    Qgis,
    QgsExpressionContext,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsProperty,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime, QVariant

from ..fields import DATE, DATE_TIME, INTEGERS, REAL

BLOCK = 8192
_HANDFUL = 64
_LOCAL, _UTC = Qt.TimeSpec.LocalTime, Qt.TimeSpec.UTC
_NO_TIME = np.iinfo(np.int64).min  # NumPy's NaT
_JULIAN_1970 = 2440588


class Block(NamedTuple):
    """Some features: their ids, their geometry as WKB if it is read, and an array for each field.

    Where a value is NULL, numbers are masked, times are NaT, and text, which is UTF-8, is empty.
    """

    fids: np.ndarray
    wkb: np.ndarray | None
    columns: dict[int, np.ndarray]

    def take(self, rows: np.ndarray) -> Block:
        columns = {index: column[rows] for index, column in self.columns.items()}
        return Block(self.fids[rows], None if self.wkb is None else self.wkb[rows], columns)


def features(source: QgsProcessingFeatureSource, request: QgsFeatureRequest) -> QgsFeatureIterator:
    """Iterate without the validity check, under which a stationary line would abort the run."""
    return source.getFeatures(request, Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks)


def request_for(fields: Sequence[int], geometry: bool) -> QgsFeatureRequest:
    request = QgsFeatureRequest()
    if not geometry:
        request.setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    return request.setSubsetOfAttributes(list(fields))


def blocks_of(
    stream: QgsFeatureIterator,
    schema: QgsFields,
    fields: Sequence[int],
    geometry: bool = True,
    spelt: Collection[int] = (),
) -> Iterator[Block]:
    """Turn a stream of features into blocks. Date-times in the fields `spelt` become text.

    A handful of features is reused: holding thousands of QGIS's objects makes each twice as dear.
    """
    types = {index: None if index in spelt else schema.at(index).type() for index in fields}
    getters = {i: _stamps(schema, i) for i in fields if types[i] == DATE_TIME}
    pool = [QgsFeature() for _ in range(_HANDFUL)]
    while True:
        fids: list[int] = []
        blobs: list[bytes] = []
        values: dict[int, list[Any]] = {index: [] for index in fields}
        while len(fids) < BLOCK and (handful := pool[: sum(map(stream.nextFeature, pool))]):
            fids += map(QgsFeature.id, handful)
            if geometry:
                shapes = map(QgsFeature.geometry, handful)
                blobs += map(QByteArray.data, map(QgsGeometry.asWkb, shapes))
            for index, column in values.items():
                column += getters[index](handful) if index in getters else _values(handful, index)
        if not fids:
            return
        columns = {index: _array(values[index], types[index]) for index in fields}
        yield Block(np.array(fids, dtype=np.int64), objects(blobs) if geometry else None, columns)


def _values(some: list[QgsFeature], index: int) -> list[Any]:
    return list(map(itemgetter(index), some))


def _stamps(schema: QgsFields, index: int) -> Callable[[list[QgsFeature]], list[int]]:
    """Read date-times as milliseconds, by a property, which is a third quicker than the feature.

    It gives null for one that is invalid, as a stamp without a zone can be in the local zone.
    """
    field, context = QgsProperty.fromField(schema.at(index).name()), QgsExpressionContext()
    context.setFields(schema)
    field.prepare(context)

    def get(some: list[QgsFeature]) -> list[int]:
        steps = zip(map(context.setFeature, some), map(field.valueAsDateTime, repeat(context)))
        stamps = [stamp for _, (stamp, _) in steps]
        if _LOCAL not in map(QDateTime.timeSpec, stamps):  # nor is any null, as that is local
            return list(map(QDateTime.toMSecsSinceEpoch, stamps))
        spoilt = any(map(QDateTime.isNull, stamps))
        return list(map(_milliseconds, _values(some, index) if spoilt else stamps))

    return get


def objects(values: list[bytes]) -> np.ndarray:
    """Hold bytes of any length in an array."""
    return np.array(values, dtype=object)


def _array(values: list[Any], field_type: Any) -> np.ndarray:
    if field_type in (DATE_TIME, DATE):
        stamps = values if field_type == DATE_TIME else list(map(_milliseconds, values))
        return np.array(stamps, dtype=np.int64).view("datetime64[ms]")
    if field_type in (*INTEGERS, REAL):
        dtype = float if field_type == REAL else np.int64
        if set(map(type, values)) <= {int, float}:
            return np.array(values, dtype=dtype)
        missing = [not isinstance(value, (int, float)) for value in values]
        return np.ma.array([0 if m else v for v, m in zip(values, missing)], dtype, mask=missing)
    return objects([v.encode(errors="replace") if type(v) is str else _text(v) for v in values])


def _milliseconds(value: Any) -> int:
    """A stamp without a zone keeps its digits, though Qt takes it for the machine's local time."""
    if isinstance(value, QDateTime):
        if value.timeSpec() == _LOCAL:
            value.setTimeSpec(_UTC)
        return value.toMSecsSinceEpoch() if value.isValid() else _NO_TIME
    if isinstance(value, QDate) and value.isValid():
        return (value.toJulianDay() - _JULIAN_1970) * 86_400_000
    return _NO_TIME


def _text(value: Any) -> bytes:
    if value is None or (isinstance(value, (QVariant, QTime)) and value.isNull()):
        return b""
    if isinstance(value, QDateTime):
        zone = "" if value.timeSpec() == _LOCAL else "Z"
        return f"{np.datetime64(_milliseconds(value), 'ms')}{zone}".encode()
    if isinstance(value, QTime):
        return value.toString("HH:mm:ss.zzz" if value.msec() else "HH:mm:ss").encode()
    return str(value).encode()
