"""Styles for clustered tracks, their routes, corridors and odd stretches."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsEditorWidgetSetup,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsSymbol,
    QgsSymbolLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt

from ...core.clustering.templates import EXTRA_TEXTS
from ..formats import GREY, REASON_COLOURS, opacity, reason_label
from .symbols import (
    arrow_symbol,
    by_cluster,
    line_symbol,
    round_stroke,
    set_labels,
    set_renderer,
    translucent,
    width_by,
)

_BOLD = 20  # deviations
_LABELLED = 25  # routes; the rest have a label only where there is room


def clusters(layer: QgsVectorLayer, labels: Mapping[int, str], count: int, others: str) -> None:
    """A colour for each cluster, over the tracks that are in none, in grey."""
    renderer = by_cluster(labels, lambda colour: line_symbol(colour, 0.25, opacity(count)))
    renderer.addCategory(
        QgsRendererCategory(None, line_symbol(GREY, 0.15, opacity(count) ** 0.5), others)
    )
    set_renderer(layer, renderer, order_by="cluster_id")


def templates(layer: QgsVectorLayer, labels: Mapping[int, str], largest: int) -> None:
    """Labelled arrows whose width shows the size of the cluster."""
    width = width_by("size", largest, 0.3, 1.5)
    set_renderer(
        layer,
        by_cluster(labels, lambda colour: arrow_symbol(colour, width, beside=True)),
        order_by="size",
    )
    name = """coalesce(nullif(trim("name"), ''), '#' || "cluster_id")"""
    volume = f"""{name} || ' (' || format_number("size", 0) || ')'"""
    priority = f'if("cluster_id" <= {_LABELLED}, 6, 0) + {width_by("size", largest, 0, 4)}'
    set_labels(layer, volume, priority)
    for text in EXTRA_TEXTS:
        layer.setEditorWidgetSetup(
            layer.fields().lookupField(text), QgsEditorWidgetSetup("Hidden", {})
        )


def corridors(layer: QgsVectorLayer, labels: Mapping[int, str]) -> None:
    def fill(colour: str) -> QgsSymbol:
        outline = {"outline_color": colour, "outline_width": "0.15", "joinstyle": "round"}
        symbol = QgsFillSymbol.createSimple(outline)
        symbol.symbolLayer(0).setFillColor(translucent(colour, 0.15))
        return symbol

    set_renderer(layer, by_cluster(labels, fill), order_by="cluster_id")


def deviations(layer: QgsVectorLayer, counts: Mapping[str, int], oddness: np.ndarray) -> None:
    """A colour for each reason. The oddest are dashed on black, unlike any route, and on top.

    The rest are thin, as hundreds of bold lines would hide the routes.
    """
    bold = f'"oddness" >= {np.sort(oddness)[-_BOLD] - 1e-6 if len(oddness) > _BOLD else 1:f}'
    categories = [
        QgsRendererCategory(reason, _deviation(reason, bold), f"{reason_label(reason)} ({count:,})")
        for reason, count in counts.items()
    ]
    set_renderer(layer, QgsCategorizedSymbolRenderer("reason", categories), order_by="oddness")


def _deviation(reason: str, bold: str) -> QgsSymbol:
    colour = REASON_COLOURS[reason]
    edge = round_stroke(translucent("#1c2430", 1), 1)
    edge.setLocked(True)
    dashes = round_stroke(translucent(colour, 1), 0.6)
    dashes.setUseCustomDashPattern(True)
    dashes.setCustomDashVector([1.4, 1.3])
    thin = round_stroke(translucent(colour, 0.75), 0.25)
    thin.setPenStyle(Qt.PenStyle.DashLine)
    for stroke, when in ((thin, f"NOT {bold}"), (edge, bold), (dashes, bold)):
        stroke.setDataDefinedProperty(
            QgsSymbolLayer.Property.LayerEnabled, QgsProperty.fromExpression(when)
        )
    symbol = QgsLineSymbol([thin, edge, dashes])
    if reason == "stop":  # it has next to no length
        marker = QgsMarkerSymbol.createSimple({"color": colour})
        marker.setDataDefinedSize(QgsProperty.fromExpression(f"if({bold}, 2.6, 1.1)"))
        dot = QgsMarkerLineSymbolLayer()
        dot.setPlacements(Qgis.MarkerLinePlacement.FirstVertex)
        dot.setPlaceOnEveryPart(False)
        dot.setSubSymbol(marker)
        symbol.appendSymbolLayer(dot)
    return symbol
