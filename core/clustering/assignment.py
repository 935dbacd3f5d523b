"""The one rule that gives tracks to templates. Automatic clustering ends with it too.

A template admits a track of about its length whose gap to it is within its limit. Of the templates
that admit it, the track takes the nearest by lane distance. A track that none admits, or that is
much shorter than the one it took, takes the route that has the nearest stretch to it, if any.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..base import distances
from ..base.errors import InputError, check_range
from ..base.neighbours import Index
from ..base.progress import SILENT, Callback, Progress
from ..base.ragged import lowest
from ..base.text import tr
from ..base.trajectories import GAP_POINTS, Trajectories
from ..oddness import Deviations, against_templates
from .features import respaced
from .stretches import alike, stretches
from .templates import Templates

WHOLE = 0.85
"""A member that covers less than this share of its route is partial."""

_RIVALS = 8  # the nearest templates, which alone are asked to admit a track
_BATCH = 8192  # tracks at a time


class Matches(NamedTuple):
    """Each track's template or -1, its gap to the stretch that it covers, and if that is a part."""

    labels: np.ndarray
    distance: np.ndarray
    partial: np.ndarray


@dataclass(frozen=True, eq=False)
class Assignment:
    """Where each of n tracks belongs, and how odd it is.

    Attributes:
        labels: (n,) the index of its template, or -1.
        nearest: (n,) the same or, without one, the template with the least gap; -1 if none exists.
        distance: (n,) the gap to that template, or to the stretch of it that a member covers.
        partial: (n,) whether it is a member that covers only part of its route.
        oddness: (n,) how unusual it is; above 1 is worth a look. Always finite.
        reason: (n,) above an oddness of 1, an index into `REASONS`; otherwise -1.
        deviations: the odd stretches.
    """

    labels: np.ndarray
    nearest: np.ndarray
    distance: np.ndarray
    partial: np.ndarray
    oddness: np.ndarray
    reason: np.ndarray
    deviations: Deviations


def assign(
    tracks: Trajectories,
    templates: Templates,
    *,
    max_distance: float | None = None,
    progress: Callback | None = None,
) -> Assignment:
    """Give each track to a template, or to none. No track's result depends on another's.

    Args:
        tracks: geographic if and only if the templates are.
        templates: from `cluster`, or from `Templates.from_tracks`.
        max_distance: a gap that replaces every template's limit; 0 or None keeps them.
        progress: gets the fraction done, and returns True to cancel.

    >>> road = Trajectories.from_lines([[(0, 0), (100, 0)]])
    >>> trips = [(0, 1), (100, 1)], [(50, 1), (100, 1)], [(100, 1), (0, 1)]
    >>> found = assign(Trajectories.from_lines(trips), Templates.from_tracks(road))
    >>> found.labels.tolist(), found.partial.tolist()
    ([0, 0, -1], [False, True, False])
    """
    check_range("MAX_DISTANCE", max_distance, 0)
    if not len(templates):
        raise InputError(tr("TEMPLATES has no route: give a layer with one line or more."))
    if tracks.geographic != templates.tracks.geographic:
        raise InputError(
            tr("Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.")
        )
    if max_distance:
        templates = replace(templates, limits=np.full(len(templates), float(max_distance)))
    resampling, matching, measuring, judging = Progress(progress).split(3, 2, 1, 4)
    shapes = tracks.shapes(resampling)
    matches = match(shapes, tracks.lengths, templates, matching)
    nearest, distance = nearest_routes(shapes, templates, matches, measuring)
    stored = {"limit": templates.limits, **templates.extras}
    odd = against_templates(tracks, shapes, templates.tracks, stored, nearest, judging)
    return Assignment(
        matches.labels, nearest, distance, matches.partial, odd.score, odd.reason, odd.deviations
    )


def match(
    shapes: np.ndarray, lengths: np.ndarray, templates: Templates, progress: Progress = SILENT
) -> Matches:
    """Apply the rule to tracks with these shapes and lengths."""
    count = len(shapes)
    labels, distance, partial = np.full(count, -1), np.full(count, np.nan), np.zeros(count, bool)
    if not len(templates) or not count:
        return Matches(labels, distance, partial)
    in_full, in_part = progress.split(3, 2)
    index = Index(distances.sketches(templates.shapes))
    rivals = _RIVALS if templates.extras["min_part"].all() else _RIVALS**2  # format 1 asked all
    routes = distances.DirectedShapes.of(templates.shapes)
    for block in in_full.blocks(count, _BATCH):
        bounds, near = index.nearest(distances.sketches(shapes[block]), rivals)
        rows, rank = np.nonzero(bounds <= 4.001 * templates.limits[near])
        rows, route = rows + block.start, near[rows, rank]
        gaps = distances.paired_gaps(shapes, rows, templates.shapes, route)
        least = templates.extras["min_part"][route]
        admitted = gaps <= templates.limits[route]
        admitted &= alike(lengths[rows], templates.tracks.lengths[route], least)
        rows, route, gaps = rows[admitted], route[admitted], gaps[admitted]
        labels[rows], distance[rows] = route, gaps

        contested = np.bincount(rows - block.start)[rows - block.start] > 1
        torn, rows = np.unique(rows[contested], return_inverse=True)
        route, gaps = route[contested], gaps[contested]
        paths = distances.DirectedShapes.of(shapes[torn])
        along = templates.extras["along"][route]
        best = lowest(paths.lane_squares(rows, routes, route, along, ends=False), rows)
        labels[torn], distance[torn] = route[best], gaps[best]

    short = distances.spans(shapes) < WHOLE * distances.spans(templates.shapes)[labels]
    partial = short & (labels >= 0)
    rows = np.flatnonzero((labels < 0) | (short & (templates.extras["min_part"][labels] > 0)))
    if len(rows):
        found = stretches(respaced(shapes[rows], GAP_POINTS), lengths[rows], templates, in_part)
        # A track leaves a route that admitted it whole only for one that fits twice as well.
        rows = rows[found.track]
        costs = np.where(found.route == labels[rows], 1, 2) * found.gap
        best = lowest(costs, rows)
        best = best[~(costs[best] > distance[rows[best]])]
        rows = rows[best]
        labels[rows], distance[rows] = found.route[best], found.gap[best]
        partial[rows] = found.part[best] < WHOLE
    return Matches(labels, distance, partial)


def nearest_routes(
    shapes: np.ndarray, templates: Templates, matches: Matches, progress: Progress = SILENT
) -> tuple[np.ndarray, np.ndarray]:
    """Return each track's template or else its nearest, and the distance to that."""
    nearest, distance = matches.labels.copy(), matches.distance.copy()
    outside = np.flatnonzero(nearest < 0)
    if len(templates):
        found = distances.nearest(shapes[outside], templates.shapes, progress)
        nearest[outside], distance[outside] = found
    return nearest, distance
