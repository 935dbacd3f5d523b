"""The close look at legs that seem odd: against all the traffic that passes where they go."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..base import groups
from ..base.progress import Progress
from .arrays import for_stations
from .comparing import PATH, WAIT, Comparison
from .peers import Peers, distinct

# Above 1, oddness grows with the log. Pace and waits have longer tails, and so grow more slowly.
_GROWTH = np.array([1, 0.5, 0.5], dtype=np.float32)[:, None, None]
_FEW = 8  # a track of so many fixes grows half as fast
_PEERS = 20  # in all, with passing traffic; twice as many in the last search
_NEARLY = 0.7  # a leg above this is worth a search of the passing traffic
_ONCOMING = 8  # peers that head the other way


class Verdict(NamedTuple):
    """The (m,) `scores` of all legs, and more about the b `rows` that are above 1.

    Attributes:
        peers: (b, k) what they were compared with; -1 fills a row.
        oddness: (3, b, p) by each measure at each station.
    """

    scores: np.ndarray
    rows: np.ndarray
    peers: np.ndarray
    oddness: np.ndarray


@dataclass(frozen=True, eq=False)
class Judge:
    """Turns a comparison into oddness.

    Attributes:
        search: finds peers in the comparison's traffic.
        tolerances: (3, m) what each measure of each leg is divided by.
    """

    comparison: Comparison
    search: Peers
    tolerances: np.ndarray

    def look(
        self, scores: np.ndarray, rows: np.ndarray, peers: np.ndarray, progress: Progress
    ) -> Verdict:
        """Score the legs `rows` afresh: by these peers and, while they are odd, by passing traffic.

        That is sought all along a leg first, and then where it is still odd.
        """
        scores, stages = scores.copy(), progress.split(2, 3, 2)
        oddness = self._oddness(rows, peers, stages[0])
        for last, stage in enumerate(stages[1:]):
            scores[rows] = oddness.max(axis=(0, 2))
            odd = scores[rows] > (1 if last else _NEARLY)
            rows, where = rows[odd], np.sqrt(oddness[:, odd].max(axis=0))
            passing = self.search.passing(self.comparison.legs, rows, where * (where > last))
            peers = self._chosen(rows, np.hstack([peers[odd], passing]), (1 + last) * _PEERS)
            oddness = self._oddness(rows, peers, stage)
        scores[rows] = oddness.max(axis=(0, 2))
        odd = scores[rows] > 1
        return Verdict(scores, rows[odd], peers[odd], oddness[:, odd])

    def backwards(self, rows: np.ndarray, where: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the oncoming traffic of these legs, and (b, p) how odd they would be in it."""
        turned = replace(self.comparison.turned(rows), support=self.comparison.quorum)
        each = np.arange(len(rows))
        peers = self._chosen(rows, self.search.passing(turned.legs, each, where), _ONCOMING)
        return peers, turned.departures(each, peers)[PATH] / self.tolerances[PATH, rows, None]

    def _oddness(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> np.ndarray:
        legs, traffic = self.comparison.legs, self.comparison.traffic
        ratios = self.comparison.departures(rows, peers, progress)
        ratios /= for_stations(self.tolerances[:, rows])
        # A fragment's waits are no graver for its being short, and few fixes prove little.
        row, column = np.nonzero(peers >= 0)
        usual = groups.medians(traffic.duration[peers[row, column]], row, len(rows))
        ratios[WAIT] *= for_stations(np.fmin(legs.duration[rows] / usual, 1))
        growth = _GROWTH * for_stations(legs.fixes[rows] / (legs.fixes[rows] + _FEW))
        return np.minimum(ratios, 1) + growth * np.log(np.maximum(ratios, 1))

    def _chosen(self, rows: np.ndarray, peers: np.ndarray, count: int) -> np.ndarray:
        legs, traffic = self.comparison.legs, self.comparison.traffic
        if legs is traffic:
            peers = np.where(legs.overlap(rows[:, None], peers), -1, peers)
        return distinct(peers, min(count, len(traffic)))
