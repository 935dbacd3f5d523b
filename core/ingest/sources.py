"""Trajectories from what Python users have: columns, a pandas frame or a GeoDataFrame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from ..base import wkb
from ..base.errors import InputError
from ..base.geometry import Geometry
from ..base.progress import SILENT, Callback, Progress
from ..base.projection import WGS84, Projection
from ..base.tables import TRAJECTORY_FIELDS
from ..base.text import tr
from ..base.time_zones import UTC, Zone
from ..base.trajectories import Trajectories
from .built import Built, Origin
from .columns import ACCURACY_WORDS, HEIGHT_WORDS, floats, has_zone, named, unpack
from .frames import geometry_of, is_spatial
from .ids import Coded, factorize
from .lines import build_lines
from .movebank import flag_fields, marked_rows
from .points import build_points
from .reasons import NothingLeftError
from .rules import Rules
from .time_text import Stamps
from .times import read_stamps


def build(
    x: Any = None,
    y: Any = None,
    *,
    data: Any = None,
    ids: Any = None,
    times: Any = None,
    dates: Any = None,
    end_times: Any = None,
    z: Any = None,
    accuracy: Any = None,
    trip: Any = None,
    group: Any = None,
    keep: Sequence[str] = (),
    geographic: bool = False,
    crs: Any = None,
    time_format: str | None = None,
    time_zone: str | None = None,
    local_zone: str | None = None,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
    progress: Callback | None = None,
) -> Built:
    """Make trajectories from fixes in any order. If there are none, or none travels, it is empty.

    Each column is a list, an array or a pandas column; or with `data`, the name of one.

    Args:
        x, y: coordinates.
        data: a pandas frame; or a GeoDataFrame of points or lines, which needs no x, y or crs.
        ids: text or numbers that name each moving object; with `data`, perhaps a list of names.
        times: numbers, text, `datetime` objects, `datetime64` or `timedelta64` values.
        dates: where `times` holds only the time of day.
        end_times: for lines, which start at `times`.
        z, accuracy: each fix's height, and its stated error, in metres. Left out, the one column
            of `data` that is named like that.
        trip: values that name the trips. Each run of one value is a trip.
        group: values to count by. A trajectory takes the one that most of its fixes have.
        keep: columns of `data` whose first value each trajectory carries into the outputs.
        geographic: `x` and `y` are longitude and latitude, and distances are ground metres.
        crs: their CRS, if they are anything else on the Earth, such as "EPSG:2100".
        time_format: a `strptime` pattern, `seconds`, `milliseconds`, `microseconds`,
            `nanoseconds`, `spreadsheet` or `counter`.
        time_zone: the IANA name of the zone of stamps that state none. None: UTC.
        local_zone: that of hours, weekdays and days in results. None: `time_zone`.
        rules: how to split and clean.
        progress: gets the fraction done, and returns True to cancel.

    >>> build([0, 3, 9, 9], [0, 4, 0, 2], ids=["a", "a", "b", "b"], times=[1, 2, 1, 2]).ids
    ['a', 'b']
    """
    given = locals()
    return Source(*(given[each.name] for each in fields(Source))).build(data, Progress(progress))


@dataclass(frozen=True, eq=False)
class Source:
    """How to read a frame. The attributes are the arguments of `build`."""

    x: Any = None
    y: Any = None
    ids: Any = None
    times: Any = None
    dates: Any = None
    end_times: Any = None
    z: Any = None
    accuracy: Any = None
    trip: Any = None
    group: Any = None
    keep: Sequence[str] = ()
    geographic: bool = False
    crs: Any = None
    time_format: str | None = None
    time_zone: str | None = None
    local_zone: str | None = None
    rules: Rules = Rules()  # noqa: RUF009 (frozen)

    def build(self, data: Any, progress: Progress = SILENT) -> Built:
        timing, building = progress.split(1, 4)
        geometry, lines = self.geometry(data)
        if self.projection(data).in_degrees:
            geometry.wrap_longitudes()
        if lines:
            return self._of_lines(data, geometry, building)
        built = self.of_points(data, geometry, self.stamps(data, timing), progress=building)
        if not len(built.tracks) and (error := NothingLeftError(built.account.reasons)).is_a_fault:
            raise error
        return built

    def projection(self, data: Any) -> Projection:
        own = data.crs if is_spatial(data) and self.x is None else None
        return Projection(self.crs or own or (WGS84 if self.geographic else None))

    def geometry(self, data: Any) -> tuple[Geometry, bool]:
        """Return the rows' geometry in their own CRS, and whether it is lines."""
        z = self._measure(data, self.z, "" if is_spatial(data) else HEIGHT_WORDS)
        if self.x is not None and self.y is not None:
            xy = [floats(self.column(data, axis)) for axis in (self.x, self.y)]
            return Geometry.of_points(np.column_stack(xy), z), False
        if not is_spatial(data):
            raise InputError(tr("Give x and y: as columns, or as names in data=frame."))
        lines = bool(data.geom_type.isin(["LineString", "MultiLineString"]).any())
        found = geometry_of(data.geometry.to_wkb(flavor="iso"), wkb.LINE if lines else wkb.POINT)
        return found if z is None else replace(found, z=z.repeat(np.diff(found.offsets))), lines

    def stamps(self, data: Any, progress: Progress = SILENT) -> Stamps | None:
        given = [self.column(data, name) for name in (self.times, self.dates) if name is not None]
        return read_stamps(given[0], self.time_format, progress, *given[1:]) if given else None

    def of_points(
        self,
        data: Any,
        geometry: Geometry,
        stamps: Stamps | None,
        unset: np.ndarray | None = None,
        progress: Progress = SILENT,
    ) -> Built:
        """Build from what was read. Rows that give nothing give an empty result."""
        projection, ids = self.projection(data), self._id_columns(data, self.ids)
        names, trip = _names(data), self.column(data, self.trip)
        flags = {index: data.iloc[:, index] for index in flag_fields(names)}
        try:
            built = build_points(
                replace(geometry, xy=projection.to_analysis(geometry.xy)),
                projection.geographic,
                ids,
                stamps,
                self.rules,
                progress,
                Zone.named(self.time_zone),
                marked_rows(names, flags, ids, stamps and stamps.t),
                tuple(projection.to_analysis(np.zeros((1, 2)))[0]),
                self._measure(data, self.accuracy, ACCURACY_WORDS),
                trip,
                unset,
            )
        except NothingLeftError as error:
            clock = stamps is None or stamps.clock
            built = Built.of(Trajectories.none(projection.geographic, clock), error.reasons)
        rows, kept = geometry.features_of(built.vertices), None
        if data is not None:
            kept = data.iloc[built.rows, :0].reset_index(drop=True)
            for name in listed(self.trip) + listed(self.keep):
                column = self.column(data, name)
                kept[name] = column.iloc[built.first_rows(column, rows)].array
        groups = None if self.group is None else built.commonest(self._groups(data), geometry)
        return self._finished(built, groups, Origin(projection, geometry.xy, rows, data, kept))

    def _of_lines(self, data: Any, geometry: Geometry, progress: Progress) -> Built:
        """Lines that TrajSift made are taken as they are, with their ids and times."""
        projection, ours = self.projection(data), set(TRAJECTORY_FIELDS) <= set(data)
        own_ids, own_times = ours and self.ids is None, ours and self.times is None
        ids = self._id_columns(data, "traj_id" if own_ids else self.ids)
        starts, ends = self.column(data, self.times), self.column(data, self.end_times)
        time_format, rules, zone = self.time_format, self.rules, Zone.named(self.time_zone)
        if own_times:
            starts, ends, time_format = data["start_time"], data["end_time"], "counter"
            rules = replace(rules, max_speed=rules.max_speed or 0)
        if starts is not None:
            ends = starts if ends is None else ends
            zone = UTC if has_zone(starts) else zone
            starts, ends = (np.ma.masked_where(m, v) for v, m in map(unpack, (starts, ends)))
        built = build_lines(
            replace(geometry, xy=projection.to_analysis(geometry.xy)),
            projection.geographic,
            ids or [np.arange(len(data)) + 1],
            starts,
            ends,
            time_format,
            rules,
            own_times,
            progress,
            self.column(data, self.dates),
            zone,
        )
        built = built.with_objects(data["source_id"]) if own_ids else built
        kept = data.drop(columns=list(TRAJECTORY_FIELDS) if ours else []).iloc[built.rows]
        groups = None if self.group is None else self._groups(data)[built.rows]
        rows = geometry.features_of(built.vertices)
        return self._finished(built, groups, Origin(projection, geometry.xy, rows, data, kept))

    def _finished(self, built: Built, groups: Any, origin: Origin) -> Built:
        zone = Zone.named(self.local_zone or self.time_zone, "LOCAL_ZONE")
        return replace(built, zone=zone, groups=groups, origin=origin)

    def column(self, data: Any, given: Any) -> Any:
        """Return the column that is given, or that it names."""
        if given is None:
            return None
        if data is not None and np.isscalar(given):
            if given not in data:
                message = tr("There is no column '{name}': choose from {names}.")
                raise InputError(message.format(name=given, names=", ".join(_names(data)[:40])))
            return data[given]
        if np.isscalar(given):
            raise InputError(
                tr("'{name}' names a column: give its frame as data.").format(name=given)
            )
        if len(given) != len(self.x if data is None else data):
            raise InputError(
                tr("The columns differ in length: give one value of each for each fix.")
            )
        return given

    def _id_columns(self, data: Any, ids: Any) -> list[Any]:
        several = data is not None and isinstance(ids, (list, tuple))
        return [self.column(data, each) for each in (ids if several else [ids]) if each is not None]

    def _groups(self, data: Any) -> Coded:
        codes, names = factorize(self.column(data, self.group))
        return Coded(codes + 1, [None, *names])

    def _measure(self, data: Any, given: Any, words: str) -> np.ndarray | None:
        """Return the column of metres that is given, or else the only one that is named so."""
        if given is None and words:
            found = named(_names(data), words, loosely=False)
            given = found[0] if len(found) == 1 and data[found[0]].dtype.kind in "iuf" else None
        return None if given is None else floats(self.column(data, given))


def projection_of(features: Any, geographic: bool) -> Projection:
    """Return the way from a GeoDataFrame to the tracks' coordinates. With no CRS, it is in them."""
    projection = Projection(features.crs or (WGS84 if geographic else None))
    if projection.geographic != geographic:
        raise InputError(tr("The shapes are on the Earth, but the tracks are not: give their crs."))
    return projection


def lines_of(features: Any, geographic: bool) -> Trajectories:
    """Return a GeoDataFrame's lines as tracks, one for each row."""
    lines = geometry_of(features.geometry.to_wkb(flavor="iso"), wkb.LINE)
    if len(bad := features.index[np.diff(lines.offsets) < 2]):
        raise InputError(tr("Row {row} is empty, or is no line: leave it out.").format(row=bad[0]))
    xy = projection_of(features, geographic).to_analysis(lines.xy)
    return Trajectories(xy, lines.offsets, None, geographic, jumps=lines.jumps)


def _names(data: Any) -> list[str]:
    return [] if data is None else list(map(str, data))


def listed(names: Any) -> list[Any]:
    """Return the names in an argument that may have one, several or none."""
    if isinstance(names, (list, tuple)):
        return list(names)
    return [names] if np.isscalar(names) else []
