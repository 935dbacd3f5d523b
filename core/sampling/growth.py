"""Adding picks in bulk, for samples too large to place one at a time."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import changes, stable_order
from .space import Space

_TRIES = 4  # newcomers that each pick's tracks put forward in a round
_SPLIT = 0.25  # the share of picks that get a newcomer in a round


def grow(
    space: Space, picks: np.ndarray, owner: np.ndarray, size: int, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Append picks up to `size`, the most useful first.

    In each round the tracks of each pick put forward a few of their own, drawn by squared
    separation. The best is the one that most lowers their sum of squares, and it takes over the
    tracks that it is nearer to. Tracks move only within such a family, so a round is linear.

    `owner` is, for each track, the place in `picks` of a near one. Both come back extended.
    """
    everyone, start = np.arange(len(space)), len(picks)
    owner = owner.copy()
    owner[picks] = np.arange(len(picks))
    cost = space.separations(everyone, picks[owner], progress.part(0, 0.05)) ** 2
    while len(picks) < size:
        tracks = np.flatnonzero(cost > 0)
        if not len(tracks):  # the rest are copies of picks
            picks = np.append(picks, np.setdiff1d(everyone, picks)[: size - len(picks)])
            break
        here = 0.05 + 0.95 * np.log(len(picks) / start) / np.log(size / start)
        waiting = progress.part(here, here)
        tracks = tracks[stable_order(owner[tracks])]
        fresh = changes(owner[tracks])
        firsts, family, now = np.flatnonzero(fresh), np.cumsum(fresh) - 1, cost[tracks]
        saving, best, offered = np.zeros(len(firsts)), tracks[firsts], now
        for attempt in range(_TRIES):
            # A large multiplier, new each time, turns the same luck into a fresh draw.
            draw = space.luck[tracks] * (1009 * len(picks) + 101 * attempt) % 1
            newcomer = tracks[least(np.log(draw + 1e-300) / -now, firsts, family)]
            then = space.separations(tracks, newcomer[family], waiting) ** 2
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
    return picks, owner


def least(values: np.ndarray, firsts: np.ndarray, group: np.ndarray) -> np.ndarray:
    """Return the index of the least value in each run; `firsts` and `group` describe the runs."""
    hits = np.flatnonzero(values == np.minimum.reduceat(values, firsts)[group])
    return hits[changes(group[hits])]
