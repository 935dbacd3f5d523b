"""Puts fixes in order: by object, then by time."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, offsets_of, owners, stable_order
from ..base.text import tr
from ..base.threads import for_each
from ..base.time_zones import DAY, Zone
from ..base.trajectories import Trajectories
from .draft import Draft
from .time_text import Form, Stamps
from .wall_clock import after_midnight, second_passes


@dataclass(eq=False)
class Order:
    """The usable vertices of a draft, object by object.

    Attributes:
        vertices: the input vertex of each fix.
        offsets, objects: where each object's fixes begin, and its code.
        t: each fix's time, or None.
        setbacks: times that the input lists after one up to an hour later, if it has few such.
    """

    vertices: np.ndarray
    offsets: np.ndarray
    objects: np.ndarray
    t: np.ndarray | None
    setbacks: np.ndarray

    def tracks(self, draft: Draft, clock: bool = False) -> Trajectories:
        xy = _gathered(draft.geometry.xy, self.vertices)
        return Trajectories(xy, self.offsets, self.t, draft.geographic, clock)

    def sort(self, progress: Progress) -> None:
        """Sort each object's fixes by time. Ties keep their order."""
        if self.t is None:
            return
        t, vertices = self.t, self.vertices
        falls = t[1:] < t[:-1]
        falls[self.offsets[1:-1] - 1] = False
        count = np.count_nonzero(falls)
        if not count:  # most files already list each object's fixes in time order
            return
        if count <= len(self.objects) + len(t) // 100:
            after = np.flatnonzero(falls) + 1
            self.setbacks = t[after][t[after - 1] - t[after] <= 3600]
        for runs in batches(self.offsets, 1 << 16, progress):
            edges = self.offsets[runs.start : runs.stop + 1]
            fixes = slice(edges[0], edges[-1])
            if falls[fixes].any():
                turn = np.argsort(t[fixes], kind="stable")
                turn = turn[stable_order(owners(edges)[turn])]
                t[fixes], vertices[fixes] = t[fixes][turn], vertices[fixes][turn]


def _gathered(values: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Return `values[rows]`. That mostly waits for memory, so two threads halve its time."""
    values = np.ascontiguousarray(values)
    result = np.empty((len(rows), *values.shape[1:]), values.dtype)

    def gather(block: slice) -> None:
        values.take(rows[block], axis=0, out=result[block], mode="clip")  # unbuffered

    for_each(gather, SILENT.blocks(len(rows), 1 << 19))
    return result


def put_in_order(
    draft: Draft, codes: np.ndarray, stamps: Stamps | None, zone: Zone, progress: Progress
) -> Order:
    """Order the vertices that are not left out, given each one's object and stamp."""
    grouping, sorting, settling = progress.split(2, 2, 1)
    usable = draft.usable() if draft.reasons.any() else None
    codes = codes if usable is None else codes[usable]
    vertices = stable_order(codes)
    grouping(0.5)
    if usable is not None:
        vertices = usable[vertices]
    counts = np.bincount(codes)
    objects = np.flatnonzero(counts)
    grouping(0.7)
    t = None if stamps is None else _gathered(stamps.in_utc(zone), vertices)
    order = Order(vertices, offsets_of(counts[objects]), objects, t, np.empty(0))
    if stamps is None or t is None:
        return order
    as_listed = order.tracks(draft).lengths.sum() if stamps.form == Form.TIME_OF_DAY else np.inf
    order.sort(sorting)

    if stamps.form == Form.TIME_OF_DAY:
        t[after_midnight(order.tracks(draft))] += DAY
        order.sort(settling)
        if order.tracks(draft).lengths.sum() > 2 * as_listed:
            raise InputError(
                tr(
                    "TIME_FIELD holds only the time of day, and the rows run over several days: "
                    "set DATE_FIELD, or add a column of dates."
                )
            )
    elif zone.offset_at and stamps.clock:
        shift = stamps.in_utc(zone, later=True)[vertices] - t
        if len(repeated := np.flatnonzero(shift > 0)):
            late = second_passes(order.tracks(draft), repeated, shift[repeated], settling)
            t[late] += shift[late]
            order.sort(settling)
    return order
