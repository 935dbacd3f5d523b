"""Trajectories from fixes: group by object, order by time, and settle ties."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..errors import InputError
from ..geometry import Geometry
from ..progress import SILENT, Callback, Progress
from ..ragged import batches, changes, offsets_at, owners, stable_order
from ..text import tr
from ..trajectories import Trajectories
from .built import Built
from .draft import Draft
from .ids import identify
from .pipeline import complete
from .plausibility import NotOnePathError, plausible
from .reasons import Reason
from .rules import Rules
from .ties import settle_ties
from .times import parse_times, placeholders


def build(
    x: Any,
    y: Any,
    *,
    ids: Any = None,
    times: Any = None,
    geographic: bool = False,
    time_format: str | None = None,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
    progress: Callback | None = None,
) -> Built:
    """Make trajectories from columns of fixes, in any order.

    Args:
        x, y: (rows,) coordinates.
        ids: (rows,) text or numbers that name each moving object.
        times: (rows,) numbers, text, `datetime` objects or `datetime64` values.
        geographic: `x` and `y` are longitude and latitude, and distances are ground metres.
        time_format: a `strptime` pattern, `seconds`, `milliseconds` or `counter`.
        rules: how to split and clean.
        progress: gets the fraction done, and returns True to cancel.

    >>> build([0, 3, 9, 9], [0, 4, 0, 2], ids=["a", "a", "b", "b"], times=[1, 2, 1, 2]).ids
    ['a', 'b']
    """
    if any(column is not None and len(column) != len(x) for column in (y, ids, times)):
        raise InputError(tr("The columns differ in length: give one value of each for each fix."))
    xy = np.column_stack([np.asarray(x, dtype=float), np.asarray(y, dtype=float)])
    geometry = Geometry(xy, np.arange(len(xy) + 1), np.zeros(len(xy), dtype=bool))
    columns = [] if ids is None else [ids]
    return build_points(
        geometry, geographic, columns, times, time_format, rules, Progress(progress)
    )


def build_points(
    geometry: Geometry,
    geographic: bool,
    ids: Sequence[Any],
    times: Any,
    time_format: str | None,
    rules: Rules,
    progress: Progress = SILENT,
) -> Built:
    """Like `build`, for point features, which may be multi-points, and ids in several columns."""
    draft = Draft(geometry, geographic)
    progress(0.05)
    codes, names = identify(ids) if ids else (np.zeros(len(geometry), dtype=np.int32), ["1"])
    draft.skip(codes < 0, Reason.NO_ID)
    progress(0.1)
    t, clock = None, False
    if times is not None:
        t, clock = parsed = parse_times(times, time_format, progress.part(0.1, 0.25))
        progress(0.25)
        draft.skip(np.isnan(t), Reason.NO_TIME)
        draft.skip(placeholders(parsed), Reason.PLACEHOLDER_TIME)
    progress(0.28)

    vertices = draft.usable()
    single = (draft.counts == 1).all()
    rows = vertices if single else owners(geometry.offsets)[vertices]
    progress(0.3)
    order = _order(codes[rows], None if t is None else t[rows], progress.part(0.3, 0.45))
    progress(0.45)
    vertices = vertices[order]
    rows = vertices if single else rows[order]
    del order
    progress(0.46)
    if t is not None:
        vertices, rows = settle_ties(draft, vertices, rows, codes[rows], t[rows], bool(ids))

    progress(0.48)
    objects = codes[rows]
    offsets = offsets_at(changes(objects))
    xy = geometry.xy.take(vertices, axis=0)
    tracks = Trajectories(xy, offsets, None if t is None else t[rows], geographic, clock)
    draft.start(tracks, vertices, objects[offsets[:-1]])
    tracks.measure(progress.part(0.5, 0.6))
    missing = ["ID_FIELD"] * (not ids) + ["TIME_FIELD"] * (t is None)
    if missing and not plausible(tracks):
        raise NotOnePathError(missing)
    return complete(draft, names, rules, t is not None, progress.part(0.6, 0.95))


def _order(codes: np.ndarray, t: np.ndarray | None, progress: Progress) -> np.ndarray:
    """Sort by object, then by time, then by position in the input."""
    order = stable_order(codes)
    if t is None:
        return order
    progress(0)
    t, offsets = t[order], offsets_at(changes(codes[order]))
    falls = np.diff(t) < 0
    falls[offsets[1:-1] - 1] = False
    if falls.any():  # most files already list each object's fixes in time order
        for runs in batches(offsets, 1 << 16, progress):
            edges = offsets[runs.start : runs.stop + 1]
            fixes = slice(edges[0], edges[-1])
            by_time = np.argsort(t[fixes], kind="stable")
            order[fixes] = order[fixes][by_time[stable_order(owners(edges)[by_time])]]
    return order
