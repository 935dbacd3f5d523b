"""Set aside the groups that are not routes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .. import distances
from ..progress import SILENT, Progress
from . import groups
from .assignment import match
from .fitting import Fitter
from .templates import Templates

_CHANCE = 1.4  # n tracks may be this times √n as loose as the typical route
_TIGHT = 0.01  # of the length: the least that counts as typical
_FRINGE = 1.5  # limits


class Screen:
    """Judges groups against the routes that were found before them."""

    def __init__(self) -> None:
        self._typical: float | None = None
        self._fringes: list[Templates] = []

    def remember(self, templates: Templates) -> None:
        """Note these routes."""
        self._fringes.append(replace(templates, limits=_FRINGE * templates.limits))

    def __call__(
        self, fitter: Fitter, labels: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Break the groups that are no routes into single tracks."""
        broken = self._by_chance(fitter, labels) | self._on_a_fringe(fitter, labels, progress)
        return groups.compact(
            np.where(broken[labels], len(labels) + np.arange(len(labels)), labels)
        )

    def _by_chance(self, fitter: Fitter, labels: np.ndarray) -> np.ndarray:
        """Mark groups that are both small and far looser than the typical track's.

        Among enough stray tracks, a few will happen to resemble each other.
        """
        shapes, sizes = fitter.shapes[fitter.order], np.bincount(labels)
        apart = distances.gap(shapes, groups.means(shapes, labels)[labels])
        lengths = np.bincount(labels, fitter.lengths[fitter.order])
        # Tracks lie nearer to their own mean than to their route's, the more so the fewer they are.
        spreads = np.bincount(labels, apart) / lengths * np.sqrt(sizes / np.maximum(sizes - 1, 1))
        if self._typical is None:
            grouped = np.sort(spreads[labels[sizes[labels] >= 3]])
            self._typical = max(grouped[len(grouped) // 2], _TIGHT) if len(grouped) else np.inf
        return spreads > _CHANCE * np.sqrt(sizes) * self._typical

    def _on_a_fringe(self, fitter: Fitter, labels: np.ndarray, progress: Progress) -> np.ndarray:
        """Mark groups that lie mostly just past a known route's limit: they are its tail."""
        fringe = np.zeros(len(labels), dtype=bool)
        for done, templates in enumerate(self._fringes):
            progress(done / len(self._fringes))
            rows = np.flatnonzero(~fringe & (np.bincount(labels)[labels] >= fitter.min_size))
            fringe[rows] = match(fitter.shapes, fitter.order[rows], templates) >= 0
        return np.bincount(labels, fringe) > np.bincount(labels) / 2
