"""Adding picks in bulk, for samples too large for the coreset to place."""

from __future__ import annotations

import numpy as np

from ..base import distances
from ..base.progress import SILENT, Progress
from ..base.ragged import lowest

_SPLIT = 0.25  # the share of picks that get a newcomer in a round


def grow(
    shapes: np.ndarray, picks: np.ndarray, size: int, progress: Progress = SILENT
) -> np.ndarray:
    """Append picks up to `size`, the most useful first.

    In each round the tracks of each pick put forward one of their own, drawn by squared gap as in
    k-means++. The newcomers that most lower the sum of squares join, and take over the tracks that
    they are nearer to. Tracks move only within such a family, so a round is linear.
    """
    if len(picks) == size:
        return picks
    matching, growing = progress.split(1, 2)
    start, rng = len(picks), np.random.default_rng(0)
    family, gaps = distances.nearest(shapes, shapes[picks], matching)
    squares = gaps**2
    while len(picks) < size and squares.any():
        done = np.log(len(picks) / start) / np.log(size / start)
        tracks = np.flatnonzero(squares)
        now, whose = squares[tracks], family[tracks]
        drawn = lowest(rng.exponential(1 / now), whose)
        newcomer = np.zeros(len(picks), dtype=np.int64)
        newcomer[whose[drawn]] = tracks[drawn]
        waiting = growing.part(done, done)
        then = distances.paired_gaps(shapes, tracks, shapes, newcomer[whose], waiting) ** 2

        savings = np.bincount(whose, np.maximum(now - then, 0))
        count = min(size - len(picks), int(np.ceil(_SPLIT * len(picks))), len(drawn))
        split = np.argsort(-savings, kind="stable")[:count]
        place = np.full(len(picks), -1)
        place[split] = len(picks) + np.arange(count)
        moves = (place[whose] >= 0) & (then < now)
        family[tracks[moves]], squares[tracks[moves]] = place[whose[moves]], then[moves]
        picks = np.append(picks, newcomer[split])
    copies = np.delete(np.arange(len(shapes)), picks)  # needed only once every gap is 0
    return np.append(picks, copies)[:size]
