"""Regions: cities or harbours so far apart that the traffic of one says nothing of another's."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.errors import require
from ..base.neighbours import Index
from ..base.trajectories import Trajectories
from .legs import across

_SAMPLE = 1000  # tracks that stand for all
_APART = 5  # two tracks are in one region within so many times the smaller extent
_FEWEST, _SAMPLED = 15, 5  # a region has at least so many tracks, and so many of the sample


def regions_of(tracks: Trajectories, shapes: np.ndarray, *asked: np.ndarray) -> list[np.ndarray]:
    """Find the regions of these tracks, and return the region of each of the `asked` shapes."""
    sample = shapes[np.argsort(tracks.fingerprints)[:_SAMPLE]]
    centres, reach = _centres(sample), _APART * across(sample)
    linked = distances.squared_distances(centres, centres) < np.minimum.outer(reach, reach) ** 2
    one = [np.zeros(len(some), dtype=np.int64) for some in asked]
    if linked.all(axis=0).any():
        return one
    fewest = max(_FEWEST * len(sample) // len(tracks), _SAMPLED)
    graphs = require("scipy.sparse.csgraph", "scipy", "TrajSift")
    labels = groups.compact(graphs.connected_components(linked, directed=False)[1], fewest)
    if labels.max() < 0:
        return one
    index, reach = Index(centres[labels >= 0]), groups.medians(reach, labels)

    def find(points: np.ndarray, rest: bool) -> np.ndarray:
        apart, nearest = index.nearest(points, 1)
        region = labels[labels >= 0][nearest[:, 0]]
        return np.where(rest & (apart[:, 0] > reach[region]), len(reach), region)

    # A few strays are judged with the nearest region. Many are a region of their own.
    many = bool(np.sum(find(centres, rest=True) == len(reach)) >= fewest)
    return [find(_centres(some), many) for some in asked]


def _centres(shapes: np.ndarray) -> np.ndarray:
    return np.einsum("npd->nd", shapes) / shapes.shape[1]
