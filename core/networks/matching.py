"""Map matching: puts each track on one lane at a time, without flitting between them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, ranges
from ..base.threads import in_threads
from .lanes import Lanes
from .traffic import SPACING, Traffic

DETOUR, SLACK = 1.5, 3.0
"""Out of sight, a track may go this many times the straight distance, and this many widths more."""

_CHOICES = 3  # lanes that a cell may be matched to
_SWITCH = 1.0  # the cost of changing lane, where a station on no lane costs 1
_LAPSE = 4  # stations in a row that may stray from the lanes without leaving the network
_LONE = 3  # the weight of a fix between doubtful steps: it is all that is known of that street
_CHUNK = 128  # a longer sequence is decoded in parts
_BATCH = 1 << 18


class Visits(NamedTuple):
    """Runs of stations that go steadily forward on one lane, in order of travel.

    Attributes:
        start, end: the first and last chainage of each.
        arrival, departure: its first and last station.
        linked: the track came from the visit before, and was not seen elsewhere between.
    """

    start: np.ndarray
    end: np.ndarray
    arrival: np.ndarray
    departure: np.ndarray
    linked: np.ndarray


def match(traffic: Traffic, placed: np.ndarray, lanes: Lanes, progress: Progress) -> Visits:
    """Match the stations marked as `placed`."""
    searching, decoding = progress.split(1, 4)
    lane, cost, chainage = _choices(traffic, lanes, searching)
    kind = np.zeros(len(lane), dtype=np.int64)  # cells with the same choices are decoded as one
    for column in lane.T[:-1]:
        kind = np.unique(kind * (len(lanes) + 1) + column + 1, return_inverse=True)[1]

    # A count of the placed stations, which leaps at each start, tells a lapse from a break.
    tally = placed.astype(np.int32)
    tally[traffic.first] += _LAPSE + 1
    np.cumsum(tally, dtype=np.int32, out=tally)

    def decode(block: slice) -> tuple[np.ndarray, ...]:
        station = np.flatnonzero(placed[block]) + block.start
        cell, first = traffic.cell[station], np.diff(tally[station], prepend=-1) > 1
        runs = offsets_at(changes(kind[cell]) | first)
        costs = cost.take(cell, axis=0)
        costs[np.flatnonzero(traffic.lone[station])] *= _LONE
        best = _viterbi(lane[cell[runs[:-1]]], np.add.reduceat(costs, runs[:-1]), first[runs[:-1]])
        best = np.repeat(best, np.diff(runs))
        matched = best < _CHOICES
        slot = cell[matched] * np.int64(_CHOICES + 1) + best[matched]
        return station[matched].astype(np.int32), chainage.take(slot)

    blocks = (block for block in decoding.blocks(len(placed), _BATCH) if placed[block].any())
    station, along = map(np.concatenate, zip(*in_threads(decode, blocks)))
    linked, advance = np.diff(tally[station], prepend=-1) <= _LAPSE + 1, np.diff(along, prepend=0)
    farthest = np.diff(station, prepend=0) * np.float32(DETOUR * SPACING) + SLACK
    begins = ~linked | (advance < -SLACK / 2) | (advance > farthest)
    ends = np.roll(begins, -1)
    return Visits(along[begins], along[ends], station[begins], station[ends], linked[begins])


def _choices(traffic: Traffic, lanes: Lanes, progress: Progress) -> tuple[np.ndarray, ...]:
    """Return each cell's nearest lanes, what each costs, and the chainage on each.

    Each is (cells, choices + 1). The last choice, lane -1, is to be on none.
    """
    shape = len(traffic.cells.points), _CHOICES + 1
    lane, chainage = np.full(shape, -1, dtype=np.int32), np.zeros(shape)
    cost = np.full(shape, np.inf, dtype=np.float32)
    cost[:, -1] = 1
    for cell, vertex, ahead, costs in lanes.near(traffic.cells, progress):
        best = np.argsort(cell + costs / (1 + costs), kind="stable")
        best = np.sort(best[_ranks(cell[best]) < _CHOICES])
        slots, vertex = (cell[best], _ranks(cell[best])), vertex[best]
        ends = lanes.chainage[lanes.before[vertex]], lanes.chainage[lanes.after[vertex]]
        lane[slots], cost[slots] = lanes.lane[vertex], costs[best]
        chainage[slots] = np.clip(lanes.chainage[vertex] + ahead[best], *ends)
    return lane, cost, chainage


def _ranks(groups: np.ndarray) -> np.ndarray:
    """Number the elements of each run of equal values from 0."""
    sizes = np.diff(offsets_at(changes(groups)))
    return ranges(np.zeros_like(sizes), sizes)


def _viterbi(lane: np.ndarray, cost: np.ndarray, first: np.ndarray) -> np.ndarray:
    """Return the cheapest choice in each row, counting each change of lane.

    All the sequences, which begin where `first` is true, take each step together.
    """
    offsets = offsets_at(_ranks(np.cumsum(first)) % _CHUNK == 0)
    order = np.argsort(-np.diff(offsets), kind="stable")
    starts, sizes = offsets[order], np.diff(offsets)[order]
    going = np.searchsorted(-sizes, -np.arange(sizes[0]))  # how many take each step
    rows = np.concatenate([starts[:count] + step for step, count in enumerate(going)])
    bounds = offsets_of(going).tolist()
    steps = [(slice(a, a + c - b), slice(b, c)) for a, b, c in zip(bounds, bounds[1:], bounds[2:])]
    lane, total = (np.ascontiguousarray(array.take(rows, axis=0).T) for array in (lane, cost))
    # A change costs half to leave a lane and half to enter one, and nothing for the last choice.
    toll = np.array([_SWITCH / 2] * _CHOICES + [0], dtype=np.float32)[:, None]
    came_from = np.zeros(total.shape, dtype=np.int8)
    for before, now in steps:
        leaving = total[:, before] + toll
        least, came_from[:, now] = leaving.min(axis=0) + toll, leaving.argmin(axis=0)
        for choice, (old, so_far) in enumerate(zip(lane[:, before], total[:, before])):
            stays = (lane[:, now] == old) & (so_far <= least)
            np.copyto(least, so_far, where=stays)
            np.copyto(came_from[:, now], choice, where=stays)
        total[:, now] += least
    best = total.argmin(axis=0)
    for before, now in reversed(steps):
        best[before] = came_from[best[now], np.arange(now.start, now.stop)]
    best[rows] = best.copy()
    return best
