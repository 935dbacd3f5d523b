"""From odd stations to deviations: their ends, their reasons, and the usual way beside them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.progress import Progress
from ..base.ragged import changes, lowest
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .arrays import dot, moving_mean
from .comparing import BESIDE, PATH, WAIT
from .judging import Judge, Verdict
from .legs import Legs
from .result import REASONS, Deviations, Oddness, nothing_odd

_EDGE = 0.5  # a stretch lasts while its oddness is above this, and this share of the worst
_CLOSED = 0.3  # a loop comes back to within this share of the way that it has gone
_ROUND = 0.2  # and encloses this share of the area that a circle of its length would
_MOSTLY = 0.6  # of a stretch, or of a leg
_ASIDE = 0.01  # of the extent: a track that is no farther off is on its way
_PLAINLY = 1.5  # times as long as usual, or as short
_BATCH = 256  # legs at a time


class Part(NamedTuple):
    """What `explain` says of the tracks `rows`, against the tracks `usual` of the traffic."""

    rows: np.ndarray
    usual: np.ndarray
    scores: np.ndarray
    found: Deviations


def explain(judge: Judge, verdict: Verdict, progress: Progress) -> tuple[np.ndarray, Deviations]:
    """Return each track's score up to 1, and the deviations, with ends as shares of lengths."""
    scores = np.maximum.reduceat(verdict.scores, judge.comparison.legs.offsets[:-1])
    blocks = progress.blocks(len(verdict.rows), _BATCH)
    found = in_threads(lambda block: _deviations(judge, verdict, block), blocks)
    return np.minimum(scores, 1), Deviations.joined([nothing_odd(0).deviations, *found])


def gathered(tracks: Trajectories, traffic: Trajectories, parts: Iterable[Part]) -> Oddness:
    """Return the oddness of all the tracks, from that of their parts."""
    result = nothing_odd(len(tracks))
    pieces = [result.deviations]
    for rows, usual, scores, found in parts:
        result.score[rows] = scores
        pieces.append(replace(found, track=rows[found.track], usual=usual[found.usual]))
    if not sum(map(len, pieces)):
        return result
    found = _merged(Deviations.joined(pieces), tracks.lengths)
    start, end = tracks.along(found.track, np.stack([found.start, found.end]))[1]
    shares = np.stack([found.usual_start, found.usual_end])
    usual_start, usual_end = traffic.along(found.usual, shares)[1]
    found = replace(found, start=start, end=end, usual_start=usual_start, usual_end=usual_end)
    if tracks.t is not None:
        # The clock must bear out an odd pace: fixes in bursts give many stations and little time.
        taken = value_at(tracks.t, end) - value_at(tracks.t, start)
        usual_time = found.usual_duration
        reason = np.array(REASONS)[found.reason]
        not_slow = np.isin(reason, ["slow", "stop"]) & (taken < _PLAINLY * usual_time)
        not_fast = (reason == "fast") & (usual_time < _PLAINLY * taken)
        found = found.take(~not_slow & ~not_fast)
    worst = found.take(lowest(-found.oddness, found.track))
    result.score[worst.track], result.reason[worst.track] = worst.oddness, worst.reason
    return replace(result, deviations=found)


