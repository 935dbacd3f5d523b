"""Writes output layers, checking every write."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any, Callable, NamedTuple

import numpy as np
from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureRequest,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDateTime, Qt

from ..core.building import Reason
from ..core.drawing import value_at
from ..core.errors import TrajSiftError
from ..core.progress import Progress
from ..core.ragged import batches, offsets_of
from ..core.text import tr
from ..core.wkb import encode_lines
from .fields import BOOLEAN, DATE_TIME, INTEGER, REAL, TEXT, combine
from .frame import geometry_from
from .reading.layer import Reading

Row = tuple[QgsGeometry, Sequence[Any]]
Columns = Mapping[str, Any]
"""Field names with their values: a list of text, or an array in which masked or NaN is NULL."""

_TYPES = {"b": BOOLEAN, "i": INTEGER, "f": REAL, "M": DATE_TIME}


class Layer(NamedTuple):
    """What to write. `rows` gets a `Progress`, and yields each geometry with its values."""

    fields: QgsFields
    shape: Qgis.WkbType
    rows: Callable[[Progress], Iterable[Row]]


def started(layer: Layer, progress: Progress) -> Iterable[Row]:
    """Return the layer's rows with the first already made.

    That fetches the input's values before a sink is opened, which may replace the input's file.
    """
    rows = iter(layer.rows(progress))
    return chain(list(islice(rows, 1)), rows)


def write(sink: QgsFeatureSink, name: str, fields: QgsFields, rows: Iterable[Row]) -> None:
    """Add rows to the sink, or fail: QGIS only returns False for a lost row."""
    feature = QgsFeature(fields)
    set_geometry, set_values, add = feature.setGeometry, feature.setAttributes, sink.addFeature
    flags, written = QgsFeatureSink.Flag.FastInsert, True
    for geometry, values in rows:
        set_geometry(geometry)
        set_values(list(values))
        if not add(feature, flags):
            written = False
            break
    if not written or not sink.flushBuffer():
        message = tr("{name} could not be written ({error}): try a GeoPackage in another folder.")
        raise TrajSiftError(message.format(name=name, error=" ".join(sink.lastError().split())))


def trajectories(reading: Reading, tracks: np.ndarray, own: Columns) -> Layer:
    """Whole trajectories: the seven fields, then `own`, then the fields carried from the input."""
    built = reading.built
    starts, ends = built.tracks.offsets[tracks], built.tracks.offsets[tracks + 1] - 1
    t = built.tracks.t
    columns = {
        "traj_id": [built.ids[i] for i in tracks.tolist()],
        "source_id": [built.source_ids[i] for i in tracks.tolist()],
        **time_columns(reading, starts, ends),
        "duration": np.full(len(tracks), np.nan) if t is None else (t[ends] - t[starts]).round(6),
        "length": built.tracks.lengths[tracks],
        "n_points": ends - starts + 1,
        **own,
    }
    return pieces(reading, starts, ends, columns, tracks)


def time_columns(reading: Reading, starts: np.ndarray, ends: np.ndarray) -> Columns:
    """Return `start_time` and `end_time` at these fractional fix indices."""
    tracks, columns = reading.built.tracks, {}
    for name, positions in (("start_time", starts), ("end_time", ends)):
        t = np.full(len(positions), np.nan) if tracks.t is None else value_at(tracks.t, positions)
        if tracks.clock or tracks.t is None:
            stamps = np.rint(np.nan_to_num(t) * 1000).astype("datetime64[ms]")
            t = np.where(np.isnan(t), np.datetime64("NaT", "ms"), stamps)
        columns[name] = t
    return columns


def pieces(
    reading: Reading,
    starts: np.ndarray,
    ends: np.ndarray,
    columns: Columns,
    carry_from: np.ndarray | None = None,
) -> Layer:
    """Lines between fractional fix indices, with the input's fields for tracks `carry_from`."""
    canvas, source_fields = reading.canvas, reading.source.fields()
    carried = [] if carry_from is None else [source_fields.at(i) for i in reading.carried]
    shape = Qgis.WkbType.MultiLineString
    shape = shape if canvas.z is None else QgsWkbTypes.addZ(shape)
    shape = shape if canvas.tracks.t is None else QgsWkbTypes.addM(shape)

    def rows(progress: Progress) -> Iterable[Row]:
        kept = (
            {} if carry_from is None else reading.carried_values(carry_from, progress.part(0, 0.1))
        )
        cost = offsets_of((ends - starts).astype(np.int64) + 32)  # a feature is worth 32 vertices
        for block in batches(cost, 1 << 16, progress.part(0.1, 1)):
            blobs = encode_lines(canvas.pieces(starts[block], ends[block]))
            values = [_python(column[block]) for column in (*columns.values(), *kept.values())]
            yield from zip(map(geometry_from, blobs), zip(*values))

    return Layer(combine(_fields(columns), carried), shape, rows)


def polygons(shapes: Callable[[Progress], Iterable[QgsGeometry]], columns: Columns) -> Layer:
    """Multi-polygons, made only when they are written."""
    values = [_python(column) for column in columns.values()]
    return Layer(
        combine(_fields(columns), []),
        Qgis.WkbType.MultiPolygon,
        lambda progress: zip(shapes(progress), zip(*values)),
    )


def skipped(reading: Reading) -> Layer:
    """The input features that are in no trajectory, each with its reason."""
    source, reasons = reading.source, reading.built.account.reasons
    labels = {reason.value: reason.label for reason in Reason}
    left_out = dict(zip(reading.fids[reasons > 0].tolist(), reasons[reasons > 0].tolist()))

    def rows(progress: Progress) -> Iterable[Row]:
        for feature in reading.fetch(left_out, QgsFeatureRequest(), progress):
            yield feature.geometry(), [labels[left_out[feature.id()]], *feature.attributes()]

    return Layer(combine([QgsField("reason", TEXT)], source.fields()), source.wkbType(), rows)


def _fields(columns: Columns) -> list[QgsField]:
    return [
        QgsField(name, TEXT if isinstance(column, list) else _TYPES[column.dtype.kind])
        for name, column in columns.items()
    ]


def _python(column: Any) -> Iterable[Any]:
    """Sinks refuse NumPy's scalars."""
    if isinstance(column, list):
        return column
    if column.dtype.kind == "M":
        after = QDateTime.fromMSecsSinceEpoch(0, Qt.TimeSpec.UTC).addMSecs
        stamps = np.ma.array(column.view(np.int64), mask=np.isnat(column)).tolist()
        # Lazily: thousands of Qt objects alive at once make each several times dearer.
        return (None if stamp is None else after(stamp) for stamp in stamps)
    return (np.ma.masked_invalid(column) if column.dtype.kind == "f" else column).tolist()
