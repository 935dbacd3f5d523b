"""A coreset: a bounded, weighted set of tracks that stands for all of them during selection."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import distances
from ..progress import SILENT, Progress

MEMBERS = 1500
"""Up to this many tracks, the coreset is all of them."""

HORIZON = 2.0**24
"""Gaps are whole numbers up to this, which stands for twice the width of the data. Stopping there
keeps one wrong fix from outweighing all the other tracks."""

_TRACKS = 256  # at a time


@dataclass(frozen=True, eq=False)
class Coreset:
    """Member tracks, and the gaps among them.

    Attributes:
        members: (m,) tracks.
        weights: (m,) how many tracks each stands for.
        gaps: (m, m) float32, from 0 to `HORIZON`.
    """

    members: np.ndarray
    weights: np.ndarray
    gaps: np.ndarray

    @classmethod
    def of(cls, shapes: np.ndarray, extent: float, progress: Progress = SILENT) -> Coreset:
        """Summarise `shapes`, which are in random order and span about `extent`."""
        drawing, comparing = progress.split(1 + len(shapes) / 20_000, 1)
        members, weights = _draw(shapes, 2 * extent, drawing)
        gaps = distances.all_gaps(shapes[members], shapes[members], comparing)
        gaps *= np.float32(HORIZON / (2 * extent))
        return cls(members, weights, np.minimum(np.rint(gaps, out=gaps), HORIZON, out=gaps))

    def tail(self, picks: np.ndarray) -> float:
        """Return the gap to `picks` at which the worst-fitted tenth of the tracks begins."""
        gaps = np.repeat(self.gaps[:, picks].min(axis=1), self.weights.astype(np.int64))
        return float(np.sort(gaps)[len(gaps) * 9 // 10])


def _draw(shapes: np.ndarray, horizon: float, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Return the members, and how many tracks are nearest to each.

    Half are drawn evenly. The rest are drawn in rounds, by squared distance from those so far as
    in k-means||, which finds the rare routes.
    """
    if len(shapes) <= MEMBERS:
        return np.arange(len(shapes)), np.ones(len(shapes))
    sketches = distances.sketches(shapes)
    luck = np.random.default_rng(0).random(len(shapes))
    home, squares = np.zeros(len(shapes), dtype=np.int64), np.full(len(shapes), np.inf)
    members, rounds = np.empty(0, dtype=np.int64), (3, 1, 1, 1)
    for share, stage in zip(rounds, progress.split(*rounds)):
        claim = np.minimum(squares, horizon**2) / luck
        claim[members] = -1
        count = MEMBERS * share // sum(rounds)
        drawn = np.flatnonzero(claim >= np.partition(claim, -count)[-count])[:count]
        for block in stage.blocks(len(shapes), _TRACKS):
            apart = distances.squared_distances(sketches[block], sketches[drawn])
            nearest = apart.argmin(axis=1)
            found = apart[np.arange(len(apart)), nearest]
            home[block] = np.where(found < squares[block], len(members) + nearest, home[block])
            squares[block] = np.minimum(found, squares[block])
        members = np.append(members, drawn)
    home[members] = np.arange(len(members))
    return members, np.bincount(home).astype(float)