def _stretches(oddness: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each run of odd stations: its measure, its leg, and (s, p) its oddness, 0 outside."""
    edge = np.clip(_EDGE * oddness.max(axis=2, keepdims=True), _EDGE, 1)
    inside, path = oddness > edge, oddness[PATH]
    # The path is averaged over neighbouring stations, which lengthens a run: take one back
    # from each end, unless it is a peak.
    peak = path[:, 1:-1] >= np.maximum(path[:, :-2], path[:, 2:])
    inside[PATH, :, 1:-1] &= peak | (inside[PATH, :, :-2] & inside[PATH, :, 2:])
    measure, leg, edges = np.nonzero(np.diff(inside, prepend=False, append=False))
    measure, leg, station = measure[::2], leg[::2], np.arange(oddness.shape[2])
    runs = oddness[measure, leg] * ((station >= edges[::2, None]) & (station < edges[1::2, None]))
    odd = (runs > 1).any(axis=1)
    return measure[odd], leg[odd], runs[odd]


def _deviations(judge: Judge, verdict: Verdict, block: slice) -> Deviations:
    """Describe the stretches of some odd legs, with all ends as shares of their tracks' lengths."""
    legs, traffic = judge.comparison.legs, judge.comparison.traffic
    measure, leg, oddness = _stretches(verdict.oddness[:, block])
    row, peers = verdict.rows[block][leg], verdict.peers[block][leg]
    inside, each, by_path = oddness > 0, np.arange(len(row)), measure == PATH
    first, count = inside.argmax(axis=1), inside.sum(axis=1)

    # A stretch that would be ordinary backwards is shown beside the traffic that it meets.
    oncoming, backwards = judge.backwards(row, oddness)
    excused = (oddness > 1) & (backwards < _EDGE)
    wrong_way = by_path & (excused.sum(axis=1) > _MOSTLY * (oddness > 1).sum(axis=1))
    peers[wrong_way] = -1
    peers[wrong_way, : oncoming.shape[1]] = oncoming[wrong_way]

    # The usual way is the peer that is nearest here and all along: a regular one, if it meets any.
    match = judge.comparison.turned(row, wrong_way).match(each, peers)
    unlike = (np.sqrt(match.path) * (1 / legs.stations + inside / count[:, None])).sum(axis=2)
    regular = (verdict.scores[peers.T] <= 1) if legs is traffic else True
    preferred = np.logical_and(regular, (match.path < BESIDE).any(axis=2))
    best = np.lexsort((unlike, ~preferred), axis=0)[0]
    station, squares = match.station[best, each], match.apart[best, each]
    usual, apart = peers[each, best], np.sqrt(squares, dtype=float)

    along = match.path <= np.maximum(match.path.min(axis=0), BESIDE)
    along &= ~np.isnan(match.pace)
    with np.errstate(invalid="ignore"):
        pace = np.where(along, match.pace, 0).sum(axis=0) / along.sum(axis=0)

    astray = (verdict.oddness[PATH, block][leg] > _EDGE).mean(axis=1) > _MOSTLY
    shares_ends = (apart[:, [0, -1]] < BESIDE / 2 * legs.extent[row, None]).all(axis=1)
    shares_ends &= (station[:, 0] < station[:, -1]) & preferred[best, each]
    reasons = {
        "wrong_way": wrong_way,
        "alone": by_path & astray & ~shares_ends,
        "loop": by_path & _closes(legs, row, oddness),
        "detour": by_path,
        "stop": measure == WAIT,
        "slow": np.nansum((legs.pace[row] - pace) * oddness, axis=1) > 0,
        "fast": np.ones_like(by_path),
    }
    gained = np.linalg.norm(np.gradient(legs.points[row], axis=2), axis=1)
    last = (station * inside).max(axis=1)
    found = Deviations(
        track=legs.track[row],
        start=legs.fractions(row, first),
        end=legs.fractions(row, first + count),
        reason=np.select([*reasons.values()], [*map(REASONS.index, reasons)]).astype(np.int64),
        oddness=oddness.max(axis=1).astype(float),
        length=count * legs.spacing[row],
        offset=(apart * inside).max(axis=1),
        usual=traffic.track[usual],
        usual_start=traffic.fractions(usual, np.where(inside, station, last[:, None]).min(axis=1)),
        usual_end=traffic.fractions(usual, last + 1),
        usual_duration=(np.exp(pace, dtype=float) * inside * gained).sum(axis=1),
    )
    # Headings alone can differ much, as at a turn on the spot: that is not to leave the way.
    on_way = found.offset < np.maximum(legs.noise[row], _ASIDE * legs.extent[row])
    return found.take(~(on_way & np.isin(np.array(REASONS)[found.reason], ["detour", "loop"])))


def _closes(legs: Legs, rows: np.ndarray, oddness: np.ndarray) -> np.ndarray:
    """Mark the stretches whose worst part comes back to where it began, by another way."""
    points = legs.points[rows].swapaxes(0, 1) / legs.spacing[rows, None].astype(np.float32)
    steps, station = points[..., None] - points[..., None, :], np.arange(legs.stations)
    back = np.sqrt(dot(steps, steps)) < _CLOSED * (station - station[:, None])
    worst, near = oddness.argmax(axis=1)[:, None], moving_mean(oddness, 2) > 0
    before, after = near & (station <= worst + 1), near & (station >= worst - 1)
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
