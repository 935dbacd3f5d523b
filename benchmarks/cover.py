"""Cover and ink: how much of the picture some drawn lines show, and at what cost."""

import numpy as np
from scipy.spatial import cKDTree

from trajsift.core.voting import stations

WIDTHS = {
    "chicago_shuttles": 30.0,
    "athens_trucks": 150.0,
    "ais_ny_harbor_week": 200.0,
    "adsb_paris": 2000.0,
}
"""The sets on which cover is measured, and the width for each."""


def covered(traffic, drawn, width):
    """Mark the stations of `traffic` that have a drawn line within `width` and 45° of them."""
    lines = stations(drawn, width / 2)
    tree, found = cKDTree(lines.points), np.zeros(len(traffic), dtype=bool)
    todo, count = np.arange(len(traffic)), 4
    while len(todo):  # look at more neighbours only where the nearest all head another way
        distances, nearest = tree.query(traffic.points[todo], count, distance_upper_bound=width)
        within = np.isfinite(distances)
        headings = lines.headings[np.where(within, nearest, 0)]
        aligned = np.einsum("nkd,nd->nk", headings, traffic.headings[todo]) >= np.sqrt(0.5)
        found[todo] = (within & aligned).any(axis=1)
        todo, count = todo[~found[todo] & within[:, -1]], 4 * count
    return found


def cover(tracks, drawn, width):
    """The share of all track length with a drawn line within `width`, heading within 45° of it.

    Both are `Trajectories` in the same coordinates, and are measured every half width.
    """
    traffic = stations(tracks, width / 2)
    return float(np.average(covered(traffic, drawn, width), weights=traffic.length))


def ink(tracks, drawn):
    """The drawn length over all track length."""
    return float(drawn.lengths.sum() / tracks.lengths.sum())
