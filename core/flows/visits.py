"""Visits to places: the stops, and the ends of trips that begin or end at no stop."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..ingest import Built
from .records import Objects
from .tables import Visits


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
