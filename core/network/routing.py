"""Turns visits to lanes into paths over edges, filling in what was travelled between two fixes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import require
from ..progress import Progress
from ..ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from ..text import tr
from .junctions import Graph
from .matching import DETOUR, SLACK, Visits

_OVERSHOOT = 2.0  # widths by which a turning track may seem to pass its junction
_SOURCES = 256  # searched from at a time


@dataclass(frozen=True, eq=False)
class Paths:
    """A row for each time that a track is on an edge, in order of travel.

    Attributes:
        edge: which.
        start, end: from where to where on the track, as fractional station numbers.
        length: how much of the edge that is.
        counted: the track passes the middle of the edge.
        linked: the row follows on from the one before.
    """

    edge: np.ndarray
    start: np.ndarray
    end: np.ndarray
    length: np.ndarray
    counted: np.ndarray
    linked: np.ndarray

    def counts(self, edges: int) -> np.ndarray:
        """Count the passages over each of that many edges."""
        return np.bincount(self.edge[self.counted], minlength=edges)

    def stations_on(self, edges: np.ndarray, stations: int) -> np.ndarray:
        """Mark, among that many stations, those that are on the edges in a mask."""
        start, end = (
            np.rint(at[edges[self.edge]]).astype(np.int64) for at in (self.start, self.end)
        )
        marked = np.zeros(stations, dtype=bool)
        marked[ranges(start, end - start + 1)] = True
        return marked


def route(visits: Visits, graph: Graph, width: float, progress: Progress) -> Paths:
    """Join each visit to the next by the shortest way, if the track can have gone that far."""
    low, high = (np.searchsorted(graph.lane, visits.lane, side) for side in ("left", "right"))
    start = np.clip(visits.start, graph.start[low], graph.end[high - 1])
    end = np.clip(visits.end, start, graph.end[high - 1])
    first = np.searchsorted(graph.start, start, "right") - 1
    last = np.searchsorted(graph.start, end, "right") - 1

    # A track leaves by the node ahead, or by one just behind; and likewise it enters.
    after = np.flatnonzero(visits.linked)
    old, new = last[after - 1], first[after]
    exits = np.stack([graph.end[old], graph.start[old]])
    entries = np.stack([graph.start[new], graph.end[new]])
    onward, back = exits - end[after - 1], start[after] - entries
    early = start + end < graph.start[first] + graph.end[last]  # one edge cannot lose both ends
    onward[1, (onward[1] < -_OVERSHOOT * width) | ((first == last) & ~early)[after - 1]] = np.inf
    back[1, (back[1] < -_OVERSHOOT * width) | ((first == last) & early)[after]] = np.inf
    beyond = np.abs(onward)[:, None] + np.abs(back)
    allowed = DETOUR * visits.gap[after] + SLACK * width - beyond
    sources, targets = np.broadcast_arrays(
        np.stack([graph.head[old], graph.tail[old]])[:, None],
        np.stack([graph.tail[new], graph.head[new]]),
    )
    way, distances, ways, bounds = _shortest(
        graph, sources.ravel(), targets.ravel(), allowed.ravel(), progress
    )
    way, allowed, beyond = (array.reshape(4, -1) for array in (way, allowed, beyond))
    costs = np.where(distances[way] <= allowed, distances[way] + beyond, np.inf)
    column = np.flatnonzero(np.isfinite(costs).any(axis=0))
    option, after = costs.argmin(axis=0)[column], after[column]
    end[after - 1], start[after] = exits[option // 2, column], entries[option % 2, column]
    last[after - 1] -= option // 2
    first[after] += option % 2

    # Each visit brings two runs of edges: the way to it, and its own.
    sizes, origins = np.zeros((2, len(start), 2), dtype=np.int64)
    way = way[option, column]
    origins[after, 0], sizes[after, 0] = len(graph.tail) + bounds[way], np.diff(bounds)[way]
    origins[:, 1], sizes[:, 1] = first, np.maximum(last - first + 1, 0)
    edge = np.concatenate([np.arange(len(graph.tail)), ways])[
        ranges(origins.ravel(), sizes.ravel())
    ]
    runs = offsets_of(sizes.ravel())
    visit, own = np.divmod(owners(runs), 2)
    low = np.where(own, np.maximum(start[visit], graph.start[edge]), graph.start[edge])
    high = np.where(own, np.minimum(end[visit], graph.end[edge]), graph.end[edge])
    length, middle = np.maximum(high - low, 0), (graph.start + graph.end)[edge] / 2

    # The distance along all the paths, laid end to end, is known at each station and each row.
    apart = np.ones(len(start), dtype=bool)
    apart[after] = False
    chain, odometer = np.cumsum(apart) - 1, np.concatenate([[0], np.cumsum(length)])
    base, sizes = odometer[runs[1::2]] + chain * width, np.diff(visits.offsets)
    marks = np.clip(visits.along - np.repeat(start, sizes), 0, np.repeat(end - start, sizes))
    marks += np.repeat(base, sizes)
    np.maximum.accumulate(marks, out=marks)
    chain, chains = chain[visit], visits.offsets[offsets_at(apart)]
    limits = visits.station[chains[chain]], visits.station[chains[chain + 1] - 1]
    entered, left = np.clip(
        np.interp(np.stack([odometer[:-1], odometer[1:]]) + chain * width, marks, visits.station),
        *limits,
    )
    return Paths(edge, entered, left, length, (low < middle) & (middle < high), ~changes(chain))


def _shortest(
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
    matrix = sparse.csr_matrix(
        (graph.lengths[direct] + 1e-9, (tail.astype(np.int32), head.astype(np.int32))),
        (count, count),
    )
    asked = (limits > 0) & (sources != targets)
    keys, way = np.unique(np.where(asked, sources * count + targets, 0), return_inverse=True)
    reach = np.zeros(count)
    np.maximum.at(reach, sources[asked], limits[asked])
    source, target = np.divmod(keys, count)
    distances, steps = np.where(source == target, 0, np.inf), [np.empty((2, 0), dtype=np.int64)]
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
        pair = np.flatnonzero(np.isin(source, some) & np.isin(target, near))
        row, at = np.searchsorted(some, source[pair]), np.searchsorted(near, target[pair])
        distances[pair] = found[row, at]
        while len(pair):  # walk all the ways back together
            before = previous[row, at]
            pair, row, at, before = (array[before >= 0] for array in (pair, row, at, before))
            edge = direct[np.searchsorted(tail * count + head, near[before] * count + near[at])]
            steps.append(np.stack([pair, edge]))
            at = before
    pair, edge = np.concatenate(steps[::-1], axis=1)
    bounds = offsets_of(np.bincount(pair, minlength=len(keys)))
    distances = np.append(distances, np.inf)
    way[~asked & (sources != targets)] = len(keys)
    return way, distances, edge[np.argsort(pair, kind="stable")], bounds
