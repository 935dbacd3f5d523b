"""Tracks that share only part of their way with a route.

Either the track lies along a stretch of the route, as does a short run or a lap begun elsewhere;
or the route lies along a stretch of the track, as where a bus drives on to its depot.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..base import distances, ground
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.ragged import lowest
from ..base.threads import in_threads
from .features import is_lap, points_at, respaced
from .templates import MIN_PART, Templates

_STEPS = 8  # places on each route at which a stretch may first be taken to begin or end
_POINTS = 60  # along each route
_CANDIDATES = 6  # stretches that are tried for each track
_BATCH = 1024  # tracks at a time
_QUARTERS = np.linspace(1, 7, 4) / 8  # their middles, which stand for `distances.sketches`
_OVERRUNS = np.array(
    [ends for part in (0.4, 0.55, 0.7, 0.85) for ends in ((0, part), (1 - part, 1))]
)


class Fits(NamedTuple):
    """Pairs of a track and a route, with their gap on the stretch that they share.

    `part` is that stretch's share of the longer of the two.
    """

    track: np.ndarray
    route: np.ndarray
    gap: np.ndarray
    part: np.ndarray

    def where(self, kept: np.ndarray) -> Fits:
        """Return these pairs."""
        return Fits(*(values[kept] for values in self))


def stretches(
    paths: np.ndarray, lengths: np.ndarray, templates: Templates, progress: Progress = SILENT
) -> Fits:
    """Find the routes that admit evenly spaced paths in part. A limit shrinks with the part."""
    inside, outside = progress.split(1, 1)
    kept = []
    for found in chain(_along(paths, templates, inside), _beyond(paths, templates, outside)):
        least = templates.extras["min_part"][found.route]
        admitted = found.gap <= templates.limits[found.route] * found.part
        admitted &= (least > 0) & (found.part >= np.maximum(least, MIN_PART))
        admitted &= alike(lengths[found.track], templates.tracks.lengths[found.route], least)
        kept.append(found.where(admitted))
    return Fits(*map(np.concatenate, zip(*kept)))


def lines_of(templates: Templates) -> np.ndarray:
    """Return the routes as evenly spaced paths, fine enough to cut stretches from."""
    return respaced(templates.tracks.resample(_POINTS), _POINTS)


def _along(paths: np.ndarray, templates: Templates, progress: Progress) -> Iterator[Fits]:
    """Find the routes that each path lies along.

    An index of a grid of each route's stretches proposes a few.
    """
    lines = lines_of(templates)
    lap = is_lap(lines, nearly=True)
    starts, parts = np.mgrid[:_STEPS, int(np.ceil(MIN_PART * _STEPS)) : _STEPS + 1].reshape(2, -1)
    routes, cell = np.nonzero(lap[:, None] | (starts + parts <= _STEPS))
    grid = np.column_stack([starts, starts + parts])[cell] / _STEPS
    index = Index(_cut(lines, routes, grid, _QUARTERS, lap).reshape(len(routes), -1))
    spans = distances.spans(lines)

    def fit(block: slice) -> Fits:
        apart, near = index.nearest(distances.sketches(paths[block]), _CANDIDATES)
        track, near = np.arange(block.start, block.stop).repeat(near.shape[1]), near.ravel()
        tried = _promising(track, routes[near], apart.ravel(), spans[routes[near]], templates)
        track, route, ends = track[tried], routes[near[tried]], grid[near[tried]]
        return Fits(track, route, *_slide(paths[track], lines, route, ends, spans, lap))

    return in_threads(fit, progress.blocks(len(paths), _BATCH))


def _beyond(paths: np.ndarray, templates: Templates, progress: Progress) -> Iterator[Fits]:
    """Find the routes that each path runs from end to end, as its own first or last part."""
    routes = respaced(templates.shapes, paths.shape[1])
    index, spans = Index(distances.sketches(routes)), distances.spans(paths)
    lap = np.zeros(len(paths), dtype=bool)

    def fit(block: slice) -> Fits:
        track = np.repeat(np.arange(block.start, block.stop), len(_OVERRUNS))
        ends = np.resize(_OVERRUNS, (len(track), 2))
        sketches = _cut(paths, track, ends, _QUARTERS, lap).reshape(len(track), -1)
        apart, route = (found[:, 0] for found in index.nearest(sketches, 1))
        tried = _promising(track, route, apart, spans[track], templates)
        track, route, ends = track[tried], route[tried], ends[tried]
        return Fits(track, route, *_slide(routes[route], paths, track, ends, spans, lap))

    return in_threads(fit, progress.blocks(len(paths), _BATCH))


def _promising(
    track: np.ndarray, route: np.ndarray, apart: np.ndarray, spans: np.ndarray, templates: Templates
) -> np.ndarray:
    """Return the nearest proposal for each pair, if sliding on a line of this span could do."""
    best = lowest(apart, track.astype(np.int64) * len(templates) + route)
    return best[apart[best] <= 2 * (templates.limits[route] + spans / (2 * _STEPS))[best]]


def _slide(
    points: np.ndarray,
    lines: np.ndarray,
    rows: np.ndarray,
    ends: np.ndarray,
    spans: np.ndarray,
    lap: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Slide the `ends` of stretches of `lines[rows]` to fit paths. Return the gaps and parts."""
    even = np.linspace(0, 1, points.shape[1])
    fit_line = np.linalg.pinv(np.column_stack([1 - even, even])).T
    for _ in range(2):
        stretch = _cut(lines, rows, ends, even, lap)
        slides = ground.dot(points - stretch, distances.headings(stretch))
        ends = ends + np.einsum("np,pe->ne", slides / (spans[rows, None] + 1e-100), fit_line)
        ends = np.where(lap[rows, None], ends, ends.clip(0, 1))
    gaps = distances.gap(points, _cut(lines, rows, ends, even, lap))
    return gaps, (ends[:, 1] - ends[:, 0]).clip(0, 1)


def _cut(
    lines: np.ndarray, rows: np.ndarray, ends: np.ndarray, at: np.ndarray, lap: np.ndarray
) -> np.ndarray:
    """Return the points `at` these shares of stretches, which may pass the start of a `lap`."""
    places = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) * at
    return points_at(lines, rows, places - np.floor(places) * lap[rows, None])


def alike(a: np.ndarray, b: np.ndarray, least: np.ndarray | float) -> np.ndarray:
    """Mark the pairs of lengths in which the shorter is at least a share `least` of the longer."""
    return np.minimum(a, b) >= least * np.maximum(a, b)
