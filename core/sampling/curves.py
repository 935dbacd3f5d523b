"""How gain, coverage and the mean gap change with the size of the sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..method import Method
from ..progress import Callback, Progress
from ..trajectories import Trajectories
from .growth import grow
from .result import Sample
from .selection import select
from .space import Space

_POINTS = 200
_EFFORT = 10**6  # points × picks: each point is a search among the picks
_FURTHER = 1.5  # times the chosen size...
_AT_LEAST = 10  # ...or this many more
_MOST_TRACKS, _FEWEST_TRACKS, _PAIRS = 20_000, 500, 10**8


@dataclass(frozen=True, eq=False)
class Curves:
    """Parallel arrays, with an entry for each of `sizes`.

    Attributes:
        sizes: rising from 1. They include the sample's own size, and go half as far again if there
            are tracks left. Up to that size, the sample of size n is the first n picks.
        gain: Eq. 8 for the pick of that rank.
        coverage: the share of the mean gap to the first pick alone that the sample of that size
            removes: 0 at size 1, and 1 when every track is in it. It never falls. On the time of
            day and lifespan axes, distance in time counts too.
        mean_gap: the mean ground gap from a track to its representative.
    """

    sizes: np.ndarray
    gain: np.ndarray
    coverage: np.ndarray
    mean_gap: np.ndarray


def curves(tracks: Trajectories, sample: Sample, progress: Callback | None = None) -> Curves:
    """Return the curves for a report on `sample`, which was drawn from `tracks`.

    The means are over at most 20,000 of the tracks, and fewer for a sample of thousands.
    """
    report, election = Progress(progress), sample.election
    space = Space(tracks, election.order, election.options.periods, report.part(0, 0.2))
    size = len(sample.picks)
    last = min(len(tracks), max(int(_FURTHER * size), size + _AT_LEAST))
    picks, stage = np.argsort(election.order)[sample.picks], report.part(0.2, 0.6)
    if last > size and election.options.method == Method.PUBLISHED:
        picks = select(election.regions, election.votes, election.options.kernel, last, stage)
    elif last > size:
        rank = np.empty(len(tracks), dtype=np.int64)
        rank[sample.picks] = np.arange(size)
        picks = grow(space, picks, rank[sample.representative[election.order]], last, stage)[0]
    gains = np.append(sample.gains, election.gains(picks, report.part(0.6, 0.7))[size:])

    points = int(np.clip(_EFFORT // last, 20, _POINTS))
    spread = np.append(np.linspace(1, last, points), np.geomspace(1, last, points // 4))
    sizes = np.union1d(np.rint(spread).astype(np.int64), [size])
    some = np.arange(min(len(tracks), int(np.clip(_PAIRS // last, _FEWEST_TRACKS, _MOST_TRACKS))))
    owner, apart, gap = np.full(len(some), last), np.empty(len(some)), np.empty(len(some))
    left, mean_gap = np.empty(len(sizes)), np.empty(len(sizes))
    # Going down in size, only the tracks whose pick has gone need a new search.
    for done, point in enumerate(reversed(range(len(sizes)))):
        stage = report.part(0.7, 1).part(done / len(sizes), (done + 1) / len(sizes))
        orphans = np.flatnonzero(owner >= sizes[point])
        if len(orphans):
            owner[orphans], apart[orphans] = space.nearest(orphans, picks[: sizes[point]], stage)
            gap[orphans] = space.gaps(orphans, picks[owner[orphans]])
        left[point], mean_gap[point] = np.minimum(apart, space.horizon).mean(), gap.mean()
    report(1)
    coverage = 1 - left / left[0] if mean_gap[0] or left[-1] < left[0] else np.ones(len(sizes))
    return Curves(sizes, gains[sizes - 1], np.maximum.accumulate(coverage), mean_gap)
