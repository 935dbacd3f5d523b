"""The closer look at legs that seem odd: against all the traffic that passes where they go."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..progress import SILENT, Progress
from .comparing import departures
from .legs import Legs
from .passing import Passing, distinct, spread

_PROBES = 6  # stations at which passing traffic is sought, besides the worst
_FOUND = 6  # entries at each
_PEERS = 30
_DOUBT = 0.7


class Verdict(NamedTuple):
    """What was found about the legs that were looked at.

    Attributes:
        scores: the oddness of each.
        rows: (b,) those above 1, as indices of legs.
        peers: (b, k) what these were compared with; -1 fills a row.
        profiles: (3, b, p) their oddness by each measure at each station.
    """

    scores: np.ndarray
    rows: np.ndarray
    peers: np.ndarray
    profiles: np.ndarray


@dataclass(frozen=True, eq=False)
class Judge:
    """Scores `legs` against `others`, which may be the same.

    Attributes:
        support: so many others must do the same for it to be usual.
        own, theirs: (3, legs) the tolerance of each measure, for `legs` or else for `others`.
    """

    legs: Legs
    others: Legs
    support: int
    own: np.ndarray | None = None
    theirs: np.ndarray | None = None

    def profiles(
        self, rows: np.ndarray, peers: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return (3, b, p) the oddness of legs by each measure at each station."""
        found = departures(self.legs, rows, self.others, peers, self.support, self.theirs, progress)
        return found if self.own is None else found / self.own[:, rows, None].astype(np.float32)

    def look(self, rows: np.ndarray, peers: np.ndarray, progress: Progress) -> Verdict:
        """Score legs against these peers and, while in doubt, against passing traffic too."""
        first, second = progress.split(1, 2)
        profiles = self.profiles(rows, peers, first).max(axis=0)
        scores = profiles.max(axis=1)
        doubted = np.flatnonzero(scores > _DOUBT)
        rows = rows[doubted]
        passing = self.passing(self.legs, rows, profiles[doubted].argmax(axis=1))
        own = rows if self.others is self.legs else None
        peers = distinct(np.hstack([peers[doubted], passing]), min(_PEERS, len(self.others)), own)
        profiles = self.profiles(rows, peers, second)
        scores[doubted] = np.minimum(profiles.max(axis=(0, 2)), scores[doubted])
        odd = scores[doubted] > 1
        profiles = np.minimum(profiles[:, odd], scores[doubted][odd, None])
        return Verdict(scores, rows[odd], peers[odd], profiles)

    def passing(self, legs: Legs, rows: np.ndarray, worst: np.ndarray) -> np.ndarray:
        """Return the `others` that pass these legs, above all at their `worst` stations."""
        if not len(rows):
            return np.empty((0, 1), dtype=np.int64)
        there = self._index.near(legs, rows, worst[:, None], 2 * _FOUND)
        along = self._index.near(legs, rows, spread(_PROBES, legs.table.shape[2]), _FOUND)
        return np.hstack([there, along])

    @cached_property
    def _index(self) -> Passing:
        return Passing(self.others)
