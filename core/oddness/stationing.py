"""What each station of a leg holds: its place, heading, weight, pace and wait."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.ragged import Ruler, changes, first_where
from ..base.trajectories import Trajectories
from .arrays import dot, for_stations, window_means
from .legs import Legs

_ENDS = 0.15  # of the extent: so near to an end of its leg, a station counts for less
_SHORT = 0.05  # degrees
_COIL = np.radians(290)  # a turn this large is a loop rather than a U-turn
_JITTER = 0.4  # a stretch whose chord is under this share of its length has no sure heading
_SILENCE = 3.0  # a long step that takes so many times the mean of the others is a guess
_LONG, _HANDFUL = 0.3, 8  # a step of this share of a track of so few fixes is a guess too
_STANDING = 3.0  # a stop is this many times slower than the leg, and than the way around it


class Span(NamedTuple):
    """Consecutive tracks from number `first`, their ruler, and the fixes that follow a pause."""

    first: int
    tracks: Trajectories
    ruler: Ruler
    resumed: np.ndarray

    @classmethod
    def of(cls, tracks: Trajectories, first: int, last: int) -> Span:
        """Return the span of the tracks from `first` to `last`, inclusive."""
        part = view(tracks, slice(first, last + 1))
        resumed = np.empty(0, np.int64) if part.jumps is None else np.flatnonzero(part.jumps)
        return cls(first, part, Ruler(part.steps, part.offsets), resumed)


def view(tracks: Trajectories, block: slice) -> Trajectories:
    """Return consecutive tracks, without copying them or measuring their steps again."""
    offsets = tracks.offsets[block.start : block.stop + 1]
    part = tracks.select(slice(offsets[0], offsets[-1]), offsets - offsets[0])
    vars(part)["steps"] = tracks.steps[offsets[0] : offsets[-1]]
    return part


def fill(legs: Legs, block: slice, span: Span) -> None:
    """Work out the stations of a block of legs, which are parts of the tracks in `span`."""
    rows, tracks = np.arange(block.start, block.stop)[:, None], span.tracks
    track, edges = legs.track[rows] - span.first, np.arange(legs.stations + 1)
    index, share = span.ruler.locate(track, legs.fractions(rows, edges))
    paused = np.diff(np.searchsorted(span.resumed, index, "right")) > 0
    straight = _fill_path(legs, block, _knots(tracks, index, share), paused)
    # With a handful of fixes, one long step cuts a corner for want of a fix, not by choice.
    steps = tracks.steps.take(index + 1) / legs.spacing[rows]
    long = (steps > _LONG * legs.stations) & (tracks.counts[track] <= _HANDFUL)
    legs.weights[block][long[:, 1:] & long[:, :-1]] = 0.5
    if tracks.t is None:
        legs.pace[block] = np.nan
        return
    before = tracks.t.take(index)
    intervals = tracks.t.take(index + 1) - before
    silent = intervals * (tracks.counts[track] - 2) > _SILENCE * (legs.duration[rows] - intervals)
    silent &= steps > 2
    legs.weights[block][silent[:, 1:] & silent[:, :-1]] = 0.25
    times = before + share * intervals
    row, station, stop = _fill_time(legs, block, np.diff(times), straight, paused)

    # Every station of a stop stands where the track is half-way through it, and counts alike.
    first = np.flatnonzero(changes(stop))
    begun, ended = station[first], np.maximum.reduceat(station, first) + 1
    middle = (times[row[first], begun] + times[row[first], ended]) / 2
    places = _places_at(tracks, middle, index[row[first], begun], index[row[first], ended])
    legs.points[:, block.start + row, station] = (places[stop] - legs.centre[block][row]).T
    weights = legs.weights[block]
    weights[row, station] = np.minimum.reduceat(weights[row, station], first)[stop]


def _knots(tracks: Trajectories, index: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Return the `ground` points that lie `share` of the way from fixes `index` to the next."""
    before = tracks.xy.take(index, axis=0)
    step = tracks.xy.take(index + 1, axis=0) - before
    xy = before + ground.scaled(step, share)
    if not tracks.geographic:
        return xy
    # A short step is as good as straight in degrees, which saves converting both its ends.
    knots, long = ground.from_degrees(xy[..., 0], xy[..., 1]), ground.dot(step, step) > _SHORT**2
    fixes = index[long]
    knots[long] = ground.between(tracks.points(fixes), tracks.points(fixes + 1), share[long])
    return knots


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
    """Mark the stations around which legs turn all but full circle."""
    coiled = np.zeros(headings.shape[1:], dtype=bool)
    ahead = dot(headings[..., :-1], headings[..., 1:])
    rows = np.flatnonzero((1 - ahead).sum(axis=1) > 1)  # the rest are too straight
    bent = np.moveaxis(headings[:, rows], 0, 2)
    before, after = bent[:, :-1], bent[:, 1:]
    if len(headings) == 2:
        left = before[..., 0] * after[..., 1] - before[..., 1] * after[..., 0]
    else:
        up = centre[rows] / ground.norm(centre[rows])[:, None]
        left = ground.dot(np.cross(before, after), up[:, None])
    turns = np.pad(np.arctan2(left, ahead[rows]) * np.hypot(left, ahead[rows]), ((0, 0), (1, 1)))
    reach = headings.shape[2] // 8
    coiled[rows] = np.abs(window_means(turns, reach)[:, 1:]) * (2 * reach + 1) > _COIL
    return coiled


