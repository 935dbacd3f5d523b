"""Templates: all that is kept of a clustering, and all that assigning needs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..base.distances import ALONG
from ..base.ragged import offsets_of
from ..base.trajectories import Trajectories
from ..oddness import ROUTE_FIELDS, ROUTE_TEXTS
from .heights import HEIGHT_FIELDS

EXTRA_FIELDS = ("along", "min_part", *HEIGHT_FIELDS, *ROUTE_FIELDS)
"""The numbers that a stored template has besides its limit."""

EXTRA_TEXTS = ("rivals", *ROUTE_TEXTS)
"""Its long texts, which are not for people to read."""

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
        extras: a (k,) array for each of `EXTRA_FIELDS` and `EXTRA_TEXTS`. `along`, from 0 to 1, is
            how much an offset along the route counts against one across it, where several routes
            admit a track. Neither a member nor its template is shorter than `min_part` of the
            other. The rest may be NaN or "": see `heights`, `rivals` and `oddness`.
        ids: (k,) each one's `cluster_id`. Templates that share one are a single, merged route.
        names: (k,) what the user calls each, or "".
    """

    tracks: Trajectories
    shapes: np.ndarray
    limits: np.ndarray
    extras: dict[str, np.ndarray]
    ids: np.ndarray
    names: np.ndarray

    @classmethod
    def from_tracks(
        cls,
        tracks: Trajectories,
        limits: np.ndarray | None = None,
        extras: Mapping[str, np.ndarray] | None = None,
    ) -> Templates:
        """Make templates from drawn routes. For stored ones, which have limits, use `load`.

        A value that is missing, NaN or out of range takes its default: for a limit, 10% of the
        route's length. A template of format 1 has `along` but no `min_part`; its members could be
        of any length, and still can.
        """
        missing = np.full(len(tracks), np.nan)
        limits = missing if limits is None else np.asarray(limits, dtype=float)
        blank = np.full(len(tracks), "", dtype=object)
        given = dict.fromkeys(EXTRA_FIELDS, missing) | dict(extras or {})
        values = {name: np.asarray(given[name], float) for name in EXTRA_FIELDS}
        values |= {name: np.asarray(given.get(name, blank), object) for name in EXTRA_TEXTS}
        parts = np.where(np.isnan(values["along"]), MIN_PART, 0)
        for name, default in (("along", ALONG), ("min_part", parts)):
            usable = (values[name] >= 0) & (values[name] <= 1)
            values[name] = np.where(usable, values[name], default)
        limits = np.where(np.isfinite(limits) & (limits > 0), limits, DRAWN_LIMIT * tracks.lengths)
        return cls(tracks, tracks.shapes(), limits, values, np.arange(len(tracks)) + 1, blank)

    @staticmethod
    def load(path: Any, layer: str | None = None, name_field: str | None = None) -> Templates:
        """Read the templates layer that QGIS or `save` wrote, or any file of drawn routes."""
        from .files import load  # which imports this module

        return load(path, layer, name_field)

    def save(self, path: Any, layer: str | None = None) -> None:
        """Write a GeoPackage layer that QGIS reads. The file keeps its other layers."""
        from .files import save

        save(self, path, layer)

    def __len__(self) -> int:
        return len(self.limits)

    def __repr__(self) -> str:
        return f"Templates({len(self):,} routes)"

    def take(self, indices: np.ndarray) -> Templates:
        """Return the templates with these indices, in that order."""
        extras = {name: values[indices] for name, values in self.extras.items()}
        lines = self.tracks.take(indices), self.shapes[indices]
        return Templates(
            *lines, self.limits[indices], extras, self.ids[indices], self.names[indices]
        )

    def beside(self, other: Templates) -> Templates:
        """Return these templates and then the `other`, with only what matching needs."""
        both = self.tracks, other.tracks
        offsets = offsets_of(np.concatenate([tracks.counts for tracks in both]))
        lines = Trajectories(np.vstack([t.xy for t in both]), offsets, None, both[0].geographic)
        extras = {name: np.append(self.extras[name], other.extras[name]) for name in EXTRA_FIELDS}
        joined = Templates.from_tracks(lines, np.append(self.limits, other.limits), extras)
        return replace(joined, shapes=np.vstack([self.shapes, other.shapes]))

    def merged(self, labels: np.ndarray) -> np.ndarray:
        """Return, for these templates or -1, the first template that has the same id."""
        _, firsts, route = np.unique(self.ids, return_index=True, return_inverse=True)
        return np.append(firsts[route], -1)[labels]

    def ids_of(self, labels: np.ndarray) -> np.ndarray:
        """Return the `cluster_id` of these templates, masked for -1."""
        return np.ma.array(np.append(self.ids, 0)[labels], mask=labels < 0)

    def route_names(self) -> list[str]:
        """Return the name of each one's route: the first that any of its rows has, or its id."""
        rows = list(zip(self.ids.tolist(), self.names))
        named = {id_: name for id_, name in reversed(rows) if name.strip()}
        return [named.get(id_, str(id_)) for id_, _ in rows]
