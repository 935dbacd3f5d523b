"""Trajectories with their ids, and the way back to the rows that they came from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base import ground
from ..base.ragged import owners
from ..base.trajectories import Trajectories
from ..trips.stops import Stops
from .account import Account
from .ids import rank
from .reasons import Reason, nothing_left


@dataclass(frozen=True, eq=False)
class Built:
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

    def check(self) -> None:
        """Refuse a result that has stops but no trips."""
        if not len(self.tracks):
            raise nothing_left(self.account.skipped)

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
            "traj_id": _named(by_row(owners(tracks.offsets), -1), [*self.ids, None]),
            "state": _named(state, ["trip", "stop", "skipped"]),
            "reason": _named(reasons, [reason.label if reason else None for reason in Reason]),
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


def _named(codes: np.ndarray, names: list[Any]) -> list[Any]:
    return np.array(names, dtype=object)[codes].tolist()
