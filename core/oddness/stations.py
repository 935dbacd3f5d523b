"""A leg is cut into equal segments, and a station stands for each: its place, heading and times."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.ragged import changes, first_where
from ..base.trajectories import Trajectories
from .arrays import dot, for_stations, moving_mean

_ENDS = 0.15  # of the extent: so near to an end of its leg, a station counts for less
_LOOP = np.radians(290)  # a turn this large is a loop rather than a U-turn
_JITTER = 0.4  # a segment whose chord is under this share of its length has no sure heading
_SILENCE = 3.0  # a long step that takes so many times the mean of the others is a guess
_LONG, _HANDFUL = 0.3, 8  # a step of this share of a track of so few fixes is a guess too
_STANDING = 3.0  # a stop is this many times slower than the leg, and than the way around it


@dataclass(frozen=True, eq=False)
class Stations:
    """The p stations of each of m legs, in d dimensions.

    Attributes:
        centre: (m, d) the `ground` point from which `points` are measured.
        spacing: (m,) the length of each segment.
        points: (m, d, p) each segment's middle, or the place of its stop.
        headings: (m, d, p) unit vectors along the chords; shorter in jitter, and 0 at a pause.
        weights: (m, p) 1, but less at the ends and where the way is a guess, and more in a loop.
        pace: (m, p) the log of time over distance, waits aside; or NaN.
        waits: (m, p) at each station of a stop, the time that the whole stop takes; else 0.
    """

    centre: np.ndarray
    spacing: np.ndarray
    points: np.ndarray
    headings: np.ndarray
    weights: np.ndarray
    pace: np.ndarray
    waits: np.ndarray

    @property
    def stations(self) -> int:
        """The number of stations in each leg."""
        return self.weights.shape[1]

    def places(self, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        """Return (..., d) `ground` points at stations of legs, which broadcast."""
        return self.centre[rows] + self.points[rows, :, stations]


def measure_stations(
    tracks: Trajectories,
    track: np.ndarray,
    fix: np.ndarray,
    part: np.ndarray,
    spacing: np.ndarray,
    extent: np.ndarray,
    duration: np.ndarray,
) -> Stations:
    """Measure m legs, whose segments end `part` of the way from (m, p + 1) `fix` to the next."""
    first, last = fix.min(), fix.max() + 1
    fixes = tracks.points(slice(first, last + 1))
    knots = ground.between(fixes.take(fix - first, 0), fixes.take(fix + 1 - first, 0), part)
    centre = knots[:, knots.shape[1] // 2].copy()
    knots = (knots - centre[:, None]).transpose(2, 0, 1).astype(np.float32, order="C")
    paused = np.zeros_like(fix[:, 1:], dtype=bool)
    if tracks.jumps is not None:
        paused = np.diff(np.cumsum(tracks.jumps[first:last])[fix - first]) > 0
    chords = np.diff(knots) * ~paused
    points = knots[..., :-1] + chords / 2
    straightness = np.sqrt(dot(chords, chords)) / for_stations(spacing)
    headings = chords / (for_stations(spacing) * np.maximum(straightness, _JITTER))

    weights = _end_weights(points, knots, extent)
    bent = (1 - dot(headings[..., :-1], headings[..., 1:])).sum(axis=1) > 1  # enough to loop
    weights[bent] *= 1 + _in_loop(headings[:, bent], centre[bent])
    # With a handful of fixes, one long step cuts a corner for want of a fix, not by choice.
    counts = (tracks.offsets[track + 1] - tracks.offsets[track])[:, None]
    steps = tracks.steps.take(fix + 1) / spacing[:, None]
    long = (steps > _LONG * weights.shape[1]) & (counts <= _HANDFUL)
    weights[long[:, 1:] & long[:, :-1]] = 0.5

    pace, waits = np.full_like(weights, np.nan), np.zeros_like(weights)
    if (t := tracks.t) is not None:
        before = t.take(fix)
        intervals = t.take(fix + 1) - before
        silent = intervals * (counts - 2) > _SILENCE * (duration[:, None] - intervals)
        silent &= steps > 2
        weights[silent[:, 1:] & silent[:, :-1]] = 0.25
        times = before + part * intervals
        spent = np.where(duration[:, None] > 0, np.diff(times), np.nan).astype(np.float32)
        pace, delay, standing = _pace_and_stops(spent, straightness, spacing, paused)

        # Every station of a stop stands where the track is half-way through it, and counts alike.
        row, station = np.nonzero(standing)
        begins = changes(row) | changes(station - np.arange(len(row)))
        stop, firsts = np.cumsum(begins) - 1, np.flatnonzero(begins)
        edges = row[firsts], np.stack([station[firsts], np.maximum.reduceat(station, firsts) + 1])
        middle = times[edges].mean(axis=0)
        at = first_where(fix[edges][0], fix[edges][1], lambda i, j: t[j + 1] >= middle[i])
        through = (middle - t[at]) / np.maximum(t[at + 1] - t[at], 1e-9)
        places = ground.between(fixes[at - first], fixes[at + 1 - first], through)
        points[:, row, station] = (places[stop] - centre[row]).T
        weights[standing] = np.minimum.reduceat(weights[standing], firsts)[stop]
        waits[standing] = np.bincount(stop, delay[standing])[stop]
    points, headings = points.swapaxes(0, 1), headings.swapaxes(0, 1)
    return Stations(centre, spacing, points, headings, weights, pace, waits)


def _end_weights(points: np.ndarray, knots: np.ndarray, extent: np.ndarray) -> np.ndarray:
    """Halve the weight near a leg's ends: tracks begin in all sorts of places, and turn about."""
    out, back = points - knots[..., :1], points[..., ::-1] - knots[..., -1:]
    from_start = np.maximum.accumulate(dot(out, out), axis=1)
    from_end = np.maximum.accumulate(dot(back, back), axis=1)[:, ::-1]
    clearance = np.sqrt(np.minimum(from_start, from_end))
    return np.clip(clearance / for_stations(_ENDS * extent), 0.5, 1)


