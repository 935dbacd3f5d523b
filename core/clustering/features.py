"""The two features of section 2.3: resampled points (TRPS) and the direction histogram (TDH)."""

from __future__ import annotations

import numpy as np

from ..base import distances, ground
from ..base.progress import SILENT, Progress
from ..base.ragged import Ruler
from ..base.trajectories import Trajectories
from .smoothing import Filters, smooth

_LAP = 0.05  # a lap ends within this share of its length of where it began
_LAP_POINTS = 80  # fine enough that a lap's corners do not depend on where it began


def smoothed(
    tracks: Trajectories, filters: Filters, levels: int, points: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return the paper's TRPS: (tracks, points, 2 or 3) ground points along the smoothed tracks."""
    batches = (smooth(batch, filters, levels) for _, _, batch in tracks.batches(progress))
    return np.concatenate([batch.resample(points) for batch in batches])


def respaced(paths: np.ndarray, points: int, progress: Progress = SILENT) -> np.ndarray:
    """Resample paths by their own length.

    Jitter and milling about add length to a track, so its resampled points bunch there. They add
    none to the path through those points.
    """
    flat, fractions = paths.reshape(-1, paths.shape[-1]), np.linspace(0, 1, points)

    def space(block: slice) -> np.ndarray:
        steps = np.zeros(paths[block].shape[:2])
        steps[:, 1:] = ground.norm(np.diff(paths[block], axis=1))
        ruler = Ruler(steps.ravel(), np.arange(len(steps) + 1) * paths.shape[1])
        index, share = ruler.locate(np.arange(len(steps))[:, None], fractions)
        return _between(flat, index + block.start * paths.shape[1], share)

    return distances.blockwise(space, len(paths), progress)


def is_lap(paths: np.ndarray, nearly: bool = False) -> np.ndarray:
    """Mark the paths that end where they began, or `nearly` so: within twice the distance."""
    return ground.norm(paths[:, -1] - paths[:, 0]) < (1 + nearly) * _LAP * distances.spans(paths)


def in_phase(laps: Trajectories, points: int, progress: Progress = SILENT) -> np.ndarray:
    """Resample laps from a point that their shape fixes, wherever each was begun.

    That is where the lap's first harmonic peaks, in a direction that no street grid follows.
    """
    rings = laps.resample(_LAP_POINTS + 1, progress)
    rings = respaced(rings, _LAP_POINTS + 1)
    turns = np.exp(2j * np.pi * np.arange(_LAP_POINTS) / _LAP_POINTS)
    harmonic = turns @ (rings[:, :-1] - rings[:, :1])
    first, second = (
        harmonic @ axis[: rings.shape[-1]] for axis in np.array([[3, 2, 1], [-2, 3, 1]])
    )
    starts = np.angle(np.where(np.abs(first) > np.abs(second) / 4, first, second)) / (2 * np.pi)
    fractions = (starts[:, None] + np.linspace(0, 1, points)) % 1
    return points_at(rings, np.arange(len(rings)), fractions)


def points_at(paths: np.ndarray, rows: np.ndarray, fractions: np.ndarray) -> np.ndarray:
    """Return the points at (k, m) fractions of the way along the evenly spaced `paths[rows]`."""
    places = fractions * (paths.shape[1] - 1)
    index = np.minimum(places.astype(np.int64), paths.shape[1] - 2)
    flat = paths.reshape(-1, paths.shape[-1])
    return _between(flat, index + rows[:, None] * paths.shape[1], places - index)


def _between(points: np.ndarray, index: np.ndarray, share: np.ndarray) -> np.ndarray:
    before = points.take(index, axis=0)
    return before + ground.scaled(points.take(index + 1, axis=0) - before, share)


def directions(paths: np.ndarray, bins: int, soft: bool, progress: Progress = SILENT) -> np.ndarray:
    """Return √(TDH / 2), whose Euclidean distances are the Bhattacharyya distances of Eq. 9."""
    return distances.blockwise(
        lambda block: np.sqrt(histograms(paths[block], bins, soft) / 2), len(paths), progress
    )


def histograms(paths: np.ndarray, bins: int, soft: bool) -> np.ndarray:
    """Return each TRPS's share of steps in each of `bins` directions, from -π to π (Eq. 5, 6).

    On the Earth, angles are from the local east. Steps of no length do not count. With `soft`, each
    is shared between its two nearest bins, so a route along a bin's edge is not cut in two.
    """
    before, after = paths[:, :-1], paths[:, 1:]
    place = (270 - ground.bearing(before, after)) % 360 * (bins / 360) - (0.5 if soft else 0)
    lower = np.floor(place)
    moving = (ground.norm(after - before) > 0).astype(float)
    spill = moving * (place - lower) if soft else np.zeros_like(moving)
    rows = np.arange(len(paths))[:, None] * bins
    totals = np.zeros(len(paths) * bins)
    for shift, weights in enumerate((moving - spill, spill)):
        cells = rows + (lower.astype(np.int64) + shift) % bins
        totals += np.bincount(cells.ravel(), weights.ravel(), len(totals))
    return totals.reshape(-1, bins) / np.maximum(moving.sum(axis=1, keepdims=True), 1)
