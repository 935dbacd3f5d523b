"""The one reader that all the algorithms share: a point or line layer in, trajectories out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsFeature, QgsFeatureRequest, QgsProcessingFeatureSource, QgsWkbTypes

from ...core.building import Built, NotOnePathError, Rules, build_lines, build_points
from ...core.building.ids import factorize, rank
from ...core.building.plausibility import mixes_objects
from ...core.drawing import Canvas
from ...core.errors import InputError
from ...core.geometry import Geometry
from ...core.progress import SILENT, Progress
from ...core.ragged import owners
from ...core.text import tr
from ...core.zones import UTC, Zone
from ..fields import TRAJECTORY_FIELDS, is_ours
from ..frame import Frame
from .delimited import TextFile
from .storage import Storage
from .suggestions import Suggestions
from .table import Table, collect, features, iterate, to_column


@dataclass(frozen=True)
class Request:
    """The shared parameters: which fields mean what, and how to split and clean."""

    id_fields: Sequence[str] = ()
    time_field: str = ""
    end_time_field: str = ""
    time_format: str = ""
    keep_fields: Sequence[str] = ()
    rules: Rules = field(default_factory=Rules)
    group_field: str = ""
    zone: Zone = UTC


@dataclass(frozen=True, eq=False)
class Reading:
    """A layer's trajectories, with all that is needed to write them again.

    Attributes:
        fids: the id of each input feature.
        carried: for each input field that outputs keep, the feature that has each track's value.
        notes: what the log should say about how the layer was read.
        zone: the zone in which to give hours and weekdays.
        labels: for the fields that were read with the fixes, each track's value.
    """

    source: QgsProcessingFeatureSource
    frame: Frame
    built: Built
    canvas: Canvas
    fids: np.ndarray
    carried: dict[int, np.ndarray]
    notes: list[str]
    zone: Zone = UTC
    labels: dict[int, np.ndarray] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The input's name, without what an earlier TrajSift algorithm put before it."""
        return self.source.sourceName().rpartition(" – ")[2]

    def fetch(
        self, fids: Collection[int], request: QgsFeatureRequest, progress: Progress
    ) -> Iterator[QgsFeature]:
        """Yield the input features with these ids. For many, a scan is quicker than a filter."""
        if not fids:
            return
        if 4 * len(fids) < len(self.fids):
            request.setFilterFids(list(fids))
        found = 0
        for count, feature in enumerate(features(self.source, request)):
            if count % 2048 == 0:
                progress(found / len(fids))
            if feature.id() in fids:
                found += 1
                yield feature

    def values_of(
        self, name: str, tracks: np.ndarray | None = None, progress: Progress = SILENT
    ) -> tuple[np.ndarray, list[str]]:
        """Return a field's value for each of `tracks` (None: all), as `factorize` does.

        `GROUP_FIELD` and `KEEP_FIELDS` cost nothing. Any other is fetched from the input.
        """
        index = field_index(self.source, name, name)
        tracks = np.arange(len(self.built.tracks)) if tracks is None else tracks
        if index in self.labels:
            return factorize(self.labels[index][tracks])
        firsts = replace(self, carried={index: self.fids[self.built.rows]})
        values = firsts.carried_values(tracks, progress)[index]
        return factorize(to_column(values, self.source.fields().at(index).type()))

    def carried_values(
        self, tracks: np.ndarray, progress: Progress = SILENT
    ) -> dict[int, list[Any]]:
        """Fetch the carried fields' values for these tracks."""
        if not self.carried:
            return {}
        fids = {index: column[tracks].tolist() for index, column in self.carried.items()}
        wanted = set().union(*fids.values())
        request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        request.setSubsetOfAttributes(list(fids))
        rows = {f.id(): f.attributes() for f in self.fetch(wanted, request, progress)}
        if len(rows) < len(wanted):
            raise InputError(tr("The layer changed while it was read: save a copy and use that."))
        return {index: [rows[fid][index] for fid in column] for index, column in fids.items()}


def read(
    source: QgsProcessingFeatureSource,
    stored: Storage,
    frame: Frame,
    request: Request,
    progress: Progress,
) -> Reading:
    """Read `source`, straight from the file that it is `stored` in where that is better."""
    shape = QgsWkbTypes.geometryType(source.wkbType())
    if shape == Qgis.GeometryType.Point:
        return replace(
            _read_points(_Input(source, stored, frame), request, progress), zone=request.zone
        )
    if shape == Qgis.GeometryType.Line:
        return replace(
            _read_lines(_Input(source, stored, frame), request, progress), zone=request.zone
        )
    if shape == Qgis.GeometryType.Polygon:
        raise InputError(tr("INPUT has polygons: use points or lines, such as their centroids."))
    if shape == Qgis.GeometryType.Null:
        raise InputError(
            tr(
                "INPUT is a table with no geometry: load it as delimited text with X and Y fields, "
                "or run Create Points Layer From Table first."
            )
        )
    raise InputError(tr("INPUT mixes geometry types: extract its points or its lines first."))


def field_index(source: QgsProcessingFeatureSource, parameter: str, name: str) -> int:
    """Find the field that a parameter names."""
    index = source.fields().lookupField(name)
    if index < 0:
        message = tr("{parameter} is '{name}', which the layer lacks: choose from {names}.")
        names = ", ".join(source.fields().names()[:40])
        raise InputError(message.format(parameter=parameter, name=name, names=names))
    return index


