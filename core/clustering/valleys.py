"""How deep is the valley in density between two groups of tracks?"""

from __future__ import annotations

import numpy as np

from . import lanes
from .products import product

_ALONG = 0.5  # more than usual: the discriminant axis itself discounts slides that are only noise
_RIDGE, _SHRINK = 0.05, 20  # _RIDGE + _SHRINK / n of the total variance is added on every axis
_WINDOW = 0.3  # of the distance between the groups' medians, to either side
_PLACES = np.linspace(-0.25, 1.25, 31)


def valley(a: np.ndarray, b: np.ndarray) -> float:
    """Return the depth of the valley between two groups of paths, in standard errors.

    Tracks are placed on the axis that best separates the groups (Fisher's discriminant), and
    counted in a sliding window. The depth is how far the count falls below the lower of the peaks
    on its two sides.
    """
    paths = np.concatenate([a, b])
    vectors = lanes.embed(paths, paths.mean(axis=0), _ALONG)
    second = np.arange(len(paths)) >= len(a)
    for _ in range(2):  # the groups' own border is ragged, so fit again to the first axis's halves
        places = vectors @ _discriminant(vectors, second)
        low, high = (np.sort(side)[len(side) // 2] for side in (places[~second], places[second]))
        if high <= low:
            return 0.0
        places = (places - low) / (high - low)
        second = places > 0.5
    # The biweight kernel, scaled so that a count's variance is its mean.
    window = np.maximum(1 - ((places[:, None] - _PLACES) / _WINDOW) ** 2, 0)
    counts = 1.3125 * np.einsum("ij,ij->j", window, window)
    peaks = np.minimum(np.maximum.accumulate(counts), np.maximum.accumulate(counts[::-1])[::-1])
    return float(np.sqrt(2) * (np.sqrt(peaks) - np.sqrt(counts)).max())  # a root's variance is 1/4


def _discriminant(vectors: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Shrink the covariance, the more for few tracks: a free axis can part any small groups."""
    means = np.stack([vectors[~second].mean(axis=0), vectors[second].mean(axis=0)])
    residuals = vectors - means[second.astype(np.int64)]
    scatter = product(residuals.T.copy(), residuals)
    scatter /= np.trace(scatter) + 1e-300
    scatter.flat[:: len(scatter) + 1] += _RIDGE + _SHRINK / len(vectors)
    return np.linalg.solve(scatter, means[1] - means[0])
