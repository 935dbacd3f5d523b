"""Where each output is to go, and the places that are refused before any work."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorFileWriter,
)

from ...core.base.errors import InputError
from ...core.base.text import tr
from . import ogr_files
from .capabilities import GEOPACKAGE, SHAPEFILE, companions

_PROVIDER = re.compile(r"(\w{3,}):(?://)?(.*)", re.DOTALL)  # three letters, as C: is a drive
_COLLECTIONS = ("SQLite", "OpenFileGDB", "FileGDB", "XLSX", "ODS")


class Place(NamedTuple):
    """Where a layer is stored: a file or a database, and a table in it ("" for all of it)."""

    store: Path | str
    table: str = ""

    def shares_store(self, other: Place) -> bool:
        if isinstance(self.store, str) or isinstance(other.store, str):
            return self.store == other.store
        if self.store.exists() and other.store.exists():
            return self.store.samefile(other.store)
        return self.store == other.store

    def overlaps(self, other: Place) -> bool:
        if not self.shares_store(other):
            return False
        return not (self.table and other.table) or self.table.lower() == other.table.lower()


@dataclass(frozen=True)
class Destination:
    """One output's destination.

    Attributes:
        output: the parameter's name.
        text: the destination as it was given, with the extension that QGIS would add.
        provider: "memory", "ogr" or a database's provider; "" for the report.
        uri: what that provider is given.
        driver: the OGR format, if it is a layer in a file.
        place: None in memory and on GDAL's virtual file systems.
        named: a table was named, rather than only a file.
        definition: what a dialog or a model adds, such as the project to load the layer into.
    """

    output: str
    text: str
    provider: str
    uri: str
    driver: str
    place: Place | None
    named: bool
    definition: QgsProcessingOutputLayerDefinition

    @property
    def file(self) -> Path | None:
        """The file, if this output can be written beside it and then take its place."""
        if self.place is None or self.provider not in ("", "ogr") or self.definition.useRemapping():
            return None
        return None if self.named and self.driver != GEOPACKAGE else Path(self.place.store)

    @property
    def table(self) -> str:
        return self.place.table if self.place else ""

    @property
    def places(self) -> list[Place]:
        """All that writing it would replace."""
        others = [] if self.file is None else companions(self.file, self.driver)
        return [] if self.place is None else [self.place, *map(Place, others)]


def destination_of(
    parameter: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext
) -> Destination | None:
    """Read an output's value as QGIS would, without creating anything. None if it is left out."""
    if not isinstance(value, QgsProcessingOutputLayerDefinition):
        given, value = value, QgsProcessingOutputLayerDefinition()
        value.sink = given if isinstance(given, QgsProperty) else QgsProperty.fromValue(given)
    text = value.sink.valueAsString(context.expressionContext())[0]
    if not text:
        return None
    if text == "TEMPORARY_OUTPUT":
        text = parameter.generateTemporaryDestination(context)
    provider, uri, driver, table = "", text, "", ""
    if parameter.type() == "sink":
        provider, uri = _provider_and_uri(text)
    if provider == "ogr":
        parts = QgsDataSourceUri(uri)
        if uri != text and parts.database():
            uri, table = parts.database(), parts.table()
        else:
            uri, _, table = uri.partition("|layername=")
        suffix = Path(uri).suffix.replace(".gpkg", "")  # asking QGIS would load every driver
        driver = (suffix and QgsVectorFileWriter.driverForExtension(suffix)) or GEOPACKAGE
        if not table:
            text = uri = _with_extension(uri, driver)
    place: Place | None
    if provider not in ("", "ogr"):
        place = place_of(provider, uri)
    elif uri.startswith("/vsi"):
        place = None
    else:
        place = Place(_real(uri), table or (Path(uri).stem if driver == GEOPACKAGE else ""))
    return Destination(parameter.name(), text, provider, uri, driver, place, bool(table), value)


