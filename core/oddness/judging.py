"""The close look at legs that seem odd: against all the traffic that passes where they go."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from .comparing import PATH, Comparison
from .passing import Passing, distinct

DOUBT = 0.8
"""More peers can only lower a score, so a leg that is below this needs no more."""

_PEERS = 30


class Verdict(NamedTuple):
    """The oddness of m legs, of which b are above 1.

    Attributes:
        scores: (m,).
        rows: (b,) those above 1.
        peers: (b, k) what they were compared with; -1 fills a row.
        profiles: (3, b, p) their oddness by each measure at each station.
    """

    scores: np.ndarray
    rows: np.ndarray
    peers: np.ndarray
    profiles: np.ndarray


@dataclass(frozen=True, eq=False)
class Judge:
    """Turns a comparison into oddness.

    Attributes:
        passing: the index of the comparison's others.
        overstays: (m, p) from `stops.overstays`.
        tolerances: (3, m) what each measure of each leg is divided by.
    """

    comparison: Comparison
    passing: Passing
    overstays: np.ndarray
    tolerances: np.ndarray

    def look(
        self, scores: np.ndarray, rows: np.ndarray, peers: np.ndarray, progress: Progress
    ) -> Verdict:
        """Score the legs `rows` afresh: by these peers and, while in doubt, by passing ones too."""
        first, second = progress.split(1, 2)
        scores, profiles = scores.copy(), self._profiles(rows, peers, first).max(axis=0)
        scores[rows] = profiles.max(axis=1)
        doubted = scores[rows] > DOUBT
        rows, worst = rows[doubted], profiles[doubted].argmax(axis=1)
        passing = self.passing.near(self.comparison.legs, rows, worst)
        peers = self._chosen(rows, np.hstack([peers[doubted], passing]))
        profiles = self._profiles(rows, peers, second)
        scores[rows] = profiles.max(axis=(0, 2))
        odd = scores[rows] > 1
        return Verdict(scores, rows[odd], peers[odd], profiles[:, odd])

    def backwards(self, rows: np.ndarray, worst: np.ndarray) -> np.ndarray:
        """Return (b, p) how odd these legs' paths would be if they headed the other way."""
        turned, each = self.comparison.legs.turned(rows), np.arange(len(rows))
        peers = self._chosen(rows, self.passing.near(turned, each, worst))
        departures = replace(self.comparison, legs=turned).departures(each, peers)
        return departures[PATH] / self.tolerances[PATH, rows, None]

    def _profiles(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> np.ndarray:
        departures = self.comparison.departures(rows, peers, progress)
        ratios = np.concatenate([departures, self.overstays[None, rows]])
        ratios /= self.tolerances[:, rows, None].astype(np.float32)
        odd = ratios > 1
        ratios[odd] = 1 + np.log(ratios[odd])  # a wait can be a thousand times the usual
        return ratios

    def _chosen(self, rows: np.ndarray, peers: np.ndarray) -> np.ndarray:
        legs, others = self.comparison.legs, self.comparison.others
        if legs is others:
            peers = np.where(legs.overlap(rows[:, None], peers), -1, peers)
        return distinct(peers, min(_PEERS, len(others)))
