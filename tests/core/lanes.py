"""Made-up traffic along given lines."""

from dataclasses import replace

import numpy as np

from trajsift.core import Trajectories


def along(*roads, noise=4.0, step=20.0, seed=0):
    """Tracks with a fix a second. Each road is how many follow it, and then its corners."""
    rng, lines = np.random.default_rng(seed), []
    for count, *corners in roads:
        road = Trajectories.from_lines([corners])
        points = road.resample(int(road.lengths[0] / step) + 1)[0]
        lines += [points + rng.normal(0, noise, points.shape) for _ in range(count)]
    t = np.concatenate([np.arange(len(line), dtype=float) for line in lines])
    return replace(Trajectories.from_lines(lines), t=t)


def ends(result):
    links = result.links
    return links.xy[links.offsets[:-1]], links.xy[links.offsets[1:] - 1]
