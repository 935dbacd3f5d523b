"""The sampling paper transcribed with loops, one region at a time, as the tests' oracle."""

import math
from dataclasses import dataclass, replace

import numpy as np

from trajsift.core.base.trajectories import Trajectories
from trajsift.core.sampling import Axis


@dataclass(frozen=True)
class Region:
    low: tuple
    high: tuple
    tail: tuple
    head: tuple
    duration: float
    start: float
    end: float

    @property
    def vector(self):
        cells = np.rint(self.head) - np.rint(self.tail)
        return cells if cells.any() else np.subtract(self.head, self.tail)


def wanderers(count, seed, pauses=False):
    """Return short, wiggly tracks that overlap, stand still at times, and run past midnight."""
    rng = np.random.default_rng(seed)
    lines, times = [], []
    for _ in range(count):
        fixes = rng.integers(4, 16)
        heading = rng.choice([0.3, 2.0]) + np.cumsum(rng.normal(0, 0.25, fixes))
        pace = rng.uniform(5, 25, fixes) * (rng.random(fixes) > 0.25)
        pace[1] += 1
        steps = pace[:, None] * np.stack([np.cos(heading), np.sin(heading)], axis=1)
        lines.append(rng.uniform(0, 120, 2) + np.cumsum(steps, axis=0))
        times.append(1.7e9 + rng.uniform(0, 2e5) + np.cumsum(rng.uniform(600, 2e4, fixes)))
    tracks = replace(Trajectories.from_lines(lines), t=np.concatenate(times), clock=True)
    if not pauses:
        return tracks
    jumps = rng.random(len(tracks.xy)) < 0.15
    jumps[tracks.offsets[:-1]] = jumps[tracks.offsets[:-1] + 1] = False
    return replace(tracks, jumps=jumps)


def aptra(tracks, axis, periods, cell_size):
    """Definition 1: walk each step, and cut it wherever a period ends."""
    jumps = np.zeros(len(tracks.xy), bool) if tracks.jumps is None else tracks.jumps
    result = []
    for first, last in zip(tracks.offsets[:-1], tracks.offsets[1:]):
        xy = (tracks.xy[first:last] - tracks.plane.centre) / cell_size
        t, drawn = tracks.t[first:last], ~jumps[first + 1 : last]
        if axis == Axis.TIME_OF_DAY:
            phase = t / 86400 - t[0] // 86400
        elif axis == Axis.LIFESPAN:
            phase = (t - tracks.t.min()) / (tracks.t.max() - tracks.t.min())
        else:
            steps = np.diff(t) if axis == Axis.DURATION else np.hypot(*np.diff(xy, axis=0).T)
            phase = np.cumsum([0, *(steps * drawn)]) / (steps * drawn).sum()
        phase = np.round(phase * periods, 7)
        pieces = []  # each a period and its (place, phase, point) marks
        for i in np.flatnonzero(drawn):
            if i == 0 or not drawn[i - 1]:
                pieces.append((math.floor(phase[i]), [(i, phase[i], xy[i])]))
            while pieces[-1][0] + 1 < phase[i + 1]:
                period = pieces[-1][0] + 1
                share = (period - phase[i]) / (phase[i + 1] - phase[i])
                mark = (i + share, period, xy[i] + share * (xy[i + 1] - xy[i]))
                pieces[-1][1].append(mark)
                pieces.append((period, [mark]))
            pieces[-1][1].append((i + 1, phase[i + 1], xy[i + 1]))
        result.append([_region(period, *zip(*marks)) for period, marks in pieces])
    return result


def _region(period, places, phases, points):
    cells = np.rint(points)
    return Region(
        low=(*cells.min(axis=0), period),
        high=(*cells.max(axis=0), period),
        tail=tuple(points[0]),
        head=tuple(points[-1]),
        duration=max(phases[-1] - phases[0], 1e-9),
        start=places[0],
        end=places[-1],
    )


def listed(regions):
    """Turn the arrays of `Regions` into a list of `Region`s for each track."""
    columns = [
        map(tuple, a.T.tolist()) for a in (regions.low, regions.high, regions.tail, regions.head)
    ]
    flat = [Region(*row) for row in zip(*columns, regions.duration, regions.start, regions.end)]
    return [flat[a:b] for a, b in zip(regions.offsets[:-1], regions.offsets[1:])]


