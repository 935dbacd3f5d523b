"""Made-up tracks on known routes, for the demo, the tests and the benchmarks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .trajectories import Trajectories

_EXTENT = 20e3  # metres
_METRES_A_DEGREE = 111.2e3
_START = 1.7e9  # seconds since 1970


def generate(
    sizes: Sequence[int], *, fixes: int = 100, geographic: bool = False, seed: int = 0
) -> tuple[Trajectories, np.ndarray]:
    """Return noisy tracks along curved routes across a 20 km square, and each track's route.

    Each track has its own lane, wander, pace, ends and start time, so no two are the same.

    Args:
        sizes: how many tracks follow each route.
        fixes: fixes in each track, 10 seconds apart.
        geographic: give longitudes and latitudes in the North Sea rather than metres.
        seed: the same seed gives the same tracks.
    """
    rng = np.random.default_rng(seed)
    heading = rng.uniform(0, 2 * np.pi, len(sizes))
    ends = np.stack([heading, heading + np.pi + rng.uniform(-1.2, 1.2, len(sizes))], 1)
    controls = rng.uniform(-0.45, 0.45, (len(sizes), 4, 2))
    controls[:, [0, 3]] = 0.5 * np.stack([np.cos(ends), np.sin(ends)], -1)
    routes = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    count = len(routes)

    pace = np.linspace(0, 1, fixes) ** rng.uniform(0.85, 1.15, (count, 1))
    first, last = rng.uniform(0, 0.02, (count, 1)), rng.uniform(0.98, 1, (count, 1))
    u = first + pace * (last - first)
    bezier = np.stack([(1 - u) ** 3, 3 * u * (1 - u) ** 2, 3 * u**2 * (1 - u), u**3], -1)
    xy = bezier @ (_EXTENT * controls[routes])
    xy += rng.normal(0, 70, (count, 1, 2))
    wave = np.sin(u * rng.uniform(3, 12, (count, 1)) + rng.uniform(0, 2 * np.pi, (count, 1)))
    xy += wave[..., None] * rng.normal(0, 40, (count, 1, 2))
    xy += rng.normal(0, 8, xy.shape)
    if geographic:
        xy = xy / (_METRES_A_DEGREE * np.array([np.cos(np.radians(55)), 1])) + [4, 55]
    t = _START + rng.integers(0, 86400, (count, 1)) + 10.0 * np.arange(fixes)
    offsets = np.arange(count + 1) * fixes
    return Trajectories(xy.reshape(-1, 2), offsets, t.ravel(), geographic, clock=True), routes
