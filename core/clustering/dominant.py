"""Dominant sets (section 2.4): local maxima of x'Ax over the simplex.

With Gaussian weights A = K - I, where K is positive semi-definite. So x'Kx lies above its tangent,
and maximising that tangent minus x'x can only raise x'Ax. That step is the projection of Kx onto
the simplex. Its fixed points are those of the replicator equation that no vertex can invade, but it
gives exact zeros, and takes tens of steps rather than thousands.
"""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress

_STEPS = 500


def affinities(squares: np.ndarray, sigma: float | np.ndarray) -> np.ndarray:
    """Return the weights exp(-d²/2σ²), with the diagonal of ones that `dominant_sets` expects."""
    exponents = squares * (-0.5 / sigma**2)
    return np.exp(np.maximum(exponents, -80, out=exponents), out=exponents)  # denormals are slow


def dominant_sets(
    kernels: np.ndarray,
    seeds: np.ndarray,
    allowed: np.ndarray | None = None,
    *,
    stride: float = 1.0,
    tolerance: float = 1e-7,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Solve Eq. 7 on many graphs at once, climbing from one vertex of each.

    Args:
        kernels: (graphs, m, m) `affinities`.
        seeds: (graphs,) the vertex to start from.
        allowed: (graphs, m) the vertices to use, if not all.
        stride: lengthens the steps, which are tiny in a graph of weak edges. They still climb
            while it is at most 1 over the largest sum of a vertex's edges.
        tolerance: stop when no weight moves by more than this.

    Returns:
        (graphs, m) weights that sum to 1. Those above 0 make the dominant set.
    """
    weights: np.ndarray = np.zeros(kernels.shape[:2])
    weights[np.arange(len(seeds)), seeds] = 1
    active, current = np.arange(len(seeds)), weights.copy()
    for step in range(_STEPS):
        progress(step / _STEPS)
        used = np.flatnonzero(current.any(axis=0))
        if 4 * len(used) < current.shape[1]:  # a dominant set is a small part of a large graph
            payoffs = current[:, None, used] @ kernels[:, used]
        else:
            payoffs = current[:, None] @ kernels
        ahead = current + stride * (payoffs[:, 0] - current)
        if allowed is not None:
            ahead[~allowed[active]] = -1
        previous, current = current, _onto_simplex(ahead)
        weights[active] = current
        moving = np.abs(current - previous).max(axis=1) > tolerance
        if not moving.any():
            break
        if 2 * moving.sum() < len(moving):
            active, current, kernels = active[moving], current[moving], kernels[moving]
    return weights


def _onto_simplex(rows: np.ndarray) -> np.ndarray:
    totals = np.cumsum(np.sort(rows, axis=1)[:, ::-1], axis=1)
    level = ((totals - 1) / np.arange(1, rows.shape[1] + 1)).max(axis=1, keepdims=True)
    return np.where(rows > level + 1e-12, rows - level, 0)  # rounding must not add members
