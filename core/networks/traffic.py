"""The tracks as sequences of cells. Later steps do their geometry once a cell, not once a track."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, offsets_of, owners, ranges
from ..base.text import tr
from ..base.threads import for_each, in_threads
from ..base.trajectories import Trajectories
from ..voting import LocalIndex, Stations, stations

SPACING = 0.7
"""Between stations, in widths."""

MOST_CELLS = 5_000_000
"""The most cells, each half a width square and one twelfth of the compass, that may be in use."""

_BATCH, _PIECE = 1 << 17, 1 << 17  # fixes and stations at a time, and fixes of one track
_STEADY = 0.97  # averaging stops when it leaves this much of a track's length
_DOUBT = 1.0  # widths by which the true path may leave a step that is trusted


@dataclass(frozen=True, eq=False)
class Traffic:
    """A station every `SPACING` widths along each track, in order of travel.

    Attributes:
        cells: the places and headings that stations are merged into.
        cell: (stations,) the cell of each.
        position: (stations,) as a fractional index into the fixes.
        length: (stations,) of track that each stands for.
        first: (stations,) true at the start of a track, and after a pause.
        trusted: (stations,) false on a long step that probably cuts a corner.
        seen: (stations,) trusted, or so near a fix that its place is known anyway.
    """

    cells: LocalIndex
    cell: np.ndarray
    position: np.ndarray
    length: np.ndarray
    first: np.ndarray
    trusted: np.ndarray
    seen: np.ndarray

    @property
    def width(self) -> float:
        return self.cells.width

    def lengths_by_cell(self, stations: np.ndarray) -> np.ndarray:
        """Add up, for each cell, the length of the stations in a mask."""
        count = len(self.cells)

        def add(some: slice) -> np.ndarray:
            return np.bincount(self.cell[some], self.length[some] * stations[some], count)

        blocks = SILENT.blocks(len(stations), max(_BATCH, count))
        return sum(in_threads(add, blocks), np.zeros(count))


class _Placed(Trajectories):
    """Tracks whose `xy` are `ground` points, and whose `t` are positions among the fixes."""

    def points(self, fixes: np.ndarray | slice = slice(None)) -> np.ndarray:
        return self.xy[fixes] if isinstance(fixes, slice) else self.xy.take(fixes, axis=0)


def survey(tracks: Trajectories, order: np.ndarray, width: float, progress: Progress) -> Traffic:
    """Put stations along the tracks, taken in this order, a batch at a time to bound memory."""
    placing, merging = progress.split(9, 1)
    # A huge track is taken in pieces, each from the last fix of the one before.
    pieces = (tracks.counts[order] - 2) // _PIECE + 1
    track, number = np.repeat(order, pieces), ranges(np.zeros_like(pieces), pieces)
    starts = tracks.offsets[track] + number * _PIECE
    counts = np.minimum(tracks.offsets[track + 1] - starts, _PIECE + 1)
    sizes = counts + np.repeat(tracks.lengths[order] / pieces / width, pieces).astype(np.int64)

    def place(batch: slice) -> tuple[np.ndarray, ...]:
        fixes, offsets = ranges(starts[batch], counts[batch]), offsets_of(counts[batch])
        jumps = None if tracks.jumps is None else tracks.jumps[fixes]
        some = _Placed(
            tracks.points(fixes), offsets, fixes.astype(float), tracks.geographic, jumps=jumps
        )
        vars(some)["steps"] = tracks.steps[fixes]
        some.steps[offsets[:-1]] = 0
        steady = _steadied(some, width)
        marks = stations(steady, SPACING * width)
        index = LocalIndex(marks, width)
        resumed = (number[batch] > 0) & (np.diff(marks.offsets) > 0)
        resumed &= (tracks.steps[starts[batch]] > 0) & (some.steps[offsets[:-1] + 1] > 0)
        marks.first[marks.offsets[:-1][resumed]] = False
        position = value_at(steady.t, marks.position)  # type: ignore[arg-type]
        cell, length = index.cell.astype(np.int32), marks.length.astype(np.float32)
        rows = cell, position, length, marks.first, *_trust(steady, marks, width)
        return index.points, index.headings, *rows

    columns: list[list[np.ndarray]] = [[] for _ in range(8)]
    count, room = 0, MOST_CELLS // 4
    for part in in_threads(place, batches(offsets_of(sizes), _BATCH, placing)):
        part[2][:] += count
        count += len(part[0])
        for column, values in zip(columns, part):
            column.append(values)
        if count > room:
            count = len(_merge(columns[0], columns[1], columns[2], width, SILENT))
            room = 2 * count + MOST_CELLS // 4
    cells = _merge(columns[0], columns[1], columns[2], width, merging)
    del columns[:2]
    return Traffic(cells, *in_threads(np.concatenate, (columns.pop(0) for _ in range(6))))


def _merge(
    points: list[np.ndarray],
    headings: list[np.ndarray],
    cell: list[np.ndarray],
    width: float,
    progress: Progress,
) -> LocalIndex:
    """Merge the cells of many batches, in place, and renumber the batches' stations to match."""
    cells = index_of(np.concatenate(points), np.concatenate(headings), width, progress=progress)
    if len(cells) > MOST_CELLS:
        message = tr("The tracks cover too much ground for WIDTH={width:g}: give a larger one.")
        raise InputError(message.format(width=width))
    points[:], headings[:] = [cells.points], [cells.headings]
    for_each(lambda numbers: np.copyto(numbers, cells.cell.take(numbers)), cell)
    return cells


