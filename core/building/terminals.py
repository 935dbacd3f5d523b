"""Terminals: where an object turns round, or ends a lap, without staying long."""

from __future__ import annotations

import numpy as np

from ..ragged import lowest, offsets_of, owners, ranges
from .halts import Halts, runs, total
from .motion import MINUTE, Motion, length, ratio
from .turns import DIRECT, find_turns

_ROUNDS = 2
_COILED = 1.8  # a stretch this many times longer than it is across may hold more turns
_LAPS = 3  # and one this many times longer goes round again
_FOLD = 0.3  # under this, the way back retraces the way out
_SAME = 0.12  # of a leg: turns this near each other are at one place
_RECENT = 8  # turns before and after, among which to look for that place
_WAIT, _LONG = 0.04, 0.12  # of a leg's time
_HOOK = 0.3


def find_terminals(
    motion: Motion, halts: Halts, one_way: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Search the stretches between stays. Return the first and last node of each terminal."""
    travel = total(halts.travel, firsts, lasts)
    search = (travel > DIRECT * motion.apart(firsts, lasts)) & (motion.t[lasts] > motion.t[firsts])
    shuttles = total(halts.travel * motion.resolved, firsts, lasts) > _LAPS * motion.across(
        firsts, lasts
    )
    search &= ~one_way[motion.owner[firsts]] | shuttles
    stretches = firsts, lasts
    found = [np.empty((2, 0), dtype=np.int64)]
    # What one round leaves may hold turns of another scale, as a depot run hides a short line's.
    for search_in in (*[_turnarounds] * _ROUNDS, _lap_ends):
        search &= lasts - firsts >= 4
        firsts, lasts = firsts[search], lasts[search]
        if not len(firsts):
            break
        reached, left = search_in(motion, halts, firsts, lasts)
        fresh = reached > np.append(-1, np.maximum.accumulate(left))[:-1]
        found.append(np.stack([reached[fresh], left[fresh]]))
        firsts = np.sort(np.append(firsts, left[fresh]))
        lasts = np.sort(np.append(lasts, reached[fresh]))
        search = total(halts.travel, firsts, lasts) > _COILED * motion.across(firsts, lasts)
    reached, left = np.concatenate(found, axis=1)
    firsts, lasts = (
        np.sort(np.append(stretches[0], left)),
        np.sort(np.append(stretches[1], reached)),
    )
    calls = _calls(motion, halts, firsts, lasts)
    return np.append(reached, halts.firsts[calls]), np.append(left, halts.lasts[calls])


def _calls(motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Return the waits on the way that are where the object ends other trips."""
    waits = np.flatnonzero(halts.duration >= 3 * MINUTE)
    at, trip = halts.firsts[waits], np.searchsorted(firsts, halts.firsts[waits], "right") - 1
    near = halts.radius[halts.owner[waits]]
    inner = (at > firsts[trip]) & (halts.lasts[waits] < lasts[trip])
    inner &= np.minimum(motion.apart(at, firsts[trip]), motion.apart(at, lasts[trip])) > 3 * near
    waits, at, trip, near = waits[inner], at[inner], trip[inner], near[inner]
    others = lasts[np.clip(trip[:, None] + np.arange(-4, 5), 0, len(lasts) - 1)]
    same = (motion.apart(at[:, None], others) < near[:, None]) & (
        motion.owner[others] == motion.owner[at, None]
    )
    return waits[same.any(axis=1)]


def _turnarounds(
    motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Unlike a U-turn, a terminal has a wait, or the object goes back and forth again."""
    turns = find_turns(motion, halts.travel, firsts, lasts)
    reached, left = _longest_wait(halts, turns.first, turns.last, turns.apex)
    owner, wait = motion.owner[turns.apex], motion.t[left] - motion.t[reached]
    leg_time = ratio(turns.leg, motion.speed[owner])
    folded = turns.fold < _FOLD
    again = np.bincount(turns.stretch, folded)[turns.stretch] >= 2
    for k in range(1, _RECENT + 1):
        same = motion.apart(turns.apex[k:], turns.apex[:-k]) < _SAME * turns.leg[k:]
        same &= owner[k:] == owner[:-k]
        again[k:] |= same
        again[:-k] |= same
    busy = (np.add.reduceat(halts.travel, motion.offsets[:-1]) > 2.2 * motion.extent)[owner]
    least = np.where(busy, 2 * MINUTE, np.maximum(3 * MINUTE, 1.5 * motion.interval[owner]))
    waits = wait >= np.maximum(_WAIT * leg_time, least)
    lingers = busy & (wait >= np.maximum(_LONG * leg_time, 3 * MINUTE))
    chosen = (folded & ((again & (turns.room > _HOOK)) | waits)) | lingers
    return reached[chosen], left[chosen]


def _lap_ends(
    motion: Motion, halts: Halts, firsts: np.ndarray, lasts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A circular line ends each lap where it waits longest, if it stops there more than once."""
    across = motion.across(firsts, lasts)
    reached, left = _longest_wait(halts, firsts + 1, lasts - 1, firsts)
    laps = total(halts.travel, firsts, lasts) > _LAPS * across
    laps &= motion.t[left] - motion.t[reached] >= 2 * MINUTE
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
    stops = (motion.t[left] - motion.t[reached] >= 1.5 * MINUTE) | ~inner
    chosen = inner & (np.bincount(stretch, stops)[stretch] >= 2)
    return reached[chosen], left[chosen]


def _longest_wait(
    halts: Halts, firsts: np.ndarray, lasts: np.ndarray, otherwise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the end nodes of the longest halt within each run of nodes, if it has one."""
    begin = np.searchsorted(halts.firsts, firsts)
    counts = np.maximum(np.searchsorted(halts.lasts, lasts, "right") - begin, 0)
    inside = ranges(begin, counts)
    longest = inside[lowest(-halts.duration[inside], owners(offsets_of(counts)))]
    reached, left = otherwise.copy(), otherwise.copy()
    reached[counts > 0], left[counts > 0] = halts.firsts[longest], halts.lasts[longest]
    return reached, left
