"""The templates layer, a stored format: what is written to it, and how it is read back."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from qgis.core import Qgis, QgsFields, QgsProcessingFeatureSource, QgsWkbTypes

from ..core.base.errors import InputError
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import EXTRA_FIELDS, Clustering, Templates
from ..core.flows.profiles import Profiles
from ..core.ingest import Built, Rules, build_lines
from ..core.ingest.ids import factorize
from ..core.ingest.reasons import list_counts
from ..core.ingest.rules import Trips
from .fields import is_ours
from .frame import Frame
from .reading.iterator import iterate
from .reading.layer import field_index
from .reading.table import Table, collect
from .writing import Columns

FORMAT = 2
"""Format 1 had no extra field but `along`. A field that is missing takes its default."""

_AS_THEY_ARE = Rules(max_gap=0, max_speed=0, trips=Trips.WHOLE)


class Routes(NamedTuple):
    """Templates, with each one's `cluster_id` and name, and a warning if any line was unusable."""

    templates: Templates
    ids: np.ndarray
    names: list[str]
    warning: str = ""

    @classmethod
    def numbered(cls, templates: Templates) -> Routes:
        ids = np.arange(1, len(templates) + 1)
        return cls(templates, ids, list(map(str, ids.tolist())))

    def merged(self, labels: np.ndarray) -> np.ndarray:
        """Templates that share a `cluster_id` are one route: give their tracks to the first."""
        return np.append(np.searchsorted(self.ids, self.ids), -1)[labels]

    def tag(self, route: int) -> str:
        """Return a route's label for a map or a table."""
        name = self.names[route]
        return f"#{name}" if name.isdigit() else name

    def legend(self, sizes: np.ndarray) -> dict[int, str]:
        """Return the label of each `cluster_id`, with its number of tracks."""
        firsts = np.unique(self.ids, return_index=True)[1].tolist()
        return {int(self.ids[first]): f"{self.tag(first)} ({sizes[first]:,})" for first in firsts}

    def title(self, route: int) -> str:
        """Return a route's name within a sentence."""
        name = self.names[route]
        return tr("route {number}").format(number=name) if name.isdigit() else name


def template_columns(result: Clustering, profiles: Profiles) -> Columns:
    count = len(result.sizes)
    return {
        "cluster_id": np.arange(1, count + 1),
        "coarse_id": result.coarse[result.template_tracks] + 1,
        "size": result.sizes,
        "share": result.sizes / len(result.labels),
        "objects": profiles.objects,
        "typ_time": profiles.typical_time,
        "spread": result.spreads,
        "limit": result.templates.limits,
        **result.templates.extras,
        "format": np.full(count, FORMAT),
    }


def read_routes(
    source: QgsProcessingFeatureSource, frame: Frame, name_field: str, progress: Progress
) -> Routes:
    """Read a saved templates layer, or any line layer of routes that a user drew."""
    if QgsWkbTypes.geometryType(source.wkbType()) != Qgis.GeometryType.Line:
        raise InputError(tr("TEMPLATES is not a line layer: give saved templates or drawn routes."))
    names = [name.lower() for name in source.fields().names()]
    # A drawn layer may have a `limit` or a `format` of its own, which means something else.
    stored = "limit" in names and ("cluster_id" in names or is_ours(source.fields()))
    wanted = ["cluster_id", *(["limit", "format", *EXTRA_FIELDS] if stored else [])]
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

    def texts(index: int | None) -> list[str]:
        if index is None:
            return [""] * len(built.rows)
        codes, distinct = factorize(table.labels[index])
        return [distinct[code] if code >= 0 else "" for code in codes[built.rows].tolist()]

    def numbers(name: str) -> np.ndarray:
        return np.array([_number(text) for text in texts(indices.get(name))])

    if (numbers("format") > FORMAT).any():
        raise InputError(tr("TEMPLATES was saved by a later TrajSift: upgrade the plugin."))
    ids = numbers("cluster_id")
    unnumbered = ~((ids == np.round(ids)) & (np.abs(ids) < 2**30))
    ids[unnumbered] = ids[~unnumbered].max(initial=0) + 1 + np.arange(unnumbered.sum())
    ids = ids.astype(np.int64)
    labels = texts(named[0] if named else indices.get("cluster_id"))
    extras = {name: numbers(name) for name in EXTRA_FIELDS}
    templates = Templates.from_tracks(built.tracks, numbers("limit"), extras)
    order = np.argsort(ids, kind="stable")  # ties between templates go to the lower id
    skipped = built.account.skipped
    warning = tr("Lines skipped in TEMPLATES ({why})").format(why=list_counts(skipped))
    names = [labels[row] or str(ids[row]) for row in order]
    return Routes(templates.take(order), ids[order], names, warning if skipped else "")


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


def _number(text: str) -> float:
    """Some formats, and some edits, turn a number field into text."""
    try:
        return float(text)
    except ValueError:
        return np.nan
