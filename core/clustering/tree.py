"""One tree over all tracks: Ward's linkage on the lane distance, which crosses valleys last."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import distances
from ..progress import SILENT, Progress
from ..ragged import batches, changes, offsets_of, stable_order
from . import groups, valleys

DEEP = 2.6
"""A valley of this many standard errors parts two routes."""

WIDEST = 0.12
"""No route's radius is more than this share of its length."""

_LINKS = 10  # from each group to its nearest
_FEWEST = 3  # tracks that can make a peak


@dataclass(frozen=True, eq=False)
class Tree:
    """Nodes are numbered from the leaves up. Lane distances are shares of the node's length.

    Attributes:
        leaves: each track's leaf.
        children: (nodes, 2) the larger child and the smaller; a leaf's are itself.
        size: each node's tracks.
        cost: Ward's cost of joining its children.
        valley: the depth of the valley between them; infinite if their joining was put off.
        radius: its tracks' root mean square lane distance from their mean.
        scatter: the same with no discount along the route, in ground units.
        isolation: the lane distance to the group that it is cheapest to join.
    """

    leaves: np.ndarray
    children: np.ndarray
    size: np.ndarray
    cost: np.ndarray
    valley: np.ndarray
    radius: np.ndarray
    scatter: np.ndarray
    isolation: np.ndarray


def grow(paths: distances.Paths, leaves: np.ndarray, progress: Progress = SILENT) -> Tree:
    """Join the leaves into one tree, in time that is about in proportion to their number.

    Each round joins every two groups that are each other's cheapest choice. A pair with a valley
    between them, or too wide for a route, waits until no other pair is left.
    """
    starting, within, across = progress.split(1, 6, 1)
    forest = _Forest(paths, leaves, starting)
    while forest.join_neighbours(True, within):
        pass
    while forest.join_neighbours(False, across):
        pass
    lengths = forest.length + 1e-100
    return Tree(
        leaves,
        forest.children,
        forest.size,
        forest.cost,
        forest.valley,
        np.sqrt(forest.variance) / lengths,
        np.sqrt(forest.scatter),
        forest.isolation / lengths,
    )


