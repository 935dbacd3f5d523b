"""Is there a valley in the density between two groups of tracks?"""

from __future__ import annotations

import numpy as np

from . import lanes


def valley(a: np.ndarray, b: np.ndarray) -> float:
    """Return the depth of the valley in standard errors."""
    if min(len(a), len(b)) < 6:
        return 0.0
    both = np.concatenate([a, b])
    centre = both.mean(axis=0)
    flat = lanes.shrink(both - centre, lanes.tangents(centre), 0.4)
    x = flat @ (flat[len(a) :].mean(axis=0) - flat[: len(a)].mean(axis=0))
    low, high = np.median(x[: len(a)]), np.median(x[len(a) :])
    if high <= low:
        return 0.0
    grid = np.linspace(-0.25, 1.25, 25)
    counts = (np.abs((x[:, None] - low) / (high - low) - grid) < 0.2).sum(axis=0)
    peak = np.minimum(np.maximum.accumulate(counts), np.maximum.accumulate(counts[::-1])[::-1])
    return float(((peak - counts) / np.sqrt(peak + counts + 1e-9)).max())
