"""Is there a valley in density between two groups of tracks?"""

from __future__ import annotations

import numpy as np

from ..base import distances
from ..base.ragged import offsets_of

RESOLUTION = 0.005
"""No route is taken to be narrower than this share of its length."""

_SECTIONS = (0, 0.125, 0.3, 0.45, 0.55, 0.7, 0.875, 1)  # their edges, as shares of the way
# The sections that are compared, and the weight along. The whole way parts routes that differ
# anywhere; the middle parts lanes, which fan out at their ends.
_VIEWS = ((slice(None), 0.65), (slice(2, 4), distances.ALONG))
_RIDGE, _SHRINK = 0.05, 40  # _RIDGE + _SHRINK / n of the total variance is added on every axis
_BINS = 15  # between the two groups' centres, and as many again beyond them
_PEAKS, _TROUGHS = (1, 2, 4, 8), (3, 6, 10, 13)  # the windows that are tried, in bins
_FIRST, _LAST = np.array(
    [(a, a + width) for width in _TROUGHS for a in range(_BINS // 2, 3 * _BINS // 2 + 2 - width)]
).T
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
    sizes = np.bincount(sides).reshape(-1, 2)
    pairs, counts = sides // 2, sizes.sum(axis=1)
    # With the tracks side by side in memory, NumPy's inner loops are long.
    offsets, heading = np.asfortranarray(offsets), np.repeat(heading.T, counts, axis=2).T
    found = []
    for view, along in _VIEWS:
        lane = distances.lane_offsets(offsets[:, view], heading[:, view], along)
        vectors = lane.T.reshape(-1, len(pairs)) / np.sqrt(lane.shape[1])
        places, apart = _discriminate(vectors, counts, sides % 2 == 1)
        bins = np.floor((places + 0.5) * _BINS)
        inside = (bins >= 0) & (bins < 2 * _BINS)
        cells = (pairs * 2 * _BINS + bins)[inside].astype(np.int64)
        histograms = np.bincount(cells, minlength=len(counts) * 2 * _BINS).reshape(len(counts), -1)
        finest = _BINS * RESOLUTION * lengths / np.maximum(apart, 1e-9 * lengths)
        found.append(_scan(histograms, finest))
    crowd = np.maximum(sizes.min(axis=1), np.minimum(counts / 2, _CROWD))
    found[0] -= _CROWDING * np.log(crowd / _CROWD)  # the whole way
    return np.max(found, axis=0, initial=0)


def _discriminate(
    vectors: np.ndarray, counts: np.ndarray, second: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Find each pair's Fisher discriminant, given which of its vectors are in its `second` group.

    The vectors are columns, with `counts` of them for one pair after another.

    Returns:
        Each vector's place on that axis, where the two centres are at 0 and 1; and the distance
        between those centres.
    """
    edges = offsets_of(counts)

    def sums(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, edges[:-1], axis=-1, dtype=float)

    vectors = vectors - (sums(vectors) / counts).repeat(counts, axis=1)
    runs = (vectors[:, first:last] for first, last in zip(edges.tolist(), edges[1:].tolist()))
    scatter = np.array([run @ run.T for run in runs])
    total = np.einsum("nii->n", scatter)
    # A free axis can part any two small groups, so the fewer the tracks, the more it is shrunk.
    shrinking, identity = _RIDGE + _SHRINK / counts, np.eye(len(vectors))
    for _ in range(2):  # the groups' own border is ragged, so fit again to the halves
        share = sums(second) / counts
        mass = counts * share * (1 - share)
        step = sums(vectors * second) / mass
        # The scatter within the groups gives the same axis as all of it, as they differ by `step`.
        within = np.maximum(total - mass * (step * step).sum(axis=0), 1e-12 * total + 1e-200)
        system = scatter / within[:, None, None] + shrinking[:, None, None] * identity
        axis = np.linalg.solve(system, step.T[..., None])[..., 0].T
        apart = (axis * step).sum(axis=0) + 1e-200
        places = np.einsum("dn,dn->n", vectors, (axis / apart).repeat(counts, axis=1))
        places += share.repeat(counts)
        beyond = sums(places > 0.5)
        halved = (beyond > 1) & (beyond < counts - 1)
        second = np.where(halved.repeat(counts), places > 0.5, second)
    return places, apart / (np.sqrt((axis * axis).sum(axis=0)) + 1e-200)


def _scan(counts: np.ndarray, finest: np.ndarray) -> np.ndarray:
    """Return the most significant trough between the centres of each histogram.

    Each window is compared with the lower of the highest peaks on its two sides, by a G-test of two
    rates. A peak counts as at least `finest` bins wide.
    """
    totals = np.zeros((2 * _BINS + 1, len(counts)))
    np.cumsum(counts.T, axis=0, out=totals[1:])
    low, across = totals[_LAST] - totals[_FIRST] + 1e-9, (_LAST - _FIRST)[:, None]
    bins, edges = np.array(_PEAKS)[:, None], np.arange(_FIRST.max() + 1)
    before = totals[edges] - totals[np.maximum(edges - bins, 0)]
    edges = np.arange(2 * _BINS, _LAST.min() - 1, -1)
    after = totals[np.minimum(edges + bins, 2 * _BINS)] - totals[edges]
    high = 1e-9 + np.minimum(
        np.maximum.accumulate(before, axis=1)[:, _FIRST],
        np.maximum.accumulate(after, axis=1)[:, 2 * _BINS - _LAST],
    )
    width = np.hypot(bins, finest)[:, None]
    peak, trough, mean = high / width, low / across, (high + low) / (width + across)
    evidence = np.abs(2 * (high * np.log(peak / mean) + low * np.log(trough / mean)))
    return np.sqrt((evidence * (peak > trough)).max(axis=(0, 1)))
