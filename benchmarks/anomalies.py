"""Put known deviations into tracks, for the oddness benchmark and its tests."""

from dataclasses import replace

import numpy as np

from trajsift.core import Trajectories
from trajsift.core.base.ragged import offsets_of

KINDS = ("detour", "loop", "wrong_way", "stop", "slow", "fast", "alone")


def _along(xy):
    along = np.append(0, np.cumsum(np.hypot(*np.diff(xy, axis=0).T)))
    return along / along[-1]


def _with_fixes(xy, t, places):
    """Return a track with further fixes at these shares of its length, and each fix's share."""
    along = _along(xy)
    order = np.argsort(np.append(along, places), kind="stable")
    columns = [np.append(v, np.interp(places, along, v))[order] for v in (*xy.T, t, along)]
    return np.column_stack(columns[:2]), columns[2], columns[3]


def _direction(xy, along, start, end):
    step = np.diff([np.interp([start, end], along, axis) for axis in xy.T]).ravel()
    return step / max(np.hypot(*step), 1e-9)


def _inserted(xy, t, at, path, time):
    """Return a track that follows `path`, measured from fix `at`, and takes `time` longer."""
    times = t[at] + np.linspace(0, time, len(path) + 1)[1:]
    return (
        np.vstack([xy[: at + 1], xy[at] + path, xy[at + 1 :]]),
        np.concatenate([t[: at + 1], times, t[at + 1 :] + time]),
    )


def deviate(rng, kind, xy, t):
    """Return one track's plane coordinates and times, with a deviation of this kind."""
    extent, middle = np.hypot(*np.ptp(xy, axis=0)), rng.uniform(0.25, 0.75)
    speed = np.hypot(*np.diff(xy, axis=0).T).sum() / (t[-1] - t[0])
    side = rng.choice([-1, 1]) * np.array([-1, 1])
    if kind == "detour":  # it bulges by 8% of the extent over a fifth of the length
        xy, t, along = _with_fixes(xy, t, middle + np.linspace(-0.1, 0.1, 11))
        bulge = np.cos(np.clip((along - middle) / 0.1, -1, 1) * np.pi / 2) ** 2
        normal = side * _direction(xy, along, middle - 0.1, middle + 0.1)[::-1]
        return xy + 0.08 * extent * bulge[:, None] * normal, t
    if kind in ("loop", "holding", "stop"):
        xy, t, along = _with_fixes(xy, t, [middle])
        at, ahead = (
            np.searchsorted(along, middle),
            _direction(xy, along, middle - 0.02, middle + 0.02),
        )
        if kind == "stop":  # for a third as long as the trip, with GPS noise
            return _inserted(xy, t, at, rng.normal(0, 3e-4 * extent, (30, 2)), (t[-1] - t[0]) / 3)
        turn = np.linspace(0, 2 * np.pi, 25)[1:]
        path = np.column_stack([np.sin(turn), 1 - np.cos(turn)])
        if kind == "loop":  # its radius is 3% of the extent
            path *= 0.03 * extent
        else:  # one standard racetrack: two turns and two straights, each of a minute
            path *= 60 * speed / np.pi
            path[12:, 0] -= 60 * speed
            path = np.vstack([path, [0, 0]])
        time = np.hypot(*np.diff(path, axis=0, prepend=0).T).sum() / speed
        return _inserted(xy, t, at, path @ np.array([ahead, side * ahead[::-1]]), time)
    if kind == "wrong_way":
        return xy[::-1], t[0] + t[-1] - t[::-1]
    if kind == "alone":
        return xy + 3 * extent * np.array([np.cos(40 * middle), np.sin(40 * middle)]), t
    return xy, t[0] + (t - t[0]) * {"slow": 2.5, "fast": 0.4}[kind]


def with_deviations(tracks, kinds, share=0.02, seed=0):
    """Return tracks in a plane, of which a share deviate, and each one's kind, or ""."""
    rng = np.random.default_rng(seed)
    tracks = tracks.flattened() if tracks.geographic else tracks
    lines, times = (np.split(values, tracks.offsets[1:-1]) for values in (tracks.xy, tracks.t))
    truth = np.full(len(tracks), "", dtype=object)
    for number, i in enumerate(rng.permutation(len(tracks))[: round(share * len(tracks))]):
        truth[i] = kinds[number % len(kinds)]
        lines[i], times[i] = deviate(rng, truth[i], lines[i], times[i])
    offsets = offsets_of(np.array([len(line) for line in lines]))
    return replace(tracks, xy=np.vstack(lines), t=np.concatenate(times), offsets=offsets), truth


def go_around(rng, xy, t, z):
    """Return an arrival that climbs away on final approach, flies one circuit, and lands.

    It breaks off 100 to 300 m above the runway, and climbs 900 m. The circuit is 4 to 7 km wide,
    and rejoins the approach 10 to 18 km back.
    """
    at = np.flatnonzero(z > np.nanmin(z[len(z) // 2 :]) + rng.uniform(100, 300))[-1]
    along = np.append(0, np.cumsum(np.hypot(*np.diff(xy, axis=0).T)))
    ahead = xy[at] - xy[np.searchsorted(along, along[at] - 3000)]
    ahead /= np.hypot(*ahead)
    side = rng.choice([-1, 1]) * ahead[::-1] * [-1, 1]
    radius, back, turn = rng.uniform(2000, 3500), rng.uniform(1e4, 1.8e4), np.linspace(0, np.pi, 13)
    bend = radius * np.column_stack([np.sin(turn), 1 - np.cos(turn)])
    corners = np.vstack([[0, 0], bend + np.array([5000, 0]), [-back, 2 * radius] - bend, [0, 0]])
    gone = np.append(0, np.cumsum(np.hypot(*np.diff(corners, axis=0).T)))
    marks = np.arange(90, gone[-1], 90)  # a fix a second
    path = np.column_stack([np.interp(marks, gone, axis) for axis in corners.T])
    climb = np.minimum(900, np.minimum(0.1 * marks, 0.052 * (gone[-1] - marks)))
    xy, t = _inserted(xy, t, at, path @ np.array([ahead, side]), len(marks))
    return xy, t, np.insert(z, at + 1, z[at] + climb)


def with_go_arounds(tracks, count, seed):
    """Return flights in a plane, and which `count` of the arrivals now go around."""
    rng, tracks = np.random.default_rng(seed), tracks.flattened()
    flights = list(
        zip(*(np.split(v, tracks.offsets[1:-1]) for v in (tracks.xy, tracks.t, tracks.z)))
    )
    landing = [np.nanmin(z[-30:], initial=1e4) < 300 and z[0] > 2000 for _, _, z in flights]
    chosen = rng.choice(np.flatnonzero(landing), count, replace=False)
    for i in chosen:
        flights[i] = go_around(rng, *flights[i])
    lines, times, heights = zip(*flights)
    offsets = offsets_of(np.array([len(line) for line in lines]))
    xy, t, z = np.vstack(lines), np.hstack(times), np.hstack(heights)
    return replace(tracks, xy=xy, t=t, z=z, offsets=offsets, jumps=None), chosen


NOISE = ("straight lines", "random walks", "standing receivers")


def noise(kind, count, seed=0):
    """Return tracks of one kind of `NOISE`, strewn over a square."""
    rng = np.random.default_rng(seed)
    start, end = rng.uniform(0, 10_000, (2, count, 1, 2))
    steps = rng.normal(0, 100, (count, 50, 2))
    ways = (end - start) * np.linspace(0, 1, 20)[:, None], steps.cumsum(axis=1), steps / 10
    return Trajectories.from_lines(list(start + ways[NOISE.index(kind)]))
