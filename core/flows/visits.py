"""Visits to places: the stops, and the ends of trips that begin or end at no stop."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import ground
from ..base.groups import dense
from ..base.neighbours import Index
from ..base.trajectories import Trajectories
from ..ingest import Built
from .records import Objects
from .tables import Visits

_LOCK = 300.0  # seconds into a trip, at most, at which a receiver gives its first fix
_OFTEN = 3  # visits
_APART = 1e9  # keeps objects apart in a search


@dataclass(frozen=True, eq=False)
class PlaceVisits(Visits):
    """Visits to places.

    Attributes:
        before, after: the trip that ends there and the one that begins there, or -1.
        stopped: it is a stop, and not just the end of a record.
        paused: it is a stop within a trip.
    """

    before: np.ndarray
    after: np.ndarray
    stopped: np.ndarray
    paused: np.ndarray


def find_visits(built: Built, objects: Objects) -> PlaceVisits:
    """Give every trip a visit at each end, and one at each pause. None has a place yet."""
    tracks, stops, pauses = built.tracks, built.stops, built.pauses
    loose = np.ones((2, len(tracks) + 1), dtype=bool)  # the last column takes what -1 points at
    loose[0, stops.before] = loose[1, stops.after] = False
    ending, starting = map(np.flatnonzero, loose[:, :-1])
    fixes = np.append(tracks.offsets[ending + 1] - 1, tracks.offsets[starting])
    t = np.full(len(fixes), np.nan) if tracks.t is None else tracks.t[fixes]
    counts = [len(stops), len(pauses), len(fixes)]
    visits = PlaceVisits(
        np.full(sum(counts), -1, dtype=np.int64),
        np.concatenate([objects.stops, objects.pauses, objects.trips[np.append(ending, starting)]]),
        np.concatenate([stops.xy, pauses.xy, tracks.xy[fixes]]),
        np.concatenate([stops.start, pauses.start, t]),
        np.concatenate([stops.end, pauses.end, t]),
        np.concatenate([stops.before, pauses.before, ending, np.full(len(starting), -1)]),
        np.concatenate([stops.after, pauses.after, np.full(len(ending), -1), starting]),
        np.repeat([True, True, False], counts),
        np.repeat([False, True, False], counts),
    )
    return visits.take(np.lexsort((visits.start, visits.objects)))


def join_late_starts(visits: PlaceVisits, tracks: Trajectories, points: np.ndarray) -> PlaceVisits:
    """Give a trip that is first heard under way to the object's own stop, if one lies just behind.

    A receiver takes minutes to find itself. Where many trips begin, that is a place of its own.
    """
    stops, sites = np.flatnonzero(visits.stopped & ~visits.paused), visits.sites.copy()
    rare = np.bincount(sites, np.where(visits.stopped, _OFTEN, 1))[sites] < _OFTEN
    late = np.flatnonzero(rare & (visits.after >= 0))
    if not len(stops) or not len(late) or tracks.t is None or not tracks.clock:
        return visits
    own = np.column_stack([points, _APART * visits.objects])
    apart, nearest = (found[:, 0] for found in Index(own[stops]).nearest(own[late], 1))
    first = tracks.offsets[visits.after[late]]
    ahead = tracks.points(first + 1) - points[late]
    in_reach = apart * (tracks.t[first + 1] - tracks.t[first]) < _LOCK * ground.norm(ahead)
    left = in_reach & (ground.dot(points[stops[nearest]] - points[late], ahead) < 0)
    xy, late, origins = visits.xy.copy(), late[left], stops[nearest[left]]
    sites[late], xy[late] = sites[origins], xy[origins]
    return replace(visits, sites=dense(sites), xy=xy)


def join_visits(visits: PlaceVisits) -> PlaceVisits:
    """Where an object's trip ends at a place and its next begins there, it stopped in between."""
    pairs = np.flatnonzero(
        (visits.objects[1:] == visits.objects[:-1])
        & (visits.sites[1:] == visits.sites[:-1])
        & (visits.start[1:] >= visits.end[:-1])
        & ((visits.before >= 0) & (visits.after < 0))[:-1]
        & ((visits.after >= 0) & (visits.before < 0))[1:]
    )
    joined = visits.take(np.delete(np.arange(len(visits)), pairs + 1))
    rows = pairs - np.arange(len(pairs))
    joined.end[rows], joined.after[rows] = visits.end[pairs + 1], visits.after[pairs + 1]
    joined.stopped[rows] = True
    return joined