def _fill_time(
    legs: Legs, block: slice, spent: np.ndarray, straight: np.ndarray, paused: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Part the time `spent` into pace and waits; return each wait's leg, station and stop."""
    spent, reach = spent.astype(np.float32), legs.stations // 8
    # Noise lengthens a slow track more than a quick one, so pace is measured along the chords.
    median, direct = (np.sort(v)[:, legs.stations // 2, None] for v in (spent, straight))
    direct = np.maximum(direct, 0.01)
    gained = np.maximum(straight, direct / 2) * for_stations(legs.spacing[block])
    straight = np.minimum(straight / direct, 1)
    median[~((median > 0) & (legs.duration[block, None] > 0))] = np.nan
    spent = np.where(paused, median, spent)
    row, station = np.nonzero((spent > _STANDING * straight * median) & ~paused)
    around = np.clip(station[:, None] + np.arange(-reach, reach + 1), 0, legs.stations - 1)
    local = np.sort(spent[row[:, None], around])[:, reach]
    standing = np.zeros((len(spent), legs.stations + 2), dtype=bool)
    standing[row, station + 1] = spent[row, station] > _STANDING * straight[row, station] * local
    edges = (standing[:, :-2] | standing[:, 2:]) & (spent > _STANDING / 2 * median)
    row, station = np.nonzero(standing[:, 1:-1] | edges)
    waits = np.maximum(spent[row, station] - straight[row, station] * median[row, 0], 0)
    stop = np.cumsum(changes(row) | changes(station - np.arange(len(row)))) - 1
    legs.waits[block][row, station] = np.bincount(stop, waits)[stop]
    spent[row, station] = np.minimum(spent[row, station], _STANDING * median[row, 0])
    spent = np.clip(spent, median / _STANDING**2, median * _STANDING**2)
    legs.pace[block] = np.log(spent / gained)
    return row, station, stop


def _places_at(
    tracks: Trajectories, times: np.ndarray, first: np.ndarray, last: np.ndarray
) -> np.ndarray:
    """Return where tracks are at these times, in the steps from fixes `first` to `last`."""
    t = np.asarray(tracks.t)
    fix = first_where(first, last, lambda which, at: t[at + 1] >= times[which])
    return _knots(tracks, fix, (times - t[fix]) / np.maximum(t[fix + 1] - t[fix], 1e-9))
