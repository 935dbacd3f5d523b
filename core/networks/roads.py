"""Takes the user's own roads as the lanes, one each way."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.errors import InputError
from ..base.geometry import Geometry
from ..base.groups import medians
from ..base.neighbours import Index
from ..base.ragged import changes, lowest, offsets_of, owners, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories
from .junctions import Graph
from .lanes import Lanes
from .limits import MOST_CELLS
from .links import chains
from .places import Places
from .traffic import SPACING
from .width import preferred

_MISSES = 6.0  # a width is this many times the median distance from a fix to a road
_LEAST, _MOST = 1 / 6, 2  # within these shares of the width that the tracks alone suggest
_AROUND = 30.0  # roads that are farther than this from all traffic are left out
_STRAIGHT_ON = 0.5  # a cosine


def usable_roads(lines: Geometry, geographic: bool) -> tuple[Trajectories, np.ndarray]:
    """Return the lines that are on the map and have some length, and a mask of those."""
    line, limits = owners(lines.offsets), [360, 90] if geographic else 1e15
    astray = ~(np.abs(lines.xy) <= limits).all(axis=1)
    moves = (changes(lines.xy[:, 0]) | changes(lines.xy[:, 1])) & ~changes(line) & ~lines.jumps
    usable = np.bincount(line, moves, len(lines)) > 0
    usable[line[astray]] = False
    roads = Trajectories(lines.xy, lines.offsets, geographic=geographic, jumps=lines.jumps)
    return roads.take(np.flatnonzero(usable)), usable


def road_widths(tracks: Trajectories, widths: np.ndarray, roads: Trajectories) -> np.ndarray:
    """Change the steps' widths to what just reaches the roads, as those may lie close together."""
    (starts, ends), _ = _segments(roads)
    fixes = np.flatnonzero(tracks.steps)
    fixes = fixes[:: 1 + len(fixes) // 20_000]
    points = tracks.points(fixes)
    near = Index((starts + ends) / 2).nearest(points, 8).rows
    offsets, steps = points[:, None] - starts[near], ends[near] - starts[near]
    share = np.clip(ground.dot(offsets, steps) / ground.dot(steps, steps), 0, 1)
    miss = ground.norm(offsets - ground.scaled(steps, share)).min(axis=1)
    usual, region = np.unique(widths[fixes], return_inverse=True)
    needed = _MISSES * medians(np.where(miss < widths[fixes], miss, np.nan), region)
    result = widths.copy()
    for width, reach in zip(usual, np.where(np.isnan(needed), usual, needed)):
        result[widths == width] = preferred(np.clip(reach, _LEAST * width, _MOST * width))
    return result


def road_graph(roads: Trajectories, cells: Places) -> tuple[Graph, np.ndarray, np.ndarray] | None:
    """Return the graph of the roads near some cells, if any, with a node at each of their vertices.

    Also return its edges in order along each road and direction, and that *way* for each: twice
    the road's number, and one more if it runs backward.
    """
    ends, road = _segments(roads)
    found = Index(cells.points).nearest(ends.mean(axis=0), 1)
    widths, lengths = cells.widths[found.rows[:, 0]], ground.distance(*ends)
    near = np.flatnonzero(np.isin(road, road[found.apart[:, 0] - lengths / 2 < _AROUND * widths]))
    if not len(near):
        return None
    if (lengths / widths)[near].sum() > MOST_CELLS:
        raise InputError(tr("ROADS are too long for the width: give fewer, or a larger WIDTH."))

    # Each segment runs both ways. Of two that coincide, the one that was drawn that way stays.
    starts = np.concatenate([ends[0, near], ends[1, near[::-1]]])
    segment, way = np.append(near, near[::-1]), np.append(2 * road[near], 2 * road[near[::-1]] + 1)
    snapped = np.rint(starts / (1e-3 * widths.min())).astype(np.int64)
    _, first, tail = np.unique(snapped, return_index=True, return_inverse=True, axis=0)
    points, tail = starts[first], tail.ravel()
    head = tail[::-1]
    kept = np.unique(tail * len(points) + head, return_index=True)[1]
    kept = kept[tail[kept] != head[kept]]
    order, strokes = chains(_straight_on(points, tail[kept], head[kept]))
    kept = kept[order]
    graph = _graph(points, tail[kept], head[kept], widths[segment[kept]], strokes)
    order = np.lexsort((kept, way[kept]))
    return graph, graph.edges[order], way[kept][order]


def road_lines(roads: Trajectories, ways: np.ndarray) -> Trajectories:
    """Return the line of each way."""
    lines = roads.take(ways // 2)
    line, fixes = owners(lines.offsets), np.arange(len(lines.xy))
    backward = (ways % 2 == 1)[line]
    fixes = np.where(backward, lines.offsets[line] + lines.offsets[line + 1] - 1 - fixes, fixes)
    jumps = None if lines.jumps is None else np.append(lines.jumps, False)[fixes + backward]
    return Trajectories(lines.xy[fixes], lines.offsets, geographic=roads.geographic, jumps=jumps)


def _segments(roads: Trajectories) -> tuple[np.ndarray, np.ndarray]:
    """Return the (2, segments) ends of the roads' straight parts, and the road of each."""
    last = np.flatnonzero(roads.steps)
    return np.stack([roads.points(last - 1), roads.points(last)]), owners(roads.offsets)[last]


def _straight_on(points: np.ndarray, tail: np.ndarray, head: np.ndarray) -> np.ndarray:
    """Return the segment that best continues each, or -1. They are sorted by `tail`.

    Matching charges for each change of lane, so a lane must be a whole street, not each part.
    """
    low, high = np.searchsorted(tail, [head, head + 1])
    one, then = owners(offsets_of(high - low)), ranges(low, high - low)
    headings = ground.unit(points[head] - points[tail])
    cosine = ground.dot(headings[one], headings[then])
    best = np.intersect1d(lowest(-cosine, one), lowest(-cosine, then))
    best = best[cosine[best] > _STRAIGHT_ON]
    successor = np.full(len(tail), -1, dtype=np.int64)
    successor[one[best]] = then[best]
    return successor


def _graph(
    points: np.ndarray, tail: np.ndarray, head: np.ndarray, widths: np.ndarray, offsets: np.ndarray
) -> Graph:
    """Make a lane of each run of segments, cut at all their ends."""
    last = offsets[1:] - 1
    node = np.insert(tail, offsets[1:], head[last])
    after = np.insert(head, offsets[1:], head[last])
    widths = np.insert(widths, offsets[1:], widths[last])
    lengths = ground.distance(points[node], points[after])
    sizes = np.maximum(np.ceil(lengths / (SPACING * widths)), 1).astype(np.int64)
    cuts, cut = offsets_of(sizes), owners(offsets_of(sizes))
    share = ranges(np.zeros_like(sizes), sizes) / sizes[cut]
    vertices = ground.between(points[node[cut]], points[after[cut]], share)
    lanes = Lanes(vertices, widths[cut], cuts[offsets + np.arange(len(offsets))])
    return Graph(lanes, points, node, lanes.chainage[cuts[:-1]])
