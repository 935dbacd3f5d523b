"""A route's or link's profile, as small charts for the cells of a table."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.base.text import tr
from ...core.flows.profiles import Profiles, Tally
from .charts import bars, columns
from .inputs import Inputs
from .page import Html

_MOST_GROUPS = 5


def profile_head(inputs: Inputs, profiles: Profiles) -> list[str]:
    """Return the column titles for `profile_cells`. There are none without times or groups."""
    head = []
    if profiles.hours is not None:
        head.append(tr("Starting hour ({zone})").format(zone=inputs.reading.zone.name))
    if _several(profiles.weekdays):
        head.append(tr("Weekday"))
    if profiles.groups is not None:
        head.append(str(inputs.given.get("GROUP_FIELD", "")))
    return head


def profile_cells(profiles: Profiles, way: int, colour: str) -> list[Html]:
    """Chart one way's hours, weekdays and groups."""
    cells = []
    if profiles.hours is not None:
        hours = {hour: str(hour) for hour in (0, 6, 12, 18)}
        cells.append(columns(_counts(profiles.hours, way, 24), hours, 144, colour))
    if profiles.weekdays is not None and _several(profiles.weekdays):
        days = dict(enumerate(tr("M T W T F S S").split()[:7]))
        cells.append(columns(_counts(profiles.weekdays, way, 7), days, 77, colour))
    if profiles.groups is not None:
        cells.append(_mix(profiles.groups, way, profiles.group_names, colour))
    return cells


def _several(tally: Tally | None) -> bool:
    """One day's data needs no chart of weekdays."""
    return tally is not None and bool((tally.values != tally.values[:1]).any())


def _counts(tally: Tally, way: int, size: int) -> np.ndarray:
    values, counts = tally.of(way)
    return np.bincount(values, counts, size).astype(np.int64)


def _mix(groups: Tally, way: int, names: Sequence[str], colour: str) -> Html:
    """A few groups are all shown, in one order, so that ways compare. Of many, the largest are."""
    values, counts = groups.of(way)
    found = dict(zip(values.tolist(), counts.tolist()))
    if len(names) < _MOST_GROUPS:
        shown = [*range(len(names)), *[-1] * (-1 in found)]
    else:
        shown = sorted(found, key=lambda value: -found[value])
        shown = shown[: _MOST_GROUPS - (len(shown) > _MOST_GROUPS)]
    labels = [names[value] if value >= 0 else tr("(no value)") for value in shown]
    sizes = [found.pop(value, 0) for value in shown]
    if found:
        labels.append(tr("{count:,} others").format(count=len(found)))
        sizes.append(sum(found.values()))
    return bars(labels, sizes, colour)
