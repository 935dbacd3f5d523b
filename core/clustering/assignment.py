"""The one rule that gives tracks to templates. Automatic clustering ends with it too.

A template admits a track of about its length and height whose gap to it is within its limit. Of the
templates that admit it, the track takes the nearest by lane distance. A track that none admits, or
that differs much from the one it took, takes the route that it best fits in part.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..base import distances
from ..base.errors import InputError, check_range
from ..base.neighbours import Index
from ..base.progress import SILENT, Callback, Progress
from ..base.ragged import lowest
from ..base.tables import Table, text_column, time_columns
from ..base.text import tr
from ..base.trajectories import GAP_POINTS, Trajectories
from ..flows.profiles import Profiles
from ..flows.sections import sections
from ..flows.usage import usage_of
from ..ingest import takes_built
from ..ingest.results import Outputs, Result
from ..oddness import REASONS, Deviations, against_templates, deviation_columns
from ..oddness.result import nothing_odd
from .features import respaced
from .heights import heights_of, refused
from .rivals import deleted
from .stretches import alike, stretches
from .templates import Templates

WHOLE = 0.85
"""A member is partial if it covers less than this share of its route, or the route of it."""

_LOOSE = 0.06  # of a track's length: with a larger gap, it may fit another route better in part
_ASKED = 8  # the nearest templates, which alone are asked to admit a track
_BATCH = 8192  # tracks at a time


class Features(NamedTuple):
    """What tracks are matched by: their shapes, their lengths and their `heights_of`."""

    shapes: np.ndarray
    lengths: np.ndarray
    heights: np.ndarray

    @classmethod
    def of(cls, tracks: Trajectories, shapes: np.ndarray) -> Features:
        """Measure tracks that have these shapes."""
        return cls(shapes, tracks.lengths, heights_of(tracks))

    def take(self, rows: np.ndarray | slice) -> Features:
        """Return those of these tracks."""
        return Features(*(values[rows] for values in self))


class Matches(NamedTuple):
    """Each track's template or -1, its gap to the stretch that it covers, and if that is a part."""

    labels: np.ndarray
    distance: np.ndarray
    partial: np.ndarray


@dataclass(frozen=True, eq=False)
class Assignment(Result):
    """Where each of n tracks belongs, and how odd it is.

    Attributes:
        labels: (n,) the index of its template, or -1.
        nearest: (n,) the same or, without one, the template with the least gap; -1 if none exists.
        distance: (n,) the gap to that template, or to the stretch of it that a member covers.
        partial: (n,) whether it is a member that shares only part of the way with its route.
        oddness: (n,) how unusual it is; above 1 is worth a look. Always finite.
        reason: (n,) above an oddness of 1, an index into `REASONS`; otherwise -1.
        deviations: the odd stretches.
        templates: the routes, with all that `assign` needs.
    """

    labels: np.ndarray
    nearest: np.ndarray
    distance: np.ndarray
    partial: np.ndarray
    oddness: np.ndarray
    reason: np.ndarray
    deviations: Deviations
    templates: Templates

    _clustered = False

    def summary(self) -> str:
        assigned = np.count_nonzero(self.labels >= 0)
        message = tr("Trajectories assigned: {assigned:,}, with {unassigned:,} unassigned")
        return message.format(assigned=assigned, unassigned=len(self.labels) - assigned)

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": lambda: self.built.trajectories(self.columns()),
            "DEVIATIONS": self._deviation_table,
            "PROFILES": lambda: self.usage.table("cluster_id", self.templates.ids),
            "SECTIONS": self._section_table,
        }

    @cached_property
    def usage(self) -> Profiles:
        """Who uses each route, when, and how long it takes."""
        ways = self.templates.merged(self.labels)
        return usage_of(self.built, ways, len(self.templates), whole=~self.partial)

    def _section_table(self, **options: Any) -> Table:
        tracks, zone, routes = self.built.tracks, self.built.zone, self.templates
        found = sections(tracks, self.labels, routes.tracks, local_zone=zone, **options)
        return Table(found.columns(routes.ids), lines=found.lines)

    def _deviation_table(self) -> Table:
        found, spans = self.deviations, (self.deviations.start, self.deviations.end)
        times = time_columns(self.built.tracks, *spans)
        return Table(deviation_columns(self.built, found, times, self._clustered), spans)

    def columns(self) -> dict[str, Any]:
        """Return the fields of `OUTPUT` that follow those of every trajectory."""
        return {
            "cluster_id": self.templates.ids_of(self.labels),
            **self._own_columns(),
            "distance": self.distance,
            "oddness": self.oddness,
            "reason": text_column(REASONS, self.reason),
            "nearest_id": self.templates.ids_of(self.nearest),
            "partial": self.partial,
        }

    def _own_columns(self) -> dict[str, Any]:
        return {"route": text_column(self.templates.route_names(), self.labels)}


