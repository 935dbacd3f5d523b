"""Oddness against templates alone, and the few numbers that a template stores for it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..base import groups
from ..base.progress import SILENT, Progress
from ..base.ragged import offsets_of
from ..base.trajectories import Trajectories
from .comparing import PACE, PATH, WAIT, Comparison
from .explaining import explain
from .judging import Judge
from .legs import Legs, legs_of
from .peers import Peers
from .result import Deviations, Oddness, nothing_odd
from .traffic import FLOORS, WIDEST

_TOLERANCES = ("tol_path", "tol_pace", "tol_stop")
_QUARTERS = ("tol_q1", "tol_q2", "tol_q3", "tol_q4")

ROUTE_FIELDS = (*_TOLERANCES, *_QUARTERS)
"""How far a route's tracks may depart from its template, in the units of `FLOORS`; and the share
of the path's tolerance that holds in each quarter, as most routes are wide in one part only."""
ROUTE_TEXTS: tuple[str, ...] = ()

_UNKNOWN = np.array([0.08, 0.55, 0.18])  # the tolerances of a route that stores none
_WHOLE = 0.7  # a track that is shorter than this share of its route has other quarters
_STEADY = 0.75  # of a route's limit: so much of a steady offset is only a choice of lane
_MEMBERS = 30  # of each route: more would change the tolerances little
_TIMES = np.array([2.0, 1.6, 2.5])  # a tolerance is so many times
_TYPICAL = np.array([0.8, 0.9, 0.9])  # this quantile of the members' departures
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
    members = tracks.shuffled(np.flatnonzero(labels >= 0), by=labels)
    starts = offsets_of(np.bincount(labels[members], minlength=count))
    members = members[np.arange(len(members)) - starts[labels[members]] < _MEMBERS]
    route = labels[members]

    legs = legs_of(tracks.take(members), shapes[members], cutting)
    routes = legs_of(tracks.take(template_tracks), shapes[template_tracks])
    comparison, peers = _against_route(legs, routes, route)
    path, pace = comparison.departures(np.arange(len(legs)), peers, comparing)
    quarters, waits = _quarters(legs), comparison.excess_waits(shapes[template_tracks][:, [0, -1]])
    kinds = (*(path * (quarters == q) for q in range(4)), pace, waits)
    worst = np.maximum.reduceat(np.stack([v.max(axis=1) for v in kinds]), legs.offsets[:-1], 1)

    measure = [PATH] * 4 + [PACE, WAIT]
    typical = [groups.quantiles(v, route, share) for v, share in zip(worst, _TYPICAL[measure])]
    *paths, pace, wait = np.maximum(FLOORS[measure, None], _TIMES[measure, None] * typical)
    widest = np.max(paths, axis=0)
    return dict(zip(ROUTE_FIELDS, np.round([widest, pace, wait, *(paths / widest)], 4)))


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
    limits = np.minimum(stored["limit"] / others.extent[others.offsets[:-1]], WIDEST)
    tolerances, search = _tolerances(others, limits, stored), Peers(routes, others)
    shares = np.column_stack([_stored(stored, name, np.ones(len(routes))) for name in _QUARTERS])
    blocks, parts = list(SILENT.blocks(len(tracks), _BATCH)), []
    result = nothing_odd(len(tracks))
    for block, stage in zip(blocks, progress.split(*(b.stop - b.start for b in blocks))):
        cutting, judging, explaining = stage.split(3, 4, 1)
        part = tracks.take(np.arange(block.start, block.stop))
        legs = legs_of(part, shapes[block], cutting)
        route = nearest[block][legs.track]
        legs = replace(legs, lane=np.fmax(legs.lane, _STEADY * limits[route]))
        comparison, peers = _against_route(legs, others, nearest[block])
        own = tolerances[:, peers[:, 0]] * legs.allowance
        narrowing = shares[route[:, None], _quarters(legs)]
        narrowing[part.lengths[legs.track] < _WHOLE * routes.lengths[route]] = 1
        waits = comparison.excess_waits(routes.resample(2))
        judge = Judge(comparison, search, waits, own, narrowing)
        verdict = judge.look(np.empty(len(legs)), np.arange(len(legs)), peers, 0, judging)
        odd = explain(part, routes, judge, verdict, explaining)
        found, first = odd.deviations, tracks.offsets[block.start]
        start, end = found.start + first, found.end + first
        parts.append(replace(found, track=found.track + block.start, start=start, end=end))
        result.score[block], result.reason[block] = odd.score, odd.reason
    return replace(result, deviations=Deviations.joined(parts))


def _tolerances(routes: Legs, limits: np.ndarray, stored: Mapping[str, np.ndarray]) -> np.ndarray:
    """Return (3, legs) the stored tolerances, or else those that suit each route's limit."""
    defaults = np.repeat(_UNKNOWN[:, None], len(limits), axis=1)
    defaults[PATH] = np.fmax(defaults[PATH], limits)
    result = np.stack([_stored(stored, *pair) for pair in zip(_TOLERANCES, defaults)])
    result = result[:, routes.track]
    result[PATH] = np.minimum(result[PATH], WIDEST)
    result[WAIT, np.isnan(routes.duration)] = np.inf  # where it stops itself is not known
    return result


def _stored(stored: Mapping[str, np.ndarray], name: str, defaults: np.ndarray) -> np.ndarray:
    """Return a field's values, with `defaults` for those that are missing or senseless."""
    values = np.asarray(stored.get(name, defaults), dtype=float)
    return np.where((values > 1e-6) & (values < 1e6), values, defaults)


def _quarters(legs: Legs) -> np.ndarray:
    """Return (m, p) the quarter of its track that each station is in."""
    along = legs.fractions(np.arange(len(legs))[:, None], np.arange(legs.stations) + 0.5)
    return (4 * along).astype(np.int8)


def _against_route(legs: Legs, routes: Legs, route: np.ndarray) -> tuple[Comparison, np.ndarray]:
    """Return a comparison at the scale of each track's `route`, and (m, 1) first peers in it."""
    first, count = routes.offsets[route[legs.track]], np.diff(routes.offsets)[route[legs.track]]
    peer = first + ((legs.start + legs.share / 2) * count).astype(np.int64)
    legs = replace(legs, extent=np.maximum(legs.extent, routes.extent[first]))
    return Comparison(legs, routes), peer[:, None]
