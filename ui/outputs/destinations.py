"""Where each output is to go, and the destinations that are refused before any work."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    Qgis,
    QgsDataSourceUri,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProperty,
    QgsVectorFileWriter,
)

from ...core.base.errors import InputError
from ...core.base.text import tr
from .capabilities import COLLECTIONS, GEOPACKAGE, SHAPEFILE, companions
from .locations import Location, location_of, provider_and_uri
from .ogr_files import RASTERS, layer_names, rows_of


class Destination(NamedTuple):
    """One output's destination.

    Attributes:
        text: the destination as it was given, with the extension that QGIS would add.
        provider: "memory", "ogr" or a database's provider; "" for the report.
        uri: what that provider is given.
        driver: the OGR format, if it is a layer in a file.
        named: a table was named, rather than only a file.
        definition: what a dialog or a model adds, such as the project to load the layer into.
    """

    parameter: QgsProcessingParameterDefinition
    text: str
    provider: str
    uri: str
    driver: str
    location: Location
    named: bool
    definition: QgsProcessingOutputLayerDefinition

    @property
    def output(self) -> str:
        return self.parameter.name()

    @property
    def file(self) -> Path | None:
        """The file, if this output can be written beside it and then take its place."""
        in_place = self.definition.useRemapping() or (self.named and self.driver != GEOPACKAGE)
        if in_place or self.provider not in ("", "ogr") or self.uri.startswith("/vsi"):
            return None
        return Path(os.path.realpath(self.uri))


def destination_of(
    parameter: QgsProcessingParameterDefinition,
    value: Any,
    context: QgsProcessingContext,
    in_use: Sequence[Location],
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
    provider, uri = provider_and_uri(text) if parameter.type() == "sink" else ("", text)
    driver, table = "", ""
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
    location = Location(Path(uri), table) if provider in ("", "ogr") else location_of(provider, uri)
    if driver == GEOPACKAGE:
        # GDAL keeps this process's locks on an open file only if its path is spelt the same.
        path = Path(next(filter(location.shares_store, in_use), location).store)
        location = Location(path, table or _own_table(path, Path(uri).stem))
    return Destination(parameter, text, provider, uri, driver, location, bool(table), value)


def refuse_clashes(
    destinations: Iterable[Destination],
    inputs: Iterable[tuple[str, Location]],
    edited: Sequence[Location],
) -> None:
    """Refuse an output that would replace an input, another output or a layer being edited."""
    taken = list(inputs)
    for destination in (each for each in destinations if each.provider != "memory"):
        file = destination.file or Path(destination.uri)
        replaced = [destination.location, *map(Location, companions(file))]
        for name, other in taken:
            if any(map(other.overlaps, replaced)):
                message = tr("{output} would replace {name}: give it a file or a layer of its own.")
                raise InputError(message.format(output=destination.output, name=name))
        if any(location.overlaps(other) for location in replaced for other in edited):
            message = tr("{output} would replace a layer that is being edited: stop editing it.")
            raise InputError(message.format(output=destination.output))
        taken += [(destination.output, location) for location in replaced]


def refuse_unwritable(destination: Destination) -> None:
    """Refuse a file that cannot hold this output or be replaced, or that holds more than it.

    Raises:
        OSError: its folder cannot be written, or Windows has it locked.
    """
    path, parameter, kinds = destination.file, destination.parameter, Qgis.ProcessingSourceType
    if destination.driver == "GPX" and parameter.dataType() in (kinds.VectorPolygon, kinds.Vector):
        message = tr("{output} is a GPX file, which holds only points and lines: use a GeoPackage.")
        raise InputError(message.format(output=destination.output))
    if path is None:
        return
    os.rmdir(tempfile.mkdtemp(prefix=".", dir=path.parent))
    if not path.exists():
        return
    if not (path.is_file() or destination.driver.endswith("GDB")) or not os.access(path, os.W_OK):
        message = tr(
            "{output} is '{path}', which is not a file that can be written: choose another."
        )
        raise InputError(message.format(output=destination.output, path=destination.text))
    if destination.driver in COLLECTIONS and len(layer_names(path)) > 1:
        message = tr("{output} would delete the other layers in '{path}': choose a new file.")
        raise InputError(message.format(output=destination.output, path=destination.text))
    if destination.driver != GEOPACKAGE:
        os.rename(path, path)


def _own_table(path: Path, name: str) -> str:
    """Return the layer that a GeoPackage's path stands for. A raster may have taken its name."""
    rasters = [raster.lower() for (raster,) in rows_of(path, RASTERS)]
    while name.lower() in rasters:
        name += "_layer"
    return name


def _with_extension(path: str, driver: str) -> str:
    """Return the name under which QGIS and OGR would save a file."""
    known = QgsVectorFileWriter.MetaData()
    QgsVectorFileWriter.driverMetadata(driver, known)
    extensions, (stem, suffix) = known.ext.split(), os.path.splitext(path)
    if extensions and suffix[1:].lower() not in extensions:
        return f"{path}.{extensions[0]}"
    return stem + suffix.lower() if driver == SHAPEFILE else path
