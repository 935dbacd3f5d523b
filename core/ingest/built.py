"""Trajectories with their ids, and the way back to the rows that they came from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.trajectories import Trajectories
from ..trips.stops import Stops
from .account import Account
from .ids import rank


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
