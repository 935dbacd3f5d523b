"""A coreset: a bounded, weighted set of tracks that stands for all of them during selection."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import distances
from ..base.groups import means
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.ragged import lowest

MEMBERS = 1500
"""Up to this many tracks, the coreset is all of them."""

HORIZON = 2.0**24
"""Gaps are whole numbers up to this, which stands for twice the width of the data. Stopping there
keeps one wrong fix from outweighing all the other tracks."""

_TIE = 5e-6 * HORIZON  # luck settles a difference this small, as between the two of a pair


@dataclass(frozen=True, eq=False)
class Coreset:
    """Member tracks, and the gaps among them.

    Attributes:
        members: (m,) tracks.
        weights: (m,) how many tracks each stands for.
        gaps: (m, m) float32, from 0 to `HORIZON`: about the mean gap from the tracks that the
            row's member stands for (its group) to the column's member.
    """

    members: np.ndarray
    weights: np.ndarray
    gaps: np.ndarray

    @classmethod
    def of(
        cls, shapes: np.ndarray, luck: np.ndarray, extent: float, progress: Progress = SILENT
    ) -> Coreset:
        """Summarise `shapes`, which span about `extent`. Each has a random `luck` from 0 to 1."""
        drawing, comparing = progress.split(1 + len(shapes) / 20_000, 1)
        scale = HORIZON / (2 * extent)  # to whole numbers, in which a tie is exact on any processor
        sketches = np.rint(distances.sketches(shapes) * scale)
        home = _draw(sketches, luck, drawing)
        # A drawn track may lie at the edge of its group, towards the next route, which would then
        # seem to serve the whole group. So the member is the most central track, and the group is
        # measured from its centre, with its spread around that.
        offsets = np.linalg.norm(sketches - means(sketches, home)[home], axis=1)
        members = lowest(offsets + _TIE * luck, home)
        spreads = means(offsets, home) / 2  # a sketch has four points
        centres = np.rint(means(shapes, home) * scale)
        gaps = distances.all_gaps(centres, np.rint(shapes[members] * scale), comparing)
        gaps = np.rint(np.sqrt(gaps**2 + spreads[:, None].astype(np.float32) ** 2))
        return cls(members, np.bincount(home).astype(float), np.minimum(gaps, HORIZON))

    def tail(self, picks: np.ndarray) -> float:
        """Return the gap to `picks` at which the worst-fitted tenth of the tracks begins."""
        gaps = np.repeat(self.gaps[:, picks].min(axis=1), self.weights.astype(np.int64))
        return float(np.sort(gaps)[len(gaps) * 9 // 10])


def _draw(sketches: np.ndarray, luck: np.ndarray, progress: Progress) -> np.ndarray:
    """Draw `MEMBERS` tracks, and return the place among them of each track's nearest.

    Half are drawn evenly. The rest are drawn in rounds, by squared distance from those so far as
    in k-means||, which finds the rare routes.
    """
    if len(luck) <= MEMBERS:
        return np.arange(len(luck))
    home, apart = np.zeros(len(luck), dtype=np.int64), np.full(len(luck), np.inf)
    members, rounds = np.empty(0, dtype=np.int64), (3, 1, 1, 1)
    for share, stage in zip(rounds, progress.split(*rounds)):
        claim = np.minimum(apart, HORIZON) ** 2 / luck
        claim[members] = -1
        count = MEMBERS * share // sum(rounds)
        drawn = np.flatnonzero(claim >= np.partition(claim, -count)[-count])[:count]
        found, nearest = Index(sketches[drawn]).nearest(sketches, 1, stage)
        home = np.where(found[:, 0] < apart, len(members) + nearest[:, 0], home)
        np.minimum(apart, found[:, 0], out=apart)
        members = np.append(members, drawn)
    home[members] = np.arange(len(members))
    return home
