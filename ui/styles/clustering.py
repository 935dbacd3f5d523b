"""Styles for clustered tracks, their routes and their corridors."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import (
    QgsFillSymbol,
    QgsRendererCategory,
    QgsSymbol,
    QgsVectorLayer,
)

from ..formats import GREY, opacity
from .symbols import (
    arrow_symbol,
    by_cluster,
    line_symbol,
    set_labels,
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
    volume = """'#' || "cluster_id" || ' (' || format_number("size", 0) || ')'"""
    set_labels(layer, volume, width_by("size", largest, 0, 10))


def corridors(layer: QgsVectorLayer, labels: Mapping[int, str]) -> None:
    def fill(colour: str) -> QgsSymbol:
        outline = {"outline_color": colour, "outline_width": "0.15", "joinstyle": "round"}
        symbol = QgsFillSymbol.createSimple(outline)
        symbol.symbolLayer(0).setFillColor(translucent(colour, 0.15))
        return symbol

    set_renderer(layer, by_cluster(labels, fill), order_by="cluster_id")
