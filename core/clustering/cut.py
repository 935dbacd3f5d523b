"""Cuts of the tree: by detail, by the largest distance, or into a number of clusters."""

from __future__ import annotations

from enum import IntEnum

import numpy as np

from .tree import DEEP, WIDEST, Tree

# Traffic with no edges is cut where its radius passes _NARROW + _DOUBT / √n of its length, for n
# tracks in the smaller part: a few tracks say little about where their route lies.
_NARROW, _DOUBT = 0.035, 0.1
# Two halves of an even sheet have an isolation of √3. A group stands clear from 2, or from as
# little as _CLEAR if it has too few tracks to show an edge.
_CLEAR = 1.25


class Detail(IntEnum):
    """Three nested cuts of one tree."""

    BROAD = 0
    NORMAL = 1
    FINE = 2


def within_routes(tree: Tree, detail: Detail, max_distance: float) -> np.ndarray:
    """Mark the nodes that lie within one route, the route's own node included.

    A route is the highest node that has no valley, and that is narrow or stands clear.
    """
    scale, depth = {
        Detail.BROAD: (2, 2 * DEEP),
        Detail.NORMAL: (1, DEEP),
        Detail.FINE: (0.5, 0.75 * DEEP),
    }[detail]
    radius = np.sqrt(tree.variance) / (tree.length + 1e-100)
    narrow = radius <= scale * (_NARROW + _DOUBT / np.sqrt(tree.size[tree.children[:, 1]]))
    clear = tree.isolation >= np.clip(np.sqrt(tree.size) / 4, _CLEAR, 2)
    clear &= radius <= min(scale, 1) * WIDEST
    route = (
        (narrow | clear) & (tree.valley <= depth) & (np.sqrt(tree.scatter) <= max_distance / 1.25)
    )
    route[: tree.leaves.max() + 1] = True
    return _highest(tree.parent, route) >= 0


def labels(tree: Tree, joined: np.ndarray) -> np.ndarray:
    """Return the highest node of each track's group, when only the `joined` nodes stay whole.

    Any other node sheds its smaller child, and lives on in its larger.
    """
    parents = tree.parent.copy()
    shed = tree.children[~joined, 1]
    parents[shed] = shed
    return _highest(parents, joined)[tree.leaves]


def splits(tree: Tree, joined: np.ndarray, min_size: int) -> np.ndarray:
    """Return the nodes at which the tree can be split, in order: n of them give n + 1 clusters.

    The routes of the cut `joined` are parted first, then their insides, and then groups of strays.
    """
    larger, smaller = tree.children.T
    routed = np.where(joined & (tree.size >= min_size), tree.size, 0)
    for node in np.flatnonzero(~joined).tolist():
        routed[node] = routed[larger[node]] + routed[smaller[node]]
    varied = tree.variance > (1e-7 * tree.length) ** 2
    nodes = np.flatnonzero((larger != smaller) & (tree.size[smaller] >= min_size) & varied)
    turn = np.where(joined, 1, np.where(np.minimum(routed[larger], routed[smaller]) > 0, 0, 2))
    return nodes[np.lexsort((-nodes, -tree.cost[nodes], turn[nodes]))]


def _highest(parents: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """Return each node's highest marked ancestor, or itself if only it is marked, or else -1."""
    highest = np.where(marked, np.arange(len(marked)), -1)
    for _ in range(len(marked).bit_length()):
        highest, parents = np.maximum(highest, highest[parents]), parents[parents]
    return highest
