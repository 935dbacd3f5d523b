"""Made-up tracks on known routes, for the demo, the tests and the benchmarks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .base.trajectories import Trajectories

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
    xy = _bezier(u) @ (_EXTENT * controls[routes])
    xy += rng.normal(0, 70, (count, 1, 2))
    wave = np.sin(u * rng.uniform(3, 12, (count, 1)) + rng.uniform(0, 2 * np.pi, (count, 1)))
    xy += wave[..., None] * rng.normal(0, 40, (count, 1, 2))
    xy += rng.normal(0, 8, xy.shape)
    t = _START + rng.integers(0, 86400, (count, 1)) + 10.0 * np.arange(fixes)
    return _tracks(xy, t, geographic), routes


class Fleet(NamedTuple):
    """Made-up objects that report all day, with the truth about them.

    Attributes:
        tracks: one track for each object.
        places: (places, 2) coordinates.
        visits: (objects, trips + 1) the place of each stay. Trip `k` joins stays `k` and `k + 1`.
        odd: (objects, trips) true for a trip that makes a detour.
    """

    tracks: Trajectories
    places: np.ndarray
    visits: np.ndarray
    odd: np.ndarray


def generate_fleet(
    objects: int,
    trips: int = 50,
    *,
    places: int = 8,
    fixes: int = 80,
    stay: int = 20,
    interval: float = 20,
    noise: float = 8,
    odd: float = 0.01,
    geographic: bool = False,
    seed: int = 0,
) -> Fleet:
    """Return objects that tour places in a 20 km square, and stay at each for 30 to 90 minutes.

    Four curved two-way routes meet at each place, and each trip has its own lane and pace.

    Args:
        objects, trips: how many objects, and how many trips each makes.
        places: how many places there are, 5 or more.
        fixes, stay: fixes on each trip, and at the stay after it. An object has
            `trips * (fixes + stay) + stay` in all.
        interval: seconds between fixes on a trip.
        noise: each fix's error in metres.
        odd: the share of trips that make a detour.
        geographic, seed: as for `generate`.
    """
    rng = np.random.default_rng(seed)
    angle = 2 * np.pi * (np.arange(places) + rng.uniform(-0.2, 0.2, places)) / places
    sites = (
        _EXTENT * rng.uniform(0.35, 0.6, (places, 1)) * np.stack([np.cos(angle), np.sin(angle)], 1)
    )
    hops = rng.choice([1, -1, 2, -2], (objects, trips + 1), p=[0.45, 0.3, 0.15, 0.1])
    hops[:, 0] = rng.integers(0, places, objects)
    visits = np.cumsum(hops, axis=1) % places
    bends = rng.uniform(-0.25, 0.25, (places, places, 2))
    bends = bends - bends.transpose(1, 0, 2)[..., ::-1]  # the way back follows the way out
    detours = rng.random((objects, trips)) < odd

    a, b = visits[:, :-1], visits[:, 1:]
    way = sites[b] - sites[a]
    left = way[..., ::-1] * [-1, 1]
    sideways = np.zeros((objects, trips, 4))
    sideways[..., 1:3] = bends[a, b] / 2 + rng.normal(0, 0.008, (objects, trips, 2))
    controls = sites[a][:, :, None] + np.linspace(0, 1, 4)[:, None] * way[:, :, None]
    controls += sideways[..., None] * left[:, :, None]
    u = np.append(np.arange(1, fixes + 1) / (fixes + 1), np.ones(stay))
    xy = _bezier(u) @ controls
    xy[detours] += 0.15 * np.exp(-(((u - 0.5) / 0.1) ** 2))[:, None] * left[detours][:, None]
    first = np.broadcast_to(sites[visits[:, :1]], (objects, stay, 2))
    xy = np.concatenate([first, xy.reshape(objects, -1, 2)], axis=1)
    xy += noise * rng.standard_normal(xy.shape, dtype=np.float32)

    elapsed = np.empty((objects, trips + 1, fixes + stay))
    elapsed[..., : fixes + 1] = interval * rng.uniform(0.9, 1.1, (objects, trips + 1, 1))
    elapsed[..., fixes + 1 :] = rng.uniform(1800, 5400, (objects, trips + 1, 1)) / max(stay - 1, 1)
    t = np.cumsum(np.ceil(elapsed).reshape(objects, -1)[:, fixes:], axis=1)
    t += _START + rng.integers(0, 86400, (objects, 1))
    sites = _to_degrees(sites) if geographic else sites
    return Fleet(_tracks(xy, t, geographic), sites, visits, detours)


def _bezier(u: np.ndarray) -> np.ndarray:
    """Return the weights of a cubic curve's four control points."""
    return np.stack([(1 - u) ** 3, 3 * u * (1 - u) ** 2, 3 * u**2 * (1 - u), u**3], -1)


def _to_degrees(xy: np.ndarray) -> np.ndarray:
    return xy / (_METRES_A_DEGREE * np.array([np.cos(np.radians(55)), 1])) + [4, 55]


def _tracks(xy: np.ndarray, t: np.ndarray, geographic: bool) -> Trajectories:
    """Wrap (tracks, fixes, 2) metres and (tracks, fixes) times."""
    offsets = np.arange(len(t) + 1, dtype=np.int64) * t.shape[1]
    xy = _to_degrees(xy) if geographic else xy
    return Trajectories(xy.reshape(-1, 2), offsets, t.ravel(), geographic, clock=True)
