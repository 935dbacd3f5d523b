"""The automatic cut of an object's track into its trips.

Each track that travels is judged by itself, so it is cut alone as it is among others.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import first_where
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .halts import BERTH, SCATTER, Halts, find_halts
from .motion import Motion, measure
from .splitting import between, gap_cuts
from .stays import drop_lapses, find_pauses, find_silences, find_stays, goes_one_way, shortest_stay
from .terminals import find_terminals

STAY, SILENCE, TERMINAL = range(3)


@dataclass(frozen=True, eq=False)
class Cuts:
    """Where trips end, in order.

    Attributes:
        arrivals, departures: the fix that ends one trip, and the fix that begins the next.
        paused, resumed: the first and last fix of each pause, which ends no trip.
        kinds: each cut's: `STAY`, `SILENCE` or `TERMINAL`.
        radius, duration: (tracks,) what counted as a stay, for each track.
    """

    arrivals: np.ndarray
    departures: np.ndarray
    paused: np.ndarray
    resumed: np.ndarray
    kinds: np.ndarray
    radius: np.ndarray
    duration: np.ndarray


def find_cuts(tracks: Trajectories, max_gap: float | None, progress: Progress) -> Cuts:
    """Find where trips end. A given `max_gap` alone decides on gaps in which the object moved."""
    at_gaps, at_stops = progress.split(1, 5)
    gaps, steps = gap_cuts(tracks, max_gap, at_gaps), tracks.steps
    swing = _swing(tracks)

    def cut(part: tuple[slice, slice, Trajectories]) -> tuple[np.ndarray, ...]:
        _, fixes, batch = part
        breaks = gaps[slice(*np.searchsorted(gaps, [fixes.start, fixes.stop]))] - fixes.start
        found = _cut(batch, steps[fixes], breaks, swing, max_gap is None)
        return *(column + fixes.start for column in found[:4]), *found[4:]

    return Cuts(*map(np.concatenate, zip(*in_threads(cut, tracks.batches(at_stops)))))


def _swing(tracks: Trajectories) -> float:
    """Only beside others that go far is a small, slow track a ship at anchor and not a cow."""
    fixes = tracks.offsets[:-1, None] + (tracks.counts[:, None] - 1) * np.arange(6) // 5
    points = tracks.points(fixes[:: 1 + len(fixes) // 5000])
    return np.clip(ground.distance(points[:, :1], points).max() / 10, SCATTER, BERTH)


def _cut(
    tracks: Trajectories, steps: np.ndarray, breaks: np.ndarray, swing: float, at_silences: bool
) -> tuple[np.ndarray, ...]:
    motion = measure(tracks, steps, breaks)
    breaks = np.searchsorted(motion.fixes, breaks)
    halts = find_halts(motion, swing)
    one_way = goes_one_way(motion, halts)
    shortest = shortest_stay(motion, halts, one_way)
    breaks = drop_lapses(motion, one_way, breaks) if at_silences else breaks
    resumed = np.union1d(breaks, find_silences(motion, halts, shortest, one_way))
    firsts, lasts = find_stays(motion, halts, shortest, one_way, resumed if at_silences else breaks)
    owner = motion.owner[firsts]
    grazes = (lasts - firsts + 1 == np.diff(motion.offsets)[owner]) & (motion.extent[owner] > swing)
    firsts, lasts = firsts[~grazes], lasts[~grazes]
    resumed = resumed[np.searchsorted(firsts, resumed) == np.searchsorted(lasts, resumed)]
    counts = [len(firsts), len(resumed)]
    firsts, lasts = np.append(firsts, resumed - 1), np.append(lasts, resumed)
    stretches = between(motion.offsets, firsts, lasts)
    reached, left = find_terminals(motion, halts, one_way, stretches)

    kinds = np.repeat([STAY, SILENCE, TERMINAL], [*counts, len(reached)])
    firsts, lasts = np.append(firsts, reached), np.append(lasts, left)
    order = np.lexsort((lasts, firsts))
    if not at_silences:
        order = order[(kinds[order] != SILENCE) | np.isin(lasts[order], breaks)]
    firsts, lasts, kinds = firsts[order], lasts[order], kinds[order]
    arrivals, departures = _to_fixes(tracks, motion, halts, firsts, lasts, kinds != SILENCE)
    pauses = find_pauses(motion, halts, *between(motion.offsets, firsts, lasts))
    paused, resumed = motion.fixes[halts.firsts[pauses]], motion.fixes[halts.lasts[pauses]]
    return arrivals, departures, paused, resumed, kinds, halts.radius, shortest


def _to_fixes(
    tracks: Trajectories,
    motion: Motion,
    halts: Halts,
    firsts: np.ndarray,
    lasts: np.ndarray,
    stopped: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Move the ends of each halt from nodes to the fixes at which the object arrives and leaves."""
    arrivals, departures = motion.fixes[firsts], motion.fixes[lasts]
    stop = np.flatnonzero(stopped & (lasts > firsts))
    firsts, lasts = firsts[stop], lasts[stop]
    owner = motion.owner[firsts]
    inside = np.minimum(firsts[:, None] + np.arange(1, 6), lasts[:, None])
    jitter = np.minimum(2 * np.median(motion.steps[inside], axis=1), halts.jitter[owner])

    def settle(node: np.ndarray, inward: int, edge: np.ndarray) -> np.ndarray:
        """Walk in from beside the halt, to the first fix that is as near it as its jitter."""
        here, fixes = motion.points.take(node + inward, axis=1).T, motion.fixes
        start = fixes[node - inward * (node != edge)] + inward * (node != edge)
        end = fixes[node + inward]

        def near(search: np.ndarray, index: np.ndarray) -> np.ndarray:
            return ground.norm(tracks.points(inward * index) - here[search]) <= jitter[search]

        found = inward * first_where(inward * start, inward * end, near)
        return np.where((found == end) | (node == edge), fixes[node], found)

    early = settle(firsts, 1, motion.offsets[owner])
    late = settle(lasts, -1, motion.offsets[owner + 1] - 1)
    # Neither may cross the other, nor the cut beside it.
    fine = (early < late) & (early > np.append(-1, departures)[stop])
    arrivals[stop[fine]] = early[fine]
    fine &= late < np.append(arrivals, len(tracks.xy))[stop + 1]
    departures[stop[fine]] = late[fine]
    return arrivals, departures
