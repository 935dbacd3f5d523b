"""Sums, quantiles and members of labelled rows. Labels run from 0."""

from __future__ import annotations

import numpy as np

from .ragged import offsets_of, sorted_within, stable_order


def compact(labels: np.ndarray, least: int = 1) -> np.ndarray:
    """Renumber groups from 0, largest first; those under `least` rows become -1, as -1 stays."""
    sizes = np.bincount(labels + 1)[1:]
    ranks = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.append(np.where(sizes >= least, ranks, -1), -1)[labels]


def dense(codes: np.ndarray) -> np.ndarray:
    """Renumber codes from 0 in their own order, leaving out those that are unused."""
    return (np.cumsum(np.bincount(codes) > 0, dtype=np.int64) - 1)[codes]


def members(labels: np.ndarray) -> list[np.ndarray]:
    """Return the rows of each group."""
    return np.split(stable_order(labels), np.cumsum(np.bincount(labels))[:-1])


def sums(
    values: np.ndarray,
    labels: np.ndarray,
    rows: np.ndarray | None = None,
    weights: np.ndarray | None = None,
) -> np.ndarray:
    """Return the sum of each group's values; of `values[rows]` times `weights`, if given."""
    flat = values.reshape(len(values), -1)
    columns = (column if rows is None else column[rows] for column in flat.T)
    totals = [np.bincount(labels, c if weights is None else c * weights) for c in columns]
    return np.column_stack(totals).reshape(-1, *values.shape[1:])


def means(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the mean of each group's rows."""
    return (sums(values, labels).T / np.bincount(labels)).T


def quantiles(
    values: np.ndarray, labels: np.ndarray, share: float | np.ndarray, count: int = 0
) -> np.ndarray:
    """Return each group's quantile, interpolated as by `np.quantile`; NaN if it has no value.

    Label -1 and values that are not finite are left out. There are at least `count` groups.
    Several shares give a row each.

    >>> quantiles(np.array([1.0, 3, 9, np.nan]), np.array([0, 0, -1, 1]), 0.5).tolist()
    [2.0, nan]
    """
    count = max(count, int(labels.max(initial=-1)) + 1)
    known = (labels >= 0) & np.isfinite(values)
    if not known.all():
        values, labels = values[known], labels[known]
    sizes = np.bincount(labels, minlength=count)
    ordered = np.append(sorted_within(values, labels), np.nan)
    firsts = np.where(sizes > 0, offsets_of(sizes)[:-1], len(values))
    rank = np.multiply.outer(share, np.maximum(sizes - 1, 0))
    below = ordered[firsts + np.floor(rank).astype(np.int64)]
    above = ordered[firsts + np.ceil(rank).astype(np.int64)]
    return below + (above - below) * (rank % 1)


def medians(values: np.ndarray, labels: np.ndarray, count: int = 0) -> np.ndarray:
    """Return each group's median, as `quantiles` does."""
    return quantiles(values, labels, 0.5, count)
