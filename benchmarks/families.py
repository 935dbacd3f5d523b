"""Generated sets with known routes, each hard in its own way. Label -1 is a track on no route."""

import numpy as np

from trajsift.core.base.trajectories import Trajectories

_FINE = np.linspace(0, 1, 400)


def road(*corners):
    """Return a path through these corners, rounded off, as points evenly spaced along it."""
    path = np.array(corners, dtype=float)
    for _ in range(4):  # Chaikin's corner cutting
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], 1)
        path = np.vstack([path[:1], *cuts, path[-1:]])
    along = np.append(0, np.cumsum(np.hypot(*np.diff(path, axis=0).T)))
    return np.column_stack([np.interp(_FINE * along[-1], along, axis) for axis in path.T])


def drive(rng, path, count, width=6.0, ends=0.04, cut=0.0):
    """Return tracks along a path, `width` to its side, of which a share `cut` lose a long end."""
    heading = np.gradient(path, axis=0)
    side = heading[:, ::-1] * [-1, 1] / np.hypot(*heading.T)[:, None]
    lines = []
    for _ in range(count):
        lost = rng.uniform(0, ends, 2)
        if rng.random() < cut:
            lost[rng.integers(2)] = rng.uniform(0.1, 0.4)
        u = np.linspace(lost[0], 1 - lost[1], rng.integers(25, 70))
        wander = rng.normal() + 0.5 * rng.normal() * np.sin(
            rng.uniform(3, 9) * u + rng.uniform(0, 7)
        )
        at = np.rint(u * (len(path) - 1)).astype(int)
        lines.append(path[at] + width * wander[:, None] * side[at] + rng.normal(0, 2, (len(u), 2)))
    return lines


def random_tracks(rng, like, count):
    """Return smooth tracks that are as long as those in `like` and stay inside their extent."""
    low, high = like.xy.min(axis=0), like.xy.max(axis=0)
    lines = []
    while len(lines) < count:
        turn = np.interp(np.linspace(0, 3, 30), range(4), rng.normal(0, 0.1, 4))
        heading = rng.uniform(0, 2 * np.pi) + np.cumsum(turn)
        steps = np.column_stack([np.cos(heading), np.sin(heading)]) * rng.choice(like.lengths) / 29
        line = rng.uniform(low, high) + np.cumsum(steps, axis=0)
        if (line >= low).all() and (line <= high).all():
            lines.append(line)
    return lines


def _lanes(rng, **options):
    return [drive(rng, road((0, y), (1000, y)), 80, 4, **options) for y in range(0, 150, 25)]


def _bent_lanes(rng):
    paths = [road((0, -d), (600 + d, -d), (600 + d, 600)) for d in (0, 35, 70, 105)]
    return [drive(rng, path, 80, 5, ends=0.08) for path in paths]


def _fan(rng):
    ends = [(500 + 500 * np.cos(a), 500 * np.sin(a)) for a in np.radians(range(-60, 61, 20))]
    return [drive(rng, road((0, 0), (450, 0), (550, 0), end), 60) for end in ends]


def _u_turns(rng):
    paths = [road((0, 0), (x, 0), (x, 80), (0, 80)) for x in (300, 500, 800)]
    paths += [road((0, 0), (900, 0)), road((900, 80), (0, 80))]
    return [drive(rng, path, 60) for path in paths]


def _loops(rng):
    turn = 2 * np.pi * _FINE
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    eight = np.column_stack([np.cos(turn), np.sin(2 * turn) / 2])
    paths = [200 * ring, 200 * ring[::-1], 280 * ring, 200 * eight]
    return [drive(rng, path, 60) for path in paths]


def _laps(rng):
    """Three circuits, each lap begun anywhere."""
    corners = np.array([(0, 0), (600, 0), (600, 300), (200, 400), (0, 300), (0, 0)])
    paths = [road(*corners), road(*corners[::-1]), road(*(1.4 * corners - 100))]
    starts = [rng.integers(0, len(_FINE), 8) for _ in paths]
    return [
        [drive(rng, np.roll(path[:-1], start, axis=0), 1, ends=0.005)[0] for start in each]
        for path, each in zip(paths, starts)
    ]


def _wide_roads(rng):
    return [drive(rng, road((0, y), (1000, y)), 100, 75) for y in (0, 3000, 6000)]


def _two_way(rng):
    paths = [road((0, 0), (1000, 0)), road((0, 0), (500, 0), (500, 500))]
    return [drive(rng, way, size) for p in paths for way, size in ((p, 150), (p[::-1], 15))]


def _junction(rng, sizes=(50,) * 12, widths=(6,) * 12):
    arms = 500 * np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    paths = [road(a, a / 4, b / 4, b) for a in arms for b in arms if (a != b).any()]
    return [drive(rng, *route) for route in zip(paths, sizes, widths)]


def _scales(rng):
    """Walks beside flights: the same junction at sizes a hundred times apart."""
    return [[line * scale for line in route] for scale in (1, 100) for route in _junction(rng)[:6]]


FAMILIES = {
    "lanes": _lanes,
    "bent lanes": _bent_lanes,
    "cut-off tracks": lambda rng: _lanes(rng, cut=0.15),
    "fan": _fan,
    "U-turns": _u_turns,
    "loops": _loops,
    "laps begun anywhere": _laps,
    "opposite directions": _two_way,
    "uneven sizes": lambda rng: _junction(rng, sizes=[max(4, 800 >> i) for i in range(12)]),
    "uneven densities": lambda rng: _junction(rng, widths=np.geomspace(1, 30, 12)),
    "uneven scales": _scales,
    "one wide road": lambda rng: [drive(rng, road((0, 0), (500, 200), (1000, 0)), 1500, 20)],
    "three wide roads": _wide_roads,
    "noise": _junction,
}


def family(name, seed=0, times=1):
    """Return a family's tracks, drawn afresh so many `times` over, and their routes."""
    rng = np.random.default_rng(seed)
    draws = [FAMILIES[name](rng) for _ in range(times)]
    routes = [[line for draw in route for line in draw] for route in zip(*draws)]
    lines = [line for route in routes for line in route]
    labels = np.repeat(np.arange(len(routes)), [len(route) for route in routes])
    if name == "noise":
        strays = random_tracks(rng, Trajectories.from_lines(lines), len(lines) // 4)
        lines, labels = lines + strays, np.append(labels, np.full(len(strays), -1))
    return Trajectories.from_lines(lines), labels


def _walks(rng, count):
    return rng.uniform(0, 1e4, (count, 1, 2)) + np.cumsum(rng.normal(0, 200, (count, 50, 2)), 1)


WANDERING = {
    "straight lines": lambda rng, count: rng.uniform(0, 1e4, (count, 2, 2)),
    "random walks": _walks,
    "random walks from one point": lambda rng, n: np.cumsum(rng.normal(0, 200, (n, 50, 2)), 1),
}


def wandering(name, count=5000, planted=0, seed=0):
    """Return tracks on no route, after so many `planted` routes of 20 of the same kind."""
    rng = np.random.default_rng(seed)
    ways = np.repeat(WANDERING[name](rng, planted), 20, axis=0)
    ways += rng.normal(0, 30, (len(ways), 1, 2)) + rng.normal(0, 30, ways.shape)
    labels = np.append(np.repeat(np.arange(planted), 20), np.full(count, -1))
    return Trajectories.from_lines([*ways, *WANDERING[name](rng, count)]), labels
