"""Reads a folder's files as one input. A lone GPX or KML file is read in the same way."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr
from qgis.core import Qgis, QgsProcessingUtils, QgsWkbTypes

from ...core.base.errors import InputError
from ...core.base.progress import SILENT, Progress
from ...core.base.text import tr
from ...core.base.wkb import encode_points
from ..fields import TRAJECTORY_FIELDS
from .coordinates import find_axes, is_flightradar
from .joining import join_layers, join_tables, spatial_reference, unused
from .ogr import OgrFile
from .parts import Part, blaming, file_parts, layer_parts, text_part
from .reader import Reader
from .request import Parameters, given_axes, intake_of, named_fields
from .storage import open_layer

_SIDECAR = re.compile(
    r"(^|/)(\.|~\$|thumbs\.db$|desktop\.ini$)|\.gdb/|-(wal|shm|journal)$"
    r"|\.(shx|prj|qpj|cpg|qix|sbn|sbx|csvt|xsd|gfs|qml|qmd|sld|mid|ind|(aux|shp)\.xml)$"
)
_OWNERS = {".dbf": ".shp", ".dat": ".tab", ".id": ".tab", ".map": ".tab"}  # of other sidecars
_DOCUMENT = re.compile(
    r"\.(txt|md|pdf|html?|docx?|png|jpe?g|qg[sz]|model3|py)$|(^|/)(readme|licen[cs]e)$"
)
_IN_EVERY_FILE = ("TIME_FIELD", "END_TIME_FIELD", "DATE_FIELD", "TRIP_FIELD", "ID_FIELD")
_FIXES = (ogr.wkbNone, ogr.wkbPoint, ogr.wkbMultiPoint)
_FILE = "file"  # the field of the files' names


def open_folder(run: Parameters, outputs: Sequence[Path], progress: Progress) -> Reader:
    """Open the files of `FOLDER` that match `PATTERN`, but for the run's own `outputs`."""
    folder, pattern = Path(run.text("FOLDER")), run.text("PATTERN")
    if not run.text("FOLDER") or not folder.is_dir():
        raise InputError(tr("FOLDER is '{path}', which is not a folder.").format(path=folder))
    looking, joining = progress.split(1, 3)
    labels, found = _listed(folder, pattern), {}
    named, axes = list(chain(*named_fields(run).values())), tuple(filter(None, given_axes(run)[:2]))
    known: dict[Any, Part] = {}
    for number, label in enumerate(labels):
        looking(number / len(labels))
        path = folder / label
        with blaming(label):
            if text := text_part(path, label, axes):
                found[label] = [text]
            elif not _DOCUMENT.search(label.lower()):
                found[label] = file_parts(path, label, named, run.context, known)
        if label in found and any(map(path.samefile, outputs)):
            if not all(map(_is_result, found[label])):
                message = tr("An output would replace '{file}' in FOLDER: give it another file.")
                raise InputError(message.format(file=label))
            found[label] = []
    parts = list(chain(*found.values()))
    parts = [part for part in parts if not _is_result(part)] or parts
    if not parts:
        message = tr("FOLDER has no file of tracks that matches '{pattern}'.")
        raise InputError(message.format(pattern=pattern or "*"))
    read = {part.label for part in parts}
    passed, suffixes = [each for each in labels if each not in read], {Path(r).suffix for r in read}
    for label in (each for each in passed if each not in found and Path(each).suffix in suffixes):
        with blaming(label):  # it was taken for a document, but others of its kind are tracks
            raise InputError(tr("it has no headings of coordinates"))
    reader = _joined(parts, folder.resolve().name, run, joining)
    if passed:
        message = tr("Passed over, as empty files, documents or earlier results: {files}.")
        reader.notes.append(message.format(files=", ".join(passed[:10]) + "…" * (len(passed) > 10)))
    return reader


def as_recording(reader: Reader, run: Parameters, progress: Progress) -> Reader:
    """Return a reader of the fixes in a GPX, KML or Flightradar24 file; any other as it is."""
    if not (isinstance(reader, OgrFile) and reader.scope.whole and Path(reader.path).is_file()):
        return reader
    path, chosen, time = Path(reader.path), reader.parts.get("layerName"), run.text("TIME_FIELD")
    flight = is_flightradar(reader.source.fields().names()) and not run.texts("ID_FIELD")
    gpx = (
        reader.driver == "GPX"
        and chosen in (None, "track_points")
        and reader.table_name in (0, chosen)
    )
    placemarks = chosen and QgsWkbTypes.flatType(reader.source.wkbType()) == Qgis.WkbType.Point
    kml = reader.driver.endswith("KML") and time in ("", "time") and not placemarks
    with blaming(path.name):
        text = text_part(path, path.name, ()) if flight else None
        parts = layer_parts(path, path.name, [], run.context, chosen or "") if gpx or kml else []
    parts = [text] if text else [part for part in parts if part.recorded]
    return _joined(parts, reader.source.sourceName(), run, progress) if parts else reader


