"""The automatic size: where the coverage curve flattens."""

from __future__ import annotations

from itertools import islice

import numpy as np

from ..progress import SILENT, Progress
from .cover import greedy
from .digest import Digest

_FLAT = 0.02  # a pick that lowers the mean gap by less than this share of it is past the knee
_CLIFF = 2.5  # doubling a sample at most halves the mean gap, unless it finds new routes
_MOST = 0.15  # of the tracks
_ALWAYS_ALLOWED = 75  # that share of 500 tracks; a smaller set may need as many
_LARGEST = 500
_ROUNDING = 1e-5


def largest(count: int) -> int:
    """Return the most tracks that an automatic size keeps out of `count`."""
    return min(count, max(int(_MOST * count), _ALWAYS_ALLOWED), _LARGEST)


def choose_size(digest: Digest, horizon: float, progress: Progress = SILENT) -> int:
    """Return twice the knee, as a greedy sample of twice the routes holds the small ones too.

    The knee is the last greedy pick to lower the mean gap by `_FLAT` of what is left. It is not
    the first to fail: among many routes, the early picks each remove a small share and the final
    ones a large share. A pick is charged the gap to its nearest neighbour, as it would be if new
    tracks came, so the size depends on the routes and hardly on how many tracks follow them.
    """
    if len(digest.members) == 1:
        return 1
    costs = digest.matrix.copy()
    np.fill_diagonal(costs, np.inf)
    neighbour = costs.min(axis=1)
    own = np.where(digest.weights > 1, np.minimum(digest.spreads, neighbour), neighbour)
    np.fill_diagonal(costs, own)
    weights = digest.weights * (own < np.float32(horizon))  # a stray track would flatten the curve
    steps = islice(greedy(costs, weights, progress), largest(len(digest.home)))
    totals = [float(weights @ current) for _, current in steps]
    drops = -np.diff(totals)
    useful = drops > _ROUNDING * totals[0]
    knee = _last(useful & (drops > _FLAT * np.array(totals[:-1])))
    # Among hundreds of routes no one pick stands out, but together they still do.
    halfway = np.take(totals, np.arange(1, len(totals)) // 2)
    cliff = _last(halfway > _CLIFF * np.array(totals[1:]))
    return min(max(2 * knee, cliff), _last(useful))


def _last(passes: np.ndarray) -> int:
    """Return the rank of the last pick that passes, given a mask from the second pick on."""
    return int(np.flatnonzero(passes)[-1]) + 2 if passes.any() else 1
