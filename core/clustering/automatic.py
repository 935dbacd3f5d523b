"""The automatic method: features → coarse → fine → tree → cut → templates → assignment."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.distances import DirectedShapes
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, ranges
from ..base.trajectories import GAP_POINTS, Trajectories
from . import cut
from .assignment import Features, match
from .chance import dense_parts
from .coarse import coarse_groups
from .cut import Detail
from .features import in_phase, is_lap, respaced, smoothed
from .fine import leaves
from .fitting import Clusters
from .heights import divided
from .options import Options, check_count
from .screening import partial_trips, tours
from .tree import grow

_MANY, _SAMPLE = 150_000, 20_000  # tracks
_BUSY = 100  # tracks of the sample
_DISTINCT, _COPIES = 100, 30  # tracks: see `_distinct`


def cluster_automatically(
    tracks: Trajectories, shapes: np.ndarray, options: Options, progress: Progress
) -> tuple[Clusters, np.ndarray]:
    """Return the routes of tracks with these `shapes`, and each track's coarse group.

    Among very many tracks, a sample shows the busy routes, and stands for all their members.
    """
    if len(tracks) <= _MANY or options.clusters or options.min_size > _BUSY:
        return _cluster_all(tracks, shapes, options, progress)
    sampling, thinning, clustering, assigning = progress.split(1, 2, 4, 2)
    sample, features = tracks.shuffled()[:_SAMPLE], Features.of(tracks, shapes)
    found, _ = _cluster_all(tracks.take(sample), shapes[sample], options, sampling)
    busy = found.keep(_BUSY)
    own = match(features, busy.templates, thinning).labels
    if 2 * np.count_nonzero(own < 0) > len(own):
        return _cluster_all(tracks, shapes, options, progress.part(1 / 3, 1))
    rows = np.union1d(sample, np.flatnonzero(own < 0))
    found, coarse = _cluster_all(tracks.take(rows), shapes[rows], options, clustering)
    matches = match(features, found.templates, assigning)
    stand_ins = np.append(sample[busy.centres], -1)[own]
    stand_ins[rows] = rows
    coarse = coarse[np.searchsorted(rows, stand_ins)]
    return Clusters(rows[found.centres], found.templates, matches), coarse


def _cluster_all(
    tracks: Trajectories, shapes: np.ndarray, options: Options, progress: Progress
) -> tuple[Clusters, np.ndarray]:
    stages = progress.split(1, 2, 3, 6, 1, 4)
    describing, by_direction, by_position, growing, testing, settling = stages
    phased, positions = _positions(tracks, shapes, options, describing)
    rows, copy_of = _distinct(tracks, positions, options.min_size)
    paths = DirectedShapes.of(positions[rows])
    del positions
    coarse = coarse_groups(paths.points, options.bins, *options.coarse, by_direction)
    scales = distances.scales(paths.points)
    fine = leaves(paths, scales, coarse, options.max_distance, by_position)
    if options.clusters:
        labels = _cut_exactly(paths, scales, fine, options, growing)[copy_of]
    else:
        tree = grow(paths, scales, fine, growing, top=options.detail == Detail.BROAD)
        joined = cut.within_routes(tree, options.detail, options.max_distance)
        labels = cut.labels(tree, joined)[copy_of]
        if options.min_size > 1:
            # Chance is judged on the normal cut: a slice of a route is no denser than the next.
            normal = cut.labels(tree, cut.within_routes(tree, Detail.NORMAL, np.inf))
            described = distances.sketches(paths.points), scales, normal, fine
            sketches, scales, normal, fine = (values[copy_of] for values in described)
            parts = dense_parts(sketches, scales, normal, fine, testing)
            if options.detail != Detail.BROAD:
                labels = labels * (parts.max() + 1) + parts
            labels[parts < 0] = -1
    return _settle(tracks, shapes, phased, labels, options, settling), coarse[copy_of]


def _positions(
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


def _cut_exactly(
    paths: DirectedShapes,
    scales: np.ndarray,
    fine: np.ndarray,
    options: Options,
    progress: Progress,
) -> np.ndarray:
    """Cut the tree into `options.clusters` groups; below its leaves, if they are too few."""
    for start, stage in zip((fine, np.arange(len(fine))), progress.split(3, 1)):
        tree = grow(paths, scales, start, stage)
        normal = cut.within_routes(tree, Detail.NORMAL, options.max_distance)
        splits = cut.splits(tree, normal, options.min_size)
        if len(splits) + 1 >= options.clusters:
            break
    check_count(options.clusters, len(splits) + 1)
    labels = cut.labels(tree, ~np.isin(np.arange(len(normal)), splits[: options.clusters - 1]))
    # Strays leave the groups that are made of routes, whose limits will hold all members.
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
    features = Features.of(tracks, shapes)
    if tracks.z is not None and not options.clusters:
        labels = divided(labels, shapes, features.heights, options.min_size)
    fitted = Clusters.fit(
        tracks, features._replace(shapes=phased), labels, options, fitting, roomy=roomy
    )
    if len(fitted.centres) and not fixed:
        spurious = tours(fitted) | partial_trips(fitted, screening)
        fitted = fitted.take(np.flatnonzero(~spurious))
    assigned = fitted.assigned(features, assigning)
    kept = assigned.keep(options.min_size)
    if len(kept.sizes) < options.clusters:  # many small clusters can starve one another
        kept = assigned.with_cores_of(fitted, options.min_size).keep(options.min_size)
        check_count(options.clusters, len(kept.sizes))
        return kept
    loose = np.flatnonzero((kept.matches.labels < 0) & (assigned.matches.labels >= 0))
    return kept.assigned(features, reassigning, loose)
