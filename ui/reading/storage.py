"""Opens the input, and chooses its reader."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProviderRegistry,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from .database import Database
from .delimited import TextFile
from .ogr import OgrFile
from .reader import Reader, Scope
from .workbook import Workbook

WORKBOOKS = ("XLSX", "XLS", "ODS")
_ENCODED = ("CSV", "ESRI Shapefile", "MapInfo File")
_ANYWHERE = QgsRectangle(0, 0, 1, 1)  # spares the scan for an extent that a source begins with


def already_open(value: Any, context: QgsProcessingContext) -> Any:
    """Return the layer that a `provider://uri` names, if it has been opened; else the value.

    QGIS would open it again, and opening delimited text scans the whole file.
    """
    known = context.temporaryLayerStore().mapLayers().values() if isinstance(value, str) else ()
    return next((k for k in known if value == f"{k.providerType()}://{k.source()}"), value)


def open_input(
    algorithm: QgsProcessingAlgorithm, value: Any, context: QgsProcessingContext
) -> Reader | None:
    """Open `INPUT`. Call this on the layer's own thread."""
    value = already_open(value, context)
    named = value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
    layer = algorithm.parameterAsVectorLayer({"INPUT": named}, "INPUT", context)
    value = layer if isinstance(value, str) else value
    selected, narrowed, limited = None, False, False
    if layer is not None and isinstance(value, QgsProcessingFeatureSourceDefinition):
        limited = value.featureLimit >= 0
        narrowed = limited or bool(value.filterExpression)
        if value.selectedFeaturesOnly and not limited:
            # QGIS's own source for a selection is slow to open and to read, and is in no order.
            selected = np.sort(np.array(layer.selectedFeatureIds(), dtype=np.int64))
            value = QgsProcessingFeatureSourceDefinition(value)
            value.selectedFeaturesOnly = False
    with _unmeasured(layer, context):
        source = algorithm.parameterAsSource({"INPUT": value}, "INPUT", context)
    if source is None or layer is None:
        return None if source is None else Reader(source, Scope())
    return reader_of(layer, source, Scope(selected, narrowed, limited))


@contextmanager
def _unmeasured(layer: QgsVectorLayer | None, context: QgsProcessingContext) -> Iterator[None]:
    """Give a file that was just opened, or a memory layer, any extent for the while."""
    if layer is None or not (
        layer.providerType() == "memory"
        or context.temporaryLayerStore().mapLayer(layer.id()) is not None
    ):
        yield
        return
    layer.setExtent(_ANYWHERE)
    try:
        yield
    finally:
        layer.updateExtents(True)


def open_layer(uri: str, name: str, context: QgsProcessingContext, encoding: str = "") -> Reader:
    """Open a file with OGR, for the rest of the run."""
    layer = QgsVectorLayer(uri, name, "ogr")
    if encoding:
        layer.setProviderEncoding(encoding)
    layer.setExtent(_ANYWHERE)
    context.temporaryLayerStore().addMapLayer(layer)
    return reader_of(layer, QgsProcessingFeatureSource(layer, context), Scope())


def reader_of(layer: QgsVectorLayer, source: QgsProcessingFeatureSource, scope: Scope) -> Reader:
    """Return the best reader for a layer's kind of storage."""
    fields, kind, provider = layer.fields(), layer.providerType(), layer.dataProvider()
    scope = scope._replace(
        opaque=scope.opaque or layer.isModified(),
        subset=layer.subsetString(),
        stored=sum(fields.fieldOrigin(i) == Qgis.FieldOrigin.Provider for i in range(len(fields))),
        edits=layer.editBuffer().changedAttributeValues() if layer.isModified() else {},
    )
    if kind == "delimitedtext":
        url = QUrl.fromEncoded(layer.source().encode())
        encoding = QUrlQuery(url).queryItemValue("encoding") or "UTF-8"
        return TextFile(source, scope, url.toLocalFile(), encoding, url=url)
    if kind == "ogr":
        driver = layer.storageType()
        parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        path = "".join(parts.pop(key, None) or "" for key in ("vsiPrefix", "path", "vsiSuffix"))
        encoding = provider.encoding() if driver in _ENCODED else ""
        reader = Workbook if driver in WORKBOOKS else OgrFile
        return reader(source, scope, path, encoding, driver=driver, parts=parts)
    if kind in ("postgres", "spatialite"):
        keys = provider.pkAttributeIndexes()
        return Database(source, scope, provider=kind, uri=layer.source(), keys=keys)
    return Reader(source, scope)
