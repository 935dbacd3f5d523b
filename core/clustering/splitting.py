"""The divisive clustering of Figure 2, which the published method uses for both of its stages."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from .dominant import affinities, dominant_sets, squared_distances

_ROWS = 128


def split(
    features: np.ndarray, threshold: float, sigma: float, progress: Progress = SILENT
) -> np.ndarray:
    """Label (n, d) features so that no two in a group are more than `threshold` apart.

    A group that is too wide is cut into its dominant set and the rest, and both are treated alike.
    It takes 9 n² bytes, and time of the order of n².
    """
    count = len(features)
    kernel, apart = np.empty((count, count)), np.empty((count, count), dtype=bool)
    for rows in progress.part(0, 0.2).blocks(count, _ROWS):
        squares = squared_distances(features[rows], features)
        kernel[rows], apart[rows] = affinities(squares, sigma), squares > threshold**2
    np.fill_diagonal(kernel, 1)
    np.fill_diagonal(apart, False)

    labels = np.full(count, -1)
    rest = np.ones(count, dtype=bool)
    degrees, conflicts = kernel.sum(axis=1), apart.sum(axis=1)
    peeling = progress.part(0.2, 1)
    while conflicts[rest].any():
        done = 1 - rest.mean()
        peeling(done)
        seed = np.where(rest, degrees, -1).argmax()
        core = np.flatnonzero(dominant_sets(kernel[None], seed[None], rest[None])[0])
        if len(core) == rest.sum():  # σ is too wide to tell them apart, and the split must end
            widest = np.where(rest, conflicts, -1).argmax()
            core = np.flatnonzero(rest & ~apart[widest])
        inner = np.zeros(len(core), dtype=np.int64)
        if apart[np.ix_(core, core)].any():
            inner = split(features[core], threshold, sigma, peeling.part(done, done))
        labels[core] = labels.max() + 1 + inner
        rest[core] = False
        degrees -= kernel[core].sum(axis=0)
        conflicts -= apart[core].sum(axis=0)
    labels[rest] = labels.max() + 1
    return labels
