"""Oddness against templates alone, and the few numbers that a template stores for it."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import offsets_of
from ..trajectories import Trajectories
from .comparing import FLOORS, departures
from .explaining import explain
from .judging import Judge
from .legs import Legs, legs_of
from .result import Oddness

ROUTE_FIELDS = ("tol_path", "tol_stop", "tol_pace")
"""How far a route's members usually depart from its template, by each measure."""

_MEMBERS = 60  # more would change the tolerances little


def learn(
    tracks: Trajectories,
    shapes: np.ndarray,
    labels: np.ndarray,
    template_tracks: np.ndarray,
    progress: Progress = SILENT,
) -> dict[str, np.ndarray]:
    """Return each of `ROUTE_FIELDS` for each cluster, from a sample of its members."""
    count = len(template_tracks)
    if not count:
        return {name: np.empty(0) for name in ROUTE_FIELDS}
    cutting, comparing = progress.split(1, 1)
    members = np.flatnonzero(labels >= 0)
    members = members[np.lexsort((tracks.fingerprints[members], labels[members]))]
    starts = offsets_of(np.bincount(labels[members], minlength=count))
    members = members[np.arange(len(members)) - starts[labels[members]] < _MEMBERS]
    legs = legs_of(tracks.take(members), shapes[members], cutting)
    routes = legs_of(tracks.take(template_tracks), shapes[template_tracks])
    route = labels[members]
    peers = _legs_of_route(legs, routes, route)
    worst = departures(legs, np.arange(len(legs)), routes, peers, 1, None, comparing).max(axis=2)
    worst = np.maximum.reduceat(worst, legs.offsets[:-1], axis=1).astype(float)
    sizes = np.bincount(route, minlength=count)
    middle = offsets_of(sizes)[:-1] + (sizes - 1) * 3 // 4
    typical = np.stack([values[np.lexsort((values, route))][middle] for values in worst])
    return dict(zip(ROUTE_FIELDS, np.hypot(FLOORS[:, None], 2 * typical)))


def against_templates(
    tracks: Trajectories,
    shapes: np.ndarray,
    routes: Trajectories,
    stored: Mapping[str, np.ndarray],
    nearest: np.ndarray,
    progress: Progress = SILENT,
) -> Oddness:
    """Say how unlike the templates each track is. No track's result depends on another's.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        routes: the templates, with their times if they have any.
        stored: each template's `limit`, and those of `ROUTE_FIELDS` that are known.
        nearest: each track's own template, or else its nearest.
        progress: gets the fraction done.
    """
    cutting, judging, explaining = progress.split(3, 4, 1)
    legs, others = legs_of(tracks, shapes, cutting), legs_of(routes, routes.shapes())
    judge = Judge(legs, others, 1, theirs=_tolerances(others, stored))
    peers = _legs_of_route(legs, others, nearest)
    verdict = judge.look(np.arange(len(legs)), peers, judging)
    return explain(tracks, routes, judge, verdict.scores, verdict, explaining)


def _tolerances(routes: Legs, stored: Mapping[str, np.ndarray]) -> np.ndarray:
    limit = np.asarray(stored["limit"], dtype=float)[routes.track] / routes.extent
    defaults = (np.clip(limit, FLOORS[0], 0.07), 2 * FLOORS[1], 1.5 * FLOORS[2])
    rows = []
    for name, default in zip(ROUTE_FIELDS, defaults):
        values = np.asarray(stored.get(name, np.full(len(routes), np.nan)), dtype=float)[
            routes.track
        ]
        rows.append(np.where(np.isfinite(values) & (values > 1e-6), values, default))
    return np.stack(rows)


def _legs_of_route(legs: Legs, routes: Legs, route: np.ndarray) -> np.ndarray:
    """Return (m, k) the legs of each leg's route that are at about the same share of the way."""
    first, count = (
        routes.offsets[:-1][route[legs.track]],
        np.diff(routes.offsets)[route[legs.track]],
    )
    middle = legs.fractions(np.arange(len(legs)), legs.table.shape[2] / 2) * count
    steps = np.array([0] if len(routes) == len(routes.offsets) - 1 else [0, -1, 1])
    part = middle.astype(np.int64)[:, None] + steps
    return np.where((part >= 0) & (part < count[:, None]), first[:, None] + part, -1)
