"""Facility location: choose a few candidates so that every client has a cheap one.

`costs[client, candidate]` and the clients' `weights` are whole numbers, so every sum is exact and
no choice hangs on rounding.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import changes

_CLIENTS = 64  # at a time, to stay in cache


def greedy(
    costs: np.ndarray, weights: np.ndarray, size: int, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Pick the candidate that most lowers the total cost, `size` times.

    Returns:
        The picks in order, and the total cost after each.

    >>> places = np.array([0, 1, 2, 10], dtype=np.float32)
    >>> picks, totals = greedy(abs(places[:, None] - places), np.ones(4), 2)
    >>> picks.tolist(), totals.tolist()
    ([1, 3], [11.0, 2.0])
    """
    picks, totals = np.empty(size, dtype=np.int64), np.empty(size)
    if_added = sum(weights[some] @ costs[some] for some in SILENT.blocks(len(costs), _CLIENTS))
    paid = None
    for done in range(size):
        progress(done / size)
        picks[done] = pick = int(np.argmin(if_added))
        totals[done], offer = if_added[pick], costs[:, pick].copy()
        if_added[pick] = np.inf
        paid = np.full_like(offer, np.inf) if paid is None else paid
        for some in _blocks(np.flatnonzero(offer < paid)):
            # With any candidate added, these clients now pay less by its cost above the offer.
            rows, shares = costs.take(some, axis=0), weights[some]
            np.maximum(np.minimum(rows, paid[some, None], out=rows), offer[some, None], out=rows)
            if_added -= shares @ rows - shares @ offer[some]
        np.minimum(paid, offer, out=paid)
    return picks, totals


class Ledger:
    """Keeps the total cost that each swap of a pick for a candidate would lead to.

    This is FasterPAM's bookkeeping (Schubert and Rousseeuw), kept up to date: a swap changes only
    the entries of the clients whose two cheapest picks it changes.
    """

    def __init__(self, costs: np.ndarray, weights: np.ndarray, picks: np.ndarray) -> None:
        self._costs, self._weights = costs, weights
        self._offers = costs[:, picks]
        self._slot, self._first, self._second = _two_cheapest(self._offers.copy())
        self._if_added = np.zeros(costs.shape[1])
        self._if_removed = np.zeros((len(picks), costs.shape[1]))
        self._enter(np.arange(len(costs)), 1)

    @property
    def total(self) -> float:
        """The cost of the present picks."""
        return float(self._weights @ self._first)

    def after(self, slot: int | slice) -> np.ndarray:
        """Return the total cost if each candidate replaced the pick in `slot`."""
        return self._if_removed[slot] + self._if_added

    def swap(self, slot: int, candidate: int) -> None:
        """Replace the pick in `slot`."""
        old, new = self._offers[:, slot].copy(), self._costs[:, candidate].copy()
        self._offers[:, slot] = new
        clients = np.flatnonzero((old != new) & (np.minimum(old, new) <= self._second))
        slots, first, second = _two_cheapest(self._offers[clients])
        moved = (first != self._first[clients]) | (second != self._second[clients])
        clients, slots, first, second = (a[moved] for a in (clients, slots, first, second))
        self._enter(clients, -1)
        self._slot[clients], self._first[clients], self._second[clients] = slots, first, second
        self._enter(clients, 1)

    def _enter(self, clients: np.ndarray, sign: int) -> None:
        """Add these clients' costs to the books, or take them out."""
        clients = clients[self._second[clients] > 0]  # two picks are free: no swap matters
        for some in _blocks(clients[np.argsort(self._slot[clients], kind="stable")]):
            weights = sign * self._weights[some]
            without = self._costs.take(some, axis=0)
            np.minimum(without, self._second[some, None], out=without)
            beside = np.minimum(without, self._first[some, None])
            without -= beside
            slots = self._slot[some]
            distinct = slots[changes(slots)]
            self._if_added += weights @ beside
            self._if_removed[distinct] += (weights * (slots == distinct[:, None])) @ without


def _two_cheapest(offers: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each row's cheapest column, its cost, and the next cheapest cost. Spoils `offers`."""
    rows, best = np.arange(len(offers)), offers.argmin(axis=1)
    first = offers[rows, best]
    offers[rows, best] = np.inf
    return best, first, offers.min(axis=1)


def _blocks(clients: np.ndarray) -> Iterator[np.ndarray]:
    return (clients[block] for block in SILENT.blocks(len(clients), _CLIENTS))
