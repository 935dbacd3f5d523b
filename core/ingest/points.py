"""Trajectories from fixes: group by object, order by time, and settle ties."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..base.geometry import Geometry
from ..base.progress import SILENT, Progress
from ..base.text import tr
from ..base.time_zones import UTC, Zone
from .built import Built
from .draft import Draft
from .ids import identify, rank
from .ordering import Order, put_in_order
from .pipeline import complete
from .plausibility import NotOnePathError, plausible
from .reasons import Reason
from .rules import Rules
from .strays import null_island
from .ties import settle_ties
from .time_text import Stamps
from .times import placeholders
from .wall_clock import when_clocks_go_back

_MANY_TIES = 0.1  # of all fixes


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
    unset: np.ndarray | None = None,
) -> Built:
    """Make trajectories of point features, which may be multi-points, and ids in several columns.

    `marked` is true for the features that their publisher has marked as outliers. `origin` is
    where the layer's own 0, 0 lies in `geometry`. `unset` marks the stamps of a clock that was not
    set, where the rows are too few to tell.
    """
    screening, ordering, measuring, completing = progress.split(1, 2, 2, 6)
    draft = Draft(geometry, geographic)
    screening(0.3)
    codes, names = identify(ids) if ids else (np.zeros(len(geometry), dtype=np.int32), ["1"])
    draft.skip(codes < 0, Reason.NO_ID)
    screening(0.7)
    clock = stamps is not None and stamps.clock
    if stamps is not None:
        draft.skip(np.isnan(stamps.t), Reason.NO_TIME)
        unset = placeholders(stamps) if unset is None else unset
        draft.skip(unset, Reason.PLACEHOLDER_TIME)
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
    draft.tracks.measure(measuring, keep_points=True)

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
