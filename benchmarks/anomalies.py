"""Put known deviations into tracks, for the oddness benchmark and its tests."""

from dataclasses import replace

import numpy as np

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
