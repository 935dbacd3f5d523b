"""Finds the places at which tracks turn from one lane into another."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.neighbours import Index
from ..base.progress import Progress
from .lanes import Lanes
from .matching import DETOUR, SLACK, Visits
from .places import Places, Search, apart

_TOUCH = 1.0  # lanes this near are in contact, and can exchange traffic
_APART = 4.0  # a width between two lanes counts as this many along them


class Turns(NamedTuple):
    """Where lanes exchange traffic.

    Attributes:
        vertices: (2, turns) the vertex left, and the vertex entered.
        places, tracks: where the two meet, and how many tracks turn there.
        drifts: (2, k) the same vertices, for each track that crosses between lanes with no turn.
    """

    vertices: np.ndarray
    places: Places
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
    stride = apart(*map(lanes.vertices.take, change))

    contacts, gaps = _contacts(lanes)
    known = Index(np.column_stack([*lanes.chainage[contacts], _APART * gaps]))
    asked = np.column_stack([*lanes.chainage[change], np.zeros(len(keys))])
    contact = known.nearest(asked, 1, progress).rows[:, 0]
    onward, back = (lanes.chainage[contacts[:, contact]] - lanes.chainage[change]) * [[1], [-1]]
    explained = (np.minimum(onward, back) > -SLACK) & (onward + back < DETOUR * stride + SLACK)
    tracks = np.bincount(contact, changing * explained, len(gaps))

    kept, drifting = tracks > 0, ~explained & (stride < SLACK)
    drifts = np.repeat(change, changing * drifting, axis=1)

    # A lane that ends, or is the wider, gives way: the two meet on the other.
    vertices = contacts[:, kept]
    widths, goes_on = lanes.vertices.widths[vertices], (lanes.after - lanes.before)[vertices] == 2
    weights = np.where(goes_on, 1, 0.05) / widths**2
    points = np.einsum("vt,vtd->td", weights / weights.sum(axis=0), lanes.points[vertices])
    return Turns(vertices, Places(points, 0 * points, widths.min(axis=0)), tracks[kept], drifts)


def _contacts(lanes: Lanes) -> tuple[np.ndarray, np.ndarray]:
    """Return the (2, k) pairs of vertices that are in contact, and how far apart they are."""
    pairs = np.stack(Search(lanes.vertices, _TOUCH, finer=True).near(lanes.vertices))
    own, other = lanes.vertices.widths[pairs]
    leave, enter = np.hstack([pairs, pairs[::-1, own > other]])
    gaps = apart(lanes.vertices.take(leave), lanes.vertices.take(enter))
    possible = np.abs(lanes.chainage[leave] - lanes.chainage[enter]) > gaps + SLACK
    possible[0] = True  # so that there is always one to find: a vertex with itself
    return np.stack([leave, enter])[:, possible], gaps[possible]
