"""Finds where traffic joins and leaves the lanes, and cuts them there into a graph."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import sums
from ..base.progress import Progress
from ..base.ragged import changes, lowest, offsets_of
from .lanes import Lanes
from .matching import SLACK, Visits
from .places import Places, Search, joined
from .turns import find_turns

_JUNCTION = 1.1  # the radius of a node
_ALONG = 0.65  # a distance along a lane counts as this much, but for turns
_AROUND = 3.5  # and of its surroundings
_THROUGH = 0.7  # a lane that passes this near to a node is cut there
_TERMINAL = 0.7  # of the tracks that begin or end around a terminal do so in it


class Graph:
    """The lanes, cut at nodes. *Edge* `i` runs from cut `i` to the next, if that is on its lane.

    Attributes:
        points: (nodes, 2 or 3).
        node, lane, chainage: (cuts,) in order of chainage. Every lane has a cut.
        tail, head, lengths: (cuts - 1,) of which only those numbered in `edges` are real.
    """

    def __init__(
        self, lanes: Lanes, points: np.ndarray, node: np.ndarray, chainage: np.ndarray
    ) -> None:
        self.lanes, self.points, self.node, self.chainage = lanes, points, node, chainage
        self.lane = lanes.lane[lanes.vertex_at(chainage)]
        self.tail, self.head, self.lengths = node[:-1], node[1:], np.diff(chainage)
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
    places = [turns.places, lanes.vertices.take(ends), lanes.vertices.take(stop)]
    weights = [turns.tracks, np.full(len(ends), 0.001), (stopping + drifting) / 100]
    node, nodes = _gather(joined(places), np.concatenate(weights), gathering)
    points = nodes.points
    at_turn, at_end, at_stop = np.split(node, np.cumsum([len(turns.tracks), len(ends)]))
    junction = np.bincount(at_turn, turns.tracks, len(points)) >= min_count

    # Stops that are strewn all along a lane make no terminal.
    node, near = Search(places[-1], _AROUND).near(nodes)
    around = np.bincount(node, (stopping * ~junction[at_stop])[near], len(points))
    needed = np.maximum(min_count, _TERMINAL * around)
    terminal = np.bincount(at_stop, stopping, len(points)) >= needed
    terminal |= np.bincount(at_stop, drifting, len(points)) >= min_count

    kept = junction | terminal
    passed, passing = Search(lanes.vertices, _THROUGH).near(nodes.take(np.flatnonzero(kept)))
    vertex = np.concatenate([*turns.vertices, ends, passing])
    node = np.concatenate([at_turn, at_turn, at_end, np.flatnonzero(kept)[passed]])
    kept[at_end] = True
    vertex, node = vertex[kept[node]], node[kept[node]]
    drifts = at_stop[np.searchsorted(stop, turns.drifts)]
    crossing = _crossovers(_cut(lanes, points, vertex, node), drifts, min_count)
    vertex = np.append(vertex, len(lanes.points) + np.arange(len(crossing)))
    lanes += Lanes(points[crossing], nodes.widths[crossing], np.arange(0, len(crossing) + 1, 2))
    return _cut(lanes, points, vertex, np.append(node, crossing)), terminal


def _cut(lanes: Lanes, points: np.ndarray, vertex: np.ndarray, node: np.ndarray) -> Graph:
    """Cut each lane once each time that it passes a node, given vertices that belong to nodes."""
    order = np.lexsort((vertex, node))
    vertex, node = vertex[order], node[order]
    again = np.diff(lanes.chainage[vertex], prepend=0) > 2 * SLACK
    own = lanes.vertices.take(vertex)
    offset = (points[node] - own.points) / own.widths[:, None]
    cuts = lowest(ground.norm(offset), np.cumsum(changes(node) | again))
    abeam = np.clip(ground.dot(offset, own.headings), -_JUNCTION, _JUNCTION)
    chainage = lanes.chainage[vertex] + abeam
    cuts = cuts[np.argsort(chainage[cuts], kind="stable")]
    return Graph(lanes, points, node[cuts], chainage[cuts])


def _gather(places: Places, weights: np.ndarray, progress: Progress) -> tuple[np.ndarray, Places]:
    """Group places around the densest. Return the group of each, and the groups' means."""
    one, other = Search(places, _JUNCTION / _ALONG).near(places)
    own, its = places.take(one), places.take(other)
    offset, in_line = its.points - own.points, np.maximum(ground.dot(own.headings, its.headings), 0)
    ahead = ground.dot(offset, own.headings) * in_line
    squares = ground.dot(offset, offset) - (1 - _ALONG**2) * ahead**2
    nearness = 1 - np.sqrt(squares) / (_JUNCTION * own.widths)
    one, other, nearness = (column[nearness > 0] for column in (one, other, nearness))
    density = np.bincount(one, weights[other] * nearness)
    order = np.argsort(-density.astype(np.float32), kind="stable")
    offsets = offsets_of(np.bincount(one)).tolist()
    group, centres = np.full(len(weights), -1, dtype=np.int64), list[int]()
    for block in progress.blocks(len(order), 4096):
        for centre in order[block].tolist():
            if group[centre] < 0:
                members = other[offsets[centre] : offsets[centre + 1]]
                group[members[group[members] < 0]] = len(centres)
                centres.append(centre)
    points = sums(places.points, group, weights=weights) / np.bincount(group, weights)[:, None]
    return group, places.take(np.array(centres))._replace(points=points)


def _crossovers(graph: Graph, drifts: np.ndarray, min_count: int) -> np.ndarray:
    """Return the two ends of each new lane that enough `drifts`, which are (2, k) nodes, need."""
    count = len(graph.points)
    pairs, tracks = np.unique(drifts[0] * count + drifts[1], return_counts=True)
    pairs = np.setdiff1d(pairs[tracks >= min_count], (graph.tail * count + graph.head)[graph.edges])
    ends = np.column_stack(np.divmod(pairs, count))
    return ends[ends[:, 0] != ends[:, 1]].ravel()
