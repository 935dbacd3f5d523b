"""A layer's geometry and chosen fields as whole arrays, joined from blocks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsProcessingFeatureSource, QgsWkbTypes

from ...core.base import wkb
from ...core.base.errors import InputError
from ...core.base.geometry import Geometry
from ...core.base.progress import Progress
from ...core.base.ragged import changes, offsets_at
from ...core.base.text import tr
from ...core.ingest.draft import check_size
from ...core.ingest.ids import Coded
from ...core.ingest.times import as_bytes
from ..frame import geometry_from
from .iterator import Block


@dataclass(frozen=True, eq=False)
class Table:
    """All features.

    Attributes:
        labels: fields kept exactly, such as ids. Text is `Coded`.
        values: fields to be parsed, such as times. Text is an array of bytes, cut if it is long.
    """

    fids: np.ndarray
    geometry: Geometry
    labels: dict[int, Any]
    values: dict[int, np.ndarray]


def collect(
    source: QgsProcessingFeatureSource,
    blocks: Iterable[Block],
    labels: Sequence[int],
    values: Sequence[int],
    progress: Progress,
    shape: Qgis.WkbType | None = None,
    expected: int | None = None,
) -> Table:
    """Join blocks. `shape` and `expected` stand in for the source's type and count."""
    expected = source.featureCount() if expected is None else expected
    check_size(expected)
    fids = _Labels(expected)
    shapes = _Shapes(source.wkbType() if shape is None else shape, expected)
    label_columns = {index: _Labels(expected) for index in labels}
    value_columns = {index: _Column(expected) for index in values}
    for block in blocks:
        fids.add(block.fids)
        if block.blobs is not None:
            shapes.add(block.blobs)
        for index, column in label_columns.items():
            column.add(block.columns[index])
        for index, numbers in value_columns.items():
            part = block.columns[index]
            numbers.add(as_bytes(part) if part.dtype.kind in "OS" else part)
        check_size(max(fids.size, shapes.xy.size))
        progress(min(fids.size / expected, 1) if expected > 0 else 0)
    return Table(
        fids.whole(),
        shapes.whole(),
        {index: column.whole() for index, column in label_columns.items()},
        {index: column.whole() for index, column in value_columns.items()},
    )


class _Column:
    """An array that grows in place. Joining parts at the end would take twice the memory."""

    def __init__(self, expected: int, empty: np.ndarray | None = None) -> None:
        self.size, self._expected = 0, expected
        self._data = np.empty(0, dtype=np.int64) if empty is None else empty
        self._missing: list[np.ndarray] = []

    def add(self, part: np.ndarray) -> None:
        data, end = self._data, self.size + len(part)
        dtype = np.promote_types(data.dtype, part.dtype) if self.size else part.dtype
        if end > len(data) or dtype != data.dtype:
            room = self._expected if end <= self._expected else 2 * end
            self._data = np.empty((room, *part.shape[1:]), dtype)
            if self.size:
                self._data[: self.size] = data[: self.size]
        if np.ma.is_masked(part):
            self._missing.append(np.flatnonzero(np.ma.getmaskarray(part)) + self.size)
        self._data[self.size : end], self.size = np.asarray(part), end

    def whole(self) -> Any:
        if not self._missing:
            return self._data[: self.size]
        mask = np.zeros(self.size, dtype=bool)
        mask[np.concatenate(self._missing)] = True
        return np.ma.array(self._data[: self.size], mask=mask)


class _Labels(_Column):
    """Exact values in little memory: a code for each text, and integers in 32 bits if they fit."""

    def __init__(self, expected: int) -> None:
        super().__init__(expected)
        self._codes: dict[bytes, int] = defaultdict(count().__next__)

    def add(self, part: np.ndarray) -> None:
        if part.dtype.kind in "OS":
            runs = offsets_at(changes(part))
            heads = part[runs[:-1]].tolist()
            codes = np.fromiter(map(self._codes.__getitem__, heads), np.int32, len(heads))
            part = np.repeat(codes, np.diff(runs))
        elif (
            part.dtype.kind == "i"
            and len(part)
            and -(2**31) <= np.asarray(part).min() <= np.asarray(part).max() < 2**31
        ):
            part = part.astype(np.int32)
        super().add(part)

    def whole(self) -> Any:
        return Coded(super().whole(), list(self._codes)) if self._codes else super().whole()


class _Shapes:
    """A `Geometry` that grows."""

    def __init__(self, shape: Qgis.WkbType, expected: int) -> None:
        self._type = QgsWkbTypes.geometryType(shape)
        self._kind = wkb.POINT if self._type == Qgis.GeometryType.Point else wkb.LINE
        self._has_z = QgsWkbTypes.hasZ(shape)
        self._has_m = QgsWkbTypes.hasM(shape) and self._kind == wkb.LINE
        self.xy = _Column(expected, np.empty((0, 2)))
        self._offsets, self._jumps = _Column(expected + 1), _Column(expected, np.empty(0, bool))
        self._z, self._m = _Column(expected, np.empty(0)), _Column(expected, np.empty(0))
        self._offsets.add(np.zeros(1, dtype=np.int64))

    def add(self, blobs: wkb.Blobs) -> None:
        part = wkb.decode(blobs, self._kind, self._has_z, self._has_m, self._straighten)
        self._offsets.add(part.offsets[1:] + self.xy.size)
        columns = (self.xy, self._jumps, self._z, self._m)
        jumps = part.jumps if self._kind == wkb.LINE else None
        for column, values in zip(columns, (part.xy, jumps, part.z, part.m)):
            if values is not None:
                column.add(values)

    def whole(self) -> Geometry:
        z, m = self._z.whole() if self._has_z else None, self._m.whole() if self._has_m else None
        jumps = self._jumps.whole() if self._kind == wkb.LINE else np.zeros(self.xy.size, bool)
        return Geometry(self.xy.whole(), self._offsets.whole(), jumps, z, m)

    def _straighten(self, blob: bytes) -> bytes:
        geometry = geometry_from(blob)
        if geometry.type() != self._type and not geometry.isEmpty():
            message = tr(
                "The layer mixes geometry types ({one} and {other}): extract its points or its "
                "lines first, with Filter by Geometry Type."
            )
            one, other = map(QgsWkbTypes.geometryDisplayString, (self._type, geometry.type()))
            raise InputError(message.format(one=one, other=other))
        geometry.convertToStraightSegment()
        return geometry.asWkb().data()
