"""What a sample is judged by: how it fits the tracks, and how it covers the picture."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.progress import SILENT, Progress
from .coreset import Coreset
from .medoids import Ledger, greedy
from .rare import RARE, rare_route_sizes
from .traffic import Traffic

_STRESS = 5  # the part of a gap that lies in the tail counts this many times more


@dataclass(frozen=True, eq=False)
class Goal:
    """Fit and cover as one facility location problem, whose candidates are the coreset's members.

    Its clients are those members and then the probes. A member pays its *misfit*: the gap to
    its pick, stressed in the tail so that the worst-fitted tracks count most. A probe pays if
    no pick covers it. The yardstick is the *plain* sample, chosen greedily by gap alone: covering
    nothing costs as much as that sample's misfit.

    Attributes:
        costs: (members + probes, members).
        weights: the members' weights, and then the probes' votes.
        coreset: with the gaps and weights as they are.
        plain_gap, plain_misfit: the plain sample's totals. Only the misfit favours rare routes.
    """

    costs: np.ndarray
    weights: np.ndarray
    coreset: Coreset
    plain_gap: float
    plain_misfit: float

    @classmethod
    def of(cls, coreset: Coreset, traffic: Traffic, size: int, progress: Progress = SILENT) -> Goal:
        """Set the costs for a sample of `size`."""
        unweighted, weighted = progress.split(1, 1)
        gaps, votes = coreset.gaps, traffic.votes
        plain, totals = greedy(gaps, coreset.weights, size, unweighted)
        tail = coreset.tail(plain)
        # A rare route gets the weight to win one pick, but not to oust a main route or win two.
        due = coreset.weights.sum() * min(RARE, 0.5 / size)
        boosts = due / rare_route_sizes(coreset, tail)
        weights = np.rint(coreset.weights * np.maximum(boosts, 1))
        if (weights != coreset.weights).any():
            plain, _ = greedy(gaps, weights, size, weighted)

        costs = np.empty((len(gaps) + len(votes), len(gaps)), dtype=np.float32)
        misfit, uncovered = np.split(costs, [len(gaps)])
        np.maximum(np.subtract(gaps, tail, out=misfit), 0, out=misfit)
        np.add(np.multiply(misfit, _STRESS, out=misfit), gaps, out=misfit)
        plain_misfit = float(weights @ misfit[:, plain].min(axis=1))
        fine = np.float32(np.ceil(plain_misfit / max(votes.sum(), 1)))
        np.multiply(~traffic.passing, fine, out=uncovered)
        return cls(costs, np.append(weights, votes), coreset, float(totals[-1]), plain_misfit)

    def ledgers(self, picks: np.ndarray) -> tuple[Ledger, Ledger, Ledger]:
        """Open the books on these picks' gaps, their misfit, and what they leave uncovered."""
        count = len(self.coreset.members)
        members, probes = slice(count), slice(count, None)
        return (
            Ledger(self.coreset.gaps, self.coreset.weights, picks),
            Ledger(self.costs[members], self.weights[members], picks),
            Ledger(self.costs[probes], self.weights[probes], picks),
        )
