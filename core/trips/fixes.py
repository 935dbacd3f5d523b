"""The fixes of some objects in metres and seconds, which is what every rule here is stated in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Callable, NamedTuple, TypeVar

import numpy as np

from ..base import ground
from ..base.progress import SILENT, Progress
from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners, positive_medians, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories

Result = TypeVar("Result")

MINUTE, HOUR = 60.0, 3600.0

_HUGE = 1 << 20  # fixes: so long a track is not left to a thread, which could not be cancelled
_BIN = 30.0  # seconds: fixes are averaged over this long, so that noise does not pass for travel
_SPARSE = 7.5 * MINUTE
_PICTURE = 2000.0  # metres that a track in pixels is taken to span
_PIXELS = 1e4  # larger coordinates are no pixels
_DEGREE = 1e5  # metres, roughly
_SPEEDS = (0.1, 5.0, 400.0)  # metres a second: the least that is likely, a usual one, and the most


class Runs(NamedTuple):
    """Runs of fixes, in order: the first and the last of each, which may be the same."""

    firsts: np.ndarray
    lasts: np.ndarray

    @classmethod
    def none(cls) -> Runs:
        return cls(*np.empty((2, 0), dtype=np.int64))

    @classmethod
    def whole(cls, offsets: np.ndarray) -> Runs:
        """Return the runs that have these offsets."""
        return cls(offsets[:-1], offsets[1:] - 1)

    def take(self, rows: np.ndarray | slice) -> Runs:
        return Runs(self.firsts[rows], self.lasts[rows])

    def joined(self, *others: Runs) -> Runs:
        """Return these and other runs, with any that overlap or meet made one."""
        firsts, lasts = np.sort(np.concatenate([self, *others], axis=1))
        apart = np.ones(len(firsts) + 1, dtype=bool)
        apart[1:-1] = firsts[1:] > lasts[:-1]
        return Runs(firsts[apart[:-1]], lasts[apart[1:]])

    def divided(self, *cuts: Runs) -> Runs:
        """Return what runs that lie in these leave of them, ends included, even if only one fix."""
        return Runs(*np.sort(np.concatenate([self, *(cut[::-1] for cut in cuts)], axis=1)))

    def cover(self, fixes: np.ndarray) -> np.ndarray:
        """Mark the fixes that lie in one of these runs."""
        return np.searchsorted(self.firsts, fixes, "right") > np.searchsorted(self.lasts, fixes)

    def inside(self, others: Runs) -> np.ndarray:
        """Mark the runs that lie within one of the others, and touch neither of its ends."""
        holder = np.searchsorted(others.firsts, self.firsts) - 1
        return self.lasts < np.append(others.lasts, -1)[holder]


@dataclass(frozen=True, eq=False)
class Fixes:
    """Object `i` has fixes `offsets[i]` to `offsets[i + 1] - 1`, in time order.

    Attributes:
        points, t: each fix's `ground` point and time.
        real: (objects,) false where the metres are made up, as for pixels.
    """

    points: np.ndarray
    t: np.ndarray
    offsets: np.ndarray
    real: np.ndarray

    @classmethod
    def of(cls, tracks: Trajectories) -> Fixes:
        """Take timed tracks in their own units. A line with no time takes none."""
        t = np.asarray(tracks.t)
        t = t if np.isfinite(t).all() else np.nan_to_num(t)
        return cls(tracks.points(), t, tracks.offsets, np.ones(len(tracks), dtype=bool))

    @classmethod
    def in_metres(cls, tracks: Trajectories) -> Fixes:
        """Take timed tracks, and scale each one whose units cannot be metres and seconds."""
        fixes = cls.of(tracks)
        small = np.zeros(len(tracks), dtype=bool)
        if not tracks.geographic:
            farthest = fixes.each(np.maximum, np.abs(fixes.points)).max(axis=1)
            small = farthest < _PIXELS
        if tracks.clock and not small.any():
            return fixes
        slowest, usual, fastest = _SPEEDS
        speed = fixes.travel_speed()
        speed[speed == 0] = usual
        metres, picture = np.ones(len(tracks)), small
        if small.any():
            extent = fixes.extent(*fixes.all)
            degrees = tracks.clock & (farthest <= 360) & (speed * _DEGREE < fastest)
            picture = small & ~degrees & (extent < _PICTURE) & (extent > 0)
            metres[degrees] = _DEGREE
            metres[picture] = _PICTURE / extent[picture]
        speed *= metres
        likely = (slowest < speed) & (speed < fastest) & ~picture
        seconds = np.where(likely | tracks.clock, 1, speed / usual)
        points = ground.scaled(fixes.points, metres[fixes.owner])
        return cls(points, fixes.t * seconds[fixes.owner], fixes.offsets, ~picture)

    @property
    def all(self) -> Runs:
        """Each object's fixes."""
        return Runs.whole(self.offsets)

    @cached_property
    def owner(self) -> np.ndarray:
        """The object of each fix."""
        return owners(self.offsets)

    @cached_property
    def moves(self) -> np.ndarray:
        """The vector from the fix before; 0 at an object's first."""
        return self._differences(self.points)

    @cached_property
    def steps(self) -> np.ndarray:
        """The distance from the fix before."""
        return ground.norm(self.moves)

    @cached_property
    def elapsed(self) -> np.ndarray:
        """The time since the fix before."""
        return self._differences(self.t)

    @cached_property
    def speeds(self) -> np.ndarray:
        """The speed since the fix before."""
        return ratio(self.steps, self.elapsed)

    @cached_property
    def interval(self) -> np.ndarray:
        """Each object's usual time between fixes."""
        return positive_medians(self.elapsed, self.offsets)

    @property
    def sparse(self) -> np.ndarray:
        """Mark the objects whose fixes show the course of a journey, but no halts on the way."""
        return self.interval > _SPARSE

    def travel_speed(self) -> np.ndarray:
        """Return each object's mean speed, with most weight on long steps that go straight on."""
        weights = np.maximum(ground.dot(self.moves, np.roll(self.moves, 1, axis=0)), 0)
        speeds = np.minimum(self.speeds, np.roll(self.speeds, 1))
        return ratio(self.each(np.add, weights * speeds), self.each(np.add, weights))

    def each(self, reduce: np.ufunc, values: np.ndarray) -> np.ndarray:
        """Reduce the values of each object's fixes to one."""
        return reduce.reduceat(values, self.offsets[:-1])

    def later(self, rows: np.ndarray, seconds: np.ndarray | float) -> np.ndarray:
        """Return the first fix that is so long after each of these, or else the object's last."""
        found = np.searchsorted(self._keys, self._keys[rows] + 1j * seconds)
        return np.minimum(found, self.all.lasts[self.owner[rows]])

    def apart(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Return the distance between fixes."""
        return ground.norm(self.points.take(a, axis=0) - self.points.take(b, axis=0))

    def extent(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return how far each run of fixes gets from its first."""
        counts = lasts - firsts + 1
        reach = self.apart(ranges(firsts, counts), np.repeat(firsts, counts))
        return np.maximum.reduceat(reach, offsets_of(counts)[:-1])

    def diameter(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return how far each run of fixes gets from the one that is farthest from its first."""
        offsets = offsets_of(lasts - firsts + 1)
        rows, run = ranges(firsts, np.diff(offsets)), owners(offsets)
        farthest = rows[lowest(-self.apart(rows, firsts[run]), run)]
        return np.maximum.reduceat(self.apart(rows, farthest[run]), offsets[:-1])

    def duration(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return how long each run of fixes lasts."""
        return self.t[lasts] - self.t[firsts]

    def length(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return the distance travelled over each run of fixes."""
        edges = np.stack([firsts, lasts], axis=1).ravel() + 1
        return np.add.reduceat(np.append(self.steps, 0), edges)[::2] * (lasts > firsts)

    def passings(self, runs: Runs, places: np.ndarray, near: np.ndarray) -> tuple[Runs, np.ndarray]:
        """Return each time that a run is `near` the fix that is its place, and its nearest fix."""
        counts = runs.lasts - runs.firsts + 1
        rows, run = ranges(runs.firsts, counts), owners(offsets_of(counts))
        apart = self.apart(rows, places[run])
        close = np.flatnonzero(apart < near[run])
        begins = changes(close - np.arange(len(close))) | changes(run[close])
        firsts, lasts = Runs.whole(offsets_at(begins))
        rows = rows[close]
        return Runs(rows[firsts], rows[lasts]), rows[lowest(apart[close], np.cumsum(begins))]

    def take(self, rows: np.ndarray) -> Fixes:
        """Keep these fixes, which are in order and leave each object at least one."""
        offsets = np.searchsorted(rows, self.offsets)
        return Fixes(self.points.take(rows, axis=0), self.t[rows], offsets, self.real)

    def averaged(self) -> tuple[Fixes, np.ndarray]:
        """Return the mean of each half minute's fixes, and the offsets of the fixes behind each."""
        since = self.t - self.t[self.offsets[:-1]][self.owner]
        starts = changes(np.floor(since / _BIN + 1e-6))
        starts[self.offsets[:-1]] = True
        bins = offsets_at(starts)
        if starts.all():
            return self, bins
        sizes = np.diff(bins)
        points = ground.scaled(np.add.reduceat(self.points, bins[:-1]), sizes, np.divide)
        t = (self.t[bins[:-1]] + self.t[bins[1:] - 1]) / 2
        return Fixes(points, t, np.searchsorted(bins, self.offsets), self.real), bins

    @cached_property
    def _keys(self) -> np.ndarray:
        return self.owner + 1j * self.t  # complex numbers sort by object, and then by time

    def _differences(self, values: np.ndarray) -> np.ndarray:
        differences = np.empty_like(values)
        np.subtract(values[1:], values[:-1], out=differences[1:])
        differences[self.offsets[:-1]] = 0
        return differences


def around(known: np.ndarray, wanted: np.ndarray, owner: np.ndarray) -> Runs:
    """Return the known fixes on either side of each wanted one, or twice its object's nearest."""
    before = known.take(np.searchsorted(known, wanted, "right") - 1, mode="clip")
    after = known.take(np.searchsorted(known, wanted), mode="clip")
    before = np.where(owner[before] == owner[wanted], before, after)
    return Runs(before, np.where(owner[after] == owner[wanted], after, before))


def ratio(a: np.ndarray | float, b: np.ndarray) -> np.ndarray:
    """Divide, with 0 where `b` is 0."""
    return np.divide(a, b, out=np.zeros(np.broadcast(a, b).shape), where=b != 0)


def by_batch(
    work: Callable[[slice, Trajectories, Progress], Result],
    tracks: Trajectories,
    progress: Progress,
) -> Iterator[Result]:
    """Yield `work` on each batch of whole tracks, which is given the batch's fixes too."""
    if tracks.counts.max() < _HUGE:
        return in_threads(lambda part: work(part[1], part[2], SILENT), tracks.batches(progress))
    total = len(tracks.xy)
    return (
        work(fixes, batch, progress.part(fixes.start / total, fixes.stop / total))
        for _, fixes, batch in tracks.batches()
    )