def direction_distance(a, b):
    """Eq. 5."""
    (ax, ay), (bx, by) = a.vector, b.vector
    if not (ax or ay) or not (bx or by):
        return 0.5 if ax or ay or bx or by else 0.0
    return math.atan2(abs(ax * by - ay * bx), ax * bx + ay * by) / math.pi


def region_distance(a, b, cycle):
    """Eq. 4. On a cycle, `b` moves by whichever whole days bring it closest."""
    total = 0
    for dim in range(3):
        most = cycle if dim == 2 and cycle else math.inf
        shifts = [0]
        if dim == 2 and cycle:
            days = (a.low[2] - b.low[2]) // cycle
            shifts = [cycle * (days + extra) for extra in (-1, 0, 1, 2)]
        union = min(
            max(a.high[dim], b.high[dim] + s) - min(a.low[dim], b.low[dim] + s) + 1 for s in shifts
        )
        extents = [min(r.high[dim] - r.low[dim] + 1, most) for r in (a, b)]
        total += sum(extents) / (2 * min(union, most))
    return 1 - total / 3


def in_reach(a, b, reach):
    empty = [max(a.low[dim] - b.high[dim], b.low[dim] - a.high[dim]) - 1 for dim in (0, 1)]
    return not reach or max(empty) < reach


def vote(region, track, kernel):
    """Eq. 3 and 6."""
    distances = [
        (direction_distance(region, other) + region_distance(region, other, kernel.cycle)) / 2
        for other in track
        if in_reach(region, other, kernel.reach)
    ]
    return math.exp(-(min(distances) ** 2) / (2 * kernel.sigma**2)) if distances else 0.0


def votes(tracks, kernel):
    """Eq. 7, for each region of each track."""
    return [
        [sum(vote(r, other, kernel) for other in tracks if other is not track) for r in track]
        for track in tracks
    ]


def mean(track, values):
    """Eq. 1."""
    return np.average(values, weights=[region.duration for region in track])


def union(parts):
    return Region(
        low=tuple(np.min([part.low for part in parts], axis=0)),
        high=tuple(np.max([part.high for part in parts], axis=0)),
        tail=parts[0].tail,
        head=parts[-1].head,
        duration=sum(part.duration for part in parts),
        start=parts[0].start,
        end=parts[-1].end,
    )


def sytra(track, track_votes, delta_v, delta_d):
    """Fig. 6, with its loops corrected and Definition 3's test of every part."""
    result, first = [], 0
    while first < len(track):
        end = first + 1
        while True:
            now, options = mean(track[first:end], track_votes[first:end]), []
            for stop in range(end + 1, len(track) + 1):
                if track[stop - 1].start != track[stop - 2].end:
                    break
                parts = track[first:stop]
                change = abs(mean(parts, track_votes[first:stop]) - now) / now
                turns = [
                    direction_distance(union(parts), p) for p in (union(track[first:end]), *parts)
                ]
                if change < delta_v and max(turns) < delta_d:
                    options.append((change, stop))
            if not options:
                break
            end = min(options)[1]
        result.append(union(track[first:end]))
        first = end
    return result


def vote_matrix(tracks, kernel):
    """Entry (i, j) is V_i of the sample that holds only track j."""
    return np.array([[mean(a, [vote(r, b, kernel) for r in a]) for b in tracks] for a in tracks])


def select(matrix, track_votes, size):
    """Fig. 7 with no early exit; return the picks and their Eq. 8."""
    picks, gains, level = [], [], 1
    while len(picks) < (size or len(matrix)):
        heard = matrix[:, picks].sum(axis=1)
        free = [i for i in range(len(matrix)) if i not in picks]
        best = max(free, key=lambda i: track_votes[i] * (level - heard[i]))
        if level > heard[best]:
            picks.append(best)
            gains.append(track_votes[best] * (1 - heard[best]))
        elif size is None:
            break
        else:
            level += 1
    return picks, gains
