"""Selection as published (Fig. 7): pick the track with the most votes that the sample lacks."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from ..voting.kernel import Kernel, cast, describe
from ..voting.regions import Regions

_FIRST_LOOK = 256  # tracks whose gains are worked out from the start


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
    by one whenever that happens.

    The search is lazy. No gain exceeds the track's votes times the level, so tracks are taken up
    in falling order of votes, only once they could beat the best gain so far.
    """
    order = np.argsort(-votes, kind="stable")
    regions, votes = regions.take(order), votes[order]
    rows, count = describe(regions), len(votes)
    heard = np.zeros(len(regions))
    free = np.ones(count, dtype=bool)
    picks: list[int] = []
    level, known = 1.0, min(count, _FIRST_LOOK)

    def listen(tracks: list[int], first: int, last: int) -> None:
        voters = regions.of_tracks(np.array(tracks))
        these = slice(regions.offsets[first], regions.offsets[last])
        here = len(picks) / (size or count)
        waiting = progress.part(here, here)
        panel = rows.take(voters, axis=1)
        heard[these] += cast(kernel, panel, regions.track[voters], rows[:, these], waiting)

    while len(picks) < (size or count):
        given = regions.track_means(heard)[:known]
        gains = np.where(free[:known], gain(votes[:known], given, level), -np.inf)
        best = int(gains.argmax())
        if known < count and gains[best] < level * votes[known]:
            known, before = min(count, 2 * known), known
            listen(picks, before, known)
            continue
        if gains[best] <= 0 and picks:
            if size is None:
                break
            voted = free[:known] & (votes[:known] > 0)
            if voted.any():
                level = max(level + 1, np.floor(given[voted].min()) + 1)
                continue
        picks.append(best)
        free[best] = False
        listen([best], 0, known)
    return order[picks]