def place_of(provider: str, uri: str) -> Place | None:
    """Return where a layer is stored, if anywhere. An unnamed table stands for the whole file."""
    parts = QgsProviderRegistry.instance().decodeUri(provider, uri)
    if parts.get("path"):
        return Place(_real(parts["path"]), parts.get("layerName") or "")
    database = parts.get("dbname") or parts.get("service")
    if database and parts.get("table"):
        return Place(
            f"{provider}:{database}", f"{parts.get('schema') or 'public'}.{parts['table']}"
        )
    return None


def input_places(
    algorithm: QgsProcessingAlgorithm, values: Mapping[str, Any], context: QgsProcessingContext
) -> dict[str, Place]:
    """Return where each input layer is stored."""
    places = {}
    for name in (p.name() for p in algorithm.parameterDefinitions() if p.type() == "source"):
        value, place = values.get(name), None
        if isinstance(value, str):  # not opened again, as that may scan a whole file
            layer = QgsProcessingUtils.mapLayerFromString(value, context, False)
            place = layer_place(*_provider_and_uri(value)) if layer is None else None
        else:
            layer = algorithm.parameterAsVectorLayer(values, name, context)
        if layer is not None:
            place = layer_place(layer.providerType(), layer.source())
        if place is not None:
            places[name] = place
    return places


def layer_place(provider: str, uri: str) -> Place | None:
    """Return where a layer is stored, with the table that a GeoPackage's path alone opens."""
    place = place_of(provider, uri)
    if (
        provider == "ogr"
        and place
        and not place.table
        and Path(place.store).suffix.lower() == ".gpkg"
    ):
        number = QgsProviderRegistry.instance().decodeUri(provider, uri).get("layerId")
        names = ogr_files.layer_names(Path(place.store))[number or 0 :]
        return place._replace(table=names[0] if names else "")
    return place


def refuse_clashes(
    destinations: Sequence[Destination], inputs: Mapping[str, Place], edited: Sequence[Place]
) -> None:
    """Refuse an output that would replace an input, another output or a layer being edited."""
    taken = list(inputs.items())
    for destination in destinations:
        places = destination.places
        for name, other in taken:
            if any(place.overlaps(other) for place in places):
                message = tr("{output} would replace {name}: give it a file or a layer of its own.")
                raise InputError(message.format(output=destination.output, name=name))
        if any(place.overlaps(other) for place in places for other in edited):
            message = tr("{output} would replace a layer that is being edited: stop editing it.")
            raise InputError(message.format(output=destination.output))
        taken += [(destination.output, place) for place in places]


def refuse_unwritable(destination: Destination) -> None:
    """Refuse a file that cannot be replaced, or that holds more than this output.

    Raises:
        OSError: its folder cannot be written, or Windows has it locked.
    """
    path = destination.file
    if path is None:
        return
    os.rmdir(tempfile.mkdtemp(prefix=".", dir=path.parent))
    if not path.exists():
        return
    folder_format = path.is_dir() and destination.driver.endswith("GDB")
    if not (path.is_file() or folder_format) or not os.access(path, os.W_OK):
        message = tr(
            "{output} is '{path}', which is not a file that can be written: choose another."
        )
        raise InputError(message.format(output=destination.output, path=destination.text))
    if destination.driver in _COLLECTIONS and len(ogr_files.layer_names(path)) > 1:
        message = tr("{output} would delete the other layers in '{path}': choose a new file.")
        raise InputError(message.format(output=destination.output, path=destination.text))
    if destination.driver != GEOPACKAGE:
        os.rename(path, path)


def _with_extension(path: str, driver: str) -> str:
    """Return the name under which QGIS and OGR would save a file."""
    known = QgsVectorFileWriter.MetaData()
    QgsVectorFileWriter.driverMetadata(driver, known)
    extensions, (stem, suffix) = known.ext.split(), os.path.splitext(path)
    if extensions and suffix[1:].lower() not in extensions:
        return f"{path}.{extensions[0]}"
    return stem + suffix.lower() if driver == SHAPEFILE else path


def _provider_and_uri(text: str) -> tuple[str, str]:
    match = _PROVIDER.fullmatch(text)
    if match is None:
        return "ogr", text
    return "postgres" if match[1] == "postgis" else match[1], match[2]


def _real(path: str) -> Path:
    return Path(os.path.realpath(path))
