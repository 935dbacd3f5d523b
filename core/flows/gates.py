"""Count at Gates: who crosses drawn lines, which way and when."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.progress import Callback, Progress
from ..base.tables import Columns, Table, text_column, time_column
from ..base.text import tr
from ..base.time_zones import Zone
from ..ingest import Built, takes_built
from ..ingest.results import Outputs
from .borders import travel_order
from .counting import Counted, ShapeVisits, count, shapes_from
from .records import Records
from .shapes import Shapes
from .spans import Spans

_DIRECTIONS = ("forward", "backward")


@dataclass(frozen=True, eq=False)
class Crossings(ShapeVisits):
    """Visits to gates.

    Attributes:
        trips: each one's trajectory. In a stay, that is the next one, else the last, else -1.
        backward: it is from the gate's right to its left, facing the way that it was drawn.
        speed: on the step that crosses, or NaN.
    """

    trips: np.ndarray
    backward: np.ndarray
    speed: np.ndarray


class Gates(Counted[Crossings]):
    """The result of `gates`."""

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": lambda: self._shape_table(self._gate_columns()),
            "CROSSINGS": lambda: Table(self._crossing_columns(), points=self.visits.xy),
            "COUNTS": lambda: Table(self._count_columns()),
            "FLOWS": self._flow_table,
        }

    def summary(self) -> str:
        message = tr("Crossings: {count:,}. Gates crossed: {used:,} of {all:,}")
        used = np.count_nonzero(np.bincount(self.visits.sites))
        return message.format(count=len(self.visits), used=used, all=len(self))

    def _gate_columns(self) -> Columns:
        crossings = self.visits
        use = crossings.usage(len(self), crossings.speed)
        backward = np.bincount(crossings.sites[crossings.backward], minlength=len(self))
        return {
            "forward": use.passages - backward,
            "backward": backward,
            "objects": use.objects,
            "speed": use.typical_time,
        }

    def _crossing_columns(self) -> Columns:
        crossings = self.visits
        return {
            "name": text_column(self.names, crossings.sites),
            "traj_id": text_column(self.built.ids, crossings.trips),
            "source_id": text_column(self.object_ids, crossings.objects),
            "time": time_column(crossings.start, self.clock),
            "direction": text_column(_DIRECTIONS, crossings.backward.astype(np.int64)),
            "speed": crossings.speed,
        }

    def _count_columns(self) -> Columns:
        sizes, side, shared = self._cells(len(_DIRECTIONS))
        counts = self._tally(sizes, self.visits.backward, self.periods.of(self.visits.start))
        named = {"name": shared["name"], "direction": text_column(_DIRECTIONS, side)}
        return {**named, **shared, "count": counts.ravel()}


@takes_built
def gates(
    tracks: Built,
    gates: Iterable[Any] | Shapes,
    *,
    names: Sequence[Any] | None = None,
    interval: float | None = None,
    groups: Any = None,
    local_zone: str | Zone | None = None,
    progress: Callback | None = None,
) -> Gates:
    """Count the crossings of lines, and the trips from each line to the next.

    A crossing counts once its object is clear of the line on the far side, so a queue on the line
    counts once. An object's crossings depend on its own fixes alone.

    Args:
        tracks: the result of `build`, or plain tracks.
        gates: Shapely lines or (n, 2) arrays in the tracks' coordinates, or a mapping from names
            to those; or a GeoDataFrame in any CRS.
        names: one for each gate, or the frame's column. Left out, its `name`, or numbers from 1.
        interval: the length of a counting period. Left out, it comes from the data.
        groups: a value to count by for each trajectory, perhaps followed by one for each stop.
        local_zone: the IANA name of the zone whose clock the periods follow. Left out, UTC.
        progress: gets the fraction done, and returns True to cancel.

    >>> from trajsift.core import build
    >>> cars = build([0, 90, 0, 90], [0, 0, 5, 5], ids=[1, 1, 2, 2], times=[0, 9, 20, 29])
    >>> found = gates(cars, {"bridge": [(45, -20), (45, 20)]})
    >>> found.table().columns["forward"].tolist(), found.visits.start.round(3).tolist()
    ([2], [4.5, 24.5])
    """
    gates = shapes_from(gates, names, False, tracks)
    return count(Gates, _crossings, tracks, gates, interval, groups, local_zone, Progress(progress))


def _crossings(records: Records, spans: Spans) -> tuple[Crossings, np.ndarray, np.ndarray]:
    """Keep the last of each run of passings that leads from one side, clear, to the other."""
    firsts, lasts = spans.hovering()
    crossed = ~spans.opens[firsts] & ~spans.closes[lasts]
    crossed &= spans.forward[firsts] == spans.forward[lasts]
    firsts, lasts = firsts[crossed], lasts[crossed]
    order = travel_order(spans.step[lasts], spans.share[lasts])
    firsts, lasts = firsts[order], lasts[order]

    step, share = spans.step[lasts], spans.share[lasts]
    t, taken = records.time_at(step, share), records.time_taken(step)
    piece = records.piece[step]
    came, went = records.trips_at(step)
    crossings = Crossings(
        spans.shape[lasts],
        records.pieces.objects[piece],
        records.place_at(step, share).T,
        t,
        t,
        records.pieces.ids[piece],
        np.where(went >= 0, went, came),
        ~spans.forward[lasts],
        records.apart(step, step + 1) / np.where(taken > 0, taken, np.nan),
    )
    arrived = records.trips_at(spans.step[firsts])[0]  # a stay on the line has two trips
    same_trip = (went[:-1] >= 0) & ((went[:-1] == arrived[1:]) | (went[:-1] == came[1:]))
    left = np.flatnonzero(same_trip)
    return crossings, left, left + 1
