"""Styles for clustered tracks, their routes and their corridors."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import (
    Qgis,
    QgsFillSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsSymbol,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ..formats import GREY, opacity
from .symbols import (
    arrow_symbol,
    by_cluster,
    line_symbol,
    set_renderer,
    translucent,
    width_by,
)


def clusters(layer: QgsVectorLayer, labels: Mapping[int, str], count: int, others: str) -> None:
    """A colour for each cluster, over the tracks that are in none, in grey."""
    renderer = by_cluster(labels, lambda colour: line_symbol(colour, 0.25, opacity(count)))
    renderer.addCategory(QgsRendererCategory(None, line_symbol(GREY, 0.15, opacity(count)), others))
    set_renderer(layer, renderer, order_by="cluster_id")


def templates(layer: QgsVectorLayer, labels: Mapping[int, str], largest: int) -> None:
    """Labelled arrows whose width shows the size of the cluster."""
    width = width_by("size", largest, 0.45, 1.7)
    set_renderer(
        layer, by_cluster(labels, lambda colour: arrow_symbol(colour, width)), order_by="size"
    )
    text = QgsTextFormat()
    text.setSize(9)
    text.setForcedBold(True)
    text.buffer().setEnabled(True)
    text.buffer().setSize(0.8)
    settings = QgsPalLayerSettings()
    settings.fieldName = "cluster_id"
    settings.placement = Qgis.LabelPlacement.Horizontal
    settings.setFormat(text)
    properties = settings.dataDefinedProperties()
    for key, expression in (
        (QgsPalLayerSettings.Property.Color, "darker(@symbol_color, 130)"),
        (QgsPalLayerSettings.Property.Priority, width_by("size", largest, 0, 10)),
    ):
        properties.setProperty(key, QgsProperty.fromExpression(expression))
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def corridors(layer: QgsVectorLayer, labels: Mapping[int, str]) -> None:
    def fill(colour: str) -> QgsSymbol:
        outline = {"outline_color": colour, "outline_width": "0.15", "joinstyle": "round"}
        symbol = QgsFillSymbol.createSimple(outline)
        symbol.symbolLayer(0).setFillColor(translucent(colour, 0.15))
        return symbol

    set_renderer(layer, by_cluster(labels, fill), order_by="cluster_id")
