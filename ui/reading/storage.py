"""Opens the input, and chooses its reader."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from .database import Database
from .delimited import TextFile
from .ogr import OgrFile
from .reader import Reader, Scope

_ENCODED = ("CSV", "ESRI Shapefile", "MapInfo File")


class Opened(NamedTuple):
    """`reader` is None if `INPUT` names no layer."""

    source: QgsProcessingFeatureSource | None
    reader: Reader | None


def open_input(
    algorithm: QgsProcessingAlgorithm, value: Any, context: QgsProcessingContext
) -> Opened:
    """Open `INPUT`. Call this on the layer's own thread."""
    if isinstance(value, str):
        # QGIS does not recognise a provider://uri that it has already opened, and opening
        # delimited text scans the whole file.
        known = context.temporaryLayerStore().mapLayers().values()
        value = next((k for k in known if value == f"{k.providerType()}://{k.source()}"), value)
    named = value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
    layer = algorithm.parameterAsVectorLayer({"INPUT": named}, "INPUT", context)
    value = layer if isinstance(value, str) else value
    source = algorithm.parameterAsSource({"INPUT": value}, "INPUT", context)
    if source is None or layer is None:
        return Opened(source, None if source is None else Reader(source, Scope(source)))
    if not isinstance(value, QgsProcessingFeatureSourceDefinition):
        return Opened(source, reader_of(layer, source, _scope(layer, source)))
    if value.featureLimit >= 0:
        scope = _scope(layer, source)._replace(narrowed=True, opaque=True)
    elif value.selectedFeaturesOnly:
        unselected = QgsProcessingFeatureSourceDefinition(value)
        unselected.selectedFeaturesOnly = False
        scope = _scope(layer, algorithm.parameterAsSource({"INPUT": unselected}, "INPUT", context))
        selected = np.sort(np.array(layer.selectedFeatureIds(), dtype=np.int64))
        scope = scope._replace(selected=selected, narrowed=bool(value.filterExpression))
    else:
        scope = _scope(layer, source)._replace(narrowed=bool(value.filterExpression))
    return Opened(source, reader_of(layer, source, scope))


def reader_of(
    layer: QgsVectorLayer, source: QgsProcessingFeatureSource, scope: Scope | None = None
) -> Reader:
    """Return the best reader for a layer's kind of storage."""
    scope = scope or _scope(layer, source)
    kind, provider = layer.providerType(), layer.dataProvider()
    if kind == "delimitedtext":
        encoding = QUrlQuery(QUrl.fromEncoded(layer.source().encode())).queryItemValue("encoding")
        return TextFile(source, scope, encoding or "UTF-8", uri=layer.source())
    if kind == "ogr":
        driver = layer.storageType()
        parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        encoding = provider.encoding() if driver in _ENCODED else ""
        return OgrFile(source, scope, encoding, driver=driver, parts=parts)
    if kind in ("postgres", "spatialite"):
        keys = provider.pkAttributeIndexes()
        return Database(source, scope, provider=kind, uri=layer.source(), keys=keys)
    return Reader(source, scope)


def _scope(layer: QgsVectorLayer, source: QgsProcessingFeatureSource) -> Scope:
    fields = layer.fields()
    stored = sum(fields.fieldOrigin(i) == Qgis.FieldOrigin.Provider for i in range(len(fields)))
    return Scope(source, None, stored, layer.subsetString(), opaque=layer.isModified())
