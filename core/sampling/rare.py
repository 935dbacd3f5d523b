"""Rare routes: a few tracks that go together, well clear of all the others."""

from __future__ import annotations

import numpy as np

from .coreset import Coreset

ROUTE = 3
"""This many tracks make a route."""

RARE = 0.01
"""A route with less than this share of the tracks is rare."""

_CLEAR = 2  # times the route's radius, and times the tail gap, to the nearest other track


def rare_route_sizes(coreset: Coreset, tail: float) -> np.ndarray:
    """Return how many tracks are on each member's rare route, or infinity if it is on none.

    Without the clear ground around a route, any remote corner of a city's traffic would pass for
    one. `tail` is the gap within which a sample holds most tracks.
    """
    gaps, weights = coreset.gaps, coreset.weights
    most = RARE * weights.sum()
    lonely = np.flatnonzero((gaps <= tail) @ weights < most)
    order = np.argsort(gaps[lonely], axis=1, kind="stable")
    radius = np.take_along_axis(gaps[lonely], order, axis=1)
    within = weights[order[:, :-1]].cumsum(axis=1)
    clear = radius[:, 1:] > _CLEAR * np.maximum(radius[:, :-1], tail)
    sizes = np.full(len(gaps), np.inf)
    route = clear & (within >= ROUTE) & (within < most)
    sizes[lonely] = within.min(axis=1, where=route, initial=np.inf)
    return sizes
