"""The one container: flat coordinate and time arrays, with offsets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from . import ground
from .errors import InputError
from .progress import SILENT, Progress
from .ragged import Ruler, batches, changes, offsets_at, offsets_of, ranges, rows_at
from .text import tr
from .threads import for_each

GAP_POINTS = 20
"""Tracks are resampled to this many points to measure the gap between them."""

_BATCH = 1 << 17  # fixes at a time: temporaries stay in cache, and memory stays flat
_PARTS = 2.0**27  # of a step: such a fraction adds to any fix index exactly, wherever its track is


@dataclass(frozen=True, eq=False)
class Trajectories:
    """Tracks of two fixes or more. Track `i` is fixes `offsets[i]` to `offsets[i + 1] - 1`.

    Attributes:
        xy: (fixes, 2) coordinates.
        offsets: (tracks + 1,) integers.
        t: (fixes,) times that never fall within a track, NaN throughout a track that has none;
            or None.
        geographic: `xy` is longitude and latitude in degrees, and distances are ground metres.
            Otherwise distances are in the units of `xy`.
        clock: `t` is seconds since 1970 UTC rather than a counter.
        jumps: (fixes,) true where a fix resumes its track after a pause, so that no line leads to
            it; or None.
        z: (fixes,) heights in metres, NaN where unknown; or None.
    """

    xy: np.ndarray
    offsets: np.ndarray
    t: np.ndarray | None = None
    geographic: bool = False
    clock: bool = False
    jumps: np.ndarray | None = None
    z: np.ndarray | None = None

    @classmethod
    def from_lines(cls, lines: Sequence[np.ndarray], *, geographic: bool = False) -> Trajectories:
        """Wrap (fixes, 2) arrays that are clean and in order, one for each track."""
        arrays = [np.asarray(line, dtype=float) for line in lines]
        if not arrays or any(a.ndim != 2 or a.shape[1] != 2 or len(a) < 2 for a in arrays):
            raise InputError(tr("Give one line or more, each as two or more (x, y) rows."))
        xy = np.concatenate(arrays)
        if not np.isfinite(xy).all():
            raise InputError(tr("A line has a NaN or infinite coordinate: remove that fix."))
        return cls(xy, offsets_of(np.array([len(a) for a in arrays])), geographic=geographic)

    @classmethod
    def none(cls, geographic: bool = False, clock: bool = True) -> Trajectories:
        """Return no tracks."""
        return cls(np.empty((0, 2)), np.zeros(1, dtype=np.int64), np.empty(0), geographic, clock)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, tracks: Any) -> Any:
        """Return one track's (fixes, 2) coordinates; or for a slice, mask or indices, tracks."""
        if isinstance(tracks, (int, np.integer)):
            track = range(len(self))[tracks]
            return self.xy[self.offsets[track] : self.offsets[track + 1]]
        return self.take(np.arange(len(self))[tracks])

    def __repr__(self) -> str:
        where = "on the Earth" if self.geographic else "in a plane"
        return f"Trajectories({len(self):,} tracks, {len(self.xy):,} fixes, {where})"

    @property
    def counts(self) -> np.ndarray:
        """The number of fixes in each track."""
        return np.diff(self.offsets)

    def fixes_of(self, tracks: np.ndarray) -> np.ndarray:
        """Return the indices of these tracks' fixes."""
        starts = self.offsets[tracks]
        return ranges(starts, self.offsets[tracks + 1] - starts)

    def runs(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the offsets of the runs of fixes between pauses, and the track of each run."""
        runs = self.offsets.astype(np.int64)
        if self.jumps is not None:
            runs = np.union1d(runs, np.flatnonzero(self.jumps))
        return runs, np.searchsorted(self.offsets, runs[:-1], "right") - 1

    def take(self, tracks: np.ndarray) -> Trajectories:
        """Return the tracks with these indices, in that order."""
        counts = self.offsets[tracks + 1] - self.offsets[tracks]
        fixes = self.fixes_of(tracks)
        taken = self.select(fixes, offsets_of(counts))
        return taken.knowing(self.steps[fixes]) if "steps" in vars(self) else taken

    def select(self, fixes: np.ndarray | slice, offsets: np.ndarray) -> Trajectories:
        """Return these fixes, cut into tracks at `offsets`."""
        result = replace(
            self,
            xy=rows_at(self.xy, fixes),
            offsets=offsets,
            t=None if self.t is None else self.t[fixes],
            jumps=None if self.jumps is None else self.jumps[fixes],
            z=None if self.z is None else self.z[fixes],
        )
        return result.knowing(points=self.points(fixes) if self.kept_points is not None else None)

    def knowing(
        self, steps: np.ndarray | None = None, points: np.ndarray | None = None
    ) -> Trajectories:
        """Keep `steps` and `points` that are worked out already, and return these same tracks."""
        known = {"steps": steps, "_points": points}
        vars(self).update({name: values for name, values in known.items() if values is not None})
        return self

    @property
    def kept_points(self) -> np.ndarray | None:
        """The `points`, if `measure` was told to keep them."""
        return vars(self).get("_points")

    def forget_points(self) -> None:
        """Free the memory of `kept_points`."""
        vars(self).pop("_points", None)

    def with_heights(self, z: np.ndarray) -> Trajectories:
        """Return the same tracks with these heights."""
        return replace(self, z=z).knowing(self.steps, self.kept_points)

    def edited(self, keep: np.ndarray | None, cuts: np.ndarray) -> Trajectories:
        """Keep the fixes in a mask (None: all), and start a new track at each index in `cuts`.

        Only the steps that change are measured again.
        """
        offsets = np.union1d(self.offsets, np.asarray(cuts, dtype=np.int64))
        if keep is None:
            result, steps = replace(self, offsets=offsets), self.steps.copy()
            points = self.kept_points
        else:
            kept = np.flatnonzero(keep)
            result = self.select(kept, np.unique(np.searchsorted(kept, offsets)))
            points = result.kept_points
            if self.jumps is not None:
                result = replace(result, jumps=changes(np.cumsum(self.jumps)[kept]))
            new = np.searchsorted(kept, np.flatnonzero(keep[1:] > keep[:-1]) + 1)
            steps, new = self.steps[keep], new[new > 0]
            steps[new] = ground.distance(result.points(new - 1), result.points(new))
        if result.jumps is not None:
            jumps = result.jumps.copy()
            jumps[result.offsets[:-1]] = False
            result = replace(result, jumps=jumps)
        return result.knowing(result._without_jumps(steps), points)

    def batches(self, progress: Progress = SILENT) -> Iterator[tuple[slice, slice, Trajectories]]:
        """Yield cache-sized views, each after the slices of tracks and of fixes that it holds."""
        for tracks in batches(self.offsets, _BATCH, progress):
            yield (tracks, *self._batch(tracks))

    def _batch(self, tracks: slice) -> tuple[slice, Trajectories]:
        offsets = self.offsets[tracks.start : tracks.stop + 1]
        fixes = slice(offsets[0], offsets[-1])
        return fixes, self.select(fixes, offsets - offsets[0])

    def points(self, fixes: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Return these fixes as `ground` points, which are only to be read."""
        if self.kept_points is not None:
            return rows_at(self.kept_points, fixes)
        xy = rows_at(self.xy, fixes)
        return ground.from_degrees(xy[..., 0], xy[..., 1]) if self.geographic else xy

    @cached_property
    def steps(self) -> np.ndarray:
        """The ground distance travelled to reach each fix: 0 at a start and across a pause."""
        return self.measure()

    def measure(self, progress: Progress = SILENT, keep_points: bool = False) -> np.ndarray:
        """Return `steps`, reporting progress if they are not yet known.

        Points on the Earth take longer to work out than most of what is done with them, so they
        can be kept, at 24 bytes each.
        """
        if "steps" not in vars(self):
            steps = np.zeros(len(self.xy))
            wanted = keep_points and self.geographic and len(steps) > 1
            kept = np.empty((len(steps), 3)) if wanted else None

            def measure_block(block: slice) -> None:
                fixes = slice(block.start, block.stop + 1)
                points = self.points(fixes)
                steps[1:][block] = ground.distance(points[:-1], points[1:])
                if kept is not None:
                    kept[fixes] = points

            for_each(measure_block, progress.blocks(len(steps) - 1, _BATCH))
            self.knowing(self._without_jumps(steps), kept)
        return self.steps

    def _without_jumps(self, steps: np.ndarray) -> np.ndarray:
        steps[self.offsets[:-1]] = 0
        if self.jumps is not None:
            steps[self.jumps] = 0
        return steps

    def intervals(self) -> np.ndarray:
        """Return the time taken to reach each fix: 0 at a start, NaN where there is no time."""
        if self.t is None:
            return np.full(len(self.xy), np.nan)
        elapsed = np.diff(self.t, prepend=0)
        elapsed[self.offsets[:-1]] = 0
        return elapsed

    @cached_property
    def lengths(self) -> np.ndarray:
        """Each track's length on the ground."""
        return np.add.reduceat(self.steps, self.offsets[:-1])

    def along(
        self, tracks: np.ndarray, shares: np.ndarray, by: np.ndarray | None = None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the `ground` points at `shares` of the way along `tracks`; the two broadcast.

        Their fractional fix indices come second. The way is measured by length, or else `by`
        another step for each fix, such as `intervals`. Each call reads every fix once.

        >>> corner = Trajectories.from_lines([[(0, 0), (30, 0), (30, 10)]])
        >>> [found.tolist() for found in corner.along(np.array([0]), np.array([0.875]))]
        [[[30.0, 5.0]], [1.5]]
        """
        ruler = Ruler(self.steps if by is None else by, self.offsets)
        fixes, rest = ruler.locate(tracks, shares)
        if len(self.xy) < 2 * fixes.size:  # convert whichever is the fewer points
            points = self.points()
            before, after = points.take(fixes, axis=0), points.take(fixes + 1, axis=0)
        else:
            before, after = self.points(fixes), self.points(fixes + 1)
        return ground.between(before, after, rest), fixes + np.rint(rest * _PARTS) / _PARTS

    def resample(
        self, count: int, progress: Progress = SILENT, by: np.ndarray | None = None
    ) -> np.ndarray:
        """Return (tracks, count, 2 or 3) `ground` points, evenly spaced `along` each track."""
        result = np.empty((len(self), count, 3 if self.geographic else 2))
        fractions = np.linspace(0, 1, count)
        steps = self.steps if by is None else by

        def resample_block(tracks: slice) -> None:
            fixes, batch = self._batch(tracks)
            result[tracks], _ = batch.along(np.arange(len(batch))[:, None], fractions, steps[fixes])

        cost = self.offsets + count * np.arange(len(self.offsets), dtype=np.int64)
        for_each(resample_block, batches(cost, 2 * _BATCH, progress))
        return result

    def shapes(self, progress: Progress = SILENT) -> np.ndarray:
        """Return the tracks resampled as the functions in `distances` take them."""
        return self.resample(GAP_POINTS, progress)

    @cached_property
    def plane(self) -> ground.Plane:
        """The metric plane centred on these tracks."""
        return ground.Plane(self.points((self.offsets[:-1] + self.offsets[1:]) // 2))

    def flattened(self) -> Trajectories:
        """Return the same tracks in `plane`."""
        return replace(self, xy=self.plane.project(self.points()), geographic=False)

    def shuffled(self, rows: np.ndarray | None = None, by: np.ndarray | None = None) -> np.ndarray:
        """Return these tracks (None: all) in an order that settles ties, sorted `by` a key first.

        The order is as good as random, yet ignores the order of the input. `by` has a value for
        every track.
        """
        rows = np.arange(len(self), dtype=np.int64) if rows is None else rows
        rows = rows[np.argsort(self.fingerprints[rows])]
        return rows if by is None else rows[np.argsort(by[rows], kind="stable")]

    @cached_property
    def fingerprints(self) -> np.ndarray:
        """A uint64 for each track, as good as random, that rounding or a projection leaves alone.

        It is a hash of the number of fixes and the first and last time. Tracks that share those
        are told apart by their rank in length, and then in place, so no coordinate is hashed.
        """
        hashes = _scrambled(self.counts.astype(np.uint64))
        if self.t is not None:
            for fixes in (self.offsets[:-1], self.offsets[1:] - 1):
                milliseconds = np.rint(np.nan_to_num(self.t[fixes]) * 1000) + 0.0  # never -0
                hashes = _scrambled(hashes ^ milliseconds.view(np.uint64))
        hashes <<= np.uint64(32)
        keys = hashes | self.lengths.astype(np.float32).view(np.uint32)  # the bits sort as lengths
        order = np.argsort(keys)
        differs = changes(keys[order])
        tied = ~(differs & np.append(differs[1:], True))
        if tied.any():
            tracks = np.sort(order[tied])
            order[tied] = tracks[np.lexsort([*self.take(tracks)._moments(), keys[tracks]])]
        sizes = np.diff(offsets_at(changes(hashes[order])))
        hashes[order] += ranges(np.zeros_like(sizes), sizes).astype(np.uint64)
        return _scrambled(hashes)

    def _moments(self) -> list[np.ndarray]:
        """Return weighted sums of each track's heights, times and places. Only copies share all."""
        weights = np.sqrt(ranges(np.full(len(self), 2), self.counts))
        columns = (self.z, self.t, self.xy[:, 0] + np.pi * self.xy[:, 1])
        known = (np.nan_to_num(column) for column in columns if column is not None)
        return [np.add.reduceat(weights * column, self.offsets[:-1]) for column in known]


def _scrambled(values: np.ndarray) -> np.ndarray:
    """Return a different uint64 for each different one, by SplitMix64's mixing step."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        values = (values ^ (values >> np.uint64(shift))) * np.uint64(factor)
    return values ^ (values >> np.uint64(31))
