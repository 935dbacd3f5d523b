"""The vote that a track gives a region (Eq. 3 to 6), for a block of each at once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, stable_order
from .regions import Regions, turn

_BLOCK = 1 << 16  # region pairs at a time: float32 blocks of this size stay in cache
_VOTERS = 5000  # voting regions at a time
_BLOCKS_A_TABLE = 32
_MOST_LAYERS = 24
_OUT_OF_REACH = np.float32(1e4)
_HEADING = 6


def describe(regions: Regions) -> np.ndarray:
    """Return (7, regions) float32: the box's centre and half extent on each axis, then heading."""
    rows = np.empty((7, len(regions)), dtype=np.float32)
    rows[0:6:2] = (regions.low + regions.high) / 2
    rows[1:6:2] = (regions.high - regions.low + 1) / 2
    if regions.cycle:
        rows[4] %= regions.cycle
        np.minimum(rows[5], regions.cycle / 2, out=rows[5])
    rows[_HEADING] = regions.heading
    return rows


@dataclass(frozen=True)
class Kernel:
    """Eq. 6's σ, the reach in cells (0 is unlimited), and `Regions.cycle`."""

    sigma: float
    reach: int
    cycle: int = 0

    def share(self, term: int, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Return what x, y, period or heading (`term` 0 to 3) adds to D_dr, for all `a` and `b`."""
        if term == 3:
            return turn(a[_HEADING, :, None], b[_HEADING]) * np.float32(0.5)
        half_a, half_b = a[2 * term + 1, :, None], b[2 * term + 1]
        mean = half_a + half_b
        apart = np.abs(a[2 * term, :, None] - b[2 * term])
        wraps = term == 2 and self.cycle
        if wraps:
            np.minimum(apart, self.cycle - apart, out=apart)
        far = apart - mean >= self.reach if term < 2 and self.reach else None
        union = np.maximum(apart, np.abs(half_a - half_b), out=apart)
        union += mean
        if wraps:
            np.minimum(union, self.cycle, out=union)
        result = np.divide(mean, union, out=mean)
        result -= 1
        result *= np.float32(-1 / 6)
        if far is not None:
            result += far * _OUT_OF_REACH
        return result

    def vote(self, distances: np.ndarray) -> np.ndarray:
        """Turn D_dr into votes (Eq. 6)."""
        exponents = distances * distances
        exponents *= np.float32(-0.5 / self.sigma**2)
        return np.exp(exponents, out=exponents)


def cast(
    kernel: Kernel,
    voters: np.ndarray,
    track: np.ndarray,
    regions: np.ndarray,
    progress: Progress = SILENT,
    before: np.ndarray | None = None,
) -> np.ndarray:
    """Return the sum, for each region, of the votes of each track's closest region in reach.

    Args:
        kernel: how to vote.
        voters: the voting regions, as `describe` gives them, each track's together.
        track: the track that each voter is in.
        regions: the regions to vote on, likewise described; quickest with alike ones together.
        progress: for this work.
        before: if given, a region hears only the tracks numbered below its entry here.
    """
    offsets = offsets_at(changes(track))
    sums = np.zeros(regions.shape[1])
    for tracks in batches(offsets, _VOTERS):
        bounds = offsets[tracks.start : tracks.stop + 1]
        stage = progress.part(bounds[0] / len(track), bounds[-1] / len(track))
        order, starts, layers = _arrange(bounds)
        for block, distances in _distances(kernel, voters.take(order, axis=1), regions, stage):
            votes = kernel.vote(_closest(distances, starts - bounds[0], layers))
            if before is not None:
                votes *= track[starts] < before[block, None]
            sums[block] += votes.sum(axis=1, dtype=float)
    return sums


def _arrange(offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray, list[int]]:
    """Return an order for some tracks' regions, each track's first in it, and the layers' sizes.

    Layer l holds the l-th region of each track that has one. The longest tracks come first, so the
    closest region of each is a running minimum over slices. That beats `reduceat` until tracks are
    long; then there are no layers, and the order is unchanged.
    """
    counts, starts = np.diff(offsets), offsets[:-1]
    if counts.max() > _MOST_LAYERS:
        return np.arange(offsets[0], offsets[-1]), starts, []
    starts = starts[stable_order(counts.max() - counts)]
    layers = np.cumsum(np.bincount(counts)[::-1])[-2::-1].tolist()
    return np.concatenate([starts[:size] + nth for nth, size in enumerate(layers)]), starts, layers


def _closest(distances: np.ndarray, starts: np.ndarray, layers: list[int]) -> np.ndarray:
    if not layers:
        return np.minimum.reduceat(distances, starts, axis=1)
    first = layers[0]
    for size in layers[1:]:
        some = distances[:, :size]
        np.minimum(some, distances[:, first : first + size], out=some)
        first += size
    return distances[:, : layers[0]]


def _distances(
    kernel: Kernel, voters: np.ndarray, regions: np.ndarray, progress: Progress
) -> Iterator[tuple[slice, np.ndarray]]:
    """Yield blocks of `regions`, each with its (regions, voters) D_dr.

    Each of the four terms depends on one interval or heading, and nearby regions have few distinct
    ones. So a term is worked out once for each distinct value, as a row of a table, and a pair of
    regions costs four look-ups.
    """
    count, height = regions.shape[1], max(1, _BLOCK // voters.shape[1])
    for chunk in progress.blocks(count, _BLOCKS_A_TABLE * height):
        tables = [_table(kernel, term, voters, regions[:, chunk]) for term in range(4)]
        for block in SILENT.blocks(chunk.stop - chunk.start, height):
            total, *others = (table.take(rows[block], axis=0) for table, rows in tables)
            for other in others:
                total += other
            yield slice(chunk.start + block.start, chunk.start + block.stop), total


def _table(
    kernel: Kernel, term: int, voters: np.ndarray, regions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return a term's (distinct values, voters) table, and each region's row in it."""
    bits = regions[2 * term : 2 * term + 2].view(np.uint32).astype(np.uint64)
    keys = (bits[0] << np.uint64(32)) | bits[-1]
    _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
    return kernel.share(term, regions.take(firsts, axis=1), voters), rows
