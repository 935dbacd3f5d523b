"""Styles for built trajectories and skipped features."""

from __future__ import annotations

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.ingest import Account
from ..formats import cluster_colour, opacity
from .symbols import line_symbol


def plain(layer: QgsVectorLayer, count: int) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(line_symbol(cluster_colour(1), 0.3, opacity(count))))


def skipped(layer: QgsVectorLayer, account: Account) -> None:
    categories = []
    for number, (reason, count) in enumerate(account.skipped.items(), 2):
        symbol = QgsSymbol.defaultSymbol(layer.geometryType())
        symbol.setColor(QColor(cluster_colour(number)))
        categories.append(QgsRendererCategory(reason.label, symbol, f"{reason.label} ({count:,})"))
    layer.setRenderer(QgsCategorizedSymbolRenderer("reason", categories))
