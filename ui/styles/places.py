"""Styles for places, stops and flows."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsArrowSymbolLayer,
    QgsFillSymbol,
    QgsGeometryGeneratorSymbolLayer,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererRange,
    QgsSingleSymbolRenderer,
    QgsSymbolLayer,
    QgsVectorLayer,
)

from ...core.base.text import tr
from ...core.flows.places import Places
from ...core.flows.tables import Flows
from .symbols import round_stroke, set_labels, set_renderer, translucent

PLACE_COLOUR, FLOW_COLOUR = "#c8401e", "#1f5f9e"
_CLASSES = (0.01, 0.03, 0.1, 0.2, 0.35, 0.6, 1)  # of the busiest flow
_BUSY = 6  # trips: no smaller flow is drawn at full width
_LABELLED = 20  # the busiest places

# A flow bows to its right, away from the flow back, and stops short so that its head shows. Rings,
# and lines that are cut at 180°, stay as they are.
_BOW = """
if(num_points($geometry) = 2,
  with_variable('a', start_point($geometry), with_variable('b', end_point($geometry),
    make_line(
      @a,
      project(centroid($geometry), 0.07 * distance(@a, @b), azimuth(@a, @b) + pi() / 2),
      project(@a, 0.96 * distance(@a, @b), azimuth(@a, @b) + 0.012)))),
  $geometry)
"""


def regular_visits(found: Places) -> int:
    """Return the fewest visits of a place that the map leads with."""
    return 3 if found.visits[0] >= 5 else 1


def places(layer: QgsVectorLayer, found: Places) -> None:
    """Circles whose area is their visits, with the busiest numbered. Rare places are faint."""
    symbol = QgsMarkerSymbol.createSimple(
        {"color": PLACE_COLOUR, "outline_color": "white", "outline_width": "0.2"}
    )
    size = f'max(1.4, 7 * sqrt("visits" / {found.visits[0]}))'
    symbol.setDataDefinedSize(QgsProperty.fromExpression(size))
    renderer, least = QgsSingleSymbolRenderer(symbol), regular_visits(found)
    if least > 1:
        faint = QgsMarkerSymbol.createSimple({"outline_style": "no", "size": "0.8"})
        faint.setColor(translucent(PLACE_COLOUR, 0.35))
        classes = [
            QgsRendererRange(least - 0.5, found.visits[0] + 0.5, symbol.clone(), tr("3 or more")),
            QgsRendererRange(0, least - 0.5, faint, tr("1 or 2 visits")),
        ]
        renderer = QgsGraduatedSymbolRenderer("visits", classes)
    set_renderer(layer, renderer, "visits")
    set_labels(
        layer,
        """'#' || "place_id" || ' (' || "visits" || ')'""",
        f'10 * "visits" / {found.visits[0]}',
        f'"place_id" <= {_LABELLED} and "visits" >= {least}',
    )
    settings = layer.labeling().settings()  # beside the circles, however large they are
    settings.placement = Qgis.LabelPlacement.OrderedPositionsAroundPoint
    settings.offsetType = Qgis.LabelOffsetType.FromSymbolBounds
    layer.labeling().setSettings(settings)


def stops(layer: QgsVectorLayer) -> None:
    symbol = QgsMarkerSymbol.createSimple(
        {"color": "#555555", "outline_style": "no", "size": "0.8"}
    )
    symbol.setOpacity(0.4)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))


def flows(layer: QgsVectorLayer, found: Flows) -> None:
    """Curved half arrows, wider and darker the more trips they carry. Rare flows fade."""
    if not len(found):
        return
    between = found.trips[found.origins != found.destinations]
    most = int(between[0] if len(between) else found.trips[0])
    tops = sorted({max(1, round(most * share)) for share in _CLASSES})
    rare = min(0.6, 0.08 + 2 / len(found.trips) ** 0.5)
    classes = []
    for low, top in zip([0, *tops], tops):
        share = top / max(most, _BUSY)
        symbol = _arrow(0.25 + 2.2 * share, min(0.9, rare + 1.1 * share))
        top = int(found.trips[0]) if top == most else top
        label = f"{low + 1:,} – {top:,}" if top > low + 1 else f"{top:,}"
        classes.append(QgsRendererRange(low + 0.5, top + 0.5, symbol, label))
    set_renderer(layer, QgsGraduatedSymbolRenderer("trips", classes), "trips")


def _arrow(width: float, alpha: float) -> QgsLineSymbol:
    arrow = QgsArrowSymbolLayer()
    arrow.setIsRepeated(False)
    arrow.setArrowType(QgsArrowSymbolLayer.ArrowType.ArrowRightHalf)
    arrow.setArrowStartWidth(width)
    arrow.setArrowWidth(1.6 * width)
    arrow.setHeadLength(3 + 1.2 * width)
    arrow.setHeadThickness(0.6 + 1.2 * width)
    fill = QgsFillSymbol.createSimple({"outline_style": "no"})
    fill.setColor(translucent(FLOW_COLOUR, alpha))
    arrow.setSubSymbol(fill)
    bowed = QgsGeometryGeneratorSymbolLayer.create({"geometryModifier": " ".join(_BOW.split())})
    bowed.setSymbolType(Qgis.SymbolType.Line)
    bowed.setSubSymbol(QgsLineSymbol([arrow]))
    ring = round_stroke(translucent(FLOW_COLOUR, alpha), width / 2)  # no arrow can close
    closed = QgsProperty.fromExpression("num_points($geometry) > 4")
    ring.setDataDefinedProperty(QgsSymbolLayer.Property.LayerEnabled, closed)
    return QgsLineSymbol([bowed, ring])
