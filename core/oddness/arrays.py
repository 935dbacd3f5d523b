"""Arithmetic on many legs at once, in which no leg's result depends on the legs beside it."""

from __future__ import annotations

import numpy as np


def moving_mean(values: np.ndarray, reach: int, beyond: int = 0) -> np.ndarray:
    """Average each station's value with those within `reach` of it. A leg's end values repeat.

    The result has `beyond` further stations at each end.
    """
    count, margin = values.shape[-1], reach + beyond
    padded = values.take(np.arange(-margin, count + margin), axis=-1, mode="clip")
    flat = padded.ravel()  # one long sum is several times faster than many short ones
    sums = flat.copy()
    for shift in range(1, 2 * reach + 1):
        sums[:-shift] += flat[shift:]
    return sums.reshape(padded.shape)[..., : count + 2 * beyond] / (2 * reach + 1)


def smallest(values: np.ndarray, count: int) -> np.ndarray:
    """Return the `count` smallest along the first axis, in order; far faster than a partition."""
    best = np.full((count, *values.shape[1:]), np.inf, dtype=values.dtype)
    for value in values:
        for kept in best:
            value, kept[:] = np.maximum(kept, value), np.minimum(kept, value)
    return best


def dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the dot product along the first axis."""
    return np.einsum("d...,d...->...", a, b)


def for_stations(values: np.ndarray) -> np.ndarray:
    """Return a value for each leg as float32, ready to broadcast over its stations."""
    return values.astype(np.float32)[..., None]
