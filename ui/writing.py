"""Describes each kind of output layer: its fields, and its rows a block at a time."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, Callable, NamedTuple

import numpy as np
from qgis.core import Qgis, QgsFeatureRequest, QgsField, QgsFields, QgsGeometry, QgsWkbTypes

from ..core.base.drawing import Canvas, boxes_of, value_at
from ..core.base.progress import Progress
from ..core.base.ragged import batches, offsets_of
from ..core.base.trajectories import Trajectories
from ..core.base.wkb import POINT, encode_lines
from ..core.ingest import Reason
from .fields import BIG_INTEGER, BOOLEAN, DATE_TIME, INTEGER, REAL, TEXT, combine
from .reading.layer import Reading

Columns = Mapping[str, Any]
"""Field names with their values: a list of text, or an array. None, masked and NaN are NULL."""

_TYPES = {"b": BOOLEAN, "f": REAL, "M": DATE_TIME}
_ROWS = 2048  # in a block


class Block(NamedTuple):
    """Some rows.

    Attributes:
        shapes: each one's well-known binary; none in a table.
        columns: one for each field.
        boxes: the shapes' bounds, as `boxes_of` gives them; None in a layer that is `copied`.
    """

    shapes: Sequence[bytes]
    columns: Sequence[Any]
    boxes: np.ndarray | None = None


class Layer(NamedTuple):
    """What to write.

    Attributes:
        carried: the fields whose values are the input's own.
        copied: the geometries are from QGIS, so some may be missing, empty or of another type.
    """

    fields: QgsFields
    shape: Qgis.WkbType
    blocks: Callable[[Progress], Iterable[Block]]
    carried: Sequence[QgsField] = ()
    copied: bool = False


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

    def blocks(progress: Progress) -> Iterable[Block]:
        fetching, drawing = progress.split(1, 9)
        values = [*columns.values(), *carry(fetching).values()]
        cost = offsets_of((ends - starts).astype(np.int64) + 16)  # a feature is worth 16 vertices
        for rows in batches(cost, 1 << 16, drawing):
            drawn = canvas.pieces(starts[rows], ends[rows])
            boxes = boxes_of(drawn.xy, drawn.offsets[:-1])
            yield Block(encode_lines(drawn), [column[rows] for column in values], boxes)

    return Layer(combine(_fields(columns), carried), shape, blocks, carried)


def points(reading: Reading, xy: np.ndarray, columns: Columns) -> Layer:
    """A point at each of (n, 2) analysis coordinates."""
    encode = partial(struct.Struct("<BIdd").pack, 1, POINT)

    def blocks(progress: Progress) -> Iterable[Block]:
        for rows in progress.blocks(len(xy), _ROWS):
            places = reading.frame.to_layer(xy[rows])
            shapes, boxes = list(map(encode, *places.T.tolist())), np.stack([places, places], -1)
            yield Block(shapes, [column[rows] for column in columns.values()], boxes)

    return Layer(combine(_fields(columns), []), Qgis.WkbType.Point, blocks)


def table(columns: Columns) -> Layer:
    """Rows with no geometry."""

    def blocks(progress: Progress) -> Iterable[Block]:
        for rows in progress.blocks(len(next(iter(columns.values()))), _ROWS):
            yield Block([], [column[rows] for column in columns.values()])

    return Layer(combine(_fields(columns), []), Qgis.WkbType.NoGeometry, blocks)


def polygons(shapes: Callable[[Progress], Iterable[QgsGeometry]], columns: Columns) -> Layer:
    """Multi-polygons, made only when they are written."""

    def blocks(progress: Progress) -> Iterable[Block]:
        yield Block([bytes(shape.asWkb()) for shape in shapes(progress)], list(columns.values()))

    return Layer(combine(_fields(columns), []), Qgis.WkbType.MultiPolygon, blocks, copied=True)


def skipped(reading: Reading) -> Layer:
    """The input features that are in no trajectory, each with its reason."""
    source, reasons = reading.source, reading.built.account.reasons
    labels = {reason.value: reason.label for reason in Reason}
    left_out = dict(zip(reading.fids[reasons > 0].tolist(), reasons[reasons > 0].tolist()))

    def blocks(progress: Progress) -> Iterable[Block]:
        rows = (
            (
                feature.geometry().asWkb().data(),
                labels[left_out[feature.id()]],
                *feature.attributes(),
            )
            for feature in reading.fetch(left_out, QgsFeatureRequest(), progress)
        )
        while some := list(islice(rows, _ROWS // 8)):  # Qt objects are dear in large numbers
            shapes, *columns = map(list, zip(*some))
            yield Block(shapes, columns)

    fields = combine([QgsField("reason", TEXT)], source.fields())
    return Layer(fields, source.wkbType(), blocks, list(source.fields()), copied=True)


def plain_values(column: Any) -> list[Any]:
    """Return a column as Python's own values, with None for NULL: sinks refuse NumPy's."""
    if isinstance(column, list):
        return column
    if column.dtype.kind == "f" and not np.isfinite(np.asarray(column)).all():
        return np.ma.masked_invalid(column).tolist()
    return column.tolist()


def _fields(columns: Columns) -> list[QgsField]:
    return [QgsField(name, _type_of(column)) for name, column in columns.items()]


def _type_of(column: Any) -> Any:
    if isinstance(column, list):
        return TEXT
    if column.dtype.kind in "iu":
        return BIG_INTEGER if np.abs(np.ma.filled(column, 0)).max(initial=0) >= 2**31 else INTEGER
    return _TYPES[column.dtype.kind]
