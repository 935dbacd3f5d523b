"""Coarse groups by direction (section 2.5), for the automatic method."""

from __future__ import annotations

import numpy as np

from ..base import ground, groups
from ..base.distances import squared_distances
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from .dominant import affinities, dominant_sets
from .features import directions

_SECTORS = 12


def coarse_groups(
    paths: np.ndarray, bins: int, threshold: float, sigma: float, progress: Progress = SILENT
) -> np.ndarray:
    """Label paths by the dominant sets of their direction histograms.

    Paths whose two halves head into the same two sectors are one vertex, so the graph stays small
    with no sampling. A dominant set is only a group's core, so each takes every vertex within
    `threshold` of its centre before the next is sought. Each path then joins the nearest centre.
    """
    describing, labelling = progress.split(4, 1)
    features = directions(paths, bins, True, describing)
    corners = paths[:, [0, paths.shape[1] // 2, -1]]
    # The offset keeps north and east, which many tracks follow exactly, off the sectors' edges.
    sectors = np.rint(ground.bearing(corners[:, :2], corners[:, 1:]) * (_SECTORS / 360) + 0.1)
    cells = (sectors.astype(np.int64) % _SECTORS) @ np.array([_SECTORS, 1])
    cells = groups.dense(cells)
    vertices, counts, centres = groups.means(features, cells), np.bincount(cells), []
    while len(vertices):
        squares = squared_distances(vertices, vertices)[None]
        # The busiest vertices decide, so a track that slips into another sector changes little.
        seed = np.array([counts.argmax()])
        allowed = (squares[0, seed] <= threshold**2 + 1e-12) & (2 * counts >= counts[seed])
        weights = dominant_sets(affinities(squares, sigma), seed, allowed, tolerance=1e-3)[0]
        centres.append(weights @ vertices)
        rest = (np.linalg.norm(vertices - centres[-1], axis=1) > threshold) & (weights == 0)
        vertices, counts = vertices[rest], counts[rest]
    return groups.dense(Index(np.array(centres)).nearest(features, 1, labelling).rows[:, 0])
