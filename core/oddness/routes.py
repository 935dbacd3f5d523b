"""Oddness against templates: their lines, and the regular traffic that they store."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from ..base import groups
from ..base.progress import SILENT, Progress
from ..base.ragged import offsets_of
from ..base.trajectories import Trajectories
from .comparing import PATH, SUPPORT
from .explaining import Part, gathered
from .legs import across, legs_of
from .regions import regions_of
from .result import Oddness
from .storing import decode, encode, regular_sample
from .traffic import FLOORS, WIDEST, Traffic

ROUTE_FIELDS = ("tol_path", "tol_pace", "tol_stop")
"""The least tolerances of the tracks that are nearest to a route, in the units of `FLOORS`."""

ROUTE_TEXTS = ("traffic",)
"""The regular tracks that are nearest to a route, as `storing` writes them."""

_LINE_ONLY = np.array([0.08, 0.55, 0.18])  # the least tolerances of a route with no traffic
_STEADY = 0.75  # of such a route's limit: so much of a steady offset is only a choice of lane
_BATCH = 1 << 15  # tracks at a time, so that memory stays flat


def learn(
    tracks: Trajectories, shapes: np.ndarray, nearest: np.ndarray, centres: np.ndarray, odd: Oddness
) -> dict[str, np.ndarray]:
    """Return each of `ROUTE_FIELDS` and `ROUTE_TEXTS` for each route.

    Args:
        tracks, shapes: all the tracks, and `tracks.shapes()`.
        nearest: each one's route, or else its nearest.
        centres: the track that is each route's template.
        odd: from `among_traffic`.
    """
    count = len(centres)
    texts, regular = np.full(count, "", dtype=object), np.flatnonzero(odd.reason < 0)
    if count and len(regular):
        rows, sample = regular_sample(tracks, shapes, regular)
        lines = tracks.lengths[centres] * (len(rows) == len(regular))
        for route, members in enumerate(groups.members(nearest[rows])):
            texts[route] = encode(sample.take(members), float(lines[route])) if len(members) else ""
    return {**dict(zip(ROUTE_FIELDS, np.outer(FLOORS, np.ones(count)))), "traffic": texts}


def regular_traffic(
    routes: Trajectories, stored: Mapping[str, Any], clock: bool
) -> tuple[Trajectories, np.ndarray, np.ndarray]:
    """Return the tracks that `against_templates` judges by, their routes, and which are stored.

    A route's own line is regular too, where the stored tracks are only a sample or it has been
    redrawn. Times that are not of the kind that `clock` says are left out: frames are not seconds.
    """
    parts, owners, wanted = [], [], np.ones(len(routes), dtype=bool)
    texts = {text: route for route, text in enumerate(stored.get("traffic", ()))}  # rows get copied
    for text, route in texts.items():
        if decoded := decode(text, routes.geographic):
            parts.append(decoded[0])
            owners.append(np.full(len(decoded[0]), route))
            wanted[route] = not np.isclose(decoded[1], routes.lengths[route], rtol=1e-3, atol=0)
    lines = np.tile(np.flatnonzero(wanted), SUPPORT)
    parts.append(routes.take(lines))
    route_of = np.hstack([*owners, lines])
    times = [p.t if p.t is not None and p.clock == clock else np.zeros(len(p.xy)) for p in parts]
    jumps = [np.zeros(len(p.xy), dtype=bool) if p.jumps is None else p.jumps for p in parts]
    xy, offsets = np.vstack([p.xy for p in parts]), offsets_of(np.hstack([p.counts for p in parts]))
    traffic = Trajectories(xy, offsets, np.hstack(times), routes.geographic, True, np.hstack(jumps))
    return traffic, route_of, np.arange(len(route_of)) < len(route_of) - len(lines)


class _Regular:
    """The `regular_traffic`, ready to judge by.

    The last is kept, as an archive's partitions all need the same, and it takes as long to prepare
    as some thousands of tracks take to judge.
    """

    def __init__(self, routes: Trajectories, texts: tuple[str, ...], clock: bool) -> None:
        self.tracks, owners, self._real = regular_traffic(routes, {"traffic": texts}, clock)
        self.shapes = self.tracks.shapes()
        self.line_only = ~np.isin(np.arange(len(routes)), owners[self._real])
        self._regions: dict[bytes, Traffic] = {}

    def among(self, usual: np.ndarray, progress: Progress) -> Traffic:
        """Return the traffic of the region that has these tracks."""
        key = usual.tobytes()
        if key not in self._regions:
            ways, outlines = self.tracks.take(usual), self.shapes[usual]
            legs = legs_of(ways, outlines)
            real = self._real[usual][legs.track]
            self._regions[key] = Traffic(ways, outlines, legs, real, progress)
        return self._regions[key]


_regular = lru_cache(maxsize=1)(_Regular)


def against_templates(
    tracks: Trajectories,
    shapes: np.ndarray,
    routes: Trajectories,
    stored: Mapping[str, np.ndarray],
    nearest: np.ndarray,
    progress: Progress = SILENT,
) -> Oddness:
    """Say how unlike the `regular_traffic` each track is. No track's result depends on another's.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        routes: the templates. Stops and pace are judged only by traffic that has times.
        stored: each template's `limit`, and what is known of `ROUTE_FIELDS` and `ROUTE_TEXTS`.
        nearest: each track's own template, or else its nearest.
        progress: gets the fraction done.
    """
    regular = _regular(routes, tuple(stored.get("traffic", ())), tracks.clock)
    traffic, traffic_shapes, line_only = regular.tracks, regular.shapes, regular.line_only
    limits = line_only * np.minimum(stored["limit"] / across(routes.shapes()), WIDEST)
    floors = np.where(line_only, _LINE_ONLY[:, None], FLOORS[:, None])
    for measure, name in enumerate(ROUTE_FIELDS):
        given = np.asarray(stored.get(name, 0), dtype=float)
        floors[measure] = np.fmax(floors[measure], np.where(given < np.inf, given, 0))
    floors[PATH] = np.clip(floors[PATH], limits, WIDEST)
    known, asked = regions_of(traffic, traffic_shapes, traffic_shapes, shapes)

    def parts() -> Iterator[Part]:
        stages = progress.split(*np.bincount(asked))
        for usual, rows, stage in zip(groups.members(known), groups.members(asked), stages):
            if not len(rows):
                continue
            local = regular.among(usual, stage.part(0, 0))
            blocks = [rows[block] for block in SILENT.blocks(len(rows), _BATCH)]
            for batch, step in zip(blocks, stage.split(*map(len, blocks))):
                cutting, judging = step.split(1, 3)
                some = tracks if len(batch) == len(tracks) else tracks.take(batch)
                legs = legs_of(some, shapes[batch], cutting)
                route = nearest[batch][legs.track]
                legs = replace(legs, lane=np.fmax(legs.lane, _STEADY * limits[route]))
                yield Part(batch, usual, *local.judge(legs, floors[:, route], judging))

    return gathered(tracks, traffic, parts())
