"""The steps that points and lines share: clean, split, discard and name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.geometry import Geometry
from ..base.ragged import batches, offsets_of, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..trips.fixes import Runs
from ..trips.stops import Stops
from .account import Account
from .built import Built
from .ids import stems, trajectory_ids
from .reasons import NothingLeftError, Reason, count_reasons

MAX_FIXES = 50_000_000

_KEPT_POINTS = 4_000_000  # more fixes keep theirs only while they are cleaned and cut
_NONE = np.empty(0, dtype=np.int64)


def check_size(fixes: int) -> None:
    """Refuse input that would exhaust a desktop's memory."""
    if fixes > MAX_FIXES:
        message = tr(
            "The input has more than {limit:,} fixes: filter it or split it, then apply the "
            "routes of one part to the others with Assign to Templates."
        )
        raise InputError(message.format(limit=MAX_FIXES))


def _gather(values: Any, firsts: np.ndarray, offsets: np.ndarray) -> Any:
    """Copy the runs that begin at `firsts` to `offsets`, a block at a time. None stays None."""
    if values is None:
        return None
    values = np.ascontiguousarray(values)
    result = np.empty((offsets[-1], *values.shape[1:]), dtype=values.dtype)
    for runs in batches(offsets, 1 << 16):
        edges = offsets[runs.start : runs.stop + 1]
        fixes = ranges(firsts[runs], np.diff(edges))
        values.take(fixes, axis=0, out=result[edges[0] : edges[-1]], mode="clip")  # unbuffered
    return result


