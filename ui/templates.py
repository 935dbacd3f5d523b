"""The templates layer in QGIS. `core.clustering.columns` has its fields."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from qgis.core import Qgis, QgsFields, QgsProcessingFeatureSource, QgsWkbTypes

from ..core.base.errors import InputError
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Templates
from ..core.clustering.columns import STORED_FIELDS, from_columns
from ..core.ingest import Built, Rules, build_lines
from ..core.ingest.ids import factorize
from ..core.ingest.reasons import list_counts
from ..core.ingest.rules import Trips
from .fields import is_ours
from .frame import Frame
from .reading.iterator import iterate
from .reading.layer import field_index
from .reading.table import Table, collect

_AS_THEY_ARE = Rules(max_gap=0, max_speed=0, trips=Trips.WHOLE)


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
    names = [name.lower() for name in source.fields().names()]
    # A drawn layer may have a `limit` or a `format` of its own, which means something else.
    stored = "limit" in names and ("cluster_id" in names or is_ours(source.fields()))
    wanted = STORED_FIELDS if stored else ["cluster_id"]
    indices = {name: names.index(name) for name in wanted if name in names}
    named = [field_index(source, "TEMPLATE_ID_FIELD", name_field)] if name_field else []
    fields = sorted({*indices.values(), *named})
    table = collect(source, iterate(source, fields), fields, [], progress)
    if not len(table.fids):
        raise InputError(
            tr(
                "TEMPLATES has no routes: check its filter and its selection. If clustering "
                "found none, give it more tracks, or lower MIN_SIZE."
            )
        )
    built = _lines(table, frame, source.fields(), stored)

    def texts(index: int) -> list[str]:
        codes, distinct = factorize(table.labels[index])
        return [distinct[code] if code >= 0 else "" for code in codes[built.rows].tolist()]

    columns = {name: texts(index) for name, index in indices.items()}
    templates = from_columns(built.tracks, columns, texts(named[0]) if named else None)
    skipped = built.account.skipped
    warning = tr("Lines skipped in TEMPLATES ({why})").format(why=list_counts(skipped))
    return Routes.of(templates, warning if skipped else "")


def _lines(table: Table, frame: Frame, fields: QgsFields, stored: bool) -> Built:
    """Take each line as it is. Only our own M is time: a drawn route's may be a distance.

    Where a format dropped M there is no time, as an even pace would make ordinary waits look odd.
    """
    geometry, ours = table.geometry, stored or is_ours(fields)
    if frame.in_degrees:
        geometry.wrap_longitudes()
    geometry = replace(geometry, xy=frame.to_analysis(geometry.xy), m=geometry.m if ours else None)
    start = fields.lookupField("start_time")
    time_format = None if start < 0 else "counter" if fields.at(start).isNumeric() else "seconds"
    try:
        return build_lines(
            geometry, frame.geographic, [table.fids], None, None, time_format, _AS_THEY_ARE, ours
        )
    except InputError as error:
        raise InputError(f"TEMPLATES: {error}") from error
