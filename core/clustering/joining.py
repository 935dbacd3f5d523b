"""Join fragments into routes, across coarse borders too.

Neighbouring groups join, nearest first, unless the result would be too wide for its length, or
there is empty ground or a valley in density between them. Widths are lane distances.
"""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from . import groups, lanes
from .valleys import valley

_NEIGHBOURS = 12
_WIDTH, _DOUBT, _WIDEST = 0.03, 0.08, 0.075  # shares of the length
_EMPTY, _EMPTY_DOUBT = 4, 12  # radii between two centres
_VALLEY = 3.5  # standard errors
_VALLEY_SIZE = 8  # fewer tracks cannot make a peak that high
_FINEST = 1e-4  # of the length: nearer routes differ only by rounding
_SHARE = 1 / 8
_PW = 0.4
_WP = 0.3


def join(positions: np.ndarray, labels: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Return the routes of (m, points, d) tracks, given their fragments."""
    graph = _Graph(positions, labels, progress.part(0, 0.3))
    links = len(graph.links)
    while len(graph.links):
        progress(1 - 0.7 * len(graph.links) / links)
        graph.step()
    return groups.compact(graph.labels)


class _Graph:
    """Groups, and links between those that are near. Each step joins many pairs at once."""

    def __init__(self, positions: np.ndarray, labels: np.ndarray, progress: Progress) -> None:
        self.positions, self.labels = positions, labels
        self.sizes = np.bincount(labels).astype(float)
        self.centres = lanes.Paths(groups.means(positions, labels))
        self.lengths = lanes.spans(self.centres.points)
        own = lanes.Paths(positions).squares(np.arange(len(labels)), self.centres, labels)
        self.variances = np.bincount(labels, own) / self.sizes

        near, squares = lanes.neighbours(self.centres.points, 4 * _NEIGHBOURS, progress)
        self.crowds = (
            self.sizes[near] * (squares <= (2 * _WIDTH * self.lengths[:, None]) ** 2)
        ).sum(axis=1)
        a, place = np.nonzero(
            squares[:, :_NEIGHBOURS] <= (3 * _WIDEST * self.lengths[:, None]) ** 2
        )
        self.links, self.squares = np.empty((0, 2), dtype=np.int64), np.empty(0)
        self.barred = np.empty(0, dtype=bool)
        self._link(np.column_stack([a, near[a, place]]))

    def step(self) -> None:
        a, b = self.links.T
        fewer = np.minimum(self.sizes[a], self.sizes[b])
        # Both sides weigh the same, or a large group could swallow any small one.
        width = np.sqrt((self.variances[a] + self.variances[b]) / 2 + self.squares / 4)
        room = (
            np.minimum(_WIDTH + _DOUBT / np.sqrt(fewer), _WIDEST)
            * (self.lengths[a] + self.lengths[b])
            / 2
        )
        open_ = np.flatnonzero((width <= room) & ~self.barred)
        if not len(open_):
            self.links = self.links[:0]
            return
        costs = (
            self.squares * (self.sizes[a] * self.sizes[b] / (self.sizes[a] + self.sizes[b])) ** _WP
        )
        ends, both = self.links[open_].ravel(), np.repeat(open_, 2)
        first = groups.lowest(costs[both], ends)
        best = np.full(len(self.sizes), -1)
        best[ends[first]] = both[first]

        mutual = open_[(best[a[open_]] == open_) & (best[b[open_]] == open_)]
        for link in mutual[self._in_doubt(mutual)]:
            self.barred[link] = self._parted(link, width[link] / room[link])
        mutual = mutual[~self.barred[mutual]]
        into = np.arange(len(self.sizes))
        into[b[mutual]] = a[mutual]
        # A hub would take its strays one a step, so those nearly as close go in with the pair.
        paired = np.zeros(len(self.sizes), dtype=bool)
        paired[self.links[mutual]] = True
        strays = np.flatnonzero((best >= 0) & ~paired & (self.sizes < 3))
        hubs = self.links[best[strays]].sum(axis=1) - strays
        follow = paired[hubs] & (
            costs[best[strays]] <= 2 * costs[best[hubs]] + (_FINEST * self.lengths[hubs]) ** 2
        )
        into[strays[follow]] = into[hubs[follow]]
        if len(mutual):
            self._merge(into)

    def _in_doubt(self, links: np.ndarray) -> np.ndarray:
        ends = self.links[links]
        sizes = self.sizes[ends]
        return (
            (sizes.min(axis=1) >= 3)
            & (sizes.sum(axis=1) >= _SHARE * self.crowds[ends].max(axis=1))
            & (self.squares[links] > (_FINEST * self.lengths[ends].max(axis=1)) ** 2)
        )

    def _parted(self, link: int, fullness: float) -> bool:
        a, b = self.links[link]
        fewer = min(self.sizes[a], self.sizes[b])
        radii = _EMPTY + _EMPTY_DOUBT / (fewer - 1)
        if self.squares[link] > radii**2 * max(self.variances[a], self.variances[b]):
            return True
        if fewer < _VALLEY_SIZE:
            return False
        depth = valley(self.positions[self.labels == a], self.positions[self.labels == b])
        return depth > _VALLEY * (1 - _PW * fullness**2)

    def _merge(self, into: np.ndarray) -> None:
        changed = np.bincount(into, minlength=len(into))[into] > 1
        parts = np.flatnonzero(changed)
        kept, whole = np.unique(into[parts], return_inverse=True)
        weights = self.sizes[parts]
        sizes = np.bincount(whole, weights)
        shares = weights / sizes[whole]
        centres = lanes.Paths(
            groups.sums(self.centres.points[parts] * shares[:, None, None], whole)
        )
        moved = self.centres.squares(parts, centres, whole)
        self.variances[kept] = np.bincount(whole, shares * (self.variances[parts] + moved))
        self.crowds[kept] = np.bincount(whole, shares * self.crowds[parts])
        self.sizes[kept], self.lengths[kept] = sizes, lanes.spans(centres.points)
        self.centres.points[kept], self.centres.tangents[kept] = centres.points, centres.tangents
        self.labels = into[self.labels]

        stale = changed[self.links].any(axis=1)
        renewed = into[self.links[stale]]
        self.links, self.squares, self.barred = (
            self.links[~stale],
            self.squares[~stale],
            self.barred[~stale],
        )
        self._link(renewed)

    def _link(self, pairs: np.ndarray) -> None:
        count = len(self.sizes)
        pairs = pairs[pairs[:, 0] != pairs[:, 1]]
        a, b = np.divmod(np.unique(pairs.min(axis=1) * count + pairs.max(axis=1)), count)
        self.links = np.vstack([self.links, np.column_stack([a, b])])
        self.squares = np.append(self.squares, self.centres.squares(a, self.centres, b))
        self.barred = np.append(self.barred, np.zeros(len(a), dtype=bool))
