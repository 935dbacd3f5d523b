"""Is there a valley in density between two groups of tracks?"""

from __future__ import annotations

import numpy as np

from .. import distances
from ..ragged import offsets_of

RESOLUTION = 0.008
"""Ways that are nearer than this share of their length are never told apart."""

_ALONG = 0.5  # more than usual: the discriminant axis itself discounts slides that are only noise
_SECTIONS = 5
_RIDGE, _SHRINK = 0.05, 20  # _RIDGE + _SHRINK / n of the total variance is added on every axis
_BINS = 15  # between the two groups' centres, and as many again beyond them
_PEAKS, _TROUGHS = (1, 2, 4, 8), (3, 6, 10, 13)  # the windows that are tried, in bins
_SOFT = 0.5


def sections(paths: np.ndarray) -> np.ndarray:
    """Return the mean of each of a few equal sections of (n, points, d) paths."""
    points = paths.shape[1]
    count = min(_SECTIONS, points)
    inside = np.arange(points) * count // points == np.arange(count)[:, None]
    return (inside / inside.sum(axis=1, keepdims=True)) @ paths


def depths(
    offsets: np.ndarray, heading: np.ndarray, sides: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """Return the depth of the valley between each pair of groups, in standard errors.

    Tracks are placed on the axis that best separates their pair, Fisher's discriminant, and
    counted. Under the hypothesis of one route, no window between the groups is emptier than the
    peaks on both its sides.

    Args:
        offsets: each track's `sections`, less those of any one path of its pair.
        heading: the `sections` of each pair's mean headings.
        sides: each track's group, sorted: 2i or 2i + 1 in pair i.
    """
    pairs = sides // 2
    vectors = distances.lane_offsets(offsets, heading.take(pairs, axis=0), _ALONG)
    vectors = vectors.reshape(len(pairs), -1)
    places, apart = _discriminate(vectors, pairs, sides % 2 == 1)
    bins = np.floor((places + 0.5) * _BINS).astype(np.int64)
    inside = (bins >= 0) & (bins < 2 * _BINS)
    counts = np.bincount((pairs * 2 * _BINS + bins)[inside], minlength=len(heading) * 2 * _BINS)
    return _deepest(
        counts.reshape(len(heading), -1),
        _SOFT * RESOLUTION * lengths * _BINS / (apart / np.sqrt(offsets.shape[1]) + 1e-100),
    )


def _discriminate(vectors: np.ndarray, pairs: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return each vector's place on its pair's axis, where the two centres are at 0 and 1."""
    counts = np.bincount(pairs)
    starts, width = offsets_of(counts)[:-1], vectors.shape[1]
    vectors = vectors - (np.add.reduceat(vectors, starts) / counts[:, None]).take(pairs, axis=0)
    scatter = np.stack(
        [np.add.reduceat(vectors * vectors[:, [i]], starts) for i in range(width)], 1
    )
    # A free axis can part any two small groups, so the fewer the tracks, the more it is shrunk.
    ridge = (_RIDGE + _SHRINK / counts)[:, None, None] * np.eye(width)
    for _ in range(2):  # the groups' own border is ragged, so fit again to the first axis's halves
        share = np.bincount(pairs, second) / counts
        mass = counts * share * (1 - share)
        step = np.add.reduceat(vectors * second[:, None], starts) / mass[:, None]
        within = scatter - mass[:, None, None] * step[:, :, None] * step[:, None]
        within /= (
            np.einsum("nii->n", within)[:, None, None]
            + 1e-12 * np.einsum("nii->n", scatter)[:, None, None]
            + 1e-300
        )
        axis = np.linalg.solve(within + ridge, step[..., None])[..., 0]
        size = np.einsum("nd,nd->n", axis, step) + 1e-300
        apart = size / (np.linalg.norm(axis, axis=1) + 1e-300)
        axis /= size[:, None]
        places = np.einsum("nd,nd->n", vectors, axis.take(pairs, axis=0)) + share[pairs]
        beyond = np.bincount(pairs, places > 0.5)
        second = np.where(((beyond > 1) & (beyond < counts - 1))[pairs], places > 0.5, second)
    return places, apart


def _deepest(counts: np.ndarray, floor) -> np.ndarray:
    """Scan histograms for the most significant trough between the centres, by a G-test."""
    edges = np.arange(counts.shape[1] + 1)
    totals = np.pad(np.cumsum(counts, axis=1), ((0, 0), (1, 0))).astype(float)
    first, last = np.array(
        [(a, a + w) for w in _TROUGHS for a in range(_BINS // 2, 3 * _BINS // 2 + 2 - w)]
    ).T
    low, across, best = totals[:, last] - totals[:, first], last - first, np.zeros(len(counts))
    for width in _PEAKS:
        before = totals - totals[:, np.maximum(edges - width, 0)]
        after = totals[:, np.minimum(edges + width, edges[-1])] - totals
        high = np.minimum(
            np.maximum.accumulate(before, axis=1)[:, first],
            np.maximum.accumulate(after[:, ::-1], axis=1)[:, ::-1][:, last],
        )
        width = np.hypot(width, floor)[:, None]
        rate = (high + low + 1e-9) / (width + across)
        gain = high * np.log((high + 1e-9) / (width * rate)) + low * np.log(
            (low + 1e-9) / (across * rate)
        )
        best = np.maximum(best, (gain * (high * across > low * width)).max(axis=1))
    return np.sqrt(2 * best)
