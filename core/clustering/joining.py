"""Join fragments into routes, across coarse borders too.

Neighbouring groups join, nearest first, unless the result would be wide for its length, or empty
ground or a valley in density lies between them. All distances here are lane distances.
"""

from __future__ import annotations

from typing import Callable

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import changes, lowest
from . import groups, lanes
from .valleys import valley

_LINKS = 12  # from each fragment to its nearest
_CROWD = 48  # fragments that are counted around each

# A route's width, as a share of its length, is at most _WIDTH + _DOUBT / √n and never over _WIDEST,
# where n is the smaller side's size: a few tracks say little about where their route lies.
_WIDTH, _DOUBT, _WIDEST = 0.025, 0.09, 0.075
# The ground is empty between centres that are _EMPTY + _EMPTY_DOUBT / (n - 1) radii apart.
_EMPTY, _EMPTY_DOUBT = 4, 12
# A valley counts from _VALLEY + _NEAR / d standard errors, and always from _DEEP, where d is the
# distance between the centres as a share of the length: the nearer, the likelier one route.
_VALLEY, _NEAR, _DEEP = 2.6, 0.01, 5
_VALLEY_SIZE = 8  # fewer tracks cannot make a peak that high
_SHARE = 1 / 8  # of the tracks around them, that two groups must hold to be routes of their own
_FINEST = 1e-4  # of the length: nearer tracks differ only by rounding
# While routes average under _TRACKS_A_ROUTE, those with a radius over _LOOSE may stretch.
_TRACKS_A_ROUTE, _LOOSE, _STRETCHES = 9, 0.01, (1.15, 1.3, 1.45, 1.6)


