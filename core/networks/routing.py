"""Turns visits to lanes into paths over edges, filling in what was travelled between two fixes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, offsets_of, owners, ranges
from ..base.threads import for_each, in_threads
from .junctions import Graph
from .matching import DETOUR, SLACK, Visits
from .shaping import Lanes
from .shortest import shortest

_OVERSHOOT = 2.0  # widths by which a turning track may seem to pass its junction
_PARALLEL = 0.7  # a cosine
_BATCH = 1 << 18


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
        marked = np.zeros(stations, dtype=bool)

        def mark(rows: slice) -> None:
            on = edges[self.edge[rows]]
            start, end = (np.rint(at[rows][on]).astype(np.int64) for at in (self.start, self.end))
            marked[ranges(start, end - start + 1)] = True

        for_each(mark, SILENT.blocks(len(self.edge), _BATCH // 8))
        return marked


class _Stays(NamedTuple):
    """The visits on the graph: each one's `first` and `last` edge, and its chainage in them."""

    start: np.ndarray
    end: np.ndarray
    first: np.ndarray
    last: np.ndarray


def route(visits: Visits, graph: Graph, lanes: Lanes, width: float, progress: Progress) -> Paths:
    """Join each visit to the next by the shortest way, if the track can have gone that far."""
    joining, timing = progress.split(2, 1)
    low, high = (np.searchsorted(graph.lane, visits.lane, side) for side in ("left", "right"))
    start = np.clip(visits.start, graph.start[low], graph.end[high - 1])
    end = np.clip(visits.end, start, graph.end[high - 1])
    stays = _Stays(start, end, *(np.searchsorted(graph.start, [start, end], "right") - 1))
    joined, origins, sizes, ways = _join(visits, stays, graph, width, joining)
    counted_from, counted_to = _counted(visits.linked & ~joined, stays, graph, lanes)

    # Each visit brings two runs of edges: the way to it, and its own.
    origins = np.column_stack([len(graph.tail) + origins, stays.first])
    sizes = np.column_stack([sizes, np.maximum(stays.last - stays.first + 1, 0)])
    edges, chains = np.concatenate([np.arange(len(graph.tail)), ways]), offsets_at(~joined)

    def travel(batch: slice) -> tuple[np.ndarray, ...]:
        some = slice(chains[batch.start], chains[batch.stop])
        edge = edges[ranges(origins[some].ravel(), sizes[some].ravel())]
        runs = offsets_of(sizes[some].ravel())
        run = owners(runs)
        visit, own = some.start + (run >> 1), run & 1
        begins, ends = graph.start[edge], graph.end[edge]
        within = np.minimum(end[visit], ends) - np.maximum(start[visit], begins)
        length, middle = np.maximum(np.where(own, within, ends - begins), 0), (begins + ends) / 2
        counted = (own == 0) | ((counted_from[visit] <= middle) & (middle <= counted_to[visit]))

        # The distance along the paths, laid end to end, is known at each station and each row.
        chain, odometer = np.cumsum(~joined[some]) - 1, np.append(0, np.cumsum(length))
        base = odometer[runs[1::2]] + chain * width - start[some]
        rows = slice(visits.offsets[some.start], visits.offsets[some.stop])
        counts = np.diff(visits.offsets[some.start : some.stop + 1])
        marks = np.clip(visits.along[rows], start[some].repeat(counts), end[some].repeat(counts))
        marks = np.maximum.accumulate(marks + base.repeat(counts))
        chain = chain[run >> 1]
        first, last = (visits.offsets[chains[batch.start + chain + k]] for k in (0, 1))
        # Just past each node, so that rounding cannot choose among the stations that are at it.
        nodes = np.stack([odometer[:-1], odometer[1:]]) + (chain + 1e-3) * width
        stations = np.interp(nodes, marks, visits.station[rows])
        entered, left = np.clip(stations, visits.station[first], visits.station[last - 1])
        return edge, entered, left, length, counted, ~changes(chain)

    parts = in_threads(travel, batches(visits.offsets[chains], _BATCH, timing))
    return Paths(*map(np.concatenate, zip(*parts)))


