"""Finds the places at which tracks turn from one lane into another."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import batches, changes, lowest, offsets_of, ranges
from ..voting.buckets import Buckets
from .matching import DETOUR, SLACK, Visits
from .shaping import Lanes, cheapest

# In widths:
_TOUCH = 0.8  # lanes this near can exchange traffic
_BRIDGE = 2.5  # and so can these, at the end of one
_BATCH = 1 << 18


class Turns(NamedTuple):
    """Where lanes exchange traffic.

    Attributes:
        leave, enter: (turns,) a vertex on each lane.
        places: (turns, 2 or 3) where the two meet.
        tracks: (turns,) how many take it.
        tips: (vertices, 2 or 3) the lanes' points, with each end moved to its main turn.
        drifts: (2, k) the vertices left and entered by each track that crosses between lanes
            that do not meet.
    """

    leave: np.ndarray
    enter: np.ndarray
    places: np.ndarray
    tracks: np.ndarray
    tips: np.ndarray
    drifts: np.ndarray


def find_turns(lanes: Lanes, visits: Visits, width: float, progress: Progress) -> Turns:
    """Give each change of lane to the nearby contact that explains it best."""
    after, count = np.flatnonzero(visits.linked), len(lanes.points)
    keys = lanes.vertex_at(visits.end[after - 1]) * count + lanes.vertex_at(visits.start[after])
    keys, changing = np.unique(keys, return_counts=True)
    left, entered = np.divmod(keys, count)
    starts = changes(lanes.lane)
    stops = np.roll(starts, -1)

    leave, enter = Buckets(lanes.points, _BRIDGE * width).near(lanes.points)
    progress(0.2)
    apart = ground.norm(lanes.points.take(leave, axis=0) - lanes.points.take(enter, axis=0))
    possible = (apart <= _TOUCH * width) | starts[enter] | stops[leave]
    possible &= np.abs(lanes.along[leave] - lanes.along[enter]) > apart + SLACK * width
    leave, enter, apart = leave[possible], enter[possible], apart[possible]
    contact = _explain(lanes, left, entered, leave, enter, apart, width, progress)
    used = np.unique(contact[contact >= 0])
    tracks = np.bincount(contact + 1, changing, len(leave) + 1)[used + 1]
    leave, enter, apart = leave[used], enter[used], apart[used] / width

    # A lane that ends gives way: the two meet on the one that goes on.
    firm = np.where(starts | stops, 0.05, 1)
    share = (firm[enter] / (firm[leave] + firm[enter]))[:, None]
    places = lanes.points[leave] + share * (lanes.points[enter] - lanes.points[leave])

    # An end reaches across a gap only once: to where most of its traffic goes.
    side, turn = np.nonzero([stops[leave], starts[enter]])
    end = np.where(side, enter[turn], leave[turn])
    main = lowest((apart / (2 * _BRIDGE) - tracks)[turn], end)
    tips, kept = lanes.points.copy(), apart <= _TOUCH
    tips[end[main]], kept[turn[main]] = places[turn[main]], True

    stride = ground.norm(lanes.points[left] - lanes.points[entered])
    changing *= ~np.isin(contact, used[kept]) & (stride < SLACK * width)
    drifts = np.repeat([left, entered], changing, axis=1)
    return Turns(leave[kept], enter[kept], places[kept], tracks[kept], tips, drifts)


def _explain(
    lanes: Lanes,
    left: np.ndarray,
    entered: np.ndarray,
    leave: np.ndarray,
    enter: np.ndarray,
    apart: np.ndarray,
    width: float,
    progress: Progress,
) -> np.ndarray:
    """Return the contact, from `leave` to `enter`, that leads from each `left` to `entered`; or -1.

    Between sparse fixes it may lie well beyond the one, and well before the other.
    """
    count, slack, lane = len(lanes.points), SLACK * width, lanes.lane[left]
    reach = DETOUR * ground.norm(lanes.points[left] - lanes.points[entered]) + slack
    low = np.maximum(lanes.vertex_at(lanes.along[left] - slack), lanes.offsets[lane])
    high = np.minimum(lanes.vertex_at(lanes.along[left] + reach) + 1, lanes.offsets[lane + 1])
    keys = lanes.lane[enter] * count + leave
    order = np.argsort(keys, kind="stable")
    low, high = np.searchsorted(keys[order], lanes.lane[entered] * count + np.stack([low, high]))
    found = np.full(len(left), -1, dtype=np.int64)
    for batch in batches(offsets_of(high - low), _BATCH, progress.part(0.2, 1)):
        sizes = (high - low)[batch]
        change = np.repeat(np.arange(batch.start, batch.stop), sizes)
        contact = order[ranges(low[batch], sizes)]
        onward = lanes.along[leave[contact]] - lanes.along[left[change]]
        back = lanes.along[entered[change]] - lanes.along[enter[contact]]
        cost = apart[contact] + 0.25 * (np.abs(onward) + np.abs(back))
        fits = np.flatnonzero((back > -slack) & (onward + back < reach[change]))
        best = fits[cheapest(cost[fits], changes(change[fits]))]
        found[change[best]] = contact[best]
    return found
