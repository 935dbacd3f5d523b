"""Bounds the work of a run, before any of it is done."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import offsets_of, owners, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .places import SIDE, Places, joined, merge
from .traffic import SPACING

MOST_WIDTHS = 50_000_000
"""All the tracks together may be this many widths long."""

MOST_CELLS = 3_000_000
"""They may fill about this many cells."""

_STRIDE = 64  # one row of cells in this many is counted


def excess(tracks: Trajectories, widths: np.ndarray, progress: Progress) -> float:
    """Return a factor that brings the steps' widths within the limits: 1, if they are."""
    length, factor = float((tracks.steps / widths).sum()), 1.0
    while length / (SPACING * factor) > MOST_CELLS:
        progress(0)
        if length / factor <= MOST_WIDTHS and _count_cells(tracks, factor * widths) <= MOST_CELLS:
            break
        factor = max(1.6 * factor, 1.1 * length / MOST_WIDTHS)
    return factor


def _count_cells(tracks: Trajectories, widths: np.ndarray) -> int:
    """Estimate the cells that the tracks fill, from where they cross a few rows of the grid."""

    def cross(first: int) -> Places:
        fixes = slice(first, first + (1 << 16) + 1)
        points, width = tracks.points(fixes), widths[fixes][1:]
        steps, pitch = np.diff(points, axis=0), width * SIDE * _STRIDE
        main_axis = np.arange(len(steps)), np.abs(steps).argmax(axis=1)
        start, gain = points[main_axis] / pitch - 0.5 / _STRIDE, steps[main_axis] / pitch
        low, high = np.sort(np.ceil([start, start + gain]).astype(np.int64), axis=0)
        crossed = (high - low) * (tracks.steps[fixes][1:] > 0)  # the rows are at whole numbers
        step = owners(offsets_of(crossed))
        share = (ranges(low, crossed) - start[step]) / gain[step]
        places = points[step] + ground.scaled(steps[step], share)
        return Places(places, ground.unit(steps[step]), width[step])

    crossings = joined([*in_threads(cross, range(0, len(tracks.xy), 1 << 16))])
    return _STRIDE * len(merge(crossings)[0].points)
