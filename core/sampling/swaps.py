"""Swaps: trade picks for other tracks, to cover all that can be covered at a good fit."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable

import numpy as np

from ..base.progress import SILENT, Progress
from .goal import Goal
from .medoids import Ledger

_PRICES = (1, 3, 9)  # of cover against misfit
_MOST_GAP = 1.085  # times the plain sample's
_MOST_MISFIT = 0.97  # likewise
_PENALTY = 100  # for going past those: more than any price
_WORTHWHILE = 1e-4  # the least saving, as a share of the plain sample's misfit
_SLOTS = 8  # at a time, to stay in cache


def swap(goal: Goal, picks: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Return better picks.

    How much cover a little fit can buy differs from one data set to the next, so no one price
    suits them all. The price rises in steps, and the fit is held within fixed bounds.
    """
    if not goal.plain_gap:  # every track has a copy among the picks
        return picks
    picks, ledgers = picks.copy(), goal.ledgers(picks)
    for price, stage in zip(_PRICES, progress.split(*[1] * len(_PRICES))):
        while _sweep(picks, ledgers, partial(_cost, goal, price)):
            stage(0)
    return picks


def _cost(goal: Goal, price: float, gap: Any, misfit: Any, uncovered: Any) -> Any:
    """Return what a sample with these totals costs, in units of the plain sample's misfit."""
    excess = np.maximum(gap / goal.plain_gap - _MOST_GAP, 0)
    excess += np.maximum(misfit / goal.plain_misfit - _MOST_MISFIT, 0)
    return (misfit + price * uncovered) / goal.plain_misfit + _PENALTY * excess


def _sweep(picks: np.ndarray, ledgers: tuple[Ledger, ...], cost: Callable[..., Any]) -> bool:
    """Give each pick its best replacement, the most promising first. Return whether any had one."""

    def after(slots: int | slice) -> np.ndarray:
        return cost(*(ledger.after(slots) for ledger in ledgers))

    wanted = cost(*(ledger.total for ledger in ledgers)) - _WORTHWHILE
    best = np.concatenate([after(slots).min(axis=1) for slots in SILENT.blocks(len(picks), _SLOTS)])
    hopeful = np.argsort(best, kind="stable")[: np.count_nonzero(best < wanted)]
    for slot in hopeful.tolist():
        costs = after(slot)
        newcomer = int(costs.argmin())
        if costs[newcomer] < wanted:
            picks[slot], wanted = newcomer, costs[newcomer] - _WORTHWHILE
            for ledger in ledgers:
                ledger.swap(slot, newcomer)
    return len(hopeful) > 0
