"""Templates: all that is kept of a clustering, and all that assigning needs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from .lanes import ALONG

EXTRA_FIELDS = ("along",)
"""The plain fields that a stored template has besides its limit."""

DRAWN_LIMIT = 0.1
"""The limit of a route that was drawn by hand, as a share of its length."""


@dataclass(frozen=True, eq=False)
class Templates:
    """Routes that tracks can be assigned to.

    Attributes:
        shapes: (k, 20, 2 or 3), as from `Trajectories.shapes`.
        limits: (k,) the gap past which a track does not belong.
        extras: a (k,) array for each of `EXTRA_FIELDS`. `along`, from 0 to 1, is how much an offset
            along the route counts against one across it, where several routes admit a track.
    """

    shapes: np.ndarray
    limits: np.ndarray
    extras: dict[str, np.ndarray]

    @classmethod
    def from_tracks(
        cls,
        tracks: Trajectories,
        limits: np.ndarray | None = None,
        extras: Mapping[str, np.ndarray] | None = None,
        progress: Progress = SILENT,
    ) -> Templates:
        """Rebuild stored templates, or make them from drawn routes.

        A value that is missing, NaN or out of range takes its default: for a limit, 10% of the
        route's length.
        """
        limits, along = (
            np.full(len(tracks), np.nan) if values is None else np.asarray(values, dtype=float)
            for values in (limits, (extras or {}).get("along"))
        )
        return cls(
            tracks.shapes(progress),
            np.where(np.isfinite(limits) & (limits > 0), limits, DRAWN_LIMIT * tracks.lengths),
            {"along": np.where((along >= 0) & (along <= 1), along, ALONG)},
        )

    def __len__(self) -> int:
        return len(self.limits)

    def take(self, indices: np.ndarray) -> Templates:
        """Return the templates with these indices, in that order."""
        extras = {name: values[indices] for name, values in self.extras.items()}
        return Templates(self.shapes[indices], self.limits[indices], extras)
