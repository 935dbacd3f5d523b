"""Sums, quantiles and members of labelled rows. Labels run from 0 with none unused."""

from __future__ import annotations

import numpy as np

from ..ragged import offsets_of, ranges


def compact(labels: np.ndarray, least: int = 1) -> np.ndarray:
    """Renumber groups from 0, largest first; those under `least` rows become -1, as -1 stays."""
    sizes = np.bincount(labels + 1)[1:]
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.append(np.where(sizes >= least, ranks, -1), -1)[labels]


def members(labels: np.ndarray) -> list[np.ndarray]:
    """Return the rows of each group."""
    return np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])


def sums(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the sum of each group's rows."""
    ordered = values.take(np.argsort(labels, kind="stable"), axis=0)
    return np.add.reduceat(ordered, offsets_of(np.bincount(labels))[:-1])


def means(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the mean of each group's (points, d) paths."""
    return sums(values, labels) / np.bincount(labels)[:, None, None]


def quantiles(values: np.ndarray, labels: np.ndarray, share: float) -> np.ndarray:
    """Return each group's quantile, interpolated as by `np.quantile`."""
    sizes = np.bincount(labels)
    place = offsets_of(sizes)[:-1] + share * (sizes - 1)
    return np.interp(place, np.arange(len(values)), values[np.lexsort((values, labels))])


def places(labels: np.ndarray) -> np.ndarray:
    """Return how many rows of its group come before each row."""
    result = np.empty(len(labels), dtype=np.int64)
    sizes = np.bincount(labels)
    result[np.argsort(labels, kind="stable")] = ranges(np.zeros_like(sizes), sizes)
    return result