def index_of(
    points: np.ndarray,
    headings: np.ndarray,
    width: float,
    side: float = 0.5,
    progress: Progress = SILENT,
) -> LocalIndex:
    """Merge places with headings into cells, as if they were the stations of one track."""
    zeros = np.zeros(len(points), dtype=np.int64)
    marks = Stations(points, headings, zeros, zeros, zeros, zeros > 0, np.array([0, len(zeros)]))
    return LocalIndex(marks, width, progress, side=side * width)


def _steadied(tracks: Trajectories, width: float) -> Trajectories:
    """Average fixes that are close together, and `t` with them, until jitter adds no length.

    Otherwise a slow or waiting object would seem to head every way.
    """
    while True:
        steps, ends = tracks.steps, np.zeros(len(tracks.xy) + 1, dtype=bool)
        ends[tracks.offsets] = True
        if tracks.jumps is not None:
            ends[:-1] |= tracks.jumps
        starts = changes((np.cumsum(steps) / width).astype(np.int64)) | ends[:-1] | ends[1:]
        starts[1:] |= ends[:-2]  # a track keeps its first and last fix
        if starts.mean() > _STEADY:
            return tracks
        groups = offsets_at(starts)
        firsts, sizes, group = groups[:-1], np.diff(groups), owners(groups)
        averaged = replace(
            tracks,
            xy=np.column_stack([np.bincount(group, column) / sizes for column in tracks.xy.T]),
            offsets=np.searchsorted(groups, tracks.offsets),
            t=np.bincount(group, tracks.t) / sizes,
            jumps=None if tracks.jumps is None else tracks.jumps[firsts],
        )
        if averaged.steps.sum() >= _STEADY * steps.sum():
            return averaged
        tracks = averaged


def _trust(tracks: Trajectories, marks: Stations, width: float) -> tuple[np.ndarray, np.ndarray]:
    """Return `trusted` and `seen`.

    A step that cuts a corner meets both its neighbours at an angle. The true path is taken to go
    straight on from each of them, and so to leave the step by distance times the angle's sine.
    """
    steps = np.append(tracks.steps, 0)  # a step has the number of the fix that it leads to
    long = np.flatnonzero(steps > 2 * _DOUBT * width)
    if not len(long):
        return np.ones(len(marks), dtype=bool), np.ones(len(marks), dtype=bool)
    ways = ground.unit(np.diff(tracks.points(), axis=0))
    cosines = np.clip(ground.dot(ways[:-1], ways[1:]), 0, 1)
    sines = np.concatenate([[0], np.sqrt(1 - cosines**2), [0]])  # at each fix
    sines[(steps[:-1] == 0) | (steps[1:] == 0)] = np.nan
    before, after = sines[long - 1], sines[long]
    leaving, arriving = np.zeros((2, len(steps)))
    leaving[long] = np.nan_to_num(np.where(np.isnan(before), after, before)) * steps[long]
    arriving[long] = np.nan_to_num(np.where(np.isnan(after), before, after)) * steps[long]
    sound = leaving * arriving <= _DOUBT * width * (leaving + arriving)

    step = marks.position.astype(np.int64) + 1
    trusted = sound[step]
    seen, doubted = trusted.copy(), np.flatnonzero(~trusted)
    step = step[doubted]
    left = step - marks.position[doubted]
    seen[doubted] = np.minimum(left, 1 - left) * steps[step] <= SPACING * width
    return trusted, seen
