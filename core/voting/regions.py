"""ApTra (Definition 1): each track as a row of directed regions on a grid."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from ..base import ground
from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.ragged import offsets_of, owners, ranges
from ..base.text import tr
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .axes import Periods

MAX_REGIONS = 5_000_000
MAX_TRACK_REGIONS = 20_000
_FARTHEST_CELL = 2**21  # sums of cell numbers stay exact in float32
_INSTANT = 1e-9  # the duration of a piece that takes no time, so that means are defined
_STILL = 1e-7  # a move of fewer cells than this is rounding error
_SURVEY = 10_000  # tracks that are enough to measure the extent
_STEPS = 10  # towards the geometric median
_CENTRAL = 95  # percent of the fixes that set the extent


@dataclass(frozen=True, eq=False)
class Regions:
    """Directed regions in order along each track. Every array but `offsets` has them on axis -1.

    Attributes:
        offsets: (tracks + 1,) where each track's regions begin.
        low, high: (3, regions) the first and last column, row and period of the bounding box.
        tail, head: (2, regions) where the piece of line starts and ends, in cells from the origin.
        heading: (regions,) the direction from one to the other, as `heading_of` gives it.
        duration: (regions,) in periods.
        start, end: (regions,) the piece of line, as fractional indices into its track's fixes.
        cycle: periods repeat after this many (time of day); 0 if they do not.
    """

    offsets: np.ndarray
    low: np.ndarray
    high: np.ndarray
    tail: np.ndarray
    head: np.ndarray
    heading: np.ndarray
    duration: np.ndarray
    start: np.ndarray
    end: np.ndarray
    cycle: int = 0

    def __len__(self) -> int:
        return len(self.duration)

    @property
    def counts(self) -> np.ndarray:
        """The number of regions in each track."""
        return np.diff(self.offsets)

    @cached_property
    def track(self) -> np.ndarray:
        """The track that each region is in."""
        return owners(self.offsets)

    def of_tracks(self, tracks: np.ndarray) -> np.ndarray:
        """Return the indices of these tracks' regions."""
        starts = self.offsets[tracks]
        return ranges(starts, self.offsets[tracks + 1] - starts)

    def take(self, tracks: np.ndarray) -> Regions:
        """Return the regions of these tracks, in that order."""
        rows = self.of_tracks(tracks)
        arrays = {name: getattr(self, name).take(rows, axis=-1) for name in _COLUMNS}
        return replace(self, offsets=offsets_of(self.counts[tracks]), **arrays)

    def track_means(self, values: np.ndarray) -> np.ndarray:
        """Return each track's duration-weighted mean of a value that its regions have (Eq. 1)."""
        return np.add.reduceat(values * self.duration, self.offsets[:-1]) / self._durations

    @cached_property
    def _durations(self) -> np.ndarray:
        return np.add.reduceat(self.duration, self.offsets[:-1])


_COLUMNS = [field.name for field in fields(Regions)][1:-1]


def heading_of(tail: np.ndarray, head: np.ndarray) -> np.ndarray:
    """Return directions in half turns, from -1 to 1, or NaN where nothing moved.

    A direction runs from the centre of the first cell to that of the last, and follows the true
    displacement where they are the same cell.
    """
    cells = np.rint(head) - np.rint(tail)
    dx, dy = np.where((cells[0] == 0) & (cells[1] == 0), head - tail, cells) + 0.0
    return np.where(np.abs(dx) + np.abs(dy) < _STILL, np.nan, np.arctan2(dy, dx) / np.pi)


