"""Which legs pass a place, heading this way? They may be nothing like each other as a whole."""

from __future__ import annotations

import numpy as np

from ..errors import require
from ..text import tr
from .comparing import TURN
from .legs import Legs

_ENTRIES = 200_000  # beyond this many, the index holds fewer stations of each leg
_FEWEST = 6  # stations of each leg


class Passing:
    """A k-d tree over the positions and headings of the legs' stations."""

    def __init__(self, legs: Legs) -> None:
        count = legs.table.shape[2]
        self._each = int(np.clip(_ENTRIES // len(legs), min(_FEWEST, count), count // 2))
        self._weight = 2 * TURN * np.median(legs.extent)
        entries = self._keys(legs, np.arange(len(legs)), spread(self._each, count))
        spatial = require("scipy.spatial", "scipy", tr("Comparing tracks"))
        self._tree = spatial.cKDTree(entries, 32, compact_nodes=False, balanced_tree=False)

    def near(self, legs: Legs, rows: np.ndarray, stations: np.ndarray, count: int) -> np.ndarray:
        """Return (b, s × count) the legs with the nearest entries to (b, s) stations of `rows`."""
        ranks = np.arange(min(count, self._tree.n)) + 1
        found = self._tree.query(self._keys(legs, rows, stations), ranks, workers=2)[1]
        shape = (len(rows), stations.shape[-1], len(ranks))
        return (
            (found // self._each)
            .reshape(shape)
            .swapaxes(1, 2)
            .reshape(len(rows), shape[1] * shape[2])
        )

    def _keys(self, legs: Legs, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        headings = np.moveaxis(legs.headings[:, rows[:, None], stations], 0, -1)
        keys = np.concatenate([legs.places(rows[:, None], stations), self._weight * headings], -1)
        return keys.reshape(-1, keys.shape[-1])


def spread(count: int, stations: int) -> np.ndarray:
    """Return `count` of a leg's stations, evenly spread along it."""
    return (2 * np.arange(count) + 1) * stations // (2 * count)


def distinct(peers: np.ndarray, count: int, own: np.ndarray | None = None) -> np.ndarray:
    """Return each row's first `count` distinct peers, other than its `own`; -1 fills the rest."""
    if own is not None:
        peers = np.where(peers == own[:, None], -1, peers)
    order = np.argsort(peers, axis=1, kind="stable")
    ranked = np.take_along_axis(peers, order, 1)
    ranked[:, 1:][ranked[:, 1:] == ranked[:, :-1]] = -1
    peers = np.empty_like(peers)
    np.put_along_axis(peers, order, ranked, 1)
    return np.take_along_axis(peers, np.argsort(peers < 0, axis=1, kind="stable")[:, :count], 1)
