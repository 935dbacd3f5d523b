"""Oddness among the other tracks of the same input."""

from __future__ import annotations

from dataclasses import fields

import numpy as np

from .. import distances
from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from .comparing import FLOORS, departures
from .explaining import explain
from .judging import Judge
from .legs import Legs, legs_of
from .passing import spread
from .result import Deviations, Oddness

_SUPPORT = 2  # what this many others do too is done regularly
_NEIGHBOURS = 10
_GLANCE = 3  # of those, the few that every leg is compared with
_TIMES_TYPICAL = 2.5
_QUANTILE = 0.5
_ALWAYS = 1000  # so many legs get the closer look, however ordinary


def among_traffic(tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT) -> Oddness:
    """Say how unlike the traffic around it each track is, where, and why.

    Time and memory grow in proportion to the fixes. The order of the tracks does not matter.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        progress: gets the fraction done.
    """
    cutting, searching, glancing, judging, explaining = progress.split(2, 2, 3, 2, 1)
    legs = legs_of(tracks, shapes, cutting)
    if len(legs) == 1:  # there is no traffic to differ from
        nothing = Deviations(*[np.empty(0, dtype=np.int64)] * len(fields(Deviations)))
        return Oddness(np.zeros(1), np.full(1, -1), nothing)
    neighbours = _neighbours(legs, searching)
    support = min(_SUPPORT, neighbours.shape[1])
    every = np.arange(len(legs))
    worst = departures(legs, every, legs, neighbours[:, :_GLANCE], support, None, glancing).max(2)
    typical = np.sort(worst[:, neighbours])[..., int(_QUANTILE * (neighbours.shape[1] - 1) + 0.5)]
    tolerances = np.hypot(FLOORS[:, None], _TIMES_TYPICAL * typical)
    scores = (worst / tolerances).max(axis=0)

    judge = Judge(legs, legs, support, own=tolerances)
    bar = min(1.0, np.sort(scores)[-min(_ALWAYS, len(scores))])
    rows = np.flatnonzero(scores >= bar)
    verdict = judge.look(rows, neighbours[rows], judging)
    scores[rows] = verdict.scores
    return explain(tracks, tracks, judge, scores, verdict, explaining)


def _neighbours(legs: Legs, progress: Progress) -> np.ndarray:
    """Return the legs that are most like each as a whole, nearest first."""
    every = np.arange(len(legs))
    outlines = legs.places(every[:, None], spread(4, legs.table.shape[2])).reshape(len(legs), -1)
    near = distances.nearest_sketches(outlines, _NEIGHBOURS + 1, every, progress)
    others = np.argsort(near == every[:, None], axis=1, kind="stable")[:, :-1]
    return np.take_along_axis(near, others, 1)
