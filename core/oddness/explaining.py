"""From odd stations to deviations: their ends, their reasons, and the usual way beside them."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import Ruler, changes, lowest, offsets_of
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .arrays import dot, for_stations, window_means
from .comparing import BESIDE, PATH, WAIT, Match
from .judging import Judge, Verdict
from .legs import Legs
from .result import (
    ALONE,
    DETOUR,
    FAST,
    LOOP,
    SLOW,
    STOP,
    WRONG_WAY,
    Deviations,
    Oddness,
    nothing_odd,
)

_EDGE = 0.5  # a deviation lasts while its oddness is above this, and this share of the worst
_CLOSED = 0.3  # a loop comes back to within this share of the way that it has gone
_ROUND = 0.2  # and encloses this share of the area that a circle of its length would
_MOSTLY = 0.6  # of a stretch, or of a leg
_SHARED = 0.25  # a leg that keeps to a peer for this share of its length has a usual way
_BATCH = 256  # legs at a time


class _Stretches(NamedTuple):
    """s runs of odd stations, each with its leg, its peers and its measure.

    Attributes:
        profile: (s, p) its oddness, and 0 outside it.
        whole: (s, p) the oddness of its whole leg's path.
    """

    row: np.ndarray
    peers: np.ndarray
    measure: np.ndarray
    profile: np.ndarray
    whole: np.ndarray


def explain(
    tracks: Trajectories, others: Trajectories, judge: Judge, verdict: Verdict, progress: Progress
) -> Oddness:
    """Return the oddness of `tracks`, given the verdict on their legs against those of `others`."""
    result = nothing_odd(len(tracks))
    result.score[:] = np.maximum.reduceat(verdict.scores, judge.comparison.legs.offsets[:-1])
    if not len(verdict.rows):
        return result
    blocks = progress.blocks(len(verdict.rows), _BATCH)
    parts = list(
        in_threads(lambda b: _deviations(judge, verdict.scores, _stretches(verdict, b)), blocks)
    )
    found = _merged(Deviations.joined(parts), tracks.lengths)
    worst = lowest(-found.oddness, found.track)
    result.reason[found.track[worst]] = found.reason[worst]
    start, end = _positions(tracks, found.track, found.start, found.end)
    usual_start, usual_end = _positions(others, found.usual, found.usual_start, found.usual_end)
    found = replace(found, start=start, end=end, usual_start=usual_start, usual_end=usual_end)
    return replace(result, deviations=found)


def _stretches(verdict: Verdict, block: slice) -> _Stretches:
    profiles = verdict.profiles[:, block]
    edge = np.clip(_EDGE * profiles.max(axis=2, keepdims=True), _EDGE, 1)
    inside, path = profiles > edge, profiles[PATH]
    # The path is averaged over neighbouring stations, which lengthens a run: take one back
    # from each end, unless it is a peak.
    within = inside[PATH, :, :-2] & inside[PATH, :, 2:]
    inside[PATH, :, 1:-1] &= within | (path[:, 1:-1] >= np.maximum(path[:, :-2], path[:, 2:]))
    measure, leg, edges = np.nonzero(np.diff(inside, prepend=False, append=False))
    measure, leg, number = measure[::2], leg[::2], np.arange(profiles.shape[2])
    profile = profiles[measure, leg] * ((number >= edges[::2, None]) & (number < edges[1::2, None]))
    odd = (profile > 1).any(axis=1)
    leg = leg[odd] + block.start
    whole = verdict.profiles[PATH, leg]
    return _Stretches(verdict.rows[leg], verdict.peers[leg], measure[odd], profile[odd], whole)


def _deviations(judge: Judge, scores: np.ndarray, stretches: _Stretches) -> Deviations:
    """Describe stretches, with all their ends as shares of their tracks' lengths."""
    legs, others = judge.comparison.legs, judge.comparison.others
    row, peers, measure, profile, whole = stretches
    inside, each = profile > 0, np.arange(len(row))
    first, count = inside.argmax(axis=1), inside.sum(axis=1)

    path = measure == PATH
    wrong, peers = _wrong_way(judge, stretches)
    found = replace(judge.comparison, legs=legs.turned(row, wrong)).match(each, peers)
    strange = (scores[peers.T] > 1) if legs is others else np.zeros(peers.T.shape, dtype=bool)
    best = np.where(path & ~wrong, _most_alike(found, strange), _middling(found, profile))
    usual, station, pace = peers[each, best], found.station[best, each], found.pace[best, each]
    apart = np.sqrt(found.apart[best, each], dtype=float)
    unlike = found.path[best, each] / judge.tolerances[PATH, row, None]
    gained = np.gradient(legs.points[:, row], axis=2)
    reasons = {
        WRONG_WAY: wrong,
        ALONE: path & _alone(unlike, apart / legs.extent[row, None], whole),
        LOOP: path & _closes(legs, row, profile),
        DETOUR: path,
        STOP: measure == WAIT,
        SLOW: np.nansum((legs.pace[row] - pace) * profile, axis=1) > 0,
    }
    return Deviations(
        track=legs.track[row],
        start=legs.fractions(row, first),
        end=legs.fractions(row, first + count),
        reason=np.select(list(reasons.values()), list(reasons), FAST).astype(np.int64),
        oddness=profile.max(axis=1).astype(float),
        length=count * legs.spacing[row],
        offset=(apart * inside).max(axis=1),
        usual=others.track[usual],
        usual_start=others.fractions(usual, np.where(inside, station, others.stations).min(axis=1)),
        usual_end=others.fractions(usual, (station * inside).max(axis=1) + 1),
        usual_duration=(np.exp(pace, dtype=float) * inside * np.sqrt(dot(gained, gained))).sum(1),
    )


