"""The pipeline that gates and zones share: records, spans, visits, and then counts and flows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Callable, Generic, TypeVar

import numpy as np

from ..base import ground
from ..base.errors import InputError, check_range
from ..base.method import Settings
from ..base.progress import Progress
from ..base.rows import concatenated
from ..base.tables import Columns, Table, text_column, time_column
from ..base.text import tr
from ..base.time_zones import Zone
from ..base.trajectories import Trajectories
from ..ingest import Built
from ..ingest.frames import is_spatial
from ..ingest.ids import factorize
from ..ingest.results import Result
from ..ingest.sources import projection_of
from .periods import Periods
from .records import Objects, Records, in_batches
from .shapes import Shapes, ground_points
from .spans import Spans, find_spans
from .tables import Flows, Visits

MOST_VISITS = 10_000_000
"""There may be at most this many crossings or visits."""

_RING = 0.015  # of the distance across all the shapes

Found = TypeVar("Found", bound="ShapeVisits")
Kind = TypeVar("Kind", bound="Counted[Any]")


@dataclass(frozen=True, eq=False)
class ShapeVisits(Visits):
    """`pieces` has the trip that each begins in; or the number of trips, plus its stop."""

    pieces: np.ndarray


@dataclass(frozen=True, eq=False)
class Counted(Result, Generic[Found]):
    """The traffic at some gates or zones, which are numbered as they were given.

    Attributes:
        names, xy, sizes: each shape's name, its middle, and the ground distance across it.
        visits: the crossings or visits.
        pairs: the (2, k) visits that each trip from one shape to the next joins.
        periods: those of `COUNTS`.
        object_ids, group_names: the text for the numbers in `visits` and `groups`.
        groups: each visit's group. Without a value, that is the last, which is named None.
        settings: the `INTERVAL` that was used.
    """

    names: list[str]
    xy: np.ndarray
    sizes: np.ndarray
    visits: Found
    pairs: np.ndarray
    periods: Periods
    object_ids: list[str]
    group_names: list[Any]
    groups: np.ndarray
    settings: Settings

    def __len__(self) -> int:
        return len(self.names)

    @property
    def clock(self) -> bool:
        """Whether times are date-times, which is also how they are stored where there are none."""
        return self.periods.zone is not None

    @cached_property
    def flows(self) -> Flows:
        """The trips from each shape to the next."""
        geographic = self.built.tracks.geographic
        across = ground.norm(np.ptp(ground_points(self.xy, geographic), axis=0))
        radii = np.maximum(_RING * across, self.sizes / 4)
        return Flows.between(self.visits, self.pairs[0], self.pairs[1], self.xy, radii, geographic)

    def _shape_table(self, columns: Columns) -> Table:
        return Table({"name": self.names, **columns}, points=self.xy, features=np.arange(len(self)))

    def _flow_table(self) -> Table:
        ends = {"from_name": self.flows.origins, "to_name": self.flows.destinations}
        return self.flows.table({name: text_column(self.names, at) for name, at in ends.items()})

    def _cells(self, sides: int) -> tuple[tuple[int, ...], np.ndarray, Columns]:
        """Lay out `COUNTS` by shape, side, period and group.

        Returns:
            The size of each of those, each row's side, and the fields that the rows share.
        """
        self.periods.check(len(self) * sides * len(self.group_names))
        starts = self.periods.starts
        if not len(starts) or np.isnan(self.visits.start).any():
            starts = np.append(starts, np.nan)
        sizes = len(self), sides, len(starts), len(self.group_names)
        site, side, period, group = np.indices(sizes, dtype=np.int32).reshape(4, -1)
        columns = {
            "name": text_column(self.names, site),
            "start_time": time_column(starts, self.clock)[period],
            "group": text_column(self.group_names, group),
        }
        return sizes, side, columns

    def _tally(self, sizes: tuple[int, ...], side: np.ndarray, period: np.ndarray) -> np.ndarray:
        """Count the visits in each of the `_cells`, given the side and period of each."""
        cells = np.ravel_multi_index((self.visits.sites, side, period, self.groups), sizes)
        return np.bincount(cells, minlength=np.prod(sizes)).reshape(sizes)


def shapes_from(given: Any, names: Any, areas: bool, built: Built, radius: Any = None) -> Shapes:
    """Return gates or zones as `Shapes`. A GeoDataFrame's may be in any CRS."""
    if isinstance(given, Shapes):
        return given
    geographic, project = built.tracks.geographic, None
    if is_spatial(given):
        projection = projection_of(given, geographic)
        given, project = given.geometry, None if projection.unchanged else projection.to_analysis
    return Shapes(given, names, areas, geographic, radius, project)


