"""Shortest paths over the graph, between many pairs of nodes that are close together."""

from __future__ import annotations

import numpy as np

from ..base.errors import require
from ..base.progress import Progress
from ..base.ragged import lowest, offsets_of, ranges, stable_order
from ..base.text import tr
from .junctions import Graph

_SOURCES = 256  # searched from at a time


def shortest(
    graph: Graph, sources: np.ndarray, targets: np.ndarray, limits: np.ndarray, progress: Progress
) -> tuple[np.ndarray, ...]:
    """Find the shortest path between pairs of nodes, looking no farther than `limits`.

    Returns:
        The number of each pair's path; each path's length, infinite if there is none; and the
        edges of all the paths, with their offsets.
    """
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    count, edges, dijkstra = len(graph.points), graph.edges, sparse.csgraph.dijkstra
    edge_keys = graph.tail * count + graph.head
    edges = edges[lowest(graph.lengths[edges], edge_keys[edges])]  # of those that join two nodes
    ends = graph.tail[edges].astype(np.int32), graph.head[edges].astype(np.int32)
    matrix = sparse.csr_matrix((graph.lengths[edges] + 1e-9, ends), (count, count))

    keys, number = np.unique(sources * count + targets, return_inverse=True)
    source, target = np.divmod(keys, count)
    reach = np.zeros(count)
    np.maximum.at(reach, sources, limits + 1e-9)
    origins = np.argsort(reach, kind="stable")[np.count_nonzero(reach == 0) :]
    lengths, steps = np.full(len(keys), np.inf), [np.empty((2, 0), dtype=np.int64)]
    for block in progress.blocks(len(origins), _SOURCES):
        some = np.sort(origins[block])
        limit = reach[some].max()
        near = np.flatnonzero(dijkstra(matrix, indices=some, limit=limit, min_only=True) <= limit)
        found, previous = dijkstra(
            matrix[near][:, near], True, np.searchsorted(near, some), True, limit=limit
        )
        low, high = np.searchsorted(source, [some, some + 1])
        path = ranges(low, high - low)
        path = path[np.isin(target[path], near)]
        row, at = np.searchsorted(some, source[path]), np.searchsorted(near, target[path])
        lengths[path] = found[row, at]
        while len(path):  # walk all the paths back together
            going = previous[row, at] >= 0
            path, row, at = path[going], row[going], at[going]
            after, at = at, previous[row, at]
            steps.append(np.stack([path, near[at] * count + near[after]]))
    path, key = np.concatenate(steps[::-1], axis=1)
    taken = edges[np.searchsorted(edge_keys[edges], key[stable_order(path)])]
    return number, lengths, taken, offsets_of(np.bincount(path, minlength=len(keys)))
