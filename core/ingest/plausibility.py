"""Whether fixes with no id, or no time, can be taken as paths."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.errors import InputError
from ..base.ragged import changes, owners, positive_medians
from ..base.text import tr
from ..base.trajectories import Trajectories

_LOOK = 500_000  # fixes; a zigzag shows long before this
_LAGS = range(2, 9)
_HEADWAY = 1.25  # two steps go 2 times as far as one on a line, 1.4 in a random walk, 1 if shuffled
_RETURN = 1.05  # interleaved objects come back as near as one step, each on its turn
_LEAP, _GREAT_LEAP = 4, 20  # times the usual long step
_LEAP_SHARE = 0.05  # of the whole length


class NotOnePathError(InputError):
    """Joining the fixes would give a zigzag. `missing` names the parameters that would help."""

    def __init__(self, missing: list[str]) -> None:
        self.missing = missing
        cures = {
            "ID_FIELD": tr("ID_FIELD to the field that names each moving object"),
            "TIME_FIELD": tr("TIME_FIELD to a time or a row number that orders the fixes"),
        }
        message = tr("The points do not form one path in the order that they have: set {cures}.")
        super().__init__(message.format(cures=tr(", and ").join(cures[name] for name in missing)))


def plausible(tracks: Trajectories) -> bool:
    """Tell paths from shuffled, interleaved or strung-together fixes."""
    return not _zigzags(tracks) and not _leaps(tracks)


def mixes_objects(tracks: Trajectories, codes: np.ndarray) -> bool:
    """Tell whether tracks run from one object into another, given what looks like each fix's id.

    Without time, any change of id counts. With it, the id may name one object's trips, so the
    changes must fall on long steps.
    """
    switches = changes(codes)
    switches[tracks.offsets[:-1]] = False
    if tracks.t is None or not switches.any():
        return bool(switches.any())
    return bool(
        np.median(tracks.steps[switches]) > _LEAP * np.median(tracks.steps[tracks.steps > 0])
    )


def _zigzags(tracks: Trajectories) -> bool:
    """A path gets farther in several steps than in one. Shuffled or interleaved fixes do not."""
    moved = tracks.steps[:_LOOK] > 0
    moved[tracks.offsets[tracks.offsets < len(moved)]] = True
    fixes = np.flatnonzero(moved)
    points, owner = tracks.points(fixes), np.searchsorted(tracks.offsets, fixes, "right")

    def distances(lag: int) -> np.ndarray:
        return ground.distance(points[lag:], points[:-lag])[owner[lag:] == owner[:-lag]]

    def typical(values: np.ndarray) -> float:
        """The mean without the longest few, which a stray fix would otherwise set."""
        return np.sort(values)[: len(values) - len(values) // 200 - 2 * (len(values) > 8)].mean()

    steps = distances(1)
    enough = (d for d in map(distances, _LAGS) if len(d) >= max(4, len(steps) / 2))
    ratios = [typical(apart) / typical(steps) for apart in enough if typical(steps) > 0]
    return bool(ratios) and (min(ratios) < _RETURN or sum(ratios) / len(ratios) < _HEADWAY)


def _leaps(tracks: Trajectories) -> bool:
    """Tracks strung end to end show as single long steps that time does not explain."""
    steps = tracks.steps
    if not steps.any():
        return False
    owner = owners(tracks.offsets)
    padded = np.pad(steps, 1)
    usual = np.maximum(padded[:-2], padded[2:])  # so a spike, with its two long steps, is no leap
    usual = np.maximum(usual, positive_medians(steps, tracks.offsets)[owner])
    usual = np.maximum(usual, np.percentile(steps[steps > 0], 75))
    if tracks.t is not None:
        elapsed = tracks.intervals()
        pace = positive_medians(elapsed, tracks.offsets)[owner]
        usual = usual * np.maximum(1, np.divide(elapsed, pace, out=0 * pace, where=pace > 0))
    leaps = steps > _LEAP * usual
    evident = leaps.sum() >= 3 or (steps > _GREAT_LEAP * usual).any()
    return bool(evident and steps[leaps].sum() > _LEAP_SHARE * steps.sum())
