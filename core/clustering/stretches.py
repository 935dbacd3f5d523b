"""The stretch of a route that a track lies along: all of it, a part, or a lap begun elsewhere."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import distances, ground
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.threads import in_threads
from .features import is_lap, points_at, respaced
from .templates import MIN_PART, Templates

_STEPS = 8  # places on each route at which a stretch may first be taken to begin or end
_POINTS = 60  # along each route
_CANDIDATES = 6  # stretches that are tried for each track
_BATCH = 256  # tracks at a time


class Fits(NamedTuple):
    """Pairs of a track and a route that it lies along, with its gap to the stretch that it covers.

    `part` is that stretch's share of the route.
    """

    track: np.ndarray
    route: np.ndarray
    gap: np.ndarray
    part: np.ndarray


def stretches(
    paths: np.ndarray, lengths: np.ndarray, templates: Templates, progress: Progress = SILENT
) -> Fits:
    """Find the routes that each evenly spaced path lies along, in their direction.

    An index of a grid of each route's stretches proposes a few. Each is slid along its route to
    fit the track, and admits it within the route's limit, scaled down with the stretch.
    """
    lines = respaced(templates.tracks.resample(_POINTS), _POINTS)
    lap, spans = is_lap(lines, nearly=True), distances.spans(lines) + 1e-100
    even = np.linspace(0, 1, paths.shape[1])
    fit_line = np.linalg.pinv(np.column_stack([1 - even, even])).T

    def cut(route: np.ndarray, ends: np.ndarray, at: np.ndarray = even) -> np.ndarray:
        places = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) * at
        return points_at(lines, route, places - np.floor(places) * lap[route, None])

    starts, parts = np.mgrid[:_STEPS, int(np.ceil(MIN_PART * _STEPS)) : _STEPS + 1].reshape(2, -1)
    routes, cell = np.nonzero(lap[:, None] | (starts + parts <= _STEPS))
    grid = np.column_stack([starts, starts + parts])[cell] / _STEPS
    sketches = cut(routes, grid, np.linspace(1, 7, 4) / 8).reshape(len(routes), -1)
    searching, fitting = progress.split(1, 3)
    near = Index(sketches).nearest(distances.sketches(paths), _CANDIDATES, searching).rows

    def fit(block: slice) -> list[np.ndarray]:
        track = np.repeat(np.arange(block.start, block.stop), near.shape[1])
        route, ends = routes[near[block].ravel()], grid[near[block].ravel()]
        points = paths.take(track, axis=0)
        for _ in range(2):
            stretch = cut(route, ends)
            slides = ground.dot(points - stretch, distances.headings(stretch)) / spans[route, None]
            ends = ends + np.einsum("np,pe->ne", slides, fit_line)
            ends = np.where(lap[route, None], ends, ends.clip(0, 1))
        gap, part = distances.gap(points, cut(route, ends)), (ends[:, 1] - ends[:, 0]).clip(0, 1)
        least = templates.extras["min_part"][route]
        admitted = gap <= templates.limits[route] * part
        admitted &= (least > 0) & (part >= np.maximum(least, MIN_PART))
        admitted &= alike(lengths[track], templates.tracks.lengths[route], least)
        return [values[admitted] for values in (track, route, gap, part)]

    found = in_threads(fit, fitting.blocks(len(paths), _BATCH))
    return Fits(*map(np.concatenate, zip(*found)))


def alike(a: np.ndarray, b: np.ndarray, least: np.ndarray | float) -> np.ndarray:
    """Mark the pairs of lengths in which the shorter is at least a share `least` of the longer."""
    return np.minimum(a, b) >= least * np.maximum(a, b)
