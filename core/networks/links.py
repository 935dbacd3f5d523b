"""Keeps the edges that carry enough traffic, and joins them from junction to junction."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from ..base.text import tr
from .junctions import Graph
from .routing import Paths
from .traffic import SPACING

_SAME = 0.03  # counts that differ by less than this need no node at a terminal
_BEND = 1.5  # from a node, to where an edge shows its heading
_OPPOSITE = -0.8  # the cosine between two headings, below which the traffic turns back
_ISLAND = 8.0  # the least length, times the count in MIN_COUNTs, of a part that is cut off


class Links(NamedTuple):
    """Chains of edges, busiest first. Link `i` is `edges[offsets[i]:offsets[i + 1]]`.

    Attributes:
        middle: (links,) the edge on which its traffic is counted.
        link: (all edges,) the link that each is in, or -1.
    """

    edges: np.ndarray
    offsets: np.ndarray
    middle: np.ndarray
    link: np.ndarray

    def ends(self, graph: Graph) -> np.ndarray:
        """Return the (2, links) nodes at which they begin and end."""
        first, last = self.edges[self.offsets[:-1]], self.edges[self.offsets[1:] - 1]
        return np.stack([graph.tail[first], graph.head[last]])


def link_up(graph: Graph, terminal: np.ndarray, paths: Paths, min_count: int) -> Links:
    """Return the links that the `paths` bear out."""
    counts = paths.counts(graph)
    kept = _without_islands(
        graph, counts / min_count, SPACING * paths.end.max(initial=0) / min_count
    )
    successor = _successors(graph, kept, paths, min_count)

    # A link also ends where the traffic turns back, and at a terminal that changes its count.
    then, lanes, bend = kept[successor], graph.lanes, np.minimum(graph.lengths, _BEND)
    arriving = lanes.vertices.headings[lanes.vertex_at(graph.chainage[kept + 1] - bend[kept])]
    leaving = lanes.vertices.headings[lanes.vertex_at(graph.chainage[then] + bend[then])]
    successor[ground.dot(arriving, leaving) < _OPPOSITE] = -1
    changed = np.abs(counts[then] - counts[kept]) > _SAME * counts[kept]
    successor[terminal[graph.head[kept]] & changed] = -1

    edges, offsets = chains(successor)
    return links_of(graph, kept[edges], offsets, counts)


def links_of(graph: Graph, edges: np.ndarray, offsets: np.ndarray, counts: np.ndarray) -> Links:
    """Make links of those chains of edges that have traffic, given every edge's count."""
    along = np.append(0, np.cumsum(graph.lengths[edges]))
    halfway = np.searchsorted(along, (along[offsets[:-1]] + along[offsets[1:]]) / 2) - 1
    middle = edges[np.clip(halfway, offsets[:-1], offsets[1:] - 1)]
    order = np.argsort(-counts[middle], kind="stable")[: np.count_nonzero(counts[middle])]
    sizes = np.diff(offsets)[order]
    edges, offsets = edges[ranges(offsets[order], sizes)], offsets_of(sizes)
    link = np.full(len(counts), -1, dtype=np.int64)
    link[edges] = owners(offsets)
    return Links(edges, offsets, middle[order], link)


def _without_islands(graph: Graph, volume: np.ndarray, total: float) -> np.ndarray:
    """Return the edges with a `volume` of 1 or more, less the small parts that are cut off.

    No part is small that has a fiftieth of the `total` length of track, in MIN_COUNTs.
    """
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    edges = np.flatnonzero(volume >= 1)
    tail, head = graph.tail[edges].astype(np.int32), graph.head[edges].astype(np.int32)
    matrix = sparse.csr_matrix((np.ones(len(edges)), (tail, head)), (len(graph.points),) * 2)
    part = sparse.csgraph.connected_components(matrix, directed=False)[1][tail]
    travel = np.bincount(part, (volume * graph.lengths)[edges])
    return edges[travel[part] >= min(_ISLAND, total / 50)]


def _successors(graph: Graph, kept: np.ndarray, paths: Paths, min_count: int) -> np.ndarray:
    """Return the edge that each runs on into, or -1 at a junction. Both count among those `kept`.

    A node is no junction if each way in leads to a way out of its own, and few tracks do otherwise.
    """
    count, nodes = len(kept), len(graph.points)
    number = np.full(len(graph.tail), -1, dtype=np.int64)
    number[kept] = np.arange(count)
    edge = number[paths.edge]
    moves = paths.linked[1:] & (edge[:-1] >= 0) & (edge[1:] >= 0)
    moves, tracks = np.unique((edge[:-1] * count + edge[1:])[moves], return_counts=True)
    edge, then = np.divmod(moves, max(count, 1))
    node = graph.head[kept[edge]]
    main = np.intersect1d(lowest(-tracks, edge), lowest(-tracks, then))  # for both of its edges
    tracks[main] = 0
    plain = np.bincount(node, tracks, nodes) < min_count
    for ends in (graph.tail[kept], graph.head[kept]):
        plain &= np.bincount(ends, minlength=nodes) == np.bincount(node[main], minlength=nodes)
    main = main[plain[node[main]]]
    successor = np.full(count, -1, dtype=np.int64)
    successor[edge[main]] = then[main]
    return successor


def chains(successor: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Put edges in order along their chains, and return the offsets of those. A ring is opened."""
    follows = np.isin(np.arange(len(successor)), successor)
    then, free = successor.tolist(), [True] * len(successor) + [False]
    edges, chain = [], []
    for start in np.argsort(follows, kind="stable").tolist():
        edge = start
        while free[edge]:
            edges.append(edge)
            chain.append(start)
            free[edge], edge = False, then[edge]
    return np.array(edges, dtype=np.int64), offsets_at(changes(np.array(chain)))
