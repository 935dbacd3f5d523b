"""Matches each track onto the lanes: to one at a time, and without flitting between them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, ranges
from ..base.threads import for_each, in_threads
from .shaping import Lanes, cheapest, compare
from .traffic import SPACING, Traffic

DETOUR, SLACK = 1.5, 3.0
"""Out of sight, a track may go this many times the straight distance, and this many widths more."""

_CHOICES = 3  # lanes that a cell may be matched to
_REACH = 1.2  # widths from a cell's middle to a vertex, which allows for the size of both
_SWITCH = 1.0  # the cost of changing lane, where a station on no lane costs 1
_LAPSE = 4  # stations in a row that may stray from the lanes without leaving the network
_LONE = 3  # the weight of a fix between doubtful steps: it is all that is known of that street
_CHUNK = 128  # a longer sequence is decoded in parts
_BATCH = 1 << 18


@dataclass(frozen=True, eq=False)
class Visits:
    """Stays on one lane, in order of travel.

    Attributes:
        station: (matched stations,) their numbers. Visit `i` has those from `offsets[i]`.
        along: (matched stations,) their chainage.
        lane: (visits,) which.
        linked: (visits,) the track came from the visit before, and was not seen elsewhere between.
        gap: (visits,) the distance travelled since that visit.
    """

    station: np.ndarray
    along: np.ndarray
    offsets: np.ndarray
    lane: np.ndarray
    linked: np.ndarray
    gap: np.ndarray

    @property
    def start(self) -> np.ndarray:
        return self.along[self.offsets[:-1]]

    @property
    def end(self) -> np.ndarray:
        return self.along[self.offsets[1:] - 1]


def match(traffic: Traffic, seen: np.ndarray, lanes: Lanes, progress: Progress) -> Visits:
    """Match the stations marked as `seen`."""
    searching, decoding, grouping = progress.split(1, 3, 1)
    lane, cost, along = _choices(traffic, lanes, searching)
    kind = np.zeros(len(lane), dtype=np.int64)  # cells with the same choices are of one kind
    for column in lane.T:
        kind = np.unique(kind * len(lanes.offsets) + column + 1, return_inverse=True)[1]

    # A count of the stations seen, which leaps at each start, tells a lapse from a break.
    tally = seen.astype(np.int32)
    tally[traffic.first] += _LAPSE + 1
    np.cumsum(tally, dtype=np.int32, out=tally)

    def decode(block: slice) -> tuple[np.ndarray, ...]:
        station = np.flatnonzero(seen[block]) + block.start
        cell, first = traffic.cell[station], np.diff(tally[station], prepend=-1) > 1
        runs = offsets_at(changes(kind[cell]) | first)
        costs = cost.take(cell, axis=0)
        costs[np.flatnonzero(traffic.seen[station] > traffic.trusted[station])] *= _LONE
        costs = np.add.reduceat(costs, runs[:-1])
        best = np.repeat(_decode(lane[cell[runs[:-1]]], costs, first[runs[:-1]]), np.diff(runs))
        on = best < _CHOICES
        slot = cell[on] * np.int64(_CHOICES + 1) + best[on]
        return station[on].astype(np.int32), lane.take(slot), along.take(slot)

    blocks = decoding.blocks(len(seen), _BATCH)
    parts = in_threads(decode, (block for block in blocks if seen[block].any()))
    station, lanes_on, chainage = in_threads(np.concatenate, zip(*parts))
    return _visits(station, lanes_on, chainage, tally, traffic.width, grouping)


def _visits(
    station: np.ndarray,
    lane: np.ndarray,
    along: np.ndarray,
    tally: np.ndarray,
    width: float,
    progress: Progress,
) -> Visits:
    """Group the matched stations into stays on one lane, each going steadily forward."""
    linked, stays = np.zeros((2, len(station) + 1), dtype=bool)

    def follow(block: slice) -> None:
        pairs, later = slice(block.start, block.stop + 1), slice(block.start + 1, block.stop + 1)
        advance, gap = np.diff(along[pairs]) / width, SPACING * np.diff(station[pairs])
        linked[later] = np.diff(tally[station[pairs]]) <= _LAPSE + 1
        steady = (advance > -SLACK / 2) & (advance < DETOUR * gap + SLACK)
        stays[later] = linked[later] & steady & (np.diff(lane[pairs]) == 0)

    for_each(follow, progress.blocks(len(station) - 1, _BATCH))
    offsets = np.flatnonzero(~stays)
    starts = offsets[:-1]
    gap = SPACING * width * (station[starts] - station[starts - 1])
    return Visits(station, along, offsets, lane[starts], linked[starts], gap)


def _choices(
    traffic: Traffic, lanes: Lanes, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each cell's nearest lanes, what each costs, and the chainage on each.

    Each is (cells, choices + 1). The last choice, lane -1, is to be on none.
    """
    cells, shape = traffic.cells, (len(traffic.cells), _CHOICES + 1)
    lane, along = np.full(shape, -1, dtype=np.int32), np.zeros(shape)
    cost = np.full(shape, np.inf, dtype=np.float32)
    cost[:, -1] = 1

    def choose(rows: slice, offset: np.ndarray, turned: np.ndarray) -> None:
        vertex, cell = lanes.vertex[rows], lanes.cell[rows]
        ahead = ground.dot(offset, lanes.headings.take(vertex, axis=0))
        squared = ground.dot(offset, offset)
        costs = 0.5 * (squared - 0.75 * ahead**2) + turned  # to be ahead of a vertex matters little

        kept = np.flatnonzero(squared <= _REACH**2)
        kept = kept[cheapest(costs[kept], changes(cell[kept]) | changes(lanes.lane[vertex[kept]]))]
        crowded = kept[np.bincount(cell[kept] - cell[0])[cell[kept] - cell[0]] > _CHOICES]
        crowded = crowded[np.lexsort((costs[crowded], cell[crowded]))]
        kept = np.setdiff1d(kept, crowded[_ranks(cell[crowded]) >= _CHOICES], assume_unique=True)

        slots, vertex = (cell[kept], _ranks(cell[kept])), vertex[kept]
        lane[slots] = own = lanes.lane[vertex]
        ends = lanes.along[lanes.offsets[own]], lanes.along[lanes.offsets[own + 1] - 1]
        along[slots] = np.clip(lanes.along[vertex] + cells.width * ahead[kept], *ends)
        cost[slots] = np.minimum(costs[kept], 0.8)

    list(compare(choose, lanes.points, lanes.headings, lanes.vertex, lanes.cell, cells, progress))
    return lane, cost, along


