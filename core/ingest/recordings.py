"""Who moved, in files that name no object."""

from __future__ import annotations

from typing import Any

import numpy as np

from .ids import Coded, factorize, rank


def side_by_side(files: Any, tracks: Any, t: np.ndarray | None) -> np.ndarray:
    """Mark the rows of files whose `tracks` cannot follow one another.

    Those overlap in time, or there is no time to tell by.
    """
    file, track = rank(files)[0].astype(np.int64), rank(tracks)[0]
    pairs, pair = np.unique(file << 32 | track + 1, return_inverse=True)
    starts, ends = np.full(len(pairs), np.inf), np.full(len(pairs), -np.inf)
    if t is None:
        starts, ends = ends, starts
    else:
        timed = ~np.isnan(t) & (track >= 0)
        np.minimum.at(starts, pair[timed], t[timed])
        np.maximum.at(ends, pair[timed], t[timed])
    order = np.lexsort((ends, starts, pairs >> 32))
    owner, starts, ends = pairs[order] >> 32, starts[order], ends[order]
    overlaps = (owner[1:] == owner[:-1]) & (starts[1:] < ends[:-1])
    return np.isin(file, owner[1:][overlaps])


def movers(files: Any, tracks: np.ndarray, t: np.ndarray | None) -> Coded:
    """Name each row's object: its file, and its track from 1 where those are `side_by_side`."""
    file, names = factorize(files)
    number = np.where(side_by_side(files, tracks, t), np.ma.filled(tracks, 0) + 1, 0)
    pairs, codes = np.unique(file.astype(np.int64) << 32 | number, return_inverse=True)
    parts = (divmod(pair, 1 << 32) for pair in pairs.tolist())
    return Coded(codes, [f"{names[i]}|{n}" if n else names[i] for i, n in parts])
