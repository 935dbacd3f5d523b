"""What all the algorithms begin with: points, a table or lines in, trajectories out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsCoordinateTransformContext, QgsWkbTypes

from ...core.building import Built, NotOnePathError, Rules, build_lines, build_points
from ...core.building.ids import Coded, commonest, factorize, lookalikes, rank, tidied
from ...core.building.plausibility import mixes_objects
from ...core.building.time_text import Form, Stamps
from ...core.building.times import read_stamps, spans_in_utc
from ...core.drawing import Canvas
from ...core.errors import InputError
from ...core.geometry import Geometry
from ...core.progress import Progress
from ...core.text import tr
from ...core.zones import UTC, Zone
from ..fields import TRAJECTORY_FIELDS, is_ours
from ..frame import Frame
from .coordinates import Axes, find_axes, points_of
from .layer import Reading, field_index
from .reader import Reader, Wanted
from .suggestions import Suggestions, date_field
from .table import Table

_OUTLIER_FLAG = re.compile(r"(manually|algorithm|import).marked.outlier", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    """The shared parameters: which fields mean what, and how to split and clean."""

    id_fields: Sequence[str]
    time_field: str
    end_time_field: str
    date_field: str
    time_format: str
    zone: Zone
    axes: Axes
    keep_fields: Sequence[str]
    group_field: str
    rules: Rules


def read(
    reader: Reader, request: Request, context: QgsCoordinateTransformContext, progress: Progress
) -> Reading:
    """Make the input's trajectories."""
    shape, crs, axes = QgsWkbTypes.geometryType(reader.shape), reader.source.sourceCrs(), None
    if shape == Qgis.GeometryType.Polygon:
        raise InputError(tr("INPUT has polygons: use points or lines, such as their centroids."))
    if shape == Qgis.GeometryType.Unknown:
        raise InputError(tr("INPUT mixes geometry types: extract its points or its lines first."))
    if not reader.spatial:
        axes = find_axes(reader.source.fields().names(), request.axes)
        crs = axes.crs
    elif request.axes.x or request.axes.y or request.axes.crs.isValid():
        reader.notes.append(tr("X_FIELD, Y_FIELD and CRS are for tables, and are ignored."))
    layer = _Input(reader, request, Frame(crs, context), axes)
    return (_read_lines if shape == Qgis.GeometryType.Line else _read_points)(layer, progress)


