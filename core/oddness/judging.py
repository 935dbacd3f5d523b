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

LEAST_DOUBT = 0.5
"""A closer look mostly lowers a score, so one below this is left as it is."""

# Above 1, oddness grows with the log. Pace and waits have longer tails, and so grow more slowly.
_GROWTH = np.array([1, 0.5, 0.5], dtype=np.float32)[:, None, None]
_PEERS = 20  # in all, with passing traffic; twice as many for the oddest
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
        waits: (m, p) from `Comparison.excess_waits`.
        tolerances: (3, m) what each measure of each leg is divided by.
        narrowing: (m, p) the share of the path's tolerance that holds at each station; or all.
    """

    comparison: Comparison
    search: Peers
    waits: np.ndarray
    tolerances: np.ndarray
    narrowing: np.ndarray | None = None

    def look(
        self, scores: np.ndarray, rows: np.ndarray, peers: np.ndarray, top: int, progress: Progress
    ) -> Verdict:
        """Score the legs `rows` afresh: by these peers, and then by passing traffic too.

        That is for those still above 1, and for enough of the next to make up `top`. So many of
        the oddest get a further search. With a `top` of 0, no leg's treatment depends on another.
        """
        first, searching, second, last = progress.split(2, 1, 3, 1)
        legs, scores = self.comparison.legs, scores.copy()
        oddness = self._oddness(rows, peers, first)
        scores[rows] = oddness.max(axis=(0, 2))

        doubted = in_doubt(scores, top)[rows]
        rows, where = rows[doubted], np.sqrt(oddness[:, doubted].max(axis=0))
        passing = self.search.passing(legs, rows, where, searching)
        peers = self._chosen(rows, np.hstack([peers[doubted], passing]), _PEERS)
        oddness = self._oddness(rows, peers, second)
        scores[rows] = oddness.max(axis=(0, 2))

        # What comes first on a list must not be there for want of looking: search where it is odd.
        bar = np.sort(scores)[-min(top, len(scores))] if top else 1
        again = (scores[rows] > 1) & (scores[rows] >= bar)
        where = oddness[:, again].max(axis=0)
        passing = self.search.passing(legs, rows[again], where * (where > 1))
        more = self._chosen(rows[again], np.hstack([peers[again], passing]), 2 * _PEERS)
        oddness[:, again] = self._oddness(rows[again], more, last)
        scores[rows] = oddness.max(axis=(0, 2))
        odd = scores[rows] > 1
        return Verdict(scores, rows[odd], peers[odd], oddness[:, odd])

    def backwards(self, rows: np.ndarray, where: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the oncoming traffic of these legs, and (b, p) how odd they would be in it."""
        turned, each = self.comparison.legs.turned(rows), np.arange(len(rows))
        peers = self._chosen(rows, self.search.passing(turned, each, where), _ONCOMING)
        comparison = replace(self.comparison, legs=turned, support=self.comparison.quorum)
        return peers, comparison.departures(each, peers)[PATH] / self.tolerances[PATH, rows, None]

    def _oddness(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> np.ndarray:
        legs, traffic = self.comparison.legs, self.comparison.traffic
        departures = self.comparison.departures(rows, peers, progress)
        ratios = np.concatenate([departures, self.waits[None, rows]])
        ratios /= for_stations(self.tolerances[:, rows])
        if self.narrowing is not None:
            ratios[PATH] /= self.narrowing[rows]
        # A fragment's waits are no graver for its being short.
        row, column = np.nonzero(peers >= 0)
        usual = groups.medians(traffic.duration[peers[row, column]], row, len(rows))
        ratios[WAIT] *= for_stations(np.fmin(legs.duration[rows] / usual, 1))
        return np.minimum(ratios, 1) + _GROWTH * np.log(np.maximum(ratios, 1))

    def _chosen(self, rows: np.ndarray, peers: np.ndarray, count: int) -> np.ndarray:
        legs, traffic = self.comparison.legs, self.comparison.traffic
        if legs is traffic:
            peers = np.where(legs.overlap(rows[:, None], peers), -1, peers)
        return distinct(peers, min(count, len(traffic)))


def in_doubt(scores: np.ndarray, top: int) -> np.ndarray:
    """Mark the scores above 1 and, if they are fewer than `top`, the next that are not tiny."""
    bar = np.sort(scores)[-top - 1] if top < len(scores) else 0
    return scores > (np.clip(bar, LEAST_DOUBT, 1) if top else 1)
