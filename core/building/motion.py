"""Each object's own scales: how far it ranges, how fast it travels and how often it reports."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..ragged import changes
from ..trajectories import Trajectories

MINUTE = 60.0
"""Waits are judged in minutes as well as by the object's scales. A counter is taken as seconds."""

SPARSE = 15 * MINUTE
"""Fixes this far apart show the course of a journey, but not what happens on the way."""

_BRISK = 0.4  # of the usual speed
_LOOKS = 12  # the fewest nodes on a crossing of the object's range


@dataclass(frozen=True, eq=False)
class Motion:
    """Tracks thinned to *nodes* about a minute apart, between which travel outweighs noise.

    Attributes:
        fixes, t, owner: (nodes,) each node's fix, time and track.
        points: (2 or 3, nodes) ground points.
        steps, elapsed: (nodes,) the distance and the time from the node before; 0 at a start.
        resolved: (nodes,) true for a brisk step that goes on like the ones on either side.
        offsets: (tracks + 1,) each track's nodes.
        extent: (tracks,) how far across each track is.
        speed, interval: (tracks,) its usual speed and time between nodes, while it travels.
        persistence: (tracks,) from 1 if each step goes on like the last, to -0.5 for pure noise.
        metres: distances are known to be metres, and times seconds.
    """

    fixes: np.ndarray
    t: np.ndarray
    owner: np.ndarray
    points: np.ndarray
    steps: np.ndarray
    elapsed: np.ndarray
    resolved: np.ndarray
    offsets: np.ndarray
    extent: np.ndarray
    speed: np.ndarray
    interval: np.ndarray
    persistence: np.ndarray
    metres: bool

    @property
    def crossing(self) -> np.ndarray:
        """The time that each object would take to cross its range."""
        return ratio(self.extent, self.speed)

    def apart(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Return the distance between nodes."""
        return length(self.points.take(a, axis=1) - self.points.take(b, axis=1))

    def across(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return the extent of each run of nodes. The runs are in order."""
        edges = np.stack([firsts, lasts], axis=1).ravel()
        ends = self.points.take(lasts, axis=1)
        high = np.maximum(np.maximum.reduceat(self.points, edges, axis=1)[:, ::2], ends)
        low = np.minimum(np.minimum.reduceat(self.points, edges, axis=1)[:, ::2], ends)
        return length(high - low)


def length(vectors: np.ndarray) -> np.ndarray:
    """Return the length along the first axis."""
    return np.sqrt(np.einsum("i...,i...->...", vectors, vectors))


def ratio(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Divide by what is never negative, and is 0 only where the quotient does not matter."""
    return a / np.maximum(b, 1e-30)


def measure(tracks: Trajectories, steps: np.ndarray, breaks: np.ndarray) -> Motion:
    """Thin timed tracks, and take their scales. The fixes around each break are kept."""
    t = np.nan_to_num(np.asarray(tracks.t))  # a line with no time takes none, and is never cut
    keep = _nodes(tracks, t, steps)
    keep[breaks] = keep[breaks - 1] = True
    fixes = np.flatnonzero(keep)
    offsets = np.searchsorted(fixes, tracks.offsets)
    starts = offsets[:-1]
    points, t = np.ascontiguousarray(tracks.points(fixes).T), t[fixes]
    moves, elapsed = np.diff(points, prepend=0.0), np.diff(t, prepend=0.0)
    moves[:, starts] = elapsed[starts] = 0
    steps = length(moves)

    # Travel is where a step goes on like the one before. Jitter, spikes and leaps weigh little.
    onward, shorter = np.zeros((2, len(fixes)))
    onward[1:] = np.einsum("ij,ij->j", moves[:, 1:], moves[:, :-1])
    shorter[1:] = np.minimum(steps[1:], steps[:-1]) * (onward[1:] > 0.5 * steps[1:] * steps[:-1])
    weights = (shorter * shorter + 1e-9 * steps * steps) * (elapsed > 0)
    total = np.add.reduceat(weights, starts)
    speed = ratio(np.add.reduceat(weights * ratio(steps, elapsed), starts), total)
    interval = ratio(total, np.add.reduceat(ratio(weights, elapsed), starts))
    box = np.maximum.reduceat(points, starts, axis=1) - np.minimum.reduceat(points, starts, axis=1)
    persistence = ratio(np.add.reduceat(onward, starts), np.add.reduceat(steps * steps, starts))
    owner = np.repeat(np.arange(len(starts)), np.diff(offsets))
    resolved = (shorter > 0) & (steps > _BRISK * speed[owner] * elapsed)
    resolved[:-1] &= shorter[1:] > 0
    return Motion(
        fixes,
        t,
        owner,
        points,
        steps,
        elapsed,
        resolved,
        offsets,
        length(box),
        speed,
        interval,
        persistence,
        tracks.geographic and tracks.clock,
    )


def _nodes(tracks: Trajectories, t: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """Mark a fix a minute, or more of an object that crosses its range in a few minutes."""
    starts, counts, elapsed = tracks.offsets[:-1], tracks.counts, tracks.intervals()
    box = np.maximum.reduceat(tracks.xy, starts) - np.minimum.reduceat(tracks.xy, starts)
    extent = length(box.T) * (111e3 if tracks.geographic else 1)
    speeds = np.divide(steps, elapsed, out=np.zeros(len(t)), where=elapsed > 0)
    speed = ratio(np.add.reduceat(steps * speeds, starts), np.add.reduceat(steps, starts))
    period = np.repeat(np.clip(ratio(extent, _LOOKS * speed), 1e-9, MINUTE), counts)
    keep = changes(np.floor((t - np.repeat(t[starts], counts)) / period))
    keep[:-1] |= elapsed[1:] > period[1:]  # the last fix before a silence
    keep[starts] = keep[tracks.offsets[1:] - 1] = True
    return keep
