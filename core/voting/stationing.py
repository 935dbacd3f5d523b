"""Stations: evenly spaced points along tracks, each with a heading."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base import ground
from ..base.ragged import batches, offsets_of, owners, ranges
from ..base.trajectories import Trajectories

_BATCH = 1 << 16  # fixes and stations at a time: few enough for the cache


@dataclass(frozen=True, eq=False)
class Stations:
    """Each station is the middle of a short stretch of a track. They are in order of travel.

    Attributes:
        points: (stations, 2 or 3) `ground` points.
        headings: (stations, 2 or 3) unit vectors from the start of the stretch to its end.
        track: the track that each is on. One that never moves has none.
        position: where it is, as a fractional index into all the fixes, `tracks.xy`. Subtract
            `tracks.offsets[track]` to count from the start of its track.
        length: the length of its stretch. A track's add up to the track's length.
        first: true for the first station of a track, and the first after a pause.
    """

    points: np.ndarray
    headings: np.ndarray
    track: np.ndarray
    position: np.ndarray
    length: np.ndarray
    first: np.ndarray

    def __len__(self) -> int:
        return len(self.track)


def stations(tracks: Trajectories, spacing: float | np.ndarray) -> Stations:
    """Cut each track into equal stretches of about `spacing`, and put a station in each.

    No stretch spans a pause, and a track's stations do not depend on the other tracks. The cost
    is linear in the fixes and in `tracks.lengths.sum() / spacing`, which the caller must bound.

    Args:
        tracks: in a plane or on the Earth.
        spacing: a ground distance, or one for each track.

    >>> corner = Trajectories.from_lines([[(0, 0), (20, 0), (20, 10)]])
    >>> stations(corner, 10).points.round(6).tolist()
    [[5.0, 0.0], [15.0, 0.0], [20.0, 5.0]]
    """
    runs, run_track = tracks.runs()
    lengths = np.add.reduceat(tracks.steps, runs[:-1])
    spacings = np.broadcast_to(spacing, len(tracks))[run_track]
    counts = np.rint(lengths / np.where(lengths > 0, spacings, 1)).astype(np.int64)
    counts = np.maximum(counts, lengths > 0)
    offsets = offsets_of(counts)

    points = np.empty((offsets[-1], 3 if tracks.geographic else 2))
    headings, position = np.empty_like(points), np.empty(len(points))
    for batch in batches(runs + 2 * offsets, _BATCH):
        fixes = slice(runs[batch.start], runs[batch.stop])
        rows = slice(offsets[batch.start], offsets[batch.stop])
        bounds = runs[batch.start : batch.stop + 1] - fixes.start
        points[rows], headings[rows], position[rows] = _place(tracks, fixes, bounds, counts[batch])
        position[rows] += fixes.start

    first = np.zeros(len(points), dtype=bool)
    first[offsets[:-1][counts > 0]] = True
    return Stations(
        points,
        headings,
        np.repeat(run_track, counts),
        position,
        np.repeat(lengths / np.maximum(counts, 1), counts),
        first,
    )


def _place(
    tracks: Trajectories, fixes: slice, runs: np.ndarray, counts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the points, headings and positions of `counts` stations in each run of `fixes`."""
    # Marks alternate along a run: the start of a stretch, its middle, the start of the next.
    marks = np.where(counts > 0, 2 * counts + 1, 0)
    run, number = owners(offsets_of(marks)), ranges(np.zeros_like(marks), marks)
    batch = tracks.select(fixes, runs)
    points, position = batch.along(run, number / (2 * counts[run]), tracks.steps[fixes])
    middle = np.flatnonzero(number & 1)
    chords = points.take(middle + 1, axis=0) - points.take(middle - 1, axis=0)
    closed = ground.norm(chords) == 0  # the stretch ends where it began
    arrival = np.ceil(position[middle[closed]]).astype(np.int64)
    chords[closed] = batch.points(arrival) - batch.points(arrival - 1)
    return points.take(middle, axis=0), ground.unit(chords), position[middle]
