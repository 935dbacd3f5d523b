"""Templates from the rows of a layer; and to and from a GeoPackage, without QGIS."""

from __future__ import annotations

import os
import warnings
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ..base import wkb
from ..base.errors import InputError, require
from ..base.geometry import Geometry
from ..base.projection import Projection
from ..base.tables import TRAJECTORY_FIELDS, Table, text_column, time_columns
from ..base.text import tr
from ..ingest import Built, Rules, Trips, build_lines, frames
from ..ingest.ids import factorize
from ..ingest.reasons import list_counts
from ..oddness.storing import is_cut_short
from .columns import STORED_FIELDS, from_columns, to_columns
from .templates import Templates

_AS_THEY_ARE = Rules(max_gap=0, max_speed=0, trips=Trips.WHOLE)


def wanted_fields(fields: Collection[str]) -> list[str]:
    """Return which of a layer's fields, in lower case, `from_layer` needs.

    A drawn layer may have a `limit` or a `format` of its own, which means something else.
    """
    ours = set(TRAJECTORY_FIELDS) <= set(fields)
    stored = "limit" in fields and ("cluster_id" in fields or ours)
    wanted = [*(STORED_FIELDS if stored else ["cluster_id"]), *["traj_id"] * ours]
    return [name for name in wanted if name in fields]


def from_layer(
    lines: Geometry,
    geographic: bool,
    columns: Mapping[str, Any],
    counter: bool | None,
    names: Any = None,
) -> tuple[Templates, str]:
    """Return saved templates or drawn routes, and a warning if any is unusable or incomplete.

    Only our own M is time: a drawn route's may be a distance. Where a format dropped M there is no
    time, as an even pace would make ordinary waits look odd.

    Args:
        lines: in the coordinates of the analysis.
        columns: the `wanted_fields`.
        counter: whether `start_time` holds numbers; None if there is no such field.
        names: a column that names the routes.
    """
    if not len(lines):
        raise InputError(
            tr(
                "TEMPLATES has no routes: check its filter and its selection. If clustering "
                "found none, give it more tracks, or lower MIN_SIZE."
            )
        )
    ours = "limit" in columns or "traj_id" in columns
    lines = lines if ours else replace(lines, m=None)
    time_format = None if counter is None else "counter" if counter else "seconds"
    rows = [np.arange(len(lines))]
    try:
        built = build_lines(lines, geographic, rows, None, None, time_format, _AS_THEY_ARE, ours)
    except InputError as error:
        raise InputError(f"TEMPLATES: {error}") from error

    def texts(column: Any) -> list[str]:
        codes, distinct = factorize(column)
        return [text or "" for text in text_column(distinct, codes[built.rows])]

    values = {name: texts(column) for name, column in columns.items()}
    templates = from_columns(built.tracks, values, None if names is None else texts(names))
    notes = []
    if skipped := built.account.skipped:
        notes.append(tr("Lines skipped in TEMPLATES ({why})").format(why=list_counts(skipped)))
    if any(map(is_cut_short, templates.extras["traffic"])):
        notes.append(
            tr(
                "TEMPLATES has lost its regular traffic, as a Shapefile cuts long texts short, so "
                "oddness is judged by the routes' lines alone. Cluster again, and save it as a "
                "GeoPackage."
            )
        )
    return templates, "\n".join(notes)


def load(path: Any, layer: str | None, name_field: str | None) -> Templates:
    """Read by way of Arrow, as only that keeps the times in M."""
    pyogrio, pyarrow = _packages("Templates.load")
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Measured")
            layer = layer or _only_layer(pyogrio.list_layers(path))
            about, rows = pyogrio.raw.read_arrow(os.fspath(path), layer=layer)
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
        raise InputError(f"TEMPLATES: {error}") from error
    if not _holds_lines(about["geometry_type"]):
        raise InputError(tr("TEMPLATES is not a line layer: give saved templates or drawn routes."))
    fields = {name.lower(): rows[name] for name in about["fields"]}
    if name_field and name_field.lower() not in fields:
        message = tr("There is no column '{name}': choose from {names}.")
        raise InputError(message.format(name=name_field, names=", ".join(fields)))
    projection, start = Projection(about["crs"]), fields.get("start_time")
    lines = frames.geometry_of(rows[about["geometry_name"] or "wkb_geometry"].to_pylist(), wkb.LINE)
    if projection.in_degrees:
        lines.wrap_longitudes()
    templates, warning = from_layer(
        replace(lines, xy=projection.to_analysis(lines.xy)),
        projection.geographic,
        {name: fields[name].to_pylist() for name in wanted_fields(fields)},
        None if start is None else pyarrow.types.is_floating(start.type),
        fields[name_field.lower()].to_pylist() if name_field else None,
    )
    if warning:
        warnings.warn(warning, stacklevel=3)
    return templates


def save(templates: Templates, path: Any, layer: str | None) -> None:
    pyogrio, pyarrow = _packages("Templates.save")
    if not os.fspath(path).lower().endswith(".gpkg"):
        raise InputError(tr("Only a GeoPackage keeps templates whole: end the name with .gpkg."))
    tracks, built = templates.tracks, Built.of(templates.tracks)
    spans = tracks.offsets[:-1], tracks.offsets[1:] - 1
    table = Table({**time_columns(tracks, *spans), **to_columns(templates, {})}, spans)
    rows = pyarrow.Table.from_pandas(frames.to_frame(table, built, None))
    shapes = pyarrow.array(wkb.encode_lines(frames.drawn(table, built)), pyarrow.binary())
    flat, high = "MultiLineString", "MultiLineString Z"
    if tracks.t is not None:
        flat, high = "Measured MultiLineString", "Measured 3D MultiLineString"
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        pyogrio.raw.write_arrow(
            rows.append_column("geom", shapes),
            os.fspath(path),
            layer=layer,
            geometry_name="geom",
            geometry_type=flat if tracks.z is None else high,
            crs=built.projection.crs,
        )


def _only_layer(layers: np.ndarray) -> str | None:
    """Return the one layer of lines, given each layer's name and type."""
    names = [name for name, kind in layers if _holds_lines(kind)]
    if len(names) > 1:
        message = tr("The file has several layers of lines: give one of {names} as layer.")
        raise InputError(message.format(names=", ".join(names)))
    return names[0] if names else None


def _holds_lines(kind: str | None) -> bool:
    return "LineString" in str(kind) or kind == "Unknown"


def _packages(purpose: str) -> list[Any]:
    return [require(name, name, purpose) for name in ("pyogrio", "pyarrow")]
