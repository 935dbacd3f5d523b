"""How gain, coverage and the mean gap change with the size of the sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..gaps import nearest
from ..progress import Callback, Progress
from ..trajectories import Trajectories
from .result import Sample


@dataclass(frozen=True, eq=False)
class Curves:
    """Parallel arrays, with an entry for each of `sizes`."""

    sizes: np.ndarray
    gain: np.ndarray
    coverage: np.ndarray
    mean_gap: np.ndarray


def curves(tracks: Trajectories, sample: Sample, progress: Callback | None = None) -> Curves:
    """Return the curves for a report."""
    shapes = tracks.shapes(Progress(progress))
    sizes = np.unique(np.linspace(1, len(sample.picks), 20).astype(int))
    mean = np.array([nearest(shapes[:2000], shapes[sample.picks[:k]])[1].mean() for k in sizes])
    return Curves(sizes, sample.gains[sizes - 1], 1 - mean / (mean[0] or 1), mean)
