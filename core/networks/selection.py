"""Selection, applied to stretches of track: those with the most votes become lanes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, ranges
from ..voting.index import SAME_WAY
from .lanes import NO_LANES, Lanes, fit
from .places import SIDE, Places, Search, merge
from .ridges import find_ridges
from .traffic import SPACING, Traffic

# Votes are estimates, so these two are lenient, and true counts decide later. In MIN_COUNTs:
_QUORUM = 0.5  # the votes that a cell needs
_GAIN = 0.75  # the tracks that a stretch must cover for the first time, along its length

_NOTABLE, _PROOF = 1.0, 30.0  # a cell's least surprise, and a stretch's least sum of it beyond that
_COVER = 0.8  # the radius that a lane covers, less than a width as a cell has some size
_LONGEST = 128  # stations in a stretch
_FRINGE = 0.4  # the share of a stretch that may be the fringe of busier traffic
_LAP = 5  # a stretch that covers what it covered this many stations ago has come round again
_ROUND = 0.8  # of the best score, down to which one round goes


class _Candidates(NamedTuple):
    """The stations of the stretches: each one's cell of the ridges, or -1, and its `Ridges`."""

    ridge: np.ndarray
    votes: np.ndarray
    fringe: np.ndarray
    surprise: np.ndarray
    first: np.ndarray


def find_lanes(
    traffic: Traffic,
    voting: np.ndarray,
    surprise: np.ndarray,
    known: Lanes,
    min_count: int,
    progress: Progress,
) -> Lanes:
    """Return the lanes that the stations marked as `voting` add to the `known` ones.

    `surprise` is by how many standard deviations each cell's votes are above chance.
    """
    cutting, counting, merging, selecting, fitting = progress.split(1, 3, 1, 3, 3)
    voting = voting & (surprise > _NOTABLE)[traffic.cell]
    if not voting.any():
        return NO_LANES
    lengths = np.bincount(traffic.cell, traffic.length * voting) / min_count
    used = np.flatnonzero(lengths)
    cell, first = _stretches(traffic, voting, cutting)
    cell = np.searchsorted(used, cell)
    cells, lengths = traffic.cells.take(used), lengths[used]
    votes, moved, fringe = find_ridges(cells, lengths, counting)
    popular = votes >= _QUORUM

    ridge = np.full(len(used), -1, dtype=np.int32)
    ridges, ridge[popular] = merge(moved.take(np.flatnonzero(popular)), SIDE, merging)
    stations = lengths / (SPACING * cells.widths)
    uncovered = np.bincount(ridge[popular], stations[popular], len(ridges.points) + 1)
    search = Search(ridges, _COVER, SAME_WAY)
    uncovered[search.near(known.vertices)[1]] = 0
    candidates = _Candidates(ridge[cell], votes[cell], fringe[cell], surprise[used][cell], first)
    start, end = _select(candidates, ridges, search, uncovered, selecting)

    # Each runs on by a station, into the lane that it joins.
    follows = np.append(~first & popular[cell] & np.roll(popular[cell], 1), False)
    start, end = start - follows[start], end + follows[end]
    points, _, widths = moved.take(cell[ranges(start, end - start)])
    rough = Lanes(points, widths, offsets_of(end - start))
    return fit(rough, cells, lengths, fitting) if len(rough) else rough


def _stretches(traffic: Traffic, voting: np.ndarray, progress: Progress) -> tuple[np.ndarray, ...]:
    """Cut the tracks into stretches, and keep one through each cell, however crowded it is.

    Returns:
        The cell of each of their stations, and whether it starts a stretch.
    """
    runs = offsets_at(traffic.first | changes(voting))
    pieces = -(-np.diff(runs) // _LONGEST) * voting[runs[:-1]]
    run, number = owners(offsets_of(pieces)), ranges(np.zeros_like(pieces), pieces)
    start, end = (runs[run] + np.diff(runs)[run] * k // pieces[run] for k in (number, number + 1))
    sizes = end - start
    by_size = np.argsort(sizes, kind="stable")
    longest = np.full(len(traffic.cells.points), -1, dtype=np.int64)
    for block in progress.blocks(len(sizes), 4096):
        some = by_size[block]
        longest[traffic.cell[ranges(start[some], sizes[some])]] = np.repeat(some, sizes[some])
    kept = np.unique(longest[longest >= 0])
    return traffic.cell[ranges(start[kept], sizes[kept])], changes(np.repeat(kept, sizes[kept]))


def _select(
    candidates: _Candidates,
    ridges: Places,
    search: Search,
    uncovered: np.ndarray,
    progress: Progress,
) -> np.ndarray:
    """Take the uncovered stretch with the most votes, cover what is near it, and repeat.

    Stretches are scored in rounds. One that was partly covered since waits for the next round.
    `uncovered` is the stations left in each cell of the `ridges`, in MIN_COUNTs, and then a 0.
    A stretch covers about two stations more than its own length.

    Returns:
        The first station of each stretch taken, above the one after its last.
    """
    ridge, votes, fringe, surprise, first = candidates
    reached_by = np.zeros(len(uncovered), dtype=np.int64)
    live, taken = np.flatnonzero(uncovered[ridge]), []
    while len(live):
        runs = offsets_at(first[live] | changes(live - np.arange(len(live))))
        sizes, scores = np.diff(runs), np.add.reduceat(votes[live], runs[:-1])
        on_fringe = np.diff(offsets_of(fringe[live])[runs])
        worthy = (on_fringe <= _FRINGE * sizes) & (scores >= _GAIN * (sizes + 2))
        worthy &= np.add.reduceat(surprise[live] - _NOTABLE, runs[:-1]) >= _PROOF
        best = np.flatnonzero(worthy & (scores >= _ROUND * scores[worthy].max(initial=0)))
        best = best[np.argsort(-scores[best], kind="stable")]
        for start, size in zip(live[runs[best]].tolist(), sizes[best].tolist()):
            own = ridge[start : start + size]
            if np.count_nonzero(uncovered.take(own)) < size:
                continue
            progress(1 - len(live) / len(ridge))
            station, near = search.near(ridges.take(own))
            reached_by[near[::-1]] = station[::-1]  # the first station that is near each
            lapped = np.flatnonzero(reached_by[own] < np.arange(size) - _LAP)
            size = int(lapped[0]) if len(lapped) else size
            near = near[(reached_by[near] == station) & (station < size)]
            if uncovered[near].sum() >= _GAIN * (size + 2):
                taken.append((start, start + size))
            uncovered[near] = 0
        live = live[np.repeat(worthy, sizes) & (uncovered[ridge[live]] > 0)]
    return np.array(taken, dtype=np.int64).reshape(-1, 2).T
