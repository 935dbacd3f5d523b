"""The templates layer, a stored format: what is written to it, and how it is read back."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from qgis.core import Qgis, QgsProcessingFeatureSource, QgsWkbTypes

from ..core.building import Rules, build_lines
from ..core.building.ids import factorize
from ..core.building.reasons import list_counts
from ..core.clustering import EXTRA_FIELDS, Clustering, Templates
from ..core.errors import InputError
from ..core.progress import Progress
from ..core.text import tr
from .fields import is_ours
from .frame import Frame
from .reading.layer import field_index
from .reading.table import collect, iterate
from .writing import Columns

FORMAT = 1


class Routes(NamedTuple):
    """Templates, with each one's `cluster_id` and name, and a warning if any line was unusable."""

    templates: Templates
    ids: np.ndarray
    names: list[str]
    warning: str


def template_columns(result: Clustering) -> Columns:
    count = len(result.sizes)
    return {
        "cluster_id": np.arange(1, count + 1),
        "coarse_id": result.coarse[result.template_tracks] + 1,
        "size": result.sizes,
        "share": result.sizes / len(result.labels),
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
    geometry = table.geometry
    if frame.in_degrees:
        geometry.wrap_longitudes()
    geometry = replace(geometry, xy=frame.to_analysis(geometry.xy), m=None)
    try:
        built = build_lines(geometry, frame.geographic, [table.fids], None, None, None, Rules())
    except InputError as error:
        raise InputError(f"TEMPLATES: {error}") from error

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
    warning = ""
    if built.account.skipped:
        warning = tr("Lines skipped in TEMPLATES ({why})").format(
            why=list_counts(built.account.skipped)
        )
    return Routes(
        templates.take(order), ids[order], [labels[i] or str(ids[i]) for i in order], warning
    )


def _number(text: str) -> float:
    """Some formats, and some edits, turn a number field into text."""
    try:
        return float(text)
    except ValueError:
        return np.nan
