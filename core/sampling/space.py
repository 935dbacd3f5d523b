"""How far apart whole tracks are, for the polish and for choosing representatives."""

from __future__ import annotations

import numpy as np

from .. import distances, ground
from ..progress import SILENT, Progress
from ..trajectories import GAP_POINTS, Trajectories
from .axes import DAY, Axis, Periods, times

_POINTS = GAP_POINTS // 2  # in a sketch
_SURVEY = 2000  # tracks that set the centre and the extent
_PAIRS = 1 << 16  # matrix entries at a time
_TRACKS = 2048  # tracks at a time
_ROUNDING = 1e-7  # the square root of float64's error, and some
_LEAF = 256
_FEW_PICKS = 1024


class Space:
    """Tracks as points, numbered by their place in `order`.

    The *separation* of two tracks is their gap. On the time of day and lifespan axes it has their
    distance in time as a second leg, scaled so that time counts about as much as place. A *sketch*
    is a short vector whose Euclidean distances are close to separations and far cheaper.

    Attributes:
        sketches: (tracks, columns) float32.
        luck: (tracks,) numbers between 0 and 1, as good as random but fixed by each track.
        horizon: a separation that only a stray track has from the rest. Costs stop rising there,
            so that one wrong fix does not outweigh all the other tracks.
    """

    def __init__(
        self, tracks: Trajectories, order: np.ndarray, periods: Periods, progress: Progress = SILENT
    ) -> None:
        self._order = order
        self.luck = ((tracks.fingerprints[order] & np.uint64(2**32 - 1)) + 0.5) / 2**32
        self._shapes = tracks.shapes(progress.part(0, 0.8))
        survey = self._shapes[order[:_SURVEY], ::4]
        self._origin = np.median(survey, axis=(0, 1))
        extent = 2 * float(np.percentile(ground.norm(survey - self._origin), 95)) or 1.0
        self.horizon = 2 * extent
        self._when = extent * _when(tracks, periods)[order]
        self._timed = self._when.shape[1] > 0
        self._columns = _POINTS * self._shapes.shape[2]
        self.sketches = np.empty((len(order), self._columns + self._when.shape[1]), np.float32)
        self.sketches[:, self._columns :] = self._when
        for block in progress.part(0.8, 1).blocks(len(order), _TRACKS):
            shapes = self.shapes(block) - self._origin
            pairs = (shapes[:, ::2] + shapes[:, 1::2]) * (0.5 / np.sqrt(_POINTS))
            self.sketches[block, : self._columns] = pairs.reshape(len(pairs), -1)

    def __len__(self) -> int:
        return len(self._order)

    def shapes(self, tracks: np.ndarray | slice) -> np.ndarray:
        """Return these tracks as `gaps` takes them."""
        return self._shapes.take(self._order[tracks], axis=0)

    def gaps(self, a: np.ndarray, b: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Return the gap between each track of `a` and its partner in `b`."""
        return distances.paired_gaps(
            self._shapes, self._order[a], self._shapes, self._order[b], progress
        )

    def separations(self, a: np.ndarray, b: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Return the separation between each track of `a` and its partner in `b`."""
        apart = self.gaps(a, b, progress)
        if self._timed:
            apart = np.hypot(apart, _lengths(self._when[a] - self._when[b]))
        return np.minimum(apart, self.horizon)

    def matrix(self, tracks: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Return the float32 separations among a bounded set of tracks, with chords for arcs."""
        points = (self.shapes(tracks) - self._origin).transpose(1, 0, 2)
        factors = [_factors(place) for place in points]
        left, right = _factors(self._when[tracks])
        count = len(tracks)
        result = np.empty((count, count), dtype=np.float32)
        for rows in progress.blocks(count, max(1, _PAIRS // count)):
            rest = slice(rows.start, None)
            total = np.zeros_like(result[rows, rest])
            for a, b in factors:
                total += _roots(a[rows] @ b[:, rest])
            total /= GAP_POINTS
            if self._timed:
                total = np.sqrt(total * total + _roots(left[rows] @ right[:, rest]) ** 2)
            total *= total > _ROUNDING * self.horizon  # copies of a track are exactly 0 apart
            result[rows, rest] = np.minimum(total, self.horizon)
            result[rest, rows] = result[rows, rest].T
        np.fill_diagonal(result, 0)
        return result

    def roughly_nearest(
        self, tracks: np.ndarray, picks: np.ndarray, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the place in `picks` of each track's nearest by sketch, and how far that is."""
        right = _factors(self.sketches[picks].astype(float))[1]
        owner, squares = np.empty(len(tracks), dtype=np.int64), np.empty(len(tracks))
        for block in progress.blocks(
            len(tracks), int(np.clip(2 * _PAIRS // len(picks), 32, _TRACKS))
        ):
            scores = _lifted(self.sketches.take(tracks[block], axis=0).astype(float)) @ right
            owner[block] = best = scores.argmin(axis=1)
            squares[block] = scores[np.arange(len(best)), best]
        return owner, np.sqrt(np.maximum(squares, 0))

    def nearest(
        self, tracks: np.ndarray, picks: np.ndarray, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the place in `picks` of each track's representative, and how far away it is.

        That is the pick with the least gap or, where time counts, the nearest by sketch.
        """
        if self._timed:
            return self.roughly_nearest(tracks, picks, progress)
        targets = self.shapes(picks)
        owner, apart = np.empty(len(tracks), dtype=np.int64), np.empty(len(tracks))
        for block in progress.blocks(len(tracks), 16 * _TRACKS):
            stage = progress.part(block.start / len(tracks), block.stop / len(tracks))
            owner[block], apart[block] = distances.nearest(
                self.shapes(tracks[block]), targets, stage
            )
        return owner, apart

    def represent(
        self, picks: np.ndarray, guess: np.ndarray | None = None, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return `nearest`'s place in `picks` for every track. A pick represents itself.

        A `guess` at the answer keeps a large sample from costing tracks × picks: the tracks are
        halved again and again, and each half keeps only the picks that could beat its guesses.
        """
        owner = np.full(len(self), -1)
        owner[picks] = np.arange(len(picks))
        others = np.flatnonzero(owner < 0)
        if guess is None or len(picks) <= _FEW_PICKS or not len(others):
            owner[others] = self.nearest(others, picks, progress)[0]
            return owner
        bound = np.zeros(len(self))
        for block in progress.part(0, 0.1).blocks(len(others), _TRACKS):
            these, guessed = others[block], picks[guess[others[block]]]
            rough = _lengths(self.sketches[these] - self.sketches[guessed])
            bound[these] = rough if self._timed else self.gaps(these, guessed)
        owner[others] = guess[others]
        others = others[bound[others] > 0]
        stack, done = [(others, np.arange(len(picks)))] if len(others) else [], 0
        while stack:
            tracks, near = stack.pop()
            here = 0.1 + 0.9 * done / len(others)
            waiting = progress.part(here, here)
            low, high = self._box(tracks, waiting)
            slack = 1e-5 * float(max(np.abs(low).max(), np.abs(high).max()))  # float32 rounding
            outside = self._outside(picks[near], low, high, waiting)
            near = near[outside <= bound[tracks].max() + slack]
            if len(tracks) > _LEAF and len(near) > _LEAF:
                ranked = np.argpartition(
                    self.sketches[tracks, (high - low).argmax()], len(tracks) // 2
                )
                stack += [(tracks[half], near) for half in np.array_split(ranked, 2)]
            else:
                owner[tracks] = near[self.nearest(tracks, picks[near], waiting)[0]]
                done += len(tracks)
        return owner

    def _box(self, tracks: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        corners = []
        for block in progress.blocks(len(tracks), _PAIRS):
            sketches = self.sketches.take(tracks[block], axis=0)
            corners += [sketches.min(axis=0), sketches.max(axis=0)]
        return np.min(corners, axis=0), np.max(corners, axis=0)

    def _outside(
        self, tracks: np.ndarray, low: np.ndarray, high: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Return a lower bound on how far each track is from any whose sketch is in a box."""
        result = np.empty(len(tracks))
        for block in progress.blocks(len(tracks), _TRACKS):
            sketches = self.sketches.take(tracks[block], axis=0)
            excess = sketches - np.minimum(np.maximum(sketches, low), high)
            if self._timed:
                result[block] = _lengths(excess)
            else:
                by_point = ground.norm(excess.reshape(len(excess), _POINTS, -1))
                result[block] = np.einsum("ij->i", by_point) / np.sqrt(_POINTS)
        return result


def _when(tracks: Trajectories, periods: Periods) -> np.ndarray:
    """Return two of each track's times as coordinates, in extents; none if time does not count.

    They are a quarter of the fixes in from each end, where a wrong stamp does not sort. Times
    spread evenly are a third of the extent apart on average, much as places are.
    """
    if periods.axis in (Axis.DISTANCE, Axis.DURATION):
        return np.empty((len(tracks), 0))
    inset = tracks.counts // 4
    ends = times(tracks)[np.stack([tracks.offsets[:-1] + inset, tracks.offsets[1:] - 1 - inset], 1)]
    if periods.axis == Axis.LIFESPAN:
        return np.clip((ends - periods.start) / periods.span, 0, 1) / np.sqrt(2)
    angles = ends % DAY * (2 * np.pi / DAY)
    return np.hstack([np.cos(angles), np.sin(angles)]) / (4 * np.sqrt(2))


def _lengths(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def _lifted(points: np.ndarray) -> np.ndarray:
    return np.column_stack([points, np.einsum("ij,ij->i", points, points), np.ones(len(points))])


def _factors(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return two matrices whose product is the squared distances among `points`.

    They stay float64: the terms cancel, and float32 would blur lanes in data that spans a country.
    """
    left = _lifted(points)
    return left, np.vstack([-2 * points.T, left[:, -1], left[:, -2]])


def _roots(squares: np.ndarray) -> np.ndarray:
    roots = squares.astype(np.float32)
    return np.sqrt(np.abs(roots, out=roots), out=roots)
