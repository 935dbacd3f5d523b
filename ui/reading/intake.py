"""The steps of reading that points, tables and lines share."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...core.base.drawing import Canvas
from ...core.base.errors import InputError
from ...core.base.geometry import Geometry
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import UTC, Zone
from ...core.ingest import Built, Rules
from ...core.ingest.ids import Coded, lookalikes, tidied
from ..frame import Frame
from .coordinates import (
    Axes,
    give_sign,
    hemisphere_fields,
    is_flightradar,
    metres_named,
    numbers_of,
    points_of,
)
from .layer import Reading, field_index
from .reader import Reader, Wanted
from .suggestions import date_field
from .table import Table
from .workbook import Workbook

_FOOT = 0.3048  # metres


@dataclass(frozen=True, eq=False)
class Intake:
    """One input as it is being read.

    Attributes:
        named: for each parameter such as `ID_FIELD`, the names that it was given.
        zone, local_zone: that of stamps that state none, and that of the results.
        axes: the coordinates of a table.
        found: becomes `Reading.found`.
    """

    reader: Reader
    named: dict[str, list[str]]
    time_format: str
    zone: Zone
    local_zone: Zone
    rules: Rules
    frame: Frame
    axes: Axes | None
    found: dict[str, str] = field(default_factory=dict)

    def fields(self, parameter: str, *otherwise: str) -> list[int]:
        """Return the fields that a parameter names or, left out, those implied, or else these."""
        if parameter in self.reader.implied and not self.named.get(parameter):
            self.found[parameter] = self.reader.implied[parameter]
            otherwise = (self.found[parameter],)
        source, names = self.reader.source, self.named.get(parameter) or otherwise
        return list(dict.fromkeys(field_index(source, parameter, name) for name in names if name))

    def dates(self, time: list[int]) -> list[int]:
        """Find the field of dates that goes with a field of times, if one is needed."""
        needed = time and "DATE_FIELD" not in self.named
        if name := date_field(self.reader, time[0], self.time_format) if needed else "":
            self.found["DATE_FIELD"] = name
        return self.fields("DATE_FIELD", name)

    def measure(self, parameter: str, words: str) -> list[int]:
        """Return the field of metres that a parameter names, or else the only one named so."""
        settled = parameter in self.named or parameter in self.reader.implied
        names = [] if settled else metres_named(self.reader.source.fields(), words)
        if len(names) == 1:
            self.found[parameter] = names[0]
        elif names:
            message = tr(
                "Several fields could be {parameter}, so none is used: set it to one of {names}."
            )
            self.reader.notes.append(message.format(parameter=parameter, names=", ".join(names)))
        return self.fields(parameter, self.found.get(parameter, ""))

    def metres(self, parameter: str, table: Table, fields: list[int]) -> np.ndarray | None:
        """Read the field that `measure` gave. A guess that holds no numbers is given up."""
        if not fields:
            return None
        guessed, schema = parameter in self.found, self.reader.source.fields()
        with suppress(*[InputError] * guessed):
            values = numbers_of(table.values[fields[0]], parameter)
            if np.isfinite(values).any():
                feet = is_flightradar(schema.names()) and schema.at(fields[0]).name() == "Altitude"
                return values * _FOOT if feet else values
        if not self.found.pop(parameter, "") and len(table.fids):
            raise InputError(
                tr("{name} holds no numbers: choose another field.").format(name=parameter)
            )
        return None

    def table(self, labels: Sequence[int], times: Sequence[int], progress: Progress) -> Table:
        """Read these fields, and the geometry, which a table has in two more."""
        reader, axes, notes = self.reader, self.axes, self.reader.notes
        xy = self.fields("X_FIELD", axes.x) + self.fields("Y_FIELD", axes.y) if axes else []
        signs = hemisphere_fields(reader) if self.frame.in_degrees else {}
        reading, parsing = progress.split(6, 1 if xy else 0)
        wanted = Wanted([*labels, *signs.values()], [*times, *xy], self.zone != UTC)
        table = reader.read(wanted, reading)
        if isinstance(reader, Workbook) and self.time_format.strip().lower() == "spreadsheet":
            for column in (table.values[i] for i in times if table.values[i].dtype.kind in "if"):
                column[column >= 1] += reader.days_early
        if axes is not None:
            if axes.x == axes.y:
                y, _, x = np.char.partition(table.values[xy[0]].astype("S"), b",").T.copy()
            else:
                x, y = (table.values[i] if i in times else table.values.pop(i) for i in xy)
            table = replace(table, geometry=points_of(x, y, self.frame.in_degrees, parsing))
            self.found.update(X_FIELD=axes.x, Y_FIELD=axes.y, CRS=axes.crs.authid() or tr("none"))
        for axis, index in signs.items():
            if give_sign(table.geometry, axis, table.labels[index]):
                self.found[("E/W", "N/S")[axis]] = reader.source.fields().at(index).name()
        if self.frame.in_degrees and table.geometry.wrap_longitudes():
            notes.append(tr("Longitudes run from 0 to 360; outputs have them within ±180."))
        if not self.frame.metric:
            note = tr("The layer has no CRS, so distances are in its own units.")
            notes.append(f"{note} {tr('If it has one, set CRS.')}" if axes else note)
        return table

    def ids(self, table: Table, fields: Sequence[int]) -> list[Any]:
        """Return id columns, having checked that their text tells objects apart as it should."""
        columns = [table.labels[index] for index in fields]
        return [self._text_ids(c) if isinstance(c, Coded) else c for c in columns]

    def _text_ids(self, column: Coded) -> Coded:
        reader = self.reader
        if reader.encoding or not reader.spatial:
            column = tidied(column)
        if reader.encoding and (lost := [text for text in column.values if "\ufffd" in text]):
            message = tr(
                "Ids such as '{value}' cannot be decoded in the encoding {encoding}: set the "
                "layer's encoding, such as windows-1252, or save the file as UTF-8."
            )
            raise InputError(message.format(value=lost[0], encoding=reader.encoding))
        if alike := lookalikes(column):
            message = tr(
                "Ids such as '{one}' and '{other}' look alike, and were kept as two objects. If "
                "they are one, give them one spelling."
            )
            reader.notes.append(message.format(one=alike[0], other=alike[1]))
        return column

    def analysed(self, table: Table, progress: Progress) -> Geometry:
        return replace(table.geometry, xy=self.frame.to_analysis(table.geometry.xy, progress))

    def reading(
        self, table: Table, built: Built, carried: dict[int, np.ndarray], groups: Any = None
    ) -> Reading:
        geometry, frame = table.geometry, self.frame
        built = replace(built, zone=self.local_zone, groups=groups)
        xy = built.tracks.xy if frame.unchanged else geometry.xy.take(built.vertices, axis=0)
        canvas = Canvas(built.tracks, xy, built.tracks.z, frame.to_layer, frame.far)
        rows = geometry.features_of(built.vertices)
        fids = {index: table.fids[rows] for index, rows in carried.items()}
        return Reading(
            self.reader,
            frame,
            built,
            canvas,
            table.fids,
            fids,
            self.local_zone,
            self.found,
            rows,
            geometry.xy if self.axes else None,
        )
