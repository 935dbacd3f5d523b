"""Tables as pandas frames and GeoDataFrames, and the geometry of a GeoDataFrame as arrays."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ..base import wkb
from ..base.drawing import Canvas
from ..base.errors import InputError, require
from ..base.geometry import Geometry
from ..base.tables import Table, free_names
from ..base.text import tr

if TYPE_CHECKING:
    from .built import Built


def is_spatial(data: Any) -> bool:
    """Tell a GeoDataFrame or a GeoSeries from other things, without importing GeoPandas."""
    return hasattr(type(data), "to_crs")


def geometry_of(blobs: Any, kind: int) -> Geometry:
    """Read well-known binary of `wkb.POINT` or `wkb.LINE`, with any Z and M that it has."""
    found = wkb.decode(wkb.Blobs.of([b or b"" for b in blobs]), kind, True, True, lambda _: b"")
    z, m = (None if v is None or np.isnan(v).all() else v for v in (found.z, found.m))
    return replace(found, z=z, m=m)


def to_frame(table: Table, built: Built, features: Any) -> Any:
    """Return a table's own fields, and then those that it takes from the user's frames."""
    pandas = require("pandas", "pandas", "to_frame")
    frame = pandas.DataFrame({name: _array(pandas, c) for name, c in table.columns.items()})
    theirs = _their_rows(table, built, features)
    if theirs is None or theirs.ndim == 1:
        return frame
    if is_spatial(theirs):
        theirs = theirs.drop(columns=theirs.geometry.name)
    names = free_names(list(frame), list(map(str, theirs)))
    return pandas.concat([frame, theirs.set_axis(names, axis=1).reset_index(drop=True)], axis=1)


def to_geopandas(table: Table, built: Built, features: Any) -> Any:
    """Return `to_frame` with geometry. Lines have no M, which GeoPandas cannot save."""
    geopandas = require("geopandas", "geopandas", "to_geopandas")
    frame, projection = to_frame(table, built, features), built.projection
    theirs = _their_rows(table, built, features)
    if table.spans is not None or table.lines is not None:
        lines = replace(drawn(table, built), m=None)
        shapes = geopandas.array.from_wkb(np.array(wkb.encode_lines(lines), dtype=object))
    elif is_spatial(theirs):
        shapes = theirs.geometry.values
    elif table.points is not None:
        shapes = geopandas.points_from_xy(*projection.to_frame(table.points).T)
    elif table.areas is not None:
        shapes = geopandas.GeoSeries(table.areas).transform(projection.to_frame).make_valid().values
    elif table.rows is not None and built.origin is not None:
        shapes = geopandas.points_from_xy(*built.origin.xy[table.rows].T)
    else:
        raise InputError(tr("This output is a table with no geometry: use to_frame."))
    frame = frame.rename(columns={"geometry": "geometry_in"})
    result = geopandas.GeoDataFrame(frame, geometry=shapes, crs=shapes.crs or projection.crs)
    on_theirs = table.features is not None and is_spatial(theirs) and theirs.crs
    return result.to_crs(theirs.crs) if on_theirs else result


def drawn(table: Table, built: Built) -> Geometry:
    """Return a table's lines in the coordinates of the input, cut at the edge of the map."""
    projection, tracks = built.projection, built.tracks if table.lines is None else table.lines
    if table.lines is None and built.origin is not None:
        xy = built.origin.xy[built.vertices]
    else:
        xy = projection.to_frame(tracks.xy)
    canvas = Canvas(tracks, xy, tracks.z, projection.to_frame, projection.far)
    return canvas.pieces(*table.spans) if table.spans else canvas.whole(np.arange(len(tracks)))


def _their_rows(table: Table, built: Built, features: Any) -> Any:
    """Return the row of the user's own frame that goes with each of a table's rows, or None."""
    choices = [(features, table.features)]
    if built.origin is not None:
        choices += [(built.origin.kept, table.tracks), (built.origin.data, table.rows)]
    return next((f.iloc[rows] for f, rows in choices if f is not None and rows is not None), None)


def _array(pandas: Any, column: Any) -> Any:
    """Give a column a type that does not depend on its values, so that frames can be joined."""
    if isinstance(column, list):
        return pandas.array(column, dtype="string")
    if column.dtype.kind == "M":
        return pandas.DatetimeIndex(column).tz_localize("UTC")
    values, missing = np.asarray(column), np.ma.getmaskarray(column)
    if values.dtype.kind == "f":
        return np.where(missing | np.isinf(values), np.nan, values)
    if values.dtype.kind == "b":
        return pandas.arrays.BooleanArray(values, missing) if np.ma.isMA(column) else values
    values = values.astype(np.int64)
    return pandas.arrays.IntegerArray(values, missing) if np.ma.isMA(column) else values
