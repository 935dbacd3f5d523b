"""Terminals: where an object turns round, or ends a lap, without staying long."""

from __future__ import annotations

import numpy as np

from ..ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from .halts import Halts, runs, total
from .motion import MINUTE, Motion, length, ratio
from .turns import DIRECT, Turns, find_turns

_ROUNDS = 2
_COILED = 1.8  # a stretch this many times longer than it is across may hold more turns
_LAPS = 3  # a stretch this many times longer than it is across goes round again
_FOLD = 0.3  # under this, the way back retraces the way out
_HOOK = 0.3  # of a leg: a turn this near the end of a stretch is the loop of its terminal
_HOLD = 0.4  # of a stretch's extent: the room that a holding pattern takes
_SAME = 0.12  # of a leg: turns this near each other are at one place
_RECENT = 8  # turns or trips, before and after, among which to look for the same place
_WAIT, _LINGER = 0.04, 0.12  # of a leg's time
_BRIEF, _CALL = 2 * MINUTE, 3 * MINUTE  # lights hold nobody up for so long

Runs = tuple[np.ndarray, np.ndarray]


def find_terminals(motion: Motion, halts: Halts, one_way: np.ndarray, stretches: Runs) -> Runs:
    """Search the stretches between stays. Return the first and last node of each terminal."""
    firsts, lasts = stretches
    resolved = total(halts.travel * motion.resolved, firsts, lasts)
    search = ~one_way[motion.owner[firsts]] | (resolved > _LAPS * motion.across(firsts, lasts))
    search &= total(halts.travel, firsts, lasts) > DIRECT * motion.apart(firsts, lasts)
    search &= motion.t[lasts] > motion.t[firsts]
    found = np.empty((2, 0), dtype=np.int64)
    # What one round leaves may hold turns of another scale, as a depot run hides a short line's.
    for find in (*[_turnarounds] * _ROUNDS, _lap_ends):
        search &= lasts - firsts >= 4
        if not search.any():
            break
        ends = np.stack(find(motion, halts, firsts[search], lasts[search]))
        ends = ends[:, ends[0] > np.append(-1, np.maximum.accumulate(ends[1]))[:-1]]  # no overlap
        found = np.append(found, ends, axis=1)
        firsts, lasts = _divide((firsts[search], lasts[search]), ends)
        search = total(halts.travel, firsts, lasts) > _COILED * motion.across(firsts, lasts)
    calls = _calls(motion, halts, *_divide(stretches, found))
    return np.append(found[0], halts.firsts[calls]), np.append(found[1], halts.lasts[calls])


def _divide(stretches: Runs, terminals: np.ndarray) -> Runs:
    firsts, lasts = np.append(stretches[0], terminals[1]), np.append(stretches[1], terminals[0])
    return np.sort(firsts), np.sort(lasts)


