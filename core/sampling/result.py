"""What a run of sampling returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..base.method import Settings
from ..base.progress import SILENT, Progress
from .election import Election, Segments


@dataclass(frozen=True, eq=False)
class Sample:
    """A sample of k tracks out of n. `votes` and `segments` are worked out when first read.

    Attributes:
        picks: (k,) track indices in rank order. Every prefix is a good sample of its size.
        pick_votes: (k,) `votes[picks]`, without the cost of the other tracks' votes.
        gains: (k,) Eq. 8 for each pick, given those before it. It is negative once they give the
            pick more than one vote.
        weights: (k,) how many tracks each pick represents, itself included.
        representative: (n,) the index of each track's pick: the one with the least gap or, on
            the other axes than distance, the nearest in place and in pace or time.
        distance: (n,) the gap to it.
        settings: the value of each setting.
        election: the regions that vote.
    """

    picks: np.ndarray
    pick_votes: np.ndarray
    gains: np.ndarray
    weights: np.ndarray
    representative: np.ndarray
    distance: np.ndarray
    settings: Settings
    election: Election = field(repr=False)

    @cached_property
    def votes(self) -> np.ndarray:
        """(n,) each track's votes (Eq. 1): about how many tracks are like it."""
        return self.count_votes()

    @cached_property
    def segments(self) -> Segments:
        """The SyTra segments."""
        return self.cut_segments()

    def count_votes(self, progress: Progress = SILENT) -> np.ndarray:
        """Return `votes`, reporting progress."""
        return self.election.regions.track_means(self._region_votes(progress))[self._places]

    def cut_segments(self, progress: Progress = SILENT) -> Segments:
        """Return `segments`, reporting progress."""
        voting, merging = progress.split(4, 1)
        return self.election.segments(self._region_votes(voting), merging)

    @cached_property
    def _places(self) -> np.ndarray:
        return np.argsort(self.election.order)

    def _region_votes(self, progress: Progress) -> np.ndarray:
        if "_counted" not in vars(self):
            vars(self)["_counted"] = self.election.count(self._places[self.picks], progress)
        return vars(self)["_counted"]
