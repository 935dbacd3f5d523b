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
    radii = np.sort(gaps, axis=1)
    clear = radii[:, 1:] > _CLEAR * np.maximum(radii[:, :-1], tail)
    centre, farthest = np.divmod(np.flatnonzero(clear), clear.shape[1])
    within = (gaps[centre] <= radii[centre, farthest, None]) @ weights
    rare = (within >= ROUTE) & (within < RARE * weights.sum())
    sizes = np.full(len(gaps), np.inf)
    np.minimum.at(sizes, centre[rare], within[rare])
    return sizes
