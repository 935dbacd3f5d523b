"""Legs: tracks, or overlapping parts of tangled ones, each with the same number of stations.

Equal counts make every comparison a dense array, which is what lets every run afford oddness.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

_CHANCES = 0.2  # the worst of n ordinary legs grows about as this power of n


@dataclass(frozen=True, eq=False)
class Legs:
    """m legs of p stations in d dimensions. A station stands for an equal stretch of its leg.

    Attributes:
        table: (2d + 1, m, p) float32 rows: `points`, `headings` and `pace`.
        waits: (m, p) at each station of a stop, the time that the whole stop takes; else 0.
        weights: (m, p) what each station counts: 1, but less at the ends and in a silence, and
            more in a loop.
        centre: (m, d) the `ground` point from which `points` are measured.
        spacing: (m,) the length of each stretch.
        extent: (m,) how far across the whole track is.
        lane: (m,) a steady offset up to this share of the extent is another lane of one way.
        duration: (m,) the time that the whole track takes; NaN if unknown.
        start, share: (m,) where each begins and how long it is, as shares of its track's length.
        track: (m,) the track that each is part of.
        step: (m,) the mean distance between its track's fixes.
        salt: (m,) a further coordinate for searches, too small to do more than settle ties.
        ends: (tracks, 2, d) the `ground` points at which each track begins and ends.
        offsets: track `i` has legs `offsets[i]` to `offsets[i + 1] - 1`.
    """

    table: np.ndarray
    waits: np.ndarray
    weights: np.ndarray
    centre: np.ndarray
    spacing: np.ndarray
    extent: np.ndarray
    lane: np.ndarray
    duration: np.ndarray
    start: np.ndarray
    share: np.ndarray
    track: np.ndarray
    step: np.ndarray
    salt: np.ndarray
    ends: np.ndarray
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.track)

    @property
    def stations(self) -> int:
        """The number of stations in each leg."""
        return self.table.shape[2]

    @property
    def points(self) -> np.ndarray:
        """(d, m, p) each stretch's middle, or the place of its stop, less `centre`."""
        return self.table[: self.centre.shape[1]]

    @property
    def headings(self) -> np.ndarray:
        """(d, m, p) unit vectors along the chords; shorter in jitter, and 0 at a pause."""
        return self.table[self.centre.shape[1] : -1]

    @property
    def pace(self) -> np.ndarray:
        """(m, p) the log of time over distance at each station, waits aside; or NaN."""
        return self.table[-1]

    @property
    def leeway(self) -> np.ndarray:
        """(m,) a factor for tolerances: the more legs a track has, the worse its worst will be."""
        return np.diff(self.offsets)[self.track] ** _CHANCES

    def places(self, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        """Return (..., d) `ground` points at stations of legs, which broadcast."""
        return self.centre[rows] + np.moveaxis(self.points[:, rows, stations], 0, -1)

    def sketches(self) -> np.ndarray:
        """Return (m, 4d + 1) the centroids of each leg's quarters, and its salt."""
        quarters = self.points.reshape(*self.points.shape[:2], 4, -1)
        centroids = np.einsum("dmqs->mqd", quarters) / quarters.shape[3] + self.centre[:, None]
        return np.column_stack([centroids.reshape(len(self), -1), self.salt])

    def fractions(self, rows: np.ndarray, edges: np.ndarray) -> np.ndarray:
        """Return how far along their tracks these legs' stretches begin, from 0 to 1."""
        return np.minimum(self.start[rows] + self.share[rows] * (edges / self.stations), 1)

    def overlap(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Say whether legs, which broadcast, have a piece of one track in common."""
        return (np.abs(a - b) <= 1) & (self.track[a] == self.track[b])

    def turned(self, rows: np.ndarray, which: np.ndarray | slice = slice(None)) -> Legs:
        """Return these legs, with the headings of `which` turned round and no station moved."""
        whole = ("table", "ends", "offsets")
        each = {name: values[rows] for name, values in vars(self).items() if name not in whole}
        turned = replace(self, table=self.table[:, rows], **each)
        turned.headings[:, which] *= -1
        return turned
