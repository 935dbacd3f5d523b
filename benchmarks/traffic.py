"""Generated traffic whose counts are known, for the tests and the benchmark of gates and zones."""

import numpy as np

from trajsift import core

NOON = 1_700_000_000.0
GATES = {"stop line": [(0, -40), (0, 40)], "exit": [(1500, -40), (1500, 40)]}
YARD = [(-300, -200), (300, -200), (300, 200), (-300, 200)]


def fixes(plans, interval, noise, seed=0, memory=0.0):
    """Sample plans, which map an id to its (t, x, y) corners. Noise lasts for `memory` seconds."""
    rng, rows = np.random.default_rng(seed), []
    for name, corners in plans.items():
        times, x, y = np.transpose(corners)
        t = np.arange(times[0] + rng.uniform(0, interval), times[-1], interval)
        errors, kept = rng.normal(0, noise, (len(t), 2)), np.exp(-interval / max(memory, 1e-9))
        for at in range(1, len(t) * (memory > 0)):
            errors[at] = kept * errors[at - 1] + np.sqrt(1 - kept**2) * errors[at]
        xy = np.column_stack([np.interp(t, times, x), np.interp(t, times, y)]) + errors
        rows.append(np.column_stack([xy, np.full(len(t), name), NOON + t]))
    return np.concatenate(rows)


def degrees(xy, longitude=10.0):
    """Put metres on the Earth at 50° north, or else on a map grid that states no CRS."""
    if longitude is None:
        return np.add(xy, (5e5, 5e6))
    xy = np.asarray(xy, dtype=float) / [71_696, 111_229] + [longitude, 50]
    return np.column_stack([(xy[:, 0] + 180) % 360 - 180, xy[:, 1]])


def built(rows, longitude=10.0, **options):
    """Build `fixes` on the Earth, or in their own plane if `longitude` is None."""
    xy = degrees(rows[:, :2], longitude)
    ids, geographic = rows[:, 2].astype(np.int64), longitude is not None
    return core.build(*xy.T, ids=ids, times=rows[:, 3], geographic=geographic, **options)


def cars(count=60):
    """Cars go east at 10 m/s. A third queue on the stop line, and one more is parked on it."""
    plans = {count: [(0, 0, 0), (7200, 0, 0)]}
    for car in range(count):
        wait = (60 + 7 * car) * (car % 3 == 0)
        corners = [(0, -1500, 0), (150, 0, 0), (150 + wait, 0, 0), (450 + wait, 3000, 0)]
        plans[car] = np.add(corners, (100 * car, 0, 0))
    return plans


def callers(count=30):
    """Vehicles drive through `YARD`, waiting in it, and one more is moored on its edge.

    Returns:
        Their plans, and the duration of each one's visit.
    """
    plans, waits = {count: [(0, 300, 90), (20_000, 300, 90)]}, 120.0 * np.arange(count)
    for car, wait in enumerate(waits):
        corners = [(0, -2000, 0), (200, 0, 0), (200 + wait, 0, 0), (400 + wait, 2000, 0)]
        plans[car] = np.add(corners, (300 * car, 0, 0))
    return plans, waits + 60