def _ranks(groups: np.ndarray) -> np.ndarray:
    """Number the elements of each run of equal values from 0."""
    sizes = np.diff(offsets_at(changes(groups)))
    return ranges(np.zeros_like(sizes), sizes)


def _decode(lane: np.ndarray, cost: np.ndarray, first: np.ndarray) -> np.ndarray:
    """Return the cheapest choice in each row, counting each change of lane: Viterbi's algorithm.

    All the sequences, which begin where `first` is true, take each step together.
    """
    offsets = offsets_at(_ranks(np.cumsum(first)) % _CHUNK == 0)
    order = np.argsort(-np.diff(offsets), kind="stable")
    starts, sizes = offsets[order], np.diff(offsets)[order]
    going = np.searchsorted(-sizes, -np.arange(sizes[0] + 1))  # how many are longer than each step
    steps = [starts[:count] + step for step, count in enumerate(going[:-1])]
    rows, bounds = np.concatenate(steps), offsets_of(going[:-1]).tolist()
    lane, total = (np.ascontiguousarray(array.take(rows, axis=0).T) for array in (lane, cost))
    # A change costs half to leave a lane and half to enter one, and nothing for the last choice.
    toll = np.array([_SWITCH / 2] * _CHOICES + [0], dtype=np.float32)[:, None]
    back = np.zeros(total.shape, dtype=np.int8)
    for earlier, start, end in zip(bounds, bounds[1:], bounds[2:]):
        now, before = slice(start, end), slice(earlier, earlier + end - start)
        leaving = total[:, before] + toll
        least, back[:, now] = leaving.min(axis=0) + toll, leaving.argmin(axis=0)
        for choice, (old, so_far) in enumerate(zip(lane[:, before], total[:, before])):
            stays = (lane[:, now] == old) & (so_far <= least)
            np.copyto(least, so_far, where=stays)
            np.copyto(back[:, now], choice, where=stays)
        total[:, now] += least
    best = total.argmin(axis=0)
    for earlier, start, end in reversed(list(zip(bounds, bounds[1:], bounds[2:]))):
        best[earlier : earlier + end - start] = back[best[start:end], np.arange(start, end)]
    best[rows] = best.copy()
    return best
