"""A polygon around the bulk of a cluster's members."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..base import ground, groups
from ..base.errors import require
from ..base.progress import Callback, Progress
from ..base.trajectories import Trajectories
from ..ingest import takes_built
from .pipeline import Clustering

_POINTS = 300
_MEMBERS = 60  # more add little to the outline


def shapely(module: str = "geometry") -> Any:
    """Import a module of Shapely, or say how to install it."""
    return require(f"shapely.{module}", "shapely", "CORRIDORS")


@takes_built
def corridors(
    tracks: Trajectories, result: Clustering, progress: Callback | None = None
) -> list[Any]:
    """Return a valid Shapely multi-polygon for each cluster, in the coordinates of `tracks`.

    It is the ground that the members within the cluster's spread pass over, with a margin, and
    with the narrow spaces between them filled.
    """
    geometry, union = shapely(), shapely("ops").unary_union
    labels, distance, spreads = result.labels, result.distance, result.spreads
    bulk = np.flatnonzero((labels >= 0) & (distance <= np.append(spreads, 0)[labels] * (1 + 1e-9)))
    polygons = []
    for cluster, (spread, rows) in enumerate(zip(spreads, groups.members(labels[bulk]))):
        Progress(progress)(cluster / len(spreads))
        members = tracks.shuffled(bulk[rows])[:_MEMBERS]
        points = tracks.take(members).resample(_POINTS).reshape(len(members) * _POINTS, -1)
        plane = ground.Plane(points)
        flat = plane.project(points)
        extent = max(float(ground.norm(np.ptp(flat, axis=0))), 1e-9)
        margin = float(np.clip(spread / 3, 0.004 * extent, 0.015 * extent))
        lines = (geometry.LineString(line) for line in np.split(flat, len(members)))
        swept = union([line.simplify(margin / 3).buffer(3 * margin, 3) for line in lines])
        outline = swept.buffer(-2 * margin, 3).simplify(margin / 10)
        pieces = []
        for polygon in _polygons(outline):
            shell, *holes = (
                _from_plane(geometry, union, plane, np.array(ring.coords))
                for ring in (polygon.exterior, *polygon.interiors)
            )
            pieces.append(shell.difference(union(holes)) if holes else shell)
        polygons.append(geometry.MultiPolygon(_polygons(union(pieces))))
    return polygons


def _polygons(shape: Any) -> list[Any]:
    parts = getattr(shape, "geoms", [shape])
    return [part for part in parts if part.geom_type == "Polygon" and not part.is_empty]


def _from_plane(geometry: Any, union: Any, plane: ground.Plane, ring: np.ndarray) -> Any:
    """Return the area inside a ring; on the Earth, cut at ±180° and closed over a pole."""
    if len(plane.centre) == 2:
        return geometry.Polygon(plane.unproject(ring)).buffer(0)
    # A straight edge in the plane is curved in degrees, so it gets more vertices.
    along = np.append(0, np.cumsum(ground.norm(np.diff(ring, axis=0))))
    stations = np.union1d(along, np.linspace(0, along[-1], 200))
    ring = np.column_stack([np.interp(stations, along, column) for column in ring.T])
    longitude, latitude = ground.to_degrees(plane.unproject(ring))
    longitude = np.degrees(np.unwrap(np.radians(longitude)))
    degrees = np.column_stack([longitude, latitude])
    if abs(longitude[-1] - longitude[0]) > 180:
        pole = np.copysign(90, latitude.mean())
        degrees = np.vstack([degrees, [longitude[-1], pole], [longitude[0], pole]])
    if np.abs(longitude).max() <= 180:
        return geometry.Polygon(degrees).buffer(0)
    world = geometry.box(-180, -90, 180, 90)
    turns = (geometry.Polygon(degrees + np.array([shift, 0])) for shift in (-360, 0, 360))
    return union([part for turn in turns for part in _polygons(turn.buffer(0).intersection(world))])
