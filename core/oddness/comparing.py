"""How far a leg departs from others, station by station: in its path and in its pace."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..progress import SILENT, Progress
from .blocks import in_blocks
from .legs import Legs, dot, window_means

PATH, PACE, WAIT = range(3)
"""The three measures, in the order in which arrays hold them."""

TURN = 0.15
"""A heading that is off by one radian counts as much as this share of the extent to the side."""

BESIDE = 0.07
"""Paces are compared only where the paths are this close."""

_WIDE = 3.0  # a track need not keep to a much larger one more closely than one of this part of it
_PAIRS = 2048  # pairs of legs at a time, to stay in cache
_PRODUCTS = 128  # and their matrices of distances


class Match(NamedTuple):
    """Each of b legs beside each of its k peers, at each of its p stations: (k, b, p) arrays.

    Attributes:
        station: the peer's station that is nearest in position and heading.
        apart: the squared ground distance to that stretch of the peer.
        path: the difference in position and heading around there, as a share of the extent.
        pace: the peer's, there.
    """

    station: np.ndarray
    apart: np.ndarray
    path: np.ndarray
    pace: np.ndarray


@dataclass(frozen=True, eq=False)
class Comparison:
    """Legs, and the others that they are held against, which may be the same legs.

    Attributes:
        support: what so many of the others do too is usual.
        tolerances: (3, others) if the others are routes, which then set the scale of everything.
    """

    legs: Legs
    others: Legs
    support: int
    tolerances: np.ndarray | None = None

    def match(self, rows: np.ndarray, peers: np.ndarray) -> Match:
        """Lay each of the legs `rows` beside its (b, k) `peers`. A peer of -1 is infinitely far."""
        legs, others, peers = self.legs, self.others, peers.T
        own, theirs = legs.table.take(rows, axis=1)[:, None], others.table.take(peers, axis=1)
        dimensions = legs.centre.shape[1]
        theirs[:dimensions] += _single(np.moveaxis(others.centre[peers] - legs.centre[rows], 2, 0))
        extent = others.extent[peers]
        if self.tolerances is None:
            extent = np.maximum(legs.extent[rows], extent / _WIDE)
        extent = _single(extent)

        station = _nearest(own[:-1], theirs[:-1], (TURN / 2 * extent) ** 2)
        starts = np.arange(peers.size).reshape(*peers.shape, 1) * others.stations
        theirs = theirs.reshape(len(theirs), -1).take(station + starts, axis=1)

        away, heading = own[:dimensions] - theirs[:dimensions], theirs[dimensions:-1]
        half = _single(others.spacing[peers] / 2)
        away -= heading * np.maximum(np.minimum(dot(away, heading), half), -half)
        apart, mine = dot(away, away), own[dimensions:-1]
        heading -= mine
        squares = apart / extent**2 + dot(heading, heading) * (TURN**2 * dot(mine, mine))
        squares *= legs.weights[rows] ** 2
        path = np.sqrt(window_means(squares, legs.stations // 16))
        path[peers < 0] = np.inf
        return Match(station, apart, path, theirs[-1])

    def departures(
        self, rows: np.ndarray, peers: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return (2, b, p) the path and the pace at each station, by the `support`-th best peer."""
        result = np.empty((2, len(rows), self.legs.stations), dtype=np.float32)

        def fill(block: slice) -> None:
            ranked = _smallest(self._measures(rows[block], peers[block]), self.support)
            ranked[1:][ranked[1:] == np.inf] = 0
            np.maximum(ranked[1], ranked[2], out=ranked[1])
            result[:, block] = np.clip(ranked[:2], 0, 1e6)

        in_blocks(fill, len(rows), _PAIRS // peers.shape[1], progress)
        return result

    def _measures(self, rows: np.ndarray, peers: np.ndarray) -> np.ndarray:
        """Return (k, 3, b, p) the path, and the logs of how much slower and faster the legs are.

        The last two are infinite where a peer cannot tell: it is elsewhere, or there is no time.
        """
        legs, found = self.legs, self.match(rows, peers)
        slower = legs.pace[rows] - found.pace
        unknown = ~((found.path < BESIDE) & (slower == slower))
        slower[unknown] = 0
        slower = window_means(slower * legs.weights[rows], legs.stations // 8)
        result = np.stack([found.path, slower, -slower], axis=1)
        np.copyto(result[:, 1:], np.inf, where=unknown[:, None])
        if self.tolerances is not None:
            result /= _single(self.tolerances[[PATH, PACE, PACE]][:, peers.T].swapaxes(0, 1))
        return result


def _nearest(own: np.ndarray, theirs: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Return the station of `theirs` nearest to each of `own`; squared headings count `weight`."""
    features, count, rows, stations = theirs.shape
    left = np.concatenate([own[:, 0], np.ones_like(own[:1, 0])]).transpose(1, 2, 0).copy()
    right = np.empty((features + 1, count, rows, stations), dtype=np.float32)
    np.multiply(theirs[: features // 2], -2, out=right[: features // 2])
    np.multiply(theirs[features // 2 :], -2 * weight, out=right[features // 2 : -1])
    right[-1] = dot(right[:-1], theirs) / -2
    nearest = np.empty((count, rows, own.shape[-1]), dtype=np.intp)
    right = right.transpose(1, 2, 0, 3)
    for block in SILENT.blocks(rows, max(_PRODUCTS // count, 1)):
        nearest[:, block] = (left[block] @ right[:, block]).argmin(axis=-1)
    return nearest


def _smallest(values: np.ndarray, rank: int) -> np.ndarray:
    """Return the `rank`-th smallest along the first axis; far faster than `np.partition`."""
    best = np.full((rank, *values.shape[1:]), np.inf, dtype=values.dtype)
    for value in values:
        for kept in best[:-1]:
            value, kept[:] = np.maximum(kept, value), np.minimum(kept, value)
        np.minimum(best[-1], value, out=best[-1])
    return best[-1]


def _single(values: np.ndarray) -> np.ndarray:
    """Return a value for each leg as float32, ready to broadcast over its stations."""
    return values.astype(np.float32)[..., None]
