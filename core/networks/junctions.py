"""Finds where traffic joins and leaves the lanes, and cuts them there into a graph."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import sums
from ..base.progress import Progress
from ..base.ragged import changes, lowest, offsets_of
from ..voting.buckets import Buckets
from .lanes import Lanes
from .matching import SLACK, Visits
from .turns import find_turns

_JUNCTION = 1.5  # the radius of a node
_AROUND = 3.5  # and of its surroundings
_THROUGH = 0.7  # a lane that passes this near to a node is cut there
_TERMINAL = 0.7  # of the tracks that begin or end around a terminal do so in it


class Graph:
    """The lanes, cut each time that they pass a node, given which `vertex` is at which `node`.

    *Edge* `i` runs from cut `i` to the next, if that is on the same lane.

    Attributes:
        points: (nodes, 2 or 3).
        node, lane, chainage: (cuts,) in order of chainage. Every lane has a cut.
        tail, head, lengths: (cuts - 1,) of which only those numbered in `edges` are real.
    """

    def __init__(
        self, lanes: Lanes, points: np.ndarray, vertex: np.ndarray, node: np.ndarray
    ) -> None:
        self.lanes, self.points = lanes, points
        order = np.lexsort((vertex, node))
        vertex, node = vertex[order], node[order]
        again = np.diff(lanes.chainage[vertex], prepend=0) > 2 * SLACK
        offset = points[node] - lanes.points[vertex]
        cuts = lowest(ground.norm(offset), np.cumsum(changes(node) | again))
        abeam = np.clip(ground.dot(offset, lanes.headings[vertex]), -_JUNCTION, _JUNCTION)
        chainage = lanes.chainage[vertex] + abeam
        cuts = cuts[np.argsort(chainage[cuts], kind="stable")]
        self.node, self.lane, self.chainage = node[cuts], lanes.lane[vertex[cuts]], chainage[cuts]
        self.tail, self.head, self.lengths = self.node[:-1], self.node[1:], np.diff(self.chainage)
        self.edges = np.flatnonzero(np.diff(self.lane) == 0)


def join(
    lanes: Lanes, visits: Visits, min_count: int, progress: Progress
) -> tuple[Graph, np.ndarray]:
    """Put a node where a lane ends, and where `min_count` tracks join or leave it.

    Lanes that only cross, as on a flyover, get none. Beside the graph is a mask of the *terminals*:
    the nodes where tracks join or leave other than by a turn.
    """
    turning, gathering = progress.split(2, 1)
    turns = find_turns(lanes, visits, turning)
    ends = np.append(lanes.offsets[:-1], lanes.offsets[1:] - 1)
    loose = np.append(visits.start[~visits.linked], visits.end[~np.roll(visits.linked, -1)])
    stopping = np.bincount(lanes.vertex_at(loose), minlength=len(lanes.points))
    drifting = np.bincount(turns.drifts.ravel(), minlength=len(lanes.points))
    stop = np.flatnonzero(stopping + drifting)
    stopping, drifting = stopping[stop], drifting[stop]

    # Turns decide where a node lies, and the rest only if there are none.
    places = [turns.places, lanes.points[ends], lanes.points[stop]]
    weights = [turns.tracks, np.full(len(ends), 0.001), (stopping + drifting) / 100]
    node, points = _gather(np.concatenate(places), np.concatenate(weights), gathering)
    at_turn, at_end, at_stop = np.split(node, np.cumsum([len(turns.tracks), len(ends)]))
    junction = np.bincount(at_turn, turns.tracks, len(points)) >= min_count

    # Stops that are strewn all along a lane make no terminal.
    node, near = Buckets(lanes.points[stop], _AROUND).near(points)
    around = np.bincount(node, (stopping * ~junction[at_stop])[near], len(points))
    needed = np.maximum(min_count, _TERMINAL * around)
    terminal = np.bincount(at_stop, stopping, len(points)) >= needed
    terminal |= np.bincount(at_stop, drifting, len(points)) >= min_count

    kept = junction | terminal
    passed, passing = Buckets(lanes.points, _THROUGH).near(points[kept])
    vertex = np.concatenate([*turns.vertices, ends, passing])
    node = np.concatenate([at_turn, at_turn, at_end, np.flatnonzero(kept)[passed]])
    kept[at_end] = True
    vertex, node = vertex[kept[node]], node[kept[node]]
    drifts = at_stop[np.searchsorted(stop, turns.drifts)]
    crossing = _crossovers(Graph(lanes, points, vertex, node), drifts, min_count)
    vertex = np.append(vertex, len(lanes.points) + np.arange(len(crossing)))
    lanes += Lanes(points[crossing], np.arange(0, len(crossing) + 1, 2))
    return Graph(lanes, points, vertex, np.append(node, crossing)), terminal


def _gather(places: np.ndarray, weights: np.ndarray, progress: Progress) -> tuple[np.ndarray, ...]:
    """Group places around the densest. Return the group of each, and the groups' means."""
    one, other = Buckets(places, _JUNCTION).near(places)
    apart = ground.norm(places.take(one, axis=0) - places.take(other, axis=0))
    density = np.bincount(one, weights[other] * (1 - apart / _JUNCTION))
    order = np.argsort(-density.astype(np.float32), kind="stable")
    offsets = offsets_of(np.bincount(one)).tolist()
    group, count = np.full(len(weights), -1, dtype=np.int64), 0
    for block in progress.blocks(len(order), 4096):
        for centre in order[block].tolist():
            if group[centre] < 0:
                members = other[offsets[centre] : offsets[centre + 1]]
                group[members[group[members] < 0]] = count
                count += 1
    return group, sums(places, group, weights=weights) / np.bincount(group, weights)[:, None]


def _crossovers(graph: Graph, drifts: np.ndarray, min_count: int) -> np.ndarray:
    """Return the two ends of each new lane that enough `drifts`, which are (2, k) nodes, need."""
    count = len(graph.points)
    pairs, tracks = np.unique(drifts[0] * count + drifts[1], return_counts=True)
    pairs = np.setdiff1d(pairs[tracks >= min_count], (graph.tail * count + graph.head)[graph.edges])
    ends = np.column_stack(np.divmod(pairs, count))
    return ends[ends[:, 0] != ends[:, 1]].ravel()
