"""Groups visits into places, by quick shift: each joins the nearest denser spot within a radius.

Unlike joining all near pairs, that does not run a waterfront or a high street into one place.
"""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import medians
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.trajectories import Trajectories

_CELLS = 3  # across a radius; the visits in one cell act as one
_NEIGHBOURS = 48  # more than there are cells within a radius
_WIDEST, _NARROWEST = 0.04, 0.01  # of a typical trip's reach
_SCATTERS = 4


def group(points: np.ndarray, radius: float, progress: Progress) -> np.ndarray:
    """Return each ground point's place, numbered from 0."""
    binning, weighing, linking = progress.split(1, 3, 1)
    cells = np.rint((points - points.min(axis=0)) * (_CELLS / radius))
    keys = np.zeros(len(points), dtype=np.uint64)
    for axis in cells.T:  # a hash, as a small radius makes more cells than an integer can number
        keys = (keys ^ axis.view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        keys ^= keys >> np.uint64(29)
    binning(0.3)
    cell = np.unique(keys, return_inverse=True)[1]
    weights = np.bincount(cell)
    spots = np.stack([np.bincount(cell, axis) / weights for axis in points.T], axis=1)
    index, count = Index(spots), len(spots)

    density, weights, crowds = np.zeros(count), np.append(weights, 0), []
    for block in weighing.blocks(count, 8192):
        apart, others = index.nearest(spots[block], _NEIGHBOURS, within=radius)
        density[block] = (weights[others] * (1 - np.minimum(apart / radius, 1) ** 2)).sum(axis=1)
        crowded = np.flatnonzero(density[block] > weights[block])
        crowds.append((crowded + block.start, others[crowded].astype(np.int32)))
    rank = np.full(count + 1, -1, dtype=np.int64)
    rank[np.argsort(density.round(6), kind="stable")] = np.arange(count)
    parent = np.arange(count)
    for done, (crowded, others) in enumerate(crowds):
        linking(done / len(crowds))
        denser = rank[others] > rank[crowded, None]  # with none, the first is the spot itself
        parent[crowded] = others[np.arange(len(others)), denser.argmax(axis=1)]
    while (parent[parent] != parent).any():
        parent = parent[parent]
    return np.unique(parent, return_inverse=True)[1][cell]


def centres(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the median point of each place."""
    return np.stack([medians(axis, labels, labels.max() + 1) for axis in points.T], axis=1)


def choose_radius(tracks: Trajectories, points: np.ndarray, progress: Progress) -> float:
    """Return a radius that is small beside the trips, and smaller if the visits scatter little."""
    ends = tracks.points(tracks.offsets[:-1]), tracks.points(tracks.offsets[1:] - 1)
    reach = np.sort(np.maximum(ground.distance(*ends), tracks.lengths / 3))
    total = np.cumsum(reach)
    typical = reach[np.searchsorted(total, total[-1] / 2)]
    points = points[:: 1 + len(points) // 50_000]
    labels = group(points, _WIDEST * typical, progress)
    shared = np.bincount(labels)[labels] > 1
    apart = ground.norm(points - centres(points, labels)[labels])[shared]
    scatter = np.percentile(apart, 75) if len(apart) else np.inf
    return float(f"{np.clip(_SCATTERS * scatter, _NARROWEST * typical, _WIDEST * typical):.2g}")
