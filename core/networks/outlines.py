"""Draws the links along their lanes, so that they meet exactly at the nodes."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.ragged import changes, offsets_of, owners, ranges
from .junctions import Graph
from .links import Links
from .shaping import Lanes

_ANCHOR = 1.0  # how firmly a node stays where it is, against the pull of all its edges
_INSET = 1.2  # widths from a node, to where an edge shows its own course
_CLEARANCE = 0.15  # widths between a node and the next vertex
_SLANT = 0.6  # or this share of how far the node lies off the lane, if that is more


def outline(
    links: Links, graph: Graph, lanes: Lanes, counts: np.ndarray, width: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the points of the links, and their offsets. A link ends exactly at its nodes."""
    edges, count = links.edges, len(lanes.points)
    leads = changes(owners(links.offsets))
    seam = leads | (graph.start[edges] != graph.end[np.roll(edges, 1)])  # else the lane runs on
    ends = np.roll(seam, -1)
    nodes = _crossings(graph, lanes, edges, counts, width)

    def clearance(node: np.ndarray, along: np.ndarray) -> np.ndarray:
        """The farther a node is from the lane, the sooner the link heads for it."""
        vertex = lanes.vertex_at(along[edges])
        offset = nodes[node[edges]] - lanes.points[vertex]
        aside = (
            offset - ground.dot(offset, lanes.headings[vertex])[:, None] * lanes.headings[vertex]
        )
        return np.maximum(_CLEARANCE * width, _SLANT * ground.norm(aside))

    low = graph.start[edges] + seam * clearance(graph.tail, graph.start)
    high = graph.end[edges] - ends * clearance(graph.head, graph.end)
    low, high = np.searchsorted(lanes.along, [low, high])
    starts = np.column_stack([count + graph.tail[edges], low, count + graph.head[edges]])
    sizes = np.column_stack([leads, np.maximum(high - low, 0), ends])
    points = np.concatenate([lanes.points, nodes])
    rows = ranges(starts.ravel(), sizes.ravel())
    return points[rows], offsets_of(sizes.sum(axis=1))[links.offsets]


def _crossings(
    graph: Graph, lanes: Lanes, edges: np.ndarray, counts: np.ndarray, width: float
) -> np.ndarray:
    """Move each node towards where its edges would meet if they ran on; the busiest bend least."""
    inset = np.minimum(_INSET * width, graph.lengths[edges] / 2)
    vertex = lanes.vertex_at(np.concatenate([graph.start[edges] + inset, graph.end[edges] - inset]))
    node = np.concatenate([graph.tail[edges], graph.head[edges]])
    weights = np.tile(counts[edges], 2)
    weights = weights / np.bincount(node, weights)[node]
    heading, identity = lanes.headings[vertex], np.eye(graph.nodes.shape[1])
    across = weights[:, None, None] * (identity - heading[:, :, None] * heading[:, None])
    stiffness = np.tile(_ANCHOR * identity, (len(graph.nodes), 1, 1))
    pull = np.zeros((*graph.nodes.shape, 1))
    np.add.at(stiffness, node, across)
    np.add.at(pull, node, across @ (lanes.points[vertex] - graph.nodes[node])[:, :, None])
    return graph.nodes + np.linalg.solve(stiffness, pull)[:, :, 0]
