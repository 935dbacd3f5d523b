"""Groups visits into places, by quick shift: each joins the nearest denser spot within its radius.

Unlike joining all near pairs, that does not run a waterfront or a high street into one place.
"""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import means, medians
from ..base.neighbours import Index
from ..base.progress import Progress

_CELLS = 3  # across a radius; the visits in one cell act as one
_NEIGHBOURS = 48  # more than there are cells within a radius
_AROUND = 15  # cells whose trips say how far the traffic there goes
_WIDEST, _NARROWEST = 0.04, 0.01  # of that reach
_SCATTERS = 5


def group(points: np.ndarray, radii: np.ndarray, progress: Progress) -> np.ndarray:
    """Return each ground point's place, numbered from 0."""
    if not len(points):
        return np.empty(0, dtype=np.int64)
    binning, weighing, linking = progress.split(1, 3, 1)
    binning(0)
    cell, spots, radii = _cells(points, radii)
    index, count, weights = Index(spots), len(spots), np.append(np.bincount(cell), 0)

    density, crowds = np.zeros(count), []
    for block in weighing.blocks(count, 8192):
        own = radii[block, None]
        apart, others = index.nearest(spots[block], _NEIGHBOURS, within=own.max())
        shares = np.minimum(apart / np.minimum(own, radii.take(others, mode="clip")), 1)
        density[block] = (weights[others] * (1 - shares**2)).sum(axis=1)
        others[apart >= own] = count
        crowded = np.flatnonzero((others[:, 1:2] < count).any(axis=1))
        crowds.append((crowded + block.start, others[crowded].astype(np.int32)))
    rank = np.full(count + 1, -1, dtype=np.int64)
    rank[np.lexsort((-radii, density.round(4)))] = np.arange(count)
    parent = np.arange(count)
    for done, (crowded, others) in enumerate(crowds):
        linking(done / len(crowds))
        denser = rank[others] > rank[crowded, None]  # with none, the first is the spot itself
        parent[crowded] = others[np.arange(len(others)), denser.argmax(axis=1)]
    while (parent[parent] != parent).any():
        parent = parent[parent]
    return np.unique(parent, return_inverse=True)[1][cell]


def centres(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the median point of each place."""
    return np.stack([medians(axis, labels) for axis in points.T], axis=1)


def local_radii(points: np.ndarray, reach: np.ndarray, progress: Progress) -> np.ndarray:
    """Return radii that are small beside the trips around, and smaller where points lie tight.

    `reach` is that of each point's own trip. Nothing farther away than that has a say.
    """
    asking, grouping = progress.split(1, 2)
    cell, spots, own = _cells(points, _rounded(_WIDEST * reach))
    apart, others = Index(spots).nearest(spots, _AROUND, asking)
    around = np.where(apart < own[:, None] / _WIDEST / 2, own[others], np.inf)
    middle = (np.isfinite(around).sum(axis=1) - 1) // 2
    widest = np.sort(around, axis=1)[np.arange(len(spots)), middle][cell]
    labels = group(points, widest, grouping)
    scatter = medians(ground.norm(points - centres(points, labels)[labels]), labels)[labels]
    return _rounded(np.clip(_SCATTERS * scatter, _NARROWEST / _WIDEST * widest, widest))


def _rounded(radii: np.ndarray) -> np.ndarray:
    """Round to a power of √2, so that points with like radii share cells."""
    return 2 ** (np.rint(2 * np.log2(np.maximum(radii, 1e-12))) / 2)


def _cells(points: np.ndarray, radii: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each point's cell, and each cell's mean point and radius. Row order has no say."""
    keys = radii.astype(float).view(np.uint64)
    for axis in points.T:  # a hash, as a small radius makes more cells than an integer can number
        keys = keys * np.uint64(0x9E3779B97F4A7C15)
        keys ^= keys >> np.uint64(29)
        keys ^= (np.rint(axis * (_CELLS / radii)) + 0.0).view(np.uint64)
    _, firsts, cell = np.unique(keys, return_index=True, return_inverse=True)
    return cell, means(points, cell), radii[firsts]
