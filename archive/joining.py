"""Counts at gates or zones, from those of partitions that share no object."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..core.base.errors import InputError
from ..core.base.ragged import offsets_of
from ..core.base.rows import concatenated
from ..core.base.text import tr
from ..core.flows.counting import MOST_VISITS, Counted
from ..core.flows.periods import Periods
from ..core.flows.records import object_names
from ..core.ingest.ids import factorize


def join(empty: Counted[Any], parts: Sequence[Counted[Any]], interval: Any) -> Counted[Any]:
    """Return the counts of one run, given the result for no rows. Its visits know no trips."""
    parts = [part for part in parts if part.object_ids]
    if not parts:
        return empty
    firsts = offsets_of(np.array([len(part.visits) for part in parts]))
    if firsts[-1] > MOST_VISITS:
        message = tr("Totals take at most {most:,} crossings or visits: list those instead.")
        raise InputError(message.format(most=MOST_VISITS))
    object_ids = object_names(part.object_ids for part in parts)
    objects = _renumbered([(part.visits.objects, part.object_ids) for part in parts], object_ids)
    values = [name for part in parts for name in part.group_names]
    group_names = [*factorize(values)[1], *[None] * (None in values)]
    groups = _renumbered([(part.groups, part.group_names) for part in parts], group_names)
    visits = replace(concatenated([part.visits for part in parts]), objects=objects)
    pairs = np.hstack([part.pairs + first for part, first in zip(parts, firsts)])

    first = np.fmin.reduce([part.periods.first for part in parts])
    last = np.fmax.reduce([part.periods.last for part in parts])
    series, interval = len(empty) * len(group_names), interval and empty.periods.interval
    order = np.argsort(objects, kind="stable")  # the order of a sum shows in its last bits
    whole = replace(
        empty,
        visits=visits.take(order),
        pairs=np.argsort(order)[pairs],
        periods=Periods.suiting(first, last, empty.periods.zone, series, interval),
        object_ids=object_ids,
        group_names=group_names,
        groups=groups[order],
    )
    vars(whole).update(_built=empty.built, features=empty.features)
    return whole


def _renumbered(parts: list[tuple[np.ndarray, list[Any]]], names: list[Any]) -> np.ndarray:
    """Join each part's codes for its own names, as codes for all the `names`."""
    numbers = dict(zip(names, range(len(names))))
    return np.concatenate([np.array([numbers[name] for name in own])[at] for at, own in parts])
