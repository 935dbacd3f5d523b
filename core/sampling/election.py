"""Steps 1 and 2 of the paper (Fig. 4): vote, merge, and vote again."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..method import Method
from ..progress import SILENT, Progress
from . import sytra
from .options import Options
from .regions import Regions
from .selection import gain
from .votes import CAP, vote, votes_from_earlier


@dataclass(frozen=True, eq=False)
class Election:
    """The symbolic regions and their votes.

    Attributes:
        options: the settings of the run.
        order: the input's index for each track here. It depends on the tracks' content alone, and
            so does everything that is worked out in this order.
        regions: the SyTra segments.
        region_votes: their votes (Eq. 7).
        votes: each track's (Eq. 1).
    """

    options: Options
    order: np.ndarray
    regions: Regions
    region_votes: np.ndarray
    votes: np.ndarray

    @classmethod
    def hold(
        cls, regions: Regions, order: np.ndarray, options: Options, progress: Progress = SILENT
    ) -> Election:
        """Vote on ApTra `regions`, which are already in `order`."""
        first = _tally(regions, options, progress.part(0, 0.5))
        stage = progress.part(0.5, 0.65)
        merged = sytra.merge(regions, first, options.delta_v, options.delta_d, stage)
        unchanged = len(merged) == len(regions)
        second = first if unchanged else _tally(merged, options, progress.part(0.65, 1))
        return cls(options, order, merged, second, merged.track_means(second))

    def gains(self, picks: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Return Eq. 8 for each pick, given those before it."""
        regions = self.regions.take(picks)
        heard = votes_from_earlier(regions, self.options.kernel, _cap(self.options), progress)
        return gain(self.votes[picks], regions.track_means(heard))


def _cap(options: Options) -> int | None:
    return CAP if options.method == Method.AUTOMATIC else None


def _tally(regions: Regions, options: Options, progress: Progress) -> np.ndarray:
    votes = vote(regions, options.kernel, _cap(options), progress)
    # With a limited reach, a lone track would have no votes but its own, and so no gain.
    return votes if options.method == Method.AUTOMATIC else votes - 1
