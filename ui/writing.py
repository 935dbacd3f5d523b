"""Writes output layers, checking every write."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, islice, repeat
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
    QgsPointXY,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDateTime, Qt

from ..core.building import Reason
from ..core.drawing import Canvas, value_at
from ..core.errors import TrajSiftError
from ..core.progress import Progress
from ..core.ragged import batches, offsets_of
from ..core.text import tr
from ..core.trajectories import Trajectories
from ..core.wkb import encode_lines
from .fields import BOOLEAN, DATE_TIME, INTEGER, REAL, TEXT, combine
from .frame import geometry_from
from .reading.layer import Reading

Row = tuple[QgsGeometry, Sequence[Any]]
Columns = Mapping[str, Any]
"""Field names with their values: a list of text, or an array. None, masked and NaN are NULL."""

_TYPES = {"b": BOOLEAN, "i": INTEGER, "u": INTEGER, "f": REAL, "M": DATE_TIME}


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
    t = reading.built.tracks.t
    return {
        name: times(reading, np.full(len(at), np.nan) if t is None else value_at(t, at))
        for name, at in (("start_time", starts), ("end_time", ends))
    }


def times(reading: Reading, t: np.ndarray) -> np.ndarray:
    """Return values of the tracks' `t` as a column: date-times, unless they are a counter."""
    tracks = reading.built.tracks
    if tracks.t is not None and not tracks.clock:
        return t
    stamps = np.rint(np.nan_to_num(t) * 1000).astype("datetime64[ms]")
    return np.where(np.isnan(t), np.datetime64("NaT", "ms"), stamps)


def pieces(
    reading: Reading,
    starts: np.ndarray,
    ends: np.ndarray,
    columns: Columns,
    carry_from: np.ndarray | None = None,
) -> Layer:
    """Lines between fractional fix indices, with the input's fields for tracks `carry_from`."""
    if carry_from is None:
        return _lines(reading.canvas, starts, ends, columns, [], lambda progress: {})
    fields = [reading.source.fields().at(index) for index in reading.carried]
    carry = partial(reading.carried_values, carry_from)
    return _lines(reading.canvas, starts, ends, columns, fields, carry)


def lines(reading: Reading, tracks: Trajectories, columns: Columns) -> Layer:
    """A line for each of any tracks in analysis coordinates, cut at the edge of the map."""
    frame = reading.frame
    canvas = Canvas(tracks, frame.to_layer(tracks.xy), None, frame.to_layer, frame.far)
    return _lines(canvas, tracks.offsets[:-1], tracks.offsets[1:] - 1, columns, [], lambda _: {})


def _lines(
    canvas: Canvas,
    starts: np.ndarray,
    ends: np.ndarray,
    columns: Columns,
    carried: Sequence[QgsField],
    carry: Callable[[Progress], Mapping[int, list[Any]]],
) -> Layer:
    shape = Qgis.WkbType.MultiLineString
    shape = shape if canvas.z is None else QgsWkbTypes.addZ(shape)
    shape = shape if canvas.tracks.t is None else QgsWkbTypes.addM(shape)

    def rows(progress: Progress) -> Iterable[Row]:
        fetching, drawing = progress.split(1, 9)
        kept = carry(fetching)
        cost = offsets_of((ends - starts).astype(np.int64) + 32)  # a feature is worth 32 vertices
        for block in batches(cost, 1 << 16, drawing):
            blobs = encode_lines(canvas.pieces(starts[block], ends[block]))
            values = [_python(column[block]) for column in (*columns.values(), *kept.values())]
            yield from zip(map(geometry_from, blobs), zip(*values))

    return Layer(combine(_fields(columns), carried), shape, rows)


def points(reading: Reading, xy: np.ndarray, columns: Columns) -> Layer:
    """A point at each of (n, 2) analysis coordinates."""

    def rows(progress: Progress) -> Iterable[Row]:
        for block in progress.blocks(len(xy), 2048):
            places = reading.frame.to_layer(xy[block]).tolist()
            shapes = (QgsGeometry.fromPointXY(QgsPointXY(x, y)) for x, y in places)
            yield from zip(shapes, zip(*(_python(column[block]) for column in columns.values())))

    return Layer(combine(_fields(columns), []), Qgis.WkbType.Point, rows)


def table(columns: Columns) -> Layer:
    """Rows with no geometry."""

    def rows(progress: Progress) -> Iterable[Row]:
        for block in progress.blocks(len(next(iter(columns.values()))), 2048):
            values = zip(*(_python(column[block]) for column in columns.values()))
            yield from zip(repeat(QgsGeometry()), values)

    return Layer(combine(_fields(columns), []), Qgis.WkbType.NoGeometry, rows)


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
