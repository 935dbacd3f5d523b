"""Oddness among the other tracks of the same input, and how far that traffic varies."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..base import groups
from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from .comparing import PATH, SUPPORT, WAIT, Comparison, excess_waits
from .explaining import Part, explain, gathered
from .judging import Judge
from .legs import Legs, legs_of
from .peers import Peers
from .regions import regions_of
from .result import Deviations, Oddness
from .screening import stand_ins

FLOORS = np.array([0.05, 0.35, 0.1])
"""The least tolerance of path (of the extent), pace (a log ratio) and wait (of the duration)."""

WIDEST = 0.6
"""Beyond this share of its extent a track is alone, if there is regular traffic to differ from."""

_QUORUM = 4  # so many tracks make a rule, such as a speed, a direction or a terminal
_TIMES = np.array([1.5, 3.0, 3.0])  # a tolerance is so many times what is typical nearby,
_TYPICAL = np.array([0.6, 0.7, 0.85])  # which is this quantile of the neighbours' own departures
_STRAYS = 0.9  # paths beyond this quantile of all are typical of nothing, even of each other
_DIFFUSE, _MOST_DIFFUSE = 2.25, 0.15  # none has less than this times the median, up to that
_REGULAR = 0.25, 0.07  # traffic is regular if this share of it keeps this near to others' paths
_DENSE, _SPARSEST = 0.04, 2  # steps of this share of the extent cut none; the most to allow
_GLANCE = 3  # the nearest legs, which every leg is compared with
_GLANCED = 0.6  # about what a closer look would leave of the score that they give
_NEIGHBOURS = 10  # those that a leg in doubt is compared with
_AROUND = 20  # and those that say what is typical
_DOUBT = 0.5  # a closer look mostly lowers a score, so one below this gets none


def among_traffic(tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT) -> Oddness:
    """Say how unlike the traffic of its region each track is, where, and why.

    Time and memory grow in proportion to the fixes. The order of the tracks does not matter.

    Args:
        tracks: each of positive length.
        shapes: from `tracks.shapes()`.
        progress: gets the fraction done.
    """
    screening, progress = progress.split(1, 9)
    stand_in = stand_ins(tracks, shapes, screening)
    judged = stand_in == np.arange(len(tracks))
    (region,) = regions_of(tracks, shapes, shapes if judged.all() else shapes[judged])
    regions = [np.flatnonzero(judged)[rows] for rows in groups.members(region) if len(rows)]

    def parts() -> Iterator[Part]:
        for rows, stage in zip(regions, progress.split(*map(len, regions))):
            cutting, glancing, judging = stage.split(3, 5, 4)
            local, outlines = tracks, shapes
            if len(rows) < len(tracks):
                local, outlines = tracks.take(rows), shapes[rows]
            legs = legs_of(local, outlines, cutting, bounded=True)
            if len(rows) > SUPPORT or len(legs) > 2 * SUPPORT + 1:  # or there is no traffic
                traffic = Traffic(local, outlines, legs, np.ones(len(legs), dtype=bool), glancing)
                yield Part(rows, rows, *traffic.judge(legs, FLOORS[:, None], judging))

    result = gathered(tracks, tracks, parts())
    result.score[~judged] = np.minimum(result.score[stand_in[~judged]], 1)
    return result


class Traffic:
    """The legs of a region's tracks, and how far they depart from each other.

    Only the `real` legs say that. The others are lines that stand for routes.
    """

    def __init__(
        self,
        tracks: Trajectories,
        shapes: np.ndarray,
        legs: Legs,
        real: np.ndarray,
        progress: Progress,
    ) -> None:
        self._legs, self._ends, self._search = legs, shapes[:, [0, -1]], Peers(tracks, legs)
        self._quorum = _QUORUM if real.any() else SUPPORT
        self._least, self._proposed = FLOORS[:, None], np.full((3, len(legs)), np.nan)
        self._own = self._glance(legs, progress)
        if real.any():
            self._least, self._proposed = _proposals(legs, np.where(real, self._own[1], np.nan))

    def judge(
        self, legs: Legs, floors: np.ndarray, progress: Progress
    ) -> tuple[np.ndarray, Deviations]:
        """Judge its own legs or others, whose tolerances have these `floors`; as `explain` does."""
        glancing, widening, looking, explaining = progress.split(4, 1, 2, 1)
        comparison, worst = self._own if legs is self._legs else self._glance(legs, glancing)
        tolerances = np.maximum(self._least, floors) * np.ones(len(legs))
        tolerances[PATH] = np.maximum(tolerances[PATH], legs.noise / legs.extent)
        rows = np.flatnonzero((worst > _DOUBT * tolerances).any(axis=0))
        around = self._search.alike(legs, rows, _AROUND, widening)
        tolerances[:, rows] = np.fmax(tolerances[:, rows], self._typical(legs, rows, around))
        # Fixes that are sparser than the traffic's cut corners that it does not.
        usual_step = np.maximum(
            np.median(self._legs.step[around], axis=1), _DENSE * legs.extent[rows]
        )
        tolerances[:, rows] *= np.clip(legs.step[rows] / usual_step, 1, _SPARSEST)
        tolerances *= legs.allowance

        scores = (worst / tolerances).max(axis=0)
        doubted = scores[rows] > _DOUBT
        judge = Judge(comparison, self._search, tolerances)
        verdict = judge.look(
            _GLANCED * scores, rows[doubted], around[doubted, :_NEIGHBOURS], looking
        )
        return explain(judge, verdict, explaining)

    def _glance(self, legs: Legs, progress: Progress) -> tuple[Comparison, np.ndarray]:
        """Return (3, m) each leg's worst departures from the few legs that are most like it."""
        searching, comparing = progress.split(2, 3)
        waits = excess_waits(legs, self._legs, self._ends, self._quorum)
        comparison = Comparison(legs, self._legs, waits, SUPPORT, self._quorum)
        every = np.arange(len(legs))
        nearest = self._search.alike(legs, every, _GLANCE, searching)
        return comparison, comparison.departures(every, nearest, comparing).max(axis=2)

    def _typical(self, legs: Legs, rows: np.ndarray, around: np.ndarray) -> np.ndarray:
        """Return (3, b) the tolerances that the other tracks `around` these legs propose."""
        own = (legs is self._legs) & (self._legs.track[around] == legs.track[rows, None])
        proposed = np.where((around < 0) | own, np.nan, self._proposed[:, around])
        # A fragment among longer tracks has fewer ways to follow, and is off them more easily.
        proposed[PATH] *= np.cbrt(
            np.maximum(self._legs.extent[around] / legs.extent[rows, None], 1)
        )
        rank = _TYPICAL[:, None] * np.maximum(np.isfinite(proposed).sum(axis=2) - 1, 0)
        return np.take_along_axis(np.sort(proposed), rank.astype(np.int64)[..., None], 2)[..., 0]


def _proposals(legs: Legs, worst: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a region's (3, 1) least tolerances, and (3, m) those that each leg proposes."""
    median, strays = np.nanquantile(worst[PATH], [0.5, _STRAYS])
    # Tracks of a few fixes follow each other by chance, so they count for less.
    regular = np.nanquantile(np.repeat(worst[PATH], np.minimum(legs.fixes, 32) // 2), _REGULAR[0])
    least = FLOORS[:, None].copy()
    least[PATH] = np.clip(_DIFFUSE * median, least[PATH], _MOST_DIFFUSE)
    proposed = np.maximum(_TIMES[:, None] * worst, least)
    proposed[PATH] = proposed[PATH].clip(max=min(_TIMES[PATH] * strays, WIDEST))
    proposed[WAIT] = np.maximum.reduceat(proposed[WAIT], legs.offsets[:-1])[legs.track]
    # Where hardly any track follows another, there is no usual way to depart from.
    return least, proposed * np.maximum(np.minimum(worst[PATH], regular) / _REGULAR[1], 1) ** 2
