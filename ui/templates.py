"""The templates layer in QGIS. `core.clustering.columns` has its fields."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from qgis.core import Qgis, QgsProcessingFeatureSource, QgsWkbTypes

from ..core.base.errors import InputError
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Templates
from ..core.clustering.files import from_layer, wanted_fields
from .frame import Frame
from .reading.layer import field_index
from .reading.reader import Reader, Scope, Wanted


class Routes(NamedTuple):
    """Templates, with the name of each one's route, and a warning if any line was unusable."""

    templates: Templates
    names: list[str]
    warning: str = ""

    @classmethod
    def of(cls, templates: Templates, warning: str = "") -> Routes:
        return cls(templates, templates.route_names(), warning)

    @property
    def ids(self) -> np.ndarray:
        return self.templates.ids

    def tag(self, route: int) -> str:
        """Return a route's label for a map or a table."""
        name = self.names[route]
        return f"#{name}" if name.isdigit() else name

    def legend(self, sizes: np.ndarray) -> dict[int, str]:
        """Return the label of each `cluster_id`, with its number of tracks, the busiest first."""
        firsts = sorted(np.unique(self.ids, return_index=True)[1], key=lambda first: -sizes[first])
        return {int(self.ids[first]): f"{self.tag(first)} ({sizes[first]:,})" for first in firsts}

    def title(self, route: int) -> str:
        """Return a route's name within a sentence."""
        name = self.names[route]
        return tr("route {number}").format(number=name) if name.isdigit() else name


def read_routes(
    source: QgsProcessingFeatureSource, frame: Frame, name_field: str, progress: Progress
) -> Routes:
    """Read a saved templates layer, or any line layer of routes that a user drew."""
    if QgsWkbTypes.geometryType(source.wkbType()) != Qgis.GeometryType.Line:
        raise InputError(tr("TEMPLATES is not a line layer: give saved templates or drawn routes."))
    schema = source.fields()
    names = [name.lower() for name in schema.names()]
    indices = {name: names.index(name) for name in wanted_fields(names)}
    named = [field_index(source, "TEMPLATE_ID_FIELD", name_field)] if name_field else []
    fields = sorted({*indices.values(), *named})
    table = Reader(source, Scope()).read(Wanted(fields, []), progress)
    if frame.in_degrees:
        table.geometry.wrap_longitudes()
    start = schema.lookupField("start_time")
    found = from_layer(
        replace(table.geometry, xy=frame.to_analysis(table.geometry.xy)),
        frame.geographic,
        {name: table.labels[index] for name, index in indices.items()},
        None if start < 0 else schema.at(start).isNumeric(),
        table.labels[named[0]] if named else None,
    )
    return Routes.of(*found)
