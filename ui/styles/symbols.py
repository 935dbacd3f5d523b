"""The symbols and renderers that the styles share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Callable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRenderer,
    QgsFeatureRequest,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsSimpleLineSymbolLayer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QSizeF, Qt
from qgis.PyQt.QtGui import QColor

from ..formats import COLOURS, cluster_colour

_OWN_ENTRIES = 50


def legend_text(text: str) -> str:
    return text.replace("[%", "[ %")  # a layout would run that as an expression


def set_renderer(layer: QgsVectorLayer, renderer: QgsFeatureRenderer, order_by: str) -> None:
    """Draw from the lowest value of a field to the highest, with NULL at the bottom."""
    clause = QgsFeatureRequest.OrderByClause(f'"{order_by}"', True, True)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([clause]))
    renderer.setOrderByEnabled(True)
    layer.setRenderer(renderer)


def by_cluster(labels: Mapping[int, str], symbol: Callable[[str], QgsSymbol]) -> QgsFeatureRenderer:
    """The first `labels`, the busiest, each have a legend entry. The rest share one by colour."""
    shared: dict[int, list[int]] = {}
    for rank, cluster_id in enumerate(labels, 1):
        key = -rank if rank <= _OWN_ENTRIES else cluster_id % COLOURS
        shared.setdefault(key, []).append(cluster_id)
    categories = [
        QgsRendererCategory(
            ids if len(ids) > 1 else ids[0],
            symbol(cluster_colour(ids[0])),
            legend_text(labels[ids[0]])
            + "".join(f", {other}" for other in ids[1:3])
            + "…" * (len(ids) > 3),
        )
        for ids in shared.values()
    ]
    return QgsCategorizedSymbolRenderer("cluster_id", categories)


def set_labels(
    layer: QgsVectorLayer, text: str, priority: str, shown: str = "", along: bool = False
) -> None:
    """Label features in bold, in their own colour, level or `along` their line.

    `text`, `priority` (0 to 10) and `shown` (which features have a label) are expressions.
    """
    style = QgsTextFormat()
    style.setSize(9)
    style.setForcedBold(True)
    style.buffer().setEnabled(along)  # a box beside a line would cut gaps in its neighbours
    style.buffer().setSize(0.9)
    box = style.background()
    box.setEnabled(not along)
    box.setFillColor(translucent("white", 0.88))
    box.setSize(QSizeF(0.5, 0))
    box.setRadii(QSizeF(1, 1))
    settings = QgsPalLayerSettings()
    settings.fieldName, settings.isExpression = text, True
    if layer.geometryType() == Qgis.GeometryType.Line:
        settings.placement = Qgis.LabelPlacement.Line if along else Qgis.LabelPlacement.Horizontal
    settings.setFormat(style)
    properties = settings.dataDefinedProperties()
    for key, expression in (
        (QgsPalLayerSettings.Property.Color, "darker(@symbol_color, 130)"),
        (QgsPalLayerSettings.Property.Priority, priority),
        (QgsPalLayerSettings.Property.Show, shown),
    ):
        if expression:
            properties.setProperty(key, QgsProperty.fromExpression(expression))
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def width_by(field: str, largest: int, least: float, most: float) -> str:
    return f'{least} + {most - least:g} * ("{field}" / {max(largest, 1)}) ^ 0.75'


def translucent(name: str, alpha: float) -> QColor:
    colour = QColor(name)
    colour.setAlphaF(alpha)
    return colour


def round_stroke(colour: QColor, width: float) -> QgsSimpleLineSymbolLayer:
    stroke = QgsSimpleLineSymbolLayer(colour, width)
    stroke.setPenJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroke.setPenCapStyle(Qt.PenCapStyle.RoundCap)
    return stroke


def line_symbol(colour: str, width: float, alpha: float = 1) -> QgsLineSymbol:
    return QgsLineSymbol([round_stroke(translucent(colour, alpha), width)])


def arrow_symbol(colour: str, width: str, beside: bool = False) -> QgsLineSymbol:
    """A line with a white edge, and arrowheads. `width` is an expression, in mm.

    With `beside`, it keeps to its right, so that the two directions of a way both show.
    """
    edge, line = round_stroke(translucent("white", 0.8), 1.2), round_stroke(QColor(colour), 0.8)
    edge.setLocked(True)
    shift = f"0.1 + ({width}) / 2"
    for stroke, expression in ((edge, f"0.4 + {width}"), (line, width)):
        stroke.setDataDefinedProperty(
            QgsSymbolLayer.Property.StrokeWidth, QgsProperty.fromExpression(expression)
        )
        if beside:
            _set_offset(stroke, shift)
    symbol = QgsLineSymbol([edge, line])
    # Routes often end in one place, such as a port, so the middle has a head too.
    for placement in (Qgis.MarkerLinePlacement.CentralPoint, Qgis.MarkerLinePlacement.LastVertex):
        head = QgsMarkerSymbol.createSimple(
            {"name": "equilateral_triangle", "angle": "90", "color": colour, "outline_style": "no"}
        )
        head.setDataDefinedSize(QgsProperty.fromExpression(f"1.7 + 1.9 * ({width})"))
        if beside:  # not their line, which jitter would break into many parts, each with heads
            _set_offset(head.symbolLayer(0), f"array({shift}, 0)")
        heads = QgsMarkerLineSymbolLayer()
        heads.setPlacements(placement)
        heads.setPlaceOnEveryPart(False)
        heads.setSubSymbol(head)
        symbol.appendSymbolLayer(heads)
    return symbol


def _set_offset(part: QgsSymbolLayer, expression: str) -> None:
    part.setDataDefinedProperty(
        QgsSymbolLayer.Property.Offset, QgsProperty.fromExpression(expression)
    )
