"""Styles for built trajectories and their fixes."""

from __future__ import annotations

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.base.text import tr
from ...core.ingest import Account
from ..formats import cluster_colour, opacity
from .symbols import line_symbol


def plain(layer: QgsVectorLayer, count: int) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(line_symbol(cluster_colour(1), 0.3, opacity(count))))


def skipped(layer: QgsVectorLayer, account: Account) -> None:
    counts = account.skipped.items()
    _by(layer, "reason", {reason.stored: f"{reason.label} ({count:,})" for reason, count in counts})


def fixes(layer: QgsVectorLayer) -> None:
    _by(
        layer, "state", {"trip": tr("On a trip"), "stop": tr("At a stop"), "skipped": tr("Skipped")}
    )


def _by(layer: QgsVectorLayer, field: str, labels: dict[str, str]) -> None:
    categories = []
    for number, (value, label) in enumerate(labels.items(), 2):
        symbol = QgsSymbol.defaultSymbol(layer.geometryType())
        symbol.setColor(QColor(cluster_colour(number)))
        categories.append(QgsRendererCategory(value, symbol, label))
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))
