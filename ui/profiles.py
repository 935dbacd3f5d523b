"""`GROUP_FIELD` and the `PROFILES` table, for routes and links alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from qgis.core import Qgis

from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.flows.profiles import Profiles, Tally, profile
from . import parameters, writing
from .delivery import Look
from .reading.layer import Reading
from .run import Run

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Usage(NamedTuple):
    """Profiles, with the names of their time zone, their group field and its values."""

    profiles: Profiles
    zone: str
    group_field: str
    group_names: list[str]


def group_field() -> parameters.Parameter:
    return parameters.field(
        "GROUP_FIELD",
        tr("Count by field"),
        tr(
            "A field such as vessel type or period. The profiles and the report count its values "
            "on each route or link. A trajectory takes the value that most of its fixes have."
        ),
        advanced=False,
    )


def profiles_sink() -> parameters.Parameter:
    return parameters.sink(
        "PROFILES",
        tr("Profiles"),
        tr(
            "A table of counts for each route or link: by starting hour and weekday in the time "
            "zone, and by the values of the field to count by."
        ),
        shape=Qgis.ProcessingSourceType.Vector,
        default=False,
    )


def usage_of(
    run: Run,
    reading: Reading,
    ways: np.ndarray,
    count: int,
    passages: tuple[np.ndarray, np.ndarray, np.ndarray] | None = None,
) -> Usage:
    """Profile `count` routes or links.

    Args:
        ways: the route or link of each passage, from 0; or -1.
        passages: each one's track, and its start and end as values of the tracks' `t` or NaN. By
            default, each trajectory is one passage.
    """
    tracks = reading.built.tracks
    if passages is None:
        t = np.full((2, len(tracks)), np.nan)
        if tracks.t is not None:
            t = tracks.t[np.stack([tracks.offsets[:-1], tracks.offsets[1:] - 1])]
        passages = (np.arange(len(tracks)), t[0], t[1])
    track, starts, ends = passages
    numbers: dict[str, int] = {}
    objects = np.array([numbers.setdefault(id_, len(numbers)) for id_ in reading.built.source_ids])
    field = run.text("GROUP_FIELD")
    groups, names = reading.values_of(field) if field else (None, [])
    profiles = profile(
        ways,
        count,
        objects[track],
        (ends - starts).round(6),
        reading.zone.to_local(starts) if tracks.clock else None,
        None if groups is None else groups[track],
    )
    return Usage(profiles, reading.zone.name, field, names)


def write_profiles(
    run: Run, reading: Reading, usage: Usage, id_field: str, ids: np.ndarray, progress: Progress
) -> None:
    """Write `PROFILES` if it was asked for. `ids` has each way's value for `id_field`."""
    if run.wants("PROFILES") and usage.profiles.hours is None and usage.profiles.groups is None:
        run.warn(tr("PROFILES is empty: it needs dates and times, or a GROUP_FIELD."))
    look = Look(tr("Profiles"), lambda layer: None)
    run.write("PROFILES", reading, lambda: _table(usage, id_field, ids), look, progress)


def _table(usage: Usage, id_field: str, ids: np.ndarray) -> writing.Layer:
    """Rows are in order of way, aspect and value. A count of 0 has none."""
    profiles, nothing = usage.profiles, Tally(*np.empty((3, 0), dtype=np.int64))
    aspects: dict[str, tuple[Tally, Sequence[str | None]]] = {
        "hour": (profiles.hours or nothing, [str(hour) for hour in range(24)]),
        "weekday": (profiles.weekdays or nothing, _WEEKDAYS),
        "group": (profiles.groups or nothing, [*usage.group_names, None]),
    }
    rows = [
        (aspect, names[value])
        for aspect, (tally, names) in aspects.items()
        for value in tally.values.tolist()
    ]
    ways, _, counts = np.concatenate([tally for tally, _ in aspects.values()], axis=1)
    order = np.argsort(ways, kind="stable")
    rows = [rows[row] for row in order.tolist()]
    return writing.table(
        {
            id_field: ids[ways[order]],
            "aspect": [aspect for aspect, _ in rows],
            "value": [value for _, value in rows],
            "count": counts[order],
        }
    )
