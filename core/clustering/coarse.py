"""Coarse groups by direction (section 2.5), for the automatic method."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from .dominant import affinities, dominant_sets, squared_distances

_GRAPH = 128  # vertices: enough to find where the remaining histograms are densest
_MOST = 64  # groups; a tiny threshold would otherwise give each track its own


class CoarseGroups:
    """The centres of the coarse groups found so far, among the features of `Describer`."""

    def __init__(self, bins: int, threshold: float, sigma: float) -> None:
        self._centres = np.empty((0, bins))
        self._threshold, self._sigma = threshold, sigma

    def learn(self, directions: np.ndarray, progress: Progress = SILENT) -> None:
        """Add groups for those of these rows, which are in random order, that have none.

        A dominant set is only a group's core, so each takes every track within the threshold of its
        centre before the next is sought.
        """
        rest = self._beyond(directions, self._centres) if len(self._centres) else directions
        while len(rest) and len(self._centres) < _MOST:
            progress(1 - len(rest) / len(directions))
            graph = rest[:_GRAPH]
            kernel = affinities(squared_distances(graph, graph), self._sigma)[None]
            weights = dominant_sets(kernel, kernel.sum(axis=2).argmax(axis=1), tolerance=1e-3)
            centre = weights @ graph
            self._centres = np.vstack([self._centres, centre])
            rest = self._beyond(np.delete(rest, np.flatnonzero(weights), axis=0), centre)

    def label(self, directions: np.ndarray) -> np.ndarray:
        """Return the group with the nearest centre to each row."""
        return squared_distances(directions, self._centres).argmin(axis=1)

    def _beyond(self, directions: np.ndarray, centres: np.ndarray) -> np.ndarray:
        return directions[squared_distances(directions, centres).min(axis=1) > self._threshold**2]
