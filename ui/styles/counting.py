"""Styles for gates, crossings and zones."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsGraduatedSymbolRenderer,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsVectorLayer,
)

from ...core.base.text import tr
from ..formats import show_duration
from ..writing import Columns
from .symbols import line_symbol, set_labels, set_renderer, translucent

GATE_COLOUR, FORWARD_COLOUR, BACKWARD_COLOUR = "#1c2430", "#e8710a", "#00879a"
ZONE_COLOURS = ("#fff3b8", "#fed976", "#fdae4c", "#f97c36", "#e3412a", "#b0122a", "#6d0a2c")
MOST_NAMED = 60
"""More zones than this are a grid, in which names would hide the pattern."""


def gates(layer: QgsVectorLayer, columns: Columns) -> None:
    """A line with an arrowhead to each side, as large as the traffic that goes that way."""
    symbol = line_symbol(GATE_COLOUR, 0.7)
    most = max(1, columns["forward"].max(), columns["backward"].max())
    for field, colour, angle in (
        ("forward", FORWARD_COLOUR, 180),
        ("backward", BACKWARD_COLOUR, 0),
    ):
        head = QgsMarkerSymbol.createSimple(
            {"name": "equilateral_triangle", "color": colour, "outline_color": "white"}
        )
        size = f'if("{field}" > 0, 3 + 5 * sqrt("{field}" / {most}), 0)'
        marker = head.symbolLayer(0)
        marker.setAngle(angle)
        for key, expression in (
            (QgsSymbolLayer.Property.Size, size),
            (QgsSymbolLayer.Property.Offset, f"array(0, -0.4 - {size} / 4)"),
        ):
            marker.setDataDefinedProperty(key, QgsProperty.fromExpression(expression))
        heads = QgsMarkerLineSymbolLayer()
        heads.setPlacements(Qgis.MarkerLinePlacement.CentralPoint)
        heads.setSubSymbol(head)
        symbol.appendSymbolLayer(heads)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    set_labels(layer, """"name" || ' (' || "forward" || ' / ' || "backward" || ')'""", "8")
    settings = layer.labeling().settings()  # at the gate's end, clear of its arrows
    settings.geometryGenerator = "end_point($geometry)"
    settings.geometryGeneratorEnabled = True
    settings.geometryGeneratorType = Qgis.GeometryType.Point
    settings.placement, settings.dist = Qgis.LabelPlacement.OrderedPositionsAroundPoint, 2
    layer.labeling().setSettings(settings)


def crossings(layer: QgsVectorLayer) -> None:
    categories = []
    for value, colour, label in (
        ("forward", FORWARD_COLOUR, tr("forward")),
        ("backward", BACKWARD_COLOUR, tr("backward")),
    ):
        symbol = QgsMarkerSymbol.createSimple({"outline_style": "no", "size": "1.2"})
        symbol.setColor(translucent(colour, 0.6))
        categories.append(QgsRendererCategory(value, symbol, label))
    layer.setRenderer(QgsCategorizedSymbolRenderer("direction", categories))


def zone_classes(columns: Columns) -> tuple[str, np.ndarray]:
    """Return the field to shade by, and its classes' tops. Each has half the zones of the last."""
    field = "visits" if np.isnan(columns["duration"]).all() else "duration"
    values = np.sort(columns[field][columns[field] > 0])
    shares = np.append(1 - 0.55 ** np.arange(1, len(ZONE_COLOURS)), 1)
    if len(values) <= MOST_NAMED:
        shares = np.linspace(0, 1, len(ZONE_COLOURS))
    ranks = np.rint(shares * (len(values) - 1)).astype(np.int64)
    return field, np.unique(values[ranks]) if len(values) else values


def zone_colour(rank: int, classes: int) -> str:
    return ZONE_COLOURS[round((len(ZONE_COLOURS) - 1) * (rank + 1) / classes - 0.49)]


def zones(layer: QgsVectorLayer, columns: Columns, clock: bool) -> None:
    """Darker the more time was spent inside, or the more visits there were if none has a time."""
    field, tops = zone_classes(columns)
    named = len(columns["name"]) <= MOST_NAMED

    def symbol(colour: str, alpha: float) -> QgsSymbol:
        edge = {"outline_color": "#666666", "outline_style": "solid" if named else "no"}
        drawn = QgsFillSymbol.createSimple(edge)
        if layer.geometryType() == Qgis.GeometryType.Point:
            drawn = QgsMarkerSymbol.createSimple({**edge, "size": "4" if named else "2"})
        drawn.setColor(translucent(colour, alpha))
        return drawn

    classes = [QgsRendererRange(0, 0, symbol("#999999", 0.1), tr("none"))]
    for rank, (low, top) in enumerate(zip([0, *tops.tolist()], tops.tolist())):
        amount = f"{top:,}" if field == "visits" else show_duration(top, clock)
        fill = symbol(zone_colour(rank, len(tops)), 0.8)
        classes.append(QgsRendererRange(low, top, fill, tr("up to {amount}").format(amount=amount)))
    set_renderer(layer, QgsGraduatedSymbolRenderer(field, classes), field)
    if named:
        set_labels(layer, """"name" || ' (' || "visits" || ')'""", "5")
        settings = layer.labeling().settings()  # the palest fills would not read as text
        settings.dataDefinedProperties().setProperty(settings.Property.Color, QgsProperty())
        layer.labeling().setSettings(settings)
