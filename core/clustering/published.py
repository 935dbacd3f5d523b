"""The method as published: the divisive clustering of Figure 2, by direction and then position."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..base import groups
from ..base.distances import squared_distances
from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from .assignment import Features
from .dominant import affinities, dominant_sets
from .features import directions, smoothed
from .fitting import Clusters
from .options import Options

MOST_TRACKS = 5000
"""The most tracks that this method takes. It needs 9 n² bytes."""

_ROWS = 128


def cluster_as_published(
    tracks: Trajectories,
    shapes: np.ndarray,
    options: Options,
    fine: tuple[float, float],
    progress: Progress,
) -> tuple[Clusters, np.ndarray]:
    """Return the routes and each track's coarse group, given the fine stage's threshold and σ."""
    describing, by_direction, by_position, fitting = progress.split(1, 5, 3, 1)
    order = tracks.shuffled()
    positions = smoothed(tracks, options.filters, options.levels, options.points, describing)[order]
    trends, everything = directions(positions, options.bins, False), np.zeros_like(order)
    coarse = split_each(trends, everything, *options.coarse, by_direction)
    labels = split_each(positions.reshape(len(order), -1), coarse, *fine, by_position)
    places = np.argsort(order)
    features = Features.of(tracks, shapes)
    clusters = Clusters.fit(tracks, features, labels[places], options, fitting, roomy=True)
    return clusters, coarse[places]


def split_each(
    features: np.ndarray,
    labels: np.ndarray,
    threshold: float,
    sigma: float,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Split groups of (n, d) features until no two in a group are more than `threshold` apart.

    A group that is too wide is cut into its dominant set and the rest, and both are treated alike.
    A dominant set is its own dominant set, so one that is too wide is cut with half the σ.
    """
    result = np.empty(len(features), dtype=np.int64)
    waiting = [(rows, sigma) for rows in groups.members(labels)]
    done = 0
    while waiting:
        rows, scale = waiting.pop()
        share = done / len(features)
        for part, wide in _peel(features[rows], threshold, scale, progress.part(share, share)):
            part = rows[part]
            if wide:  # skip the halvings that would still span the whole group
                radius = np.sqrt(squared_distances(features[part], features[part[:1]]).max())
                waiting.append((part, min(scale / 2, max(radius, threshold))))
            else:
                result[part] = part[0]
                done += len(part)
    return groups.compact(result)


def _peel(
    features: np.ndarray, threshold: float, sigma: float, progress: Progress
) -> Iterator[tuple[np.ndarray, bool]]:
    """Yield dominant sets until the rest is tight, then the rest; and whether each is too wide."""
    count = len(features)
    kernel, apart = np.empty((count, count)), np.empty((count, count), dtype=bool)
    for rows in progress.blocks(count, _ROWS):
        squares = squared_distances(features[rows], features)
        kernel[rows], apart[rows] = affinities(squares, sigma), squares > threshold**2
    np.fill_diagonal(kernel, 1)
    np.fill_diagonal(apart, False)

    rest = np.ones(count, dtype=bool)
    degrees, conflicts = kernel.sum(axis=1), apart.sum(axis=0)
    while conflicts[rest].any():
        seed = np.where(rest, degrees, -1).argmax()
        stride = 1 / np.clip(degrees[seed] - 1, 1e-6, 1)
        weights = dominant_sets(
            kernel[None], np.array([seed]), rest[None], stride=stride, progress=progress
        )
        core = weights[0] > 0
        rest &= ~core
        lost = apart[core].sum(axis=0)
        degrees -= kernel[core].sum(axis=0)
        conflicts -= lost
        yield np.flatnonzero(core), bool(lost[core].any())
    if rest.any():
        yield np.flatnonzero(rest), False
