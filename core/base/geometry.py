"""Point or line features as flat arrays: what is read from layers and written to them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Geometry:
    """Feature `i` is vertices `offsets[i]` to `offsets[i + 1] - 1`, which may be none.

    Attributes:
        xy: (vertices, 2) coordinates.
        offsets: (features + 1,) integers.
        jumps: (vertices,) true where a feature's second or later part begins.
        z, m: (vertices,) values, or None.
    """

    xy: np.ndarray
    offsets: np.ndarray
    jumps: np.ndarray
    z: np.ndarray | None = None
    m: np.ndarray | None = None

    @classmethod
    def of_points(cls, xy: np.ndarray, z: np.ndarray | None = None) -> Geometry:
        """Make each of (n, 2) coordinates a feature."""
        return cls(xy, np.arange(len(xy) + 1, dtype=np.int64), np.zeros(len(xy), dtype=bool), z)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def features_of(self, vertices: np.ndarray) -> np.ndarray:
        """Return the feature that each of these vertices is in."""
        if len(self) == len(self.xy) and (self.offsets[1:] > self.offsets[:-1]).all():
            return vertices
        return np.searchsorted(self.offsets, vertices, "right") - 1

    def has_no_step(self) -> bool:
        """Tell whether every part of every feature is a single vertex."""
        return bool(self.jumps.sum() + np.count_nonzero(np.diff(self.offsets)) == len(self.xy))

    def wrap_longitudes(self) -> bool:
        """Bring longitudes into ±180°, in place, if they plainly run from 0 to 360.

        A few past 180° are errors instead (AIS writes 181 for "unknown"), and stay as they are.
        """
        x = self.xy[:, 0]
        if not (x > 180).any():
            return False
        past = (x > 180) & (x <= 360)
        if past.sum() < 0.05 * len(x) or (x < 0).any() or len(np.unique(x[past])) < 10:
            return False
        x[past] -= 360
        return True