def _turnarounds(motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> Runs:
    """Unlike a U-turn, a terminal has a wait, or the object goes back and forth again."""
    turns = find_turns(motion, halts.travel, firsts, lasts)
    reached, left = _longest_wait(halts, turns.first, turns.last, turns.apex)
    owner, wait = motion.owner[turns.apex], motion.t[left] - motion.t[reached]
    leg_time = ratio(turns.leg, motion.speed[owner])
    busy = halts.busy[owner]
    least = np.where(busy, _BRIEF, np.maximum(_CALL, 1.5 * motion.interval[owner]))
    waits = wait >= np.maximum(_WAIT * leg_time, least)
    lingers = busy & (wait >= np.maximum(_LINGER * leg_time, _CALL))
    shuttles = _repeated(motion, turns, busy) & (turns.room > _HOOK)
    shuttles &= ~_holding(motion, turns, wait, firsts, lasts)
    chosen = ((turns.fold < _FOLD) & (shuttles | waits)) | lingers
    return reached[chosen], left[chosen]


def _repeated(motion: Motion, turns: Turns, busy: np.ndarray) -> np.ndarray:
    """Mark the turns in a stretch that folds again and again, or where the object turns again."""
    folds = np.bincount(turns.stretch, turns.fold < _FOLD)[turns.stretch]
    again = folds >= (2 if motion.metres else 3)  # people seen by a camera double back freely
    owner = motion.owner[turns.apex]
    for k in range(1, _RECENT + 1):
        same = motion.apart(turns.apex[k:], turns.apex[:-k]) < _SAME * turns.leg[k:]
        same &= owner[k:] == owner[:-k]
        again[k:] |= same
        again[:-k] |= same
    return again & (busy | (folds >= 4))


def _holding(
    motion: Motion, turns: Turns, wait: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
) -> np.ndarray:
    """Mark the turns that lie close together, with no wait, on the way to somewhere else."""
    offsets = offsets_at(changes(turns.stretch))
    stretch = turns.stretch[offsets[:-1]]
    way = motion.apart(firsts[stretch], lasts[stretch])
    close = motion.across(turns.apex[offsets[:-1]], turns.apex[offsets[1:] - 1]) < _HOLD * way
    close &= (np.diff(offsets) > 1) & (way > motion.across(firsts[stretch], lasts[stretch]) / 2)
    return np.repeat(
        close & (np.bincount(turns.stretch, wait >= _BRIEF)[stretch] == 0), np.diff(offsets)
    )


def _calls(motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Return the halts on the way that are at a place where the object ends other trips."""
    calls = np.flatnonzero(halts.duration >= _CALL)
    at, near = halts.firsts[calls], halts.radius[halts.owner[calls]]
    trip = np.searchsorted(firsts, at, "right") - 1
    inner = (at > firsts[trip]) & (halts.lasts[calls] < lasts[trip])
    inner &= np.minimum(motion.apart(at, firsts[trip]), motion.apart(at, lasts[trip])) > 3 * near
    at, near, trip = at[inner, None], near[inner, None], trip[inner, None]
    ends = lasts[np.clip(trip + np.arange(-_RECENT // 2, _RECENT // 2 + 1), 0, len(lasts) - 1)]
    same = (motion.apart(at, ends) < near) & (motion.owner[ends] == motion.owner[at])
    return calls[inner][same.any(axis=1)]


def _lap_ends(motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> Runs:
    """A circular line ends each lap where it waits longest, if it stops there more than once."""
    across = motion.across(firsts, lasts)
    reached, left = _longest_wait(halts, firsts + 1, lasts - 1, firsts)
    laps = total(halts.travel, firsts, lasts) > _LAPS * across
    laps &= motion.t[left] - motion.t[reached] >= _BRIEF
    firsts, lasts, terminal, near = (
        firsts[laps],
        lasts[laps],
        reached[laps],
        _SAME * across[laps] / 2,
    )

    # With few fixes it may pass between two, so measure to each step.
    nodes, stretch = ranges(firsts, lasts - firsts + 1), owners(offsets_of(lasts - firsts + 1))
    to = motion.points.take(nodes, axis=1) - motion.points.take(terminal[stretch], axis=1)
    step = np.diff(to, prepend=0.0)
    back = np.clip(ratio((to * step).sum(axis=0), (step * step).sum(axis=0)), 0, 1)
    begin, end = runs((length(to - back * step) < near[stretch]) & (nodes > firsts[stretch]))
    passing = ranges(begin, end - begin + 1)
    nearest = passing[lowest(length(to)[passing], owners(offsets_of(end - begin + 1)))]
    stretch, begin, end = stretch[begin], nodes[begin], nodes[end]
    reached, left = _longest_wait(halts, begin, end, nodes[nearest])
    inner = (begin > firsts[stretch]) & (end < lasts[stretch])
    stops = (motion.t[left] - motion.t[reached] >= 0.75 * _BRIEF) | ~inner
    chosen = inner & (np.bincount(stretch, stops)[stretch] >= 2)
    return reached[chosen], left[chosen]


def _longest_wait(
    halts: Halts, firsts: np.ndarray, lasts: np.ndarray, otherwise: np.ndarray
) -> Runs:
    """Return the end nodes of the longest halt within each run of nodes, if it has one."""
    begin = np.searchsorted(halts.firsts, firsts)
    counts = np.maximum(np.searchsorted(halts.lasts, lasts, "right") - begin, 0)
    inside = ranges(begin, counts)
    longest = inside[lowest(-halts.duration[inside], owners(offsets_of(counts)))]
    reached, left = otherwise.copy(), otherwise.copy()
    reached[counts > 0], left[counts > 0] = halts.firsts[longest], halts.lasts[longest]
    return reached, left
