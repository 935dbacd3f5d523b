"""Records: each object's trips and stays, joined again into unbroken runs of fixes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Callable, NamedTuple, TypeVar

import numpy as np

from ..base import ground
from ..base.groups import medians
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, offsets_of, owners, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from ..ingest import Built
from .shapes import ground_scale

Found = TypeVar("Found")

STAY_WIDTH = 200.0
"""An object that is next heard within this many metres has stayed at one place."""

_BATCH = 1 << 18  # fixes
_HUGE = 1 << 19  # so long a record is not left to a thread, which could not be cancelled
_NOISE = (10.0, 50.0)  # metres: the least and the most margin that fixes on the move call for
_SAMPLES = (16, 256)  # the fewest and the most fixes that a margin is taken from


def object_names(lists: Iterable[Iterable[str]]) -> list[str]:
    """Return each id once: the shorter first, and then alphabetically."""
    return sorted(sorted(set().union(*lists)), key=len)


class Objects(NamedTuple):
    """The objects' ids, and an index into them for each trip, stop and pause."""

    names: list[str]
    trips: np.ndarray
    stops: np.ndarray
    pauses: np.ndarray

    @classmethod
    def of(cls, built: Built) -> Objects:
        """Number the objects in the order of `object_names`."""
        stops = built.stops
        lists = built.source_ids, stops.source_ids, built.pauses.source_ids
        names = object_names(lists)
        numbers = dict(zip(names, range(len(names))))
        of_trips, of_stops, of_pauses = (
            np.fromiter(map(numbers.__getitem__, ids), np.int64, len(ids)) for ids in lists
        )
        trip = np.maximum(stops.before, stops.after)
        of_stops[trip >= 0] = of_trips[trip[trip >= 0]]  # a line of ours knows its object
        return cls(names, of_trips, of_stops, of_pauses)


class Pieces(NamedTuple):
    """Trips and stays, in order of object and time.

    Attributes:
        ids: a trip's number; or the number of trips, plus a stay's number among the stops.
        stayed: it is a stay.
        firsts, counts: its fixes, among those of the trips or of the stays.
        objects: its object.
        opens: it begins a record.
    """

    ids: np.ndarray
    stayed: np.ndarray
    firsts: np.ndarray
    counts: np.ndarray
    objects: np.ndarray
    opens: np.ndarray


def in_batches(
    work: Callable[[Records, Progress], Found], built: Built, objects: Objects, progress: Progress
) -> Iterator[Found]:
    """Yield `work` on the records of whole objects, a batch at a time."""
    sources = [built.tracks] if built.stops.fixes is None else [built.tracks, built.stops.fixes]
    times = np.stack([built.pauses.start, built.pauses.end])
    pauses = np.sort(objects.pauses + 1j * times)  # by object, and then by time
    pieces = _pieces(sources, np.append(objects.trips, objects.stops))
    bounds = offsets_at(changes(pieces.objects))
    fixes = offsets_of(pieces.counts)[bounds]
    huge = np.diff(fixes).max() > _HUGE

    def work_on(batch: slice) -> Found:
        rows = slice(bounds[batch.start], bounds[batch.stop])
        share = progress.part(fixes[batch.start] / fixes[-1], fixes[batch.stop] / fixes[-1])
        records = _gathered(sources, Pieces(*(column[rows] for column in pieces)), pauses)
        return work(records, share if huge else SILENT)

    every = batches(fixes, _BATCH, progress)
    return map(work_on, every) if huge else in_threads(work_on, every)


def _pieces(sources: list[Trajectories], objects: np.ndarray) -> Pieces:
    """Order the trips and stays, and find which of them follow on from the one before."""
    columns = []
    for stayed, tracks in enumerate(sources):
        offsets, track = tracks.runs()
        ends = np.stack([offsets[:-1], offsets[1:] - 1], axis=1)
        times = np.full(ends.shape, np.nan) if tracks.t is None else tracks.t[ends]
        lengths = np.zeros(len(track)) if stayed or not len(track) else tracks.lengths[track]
        ids = track + stayed * len(sources[0])
        columns.append((ids, ends, times, tracks.points(ends), lengths))
    ids, ends, times, points, lengths = map(np.concatenate, zip(*columns))
    order = np.lexsort((times[:, 1], times[:, 0], objects[ids]))
    order = order[ends[order, 1] > ends[order, 0]]

    earlier, later = order[:-1], order[1:]
    reach = STAY_WIDTH
    if not sources[0].geographic:  # the units may be any
        reach = np.minimum(STAY_WIDTH, (lengths[earlier] + lengths[later]) / 10)
    opens = np.ones(len(order), dtype=bool)
    opens[1:] = ~(
        (objects[ids[earlier]] == objects[ids[later]])
        & (times[later, 0] >= times[earlier, 1])
        & (ground.distance(points[earlier, 1], points[later, 0]) <= reach)
    )
    ids, (firsts, lasts) = ids[order], ends[order].T
    return Pieces(ids, ids >= len(sources[0]), firsts, lasts - firsts + 1, objects[ids], opens)


