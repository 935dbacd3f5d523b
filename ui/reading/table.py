"""A layer's geometry and chosen fields as whole arrays, joined from blocks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsWkbTypes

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
    blocks: Iterable[Block],
    labels: Sequence[int],
    values: Sequence[int],
    progress: Progress,
    wkb_type: Qgis.WkbType,
    expected: int,
) -> Table:
    """Join blocks, which should hold `expected` features, unless that is -1."""
    check_size(expected)
    fids, rows, vertices = _Column(expected), 0, 0
    shapes: dict[str, _Column] = defaultdict(lambda: _Column(expected + 1))
    codes: dict[int, dict] = {index: defaultdict(count().__next__) for index in labels}
    label_parts = {index: _Column(expected) for index in labels}
    value_parts = {index: _Column(expected) for index in values}
    for block in blocks:
        fids.append(block.fids)
        rows += len(block.fids)
        if block.wkb is not None:
            shape = _decoded(block.wkb, wkb_type)
            offsets = shape.offsets[1 if shapes else 0 :] + vertices
            vertices += len(shape.xy)
            for name, array in {**vars(shape), "offsets": offsets}.items():
                if array is not None:
                    shapes[name].append(array)
        for index, parts in label_parts.items():
            parts.append(_coded(block.columns[index], codes[index]))
        for index, parts in value_parts.items():
            part = block.columns[index]
            parts.append(as_bytes(part) if part.dtype.kind in "OS" else part)
        check_size(max(rows, vertices))
        progress(min(rows / expected, 1) if expected > 0 else 0)
    geometry = Geometry.of_points(np.empty((0, 2)))
    if shapes:
        geometry = Geometry(**{name: parts.joined() for name, parts in shapes.items()})
    return Table(
        fids.joined(),
        geometry,
        {
            index: Coded(parts.joined(), list(codes[index])) if codes[index] else parts.joined()
            for index, parts in label_parts.items()
        },
        {index: parts.joined() for index, parts in value_parts.items()},
    )


class _Column:
    """Arrays end to end. Up to `room` rows of one type go straight to their place."""

    def __init__(self, room: int) -> None:
        self._room, self._used = max(room, 0), 0
        self._parts: list[Any] = []

    def append(self, part: np.ndarray) -> None:
        if not self._parts:
            self._parts.append(np.empty((self._room, *part.shape[1:]), part.dtype))
        first, end = self._parts[0], self._used + len(part)
        alike = part.dtype == first.dtype and not np.ma.isMaskedArray(part)
        if alike and end <= len(first) and len(self._parts) == 1:
            first[self._used : end], self._used = part, end
        else:
            self._parts.append(part)

    def joined(self) -> np.ndarray:
        """Return the whole, and let go of the parts."""
        parts, self._parts = self._parts or [np.empty(0, dtype=np.int64)], []
        parts[0] = parts[0][: self._used]
        join: Any = np.ma.concatenate if any(map(np.ma.isMaskedArray, parts)) else np.concatenate
        return parts[0] if len(parts) == 1 else join(parts)


def _coded(part: np.ndarray, codes: dict[bytes, int]) -> np.ndarray:
    """Put a code in place of each text, which takes far less memory."""
    if part.dtype.kind not in "OS":
        return part
    runs = offsets_at(changes(part))
    heads = part[runs[:-1]].tolist()
    return np.repeat(np.fromiter(map(codes.__getitem__, heads), np.int32), np.diff(runs))


def _decoded(shapes: np.ndarray, wkb_type: Qgis.WkbType) -> Geometry:
    if shapes.dtype == object:
        blobs = wkb.Blobs.of(shapes.tolist())
    else:
        blobs = wkb.Blobs.of_size(shapes.view(np.uint8), shapes.itemsize)
    expected = QgsWkbTypes.geometryType(wkb_type)
    kind = wkb.POINT if expected == Qgis.GeometryType.Point else wkb.LINE
    has_m = QgsWkbTypes.hasM(wkb_type) and kind == wkb.LINE
    return wkb.decode(blobs, kind, QgsWkbTypes.hasZ(wkb_type), has_m, partial(_straight, expected))


def _straight(expected: Qgis.GeometryType, blob: bytes) -> bytes:
    geometry = geometry_from(blob)
    if geometry.type() != expected and not geometry.isEmpty():
        message = tr(
            "The layer mixes geometry types ({one} and {other}): extract its points or its "
            "lines first, with Filter by Geometry Type."
        )
        one, other = map(QgsWkbTypes.geometryDisplayString, (expected, geometry.type()))
        raise InputError(message.format(one=one, other=other))
    geometry.convertToStraightSegment()
    return geometry.asWkb().data()