class _Forest:
    """The groups so far. Each array has a row for every node that the tree will have."""

    def __init__(self, paths: distances.Paths, leaves: np.ndarray, progress: Progress) -> None:
        self.count = int(leaves.max()) + 1
        nodes, tracks = 2 * self.count - 1, np.arange(len(leaves))

        def means(values: np.ndarray) -> np.ndarray:
            result = np.zeros((nodes, *values.shape[1:]), dtype=values.dtype)
            result[: self.count] = groups.means(values, leaves)
            return result

        self.sections = valleys.sections(paths.points)
        self.centres = distances.Paths(means(paths.points), means(paths.headings))
        self.size = np.bincount(leaves, minlength=nodes)
        self.length = means(distances.spans(paths.points))
        self.variance, self.scatter = (
            means(paths.lane_squares(tracks, self.centres, leaves, along, stage))
            for along, stage in zip((distances.ALONG, 1), progress.split(1, 1))
        )
        self.cost, self.valley = np.zeros(nodes), np.zeros(nodes)
        self.isolation = np.full(nodes, np.inf)
        self.parent = np.arange(nodes, dtype=np.int64)
        self.children = np.column_stack([self.parent, self.parent])
        self.roots = leaves  # each track's group
        self.parted = np.empty(0, dtype=np.int64)  # the links that cross a valley

    def join_neighbours(self, careful: bool, progress: Progress) -> bool:
        """Link each group to its nearest, and join along those links. Say if any were joined."""
        nodes, before = len(self.size), self.count

        def report(_: float = 0) -> None:
            progress(2 * self.count / nodes - 1 if nodes > 1 else 0)

        links, squares = np.empty(0, dtype=np.int64), np.empty(0)
        new = self._nearest(Progress(report))
        while True:
            new = np.sort((np.minimum(*new) * nodes + np.maximum(*new))[new[0] != new[1]])
            new = new[changes(new)]
            a, b = np.divmod(new, nodes)
            fresh = self.centres.lane_squares(a, self.centres, b, progress=Progress(report))
            links, squares = np.append(links, new), np.append(squares, fresh)

            a, b = np.divmod(links, nodes)
            scale = ((self.length[a] + self.length[b]) / 2) ** 2 + 1e-100
            costs = (squares / scale + 1e-12) / (1 / self.size[a] + 1 / self.size[b])
            order = np.argsort(costs, kind="stable")
            if careful:
                ends, cheapest = _cheapest(a, b, order, nodes)
                self.isolation[ends] = np.sqrt(squares[cheapest])
                # Both sides weigh the same, or a large group could swallow any small one.
                narrow = (
                    self.variance[a] + self.variance[b]
                ) / 2 + squares / 4 <= WIDEST**2 * scale
                order = order[(narrow & ~np.isin(links, self.parted))[order]]
            if not len(order):
                return self.count > before
            mutual = np.flatnonzero(np.bincount(_cheapest(a, b, order, nodes)[1]) == 2)
            depths = np.full(len(mutual), np.inf)
            if careful:
                depths = self._depths(
                    a[mutual], b[mutual], (squares / scale)[mutual], Progress(report)
                )
                self.parted = np.append(self.parted, links[mutual[depths > DEEP]])
                mutual, depths = mutual[depths <= DEEP], depths[depths <= DEEP]
            self._join(a[mutual], b[mutual], squares[mutual], costs[mutual], depths)

            moved = (self.parent[a] != a) | (self.parent[b] != b)
            new = self.parent[np.stack([a[moved], b[moved]])]
            links, squares = links[~moved], squares[~moved]

    def _nearest(self, progress: Progress) -> np.ndarray:
        """Return (2, k) pairs of near groups."""
        roots = np.flatnonzero(self.parent[: self.count] == np.arange(self.count))
        sketches = distances.sketches(self.centres.points[roots])
        near = distances.search(sketches, sketches, _LINKS + 1, progress)[1]
        return np.stack([np.repeat(roots, near.shape[1]), roots[near.ravel()]])

    def _depths(
        self, a: np.ndarray, b: np.ndarray, squares: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Return the depth of each pair's valley: 0 if they are too few or too near to have one."""
        depths = np.zeros(len(a))
        fewer = np.minimum(self.size[a], self.size[b])
        tested = np.flatnonzero((fewer >= _FEWEST) & (squares > valleys.RESOLUTION**2))
        if not len(tested):
            return depths
        a, b = a[tested], b[tested]
        side_of = np.full(len(self.size), -1)
        side_of[np.column_stack([a, b]).ravel()] = np.arange(2 * len(a))
        sides = side_of[self.roots]
        rows = np.flatnonzero(sides >= 0)
        rows = rows[stable_order(sides[rows])]
        heading = valleys.sections(self.centres.headings[a] + self.centres.headings[b]) / 2
        origin = valleys.sections(self.centres.points[a])
        offsets = offsets_of(self.size[a] + self.size[b])
        for some in batches(offsets, 1 << 13, progress):
            these = rows[offsets[some.start] : offsets[some.stop]]
            apart = self.sections.take(these, axis=0) - origin.take(sides[these] // 2, axis=0)
            depths[tested[some]] = valleys.depths(
                apart, heading[some], sides[these] - 2 * some.start, self.length[a[some]]
            )
        return depths

    def _join(
        self,
        a: np.ndarray,
        b: np.ndarray,
        squares: np.ndarray,
        costs: np.ndarray,
        depths: np.ndarray,
    ) -> None:
        new = np.arange(self.count, self.count + len(a))
        self.count += len(a)
        self.size[new] = self.size[a] + self.size[b]
        share = self.size[a] / self.size[new]
        plain = self.centres.lane_squares(a, self.centres, b, 1)
        for values in (
            self.centres.points,
            self.centres.headings,
            self.length,
            self.variance,
            self.scatter,
        ):
            values[new] = (values[a].T * share + values[b].T * (1 - share)).T
        self.variance[new] += share * (1 - share) * squares
        self.scatter[new] += share * (1 - share) * plain
        self.cost[new] = np.maximum(costs, np.maximum(self.cost[a], self.cost[b]))
        self.valley[new] = depths
        self.children[new] = np.where(share >= 0.5, [a, b], [b, a]).T
        self.parent[a] = self.parent[b] = new
        self.roots = self.parent[self.roots]


def _cheapest(
    a: np.ndarray, b: np.ndarray, order: np.ndarray, nodes: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the nodes at the ends of the links in `order`, and the first such link of each."""
    first = np.full(nodes, -1)
    backwards = order[::-1]
    first[np.column_stack([a[backwards], b[backwards]]).ravel()] = np.repeat(backwards, 2)
    ends = np.flatnonzero(first >= 0)
    return ends, first[ends]
