"""The tracks as sequences of cells. Later steps do their geometry once a cell, not once a track."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.groups import means
from ..base.progress import SILENT, Progress
from ..base.ragged import batches, changes, offsets_at, offsets_of, owners, ranges, rows_at
from ..base.threads import in_threads
from ..base.trajectories import Trajectories
from ..voting import stations
from .places import SIDE, Places, joined, merge

SPACING = 0.7
"""Widths between stations."""

_BATCH, _PIECE = 1 << 17, 1 << 17  # fixes and stations at a time, and fixes of one track
_UNMERGED = 1 << 20  # cells of different batches that may wait to be merged
_STEADY = 0.97  # averaging stops when it leaves this much of a track's length
_DOUBT = 1.0  # widths by which the true path may leave a step that is trusted


class Traffic(NamedTuple):
    """A station every `SPACING` along each track, merged into cells by place and heading.

    Attributes:
        cell: (stations,) the cell of each, in order of travel.
        position: (stations,) as a fractional index into the fixes.
        length: (stations,) of track that each stands for.
        first: (stations,) true at the start of a track, and after a pause.
        trusted: (stations,) false on a long step that probably cuts a corner.
        lone: (stations,) on such a step, but so near a fix that its place is known anyway.
    """

    cells: Places
    cell: np.ndarray
    position: np.ndarray
    length: np.ndarray
    first: np.ndarray
    trusted: np.ndarray
    lone: np.ndarray

    def width(self, quantile: float = 0.5) -> float:
        """Return a quantile of the stations' widths."""
        widths = np.sort(self.cells.widths[self.cell[::16]])
        return float(widths[int(quantile * len(widths))])


class _OnGround(Trajectories):
    """Tracks whose `xy` are `ground` points, and whose `t` are positions among the fixes."""

    def points(self, fixes: np.ndarray | slice = slice(None)) -> np.ndarray:
        return rows_at(self.xy, fixes)


def survey(tracks: Trajectories, widths: np.ndarray, progress: Progress) -> Traffic:
    """Put stations along the tracks, whose steps have these widths, a batch at a time."""
    placing, merging = progress.split(9, 1)
    # A track that is huge or of several widths is taken in pieces, which share their end fixes.
    cuts = np.append(np.flatnonzero(changes(widths))[1:] - 1, np.arange(0, len(widths), _PIECE))
    cuts = cuts[~np.isin(cuts + 1, tracks.offsets)]
    huge = tracks.counts[np.searchsorted(tracks.offsets, cuts, "right") - 1] > _PIECE
    starts = np.union1d(tracks.offsets[:-1], cuts[huge | (widths[cuts] != widths[cuts + 1])])
    track = np.searchsorted(tracks.offsets, starts, "right") - 1
    counts = np.minimum(np.append(starts[1:], len(widths)) + 1, tracks.offsets[track + 1]) - starts
    work = counts + (np.add.reduceat(tracks.steps, starts) / widths[starts + 1]).astype(np.int64)
    order = np.argsort(tracks.fingerprints[track], kind="stable")

    def place(batch: slice) -> Traffic:
        some = order[batch]
        return _place(tracks, starts[some], counts[some], widths[starts[some] + 1])

    parts = []
    for part in in_threads(place, batches(offsets_of(work[order]), _BATCH, placing)):
        parts.append(part)
        sizes = [len(part.cells.points) for part in parts]
        if sum(sizes) > 2 * sizes[0] + _UNMERGED:
            parts = [_joined(parts, SILENT)]
    return _joined(parts, merging)


def widened(traffic: Traffic, widths: np.ndarray) -> tuple[Traffic, np.ndarray]:
    """Give the cells these larger widths, and thin the stations to suit. Also map the cells."""
    cells, cell = merge(traffic.cells._replace(widths=widths))
    spaced = np.cumsum((traffic.cells.widths / widths)[traffic.cell]).astype(np.int64)
    kept = changes(spaced) | traffic.first | changes(traffic.trusted) | changes(traffic.lone)
    kept = np.flatnonzero(kept)
    thinned = Traffic(cells, *(column[kept] for column in traffic[1:]))
    length = np.add.reduceat(traffic.length, kept)
    return thinned._replace(cell=cell[thinned.cell], length=length), cell


def _place(
    tracks: Trajectories, starts: np.ndarray, counts: np.ndarray, widths: np.ndarray
) -> Traffic:
    """Return the traffic of some runs of fixes, which have these widths."""
    fixes, offsets = ranges(starts, counts), offsets_of(counts)
    jumps = None if tracks.jumps is None else tracks.jumps[fixes]
    runs = _OnGround(
        tracks.points(fixes), offsets, fixes.astype(float), tracks.geographic, jumps=jumps
    )
    runs.knowing(tracks.steps[fixes])
    runs.steps[offsets[:-1]] = 0
    steady = _without_jitter(runs, widths)
    marks = stations(steady, SPACING * widths)
    runs_on = (tracks.steps[starts] > 0) & (tracks.steps[starts + 1] > 0)
    return Traffic(
        *merge(Places(marks.points, marks.headings, widths[marks.track])),
        value_at(steady.t, marks.position),  # type: ignore[arg-type]
        marks.length.astype(np.float32),
        marks.first & ~(changes(marks.track) & runs_on[marks.track]),
        *_trust(steady, marks.position, widths),
    )


def _joined(parts: list[Traffic], progress: Progress) -> Traffic:
    """Put batches end to end, and merge their cells."""
    own_cells, own_cell, *columns = zip(*parts)
    cells, cell = merge(joined(own_cells), SIDE, progress)
    numbers = np.split(cell, np.cumsum([len(own.points) for own in own_cells]))
    columns.insert(0, tuple(new.take(old) for new, old in zip(numbers, own_cell)))
    return Traffic(cells, *in_threads(np.concatenate, columns))


def _without_jitter(tracks: Trajectories, widths: np.ndarray) -> Trajectories:
    """Average fixes that are close together, and `t` with them, until jitter adds no length.

    Otherwise a slow or waiting object would seem to head every way.
    """
    while True:
        begins = np.zeros(len(tracks.xy), bool) if tracks.jumps is None else tracks.jumps.copy()
        begins[tracks.offsets[:-1]] = True
        alone = begins | np.roll(begins, -1)  # a track keeps its first and last fix
        moved = changes(np.cumsum(tracks.steps / widths.repeat(tracks.counts)).astype(np.int64))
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


def _trust(
    tracks: Trajectories, position: np.ndarray, widths: np.ndarray
) -> tuple[np.ndarray, ...]:
    """Return `trusted` and `lone`, for stations at these positions.

    A step that cuts a corner meets both its neighbours at an angle. The true path is taken to go
    straight on from each of them, and so to leave the step by distance times the angle's sine.
    """
    lengths = (tracks.steps / widths.repeat(tracks.counts))[1:]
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