def join(
    positions: np.ndarray, labels: np.ndarray, total: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return the routes of (m, points, d) tracks that stand for `total`, given their fragments."""
    graph = _Graph(positions, labels, progress.part(0, 0.3))
    links = len(graph.links)

    def report() -> None:
        progress(1 - 0.7 * len(graph.links) / links)

    for stretch in (1, *_STRETCHES):
        while graph.step(stretch, report):
            report()
        # Many routes of a few tracks each summarise nothing, so sparse data gets wider ones.
        if np.sum(np.bincount(graph.labels) >= 3) * _TRACKS_A_ROUTE <= total:
            break
    return groups.compact(graph.labels)


class _Graph:
    """Groups, and links between those that are near. A merged group keeps one part's number."""

    def __init__(self, positions: np.ndarray, labels: np.ndarray, progress: Progress) -> None:
        self.positions, self.labels = positions, labels
        self.sizes = np.bincount(labels).astype(float)
        self.centres = lanes.Paths(groups.means(positions, labels))
        self.lengths = lanes.spans(self.centres.points)
        own = lanes.Paths(positions).squares(np.arange(len(labels)), self.centres, labels)
        self.variances = np.bincount(labels, own) / self.sizes

        near, squares = lanes.neighbours(self.centres.points, _CROWD, progress)
        apart = np.sqrt(squares) / (self.lengths[:, None] + 1e-100)
        self.crowds = (self.sizes[near] * (apart <= 2 * _WIDTH)).sum(axis=1)
        self.links = np.empty((0, 2), dtype=np.int64)
        self.squares, self.barred = np.empty(0), np.empty(0, dtype=bool)
        group, place = np.nonzero(apart[:, :_LINKS] <= 3 * _WIDEST)
        self._link(np.column_stack([group, near[group, place]]))

    def step(self, stretch: float, report: Callable[[], None]) -> bool:
        """Join or bar every two groups that are each other's best choice. Say if there were any."""
        usable = np.flatnonzero(self._narrow(stretch) & ~self.barred)
        if not len(usable):
            return False
        a, b = self.links.T
        # Ward's cost puts small groups first, so that each route is whole before it meets the next.
        costs = self.squares / (1 / self.sizes[a] + 1 / self.sizes[b])
        ends, choices = self.links[usable].ravel(), np.repeat(usable, 2)
        first = lowest(costs[choices], ends)
        best = np.full(len(self.sizes), -1)
        best[ends[first]] = choices[first]

        mutual = usable[(best[a[usable]] == usable) & (best[b[usable]] == usable)]
        for link in mutual[self._in_doubt(mutual)]:
            report()
            self.barred[link] = self._parted(link)
        mutual = mutual[~self.barred[mutual]]
        if not len(mutual):
            return True
        into = np.arange(len(self.sizes))
        into[b[mutual]] = a[mutual]

        # A hub would take in its strays one a step, so those nearly as close go in with the pair.
        paired = np.zeros(len(self.sizes), dtype=bool)
        paired[self.links[mutual]] = True
        strays = np.flatnonzero((best >= 0) & ~paired & (self.sizes < 3))
        hubs = self.links[best[strays]].sum(axis=1) - strays
        close = costs[best[strays]] <= 2 * costs[best[hubs]] + (_FINEST * self.lengths[hubs]) ** 2
        into[strays] = np.where(paired[hubs] & close, into[hubs], strays)
        self._merge(into)
        return True

    def _narrow(self, stretch: float) -> np.ndarray:
        """Mark the links that would not make a wide route.

        Both sides weigh the same, or a large group could swallow any small one.
        """
        a, b = self.links.T
        width = np.sqrt((self.variances[a] + self.variances[b]) / 2 + self.squares / 4)
        fewer = np.minimum(self.sizes[a], self.sizes[b])
        room = np.minimum(_WIDTH + _DOUBT / np.sqrt(fewer), _WIDEST)
        loose = (self.sizes >= 3) & (self.variances > (_LOOSE * self.lengths) ** 2)
        room[loose[a] & loose[b]] *= stretch
        return width <= room * (self.lengths[a] + self.lengths[b]) / 2

    def _in_doubt(self, links: np.ndarray) -> np.ndarray:
        """Mark the links that might join two routes, rather than two clumps inside a busy one."""
        ends = self.links[links]
        sizes = self.sizes[ends]
        return (
            (sizes.min(axis=1) >= 3)
            & (sizes.sum(axis=1) >= _SHARE * self.crowds[ends].max(axis=1))
            & (self.squares[links] > (_FINEST * self.lengths[ends].max(axis=1)) ** 2)
        )

    def _parted(self, link: int) -> bool:
        a, b = self.links[link]
        fewer = min(self.sizes[a], self.sizes[b])
        radii = _EMPTY + _EMPTY_DOUBT / (fewer - 1)
        if self.squares[link] > radii**2 * max(self.variances[a], self.variances[b]):
            return True
        if fewer < _VALLEY_SIZE:
            return False
        depth = valley(self.positions[self.labels == a], self.positions[self.labels == b])
        return depth > min(_VALLEY + _NEAR * self.lengths[a] / np.sqrt(self.squares[link]), _DEEP)

    def _merge(self, into: np.ndarray) -> None:
        changed = np.bincount(into)[into] > 1
        parts = np.flatnonzero(changed)
        kept, whole = np.unique(into[parts], return_inverse=True)
        sizes = np.bincount(whole, self.sizes[parts])
        shares = self.sizes[parts] / sizes[whole]
        points = groups.sums(self.centres.points[parts] * shares[:, None, None], whole)
        centres = lanes.Paths(points)
        moved = self.centres.squares(parts, centres, whole)
        self.variances[kept] = np.bincount(whole, shares * (self.variances[parts] + moved))
        self.crowds[kept] = np.bincount(whole, shares * self.crowds[parts])
        self.sizes[kept], self.lengths[kept] = sizes, lanes.spans(points)
        self.centres.points[kept], self.centres.tangents[kept] = points, centres.tangents
        self.labels = into[self.labels]

        same = ~changed[self.links].any(axis=1)
        renewed = into[self.links[~same]]
        self.links = self.links[same]
        self.squares, self.barred = self.squares[same], self.barred[same]
        self._link(renewed)

    def _link(self, pairs: np.ndarray) -> None:
        count = len(self.sizes)
        pairs = pairs[pairs[:, 0] != pairs[:, 1]]
        codes = np.sort(pairs.min(axis=1) * count + pairs.max(axis=1))
        a, b = np.divmod(codes[changes(codes)], count)
        self.links = np.vstack([self.links, np.column_stack([a, b])])
        self.squares = np.append(self.squares, self.centres.squares(a, self.centres, b))
        self.barred = np.append(self.barred, np.zeros(len(a), dtype=bool))
