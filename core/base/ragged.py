"""Many runs of values in one flat array: run `i` is `values[offsets[i]:offsets[i + 1]]`.

Every index that is returned is int64, also on Windows, where NumPy 1's own integers are 32-bit.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable

import numpy as np

from .progress import SILENT, Progress

_LARGE = 100  # groups of so many are quicker to sort one by one


def offsets_of(counts: np.ndarray) -> np.ndarray:
    """Return the offsets of runs with these lengths."""
    offsets = np.zeros(len(counts) + 1, dtype=np.int64)
    np.cumsum(counts, dtype=np.int64, out=offsets[1:])
    return offsets


def offsets_at(starts: np.ndarray) -> np.ndarray:
    """Return the offsets of the runs that begin wherever `starts` is true."""
    return np.append(np.flatnonzero(starts), len(starts))


def changes(values: np.ndarray) -> np.ndarray:
    """Mark the first element, and each that differs from the one before."""
    changed = np.ones(len(values), dtype=bool)
    changed[1:] = values[1:] != values[:-1]
    return changed


def owners(offsets: np.ndarray) -> np.ndarray:
    """Return the run that each element is in."""
    return np.repeat(np.arange(len(offsets) - 1, dtype=np.int64), np.diff(offsets))


def ranges(starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Concatenate `arange(start, start + count)` for each pair."""
    offsets = offsets_of(counts)
    return np.repeat(starts - offsets[:-1], counts) + np.arange(offsets[-1], dtype=np.int64)


def batches(offsets: np.ndarray, size: int, progress: Progress = SILENT) -> Iterator[slice]:
    """Yield slices of whole runs that hold about `size` elements, reporting before each."""
    first, count = 0, len(offsets) - 1
    while first < count:
        progress(first / count)
        last = max(first + 1, int(np.searchsorted(offsets, offsets[first] + size, "right")) - 1)
        yield slice(first, last)
        first = last


def stable_order(codes: np.ndarray) -> np.ndarray:
    """Return the stable argsort of codes from 0 to 2³¹, by a plain sort, which is much faster."""
    keys = codes.astype(np.int64)
    keys <<= 32
    keys |= np.arange(len(keys), dtype=np.uint32)
    keys.sort()
    keys &= 0xFFFFFFFF
    return keys


def distinct_pairs(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Sort pairs of indices, and drop the repeats."""
    keys = a.astype(np.int64) << 32 | b
    keys.sort()
    keys = keys[changes(keys)]
    return keys >> 32, keys & 0xFFFFFFFF


def rows_at(values: np.ndarray, rows: np.ndarray | slice) -> np.ndarray:
    """Return `values[rows]`, for which `take` is several times as quick."""
    return values[rows] if isinstance(rows, slice) else values.take(rows, axis=0)


def lowest(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the row of the lowest value for each label that is used: the first, in a tie."""
    order = np.argsort(labels, kind="stable")
    values, offsets = values[order], offsets_at(changes(labels[order]))
    least = np.repeat(np.fmin.reduceat(values, offsets[:-1]), np.diff(offsets))
    places = np.flatnonzero((values == least) | (least != least))  # NaN only if there is no other
    return order[places[np.searchsorted(places, offsets[:-1])]]


def sorted_within(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the values in order of their labels, from 0 to 2³¹, and then of size."""
    sizes = np.bincount(labels)
    if len(values) < _LARGE * len(sizes):
        order = np.argsort(values)
        return values[order[stable_order(labels[order])]]
    ordered = values[stable_order(labels)]
    for group in np.split(ordered, np.cumsum(sizes)):
        group.sort()
    return ordered


def positive_medians(values: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Return each run's lower median of its values above 0, to float32 precision; else 0."""
    positive = values > 0
    keys = owners(offsets) << 32
    keys |= np.where(positive, values, 0).astype(np.float32).view(np.uint32)  # bits sort alike
    keys.sort()
    middles = offsets[1:] - 1 - np.add.reduceat(positive, offsets[:-1], dtype=np.int64) // 2
    return keys[middles].astype(np.uint32).view(np.float32).astype(float)


def first_where(
    starts: np.ndarray, ends: np.ndarray, test: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> np.ndarray:
    """Return the first index in each `range(start, end)` that passes `test`, or else its `end`.

    `test(searches, indices)` gets (k, 1) search numbers and (k, width) indices. The width doubles,
    so a search costs about as much as the distance that it goes.
    """
    found, probes, width = ends.copy(), starts.copy(), 4
    live = np.flatnonzero(starts < ends)
    while len(live):
        indices = np.minimum(probes[live, None] + np.arange(width), ends[live, None] - 1)
        passed = test(live[:, None], indices)
        hit = passed.any(axis=1)
        found[live[hit]] = indices[hit, passed[hit].argmax(axis=1)]
        probes[live] += width
        live = live[~hit & (probes[live] < ends[live])]
        width = max(4, min(2 * width, 2**18 // max(len(live), 1)))
    return found


class Ruler:
    """Measures each run from 0 to 1 by some quantity, such as length or time.

    Positions are whole ticks, so their running sum is exact and a run's result does not depend on
    the runs beside it.

    Args:
        steps: the quantity gained on arriving at each element; 0 at the first of a run.
        offsets: the runs, each of two elements or more.
    """

    _TICKS = 2.0**36

    def __init__(self, steps: np.ndarray, offsets: np.ndarray) -> None:
        totals = np.add.reduceat(steps, offsets[:-1])
        scale = self._TICKS / np.where(totals > 0, totals, 1)
        ticks = np.rint(steps * np.repeat(scale, np.diff(offsets))).astype(np.int64)
        ticks[offsets[:-1]] = 1  # keeps each run's start apart from the end of the one before
        self._marks = np.cumsum(ticks, out=ticks)
        self._offsets = offsets
        self._starts = self._marks[offsets[:-1]]
        self._spans = self._marks[offsets[1:] - 1] - self._starts

    def fractions(self) -> np.ndarray:
        """Return how far along its run each element is."""
        counts = np.diff(self._offsets)
        along = self._marks - np.repeat(self._starts, counts)
        return along / np.repeat(np.maximum(self._spans, 1), counts)

    def locate(self, run: np.ndarray, fraction: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Find each `fraction` of each `run`; the two broadcast.

        Returns:
            `index` and `share`: the place is `share` of the way from element `index` to the next.
            Where a run stands still at that fraction, it is the moment of arrival.
        """
        target = self._starts[run] + np.rint(fraction * self._spans[run]).astype(np.int64)
        index = np.maximum(np.searchsorted(self._marks, target) - 1, self._offsets[run])
        before = self._marks[index]
        return index, (target - before) / np.maximum(self._marks[index + 1] - before, 1)
