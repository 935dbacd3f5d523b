"""Where layers are stored: the files and tables that a source really reads, whatever wraps it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from os.path import realpath
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVirtualLayerDefinition,
)
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtXml import QDomDocument

from .capabilities import COLLECTIONS, GEOPACKAGE, SHAPEFILE, companions
from .ogr_files import driver_of, layer_names, rows_of


class Location(NamedTuple):
    """A file or a database, and a table in it ("" for all of it)."""

    store: Path | str
    table: str = ""

    def shares_store(self, other: Location) -> bool:
        if isinstance(self.store, str) or isinstance(other.store, str):
            return self.store == other.store
        with suppress(OSError):
            return self.store.samefile(other.store)
        return realpath(self.store) == realpath(other.store)

    def overlaps(self, other: Location) -> bool:
        """As in SQLite, case is ignored only in ASCII."""
        tables = {self.table.encode().lower(), other.table.encode().lower()}
        return (len(tables) == 1 or b"" in tables) and self.shares_store(other)


def provider_and_uri(text: str) -> tuple[str, str]:
    """Split a layer's name in Processing. A provider has three letters or more: C: is a drive."""
    match = re.fullmatch(r"(\w{3,}):(?://)?(.*)", text, re.DOTALL)
    return (match[1].replace("postgis", "postgres"), match[2]) if match else ("ogr", text)


def location_of(provider: str, uri: str) -> Location:
    """Return the file or database that a URI names, without opening it."""
    parts = QgsProviderRegistry.instance().decodeUri(provider, uri)
    if parts.get("path"):
        return Location(Path(parts["path"]), parts.get("layerName") or "")
    database = parts.get("dbname") or parts.get("service") or uri
    table = f"{parts.get('schema') or 'public'}.{parts.get('table')}"
    return Location(f"{provider}:{database}", table)


def read_by(value: Any, context: QgsProcessingContext) -> Iterator[Location]:
    """Yield all that is read for a layer, or for any other value of a layer parameter."""
    if isinstance(value, QgsMapLayer):
        yield from _read_at(value.providerType(), value.source(), context)
        others = [dependency.layerId() for dependency in value.dependencies()]
        joins = value.vectorJoins() if isinstance(value, QgsVectorLayer) else []
        yield from read_by([*others, *(join.joinLayer() for join in joins)], context)
    elif isinstance(value, list):
        for each in value:
            yield from read_by(each, context)
    elif isinstance(value, QgsProperty):
        yield from read_by(value.value(context.expressionContext())[0], context)
    elif isinstance(value, str) and value:
        provider, uri = provider_and_uri(value)  # opening any other again may scan a whole file
        layer = QgsProcessingUtils.mapLayerFromString(value, context, provider == "virtual")
        yield from _read_at(provider, uri, context) if layer is None else read_by(layer, context)
    elif hasattr(value, "source") or hasattr(value, "sink"):  # a selection, or an earlier output
        yield from read_by(value.source if hasattr(value, "source") else value.sink, context)


def _read_at(provider: str, uri: str, context: QgsProcessingContext) -> Iterator[Location]:
    location = location_of(provider, uri)
    if provider == "virtual":
        for source in QgsVirtualLayerDefinition.fromUrl(QUrl(uri)).sourceLayers():
            text = source.reference() or f"{source.provider()}://{source.source()}"
            yield from read_by(text, context)
    elif isinstance(location.store, Path):
        parts = QgsProviderRegistry.instance().decodeUri(provider, uri)
        table = location.table or parts.get("layerId") or 0
        yield from _read_in(location.store, table, parts.get("subset") or "")
    else:
        yield location


def _read_in(
    path: Path, table: str | int, query: str, above: tuple[str, ...] = ()
) -> Iterator[Location]:
    """Yield what is read for a file's layer and its filter. `above` are the VRTs that led here."""
    driver = driver_of(path)
    if driver in (GEOPACKAGE, *COLLECTIONS):
        yield from (Location(path, name) for name in _tables(path, table, query) or [""])
        return
    others = companions(path.with_suffix(".shp") if driver == SHAPEFILE else path)
    others += [path.with_suffix(end) for end in (".csvt", ".prj") if driver == "CSV"]
    others += [file.with_suffix(file.suffix.upper()) for file in others]
    others += [file for file in path.glob("*") if table in (file.stem, 0)]  # in a folder
    yield from map(Location, [path, *filter(Path.exists, others)])
    if driver == "OGR_VRT" and realpath(path) not in above:
        for source in _vrt_sources(path):
            yield from _read_in(*source, (*above, realpath(path)))


def _tables(path: Path, table: str | int, query: str) -> list[str]:
    """Return a table, with those that its filter names, and those behind any view among them."""
    names = layer_names(path)
    own = [table] if isinstance(table, str) else names[table : table + 1]
    views = rows_of(path, "SELECT name, sql FROM sqlite_master WHERE type = 'view'")
    if _named([name for name, _ in views], " ".join([*own, query])):
        query += "".join(f" {definition}" for _, definition in views)
    return own + _named(names, query)


def _named(tables: list[str], sql: str) -> list[str]:
    return [name for name in tables if re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", sql)]


def _vrt_sources(path: Path) -> Iterator[tuple[Path, str, str]]:
    """Yield each file, layer and query. GDAL's own list leaves out unions and warped layers."""
    document = QDomDocument()
    document.setContent(path.read_bytes())
    sources = document.elementsByTagName("SrcDataSource")
    for source in (sources.at(index).toElement() for index in range(sources.count())):
        layer = source.parentNode().toElement()
        table = layer.firstChildElement("SrcLayer").text() or layer.attribute("name")
        file = Path(location_of("ogr", provider_and_uri(source.text().strip())[1]).store)
        if source.attribute("relativeToVRT", "0").lower() not in ("0", "no", "false", "off"):
            file = path.parent / file
        yield file, table, layer.firstChildElement("SrcSQL").text()
