"""Made-up objects of many kinds, whose trips are known, for judging how tracks are cut."""

import numpy as np

from trajsift import core

MINUTE, HOUR = 60, 3600


class Itinerary:
    """One object's day, as corners in space and time. Methods chain."""

    def __init__(self, start=(0, 0)):
        self.t, self.xy, self.trip, self.trips = [0.0], [np.array(start, dtype=float)], [-1], 0

    def go(self, corners, speed):
        for corner in np.array(corners, dtype=float).reshape(-1, 2):
            self._add(np.hypot(*(corner - self.xy[-1])) / speed, corner, self.trips)
        return self

    def wait(self, seconds):
        """Pause within a trip."""
        return self._add(seconds, self.xy[-1], self.trips)

    def stay(self, seconds=0, swing=0):
        """End the trip, and stay, swinging this far as if at anchor."""
        self.trips += self.trip[-1] >= 0
        anchor = self.xy[-1] - [swing, 0]
        for angle in np.linspace(0, 2 * np.pi, 13)[1:]:
            self._add(seconds / 12, anchor + swing * np.array([np.cos(angle), np.sin(angle)]), -1)
        return self

    def _add(self, seconds, xy, trip):
        self.t.append(self.t[-1] + seconds)
        self.xy.append(xy)
        self.trip.append(trip)
        return self

    def fixes(self, interval, noise, rng):
        """Return times, positions, and the trip of each fix or -1. Half of the noise drifts."""
        t = np.append(np.arange(0, self.t[-1] - interval / 2, interval), self.t[-1])
        xy = np.stack([np.interp(t, self.t, column) for column in np.transpose(self.xy)], axis=1)
        knots = np.arange(0, self.t[-1] + 90, 90)
        drift = [np.interp(t, knots, rng.normal(size=len(knots))) for _ in "xy"]
        xy += 0.7 * noise * (rng.normal(size=xy.shape) + np.transpose(drift))
        return t, xy, np.array(self.trip)[np.minimum(np.searchsorted(self.t, t), len(self.t) - 1)]


def streets(rng, start, end, turns=4):
    """Return a staircase of streets between two places."""
    x, y = (np.append(np.sort(rng.random(turns - 1)), 1) for _ in "xy")
    shares = np.stack([np.repeat(x, 2), np.append(0, np.repeat(y, 2)[:-1])], axis=1)
    return np.vstack([start, start + shares * (np.array(end) - start)])


def drive(day, rng, corners, speed):
    """Follow the corners, and wait at half of the lights."""
    for corner in corners[:-1]:
        day.go(corner, speed * rng.uniform(0.8, 1.2)).wait(
            rng.uniform(10, 70) * (rng.random() < 0.5)
        )
    return day.go(corners[-1], speed)


def circle(radius, laps=1):
    angle = np.linspace(0, 2 * np.pi * laps, 24 * laps + 1)
    return radius * np.stack([1 - np.cos(angle), np.sin(angle)], axis=1)


def commuter(rng):
    day, way = Itinerary().stay(HOUR), streets(rng, (0, 0), rng.uniform(4e3, 12e3, 2))
    for k in range(6):
        drive(day, rng, way[:: (-1) ** k], 12).stay(rng.uniform(2, 8) * HOUR)
    return day


def shuttle(rng, day=None, size=8e3, wait=0):
    day, way = day or Itinerary(), streets(rng, (0, 0), size * rng.uniform(0.5, 1, 2))
    for k in range(10):
        drive(day, rng, way[:: (-1) ** k], 8).stay(wait * rng.random())
    return day


def bus_from_depot(rng):
    depot = (-14e3, 3e3)
    day = Itinerary(depot).stay(HOUR).go((0, 0), 12).stay(8 * MINUTE)
    return shuttle(rng, day, 4e3, 8 * MINUTE).go(depot, 12).stay(HOUR)


def circular_line(rng):
    day, lap = Itinerary(), circle(rng.uniform(1500, 2500))
    for _ in range(8):
        drive(day, rng, lap[::2], 7).stay(rng.uniform(3, 6) * MINUTE)
    return day


def taxi(rng):
    day = Itinerary()
    for _ in range(15):
        way = streets(rng, day.xy[-1], rng.uniform(-5e3, 5e3, 2), 3)
        drive(day, rng, way, 9).stay(rng.uniform(8, 30) * MINUTE)
    return day


