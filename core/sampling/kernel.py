"""The vote that a track gives a region (Eq. 3 to 6), for a block of each at once."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..ragged import changes, offsets_at, ranges
from .regions import Regions, turn

_BLOCK = 1 << 17  # region pairs at a time: float32 blocks of this size stay in cache
_FEW = 32  # with fewer voting regions than this, looking for repeats costs more than it saves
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
        """Turn D_dr into votes, in place."""
        distances *= distances
        distances *= np.float32(-0.5 / self.sigma**2)
        return np.exp(distances, out=distances)


class Panel:
    """Some tracks, laid out to vote on many regions.

    Each of D_dr's four terms depends on one interval or heading, of which a panel has few. So a
    term is worked out once for each distinct value, and a pair of regions costs four look-ups.

    Args:
        kernel: how to vote.
        voters: the voting regions, as `describe` gives them, each track's together.
        track: the track that each is in.

    Attributes:
        tracks: the track for each row of `votes`.
        width: how many regions to pass to `votes` at a time.
    """

    def __init__(self, kernel: Kernel, voters: np.ndarray, track: np.ndarray) -> None:
        offsets = offsets_at(changes(track))
        counts = np.diff(offsets)
        order = np.argsort(-counts, kind="stable")
        self.tracks = track[offsets[order]]
        self.width = max(16, _BLOCK // len(track))
        # Layer l holds the l-th region of each track that has one. Longest tracks come first, so
        # the closest region of each track is a running minimum over slices.
        self._layers = np.cumsum(np.bincount(counts)[::-1])[-2::-1]
        depth = np.repeat(np.arange(len(self._layers)), self._layers)
        place = ranges(np.zeros_like(self._layers), self._layers)
        voters = voters.take(offsets[order][place] + depth, axis=1)
        self._kernel = kernel
        self._terms = [_distinct(voters, term) for term in range(4)]

    def votes(self, regions: np.ndarray) -> np.ndarray:
        """Return the (tracks, regions) vote of each track's closest region in reach."""
        total = self._term(0, regions)
        for term in (1, 2, 3):
            total += self._term(term, regions)
        first = self._layers[0]
        closest = total[:first]
        for size in self._layers[1:].tolist():
            np.minimum(closest[:size], total[first : first + size], out=closest[:size])
            first += size
        return self._kernel.vote(closest)

    def _term(self, term: int, regions: np.ndarray) -> np.ndarray:
        values, inverse = self._terms[term]
        table = self._kernel.share(term, values, regions)
        return table if inverse is None else table.take(inverse, axis=0)


def _distinct(voters: np.ndarray, term: int) -> tuple[np.ndarray, np.ndarray | None]:
    """Return one voter for each value that a term depends on, and each voter's among them."""
    if voters.shape[1] < _FEW:
        return voters, None
    bits = voters[2 * term : 2 * term + 2].view(np.uint32).astype(np.uint64)
    keys = (bits[0] << np.uint64(32)) | bits[-1]
    _, firsts, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return voters.take(firsts, axis=1), inverse
