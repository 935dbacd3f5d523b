"""What a report says about the data and the parameters that a run was given."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..fields import TEXT
from ..formats import show_distance, show_duration, show_number
from ..reading.layer import Reading
from .basemap import BaseMap

if TYPE_CHECKING:
    from ..run import Run

_NAME_FIELDS = (  # the best first
    r"((ship|vessel|vehicle|animal|track|nick)\W?_?)?name",
    r"call\W?_?sign",
    r"(.*[\W_])?name",
)


class Inputs:
    """A run's input, the parameters that were set, and how to show values in the input's units."""

    def __init__(self, run: Run, reading: Reading) -> None:
        self.reading, self.built = reading, reading.built
        self.name, self.notes = reading.name, reading.notes
        self.uses_stops: bool = run.algorithm.uses_stops
        self.given = {**given(run), **reading.found}
        # Trips are named after their fixes, which an earlier session may have left in view.
        layers = run.outputs.surroundings.base_layers
        ids = [id_ for id_, name in layers.items() if name != self.name]
        self.progress = run.progress
        self.base = BaseMap(run.context.project(), ids, run.progress, self.notes) if ids else None

    def distance(self, value: float, digits: int = 3) -> str:
        return show_distance(value, self.reading.frame.metric, digits)

    def duration(self, value: float) -> str:
        return show_duration(value, self.built.tracks.clock)

    def speed(self, value: float) -> str:
        if np.isnan(value):
            return "–"
        if self.reading.frame.metric and self.built.tracks.clock:
            return f"{show_number(3.6 * value)} km/h"
        return show_number(value)

    def moment(self, t: float, pattern: str = "%Y-%m-%d %H:%M") -> str:
        """Show a value of the tracks' `t`: on the local clock, unless it is a counter."""
        if not self.built.tracks.clock:
            return show_number(t, 6)
        local = float(self.reading.zone.to_local(np.array([t]))[0])
        return (datetime(1970, 1, 1) + timedelta(seconds=local)).strftime(pattern)

    @cached_property
    def span(self) -> tuple[float, ...]:
        """The first and last clock time in the data; nothing if it has none."""
        tracks, stops = self.built.tracks, self.built.stops
        if tracks.t is None or not tracks.clock:
            return ()
        starts, ends = tracks.t[tracks.offsets[:-1]], tracks.t[tracks.offsets[1:] - 1]
        starts, ends = np.append(starts, stops.start), np.append(ends, stops.end)
        return () if np.isnan(starts).all() else (np.nanmin(starts), np.nanmax(ends))

    def track_names(self, tracks: np.ndarray) -> list[str]:
        """Return these tracks' ids, each after its name if a name field was kept."""
        ids = [self.built.ids[track] for track in tracks.tolist()]
        index = self._name_field()
        if index is None:
            return ids
        names = self.reading.carried_values(tracks)[index]
        return [
            f"{name.strip()} ({id_})" if isinstance(name, str) and name.strip() not in id_ else id_
            for name, id_ in zip(names, ids)
        ]

    def _name_field(self) -> int | None:
        fields = self.reading.source.fields()
        kept = [index for index in self.reading.carried if fields.at(index).type() == TEXT]
        matches = (
            index
            for pattern in _NAME_FIELDS
            for index in kept
            if re.fullmatch(pattern, fields.at(index).name(), re.IGNORECASE)
        )
        return next(matches, None)


def given(run: Run) -> dict[str, float | str]:
    """Return the settings that a run was given."""
    given: dict[str, float | str] = {}
    for definition in run.algorithm.parameterDefinitions():
        name, kind = definition.name(), definition.type()
        if kind == "enum":
            given[name] = definition.options()[run.choice(name)]
        elif kind == "number" and run.number(name) is not None:
            given[name] = run.number(name)
        elif kind == "field" and run.texts(name):
            given[name] = ", ".join(run.texts(name))
        elif kind == "string" and run.text(name):
            given[name] = run.text(name)
    return given
