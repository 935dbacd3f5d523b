"""How far apart tracks may be and still share a lane, judged from the tracks themselves."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import offsets_of, owners
from ..base.threads import in_threads
from ..base.trajectories import Trajectories

_FIXES = 150_000  # at most about this many are looked at
_PROBES = 256
_TRIED = np.geomspace(1 / 2048, 1 / 8, 65)  # widths, as shares of a typical track's span
_USUAL = 1 / 60  # of that span: finer detail than this clutters a map of the whole
_WIDEST = 0.03  # of that span: sparse fixes or tracks raise the width no further
_OPEN = 0.05  # of that span, for traffic that has no edges
_EVEN, _EDGED = 0.5, 0.35  # the outer half's share of even traffic, and the most with an edge
_INSIDE = 0.4  # a lane ends where that share has only this much of its fall still to go
_RISE = 0.08  # the share rises by this much on reaching the next lane
_IN_COMPANY = 0.8  # of the places that can have three tracks within a width must have them
_STEP_SHARE = 0.1  # a line between sparse fixes strays from the road by about this much of itself


def choose_width(tracks: Trajectories, order: np.ndarray, progress: Progress) -> float:
    """Return the width of a lane, given the tracks in an `order` that is as good as random.

    Stand at a fix and look sideways at the traffic that passes the same way. While the width is
    within the lane, its outer half holds as much as its inner half; past the lane's edge, much
    less. The width is where that fall levels out. It is raised where fixes or tracks are sparse,
    and to simplify the map, but not so far as to take in the next lane.
    """
    enough = np.searchsorted(offsets_of(tracks.counts[order]), _FIXES)
    some = _head(tracks.take(order[:enough]), 2 * _FIXES)
    points, travelled = some.points(), np.cumsum(some.steps)
    probes = np.searchsorted(travelled, (np.arange(_PROBES) + 0.5) / _PROBES * travelled[-1])
    track, starts = owners(some.offsets)[probes], some.offsets[:-1]
    boxes = np.maximum.reduceat(points, starts) - np.minimum.reduceat(points, starts)
    span = float(np.median(ground.norm(boxes)[track]))
    widths, widest = span * _TRIED, span * _WIDEST

    behind, ahead = (
        np.searchsorted(travelled, travelled[probes] + way * widest) for way in (-1, 1)
    )
    behind = np.maximum(behind - 1, starts[track])
    ahead = np.minimum(ahead, some.offsets[track + 1] - 1)
    headings = ground.unit(points[ahead] - points[behind])
    columns = np.ascontiguousarray(points.T)

    def look(block: slice) -> list[np.ndarray]:
        return [
            _offsets_abeam(points, heading @ columns, some.steps, probe).searchsorted(
                [widths, widths / 2]
            )
            for probe, heading in zip(probes[block], headings[block])
        ]

    within, inner = np.concatenate([*in_threads(look, progress.blocks(_PROBES, 16))]).swapaxes(0, 1)
    company = np.mean(within * (len(tracks.xy) / len(points)) >= 3, axis=0)
    thin = np.argmax(company >= _IN_COMPANY * np.interp(widest, widths, company))
    widths, within, inner = widths[thin:], within[:, thin:], inner[:, thin:]
    total = within.sum(axis=0)
    outer = (total - inner.sum(axis=0) + _EVEN * 10) / (total + 10)  # few tracks prove nothing
    lowest = outer.min()
    edge = np.argmax(outer <= lowest + _INSIDE * (_EVEN - lowest))
    rising = outer[edge:] > np.minimum.accumulate(outer[edge:]) + _RISE
    neighbour = widths[edge:][rising].min(initial=np.inf)
    lane = max(widths[edge], min(_USUAL * span, neighbour / 4))
    sparse = _STEP_SHARE * np.median(some.steps[probes])
    width = max(lane if lowest < _EDGED else _OPEN * span, min(sparse, widest))
    return float(f"{width:.2g}")


def _head(tracks: Trajectories, most: int) -> Trajectories:
    """Return about the first `most` fixes."""
    if len(tracks.xy) <= most:
        return tracks
    return tracks.select(slice(most), np.append(tracks.offsets[tracks.offsets < most - 1], most))


def _offsets_abeam(
    points: np.ndarray, along: np.ndarray, steps: np.ndarray, probe: int
) -> np.ndarray:
    """Return, sorted, how far from a fix other steps cross the line abeam of it, going its way."""
    passed = along >= along[probe]
    after = np.flatnonzero(passed[1:] > passed[:-1]) + 1
    gain = along[after] - along[after - 1]
    same_way = (steps[after] > 0) & (gain > 0.7 * steps[after]) & (np.abs(after - probe) > 1)
    after, gain = after[same_way], gain[same_way]
    ends, starts = points.take(after, axis=0), points.take(after - 1, axis=0)
    back = ground.scaled(ends - starts, (along[after] - along[probe]) / gain)
    return np.sort(ground.norm(ends - back - points[probe]))
