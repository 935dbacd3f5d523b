"""Finds the places at which tracks turn from one lane into another."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.ragged import lowest
from ..voting.buckets import Buckets
from .lanes import Lanes
from .matching import DETOUR, SLACK, Visits

_TOUCH = 0.8  # lanes this near are in contact, and can exchange traffic
_BRIDGE = 2.5  # and so are these, at the end of one
_APART = 4.0  # a width between two lanes counts as this many along them


class Turns(NamedTuple):
    """Where lanes exchange traffic.

    Attributes:
        vertices: (2, turns) the vertex left, and the vertex entered.
        places, tracks: where the two meet, and how many tracks turn there.
        drifts: (2, k) the same vertices, for each track that crosses between lanes with no turn.
    """

    vertices: np.ndarray
    places: np.ndarray
    tracks: np.ndarray
    drifts: np.ndarray


def find_turns(lanes: Lanes, visits: Visits, progress: Progress) -> Turns:
    """Give each change of lane to the contact that explains it best.

    Between sparse fixes, that may lie well beyond the one visit and well before the next.
    """
    after, count = np.flatnonzero(visits.linked), len(lanes.points)
    keys = lanes.vertex_at(visits.end[after - 1]) * count + lanes.vertex_at(visits.start[after])
    keys, changing = np.unique(keys, return_counts=True)
    change = np.stack(np.divmod(keys, count))
    stride = ground.norm(lanes.points[change[0]] - lanes.points[change[1]])

    contacts, apart = _contacts(lanes)
    known = Index(np.column_stack([*lanes.chainage[contacts], _APART * apart]))
    asked = np.column_stack([*lanes.chainage[change], np.zeros(len(keys))])
    contact = known.nearest(asked, 1, progress).rows[:, 0]
    onward, back = (lanes.chainage[contacts[:, contact]] - lanes.chainage[change]) * [[1], [-1]]
    explained = (np.minimum(onward, back) > -SLACK) & (onward + back < DETOUR * stride + SLACK)
    tracks = np.bincount(contact, changing * explained, len(apart))

    # An end reaches across a gap only once: to where most of its traffic goes.
    kept = apart <= _TOUCH
    for vertex, beyond in zip(contacts, (lanes.after, lanes.before)):
        at_end = np.flatnonzero(beyond[vertex] == vertex)
        kept[at_end[lowest(-tracks[at_end], vertex[at_end])]] = True
    kept &= tracks > 0
    drifting = ~(explained & kept[contact]) & (stride < SLACK)
    drifts = np.repeat(change, changing * drifting, axis=1)

    # A lane that ends gives way: the two meet on the one that goes on.
    vertices = contacts[:, kept]
    weights = np.where(lanes.after[vertices] - lanes.before[vertices] == 2, 1, 0.05)
    places = np.einsum("vt,vtd->td", weights / weights.sum(axis=0), lanes.points[vertices])
    return Turns(vertices, places, tracks[kept], drifts)


def _contacts(lanes: Lanes) -> tuple[np.ndarray, np.ndarray]:
    """Return the (2, k) pairs of vertices that are in contact, and how far apart they are."""
    leave, enter = Buckets(lanes.points, _BRIDGE).near(lanes.points)
    apart = ground.norm(lanes.points.take(leave, axis=0) - lanes.points.take(enter, axis=0))
    at_end = (lanes.after[leave] == leave) | (lanes.before[enter] == enter)
    elsewhere = np.abs(lanes.chainage[leave] - lanes.chainage[enter]) > apart + SLACK
    possible = ((apart <= _TOUCH) | at_end) & elsewhere
    possible[0] = True  # so that there is always one to find: a vertex with itself
    return np.stack([leave, enter])[:, possible], apart[possible]
