"""Selection, applied to stretches of track: those with the most votes become lanes."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, ranges
from ..voting import LocalIndex
from .ridges import vote
from .shaping import Lanes, shape
from .traffic import SPACING, Traffic, index_of

# Votes are estimates, so these two are lenient, and true counts decide later. In MIN_COUNTs:
_QUORUM = 0.5  # the votes that a cell needs
_GAIN = 0.55  # the tracks that a stretch must cover for the first time, along its length

_LONGEST = 128  # stations in a stretch
_CLEAR = 0.7  # the share of a stretch that must be clear of busier traffic
_LAP = 5  # a stretch that covers what it covered this many stations ago has come round again
_ROUND = 0.8  # of the best score, down to which one round goes


def find_lanes(
    traffic: Traffic, evidence: np.ndarray, known: Lanes | None, min_count: int, progress: Progress
) -> Lanes | None:
    """Return the lanes that the stations marked as `evidence` add to the `known` ones, if any."""
    weighing, voting, merging, selecting, shaping = progress.split(1, 3, 1, 3, 3)
    cells = traffic.cells
    weights = traffic.lengths_by_cell(evidence)
    if not weights.any():
        return None
    cell, first = _candidates(traffic, evidence, weighing)
    votes, points, headings, clear = vote(cells, weights, voting)
    votes /= min_count
    popular = votes >= _QUORUM
    if not popular.any():
        return None
    ridges = index_of(points[popular], headings[popular], traffic.width, progress=merging)
    ridge = np.full(len(cells), -1, dtype=np.int32)
    ridge[popular] = ridges.cell
    covered = np.zeros(len(ridges) + 1, dtype=bool)
    covered[-1] = True  # stands for the cells with too few votes
    if known is not None:
        covered[ridges.near(known.points, known.headings)[1]] = True
    ridge = ridge[cell]
    mass = np.bincount(ridges.cell, weights[popular]) / (SPACING * traffic.width * min_count)
    start, end = _select(ridges, covered, mass, ridge, votes[cell], clear[cell], first, selecting)
    if not len(start):
        return None

    # Each runs on by a station, into the lane that it joins.
    joined = np.append(~first & (ridge >= 0) & (np.roll(ridge, 1) >= 0), False)
    start, end = start - joined[start], end + joined[end]
    chosen = cell[ranges(start, end - start)]
    return shape(points[chosen], offsets_of(end - start), cells, weights, shaping)


def _candidates(
    traffic: Traffic, evidence: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Cut the tracks into stretches, and keep one through each cell, however crowded it is.

    Returns:
        The cell of each of their stations, and whether it starts a stretch.
    """
    runs = offsets_at(traffic.first | changes(evidence))
    pieces = -(-np.diff(runs) // _LONGEST) * evidence[runs[:-1]]
    run, number = owners(offsets_of(pieces)), ranges(np.zeros_like(pieces), pieces)
    start, end = (runs[run] + np.diff(runs)[run] * k // pieces[run] for k in (number, number + 1))
    sizes = end - start
    by_size = np.argsort(sizes, kind="stable")  # the longest has the last word
    keeper = np.full(len(traffic.cells), -1, dtype=np.int64)
    for block in progress.blocks(len(sizes), 4096):
        some = by_size[block]
        keeper[traffic.cell[ranges(start[some], sizes[some])]] = np.repeat(some, sizes[some])
    kept = np.unique(keeper[keeper >= 0])
    return traffic.cell[ranges(start[kept], sizes[kept])], changes(np.repeat(kept, sizes[kept]))


def _select(
    ridges: LocalIndex,
    covered: np.ndarray,
    mass: np.ndarray,
    ridge: np.ndarray,
    votes: np.ndarray,
    clear: np.ndarray,
    first: np.ndarray,
    progress: Progress,
) -> np.ndarray:
    """Take the uncovered stretch with the most votes, cover what is near it, and repeat.

    Stretches are scored in rounds. One that was partly covered since waits for the next round.
    `covered` and `mass`, the stations in MIN_COUNTs, are by cell of `ridges`, and the other arrays
    are by station. A stretch covers about two stations more than its own length.

    Returns:
        The first station of each stretch taken, above the one after its last.
    """
    reached = np.zeros(len(ridges), dtype=np.int64)
    live, taken = np.flatnonzero(~covered[ridge]), []
    while len(live):
        runs = offsets_at(first[live] | changes(live - np.arange(len(live))))
        sizes, scores = np.diff(runs), np.add.reduceat(votes[live], runs[:-1])
        worthy = np.diff(offsets_of(clear[live])[runs]) >= _CLEAR * sizes
        worthy &= scores >= _GAIN * (sizes + 2)
        starts, live = live[runs[:-1]][worthy], live[np.repeat(worthy, sizes)]
        sizes, scores = sizes[worthy], scores[worthy]
        best = np.argsort(-scores, kind="stable")
        best = best[: np.count_nonzero(scores >= _ROUND * scores.max(initial=0))]
        for start, size in zip(starts[best].tolist(), sizes[best].tolist()):
            own = ridge[start : start + size]
            if np.count_nonzero(covered.take(own)):
                continue
            progress(1 - len(live) / len(ridge))
            station, cell = ridges.near(ridges.points[own], ridges.headings[own])
            reached[cell[::-1]] = station[::-1]
            again = np.flatnonzero(reached[own] < np.arange(size) - _LAP)
            size = int(again[0]) if len(again) else size
            cell = cell[(reached[cell] == station) & (station < size) & ~covered[cell]]
            if mass[cell].sum() < _GAIN * (size + 2):
                covered[own[:size]] = True
                continue
            covered[cell] = True
            taken.append((start, start + size))
        live = live[~covered[ridge[live]]]
    return np.array(taken, dtype=np.int64).reshape(-1, 2).T
