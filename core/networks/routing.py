"""Turns visits to lanes into paths over edges, filling in what was travelled between two fixes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_of, owners, ranges
from .junctions import Graph
from .matching import DETOUR, SLACK, Visits
from .shortest import shortest
from .traffic import SPACING

_OVERSHOOT = 2.0  # by this much, a turning track may seem to pass its junction
_RELUCTANCE = 1.5  # the most that a way must save, for that to be assumed


class Paths(NamedTuple):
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

    def counts(self, graph: Graph) -> np.ndarray:
        """Count the passages over each edge."""
        return np.bincount(self.edge[self.counted], minlength=len(graph.tail))

    def stations_on(self, edges: np.ndarray, stations: int) -> np.ndarray:
        """Mark, among that many stations, those that are on the edges in a mask."""
        start, end = np.rint([self.start, self.end])[:, edges[self.edge]].astype(np.int64)
        joining, leaving = (np.bincount(at, minlength=stations + 1) for at in (start, end + 1))
        return np.cumsum(joining - leaving)[:-1] > 0


class _Spans(NamedTuple):
    """The visits on the graph: each one's chainages, and the `first` and `last` cut around them."""

    start: np.ndarray
    end: np.ndarray
    first: np.ndarray
    last: np.ndarray


def route(visits: Visits, graph: Graph, progress: Progress) -> Paths:
    """Join each visit to the next by the shortest way, if the track can have gone that far."""
    cuts, lane = graph.chainage, graph.lanes.lane[graph.lanes.vertex_at(visits.start)]
    low, high = np.searchsorted(graph.lane, lane), np.searchsorted(graph.lane, lane, "right") - 1
    start = np.clip(visits.start, cuts[low], cuts[high])
    end = np.clip(visits.end, start, cuts[high])
    first, last = np.minimum(np.searchsorted(cuts, [start, end], "right"), high)
    spans = _Spans(start, end, np.maximum(first - 1, low), last)
    joined, way, ways, offsets = _join(visits, spans, graph, progress)

    # Each visit brings two runs of edges: the way to it, and its own.
    firsts, sizes = np.zeros((2, len(start), 2), dtype=np.int64)
    firsts[joined, 0], sizes[joined, 0] = len(cuts) + offsets[way], np.diff(offsets)[way]
    firsts[:, 1], sizes[:, 1] = spans.first, spans.last - spans.first
    edge = np.append(np.arange(len(cuts)), ways)[ranges(firsts.ravel(), sizes.ravel())]
    runs = offsets_of(sizes.ravel())
    visit, own = np.divmod(owners(runs), 2)
    entered = np.where(own, np.maximum(spans.start[visit], cuts[edge]), cuts[edge])
    left = np.where(own, np.minimum(spans.end[visit], cuts[edge + 1]), cuts[edge + 1])
    length, middle = np.maximum(left - entered, 0), (cuts[edge] + cuts[edge + 1]) / 2
    counted = (entered <= middle) & (middle <= left)

    # An odometer runs along the paths, laid a width apart, and so gives the stations at the nodes.
    path, odometer = np.cumsum(~joined), np.append(0, np.cumsum(length))
    readings = np.clip([visits.start, visits.end], spans.start, spans.end) - spans.start
    readings = np.maximum.accumulate((readings + odometer[runs[1::2]] + path).ravel("F"))
    nodes = np.stack([odometer[:-1], odometer[1:]]) + path[visit] + 1e-3  # clear of any rounding
    stations = np.interp(nodes, readings, np.ravel([visits.arrival, visits.departure], "F"))
    final = visits.departure[np.searchsorted(path, path, "right") - 1]
    arrival, departure = np.minimum(stations, final[visit])
    return Paths(edge, arrival, departure, length, counted, ~changes(path[visit]))


def _join(
    visits: Visits, spans: _Spans, graph: Graph, progress: Progress
) -> tuple[np.ndarray, ...]:
    """Find the way into each visit from the one before, and move the `spans` to meet it.

    Returns:
        Which visits have one; the number of each of those; and the ways' edges, with offsets.
    """
    (start, end, first, last), cuts = spans, graph.chainage
    # A track may complete the edge at each end of a visit, or may have only overshot a node.
    middle = np.searchsorted((cuts[:-1] + cuts[1:]) / 2, (start + end) / 2).clip(first, last)
    early = np.searchsorted(cuts, end - _OVERSHOOT).clip(middle, last)
    late = (np.searchsorted(cuts, start + _OVERSHOOT) - 1).clip(first, middle)
    after = np.flatnonzero(visits.linked)
    exits = np.stack([last, last, early, early])[:, after - 1]
    entries = np.stack([first, late, first, late])[:, after]
    to_cuts = np.stack([cuts[exits] - end[after - 1], start[after] - cuts[entries]])
    to_cuts = (to_cuts + np.clip(-2 * to_cuts, 0, _RELUCTANCE)).sum(axis=0)
    gap = SPACING * (visits.arrival[after] - visits.departure[after - 1])
    limits = DETOUR * gap + SLACK - to_cuts
    way, lengths, ways, offsets = shortest(
        graph, graph.node[exits].ravel(), graph.node[entries].ravel(), limits.ravel(), progress
    )
    way = way.reshape(4, -1)
    spare = (limits - lengths[way]).astype(np.float32)
    found = np.flatnonzero(spare.max(axis=0) >= 0)
    best, after = (spare.argmax(axis=0)[found], found), after[found]
    last[after - 1], first[after] = exits[best], entries[best]
    end[after - 1], start[after] = cuts[exits[best]], cuts[entries[best]]
    return np.bincount(after, minlength=len(start)) > 0, way[best], ways, offsets
