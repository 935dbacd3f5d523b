"""The settings that both methods take."""

from __future__ import annotations

from dataclasses import dataclass

from ..base.errors import InputError
from ..base.text import tr
from .cut import Detail
from .smoothing import Filters


@dataclass(frozen=True)
class Options:
    """The arguments of `cluster`, none left out. `coarse` is a threshold and a σ."""

    detail: Detail
    clusters: int
    max_distance: float
    min_size: int
    filters: Filters
    levels: int
    points: int
    bins: int
    coarse: tuple[float, float]


def check_count(clusters: int, most: int) -> None:
    """Refuse a `CLUSTERS` that is more than can be formed."""
    if clusters > most:
        message = tr(
            "CLUSTERS is {clusters}, but only {most} can be formed: lower it or MIN_SIZE, or leave "
            "it out."
        )
        raise InputError(message.format(clusters=clusters, most=most))
