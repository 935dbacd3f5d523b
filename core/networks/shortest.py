"""Shortest ways over the graph, between many pairs of nodes that are close together."""

from __future__ import annotations

import numpy as np

from ..base.errors import require
from ..base.progress import Progress
from ..base.ragged import lowest, offsets_of, ranges
from ..base.text import tr
from .junctions import Graph

_SOURCES = 256  # searched from at a time


def shortest(
    graph: Graph, sources: np.ndarray, targets: np.ndarray, limits: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Find the shortest way between pairs of nodes, looking no farther than `limits`.

    Returns:
        The number of each pair's way; each way's length, infinite if there is none; and the
        edges of all the ways, with their offsets.
    """
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    dijkstra = require("scipy.sparse.csgraph", "scipy", tr("Traffic Network")).dijkstra
    count = len(graph.nodes)
    direct = lowest(graph.lengths, graph.tail * count + graph.head)
    tail, head = graph.tail[direct], graph.head[direct]
    pairs = tail * count + head
    matrix = sparse.csr_matrix(
        (graph.lengths[direct] + 1e-9, (tail.astype(np.int32), head.astype(np.int32))),
        (count, count),
    )
    asked = (limits > 0) & (sources != targets)
    keys, asking = np.unique(sources[asked] * count + targets[asked], return_inverse=True)
    way = np.where(sources == targets, len(keys), len(keys) + 1)  # to stay in place, or none
    way[asked] = asking
    reach = np.zeros(count)
    np.maximum.at(reach, sources[asked], limits[asked])
    source, target = np.divmod(keys, count)
    distances, steps = np.full(len(keys), np.inf), [np.empty((2, 0), dtype=np.int64)]
    origins = np.flatnonzero(reach)
    origins = origins[np.argsort(reach[origins], kind="stable")]
    for block in progress.blocks(len(origins), _SOURCES):
        some = np.sort(origins[block])
        limit = reach[some].max()
        near = np.flatnonzero(dijkstra(matrix, indices=some, limit=limit, min_only=True) <= limit)
        found, previous = dijkstra(
            matrix[near][:, near],
            indices=np.searchsorted(near, some),
            limit=limit,
            return_predecessors=True,
        )
        low, high = np.searchsorted(source, [some, some + 1])
        pair = ranges(low, high - low)
        pair = pair[np.isin(target[pair], near)]
        row, at = np.searchsorted(some, source[pair]), np.searchsorted(near, target[pair])
        distances[pair] = found[row, at]
        while len(pair):  # walk all the ways back together
            before = previous[row, at]
            pair, row, at, before = (array[before >= 0] for array in (pair, row, at, before))
            edge = direct[np.searchsorted(pairs, near[before] * count + near[at])]
            steps.append(np.stack([pair, edge]))
            at = before
    pair, edge = np.concatenate(steps[::-1], axis=1)
    bounds = offsets_of(np.bincount(pair, minlength=len(keys) + 1))
    distances = np.append(distances, [0, np.inf])
    return way, distances, edge[np.argsort(pair, kind="stable")], bounds
