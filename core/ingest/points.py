"""Trajectories from fixes: group by object, order by time, and settle ties."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..base.errors import InputError
from ..base.geometry import Geometry
from ..base.progress import SILENT, Callback, Progress
from ..base.text import tr
from ..base.time_zones import UTC, Zone
from .built import Built
from .columns import floats
from .draft import Draft
from .ids import identify, rank
from .ordering import Order, put_in_order
from .pipeline import complete
from .plausibility import NotOnePathError, plausible
from .reasons import Reason
from .rules import Rules
from .strays import null_island
from .ties import settle_ties
from .time_text import Form, Stamps
from .times import Times, placeholders, read_stamps
from .wall_clock import when_clocks_go_back

_MANY_TIES = 0.1  # of all fixes


def build(
    x: Any,
    y: Any,
    *,
    ids: Any = None,
    times: Any = None,
    dates: Any = None,
    z: Any = None,
    accuracy: Any = None,
    trip: Any = None,
    geographic: bool = False,
    time_format: str | None = None,
    time_zone: str | None = None,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
    progress: Callback | None = None,
) -> Built:
    """Make trajectories from columns of fixes, in any order: lists, arrays or pandas columns.

    Args:
        x, y: (rows,) coordinates.
        ids: (rows,) text or numbers that name each moving object.
        times: (rows,) numbers, text, `datetime` objects, `datetime64` or `timedelta64` values.
        dates: (rows,) dates, where `times` holds only the time of day.
        z, accuracy: (rows,) each fix's height, and its stated error, in metres.
        trip: (rows,) values that name the trips. Each run of one value is a trip.
        geographic: `x` and `y` are longitude and latitude, and distances are ground metres.
        time_format: a `strptime` pattern, `seconds`, `milliseconds`, `microseconds`,
            `nanoseconds`, `spreadsheet` or `counter`.
        time_zone: the IANA name of the zone of stamps that state none. None: UTC.
        rules: how to split and clean.
        progress: gets the fraction done, and returns True to cancel.

    >>> build([0, 3, 9, 9], [0, 4, 0, 2], ids=["a", "a", "b", "b"], times=[1, 2, 1, 2]).ids
    ['a', 'b']
    """
    columns = (y, ids, times, dates, z, accuracy, trip)
    if any(column is not None and len(column) != len(x) for column in columns):
        raise InputError(tr("The columns differ in length: give one value of each for each fix."))
    if times is None:
        times, dates = dates, None
    timing, building = Progress(progress).split(1, 4)
    return build_points(
        Geometry.of_points(
            np.column_stack([floats(x), floats(y)]), None if z is None else floats(z)
        ),
        geographic,
        [] if ids is None else [ids],
        None if times is None else read_stamps(times, time_format, timing, dates),
        rules,
        building,
        zone=Zone.named(time_zone),
        accuracy=None if accuracy is None else floats(accuracy),
        trip=trip,
    )


def build_points(
    geometry: Geometry,
    geographic: bool,
    ids: Sequence[Any],
    stamps: Stamps | None,
    rules: Rules,
    progress: Progress = SILENT,
    zone: Zone = UTC,
    marked: np.ndarray | None = None,
    origin: tuple[float, float] = (0, 0),
    accuracy: np.ndarray | None = None,
    trip: Any = None,
) -> Built:
    """Like `build`, for point features, which may be multi-points, and ids in several columns.

    `marked` is true for the features that their publisher has marked as outliers. `origin` is
    where the layer's own 0, 0 lies in `geometry`.
    """
    screening, ordering, measuring, completing = progress.split(1, 2, 2, 6)
    draft = Draft(geometry, geographic)
    screening(0.3)
    codes, names = identify(ids) if ids else (np.zeros(len(geometry), dtype=np.int32), ["1"])
    draft.skip(codes < 0, Reason.NO_ID)
    screening(0.7)
    clock = stamps is not None and stamps.form == Form.DATE
    if stamps is not None:
        draft.skip(np.isnan(stamps.t), Reason.NO_TIME)
        draft.skip(placeholders(Times(stamps.t, clock)), Reason.PLACEHOLDER_TIME)
    if marked is not None and rules.max_speed != 0:
        draft.skip(marked, Reason.MARKED)
    if accuracy is not None:  # receivers write 0 or -1 where they do not know
        known = np.isfinite(accuracy) & (accuracy > 0)
        draft.accuracy = np.repeat(np.where(known, accuracy, np.nan), draft.counts)
    if trip is not None:
        draft.trip = np.repeat(rank(trip)[0], draft.counts)
    if (draft.counts != 1).any():
        codes = np.repeat(codes, draft.counts)
        stamps = None if stamps is None else stamps.repeated(draft.counts)

    order = put_in_order(draft, codes, stamps, zone, ordering)
    del codes
    if stamps is not None:
        zoneless = clock and zone == UTC and bool(np.any(stamps.local))
        _settle(draft, order, bool(ids), zoneless)
    measuring(0)
    draft.start(order.tracks(draft, clock), order.vertices, order.objects)
    del order
    draft.tracks.measure(measuring)

    missing = ["ID_FIELD"] * (not ids) + ["TIME_FIELD"] * (stamps is None)
    if rules.max_speed != 0 and (missing or any(origin)):  # otherwise `clean` is soon enough
        draft.drop(null_island(draft.tracks, origin), Reason.NULL_ISLAND)
    if missing and not plausible(draft.tracks):
        raise NotOnePathError(missing)
    return complete(draft, names, rules, stamps is not None, completing)


def _settle(draft: Draft, order: Order, has_ids: bool, zoneless: bool) -> None:
    """Settle ties, and say what they point to."""
    fixes, elsewhere = len(order.vertices), settle_ties(draft, order)
    signs = np.concatenate([elsewhere, order.setbacks])
    if zoneless and 2 * np.count_nonzero(when_clocks_go_back(signs)) > len(signs):
        draft.advice.append(
            tr(
                "An hour repeats in the times, as when the clocks go back. If they are local "
                "times, set TIME_ZONE, such as Europe/Berlin, to keep and order that hour's fixes."
            )
        )
    elif len(elsewhere) > _MANY_TIES * fixes:
        if not has_ids:
            raise NotOnePathError(["ID_FIELD"])
        message = tr(
            "{count:,} fixes put an object in a second place at one time, and were skipped. Check "
            "that ID_FIELD tells all objects apart and that TIME_FIELD is fine enough."
        )
        draft.advice.append(message.format(count=len(elsewhere)))
