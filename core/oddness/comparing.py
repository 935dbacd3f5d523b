"""How far a leg departs from others, station by station: in its path, its stops and its pace."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ..progress import SILENT, Progress
from .legs import Legs, window_sums

PATH, WAIT, PACE = range(3)
"""The three measures, in the order in which arrays hold them."""

FLOORS = np.array([0.04, 0.1, 0.45])
"""No smaller departure is odd: a share of the extent, a share of the duration, a log ratio."""

TURN = 0.05  # a heading that is off by one radian counts as this share of the extent
_WIDE = 3.0  # a peer that is over this many times larger is not followed more closely for that
_REACH = 1  # stations to either side that a peer must follow too
_BESIDE = 0.1  # times are compared only with peers whose path is this close
_LONGER = 2.0  # a wait counts by how far it exceeds this many times the peer's
_PAIRS = 1024  # pairs of legs at a time, to stay in cache
_PRODUCTS = 64  # and their matrices of distances


class Match(NamedTuple):
    """Each of b legs beside each of its k peers, at each of its p stations: (k, b, p) arrays.

    Attributes:
        station: the peer's station that is nearest in position and heading.
        apart: the ground distance to that stretch of the peer.
        path: the difference in position and heading around there, as a share of the extent.
        wait: how much longer the leg stands there, as a share of its duration; or NaN.
        pace: the log of how much slower it moves there; or NaN.
    """

    station: np.ndarray
    apart: np.ndarray
    path: np.ndarray
    wait: np.ndarray
    pace: np.ndarray


def match(legs: Legs, rows: np.ndarray, others: Legs, peers: np.ndarray) -> Match:
    """Lay each of the legs `rows` beside its (b, k) `peers` among `others`."""
    peers, dimensions = peers.T, legs.centre.shape[1]
    own, theirs = legs.table.take(rows, axis=1)[:, None], others.table.take(peers, axis=1)
    shift = np.moveaxis(others.centre[peers] - legs.centre[rows], 2, 0)
    theirs[:dimensions] += _single(shift)
    extent = _single(np.maximum(legs.extent[rows], others.extent[peers] / _WIDE))

    station = _nearest(own[:-2], theirs[:-2], (TURN * extent) ** 2)
    starts = np.arange(peers.size).reshape(*peers.shape, 1) * theirs.shape[-1]
    theirs = theirs.reshape(len(theirs), -1).take(station + starts, axis=1)

    away, heading = own[:dimensions] - theirs[:dimensions], theirs[dimensions:-2]
    half = _single(others.spacing[peers] / 2)
    straight = _dot(heading, heading)
    away -= heading * np.clip(_dot(away, heading) / (straight + 1e-9), -half, half)
    apart = _dot(away, away)
    turned = own[dimensions:-2] - heading
    squares = apart / extent**2 + TURN**2 * _dot(turned, turned)
    path = window_sums(np.sqrt(squares), _REACH) / (2 * _REACH + 1)
    wait = (own[-1] - _LONGER * theirs[-1]) / _single(legs.duration[rows])
    return Match(station, np.sqrt(apart), path, wait, own[-2] - theirs[-2])


def departures(
    legs: Legs,
    rows: np.ndarray,
    others: Legs,
    peers: np.ndarray,
    support: int,
    tolerances: np.ndarray | None = None,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Return (3, b, p) each measure at each station, against the peer that is `support`-th best.

    Args:
        legs, rows, others, peers: as for `match`. A peer of -1 is left out.
        support: so many peers must do the same for it to be usual.
        tolerances: (3, len(others)) what each measure is divided by, for each peer.
        progress: gets the fraction done.
    """
    result = np.empty((3, len(rows), legs.table.shape[2]), dtype=np.float32)

    def fill(block: slice) -> None:
        found, chosen = match(legs, rows[block], others, peers[block]), peers[block].T
        found.path[chosen < 0] = np.inf
        measures = np.stack([found.path, np.maximum(found.wait, 0), np.abs(found.pace)], axis=1)
        beside = found.path < _BESIDE
        if tolerances is not None:
            measures /= _single(tolerances[:, chosen].swapaxes(0, 1))
            beside = measures[:, PATH] <= 1
        np.copyto(measures[:, 1:], np.inf, where=~(beside & (found.pace == found.pace))[:, None])
        ranked = _smallest(measures, support)
        ranked[1:][~(ranked[1:] < np.inf)] = 0  # there is no time, or nobody to compare it with
        result[:, block] = ranked

    blocks = list(SILENT.blocks(len(rows), max(_PAIRS // peers.shape[1], 1)))
    with ThreadPoolExecutor(2) as pool:
        for some in progress.blocks(len(blocks), 16):
            list(pool.map(fill, blocks[some]))
    return result


def _nearest(own: np.ndarray, theirs: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Return the station of `theirs` nearest to each of `own`; squared headings count `weight`."""
    features, count, rows, stations = theirs.shape
    left = np.concatenate([own[:, 0], np.ones_like(own[:1, 0])]).transpose(1, 2, 0).copy()
    right = np.empty((features + 1, count, rows, stations), dtype=np.float32)
    np.multiply(theirs[: features // 2], -2, out=right[: features // 2])
    np.multiply(theirs[features // 2 :], -2 * weight, out=right[features // 2 : -1])
    right[-1] = _dot(right[:-1], theirs) / -2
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


def _dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.einsum("i...,i...->...", a, b)


def _single(values: np.ndarray) -> np.ndarray:
    """Return a value for each leg as float32, ready to broadcast over its stations."""
    return values.astype(np.float32)[..., None]
