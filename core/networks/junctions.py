"""Finds where traffic joins and leaves the lanes, and cuts them there into a graph."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners
from ..voting.buckets import Buckets
from .matching import SLACK, Visits
from .shaping import Lanes, straight
from .turns import find_turns

TURNING_BACK = -0.8
"""The cosine between two headings, below which they are opposite."""

# In widths:
_JUNCTION = 1.1  # the radius of a node
_AROUND = 3.5  # and of its surroundings
_THROUGH = 0.7  # a lane that passes this near to a node is cut there
_TERMINAL = 0.7  # of the tracks that begin or end around a terminal do so in it


@dataclass(frozen=True, eq=False)
class Graph:
    """The lanes, cut at nodes into *edges*, which are in order of chainage.

    Attributes:
        nodes: (nodes, 2 or 3) points.
        terminal: (nodes,) tracks join or leave a lane there other than by a junction.
        lane: (edges,) the lane that each is part of. Every lane has an edge.
        tail, head: (edges,) the node where each begins, and where it ends.
        start, end: (edges,) its chainage at each.
    """

    nodes: np.ndarray
    terminal: np.ndarray
    lane: np.ndarray
    tail: np.ndarray
    head: np.ndarray
    start: np.ndarray
    end: np.ndarray

    @property
    def lengths(self) -> np.ndarray:
        return self.end - self.start


def join(
    lanes: Lanes, visits: Visits, width: float, min_count: int, progress: Progress
) -> tuple[Lanes, Graph]:
    """Put a node where a lane ends or doubles back, and where `min_count` tracks join or leave it.

    Lanes that only cross, as on a flyover, get none. The lanes come back with crossovers added.
    """
    turning, gathering = progress.split(2, 1)
    turns = find_turns(lanes, visits, width, turning)
    ends = np.concatenate([lanes.offsets[:-1], lanes.offsets[1:] - 1, _hairpins(lanes)])
    loose = np.concatenate([visits.start[~visits.linked], visits.end[~np.roll(visits.linked, -1)]])
    stopping = np.bincount(lanes.vertex_at(loose), minlength=len(lanes.points))
    drifting = np.bincount(turns.drifts.ravel(), minlength=len(lanes.points))
    stop = np.flatnonzero(stopping + drifting)

    # Turns decide where a node lies, and the rest only if there are none.
    places = np.concatenate([turns.places, turns.tips[ends], lanes.points[stop]])
    minor = np.concatenate([np.full(len(ends), 0.1), (stopping + drifting)[stop]]) / 100
    node, nodes = _gather(places, np.concatenate([turns.tracks, minor]), width, gathering)
    at_turn, at_end, at_stop = np.split(node, np.cumsum([len(turns.tracks), len(ends)]))
    junction = np.bincount(at_turn, turns.tracks, len(nodes)) >= min_count

    # Stops that are strewn all along a lane make no terminal.
    strewn = stop[~junction[at_stop]]
    node, near = Buckets(lanes.points[strewn], _AROUND * width).near(nodes)
    around = np.bincount(node, stopping[strewn[near]], len(nodes))
    stops, drifts = (np.bincount(at_stop, n[stop], len(nodes)) for n in (stopping, drifting))
    terminal = (stops >= np.maximum(min_count, _TERMINAL * around)) | (drifts >= min_count)

    real = junction | terminal
    passed, passing = Buckets(lanes.points, _THROUGH * width).near(nodes[real])
    vertex = np.concatenate([turns.leave, turns.enter, ends, passing])
    node = np.concatenate([at_turn, at_turn, at_end, np.flatnonzero(real)[passed]])
    real[at_end] = True
    graph = Graph(nodes, terminal, *_cut(lanes, nodes, vertex[real[node]], node[real[node]], width))
    return _with_crossovers(
        lanes, graph, at_stop[np.searchsorted(stop, turns.drifts)], width, min_count
    )


def _with_crossovers(
    lanes: Lanes, graph: Graph, drifts: np.ndarray, width: float, min_count: int
) -> tuple[Lanes, Graph]:
    """Add a straight edge wherever enough `drifts`, which are (2, k) nodes, go the same way."""
    count = len(graph.nodes)
    pairs, tracks = np.unique(drifts[0] * count + drifts[1], return_counts=True)
    pairs = np.setdiff1d(pairs[tracks >= min_count], graph.tail * count + graph.head)
    tail, head = np.divmod(pairs[pairs // count != pairs % count], count)
    if not len(tail):
        return lanes, graph
    first = len(lanes.points)
    lanes = lanes.followed_by(straight(graph.nodes[tail], graph.nodes[head], width))
    old = graph.lane, graph.tail, graph.head, graph.start, graph.end
    new = lanes.lane[first::2], tail, head, lanes.along[first::2], lanes.along[first + 1 :: 2]
    return lanes, Graph(graph.nodes, graph.terminal, *map(np.concatenate, zip(old, new)))


def _hairpins(lanes: Lanes) -> np.ndarray:
    """Return the vertices at which a lane doubles back on itself, as at a dead end."""
    middle = np.flatnonzero(lanes.lane[:-4] == lanes.lane[4:]) + 2
    back = ground.dot(lanes.headings[middle - 2], lanes.headings[middle + 2]) < TURNING_BACK
    middle = middle[back]
    apart = ground.norm(lanes.points[middle - 2] - lanes.points[middle + 2])
    return middle[lowest(apart, np.cumsum(changes(middle - np.arange(len(middle)))))]


def _gather(
    places: np.ndarray, weights: np.ndarray, width: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Group places around the heaviest. Return the group of each, and the groups' means."""
    one, other = Buckets(places, _JUNCTION * width).near(places)
    apart = ground.norm(places.take(one, axis=0) - places.take(other, axis=0))
    density = np.bincount(one, weights[other] * (1 - apart / (_JUNCTION * width)))
    order = np.argsort(-density.astype(np.float32), kind="stable")
    offsets = offsets_of(np.bincount(one)).tolist()
    group, count = np.full(len(weights), -1, dtype=np.int64), 0
    for block in progress.blocks(len(order), 4096):
        for centre in order[block].tolist():
            if group[centre] < 0:
                members = other[offsets[centre] : offsets[centre + 1]]
                group[members[group[members] < 0]] = count
                count += 1
    sums = [np.bincount(group, weights * column) for column in places.T]
    return group, np.column_stack(sums) / np.bincount(group, weights)[:, None]


