"""Groups that are no routes of their own: tours, and the partial trips of others."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.progress import Progress
from .assignment import WHOLE
from .features import is_lap
from .fitting import Clusters
from .stretches import lines_of, stretches

_MINOR, _TIGHT = 0.25, 0.3  # shares of the busier route's size, and of its limit
_SAME_ROAD = 0.008  # a gap, as a share of the length that two routes have in common
_LESSER, _MOST = 0.9, 0.45  # on the same road: shares of the busier's size, and of the longer's way


def tours(clusters: Clusters) -> np.ndarray:
    """Mark the groups of long tours of one town, which are alike only in their middle.

    Their members are as far from the template as the template is from its own centre.
    """
    gaps = groups.medians(clusters.matches.distance, clusters.matches.labels, len(clusters.centres))
    return gaps > distances.radii(clusters.templates.shapes)


def partial_trips(clusters: Clusters, progress: Progress) -> np.ndarray:
    """Mark the groups that are the partial trips of a busier route.

    A much smaller group need only keep to a stretch of it. One on the very same road may be larger,
    and may also run all of it and drive on, as to a depot. Laps that do not quite close were not
    turned like the rest of their circuit, so the smaller of those two groups is marked too.
    """
    templates, sizes = clusters.templates, clusters.sizes
    paths = lines_of(templates)
    found = stretches(paths, templates.tracks.lengths, templates, progress)
    own, other, spans = found.track, found.route, distances.spans(paths)  # in order of size
    shorter, share = spans[own] < spans[other], sizes[own] / sizes[other]
    close = found.gap < _TIGHT * found.part * templates.limits[other]
    same_road = found.gap < _SAME_ROAD * np.minimum(spans[own], spans[other])
    partial = same_road & (found.part >= _MOST) & (share < _LESSER)
    partial |= close & shorter & (share < _MINOR)
    laps = is_lap(templates.shapes)
    twin = close & (laps[own] != laps[other])
    marked = np.where(found.part < WHOLE, partial, twin)
    return np.isin(np.arange(len(sizes)), np.maximum(own, other)[marked])
