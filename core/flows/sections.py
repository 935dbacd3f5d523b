"""Where along each route time is lost.

A route is cut into sections by gates across it, and each of its trips is timed from gate to gate.
A trip thus counts on just the sections that it covers, wherever it joins or leaves the route.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import Canvas, point_at, value_at
from ..base.errors import InputError, check_range
from ..base.groups import members, quantiles
from ..base.progress import Callback, Progress
from ..base.ragged import Ruler, batches, changes, lowest, offsets_of, owners, ranges
from ..base.text import tr
from ..base.time_zones import Zone
from ..base.trajectories import Trajectories
from .profiles import hour_of

MOST_SECTIONS = 1000
"""A route has at most this many."""

_SECTIONS = 25  # at most on a route, where their length is left out
_CHORDS = 200  # by which a route is measured, so that jitter adds no length
_REACH = 0.1  # of a route's length: how far a gate reaches to either side
_SHORT = 0.25  # of the first or last section: a trip that misses no more of it is timed on it
_DRIFT = 0.1  # how much being too early or late in the trip counts against being off the route
_FREE = 0.2  # the quantile of a section's durations that counts as undelayed
_CELLS = 1 << 19  # fixes times gates, at a time


class Passes(NamedTuple):
    """Trips through sections: the section, how long it took, and the local hour of entry or NaN."""

    section: np.ndarray
    duration: np.ndarray
    hour: np.ndarray


@dataclass(frozen=True, eq=False)
class Sections:
    """The k sections of the routes that have trips, in order along each.

    Attributes:
        lines: their shapes.
        route: (k,) the index of each one's template.
        position, length: (k,) how far along its route it begins, and how long it is.
        passes: the trips through them, at any hour.
        hours: the local hours of the passes that `columns` describes; None for all.
    """

    lines: Trajectories
    route: np.ndarray
    position: np.ndarray
    length: np.ndarray
    passes: Passes
    hours: Collection[int] | None

    def __len__(self) -> int:
        return len(self.route)

    @cached_property
    def free(self) -> np.ndarray:
        """(k,) the time that each takes without delay, from the passes at all hours."""
        return quantiles(self.passes.duration, self.passes.section, _FREE, len(self))

    @cached_property
    def delay(self) -> np.ndarray:
        """(k,) the mean time of the passes in `hours`, less `free`."""
        return _means(self.passes.duration, self._chosen, len(self)) - self.free

    @cached_property
    def hourly_delay(self) -> np.ndarray:
        """(k, 24) the delay in each hour; NaN where no trip passed."""
        section, duration, hour = self.passes
        cells = np.nan_to_num(24 * section + hour, nan=-1).astype(np.int64)
        return _means(duration, cells, 24 * len(self)).reshape(-1, 24) - self.free[:, None]

    def columns(self, ids: np.ndarray) -> dict[str, Any]:
        """Return the fields of `SECTIONS`, given each template's `cluster_id`."""
        chosen = self._chosen
        median, slow = quantiles(self.passes.duration, chosen, np.array([0.5, 0.9]), len(self))
        return {
            "cluster_id": ids[self.route],
            "position": self.position,
            "length": self.length,
            "trips": np.bincount(chosen[chosen >= 0], minlength=len(self)),
            "speed": self.length / np.where(median > 0, median, np.nan),
            "duration": median.round(3),
            "duration_90": slow.round(3),
            "delay": self.delay.round(3),
        }

    @cached_property
    def _chosen(self) -> np.ndarray:
        section, _, hour = self.passes
        if self.hours is None:
            return section
        return np.where(np.isin(hour, list(self.hours)), section, -1)


class _Gates(NamedTuple):
    """The k + 1 ends of a route's sections: `ground` points, headings, and distances along it."""

    points: np.ndarray
    headings: np.ndarray
    marks: np.ndarray


