"""From odd stations to deviations: their ends, their reasons, and the usual way beside them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..progress import Progress
from ..ragged import Ruler, lowest
from ..trajectories import Trajectories
from .comparing import PATH, WAIT, match
from .judging import Judge, Verdict
from .legs import Legs
from .passing import distinct
from .result import ALONE, DETOUR, FAST, LOOP, SLOW, STOP, WRONG_WAY, Deviations, Oddness

_EDGE = 0.5  # a deviation lasts while its oddness is above this
_CLOSED = 0.25  # a loop comes back to within this share of the way that it has gone
_MOSTLY = 0.6  # of a stretch, or of a track
_BATCH = 128  # legs at a time


def explain(
    tracks: Trajectories,
    others: Trajectories,
    judge: Judge,
    scores: np.ndarray,
    verdict: Verdict,
    progress: Progress,
) -> Oddness:
    """Return the oddness of `tracks`, given their legs' `scores` and the odd ones' verdict."""
    parts = [
        _deviations(judge, verdict.rows[block], verdict.peers[block], verdict.profiles[:, block])
        for block in [slice(0), *progress.blocks(len(verdict.rows), _BATCH)]
    ]
    found = Deviations(*map(np.concatenate, zip(*(vars(part).values() for part in parts))))
    found = found.take(np.lexsort((found.reason, found.start, found.track)))
    start, end = _positions(tracks, found.track, found.start, found.end)
    usual_start, usual_end = _positions(others, found.usual, found.usual_start, found.usual_end)
    found = replace(found, start=start, end=end, usual_start=usual_start, usual_end=usual_end)

    reason = np.full(len(tracks), -1, dtype=np.int64)
    worst = lowest(-found.oddness, found.track)
    reason[found.track[worst]] = found.reason[worst]
    score = np.maximum.reduceat(scores, judge.legs.offsets[:-1]).astype(float)
    score[found.track[worst]] = found.oddness[worst]
    return Oddness(score, reason, found)


def _deviations(judge: Judge, rows: np.ndarray, peers: np.ndarray, odd: np.ndarray) -> Deviations:
    """Return the deviations of some legs, with their ends as shares of their tracks' lengths."""
    legs, count = judge.legs, odd.shape[2]
    edges = np.diff(odd > _EDGE, prepend=False, append=False)
    measure, which, first = (values[::2] for values in np.nonzero(edges))
    last = np.nonzero(edges)[2][1::2]
    inside = (np.arange(count) >= first[:, None]) & (np.arange(count) < last[:, None])
    peak = np.where(inside, odd[measure, which], 0).max(axis=1)
    measure, which, first, last, inside, peak = (
        values[peak > 1] for values in (measure, which, first, last, inside, peak)
    )
    row = rows[which]

    found = match(legs, rows, judge.others, peers)
    best = np.where(peers.T < 0, np.inf, np.sqrt(found.path).mean(axis=2)).argmin(axis=0)[which]
    usual, station = peers[which, best], found.station[best, which]
    slower = (np.nan_to_num(found.pace[best, which]) * inside).sum(axis=1) > 0

    reason = np.where(measure == WAIT, STOP, np.where(slower, SLOW, FAST))
    path = np.flatnonzero(measure == PATH)
    reason[path] = _path_reasons(judge, row[path], inside[path], odd[PATH, which[path]])
    pace = np.exp(judge.others.pace[usual[:, None], station].astype(float))
    return Deviations(
        track=legs.track[row],
        start=legs.fractions(row, first),
        end=legs.fractions(row, last),
        reason=reason,
        oddness=peak.astype(float),
        length=(last - first) * legs.spacing[row],
        offset=(found.apart[best, which] * inside).max(axis=1).astype(float),
        usual=judge.others.track[usual],
        usual_start=judge.others.fractions(usual, np.where(inside, station, count).min(axis=1)),
        usual_end=judge.others.fractions(usual, (station * inside).max(axis=1) + 1),
        usual_duration=(pace * inside).sum(axis=1) * legs.spacing[row],
    )


def _path_reasons(
    judge: Judge, rows: np.ndarray, inside: np.ndarray, odd: np.ndarray
) -> np.ndarray:
    """Name the stretches of legs that are `inside`, given the legs' oddness of path."""
    legs, strange = judge.legs, inside & (odd > 1)
    back = legs.reversed(rows)
    peers = judge.passing(back, np.arange(len(rows)), (odd * inside).argmax(axis=1))
    own = None if judge.own is None else judge.own[:, rows]
    peers = distinct(peers, 30, rows if judge.others is legs else None)
    backwards = replace(judge, legs=back, own=own).profiles(np.arange(len(rows)), peers)[PATH]
    wrong = (strange & (backwards < np.minimum(odd / 2, 1))).sum(axis=1) > _MOSTLY * strange.sum(
        axis=1
    )
    alone = ((odd > 1).mean(axis=1) > _MOSTLY) & (inside[:, 0] | inside[:, -1])
    return np.select([wrong, alone, _closes(legs, rows, inside)], [WRONG_WAY, ALONE, LOOP], DETOUR)


def _closes(legs: Legs, rows: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """Say whether each stretch comes back to where it has been."""
    near = inside.copy()
    near[:, 1:] |= inside[:, :-1]
    near[:, :-1] |= inside[:, 1:]
    points, number = legs.points[:, rows], np.arange(inside.shape[1])
    apart = np.sqrt(((points[..., None] - points[..., None, :]) ** 2).sum(axis=0))
    gone = (number - number[:, None]) * legs.spacing[rows, None, None]
    return ((apart < _CLOSED * gone) & near[:, None] & near[..., None]).any(axis=(1, 2))


def _positions(tracks: Trajectories, track: np.ndarray, *shares: np.ndarray) -> list[np.ndarray]:
    """Turn shares of tracks' lengths into fractional indices into all the fixes."""
    if not len(track):
        return list(shares)
    chosen, run = np.unique(track, return_inverse=True)
    some = tracks.take(chosen)
    ruler = Ruler(tracks.steps[tracks.fixes_of(chosen)], some.offsets)
    shift = tracks.offsets[track] - some.offsets[run]
    return [shift + index + part for index, part in (ruler.locate(run, s) for s in shares)]
