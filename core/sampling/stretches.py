"""The picture that a sample should cover: short stretches of traffic, and the votes for each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from ..voting import LocalIndex, stations
from .rare import ROUTE

_STATIONS = 150_000  # about this many in all, which bounds the time

BALLOTS = 3000
"""The votes of all the stretches add up to this."""


@dataclass(frozen=True, eq=False)
class Stretches:
    """Places with a heading, spread over the traffic.

    Attributes:
        votes: (stretches,) each one's part of all the traffic, in whole numbers.
        busy: (stretches,) true where there is the traffic of a route, if only from one track.
        passing: (stretches, tracks) true where a track passes within `width`, heading its way.
        width: a ground distance.
    """

    votes: np.ndarray
    busy: np.ndarray
    passing: np.ndarray
    width: float

    @classmethod
    def of(
        cls, tracks: Trajectories, weights: np.ndarray, width: float, progress: Progress = SILENT
    ) -> Stretches:
        """Let each track vote for the stretches that it runs along, as often as its weight.

        The width grows if the usual track is too long for it. A few very long tracks, such as one
        with a stray fix, get fewer stations instead.
        """
        placing, indexing, searching = progress.split(2, 1, 1)
        width = max(width, float(np.median(tracks.lengths)) * len(tracks) / _STATIONS)
        spacing = np.maximum(width, tracks.lengths / _most_each(tracks.lengths / width))
        index = LocalIndex(stations(tracks, spacing, placing), width, indexing)
        traffic = np.bincount(index.cell, weights[index.stations.track])
        # Cells are in order of direction and place, so this is a stratified sample of them.
        ballots = (np.arange(BALLOTS) + 0.5) * (traffic.sum() / BALLOTS)
        votes = np.diff(np.searchsorted(ballots, traffic.cumsum()), prepend=0)
        cells = np.flatnonzero(votes)
        passing = index.passing(index.points[cells], index.headings[cells], searching)
        return cls(votes[cells].astype(float), traffic[cells] >= ROUTE, passing, width)


def _most_each(wanted: np.ndarray) -> float:
    """Return the most stations for one track such that all of them fit in twice the budget."""
    ranked = np.sort(wanted)
    room = (2 * _STATIONS - (ranked.cumsum() - ranked)) / np.arange(len(ranked), 0, -1)
    return float(room.max())
