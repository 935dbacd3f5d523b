"""The central members of groups, and a few that stand for the rest."""

from __future__ import annotations

import numpy as np

from ..base import groups
from ..base.ragged import offsets_of, owners, ranges, stable_order


def pulls(sketches: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the weights whose sum is near each group's geometric median: Weiszfeld's step."""
    offsets = sketches - groups.means(sketches, labels)[labels]
    pull = 1 / (np.linalg.norm(offsets, axis=1) + 1e-9)
    return pull / np.bincount(labels, pull)[labels]


def ranked(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the rows in order of label and then of value; in a tie, as they come."""
    order = np.argsort(values, kind="stable")
    return order[stable_order(labels[order])]


def evenly(sizes: np.ndarray, most: int) -> np.ndarray:
    """Return up to `most` evenly spread places in each of runs of these sizes, from its first."""
    counts = np.minimum(sizes, most)
    run = owners(offsets_of(counts))
    return offsets_of(sizes)[run] + ranges(0 * counts, counts) * sizes[run] // counts[run]
