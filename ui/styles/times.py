"""Styles for the sections of routes, and for what changed between two periods."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRequest,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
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

_SHARES = (0.15, 0.35, 0.7, 1.4)  # of the usual undelayed pace, at which the colour changes
_LABELLED = 12  # the largest delays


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
    delays = np.sort(found.delay[np.isfinite(found.delay)])
    if not len(delays):
        layer.setRenderer(QgsSingleSymbolRenderer(line_symbol(GREY, 0.5)))
        return
    edges, labels = delay_classes(found, metric, clock)
    bounds, ranges = [-1e18, *edges.tolist(), 1e18], []
    for rank, (colour, label) in enumerate(zip(DELAY_COLOURS, labels)):
        width = 0.35 + 0.3 * rank
        symbol: QgsLineSymbol = line_symbol(colour, width)
        symbol.symbolLayer(0).setOffset(0.1 + width / 2)
        ranges.append(QgsRendererRange(bounds[rank], bounds[rank + 1], symbol, label))
    renderer = QgsGraduatedSymbolRenderer('"delay" / "length"', ranges)
    renderer.setOrderBy(
        QgsFeatureRequest.OrderBy([QgsFeatureRequest.OrderByClause('"delay" / "length"')])
    )
    renderer.setOrderByEnabled(True)
    layer.setRenderer(renderer)
    text = """'#' || "cluster_id" || ' +' || format_number("delay")""" + " || ' s'" * clock
    shown = f'"delay" / "length" > {edges[1]}'
    set_labels(
        layer,
        text,
        f'10 * "delay" / {max(delays[-1], 1e-9)}',
        f'{shown} AND "delay" >= {delays[-_LABELLED:][0] - 1e-3}',
    )


def changes(layer: QgsVectorLayer) -> None:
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
        if value and layer.geometryType() == Qgis.GeometryType.Line:
            symbol = arrow_symbol(colour, "0.8", beside=True)
        categories.append(QgsRendererCategory(value, symbol, label))
    which = """if("changed", if("after" > "before", 1, -1), 0)"""
    set_renderer(layer, QgsCategorizedSymbolRenderer(which, categories), "changed")
    text = """round("before", 1) || ' → ' || round("after", 1)"""
    set_labels(layer, text, 'min(10, ln(1 + abs("after" - "before")))', '"changed"')
