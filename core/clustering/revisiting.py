"""Find what a subset was too thin to show, once all tracks have been assigned to its routes.

Labels are in `fitter.order`; `centres` are the tracks that are the clusters' templates.
"""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import offsets_of
from . import groups, lanes
from .dominant import squared_distances
from .fitting import Fitter

_WELL_SEEN = 50  # members in a subset: enough to have shown any routes among them
_PROBE = 24  # members that are looked at
_CLUMPED = 0.3  # of a cluster's radius, from a member to its nearest
_TIGHT = 0.01  # of its length: a smaller radius is one route, however it is made up
_MIXED = 0.03  # of the tracks
_ASIDE, _APART = 3, 4  # radii
_NORMAL = 1.5  # the radius of normal offsets, over their median
_ROUTE = 20  # tracks: fewer, beside a route of thousands, are its strays
_ROWS = 2048


def too_thin(fitter: Fitter, labels: np.ndarray, seen: np.ndarray) -> bool:
    """Say if many tracks are in clusters that are several tight clumps, and were `seen` little."""
    sizes = np.bincount(labels + 1, minlength=len(seen) + 1)
    among = np.flatnonzero((seen < _WELL_SEEN) & (sizes[1:] >= np.maximum(2 * seen, _PROBE)))
    if not len(among):
        return False
    rows = np.argsort(labels, kind="stable")[offsets_of(sizes)[among + 1, None] + np.arange(_PROBE)]
    shapes = fitter.shapes[fitter.order[rows]]
    centres = shapes.mean(axis=1, keepdims=True)
    vectors = lanes.embed(shapes, centres)
    nearest = np.sqrt(np.sort(squared_distances(vectors, vectors))[:, :, 1]).mean(axis=1)
    radii = np.sqrt(vectors.var(axis=1).sum(axis=1))
    mixed = (nearest < _CLUMPED * radii) & (radii > _TIGHT * lanes.spans(centres[:, 0]))
    return bool(sizes[among[mixed] + 1].sum() > _MIXED * len(labels))


def sideways(
    fitter: Fitter, labels: np.ndarray, centres: np.ndarray, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Return the members that run well to the side of their cluster, and each cluster's radius."""
    inside = np.flatnonzero(labels >= 0)
    routes, across = lanes.Paths(fitter.shapes[centres]), np.empty(len(inside))
    for block in progress.blocks(len(inside), _ROWS):
        paths = lanes.Paths(fitter.shapes.take(fitter.order[inside[block]], axis=0))
        rows = np.arange(len(paths.points))
        across[block] = np.sqrt(paths.offsets(rows, routes, labels[inside[block]])[0])
    used, own = np.unique(labels[inside], return_inverse=True)
    radii = np.zeros(len(centres))
    radii[used] = _NORMAL * groups.quantiles(across, own, 0.5)
    radii = np.maximum(radii, 1e-4 * fitter.lengths[centres])
    return inside[across > _ASIDE * radii[labels[inside]]], radii


def stand_apart(
    subset: Fitter, labels: np.ndarray, hosts: np.ndarray, radii: np.ndarray
) -> np.ndarray:
    """Mark the groups of `sideways` members that are routes, and not just their hosts' tails.

    A tail is densest where it was cut off, so its middle is near there, or it is loose.

    Args:
        subset: those members.
        labels: their groups.
        hosts, radii: for each member, its cluster's template track and radius.
    """
    shapes, rows = subset.shapes[subset.order], np.arange(len(labels))
    # Medians, as a few tracks of a tail may have joined a route.
    middles = lanes.Paths(np.array([np.median(shapes[m], axis=0) for m in groups.members(labels)]))
    spreads = groups.quantiles(lanes.Paths(shapes).offsets(rows, middles, labels)[0], labels, 0.5)
    apart = lanes.Paths(subset.shapes[hosts]).offsets(rows, middles, labels)[0]
    clear = apart > _APART**2 * np.maximum(radii**2, _NORMAL**2 * spreads[labels])
    sizes = np.bincount(labels)
    return (sizes >= max(_ROUTE, subset.min_size)) & (np.bincount(labels, clear) > sizes / 2)
