"""Trajectories, or pieces of them, as lines in the input's own coordinates."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

import numpy as np

from . import ground
from .geometry import Geometry
from .ragged import offsets_of, ranges
from .trajectories import Trajectories

_HALVINGS = 48


@dataclass(frozen=True, eq=False)
class Canvas:
    """The coordinates in which tracks are written.

    Attributes:
        tracks: what is drawn.
        xy: each fix in those coordinates.
        z: each fix's Z, or None.
        project: converts (n, 2) longitudes and latitudes to those coordinates.
        far: a step this long in those coordinates may cross the edge of the map.
    """

    tracks: Trajectories
    xy: np.ndarray
    z: np.ndarray | None = None
    project: Callable[[np.ndarray], np.ndarray] = np.asarray
    far: float = 180.0

    def whole(self, tracks: np.ndarray) -> Geometry:
        """Return these tracks as lines."""
        return self.pieces(self.tracks.offsets[tracks], self.tracks.offsets[tracks + 1] - 1)

    def pieces(self, starts: np.ndarray, ends: np.ndarray) -> Geometry:
        """Return a line between each pair of fractional fix indices, cut at the map's edge."""
        first, last = np.floor(starts).astype(np.int64), np.ceil(ends).astype(np.int64)
        if self.tracks.jumps is not None:  # no piece begins or ends with a pause
            first += self.tracks.jumps[np.minimum(first + 1, last)] & (last > first + 1)
            last -= self.tracks.jumps[last] & (last > first + 1)
            starts, ends = np.maximum(starts, first), np.minimum(ends, last)
        counts = np.maximum(last - first + 1, 2)
        offsets = offsets_of(counts)
        fixes = np.minimum(ranges(first, counts), np.repeat(last, counts))
        jumps = (
            np.zeros(len(fixes), bool) if self.tracks.jumps is None else self.tracks.jumps[fixes]
        )
        jumps[offsets[:-1]] = jumps[offsets[1:] - 1] = False
        positions = fixes.astype(float)
        positions[offsets[:-1]], positions[offsets[1:] - 1] = starts, ends
        xy = self.xy.take(fixes, axis=0)
        loose = np.flatnonzero(positions != fixes)
        xy[loose] = self._xy_at(positions[loose])
        if self.tracks.geographic:
            long = ground.norm(np.diff(xy, axis=0)) > self.far
            long[offsets[1:-1] - 1] = False
            after = np.flatnonzero(long & ~jumps[1:]) + 1
            if len(after):
                after, at, edges = self._tears(after, positions, xy)
                twice = np.repeat(after, 2)
                xy = np.insert(xy, twice, edges, axis=0)
                positions = np.insert(positions, twice, np.repeat(at, 2))
                jumps = np.insert(jumps, twice, np.tile([False, True], len(after)))
                offsets = offsets + np.searchsorted(twice, offsets)
        z, t = (None if v is None else value_at(v, positions) for v in (self.z, self.tracks.t))
        return Geometry(xy, offsets, jumps, z, t)

    def _xy_at(self, positions: np.ndarray) -> np.ndarray:
        """Stay on the drawn step, unless that would lead the long way round the world."""
        xy = value_at(self.xy, positions)
        if self.tracks.geographic:
            fixes = positions.astype(np.int64)
            long = ground.norm(self.xy[fixes + 1] - self.xy[fixes]) > self.far
            if long.any():
                xy[long] = self._on_ground(positions[long])
        return xy

    def _on_ground(self, positions: np.ndarray) -> np.ndarray:
        return self._project(point_at(self.tracks, positions))

    def _project(self, points: np.ndarray) -> np.ndarray:
        return self.project(np.stack(ground.to_degrees(points), axis=1))

    def _tears(
        self, after: np.ndarray, positions: np.ndarray, xy: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Find where the map tears each long step, by halving; this works in any projection.

        Returns:
            The torn steps among `after`, the position of each tear, and its two sides.
        """
        start, end = (point_at(self.tracks, positions[i]) for i in (after - 1, after))
        low, high = np.zeros(len(after)), np.ones(len(after))
        near, far = xy[after - 1], xy[after]
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            half = self._project(ground.between(start, end, middle))
            half = np.where(np.isfinite(half), half, near)
            first = ground.norm(half - near) > ground.norm(far - half)
            low, high = np.where(first, low, middle), np.where(first, middle, high)
            near, far = np.where(first[:, None], near, half), np.where(first[:, None], half, far)
        torn = ground.norm(far - near) > self.far / 2
        far[:, 1] = np.where(np.isclose(far[:, 1], near[:, 1], atol=1e-6), near[:, 1], far[:, 1])
        edges = np.stack([near, far], axis=1)[torn].reshape(-1, 2)
        edges[:, 0] = edges[:, 0].round(7)
        at = positions[after - 1] + low * (positions[after] - positions[after - 1])
        return after[torn], at[torn], edges


def value_at(values: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Interpolate an array of the fixes' values at fractional fix indices."""
    fixes = positions.astype(np.int64)
    result = values.take(fixes, axis=0)
    loose = np.flatnonzero(positions != fixes)
    share = positions[loose] - fixes[loose]
    result[loose] += (share * (values[fixes[loose] + 1] - result[loose]).T).T
    return result


def point_at(tracks: Trajectories, positions: np.ndarray) -> np.ndarray:
    """Return the `ground` points at fractional fix indices."""
    fixes = np.floor(positions).astype(np.int64)
    after = tracks.points(np.ceil(positions).astype(np.int64))
    return ground.between(tracks.points(fixes), after, positions - fixes)
