"""From stops and trips to places and flows."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import ground
from ..base.errors import check_range
from ..base.groups import compact
from ..base.method import Settings
from ..base.progress import Callback, Progress
from ..base.ragged import offsets_of, sorted_within
from ..base.tables import Columns, Table
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..ingest import Built, Stops, takes_built
from ..ingest.results import Outputs, Result
from .grouping import centres, group, local_radii
from .records import STAY_WIDTH, Objects
from .shapes import coordinates, ground_points
from .tables import Flows, span_columns
from .visits import PlaceVisits, find_visits, join_late_starts, join_visits

_CALLS = 5  # the fewest pauses that make a place


@dataclass(frozen=True, eq=False)
class Places(Result):
    """Places, numbered from 0, busiest first.

    Attributes:
        xy: (places, 2) the median position of each one's visits.
        visits: how many stops it has, plus the trips that begin or end there without one.
        objects: how many objects made those visits.
        dwell: its stops' median duration, or NaN if it has none.
        radius: nine in ten of its visits are this near its position.
        stops, labels: the stops, and the place of each.
        flows: the trips between the places.
        settings: the `PLACE_RADIUS` that was used, or its median.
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

    def outputs(self) -> Outputs:
        ends = {"from_place": self.flows.origins + 1, "to_place": self.flows.destinations + 1}
        return {
            "OUTPUT": lambda: Table(self._place_columns(), points=self.xy),
            "STOPS": lambda: Table(self._stop_columns(), points=self.stops.xy),
            "FLOWS": lambda: self.flows.table(ends),
        }

    def summary(self) -> str:
        message = tr("Places found: {places:,}, with {stops:,} stops and {flows:,} flows")
        return message.format(places=len(self), stops=len(self.stops), flows=len(self.flows))

    def _place_columns(self) -> Columns:
        return {
            "place_id": np.arange(1, len(self) + 1),
            "visits": self.visits,
            "objects": self.objects,
            "dwell": self.dwell.round(6),
            "radius": self.radius,
        }

    def _stop_columns(self) -> Columns:
        tracks = self.built.tracks
        times = span_columns(self.stops.start, self.stops.end, tracks.clock or tracks.t is None)
        return {"source_id": self.stops.source_ids, "place_id": self.labels + 1, **times}


@takes_built
def places(
    built: Built, *, place_radius: float | None = None, progress: Callback | None = None
) -> Places:
    """Find where objects stay, and count the trips between those places.

    It takes O(n log n) time for n trips.

    Args:
        built: the result of `build`, whose rules say what a stop is.
        place_radius: how near stops must be to share a place. Left out, it is taken locally.
        progress: gets the fraction done, and returns True to cancel.

    >>> from trajsift.core import build
    >>> there_and_back = build([0, 90, 90, 0], [0, 0, 0, 0], ids=[1, 1, 2, 2], times=[0, 9, 0, 9])
    >>> found = places(there_and_back)
    >>> found.visits.tolist(), found.flows.trips.tolist()
    ([2, 2], [1, 1])
    """
    check_range("PLACE_RADIUS", place_radius, 0)
    visiting, choosing, calling, grouping, describing = Progress(progress).split(2, 5, 1, 4, 4)
    visiting(0)
    tracks, objects = built.tracks, Objects.of(built)
    visits = find_visits(built, objects)
    points = ground_points(visits.xy, tracks.geographic)
    radii = np.full(len(visits), place_radius or STAY_WIDTH)
    if not place_radius:
        _fit_radii(radii, tracks, visits, points, choosing)
    if visits.paused.any():  # one pause may be a hold-up, but many at one spot make a port of call
        spots, kept = group(points[visits.paused], radii[visits.paused], calling), ~visits.paused
        kept[visits.paused] = np.bincount(spots)[spots] >= _CALLS
        visits, points, radii = visits.take(np.flatnonzero(kept)), points[kept], radii[kept]
    visits = replace(visits, sites=group(points, radii, grouping))
    visits = join_visits(join_late_starts(visits, tracks, points))

    describing(0)
    visits = replace(visits, sites=compact(visits.sites))
    points = ground_points(visits.xy, tracks.geographic)
    middles = centres(points, visits.sites)
    describing(0.3)
    use = visits.usage(len(middles), np.where(visits.stopped, visits.end - visits.start, np.nan))
    apart = ground.norm(points - middles[visits.sites])
    ninth = offsets_of(use.passages)[:-1] + (9 * use.passages - 1) // 10
    describing(0.5)
    spread = sorted_within(apart, visits.sites)[ninth]
    describing(0.7)
    ends = np.empty((2, len(tracks) + 1), dtype=np.int64)  # the last column takes what -1 points at
    ends[0, visits.after] = ends[1, visits.before] = np.arange(len(visits))
    xy, usual = coordinates(middles), place_radius or _usual(radii)
    rings = np.maximum(spread, usual)
    stops = visits.take(np.flatnonzero(visits.stopped))
    names = [objects.names[code] for code in stops.objects.tolist()]
    return Places(
        xy,
        use.passages,
        use.objects,
        use.typical_time,
        spread,
        Stops(names, stops.xy, stops.start, stops.end, stops.before, stops.after),
        stops.sites,
        Flows.between(visits, ends[0, :-1], ends[1, :-1], xy, rings, tracks.geographic),
        Settings({"PLACE_RADIUS": usual}),
    )


def _usual(radii: np.ndarray) -> float:
    return float(f"{np.median(radii):.2g}") if len(radii) else STAY_WIDTH


def _fit_radii(
    radii: np.ndarray,
    tracks: Trajectories,
    visits: PlaceVisits,
    points: np.ndarray,
    progress: Progress,
) -> None:
    """On the Earth, a stay is one size. A record's end, or a stay in unknown units, is not."""
    rows = np.flatnonzero(~visits.stopped | (not tracks.geographic))
    if not len(rows) or not len(tracks):
        return
    ends = tracks.points(tracks.offsets[:-1]), tracks.points(tracks.offsets[1:] - 1)
    reach = np.maximum(ground.distance(*ends), tracks.lengths / 3)
    trip = np.maximum(visits.before, visits.after)[rows]
    radii[rows] = local_radii(points[rows], np.append(reach, np.median(reach))[trip], progress)
    if tracks.geographic:  # short trips, as across a square, may end at places that are smaller
        radii[rows] = np.maximum(radii[rows], np.minimum(STAY_WIDTH, 4 * radii[rows]))