def _listed(folder: Path, pattern: str) -> list[str]:
    """Return the paths, within the folder, of the files that match and are no other's sidecar."""
    patterns = re.split(r"\s*;\s*", pattern.strip().lower().replace("\\", "/") or "*")
    paths = folder.rglob("*") if any("/" in each for each in patterns) else folder.iterdir()
    files = (path for path in paths if not path.is_dir() or path.suffix.lower() == ".gdb")
    labels = sorted(path.relative_to(folder).as_posix() for path in files)
    present = set(map(str.lower, labels))

    def wanted(label: str) -> bool:
        suffix = Path(label).suffix
        owned = suffix in _OWNERS and label.removesuffix(suffix) + _OWNERS[suffix] in present
        matches = any(fnmatchcase(label, each.replace("**/", "*")) for each in patterns)
        return matches and not owned and not _SIDECAR.search(label)

    return [label for label in labels if wanted(label.lower())]


def _is_result(part: Part) -> bool:
    """Tell whether it has the fields of `OUTPUT`, `FIXES` or `SKIPPED`."""
    keys = part.keys
    return (
        {*keys} >= {*TRAJECTORY_FIELDS}
        or {*keys} >= {"traj_id", "state", "reason"}
        or keys[:1] == ["reason"]
    )


def _joined(parts: list[Part], name: str, run: Parameters, progress: Progress) -> Reader:
    named, keys = named_fields(run), {key for part in parts for key in part.keys}
    _check_fields(parts, run)
    implied = {}
    if any(part.recorded for part in parts):
        implied["TIME_FIELD"] = "time"
    if all(part.recorded for part in parts):
        implied["Z_FIELD"] = "ele"
    if not named["ID_FIELD"] and ogr.GT_Flatten(parts[0].shape) in _FIXES:
        implied["ID_FIELD"] = unused(_FILE, keys)
    asked = _FILE in (*named["ID_FIELD"], *named["KEEP_FIELDS"]) and _FILE not in keys
    file_field = implied.get("ID_FIELD", _FILE * asked)

    def filled(part: Part) -> dict[str, str]:
        lacking = [n for n in named["ID_FIELD"] if n.lower() in keys and n.lower() not in part.keys]
        return dict.fromkeys(filter(None, [*lacking, file_field]), part.stem)

    texts, layers = [p for p in parts if not p.layer], [p for p in parts if p.layer]
    first, second = progress.split(len(texts), 10 * len(layers))
    path = QgsProcessingUtils.generateTempFilename("rows.csv", run.context)
    if texts:
        join_tables(texts, filled, path, first)
    if layers:
        if texts:
            layers += layer_parts(Path(path), texts[0].label, [], run.context)
        if any(part.shape != ogr.wkbNone for part in layers):
            layers = [_as_points(p, run) if p.shape == ogr.wkbNone else p for p in layers]
        path = QgsProcessingUtils.generateTempFilename("rows.gpkg", run.context)

        def still(part: Part) -> dict[str, str]:
            return {n: text for n, text in filled(part).items() if n.lower() not in part.keys}

        join_layers(layers, still, run.text("TIME_FIELD"), path, second)
    reader = open_layer(path, name, run.context)
    reader.implied, reader.recorded = implied, any(part.recorded for part in parts)
    return reader


def _check_fields(parts: list[Part], run: Parameters) -> None:
    """Refuse a file that lacks a field without which its rows would be skipped."""
    named, keys = named_fields(run), {key for part in parts for key in part.keys}
    if any(part.recorded for part in parts):
        named.setdefault("TIME_FIELD", ["time"])
    needed = [name for parameter in _IN_EVERY_FILE for name in named.get(parameter, [])]
    needed = [name for name in needed if name.strip().lower() in keys]
    axes: list[str] = []
    for part in (part for part in parts if not part.recorded):
        with blaming(part.label):
            if part.shape == ogr.wkbNone:
                axes = axes or list(find_axes(part.names, given_axes(run))[:2])
            for name in needed + axes * (part.shape == ogr.wkbNone):
                if name.strip().lower() not in part.keys:
                    message = tr("it lacks the field '{name}', which other files have")
                    raise InputError(message.format(name=name))


def _as_points(table: Part, run: Parameters) -> Part:
    """Give a table the points that its coordinates make, so that it can join layers."""
    intake = intake_of(run, open_layer(f"{table.uri}|layername={table.layer}", "", run.context))
    points = encode_points(intake.table([], [], SILENT).geometry.xy)
    crs = spatial_reference(intake.frame.crs.toWkt()) if intake.frame.crs.isValid() else None
    path = QgsProcessingUtils.generateTempFilename("points.sqlite", run.context)
    with blaming(table.label):
        options = ["-f", "SQLite", "-nlt", "POINT", "-nln", "rows", "-lco", "LAUNDER=NO"]
        options += ["-a_srs", crs.ExportToWkt()] if crs else []
        copy = gdal.VectorTranslate(path, table.uri, options=[*options, table.layer])
        layer = copy.GetLayer(0)
        copy.StartTransaction()
        for feature, point in zip(layer, points):
            feature.SetGeometry(ogr.CreateGeometryFromWkb(point))
            layer.SetFeature(feature)
        copy.CommitTransaction()
    return replace(table, uri=path, layer="rows", shape=ogr.wkbPoint, crs=crs, stored=None)
