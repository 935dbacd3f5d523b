"""Point or line features as flat arrays: what is read from layers and written to them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .progress import SILENT, Progress
from .ragged import offsets_of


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

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def wrap_longitudes(self) -> bool:
        """Bring longitudes into ±180°, in place, if they plainly run from 0 to 360.

        A few past 180° are errors instead (AIS writes 181 for "unknown"), and stay as they are.
        """
        x = self.xy[:, 0]
        past = (x > 180) & (x <= 360)
        if past.sum() < 0.05 * len(x) or (x < 0).any() or len(np.unique(x[past])) < 10:
            return False
        x[past] -= 360
        return True

    @classmethod
    def concatenate(cls, blocks: Sequence[Geometry], progress: Progress = SILENT) -> Geometry:
        """Join one block or more, which all have Z or all lack it, and likewise M."""
        xy = np.concatenate([block.xy for block in blocks])
        progress(0.4)
        offsets = offsets_of(np.concatenate([np.diff(block.offsets) for block in blocks]))
        progress(0.7)
        zs = [block.z for block in blocks if block.z is not None]
        ms = [block.m for block in blocks if block.m is not None]
        z, m = (np.concatenate(parts) if parts else None for parts in (zs, ms))
        return cls(xy, offsets, np.concatenate([block.jumps for block in blocks]), z, m)
