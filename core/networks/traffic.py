"""The tracks as sequences of cells. Later steps do their geometry once a cell, not once a track."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.groups import means
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, offsets_of, owners, ranges
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from ..voting import LocalIndex, Stations, stations

SPACING, SIDE = 0.7, 0.5
"""Widths between stations, and across a cell."""

_BATCH, _PIECE = 1 << 17, 1 << 17  # fixes and stations at a time, and fixes of one track
_UNMERGED = 1 << 20  # cells of different batches that may wait to be merged
_STEADY = 0.97  # averaging stops when it leaves this much of a track's length
_DOUBT = 1.0  # widths by which the true path may leave a step that is trusted


class Traffic(NamedTuple):
    """A station every `SPACING` along each track, merged into cells by place and heading.

    Attributes:
        points, headings: (cells, 2 or 3), where the points are `ground` points over the width.
        cell: (stations,) the cell of each, in order of travel.
        position: (stations,) as a fractional index into the fixes.
        length: (stations,) of track that each stands for.
        first: (stations,) true at the start of a track, and after a pause.
        trusted: (stations,) false on a long step that probably cuts a corner.
        lone: (stations,) on such a step, but so near a fix that its place is known anyway.
    """

    points: np.ndarray
    headings: np.ndarray
    cell: np.ndarray
    position: np.ndarray
    length: np.ndarray
    first: np.ndarray
    trusted: np.ndarray
    lone: np.ndarray


class _OnGround(Trajectories):
    """Tracks whose `xy` are `ground` points, and whose `t` are positions among the fixes."""

    def points(self, fixes: np.ndarray | slice = slice(None)) -> np.ndarray:
        return self.xy[fixes] if isinstance(fixes, slice) else self.xy.take(fixes, axis=0)


def survey(tracks: Trajectories, width: float, progress: Progress) -> Traffic:
    """Put stations along the tracks, a batch at a time to bound memory."""
    placing, merging = progress.split(9, 1)
    order = tracks.shuffled()
    # A huge track is taken in pieces, each from the last fix of the one before.
    pieces = (tracks.counts[order] - 2) // _PIECE + 1
    track = np.repeat(order, pieces)
    starts = tracks.offsets[track] + _PIECE * ranges(np.zeros_like(pieces), pieces)
    counts = np.minimum(tracks.offsets[track + 1] - starts, _PIECE + 1)
    work = counts + np.repeat(tracks.lengths[order] / pieces / width, pieces).astype(np.int64)

    def place(batch: slice) -> Traffic:
        return _place(tracks, starts[batch], counts[batch], width)

    parts = []
    for part in in_threads(place, batches(offsets_of(work), _BATCH, placing)):
        parts.append(part)
        if sum(len(part.points) for part in parts) > 2 * len(parts[0].points) + _UNMERGED:
            parts = [_joined(parts, SILENT)]
    return _joined(parts, merging)


def merge(
    points: np.ndarray, headings: np.ndarray, progress: Progress = SILENT, side: float = SIDE
) -> LocalIndex:
    """Merge places with headings into cells, as if they were the stations of one track."""
    zeros = np.zeros(len(points), dtype=np.int64)
    marks = Stations(points, headings, zeros, zeros, zeros, zeros > 0, np.array([0, len(zeros)]))
    return LocalIndex(marks, 1, progress, side=side)


def _place(tracks: Trajectories, starts: np.ndarray, counts: np.ndarray, width: float) -> Traffic:
    """Return the traffic of some runs of fixes."""
    fixes, offsets = ranges(starts, counts), offsets_of(counts)
    jumps = None if tracks.jumps is None else tracks.jumps[fixes]
    runs = _OnGround(
        tracks.points(fixes), offsets, fixes.astype(float), tracks.geographic, jumps=jumps
    )
    vars(runs)["steps"] = tracks.steps[fixes]
    runs.steps[offsets[:-1]] = 0
    steady = _without_jitter(runs, width)
    marks = stations(steady, SPACING * width)
    cells = LocalIndex(replace(marks, points=marks.points / width), 1, side=SIDE)
    runs_on = (tracks.steps[starts] > 0) & (tracks.steps[starts + 1] > 0)
    return Traffic(
        cells.points,
        cells.headings,
        cells.cell.astype(np.int32),
        value_at(steady.t, marks.position),  # type: ignore[arg-type]
        (marks.length / width).astype(np.float32),
        marks.first & ~(changes(marks.track) & runs_on[marks.track]),
        *_trust(steady, marks.position, width),
    )


def _joined(parts: list[Traffic], progress: Progress) -> Traffic:
    """Put batches end to end, and merge their cells."""
    points, headings, cell, *columns = zip(*parts)
    cells = merge(np.concatenate(points), np.concatenate(headings), progress)
    numbers = np.split(cells.cell.astype(np.int32), np.cumsum([len(own) for own in points]))
    columns.insert(0, tuple(new.take(old) for new, old in zip(numbers, cell)))
    return Traffic(cells.points, cells.headings, *in_threads(np.concatenate, columns))


def _without_jitter(tracks: Trajectories, width: float) -> Trajectories:
    """Average fixes that are close together, and `t` with them, until jitter adds no length.

    Otherwise a slow or waiting object would seem to head every way.
    """
    while True:
        begins = np.zeros(len(tracks.xy), bool) if tracks.jumps is None else tracks.jumps.copy()
        begins[tracks.offsets[:-1]] = True
        alone = begins | np.roll(begins, -1)  # a track keeps its first and last fix
        moved = changes((np.cumsum(tracks.steps) / width).astype(np.int64))
        starts = moved | alone | np.roll(alone, 1)
        if starts.mean() > _STEADY:
            return tracks
        groups = offsets_at(starts)
        group = owners(groups)
        averaged = replace(
            tracks,
            xy=means(tracks.xy, group),
            offsets=np.searchsorted(groups, tracks.offsets),
            t=means(tracks.t, group),  # type: ignore[arg-type]
            jumps=None if tracks.jumps is None else tracks.jumps[starts],
        )
        if averaged.steps.sum() >= _STEADY * tracks.steps.sum():
            return averaged
        tracks = averaged


def _trust(tracks: Trajectories, position: np.ndarray, width: float) -> tuple[np.ndarray, ...]:
    """Return `trusted` and `lone`, for stations at these positions.

    A step that cuts a corner meets both its neighbours at an angle. The true path is taken to go
    straight on from each of them, and so to leave the step by distance times the angle's sine.
    """
    lengths = tracks.steps[1:] / width
    if lengths.max() <= 2 * _DOUBT:
        return np.ones(len(position), dtype=bool), np.zeros(len(position), dtype=bool)
    headings = ground.unit(np.diff(tracks.points(), axis=0))
    cosines = np.clip(ground.dot(headings[:-1], headings[1:]), 0, 1)
    sines = np.where(lengths[:-1] * lengths[1:] > 0, np.sqrt(1 - cosines**2), np.nan)
    before, after = np.append(np.nan, sines), np.append(sines, np.nan)
    before, after = np.fmax(before, after), np.fmin(before, after)  # an end has only one angle
    doubtful = lengths * before * after > _DOUBT * (before + after)

    step = position.astype(np.int64)
    to_fix = np.abs(position - np.rint(position)) * lengths[step]
    return ~doubtful[step], doubtful[step] & (to_fix <= SPACING)
