"""What one of several files holds, told from its headings or its layers."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TextIO
from zipfile import BadZipFile

from osgeo import gdal, ogr
from qgis.core import QgsProcessingContext, QgsProcessingUtils

from ...core.base.errors import InputError
from ...core.base.text import tr
from ..outputs.copying import Stored, stored_table
from ..outputs.ogr_files import strict
from . import kml
from .coordinates import has_axes
from .headings import DEPTH, find_table
from .storage import WORKBOOKS, open_layer

_TEXT = (".csv", ".tsv", ".psv", ".txt")
_PACKED = {".gz": "/vsigzip/", ".zip": "/vsizip/"}
_GPX_LAYERS = ("track_points", "route_points", "waypoints")  # the first that has features is read
_NO_LISTING = {"GDAL_DISABLE_READDIR_ON_OPEN": "TRUE"}  # or each file costs a look at all the rest


@dataclass(frozen=True, eq=False)
class Part:
    """A table or a layer.

    Attributes:
        label: its file's path within the folder.
        uri, layer: what GDAL opens. `types` are OGR's, with their subtypes, and so is `shape`.
        delimiter, skip: of a text file, with the number of lines before its rows.
        rows: gives a sheet's cells.
        recorded: it has the fields of GPX's points.
        stored: its table, if SQLite can copy its rows.
    """

    label: str
    uri: str
    names: list[str]
    layer: str = ""
    types: Sequence[tuple[int, int]] = ()
    shape: int = ogr.wkbNone
    crs: Any = None
    recorded: bool = False
    delimiter: str = ""
    skip: int = 0
    rows: Callable[[], Iterable[list[str]]] | None = None
    stored: Stored | None = None

    @cached_property
    def keys(self) -> list[str]:
        """Its names as they are matched. A repeated one is numbered."""
        bare = [name.strip().lower() for name in self.names]
        return [key + "\0" * bare[:index].count(key) for index, key in enumerate(bare)]

    @property
    def stem(self) -> str:
        """The id of its object, where it names none."""
        return self.label.removesuffix(".gz").rpartition(".")[0] or self.label


@contextmanager
def blaming(label: str) -> Iterator[None]:
    """Turn any failure to read a file into a message that names it."""
    try:
        with strict(**_NO_LISTING, OGR2OGR_USE_ARROW_API="NO"):  # which converts no types
            yield
    except (InputError, OSError, ValueError, csv.Error, BadZipFile) as error:
        cause = " ".join(str(getattr(error, "strerror", None) or error).split()).rstrip(".")
        message = tr("'{file}' cannot be read: {cause}.")
        raise InputError(message.format(file=label, cause=cause)) from error


def unknown_format() -> str:
    return tr("it is damaged, or GDAL does not read its format. Convert it to GPX or CSV")


def open_text(path: Path | str, mode: str = "r") -> TextIO:
    """Bytes that are not UTF-8 pass through, for the reader of the joined file to judge."""
    encoding = "utf-8-sig" if mode == "r" else "utf-8"
    return open(path, mode, encoding=encoding, errors="surrogateescape")  # type: ignore[return-value]


def text_part(path: Path, label: str, axes: tuple[str, ...]) -> Part | None:
    """Find the headings of plain delimited text: those with coordinates, or with these `axes`."""
    if path.suffix.lower() not in _TEXT or path.with_suffix(".csvt").exists():
        return None
    with open_text(path) as file:
        for number, line in enumerate(islice(file, DEPTH), 1):
            if found := _headings(line, axes):
                return Part(label, str(path), found[0], delimiter=found[1], skip=number)
    return None


@lru_cache(256)
def _headings(line: str, axes: tuple[str, ...]) -> tuple[list[str], str] | None:
    delimiter = max(",;\t|", key=line.count)
    names = next(csv.reader([line.replace("\0", "")], delimiter=delimiter), [])
    keys = {name.strip().lower() for name in names}
    found = keys.issuperset(map(str.lower, axes)) if axes else has_axes(names)
    return (names, delimiter) if found and "wkt" not in keys else None


def layer_parts(
    path: Path, label: str, named: list[str], context: QgsProcessingContext, chosen: str = ""
) -> list[Part]:
    """Return a file's layers that have features: the `chosen` one, or those that fit best."""
    uri, suffix = str(path), path.suffix.lower()
    tracks = kml.track_points(path, chosen) if suffix in (".kml", ".kmz") else ""
    if tracks:
        uri, chosen = QgsProcessingUtils.generateTempFilename("tracks.geojson", context), ""
        Path(uri).write_text(tracks, encoding="utf-8")
    elif suffix in _PACKED:
        uri = _PACKED[suffix] + uri
    dataset = (
        gdal.OpenEx(uri, gdal.OF_VECTOR) if gdal.IdentifyDriverEx(uri, gdal.OF_VECTOR) else None
    )
    if dataset is None:
        raise InputError(unknown_format())
    driver = dataset.GetDriver().ShortName
    if driver in WORKBOOKS:
        return [_sheet(uri, label, named, context)]
    names = [dataset.GetLayer(index).GetName() for index in range(dataset.GetLayerCount())]
    parts = []
    for name in [chosen] if chosen else _GPX_LAYERS if driver == "GPX" else names:
        layer = dataset.GetLayerByName(name)
        first = None if name == "layer_styles" else layer.GetNextFeature()
        if first is None and driver != "CSV":  # which takes any line for a table's headings
            continue
        shape = layer.GetGeomType()
        if ogr.GT_Flatten(shape) == ogr.wkbUnknown and first and first.geometry() is not None:
            shape = first.geometry().GetGeometryType()
        schema, crs = layer.schema, layer.GetSpatialRef()
        fields = [field.GetName() for field in schema]
        types = [(field.GetType(), field.GetSubType()) for field in schema]
        recorded = bool(tracks) or driver == "GPX"
        parts.append(Part(label, uri, fields, name, types, shape, crs and crs.Clone(), recorded))
        if recorded:
            break

    def fit(part: Part) -> tuple[int, bool]:
        placed = part.shape != ogr.wkbNone or has_axes(part.names)
        return sum(name.lower() in part.keys for name in named), placed

    return [part for part in parts if fit(part) == max(map(fit, parts))]


def file_parts(
    path: Path, label: str, named: list[str], context: QgsProcessingContext, known: dict[Any, Part]
) -> list[Part]:
    """Return `layer_parts`. A GeoPackage that is laid out as a `known` one needs no look by OGR."""
    stored = stored_table(str(path)) if path.suffix.lower() == ".gpkg" else None
    if stored and stored.layout in known:
        like = known[stored.layout]
        return [replace(like, label=label, uri=str(path), layer=stored.table, stored=stored)]
    parts = layer_parts(path, label, named, context)
    # Where a table states no type of geometry, its first feature tells.
    if stored and len(parts) == 1 and "GEOMETRY" not in stored.layout:
        parts[0] = known[stored.layout] = replace(parts[0], stored=stored)
    return parts


def _sheet(uri: str, label: str, named: list[str], context: QgsProcessingContext) -> Part:
    reader: Any = find_table(open_layer(uri, label, context), named, context)
    names = reader.source.fields().names()
    return Part(label, uri, names, rows=lambda: (row for _, row in reader.texts(range(len(names)))))
