"""The automatic size: enough to fit the tracks, show every busy stretch, and keep rare routes."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from .coreset import HORIZON, Coreset
from .medoids import greedy
from .rare import rare_route_sizes
from .selection import select
from .traffic import Traffic

_FLAT = 0.02  # a pick that lowers the mean gap by less than this share of it is past the knee
_CLIFF = 2.5  # doubling a sample at most halves the mean gap, unless it finds new routes
_BUSY = 0.004  # a pick that newly covers this share of the traffic is worth having
_SPARE = 3  # picks are added for each such one, since the fit claims most of them
_MOST = 0.15  # of the tracks, or of `_LARGEST` tracks if there are fewer
_LARGEST = 500


def select_enough(coreset: Coreset, traffic: Traffic, progress: Progress = SILENT) -> np.ndarray:
    """Return what `select` gives at a size that suits the data."""
    if not coreset.gaps.any():  # copies of one track
        return np.zeros(1, dtype=np.int64)
    count = int(coreset.weights.sum())
    most = min(count, int(_MOST * max(count, _LARGEST)), _LARGEST)
    fitting, selecting = progress.split(1, 5)
    picks = _enough_to_fit(coreset, most, fitting)
    size = len(picks) + _routes_missed(coreset, picks) + _SPARE * _shortfall(traffic, picks)
    while True:
        size = min(size, most)
        trying, selecting = selecting.split(2, 1)
        picks = select(coreset, traffic, size, trying)
        shortfall = _shortfall(traffic, picks)
        if not shortfall or size == most:
            return picks
        size += max(_SPARE * shortfall, size // 4)  # so that the tries are few


def _enough_to_fit(coreset: Coreset, most: int, progress: Progress) -> np.ndarray:
    """Return greedy picks up to twice the knee: twice the routes holds the small ones too.

    The knee is the last pick to lower the mean gap by `_FLAT` of what is left. It is not the
    first to fail: among many routes, the early picks each remove a small share and the final
    ones a large share. A pick is charged the gap to its nearest neighbour, as it would be if new
    tracks came, so the size depends on the routes and hardly on how many tracks follow them.
    """
    costs = coreset.gaps.copy()
    np.fill_diagonal(costs, np.where(coreset.weights > 1, costs.diagonal(), np.inf))
    neighbour = costs.min(axis=1)
    np.fill_diagonal(costs, neighbour)
    weights = coreset.weights * (neighbour < HORIZON)  # a stray track would flatten the curve
    picks, totals = greedy(costs, weights, most, progress)
    drops = -np.diff(totals)
    knee = _last(drops > _FLAT * totals[:-1])
    # Among hundreds of routes no one pick stands out, but together they still do.
    cliff = _last(totals[np.arange(1, most) // 2] > _CLIFF * totals[1:])
    return picks[: min(max(2 * knee, cliff), _last(drops > 0))]


def _routes_missed(coreset: Coreset, picks: np.ndarray) -> int:
    """Count the rare routes that have no pick."""
    tail = coreset.tail(picks)
    shares = coreset.weights / rare_route_sizes(coreset, tail)
    return round(shares[coreset.gaps[:, picks].min(axis=1) > tail].sum())


def _shortfall(traffic: Traffic, picks: np.ndarray) -> int:
    """Count the further picks until the gain in votes is very low, which is the paper's test."""
    left = traffic.busy & ~traffic.passing[:, picks].any(axis=1)
    passing, votes = traffic.passing[left], traffic.votes[left]
    gains, count = votes @ passing, 0
    while gains.max() > _BUSY * traffic.votes.sum():
        covered = np.flatnonzero(passing[:, gains.argmax()] * votes)
        gains -= votes[covered] @ passing[covered]
        votes[covered], count = 0, count + 1
    return count


def _last(passes: np.ndarray) -> int:
    """Return the rank of the last pick that passes, given a mask from the second pick on."""
    return int(np.flatnonzero(passes)[-1]) + 2 if passes.any() else 1
