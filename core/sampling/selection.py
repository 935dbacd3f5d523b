"""Automatic selection: the paper's greedy choice by votes, and then swaps."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from .coreset import Coreset
from .goal import Goal
from .medoids import greedy
from .stretches import Stretches
from .swaps import swap


def select(
    coreset: Coreset, stretches: Stretches, size: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return `size` places in the coreset, ranked so that every prefix is a good sample too.

    A track's gain is Eq. 8 taken stretch by stretch: the votes of the stretches that it covers
    and the sample does not yet. To that is added how much it would improve the fit.
    """
    pricing, picking, swapping, ranking = progress.split(2, 2, 5, 1)
    goal = Goal.of(coreset, stretches, size, pricing)
    picks, _ = greedy(goal.costs, goal.weights, size, picking)
    picks = swap(goal, picks, swapping)
    ranks, _ = greedy(goal.costs.take(picks, axis=1), goal.weights, size, ranking)
    return picks[ranks]