def _in_loop(headings: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """Mark the stations around which legs turn all but full circle."""
    before, after = headings[..., :-1], headings[..., 1:]
    ahead, left = dot(before, after), before[0] * after[1] - before[1] * after[0]
    if len(headings) == 3:
        left = dot(np.cross(before, after, axis=0), for_stations(ground.unit(centre).T))
    turns = np.pad(np.arctan2(left, ahead) * np.sqrt(left**2 + ahead**2), ((0, 0), (1, 1)))
    reach = headings.shape[2] // 8
    return np.abs(moving_mean(turns, reach)[:, 1:]) * (2 * reach + 1) > _LOOP


def _pace_and_stops(
    spent: np.ndarray, straightness: np.ndarray, spacing: np.ndarray, paused: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """From the time `spent` on each segment, return its pace, its delay, and if it is in a stop."""
    count = spent.shape[1]
    median = np.sort(spent)[:, count // 2, None]
    median[median <= 0] = np.nan
    # Noise lengthens a slow track more than a quick one, so progress is measured along the chords.
    usual = np.maximum(np.sort(straightness)[:, count // 2, None], 0.01)
    gained = np.maximum(straightness, usual / 2) * for_stations(spacing)
    headway = np.minimum(straightness / usual, 1)
    spent = np.where(paused, median, spent)
    delay = np.maximum(spent - headway * median, 0)

    standing = (spent > _STANDING * headway * median) & ~paused
    row, station = np.nonzero(standing)
    around = np.clip(station[:, None] + np.arange(-count // 8, count // 8 + 1), 0, count - 1)
    local = np.sort(spent[row[:, None], around])[:, count // 8]
    standing[row, station] = spent[row, station] > _STANDING * headway[row, station] * local
    padded = np.pad(standing, ((0, 0), (1, 1)))  # slowing down and setting off are part of a stop
    standing |= (padded[:, :-2] | padded[:, 2:]) & (spent > _STANDING / 2 * median)
    moving = np.clip(spent, median / _STANDING**2, median * _STANDING**2)
    return np.log(moving / gained), delay, standing
