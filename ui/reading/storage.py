"""Opens the input, and recognises layers that are better read straight from their file."""

from __future__ import annotations

from typing import Any, NamedTuple, Union

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from .arrow import GeoPackageTable
from .delimited import TextFile

Storage = Union[GeoPackageTable, TextFile, None]


class Opened(NamedTuple):
    source: QgsProcessingFeatureSource | None
    storage: Storage


def open_input(
    algorithm: QgsProcessingAlgorithm, value: Any, context: QgsProcessingContext
) -> Opened:
    """Open `INPUT`. Call this on the layer's own thread."""
    if isinstance(value, str):
        # QGIS does not recognise a provider://uri that it has already opened, and opening
        # delimited text scans the whole file.
        known = context.temporaryLayerStore().mapLayers().values()
        value = next((k for k in known if value == f"{k.providerType()}://{k.source()}"), value)
    layer = algorithm.parameterAsVectorLayer({"INPUT": value}, "INPUT", context)
    value = layer if isinstance(value, str) else value
    source = algorithm.parameterAsSource({"INPUT": value}, "INPUT", context)
    return Opened(source, storage_of(layer, value))


def storage_of(layer: QgsVectorLayer | None, parameter: Any) -> Storage:
    """Inspect the layer that a parameter value names."""
    if layer is None:
        return None
    fields = layer.fields()
    own = sum(fields.fieldOrigin(i) == Qgis.FieldOrigin.Provider for i in range(len(fields)))
    narrowed = isinstance(parameter, QgsProcessingFeatureSourceDefinition) and (
        parameter.selectedFeaturesOnly or parameter.featureLimit >= 0 or parameter.filterExpression
    )
    whole = not (narrowed or layer.subsetString() or layer.isEditable() or own < len(fields))
    if layer.providerType() == "delimitedtext":
        return TextFile(layer.source(), own, whole)
    if whole and layer.providerType() == "ogr" and layer.storageType() == "GPKG":
        parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        name, number, path = parts.pop("layerName", ""), parts.pop("layerId", 0), parts.pop("path")
        if not any(parts.values()):  # such as a geometry type filter, or open options
            return GeoPackageTable(path, name or number or 0)
    return None
