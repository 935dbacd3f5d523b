"""Describes each kind of output layer: its fields, and its rows a block at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, Callable, NamedTuple

import numpy as np
from qgis.core import Qgis, QgsFeatureRequest, QgsField, QgsFields, QgsGeometry, QgsWkbTypes

from ..core.base.drawing import Canvas
from ..core.base.progress import Progress
from ..core.base.ragged import batches, offsets_of
from ..core.base.tables import Columns, Table
from ..core.base.trajectories import Trajectories
from ..core.base.wkb import encode_lines, encode_points
from .fields import BIG_INTEGER, BOOLEAN, DATE_TIME, INTEGER, PLAIN, REAL, TEXT, combine, saved
from .outputs.copying import Stored, stored_input
from .reading.layer import Reading
from .reading.ogr import OgrFile

_TYPES = {"b": BOOLEAN, "f": REAL, "M": DATE_TIME}
_ROWS = 2048  # in a block


class Rows(NamedTuple):
    """Some rows: each one's well-known binary, unless it is a table, and a column to a field."""

    shapes: Sequence[bytes]
    columns: Sequence[Any]


class Copied(NamedTuple):
    """Rows whose last fields, with these `names`, and any geometry are those of a stored table.

    `rows` gives their ids there, with the rest of what they hold.
    """

    source: Stored
    names: list[str]
    rows: Callable[[Progress], Iterable[tuple[np.ndarray, Rows]]]


class Layer(NamedTuple):
    """What to write.

    Attributes:
        plain: it has only text, numbers and dates, and straight geometry of just its own type.
        gaps: some rows may have no geometry.
        copied: a quicker way to the rows for a GeoPackage, if it is `plain`.
    """

    fields: QgsFields
    shape: Qgis.WkbType
    rows: Callable[[Progress], Iterable[Rows]]
    plain: bool = True
    gaps: bool = False
    copied: Copied | None = None


def layer(reading: Reading, content: Table) -> Layer:
    """One of a result's outputs, as `core` defines it."""
    if content.spans is not None:
        return pieces(reading, *content.spans, content.columns, content.tracks)
    if content.lines is not None:
        return lines(reading, content.lines, content.columns)
    if content.points is not None:
        return points(reading, content.points, content.columns)
    if content.rows is not None:
        return input_rows(reading, content.rows, content.columns)
    return table(content.columns)


def pieces(
    reading: Reading,
    starts: np.ndarray,
    ends: np.ndarray,
    columns: Columns,
    carry_from: np.ndarray | None = None,
) -> Layer:
    """Lines between fractional fix indices, with the input's fields for tracks `carry_from`."""
    if carry_from is None:
        return _lines(reading.canvas, starts, ends, columns)
    fields = [reading.source.fields().at(index) for index in reading.carried]

    def carry(progress: Progress) -> Iterable[list[Any]]:
        return map(saved, fields, reading.carried_values(carry_from, progress).values())

    return _lines(reading.canvas, starts, ends, columns, fields, carry)


def lines(reading: Reading, tracks: Trajectories, columns: Columns) -> Layer:
    """A line for each of any tracks in analysis coordinates, cut at the edge of the map."""
    frame = reading.frame
    canvas = Canvas(tracks, frame.to_layer(tracks.xy), None, frame.to_layer, frame.far)
    return _lines(canvas, tracks.offsets[:-1], tracks.offsets[1:] - 1, columns)


def _lines(
    canvas: Canvas,
    starts: np.ndarray,
    ends: np.ndarray,
    columns: Columns,
    carried: Sequence[QgsField] = (),
    carry: Callable[[Progress], Iterable[list[Any]]] = lambda progress: (),
) -> Layer:
    shape = Qgis.WkbType.MultiLineString
    shape = shape if canvas.z is None else QgsWkbTypes.addZ(shape)
    shape = shape if canvas.tracks.t is None else QgsWkbTypes.addM(shape)

    def rows(progress: Progress) -> Iterable[Rows]:
        fetching, drawing = progress.split(1, 9)
        values = [*columns.values(), *carry(fetching)]
        cost = offsets_of((ends - starts).astype(np.int64) + 16)  # a feature is worth 16 vertices
        for some in batches(cost, 1 << 16, drawing):
            drawn = canvas.pieces(starts[some], ends[some])
            yield Rows(encode_lines(drawn), [column[some] for column in values])

    plain = all(field.type() in PLAIN for field in carried)
    return Layer(fields_of(columns, carried), shape, rows, plain)