def turn(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return D_d (Eq. 5) between headings. It is 0.5 if just one is NaN, and 0 if both are."""
    angle = np.abs(a - b)
    np.minimum(angle, 2 - angle, out=angle)
    still_a, still_b = np.isnan(a), np.isnan(b)
    if still_a.any() or still_b.any():
        np.fmin(angle, np.where(still_b, 0.5, 1).astype(angle.dtype), out=angle)
    if still_a.any():
        np.copyto(angle, np.where(still_b, 0, 0.5), where=still_a, casting="same_kind")
    return angle


def extent_of(tracks: Trajectories) -> float:
    """Return the width of the circle that holds most fixes, which a stray one cannot change."""
    some = tracks.shuffled()[:_SURVEY]
    shares = np.linspace(0, 1, int(np.clip(5 * _SURVEY // len(some), 2, 100)))
    along = np.rint(shares * (tracks.counts[some, None] - 1)).astype(np.int64)
    fixes = tracks.offsets[some, None] + along
    flat = tracks.plane.project(tracks.points(fixes.ravel()))
    middles = flat.reshape(len(some), -1, 2)[:, len(shares) // 2]
    radius = float(np.percentile(ground.norm(flat - _geometric_median(middles)), _CENTRAL))
    return 2 * radius or float(np.median(tracks.lengths))


def _geometric_median(points: np.ndarray) -> np.ndarray:
    """Return a centre that turns with the points, unlike a median of each axis (Weiszfeld)."""
    centre = points.mean(axis=0)
    for _ in range(_STEPS):
        apart = ground.norm(points - centre)
        centre = np.average(points, axis=0, weights=1 / (apart + np.median(apart) / 10 + 1e-12))
    return centre


def approximate(
    tracks: Trajectories, periods: Periods, cell_size: float, progress: Progress = SILENT
) -> Regions:
    """Cut each track at the ends of its periods, and at its pauses, into directed regions."""
    plane, steps = tracks.plane, tracks.steps

    def cut(piece: tuple[slice, slice, Trajectories]) -> Regions:
        _, fixes, batch = piece
        cells = np.divide(plane.project(batch.points()).T, cell_size, order="C")
        np.clip(cells, -_FARTHEST_CELL, _FARTHEST_CELL, out=cells)
        return _cut(batch, cells, periods.phases(batch, steps[fixes]))

    parts, total = [], 0
    for part in in_threads(cut, tracks.batches(progress)):
        parts.append(part)
        total += len(part)
        check_count(total, 0)
    arrays = {name: np.hstack([getattr(part, name) for part in parts]) for name in _COLUMNS}
    offsets = offsets_of(np.concatenate([part.counts for part in parts]))
    return Regions(offsets, cycle=periods.cycle, **arrays)


def check_count(total: int, longest: int) -> None:
    """Refuse more regions, in all or in one track, than memory and patience allow."""
    if total > MAX_REGIONS or longest > MAX_TRACK_REGIONS:
        message = tr(
            "The periods cut the trajectories into too many pieces (the limits are {total:,} in "
            "all and {each:,} in one): lower PERIODS, change AXIS, or split the input."
        )
        raise InputError(message.format(total=MAX_REGIONS, each=MAX_TRACK_REGIONS))


def _cut(tracks: Trajectories, cells: np.ndarray, phases: np.ndarray) -> Regions:
    """Return the regions of a batch, given its fixes as (2, fixes) `cells` and as `phases`."""
    runs, run_track = tracks.runs()
    drawn = np.diff(runs) > 1
    first, last, line_track = runs[:-1][drawn], runs[1:][drawn] - 1, run_track[drawn]
    first_period = np.floor(phases[first])
    counts = np.maximum(np.ceil(phases[last]) - first_period, 1).astype(np.int64)
    track_counts = np.bincount(line_track, counts, len(tracks)).astype(np.int64)
    check_count(int(counts.sum()), int(track_counts.max()))
    line = np.repeat(np.arange(len(first)), counts)
    period = ranges(first_period.astype(np.int64), counts)
    closes = offsets_of(counts)[1:] - 1

    # Each piece begins where its line leaves the period before. Lifting each track's phases above
    # the last track's lets one search find all those places.
    lift = offsets_of(np.ceil(phases[tracks.offsets[1:] - 1]).astype(np.int64) + 1)[:-1]
    ladder = np.ceil(phases).astype(np.int64) + np.repeat(lift, tracks.counts)
    fix = np.searchsorted(ladder, period + lift[line_track[line]], "right") - 1
    opens = closes - counts + 1
    fix[opens] = first
    share = (period - phases[fix]) / np.maximum(phases[fix + 1] - phases[fix], _INSTANT)
    share[opens] = 0
    before = cells.take(fix, axis=1)
    tail = before + share * (cells.take(fix + 1, axis=1) - before)
    head = np.roll(tail, -1, axis=1)
    head[:, closes] = cells[:, last]
    start = fix - tracks.offsets[line_track[line]] + share
    end = np.roll(start, -1)
    end[closes] = last - tracks.offsets[line_track]

    # A line is straight between fixes, so the box of its fixes and its two ends holds all of it.
    final = np.roll(fix, -1)
    final[closes] = last
    spans = np.stack([fix + 1, final + 1], axis=1).ravel()
    padded = np.concatenate([cells, cells[:, -1:]], axis=1)
    corners = []
    for extreme in (np.minimum, np.maximum):
        inner = np.where(final > fix, extreme.reduceat(padded, spans, axis=1)[:, ::2], tail)
        corner = np.rint(extreme(inner, extreme(tail, head)))
        corners.append(np.vstack([corner, period]).astype(np.int32))
    duration = np.minimum(period + 1, phases[last][line]) - np.maximum(period, phases[first][line])
    duration = np.maximum(duration, _INSTANT)
    low, high = corners
    heading = heading_of(tail, head)
    return Regions(offsets_of(track_counts), low, high, tail, head, heading, duration, start, end)
