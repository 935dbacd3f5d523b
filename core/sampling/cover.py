"""Covering a bounded set of weighted tracks with a few of them, given a matrix of costs.

`costs[i, j]` is what it costs for track `i` to represent track `j`. It is symmetric.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import lowest

_PASSES = 30
_WORTHWHILE = 1e-5  # of the total cost; smaller savings may be rounding error


def greedy(
    costs: np.ndarray, weights: np.ndarray, progress: Progress = SILENT
) -> Iterator[tuple[int, np.ndarray]]:
    """Yield the row that most lowers the total cost, again and again, with each column's cost.

    `costs` may be any rows of the matrix.
    """
    by_column = np.ascontiguousarray(costs.T)
    row = int((weights @ by_column).argmin())
    current = costs[row].copy()
    savings = weights @ np.maximum(current[:, None] - by_column, 0)
    for done in range(len(costs)):
        progress(done / len(costs))
        yield row, current
        savings[row] = -np.inf
        row = int(savings.argmax())
        moved = np.flatnonzero(costs[row] < current)
        new, old = costs[row, moved, None], current[moved, None]
        savings -= weights[moved] @ (old - np.clip(by_column[moved], new, old))
        current = np.minimum(current, costs[row])


def swap(
    costs: np.ndarray, weights: np.ndarray, picks: np.ndarray, progress: Progress = SILENT
) -> np.ndarray:
    """Swap picks for other tracks until no swap lowers the total cost.

    This is FasterPAM's bookkeeping (Schubert and Rousseeuw): with each track's two cheapest picks
    known, one pass over the matrix prices every swap. Each pass then tries the best newcomer from
    among the tracks of each pick.
    """
    picks = picks.copy()
    size, count = len(picks), len(costs)
    if size == 1:
        return np.array([(costs @ weights).argmin()])
    owner, first, second = _two_cheapest(costs[:, picks])

    def price(rows: np.ndarray | slice) -> np.ndarray:
        """Return the change in total cost if each of `rows` replaced each pick."""
        block = costs[rows]
        row, column = np.divmod(np.flatnonzero(block < second), count)
        cost, now, weight = block[row, column], first[column], weights[column]
        saved = np.bincount(row, weight * np.maximum(now - cost, 0), len(block))
        eased = weight * (second[column] - np.maximum(cost, now))
        relief = np.bincount(row * size + owner[column], eased, len(block) * size)
        loss = np.bincount(owner, weights * (second - first), size)
        return loss - relief.reshape(-1, size) - saved[:, None]

    for done in range(_PASSES):
        stage = progress.part(done / _PASSES, (done + 1) / _PASSES)
        change = np.concatenate([price(rows).min(axis=1) for rows in stage.blocks(count, 256)])
        change[picks] = 0
        least = -_WORTHWHILE * float(weights @ first)
        hopeful = np.flatnonzero(change < least)
        hopeful = hopeful[lowest(change[hopeful], owner[hopeful])]
        swapped = False
        for newcomer in hopeful[np.argsort(change[hopeful], kind="stable")].tolist():
            prices = price(slice(newcomer, newcomer + 1))[0]
            slot = int(prices.argmin())
            if prices[slot] < least:
                touched = np.flatnonzero(np.minimum(costs[picks[slot]], costs[newcomer]) <= second)
                picks[slot], swapped = newcomer, True
                owner[touched], first[touched], second[touched] = _two_cheapest(
                    costs[touched[:, None], picks]
                )
        if not swapped:
            break
    return picks


def _two_cheapest(costs: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each row's cheapest column, its cost, and the next cheapest cost. Spoils `costs`."""
    rows, best = np.arange(len(costs)), costs.argmin(axis=1)
    first = costs[rows, best]
    costs[rows, best] = np.inf
    return best, first, costs.min(axis=1)
