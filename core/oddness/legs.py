"""Legs: tracks, or overlapping parts of tangled ones, each with the same number of stations.

Equal counts make every comparison a dense array, which is what lets every run afford oddness.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import ground
from ..progress import SILENT, Progress
from ..ragged import Ruler, changes, first_where, offsets_of, owners
from ..threads import for_each
from ..trajectories import Trajectories
from .arrays import dot, for_stations, window_means

STATIONS = 32
_LONGEST = 2.5  # a leg's length, in extents of its track
_OVERLAP = 0.3  # of a leg, with the next
_FEWEST_FIXES = 8  # for each leg of a track that is cut
_CHANCES = 0.2  # the worst of n ordinary legs grows about as this power of n
_ENDS = 0.15  # of the extent: so near to an end of its leg, a station counts for less
_COIL = np.radians(290)
_JITTER = 0.4  # a stretch whose chord is under this share of its length has no sure heading
_SILENCE = 3.0  # a long step that takes so many times the mean interval is a guess
_STANDING = 3.0  # a stop is this many times slower than the leg, and than the way around it
_BATCH = 1024  # legs at a time, to stay in cache


@dataclass(frozen=True, eq=False)
class Legs:
    """m legs of p stations in d dimensions. A station stands for an equal stretch of its leg.

    Attributes:
        table: (2d + 1, m, p) float32 rows: `points`, `headings` and `pace`.
        waits: (m, p) at each station of a stop, the time that the whole stop takes; else 0.
        weights: (m, p) what each station counts: 1, but less at the ends and in a silence, and
            more in a loop.
        centre: (m, d) the `ground` point from which `points` are measured.
        spacing: (m,) the length of each stretch.
        extent: (m,) how far across the whole track is.
        duration: (m,) the time that the whole track takes; NaN if unknown.
        start, share: (m,) where each begins and how long it is, as shares of its track's length.
        track: (m,) the track that each is part of.
        step: (m,) the mean distance between its track's fixes.
        ends: (tracks, 2, d) the `ground` points at which each track begins and ends.
        offsets: track `i` has legs `offsets[i]` to `offsets[i + 1] - 1`.
    """

    table: np.ndarray
    waits: np.ndarray
    weights: np.ndarray
    centre: np.ndarray
    spacing: np.ndarray
    extent: np.ndarray
    duration: np.ndarray
    start: np.ndarray
    share: np.ndarray
    track: np.ndarray
    step: np.ndarray
    ends: np.ndarray
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.track)

    @property
    def stations(self) -> int:
        """The number of stations in each leg."""
        return self.table.shape[2]

    @property
    def points(self) -> np.ndarray:
        """(d, m, p) each stretch's middle, or the place of its stop, less `centre`."""
        return self.table[: self.centre.shape[1]]

    @property
    def headings(self) -> np.ndarray:
        """(d, m, p) unit vectors along the chords; shorter in jitter, and 0 at a pause."""
        return self.table[self.centre.shape[1] : -1]

    @property
    def pace(self) -> np.ndarray:
        """(m, p) the log of time over distance at each station, waits aside; or NaN."""
        return self.table[-1]

    @property
    def leeway(self) -> np.ndarray:
        """(m,) a factor for tolerances: the more legs a track has, the worse its worst will be."""
        return np.diff(self.offsets)[self.track] ** _CHANCES

    def places(self, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        """Return (..., d) `ground` points at stations of legs, which broadcast."""
        return self.centre[rows] + np.moveaxis(self.points[:, rows, stations], 0, -1)

    def sketches(self) -> np.ndarray:
        """Return (m, 4d) the centroids of each leg's quarters, as `distances.sketches` does."""
        quarters = self.points.reshape(*self.points.shape[:2], 4, -1)
        centroids = np.einsum("dmqs->mqd", quarters) / quarters.shape[3] + self.centre[:, None]
        return centroids.reshape(len(self), -1)

    def fractions(self, rows: np.ndarray, edges: np.ndarray) -> np.ndarray:
        """Return how far along their tracks these legs' stretches begin, from 0 to 1."""
        return np.minimum(self.start[rows] + self.share[rows] * (edges / self.stations), 1)

    def overlap(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Say whether legs, which broadcast, have a piece of one track in common."""
        return (np.abs(a - b) <= 1) & (self.track[a] == self.track[b])

    def turned(self, rows: np.ndarray, which: np.ndarray | slice = slice(None)) -> Legs:
        """Return these legs, with the headings of `which` turned round and no station moved."""
        table, *each, ends, offsets = vars(self).values()
        turned = Legs(table[:, rows], *(values[rows] for values in each), ends[:0], offsets[:0])
        turned.headings[:, which] *= -1
        return turned


def legs_of(
    tracks: Trajectories,
    shapes: np.ndarray,
    stations: int = STATIONS,
    progress: Progress = SILENT,
) -> Legs:
    """Cut tracks into legs. A track's legs do not depend on the other tracks."""
    lengths = np.maximum(tracks.lengths, 1e-9)
    # A shape can miss every turning point, but the track is at least one mean step across.
    extent = np.maximum(_extents(shapes), lengths / tracks.counts)
    further = np.ceil((lengths / (_LONGEST * extent) - 1) / (1 - _OVERLAP))
    counts = np.maximum(np.minimum(1 + further, tracks.counts // _FEWEST_FIXES), 1).astype(np.int64)
    offsets = offsets_of(counts)
    track, count, dimensions = owners(offsets), offsets[-1], shapes.shape[2]
    share = 1 / (1 + (counts[track] - 1) * (1 - _OVERLAP))
    legs = Legs(
        table=np.empty((2 * dimensions + 1, count, stations), dtype=np.float32),
        waits=np.zeros((count, stations), dtype=np.float32),
        weights=np.empty((count, stations), dtype=np.float32),
        centre=np.empty((count, dimensions)),
        spacing=lengths[track] * share / stations,
        extent=extent[track],
        duration=_durations(tracks)[track],
        start=(np.arange(count) - offsets[track]) * share * (1 - _OVERLAP),
        share=share,
        track=track,
        step=(lengths / (tracks.counts - 1))[track],
        ends=shapes[:, [0, -1]],
        offsets=offsets,
    )
    for_each(lambda block: _fill(legs, block, tracks), progress.blocks(count, _BATCH))
    return legs


def _extents(shapes: np.ndarray) -> np.ndarray:
    """Return twice the distance from each shape's centroid to its farthest point."""
    extents = np.empty(len(shapes))
    for block in SILENT.blocks(len(shapes), _BATCH):
        spokes = shapes[block] - np.einsum("npd->nd", shapes[block])[:, None] / shapes.shape[1]
        extents[block] = 2 * np.sqrt(ground.dot(spokes, spokes).max(axis=1))
    return extents


def _durations(tracks: Trajectories) -> np.ndarray:
    if tracks.t is None:
        return np.full(len(tracks), np.nan)
    durations = tracks.t[tracks.offsets[1:] - 1] - tracks.t[tracks.offsets[:-1]]
    return np.where(durations > 0, durations, np.nan)


def _fill(legs: Legs, block: slice, tracks: Trajectories) -> None:
    """Work out the stations of a block of legs."""
    rows, first = np.arange(block.start, block.stop)[:, None], legs.track[block.start]
    bounds = tracks.offsets[first : legs.track[block.stop - 1] + 2]
    fixes = slice(bounds[0], bounds[-1])
    part, edges = tracks.select(fixes, bounds - bounds[0]), np.arange(legs.stations + 1)
    ruler = Ruler(tracks.steps[fixes], part.offsets)
    index, share = ruler.locate(legs.track[rows] - first, legs.fractions(rows, edges))
    paused = np.zeros((len(rows), legs.stations), dtype=bool)
    if part.jumps is not None:
        paused = np.diff(np.cumsum(part.jumps)[index]) > 0
    straight = _fill_path(legs, block, _knots(part, index, share), paused)
    if part.t is None:
        legs.pace[block] = np.nan
        return
    before = part.t.take(index)
    intervals = part.t.take(index + 1) - before
    silent = (
        intervals
        > _SILENCE * (legs.duration[block] / (part.counts[legs.track[block] - first] - 1))[:, None]
    )
    silent &= tracks.steps[fixes].take(index + 1) > 2 * legs.spacing[block, None]
    legs.weights[block][silent[:, 1:] & silent[:, :-1]] = 0.25
    times = before + share * intervals
    row, station, stop = _fill_time(legs, block, np.diff(times), straight, paused)

    # Every station of a stop stands where the track is half-way through it, and counts alike.
    first = np.flatnonzero(changes(stop))
    begun, ended = station[first], np.maximum.reduceat(station, first) + 1
    middle = (times[row[first], begun] + times[row[first], ended]) / 2
    places = _places_at(part, middle, index[row[first], begun], index[row[first], ended])
    legs.points[:, block.start + row, station] = (places[stop] - legs.centre[block][row]).T
    weights = legs.weights[block]
    weights[row, station] = np.minimum.reduceat(weights[row, station], first)[stop]


def _knots(tracks: Trajectories, index: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Return the `ground` points that lie `share` of the way from fixes `index` to the next."""
    if len(tracks.xy) < 2 * index.size:  # convert whichever is the fewer points
        points = tracks.points()
        return ground.between(points.take(index, axis=0), points.take(index + 1, axis=0), share)
    return ground.between(tracks.points(index), tracks.points(index + 1), share)


def _fill_path(legs: Legs, block: slice, knots: np.ndarray, paused: np.ndarray) -> np.ndarray:
    """Fill in what the ends of the stretches give, and return each chord over its stretch."""
    legs.centre[block] = centre = knots[:, legs.stations // 2]
    knots = (np.moveaxis(knots, 2, 0) - centre.T[..., None]).astype(np.float32, order="C")
    chords = np.diff(knots) * ~paused
    points = knots[..., :-1] + chords / 2
    spacing = for_stations(legs.spacing[block])
    straight = np.sqrt(dot(chords, chords)) / spacing
    legs.points[:, block] = points
    legs.headings[:, block] = chords / (spacing * np.maximum(straight, _JITTER))
    # Tracks begin and end in all sorts of places, and wait or turn about there.
    out, back = points - knots[..., :1], points[..., ::-1] - knots[..., -1:]
    out, back = (np.maximum.accumulate(dot(away, away), axis=1) for away in (out, back))
    clear = np.sqrt(np.minimum(out, back[:, ::-1]))
    legs.weights[block] = np.clip(clear / for_stations(_ENDS * legs.extent[block]), 0.5, 1)
    legs.weights[block][_coiled(legs.headings[:, block], centre)] *= 2
    return straight


def _coiled(headings: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """Mark the stations around which legs turn all but full circle, as a U-turn does not."""
    coiled = np.zeros(headings.shape[1:], dtype=bool)
    ahead = dot(headings[..., :-1], headings[..., 1:])
    rows = np.flatnonzero((1 - ahead).sum(axis=1) > 1)  # the rest are too straight
    before, after = (
        np.moveaxis(headings[:, rows, :-1], 0, 2),
        np.moveaxis(headings[:, rows, 1:], 0, 2),
    )
    if len(headings) == 2:
        left = before[..., 0] * after[..., 1] - before[..., 1] * after[..., 0]
    else:
        left = ground.dot(np.cross(before, after), centre[rows, None]) / ground.norm(
            centre[rows, None]
        )
    turns = np.pad(np.arctan2(left, ahead[rows]) * np.hypot(left, ahead[rows]), ((0, 0), (1, 1)))
    reach = headings.shape[2] // 8
    coiled[rows] = np.abs(window_means(turns, reach)[:, 1:]) * (2 * reach + 1) > _COIL
    return coiled


def _fill_time(
    legs: Legs, block: slice, spent: np.ndarray, straight: np.ndarray, paused: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Part the time `spent` into pace and waits; return each wait's leg, station and stop."""
    spent, reach = spent.astype(np.float32), legs.stations // 8
    median = np.sort(spent)[:, legs.stations // 2, None]
    median[~(median > 0)] = np.nan
    spent = np.where(paused, median, spent)
    row, station = np.nonzero((spent > _STANDING * straight * median) & ~paused)
    around = np.clip(station[:, None] + np.arange(-reach, reach + 1), 0, legs.stations - 1)
    local = np.sort(spent[row[:, None], around])[:, reach]
    standing = spent[row, station] > _STANDING * straight[row, station] * local
    row, station = row[standing], station[standing]
    waits = np.maximum(spent[row, station] - straight[row, station] * median[row, 0], 0)
    stop = np.cumsum(changes(row) | changes(station - np.arange(len(row)))) - 1
    legs.waits[block][row, station] = np.bincount(stop, waits)[stop]
    spent[row, station] = median[row, 0]
    spent = np.clip(spent, median / _STANDING**2, median * _STANDING**2)
    legs.pace[block] = np.log(spent / for_stations(legs.spacing[block]))
    return row, station, stop


def _places_at(
    tracks: Trajectories, times: np.ndarray, first: np.ndarray, last: np.ndarray
) -> np.ndarray:
    """Return where tracks are at these times, in the steps from fixes `first` to `last`."""
    t = np.asarray(tracks.t)
    fix = first_where(first, last, lambda which, at: t[at + 1] >= times[which])
    return _knots(tracks, fix, (times - t[fix]) / np.maximum(t[fix + 1] - t[fix], 1e-9))
