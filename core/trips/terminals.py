"""Terminals: where an object turns round, or ends a lap, without staying long."""

from __future__ import annotations

import numpy as np

from ..base.ragged import changes, lowest, offsets_at, offsets_of, owners, ranges
from .calls import CALL, find_calls
from .halts import LIGHTS, Halts, runs, total
from .motion import MINUTE, SPARSE, Motion, length, ratio
from .turns import DIRECT, Turns, find_turns

_ROUNDS = 2
_COILED = 1.8  # a stretch this many times longer than it is across may hold more turns
_LAPS = 3  # a stretch this many times longer than it is across goes round again
_FOLD = 0.3  # under this, the way back retraces the way out
_HOOK = 0.3  # of a leg: a turn this near the end of a stretch is the loop of its terminal
_HOLD = 0.4  # of a stretch's extent: the room that a holding pattern takes
_SAME = 0.06  # of a lap's extent: passing this near its terminal is passing through it
_FORAY = 4  # once out and back is shorter than this many times its extent
_LAYOVER = 60 * MINUTE  # the longest rest between two runs of a line
_WAIT, _LINGER = 0.04, 0.2  # of a leg's time

Runs = tuple[np.ndarray, np.ndarray]


class _Stretches:
    """Runs of nodes between cuts, and what is known of each.

    Attributes:
        firsts, lasts, owner: its end nodes and its track.
        travel, across: its length and its extent.
        rests: (2, stretches) how long the stay or silence before it and after it lasts, or 0.
        outing: the object rests for long both before and after it.
        duty: the object makes other trips, and this is no outing.
    """

    def __init__(self, motion: Motion, halts: Halts, runs: Runs, rests: np.ndarray) -> None:
        self.firsts, self.lasts = runs
        self.owner = motion.owner[self.firsts]
        self.travel, self.across = total(halts.travel, *runs), motion.across(*runs)
        self.rests = rests[np.stack(runs)]
        self.outing = self.rests.min(axis=0) > _LAYOVER
        others = np.add.reduceat(halts.travel, motion.offsets[:-1])[self.owner] - self.travel
        self.duty = (others > self.across / 2) & ~self.outing


def find_terminals(motion: Motion, halts: Halts, one_way: np.ndarray, stretches: Runs) -> Runs:
    """Search the stretches between stays. Return the first and last node of each terminal."""
    firsts, lasts = stretches
    owner, resolved = motion.owner[firsts], total(halts.travel * motion.resolved, firsts, lasts)
    tours = (np.bincount(owner, resolved > 0, len(one_way)) > 3) & (motion.interval < SPARSE)
    search = (tours | ~one_way)[owner] | (resolved > _LAPS * motion.across(firsts, lasts))
    search &= total(halts.travel, firsts, lasts) > DIRECT * motion.apart(firsts, lasts)
    search &= motion.t[lasts] > motion.t[firsts]
    found, rests = np.empty((2, 0), dtype=np.int64), _rests(motion, firsts, lasts)
    # What one round leaves may hold turns of another scale, as a depot run hides a short line's.
    for find in (*[_turnarounds] * _ROUNDS, _lap_ends):
        search &= lasts - firsts >= 4
        if not search.any():
            break
        searched = firsts[search], lasts[search]
        ends = np.stack(find(motion, halts, _Stretches(motion, halts, searched, rests)))
        ends = ends[:, ends[0] > np.append(-1, np.maximum.accumulate(ends[1]))[:-1]]  # no overlap
        found = np.append(found, ends, axis=1)
        firsts, lasts = _divide(searched, ends)
        search = total(halts.travel, firsts, lasts) > _COILED * motion.across(firsts, lasts)
    calls = find_calls(motion, halts, one_way, *_divide(stretches, found))
    return np.append(found[0], halts.firsts[calls]), np.append(found[1], halts.lasts[calls])


def _divide(stretches: Runs, terminals: np.ndarray) -> Runs:
    firsts, lasts = np.append(stretches[0], terminals[1]), np.append(stretches[1], terminals[0])
    return np.sort(firsts), np.sort(lasts)


def _rests(motion: Motion, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Return, at the nodes on either side of each stay or silence, how long it lasts."""
    rests = np.zeros(len(motion.t))
    same = motion.owner[firsts[1:]] == motion.owner[lasts[:-1]]
    arrivals, departures = lasts[:-1][same], firsts[1:][same]
    rests[arrivals] = rests[departures] = motion.t[departures] - motion.t[arrivals]
    return rests


def _turnarounds(motion: Motion, halts: Halts, stretches: _Stretches) -> Runs:
    """Unlike a U-turn, a terminal has a wait, or the object goes back and forth again."""
    firsts, lasts = stretches.firsts, stretches.lasts
    turns = find_turns(motion, halts.travel, firsts, lasts)
    reached, left = _longest_wait(halts, turns.first, turns.last, turns.apex)
    owner, wait = motion.owner[turns.apex], motion.t[left] - motion.t[reached]
    leg_time = ratio(turns.leg, motion.speed[owner])
    busy, folded = halts.busy[owner], turns.fold < _FOLD

    # Once out and back is a foray from a den or, between layovers, two runs of a line.
    returns = motion.apart(firsts, lasts) < stretches.across / 2
    foray = (returns & stretches.outing & (stretches.travel < _FORAY * stretches.across))[
        turns.stretch
    ]
    folds = np.bincount(turns.stretch, folded, len(firsts))[turns.stretch]
    enough = np.where(motion.seconds[owner], 2, 3)  # people seen by a camera double back freely
    shuttles = (busy & (returns & stretches.duty)[turns.stretch]) | (
        folds >= np.where(busy, enough, 4)
    )
    shuttles &= (turns.room > _HOOK) & ~foray
    shuttles &= ~_holding(motion, turns, wait, firsts, lasts)

    least = np.where(busy, LIGHTS, np.maximum(CALL, 1.5 * motion.interval[owner]))
    waits = wait >= np.maximum(np.where(foray, _LINGER, _WAIT) * leg_time, least)
    lingers = busy & (wait >= np.maximum(_LINGER * leg_time, CALL))
    chosen = (folded & (shuttles | waits)) | lingers
    return reached[chosen], left[chosen]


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
        close & (np.bincount(turns.stretch, wait >= LIGHTS)[stretch] == 0), np.diff(offsets)
    )


def _lap_ends(motion: Motion, halts: Halts, stretches: _Stretches) -> Runs:
    """A circular line ends each lap where it has a layover, or else waits longest and again."""
    firsts, lasts = stretches.firsts, stretches.lasts
    reached, left = _longest_wait(halts, firsts + 1, lasts - 1, firsts)
    layover = stretches.duty & stretches.rests.any(axis=0)
    laps = layover | (motion.t[left] - motion.t[reached] >= LIGHTS)
    laps &= stretches.travel > _LAPS * stretches.across
    terminal = np.where(layover, np.where(stretches.rests[0] > 0, firsts, lasts), reached)[laps]
    firsts, lasts, near = firsts[laps], lasts[laps], _SAME * stretches.across[laps]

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
    stops = (motion.t[left] - motion.t[reached] >= 0.75 * LIGHTS) | ~inner
    chosen = inner & (layover[laps][stretch] | (np.bincount(stretch, stops)[stretch] >= 2))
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
