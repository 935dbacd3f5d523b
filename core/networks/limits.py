"""Bounds the work of a run, before any of it is done."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import offsets_of, owners, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .traffic import SIDE, SPACING, merge

MOST_WIDTHS = 50_000_000
"""All the tracks together may be this many widths long."""

MOST_CELLS = 3_000_000
"""They may fill about this many cells."""

_STRIDE = 64  # one row of cells in this many is counted


def widened(tracks: Trajectories, width: float, progress: Progress) -> float:
    """Return the width, or a larger one if it is past the limits."""
    length = float(tracks.lengths.sum())
    while length / (SPACING * width) > MOST_CELLS:
        progress(0)
        if length / width <= MOST_WIDTHS and _count_cells(tracks, width) <= MOST_CELLS:
            break
        width = float(f"{max(1.5 * width, 1.1 * length / MOST_WIDTHS):.2g}")
    return width


def _count_cells(tracks: Trajectories, width: float) -> int:
    """Estimate the cells that the tracks fill, from where they cross a few rows of the grid."""

    def cross(first: int) -> tuple[np.ndarray, np.ndarray]:
        fixes = slice(first, first + (1 << 16) + 1)
        points = tracks.points(fixes) / (width * SIDE * _STRIDE)  # the rows are at whole numbers
        steps = np.diff(points, axis=0)
        main_axis = np.arange(len(steps)), np.abs(steps).argmax(axis=1)
        start, gain = points[main_axis], steps[main_axis]
        low, high = np.sort(np.ceil([start, start + gain]).astype(np.int64), axis=0)
        crossed = (high - low) * (tracks.steps[fixes][1:] > 0)
        step = owners(offsets_of(crossed))
        share = (ranges(low, crossed) - start[step]) / gain[step]
        places = points[step] + ground.scaled(steps[step], share)
        return SIDE * (_STRIDE * places + 0.5), ground.unit(steps[step])

    crossings = in_threads(cross, range(0, len(tracks.xy), 1 << 16))
    points, headings = map(np.concatenate, zip(*crossings))
    return _STRIDE * len(merge(points, headings)) if len(points) else 0