@dataclass(frozen=True, eq=False)
class _Input:
    reader: Reader
    request: Request
    frame: Frame
    axes: Axes | None
    found: dict[str, str] = field(default_factory=dict)

    def indices(self, parameter: str, names: Sequence[str]) -> list[int]:
        source = self.reader.source
        return list(dict.fromkeys(field_index(source, parameter, n) for n in names if n))

    def dates(self, time: list[int]) -> list[int]:
        """Find the field of dates that goes with a field of times, if one is needed."""
        name = self.request.date_field
        if (
            time
            and not name
            and (name := date_field(self.reader, time[0], self.request.time_format))
        ):
            self.found["DATE_FIELD"] = name
        return self.indices("DATE_FIELD", [name])

    def table(self, labels: Sequence[int], values: Sequence[int], progress: Progress) -> Table:
        reader, axes, notes = self.reader, self.axes, self.reader.notes
        xy = (
            []
            if axes is None
            else self.indices("X_FIELD", [axes.x]) + self.indices("Y_FIELD", [axes.y])
        )
        reading, parsing = progress.split(6, 1 if xy else 0)
        table = reader.read(Wanted(labels, [*values, *xy], self.request.zone != UTC), reading)
        if not len(table.fids) and (advice := reader.if_empty()):
            raise InputError(advice)
        if axes is not None:
            x, y = (table.values[i] if i in values else table.values.pop(i) for i in xy)
            table = replace(table, geometry=points_of(x, y, self.frame.in_degrees, parsing))
            self.found.update(X_FIELD=axes.x, Y_FIELD=axes.y, CRS=axes.crs.authid() or tr("none"))
        if self.frame.in_degrees and table.geometry.wrap_longitudes():
            notes.append(tr("Longitudes run from 0 to 360; outputs have them within ±180."))
        if not self.frame.metric:
            note = tr("The layer has no CRS, so distances are in its own units.")
            notes.append(f"{note} {tr('If it has one, set CRS.')}" if axes else note)
        return table

    def ids(self, table: Table, fields: Sequence[int]) -> list[Any]:
        """Return id columns, having checked that their text tells objects apart as it should."""
        columns = [table.labels[index] for index in fields]
        return [self._text_ids(c) if isinstance(c, Coded) else c for c in columns]

    def _text_ids(self, column: Coded) -> Coded:
        reader = self.reader
        if reader.encoding or not reader.spatial:
            column = tidied(column)
        if reader.encoding and (lost := [text for text in column.values if "\ufffd" in text]):
            message = tr(
                "Ids such as '{value}' cannot be decoded in the encoding {encoding}: set the "
                "layer's encoding, such as windows-1252, or save the file as UTF-8."
            )
            raise InputError(message.format(value=lost[0], encoding=reader.encoding))
        if alike := lookalikes(column):
            message = tr(
                "Ids such as '{one}' and '{other}' look alike, and were kept as two objects. If "
                "they are one, give them one spelling."
            )
            reader.notes.append(message.format(one=alike[0], other=alike[1]))
        return column

    def analysed(self, table: Table, progress: Progress) -> Geometry:
        return replace(table.geometry, xy=self.frame.to_analysis(table.geometry.xy, progress))

    def reading(
        self, table: Table, built: Built, carried: dict[int, np.ndarray], labels: dict[int, Any]
    ) -> Reading:
        geometry, frame = table.geometry, self.frame
        xy = built.tracks.xy if frame.unchanged else geometry.xy.take(built.vertices, axis=0)
        # GPX claims Z even with no heights.
        z = None if geometry.z is None or np.isnan(geometry.z).all() else geometry.z[built.vertices]
        canvas = Canvas(built.tracks, xy, z, frame.to_layer, frame.far)
        fids = {index: table.fids[rows] for index, rows in carried.items()}
        zone = self.request.zone
        return Reading(
            self.reader, frame, built, canvas, table.fids, fids, labels, zone, self.found
        )


def _read_points(layer: _Input, progress: Progress) -> Reading:
    reading, timing, projecting, building = progress.split(8, 1, 1, 10)
    request, reader = layer.request, layer.reader
    ids = layer.indices("ID_FIELD", request.id_fields)
    time = layer.indices("TIME_FIELD", [request.time_field])
    times = list(dict.fromkeys([*time, *layer.dates(time)]))
    keep = layer.indices("KEEP_FIELDS", request.keep_fields)
    group = layer.indices("GROUP_FIELD", [request.group_field])
    flags = _outlier_flags(reader.source.fields().names())
    suspect = [] if ids else layer.indices("", [Suggestions(reader).named_id])
    if request.end_time_field:
        reader.notes.append(tr("END_TIME_FIELD is for lines, and is ignored."))
    table = layer.table([*ids, *keep, *group, *flags, *suspect], times, reading)
    try:
        built = build_points(
            layer.analysed(table, projecting),
            layer.frame.geographic,
            layer.ids(table, ids),
            _stamps(layer, [table.values.pop(index) for index in times], timing),
            request.rules,
            building,
            request.zone,
            _marked(table, flags),
        )
        if not keep and not group and not suspect:
            return layer.reading(table, built, {}, {})
        rows = table.geometry.features_of(built.vertices)
        if suspect and mixes_objects(built.tracks, rank(table.labels[suspect[0]])[0][rows]):
            raise NotOnePathError(["ID_FIELD"] + ["TIME_FIELD"] * (not times))
    except NotOnePathError as error:
        raise InputError(f"{error} {Suggestions(reader).sentences(error.missing)}") from error
    firsts = {index: built.first_rows(table.labels[index], rows) for index in keep}
    labels = {index: table.labels[index][first] for index, first in firsts.items()}
    for index in group:
        labels[index] = commonest(table.labels[index], rows, built.tracks.offsets)
    return layer.reading(table, built, firsts, labels)


