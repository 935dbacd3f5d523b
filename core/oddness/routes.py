"""Oddness against templates alone, and the few numbers that a template stores for it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import offsets_of
from ..trajectories import Trajectories
from .comparing import PATH, WAIT, Comparison
from .cutting import legs_of
from .explaining import explain
from .judging import Judge
from .legs import Legs
from .peers import Passing
from .result import Deviations, Oddness
from .stationing import view
from .stops import overstays
from .traffic import FLOORS

ROUTE_FIELDS = ("tol_path", "tol_pace", "tol_stop")
"""How far a route's tracks may depart from its template, in the units of `FLOORS`."""

_UNKNOWN = np.array([0.08, 0.55, 0.18])  # the tolerances of a route that stores none
_WIDEST = 0.3  # of the extent: beyond this a track is off any route
_MEMBERS = 50  # more would change the tolerances little
_TIMES = np.array([1.75, 1.6, 2.5])  # a tolerance is so many times
_TYPICAL = np.array([0.7, 0.9, 0.9])  # this quantile of the members' departures
_FEW = 3  # the unknown tolerances count as much as so many members
_BATCH = 1 << 15  # tracks at a time, so that memory stays flat


def learn(
    tracks: Trajectories,
    shapes: np.ndarray,
    labels: np.ndarray,
    template_tracks: np.ndarray,
    progress: Progress = SILENT,
) -> dict[str, np.ndarray]:
    """Return each of `ROUTE_FIELDS` for each cluster, from a sample of its members.

    Args:
        tracks, shapes: all the tracks, and `tracks.shapes()`.
        labels: each one's cluster, or -1.
        template_tracks: the member that is each cluster's template.
        progress: gets the fraction done.
    """
    count = len(template_tracks)
    if not count:
        return {name: np.empty(0) for name in ROUTE_FIELDS}
    cutting, comparing = progress.split(1, 1)
    members = np.flatnonzero(labels >= 0)
    members = members[np.lexsort((tracks.fingerprints[members], labels[members]))]
    starts = offsets_of(np.bincount(labels[members], minlength=count))
    members = members[np.arange(len(members)) - starts[labels[members]] < _MEMBERS]
    route = labels[members]

    legs = legs_of(tracks.take(members), shapes[members], cutting)
    routes = legs_of(tracks.take(template_tracks), shapes[template_tracks])
    comparison, peers = _against_route(legs, routes, route)
    worst = comparison.departures(np.arange(len(legs)), peers, comparing).max(axis=2)
    worst = np.vstack([worst, overstays(comparison).max(axis=1)])
    worst = np.maximum.reduceat(worst, legs.offsets[:-1], axis=1).astype(float)

    sizes = np.bincount(route, minlength=count)
    ranks = offsets_of(sizes)[:-1] + np.ceil(_TYPICAL[:, None] * (sizes - 1)).astype(np.int64)
    typical = np.stack([v[np.lexsort((v, route))][rank] for v, rank in zip(worst, ranks)])
    least = FLOORS[:, None] + (_UNKNOWN - FLOORS)[:, None] * _FEW / (_FEW + sizes - 1)
    return dict(zip(ROUTE_FIELDS, np.maximum(least, _TIMES[:, None] * typical).round(4)))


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
        routes: the templates. Stops and pace are judged only by those that have times.
        stored: each template's `limit`, and those of `ROUTE_FIELDS` that are known.
        nearest: each track's own template, or else its nearest.
        progress: gets the fraction done.
    """
    if routes.clock != tracks.clock:  # frames cannot be compared with seconds
        routes = replace(routes, t=None)
    others = legs_of(routes, routes.shapes())
    tolerances, passing = _tolerances(others, stored), Passing(others)
    blocks, parts = list(SILENT.blocks(len(tracks), _BATCH)), []
    for block, stage in zip(blocks, progress.split(*(b.stop - b.start for b in blocks))):
        cutting, judging, explaining = stage.split(3, 4, 1)
        part = view(tracks, block)
        legs = legs_of(part, shapes[block], cutting)
        comparison, peers = _against_route(legs, others, nearest[block])
        own = tolerances[:, peers[:, 0]] * legs.leeway
        judge = Judge(comparison, passing, overstays(comparison), own)
        verdict = judge.look(np.empty(len(legs)), np.arange(len(legs)), peers, 0, judging)
        parts.append(explain(part, routes, judge, verdict, explaining))
    return _joined(parts, blocks, tracks.offsets)


def _tolerances(routes: Legs, stored: Mapping[str, np.ndarray]) -> np.ndarray:
    """Return (3, legs) the stored tolerances, or else those that suit each route's limit."""
    result = np.repeat(_UNKNOWN[:, None], len(routes), axis=1)
    result[PATH] = np.fmax(result[PATH], np.asarray(stored["limit"])[routes.track] / routes.extent)
    for row, name in zip(result, ROUTE_FIELDS):
        if name in stored:
            values = np.asarray(stored[name], dtype=float)[routes.track]
            np.copyto(row, values, where=(values > 1e-6) & (values < 1e6))
    result[PATH] = np.minimum(result[PATH], _WIDEST)
    result[WAIT, np.isnan(routes.duration)] = np.inf  # where it stops itself is not known
    return result


def _against_route(legs: Legs, routes: Legs, route: np.ndarray) -> tuple[Comparison, np.ndarray]:
    """Return a comparison at the scale of each track's `route`, and (m, k) first peers in it."""
    first, count = (v[route[legs.track], None] for v in (routes.offsets, np.diff(routes.offsets)))
    steps = np.array([0] if len(routes) == len(routes.offsets) - 1 else [0, -1, 1])
    part = ((legs.start + legs.share / 2)[:, None] * count).astype(np.int64) + steps
    legs = replace(legs, extent=np.maximum(legs.extent, routes.extent[first[:, 0]]))
    return Comparison(legs, routes), np.where((part >= 0) & (part < count), first + part, -1)


def _joined(parts: list[Oddness], blocks: list[slice], offsets: np.ndarray) -> Oddness:
    moved = []
    for block, part in zip(blocks, parts):
        found, shift = part.deviations, offsets[block.start]
        start, end = found.start + shift, found.end + shift
        moved.append(replace(found, track=found.track + block.start, start=start, end=end))
    score, reason = (np.concatenate(v) for v in zip(*((p.score, p.reason) for p in parts)))
    return Oddness(score, reason, Deviations.joined(moved))
