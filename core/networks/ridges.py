"""Voting: how many tracks pass each cell its way, and where the ridge of that traffic lies."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.groups import sums
from ..base.progress import Progress
from ..base.ragged import offsets_of
from ..base.text import tr
from ..voting.index import SAME_WAY
from .places import Places, Search, across, merge

_SIDE = 0.6  # of the squares in which cells vote together
_CHORD = 2.0  # the length of a passing track that lies within one width of a place
_SHIFTS = 2  # steps of the mean shift
_CLIMB = 3  # steps, of up to a width, towards busier traffic
_FRINGE = 0.06  # traffic with less than this share of the ridge beside it is only its fringe
_PARALLEL = 0.5  # a cosine


class Ridges(NamedTuple):
    """For each cell:

    Attributes:
        votes: about how many tracks pass it, heading its way.
        places: its place when moved sideways onto their ridge, and their heading.
        fringe: it is just the edge of much busier traffic.
    """

    votes: np.ndarray
    places: Places
    fringe: np.ndarray


class Poll(NamedTuple):
    """Cells merged into `squares`, each with the length of track that is near it, going its way.

    Attributes:
        square: (cells,) the square of each.
        kernel: a sparse matrix of that length, from each other square.
        density: (squares,) its sum.
    """

    squares: Places
    square: np.ndarray
    kernel: Any
    density: np.ndarray

    @property
    def votes(self) -> np.ndarray:
        """About how many tracks pass each cell."""
        return (self.density / (_CHORD * self.squares.widths))[self.square]


def poll(
    cells: Places,
    lengths: np.ndarray,
    progress: Progress,
    side: float = _SIDE,
    angle: float = SAME_WAY,
) -> Poll:
    """Let cells vote with the length of track in them."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    merging, searching = progress.split(1, 4)
    squares, square = merge(cells, side, merging)
    weights = np.bincount(square, lengths)
    query, voter = Search(squares, 1, angle).near(squares, searching)
    rows = offsets_of(np.bincount(query))
    kernel = sparse.csr_matrix((weights[voter], voter, rows), shape=(len(weights),) * 2)
    return Poll(squares, square, kernel, kernel @ np.ones(len(weights)))


def find_ridges(cells: Places, lengths: np.ndarray, progress: Progress) -> Ridges:
    """Poll the cells, and move them by a sideways mean shift."""
    polling, shifting = progress.split(5, 2)
    squares, square, kernel, density = polled = poll(cells, lengths, polling)
    middles = sums(cells.points, square, weights=lengths) / np.bincount(square, lengths)[:, None]
    flow, ridge = ground.unit(kernel @ squares.headings), middles
    for step in range(_SHIFTS):
        shifting(step / _SHIFTS)
        ridge = middles + across(kernel @ ridge / density[:, None] - middles, flow)

    votes = density / squares.widths
    by_votes, rank = np.argsort(votes, kind="stable"), np.empty(len(votes), dtype=np.int32)
    rank[by_votes] = summit = np.arange(len(votes))
    uphill = by_votes[np.maximum.reduceat(rank[kernel.indices], kernel.indptr[:-1])]
    fringe = np.zeros(len(votes), dtype=bool)
    for _ in range(_CLIMB):
        summit = uphill[summit]
        parallel = ground.dot(flow, flow[summit]) >= _PARALLEL
        fringe |= parallel & (votes < _FRINGE * votes[summit])

    moved = cells.points + across(ridge[square] - cells.points, flow[square])
    return Ridges(polled.votes, Places(moved, flow[square], cells.widths), fringe[square])
