"""Divides the ground into regions, such as each harbour and the ocean, that have a width each."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import require
from ..base.groups import members
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at
from ..base.text import tr
from ..base.trajectories import Trajectories
from .places import Places, Search, merge
from .width import choose_width

_SKETCH = 8  # points that stand for a track
_TYPICAL = 0.75  # the quantile of a group's spans that is its scale
_UNLIKE = 8.0  # tracks that are this many times larger or smaller are of another scale
_FEW = 4  # tracks that are not worth splitting
_FEWEST = 20  # tracks that make a region within another
_MARGIN = 1.5  # a region reaches this many sides from its squares


class _Group(NamedTuple):
    """Tracks of one scale that lie together, and the squares of this side that they are in."""

    tracks: np.ndarray
    squares: np.ndarray
    side: float


def local_widths(tracks: Trajectories, progress: Progress) -> np.ndarray:
    """Return the width for the step to each fix, which depends only on the traffic of its region.

    A step is in the region of its own track, unless it lies among tracks of a smaller scale.
    """
    sketching, claiming, choosing = progress.split(1, 1, 3)
    sketches = tracks.resample(_SKETCH, sketching)
    spans = ground.norm(sketches.max(axis=1) - sketches.min(axis=1))
    spans = np.where(spans > 0, spans, tracks.lengths)
    groups = sorted(_groups(np.flatnonzero(spans), sketches, spans), key=lambda group: -group.side)
    region = np.zeros(len(tracks), dtype=np.int32)
    for number, group in enumerate(groups):
        region[group.tracks] = number
    region = np.repeat(region, tracks.counts)
    if len(groups) > 1:
        _nest(tracks, groups, region, claiming)

    begins = changes(region)
    begins[tracks.offsets[:-1]] = True
    runs = offsets_at(begins)
    track = np.searchsorted(tracks.offsets, runs[:-1], "right") - 1
    starts = np.maximum(runs[:-1] - 1, tracks.offsets[track])  # with the fix that a step is from
    order = np.argsort(tracks.fingerprints[track], kind="stable")
    order = order[np.add.reduceat(tracks.steps, runs[:-1])[order] > 0]
    widths = np.ones(len(groups))
    for number, rows in enumerate(members(region[runs[order]])):
        choosing(number / len(groups))
        if len(rows):
            widths[number] = choose_width(tracks, starts[order[rows]], runs[order[rows] + 1])
    return widths[region]


def _groups(rows: np.ndarray, sketches: np.ndarray, spans: np.ndarray) -> list[_Group]:
    """Split these tracks by scale and by place, until neither parts them."""
    scale = np.quantile(spans[rows], _TYPICAL)
    if len(rows) < _FEW:
        return [_Group(rows, np.concatenate(sketches[rows]), scale / 2)]
    large, small = spans[rows] > _UNLIKE * scale, spans[rows] < scale / _UNLIKE
    if large.any():
        return _groups(rows[large], sketches, spans) + _groups(rows[~large], sketches, spans)
    squares, part = _connected(sketches[rows], scale / 2)
    if part.any():
        return [group for some in members(part) for group in _groups(rows[some], sketches, spans)]
    within = _groups(rows[small], sketches, spans) if small.sum() >= _FEWEST else []
    return [
        _Group(rows, squares, scale / 2),
        *(one for one in within if len(one.tracks) >= _FEWEST),
    ]


def _connected(sketches: np.ndarray, side: float) -> tuple[np.ndarray, np.ndarray]:
    """Return a point in each square that tracks are in, and each track's connected component."""
    sparse = require("scipy.sparse", "scipy", tr("Traffic Network"))
    points = np.concatenate(sketches.swapaxes(0, 1))
    squares, square = merge(Places(points, 0 * points, np.full(len(points), side)), 1)
    along = square[: -len(sketches)], square[len(sketches) :]
    pairs = np.hstack([along, Search(squares, 1.2).near(squares)]).astype(np.int32)
    shape = (len(squares.points),) * 2
    matrix = sparse.coo_matrix((np.ones(pairs.shape[1]), tuple(pairs)), shape)
    part = sparse.csgraph.connected_components(matrix, directed=False)[1]
    return squares.points, part[square[: len(sketches)]]


def _nest(
    tracks: Trajectories, groups: list[_Group], region: np.ndarray, progress: Progress
) -> None:
    """Give each group the steps of larger ones that lie in it; or, if those are more, join them."""
    points = tracks.points()
    by_x = np.argsort(points[:, 0])
    sorted_x = points[by_x, 0]
    for number, (own, squares, side) in enumerate(groups):
        progress(number / len(groups))
        reach, x = _MARGIN * side, squares[:, 0]
        fixes = by_x[slice(*np.searchsorted(sorted_x, [x.min() - reach, x.max() + reach]))]
        fixes = np.sort(fixes[region[fixes] < number])
        fixes = fixes[Index(squares).nearest(points[fixes], 1, within=reach).apart[:, 0] < reach]
        visitors = np.setdiff1d(np.searchsorted(tracks.offsets, fixes, "right") - 1, own)
        if len(visitors) <= len(own):
            region[fixes[1:][np.diff(fixes) == 1]] = number
        else:
            region[tracks.fixes_of(own)] = np.bincount(region[fixes]).argmax()
