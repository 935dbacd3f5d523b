"""Styles for a sample, its segments and the tracks that it stands for."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsGraduatedSymbolRenderer,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ...core.base.text import tr
from ..formats import GREY, SAMPLE_COLOUR, opacity, show_number
from .symbols import arrow_symbol, line_symbol, set_renderer, width_by

_RAMP = ("#f6d98a", "#f7b267", "#f2854b", "#dc4b3e", "#a51c4a")  # few votes to many


def sample(layer: QgsVectorLayer, heaviest: int) -> None:
    """Arrows whose width shows how many tracks each stands for."""
    symbol = arrow_symbol(SAMPLE_COLOUR, width_by("weight", heaviest, 0.25, 1.1))
    set_renderer(layer, QgsSingleSymbolRenderer(symbol), order_by="weight")


def represented(layer: QgsVectorLayer, count: int) -> None:
    """The sampled tracks, over the rest in grey."""
    categories = [
        QgsRendererCategory(1, line_symbol(SAMPLE_COLOUR, 0.5), tr("Sampled")),
        QgsRendererCategory(0, line_symbol(GREY, 0.2, opacity(count)), tr("Represented")),
    ]
    set_renderer(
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
            line_symbol(colour, 0.3),
            label.format(low=show_number(max(low, 0)), high=show_number(high)),
        )
        for low, high, colour in zip(edges, edges[1:], _RAMP[1 - len(edges) :])
    ]
    set_renderer(layer, QgsGraduatedSymbolRenderer("votes", ranges), order_by="votes")
