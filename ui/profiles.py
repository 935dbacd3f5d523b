"""`GROUP_FIELD` and the `PROFILES` table, for routes and links alike."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from qgis.core import Qgis

from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.flows import usage
from ..core.flows.profiles import Profiles
from . import parameters, writing
from .delivery import Look
from .reading.layer import Reading
from .run import Run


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
            "zone, and by the values of the field to count by. Routes also get their travel "
            "times and headways."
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
    whole: np.ndarray | None = None,
) -> Usage:
    """Profile `count` routes or links, as `core` does."""
    profiles, names = usage.usage_of(reading.built, ways, count, passages, whole)
    return Usage(profiles, reading.zone.name, run.text("GROUP_FIELD"), names)


def write_profiles(
    run: Run, reading: Reading, usage: Usage, id_field: str, ids: np.ndarray, progress: Progress
) -> None:
    """Write `PROFILES` if it was asked for. `ids` has each way's value for `id_field`."""
    if not run.wants("PROFILES"):
        return
    if usage.profiles.hours is None and usage.profiles.groups is None:
        run.warn(tr("PROFILES is empty: it needs dates and times, or a GROUP_FIELD."))
    look = Look(tr("Profiles"), lambda layer: None)
    table = writing.table(usage.profiles.columns(id_field, ids, usage.group_names))
    run.write("PROFILES", reading, lambda: table, look, progress)
