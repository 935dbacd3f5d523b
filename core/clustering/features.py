"""The two features of section 2.3: resampled points (TRPS) and the direction histogram (TDH)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import ground
from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from .smoothing import Filters, smooth

_POINTS_A_BLOCK = 1 << 16


@dataclass(frozen=True)
class Describer:
    """Turns tracks into features.

    Attributes:
        points: the paper's r.
        bins: the paper's N.
        soft: share each heading between its two nearest bins, so that a route which runs along a
            bin's edge is not cut in two.
    """

    filters: Filters
    levels: int
    points: int
    bins: int
    soft: bool

    def __call__(
        self, tracks: Trajectories, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the TRPS as (tracks, points, 2 or 3) ground points, and √(TDH / 2).

        The Euclidean distance between rows of the latter is the Bhattacharyya distance of Eq. 9.
        """
        if self.levels:
            tracks = smooth(tracks, self.filters, self.levels, progress.part(0, 0.6))
        positions = tracks.resample(self.points, progress.part(0.6, 0.85))
        directions = np.empty((len(tracks), self.bins))
        for block in progress.part(0.85, 1).blocks(len(tracks), _POINTS_A_BLOCK // self.points):
            directions[block] = np.sqrt(histograms(positions[block], self.bins, self.soft) / 2)
        return positions, directions


def histograms(positions: np.ndarray, bins: int, soft: bool) -> np.ndarray:
    """Return each TRPS's share of steps in each of `bins` directions, from -π to π (Eq. 5, 6).

    On the Earth, angles are from the local east. Steps of no length do not count.
    """
    before, after = positions[:, :-1], positions[:, 1:]
    place = (270 - ground.bearing(before, after)) % 360 * (bins / 360) - (0.5 if soft else 0)
    lower = np.floor(place)
    moving = (ground.norm(after - before) > 0).astype(float)
    spill = moving * (place - lower) if soft else np.zeros_like(moving)
    rows = np.arange(len(positions))[:, None] * bins
    totals = np.zeros(len(positions) * bins)
    for shift, weights in enumerate((moving - spill, spill)):
        cells = rows + (lower.astype(np.int64) + shift) % bins
        totals += np.bincount(cells.ravel(), weights.ravel(), len(totals))
    return totals.reshape(-1, bins) / np.maximum(moving.sum(axis=1, keepdims=True), 1)