@takes_built
def assign(
    tracks: Trajectories,
    templates: Templates,
    *,
    max_distance: float | None = None,
    progress: Callback | None = None,
) -> Assignment:
    """Give each track to a template, or to none. No track's result depends on another's.

    Args:
        tracks: the result of `build`, or plain tracks; geographic if and only if the templates are.
        templates: from `cluster`, `Templates.load` or `Templates.from_tracks`.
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
    templates = _within(templates, max_distance)
    if not len(tracks):
        return of_nothing(templates)
    resampling, matching, barring, measuring, judging = Progress(progress).split(6, 3, 1, 2, 8)
    shapes = tracks.shapes(resampling)
    features = Features.of(tracks, shapes)
    matches = match(features, templates, matching)
    for left, lost in deleted(templates):  # a track that a deleted route would take gets none
        rows = np.flatnonzero(np.isin(matches.labels, left))
        former = templates.take(left).beside(_within(lost, max_distance))
        rows = rows[match(features.take(rows), former, barring).labels >= len(left)]
        matches.labels[rows], matches.partial[rows] = -1, False
    nearest, distance = nearest_routes(shapes, templates, matches, measuring)
    stored = {"limit": templates.limits, **templates.extras}
    odd = against_templates(tracks, shapes, templates.tracks, stored, nearest, judging)
    oddness = odd.score, odd.reason, odd.deviations
    return Assignment(matches.labels, nearest, distance, matches.partial, *oddness, templates)


def of_nothing(templates: Templates) -> Assignment:
    """Return the assignment of no tracks."""
    odd = nothing_odd(0)
    labels, values = odd.reason, odd.score
    return Assignment(labels, labels, values, values > 0, values, labels, odd.deviations, templates)


def _within(templates: Templates, limit: float | None) -> Templates:
    return replace(templates, limits=np.full(len(templates), float(limit))) if limit else templates


def match(features: Features, templates: Templates, progress: Progress = SILENT) -> Matches:
    """Apply the rule to tracks."""
    shapes, lengths, heights = features
    count = len(shapes)
    labels, distance, partial = np.full(count, -1), np.full(count, np.nan), np.zeros(count, bool)
    if not len(templates) or not count:
        return Matches(labels, distance, partial)
    in_full, in_part = progress.split(3, 2)
    index = Index(distances.sketches(templates.shapes))
    asked = _ASKED if templates.extras["min_part"].all() else _ASKED**2  # format 1 asked all
    routes = distances.DirectedShapes.of(templates.shapes)
    for block in in_full.blocks(count, _BATCH):
        bounds, near = index.nearest(distances.sketches(shapes[block]), asked)
        rows, rank = np.nonzero(bounds <= 4.001 * templates.limits[near])
        rows, route = rows + block.start, near[rows, rank]
        gaps = distances.paired_gaps(shapes, rows, templates.shapes, route)
        least = templates.extras["min_part"][route]
        admitted = gaps <= templates.limits[route]
        admitted &= alike(lengths[rows], templates.tracks.lengths[route], least)
        admitted &= ~refused(shapes, heights, templates.shapes, templates.extras, (rows, route))
        rows, route, gaps = rows[admitted], route[admitted], gaps[admitted]
        labels[rows], distance[rows] = route, gaps

        contested = np.bincount(rows - block.start)[rows - block.start] > 1
        torn, rows = np.unique(rows[contested], return_inverse=True)
        route, gaps = route[contested], gaps[contested]
        paths = distances.DirectedShapes.of(shapes[torn])
        along = templates.extras["along"][route]
        best = lowest(paths.lane_squares(rows, routes, route, along, ends=False), rows)
        labels[torn], distance[torn] = route[best], gaps[best]

    spans, route_spans = distances.spans(shapes), distances.spans(templates.shapes)[labels]
    partial = (labels >= 0) & (spans < WHOLE * route_spans)
    unlike = ~alike(spans, route_spans, WHOLE)
    doubtful = (unlike | (distance > _LOOSE * lengths)) & (templates.extras["min_part"][labels] > 0)
    rows = np.flatnonzero((labels < 0) | doubtful)
    if len(rows):
        found = stretches(respaced(shapes[rows], GAP_POINTS), lengths[rows], templates, in_part)
        pairs = rows[found.track], found.route
        found = found.where(~refused(shapes, heights, templates.shapes, templates.extras, pairs))
        # A track leaves a route that admitted it whole only for one that fits twice as well, or
        # three times if some of the track is then left over.
        rows = rows[found.track]
        left_over = lengths[rows] > templates.tracks.lengths[found.route]
        costs = np.where(found.route == labels[rows], 1, 2 + left_over) * found.gap
        best = lowest(costs, rows)
        best = best[~(costs[best] > distance[rows[best]])]
        best = best[(found.route != labels[rows])[best] | unlike[rows[best]]]  # or it stays whole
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
