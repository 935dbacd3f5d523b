"""A coreset: a bounded, weighted set of tracks that stands for all of them during selection."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import distances
from ..base.progress import SILENT, Progress
from ..base.threads import for_each

MEMBERS = 1500
"""Up to this many tracks, the coreset is all of them."""

HORIZON = 2.0**24
"""Gaps are whole numbers up to this, which stands for twice the width of the data. Stopping there
keeps one wrong fix from outweighing all the other tracks."""

_PAIRS = 1 << 18  # at a time


@dataclass(frozen=True, eq=False)
class Coreset:
    """Member tracks, and the gaps among them.

    Attributes:
        members: (m,) tracks.
        weights: (m,) how many tracks each stands for.
        spreads: (m,) about the mean gap to the others that each stands for; infinite if none.
        gaps: (m, m) float32, from 0 to `HORIZON`.
    """

    members: np.ndarray
    weights: np.ndarray
    spreads: np.ndarray
    gaps: np.ndarray

    @classmethod
    def of(cls, shapes: np.ndarray, extent: float, progress: Progress = SILENT) -> Coreset:
        """Summarise `shapes`, which are in random order and span about `extent`."""
        drawing, comparing = progress.split(1 + len(shapes) / 20_000, 1)
        members, weights, spreads = _draw(shapes, 2 * extent, drawing)
        shapes, gaps = shapes[members], np.empty((len(members),) * 2, dtype=np.float32)
        scale = np.float32(HORIZON / (2 * extent))

        def compare(rows: slice) -> None:
            half = distances.all_gaps(shapes[rows], shapes[rows.start :])  # the rest is its mirror
            np.minimum(np.rint(np.multiply(half, scale, out=half), out=half), HORIZON, out=half)
            gaps[rows, rows.start :] = half
            gaps[rows.start :, rows] = half.T

        for_each(compare, comparing.blocks(len(members), MEMBERS // 6))
        return cls(members, weights, np.rint(spreads * scale), gaps)

    def tail(self, picks: np.ndarray) -> float:
        """Return the gap to `picks` at which the worst-fitted tenth of the tracks begins."""
        gaps = np.repeat(self.gaps[:, picks].min(axis=1), self.weights.astype(np.int64))
        return float(np.sort(gaps)[len(gaps) * 9 // 10])


def _draw(shapes: np.ndarray, horizon: float, progress: Progress) -> tuple[np.ndarray, ...]:
    """Return the members, how many tracks are nearest to each, and their spread on the ground.

    Half are drawn evenly. The rest are drawn in rounds, by squared distance from those so far as
    in k-means||, which finds the rare routes.
    """
    if len(shapes) <= MEMBERS:
        return np.arange(len(shapes)), np.ones(len(shapes)), np.full(len(shapes), np.inf)
    sketches = distances.sketches(shapes)
    sketches -= np.median(sketches[:MEMBERS], axis=0)  # large coordinates would swamp small gaps
    luck = np.random.default_rng(0).random(len(shapes))
    home, squares = np.zeros(len(shapes), dtype=np.int64), np.full(len(shapes), np.inf)
    members, rounds = np.empty(0, dtype=np.int64), (3, 1, 1, 1)
    for share, stage in zip(rounds, progress.split(*rounds)):
        claim = np.minimum(squares, horizon**2) / luck
        claim[members] = -1
        count = MEMBERS * share // sum(rounds)
        drawn = np.flatnonzero(claim >= np.partition(claim, -count)[-count])[:count]
        nearest, found = _nearest(sketches, sketches[drawn], stage)
        home = np.where(found < squares, len(members) + nearest, home)
        np.minimum(squares, found, out=squares)
        members = np.append(members, drawn)
    home[members] = np.arange(len(members))
    weights = np.bincount(home).astype(float)
    apart = np.bincount(home, np.sqrt(squares) / 2)  # a sketch has four points
    return members, weights, np.where(weights > 1, apart / np.maximum(weights - 1, 1), np.inf)


def _nearest(
    sketches: np.ndarray, targets: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return each sketch's nearest target, and the squared distance to it."""
    factors = np.vstack([-2 * targets.T, np.einsum("ij,ij->i", targets, targets)])
    nearest = np.empty(len(sketches), dtype=np.int64)
    squares = np.einsum("ij,ij->i", sketches, sketches)

    def search(block: slice) -> None:
        scores = np.pad(sketches[block], ((0, 0), (0, 1)), constant_values=1) @ factors
        nearest[block] = best = scores.argmin(axis=1)
        squares[block] += scores[np.arange(len(best)), best]

    for_each(search, progress.blocks(len(sketches), _PAIRS // len(targets)))
    return nearest, np.maximum(squares, 0)
