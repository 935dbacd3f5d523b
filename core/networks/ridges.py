"""Voting: how many tracks pass each cell its way, and where the ridge of that traffic lies."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.groups import sums
from ..base.progress import Progress
from ..base.ragged import offsets_of
from ..base.text import tr
from .traffic import merge

_SIDE = 0.6  # of the squares in which cells vote together
_CHORD = 2.0  # the length of a passing track that lies within one width of a place
_SHIFTS = 2  # steps of the mean shift
_CLIMB = 3  # steps, of up to a width, towards busier traffic
_FRINGE = 0.1  # traffic with less than this share of the ridge beside it is only its fringe
_PARALLEL = 0.5  # a cosine


class Ridges(NamedTuple):
    """For each cell:

    Attributes:
        votes: about how many tracks pass it, heading its way.
        points, headings: its place when moved sideways onto their ridge, and their heading.
        fringe: it is just the edge of much busier traffic.
    """

    votes: np.ndarray
    points: np.ndarray
    headings: np.ndarray
    fringe: np.ndarray


def vote(
    points: np.ndarray, headings: np.ndarray, lengths: np.ndarray, progress: Progress
) -> Ridges:
    """Let cells vote with the length of track in them, and move them by a sideways mean shift."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    merging, searching, shifting = progress.split(1, 4, 2)
    squares = merge(points, headings, merging, _SIDE)
    square, count = squares.cell, len(squares)
    weights = np.bincount(square, lengths)
    middles = sums(points, square, weights=lengths) / weights[:, None]

    query, voter = squares.near(squares.points, squares.headings, searching)
    rows = offsets_of(np.bincount(query))
    kernel = sparse.csr_matrix((weights[voter], voter, rows), shape=(count, count))
    density = kernel @ np.ones(count)
    flow, ridge = ground.unit(kernel @ squares.headings), middles
    for step in range(_SHIFTS):
        shifting(step / _SHIFTS)
        ridge = middles + across(kernel @ ridge / density[:, None] - middles, flow)

    by_density, rank = np.argsort(density, kind="stable"), np.empty(count, dtype=np.int32)
    rank[by_density] = summit = np.arange(count)
    uphill = by_density[np.maximum.reduceat(rank[voter], rows[:-1])]
    fringe = np.zeros(count, dtype=bool)
    for _ in range(_CLIMB):
        summit = uphill[summit]
        parallel = ground.dot(flow, flow[summit]) >= _PARALLEL
        fringe |= parallel & (density < _FRINGE * density[summit])

    moved = points + across(ridge[square] - points, flow[square])
    return Ridges(density[square] / _CHORD, moved, flow[square], fringe[square])


def across(vectors: np.ndarray, headings: np.ndarray) -> np.ndarray:
    """Return the part of each vector that is square to its heading."""
    return vectors - ground.scaled(headings, ground.dot(vectors, headings))
