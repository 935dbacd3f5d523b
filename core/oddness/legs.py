"""Legs: tracks, or overlapping parts of tangled ones, each with the same number of stations.

Equal counts make every comparison a dense array, which is what lets every run afford oddness.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import distances, ground
from ..base.progress import SILENT, Progress
from ..base.ragged import Ruler, offsets_of, owners
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from .stations import Stations, measure_stations

_STATIONS = 32
_MOST_STATIONS = 1 << 22  # in all; or as many as there are fixes
_LONGEST = 2.5  # a leg's length, in extents of its track
_STRIDE = 0.7  # the next leg begins this share of the way along a leg
_FEWEST_FIXES = 8  # for each leg of a track that is cut, so that stations stay in proportion
_TANGLED = 8  # a track that is this many extents long may hide its extent from its shape
_LANE = 0.05
_CHANCES = 0.2  # the worst of n ordinary legs grows about as this power of n
_BATCH = 2048  # legs at a time, to stay in cache


@dataclass(frozen=True, eq=False)
class Legs(Stations):
    """m legs, in order along their tracks. Each further attribute has a value for each leg.

    Attributes:
        track: the track that it is part of.
        start, share: where it begins and how long it is, as shares of its track's length.
        extent: how far across its track is.
        duration: the time that its track takes; NaN if unknown.
        step: the mean distance between its track's fixes.
        fixes: how many its track has.
        lane: a steady offset up to this share of the extent is another lane of one way.
        allowance: a factor for tolerances: the more legs a track has, the worse its worst will be.
    """

    track: np.ndarray
    start: np.ndarray
    share: np.ndarray
    extent: np.ndarray
    duration: np.ndarray
    step: np.ndarray
    fixes: np.ndarray
    lane: np.ndarray
    allowance: np.ndarray

    def __len__(self) -> int:
        return len(self.track)

    @property
    def offsets(self) -> np.ndarray:
        """Track `i` has legs `offsets[i]` to `offsets[i + 1] - 1`."""
        return offsets_of(np.bincount(self.track))

    def fractions(self, rows: np.ndarray, stations: np.ndarray) -> np.ndarray:
        """Return how far along their tracks these stations' segments begin, from 0 to 1."""
        return np.minimum(self.start[rows] + self.share[rows] * (stations / self.stations), 1)

    def overlap(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """Say whether legs, which broadcast, have a piece of one track in common."""
        return (np.abs(a - b) <= 1) & (self.track[a] == self.track[b])


def legs_of(
    tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT, *, bounded: bool = False
) -> Legs:
    """Cut tracks into legs.

    A track's legs do not depend on the other tracks, unless they are `bounded`: then a great many
    legs of hardly any fixes get fewer stations.
    """
    lengths = np.maximum(tracks.lengths, 1e-9)
    extents, durations = _extents(tracks, shapes), durations_of(tracks)
    needed = 1 + np.ceil((lengths / (_LONGEST * extents) - 1) / _STRIDE)
    counts = np.maximum(np.minimum(needed, tracks.counts // _FEWEST_FIXES), 1).astype(np.int64)
    offsets = offsets_of(counts)
    track = owners(offsets)
    share = 1 / (1 + (counts[track] - 1) * _STRIDE)
    start = (np.arange(len(track)) - offsets[track]) * share * _STRIDE
    stations = _STATIONS
    while bounded and stations > 8 and stations * len(track) > max(len(tracks.xy), _MOST_STATIONS):
        stations //= 2
    ruler = Ruler(tracks.steps, tracks.offsets)

    def measure(block: slice) -> Stations:
        own = track[block]
        edges = start[block, None] + share[block, None] * np.linspace(0, 1, stations + 1)
        fix, part = ruler.locate(own[:, None], np.minimum(edges, 1))
        spacing = lengths[own] * share[block] / stations
        return measure_stations(tracks, own, fix, part, spacing, extents[own], durations[own])

    blocks = [vars(b) for b in in_threads(measure, progress.blocks(len(track), _BATCH))]
    return Legs(
        **{name: np.concatenate([block[name] for block in blocks]) for name in blocks[0]},
        track=track,
        start=start,
        share=share,
        extent=extents[track],
        duration=durations[track],
        step=(lengths / (tracks.counts - 1))[track],
        fixes=tracks.counts[track],
        lane=np.full(len(track), _LANE),
        allowance=counts[track] ** _CHANCES,
    )


def _extents(tracks: Trajectories, shapes: np.ndarray) -> np.ndarray:
    """Return how far across each track is."""
    extents = distances.blockwise(lambda block: across(shapes[block]), len(shapes))
    # Evenly spaced points can all fall at one end of a shuttle's run; uneven ones cannot.
    tangled = np.flatnonzero(tracks.lengths > _TANGLED * extents)
    uneven = np.sqrt(np.arange(2, 34) * 1001.0) % 1
    fixes = tracks.offsets[tangled, None] + (tracks.counts[tangled, None] * uneven).astype(np.int64)
    extents[tangled] = np.maximum(extents[tangled], across(tracks.points(fixes)))
    return np.maximum(extents, 1e-9)


def across(points: np.ndarray) -> np.ndarray:
    """Return twice the distance from the centroid of each row of points to the farthest."""
    spokes = points - np.einsum("npd->nd", points)[:, None] / points.shape[1]
    return 2 * np.sqrt(ground.dot(spokes, spokes).max(axis=1))


def durations_of(tracks: Trajectories) -> np.ndarray:
    """Return the time that each track takes; NaN if it has none, or only numbers its fixes."""
    if tracks.t is None:
        return np.full(len(tracks), np.nan)
    first, last = tracks.t[tracks.offsets[:-1]], tracks.t[tracks.offsets[1:] - 1]
    numbered = np.isin(first, (0, 1)) & (last - first == tracks.counts - 1) & (not tracks.clock)
    return np.where((last > first) & ~numbered, last - first, np.nan)