@dataclass(frozen=True, eq=False)
class _Input:
    source: QgsProcessingFeatureSource
    stored: Storage
    frame: Frame
    notes: list[str] = field(default_factory=list)

    def indices(self, parameter: str, names: Sequence[str]) -> list[int]:
        return list(dict.fromkeys(field_index(self.source, parameter, n) for n in names if n))

    def table(self, labels: Sequence[int], times: Sequence[int], progress: Progress) -> Table:
        if self.stored is None:
            blocks = iterate(self.source, sorted({*labels, *times}))
        else:
            blocks = self.stored.blocks(self.source, labels, times)
        table = collect(self.source, blocks, labels, times, progress)
        if isinstance(self.stored, TextFile) and (
            lost := self.stored.rows_left_out(len(table.fids))
        ):
            message = tr(
                "QGIS left out {count:,} rows of the file, as their coordinates are unreadable."
            )
            self.notes.append(message.format(count=lost))
        if self.frame.in_degrees and table.geometry.wrap_longitudes():
            self.notes.append(tr("Longitudes run from 0 to 360; outputs have them within ±180."))
        if not self.frame.metric:
            self.notes.append(tr("The layer has no CRS, so distances are in its own units."))
        return table

    def analysed(self, table: Table, progress: Progress) -> Geometry:
        return replace(table.geometry, xy=self.frame.to_analysis(table.geometry.xy, progress))

    def reading(self, table: Table, built: Built, carried: dict[int, np.ndarray]) -> Reading:
        geometry, frame = table.geometry, self.frame
        xy = built.tracks.xy if frame.unchanged else geometry.xy.take(built.vertices, axis=0)
        # GPX claims Z even with no heights.
        z = None if geometry.z is None or np.isnan(geometry.z).all() else geometry.z[built.vertices]
        canvas = Canvas(built.tracks, xy, z, frame.to_layer, frame.far)
        fids = {index: table.fids[rows] for index, rows in carried.items()}
        return Reading(self.source, frame, built, canvas, table.fids, fids, self.notes)


def _read_points(layer: _Input, request: Request, progress: Progress) -> Reading:
    ids = layer.indices("ID_FIELD", request.id_fields)
    time = layer.indices("TIME_FIELD", [request.time_field])
    keep = layer.indices("KEEP_FIELDS", request.keep_fields)
    group = layer.indices("GROUP_FIELD", [request.group_field])
    if request.end_time_field:
        layer.notes.append(tr("END_TIME_FIELD is for lines, and is ignored."))
    suspect = [] if ids else layer.indices("", [Suggestions(layer.source).named_id])
    table = layer.table([*ids, *keep, *group, *suspect], time, progress.part(0, 0.6))
    try:
        built = build_points(
            layer.analysed(table, progress.part(0.6, 0.7)),
            layer.frame.geographic,
            [table.labels[index] for index in ids],
            table.times[time[0]] if time else None,
            request.time_format,
            request.rules,
            progress.part(0.7, 1),
        )
        if not keep and not group and not suspect:
            return layer.reading(table, built, {})
        rows = owners(table.geometry.offsets)[built.vertices]
        if suspect and mixes_objects(built.tracks, rank(table.labels[suspect[0]])[0][rows]):
            raise NotOnePathError(["ID_FIELD"] + ["TIME_FIELD"] * (not time))
    except NotOnePathError as error:
        raise InputError(f"{error} {_likely(layer.source, error.missing)}") from error
    firsts = {i: built.first_rows(table.labels[i], rows) for i in (*keep, *group)}
    reading = layer.reading(table, built, {i: firsts[i] for i in keep})
    return replace(reading, labels={i: table.labels[i][rows] for i, rows in firsts.items()})


def _likely(source: QgsProcessingFeatureSource, parameters: list[str]) -> str:
    suggestions = Suggestions(source)
    found = {"ID_FIELD": suggestions.ids, "TIME_FIELD": suggestions.times}
    return " ".join(
        tr("Likely {parameter}: {names}.").format(parameter=name, names=", ".join(found[name]))
        if found[name]
        else tr("No field looks like {parameter}: add one with the Field Calculator.").format(
            parameter=name
        )
        for name in parameters
    )


def _read_lines(layer: _Input, request: Request, progress: Progress) -> Reading:
    fields = layer.source.fields()
    ours = is_ours(fields)
    own_ids = ours and not request.id_fields
    own_times = ours and not request.time_field and not request.end_time_field
    ids = layer.indices("ID_FIELD", ["traj_id"] if own_ids else request.id_fields)
    objects = layer.indices("", ["source_id"] * own_ids)
    start = layer.indices("TIME_FIELD", ["start_time" if own_times else request.time_field])
    end = layer.indices("END_TIME_FIELD", ["end_time" if own_times else request.end_time_field])
    table = layer.table([*ids, *objects], [*start, *end], progress.part(0, 0.6))
    built = build_lines(
        layer.analysed(table, progress.part(0.6, 0.7)),
        layer.frame.geographic,
        [table.labels[index] for index in ids] or [table.fids],
        table.times[start[0]] if start else None,
        table.times[end[0]] if end else None,
        "counter" if own_times else request.time_format,  # we write real times as date-times
        request.rules,
        own_times,
        progress.part(0.7, 1),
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
    return layer.reading(table, built, carried)