def ship(rng):
    day = Itinerary().stay(2 * HOUR)
    for k in range(6):
        day.go(rng.uniform(-15e3, 15e3, (2, 2)) + 2e4 * (-1) ** k, 6)
        day.stay(rng.uniform(3, 12) * HOUR, swing=150 * (k % 2))
    return day


def ferry_to_the_yard(rng):
    day = Itinerary()
    for k in range(30):
        day.go((1500 * (1 - k % 2), 0), 4).stay(rng.uniform(4, 9) * MINUTE)
    return day.stay(8 * HOUR).go([(0, 2e4), (3e4, 4e4)], 5).stay(2 * HOUR)


def walker_who_drives(rng):
    day = Itinerary().stay(HOUR)
    for _ in range(2):
        for place, speed in (((900, 600), 1.4), ((0, 0), 1.4), ((2e4, -1e4), 20), ((0, 0), 20)):
            drive(day, rng, streets(rng, day.xy[-1], place), speed).stay(HOUR)
    return day


def forager(rng):
    day = Itinerary().stay(6 * HOUR)
    for _ in range(5):
        turn = np.exp(2j * np.pi * rng.random())
        loop = (circle(rng.uniform(4e3, 9e3)) @ [1, 1j * rng.uniform(0.4, 1)]) * turn
        day.go(np.stack([loop.real, loop.imag], axis=1), 3).stay(rng.uniform(8, 16) * HOUR)
    return day


def trawler(rng):
    """It tows to and fro on new ground each voyage, and shifts berth in port."""
    day = Itinerary().stay(20 * HOUR)
    for _ in range(5):
        ground = rng.uniform(3e4, 12e4, 2)
        day.go(ground, 5).go(ground + rng.normal(0, 8e3, (rng.integers(10, 30), 2)), 1.7)
        day.go(rng.normal(0, 300, 2), 5).stay(rng.uniform(12, 60) * HOUR)
    return day


def u_turn(rng):
    way = streets(rng, (0, 0), rng.uniform(4e3, 8e3, 2))
    return drive(drive(Itinerary(), rng, way, 10), rng, way[::-1], 10)


def laps(rng):
    return drive(Itinerary(), rng, circle(1500, 4)[::3] * [1, rng.uniform(0.5, 1)], 8)


def holding_pattern(rng):
    length = rng.uniform(12e3, 22e3)
    hold = [(length, 0), (length + 3e3, 3e3), (length, 6e3), (0, 6e3), (-3e3, 3e3), (0, 0)]
    return Itinerary((-9e4, 0)).go([(0, 0), *hold * rng.integers(1, 6), (3e4, -3e4)], 110)


def level_crossing(rng):
    day = drive(Itinerary(), rng, streets(rng, (0, 0), (3e3, 2e3)), 10).wait(6 * MINUTE)
    return drive(day, rng, streets(rng, (3e3, 2e3), (6e3, 5e3)), 10)


FLEETS = [
    commuter,
    shuttle,
    bus_from_depot,
    circular_line,
    taxi,
    ship,
    ferry_to_the_yard,
    walker_who_drives,
    forager,
    trawler,
]
SINGLE_TRIPS = [u_turn, laps, holding_pattern, level_crossing]


def build(t, xy, ids=None, columns=None, **rules):
    """Build from metres, as longitudes and latitudes at the equator."""
    ids = np.zeros(len(t)) if ids is None else ids
    x, y = (xy / [111.32e3, 110.57e3] + [10, 0]).T
    given = {"ids": ids, "times": 1.7e9 + t, **(columns or {})}
    return core.build(x, y, **given, geographic=True, rules=core.Rules(**rules))


def right_trips(kind, interval, noise, seed):
    """Return how many trips are found whole and alone, how many are found, and how many exist."""
    rng = np.random.default_rng(seed)
    t, xy, truth = kind(rng).fixes(interval, noise, rng)
    built, right = build(t, xy), 0
    sizes = np.bincount(truth[truth >= 0])
    for rows in np.split(built.vertices, built.tracks.offsets[1:-1]):
        shared = np.bincount(truth[rows][truth[rows] >= 0], minlength=len(sizes))
        slack = 2 + 0.1 * sizes[shared.argmax()]
        right += sizes[shared.argmax()] - shared.max() <= slack >= shared.sum() - shared.max()
    return int(right), len(built.tracks), len(sizes)
