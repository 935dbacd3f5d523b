"""A bounded, weighted set of tracks that stands for all of them while picks are swapped."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..progress import SILENT, Progress
from .space import Space

MEMBERS = 2000
"""Up to this many tracks, the digest is all of them."""

MOST_PICKS = MEMBERS // 2
"""A digest of more tracks than it has members is too coarse to place more picks than this."""

_ROUNDS = 3
_ROUTE = 3  # tracks that make a route
_MOAT = 2.5  # the nearest other track is this many times a route's radius away


@dataclass(frozen=True, eq=False)
class Digest:
    """Member tracks, and the separations among them.

    Attributes:
        members: (m,) tracks.
        weights: (m,) how many tracks each stands for.
        matrix: (m, m) separations.
        home: (n,) each track's member, as a place in `members`.
        apart: (n,) roughly how far it is from that member.
    """

    members: np.ndarray
    weights: np.ndarray
    matrix: np.ndarray
    home: np.ndarray
    apart: np.ndarray

    @classmethod
    def of(cls, space: Space, progress: Progress = SILENT) -> Digest:
        """Draw half the members evenly, and half by squared distance from those so far.

        The second half finds rare routes.
        """
        tracks = np.arange(len(space))
        members, home, apart = tracks, tracks, np.zeros(len(space))
        if len(space) > MEMBERS:
            members = tracks[: MEMBERS // 2]
            home, apart = space.roughly_nearest(tracks, members, progress.part(0, 0.4))
            each = MEMBERS // (2 * _ROUNDS)
            for done in range(_ROUNDS):
                claim = np.minimum(apart, space.horizon) ** 2 / space.luck
                claim[members] = -1
                drawn = np.sort(np.argpartition(-claim, each)[:each])
                stage = progress.part(0.4, 0.8).part(done / _ROUNDS, (done + 1) / _ROUNDS)
                owner, nearer = space.roughly_nearest(tracks, drawn, stage)
                home = np.where(nearer < apart, len(members) + owner, home)
                apart = np.minimum(nearer, apart)
                members = np.concatenate([members, drawn])
            home[members] = np.arange(len(members))
        weights = np.bincount(home, minlength=len(members)).astype(np.float32)
        return cls(members, weights, space.matrix(members, progress.part(0.8, 1)), home, apart)

    @property
    def spreads(self) -> np.ndarray:
        """Each member's mean distance from the other tracks that it stands for, or 0."""
        return np.bincount(self.home, self.apart) / np.maximum(self.weights - 1, 1)

    def lost_routes(self, picks: np.ndarray, far: float) -> list[np.ndarray]:
        """Return the members of each route that is farther than `far` from all the `picks`.

        A route is a few tracks or more with a moat around them. Without that test, any remote
        corner of a city's traffic would pass for one.
        """
        away, spreads = self.matrix[picks].min(axis=0), self.spreads
        lost, routes = away > far, []
        for centre in np.flatnonzero(lost).tolist():
            if not lost[centre]:
                continue
            order = np.argsort(self.matrix[centre], kind="stable")
            apart = self.matrix[centre, order]
            radius = np.maximum(apart, spreads[centre])[:-1]
            moat = np.minimum(apart[1:], away[centre]) > _MOAT * radius
            ends = np.flatnonzero(moat & (np.cumsum(self.weights[order])[:-1] >= _ROUTE))
            if len(ends):
                routes.append(order[: ends[0] + 1])
                lost[order[: ends[-1] + 1]] = False
        return routes
