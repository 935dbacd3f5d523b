"""How gain, fit and cover change with the size of the sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import distances
from ..base.method import Method
from ..base.progress import Callback, Progress
from ..base.trajectories import Trajectories
from .coreset import MEMBERS
from .growth import grow
from .result import Sample
from .space import Space
from .traffic import Traffic

_POINTS = 200  # on a curve
_PAIRS = 10**8  # of tracks and picks, which bounds the time
_TRACKS = 20_000  # at most, over which the means are taken
_DRAWN = 5000  # picks that count towards cover


@dataclass(frozen=True, eq=False)
class Curves:
    """Parallel arrays, with an entry for each of `sizes`.

    Attributes:
        sizes: rising from 1. They include the sample's own size, and go half as far again if there
            are tracks left. Up to that size, the sample of size n is the first n picks.
        gain: Eq. 8 for the pick of that rank.
        coverage: the share of the mean gap to the first pick alone that the sample of that size
            removes: 0 at size 1, and 1 when every track is in it. It never falls. On the other
            axes than distance, pace or time counts too.
        cover: the share of the traffic that has a pick within `width`, heading its way.
        width: a ground distance.
    """

    sizes: np.ndarray
    gain: np.ndarray
    coverage: np.ndarray
    cover: np.ndarray
    width: float


def curves(tracks: Trajectories, sample: Sample, progress: Callback | None = None) -> Curves:
    """Return the curves for a report on `sample`, which was drawn from `tracks`.

    With many tracks, they are estimated from some of them.
    """
    report, election = Progress(progress), sample.election
    resampling, growing, voting, covering, fitting = report.split(2, 3, 1, 1, 3)
    space = Space(tracks, election.order, election.options, resampling)
    size, picks = len(sample.picks), np.argsort(election.order)[sample.picks]
    last = min(len(tracks), size + max(size // 2, 10))
    if election.options.method == Method.PUBLISHED:
        picks = election.select(last, growing)
    else:
        picks = grow(space.shapes, picks, last, growing)
    gains = np.append(sample.gains, election.votes_and_gains(picks, voting)[1][size:])

    spread = np.append(np.linspace(1, last, _POINTS), np.geomspace(1, last, _POINTS // 4))
    sizes = np.union1d(np.rint(spread).astype(np.int64), [size])
    cover, width = _cover(tracks, sample, picks, sizes, covering)
    coverage = _fit(space.shapes, 2 * election.options.extent, picks, sizes, fitting)
    report(1)
    return Curves(sizes, gains[sizes - 1], coverage, cover, width)


def _cover(
    tracks: Trajectories, sample: Sample, picks: np.ndarray, sizes: np.ndarray, progress: Progress
) -> tuple[np.ndarray, float]:
    """Return the cover at each size, and its width."""
    order, drawn = sample.election.order, picks[:_DRAWN]
    some = np.union1d(drawn, np.arange(min(len(tracks), MEMBERS)))
    width = sample.election.options.width
    traffic = Traffic.of(tracks, order[some], 1.0 * (some < MEMBERS), width, progress)
    seen = np.logical_or.accumulate(traffic.passing[:, np.searchsorted(some, drawn)], axis=1)
    votes = traffic.votes @ seen[:, np.minimum(sizes, len(drawn)) - 1]
    return votes / max(traffic.votes.sum(), 1), traffic.width


def _fit(
    shapes: np.ndarray, horizon: float, picks: np.ndarray, sizes: np.ndarray, progress: Progress
) -> np.ndarray:
    """Return the coverage at each size."""
    some, targets = shapes[: min(_TRACKS, max(_PAIRS // len(picks), _POINTS))], shapes[picks]
    owner, apart = np.full(len(some), len(picks)), np.empty(len(some))
    left = np.empty(len(sizes))
    # Going down in size, only the tracks whose pick has gone need a new search.
    for point, stage in zip(reversed(range(len(sizes))), progress.split(*[1] * len(sizes))):
        orphans, kept = np.flatnonzero(owner >= sizes[point]), targets[: sizes[point]]
        if len(orphans):
            owner[orphans], apart[orphans] = distances.nearest(some[orphans], kept, stage)
        left[point] = np.minimum(apart, horizon).mean()
    coverage = 1 - left / left[0] if left[0] else np.ones(len(sizes))
    return np.maximum.accumulate(coverage)
