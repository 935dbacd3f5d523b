"""What all the algorithms begin with: points, a table or lines in, trajectories out."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np
from qgis.core import Qgis, QgsCoordinateTransformContext, QgsWkbTypes

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import UTC
from ...core.ingest import NotOnePathError, build_lines, build_points
from ...core.ingest.ids import commonest, factorize, rank
from ...core.ingest.plausibility import mixes_objects
from ...core.ingest.time_text import Form, Stamps
from ...core.ingest.times import read_stamps, spans_in_utc
from ..fields import TRAJECTORY_FIELDS, is_ours
from ..frame import Frame
from .coordinates import find_axes
from .intake import Intake, Request
from .layer import Reading
from .reader import Reader
from .suggestions import Suggestions
from .table import Table

_OUTLIER_FLAG = re.compile(r"(manually|algorithm|import).marked.outlier", re.IGNORECASE)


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
    layer = Intake(reader, request, Frame(crs, context), axes)
    return (_read_lines if shape == Qgis.GeometryType.Line else _read_points)(layer, progress)


def _read_points(layer: Intake, progress: Progress) -> Reading:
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
            tuple(layer.frame.to_analysis(np.zeros((1, 2)))[0]),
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


def _stamps(layer: Intake, columns: list[np.ndarray], progress: Progress) -> Stamps | None:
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


def _read_lines(layer: Intake, progress: Progress) -> Reading:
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
