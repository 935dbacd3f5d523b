"""`GROUP_FIELD` and the `PROFILES` table, for routes and links alike."""

from __future__ import annotations

from qgis.core import Qgis

from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Assignment
from ..core.networks import Network
from . import parameters
from .delivery import Look
from .reading.layer import Reading
from .run import Run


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


def write_profiles(
    run: Run, reading: Reading, result: Assignment | Network, progress: Progress
) -> None:
    """Write `PROFILES` if it was asked for."""
    if not run.wants("PROFILES"):
        return
    if result.usage.hours is None and result.usage.groups is None:
        run.warn(tr("PROFILES is empty: it needs dates and times, or a GROUP_FIELD."))
    run.write_table("PROFILES", reading, result, Look(tr("Profiles"), lambda layer: None), progress)
