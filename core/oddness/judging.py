"""The close look at legs that seem odd: against all the traffic that passes where they go."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from .comparing import PACE, PATH, WAIT, Comparison
from .passing import Passing, distinct

LEAST_DOUBT = 0.5
"""A closer look mostly lowers a score, so one below this is left as it is."""

# Above 1, oddness grows with the log. Pace and waits have longer tails, and so grow more slowly.
_GROWTH = np.array([1, 0.5, 0.5], dtype=np.float32)[:, None, None]
_PEERS = 30
_MEETING = 16  # peers that head the other way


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
        self,
        scores: np.ndarray,
        rows: np.ndarray,
        peers: np.ndarray,
        spare: int,
        progress: Progress,
    ) -> Verdict:
        """Score the legs `rows` afresh: by these peers, and then by passing traffic too.

        That is for those which are still above 1, and for enough of the next to make up `spare`.
        """
        first, second = progress.split(1, 2)
        scores, profiles = scores.copy(), self._profiles(rows, peers, first).max(axis=0)
        scores[rows] = profiles.max(axis=1)
        doubted = in_doubt(scores, spare)[rows]
        rows, worst = rows[doubted], profiles[doubted].argmax(axis=1)
        passing = self.passing.near(self.comparison.legs, rows, worst)
        peers = self._chosen(rows, np.hstack([peers[doubted], passing]), _PEERS)
        profiles = self._profiles(rows, peers, second)
        scores[rows] = profiles.max(axis=(0, 2))
        odd = scores[rows] > 1
        return Verdict(scores, rows[odd], peers[odd], profiles[:, odd])

    def backwards(self, rows: np.ndarray, worst: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the traffic that meets these legs, and (b, p) how odd they would be in it."""
        turned, each = self.comparison.legs.turned(rows), np.arange(len(rows))
        peers = self._chosen(rows, self.passing.near(turned, each, worst), _MEETING)
        comparison = replace(self.comparison, legs=turned, support=self.comparison.quorum)
        departures = comparison.departures(each, peers)
        return peers, departures[PATH] / self.tolerances[PATH, rows, None]

    def _profiles(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> np.ndarray:
        departures = self.comparison.departures(rows, peers, progress)
        ratios = np.concatenate([departures, self.overstays[None, rows]])
        ratios /= self.tolerances[:, rows, None].astype(np.float32)
        # The pace of a track that is mostly off the way says little.
        ratios[PACE] *= (ratios[PATH] < 1).mean(axis=1, keepdims=True)
        ratios[WAIT] *= self._brevity(rows, peers)[:, None]
        return np.minimum(ratios, 1) + _GROWTH * np.log(np.maximum(ratios, 1))

    def _brevity(self, rows: np.ndarray, peers: np.ndarray) -> np.ndarray:
        """Return each leg's duration over its peers', up to 1: a fragment's waits are no graver."""
        durations = np.where(peers < 0, np.nan, self.comparison.others.duration[peers])
        middle = np.maximum(np.isfinite(durations).sum(axis=1) - 1, 0) // 2
        usual = np.sort(durations)[np.arange(len(rows)), middle]
        return np.fmin(self.comparison.legs.duration[rows] / usual, 1)

    def _chosen(self, rows: np.ndarray, peers: np.ndarray, count: int) -> np.ndarray:
        legs, others = self.comparison.legs, self.comparison.others
        if legs is others:
            peers = np.where(legs.overlap(rows[:, None], peers), -1, peers)
        return distinct(peers, min(count, len(others)))


def in_doubt(scores: np.ndarray, spare: int) -> np.ndarray:
    """Mark the scores above 1 and, if they are fewer than `spare`, the next that are not tiny."""
    bar = np.sort(scores)[-spare - 1] if spare < len(scores) else 0
    return scores > (np.clip(bar, LEAST_DOUBT, 1) if spare else 1)
