"""The picture that a sample should cover: probes spread over the traffic, and who passes each.

Places are measured along the tracks and merged by distance. A grid would lie differently in each
CRS, and move with the last bits of its cell size.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.ragged import ranges
from ..base.trajectories import Trajectories
from ..voting.buckets import Buckets
from ..voting.index import SAME_WAY

_STATIONS = 150_000  # about this many in all, which bounds the time
_PROBES = 6000
_ALIKE = 0.9  # probes merge within this many widths, or radians of heading
_BUSY = 20  # stations near a probe. Each pass along its lane gives two


@dataclass(frozen=True, eq=False)
class Traffic:
    """Probes: places with a heading, each of which stands for some of the traffic.

    Attributes:
        votes: (probes,) each one's part of all the traffic, in whole numbers.
        busy: (probes,) true where there is the traffic of a route, if only from one track.
        passing: (probes, voters) true where a track passes within `width`, heading its way.
        width: a ground distance.
    """

    votes: np.ndarray
    busy: np.ndarray
    passing: np.ndarray
    width: float

    @classmethod
    def of(
        cls,
        everyone: Trajectories,
        voters: np.ndarray,
        weights: np.ndarray,
        width: float,
        progress: Progress = SILENT,
    ) -> Traffic:
        """Let each of the tracks `voters` vote for the places it passes, as often as its weight.

        The width grows if the usual track is too long for it. A few very long tracks, such as one
        with a stray fix, get fewer stations instead.
        """
        progress(0)
        tracks = everyone.take(voters)
        width = max(width, float(np.median(tracks.lengths)) * len(tracks) / _STATIONS)
        spacing = np.maximum(width, tracks.lengths / _most_each(tracks.lengths / width))
        stations = tracks.lengths / spacing
        if not weights @ stations:  # nothing moves
            return cls(np.empty(0), np.empty(0, bool), np.empty((0, len(tracks)), bool), width)
        probes = _PROBES * weights * stations / (weights @ stations)
        low_bits = everyone.fingerprints[voters] % np.uint64(1024)  # the high ones drew the coreset
        _, places, bearings = _spread(tracks, probes, (low_bits + 0.5) / 1024, spacing)
        kept, votes = _merge(np.hstack([places / width, bearings]))

        track, points, headings = _spread(tracks, stations, np.minimum(stations, 1) / 2, spacing)
        buckets = Buckets(points, width, headings)
        probe, station = buckets.near(places[kept], bearings[kept], SAME_WAY, progress)
        passing = np.zeros((len(kept), len(tracks)), dtype=bool)
        passer = track.take(station)
        passing.ravel()[probe * len(tracks) + passer] = True
        busy = np.bincount(probe, weights.take(passer), len(kept)) >= _BUSY
        return cls(votes, busy, passing, width)


def _most_each(wanted: np.ndarray) -> float:
    """Return the most stations for one track such that all of them fit in twice the budget."""
    ranked = np.sort(wanted)
    room = (2 * _STATIONS - (ranked.cumsum() - ranked)) / np.arange(len(ranked), 0, -1)
    return float(room.max())


def _spread(
    tracks: Trajectories, wanted: np.ndarray, phase: np.ndarray, chord: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the track, point and heading (over a `chord`) of about `wanted` places on each track.

    The first is `phase` of a spacing from the start. The spacing is not rounded to fit the track,
    so a track that grows by a hair gains a place at most, and the others stay.
    """
    counts = np.ceil(wanted - phase).astype(np.int64)
    track = np.repeat(np.arange(len(tracks)), counts)
    middles = (ranges(np.zeros_like(counts), counts) + phase[track]) / wanted[track]
    sides = np.outer(chord[track] / tracks.lengths[track], [-0.5, 0, 0.5])
    points, _ = tracks.along(track[:, None], np.clip(middles[:, None] + sides, 0, 1))
    return track, points[:, 1], ground.unit(points[:, 2] - points[:, 0])


def _merge(probes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the probes that are not like an earlier one, and how many each stands for."""
    leader, done = np.arange(len(probes)), 1
    while done < len(probes):
        kept, batch = np.unique(leader[:done]), slice(done, 2 * done)
        apart, rows = Index(probes[kept]).nearest(probes[batch], 1)
        leader[batch] = np.where(apart[:, 0] < _ALIKE, kept[rows[:, 0]], leader[batch])
        done *= 2
    kept, votes = np.unique(leader, return_counts=True)
    return kept, votes.astype(float)
