"""Oddness among the other tracks of the same input."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from .comparing import PATH, WAIT, Comparison
from .explaining import explain
from .judging import LEAST_DOUBT, Judge, in_doubt
from .legs import Legs, legs_of
from .peers import Peers
from .result import Oddness, nothing_odd

FLOORS = np.array([0.05, 0.35, 0.1])
"""The least tolerance of path (of the extent), pace (a log ratio) and wait (of the duration)."""

WIDEST = 0.6
"""Beyond this share of its extent a track is alone, however diffuse the traffic."""

_TIMES = np.array([1.5, 3.0, 3.0])  # a tolerance is so many times what is typical nearby,
_TYPICAL = np.array([0.6, 0.7, 0.85])  # which is this quantile of the neighbours' own departures
_STRAYS = 0.9  # paths beyond this quantile of all are typical of nothing, even of each other
_DIFFUSE = 1.5  # and none has less than this times the median: tight neighbours may be luck
_SUPPORT = 2  # what this many others do too is done regularly
_QUORUM = 4  # and this many make a rule
_GLANCE = 3  # the nearest legs, which every leg is compared with
_GLANCED = 0.75  # about what a closer look would leave of the score that they give
_NEIGHBOURS = 10  # those that a leg in doubt is compared with
_AROUND = 20  # and those that say what is typical
_TOP = 1000  # legs that get the closer look even if they seem ordinary, to rank them well


def among_traffic(tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT) -> Oddness:
    """Say how unlike the traffic around it each track is, where, and why.

    Time and memory grow in proportion to the fixes. The order of the tracks does not matter.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        progress: gets the fraction done.
    """
    cutting, searching, glancing, widening, judging, explaining = progress.split(3, 2, 3, 1, 2, 1)
    legs = legs_of(tracks, shapes, cutting, bounded=True)
    if len(tracks) <= _SUPPORT and len(legs) <= 2 * _SUPPORT + 1:  # there is no traffic
        return nothing_odd(len(tracks))
    comparison = Comparison(legs, legs, _SUPPORT, _QUORUM)
    every, search = np.arange(len(legs)), Peers(tracks, legs)
    waits = comparison.excess_waits(shapes[:, [0, -1]])
    nearest = search.alike(every, _GLANCE, searching)
    worst = comparison.departures(every, nearest, glancing).max(axis=2)
    worst = np.vstack([worst, waits.max(axis=1)])

    tolerances = np.repeat(FLOORS[:, None], len(legs), axis=1)
    rows = np.flatnonzero((worst > LEAST_DOUBT * tolerances).any(axis=0))
    around = search.alike(rows, _AROUND, widening)
    strangers = np.where(legs.track[around] == legs.track[rows, None], -1, around)
    tolerances[:, rows] = _tolerances(legs, worst, strangers)
    tolerances *= legs.allowance
    scores = (worst / tolerances).max(axis=0)

    judge = Judge(comparison, search, waits, tolerances)
    doubted = in_doubt(scores, _TOP)[rows]
    scores *= _GLANCED
    peers = around[doubted, :_NEIGHBOURS]
    verdict = judge.look(scores, rows[doubted], peers, _TOP // 5, judging)
    return explain(tracks, tracks, judge, verdict, explaining)


def _tolerances(legs: Legs, worst: np.ndarray, around: np.ndarray) -> np.ndarray:
    """Return (3, b) tolerances, from the `worst` departures of the (b, k) legs `around` each."""
    worst = worst.copy()
    worst[WAIT] = np.maximum.reduceat(worst[WAIT], legs.offsets[:-1])[legs.track]
    ranked = np.sort(np.where(around < 0, np.inf, worst[:, around]))
    rank = _TYPICAL[:, None] * np.maximum((around >= 0).sum(axis=1) - 1, 0)
    typical = np.take_along_axis(ranked, rank.astype(np.int64)[..., None], 2)[..., 0]
    typical[PATH] = np.minimum(typical[PATH], np.quantile(worst[PATH], _STRAYS))
    typical[PATH] = np.maximum(typical[PATH], _DIFFUSE * np.median(worst[PATH]))
    tolerances = np.maximum(FLOORS[:, None], _TIMES[:, None] * np.nan_to_num(typical, posinf=0))
    tolerances[PATH] = np.minimum(tolerances[PATH], WIDEST)
    return tolerances
