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
_DIP = 300  # metres of height, lost and then gained
_SCATTER = 4.0  # noise reaches this many times the typical scatter of the fixes,
_RECEIVER = 20.0  # and on the Earth so many metres, as a receiver's error drifts too slowly to see
_TRIPLES = 11  # runs of three fixes in each leg, from which the scatter is taken


@dataclass(frozen=True, eq=False)
class Stations:
    """The p stations of each of m legs, in d dimensions.

    Attributes:
        centre: (m, d) the `ground` point from which `points` are measured.
        spacing: (m,) the length of each segment.
        noise: (m,) the farthest that the error of its fixes would put it off its way.
        points: (m, d, p) each segment's middle, or the place of its stop.
        headings: (m, d, p) unit vectors along the chords; shorter in jitter, and 0 at a pause.
        weights: (m, p) 1, but less at the ends and where the way is a guess, and 2 in a loop
            or a go-around.
        pace: (m, p) the log of time over distance, waits aside; or NaN.
        waits: (m, p) at each station of a stop, the time that the whole stop takes; else 0.
    """

    centre: np.ndarray
    spacing: np.ndarray
    noise: np.ndarray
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
    weights[bent] = np.where(_in_loop(headings[:, bent], centre[bent]), 2, weights[bent])
    if tracks.z is not None:  # as in a go-around
        weights[_regained(tracks.z.take(fix))] = 2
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
    scatter = _scatter(fixes, fix[:, 0] - first, fix[:, -1] + 1 - first)
    noise = np.maximum(_SCATTER * scatter, _RECEIVER * tracks.geographic)
    return Stations(centre, spacing, noise, points, headings, weights, pace, waits)


def _scatter(points: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
    """Return how far fixes `first` to `last` typically lie off the line of their neighbours."""
    room = np.maximum(last - 2 - first, 0)[:, None]
    sampled = first[:, None] + (room * np.arange(_TRIPLES) + _TRIPLES // 2) // (_TRIPLES - 1)
    before, middle, after = (
        points.take(np.minimum(sampled + i, last[:, None]), 0) for i in range(3)
    )
    line, away = ground.unit(after - before), middle - before
    aside = ground.norm(away - ground.scaled(line, ground.dot(away, line)))
    # Among a handful of fixes, that is the track's shape rather than its noise.
    return np.sort(aside)[:, _TRIPLES // 2] * np.clip((last - first - 2) / _TRIPLES, 0, 1)


def _regained(heights: np.ndarray) -> np.ndarray:
    """Mark the segments that are well above a low point that their leg came down to earlier."""
    descended = np.fmax.accumulate(heights, axis=1) - heights > _DIP
    low = np.minimum.accumulate(np.where(descended, heights, np.inf), axis=1)
    return (heights - low > _DIP)[:, 1:]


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
    reach = headings.shape[2] // 6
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
