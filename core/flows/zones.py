"""Visits to Zones: who is in each area, from when to when."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.progress import Callback, Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, ranges, sorted_within
from ..base.tables import Columns, Table, text_column
from ..base.text import tr
from ..base.time_zones import Zone
from ..ingest import Built, takes_built
from ..ingest.results import Outputs
from .borders import travel_order
from .counting import Counted, ShapeVisits, count, shapes_from
from .records import Records
from .shapes import Shapes
from .spans import Spans
from .tables import span_columns

_BLIP = 0.1  # of a stay: less time than this just inside a zone is no visit
_TOUCH = 1e-6  # of a step: no more than touching a corner
_SLIVER = 0.01  # of a step: neighbouring zones may overlap by this much


@dataclass(frozen=True, eq=False)
class ZoneVisits(ShapeVisits):
    """Visits to zones. Each is placed half way through its fixes.

    Attributes:
        complete: its object was seen both to enter and to leave.
        length: the distance travelled on trips during it.
    """

    complete: np.ndarray
    length: np.ndarray


class Zones(Counted[ZoneVisits]):
    """The result of `zones`."""

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": lambda: self._shape_table(self._zone_columns()),
            "VISITS": lambda: Table(self._visit_columns(), points=self.visits.xy),
            "COUNTS": lambda: Table(self._count_columns()),
            "FLOWS": self._flow_table,
        }

    def summary(self) -> str:
        message = tr("Visits: {count:,}. Zones visited: {used:,} of {all:,}")
        used = np.count_nonzero(np.bincount(self.visits.sites))
        return message.format(count=len(self.visits), used=used, all=len(self))

    def peaks(self) -> np.ndarray:
        """Return the most objects that were in each zone at once."""
        zone, _, inside = self._occupancy(self.visits.sites)
        peaks = np.zeros(len(self), dtype=np.int64)
        np.maximum.at(peaks, zone, inside)
        return peaks

    def _zone_columns(self) -> Columns:
        visits = self.visits
        durations = visits.end - visits.start
        use = visits.usage(len(self), durations)
        totals = np.bincount(visits.sites, np.nan_to_num(durations), len(self)).round(6)
        return {
            "visits": use.passages,
            "objects": use.objects,
            "dwell": use.typical_time.round(6),
            "duration": totals + (np.nan if np.isnan(self.periods.first) else 0.0),
            "length": np.bincount(visits.sites, visits.length, len(self)).astype(float),
        }

    def _visit_columns(self) -> Columns:
        return {
            "name": text_column(self.names, self.visits.sites),
            "source_id": text_column(self.object_ids, self.visits.objects),
            **span_columns(self.visits.start, self.visits.end, self.clock),
            "complete": self.visits.complete,
        }

    def _count_columns(self) -> Columns:
        visits, (sizes, _, shared) = self.visits, self._cells(1)
        side, entered = np.zeros_like(visits.sites), self.periods.of(visits.start)
        entries = self._tally(sizes, side, entered)
        exits = self._tally(sizes, side, np.maximum(entered, self.periods.of(visits.end, "left")))
        peaks = np.cumsum(entries - exits, axis=2) - (entries - exits)  # as each period begins
        series, t, inside = self._occupancy(visits.sites * sizes[3] + self.groups)
        zone, group = np.divmod(series, sizes[3])
        cells = np.ravel_multi_index((zone, 0 * zone, self.periods.of(t), group), sizes)
        np.maximum.at(peaks.reshape(-1), cells, inside)
        return {**shared, "count": entries.ravel(), "peak": peaks.ravel()}

    def _occupancy(self, series: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return each timed visit's series and start, with how many of its series are inside."""
        timed = np.flatnonzero(self.visits.end > self.visits.start)
        series = series[timed]
        in_order = np.sort(series)
        starts, ends = (  # complex numbers compare by series, and then by time
            in_order + 1j * sorted_within(t[timed], series)
            for t in (self.visits.start, self.visits.end)
        )
        inside = np.arange(1, len(timed) + 1) - np.searchsorted(ends, starts, "right")
        return in_order, starts.imag, inside


