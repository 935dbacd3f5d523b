"""The two features of section 2.3: resampled points (TRPS) and the direction histogram (TDH)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import ground
from ..progress import SILENT, Progress
from ..ragged import batches, offsets_of
from ..trajectories import Trajectories
from .smoothing import Filters, smooth

_BATCH = 1 << 15  # fixes and points at a time, to stay in cache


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
        self, tracks: Trajectories, which: np.ndarray, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return some tracks' TRPS, as (tracks, points, 2 or 3) ground points, and √(TDH / 2).

        The Euclidean distance between rows of the latter is the Bhattacharyya distance of Eq. 9.
        """
        counts = tracks.offsets[which + 1] - tracks.offsets[which]
        positions, directions = [], []
        for some in batches(offsets_of(counts + self.points), _BATCH, progress):
            batch = tracks.take(which[some])
            if self.levels:
                batch = smooth(batch, self.filters, self.levels)
                progress(some.start / len(which))  # one track can be a long batch
            positions.append(batch.resample(self.points))
            directions.append(np.sqrt(histograms(positions[-1], self.bins, self.soft) / 2))
        return np.concatenate(positions), np.concatenate(directions)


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
