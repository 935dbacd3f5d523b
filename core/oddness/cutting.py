"""Cut tracks into legs."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..base import ground
from ..base.progress import SILENT, Progress
from ..base.ragged import offsets_of, owners
from ..base.threads import for_each
from ..base.trajectories import Trajectories
from .legs import Legs
from .stationing import Span, fill

_STATIONS = 32  # a power of two
_MOST_STATIONS = 1 << 22  # in all; or as many as there are fixes
_LONGEST = 2.5  # a leg's length, in extents of its track
_OVERLAP = 0.3  # of a leg, with the next
_LANE = 0.05
_FEWEST_FIXES = 8  # for each leg of a track that is cut
_TANGLED = 8  # a track that is this many extents long may hide its extent from its shape
_BATCH = 1024  # legs at a time, to stay in cache


def legs_of(
    tracks: Trajectories, shapes: np.ndarray, progress: Progress = SILENT, *, bounded: bool = False
) -> Legs:
    """Return the legs of these tracks.

    A track's legs do not depend on the other tracks, unless they are `bounded`: then a great many
    legs of hardly any fixes get fewer stations.
    """
    lengths, extent = np.maximum(tracks.lengths, 1e-9), _extents(tracks, shapes)
    further = np.ceil((lengths / (_LONGEST * extent) - 1) / (1 - _OVERLAP))
    counts = np.maximum(np.minimum(1 + further, tracks.counts // _FEWEST_FIXES), 1).astype(np.int64)
    offsets = offsets_of(counts)
    track, count, dimensions = owners(offsets), int(offsets[-1]), shapes.shape[2]
    stations = _STATIONS
    while bounded and stations > 8 and stations * count > max(len(tracks.xy), _MOST_STATIONS):
        stations //= 2
    share = 1 / (1 + (counts[track] - 1) * (1 - _OVERLAP))
    legs = Legs(
        table=np.empty((2 * dimensions + 1, count, stations), dtype=np.float32),
        waits=np.zeros((count, stations), dtype=np.float32),
        weights=np.empty((count, stations), dtype=np.float32),
        centre=np.empty((count, dimensions)),
        spacing=lengths[track] * share / stations,
        extent=extent[track],
        lane=np.full(count, _LANE),
        duration=_durations(tracks)[track],
        start=(np.arange(count) - offsets[track]) * share * (1 - _OVERLAP),
        share=share,
        track=track,
        step=(lengths / (tracks.counts - 1))[track],
        salt=(1e-6 * extent * _scattered(tracks))[track],
        ends=shapes[:, [0, -1]],
        offsets=offsets,
    )
    # The many blocks of one huge track share its span.
    span = lru_cache(4)(lambda first, last: Span.of(tracks, first, last))
    for_each(
        lambda block: fill(legs, block, span(track[block.start], track[block.stop - 1])),
        progress.blocks(count, _BATCH),
    )
    return legs


def _extents(tracks: Trajectories, shapes: np.ndarray) -> np.ndarray:
    """Return how far across each track is."""
    extents = np.empty(len(shapes))
    for block in SILENT.blocks(len(shapes), _BATCH):
        extents[block] = _across(shapes[block])
    # Evenly spaced points can all fall at one end of a shuttle's run; uneven ones cannot.
    tangled = np.flatnonzero(tracks.lengths > _TANGLED * extents)
    uneven = np.sqrt(np.arange(2, 34) * 1001.0) % 1
    for block in SILENT.blocks(len(tangled), _BATCH):
        rows = tangled[block]
        first, counts = tracks.offsets[rows], tracks.offsets[rows + 1] - tracks.offsets[rows]
        fixes = first[:, None] + (counts[:, None] * uneven).astype(np.int64)
        extents[rows] = np.maximum(extents[rows], _across(tracks.points(fixes)))
    return np.maximum(extents, np.maximum(tracks.lengths, 1e-9) / tracks.counts)


def _across(points: np.ndarray) -> np.ndarray:
    """Return twice the distance from the centroid of each row of points to the farthest."""
    spokes = points - np.einsum("npd->nd", points)[:, None] / points.shape[1]
    return 2 * np.sqrt(ground.dot(spokes, spokes).max(axis=1))


def _scattered(tracks: Trajectories) -> np.ndarray:
    """Return a number from 0 to 1 for each track, from its times.

    Trips between two docks may be the same line: which of them are neighbours must not depend on
    their order.
    """
    if tracks.t is None:
        return np.zeros(len(tracks))
    first, last = tracks.t[tracks.offsets[:-1]], tracks.t[tracks.offsets[1:] - 1]
    return np.nan_to_num(first * np.sqrt(2) + last * np.sqrt(3)) % 1


def _durations(tracks: Trajectories) -> np.ndarray:
    """Return the time that each track takes; NaN if it has none, or only numbers its fixes."""
    if tracks.t is None:
        return np.full(len(tracks), np.nan)
    first, last = tracks.t[tracks.offsets[:-1]], tracks.t[tracks.offsets[1:] - 1]
    numbered = np.isin(first, (0, 1)) & (last - first == tracks.counts - 1) & (not tracks.clock)
    return np.where((last > first) & ~numbered, last - first, np.nan)
