"""Groups that are no routes of their own: strays that look alike, and partial trips."""

from __future__ import annotations

import numpy as np

from ..base import distances, ground, groups
from ..base.progress import Progress
from ..base.trajectories import GAP_POINTS
from .assignment import WHOLE
from .features import is_lap, respaced
from .fitting import Clusters
from .stretches import stretches
from .valleys import RESOLUTION

_CHANCE = 1.4  # a group of n that is over _CHANCE √n times as loose as most came about by chance
_MINOR, _TIGHT = 0.25, 0.3  # shares of the busier route's size, and of its limit


def by_chance(clusters: Clusters, shapes: np.ndarray) -> np.ndarray:
    """Mark the groups that came about by chance, as a few of many strays will look alike.

    Such a group is small and loose at both ends; or, like long tours of one town, its members are
    as far from its template as the template is from its own middle.
    """
    rows, sizes = np.flatnonzero(clusters.matches.labels >= 0), clusters.sizes
    own = clusters.matches.labels[rows]
    ends = shapes[:, [0, -1]]
    apart = ground.norm(ends[rows] - ends[clusters.centres][own]).T
    loose = np.minimum(*(groups.medians(each, own) for each in apart))
    loose /= clusters.templates.tracks.lengths
    usual = max(np.median(loose[own]), 2 * RESOLUTION)
    gaps = groups.medians(clusters.matches.distance[rows], own)
    unlike = gaps > distances.radii(clusters.templates.shapes)
    return (loose > _CHANCE * np.sqrt(sizes) * usual) | unlike


def partial_trips(clusters: Clusters, progress: Progress) -> np.ndarray:
    """Mark the groups that keep to a stretch of a much busier route: its partial trips.

    Laps that do not quite close were not turned like the rest of their circuit, so the smaller of
    those two groups is marked too.
    """
    templates, sizes = clusters.templates, clusters.sizes
    paths = respaced(templates.shapes, GAP_POINTS)
    found = stretches(paths, templates.tracks.lengths, templates, progress)
    own, other = found.track, found.route  # the groups are in order of size
    partial = (found.part < WHOLE) & (sizes[own] < _MINOR * sizes[other])
    laps = is_lap(templates.shapes)
    twin = (found.part >= WHOLE) & (laps[own] != laps[other])
    close = found.gap < _TIGHT * found.part * templates.limits[other]
    return np.isin(np.arange(len(sizes)), np.maximum(own, other)[close & (partial | twin)])
