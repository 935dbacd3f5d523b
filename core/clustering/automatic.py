"""The automatic method: features → coarse → fine → tree → cut → templates → assignment."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.distances import DirectedShapes
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, ranges
from ..base.trajectories import GAP_POINTS, Trajectories
from . import cut
from .coarse import coarse_groups
from .cut import Detail
from .features import in_phase, is_lap, respaced, smoothed
from .fine import leaves
from .fitting import Clusters
from .options import Options, check_count
from .screening import by_chance, partial_trips
from .tree import grow

_DISTINCT, _COPIES = 100, 30  # tracks: see `_distinct`


def cluster_automatically(
    tracks: Trajectories, shapes: np.ndarray, options: Options, progress: Progress
) -> tuple[Clusters, np.ndarray]:
    """Return the routes of tracks with these `shapes`, and each track's coarse group."""
    describing, by_direction, by_position, growing, settling = progress.split(1, 2, 3, 6, 4)
    phased, positions = _features(tracks, shapes, options, describing)
    rows, copy_of = _distinct(tracks, positions, options.min_size)
    paths = DirectedShapes.of(positions[rows])
    del positions
    coarse = coarse_groups(paths.points, options.bins, *options.coarse, by_direction)
    scales = distances.scales(paths.points)
    fine = leaves(paths, scales, coarse, options.max_distance, by_position)
    labels = _routes(paths, scales, fine, options, growing)
    return _settle(tracks, shapes, phased, labels[copy_of], options, settling), coarse[copy_of]


def _features(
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


def _distinct(
    tracks: Trajectories, positions: np.ndarray, min_size: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the tracks that count, sorted by position, and each track's place among them.

    Exact copies are no new evidence of where routes lie, and each set of them would pass for a
    route. But where only a few tracks are distinct, those are the routes, and some copies count.
    """
    flat = positions.reshape(len(positions), -1)
    keys = np.einsum("nd,d->n", flat, np.sqrt(np.arange(2, flat.shape[1] + 2)))
    order = tracks.shuffled(by=keys)
    counts = np.diff(offsets_at(changes(keys[order])))
    most = 1 if len(counts) >= _DISTINCT else max(_COPIES, min_size)
    counted = ranges(0 * counts, counts) < most
    return order[counted], (np.cumsum(counted) - 1)[np.argsort(order)]


def _routes(
    paths: DirectedShapes,
    scales: np.ndarray,
    fine: np.ndarray,
    options: Options,
    progress: Progress,
) -> np.ndarray:
    """Grow the tree from the `fine` groups, and label the paths by its cut."""
    first, again = progress.split(3, 1)
    wide = bool(options.clusters) or options.detail == Detail.BROAD
    tree = grow(paths, scales, fine, first, top=wide)
    if not wide:
        return cut.labels(tree, cut.within_routes(tree, options.detail, options.max_distance))
    normal = cut.within_routes(tree, Detail.NORMAL, options.max_distance)
    if options.clusters:
        splits = cut.splits(tree, normal, options.min_size)
        if len(splits) + 1 < options.clusters and fine.max() + 1 < len(fine):  # too few leaves
            return _routes(paths, scales, np.arange(len(fine)), options, again)
        check_count(options.clusters, len(splits) + 1)
        joined = ~np.isin(np.arange(len(normal)), splits[: options.clusters - 1])
    else:
        joined = cut.within_routes(tree, Detail.BROAD, options.max_distance)
    # Strays leave the groups that are made of routes, whose limits will hold all members.
    labels = cut.labels(tree, joined)
    routed = groups.compact(cut.labels(tree, normal), options.min_size) >= 0
    return np.where(routed | (np.bincount(labels, routed)[labels] == 0), labels, -1)


def _settle(
    tracks: Trajectories,
    shapes: np.ndarray,
    phased: np.ndarray,
    labels: np.ndarray,
    options: Options,
    progress: Progress,
) -> Clusters:
    """Give each group a template, and place every track as `assign` would."""
    fitting, screening, assigning, reassigning = progress.split(2, 1, 4, 1)
    # Where the count is given, or a lone track is a cluster, every group stays.
    fixed = bool(options.clusters) or options.min_size == 1
    roomy = fixed or options.detail == Detail.BROAD
    fitted = Clusters.fit(tracks, phased, labels, options, fitting, roomy=roomy)
    if len(fitted.centres) and not fixed:
        spurious = by_chance(fitted, phased) | partial_trips(fitted, screening)
        fitted = fitted.take(np.flatnonzero(~spurious))
    assigned = fitted.assigned(tracks, shapes, assigning)
    kept = assigned.keep(options.min_size)
    if len(kept.sizes) < options.clusters:  # many small clusters can starve one another
        kept = assigned.with_cores_of(fitted, options.min_size).keep(options.min_size)
        check_count(options.clusters, len(kept.sizes))
        return kept
    loose = np.flatnonzero((kept.matches.labels < 0) & (assigned.matches.labels >= 0))
    return kept.assigned(tracks, shapes, reassigning, loose)
