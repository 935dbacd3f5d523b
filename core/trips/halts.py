"""Where an object stands still, however briefly."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .motion import MINUTE, SPARSE, Motion

_SLOW = 1 / 6  # of the usual speed: anything slower is standing still
_DRIFT = 0.7  # metres a second: half a walking pace is travel, even for what also flies
_SHIFT = 6  # a move shorter than this many slow steps is a shift within one halt...
_SMALL = 0.04  # ...if it is also under this share of the object's range
_SORTIE, _STRAY = 3, 4  # times farther, for a few stray fixes that end where they began
_BUSY = 2.2  # times its range
_CRAWL = 6  # times the shift: a halt that is wider is slow travel

LIGHTS = 2 * MINUTE
"""Traffic lights hold nobody up for longer."""

SCATTER, BERTH = 50.0, 500.0
"""The metres that a parked receiver's fixes may scatter, and that a ship at anchor may swing."""


@dataclass(frozen=True, eq=False)
class Halts:
    """Runs of nodes over which an object stays put, in order.

    Attributes:
        firsts, lasts, owner, duration: (halts,) each one's end nodes, track and time.
        travel: (nodes,) the distance from the node before, or 0 within a halt.
        radius: (tracks,) how far an object may shift without ending its halt.
        jitter: (tracks,) how far noise alone may put a fix from the one before.
        busy: (tracks,) true if it travels more than one way and back.
    """

    firsts: np.ndarray
    lasts: np.ndarray
    owner: np.ndarray
    duration: np.ndarray
    travel: np.ndarray
    radius: np.ndarray
    jitter: np.ndarray
    busy: np.ndarray


def runs(steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the first and last node of each run of marked steps. No track's start is marked."""
    edges = np.flatnonzero(np.diff(steps, append=False))
    return edges[::2], edges[1::2]


def within(firsts: np.ndarray, lasts: np.ndarray, count: int) -> np.ndarray:
    """Mark the steps of runs of nodes: the reverse of `runs`."""
    edges = np.concatenate([[0], np.stack([firsts, lasts], axis=1).ravel() + 1, [count]])
    return np.repeat(np.arange(len(edges) - 1) % 2 == 1, np.diff(edges))


def total(steps: np.ndarray, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
    """Sum the steps of each run of nodes."""
    edges = np.stack([firsts, lasts], axis=1).ravel()
    return np.add.reduceat(steps, edges)[::2] - steps[firsts] + steps[lasts] * (lasts > firsts)


def find_halts(motion: Motion, swing: float) -> Halts:
    """Join slow steps, and small shifts, into halts. What is moored may move `swing` metres."""
    count, owner = len(motion.t), motion.owner
    slow = np.minimum(_SLOW * motion.speed, _DRIFT if motion.metres else np.inf)
    # Noise puts a floor under the scales, as long as travel stands clear of it.
    clear = np.minimum(motion.speed * motion.interval / 5, motion.extent / 15)
    noise = np.minimum(motion.noise, clear)
    radius = np.minimum(_SHIFT * slow * motion.interval, _SMALL * motion.extent)
    radius = np.maximum(radius, 4 * noise)
    if motion.metres:
        radius = np.maximum(radius, np.minimum(SCATTER, motion.extent / 15))
    limit = np.minimum(slow[owner] * motion.elapsed, (_SORTIE * radius)[owner])
    floor = (2.5 * noise)[owner]
    doubtful = np.flatnonzero((motion.steps > limit) & (motion.steps <= floor))
    doubtful = doubtful[~_underway(motion, doubtful, 1.5 * floor[doubtful])]
    limit[doubtful] = floor[doubtful]
    inner = np.ones(count, dtype=bool)
    inner[motion.offsets[:-1]] = False

    room = np.maximum(_CRAWL * radius, _SMALL * motion.extent)
    for _ in range(4):  # look in each crawl for what is slower still
        still = (motion.steps <= limit) & inner
        firsts, lasts = runs(still | _shifts(motion, still, inner & ~still, radius))
        crawl = motion.across(firsts, lasts) > room[owner[firsts]]
        if not crawl.any():
            break
        limit[within(firsts[crawl], lasts[crawl], count)] /= 3
    still = within(firsts[~crawl], lasts[~crawl], count)
    if motion.metres:
        still |= _parked(motion, swing)[owner] & inner
    firsts, lasts = runs(still)
    duration, jitter = motion.t[lasts] - motion.t[firsts], np.maximum(radius / _SHIFT, 2 * noise)
    travel = motion.steps * ~still
    busy = np.add.reduceat(travel, motion.offsets[:-1]) > _BUSY * motion.extent
    return Halts(firsts, lasts, owner[firsts], duration, travel, radius, jitter, busy)


def _underway(motion: Motion, nodes: np.ndarray, distance: np.ndarray) -> np.ndarray:
    """Mark the nodes that lie farther than a distance from those a few steps before and after."""
    owner = motion.owner[nodes]
    before = np.maximum(nodes - _STRAY, motion.offsets[owner])
    after = np.minimum(nodes + _STRAY - 1, motion.offsets[owner + 1] - 1)
    return np.minimum(motion.apart(before, nodes), motion.apart(nodes - 1, after)) > distance


def _shifts(
    motion: Motion, still: np.ndarray, moving: np.ndarray, radius: np.ndarray
) -> np.ndarray:
    """Mark the steps of the small moves that lie between still steps or end where they began."""
    firsts, lasts = runs(moving)
    near = radius[motion.owner[firsts]]
    back = motion.apart(firsts, lasts) < near
    stray = back & (lasts - firsts <= _STRAY)
    shift = motion.across(firsts, lasts) < near * np.where(stray, _SORTIE, 1)
    shift &= back | (still[firsts] & np.append(still, False)[lasts + 1])
    # A walk to the first lights is no shift: it gets somewhere, and outlasts the wait.
    begins, ends = runs(still)
    waited = np.zeros(len(still))
    waited[begins] = waited[ends] = motion.t[ends] - motion.t[begins]
    brief = np.minimum(waited[firsts], waited[lasts]) < motion.t[lasts] - motion.t[firsts]
    scatter = np.maximum(4 * motion.noise[motion.owner[firsts]], SCATTER * motion.metres)
    shift &= ~(brief & (motion.apart(firsts, lasts) > np.maximum(near / 3, scatter)))
    return within(firsts[shift], lasts[shift], len(still))


def _parked(motion: Motion, swing: float) -> np.ndarray:
    """Mark the objects that never travel, and so have no scales: they only jitter or swing."""
    starts, ends = motion.offsets[:-1], motion.offsets[1:] - 1
    coiled = np.add.reduceat(motion.steps, starts) > 2 * motion.extent
    drifts = (motion.speed < _DRIFT / 2) & (motion.extent < np.where(coiled, BERTH, SCATTER))
    jitters = motion.extent < np.minimum(12 * motion.noise, BERTH)
    watched = motion.t[ends] - motion.t[starts] >= 5 * MINUTE
    return (
        (drifts | jitters)
        & watched
        & ((motion.interval < SPARSE) | (coiled & (motion.extent < swing)))
    )
