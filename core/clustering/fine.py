"""Fine clustering by position (section 2.6), for the automatic method: small, pure fragments."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from . import groups, lanes
from .dominant import affinities, dominant_sets, squared_distances

_NEIGHBOURS = 12
_REACH = 0.06  # of a track's length: any farther is no neighbour


def fragments(positions: np.ndarray, coarse: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Label (m, points, d) tracks with the dominant sets of their coarse groups.

    A dominant set is a local thing, so each is sought only among its seed's nearest neighbours,
    with their typical distance as σ. Each round peels one around every free track that lies in a
    denser place than its free neighbours.
    """
    count = len(positions)
    near = np.repeat(np.arange(count)[:, None], _NEIGHBOURS, axis=1)
    squares = np.full(near.shape, np.inf)
    done = 0
    for rows in groups.members(coarse):
        stage = progress.part(done / count / 2, (done + len(rows)) / count / 2)
        found, apart = lanes.neighbours(positions[rows], _NEIGHBOURS, stage)
        near[rows, : found.shape[1]], squares[rows, : found.shape[1]] = rows[found], apart
        done += len(rows)

    reach = (_REACH * lanes.spans(positions)[:, None]) ** 2 + 1e-100
    close = squares <= reach
    sparsity = np.clip(squares / reach, 1e-9, 1).mean(axis=1)
    sigma = np.sqrt(sparsity[:, None] * reach)
    rank = np.argsort(np.argsort(sparsity, kind="stable"))
    labels = np.full(count, -1)
    while (labels < 0).any():
        progress(0.5 + np.mean(labels >= 0) / 2)
        free = close & (labels[near] < 0)
        peaks = np.where(free, rank[near], count).min(axis=1) == rank
        seeds = np.flatnonzero((labels < 0) & peaks)
        labels[seeds] = seeds
        seeds = seeds[free[seeds, 1:].any(axis=1)]
        if len(seeds):
            local = lanes.embed(positions[near[seeds]], positions[seeds, None])
            kernels = affinities(squared_distances(local, local), sigma[seeds, None])
            weights = dominant_sets(kernels, np.zeros_like(seeds), free[seeds], tolerance=0.01)
            sets, places = np.nonzero(weights)
            owners, taken = seeds[sets], near[seeds[sets], places]
            first = groups.lowest(rank[owners], taken)  # the denser seed wins a shared track
            first = first[labels[taken[first]] < 0]
            labels[taken[first]] = owners[first]
    return groups.compact(labels)
