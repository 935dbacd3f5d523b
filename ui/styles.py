"""Renderers and labels for the outputs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Callable

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRenderer,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSimpleLineSymbolLayer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ..core.building import Account
from ..core.text import tr
from .formats import COLOURS, GREY, SAMPLE_COLOUR, cluster_colour, opacity, show_number

_RAMP = ("#f6d98a", "#f7b267", "#f2854b", "#dc4b3e", "#a51c4a")  # few votes to many


def plain(layer: QgsVectorLayer, count: int) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(_line(cluster_colour(1), 0.3, opacity(count))))


def skipped(layer: QgsVectorLayer, account: Account) -> None:
    categories = []
    for number, (reason, count) in enumerate(account.skipped.items(), 2):
        symbol = QgsSymbol.defaultSymbol(layer.geometryType())
        symbol.setColor(QColor(cluster_colour(number)))
        categories.append(QgsRendererCategory(reason.label, symbol, f"{reason.label} ({count:,})"))
    layer.setRenderer(QgsCategorizedSymbolRenderer("reason", categories))


def sample(layer: QgsVectorLayer, heaviest: int) -> None:
    """Arrows whose width shows how many tracks each stands for."""
    symbol = _arrow(SAMPLE_COLOUR, _width("weight", heaviest, 0.25, 1.1))
    _set(layer, QgsSingleSymbolRenderer(symbol), order_by="weight")


def represented(layer: QgsVectorLayer, count: int) -> None:
    """The sampled tracks, over the rest in grey."""
    categories = [
        QgsRendererCategory(1, _line(SAMPLE_COLOUR, 0.5), tr("Sampled")),
        QgsRendererCategory(0, _line(GREY, 0.2, opacity(count)), tr("Represented")),
    ]
    _set(
        layer, QgsCategorizedSymbolRenderer('"traj_id" = "rep_id"', categories), order_by="sampled"
    )


def segments(layer: QgsVectorLayer, votes: np.ndarray) -> None:
    """A colour ramp over the quantiles of the votes."""
    edges = np.unique(np.quantile(votes, np.linspace(0, 1, len(_RAMP) + 1))).tolist()
    edges = edges if len(edges) > 1 else edges * 2
    edges[0], edges[-1] = edges[0] - 1e-6, edges[-1] + 1e-6  # a file may round the extremes
    label = tr("{low} – {high} votes")
    ranges = [
        QgsRendererRange(
            low,
            high,
            _line(colour, 0.3),
            label.format(low=show_number(max(low, 0)), high=show_number(high)),
        )
        for low, high, colour in zip(edges, edges[1:], _RAMP[1 - len(edges) :])
    ]
    _set(layer, QgsGraduatedSymbolRenderer("votes", ranges), order_by="votes")


def clusters(layer: QgsVectorLayer, labels: Mapping[int, str], count: int, others: str) -> None:
    """A colour for each cluster, over the tracks that are in none, in grey."""
    renderer = _by_cluster(labels, lambda colour: _line(colour, 0.25, opacity(count)))
    renderer.addCategory(QgsRendererCategory(None, _line(GREY, 0.15, opacity(count)), others))
    _set(layer, renderer, order_by="cluster_id")


def templates(layer: QgsVectorLayer, labels: Mapping[int, str], largest: int) -> None:
    """Labelled arrows whose width shows the size of the cluster."""
    width = _width("size", largest, 0.45, 1.7)
    _set(layer, _by_cluster(labels, lambda colour: _arrow(colour, width)), order_by="size")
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
        (QgsPalLayerSettings.Property.Priority, _width("size", largest, 0, 10)),
    ):
        properties.setProperty(key, QgsProperty.fromExpression(expression))
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def corridors(layer: QgsVectorLayer, labels: Mapping[int, str]) -> None:
    def fill(colour: str) -> QgsSymbol:
        outline = {"outline_color": colour, "outline_width": "0.15", "joinstyle": "round"}
        symbol = QgsFillSymbol.createSimple(outline)
        symbol.symbolLayer(0).setFillColor(_colour(colour, 0.15))
        return symbol

    _set(layer, _by_cluster(labels, fill), order_by="cluster_id")


def _set(layer: QgsVectorLayer, renderer: QgsFeatureRenderer, order_by: str) -> None:
    """Draw from the lowest value of a field to the highest, with NULL at the bottom."""
    clause = QgsFeatureRequest.OrderByClause(f'"{order_by}"', True, True)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([clause]))
    renderer.setOrderByEnabled(True)
    layer.setRenderer(renderer)


def _by_cluster(
    labels: Mapping[int, str], symbol: Callable[[str], QgsSymbol]
) -> QgsFeatureRenderer:
    """Clusters that share a colour share a legend entry, which keeps huge legends usable."""
    shared: dict[int, list[int]] = {}
    for cluster_id in labels:
        shared.setdefault(cluster_id % COLOURS, []).append(cluster_id)
    categories = [
        QgsRendererCategory(
            ids if len(ids) > 1 else ids[0],
            symbol(cluster_colour(ids[0])),
            labels[ids[0]] + "".join(f", {other}" for other in ids[1:3]) + "…" * (len(ids) > 3),
        )
        for ids in shared.values()
    ]
    return QgsCategorizedSymbolRenderer("cluster_id", categories)


def _width(field: str, largest: int, least: float, most: float) -> str:
    return f'{least} + {most - least:g} * ("{field}" / {max(largest, 1)}) ^ 0.75'


def _colour(name: str, alpha: float) -> QColor:
    colour = QColor(name)
    colour.setAlphaF(alpha)
    return colour


def _stroke(colour: QColor, width: float) -> QgsSimpleLineSymbolLayer:
    stroke = QgsSimpleLineSymbolLayer(colour, width)
    stroke.setPenJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroke.setPenCapStyle(Qt.PenCapStyle.RoundCap)
    return stroke


def _line(colour: str, width: float, alpha: float = 1) -> QgsLineSymbol:
    return QgsLineSymbol([_stroke(_colour(colour, alpha), width)])


def _arrow(colour: str, width: str) -> QgsLineSymbol:
    """A line with a white edge, and arrowheads. `width` is an expression, in mm."""
    edge, line = _stroke(_colour("white", 0.8), 1.2), _stroke(QColor(colour), 0.8)
    edge.setLocked(True)
    for stroke, expression in ((edge, f"0.4 + {width}"), (line, width)):
        stroke.setDataDefinedProperty(
            QgsSymbolLayer.Property.StrokeWidth, QgsProperty.fromExpression(expression)
        )
    symbol = QgsLineSymbol([edge, line])
    # Routes often end in one place, such as a port, so the middle has a head too.
    for placement in (Qgis.MarkerLinePlacement.CentralPoint, Qgis.MarkerLinePlacement.LastVertex):
        head = QgsMarkerSymbol.createSimple(
            {"name": "equilateral_triangle", "angle": "90", "color": colour, "outline_style": "no"}
        )
        head.setDataDefinedSize(QgsProperty.fromExpression(f"1.7 + 1.9 * ({width})"))
        heads = QgsMarkerLineSymbolLayer()
        heads.setPlacements(placement)
        heads.setPlaceOnEveryPart(False)
        heads.setSubSymbol(head)
        symbol.appendSymbolLayer(heads)
    return symbol
