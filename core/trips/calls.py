"""Calls: halts of a few minutes that end a trip, though the object does not turn round.

On a line, those are at a place where the object ends other trips; at the rest it only keeps time.
An object that roams, as a delivery van does, halts that long only where it has arrived.
"""

from __future__ import annotations

import numpy as np

from .halts import Halts
from .motion import MINUTE, Motion

CALL = 3 * MINUTE
"""A halt this long is clearly no wait at lights."""

_DROPS = 5  # the fewest such halts on a delivery round
_RECENT = 4  # trips, before and after, among which to look for the same place
_SAME = 0.06  # of its range: trips that end this near each other end at one place


def find_calls(
    motion: Motion, halts: Halts, one_way: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
) -> np.ndarray:
    """Return the halts that are calls, given the end nodes of the trips that are found so far."""
    calls = np.flatnonzero(halts.duration >= CALL)
    count = np.bincount(halts.owner[calls], minlength=len(one_way))
    at, near = halts.firsts[calls], halts.radius[halts.owner[calls]]
    trip = np.searchsorted(firsts, at, "right") - 1
    inner = (at > firsts[trip]) & (halts.lasts[calls] < lasts[trip])
    inner &= np.minimum(motion.apart(at, firsts[trip]), motion.apart(at, lasts[trip])) > 3 * near
    calls, known = calls[inner], _ends_at(motion, lasts, at[inner], trip[inner], near[inner]) > 0

    roams = ~one_way & (motion.interval < CALL) & (count >= _DROPS)
    for nodes in (lasts[lasts > firsts], halts.firsts[calls]):
        roams &= _mostly_new(motion, nodes[roams[motion.owner[nodes]]])
    return calls[known | roams[halts.owner[calls]]]


def _mostly_new(motion: Motion, nodes: np.ndarray) -> np.ndarray:
    """Mark the objects for which most of the given nodes are at a place of their own."""
    owner = motion.owner[nodes]
    again = _ends_at(motion, nodes, nodes, np.arange(len(nodes)), _SAME * motion.extent[owner]) > 1
    return np.bincount(owner, again - 0.5, len(motion.extent)) < 0


def _ends_at(
    motion: Motion, lasts: np.ndarray, nodes: np.ndarray, trips: np.ndarray, near: np.ndarray
) -> np.ndarray:
    """Count the object's trips, from shortly before to shortly after, that end near each node."""
    others = trips[:, None] + np.arange(-_RECENT, _RECENT + 1)
    ends = lasts.take(others, mode="clip")
    own = (others >= 0) & (others < len(lasts)) & (motion.owner[ends] == motion.owner[nodes, None])
    return (own & (motion.apart(nodes[:, None], ends) < near[:, None])).sum(axis=1)
