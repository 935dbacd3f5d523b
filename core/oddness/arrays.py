"""Arithmetic along the stations of many legs at once.

It is all element by element, so that a leg's result does not depend, even in its last bit, on
which legs share the array.
"""

from __future__ import annotations

import numpy as np


def window_means(values: np.ndarray, reach: int, beyond: int = 0) -> np.ndarray:
    """Average each station's value with those within `reach` of it. A leg's end values repeat.

    The result has `beyond` further stations at each end.
    """
    count, margin = values.shape[-1], reach + beyond
    padded = np.empty((*values.shape[:-1], count + 2 * margin), dtype=np.float32)
    padded[..., :margin], padded[..., count + margin :] = values[..., :1], values[..., -1:]
    padded[..., margin : count + margin] = values
    flat = padded.ravel()  # one long sum is several times faster than many short ones
    sums = flat.copy()
    for shift in range(1, 2 * reach + 1):
        sums[:-shift] += flat[shift:]
    sums *= 1 / (2 * reach + 1)
    return sums.reshape(padded.shape)[..., : count + 2 * beyond]


def despiked(values: np.ndarray) -> np.ndarray:
    """Lower each station of (legs, stations) values to the higher of the two beside it."""
    np.minimum(values[:, 1:-1], np.maximum(values[:, :-2], values[:, 2:]), out=values[:, 1:-1])
    return values


def smallest(values: np.ndarray, count: int) -> np.ndarray:
    """Return the `count` smallest along the first axis, in order; far faster than a partition."""
    best = np.full((count, *values.shape[1:]), np.inf, dtype=values.dtype)
    for value in values:
        for kept in best[:-1]:
            value, kept[:] = np.maximum(kept, value), np.minimum(kept, value)
        np.minimum(best[-1], value, out=best[-1])
    return best


def dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the dot product along the first axis."""
    total = a[0] * b[0]
    for x, y in zip(a[1:], b[1:]):
        total += x * y
    return total


def for_stations(values: np.ndarray) -> np.ndarray:
    """Return a value for each leg as float32, ready to broadcast over its stations."""
    return values.astype(np.float32)[..., None]
