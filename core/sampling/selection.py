"""Automatic selection: the paper's greedy choice by votes, and then swaps."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from .coreset import Coreset
from .goal import Goal
from .medoids import greedy
from .swaps import swap
from .traffic import Traffic


def select(
    coreset: Coreset, traffic: Traffic, size: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return `size` places in the coreset, ranked so that every prefix is a good sample too.

    A track's gain is Eq. 8 taken place by place: the votes of the probes that it covers
    and the sample does not yet. To that is added how much it would improve the fit.
    """
    pricing, picking, swapping, ranking = progress.split(2, 2, 5, 1)
    goal = Goal.of(coreset, traffic, size, pricing)
    picks, _ = greedy(goal.costs, goal.weights, size, picking)
    return _ranked(goal, swap(goal, picks, swapping), ranking)


def _ranked(goal: Goal, picks: np.ndarray, progress: Progress) -> np.ndarray:
    """Select among the picks, then among the first half of them, and so on.

    A smaller sample has more misfit, so cover is priced afresh each time, or it would not count.
    """
    members, count = len(goal.coreset.members), len(picks)
    costs, weights = goal.costs.take(picks, axis=1), goal.weights.copy()
    while count > 1:
        progress(1 - count / len(picks))
        order = greedy(costs, weights, count)[0]
        picks[:count] = picks[order]
        count //= 2
        costs = costs.take(order[:count], axis=1)
        misfit = weights[:members] @ costs[:members].min(axis=1)
        weights[members:] = np.rint(goal.weights[members:] * misfit / max(goal.plain_misfit, 1))
    return picks
