"""Oddness among the other tracks of the same input."""

from __future__ import annotations

import numpy as np

from .. import distances
from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from .comparing import Comparison
from .explaining import explain
from .judging import DOUBT, Judge
from .legs import Legs, legs_of
from .passing import Passing
from .result import Oddness, nothing_odd
from .stops import overstays

FLOORS = np.array([0.055, 0.45, 0.12])
"""The least tolerance of path (of the extent), pace (a log ratio) and wait (of the duration)."""

_TIMES = np.array([1.75, 3.0, 3.0])  # a tolerance is so many times what is typical nearby,
_TYPICAL = np.array([0.5, 0.7, 0.85])  # which is this quantile of the neighbours' own departures
_SUPPORT = 2  # what this many others do too is done regularly
_GLANCE = 3  # the nearest legs, which every leg is compared with
_NEIGHBOURS = 10  # those that a leg in doubt is compared with
_AROUND = 20  # and those that say what is typical


def among_traffic(tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT) -> Oddness:
    """Say how unlike the traffic around it each track is, where, and why.

    Time and memory grow in proportion to the fixes. The order of the tracks does not matter.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        progress: gets the fraction done.
    """
    cutting, searching, glancing, widening, judging, explaining = progress.split(3, 2, 3, 1, 2, 1)
    legs = legs_of(tracks, shapes, progress=cutting)
    if len(tracks) <= _SUPPORT and len(legs) <= 2 * _SUPPORT + 1:  # there is no traffic
        return nothing_odd(len(tracks))
    comparison, every, sketches = (
        Comparison(legs, legs, _SUPPORT),
        np.arange(len(legs)),
        legs.sketches(),
    )
    nearest = _neighbours(legs, sketches, every, _GLANCE, searching)
    stays = overstays(comparison)
    worst = np.vstack(
        [comparison.departures(every, nearest, glancing).max(axis=2), stays.max(axis=1)]
    )

    tolerances = np.repeat(FLOORS[:, None], len(legs), axis=1)
    rows = np.flatnonzero((worst > DOUBT * tolerances).any(axis=0))
    around = _neighbours(legs, sketches, rows, _AROUND, widening)
    tolerances[:, rows] = np.maximum(FLOORS[:, None], _TIMES[:, None] * _typical(worst, around))
    scores = (worst / tolerances).max(axis=0)

    judge, doubted = Judge(comparison, Passing(legs), stays, tolerances), scores[rows] > DOUBT
    verdict = judge.look(scores, rows[doubted], around[doubted, :_NEIGHBOURS], judging)
    return explain(tracks, tracks, judge, verdict, explaining)


def _neighbours(
    legs: Legs, sketches: np.ndarray, rows: np.ndarray, count: int, progress: Progress
) -> np.ndarray:
    """Return the legs that are most like `rows` as a whole, nearest first; -1 fills a row."""
    near = distances.nearest_sketches(sketches, count + 1, rows, progress)
    own = legs.overlap(rows[:, None], near)
    near[own] = -1
    return np.take_along_axis(near, np.argsort(own, axis=1, kind="stable")[:, :count], 1)


def _typical(worst: np.ndarray, around: np.ndarray) -> np.ndarray:
    """Return (3, b) the typical departure, by each measure, of each row of legs."""
    ranked = np.sort(np.where(around < 0, np.inf, worst[:, around]))
    rank = _TYPICAL[:, None] * np.maximum((around >= 0).sum(axis=1) - 1, 0)
    return np.take_along_axis(ranked, rank.astype(np.int64)[..., None], 2)[..., 0]
