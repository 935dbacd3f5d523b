"""What each file format can hold, and how a layer is fitted to it."""

from __future__ import annotations

import hashlib
import re
from functools import partial
from pathlib import Path
from typing import Any, Callable

from osgeo import gdal
from qgis.core import Qgis, QgsFields, QgsVectorFileWriter, QgsWkbTypes

from ...core.base.text import tr
from ..writing import Layer, Rows

GEOPACKAGE, SHAPEFILE = "GPKG", "ESRI Shapefile"
COLLECTIONS = ("SQLite", "OpenFileGDB", "FileGDB", "XLSX", "ODS")  # of several layers
_TABLES = ("CSV", "XLSX", "ODS")  # QGIS writes no geometry to these
_DRAWINGS = ("DXF", "DGN")
_WITHOUT_M = ("Parquet", "Arrow", "GeoJSON", "GeoJSONSeq")  # whatever their drivers claim
_COMPANIONS = {
    ".shp": (".shx", ".dbf", ".prj", ".cpg", ".qpj", ".qix", ".sbn", ".sbx", ".shp"),
    ".tab": (".dat", ".map", ".id", ".ind"),
    ".mif": (".mid",),
    ".gml": (".xsd", ".gfs"),
}
_CONTROL = "[\0-\b\v\f\x0e-\x1f\ufffe\uffff]"
_NOT_IN_TAGS = r"[^\w ]|[\xaa-\xbe]|^[\d ]"
_UNFIT = {  # what XML cannot hold or OGR would not escape: in text, and in field names
    "LIBKML": (f"{_CONTROL}|(?<=]])>", f'{_CONTROL}|[<>&"]'),
    "GPX": (f"{_CONTROL}|^<|^&(?=lt;)", _NOT_IN_TAGS),
    "GML": (_CONTROL, _NOT_IN_TAGS),
    **dict.fromkeys(["KML", "XLSX", "ODS"], (_CONTROL, _CONTROL)),
}
_TEXT_BYTES = 254  # in a Shapefile or a MapInfo file
_FORMULA = re.compile(r"(?![+-][\d.]*\Z)(\s*[=+@-]|[\t\r])")  # a signed number is harmless


def companions(path: Path) -> list[Path]:
    """Return the files that belong to a layer at `path`."""
    return [path.with_suffix(suffix) for suffix in _COMPANIONS.get(path.suffix.lower(), ())]


def options_for(driver: str, layer: Layer) -> QgsVectorFileWriter.SaveVectorOptions:
    """Return QGIS's own options for a format, but for those that would lose data."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = driver
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(driver)
    options.layerOptions = QgsVectorFileWriter.defaultLayerOptions(driver)
    if driver == "GPX":
        options.datasourceOptions = ["GPX_USE_EXTENSIONS=YES"]  # or it has none of our fields
    elif driver == "FlatGeobuf" and (layer.gaps or layer.shape == Qgis.WkbType.NoGeometry):
        options.layerOptions = ["SPATIAL_INDEX=NO"]  # an index leaves out rows with no geometry
    return options


def fitted(layer: Layer, driver: str, say: Callable[[str], None]) -> Layer:
    """Return the layer as a format can hold it, and `say` what changes."""
    if driver in _TABLES and layer.shape != Qgis.WkbType.NoGeometry:
        say(tr("holds the fields, but no geometry"))
        layer = layer._replace(shape=Qgis.WkbType.NoGeometry)
    elif QgsWkbTypes.hasM(layer.shape) and not _holds_m(driver):
        say(tr("cannot hold M values, so it lacks the time of each fix"))
        layer = layer._replace(shape=QgsWkbTypes.dropM(layer.shape))
    if driver in _DRAWINGS:
        say(tr("holds the geometry, but no fields"))
        return _edited(layer, lambda columns: [])._replace(fields=QgsFields())
    if driver in _UNFIT:
        in_text, in_names = (partial(re.compile(each).sub, _code) for each in _UNFIT[driver])
        change = tr("has codes such as _x0001_ for the characters that it cannot hold")
        layer = _with_text(_renamed(layer, in_names), in_text, partial(say, change))
    if driver in ("CSV", "ODS"):
        change = tr("has an apostrophe before text that a spreadsheet would run as a formula")
        edit = _inert if driver == "CSV" else _inert_in_ods
        return _with_text(_renamed(layer, edit), edit, partial(say, change))
    if driver in (SHAPEFILE, "MapInfo File"):
        change = tr("has text cut to 254 bytes, ending in a code that keeps different texts apart")
        return _with_text(layer, _shortened, partial(say, change))
    return layer


def _holds_m(driver: str) -> bool:
    claimed = gdal.GetDriverByName(driver).GetMetadataItem("DCAP_MEASURED_GEOMETRIES")
    # Old GDAL makes no claims, so the formats that matter are named.
    return driver in (GEOPACKAGE, SHAPEFILE) or (bool(claimed) and driver not in _WITHOUT_M)


def _code(character: re.Match[str]) -> str:
    return f"_x{ord(character[0]):04X}_"


def _inert(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def _inert_in_ods(text: str) -> str:
    """OGR stores other text as text."""
    return f"'{text}" if text.startswith("of:=") else text


def _shortened(text: str) -> str:
    data = text.encode(errors="replace")
    if len(data) <= _TEXT_BYTES:
        return text
    code = "~" + hashlib.sha256(data).hexdigest()[:16]
    return data[: _TEXT_BYTES - len(code)].decode(errors="ignore") + code


def _renamed(layer: Layer, edit: Callable[[str], str]) -> Layer:
    fields = QgsFields(layer.fields)
    for index, name in enumerate(fields.names()):
        fields.rename(index, edit(name))
    return layer._replace(fields=fields)


def _with_text(layer: Layer, edit: Callable[[str], str], changed: Callable[[], None]) -> Layer:
    def edited(column: Any) -> Any:
        if not isinstance(column, list):
            return column
        values = [edit(value) if isinstance(value, str) else value for value in column]
        if any(isinstance(old, str) and old != new for old, new in zip(column, values)):
            changed()
        return values

    return _edited(layer, lambda columns: list(map(edited, columns)))


def _edited(layer: Layer, edit: Callable[[Any], list[Any]]) -> Layer:
    return layer._replace(
        rows=lambda progress: (Rows(shapes, edit(old)) for shapes, old in layer.rows(progress))
    )