@takes_built
def zones(
    tracks: Built,
    zones: Iterable[Any] | Shapes,
    *,
    names: Sequence[Any] | None = None,
    radius: float | None = None,
    interval: float | None = None,
    groups: Any = None,
    local_zone: str | Zone | None = None,
    progress: Callback | None = None,
) -> Zones:
    """Find the visits to areas, stays included, and the trips from each area to the next.

    A visit ends once its object is clear of the edge, so one that is moored there makes at most
    one. An object's visits depend on its own fixes alone.

    Args:
        tracks: the result of `build`, or plain tracks.
        zones: Shapely polygons or points, (n, 2) outlines or (x, y) pairs, in the tracks'
            coordinates; or a mapping from names to those. They may overlap.
        radius: the ground distance around each point that is its zone.
        names, interval, groups, local_zone, progress: as for `gates`.

    >>> from trajsift.core import build
    >>> car = build([0, 1000], [0, 0], ids=[1, 1], times=[0, 100])
    >>> zones(car, {"depot": (500, 0)}, radius=100).table("VISITS").columns["duration"].tolist()
    [20.0]
    """
    zones = shapes_from(zones, names, True, tracks, radius)
    return count(Zones, _visits, tracks, zones, interval, groups, local_zone, Progress(progress))


def _visits(records: Records, spans: Spans) -> tuple[ZoneVisits, np.ndarray, np.ndarray]:
    inside = _settled(records, spans)
    entries, exits = np.flatnonzero(inside != np.roll(inside, 1)).reshape(-1, 2).T
    steps = (spans.step[exits] - spans.step[entries]) + (spans.share[exits] - spans.share[entries])
    order = travel_order(spans.step[entries], spans.share[entries])
    order = order[steps[order] > _TOUCH]
    entries, exits, steps = entries[order], exits[order], steps[order]

    first, last = spans.step[entries], spans.step[exits]
    entered, exited = spans.share[entries], spans.share[exits]
    travelled = np.cumsum(np.rint(1e6 * records.travel).astype(np.int64))  # so sums are exact
    length = (travelled[last] - travelled[first]) / 1e6
    length += exited * records.travel[last + 1]
    length -= entered * records.travel[first + 1]
    piece = records.piece[first]
    visits = ZoneVisits(
        spans.shape[entries].astype(np.int32),  # as there may be millions
        records.pieces.objects[piece].astype(np.int32),
        spans.middles(records, entries, exits).T,
        records.time_at(first, entered),
        records.time_at(last, exited),
        records.pieces.ids[piece].astype(np.int32),
        ~spans.opens[entries] & ~spans.closes[exits],
        np.maximum(length, 0),
    )
    slack = np.minimum(steps / 4, _SLIVER)
    left, reached = _successions(first + entered, last + exited - slack)
    same = visits.objects[left] == visits.objects[reached]
    return visits, left[same], reached[same]


def _settled(records: Records, spans: Spans) -> np.ndarray:
    """Return `inside`, with each hovering at the edge put on the side where it mostly is."""

    def time_of(marks: np.ndarray) -> np.ndarray:
        step, share = spans.step[marks], spans.share[marks]
        t = records.time_at(step, share)
        return np.where(np.isnan(t), step + share, t)

    hovers = np.flatnonzero(~spans.clear & ~spans.closes)
    offsets = offsets_at(changes(hovers - np.arange(len(hovers))))
    firsts, lasts, run = hovers[offsets[:-1]], hovers[offsets[1:] - 1] + 1, owners(offsets)
    within = np.bincount(run, spans.inside[hovers] * (time_of(hovers + 1) - time_of(hovers)))
    from_inside, to_inside = spans.inside[firsts - 1], spans.inside[lasts]

    # Stray fixes in a stay beside a zone are no visit, nor do those from within it end one.
    mostly = 2 * within >= time_of(lasts) - time_of(firsts)
    rows = np.flatnonzero(mostly & ~from_inside & ~to_inside)
    arrival, departure = records.t[np.stack(records.stays_at(spans.step[firsts[rows]]))]
    mostly[rows] = ~(within[rows] < _BLIP * (departure - arrival))
    inside = spans.inside.copy()
    inside[hovers] = (mostly | (from_inside & to_inside))[run]
    return inside


def _successions(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Pair each visit with the later ones that no whole visit lies before. `starts` are sorted."""
    firsts = np.searchsorted(starts, ends)
    soonest_end = np.append(np.minimum.accumulate(ends[::-1])[::-1], np.inf)[firsts]
    counts = np.searchsorted(starts, soonest_end) - firsts
    return owners(offsets_of(counts)), ranges(firsts, counts)
