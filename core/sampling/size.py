"""The automatic size: where the coverage curve flattens."""

from __future__ import annotations

from itertools import islice

import numpy as np

from ..progress import SILENT, Progress
from .cover import greedy
from .digest import MOST_PICKS, Digest

_FLAT = 0.008  # a pick that lowers the mean gap by less than this share of it is past the knee
_MOST = 0.15  # of the tracks
_ALWAYS_ALLOWED = 75
_ROUNDING = 1e-5


def largest(count: int) -> int:
    """Return the most tracks that an automatic size keeps out of `count`."""
    return min(count, max(int(_MOST * count), _ALWAYS_ALLOWED), MOST_PICKS)


def knee(digest: Digest, progress: Progress = SILENT) -> int:
    """Return the size after which no greedy pick lowers the mean gap by `_FLAT` of what is left.

    It is the last such pick that counts, not the first failure: among many routes, the early picks
    each remove a small share and the final ones a large share. A pick is charged the gap to its
    nearest neighbour, as it would be if new tracks came, so the size depends on the routes and
    hardly on how many tracks follow them.
    """
    if len(digest.members) == 1:
        return 1
    costs = digest.matrix.copy()
    np.fill_diagonal(costs, np.inf)
    neighbour = costs.min(axis=1)
    alone = np.bincount(digest.home, digest.apart) / np.maximum(digest.weights - 1, 1)
    np.fill_diagonal(costs, np.where(digest.weights > 1, np.minimum(alone, neighbour), neighbour))
    steps = islice(greedy(costs, digest.weights, progress), largest(len(digest.home)))
    totals = [float(digest.weights @ current) for _, current in steps]
    steep = -np.diff(totals) > _FLAT * np.array(totals[:-1]) + _ROUNDING * totals[0]
    return int(np.flatnonzero(steep)[-1]) + 2 if steep.any() else 1
