"""What a run of sampling returns."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..base import ground
from ..base.drawing import point_at
from ..base.method import Settings
from ..base.progress import SILENT, Progress
from ..base.tables import Table, text_column, time_columns
from ..base.text import tr
from ..ingest.results import Outputs, Result
from .election import Election, Segments


@dataclass(frozen=True, eq=False)
class Sample(Result):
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
        election: the `Election` of the regions that vote, or None if there are no tracks.
    """

    picks: np.ndarray
    pick_votes: np.ndarray
    gains: np.ndarray
    weights: np.ndarray
    representative: np.ndarray
    distance: np.ndarray
    settings: Settings
    election: Any

    @classmethod
    def of_nothing(cls) -> Sample:
        indices, values = np.empty(0, dtype=np.int64), np.empty(0)
        return cls(indices, values, values, indices, indices, values, Settings({}), None)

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
        if self.election is None:
            return self.pick_votes
        votes = self._region_votes(self.election, progress)
        return self.election.regions.track_means(votes)[np.argsort(self.election.order)]

    def cut_segments(self, progress: Progress = SILENT) -> Segments:
        """Return `segments`, reporting progress."""
        if self.election is None:
            return Segments(self.picks, self.picks, self.gains, self.gains, self.gains)
        voting, merging = progress.split(4, 1)
        return self.election.segments(self._region_votes(self.election, voting), merging)

    def _region_votes(self, election: Election, progress: Progress) -> np.ndarray:
        if "_counted" not in vars(self):
            picks = np.argsort(election.order)[self.picks]
            vars(self)["_counted"] = election.count(picks, progress)
        return vars(self)["_counted"]

    def summary(self) -> str:
        return tr("Trajectories sampled: {count:,}").format(count=len(self.picks))

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": self._pick_table,
            "SEGMENTS": lambda: self.segment_table(self.segments),
            "TRAJECTORIES": lambda: self.track_table(self.votes),
        }

    def _pick_table(self) -> Table:
        columns = {
            "rank": np.arange(1, len(self.picks) + 1),
            "weight": self.weights,
            "votes": self.pick_votes,
            "gain": self.gains,
        }
        return self.built.trajectories(columns, self.picks)

    def segment_table(self, segments: Segments) -> Table:
        tracks, spans = self.built.tracks, (segments.start, segments.end)
        columns = {
            "traj_id": text_column(self.built.ids, segments.track),
            "segment": segments.number,
            **time_columns(tracks, *spans),
            "votes": segments.votes,
            "bearing": ground.bearing(*(point_at(tracks, at) for at in spans)),
            "sampled": self.representative[segments.track] == segments.track,
        }
        return Table(columns, spans)

    def track_table(self, votes: np.ndarray) -> Table:
        columns = {
            "votes": votes,
            "sampled": self.representative == np.arange(len(votes)),
            "rep_id": text_column(self.built.ids, self.representative),
            "distance": self.distance,
        }
        return self.built.trajectories(columns)
