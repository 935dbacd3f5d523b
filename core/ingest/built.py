"""Trajectories with their ids, and the way back to the rows that they came from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..base import ground
from ..base.geometry import Geometry
from ..base.projection import WGS84, Projection
from ..base.ragged import owners
from ..base.tables import Columns, Table, text_column, time_columns, times_at
from ..base.time_zones import UTC, Zone
from ..base.trajectories import Trajectories
from ..trips.stops import Stops
from .account import Account
from .ids import commonest, factorize, rank
from .reasons import NothingLeftError, Reason
from .results import Outputs, Result


class Origin(NamedTuple):
    """What `build` was given.

    Attributes:
        projection, xy: its CRS, and each input vertex in that.
        fix_rows: the input row of each fix.
        data: the frame, or None.
        kept: a frame of each trajectory's kept fields, or None.
    """

    projection: Projection
    xy: np.ndarray
    fix_rows: np.ndarray
    data: Any
    kept: Any


@dataclass(frozen=True, eq=False)
class Built(Result):
    """The result of building, sorted by object and then by time.

    Attributes:
        tracks: the trajectories.
        ids: each one's unique id.
        source_ids: each one's object.
        rows: the input feature that each one starts in.
        vertices: the input vertex of each fix in `tracks`; for plain points, its row. Two trips
            share the fix at which their object turned round without waiting.
        account: what was read, made and skipped.
        repeats: (2, k) rows that were skipped as repeats, above the rows kept in their place.
        stops: where objects stayed, or waited at a terminal, between trips.
        pauses: where they waited for a few minutes within a trip.
        zone: that of hours, weekdays and days in results.
        groups: a column with a value to count by for each trajectory, and then for each stop or
            for none; or None.
        origin: for frames. It is None for a layer.
    """

    tracks: Trajectories
    ids: list[str]
    source_ids: list[str]
    rows: np.ndarray
    vertices: np.ndarray
    account: Account
    repeats: np.ndarray
    stops: Stops
    pauses: Stops
    zone: Zone = UTC
    groups: Any = None
    origin: Origin | None = None

    @classmethod
    def of(cls, tracks: Trajectories, reasons: np.ndarray | None = None) -> Built:
        """Wrap plain tracks. Each is one object, named by its index, and each fix is a row."""
        ids, none = list(map(str, range(len(tracks)))), np.empty(0, dtype=np.int64)
        reasons = np.zeros(len(tracks.xy), dtype=np.uint8) if reasons is None else reasons
        account = Account(reasons, {}, len(tracks), 0, 0, 0, ())
        stops = Stops.at(tracks, none, none, [])
        rows, vertices = tracks.offsets[:-1], np.arange(len(tracks.xy))
        return cls(tracks, ids, ids, rows, vertices, account, none.reshape(2, 0), stops, stops)

    @property
    def built(self) -> Built:
        return self

    @property
    def projection(self) -> Projection:
        if self.origin is not None:
            return self.origin.projection
        return Projection(WGS84 if self.tracks.geographic else None)

    @cached_property
    def objects(self) -> np.ndarray:
        """Each trajectory's object, as a number from 0."""
        numbers: dict[str, int] = {}
        return np.array([numbers.setdefault(i, len(numbers)) for i in self.source_ids], np.int64)

    def check(self) -> None:
        """Refuse a result that has stops but no trips."""
        if not len(self.tracks):
            raise NothingLeftError(self.account.reasons)

    def summary(self) -> str:
        return "\n".join([*self.account.lines(), *self.account.advice])

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": lambda: self.trajectories({}),
            "SKIPPED": self._skipped,
            "FIXES": self._fixes,
        }

    def trajectories(self, own: Columns, tracks: np.ndarray | None = None) -> Table:
        """Return whole trajectories (None: all) with the seven fields, and then `own`."""
        tracks = np.arange(len(self.tracks)) if tracks is None else tracks
        starts, ends = self.tracks.offsets[tracks], self.tracks.offsets[tracks + 1] - 1
        columns = {
            "traj_id": text_column(self.ids, tracks),
            "source_id": text_column(self.source_ids, tracks),
            **time_columns(self.tracks, starts, ends),
            "duration": (times_at(self.tracks, ends) - times_at(self.tracks, starts)).round(6),
            "length": self.tracks.lengths[tracks],
            "n_points": ends - starts + 1,
            **own,
        }
        return Table(columns, spans=(starts, ends), tracks=tracks)

    def _skipped(self) -> Table:
        rows = np.flatnonzero(self.account.reasons)
        return Table({"reason": _reasons(self.account.reasons[rows])}, rows=rows)

    def _fixes(self) -> Table:
        columns = self.fix_columns(None if self.origin is None else self.origin.fix_rows)
        return Table(columns, rows=np.arange(len(self.account.reasons)))

    def fix_columns(self, fix_rows: np.ndarray | None = None) -> dict[str, Any]:
        """Say what became of every input row, given the row of each fix if rows have several.

        A row that ends one trip and begins the next belongs to the next. Its speed and heading are
        those of the step that leads to it, or for a trip's first fix, from it.
        """
        tracks, reasons = self.tracks, self.account.reasons
        rows = self.vertices if fix_rows is None else fix_rows
        after = np.arange(len(rows))
        after[tracks.offsets[:-1]] += 1
        steps, points = tracks.steps[after], tracks.points()
        with np.errstate(divide="ignore", invalid="ignore"):
            speed = steps / tracks.intervals()[after]
        heading = np.where(steps > 0, ground.bearing(points[after - 1], points[after]), np.nan)

        def by_row(values: np.ndarray, otherwise: float) -> np.ndarray:
            column = np.full(len(reasons), otherwise, dtype=values.dtype)
            column[rows] = values
            return column

        state = np.select([reasons == Reason.USED, reasons == Reason.STOPPED], [0, 1], 2)
        return {
            "traj_id": text_column(self.ids, by_row(owners(tracks.offsets), -1)),
            "state": text_column(["trip", "stop", "skipped"], state),
            "reason": _reasons(reasons),
            "speed": by_row(speed, np.nan),
            "heading": by_row(heading, np.nan),
        }

    def first_rows(self, column: Any, fix_rows: np.ndarray) -> np.ndarray:
        """Return the row of each trajectory's first value in `column` that is not NULL.

        `fix_rows` is the input row of each fix. Among repeated rows the lowest value counts, so
        that row order does not.
        """
        codes = rank(column)[0].astype(np.int64)
        null = 2**31 - 1
        keys = np.where(codes < 0, null, codes) << 32 | np.arange(len(codes))
        np.minimum.at(keys, self.repeats[1], keys[self.repeats[0]])
        keys = keys[fix_rows]
        starts, ends = self.tracks.offsets[:-1], self.tracks.offsets[1:]
        valued = np.append(np.flatnonzero(keys >> 32 != null), len(keys))
        firsts = valued[np.searchsorted(valued, starts)]
        return keys[np.where(firsts < ends, firsts, starts)] & 0xFFFFFFFF

    def commonest(self, column: Any, geometry: Geometry) -> Any:
        """Return the value that most fixes have, for each trajectory and then for each stop."""
        vertices, offsets, stops = self.vertices, self.tracks.offsets, self.stops
        if stops.fixes is not None and stops.vertices is not None:
            vertices = np.append(vertices, stops.vertices)
            offsets = np.append(offsets, offsets[-1] + stops.fixes.offsets[1:])
        return commonest(column, geometry.features_of(vertices), offsets)

    def with_objects(self, column: Any) -> Built:
        """Take each line's object from a column of the input, where that has a value."""
        codes, names = factorize(column)
        pairs = zip(codes[self.rows].tolist(), self.source_ids)
        return replace(self, source_ids=[names[code] if code >= 0 else own for code, own in pairs])


def _reasons(codes: np.ndarray) -> list[Any]:
    return text_column([reason.stored if reason else None for reason in Reason], codes)
