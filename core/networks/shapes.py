"""Draws the links through the fixes themselves, as the steps between sparse ones cut corners."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.groups import dense, medians
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.ragged import offsets_of, owners, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories
from .junctions import Graph
from .lanes import Lanes
from .links import Links
from .places import across
from .result import Passages

_SPACING = 0.35  # between the vertices of a link
_PASSAGES = 40  # about this many show the shape of a link
_STRAY = 0.23  # a step may stray from the road by this much of its length
_ROUNDS = 3
_STIFFNESS, _STRAIGHT = 8.0, 0.02  # the cost of a bend, and the bend that is as good as none
_ANCHOR = 0.3  # the weight that holds a vertex on its lane, where a fix a width in doubt has 1
_NOISE, _OUTLIER = 0.1, 3.0  # the least noise of fixes, and how many times theirs is far off


def draw(
    graph: Graph, links: Links, tracks: Trajectories, passages: Passages, progress: Progress
) -> Trajectories:
    """Return the links as lines that meet exactly at their nodes.

    A link keeps to its lanes, unless its steps stray farther from it than its fixes do.
    """
    lines, number = _along_lanes(graph, links)
    widths = lines.vertices.widths
    fixes, link = _fixes(tracks, passages)
    stray = _STRAY * medians(tracks.steps[fixes], link, len(lines))
    sparse = stray > _NOISE * widths[lines.offsets[1:] - 2]
    points, link = tracks.points(fixes[sparse[link]]), link[sparse[link]]
    apart = 10 * widths.max()  # keeps a fix to its own link
    index = Index(np.column_stack([lines.points, apart * lines.lane]))
    vertex = index.nearest(np.column_stack([points, apart * link]), 1).rows[:, 0]
    miss = ground.norm(across(points - lines.points[vertex], lines.vertices.headings[vertex]))
    sparse &= stray > medians(miss, link, len(lines))
    free = ~np.isin(number, number[~sparse[lines.lane]])
    if free.any():
        used = sparse[link]
        lines = _fitted(lines, number, free, points[used], vertex[used], progress)
    xy = np.column_stack(ground.to_degrees(lines.points)) if tracks.geographic else lines.points
    return Trajectories(xy, lines.offsets, geographic=tracks.geographic)


def _fitted(
    lines: Lanes,
    number: np.ndarray,
    free: np.ndarray,
    fixes: np.ndarray,
    vertex: np.ndarray,
    progress: Progress,
) -> Lanes:
    """Move the `free` vertices towards their fixes, and those with one `number` together.

    This is L1 trend filtering, by reweighted least squares: a line is straight where its fixes
    allow, and may turn sharply.
    """
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    linalg = require("scipy.sparse.linalg", "scipy", tr("Traffic Network"))
    start, widths, count, link = lines.points, lines.vertices.widths, len(free), lines.lane[vertex]
    inner = np.flatnonzero((lines.lane[:-2] == lines.lane[2:]) & free[1:-1])
    second = sparse.diags([1.0, -2, 1], [0, 1, 2], (count - 2, count), format="csr")
    bending = sparse.diags(1 / widths[inner]) @ second[inner]
    rows, unknown = np.flatnonzero(free), dense(number[free])
    sharing = sparse.csr_matrix((np.ones(len(rows)), (rows, unknown)), (count, unknown.max() + 1))
    for step in range(_ROUNDS):
        progress(step / _ROUNDS)
        points, headings, width = lines.vertices.take(vertex)
        offsets = across(fixes - points, headings)
        miss = ground.norm(offsets)
        noise = np.maximum(1.5 * medians(miss, link)[link], _NOISE * width)
        weights = 1 / (noise**2 + (miss / _OUTLIER) ** 2)
        wanted = points + offsets - start[vertex]
        pull = np.column_stack([np.bincount(vertex, weights * way, count) for way in wanted.T])
        hold = sparse.diags(np.bincount(vertex, weights, count) + _ANCHOR / widths**2)
        bends = ground.norm(bending @ lines.points)
        spring = bending.T @ sparse.diags(_STIFFNESS / (bends + _STRAIGHT))
        matrix = (sharing.T @ (hold + spring @ bending) @ sharing).tocsc()
        moves = linalg.splu(matrix).solve(sharing.T @ (pull - spring @ (bending @ start)))
        lines = lines.moved(start + sharing @ moves)
    return lines


def _along_lanes(graph: Graph, links: Links) -> tuple[Lanes, np.ndarray]:
    """Return evenly spaced vertices for the links, and a number for each, shared at a node."""
    odometer = np.append(0, np.cumsum(graph.lengths[links.edges]))
    lengths = np.diff(odometer[links.offsets])
    sizes = np.maximum(np.rint(lengths / _SPACING).astype(np.int64), 2) + 1
    offsets, steps = offsets_of(sizes), ranges(np.zeros_like(sizes), sizes)
    link = owners(offsets)
    reading = odometer[links.offsets[link]] + steps * (lengths / (sizes - 1))[link]
    row = np.minimum(np.searchsorted(odometer, reading, "right"), links.offsets[link + 1]) - 1
    chainage, lanes = graph.chainage[links.edges[row]] + reading - odometer[row], graph.lanes
    points = np.column_stack([np.interp(chainage, lanes.chainage, axis) for axis in lanes.points.T])
    widths = lanes.vertices.widths[lanes.vertex_at(chainage)]
    number, ends = (
        len(graph.points) + np.arange(len(link)),
        np.stack([offsets[:-1], offsets[1:] - 1]),
    )
    number[ends] = links.ends(graph)

    # The farther a node is from the lane, the sooner the link heads for it.
    shifts = graph.points[number[ends]] - points[ends]
    tapers = np.clip(ground.norm(shifts) / (_SPACING * widths[ends]), 1, sizes - 1)
    for shift, taper, away in zip(shifts, tapers, (steps, sizes[link] - 1 - steps)):
        points += ground.scaled(shift[link], np.maximum(1 - away / taper[link], 0))
    points[ends] = graph.points[number[ends]]
    return Lanes(points, widths, offsets), number


def _fixes(tracks: Trajectories, passages: Passages) -> tuple[np.ndarray, np.ndarray]:
    """Return the fixes of some passages of each link, and their links."""
    luck = (tracks.fingerprints[passages.track] / 2.0**64 + passages.sequence * 0.618034) % 1
    some = np.flatnonzero(luck * np.bincount(passages.link)[passages.link] < _PASSAGES)
    some = some[np.argsort(luck[some], kind="stable")]
    first = np.ceil(passages.start[some]).astype(np.int64)
    sizes = np.floor(passages.end[some]).astype(np.int64) + 1 - first
    return ranges(first, sizes), np.repeat(passages.link[some], sizes)
