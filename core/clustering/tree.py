"""One tree over all tracks: Ward's linkage on the lane distance, which crosses valleys last."""

from __future__ import annotations

import numpy as np

from ..base import distances, groups
from ..base.distances import DirectedShapes
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, lowest, offsets_of, stable_order
from ..base.threads import for_each
from . import valleys

DEEP = 2.65
"""A valley of this many standard errors parts two routes."""

WIDEST = 0.12
"""No route's radius is more than this share of its length."""

FEWEST = 3
"""So many tracks can make a peak of density."""

_LINKS = 10  # from each group to its nearest
_LOOSE = 0.07  # two groups with this radius need a valley that is one standard error deeper


class Tree:
    """Nodes are numbered from the leaves up. Each array has a row for every node of a full tree.

    Attributes:
        leaves: each track's leaf.
        parent: each node's parent; a root's is itself.
        children: (nodes, 2) the larger child and the smaller; a leaf's are itself.
        size: each node's tracks.
        cost: Ward's cost of joining its children.
        valley: the depth of the valley between them: over `DEEP` if their joining was put off, and
            infinite if they are too wide for one route.
        length: its tracks' mean `scales`.
        variance: their mean squared lane distance from their mean.
        scatter: the same with no discount along the route.
        isolation: the distance to the nearest group of half its size or more, over their two radii.
    """

    def __init__(
        self, paths: DirectedShapes, scales: np.ndarray, leaves: np.ndarray, progress: Progress
    ) -> None:
        self.count = int(leaves.max()) + 1
        nodes, tracks = 2 * self.count - 1, np.arange(len(leaves))

        def means(values: np.ndarray) -> np.ndarray:
            result = np.zeros((nodes, *values.shape[1:]), dtype=values.dtype)
            result[: self.count] = groups.means(values, leaves)
            return result

        self.sections = valleys.sections(paths.points)
        self.centres = DirectedShapes(means(paths.points), means(paths.headings))
        self.size = np.maximum(np.bincount(leaves, minlength=nodes), 1)
        self.length = means(scales)
        self.variance, self.scatter = (
            means(paths.lane_squares(tracks, self.centres, leaves, along, stage))
            for along, stage in zip((distances.ALONG, 1), progress.split(1, 1))
        )
        self.cost, self.valley = np.zeros(nodes), np.zeros(nodes)
        self.isolation = np.full(nodes, np.inf)
        self.parent = np.arange(nodes, dtype=np.int64)
        self.children = np.column_stack([self.parent, self.parent])
        self.leaves = self.roots = leaves  # `roots` is each track's group so far
        self.parted = np.empty(0, dtype=np.int64)  # links across a valley

    def join_neighbours(self, careful: bool, progress: Progress) -> bool:
        """Link each group to its nearest, and join along those links. Say if any were joined.

        If `careful`, no link is used that crosses a valley or would make too wide a group.
        """
        nodes, before, leaves = len(self.size), self.count, len(self.size) // 2 + 1
        waiting = Progress(lambda _: progress((self.count - leaves) / leaves))
        roots = np.flatnonzero(np.bincount(self.roots)).astype(np.int64)
        sketches = distances.sketches(self.centres.points[roots])
        near = roots[Index(sketches).around(np.arange(len(roots)), _LINKS + 1, waiting).rows]
        links, squares = self._link(roots[:, None], near, waiting)
        usable = ~np.isin(links, self.parted)
        while len(links):
            a, b = np.divmod(links, nodes)
            scale = ((self.length[a] + self.length[b]) / 2) ** 2 + 1e-100
            costs = (squares / scale + 1e-12) / (1 / self.size[a] + 1 / self.size[b])
            # Both sides weigh the same, or a large group could swallow any small one.
            narrow = (self.variance[a] + self.variance[b]) / 2 + squares / 4 <= WIDEST**2 * scale
            if careful:
                self._isolate(a, b, squares)
                usable &= narrow
            best = _mutual(a, b, costs, np.flatnonzero(usable | (not careful)))
            if not len(best):
                break
            depths = np.where(narrow[best], 2 * DEEP, np.inf)
            if careful:
                depths = self._depths(a[best], b[best], (squares / scale)[best], waiting)
                parted = best[depths > DEEP]
                usable[parted], self.parted = False, np.append(self.parted, links[parted])
                best, depths = best[depths <= DEEP], depths[depths <= DEEP]
            new = self._join(a[best], b[best], squares[best], costs[best])
            self.valley[new] = depths

            same = (self.parent[a] == a) & (self.parent[b] == b)
            moved, fresh = self._link(self.parent[a[~same]], self.parent[b[~same]], waiting)
            links, squares = np.append(links[same], moved), np.append(squares[same], fresh)
            usable = np.append(usable[same], np.ones(len(moved), dtype=bool))
        return self.count > before

    def _link(self, a: np.ndarray, b: np.ndarray, progress: Progress) -> tuple[np.ndarray, ...]:
        """Return a number for each distinct pair of nodes, and its squared lane distance."""
        links = np.sort((np.minimum(a, b) * len(self.size) + np.maximum(a, b))[a != b])
        links = links[changes(links)]
        a, b = np.divmod(links, len(self.size))
        return links, self.centres.lane_squares(a, self.centres, b, progress=progress)

    def _isolate(self, a: np.ndarray, b: np.ndarray, squares: np.ndarray) -> None:
        """Note how far each linked group is from the nearest of half its size or more."""
        radii = np.sqrt(self.variance[a]) + np.sqrt(self.variance[b])
        own, other = np.append(a, b), np.append(b, a)
        apart = np.tile(np.sqrt(squares) / (radii + 1e-100), 2)
        self.isolation[own] = np.inf
        peers = 2 * self.size[other] >= self.size[own]
        np.minimum.at(self.isolation, own[peers], apart[peers])

    def _depths(
        self, a: np.ndarray, b: np.ndarray, squares: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Return the depth of each pair's valley: 0 if they are too few or too near to have one."""
        depths = np.zeros(len(a))
        fewer = np.minimum(self.size[a], self.size[b])
        tested = np.flatnonzero((fewer >= FEWEST) & (squares > (2 * valleys.RESOLUTION) ** 2))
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

        def measure(some: slice) -> None:
            these = rows[offsets[some.start] : offsets[some.stop]]
            apart = self.sections.take(these, axis=0) - origin.take(sides[these] // 2, axis=0)
            depths[tested[some]] = valleys.depths(
                apart, sides[these] - 2 * some.start, heading[some], self.length[a[some]]
            )

        for_each(measure, batches(offsets, 1 << 12, progress))
        # Chance leaves gaps in a wide road, while two wide routes seldom run side by side.
        looseness = np.minimum(self.variance[a], self.variance[b]) / (_LOOSE * self.length[a]) ** 2
        depths[tested] -= looseness
        return depths

    def _join(
        self, a: np.ndarray, b: np.ndarray, squares: np.ndarray, costs: np.ndarray
    ) -> np.ndarray:
        """Make a node of each pair, and return those."""
        new = np.arange(self.count, self.count + len(a))
        self.count += len(a)
        self.size[new] = self.size[a] + self.size[b]
        share = self.size[a] / self.size[new]
        plain = self.centres.lane_squares(a, self.centres, b, 1)
        for values in (*self.centres, self.length, self.variance, self.scatter):
            values[new] = (values[a].T * share + values[b].T * (1 - share)).T
        self.variance[new] += share * (1 - share) * squares
        self.scatter[new] += share * (1 - share) * plain
        self.cost[new] = np.maximum(costs, np.maximum(self.cost[a], self.cost[b]))
        self.children[new] = np.where(share >= 0.5, [a, b], [b, a]).T
        self.parent[a] = self.parent[b] = new
        self.roots = self.parent[self.roots]
        return new


def grow(
    paths: DirectedShapes,
    scales: np.ndarray,
    leaves: np.ndarray,
    progress: Progress = SILENT,
    top: bool = True,
) -> Tree:
    """Join the leaves into one tree, in time that is about in proportion to their number.

    Each round joins every two groups that are each other's cheapest choice. A pair with a valley
    between them, or too wide for a route, waits until no other pair is left. Those joins make the
    `top` of the tree, which a cut at or below the routes can do without.
    """
    starting, within, across = progress.split(1, 6, 1)
    tree = Tree(paths, scales, leaves, starting)
    while tree.join_neighbours(True, within):
        pass
    while top and tree.join_neighbours(False, across):
        pass
    return tree


def _mutual(a: np.ndarray, b: np.ndarray, costs: np.ndarray, links: np.ndarray) -> np.ndarray:
    """Return those of `links` that are the cheapest at both their ends."""
    # Equal costs along a chain go to every other link, or one pair a round would join.
    costs = costs[links] * (1 + 1e-13 * (a[links] ^ b[links]))
    ends, costs = np.column_stack([a[links], b[links]]).ravel(), np.repeat(costs, 2)
    order = stable_order(ends)  # `lowest` is much quicker on sorted labels
    cheapest = links[order[lowest(costs[order], ends[order])] // 2]
    return np.flatnonzero(np.bincount(cheapest) == 2)
