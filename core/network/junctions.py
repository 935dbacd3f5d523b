"""Finds where traffic passes from lane to lane, and cuts the lanes there into a graph."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import ground
from ..errors import require
from ..progress import Progress
from ..ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from ..text import tr
from .lanes import Lanes
from .matching import DETOUR, SLACK, Visits

# In widths:
_TOUCH = 0.8  # lanes this near can exchange traffic
_BRIDGE = 2.5  # and so can these, at the end of one
_JUNCTION = 1.6  # the radius of a junction
_THROUGH = 0.7  # a lane that passes this near to a junction is cut there


@dataclass(frozen=True, eq=False)
class Graph:
    """The lanes, cut at nodes into *edges*, which are in order of chainage.

    Attributes:
        nodes: (nodes, 2 or 3) points.
        lane: (edges,) the lane that each is part of. Every lane has an edge.
        tail, head: (edges,) the node where each begins, and where it ends.
        start, end: (edges,) its chainage at each.
    """

    nodes: np.ndarray
    lane: np.ndarray
    tail: np.ndarray
    head: np.ndarray
    start: np.ndarray
    end: np.ndarray

    @property
    def lengths(self) -> np.ndarray:
        return self.end - self.start


def join(lanes: Lanes, visits: Visits, width: float, min_count: int, progress: Progress) -> Graph:
    """Put a node at each end of a lane, and wherever `min_count` tracks change lane.

    Lanes that only cross, as on a flyover, get none.
    """
    spatial = require("scipy.spatial", "scipy", tr("Traffic Network"))
    tree, last = spatial.cKDTree(lanes.points), lanes.offsets[1:] - 1
    pairs = tree.query_pairs(_BRIDGE * width, output_type="ndarray").astype(np.int64)
    progress(0.3)
    leave, enter, turns = _turns(lanes, visits, *_contacts(lanes, pairs, width), width)
    progress(0.6)

    # A lane that ends gives way: the junction lies on the one that goes on.
    ends = np.concatenate([lanes.offsets[:-1], last])
    firm = np.ones(len(lanes.points))
    firm[ends] = 0.05
    share = (firm[enter] / (firm[leave] + firm[enter]))[:, None]
    places = lanes.points[leave] + share * (lanes.points[enter] - lanes.points[leave])
    places = np.concatenate([places, lanes.points[ends]])
    weights = np.concatenate([turns, np.full(len(ends), 1e-3)])
    node, nodes = _gather(spatial.cKDTree(places), weights, _JUNCTION * width)
    real = np.bincount(node, weights) >= min_count
    junctions = np.flatnonzero(real)
    real[node[len(turns) :]] = True
    progress(0.9)

    passing = spatial.cKDTree(nodes[junctions]).sparse_distance_matrix(
        tree, _THROUGH * width, output_type="ndarray"
    )
    vertex = np.concatenate([leave, enter, ends, passing["j"]])
    node = np.concatenate([node[: len(turns)], node, junctions[passing["i"]]])
    return _cut(lanes, nodes, vertex[real[node]], node[real[node]], width)


def _contacts(lanes: Lanes, pairs: np.ndarray, width: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the vertices at which a track could leave one lane, and enter another."""
    keys = np.sort(
        np.concatenate([pairs[:, 0] << 32 | pairs[:, 1], pairs[:, 1] << 32 | pairs[:, 0]])
    )
    leave, enter = keys >> 32, keys & 0xFFFFFFFF
    apart = ground.norm(lanes.points.take(leave, axis=0) - lanes.points.take(enter, axis=0))
    starts = changes(lanes.lane)
    possible = (apart <= _TOUCH * width) | starts[enter] | np.roll(starts, -1)[leave]
    possible &= np.abs(lanes.along[leave] - lanes.along[enter]) > apart + SLACK * width
    return leave[possible], enter[possible]


def _turns(
    lanes: Lanes, visits: Visits, leave: np.ndarray, enter: np.ndarray, width: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give each change of lane to the contact that explains it best.

    Returns:
        `leave` and `enter` of the contacts that are used, and how many tracks use each.
    """
    after, count = np.flatnonzero(visits.linked), len(lanes.points)
    keys = lanes.vertex_at(visits.end[after - 1]) * count + lanes.vertex_at(visits.start[after])
    keys, tracks = np.unique(keys, return_counts=True)
    left, entered = np.divmod(keys, count)
    slack = SLACK * width
    reach = DETOUR * ground.norm(lanes.points[left] - lanes.points[entered]) + slack

    order = np.argsort(lanes.lane[enter] * count + leave, kind="stable")
    leave, enter = leave[order], enter[order]
    low = np.maximum(lanes.vertex_at(lanes.along[left] - slack), lanes.offsets[lanes.lane[left]])
    high = np.minimum(
        lanes.vertex_at(lanes.along[left] + reach) + 1, lanes.offsets[lanes.lane[left] + 1]
    )
    low, high = np.searchsorted(
        lanes.lane[enter] * count + leave, lanes.lane[entered] * count + np.stack([low, high])
    )
    turn, contact = np.repeat(np.arange(len(keys)), high - low), ranges(low, high - low)
    onward = lanes.along[leave[contact]] - lanes.along[left[turn]]
    back = lanes.along[entered[turn]] - lanes.along[enter[contact]]
    fits = (back > -slack) & (onward + back < reach[turn])
    apart = ground.norm(lanes.points[leave] - lanes.points[enter])
    cost = apart[contact] + 0.25 * (np.abs(onward) + np.abs(back))
    best = np.flatnonzero(fits)[lowest(cost[fits], turn[fits])]
    used = np.bincount(contact[best], tracks[turn[best]], len(leave))
    return leave[used > 0], enter[used > 0], used[used > 0]


def _gather(tree, weights: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:  # type: ignore[no-untyped-def]
    """Group a k-d tree's points around the heaviest. Return the group of each, and their means."""
    near = tree.sparse_distance_matrix(tree, radius, output_type="ndarray")
    near = near[np.argsort(near["i"], kind="stable")]
    offsets, others = offsets_of(np.bincount(near["i"])).tolist(), near["j"]
    density = np.bincount(near["i"], weights[others] * (1 - near["v"] / radius))
    group, count = np.full(len(weights), -1, dtype=np.int64), 0
    for centre in np.argsort(-density, kind="stable").tolist():
        if group[centre] < 0:
            members = others[offsets[centre] : offsets[centre + 1]]
            group[members[group[members] < 0]] = count
            count += 1
    sums = [np.bincount(group, weights * column) for column in tree.data.T]
    return group, np.column_stack(sums) / np.bincount(group, weights)[:, None]


def _cut(
    lanes: Lanes, nodes: np.ndarray, vertex: np.ndarray, node: np.ndarray, width: float
) -> Graph:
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
    return Graph(nodes, lane[edge], node[edge], node[edge + 1], along[edge], along[edge + 1])
