"""The close look at legs that seem odd: against all the traffic that passes where they go."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..base.progress import SILENT, Progress
from .arrays import for_stations
from .comparing import PATH, WAIT, Comparison
from .peers import Passing, distinct

LEAST_DOUBT = 0.5
"""A closer look mostly lowers a score, so one below this is left as it is."""

# Above 1, oddness grows with the log. Pace and waits have longer tails, and so grow more slowly.
_GROWTH = np.array([1, 0.5, 0.5], dtype=np.float32)[:, None, None]
_PEERS = 20  # in all, with passing traffic
_MORE = 20  # for the oddest
_MEETING = 8  # peers that head the other way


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
        narrowing: (m, p) the share of the path's tolerance that holds at each station; or all.
    """

    comparison: Comparison
    passing: Passing
    overstays: np.ndarray
    tolerances: np.ndarray
    narrowing: np.ndarray | None = None

    def look(
        self,
        scores: np.ndarray,
        rows: np.ndarray,
        peers: np.ndarray,
        spare: int,
        progress: Progress,
    ) -> Verdict:
        """Score the legs `rows` afresh: by these peers, and then by passing traffic too.

        That is for those still above 1, and for enough of the next to make up `spare`. So many of
        the oddest get a further search. With a `spare` of 0, no leg's treatment depends on another.
        """
        first, searching, second, last = progress.split(2, 1, 3, 1)
        scores, profiles = scores.copy(), self._profiles(rows, peers, first)
        scores[rows] = profiles.max(axis=(0, 2))

        doubted = in_doubt(scores, spare)[rows]
        rows, everywhere = rows[doubted], np.sqrt(profiles[:, doubted].max(axis=0))
        peers = self._with_passing(rows, peers[doubted], everywhere, _PEERS, searching)
        profiles = self._profiles(rows, peers, second)
        scores[rows] = profiles.max(axis=(0, 2))

        # What comes first on a list must not be there for want of looking: search where it is odd.
        bar = np.sort(scores)[-min(spare, len(scores))] if spare else 1
        top = np.flatnonzero((scores[rows] > 1) & (scores[rows] >= bar))
        worst = profiles[:, top].max(axis=0)
        more = self._with_passing(
            rows[top], peers[top], worst * (worst > 1), _PEERS + _MORE, SILENT
        )
        new = (more >= 0).sum(axis=1) > (peers[top] >= 0).sum(axis=1)
        profiles[:, top[new]] = self._profiles(rows[top[new]], more[new], last)
        scores[rows] = profiles.max(axis=(0, 2))
        odd = scores[rows] > 1
        return Verdict(scores, rows[odd], peers[odd], profiles[:, odd])

    def backwards(self, rows: np.ndarray, profile: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the traffic that meets these legs, and (b, p) how odd they would be in it."""
        turned, each = self.comparison.legs.turned(rows), np.arange(len(rows))
        peers = self._chosen(rows, self.passing.near(turned, each, profile), _MEETING)
        comparison = replace(self.comparison, legs=turned, support=self.comparison.quorum)
        departures = comparison.departures(each, peers)
        return peers, departures[PATH] / self.tolerances[PATH, rows, None]

    def _profiles(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> np.ndarray:
        departures = self.comparison.departures(rows, peers, progress)
        ratios = np.concatenate([departures, self.overstays[None, rows]])
        ratios /= self.tolerances[:, rows, None].astype(np.float32)
        if self.narrowing is not None:
            ratios[PATH] /= self.narrowing[rows]
        # A fragment's waits are no graver for its being short, and the rest is less so.
        legs, others = self.comparison.legs, self.comparison.others
        ratios[WAIT] *= _smallness(legs.duration[rows], others.duration, peers)
        growth = _GROWTH * np.sqrt(_smallness(legs.extent[rows], others.extent, peers))
        return np.minimum(ratios, 1) + growth * np.log(np.maximum(ratios, 1))

    def _with_passing(
        self, rows: np.ndarray, peers: np.ndarray, where: np.ndarray, count: int, progress: Progress
    ) -> np.ndarray:
        passing = self.passing.near(self.comparison.legs, rows, where, progress)
        return self._chosen(rows, np.hstack([peers, passing]), count)

    def _chosen(self, rows: np.ndarray, peers: np.ndarray, count: int) -> np.ndarray:
        legs, others = self.comparison.legs, self.comparison.others
        if legs is others:
            peers = np.where(legs.overlap(rows[:, None], peers), -1, peers)
        return distinct(peers, min(count, len(others)))


def _smallness(own: np.ndarray, theirs: np.ndarray, peers: np.ndarray) -> np.ndarray:
    """Return (b, 1) each leg's `own` value over the median of its peers', up to 1."""
    values = np.where(peers < 0, np.nan, theirs[peers])
    middle = np.maximum(np.isfinite(values).sum(axis=1) - 1, 0) // 2
    return for_stations(np.fmin(own / np.sort(values)[np.arange(len(own)), middle], 1))


def in_doubt(scores: np.ndarray, spare: int) -> np.ndarray:
    """Mark the scores above 1 and, if they are fewer than `spare`, the next that are not tiny."""
    bar = np.sort(scores)[-spare - 1] if spare < len(scores) else 0
    return scores > (np.clip(bar, LEAST_DOUBT, 1) if spare else 1)
