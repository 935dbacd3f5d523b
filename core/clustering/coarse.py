"""Coarse groups by direction (section 2.5), for the automatic method."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from .dominant import affinities, dominant_set, squared_distances

_GRAPH = 192  # vertices: enough to find where the remaining histograms are densest
_MOST = 64  # groups; a tiny threshold would otherwise give each track its own
_ROWS = 4096


def coarse_centres(
    directions: np.ndarray, threshold: float, sigma: float, progress: Progress = SILENT
) -> np.ndarray:
    """Return the centres of the coarse groups of (n, bins) features that are in random order.

    A dominant set is only a group's core, so each takes every track within `threshold` of its
    centre before the next is sought.
    """
    centres: list[np.ndarray] = []
    rest = directions
    while len(rest) and len(centres) < _MOST:
        progress(len(centres) / _MOST)
        graph = rest[:_GRAPH]
        weights = dominant_set(affinities(squared_distances(graph, graph), sigma))
        centres.append(weights @ graph)
        far = squared_distances(rest, centres[-1][None])[:, 0] > threshold**2
        far[weights.argmax()] = False
        rest = rest[far]
    return np.array(centres)


def coarse_labels(
    directions: np.ndarray, centres: np.ndarray, progress: Progress = SILENT
) -> np.ndarray:
    """Return the nearest centre to each row."""
    labels = np.empty(len(directions), dtype=np.int64)
    for block in progress.blocks(len(directions), _ROWS):
        labels[block] = squared_distances(directions[block], centres).argmin(axis=1)
    return labels
