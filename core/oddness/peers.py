"""Two searches for a leg's peers: those like it as a whole, and those that pass where it goes."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.trajectories import Trajectories
from .comparing import TURN
from .legs import Legs

_ENTRIES = 50_000  # beyond this many, the index holds fewer stations of each leg
_FEWEST = 6  # stations of each leg
_ROUGH = 0.5  # a neighbour may be this much farther than the true one: quicker to find
_PROBES = 6  # stations at which traffic is sought
_FOUND = 6  # entries at each


class Peers:
    """The legs of some tracks, ready to be searched. The order of the tracks does not matter."""

    def __init__(self, tracks: Trajectories, legs: Legs) -> None:
        self._legs = legs
        self._each = min(max(_ENTRIES // len(legs), _FEWEST), legs.stations)
        self._turn = TURN * np.median(legs.extent)
        # A tiny further coordinate settles ties, as between trips along the same line.
        self._ties = 1e-6 * legs.extent * (tracks.fingerprints / 2.0**64)[legs.track]
        self._sketches = Index(np.column_stack([_sketches(legs, slice(None)), self._ties]))

    def alike(self, legs: Legs, rows: np.ndarray, count: int, progress: Progress) -> np.ndarray:
        """Return (b, k) what is most like these legs as a whole, nearest first; -1 fills a row."""
        if legs is not self._legs:
            keys = np.pad(_sketches(legs, rows), ((0, 0), (0, 1)))
            return self._sketches.nearest(keys, count, progress, rough=_ROUGH).rows
        near = self._sketches.around(rows, count + 1, progress, rough=_ROUGH).rows
        return distinct(np.where(legs.overlap(rows[:, None], near), -1, near), count)

    def passing(self, legs: Legs, rows: np.ndarray, where: np.ndarray) -> np.ndarray:
        """Return (b, k) what passes these legs, sought in proportion to (b, p) `where`.

        The nearest come first, and there are repeats.
        """
        if not len(rows):
            return np.empty((0, 1), dtype=np.int64)
        totals = np.cumsum(where, axis=1)
        marks = totals[:, -1:] * ((np.arange(_PROBES) + 0.5) / _PROBES)
        stations = (totals[:, None] < marks[..., None]).sum(axis=2)
        keys = np.pad(self._keys(legs, rows, stations), ((0, 0), (0, 1)))
        found = self._stations.nearest(keys, _FOUND).rows // self._each
        return np.hstack(list(found.T.reshape(_FOUND, len(rows), _PROBES)))

    @cached_property
    def _stations(self) -> Index:
        legs = self._legs
        stations = (2 * np.arange(self._each) + 1) * legs.stations // (2 * self._each)
        keys = self._keys(legs, np.arange(len(legs)), stations)
        return Index(np.column_stack([keys, np.repeat(self._ties, self._each)]))

    def _keys(self, legs: Legs, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        headings = self._turn * legs.headings[rows[:, None], :, stations]
        keys = np.dstack([legs.places(rows[:, None], stations), headings])
        return keys.reshape(-1, keys.shape[2])


def _sketches(legs: Legs, rows: np.ndarray | slice) -> np.ndarray:
    """Return the centroids of these legs' quarters, end to end."""
    quarters = np.split(legs.points[rows], 4, axis=2)
    return np.hstack([np.einsum("mds->md", q) / q.shape[2] + legs.centre[rows] for q in quarters])


def distinct(peers: np.ndarray, count: int) -> np.ndarray:
    """Return each row's first `count` distinct peers other than -1, which fills the rest."""
    repeated = np.tril(peers[:, :, None] == peers[:, None], -1).any(axis=2)
    peers = np.where(repeated, -1, peers)
    return np.take_along_axis(peers, np.argsort(peers < 0, axis=1, kind="stable")[:, :count], 1)
