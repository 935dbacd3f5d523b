"""Templates: all that is kept of a clustering, and all that assigning needs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..base.distances import ALONG
from ..base.trajectories import Trajectories
from ..oddness import ROUTE_FIELDS

EXTRA_FIELDS = ("along", "min_part", *ROUTE_FIELDS)
"""The plain fields that a stored template has besides its limit."""

DRAWN_LIMIT = 0.1
"""The limit of a route that was drawn by hand, as a share of its length."""

MIN_PART = 1 / 3
"""The least share of its route's length that a member has."""


@dataclass(frozen=True, eq=False)
class Templates:
    """Routes that tracks can be assigned to.

    Attributes:
        tracks: their lines.
        shapes: (k, 20, 2 or 3), as from `Trajectories.shapes`.
        limits: (k,) the gap past which a track does not belong.
        extras: a (k,) array for each of `EXTRA_FIELDS`. `along`, from 0 to 1, is how much an offset
            along the route counts against one across it, where several routes admit a track.
            Neither a member nor its template is shorter than `min_part` of the other. The rest are
            those of `oddness.ROUTE_FIELDS`, and may be NaN.
    """

    tracks: Trajectories
    shapes: np.ndarray
    limits: np.ndarray
    extras: dict[str, np.ndarray]

    @classmethod
    def from_tracks(
        cls,
        tracks: Trajectories,
        limits: np.ndarray | None = None,
        extras: Mapping[str, np.ndarray] | None = None,
    ) -> Templates:
        """Rebuild stored templates, or make them from drawn routes.

        A value that is missing, NaN or out of range takes its default: for a limit, 10% of the
        route's length. A template of format 1 has `along` but no `min_part`; its members could be
        of any length, and still can.
        """
        missing = np.full(len(tracks), np.nan)
        limits = missing if limits is None else np.asarray(limits, dtype=float)
        given = dict.fromkeys(EXTRA_FIELDS, missing) | dict(extras or {})
        values = {name: np.asarray(given[name], float) for name in EXTRA_FIELDS}
        parts = np.where(np.isnan(values["along"]), MIN_PART, 0)
        for name, default in (("along", ALONG), ("min_part", parts)):
            usable = (values[name] >= 0) & (values[name] <= 1)
            values[name] = np.where(usable, values[name], default)
        limits = np.where(np.isfinite(limits) & (limits > 0), limits, DRAWN_LIMIT * tracks.lengths)
        return cls(tracks, tracks.shapes(), limits, values)

    def __len__(self) -> int:
        return len(self.limits)

    def take(self, indices: np.ndarray) -> Templates:
        """Return the templates with these indices, in that order."""
        extras = {name: values[indices] for name, values in self.extras.items()}
        return Templates(
            self.tracks.take(indices), self.shapes[indices], self.limits[indices], extras
        )
