"""Keeps the edges that carry enough traffic, and joins them from junction to junction."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from ..base.text import tr
from .junctions import TURNING_BACK, Graph
from .routing import Paths
from .shaping import Lanes

_SAME = 0.03  # counts that differ by less than this need no node at a terminal

# In widths. An island or a dead end is judged by its length times its count in MIN_COUNTs.
_BEND = 1.5  # from a node, to where an edge shows its heading
_ISLAND, _SPUR, _LOOP = 16.0, 2.0, 1.5  # the least that each must have


@dataclass(frozen=True, eq=False)
class Links:
    """Chains of edges, busiest first. Link `i` is `edges[offsets[i]:offsets[i + 1]]`.

    Attributes:
        gate: (links,) the edge in the middle of each, where its traffic is counted.
    """

    edges: np.ndarray
    offsets: np.ndarray
    gate: np.ndarray

    def __len__(self) -> int:
        return len(self.gate)

    def of_edges(self, count: int) -> np.ndarray:
        """Return the link that each of `count` edges is in, or -1."""
        link = np.full(count, -1, dtype=np.int64)
        link[self.edges] = owners(self.offsets)
        return link


def link_up(graph: Graph, lanes: Lanes, paths: Paths, width: float, min_count: int) -> Links:
    """Return the links that the `paths` bear out."""
    counts = paths.counts(len(graph.tail))
    kept = _without_scraps(graph, counts / min_count, width)
    successor = _successors(graph, kept, paths, min_count)

    # A link also ends where the traffic turns back, and at a terminal that changes its count.
    then = kept[successor]
    arriving = lanes.vertex_at(np.maximum(graph.end - _BEND * width, graph.start)[kept])
    leaving = lanes.vertex_at(np.minimum(graph.start + _BEND * width, graph.end)[then])
    successor[ground.dot(lanes.headings[arriving], lanes.headings[leaving]) < TURNING_BACK] = -1
    changed = np.abs(counts[then] - counts[kept]) > _SAME * counts[kept]
    successor[graph.terminal[graph.head[kept]] & changed] = -1

    edges, offsets = _chains(successor)
    edges = kept[edges]
    along = np.concatenate([[0], np.cumsum(graph.lengths[edges])])
    middle = np.searchsorted(along, (along[offsets[:-1]] + along[offsets[1:]]) / 2) - 1
    gate = edges[np.clip(middle, offsets[:-1], offsets[1:] - 1)]
    order = np.argsort(-counts[gate], kind="stable")
    sizes = np.diff(offsets)[order]
    return Links(edges[ranges(offsets[order], sizes)], offsets_of(sizes), gate[order])


def _neighbours(tail: np.ndarray, head: np.ndarray, count: int) -> np.ndarray:
    """Count the other nodes that each node is joined to, either way."""
    pairs = np.unique(np.concatenate([tail * count + head, head * count + tail]))
    return np.bincount(pairs // count, minlength=count)


def _without_scraps(graph: Graph, busy: np.ndarray, width: float) -> np.ndarray:
    """Return the edges that are `busy` enough, less tiny loops, dead ends and islands."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    csgraph = require("scipy.sparse.csgraph", "scipy", tr("Traffic Network"))
    count, short = len(graph.nodes), busy * graph.lengths < _SPUR * width
    edges = np.flatnonzero(
        (busy >= 1) & ~((graph.lengths < _LOOP * width) & (graph.tail == graph.head))
    )
    tail, head = graph.tail[edges], graph.head[edges]
    degrees = np.sort(_neighbours(tail, head, count)[np.stack([tail, head])], axis=0)
    edges = edges[~(short[edges] & (degrees[0] == 1) & (degrees[1] > 2))]
    tail, head = graph.tail[edges].astype(np.int32), graph.head[edges].astype(np.int32)
    matrix = sparse.csr_matrix((np.ones(len(edges)), (tail, head)), (count, count))
    island = csgraph.connected_components(matrix, directed=False)[1][tail]
    travel = np.bincount(island, (busy * graph.lengths)[edges])
    return edges[travel[island] >= min(_ISLAND * width, travel.max(initial=0) / 10)]


def _successors(graph: Graph, kept: np.ndarray, paths: Paths, min_count: int) -> np.ndarray:
    """Return the edge that each runs on into, or -1 at a junction. Both count among those `kept`.

    A node is no junction if each way in leads to a way out of its own, and few tracks do otherwise.
    """
    count, nodes = len(kept), len(graph.nodes)
    number = np.full(len(graph.tail), -1, dtype=np.int64)
    number[kept] = np.arange(count)
    edge, real = number[paths.edge], graph.tail[paths.edge] != graph.head[paths.edge]
    rows = np.flatnonzero(real | (edge >= 0))  # a tiny loop that was dropped parts nothing
    edge, chain = edge[rows], np.cumsum(~paths.linked)[rows]
    moves = (chain[:-1] == chain[1:]) & (edge[:-1] >= 0) & (edge[1:] >= 0)
    moves, tracks = np.unique((edge[:-1] * count + edge[1:])[moves], return_counts=True)
    edge, then = np.divmod(moves, max(count, 1))
    tail, head = graph.tail[kept], graph.head[kept]
    main = np.intersect1d(lowest(-tracks, edge), lowest(-tracks, then))
    tracks[main] = 0
    through = np.bincount(head[edge[main]], minlength=nodes)
    plain = np.bincount(head[edge], tracks, nodes) < min_count
    for ends in (tail, head):
        plain &= np.bincount(ends, minlength=nodes) == through
    main = main[plain[head[edge[main]]]]
    successor = np.full(count, -1, dtype=np.int64)
    successor[edge[main]] = then[main]
    return successor


def _chains(successor: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Put edges in order along their chains, and return the offsets of those. A ring is opened."""
    follows = np.zeros(len(successor), dtype=bool)
    follows[successor[successor >= 0]] = True
    then, free = successor.tolist(), [True] * len(successor) + [False]
    edges, chain = [], []
    for start in np.argsort(follows, kind="stable").tolist():
        edge = start
        while free[edge]:
            edges.append(edge)
            chain.append(start)
            free[edge], edge = False, then[edge]
    return np.array(edges, dtype=np.int64), offsets_at(changes(np.array(chain)))
