"""How far a leg departs from others, station by station: in its path and in its pace."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import batches, offsets_of, stable_order
from ..base.threads import for_each
from .arrays import despiked, dot, for_stations, smallest, window_means
from .legs import Legs

PATH, PACE, WAIT = range(3)
"""The three measures, in the order in which arrays hold them."""

TURN = 0.15
"""A heading that is off by one radian counts as much as this share of the extent to the side."""

BESIDE = 0.07
"""Two paths that differ by less than this share of the extent go together."""

_SPARSE = 0.6  # the share of TURN that is left when fixes are farther apart than stations
_FARTHEST = 1e6  # stands in for no peer at all
_WIDE = 3.0  # a short track on a long one's way is measured by at least a third of that extent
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
        quorum: so many make a rule, such as a speed, a direction or a terminal.
    """

    legs: Legs
    others: Legs
    support: int = 1
    quorum: int = 1

    def match(self, rows: np.ndarray, peers: np.ndarray) -> Match:
        """Lay each of the legs `rows` beside its (b, k) `peers`. A peer of -1 is infinitely far."""
        legs, others, peers = self.legs, self.others, peers.T
        own, theirs = legs.table.take(rows, axis=1)[:, None], others.table.take(peers, axis=1)
        dimensions = legs.centre.shape[1]
        theirs[:dimensions] += for_stations(
            np.moveaxis(others.centre[peers] - legs.centre[rows], 2, 0)
        )
        extent = for_stations(np.maximum(legs.extent[rows], others.extent[peers] / _WIDE))

        station = _nearest(own[:-1], theirs[:-1], (TURN / 2 * extent) ** 2)
        starts = np.arange(peers.size).reshape(*peers.shape, 1) * others.stations
        theirs = theirs.reshape(len(theirs), -1).take(station + starts, axis=1)

        away, heading = own[:dimensions] - theirs[:dimensions], theirs[dimensions:-1]
        half = for_stations(others.spacing[peers] / 2)
        away -= heading * np.maximum(np.minimum(dot(away, heading), half), -half)
        apart, mine = dot(away, away), own[dimensions:-1]
        heading -= mine
        steady = np.einsum("...p->...", away)[..., None] / legs.stations
        lane = for_stations(legs.lane[rows]) * extent
        # A peer that strays farther than a lane is on another way, and is forgiven ever less.
        away -= steady * (lane**2 / np.maximum(apart.mean(axis=-1, keepdims=True), lane**2))
        # Sparse fixes cut corners, which upsets headings more than positions.
        turn = for_stations(TURN * np.clip(legs.spacing[rows] / (2 * legs.step[rows]), _SPARSE, 1))
        squares = np.minimum(dot(away, away), apart) / extent**2
        squares += dot(heading, heading) * (turn**2 * dot(mine, mine))
        squares *= legs.weights[rows] ** 2
        path = np.sqrt(_followed(squares, station))
        path[peers < 0] = np.inf
        return Match(station, apart, path, theirs[-1])

    def departures(
        self, rows: np.ndarray, peers: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return (2, b, p) how far legs depart from their (b, k) peers, in path and in pace."""
        result = np.empty((2, len(rows), self.legs.stations), dtype=np.float32)
        # Legs with about as many peers go together, so that little time goes on the -1s.
        widths = peers.shape[1] - (peers[:, ::-1] >= 0).argmax(axis=1)
        widths = np.maximum(widths, min(self.quorum, peers.shape[1]))
        order = stable_order(widths)

        def fill(block: slice) -> None:
            some = order[block]
            found = self.match(rows[some], peers[some, : widths[some[-1]]])
            result[PATH, some] = self._path(found)
            result[PACE, some] = self._pace(found, rows[some])

        for_each(fill, batches(offsets_of(widths[order]), _PAIRS, progress))
        return result

    def _path(self, found: Match) -> np.ndarray:
        """Return the mean difference from the `support` peers that follow each stretch best."""
        # In dense traffic some stranger is always going this way for a moment: it proves less.
        elsewhere = (found.path > BESIDE).sum(axis=2, dtype=np.uint8) / self.legs.stations
        path = found.path * for_stations(1 + elsewhere)
        return despiked(np.minimum(smallest(path, self.support), _FARTHEST).mean(axis=0))

    def _pace(self, found: Match, rows: np.ndarray) -> np.ndarray:
        """Return the log of how far each stretch is outside the range of the peers along it."""
        legs, reach = self.legs, self.legs.stations // 8
        slower = legs.pace[rows] - found.pace
        beside = (found.path < BESIDE) & (slower == slower)
        weights = legs.weights[rows]  # only the surest stations count, and no stop or loop
        plain = (weights == np.minimum(weights.max(axis=1, keepdims=True), 1)) & (
            legs.waits[rows] == 0
        )
        slower = window_means(np.where(beside & plain, slower, np.float32(0)), reach)
        slow, fast = (
            smallest(np.where(beside, ratio, np.float32(np.inf)), self.support)[-1]
            for ratio in (slower, -slower)
        )
        outside, quorum = np.maximum(slow, fast), min(self.quorum, len(beside))
        witnesses = np.minimum(beside.sum(axis=0, dtype=np.uint8), quorum)
        return np.where((outside > 0) & (outside < np.inf), outside, 0) * witnesses / quorum


def _followed(squares: np.ndarray, station: np.ndarray) -> np.ndarray:
    """Average a peer's differences around each station, or to one side where the peer ends."""
    count = squares.shape[-1]
    reach = count // 16
    means = window_means(squares, reach, reach)
    behind, around, ahead = (means[..., first : first + count] for first in (0, reach, 2 * reach))
    around = np.minimum(around, ahead, out=around.copy(), where=station <= reach)
    return np.minimum(around, behind, out=around, where=station >= count - 1 - reach)


def _nearest(own: np.ndarray, theirs: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Return the station of `theirs` nearest to each of `own`; squared headings count `weight`."""
    features, count, rows, stations = theirs.shape
    left = np.concatenate([own[:, 0], np.ones_like(own[:1, 0])]).swapaxes(0, 1)
    right = np.empty((features + 1, count, rows, stations), dtype=np.float32)
    np.multiply(theirs[: features // 2], -2, out=right[: features // 2])
    np.multiply(theirs[features // 2 :], -2 * weight, out=right[features // 2 : -1])
    right[-1] = dot(right[:-1], theirs) / -2
    right = right.transpose(1, 2, 3, 0)
    nearest = np.empty((count, rows, own.shape[-1]), dtype=np.float32)
    # Each score carries its station in its last bits, as `argmin` would triple the time.
    numbers, mask = np.arange(stations, dtype=np.int32)[:, None], stations - 1
    for block in SILENT.blocks(rows, _PRODUCTS // count | 1):  # odd strides share the cache best
        scores = np.empty((stations, *nearest[:, block].shape), dtype=np.float32)
        np.matmul(right[:, block], left[block], out=scores.transpose(1, 2, 0, 3))
        bits = scores.reshape(stations, -1).view(np.int32)
        bits &= ~mask
        bits |= numbers
        scores.min(axis=0, out=nearest[:, block])
    return nearest.view(np.int32) & mask
