"""Made-up traffic: on a street grid, with the true count on each block, and at random."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from trajsift.core.base.ragged import offsets_of
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.voting import stations

WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class Streets(NamedTuple):
    """Trips, and for each block and direction its (2, 2) ends and how many trips drove it."""

    tracks: Trajectories
    blocks: np.ndarray
    counts: np.ndarray


def street_grid(
    block=200.0,
    noise=5.0,
    interval=3.0,
    *,
    size=6,
    trips=400,
    one_way=False,
    drift=False,
    busy=1,
    seed=0,
):
    """Drive from crossing to crossing at about 10 m/s, turning at random and waiting at lights.

    Args:
        block: metres between streets.
        noise: the standard deviation of each coordinate, in metres.
        interval: seconds between fixes.
        size: streets each way.
        trips: how many.
        one_way: the inner streets are one-way, in turn.
        drift: the noise changes slowly, as a receiver's does, rather than from fix to fix.
        busy: drivers are this many times as likely to take every third street.
        seed: the same seed gives the same trips.
    """
    rng = np.random.default_rng(seed)
    angle = rng.uniform(0, np.pi / 2)
    axes = block * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    counts, lines, times = Counter(), [], []
    for _ in range(trips):
        corners = _drive(rng, size, one_way, busy)
        counts.update(zip(corners, corners[1:]))
        waits = rng.exponential(15, len(corners)) * (rng.random(len(corners)) < 0.2)
        drives = block / rng.uniform(8, 12, len(corners))
        clock = np.cumsum(np.column_stack([drives, waits])) - drives[0]
        t = np.append(np.arange(0, clock[-1] - 1e-3, interval), clock[-1])
        path = np.repeat(np.array(corners) @ axes, 2, axis=0)
        errors = rng.normal(0, noise, (len(t), 2))
        if drift:
            kept = np.exp(-interval / 30)
            for i in range(1, len(t)):
                errors[i] = kept * errors[i - 1] + np.sqrt(1 - kept**2) * errors[i]
        lines.append(np.column_stack([np.interp(t, clock, column) for column in path.T]) + errors)
        times.append(t + 1.7e9 + rng.integers(86400))
    offsets = offsets_of(np.array([len(line) for line in lines]))
    tracks = Trajectories(np.concatenate(lines), offsets, np.concatenate(times), clock=True)
    return Streets(tracks, np.array(list(counts)) @ axes, np.array(list(counts.values())))


def _drive(rng, size, one_way, busy):
    corners, way = [tuple(rng.integers(size, size=2).tolist())], None
    for _ in range(rng.integers(size, 3 * size)):
        x, y = corners[-1]
        weights = np.zeros(4)
        for number, (east, north) in enumerate(WAYS):
            street = y if east else x
            closed = one_way and 0 < street < size - 1 and (street % 2 == 0) != (east + north > 0)
            if 0 <= x + east < size and 0 <= y + north < size and not closed:
                weights[number] = 1 if way is None else (4, 1, 0, 1)[(number - way) % 4]
                weights[number] *= busy if street % 3 == 0 else 1
        way = rng.choice(4, p=weights / weights.sum())
        corners.append((x + WAYS[way][0], y + WAYS[way][1]))
    return corners


def judge(streets, result):
    """Return the share of blocks counted within 5%, the links a block, and the share leading on.

    A block's count is that of the nearest link to its middle that heads its way.
    """
    ways = streets.blocks[:, 1] - streets.blocks[:, 0]
    block = np.linalg.norm(ways[0])
    marks = stations(result.links, block / 40)
    tree = cKDTree(np.hstack([marks.points, marks.headings * block / 4]))
    apart, nearest = tree.query(np.hstack([streets.blocks.mean(axis=1), ways / 4]))
    found = np.where(apart < block / 4, result.count[marks.track[nearest]], 0)
    right = np.abs(found - streets.counts) <= 0.05 * streets.counts
    leading_on = np.isin(result.to_node, result.from_node)
    return float(right.mean()), len(result) / len(ways), float(leading_on.mean())


def roads_of(streets):
    """Return each block once as a road, and its true (roads, 2) counts, forward and backward."""
    ends = streets.blocks.round(6)
    backward = np.array([tuple(end) < tuple(start) for start, end in ends])
    ends[backward] = ends[backward, ::-1]
    roads, road = np.unique(ends, axis=0, return_inverse=True)
    counts = np.zeros((len(roads), 2), dtype=np.int64)
    counts[road.ravel(), backward.astype(int)] = streets.counts
    return Trajectories.from_lines(roads), counts


def counts_on(roads, result):
    """Return the (roads, 2) counts of a network that was counted on them."""
    counts = np.zeros((len(roads), 2), dtype=np.int64)
    counts[result.road, result.backward.astype(int)] = result.count
    return counts


def random_lines(count, seed=0):
    ends = np.random.default_rng(seed).uniform(0, 1e4, (count, 2, 2))
    return [np.linspace(start, end, 20) for start, end in ends]


def random_walks(count, seed=0):
    rng = np.random.default_rng(seed)
    steps = rng.normal(0, 150, (count, 40, 2))
    return list(rng.uniform(0, 1e4, (count, 1, 2)) + steps.cumsum(axis=1))
