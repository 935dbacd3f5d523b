"""Adding picks in bulk, for samples too large to place one at a time."""

from __future__ import annotations

import numpy as np

from .. import distances
from ..progress import SILENT, Progress
from ..ragged import changes, stable_order
from .space import nearest

_TRIES = 4  # newcomers that each pick's tracks put forward in a round
_SPLIT = 0.25  # the share of picks that get a newcomer in a round


def grow(
    shapes: np.ndarray, picks: np.ndarray, size: int, progress: Progress = SILENT
) -> np.ndarray:
    """Append picks up to `size`, the most useful first.

    In each round the tracks of each pick put forward a few of their own, drawn by squared
    gap. The best is the one that most lowers their sum of squares, and it takes over the
    tracks that it is nearer to. Tracks move only within such a family, so a round is linear.
    """
    if len(picks) == size:
        return picks
    matching, growing = progress.split(1, 4)
    start, rng = len(picks), np.random.default_rng(0)
    owner, gaps = nearest(shapes, shapes[picks], matching)
    cost = gaps**2
    while len(picks) < size:
        tracks = np.flatnonzero(cost > 0)
        if not len(tracks):  # the rest are copies of picks
            return np.append(picks, np.delete(np.arange(len(shapes)), picks))[:size]
        here = np.log(len(picks) / start) / np.log(size / start)
        waiting = growing.part(here, here)
        tracks = tracks[stable_order(owner[tracks])]
        fresh = changes(owner[tracks])
        firsts, family, now = np.flatnonzero(fresh), np.cumsum(fresh) - 1, cost[tracks]
        saving, best, offered = np.zeros(len(firsts)), tracks[firsts], now
        for _ in range(_TRIES):
            newcomer = tracks[_least(np.log1p(-rng.random(len(now))) / -now, firsts, family)]
            then = distances.paired_gaps(shapes, tracks, shapes, newcomer[family], waiting) ** 2
            saved = np.add.reduceat(np.maximum(now - then, 0), firsts)
            better = saved > saving
            saving, best = np.where(better, saved, saving), np.where(better, newcomer, best)
            offered = np.where(better[family], then, offered)
        wanted = min(size - len(picks), int(np.ceil(_SPLIT * len(picks))))
        chosen = np.argsort(-saving, kind="stable")[:wanted]
        place = np.full(len(firsts), -1)
        place[chosen] = len(picks) + np.arange(len(chosen))
        moves = (place[family] >= 0) & (offered < now)
        owner[tracks[moves]], cost[tracks[moves]] = place[family[moves]], offered[moves]
        picks = np.append(picks, best[chosen])
    return picks


def _least(values: np.ndarray, firsts: np.ndarray, group: np.ndarray) -> np.ndarray:
    """Return the index of the least value in each run; `firsts` and `group` describe the runs."""
    hits = np.flatnonzero(values == np.minimum.reduceat(values, firsts)[group])
    return hits[changes(group[hits])]
