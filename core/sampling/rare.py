"""Rare routes: a few tracks that go together, well clear of all the others."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT
from .coreset import Coreset

ROUTE = 3
"""This many tracks make a route."""

RARE = 0.01
"""A route with less than this share of the tracks is rare."""

_CLEAR = 2  # times the route's radius, and times the tail gap, to the nearest other track
_MEMBERS = 64  # at a time, to stay in cache


def rare_route_sizes(coreset: Coreset, tail: float) -> np.ndarray:
    """Return how many tracks are on each member's rare route, or infinity if it is on none.

    Without the clear ground around a route, any remote corner of a city's traffic would pass for
    one. `tail` is the gap within which a sample holds most tracks.
    """
    sizes, most = np.full(len(coreset.members), np.inf), RARE * coreset.weights.sum()
    count = min(int(most), len(sizes) - 1)  # no rare route has more members
    for block in SILENT.blocks(len(sizes), _MEMBERS):
        gaps = coreset.gaps[block]
        nearest = np.partition(gaps, count, axis=1)[:, : count + 1]
        radii = np.maximum(np.sort(nearest, axis=1), tail)
        clear = np.flatnonzero(radii[:, 1:] > _CLEAR * radii[:, :-1])
        centre, farthest = np.divmod(clear, max(count, 1))
        within = (gaps[centre] <= radii[centre, farthest, None]) @ coreset.weights
        rare = (within >= ROUTE) & (within < most)
        np.minimum.at(sizes[block], centre[rare], within[rare])
    return sizes
