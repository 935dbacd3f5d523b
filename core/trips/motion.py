"""Each object's own scales: how far it ranges, how fast it travels and how often it reports."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.ragged import changes, owners
from ..base.trajectories import Trajectories

MINUTE = 60.0
"""Waits are judged in minutes as well as by the object's scales. A counter is taken as seconds."""

SPARSE = 15 * MINUTE
"""Fixes this far apart show the course of a journey, but not what happens on the way."""

_BRISK = 0.4  # of the usual speed
_JITTERY = 0.15  # the share of steps that turn back in a track with much jitter
_GPS = 30.0  # metres: the step of a poor receiver's jitter
_CLEAR = 5  # a step of travel stands clear at this many steps of jitter
_FAR = 40  # steps of jitter: an object with a wider range is not parked
_FRAMES = 8  # a counter that rises by more between fixes is not counting video frames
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
        noise: (tracks,) the usual step of its jitter, or 0 if it has little.
        seconds: (tracks,) true if its time is unlikely to be a count of video frames.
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
    noise: np.ndarray
    seconds: np.ndarray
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
    """Thin timed tracks and take their scales. The fixes around each break are kept."""
    t = np.nan_to_num(np.asarray(tracks.t))  # a line with no time takes none, and is never cut
    starts, ends, elapsed = tracks.offsets[:-1], tracks.offsets[1:] - 1, tracks.intervals()
    period = _first_period(tracks, steps, elapsed)
    span = (t[ends] - t[starts]) / _LOOKS
    since = t - np.repeat(t[starts], tracks.counts)
    jittery = np.zeros(len(tracks), dtype=bool)
    while True:
        periods = np.repeat(period, tracks.counts)
        keep = changes(np.floor(since / periods))
        keep[:-1] |= elapsed[1:] > periods[1:]  # the last fix before a silence
        keep[starts] = keep[ends] = keep[breaks] = keep[breaks - 1] = True
        motion = _describe(tracks, t, np.flatnonzero(keep), jittery)
        jittery = motion.noise > 0  # the fewer nodes of the next look may not prove it again
        # What gets far, however slowly, shows its travel over longer steps.
        longest = np.minimum(
            span, np.where(motion.extent > _FAR * motion.noise, SPARSE / 2, MINUTE)
        )
        drowned = (motion.speed * motion.interval < _CLEAR * motion.noise) & (period < longest)
        if not drowned.any():
            return motion
        period[drowned] = np.minimum(2 * np.maximum(period, motion.interval), longest)[drowned]


def _first_period(tracks: Trajectories, steps: np.ndarray, elapsed: np.ndarray) -> np.ndarray:
    """Return a minute, or less for an object that crosses its range in a few minutes."""
    starts = tracks.offsets[:-1]
    box = np.maximum.reduceat(tracks.xy, starts) - np.minimum.reduceat(tracks.xy, starts)
    extent = length(box.T) * (111e3 if tracks.geographic else 1)
    speeds = np.divide(steps, elapsed, out=np.zeros(len(steps)), where=elapsed > 0)
    speed = ratio(np.add.reduceat(steps * speeds, starts), np.add.reduceat(steps, starts))
    return np.clip(ratio(extent, _LOOKS * speed), 1e-9, MINUTE)


def _describe(tracks: Trajectories, t: np.ndarray, fixes: np.ndarray, known: np.ndarray) -> Motion:
    offsets = np.searchsorted(fixes, tracks.offsets)
    starts, owner = offsets[:-1], owners(offsets)
    points, t = np.ascontiguousarray(tracks.points(fixes).T), t[fixes]
    moves, elapsed = np.diff(points, prepend=0.0), np.diff(t, prepend=0.0)
    moves[:, starts] = elapsed[starts] = 0
    steps = length(moves)

    def each(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, starts, dtype=float)

    cosine, shorter = np.zeros((2, len(fixes)))  # of each step and the one before
    cosine[1:] = ratio(np.einsum("ij,ij->j", moves[:, 1:], moves[:, :-1]), steps[1:] * steps[:-1])
    shorter[1:] = np.minimum(steps[1:], steps[:-1])
    onward, back = cosine > 0.5, cosine < -0.5

    # Jitter turns back more often than aside. A random walk does not, and a shuttle seldom turns.
    backs, turns = each(back), each(~onward & (shorter > 0))
    noise, nodes = ratio(each(shorter * back), backs), np.diff(offsets)
    # Turns that are small beside its travel, or only seconds apart, need less proof. Those of a
    # receiver's size need none.
    ahead = shorter * shorter * onward
    small = 3 * noise * each(ahead) < each(ahead * shorter)
    proof = np.where(small | (each(elapsed) < MINUTE / 2 * nodes), 0, np.sqrt(turns)) + 2
    proven = (2 * backs - turns > proof) & (backs > _JITTERY * nodes)
    metres = tracks.geographic and tracks.clock
    noise *= known | proven | ((backs >= 2) & (noise < _GPS) & metres)
    box = np.maximum.reduceat(points, starts, axis=1) - np.minimum.reduceat(points, starts, axis=1)

    # Travel is where a step goes on like the one before. Jitter, spikes and leaps weigh little.
    weights = np.maximum(shorter - 2 * noise[owner], 0) * onward
    weights = (weights * weights + 1e-9 * steps * steps) * (elapsed > 0)
    speed = ratio(each(weights * ratio(steps, elapsed)), each(weights))
    interval = ratio(each(weights), each(ratio(weights, elapsed)))
    resolved = onward & (steps > (_BRISK * speed)[owner] * elapsed)
    resolved[:-1] &= onward[1:]
    columns = fixes, t, owner, points, steps, elapsed, resolved, offsets
    seconds = (each(elapsed) > _FRAMES * tracks.counts) | tracks.clock | tracks.geographic
    return Motion(*columns, length(box), speed, interval, noise, seconds, metres)