def points(reading: Reading, xy: np.ndarray, columns: Columns) -> Layer:
    """A point at each of (n, 2) analysis coordinates."""

    def rows(progress: Progress) -> Iterable[Rows]:
        for some in progress.blocks(len(xy), _ROWS):
            shapes = encode_points(reading.frame.to_layer(xy[some]))
            yield Rows(shapes, [column[some] for column in columns.values()])

    return Layer(fields_of(columns), Qgis.WkbType.Point, rows)


def table(columns: Columns) -> Layer:
    """Rows with no geometry."""

    def rows(progress: Progress) -> Iterable[Rows]:
        for some in progress.blocks(len(next(iter(columns.values()))), _ROWS):
            yield Rows([], [column[some] for column in columns.values()])

    return Layer(fields_of(columns), Qgis.WkbType.NoGeometry, rows)


def polygons(shapes: Callable[[Progress], Iterable[QgsGeometry]], columns: Columns) -> Layer:
    """Multi-polygons, made only when they are written."""

    def rows(progress: Progress) -> Iterable[Rows]:
        yield Rows([bytes(shape.asWkb()) for shape in shapes(progress)], list(columns.values()))

    return Layer(fields_of(columns), Qgis.WkbType.MultiPolygon, rows, plain=False, gaps=True)


def input_rows(
    reading: Reading, chosen: np.ndarray, columns: Columns, xy: np.ndarray | None = None
) -> Layer:
    """The input's `chosen` rows as they are, after `columns`, which have a value for each.

    A table's rows become points at `xy`, if that is given.
    """
    reader, theirs, fids = reading.reader, list(reading.source.fields()), reading.fids[chosen]
    shape = reading.source.wkbType() if xy is None else Qgis.WkbType.Point

    def block(at: np.ndarray, shapes: Sequence[bytes], values: Iterable[Any]) -> Rows:
        if xy is not None:
            placed = np.isfinite(xy[at]).all(axis=1).tolist()
            shapes = [point if ok else b"" for point, ok in zip(encode_points(xy[at]), placed)]
        listed = at.tolist()
        own = [[c[i] for i in listed] if isinstance(c, list) else c[at] for c in columns.values()]
        return Rows(shapes, [*own, *values])

    def rows(progress: Progress) -> Iterable[Rows]:
        if isinstance(reader, OgrFile) and reader.is_plain_text(len(fids)):
            yield from (block(at, [], texts) for at, *texts in reader.text_rows(fids, progress))
            return
        position = dict(zip(fids.tolist(), range(len(fids))))
        found = (
            (position[feature.id()], feature.geometry().asWkb().data(), *feature.attributes())
            for feature in reading.fetch(position, QgsFeatureRequest(), progress)
        )
        while some := list(islice(found, _ROWS // 8)):  # Qt objects are dear in large numbers
            at, shapes, *values = map(list, zip(*some))
            yield block(np.array(at), shapes, map(saved, theirs, values))

    def ours(progress: Progress) -> Iterable[tuple[np.ndarray, Rows]]:
        order = np.argsort(fids)
        for some in progress.blocks(len(fids), 4 * _ROWS):
            yield fids[order[some]], block(order[some], [], [])

    simple = QgsWkbTypes.flatType(shape) in (Qgis.WkbType.Point, Qgis.WkbType.NoGeometry)
    plain = simple and shape != Qgis.WkbType.Point25D and all(f.type() in PLAIN for f in theirs)
    stored = stored_input(reader, len(fids))
    copied = Copied(stored, reading.source.fields().names(), ours) if stored else None
    return Layer(fields_of(columns, theirs), shape, rows, plain, gaps=True, copied=copied)


def plain_values(column: Any) -> list[Any]:
    """Return a column as Python's own values, with None for NULL: sinks refuse NumPy's."""
    if isinstance(column, list):
        return column
    if column.dtype.kind == "f" and not np.isfinite(np.asarray(column)).all():
        return np.ma.masked_invalid(column).tolist()
    return column.tolist()


def fields_of(columns: Columns, theirs: Iterable[QgsField] = ()) -> QgsFields:
    return combine([QgsField(name, _type_of(column)) for name, column in columns.items()], theirs)


def _type_of(column: Any) -> Any:
    if isinstance(column, list):
        return TEXT
    if column.dtype.kind in "iu":
        return BIG_INTEGER if np.abs(np.ma.filled(column, 0)).max(initial=0) >= 2**31 else INTEGER
    return _TYPES[column.dtype.kind]
