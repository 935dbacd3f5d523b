"""Is there a valley in density between two groups of tracks?"""

from __future__ import annotations

import numpy as np

from .. import distances
from ..ragged import offsets_of

RESOLUTION = 0.005
"""No route is taken to be narrower than this share of its length."""

_SECTIONS = (0, 0.125, 0.3, 0.45, 0.55, 0.7, 0.875, 1)  # their edges, as shares of the way
# The sections that are compared, and the weight along. The whole way parts routes that differ
# anywhere; the middle parts lanes, which fan out at their ends.
_VIEWS = ((slice(None), 0.65), (slice(2, 4), distances.ALONG))
_RIDGE, _SHRINK = 0.05, 40  # _RIDGE + _SHRINK / n of the total variance is added on every axis
_BINS = 15  # between the two groups' centres, and as many again beyond them
_PEAKS, _TROUGHS = (1, 2, 4, 8), (3, 6, 10, 13)  # the windows that are tried, in bins
# The whole way has many axes, on one of which many tracks will show a chance dip. So its depth
# falls by _CROWDING for each factor of e by which both groups pass _CROWD tracks, and rises
# likewise where they average fewer.
_CROWDING, _CROWD = 0.3, 10


def sections(paths: np.ndarray) -> np.ndarray:
    """Return the mean of each of a few sections of (n, points, d) paths."""
    edges = np.array(_SECTIONS)[:, None] * paths.shape[1]
    inside = np.diff(np.clip(edges - np.arange(paths.shape[1]), 0, 1), axis=0)
    return (inside / inside.sum(axis=1, keepdims=True)) @ paths


def depths(
    offsets: np.ndarray, sides: np.ndarray, heading: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """Return the depth of the valley between each pair of groups, in standard errors.

    Tracks are placed on the axis that best separates their pair, and counted. If the pair is one
    route, no window between the two groups is emptier than the peaks on both its sides.

    Args:
        offsets: each track's `sections`, less those of any one path of its pair.
        sides: each track's group, sorted: 2i or 2i + 1 in pair i.
        heading: the `sections` of each pair's mean headings.
        lengths: each pair's length.
    """
    pairs, deepest = sides // 2, np.zeros(len(lengths))
    heading = heading.take(pairs, axis=0)
    for view, along in _VIEWS:
        lane = distances.lane_offsets(offsets[:, view], heading[:, view], along)
        vectors = lane.reshape(len(pairs), -1) / np.sqrt(lane.shape[1])
        places, apart = _discriminate(vectors, pairs, sides % 2 == 1)
        bins = np.floor((places.clip(-1, 2) + 0.5) * _BINS).astype(np.int64)
        inside = (bins >= 0) & (bins < 2 * _BINS)
        counts = np.bincount((pairs * 2 * _BINS + bins)[inside], minlength=len(apart) * 2 * _BINS)
        finest = _BINS * RESOLUTION * lengths / np.maximum(apart, 1e-9 * lengths)
        depth = _scan(counts.reshape(len(apart), -1), finest)
        if view == slice(None):
            sizes = np.bincount(sides).reshape(-1, 2)
            crowd = np.maximum(sizes.min(axis=1), np.minimum(sizes.mean(axis=1), _CROWD))
            depth -= _CROWDING * np.log(crowd / _CROWD)
        deepest = np.maximum(deepest, depth)
    return deepest


def _discriminate(
    vectors: np.ndarray, pairs: np.ndarray, second: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Find each pair's Fisher discriminant, given which vectors are in its `second` group.

    Returns:
        Each vector's place on that axis, where the two centres are at 0 and 1; and the distance
        between those centres.
    """
    counts = np.bincount(pairs)
    edges = offsets_of(counts)
    vectors = vectors - (np.add.reduceat(vectors, edges[:-1]) / counts[:, None])[pairs]
    scatter = np.array([rows.T @ rows for rows in np.split(vectors, edges[1:-1])])
    least = 1e-12 * np.einsum("nii->n", scatter) + 1e-200
    # A free axis can part any two small groups, so the fewer the tracks, the more it is shrunk.
    ridge = (_RIDGE + _SHRINK / counts)[:, None, None] * np.eye(vectors.shape[1])
    for _ in range(2):  # the groups' own border is ragged, so fit again to the first axis's halves
        share = np.bincount(pairs, second) / counts
        mass = (counts * share * (1 - share))[:, None]
        step = np.add.reduceat(vectors * second[:, None], edges[:-1]) / mass
        within = scatter - (mass * step)[:, :, None] * step[:, None]
        within /= np.maximum(np.einsum("nii->n", within), least)[:, None, None]
        axis = np.linalg.solve(within + ridge, step[..., None])[..., 0]
        axis /= np.linalg.norm(axis, axis=1, keepdims=True) + 1e-200
        apart = np.einsum("nd,nd->n", axis, step) + 1e-200
        places = np.einsum("nd,nd->n", vectors, axis[pairs]) / apart[pairs] + share[pairs]
        beyond = np.bincount(pairs, places > 0.5)
        second = np.where(((beyond > 1) & (beyond < counts - 1))[pairs], places > 0.5, second)
    return places, apart


def _scan(counts: np.ndarray, finest: np.ndarray) -> np.ndarray:
    """Return the most significant trough between the centres of each histogram.

    Each window is compared with the lower of the highest peaks on its two sides, by a G-test of two
    rates. A peak counts as at least `finest` bins wide.
    """
    first, last = np.array(
        [(a, a + w) for w in _TROUGHS for a in range(_BINS // 2, 3 * _BINS // 2 + 2 - w)]
    ).T
    edges, across = np.arange(counts.shape[1] + 1), last - first
    totals = np.pad(np.cumsum(counts, axis=1), ((0, 0), (1, 0)))
    low, best = totals[:, last] - totals[:, first] + 1e-9, np.zeros(len(counts))
    for bins in _PEAKS:
        before = totals - totals[:, np.maximum(edges - bins, 0)]
        after = totals[:, np.minimum(edges + bins, edges[-1])] - totals
        high = 1e-9 + np.minimum(
            np.maximum.accumulate(before, axis=1)[:, first],
            np.maximum.accumulate(after[:, ::-1], axis=1)[:, ::-1][:, last],
        )
        width = np.hypot(bins, finest)[:, None]
        peak, trough, mean = high / width, low / across, (high + low) / (width + across)
        evidence = np.abs(2 * (high * np.log(peak / mean) + low * np.log(trough / mean)))
        best = np.maximum(best, (evidence * (peak > trough)).max(axis=1))
    return np.sqrt(best)