class Draft:
    """Fixes on their way to becoming trajectories.

    Make one, `skip` unusable features, `start` it with the rest in order, clean and cut it,
    `discard_faulty` tracks, and `finish` it.
    """

    tracks: Trajectories
    vertices: np.ndarray
    objects: np.ndarray

    def __init__(self, geometry: Geometry, geographic: bool) -> None:
        check_size(len(geometry.xy))
        if not len(geometry):
            raise NothingLeftError(_NONE)
        self.geometry, self.geographic = geometry, geographic
        single = (
            len(geometry) == len(geometry.xy)
            and (geometry.offsets[1:] > geometry.offsets[:-1]).all()
        )
        self.counts = np.broadcast_to(1, len(geometry)) if single else np.diff(geometry.offsets)
        self.advice: list[str] = []
        self.repeats = np.empty((2, 0), dtype=np.int64)
        self.gap_splits = self.stop_splits = self.terminal_splits = 0
        self.accuracy: np.ndarray | None = None  # each input vertex's stated error
        self.trip: np.ndarray | None = None  # the code of its value in `TRIP_FIELD`, or -1
        self.pauses: Stops | None = None
        self._stops: Stops | None = None
        self._stop_bounds = np.empty((2, 0), dtype=np.int64)
        (x, y), (width, height) = geometry.xy.T, (180, 90) if geographic else (1e15, 1e15)
        bad = np.flatnonzero(~((x >= -width) & (x <= width) & (y >= -height) & (y <= height)))
        empty = np.isnan(geometry.xy[bad]).all(axis=1)  # as WKB writes an empty point
        self.reasons = np.zeros(len(x), dtype=np.uint8)  # one for each input vertex
        self.reasons[bad] = np.where(empty, Reason.NO_GEOMETRY, Reason.BAD_COORDINATES)

    def skip(self, features: np.ndarray, reason: Reason) -> None:
        """Leave out the features in a mask, before `start`."""
        if features.any():
            self.reasons[np.repeat(features, self.counts) & (self.reasons == 0)] = reason

    def usable(self) -> np.ndarray:
        """Return the vertices that are not left out, or say why there are none."""
        vertices = np.flatnonzero(self.reasons == 0)
        if not len(vertices):
            raise self._nothing_left()
        return vertices

    def start(self, tracks: Trajectories, vertices: np.ndarray, objects: np.ndarray) -> None:
        """Take the ordered fixes, the input vertex of each, and the object of each track."""
        self.tracks, self.vertices, self.objects = tracks, vertices, objects

    def discard_faulty(self, min_length: float | None) -> None:
        """Leave out what is no trajectory, and give the rest their heights."""
        if self.tracks.jumps is not None:
            starts = np.append(self.tracks.jumps, True)
            starts[self.tracks.offsets] = True
            self.edit(starts[:-1] & starts[1:], Reason.ONE_FIX)
        lengths = self.tracks.lengths
        # The same place at 180° east and west, or at a pole, differs only by rounding.
        still = lengths <= (1e-6 if self.geographic else 0)
        faults = [self.tracks.counts == 1, still, lengths < (min_length or 0)]
        self._discard(np.select(faults, [Reason.ONE_FIX, Reason.MOTIONLESS, Reason.TOO_SHORT]))
        z = self.geometry.z
        if z is not None and not np.isnan(z).all():  # GPX claims Z even with no heights
            self.tracks = self.tracks.with_heights(z[self.vertices])

    def finish(self, names: Sequence[str]) -> Built:
        """Name the trajectories, and account for every feature."""
        if len(self.vertices) > _KEPT_POINTS:
            self.tracks.forget_points()
        reasons = self._feature_reasons()
        dropped = {}
        if reasons is not self.reasons:
            dropped = count_reasons(self.reasons[np.repeat(reasons == 0, self.counts)])
        account = Account(
            reasons,
            dropped,
            len(self.tracks),
            self.gap_splits,
            self.stop_splits,
            self.terminal_splits,
            tuple(self.advice),
        )
        firsts = self.vertices[self.tracks.offsets[:-1]]
        lasts = self.vertices[self.tracks.offsets[1:] - 1]
        none = self.stops_at(Runs.none(), names)
        source_ids = [names[code] for code in self.objects.tolist()]
        return Built(
            self.tracks,
            trajectory_ids(source_ids, stems(names)),
            source_ids,
            self.geometry.features_of(firsts),
            self.vertices,
            account,
            self.repeats,
            (self._stops or none).linked(self._stop_bounds, firsts, lasts),
            self.pauses or none,
        )

    def edit(
        self, drop: np.ndarray | None = None, reason: Reason = Reason.USED, cuts: np.ndarray = _NONE
    ) -> None:
        """Leave out the fixes in a mask, and start a new track at each index in `cuts`."""
        keep = ~drop if drop is not None and drop.any() else None
        if keep is None and not len(cuts):
            return
        offsets, self.tracks = self.tracks.offsets, self._edited(keep, reason, cuts)
        firsts = self.tracks.offsets[:-1]
        if keep is not None:
            firsts, self.vertices = np.flatnonzero(keep)[firsts], self.vertices[keep]
        self.objects = self.objects[np.searchsorted(offsets, firsts, "right") - 1]

    def drop(self, fixes: np.ndarray, reason: Reason, cuts: np.ndarray = _NONE) -> None:
        """Like `edit`, for the fixes with these indices."""
        if len(fixes) or len(cuts):
            mask = np.zeros(len(self.vertices), dtype=bool)
            mask[fixes] = True
            self.edit(mask, reason, cuts)

    def split(self, resumed: np.ndarray) -> None:
        """Start a new track at each fix that follows a gap."""
        self.gap_splits += len(resumed)
        self.edit(cuts=resumed)

    def cut(self, stops: Runs, names: Sequence[str], *gaps: Runs) -> None:
        """End a trip at the first fix of each stop or gap, and begin the next at its last."""
        firsts, lasts = Runs.whole(self.tracks.offsets).divided(stops, *gaps)
        if len(firsts) == len(self.tracks):
            return
        vertices = self.vertices[ranges(stops.firsts, stops.lasts - stops.firsts + 1)]
        self._stops = replace(self.stops_at(stops, names), vertices=vertices)
        self._stop_bounds = self.vertices[np.stack(stops)]
        self.reasons[vertices] = Reason.STOPPED
        kept = (lasts > firsts) | ~stops.cover(firsts)
        self._keep(firsts[kept], lasts[kept])

    def stops_at(self, runs: Runs, names: Sequence[str]) -> Stops:
        """Describe runs of fixes as stops."""
        objects = self.objects[np.searchsorted(self.tracks.offsets, runs.firsts, "right") - 1]
        return Stops.at(self.tracks, *runs, [names[i] for i in objects.tolist()])

    def _discard(self, reasons: np.ndarray) -> None:
        """Leave out each track that is given a reason."""
        bad, offsets = np.flatnonzero(reasons), self.tracks.offsets
        if len(bad):
            why = np.repeat(reasons[bad], self.tracks.counts[bad])
            self.reasons[self.vertices[self.tracks.fixes_of(bad)]] = why
            self._keep(offsets[:-1][reasons == 0], offsets[1:][reasons == 0] - 1)

    def _keep(self, firsts: np.ndarray, lasts: np.ndarray) -> None:
        """Make a track of each run of fixes, and let the others go."""
        if not len(firsts) and not self._stops:
            raise self._nothing_left()
        ends = np.append(firsts, lasts)
        self.reasons[self.vertices[ends]] = Reason.USED  # a stop, or a lost trip, may share them
        self.objects = self.objects[np.searchsorted(self.tracks.offsets, firsts, "right") - 1]
        old, offsets = self.tracks, offsets_of(lasts - firsts + 1)
        columns = {
            "vertices": self.vertices,
            "steps": old.steps,
            "t": old.t,
            "jumps": old.jumps,
            "xy": old.xy,
            "points": old.kept_points if offsets[-1] <= _KEPT_POINTS else None,
        }
        clock = old.clock
        del old, self.tracks, self.vertices  # so that each column is freed as it is replaced
        kept = {name: _gather(columns.pop(name), firsts, offsets) for name in list(columns)}
        self.vertices = kept["vertices"]
        self.tracks = Trajectories(
            kept["xy"], offsets, kept["t"], self.geographic, clock, kept["jumps"]
        )
        for name in ("steps", "jumps"):
            if kept[name] is not None:
                kept[name][offsets[:-1]] = 0
        self.tracks.knowing(kept["steps"], kept["points"])

    def _edited(self, keep: np.ndarray | None, reason: Reason, cuts: np.ndarray) -> Trajectories:
        if keep is not None:
            self.reasons[self.vertices[~keep]] = reason
            if not keep.any():
                raise self._nothing_left()
        return self.tracks.edited(keep, cuts)

    def _feature_reasons(self) -> np.ndarray:
        """A feature is used if any vertex is, and otherwise takes its vertices' first reason."""
        if (self.counts == 1).all():
            return self.reasons
        reasons = np.full(len(self.counts), Reason.NO_GEOMETRY, dtype=np.uint8)
        filled = self.counts > 0
        if filled.any():
            reasons[filled] = np.minimum.reduceat(self.reasons, self.geometry.offsets[:-1][filled])
        return reasons

    def _nothing_left(self) -> InputError:
        return NothingLeftError(self._feature_reasons())
