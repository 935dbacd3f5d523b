"""How far a leg departs from the traffic, station by station: in its path, pace and waits."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.rows import taken
from ..base.threads import for_each
from .arrays import dot, for_stations, moving_mean, smallest
from .legs import Legs

PATH, PACE, WAIT = range(3)
"""The three measures, in the order in which arrays hold them."""

SUPPORT = 2
"""What so many others do too is done regularly."""

TURN = 0.15
"""A heading that is off by one radian counts as much as this share of the extent to the side."""

BESIDE = 0.07
"""Two paths that differ by less than this share of the extent go together."""

_SPARSE = 0.6  # the share of TURN that is left when fixes are farther apart than stations
_WIDE = 3.0  # a short track on a long one's way is measured by at least a third of that extent
_FARTHEST = 2.0  # extents: a track is no more alone for being farther off
_SHORTEST = 0.04  # of a track's duration: shorter waits are left out
_SAME_PLACE = 0.015  # of the extent, besides half a step
_LONGER = 3.0  # a wait counts by how far it exceeds this many times the others'
_STOPS = 12  # those of the traffic that are weighed for each wait
_PAIRS = 1536  # pairs of legs at a time, to stay in cache


class Match(NamedTuple):
    """Each of b legs beside each of its k peers, at each of its p stations: (k, b, p) arrays.

    Attributes:
        station: the peer's station that is nearest in position and heading.
        apart: the squared ground distance to that segment of the peer.
        path: the difference in position and heading around there, as a share of the extent.
        pace: the peer's, there.
    """

    station: np.ndarray
    apart: np.ndarray
    path: np.ndarray
    pace: np.ndarray


@dataclass(frozen=True, eq=False)
class Comparison:
    """Legs, and the traffic that they are held against, which may be the same legs.

    Attributes:
        waits: (m, p) from `excess_waits`.
        support: what so many of the traffic do too is usual.
        quorum: so many make a rule, such as a speed, a direction or a terminal.
    """

    legs: Legs
    traffic: Legs
    waits: np.ndarray
    support: int
    quorum: int

    def turned(self, rows: np.ndarray, which: np.ndarray | slice = slice(None)) -> Comparison:
        """Compare only these legs, with the headings of `which` turned round and nothing moved."""
        legs = taken(self.legs, rows)
        legs.headings[which] *= -1
        return replace(self, legs=legs, waits=self.waits[rows])

    def match(self, rows: np.ndarray, peers: np.ndarray) -> Match:
        """Lay each of the legs `rows` beside its (b, k) `peers`. A peer of -1 is infinitely far."""
        legs, traffic, peers = self.legs, self.traffic, peers.T
        extent = for_stations(np.maximum(legs.extent[rows], traffic.extent[peers] / _WIDE))
        shift = for_stations(traffic.centre[peers] - legs.centre[rows])
        point, heading = legs.points[rows], legs.headings[rows]
        peer_point, peer_heading = traffic.points[peers] + shift, traffic.headings[peers]
        # One product ranks the peer's stations by their squared distance in place and heading.
        weight = (TURN / 2 * extent[..., None]) ** 2
        norms = (peer_point**2 + weight * peer_heading**2).sum(axis=2, keepdims=True)
        theirs = np.concatenate([peer_point, weight * peer_heading, norms / -2], axis=2)
        own = np.concatenate([point, heading, np.ones_like(point[:, :1])], axis=1)
        station = (own.swapaxes(1, 2).copy() @ theirs).argmax(axis=3)
        matched = station + np.arange(peers.size).reshape(extent.shape) * traffic.stations

        # From here on, the dimensions are the first axis.
        point, heading = point.swapaxes(0, 1)[:, None], heading.swapaxes(0, 1)[:, None]
        peer_point = np.stack([axis.take(matched) for axis in np.moveaxis(peer_point, 2, 0)])
        peer_heading = np.stack([axis.take(matched) for axis in np.moveaxis(peer_heading, 2, 0)])
        away, half = point - peer_point, for_stations(traffic.spacing[peers] / 2)
        away -= peer_heading * np.clip(dot(away, peer_heading), -half, half)
        apart = dot(away, away)
        # A peer that strays farther than a lane is on another way, and is forgiven ever less.
        lane = (for_stations(legs.lane[rows]) * extent) ** 2
        forgiven = lane / np.maximum(apart.mean(axis=-1, keepdims=True), lane)
        away -= forgiven * away.mean(axis=-1, keepdims=True)
        squares = dot(away, away) / extent**2
        # Sparse fixes cut corners, which upsets headings more than positions.
        density = for_stations(np.clip(legs.spacing[rows] / (2 * legs.step[rows]), _SPARSE, 1))
        turn = peer_heading - heading
        squares += dot(turn, turn) * ((TURN * density) ** 2 * dot(heading, heading))
        path = np.sqrt(_smoothed(squares * legs.weights[rows] ** 2, station))
        path[peers < 0] = np.inf
        return Match(station, apart, path, traffic.pace[peers].take(matched))

    def departures(
        self, rows: np.ndarray, peers: np.ndarray, progress: Progress = SILENT
    ) -> np.ndarray:
        """Return (3, b, p) how far legs depart from their (b, k) peers, by each measure."""
        result = np.empty((3, len(rows), self.legs.stations), dtype=np.float32)

        def fill(block: slice) -> None:
            match = self.match(rows[block], peers[block])
            result[PATH, block] = self._path(match)
            # Only those that go the same way, and have times, can say what is usual along it.
            beside = (match.path < BESIDE) & ~np.isnan(match.pace)
            quorum = min(self.quorum, len(beside))
            witnesses = beside.sum(axis=0, dtype=np.float32).clip(0, quorum) / quorum
            result[PACE, block] = witnesses * self._pace(match, rows[block], beside)
            result[WAIT, block] = witnesses * self.waits[rows[block]]

        for_each(fill, progress.blocks(len(rows), _PAIRS // peers.shape[1]))
        return result

    def _path(self, match: Match) -> np.ndarray:
        """Return the mean difference from the `support` peers that follow each station best."""
        # In dense traffic some stranger is always going this way for a moment: it proves less.
        elsewhere = (match.path > BESIDE).mean(axis=2)
        best = smallest(match.path * for_stations(1 + elsewhere), self.support)
        path = np.minimum(best, _FARTHEST).mean(axis=0)
        higher_neighbour = np.maximum(path[:, :-2], path[:, 2:])
        path[:, 1:-1] = np.minimum(path[:, 1:-1], higher_neighbour)  # one station is no stretch
        return path

    def _pace(self, match: Match, rows: np.ndarray, beside: np.ndarray) -> np.ndarray:
        """Return the log of how far each station is outside the range of the peers along it."""
        weights, slower = self.legs.weights[rows], self.legs.pace[rows] - match.pace
        surest = weights == np.minimum(weights.max(axis=1, keepdims=True), 1)
        counted = beside & (surest & (self.legs.waits[rows] == 0) & ~np.isnan(self.legs.pace[rows]))
        slower = moving_mean(np.where(counted, slower, 0), self.legs.stations // 8)
        slow = smallest(np.where(beside, slower, np.inf), self.support)[-1]
        fast = smallest(np.where(beside, -slower, np.inf), self.support)[-1]
        outside = np.maximum(slow, fast).clip(0)
        return np.where(outside < np.inf, outside, 0)


def excess_waits(legs: Legs, traffic: Legs, terminals: np.ndarray, quorum: int) -> np.ndarray:
    """Return (m, p) each wait beyond what is usual at its place, as a share of the duration.

    `terminals` has the (tracks, 2, d) ends of the traffic, where any wait is usual.
    """
    shares = np.zeros_like(legs.waits)
    long = legs.waits > _SHORTEST * legs.duration[:, None]
    row, station = np.nonzero(long & (legs.weights >= 1))
    if not len(row):
        return shares
    places, waits = legs.places(row, station), legs.waits[row, station]
    reach = (_SAME_PLACE * legs.extent[row] + legs.step[row] / 2)[:, None]
    ends = Index(terminals.reshape(-1, places.shape[1])).nearest(places, quorum)
    at_terminal = (ends.apart < reach).sum(axis=1) == quorum

    stops = traffic.waits > _SHORTEST / _LONGER * traffic.duration[:, None]
    stops[:, 1:] &= ~stops[:, :-1]  # each counts once
    other, at = np.nonzero(stops)
    if len(other) >= SUPPORT:
        known, stays = traffic.places(other, at), traffic.waits[other, at]
        # The stops that can excuse one are both near to it and about as long.
        weight = _SAME_PLACE * np.median(traffic.extent) / np.log(_LONGER)
        index = Index(np.column_stack([known, weight * np.log(stays)]))
        near = index.nearest(np.column_stack([places, weight * np.log(waits)]), _STOPS).rows
        there = ground.norm(known[near] - places[:, None]) < reach
        if legs is traffic:
            there &= ~legs.overlap(row[:, None], other[near])
        waits = waits - _LONGER * np.sort(stays[near] * there)[:, -SUPPORT]
    shares[row, station] = np.where(at_terminal, 0, waits.clip(0) / legs.duration[row])
    return shares


def _smoothed(squares: np.ndarray, station: np.ndarray) -> np.ndarray:
    """Average a peer's differences around each station, or to one side where the peer ends."""
    count = squares.shape[-1]
    reach = count // 16
    means = moving_mean(squares, reach, reach)
    behind, around, ahead = (means[..., first : first + count] for first in (0, reach, 2 * reach))
    around = np.where(station <= reach, np.minimum(around, ahead), around)
    return np.where(station >= count - 1 - reach, np.minimum(around, behind), around)
