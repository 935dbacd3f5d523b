"""Fixes that imply a speed above the user's limit."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import first_where, lowest, offsets_at, ranges
from ..base.trajectories import Trajectories


def too_fast(tracks: Trajectories, limit: float, progress: Progress) -> np.ndarray:
    """Mark the fixes to drop so that no step is faster than `limit`.

    Each track trusts its longest run of possible steps, since its first fix may be the bad one.
    Walking outwards from there, a fix stays if it can be reached from the last that stayed.
    """
    drop = np.zeros(len(tracks.xy), dtype=bool)
    fast = tracks.steps > limit * tracks.intervals()
    if tracks.t is None or not fast.any():
        return drop
    starts = fast.copy()
    starts[tracks.offsets[:-1]] = True
    runs = offsets_at(starts)
    owner = np.searchsorted(tracks.offsets, runs[:-1], "right") - 1
    trusted = runs[lowest(-np.diff(runs), owner)]

    t, last, edges = tracks.t, len(drop) - 1, np.flatnonzero(fast)

    def walk(position: np.ndarray, end: np.ndarray, backwards: bool, progress: Progress) -> None:
        """Walk all tracks together, a bad stretch at a time. Backwards, indices are mirrored."""
        breaks = np.append(last + 1 - edges[::-1] if backwards else edges, last + 1)

        def fix(index: np.ndarray) -> np.ndarray:
            return last - index if backwards else index

        def reachable(search: np.ndarray, index: np.ndarray) -> np.ndarray:
            a, b = fix(bad[search] - 1), fix(index)
            return ground.distance(tracks.points(a), tracks.points(b)) <= limit * np.abs(
                t[b] - t[a]
            )

        while True:
            bad = breaks[np.searchsorted(breaks, np.minimum(position, last), "right")]
            bad, end = bad[bad < end], end[bad < end]
            if not len(bad):
                return
            progress(1 - (end - bad).sum() / len(drop))
            position = first_where(bad + 1, end, reachable)
            drop[fix(ranges(bad, position - bad))] = True

    walk(trusted, tracks.offsets[1:], False, progress.part(0, 0.5))
    walk(last - trusted, last + 1 - tracks.offsets[:-1], True, progress.part(0.5, 1))
    return drop
