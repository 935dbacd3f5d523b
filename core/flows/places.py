"""From stops and trips to places and flows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.errors import check_range
from ..base.method import Settings
from ..base.progress import Callback, Progress
from ..base.ragged import offsets_of, owners, sorted_within
from ..base.trajectories import Trajectories
from ..ingest import Built, Stops
from .grouping import centres, choose_radius, group
from .profiles import profile
from .visits import Visits, find_visits, join_visits

_CALLS = 5  # the fewest pauses that make a place
_RING = 17  # vertices on the line of a flow that ends where it began


@dataclass(frozen=True, eq=False)
class Flows:
    """The ordered pairs of places that trips join, busiest first.

    Attributes:
        origins, destinations: the two places. They are the same for round trips.
        trips, objects: how many trips there are, and how many objects made them.
        duration: the trips' median, or NaN.
        lines: a line from each origin to its destination, or a small ring for round trips.
        labels: (trajectories,) the flow that each trip is in.
    """

    origins: np.ndarray
    destinations: np.ndarray
    trips: np.ndarray
    objects: np.ndarray
    duration: np.ndarray
    lines: Trajectories
    labels: np.ndarray


@dataclass(frozen=True, eq=False)
class Places:
    """Places, numbered from 0, busiest first.

    Attributes:
        xy: (places, 2) the median position of each one's visits.
        visits: how many stops it has, plus the trips that begin or end there without one.
        objects: how many objects made those visits.
        dwell: its stops' median duration, or NaN if it has none.
        radius: nine in ten of its visits are this near its position.
        stops, labels: the stops, and the place of each.
        flows: the trips between the places.
        settings: the `PLACE_RADIUS` that was used.
    """

    xy: np.ndarray
    visits: np.ndarray
    objects: np.ndarray
    dwell: np.ndarray
    radius: np.ndarray
    stops: Stops
    labels: np.ndarray
    flows: Flows
    settings: Settings

    def __len__(self) -> int:
        return len(self.xy)


def places(
    built: Built, *, place_radius: float | None = None, progress: Callback | None = None
) -> Places:
    """Find where objects stay, and count the trips between those places.

    It takes O(n log n) time for n trips.

    Args:
        built: the result of `build`, whose rules say what a stop is.
        place_radius: how near stops must be to share a place. Left out, it comes from the data.
        progress: gets the fraction done, and returns True to cancel.

    >>> from trajsift.core import build
    >>> there_and_back = build([0, 90, 90, 0], [0, 0, 0, 0], ids=[1, 1, 2, 2], times=[0, 9, 0, 9])
    >>> found = places(there_and_back)
    >>> found.visits.tolist(), found.flows.trips.tolist()
    ([2, 2], [1, 1])
    """
    check_range("PLACE_RADIUS", place_radius, 0)
    visiting, choosing, calling, grouping, describing = Progress(progress).split(2, 1, 1, 6, 4)
    tracks = built.tracks
    visits = find_visits(built, visiting)
    points = _points(visits.xy, tracks.geographic)
    radius = place_radius or choose_radius(tracks, points[~visits.paused], choosing)
    if visits.paused.any():  # one pause may be a hold-up, but many at one spot make a port of call
        spots, kept = group(points[visits.paused], radius, calling), ~visits.paused
        kept[visits.paused] = np.bincount(spots)[spots] >= _CALLS
        visits, points = visits.take(np.flatnonzero(kept)), points[kept]
    visits, labels = join_visits(visits, group(points, radius, grouping))

    describing(0)
    labels, points = _busiest_first(labels), _points(visits.xy, tracks.geographic)
    middles = centres(points, labels)
    describing(0.3)
    dwells = np.where(visits.stopped, visits.end - visits.start, np.nan)
    use = profile(labels, len(middles), visits.objects, dwells)
    apart = ground.norm(points - middles[labels])
    ninth = offsets_of(use.passages)[:-1] + (9 * use.passages - 1) // 10
    describing(0.5)
    spread = sorted_within(apart, labels)[ninth]
    describing(0.7)
    stops = visits.take(np.flatnonzero(visits.stopped))
    names = [stops.names[code] for code in stops.objects.tolist()]
    return Places(
        _coordinates(middles),
        use.passages,
        use.objects,
        use.typical_time,
        spread,
        Stops(names, stops.xy, stops.start, stops.end, stops.before, stops.after),
        labels[visits.stopped],
        _flows(tracks, visits, labels, middles, radius),
        Settings({"PLACE_RADIUS": radius}),
    )


def _flows(
    tracks: Trajectories, visits: Visits, labels: np.ndarray, middles: np.ndarray, radius: float
) -> Flows:
    ends = np.empty((3, len(tracks) + 1), dtype=np.int64)  # the last column takes what -1 points at
    ends[0, visits.after], ends[1, visits.before] = labels, labels
    ends[2, visits.after] = visits.objects
    origin, destination, objects = ends[:, :-1]
    flow = _busiest_first(np.unique(origin * len(middles) + destination, return_inverse=True)[1])
    t, offsets = tracks.t, tracks.offsets
    durations = None if t is None else t[offsets[1:] - 1] - t[offsets[:-1]]
    use = profile(flow, flow.max() + 1, objects, durations)
    pairs = np.empty((2, len(use.passages)), dtype=np.int64)
    pairs[:, flow] = origin, destination
    lines = _lines(middles[pairs[0]], middles[pairs[1]], pairs[0] == pairs[1], radius)
    return Flows(pairs[0], pairs[1], use.passages, use.objects, use.typical_time, lines, flow)


def _lines(starts: np.ndarray, ends: np.ndarray, rings: np.ndarray, radius: float) -> Trajectories:
    offsets = offsets_of(np.where(rings, _RING, 2))
    line = owners(offsets)
    points = starts[line]
    points[offsets[1:] - 1] = ends
    angle = np.linspace(0, 2 * np.pi, _RING)
    ring = np.tile(radius * np.stack([-np.sin(angle), 1 - np.cos(angle)], axis=1), (rings.sum(), 1))
    geographic = points.shape[1] == 3
    if geographic:
        ring = np.einsum("ni,nij->nj", ring, ground.compass(points[rings[line]]))
    points[rings[line]] += ring
    return Trajectories(_coordinates(points), offsets, geographic=geographic)


def _busiest_first(labels: np.ndarray) -> np.ndarray:
    return np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels]


def _points(xy: np.ndarray, geographic: bool) -> np.ndarray:
    return ground.from_degrees(xy[:, 0], xy[:, 1]) if geographic else xy


def _coordinates(points: np.ndarray) -> np.ndarray:
    return np.stack(ground.to_degrees(points), axis=1) if points.shape[1] == 3 else points
