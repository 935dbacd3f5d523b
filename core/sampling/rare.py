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
    sizes, most = np.full(len(coreset.members), np.inf), RARE * coreset.weights.sum()
    count = min(int(most), len(sizes) - 1)  # no rare route has more members
    nearest = np.partition(coreset.gaps, count, axis=1)[:, : count + 1]
    radii = np.maximum(np.sort(nearest, axis=1), tail)
    centre, farthest = np.nonzero(radii[:, 1:] > _CLEAR * radii[:, :-1])
    within = (coreset.gaps[centre] <= radii[centre, farthest, None]) @ coreset.weights
    rare = (within >= ROUTE) & (within < most)
    np.minimum.at(sizes, centre[rare], within[rare])
    return sizes
