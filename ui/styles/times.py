"""Styles for the sections of routes, and for what changed between two periods."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.base.text import tr
from ...core.flows.sections import Sections
from ..formats import GREY, show_duration
from .symbols import arrow_symbol, line_symbol, set_labels, set_renderer

DELAY_COLOURS = ("#b4cfe0", "#f2cf5b", "#f08c2e", "#d7301f", "#6e0b2b")
MORE, FEWER = "#d7481f", "#1f63b5"

_SHARES = (0.2, 0.5, 1, 2)  # of the usual undelayed pace, at which the colour changes
_FEW = 3  # trips: a section with fewer is faint
_ARROWS = 50  # changed lines, at most: more heads would hide them


def delay_classes(found: Sections, metric: bool, clock: bool) -> tuple[np.ndarray, list[str]]:
    """Return the delays for each unit of length at which the colour changes, and each one's label.

    They follow the pace, not the delays, so that routes which lose no time stay pale.
    """
    paces = (found.free / found.length)[found.free > 0]
    unit, per = (1000, tr("{time} a km")) if metric else (1, tr("{time} a unit"))
    pace = unit * np.median(paces) if len(paces) else 1
    edges = [float(f"{share * pace:.1g}") for share in _SHARES]
    times = [per.format(time=show_duration(edge, clock)) for edge in edges]
    labels = [tr("up to {delay}").format(delay=time) for time in times]
    return np.array(edges) / unit, [*labels, tr("over {delay}").format(delay=times[-1])]


def sections(layer: QgsVectorLayer, found: Sections, metric: bool, clock: bool) -> None:
    """Colour and width show the delay for the length. Each direction keeps to its right."""
    if np.isnan(found.delay).all():
        layer.setRenderer(QgsSingleSymbolRenderer(line_symbol(GREY, 0.5)))
        return
    edges, labels = delay_classes(found, metric, clock)
    bounds, ranges = [-1e18, *edges.tolist(), 1e18], []
    for rank, (colour, label) in enumerate(zip(DELAY_COLOURS, labels)):
        symbol = _beside(colour, 0.35 + 0.3 * rank)
        opacity = QgsProperty.fromExpression(f'if("trips" < {_FEW}, 30, 100)')
        symbol.setDataDefinedProperty(QgsSymbol.Property.Opacity, opacity)
        ranges.append(QgsRendererRange(bounds[rank], bounds[rank + 1], symbol, label))
    set_renderer(layer, QgsGraduatedSymbolRenderer('"delay" / "length"', ranges), "delay")
    text = """'#' || "cluster_id" || ' +' || format_number("delay")""" + " || ' s'" * clock
    large = f'"delay" / "length" > {edges[1]} AND "trips" >= {_FEW}'
    set_labels(layer, text, f'10 * "delay" / {max(np.nanmax(found.delay), 1e-9)}', large)


def changes(layer: QgsVectorLayer, changed: int) -> None:
    """What changed is bold and labelled with its counts a day, and the rest is faint."""
    categories = []
    for value, colour, label in (
        (1, MORE, tr("More")),
        (-1, FEWER, tr("Fewer")),
        (0, GREY, tr("No clear change")),
    ):
        symbol = QgsSymbol.defaultSymbol(layer.geometryType()) or line_symbol(colour, 1)
        symbol.setColor(QColor(colour))
        symbol.setOpacity(0.8 if value else 0.35)
        if layer.geometryType() == Qgis.GeometryType.Point:
            symbol.setSize(3 if value else 1)
        elif layer.geometryType() == Qgis.GeometryType.Line and not value:
            symbol.setWidth(0.5)
        elif layer.geometryType() == Qgis.GeometryType.Line:
            symbol = (
                arrow_symbol(colour, "0.8", True) if changed <= _ARROWS else _beside(colour, 0.5)
            )
        categories.append(QgsRendererCategory(value, symbol, label))
    which = """if("changed", if("after" > "before", 1, -1), 0)"""
    set_renderer(layer, QgsCategorizedSymbolRenderer(which, categories), "changed")
    places = 'if(max("before", "after") < 1, 3, 1)'
    text = f"""round("before", {places}) || ' → ' || round("after", {places})"""
    set_labels(layer, text, 'min(10, ln(1 + abs("after" - "before")))', '"changed"')


def _beside(colour: str, width: float) -> QgsLineSymbol:
    symbol = line_symbol(colour, width)
    symbol.symbolLayer(0).setOffset(0.1 + width / 2)
    return symbol