def _nodes_around(after: np.ndarray, stays: _Stays, graph: Graph) -> tuple[np.ndarray, np.ndarray]:
    """Return the chainages at which a track may leave for the visits `after`, and enter them.

    Each is (2, visits): the node that completes the edge, and the node that cancels it.
    """
    old, new = stays.last[after - 1], stays.first[after]
    return np.stack([graph.end[old], graph.start[old]]), np.stack(
        [graph.start[new], graph.end[new]]
    )


def _join(
    visits: Visits, stays: _Stays, graph: Graph, width: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Find the way into each visit from the one before, and move the `stays` to meet it.

    Returns:
        Whether there is one, and where its edges begin and how many they are in the last array.
    """
    (start, end, first, last), after = stays, np.flatnonzero(visits.linked)
    old, new = last[after - 1], first[after]
    exits, entries = _nodes_around(after, stays, graph)
    onward, back = np.abs(exits - end[after - 1]), np.abs(start[after] - entries)
    early = start + end < graph.start[first] + graph.end[last]  # one edge cannot lose both ends
    onward[1, (onward[1] > _OVERSHOOT * width) | ((first == last) & ~early)[after - 1]] = np.inf
    back[1, (back[1] > _OVERSHOOT * width) | ((first == last) & early)[after]] = np.inf
    beyond = (onward[:, None] + back).reshape(4, -1)
    allowed = DETOUR * visits.gap[after] + SLACK * width - beyond
    sources = np.stack([graph.head[old], graph.tail[old]])[[0, 0, 1, 1]]
    targets = np.stack([graph.tail[new], graph.head[new]])[[0, 1, 0, 1]]
    way, distances, ways, bounds = shortest(
        graph, sources.ravel(), targets.ravel(), allowed.ravel(), progress
    )
    way = way.reshape(4, -1)
    costs = np.where(distances[way] <= allowed, distances[way] + beyond, np.inf)
    column = np.flatnonzero(np.isfinite(costs).any(axis=0))
    option, after = costs.astype(np.float32).argmin(axis=0)[column], after[column]
    end[after - 1], start[after] = exits[option // 2, column], entries[option % 2, column]
    last[after - 1] -= option // 2
    first[after] += option % 2

    joined, way = np.zeros(len(start), dtype=bool), way[option, column]
    origins, sizes = np.zeros((2, len(start)), dtype=np.int64)
    joined[after], origins[after], sizes[after] = True, bounds[way], np.diff(bounds)[way]
    return joined, origins, sizes, ways


def _counted(
    loose: np.ndarray, stays: _Stays, graph: Graph, lanes: Lanes
) -> tuple[np.ndarray, np.ndarray]:
    """Return the chainages between which each visit counts.

    A track that drifts over to a parallel lane, at no junction, may pass the middle of both edges
    or of neither. It counts on those that join up best, so that lanes side by side add up.
    """
    start, end, after = stays.start.copy(), stays.end.copy(), np.flatnonzero(loose)
    left, entered = lanes.vertex_at(end[after - 1]), lanes.vertex_at(start[after])
    parallel = ground.dot(lanes.headings[left], lanes.headings[entered]) > _PARALLEL
    after, left, entered = after[parallel], left[parallel], entered[parallel]
    ahead = ground.dot(lanes.points[entered] - lanes.points[left], lanes.headings[left])
    exits, entries = _nodes_around(after, stays, graph)
    onward, back = (exits - end[after - 1])[:, None], start[after] - entries
    costs = np.abs(onward + back - ahead) + 0.1 * (np.abs(onward) + np.abs(back))  # and stay near
    option, column = costs.reshape(4, -1).argmin(axis=0), np.arange(len(after))
    end[after - 1], start[after] = exits[option // 2, column], entries[option % 2, column]
    return start, end
