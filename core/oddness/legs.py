"""Legs: tracks, or equal parts of tangled ones, each with the same number of stations.

Equal counts make every comparison a dense array, which is what lets every run afford oddness.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .. import ground
from ..progress import SILENT, Progress
from ..ragged import Ruler, offsets_of, owners
from ..trajectories import Trajectories

STATIONS = 48
_LONGEST = 2.0  # a leg's length, in extents of its track
_FEWEST_FIXES = 8  # for each leg of a track that is cut
_STANDING = 4.0  # time at a station beyond this many times the leg's median is a wait
_PACE_REACH = 6  # stations to either side over which pace is averaged
_BATCH = 512  # legs at a time, to stay in cache


@dataclass(frozen=True, eq=False)
class Legs:
    """m legs of p stations in d dimensions. A station stands for an equal stretch of its leg.

    Attributes:
        table: (2d + 2, m, p) float32 rows: `points`, `headings`, `pace` and `wait`.
        centre: (m, d) the `ground` point from which `points` are measured.
        spacing: (m,) the length of each stretch.
        extent: (m,) how far across the whole track is.
        duration: (m,) the time that the whole track spends moving; NaN if unknown.
        track: (m,) the track that each is part of.
        offsets: track `i` has legs `offsets[i]` to `offsets[i + 1] - 1`.
    """

    table: np.ndarray
    centre: np.ndarray
    spacing: np.ndarray
    extent: np.ndarray
    duration: np.ndarray
    track: np.ndarray
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.track)

    @property
    def points(self) -> np.ndarray:
        """(d, m, p) the middle of each stretch's chord, less `centre`."""
        return self.table[: self.centre.shape[1]]

    @property
    def headings(self) -> np.ndarray:
        """(d, m, p) each chord over `spacing`: of length 1 if straight, and 0 at a pause."""
        return self.table[self.centre.shape[1] : -2]

    @property
    def pace(self) -> np.ndarray:
        """(m, p) the log of time over distance around each station, waits aside; or NaN."""
        return self.table[-2]

    @property
    def wait(self) -> np.ndarray:
        """(m, p) the time spent standing at each station and the two beside it; or NaN."""
        return self.table[-1]

    def places(self, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        """Return (..., d) `ground` points at stations of legs, which broadcast."""
        return self.centre[rows] + np.moveaxis(self.points[:, rows, stations], 0, -1)

    def reversed(self, rows: np.ndarray) -> Legs:
        """Return these legs with their headings turned round, and their stations in place."""
        each = (self.centre, self.spacing, self.extent, self.duration, self.track)
        turned = Legs(self.table[:, rows], *(values[rows] for values in each), self.offsets[:0])
        turned.headings[:] *= -1
        return turned

    def fractions(self, rows: np.ndarray, edges: np.ndarray) -> np.ndarray:
        """Return how far along their tracks these legs' stretches begin, from 0 to 1."""
        first, last = self.offsets[self.track[rows]], self.offsets[self.track[rows] + 1]
        return (rows - first + edges / self.table.shape[2]) / (last - first)


def legs_of(tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT) -> Legs:
    """Cut tracks into legs. A track's legs do not depend on the other tracks."""
    extent = np.empty(len(tracks))
    for block in SILENT.blocks(len(tracks), _BATCH):
        spokes = (
            shapes[block] - (np.full(shapes.shape[1], 1 / shapes.shape[1]) @ shapes[block])[:, None]
        )
        extent[block] = 2 * np.sqrt(ground.dot(spokes, spokes).max(axis=1))
    lengths = np.maximum(tracks.lengths, 1e-9)
    extent = np.maximum(extent, lengths / tracks.counts)  # the shape may miss every turning point
    counts = np.minimum(np.ceil(lengths / (_LONGEST * extent)), tracks.counts // _FEWEST_FIXES)
    counts = np.maximum(counts, 1).astype(np.int64)
    offsets = offsets_of(counts)
    track, dimensions = owners(offsets), shapes.shape[2]
    legs = Legs(
        np.empty((2 * dimensions + 2, len(track), STATIONS), dtype=np.float32),
        np.empty((len(track), dimensions)),
        (lengths / (counts * STATIONS))[track],
        extent[track],
        np.empty(len(track)),
        track,
        offsets,
    )
    for block in progress.blocks(len(track), _BATCH):
        _fill(legs, block, tracks)
    return replace(legs, duration=np.add.reduceat(legs.duration, offsets[:-1])[track])


def window_sums(values: np.ndarray, reach: int) -> np.ndarray:
    """Sum each station's value with those within `reach` of it. A leg's end values repeat."""
    count = values.shape[-1]
    window = np.clip(np.arange(count)[:, None] + np.arange(-reach, reach + 1), 0, count - 1)
    weights = (window[None] == np.arange(count)[:, None, None]).sum(axis=2).astype(values.dtype)
    return (values.reshape(-1, 1, count) @ weights).reshape(values.shape)


def _fill(legs: Legs, block: slice, tracks: Trajectories) -> None:
    """Work out the stations of a block of legs."""
    rows, count = np.arange(block.start, block.stop)[:, None], legs.table.shape[2]
    first, last = legs.track[block.start], legs.track[block.stop - 1]
    bounds = tracks.offsets[first : last + 2]
    ruler = Ruler(tracks.steps[bounds[0] : bounds[-1]], bounds - bounds[0])
    index, share = ruler.locate(
        legs.track[rows] - first, legs.fractions(rows, np.arange(count + 1))
    )
    if bounds[-1] - bounds[0] < 2 * index.size:  # convert whichever is the fewer points
        points = tracks.points(slice(bounds[0], bounds[-1]))
        before, after = points.take(index, axis=0), points.take(index + 1, axis=0)
    else:
        before, after = tracks.points(bounds[0] + index), tracks.points(bounds[0] + index + 1)
    index += bounds[0]
    knots = ground.between(before, after, share)
    legs.centre[block] = knots[:, count // 2]
    knots = (np.moveaxis(knots, 2, 0) - legs.centre[block].T[..., None]).astype(
        np.float32, order="C"
    )
    chords = np.diff(knots)
    paused = np.zeros(chords.shape[1:], dtype=bool)
    if tracks.jumps is not None:
        paused = np.diff(np.cumsum(tracks.jumps[bounds[0] : bounds[-1]])[index - bounds[0]]) > 0
        chords[:, paused] = 0
    spacing = legs.spacing[block, None].astype(np.float32)
    legs.points[:, block] = knots[..., :-1] + chords / 2
    legs.headings[:, block] = chords / spacing

    if tracks.t is None:
        legs.table[-2:, block] = legs.duration[block] = np.nan
        return
    start = tracks.t.take(index)
    spent = np.diff(start + share * (tracks.t.take(index + 1) - start)).astype(np.float32)
    median = np.sort(spent)[:, count // 2, None]
    median[~(median > 0)] = np.nan
    moving = np.clip(spent, median / _STANDING, median * _STANDING)
    waits = np.maximum(spent - moving, 0)
    waits[paused] = waits[:, 0] = waits[:, -1] = 0  # unseen, or before or after the trip
    legs.pace[block] = window_sums(np.log(moving / spacing), _PACE_REACH) / (2 * _PACE_REACH + 1)
    legs.wait[block] = window_sums(waits, 1)
    legs.duration[block] = moving.sum(axis=1)
