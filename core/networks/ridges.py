"""Voting: how many tracks pass each cell its way, and where the ridge of that traffic lies."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.progress import Progress
from ..base.ragged import offsets_of
from ..base.text import tr
from ..voting import LocalIndex
from .traffic import index_of

_SIDE = 0.6  # of the squares in which cells vote together, in widths
_CHORD = 2.0  # widths of a passing track that lie within one width of a place
_SHIFTS = 2
_CLIMB = 3  # steps, of up to a width, towards busier traffic
_SHOULDER = 0.1  # traffic with less than this share of the ridge beside it is only its fringe
_PARALLEL = 0.5  # a cosine


class Ridges(NamedTuple):
    """For each cell:

    Attributes:
        votes: about how many tracks pass it, heading its way.
        points, headings: its place when moved sideways onto their ridge, and their heading.
        clear: it is not just the fringe of much busier traffic.
    """

    votes: np.ndarray
    points: np.ndarray
    headings: np.ndarray
    clear: np.ndarray


def vote(cells: LocalIndex, weights: np.ndarray, progress: Progress) -> Ridges:
    """Let each cell vote with its weight, a length of track. Those with none get no votes."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    merging, searching, shifting = progress.split(1, 4, 2)
    used = np.flatnonzero(weights)
    own = cells.points[used]
    wards = index_of(own, cells.headings[used], cells.width, _SIDE, merging)
    ward, count = wards.cell, len(wards)
    mass = np.bincount(ward, weights[used])
    offsets = (own - wards.points[ward]) * weights[used, None]
    middles = wards.points + np.column_stack([np.bincount(ward, c) / mass for c in offsets.T])

    query, voter = wards.near(wards.points, wards.headings, searching)
    rows = offsets_of(np.bincount(query))
    ballots = sparse.csr_matrix((mass[voter], voter, rows), shape=(count, count))
    total = ballots @ np.ones(count)
    headings, points = ground.unit(ballots @ wards.headings), middles
    for step in range(_SHIFTS):
        shifting(step / _SHIFTS)
        shift = ballots @ points / total[:, None] - middles
        points = middles + shift - ground.dot(shift, headings)[:, None] * headings

    shifting(1)
    by_votes, rank = np.argsort(total, kind="stable"), np.empty(count, dtype=np.int32)
    rank[by_votes] = summit = np.arange(count)
    uphill, clear = by_votes[np.maximum.reduceat(rank[voter], rows[:-1])], np.ones(count, bool)
    for _ in range(_CLIMB):
        summit = uphill[summit]
        across = ground.dot(headings, headings[summit]) < _PARALLEL
        clear &= across | (total >= _SHOULDER * total[summit])

    result = Ridges(np.zeros(len(cells)), cells.points.copy(), cells.headings.copy(), weights > 0)
    ahead = ground.dot(own - middles[ward], headings[ward])[:, None] * headings[ward]
    result.votes[used], result.clear[used] = total[ward] / (_CHORD * cells.width), clear[ward]
    result.points[used], result.headings[used] = points[ward] + ahead, headings[ward]
    return result
