"""What places, gates and zones share: visits to them, flows between them, and their fields."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from ..base import ground
from ..base.groups import compact, quantiles
from ..base.ragged import offsets_of, owners
from ..base.rows import taken
from ..base.tables import Columns, Table, time_column
from ..base.trajectories import Trajectories
from .profiles import Profiles
from .shapes import coordinates, ground_points

Kind = TypeVar("Kind", bound="Visits")

_RING = 17  # vertices on the line of a flow that ends where it began


@dataclass(frozen=True, eq=False)
class Visits:
    """Visits to *sites*, which are places, gates or zones, in order of object and time.

    Attributes:
        sites, objects: each one's site and object, numbered from 0.
        xy: its position.
        start, end: its times, or NaN. They are equal at a gate.
    """

    sites: np.ndarray
    objects: np.ndarray
    xy: np.ndarray
    start: np.ndarray
    end: np.ndarray

    def __len__(self) -> int:
        return len(self.sites)

    def take(self: Kind, rows: np.ndarray) -> Kind:
        """Return a copy of these visits."""
        return taken(self, rows)

    def usage(self, count: int, values: np.ndarray) -> Profiles:
        """Count the visits and objects at each site, and take the median of their `values`."""
        return Profiles(self.sites, count, self.objects, values)


@dataclass(frozen=True, eq=False)
class Flows:
    """The ordered pairs of sites that trips join, busiest first.

    Attributes:
        origins, destinations: the two sites. They are the same for round trips.
        trips, objects: how many trips there are, and how many objects made them.
        duration, duration_90: the trips' median and 90th percentile, or NaN.
        labels: the flow that each trip is in.
        ends: (flows, 2, 2 or 3) the two sites, as `ground` points.
        rings: the radius at which to draw a round trip.
    """

    origins: np.ndarray
    destinations: np.ndarray
    trips: np.ndarray
    objects: np.ndarray
    duration: np.ndarray
    duration_90: np.ndarray
    labels: np.ndarray
    ends: np.ndarray
    rings: np.ndarray

    @classmethod
    def between(
        cls,
        visits: Visits,
        left: np.ndarray,
        reached: np.ndarray,
        middles: np.ndarray,
        radii: np.ndarray,
        geographic: bool,
    ) -> Flows:
        """Count the trips from the visits `left` to those `reached`, given where each site is."""
        keys = visits.sites[left].astype(np.int64) * len(middles) + visits.sites[reached]
        flow = compact(np.unique(keys, return_inverse=True)[1])
        count = int(flow.max(initial=-1)) + 1
        pairs = np.empty((2, count), dtype=np.int64)
        pairs[:, flow] = visits.sites[left], visits.sites[reached]
        use = Profiles(flow, count, visits.objects[left])
        durations = np.maximum(visits.start[reached] - visits.end[left], 0)
        median, slow = quantiles(durations, flow, np.array([0.5, 0.9]))
        ends = ground_points(middles, geographic)[pairs.T]
        origins, destinations = pairs
        return cls(
            origins,
            destinations,
            use.passages,
            use.objects,
            median,
            slow,
            flow,
            ends,
            radii[origins],
        )

    def __len__(self) -> int:
        return len(self.trips)

    @cached_property
    def lines(self) -> Trajectories:
        """A line from each origin to its destination, or a small ring for round trips."""
        rings, geographic = self.origins == self.destinations, self.ends.shape[2] == 3
        offsets = offsets_of(np.where(rings, _RING, 2))
        line = owners(offsets)
        points = self.ends[line, 0]
        points[offsets[1:] - 1] = self.ends[:, 1]
        angle = np.linspace(0, 2 * np.pi, _RING)
        circle = np.stack([-np.sin(angle), 1 - np.cos(angle)], axis=1)
        shifts = (self.rings[rings, None, None] * circle).reshape(-1, 2)
        if geographic:
            shifts = np.einsum("ni,nij->nj", shifts, ground.compass(points[rings[line]]))
        points[rings[line]] += shifts
        return Trajectories(coordinates(points), offsets, geographic=geographic)

    def table(self, ends: Columns) -> Table:
        """Return `FLOWS`, given the fields that name each flow's origin and destination."""
        columns = {
            **ends,
            "trips": self.trips,
            "objects": self.objects,
            "duration": self.duration.round(6),
            "duration_90": self.duration_90.round(6),
        }
        return Table(columns, lines=self.lines)


def span_columns(start: np.ndarray, end: np.ndarray, clock: bool) -> Columns:
    return {
        "start_time": time_column(start, clock),
        "end_time": time_column(end, clock),
        "duration": (end - start).round(6),
    }
