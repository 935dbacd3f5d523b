"""How far apart tracks may be and still share a lane, judged from the tracks themselves."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import offsets_of, owners
from ..base.threads import in_threads
from ..base.trajectories import Trajectories

_FIXES = 200_000  # about this many are looked at
_PROBES = 256

# Widths, as shares of a typical track's span:
_TRIED = np.geomspace(1 / 2048, 1 / 8, 65)
_USUAL = 1 / 60  # finer detail than this clutters a map of the whole
_WIDEST = 0.03  # sparse fixes or tracks raise the width no further
_OPEN = 0.05  # for traffic that has no edges

_EVEN, _EDGED = 0.5, 0.35  # the outer half's share of even traffic, and the most with an edge
_INSIDE = 0.4  # a lane ends where that share has only this much of its fall still to go
_RISE = 0.08  # the share rises by this much on reaching the next lane
_IN_COMPANY = 0.8  # of the places that can have three tracks within a width must have them
_STEP_SHARE = 0.1  # a line between sparse fixes strays from the road by about this much of itself


def choose_width(tracks: Trajectories, progress: Progress) -> float:
    """Return the width of a lane.

    Stand at a fix and look sideways at the traffic that passes the same way. While the width is
    within the lane, its outer half holds as much as its inner half; past the lane's edge, much
    less. The width is where that fall levels out. It is raised where fixes or tracks are sparse,
    and to simplify the map, but not so far as to take in the next lane.
    """
    order = tracks.shuffled()
    some = tracks.take(order[: np.searchsorted(offsets_of(tracks.counts[order]), _FIXES)])
    if len(some.xy) > 2 * _FIXES:  # its last track is huge
        some = some.select(slice(2 * _FIXES), np.append(some.offsets[:-1], 2 * _FIXES))
    points, travelled = some.points(), np.cumsum(some.steps)
    fixes = np.searchsorted(travelled, np.linspace(0, travelled[-1], 16 * _PROBES + 1)[1:])
    low, high = (pick.reduceat(points, some.offsets[:-1]) for pick in (np.minimum, np.maximum))
    track = owners(some.offsets)
    span = float(np.median(ground.norm(high - low)[track[fixes]]))
    widths, widest, probes = span * _TRIED, span * _WIDEST, fixes[8::16]

    behind, ahead = np.searchsorted(travelled, travelled[probes] + [[-widest], [widest]])
    behind = np.maximum(behind - 1, some.offsets[track[probes]])
    ahead = np.minimum(ahead, some.offsets[track[probes] + 1] - 1)
    headings, columns = ground.unit(points[ahead] - points[behind]), points.T.copy()

    def look(probe: int) -> np.ndarray:
        offsets = _abeam(points, headings[probe] @ columns, some.steps, probes[probe])
        return offsets.searchsorted([widths, widths / 2])

    progress(0.2)
    within, inner = np.stack([*in_threads(look, range(_PROBES))], axis=1)
    company = np.mean(within * (len(tracks.xy) / len(points)) >= 3, axis=0)
    thin = np.argmax(company >= _IN_COMPANY * np.interp(widest, widths, company))
    widths, within, inner = widths[thin:], within.sum(axis=0)[thin:], inner.sum(axis=0)[thin:]
    outer = (within - inner + _EVEN * 10) / (within + 10)  # few tracks prove nothing
    edge = np.argmax(outer <= outer.min() + _INSIDE * (_EVEN - outer.min()))
    rising = outer[edge:] > np.minimum.accumulate(outer[edge:]) + _RISE
    next_lane = widths[edge:][rising].min(initial=np.inf)
    lane = max(widths[edge], min(_USUAL * span, next_lane / 4))
    sparse = min(_STEP_SHARE * np.median(some.steps[fixes]), widest)
    return float(f"{max(lane if outer.min() < _EDGED else _OPEN * span, sparse):.2g}")


def _abeam(points: np.ndarray, along: np.ndarray, steps: np.ndarray, probe: int) -> np.ndarray:
    """Return, sorted, how far from a fix other steps cross the line abeam of it, going its way."""
    passed = along >= along[probe]
    after = np.flatnonzero(passed[1:] > passed[:-1]) + 1
    gain = along[after] - along[after - 1]
    same_way = (steps[after] > 0) & (gain > 0.7 * steps[after]) & (np.abs(after - probe) > 1)
    after, gain = after[same_way], gain[same_way]
    ends, starts = points.take(after, axis=0), points.take(after - 1, axis=0)
    back = ground.scaled(ends - starts, (along[after] - along[probe]) / gain)
    return np.sort(ground.norm(ends - back - points[probe]))