def sections(
    tracks: Trajectories,
    labels: np.ndarray,
    routes: Trajectories,
    *,
    section_length: float | None = None,
    hours: Collection[int] | None = None,
    local_zone: Zone | str | None = None,
    progress: Callback | None = None,
) -> Sections:
    """Time tracks along their routes. The cost is that of their fixes times a route's sections.

    Args:
        labels: each track's route or -1, as from `cluster` or `assign`.
        routes: the routes' lines, such as `templates.tracks`.
        section_length: left out, a round length for each route, no less than its trips' mean step.
        hours: describe only the trips that enter a section in these local hours, from 0 to 23.
        local_zone: the zone of those hours, or its IANA name; left out, UTC.
        progress: gets the fraction done, and returns True to cancel.

    >>> road = Trajectories.from_lines([[(0, 0), (1000, 0), (2000, 0)]])
    >>> trip = Trajectories(road.xy, road.offsets, np.array([0.0, 60, 400]))
    >>> sections(trip, np.array([0]), road).columns(np.array([1]))["duration"].tolist()
    [60.0, 340.0]
    """
    check_range("SECTION_LENGTH", section_length, 0)
    check_hours(hours, tracks)
    zone = Zone.named(local_zone, "LOCAL_ZONE")
    used = np.unique(labels[labels >= 0])
    if not len(used):
        none, nothing = np.empty(0, dtype=np.int64), np.empty(0)
        return Sections(
            routes.take(none), none, nothing, nothing, Passes(none, nothing, nothing), hours
        )
    trips = [rows for rows in members(labels + 1)[1:] if len(rows)]
    fixes, lines = tracks.counts, routes.take(used)
    strides = np.array([tracks.lengths[rows].sum() / (fixes[rows] - 1).sum() for rows in trips])
    gates, offsets, places = _cut(lines, strides, section_length)

    found, report = [], Progress(progress)
    for route, rows in enumerate(trips):
        own = _Gates(*(values[offsets[route] : offsets[route + 1]] for values in gates))
        stage = report.part(route / len(trips), (route + 1) / len(trips))
        for some in batches(offsets_of(fixes[rows]), _CELLS // len(own.marks), stage):
            section, entry, duration = _timed(tracks.take(rows[some]), own)
            found.append((section + offsets[route] - route, entry, duration))
    section, entry, duration = map(np.concatenate, zip(*found))
    hour = hour_of(zone.to_local(entry)) if tracks.clock else np.full(len(entry), np.nan)

    first = np.delete(np.arange(offsets[-1]), offsets[1:] - 1)  # each section's gate
    drawn = Canvas(lines, lines.xy).pieces(places[first], places[first + 1])
    return Sections(
        Trajectories(drawn.xy, drawn.offsets, None, lines.geographic, jumps=drawn.jumps),
        used[owners(offsets)[first]],
        gates.marks[first],
        np.diff(gates.marks)[first],
        Passes(section, duration, hour),
        hours,
    )


def check_hours(hours: Collection[int] | None, tracks: Trajectories) -> None:
    """Refuse hours that no clock shows, or that the tracks cannot tell."""
    for hour in () if hours is None else hours:
        check_range("HOURS", hour, 0, 23)
        if not tracks.clock:
            raise InputError(tr("HOURS needs dates and times: leave it out, or set TIME_FIELD."))


def _cut(
    lines: Trajectories, strides: np.ndarray, length: float | None
) -> tuple[_Gates, np.ndarray, np.ndarray]:
    """Return all the routes' gates, each route's offset among them, and their fix indices."""
    steps = _steadied(lines, _steadied(lines, lines.steps))  # twice, for the jitter of long waits
    totals = np.maximum(np.add.reduceat(steps, lines.offsets[:-1]), 1e-9)
    sizes = np.full(len(lines), float(length or 0))
    if not length:
        least = 0.9 * np.maximum(totals / _SECTIONS, strides)  # so that 1,001 m gives 1 km
        options = np.multiply.outer([1, 2, 5, 10], 10 ** np.floor(np.log10(least)))
        sizes = np.where(options >= least, options, np.inf).min(axis=0)
    if (totals / sizes).max() > MOST_SECTIONS:
        message = tr("A route has at most {most:,} sections: give a SECTION_LENGTH over {least:g}.")
        least = float(f"{1.01 * totals.max() / MOST_SECTIONS:.3g}")
        raise InputError(message.format(most=MOST_SECTIONS, least=least))
    counts = np.maximum(np.rint(totals / sizes), 1).astype(np.int64)  # the last takes up the rest
    offsets = offsets_of(counts + 1)
    route = owners(offsets)
    marks = ranges(np.zeros_like(counts), counts + 1) * sizes[route]
    marks[offsets[1:] - 1] = totals
    around = marks / totals[route] + np.array([[-0.25], [0], [0.25]]) / _SECTIONS
    (before, points, after), places = lines.along(route, around.clip(0, 1), steps)
    return _Gates(points, ground.unit(after - before), marks), offsets, places[1]


def _steadied(lines: Trajectories, steps: np.ndarray) -> np.ndarray:
    """Shrink each run of short steps to the length of its chord."""
    corners = changes(np.floor(Ruler(steps, lines.offsets).fractions() * _CHORDS))
    corners[lines.offsets[:-1]] = corners[lines.offsets[1:] - 1] = True
    corners = np.flatnonzero(corners)
    chords = ground.distance(lines.points(corners[:-1]), lines.points(corners[1:]))
    paths = np.add.reduceat(steps, corners[:-1] + 1)
    shares = np.minimum(chords / np.maximum(paths, 1e-100), 1)
    return steps * np.append(0, np.repeat(shares, np.diff(corners)))


def _timed(trips: Trajectories, gates: _Gates) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each pass through one route's sections: its section, time of entry and duration."""
    trip, gate, place, missed = _crossings(trips, gates)
    onward = (np.diff(trip) == 0) & (np.diff(gate) == 1) & (np.diff(place) > 0)
    entries = np.flatnonzero(onward)
    t = np.full(len(place), np.nan) if trips.t is None else value_at(trips.t, place)
    covered = 1 - missed[entries] - missed[entries + 1]
    return gate[entries], t[entries], np.diff(t)[entries] / covered


def _crossings(trips: Trajectories, gates: _Gates) -> tuple[np.ndarray, ...]:
    """Find where each trip passes each gate that it does pass, in order of trip and gate.

    Returns:
        The trip, the gate, the fractional fix index, and the share of the section that is missed
        by a trip that begins just past the first gate or ends just short of the last.
    """
    points, origin, total = trips.points(), gates.points[0], gates.marks[-1]
    ahead = np.einsum("fd,dg->fg", points - origin, gates.headings.T.copy())
    ahead -= ground.dot(gates.points - origin, gates.headings)
    past = ahead > 0
    fix, gate = np.divmod(np.flatnonzero(past[1:] > past[:-1]), len(gates.marks))
    travelled = trips.steps[fix + 1] > 0  # not from one trip to the next, nor over a pause
    fix, gate = fix[travelled], gate[travelled]
    place = fix + ahead[fix, gate] / (ahead[fix, gate] - ahead[fix + 1, gate])

    ends = np.concatenate([trips.offsets[:-1], trips.offsets[1:] - 1])
    end_gate = np.repeat([0, len(gates.marks) - 1], len(trips))
    inward = np.repeat(np.diff(gates.marks)[[0, -1]] * [1, -1], len(trips))
    short = ahead[ends, end_gate] / inward
    near = (short >= 0) & (short <= _SHORT)
    missed = np.append(np.zeros(len(fix)), short[near])
    place, gate = np.append(place, ends[near]), np.append(gate, end_gate[near])
    trip = owners(trips.offsets)[place.astype(np.int64)]

    # Of several crossings, as on a route that winds, take the nearest to the gate and to its turn.
    aside = ground.distance(point_at(trips, place), gates.points.take(gate, axis=0))
    along = value_at(Ruler(trips.steps, trips.offsets).fractions(), place) * total
    cost = aside + _DRIFT * np.abs(along - gates.marks[gate])
    rows = np.flatnonzero((aside <= _REACH * total) | (missed > 0) & (aside <= _SHORT * total))
    rows = rows[lowest(cost[rows], trip[rows] * len(gates.marks) + gate[rows])]
    return trip[rows], gate[rows], place[rows], missed[rows]


def _means(values: np.ndarray, labels: np.ndarray, count: int) -> np.ndarray:
    known = (labels >= 0) & np.isfinite(values)
    sizes = np.bincount(labels[known], minlength=count)
    return np.bincount(labels[known], values[known], count) / np.where(sizes > 0, sizes, np.nan)
