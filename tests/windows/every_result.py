"""Runs every algorithm on saved fixes, and saves all the numbers that come out.

Usage: `every_result.py FIXES.npz RESULTS.npz`.
"""

import dataclasses
import sys

import numpy as np

from trajsift import core


def results(x, y, ids, times, geographic):
    built = core.build(x, y, ids=ids, times=times, geographic=bool(geographic))
    clusters = core.cluster(built.tracks)
    return flattened(
        {
            "trips": built,
            "clusters": clusters,
            "assigned": core.assign(built.tracks, clusters.templates),
            "sample": core.sample(built.tracks),
            "places": core.places(built),
            "network": core.network(built.tracks),
        }
    )


def flattened(value, name=""):
    """Return the arrays and numbers inside a result, by their dotted names."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        parts = (flattened(part, f"{name}.{key}".lstrip(".")) for key, part in value.items())
        return {key: array for part in parts for key, array in part.items()}
    array = np.asarray(value) if isinstance(value, (np.ndarray, list, int, float)) else None
    return {} if array is None or array.dtype == object else {name: array}


def differences(ours, theirs):
    """Name the results that differ by more than rounding, each with its share of wrong values."""
    found = dict.fromkeys({*ours} ^ {*theirs}, 1.0)
    for name in (name for name in ours if name in theirs):
        a, b = ours[name], theirs[name]
        if a.shape != b.shape:
            found[name] = 1.0
            continue
        same = np.isclose(a, b, 1e-4, 1e-4, equal_nan=True) if a.dtype.kind == "f" else a == b
        if not same.all():
            found[name] = round(1 - same.mean(), 5)
    return found


if __name__ == "__main__":
    np.savez(sys.argv[2], integer=np.arange(1), **results(**np.load(sys.argv[1])))
