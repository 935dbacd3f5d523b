"""Trajectories from line features, with time from two fields or from M."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.geometry import Geometry
from ..base.progress import SILENT, Progress
from ..base.ragged import Ruler, changes, offsets_at, owners
from ..base.text import tr
from ..base.time_zones import UTC, Zone
from ..base.trajectories import Trajectories
from .built import Built
from .draft import Draft
from .ids import identify
from .pipeline import complete
from .reasons import Reason
from .rules import Rules, Trips
from .time_text import Stamps
from .times import read_spans, read_stamps


def build_lines(
    geometry: Geometry,
    geographic: bool,
    ids: Sequence[Any],
    starts: Any,
    ends: Any,
    time_format: str | None,
    rules: Rules,
    ours: bool = False,
    progress: Progress = SILENT,
    dates: Any = None,
    zone: Zone = UTC,
) -> Built:
    """Make one trajectory of each line, unless `rules` split it. Lines are never joined.

    Args:
        ids: one column or more, with a value for each line.
        starts, ends: columns of times, or None. Time then passes evenly along the line. Without
            them M is time, if it is finite, never falls and is not constant.
        ours: TrajSift wrote these lines, so they are already split, M is time wherever it is
            given, and `starts` and `ends` only stand in for M that a file format dropped.
        dates, zone: those of `starts` and `ends`, where these state none.
    """
    draft = Draft(geometry, geographic)
    codes, names = identify(ids)
    draft.skip(codes < 0, Reason.NO_ID)
    spans = None if starts is None else read_spans(starts, ends, time_format, dates, zone)
    if spans is None and ends is not None:
        raise InputError(tr("END_TIME_FIELD needs a start time: set TIME_FIELD too."))
    if spans is not None and not ours:
        draft.skip(np.isnan(spans.t).any(axis=0), Reason.NO_TIME)
    progress(0.1)

    vertices = draft.usable()
    if ours and geographic:
        geometry, vertices = _mend_seams(geometry, vertices)
    rows = owners(geometry.offsets)[vertices]
    offsets = offsets_at(changes(rows))
    rows = rows[offsets[:-1]]
    jumps = None
    if geometry.jumps.any():
        jumps = changes(np.cumsum(geometry.jumps)[vertices])
        jumps[offsets[:-1]] = False
    whole = len(vertices) == len(geometry.xy)
    xy = geometry.xy if whole else geometry.xy.take(vertices, axis=0)
    tracks = Trajectories(xy, offsets, None, geographic, jumps=jumps)
    progress(0.15)

    times = None
    if geometry.m is not None and (ours or spans is None):
        if ours and spans is not None:
            time_format = "seconds" if spans.clock else "counter"
        times = _from_m(geometry.m[vertices], offsets, time_format, ours, draft.advice)
    measured = times is not None
    if spans is not None and np.isfinite(spans.t[0]).any():
        times = _fill_in(times, tracks, Stamps(spans.t[:, rows], spans.form))
    if times is not None:
        tracks = replace(tracks, t=times.t, clock=times.clock)
    progress(0.4)

    order = _order(tracks, codes[rows])
    if (np.diff(order) < 0).any():
        tracks, vertices, rows = tracks.take(order), vertices[tracks.fixes_of(order)], rows[order]
    draft.start(tracks, vertices, codes[rows])
    tracks.measure(progress.part(0.4, 0.5), keep_points=True)
    if ours:
        rules = replace(rules, max_gap=rules.max_gap or 0, trips=Trips.WHOLE)
    return complete(draft, names, rules, measured, progress.part(0.5, 0.95))


def _from_m(
    m: np.ndarray, offsets: np.ndarray, time_format: str | None, ours: bool, advice: list[str]
) -> Stamps | None:
    """Read M as time if it is so on most lines; a short line can rise by chance."""
    m = np.where(np.abs(m) < 1e30, m, np.nan)  # a Shapefile's "no M" is -1e38 or less
    bad = np.isnan(m)
    bad[1:] |= m[1:] < m[:-1]
    bad[offsets[:-1]] = np.isnan(m[offsets[:-1]])
    rises = m[offsets[1:] - 1] > m[offsets[:-1]]
    faulty = np.logical_or.reduceat(bad, offsets[:-1])
    varies = np.fmax.reduceat(m, offsets[:-1]) > np.fmin.reduceat(m, offsets[:-1])
    timed = rises & ~faulty
    if not timed.any() or (not ours and timed.sum() < (varies & faulty).sum()):
        return None
    t, form, _ = read_stamps(np.where(np.repeat(timed, np.diff(offsets)), m, np.nan), time_format)
    timed &= ~np.logical_or.reduceat(np.isnan(t), offsets[:-1])
    if not ours and not timed.all():
        message = tr("{count:,} lines have no time, as their M is missing, constant or falling.")
        advice.append(message.format(count=(~timed).sum()))
    return Stamps(np.where(np.repeat(timed, np.diff(offsets)), t, np.nan), form)


def _fill_in(times: Stamps | None, tracks: Trajectories, spans: Stamps) -> Stamps:
    """Spread each line's start and end along its length, where it has no time yet."""
    if times is not None and not np.isnan(times.t).any():
        return times
    start, end = np.repeat([spans.t[0], np.fmax(*spans.t)], tracks.counts, axis=1)
    share = Ruler(tracks.steps, tracks.offsets).fractions()
    t = np.where(share < 1, start + share * (end - start), end)
    return Stamps(t if times is None else np.where(np.isnan(times.t), t, times.t), spans.form)


def _order(tracks: Trajectories, objects: np.ndarray) -> np.ndarray:
    """Sort lines by object, then by start, then by content, but never by row."""
    if len(np.unique(objects)) == len(objects):
        return np.argsort(objects)
    starts = [] if tracks.t is None else [tracks.t[tracks.offsets[:-1]]]
    return np.lexsort((tracks.fingerprints, *starts, objects))


def _mend_seams(geometry: Geometry, vertices: np.ndarray) -> tuple[Geometry, np.ndarray]:
    """Take out the two vertices that writing added wherever it cut a line at ±180°."""
    after = np.flatnonzero(geometry.jumps)
    (x0, y0), (x1, y1) = geometry.xy[after - 1].T, geometry.xy[after].T
    after = after[(np.abs(x0) == 180) & (x1 == -x0) & (y1 == y0)]
    if not len(after):
        return geometry, vertices
    jumps, added = geometry.jumps.copy(), np.zeros_like(geometry.jumps)
    jumps[after] = False
    added[after - 1] = added[after] = True
    return replace(geometry, jumps=jumps), vertices[~added[vertices]]
