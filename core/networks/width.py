"""How far apart tracks may be and still share a lane, judged from the tracks themselves."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import SILENT
from ..base.ragged import offsets_of, owners, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories

_FIXES = 100_000  # about this many are looked at
_PROBES = 256

# Widths, as shares of a typical track's span:
_TRIED = np.geomspace(1 / 4096, 1 / 8, 73)
_OCTAVE = 8  # this many of those double the width
_USUAL = 1 / 66  # finer detail than this clutters a map of the whole
_WIDEST = 0.03  # sparse fixes or tracks raise the width no further
_OPEN = 1 / 50  # for traffic that has no edges

_EVEN, _EDGED = 0.5, 0.35  # the outer half's share of even traffic, and the most with an edge
_BEYOND = 5  # a lane ends this many widths tried after the share has fallen that far
_RISE = 0.08  # the share rises by this much on reaching the next lane
_IN_COMPANY = 0.8  # of the places that can have three tracks within a width must have them
_STEP_SHARE = 0.1  # a line between sparse fixes strays from the road by about this much of itself


def choose_width(tracks: Trajectories, starts: np.ndarray, ends: np.ndarray) -> float:
    """Return the width of a lane among these runs of fixes, whose order is as good as random.

    Stand at a fix and look sideways at the traffic that passes the same way. While the width is
    within the lane, its outer half holds as much as its inner half; past the lane's edge, much
    less. The width is just past that fall. It is raised where fixes or tracks are sparse,
    and to simplify the map, but not so far as to take in the next lane.
    """
    counts = np.minimum(ends - starts, _FIXES)
    counts = counts[: np.searchsorted(offsets_of(counts), _FIXES)]
    some = tracks.select(ranges(starts[: len(counts)], counts), offsets_of(counts))
    points, travelled = some.points(), np.cumsum(some.steps)
    count = min(_PROBES, len(points))
    fixes = np.searchsorted(travelled, np.linspace(0, travelled[-1], 16 * count + 1)[1:])
    low, high = (pick.reduceat(points, some.offsets[:-1]) for pick in (np.minimum, np.maximum))
    track = owners(some.offsets)
    span = float(np.median(ground.norm(high - low)[track[fixes]])) or 1.0
    widths, widest, probes = span * _TRIED, span * _WIDEST, fixes[8::16]

    behind, ahead = np.searchsorted(travelled, travelled[probes] + [[-widest], [widest]])
    behind = np.maximum(behind - 1, some.offsets[track[probes]])
    ahead = np.minimum(ahead, some.offsets[track[probes] + 1] - 1)
    headings, columns = (
        ground.unit(points[ahead] - points[behind]),
        (points - points[0]).T.astype(np.float32, "C"),
    )

    def look(block: slice) -> np.ndarray:
        probe, offsets = _abeam(
            points, headings[block].astype(np.float32) @ columns, some.steps, probes[block]
        )
        slots = probe * (len(widths) + 1) + np.searchsorted(widths, offsets)
        tally = np.bincount(slots, minlength=len(probes[block]) * (len(widths) + 1))
        return np.cumsum(tally.reshape(-1, len(widths) + 1)[:, :-1], axis=1)

    blocks = SILENT.blocks(count, 1 + (1 << 19) // len(points))
    counts = np.concatenate([*in_threads(look, blocks)])
    widths, within, inner = widths[_OCTAVE:], counts[:, _OCTAVE:], counts[:, :-_OCTAVE]
    company = np.mean(within * ((ends - starts).sum() / len(points)) >= 3, axis=0)
    thin = np.argmax(company >= _IN_COMPANY * np.interp(widest, widths, company))
    widths, within, inner = widths[thin:], within.sum(axis=0)[thin:], inner.sum(axis=0)[thin:]
    outer = (within - inner + _EVEN * 10) / (within + 10)  # few tracks prove nothing
    fall = int(np.argmax(outer < _EDGED))
    edge = min(fall + min(fall, _BEYOND), len(widths) - 1)
    rising = outer[edge:] > np.minimum.accumulate(outer[edge:]) + _RISE
    next_lane = widths[edge:][rising].min(initial=np.inf)
    lane = max(widths[edge], min(_USUAL * span, next_lane / 4))
    sparse = min(_STEP_SHARE * np.median(some.steps[fixes]), widest)
    return preferred(max(lane if outer.min() < _EDGED else _OPEN * span, sparse))


def preferred(width: float) -> float:
    """Round to one of twenty numbers a decade, so that a layer has few widths."""
    decade, step = divmod(round(20 * np.log10(width)), 20)
    return float(f"{10 ** (step / 20):.1f}e{decade}")


def _abeam(
    points: np.ndarray, along: np.ndarray, steps: np.ndarray, probes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Find the steps that cross the line abeam of each probe, going its way.

    `along` is each fix's distance in each probe's direction. Returns the probe, and how far off.
    """
    level = along[np.arange(len(probes)), probes]
    passed = along >= level[:, None]
    probe, before = np.divmod(np.flatnonzero(passed[:, 1:] > passed[:, :-1]), len(points) - 1)
    after = before + 1
    gain = along[probe, after] - along[probe, before]
    same_way = (steps[after] > 0) & (gain > 0.7 * steps[after]) & (abs(after - probes[probe]) > 1)
    probe, after, gain = probe[same_way], after[same_way], gain[same_way]
    ends, starts = points.take(after, axis=0), points.take(after - 1, axis=0)
    back = ground.scaled(ends - starts, (along[probe, after] - level[probe]) / gain)
    return probe, ground.norm(ends - back - points.take(probes[probe], axis=0))