def count(
    result: type[Kind],
    find: Callable[[Records, Spans], tuple[ShapeVisits, np.ndarray, np.ndarray]],
    built: Built,
    shapes: Shapes,
    interval: float | None,
    groups: Any,
    zone: Zone | str | None,
    progress: Progress,
) -> Kind:
    """Count at shapes. `find` gives a batch's visits, and the pairs of them that make flows."""
    check_range("INTERVAL", interval or None, 1e-6)
    finding, joining = progress.split(9, 1)
    tracks, objects = built.tracks, Objects.of(built)
    zone = Zone.named(zone)
    piece_groups, group_names = _groups(built, groups)

    def work(records: Records, part: Progress) -> tuple[Any, ...]:
        span = [np.fmin.reduce(records.t), np.fmax.reduce(records.t)]
        return (*find(records, find_spans(records, shapes, part)), span)

    found, pairs, times, total = [], [], [], 0
    source = (built, objects) if len(tracks) or len(built.stops) else _nowhere()
    for visits, left, reached, span in in_batches(work, *source, finding):
        found.append(visits)
        pairs.append((np.stack([left, reached]) + total).astype(np.int32))
        times += span
        total += len(visits)
        if total > MOST_VISITS:
            message = tr("There are over {most:,} crossings or visits: use fewer shapes or tracks.")
            raise InputError(message.format(most=MOST_VISITS))
    joining(0)
    visits = concatenated(found.pop(0) for _ in pairs)  # so that millions are not held twice
    joining(0.8)
    successions = np.concatenate(pairs, axis=1)

    first, last = float(np.fmin.reduce(times)), float(np.fmax.reduce(times))
    clock = zone if tracks.clock or tracks.t is None else None
    periods = Periods.suiting(first, last, clock, len(shapes) * len(group_names), interval)
    return result(
        shapes.names,
        shapes.middles,
        shapes.sizes,
        visits,
        successions,
        periods,
        objects.names,
        group_names,
        piece_groups.astype(np.int32)[visits.pieces],
        Settings({} if np.isnan(first) else {"INTERVAL": periods.interval}),
    )


def _nowhere() -> tuple[Built, Objects]:
    """Return a track that meets no shape, from which an empty result takes its form."""
    built = Built.of(Trajectories(np.full((2, 2), 1e30), np.array([0, 2], dtype=np.int64)))
    return built, Objects.of(built)


def _groups(built: Built, values: Any) -> tuple[np.ndarray, list[Any]]:
    """Return the group of each trip and then of each stop, and the groups' names."""
    trips, beside = len(built.tracks), np.maximum(built.stops.before, built.stops.after)
    if values is None:
        return np.zeros(trips + len(beside), dtype=np.int64), [None]
    codes, names = factorize(values)
    if len(codes) == trips:
        codes = np.append(codes, np.append(codes, -1)[beside])
    if len(codes) != trips + len(beside):
        raise InputError(
            tr("Give a group for each trajectory, and then for each stop or for none.")
        )
    blank = [None] if (codes < 0).any() or not names else []
    return np.where(codes < 0, len(names), codes), [*names, *blank]
