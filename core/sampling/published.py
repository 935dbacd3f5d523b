"""Selection as published (Fig. 7): pick the track with the most votes that the sample lacks."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from ..voting.kernel import Kernel, cast, describe
from ..voting.regions import Regions


def gain(votes: np.ndarray, from_sample: np.ndarray, level: float = 1) -> np.ndarray:
    """Return Eq. 8, with `level` in place of its 1."""
    return votes * (level - from_sample)


def select(
    regions: Regions,
    votes: np.ndarray,
    kernel: Kernel,
    size: int | None,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Return the picks in order.

    With no `size`, stop when no gain is positive, but pick at least one. Otherwise raise the level
    by one whenever that happens. Of equal gains, the track with more votes wins.
    """
    order = np.argsort(-votes, kind="stable")
    regions, votes = regions.take(order), votes[order]
    rows, heard = describe(regions), np.zeros(len(regions))
    free = np.ones(len(votes), dtype=bool)
    picks: list[int] = []
    level, most = 1.0, size or len(votes)
    while len(picks) < most:
        given = regions.track_means(heard)
        gains = np.where(free, gain(votes, given, level), -np.inf)
        best = int(gains.argmax())
        if gains[best] <= 0 and picks:
            if size is None:
                break
            voted = free & (votes > 0)
            if voted.any():
                level = max(level + 1, np.floor(given[voted].min()) + 1)
                continue
        stage = progress.part(len(picks) / most, (len(picks) + 1) / most)
        picks.append(best)
        free[best] = False
        own = slice(regions.offsets[best], regions.offsets[best + 1])
        heard += cast(kernel, rows[:, own], regions.track[own], rows, stage)
    return order[picks]
