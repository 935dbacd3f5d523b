"""The automatic method: features → coarse → fine → tree → cut → templates → assignment."""

from __future__ import annotations

import numpy as np

from .. import distances
from ..progress import Progress
from ..trajectories import GAP_POINTS, Trajectories
from . import cut, groups
from .coarse import coarse_groups
from .cut import Detail
from .features import in_phase, is_lap, respaced, smoothed
from .fine import leaves
from .fitting import Routes, partial_trips
from .options import Options, check_count
from .tree import grow

_DISTINCT = 100  # with fewer distinct tracks than this, their copies are the routes


def cluster_automatically(
    tracks: Trajectories, shapes: np.ndarray, options: Options, progress: Progress
) -> tuple[Routes, np.ndarray]:
    """Return the routes of tracks with these `shapes`, and each track's coarse group."""
    describing, by_direction, by_position, growing, fitting, assigning = progress.split(
        1, 2, 3, 6, 1, 3
    )
    phased, positions = _describe(tracks, shapes, options, describing)
    rows, copy_of = _distinct(tracks, positions)
    paths = distances.Paths(positions[rows])
    del positions
    coarse = coarse_groups(paths.points, options.bins, *options.coarse, by_direction)
    fine = leaves(paths, coarse, options.max_distance, by_position)
    if options.clusters:
        labels = _exactly(paths, fine, options, growing)[copy_of]
        routes = Routes.fit(tracks, phased, labels, options, fitting, whole=True)
        assigned = routes.assigned(tracks, shapes, assigning)
        # Many clusters of a few tracks each can starve one another. The cut then stands as it is.
        routes = (assigned if assigned.sizes.min() >= options.min_size else routes).keep(
            options.min_size
        )
        check_count(options.clusters, len(routes.sizes))
        return routes, coarse[copy_of]

    tree = grow(paths, fine, growing)
    labels = cut.labels(tree, cut.routes(tree, options.detail, options.max_distance))[copy_of]
    whole = options.min_size == 1  # where a lone track is a cluster, no track is an outlier
    routes = Routes.fit(tracks, phased, labels, options, fitting, whole=whole)
    absorbing, first, again = assigning.split(1, 4, 1)
    if not whole:
        routes = routes.take(np.flatnonzero(~partial_trips(routes, absorbing)))
    routes = routes.assigned(tracks, shapes, first)
    large = routes.keep(options.min_size)
    loose = np.flatnonzero((large.matches.labels < 0) & (routes.matches.labels >= 0))
    return large.assigned(tracks, shapes, again, loose), coarse[copy_of]


def _describe(
    tracks: Trajectories, shapes: np.ndarray, options: Options, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the shapes with every lap begun at the same point, and the paths to be compared."""
    smoothing, spacing, turning = progress.split(1, 1, 1)
    positions = shapes
    if options.levels or options.points > GAP_POINTS:
        positions = smoothed(tracks, options.filters, options.levels, options.points, smoothing)
    positions = respaced(positions, options.points, spacing)
    laps = np.flatnonzero(is_lap(shapes))
    if len(laps):
        shapes = shapes.copy()
        shapes[laps] = in_phase(tracks.take(laps), GAP_POINTS, turning)
        positions[laps] = respaced(shapes[laps], options.points)
    return shapes, positions


def _distinct(tracks: Trajectories, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the tracks that count, sorted by position, and each track's place among them."""
    flat = positions.reshape(len(positions), -1)
    keys = np.einsum("nd,d->n", flat, np.sqrt(np.arange(2, flat.shape[1] + 2)))
    _, rows, copy_of = np.unique(keys, return_index=True, return_inverse=True)
    if len(rows) < _DISTINCT:
        rows = np.lexsort((tracks.fingerprints, keys))
        return rows, np.argsort(rows)
    return rows, copy_of


def _exactly(
    paths: distances.Paths, fine: np.ndarray, options: Options, progress: Progress
) -> np.ndarray:
    """Cut the tree into `options.clusters` groups; below its leaves, if they are too few."""
    for start, stage in zip((fine, np.arange(len(fine))), progress.split(3, 1)):
        tree = grow(paths, start, stage)
        joined = cut.routes(tree, Detail.NORMAL, options.max_distance)
        splits = cut.splits(tree, joined, options.min_size)
        if len(splits) + 1 >= options.clusters:
            break
    check_count(options.clusters, len(splits) + 1)
    labels = cut.labels(tree, ~np.isin(np.arange(len(joined)), splits[: options.clusters - 1]))
    # Strays would pull a template off its route, so they count only in a cluster that has none.
    routed = groups.compact(cut.labels(tree, joined), options.min_size) >= 0
    return np.where(routed | (np.bincount(labels, routed)[labels] == 0), labels, -1)
