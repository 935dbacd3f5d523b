"""Matrix products that stay on one thread.

BLAS spreads all but small products over every core and waits for the slowest. On a busy machine
that wait is milliseconds, many times the cost of the products here, of which there are thousands.
"""

from __future__ import annotations

import numpy as np

_SERIAL = 1 << 18  # multiplications that OpenBLAS does without its threads


def product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return `a @ b` for two matrices, a few rows of `a` at a time."""
    rows = max(_SERIAL // max(b.size, 1), 2)
    whole = len(a) - len(a) % rows
    b = np.ascontiguousarray(b)
    result = np.empty((len(a), b.shape[1]))
    tiles = a[:whole].reshape(-1, rows, a.shape[1])
    np.matmul(tiles, b, out=result[:whole].reshape(-1, rows, b.shape[1]))
    np.matmul(a[whole:], b, out=result[whole:])
    return result