def _most_alike(found: Match, strange: np.ndarray) -> np.ndarray:
    """Return the peer that shares most of each leg's way; one that is not `strange`, if any."""
    unlike = np.sqrt(found.path).mean(axis=2)
    return np.lexsort((unlike, strange | np.isinf(unlike)), axis=0)[0]


def _middling(found: Match, profile: np.ndarray) -> np.ndarray:
    """Return the peer of median pace among those that go along each stretch."""
    weights = profile / profile.sum(axis=1, keepdims=True)
    path, pace = np.einsum("kbp,bp->kb", np.minimum(found.path, 1e6), weights), found.pace
    along = path <= np.maximum(path.min(axis=0), BESIDE)
    order = np.lexsort(((pace * weights).sum(axis=2), ~along), axis=0)
    return order[(along.sum(axis=0) - 1) // 2, np.arange(len(profile))]


def _wrong_way(judge: Judge, stretches: _Stretches) -> tuple[np.ndarray, np.ndarray]:
    """Mark the stretches that would be ordinary backwards; their peers become those they meet."""
    path, peers = np.flatnonzero(stretches.measure == PATH), stretches.peers.copy()
    meeting, backwards = judge.backwards(stretches.row[path], stretches.profile[path])
    odd, wrong = stretches.profile[path] > 1, np.zeros(len(peers), dtype=bool)
    wrong[path] = (odd & (backwards < _EDGE)).sum(axis=1) > _MOSTLY * odd.sum(axis=1)
    peers[wrong] = -1
    peers[wrong, : meeting.shape[1]] = meeting[wrong[path], : peers.shape[1]]
    return wrong, peers


def _alone(usual: np.ndarray, apart: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """Mark legs that have no usual way to leave: they share neither its ends nor much else.

    Args:
        usual, whole: (s, p) each leg's oddness of path against its usual way, and against all.
        apart: (s, p) its distance from the usual way, as a share of its extent.
    """
    shares_ends = (apart[:, [0, -1]] < BESIDE / 2).all(axis=1)
    follows, astray = (usual < _EDGE).mean(axis=1), (whole > _EDGE).mean(axis=1)
    return (astray > _MOSTLY) & (follows < _SHARED) & ~shares_ends


def _closes(legs: Legs, rows: np.ndarray, profile: np.ndarray) -> np.ndarray:
    """Mark the stretches whose worst part comes back to where it began, by another way."""
    points, number = (
        legs.points[:, rows] / for_stations(legs.spacing[rows]),
        np.arange(legs.stations),
    )
    steps = points[..., None] - points[..., None, :]
    back = np.sqrt(dot(steps, steps)) < _CLOSED * (number - number[:, None])
    worst, inside = profile.argmax(axis=1)[:, None], window_means(profile, 2) > 0
    before, after = inside & (number <= worst + 1), inside & (number >= worst - 1)
    row, first, last = np.nonzero(back & before[..., None] & after[:, None])
    points = np.pad(np.moveaxis(points, 0, 2), ((0, 0), (0, 0), (0, 3 - len(points))))
    swept = np.cumsum(np.cross(np.roll(points, 1, axis=1), points), axis=1)
    area = swept[row, last] - swept[row, first] + np.cross(points[row, last], points[row, first])
    roundness = 2 * np.pi * ground.norm(area) / (last - first) ** 2  # 1 for a circle
    return np.bincount(row[roundness > _ROUND], minlength=len(rows)) > 0


def _merged(found: Deviations, lengths: np.ndarray) -> Deviations:
    """Join what overlapping legs say for one reason. The worst part speaks for the whole."""
    found = found.take(np.lexsort((found.start, found.reason, found.track)))
    new = changes(found.track) | changes(found.reason)
    steps = 2.0 * np.cumsum(new)  # lifts each group's shares clear of those before it
    new[1:] |= (found.start + steps)[1:] > np.maximum.accumulate(found.end + steps)[:-1] + 1e-6
    starts, worst = np.flatnonzero(new), found.take(lowest(-found.oddness, np.cumsum(new)))
    start, end = found.start[starts], np.maximum.reduceat(found.end, starts)
    length = (end - start) * lengths[worst.track]
    merged = replace(
        worst,
        start=start,
        end=end,
        length=length,
        offset=np.maximum.reduceat(found.offset, starts),
        usual_duration=worst.usual_duration * length / worst.length,
    )
    return merged.take(np.lexsort((merged.reason, merged.start, merged.track)))


def _positions(tracks: Trajectories, track: np.ndarray, *shares: np.ndarray) -> list[np.ndarray]:
    """Turn shares of tracks' lengths into fractional indices into all the fixes."""
    chosen, run = np.unique(track, return_inverse=True)
    offsets = offsets_of(tracks.counts[chosen])
    ruler = Ruler(tracks.steps[tracks.fixes_of(chosen)], offsets)
    shift = tracks.offsets[track] - offsets[run]
    return [shift + index + part for index, part in (ruler.locate(run, s) for s in shares)]
