"""Fine clustering by position (section 2.6), for the automatic method: small, pure fragments."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import lowest
from . import groups, lanes
from .dominant import affinities, dominant_sets, squared_distances

_NEIGHBOURS = 12
_REACH = 0.06  # of a track's length: any farther is no neighbour

# A copy is within _SAME of the length, or within _COPY and _CONTRAST times nearer than the last
# neighbour. Copies are set aside if at least _FEW tracks remain, and at most a share _RIFE.
_SAME, _COPY, _CONTRAST = 1e-4, 0.0015, 3
_FEW, _RIFE = 100, 0.85


class Neighbourhoods:
    """The nearest neighbours of (m, points, d) tracks within their coarse groups."""

    def __init__(
        self, positions: np.ndarray, coarse: np.ndarray, progress: Progress = SILENT
    ) -> None:
        count, done = len(positions), 0
        self.positions, self.lengths = positions, lanes.spans(positions)[:, None]
        self.near = np.repeat(np.arange(count)[:, None], _NEIGHBOURS, axis=1)
        self.squares = np.full(self.near.shape, np.inf)
        for rows in groups.members(groups.compact(coarse)):
            stage = progress.part(done / count, (done + len(rows)) / count)
            near, squares = lanes.neighbours(positions[rows], _NEIGHBOURS, stage)
            self.near[rows, : near.shape[1]] = rows[near]
            self.squares[rows, : near.shape[1]] = squares
            done += len(rows)

    def originals(self) -> np.ndarray:
        """Return the track that stands for each: the first of its copies, where these are rife.

        Copies of a track are no new evidence of where routes lie, and each set of them would pass
        for a route. But where there are only a few distinct tracks, those are the routes.
        """
        itself = np.arange(len(self.near))
        within = np.clip(
            np.sqrt(self.squares[:, -1:]) / _CONTRAST, _SAME * self.lengths, _COPY * self.lengths
        )
        first = np.where(self.squares <= within**2, self.near, itself[:, None]).min(axis=1)
        while (first[first] != first).any():
            first = first[first]
        return first if _FEW <= np.sum(first == itself) <= _RIFE * len(first) else itself


def fragments(around: Neighbourhoods, progress: Progress = SILENT) -> np.ndarray:
    """Label tracks with the dominant sets of their coarse groups.

    A dominant set is a local thing, so each is sought only among its seed's nearest neighbours,
    with their typical distance as σ. Each round peels one around every free track that lies in a
    denser place than its free neighbours.
    """
    positions, near, count = around.positions, around.near, len(around.near)
    reach = (_REACH * around.lengths) ** 2 + 1e-100
    close = around.squares <= reach
    sparsity = np.clip(around.squares / reach, 1e-9, 1).mean(axis=1)
    sigma = np.sqrt(sparsity[:, None] * reach)
    rank = np.argsort(np.argsort(sparsity, kind="stable"))
    labels = np.full(count, -1)
    while (labels < 0).any():
        progress(float(np.mean(labels >= 0)))
        free = close & (labels[near] < 0)
        peaks = np.where(free, rank[near], count).min(axis=1) == rank
        seeds = np.flatnonzero((labels < 0) & peaks)
        labels[seeds] = seeds
        seeds = seeds[free[seeds, 1:].any(axis=1)]
        if len(seeds):
            local = lanes.embed(positions[near[seeds]], positions[seeds, None])
            kernels = affinities(squared_distances(local, local), sigma[seeds, None])
            weights = dominant_sets(kernels, np.zeros_like(seeds), free[seeds], tolerance=0.01)
            sets, places = np.nonzero(weights)
            owners, taken = seeds[sets], near[seeds[sets], places]
            first = lowest(rank[owners], taken)  # the denser seed wins a shared track
            first = first[labels[taken[first]] < 0]
            labels[taken[first]] = owners[first]
    return groups.compact(labels)