def _gathered(sources: list[Trajectories], pieces: Pieces, pauses: np.ndarray) -> Records:
    offsets = offsets_of(pieces.counts)
    xy, (t, travel) = np.empty((2, 2, offsets[-1]))
    for stayed, tracks in enumerate(sources):
        own = pieces.stayed == stayed
        if own.any():
            fixes = _runs(pieces.firsts[own], pieces.counts[own])
            rows = _runs(offsets[:-1][own], pieces.counts[own])
            xy[0, rows], xy[1, rows] = tracks.xy[fixes, 0], tracks.xy[fixes, 1]
            t[rows] = np.nan if tracks.t is None else tracks.t[fixes]
            travel[rows] = 0 if stayed else tracks.steps[fixes]
    runs = offsets[offsets_at(pieces.opens)]
    return Records(xy, t, travel, runs, pieces, offsets, pauses, sources[0].geographic)


def _runs(firsts: np.ndarray, counts: np.ndarray) -> np.ndarray | slice:
    """Return `ranges`, as a slice if each follows on from the last."""
    ends = firsts + counts
    return slice(firsts[0], ends[-1]) if (firsts[1:] == ends[:-1]).all() else ranges(firsts, counts)


@dataclass(frozen=True, eq=False)
class Records:
    """Record `i` is fixes `offsets[i]` to `offsets[i + 1] - 1`. A step is named by its first fix.

    Attributes:
        xy, t: (2, fixes) coordinates, and times or NaN.
        travel: the ground distance to each fix from the one before, or 0 if that is in no trip.
        pieces, bounds: the trips and stays that the records consist of, and their offsets.
        pauses: the start and the end of every pause, as its object plus `1j` times the time.
    """

    xy: np.ndarray
    t: np.ndarray
    travel: np.ndarray
    offsets: np.ndarray
    pieces: Pieces
    bounds: np.ndarray
    pauses: np.ndarray
    geographic: bool

    @cached_property
    def record(self) -> np.ndarray:
        """The record of each fix."""
        return owners(self.offsets)

    @cached_property
    def piece(self) -> np.ndarray:
        """The piece of each fix."""
        return owners(self.bounds)

    @cached_property
    def ends(self) -> np.ndarray:
        """Where each step ends, which may be past 180°; NaN at the end of a record."""
        ends = np.roll(self.xy, -1, axis=1)
        if self.geographic and np.ptp(ends[0]) > 180:
            ends[0] -= 360 * np.rint((ends[0] - self.xy[0]) / 360)
        ends[:, self.offsets[1:] - 1] = np.nan
        return ends

    def place_at(self, steps: np.ndarray, shares: np.ndarray) -> np.ndarray:
        """Return the (2, n) coordinates at these shares of these steps."""
        starts = self.xy.take(steps, axis=1)
        xy = starts + shares * (self.ends.take(steps, axis=1) - starts)
        if self.geographic:
            xy[0] -= 360 * np.rint(xy[0] / 360)
        return xy

    def time_at(self, steps: np.ndarray, shares: np.ndarray) -> np.ndarray:
        """Return the times at these shares of these steps."""
        times = self.t[steps + 1] - (1 - shares) * self.time_taken(steps)
        return np.where(shares > 0, times, self.t[steps])

    def time_taken(self, steps: np.ndarray) -> np.ndarray:
        """Return how long these steps took.

        An object that is silent in a stay, and is next heard under way, left at that speed.
        """
        taken = self.t[steps + 1] - self.t[steps]
        rows = np.flatnonzero(self.travel[steps + 1] == 0)
        resumed = self.bounds[self.piece[steps[rows]] + 1]
        late = (self.t.take(resumed, mode="clip") == self.t[steps[rows] + 1]) & (
            resumed < len(self.t)
        )
        rows, resumed = rows[late], resumed[late]
        moving = (self.travel[resumed + 1] > 0) & (self.record[resumed] == self.record[steps[rows]])
        rows, resumed = rows[moving], resumed[moving]
        pace = (self.t[resumed + 1] - self.t[resumed]) / self.travel[resumed + 1]
        taken[rows] = np.minimum(taken[rows], pace * self.apart(steps[rows], steps[rows] + 1))
        return taken

    def apart(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return the ground distance between fixes."""
        if not self.geographic:
            return np.hypot(*(self.xy[:, lasts] - self.xy[:, firsts]))
        return ground.distance(*(ground.from_degrees(*self.xy[:, at]) for at in (firsts, lasts)))

    def stays_at(self, steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the first and last fix of each step's stay; equal if it is in none."""
        piece = self.piece[steps]
        firsts, lasts = self.bounds[piece], self.bounds[piece + 1] - 1
        joins = steps == lasts
        within = self.pieces.stayed[piece] & ~joins
        return np.where(within, firsts, steps), np.where(within, lasts, steps + joins)

    def trips_at(self, steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the trip that came to each step and the one that went on from it, or -1.

        They differ only in a stay.
        """
        trips = np.flatnonzero(~self.pieces.stayed)
        firsts, lasts = self.bounds[trips], self.bounds[trips + 1] - 1
        ids, record = np.append(self.pieces.ids[trips], -1), np.append(self.record[firsts], -1)
        came = np.searchsorted(firsts, steps, "right") - 1
        went = np.searchsorted(lasts, steps, "right")
        came, went = (np.where(record[i] == self.record[steps], ids[i], -1) for i in (came, went))
        return came, went

    def noise(self, records: np.ndarray) -> np.ndarray:
        """Return how far these records' fixes may stray: six median kinks, within limits.

        A fix's kink is its distance from the straight way between the fixes on either side.
        """
        starts, counts = self.offsets[records], np.diff(self.offsets)[records]
        fixes, record = _sample(starts + 1, counts - 2)
        scale = ground_scale(self.xy.take(fixes, axis=1), self.geographic)
        before, after = (
            (self.ends.take(at, axis=1) - self.xy.take(at, axis=1)) * scale
            for at in (fixes - 1, fixes)
        )
        sides = [np.sqrt((side * side).sum(axis=0)) for side in (before, after, before + after)]
        kinks = np.abs(before[0] * after[1] - before[1] * after[0]) / np.maximum(sides[2], 1e-300)
        kinks = np.where((before * after).sum(axis=0) < 0, np.minimum(*sides[:2]), kinks)
        record[self.piece[fixes - 1] != self.piece[fixes + 1]] = -1
        margins = 6 * np.nan_to_num(medians(kinks, record, len(starts)))

        # A track may be small, and a few fixes cannot tell its noise from its turns.
        xy, firsts = self.xy.take(ranges(starts, counts), axis=1), offsets_of(counts)[:-1]
        low, high = (pick.reduceat(xy, firsts, axis=1) for pick in (np.minimum, np.maximum))
        hundredth = np.hypot(*((high - low) * ground_scale(low, self.geographic))) / 100
        least, most = np.minimum(_NOISE[0], hundredth), np.minimum(_NOISE[1], counts * hundredth)
        return np.clip(margins, least, most)

    def margins(self, steps: np.ndarray, apart: np.ndarray) -> np.ndarray:
        """Return the `noise` at these steps, or how far the object drifts if it stands there.

        Each is to be compared with a distance `apart`. One that is below it may be given as less.
        """
        firsts, lasts = self.stays_at(steps)
        if self.pauses.size and len(steps):
            keys = self.pieces.objects[self.piece] + 1j * np.nan_to_num(self.t)
            pause = np.searchsorted(self.pauses[0], keys[steps], "right") - 1
            rows = np.flatnonzero((pause >= 0) & (keys[steps] < self.pauses[1, pause]))
            firsts[rows], lasts[rows] = np.searchsorted(keys, self.pauses[:, pause[rows]])
            lasts = np.minimum(lasts, self.offsets[self.record[steps] + 1] - 1)
        margins, rows = np.zeros(len(steps)), np.flatnonzero(lasts > firsts)
        _, distinct, halt = np.unique(firsts[rows], return_index=True, return_inverse=True)
        firsts, lasts = firsts[rows][distinct], lasts[rows][distinct]

        # Over an eighth of a halt, slow drift shows in most samples, and a shift of berth in few.
        lags = 1 + (lasts - firsts) // 8
        fixes, owner = _sample(firsts, lasts - firsts - lags + 1)
        drift = medians(self.apart(fixes, fixes + lags[owner]), owner)
        margins[rows] = np.minimum(4 * drift, STAY_WIDTH)[halt]

        rows = np.flatnonzero(apart <= _NOISE[1])
        records, own = np.unique(self.record[steps[rows]], return_inverse=True)
        margins[rows] = np.maximum(margins[rows], self.noise(records)[own])
        return margins


def _sample(firsts: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return evenly spaced fixes from each range, and the range of each."""
    sizes = np.minimum(counts, np.clip(counts // 16, *_SAMPLES))
    owner = owners(offsets_of(sizes))
    places = ranges(np.zeros_like(sizes), sizes) * counts[owner] // sizes[owner]
    return firsts[owner] + places, owner
