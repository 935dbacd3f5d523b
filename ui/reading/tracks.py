"""What all the algorithms begin with: points, a table or lines in, trajectories out."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import UTC
from ...core.ingest import NotOnePathError, build_lines, build_points
from ...core.ingest.columns import ACCURACY_WORDS, HEIGHT_WORDS
from ...core.ingest.ids import rank
from ...core.ingest.movebank import flag_fields, marked_rows
from ...core.ingest.plausibility import mixes_objects
from ...core.ingest.recordings import movers, side_by_side
from ...core.ingest.time_text import Form, Stamps
from ...core.ingest.times import read_stamps
from ..fields import TRAJECTORY_FIELDS, is_ours
from .intake import Intake
from .layer import Reading
from .suggestions import Suggestions


def read_points(intake: Intake, progress: Progress) -> Reading:
    """Make trajectories of points, or of a table's rows."""
    reading, timing, projecting, building = progress.split(8, 1, 1, 10)
    reader, names = intake.reader, intake.reader.source.fields().names()
    ids, time = intake.fields("ID_FIELD"), intake.fields("TIME_FIELD")
    trip, group = intake.fields("TRIP_FIELD"), intake.fields("GROUP_FIELD")
    keep = list(dict.fromkeys([*trip, *intake.fields("KEEP_FIELDS")]))
    accuracy = intake.measure("ACCURACY_FIELD", ACCURACY_WORDS)
    height = intake.fields("Z_FIELD") if reader.spatial else intake.measure("Z_FIELD", HEIGHT_WORDS)
    times = list(dict.fromkeys([*time, *intake.dates(time)]))
    by_file = "ID_FIELD" in intake.found
    numbered = intake.fields("", "track_fid") if by_file and "track_fid" in names else []
    unnamed = not ids or (by_file and not reader.recorded)
    suspect = intake.fields("", Suggestions(reader).named_id) if unnamed else []
    if "END_TIME_FIELD" in intake.named:
        reader.notes.append(tr("END_TIME_FIELD is for lines, and is ignored."))
    labels = [*ids, *keep, *group, *flag_fields(names), *suspect, *numbered]
    table = intake.table(labels, [*times, *accuracy, *height], reading)
    errors = intake.metres("ACCURACY_FIELD", table, accuracy)
    if (z := intake.metres("Z_FIELD", table, height)) is not None:
        z = np.repeat(z, np.diff(table.geometry.offsets))
        table = replace(table, geometry=replace(table.geometry, z=z))
    id_columns = intake.ids(table, ids)
    stamps = _stamps(intake, [table.values.pop(index) for index in times], timing)
    t = stamps.t if stamps else None
    if numbered and reader.recorded:
        id_columns = [movers(id_columns[0], table.labels[numbered[0]], t)]
    try:
        if by_file and suspect and side_by_side(id_columns[0], table.labels[suspect[0]], t).any():
            raise NotOnePathError(["ID_FIELD"] + ["TIME_FIELD"] * (not times))
        built = build_points(
            intake.analysed(table, projecting),
            intake.frame.geographic,
            id_columns,
            stamps,
            intake.rules,
            building,
            intake.zone,
            marked_rows(names, table.labels, id_columns, t),
            tuple(intake.frame.to_analysis(np.zeros((1, 2)))[0]),
            errors,
            table.labels[trip[0]] if trip else None,
        )
        if not keep and not group and not suspect:
            return intake.reading(table, built, {})
        rows = table.geometry.features_of(built.vertices)
        if suspect and mixes_objects(built.tracks, rank(table.labels[suspect[0]])[0][rows]):
            raise NotOnePathError(["ID_FIELD"] + ["TIME_FIELD"] * (not times))
    except NotOnePathError as error:
        raise InputError(f"{error} {Suggestions(reader).sentences(error.missing)}") from error
    firsts = {index: built.first_rows(table.labels[index], rows) for index in keep}
    groups = built.commonest(table.labels[group[0]], table.geometry) if group else None
    return intake.reading(table, built, firsts, groups)


def _stamps(intake: Intake, columns: list[np.ndarray], progress: Progress) -> Stamps | None:
    """Read the column of times, with the column of dates if there is one."""
    if not columns:
        return None
    time_format, notes = intake.time_format, intake.reader.notes
    stamps = read_stamps(columns[0], time_format, progress, *columns[1:])
    if len(stamps.t) and not time_format and np.isnan(stamps.t).all():
        if intake.found.pop("TIME_FIELD", ""):
            return None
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


def read_lines(intake: Intake, progress: Progress) -> Reading:
    """Make trajectories of lines."""
    reading, projecting, building = progress.split(6, 1, 3)
    fields = intake.reader.source.fields()
    ours = is_ours(fields)
    own_ids = ours and not intake.named["ID_FIELD"]
    own_times = ours and not {"TIME_FIELD", "END_TIME_FIELD"} & set(intake.named)
    ids = intake.fields("ID_FIELD", "traj_id" if own_ids else "")
    objects = intake.fields("", "source_id" if own_ids else "")
    start = intake.fields("TIME_FIELD", "start_time" if own_times else "")
    end = intake.fields("END_TIME_FIELD", "end_time" if own_times else "")
    date = intake.dates(start) if start and not own_times else []
    group = intake.fields("GROUP_FIELD")
    for name in sorted({"TRIP_FIELD", "ACCURACY_FIELD", "Z_FIELD"} & set(intake.named)):
        intake.reader.notes.append(tr("{name} is for points, and is ignored.").format(name=name))
    table = intake.table([*ids, *objects, *group], [*start, *end, *date], reading)
    if table.geometry.jumps.any() and table.geometry.has_no_step():
        raise InputError(
            tr(
                "Every part of these lines has only one vertex: use the points instead, such as "
                "the track_points layer of a GPX file."
            )
        )
    starts, ends, dates = (table.values[i[0]] if i else None for i in (start, end, date))
    time_format = "counter" if own_times else intake.time_format  # ours are date-times if real
    rules = intake.rules
    if own_times:  # they were cleaned when they were built
        rules = replace(rules, max_speed=rules.max_speed or 0)
    built = build_lines(
        intake.analysed(table, projecting),
        intake.frame.geographic,
        intake.ids(table, ids) or [table.fids],
        starts,
        ends,
        time_format,
        rules,
        own_times,
        building,
        dates,
        UTC if own_times else intake.zone,
    )
    if objects:
        built = built.with_objects(table.labels[objects[0]])
    # Our own fields are written afresh, and a GeoPackage numbered our lines only to store them.
    renewed = intake.fields("", *TRAJECTORY_FIELDS) if ours else []
    if ours and fields.at(0).name() == "fid":
        renewed.append(0)
    carried = {index: built.rows for index in range(len(fields)) if index not in renewed}
    groups = table.labels[group[0]][built.rows] if group else None
    return intake.reading(table, built, carried, groups)