def _cut(
    lanes: Lanes, nodes: np.ndarray, vertex: np.ndarray, node: np.ndarray, width: float
) -> tuple[np.ndarray, ...]:
    """Cut each lane once each time that it passes a node, given vertices that belong to nodes."""
    order = np.lexsort((vertex, node))
    vertex, node = vertex[order], node[order]
    again = np.diff(lanes.along[vertex], prepend=0) > 2 * SLACK * width
    passes = owners(offsets_at(changes(node) | changes(lanes.lane[vertex]) | again))
    offset = nodes[node] - lanes.points[vertex]
    best = lowest(ground.norm(offset), passes)
    vertex, node = vertex[best], node[best]
    abeam = ground.dot(offset[best], lanes.headings[vertex])
    along = lanes.along[vertex] + np.clip(abeam, -_JUNCTION * width, _JUNCTION * width)
    cuts = np.bincount(lanes.lane[vertex])[lanes.lane[vertex]]
    order = np.argsort(along, kind="stable")
    order = np.repeat(order, 1 + (cuts[order] == 1))  # a lane within one junction has no length
    along, node, lane = along[order], node[order], lanes.lane[vertex[order]]
    edge = np.flatnonzero(lane[:-1] == lane[1:])
    return lane[edge], node[edge], node[edge + 1], along[edge], along[edge + 1]
