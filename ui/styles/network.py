"""The style of a traffic network: a map to brief from."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    Qgis,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererRange,
    QgsSymbolLayer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from .symbols import round_stroke, set_labels, set_renderer, width_by

COLOURS = ("#8fb4d6", "#5590c7", "#2267ad", "#6a3d9a", "#c2263b")
"""From the quietest links to the busiest."""

_SHARES = (0.03, 0.1, 0.25, 0.55)  # of the largest count, at which the colour changes
_THINNEST, _THICKEST, _MEDIAN = 0.15, 1.7, 0.08  # mm; the last is half the gap between directions
_LABELS = ((8, 0), (50, 4), (None, 30))  # the so many busiest have a label if so many mm long


def limits(counts: np.ndarray) -> np.ndarray:
    """Return the highest count that each of `COLOURS` stands for."""
    return (np.array([*_SHARES, 1]) * counts.max(initial=0)).astype(np.int64)


def links(layer: QgsVectorLayer, counts: np.ndarray) -> None:
    """Width and colour show volume. Each link lies to the right of its line, with an arrow."""
    if not len(counts):
        return
    width = width_by("count", int(counts[0]), _THINNEST, _THICKEST)
    scale = "@map_scale / 1000" if layer.crs().isValid() else "@map_extent_width / 250"
    drawn = f'"length" / ({scale})'  # about how long a link is on the map, in mm
    ranges, low = [], int(counts[-1])
    for colour, high in zip(COLOURS, limits(counts).tolist()):
        if high >= low:
            typical = _THINNEST + (_THICKEST - _THINNEST) * (high / counts[0]) ** 0.75
            label = f"{low:,} – {high:,}" if high > low else f"{low:,}"
            ranges.append(
                QgsRendererRange(low - 0.5, high, _one_way(colour, width, drawn, typical), label)
            )
            low = high + 1
    set_renderer(layer, QgsGraduatedSymbolRenderer("count", ranges), order_by="count")
    _label(layer, counts, drawn)


def _one_way(colour: str, width: str, drawn: str, in_legend: float) -> QgsLineSymbol:
    """`width` and `drawn` are expressions, in mm."""
    keys, offset = QgsSymbolLayer.Property, f"{_MEDIAN} + ({width}) / 2"
    line = round_stroke(QColor(colour), in_legend)
    line.setDataDefinedProperty(keys.StrokeWidth, QgsProperty.fromExpression(width))
    head = QgsMarkerSymbol.createSimple(
        {"name": "equilateral_triangle", "angle": "90", "color": colour, "outline_style": "no"}
    )
    size = f"1.3 + 1.5 * ({width})"
    room = f"{drawn} > 2 * ({size})"
    head.setDataDefinedSize(QgsProperty.fromExpression(f"if({room}, {size}, 0)"))
    heads = QgsMarkerLineSymbolLayer()
    heads.setPlacements(Qgis.MarkerLinePlacement.CentralPoint)
    heads.setSubSymbol(head)
    for part in (line, heads):
        part.setDataDefinedProperty(keys.Offset, QgsProperty.fromExpression(offset))
    return QgsLineSymbol([line, heads])


def _label(layer: QgsVectorLayer, counts: np.ndarray, drawn: str) -> None:
    """Put each count on its own side of the road. Zooming in brings the quieter links' too."""
    shown = " OR ".join(
        f'("count" >= {counts[:rank][-1]} AND {drawn} > {room})' for rank, room in _LABELS
    )
    priority = width_by("count", int(counts[0]), 0, 10)
    text = """' ' || format_number("count") || ' '"""  # the spaces keep two counts apart
    set_labels(layer, text, priority, shown, along=True)
    settings = QgsPalLayerSettings(layer.labeling().settings())
    settings.lineSettings().setPlacementFlags(Qgis.LabelLinePlacementFlag.BelowLine)
    settings.lineSettings().setOverrunDistance(10)  # mm: the busiest links are often short
    settings.placement = Qgis.LabelPlacement.Curved
    settings.obstacleSettings().setIsObstacle(False)
    settings.dist = _THICKEST
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
