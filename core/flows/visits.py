"""Visits: the stops, and the ends of trips that begin or end at no stop."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.progress import Progress
from ..ingest import Built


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
        paused: it is a stop within a trip.
    """

    names: list[str]
    objects: np.ndarray
    xy: np.ndarray
    start: np.ndarray
    end: np.ndarray
    before: np.ndarray
    after: np.ndarray
    stopped: np.ndarray
    paused: np.ndarray

    def take(self, rows: np.ndarray) -> Visits:
        """Return a copy of these visits."""
        return Visits(self.names, *(column[rows] for column in list(vars(self).values())[1:]))


def find_visits(built: Built, progress: Progress) -> Visits:
    """Give every trip a visit at each end, and one at each pause."""
    tracks, stops, pauses = built.tracks, built.stops, built.pauses
    codes: dict[str, int] = {}
    ids = [*built.source_ids, *stops.source_ids, *pauses.source_ids]
    objects = np.empty(len(ids), dtype=np.int64)
    for block in progress.blocks(len(ids), 1 << 17):
        objects[block] = [codes.setdefault(name, len(codes)) for name in ids[block]]
    owners, own, pausing = np.split(objects, [len(tracks), len(tracks) + len(stops)])
    trip = np.maximum(stops.before, stops.after)
    own = np.where(trip >= 0, owners[trip], own)  # a line of ours knows its object

    loose = np.ones((2, len(tracks) + 1), dtype=bool)  # the last column takes what -1 points at
    loose[0, stops.before] = loose[1, stops.after] = False
    ending, starting = map(np.flatnonzero, loose[:, :-1])
    fixes = np.append(tracks.offsets[ending + 1] - 1, tracks.offsets[starting])
    t = np.full(len(fixes), np.nan) if tracks.t is None else tracks.t[fixes]
    visits = Visits(
        list(codes),
        np.concatenate([own, pausing, owners[ending], owners[starting]]),
        np.concatenate([stops.xy, pauses.xy, tracks.xy[fixes]]),
        np.concatenate([stops.start, pauses.start, t]),
        np.concatenate([stops.end, pauses.end, t]),
        np.concatenate([stops.before, pauses.before, ending, np.full(len(starting), -1)]),
        np.concatenate([stops.after, pauses.after, np.full(len(ending), -1), starting]),
        np.repeat([True, False], [len(stops) + len(pauses), len(fixes)]),
        np.repeat([False, True, False], [len(stops), len(pauses), len(fixes)]),
    )
    order = np.lexsort((visits.start, visits.objects))
    progress(1)
    return visits.take(order)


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
