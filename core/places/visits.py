"""Visits: the stops, and the ends of trips that begin or end at no stop."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..building import Built


@dataclass(frozen=True, eq=False)
class Visits:
    """Each attribute but `names` has a value for each visit, sorted by object and then by time.

    Attributes:
        names: the objects' ids.
        objects: an index into `names`.
        xy: its position.
        start, end: its times, or NaN.
        before, after: the trip that ends there and the one that begins there, or -1.
        stopped: it is a stop, and not just the end of a record.
    """

    names: list[str]
    objects: np.ndarray
    xy: np.ndarray
    start: np.ndarray
    end: np.ndarray
    before: np.ndarray
    after: np.ndarray
    stopped: np.ndarray

    def take(self, rows: np.ndarray) -> Visits:
        """Return a copy of these visits."""
        return Visits(self.names, *(column[rows] for column in list(vars(self).values())[1:]))


def find_visits(built: Built) -> Visits:
    """Give every trip a visit at each end."""
    tracks, stops = built.tracks, built.stops
    codes: dict[str, int] = {}
    owners, own = (
        np.array([codes.setdefault(name, len(codes)) for name in ids], dtype=np.int64)
        for ids in (built.source_ids, stops.source_ids)
    )
    trip = np.maximum(stops.before, stops.after)
    own = np.where(trip >= 0, owners[trip], own)  # a line of ours knows its object

    loose = np.ones((2, len(tracks) + 1), dtype=bool)  # the last column takes what -1 points at
    loose[0, stops.before] = loose[1, stops.after] = False
    ending, starting = map(np.flatnonzero, loose[:, :-1])
    fixes = np.append(tracks.offsets[ending + 1] - 1, tracks.offsets[starting])
    t = np.full(len(fixes), np.nan) if tracks.t is None else tracks.t[fixes]
    visits = Visits(
        list(codes),
        np.concatenate([own, owners[ending], owners[starting]]),
        np.concatenate([stops.xy, tracks.xy[fixes]]),
        np.append(stops.start, t),
        np.append(stops.end, t),
        np.concatenate([stops.before, ending, np.full(len(starting), -1)]),
        np.concatenate([stops.after, np.full(len(ending), -1), starting]),
        np.arange(len(stops) + len(fixes)) < len(stops),
    )
    return visits.take(np.lexsort((visits.start, visits.objects)))


def join_visits(visits: Visits, labels: np.ndarray) -> tuple[Visits, np.ndarray]:
    """Where an object's trip ends at a place and its next begins there, it stopped in between."""
    pairs = np.flatnonzero(
        (visits.objects[1:] == visits.objects[:-1])
        & (labels[1:] == labels[:-1])
        & (visits.start[1:] >= visits.end[:-1])
        & ((visits.before >= 0) & (visits.after < 0))[:-1]
        & ((visits.after >= 0) & (visits.before < 0))[1:]
    )
    kept = np.delete(np.arange(len(labels)), pairs + 1)
    joined, rows = visits.take(kept), pairs - np.arange(len(pairs))
    joined.end[rows], joined.after[rows] = visits.end[pairs + 1], visits.after[pairs + 1]
    joined.stopped[rows] = True
    return joined, labels[kept]
