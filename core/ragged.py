"""Many runs of values in one flat array: run `i` is `values[offsets[i]:offsets[i + 1]]`."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .progress import SILENT, Progress


def offsets_of(counts: np.ndarray) -> np.ndarray:
    """Return the offsets of runs with these lengths."""
    offsets = np.zeros(len(counts) + 1, dtype=np.int64)
    np.cumsum(counts, out=offsets[1:])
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
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def ranges(starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Concatenate `arange(start, start + count)` for each pair."""
    offsets = offsets_of(counts)
    return np.repeat(starts - offsets[:-1], counts) + np.arange(offsets[-1])


def batches(offsets: np.ndarray, size: int, progress: Progress = SILENT) -> Iterator[slice]:
    """Yield slices of whole runs that hold about `size` elements, reporting before each."""
    first, count = 0, len(offsets) - 1
    while first < count:
        progress(first / count)
        last = max(first + 1, int(np.searchsorted(offsets, offsets[first] + size, "right")) - 1)
        yield slice(first, last)
        first = last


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