def _stamps(layer: _Input, columns: list[np.ndarray], progress: Progress) -> Stamps | None:
    """Read the column of times, with the column of dates if there is one."""
    if not columns:
        return None
    time_format, notes = layer.request.time_format, layer.reader.notes
    stamps = read_stamps(columns[0], time_format, progress, *columns[1:])
    if len(stamps.t) and not time_format and np.isnan(stamps.t).all():
        raise InputError(
            tr("TIME_FIELD is empty in every row: leave it out to keep the features' own order.")
        )
    if stamps.form == Form.NUMBER and not time_format:
        notes.append(
            tr(
                "Time is a counter, so durations are in its units. If it is a real time, set "
                "TIME_FORMAT: to spreadsheet for serial days, seconds, or a pattern such as %H%M%S."
            )
        )
    elif stamps.form == Form.TIME_OF_DAY:
        notes.append(tr("The times have no date, so time is a counter of seconds from midnight."))
    return stamps


def _outlier_flags(names: list[str]) -> dict[int, tuple[str, ...]]:
    """Find Movebank's flags, each with the values that mark an outlier. `visible` sums them up."""
    visible = {i: ("false", "f") for i, name in enumerate(names) if name.lower() == "visible"}
    marks = {i: ("true", "t") for i, name in enumerate(names) if _OUTLIER_FLAG.fullmatch(name)}
    return {**(visible or marks)}


def _marked(table: Table, flags: dict[int, tuple[str, ...]]) -> np.ndarray | None:
    marked = None
    for index, words in flags.items():
        codes, values = factorize(table.labels[index])
        rows = np.array([*(value.strip().lower() in words for value in values), False])[codes]
        marked = rows if marked is None else marked | rows
    return marked


def _read_lines(layer: _Input, progress: Progress) -> Reading:
    reading, projecting, building = progress.split(6, 1, 3)
    request, fields = layer.request, layer.reader.source.fields()
    ours = is_ours(fields)
    own_ids = ours and not request.id_fields
    own_times = ours and not request.time_field and not request.end_time_field
    ids = layer.indices("ID_FIELD", ["traj_id"] if own_ids else request.id_fields)
    objects = layer.indices("", ["source_id"] * own_ids)
    start = layer.indices("TIME_FIELD", ["start_time" if own_times else request.time_field])
    end = layer.indices("END_TIME_FIELD", ["end_time" if own_times else request.end_time_field])
    date = layer.dates(start) if start and not own_times else []
    group = layer.indices("GROUP_FIELD", [request.group_field])
    table = layer.table([*ids, *objects, *group], [*start, *end, *date], reading)
    if table.geometry.jumps.any() and table.geometry.has_no_step():
        raise InputError(
            tr(
                "Every part of these lines has only one vertex: use the points instead, such as "
                "the track_points layer of a GPX file."
            )
        )
    starts, ends = (table.values[index[0]] if index else None for index in (start, end))
    time_format = "counter" if own_times else request.time_format  # ours are date-times if real
    rules = request.rules
    if own_times:  # they were cleaned when they were built
        rules = replace(rules, max_speed=rules.max_speed or 0)
    elif starts is not None and (date or request.zone != UTC):
        dates = table.values[date[0]] if date else None
        ends = starts if ends is None else ends
        starts, ends = spans_in_utc(starts, ends, dates, time_format, request.zone)
    built = build_lines(
        layer.analysed(table, projecting),
        layer.frame.geographic,
        layer.ids(table, ids) or [table.fids],
        starts,
        ends,
        time_format,
        rules,
        own_times,
        building,
    )
    if objects:
        codes, names = factorize(table.labels[objects[0]])
        pairs = zip(codes[built.rows].tolist(), built.source_ids)
        built = replace(built, source_ids=[names[c] if c >= 0 else own for c, own in pairs])
    # Our own fields are written afresh, and a GeoPackage numbered our lines only to store them.
    renewed = layer.indices("", TRAJECTORY_FIELDS if ours else ())
    if ours and fields.at(0).name() == "fid":
        renewed.append(0)
    carried = {index: built.rows for index in range(len(fields)) if index not in renewed}
    return layer.reading(table, built, carried, {i: table.labels[i][built.rows] for i in group})
