"""Where a path folds back on itself.

Around a turn, the path some way before a point lies beside the path as far after it. A bend does
not fold like that, and a spur folds for only a short way.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.ragged import Ruler, lowest, offsets_of, owners, ranges
from .fixes import Fixes, Runs

_SAMPLES = 20  # on a leg
_LAGS = (2, 4, 6, 8)  # samples before and after a point that are compared
_NEAR = 4  # samples on either side that belong to a turn
_BEND = 0.5  # the least sharp fold that counts as a turn


class Turns(NamedTuple):
    """Turns, in order.

    Attributes:
        run: the run that each is in.
        around: the fixes that belong to it.
        apex: its farthest fix.
        fold: 0 if the way back retraces the way out, and 1 for a straight line.
        room: its distance along the path from the nearer end of the run, in legs.
    """

    run: np.ndarray
    around: Runs
    apex: np.ndarray
    fold: np.ndarray
    room: np.ndarray


def find_turns(fixes: Fixes, travel: np.ndarray, runs: Runs, legs: np.ndarray) -> Turns:
    """Search runs of fixes, given the distance travelled to each fix, and a leg's in each run."""
    counts = runs.lasts - runs.firsts + 1
    rows, offsets = ranges(runs.firsts, counts), offsets_of(counts)
    steps = travel[rows]
    steps[offsets[:-1]] = 0
    lengths = np.add.reduceat(steps, offsets[:-1])

    spaces = np.rint(_SAMPLES * lengths / legs).astype(np.int64) + 1
    run = owners(offsets_of(spaces + 1))
    place = ranges(0 * spaces, spaces + 1)
    index, share = Ruler(steps, offsets).locate(run, place / spaces[run])
    before = rows[index]
    samples = fixes.points.take(before, axis=0)
    samples += ground.scaled(fixes.moves.take(before + 1, axis=0), share)
    room = np.minimum(place, spaces[run] - place)
    fold = _folds(samples, room) / (lengths / spaces)[run]

    sharpest = fold < _BEND
    for lag in range(1, 2 * _NEAR + 1):  # samples near an end have no fold, so runs do not meet
        sharpest[lag:] &= fold[lag:] < fold[:-lag] - 1e-6
        sharpest[:-lag] &= fold[:-lag] <= fold[lag:] + 1e-6
    turns = np.flatnonzero(sharpest)
    firsts = np.maximum(before[turns - _NEAR], runs.firsts[run[turns]] + 1)
    lasts = np.minimum(before[turns + _NEAR] + 1, runs.lasts[run[turns]] - 1)

    # The apex is the fix farthest from where the way in and the way out meet.
    lag = np.minimum(room[turns], _LAGS[-1])
    base = (samples.take(turns - lag, axis=0) + samples.take(turns + lag, axis=0)) / 2
    near, turn = ranges(firsts, lasts - firsts + 1), owners(offsets_of(lasts - firsts + 1))
    apex = near[lowest(-ground.norm(fixes.points.take(near, axis=0) - base[turn]), turn)]
    room_left = room[turns] / _SAMPLES
    return Turns(run[turns], Runs(firsts, lasts), apex, fold[turns], room_left)


def _folds(samples: np.ndarray, room: np.ndarray) -> np.ndarray:
    """Return how far apart the path is before and after each sample, for each step along it."""
    apart, along = np.zeros((2, len(room)))
    for lag in _LAGS:
        fits = room[lag:-lag] >= lag
        apart[lag:-lag] += ground.norm(samples[2 * lag :] - samples[: -2 * lag]) * fits
        along[lag:-lag] += 2 * lag * fits
    return np.where(room >= _NEAR, apart / np.maximum(along, 1), np.inf)
