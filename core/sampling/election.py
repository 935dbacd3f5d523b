"""The paper's votes (Fig. 4, steps 1 and 2): how many tracks are like each track and segment."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.method import Method
from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from ..voting import sytra
from ..voting.regions import Regions, approximate
from ..voting.votes import CAP, vote, votes_from_earlier
from . import published
from .options import Options, check_published


@dataclass(frozen=True, eq=False)
class Segments:
    """The SyTra segments of all the tracks, by track and then along it.

    A track's segments tile its line. None spans a pause: one ends at the fix before it, and the
    next starts at the fix after.

    Attributes:
        track: the index of the track.
        number: from 1 within the track.
        start, end: fractional indices into `Trajectories.xy`; 12.25 is a quarter of the way along
            the ground from fix 12 to fix 13.
        votes: about how many tracks have a stretch like it.
    """

    track: np.ndarray
    number: np.ndarray
    start: np.ndarray
    end: np.ndarray
    votes: np.ndarray


@dataclass(frozen=True, eq=False)
class Election:
    """Every track's regions, ready to vote. Tracks are numbered by their place in `order`.

    As published, all the votes are counted at once, since selection needs them. The automatic
    method counts only those that are asked for.

    Attributes:
        options: the settings of the run.
        order: the input's index for each track here.
        first_fix: the input's index for each one's first fix.
        regions: ApTra's; as published, SyTra's.
        counted: as published, the regions' votes from the other tracks.
    """

    options: Options
    order: np.ndarray
    first_fix: np.ndarray
    regions: Regions
    counted: np.ndarray | None = None

    @classmethod
    def hold(
        cls, tracks: Trajectories, order: np.ndarray, options: Options, progress: Progress = SILENT
    ) -> Election:
        """Cut the tracks into regions. As published, also vote, merge, and vote again."""
        automatic = options.method == Method.AUTOMATIC
        shares = (1, 0, 0, 0) if automatic else (2, 20, 1, 10)
        cutting, first, merging, second = progress.split(*shares)
        regions = approximate(tracks, options.periods, options.cell_size, cutting).take(order)
        if automatic:
            return cls(options, order, tracks.offsets[order], regions)
        check_published(len(regions))
        votes = vote(regions, options.kernel, progress=first) - 1
        regions, _ = sytra.merge(regions, votes, options.delta_v, options.delta_d, merging)
        votes = vote(regions, options.kernel, progress=second) - 1
        return cls(options, order, tracks.offsets[order], regions, votes)

    def select(self, size: int | None, progress: Progress = SILENT) -> np.ndarray:
        """Return the picks of the published method."""
        votes = self.regions.track_means(self._votes(np.arange(len(self.order)), SILENT))
        return published.select(self.regions, votes, self.options.kernel, size, progress)

    def votes_and_gains(
        self, picks: np.ndarray, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each pick's votes (Eq. 1), and its gain (Eq. 8) given the picks before it."""
        from_all, from_picks = progress.split(3, 1)
        regions, cap = self.regions.take(picks), CAP if self.counted is None else None
        votes = regions.track_means(self._votes(picks, from_all))
        heard = votes_from_earlier(regions, self.options.kernel, cap, from_picks)
        return votes, published.gain(votes, regions.track_means(heard))

    def count(self, picks: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Return every region's votes. The picks' are counted apart, as in `votes_and_gains`."""
        votes, others = np.empty(len(self.regions)), np.delete(np.arange(len(self.order)), picks)
        for tracks, stage in zip((picks, others), progress.split(len(picks), len(others))):
            votes[self.regions.of_tracks(tracks)] = self._votes(tracks, stage)
        return votes

    def segments(self, votes: np.ndarray, progress: Progress = SILENT) -> Segments:
        """Return the SyTra segments in the input's order, given every region's votes."""
        merged, options = self.regions, self.options
        if self.counted is None:
            merged, votes = sytra.merge(merged, votes, options.delta_v, options.delta_d, progress)
        rows = merged.of_tracks(np.argsort(self.order))
        track = merged.track[rows]
        return Segments(
            track=self.order[track],
            number=rows - merged.offsets[track] + 1,
            start=self.first_fix[track] + merged.start[rows],
            end=self.first_fix[track] + merged.end[rows],
            votes=votes[rows],
        )

    def _votes(self, tracks: np.ndarray, progress: Progress) -> np.ndarray:
        rows = self.regions.of_tracks(tracks)
        if self.counted is not None:
            return self.counted[rows]
        # A track's own vote counts: with a limited reach, a lone track would have no other.
        return vote(self.regions, self.options.kernel, rows, CAP, progress)
