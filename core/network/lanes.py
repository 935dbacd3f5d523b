"""Voting and selection, applied to stretches of track: the best-supported become lanes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import ground
from ..errors import require
from ..progress import Progress
from ..ragged import changes, offsets_at, offsets_of, owners, ranges
from ..text import tr
from ..voting import LocalIndex
from .traffic import SPACING, Traffic, index_of

_SHIFTS = 2
_CHORD = 2.0  # widths of a passing track that lie within one width of a place
_QUORUM = 0.6  # of MIN_COUNT. Votes are estimates, so they are lenient, and true counts decide
_LONGEST, _SHORTEST = 128, 3  # stations in a stretch
_OVERLAP = 2  # stations by which a lane runs on into the lanes that it joins
_LAP = 5  # a stretch that covers what it covered this many stations ago has come round again


@dataclass(frozen=True, eq=False)
class Lanes:
    """Directed lines, which do not yet meet. Lane `i` has vertices `offsets[i]` onwards.

    Attributes:
        points, headings: (vertices, 2 or 3).
        lane: (vertices,) the lane of each.
        along: (vertices,) a *chainage*: distance along the lanes, laid end to end with gaps.
    """

    points: np.ndarray
    headings: np.ndarray
    offsets: np.ndarray
    lane: np.ndarray
    along: np.ndarray

    def vertex_at(self, along: np.ndarray) -> np.ndarray:
        """Return the nearest vertex to each chainage."""
        return np.searchsorted((self.along[:-1] + self.along[1:]) / 2, along)


def find_lanes(
    traffic: Traffic, evidence: np.ndarray, min_count: int, progress: Progress
) -> Lanes | None:
    """Return the lanes that the stations marked as `evidence` vote for, if there are any."""
    voting, selecting = progress.split(1, 1)
    cells, width = traffic.cells, traffic.width
    weights = np.bincount(traffic.cell, traffic.length * evidence, len(cells))
    votes, points, headings = _vote(cells, weights, voting)
    popular = votes >= _QUORUM * min_count
    if not popular.any():
        return None
    ridges = index_of(points[popular], headings[popular], width)
    ridge = np.full(len(cells), -1, dtype=np.int32)
    ridge[popular] = ridges.cell
    cell, first = _candidates(traffic, evidence, len(cells))
    chosen, offsets = _select(ridges, ridge[cell], votes[cell], first, selecting)
    return _smoothed(points[cell[chosen]], offsets, width) if len(chosen) else None


def _vote(
    cells: LocalIndex, weights: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Count the tracks that pass each cell its way, and move it sideways onto their ridge."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    used, count = np.flatnonzero(weights), len(cells)
    query, voter = cells.near(cells.points[used], cells.headings[used], progress)
    rows = offsets_of(np.bincount(used[query], minlength=count))
    ballots = sparse.csr_matrix((weights[voter], voter, rows), shape=(count, count))
    total = ballots @ np.ones(count)
    headings = ground.unit(ballots @ cells.headings)
    points = cells.points
    for _ in range(_SHIFTS):
        shift = ballots @ points / np.maximum(total, 1e-300)[:, None] - cells.points
        points = cells.points + shift - ground.dot(shift, headings)[:, None] * headings
    return total / (_CHORD * cells.width), points, headings


def _candidates(
    traffic: Traffic, evidence: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Cut the tracks into stretches, and keep one through each cell, however crowded it is.

    Returns:
        The cell of each of their stations, and whether it starts a stretch.
    """
    runs = offsets_at(traffic.first | changes(evidence))
    pieces = -(-np.diff(runs) // _LONGEST) * evidence[runs[:-1]]
    run, number = owners(offsets_of(pieces)), ranges(np.zeros_like(pieces), pieces)
    start, size = runs[run], np.diff(runs)[run]
    start, end = (start + size * k // pieces[run] for k in (number, number + 1))
    by_size = np.argsort(end - start, kind="stable")
    keeper = np.full(count, -1, dtype=np.int64)
    for block in np.array_split(by_size, 1 + len(by_size) // 4096):  # the longest has the last word
        sizes = (end - start)[block]
        keeper[traffic.cell[ranges(start[block], sizes)]] = np.repeat(block, sizes)
    kept = np.unique(keeper[keeper >= 0])
    sizes = (end - start)[kept]
    return traffic.cell[ranges(start[kept], sizes)], changes(np.repeat(kept, sizes))


def _select(
    ridges: LocalIndex, ridge: np.ndarray, votes: np.ndarray, first: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Take the uncovered stretch with the most votes, cover what is near it, and repeat.

    Stretches are scored in rounds. One that was partly covered since waits for the next round.

    Returns:
        The stations of each stretch taken, and their offsets.
    """
    covered = np.zeros(len(ridges) + 1, dtype=bool)
    covered[-1] = True  # stands for the cells with too few votes
    reached = np.zeros(len(ridges), dtype=np.int64)
    live, taken = np.arange(len(ridge)), []
    while True:
        progress(1 - len(live) / len(ridge))
        live = live[~covered[ridge[live]]]
        runs = offsets_at(first[live] | changes(live - np.arange(len(live))))
        sizes = np.diff(runs)
        long = sizes >= _SHORTEST
        if not len(live) or not long.any():
            break
        scores = np.add.reduceat(votes[live], runs[:-1])[long]
        starts, live, sizes = live[runs[:-1]][long], live[np.repeat(long, sizes)], sizes[long]
        best = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= 0.6 * scores.max())]
        for start, size in zip(starts[best].tolist(), sizes[best].tolist()):
            own = ridge[start : start + size]
            if covered[own].any():
                continue
            progress(1 - len(live) / len(ridge))
            station, cell = ridges.near(ridges.points[own], ridges.headings[own])
            reached[cell[::-1]] = station[::-1]
            again = np.flatnonzero(reached[own] < np.arange(size) - _LAP)
            size = int(again[0]) if len(again) else size
            covered[cell[station < size]] = True
            taken.append((start, start + size))
    start, end = np.array(taken, dtype=np.int64).reshape(-1, 2).T
    joined = np.append(~first & (ridge >= 0) & (np.roll(ridge, 1) >= 0), False)
    for _ in range(_OVERLAP):
        start, end = start - joined[start], end + joined[end]
    return ranges(start, end - start), offsets_of(end - start)


def _smoothed(points: np.ndarray, offsets: np.ndarray, width: float) -> Lanes:
    """Even out the steps from cell to cell, and put a vertex between each two."""
    lane = owners(offsets)
    inner = np.flatnonzero(lane[:-2] == lane[2:]) + 1
    for _ in range(2):
        points[inner] = (points[inner - 1] + 2 * points[inner] + points[inner + 1]) / 4
    index = np.arange(len(points))
    before, after = (
        np.maximum(index - 1, offsets[lane]),
        np.minimum(index + 1, offsets[lane + 1] - 1),
    )
    steps = np.maximum(ground.distance(points[before], points), 1e-3 * width)
    steps[offsets[:-1]] = 100 * SPACING * width
    return Lanes(
        points, ground.unit(points[after] - points[before]), offsets, lane, np.cumsum(steps)
    )
