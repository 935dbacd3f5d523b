"""Gates and zones as straight edges, in the coordinates of the tracks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Callable, Optional

import numpy as np

from ..base import ground
from ..base.errors import InputError, check_range, require
from ..base.ragged import offsets_of, owners, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories
from .borders import Borders, leftness
from .boxes import Boxes, Pairs

Projection = Optional[Callable[[np.ndarray], np.ndarray]]

_DEGREE = 111_200.0  # metres
_PIECE = 0.05  # degrees: an edge this short is straight, to a metre, in any projection
_SIDES = 128  # of a circle
_NUDGE = 1e-13 * np.array([1, 0.618034])  # of the largest coordinate: a thousand roundings


class Shapes:
    """Lines or areas, checked and indexed.

    Args:
        shapes: Shapely geometries or arrays of coordinates; or a mapping from names to them.
        names: their names. One that is blank becomes its number, and a repeat gains a number.
        areas: they are zones, not gates.
        geographic: the tracks are in degrees.
        radius: the ground distance that makes a point a zone.
        project: converts (n, 2) coordinates of the shapes to those of the tracks.

    Attributes:
        names: distinct text for each.
        middles, sizes: the middle of each one's bounds, and the ground distance across them.
        outlines, outline_shapes: all their lines or rings, and the shape of each.
    """

    def __init__(
        self,
        shapes: Iterable[Any],
        names: Sequence[Any] | None,
        areas: bool,
        geographic: bool,
        radius: float | None = None,
        project: Projection = None,
    ) -> None:
        check_range("RADIUS", radius, 0, 1e6 if geographic else 1e15)
        if isinstance(shapes, Mapping):
            names, shapes = list(shapes), shapes.values()
        shapes = [shapes] if hasattr(shapes, "wkb") else list(shapes)
        self.areas, self._geographic, self._project = areas, geographic, project
        self._parameter = "ZONES" if areas else "GATES"
        if not shapes or (names is not None and len(names) != len(shapes)):
            message = tr("{parameter} needs one shape or more, and a name for each if any has one.")
            raise InputError(message.format(parameter=self._parameter))
        self.names = _distinct([None] * len(shapes) if names is None else names)
        paths = [self._paths(shape, name, radius) for shape, name in zip(shapes, self.names)]
        owner = owners(offsets_of(np.array([len(some) for some in paths])))
        lines = [path for some in paths for path in some]
        self._index(np.concatenate(lines), offsets_of(np.array(list(map(len, lines)))), owner)

    def __len__(self) -> int:
        return len(self.names)

    def crossed(self, starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
        """Intersect the steps between (2, n) points with the edges. A step with a NaN is left out.

        Returns:
            For each intersection, in order: its step, its shape, its share of the way along the
            step, and whether it goes from the edge's left to its right.
        """
        step, edge, share, forward = self._borders.crossed(starts, ends)
        return [step, self._owner[edge], share, forward]

    def near(self, xy: np.ndarray, shape: np.ndarray, margin: float) -> np.ndarray:
        """Mark the (2, n) points that may be within a ground distance of their shapes' bounds."""
        poleward = np.maximum(-self._low, self._high) + margin / _DEGREE
        reach = margin / ground_scale(np.minimum(poleward, 90), self._geographic)
        xy = self._beside(xy, shape)
        within = xy >= (self._low - reach).take(shape, axis=1)
        within &= xy <= (self._high + reach).take(shape, axis=1)
        return within[0] & within[1]

    def holding(self, xy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return each of (2, n) points that is in a zone, with that zone."""
        turns = np.array([0, -360, 360] if self._at_180 else [0])
        copies = np.stack([np.add.outer(turns, xy[0]).ravel(), np.tile(xy[1], len(turns))])
        pairs = map(np.stack, Boxes(copies, copies).meeting(self._bounds))
        point, place = np.concatenate([np.empty((2, 0), dtype=np.int64), *pairs], axis=1)
        keys = np.unique(point % xy.shape[1] * len(self) + self._order[place])
        point, shape = np.divmod(keys, len(self))

        # A ray from a point that is inside, due south, crosses an odd number of edges.
        xy, crossings = self._beside(xy[:, point], shape), self._south_pole[shape].astype(np.int64)
        rays = Boxes(xy, np.stack([xy[0], np.full(len(shape), -1e30)]))
        for ray, edge in self._own_edges(rays, shape):
            start, a, b = xy[:, ray], self._a[:, edge], self._b[:, edge]
            spans = (a[0] > start[0]) != (b[0] > start[0])
            below = (leftness(start, a, b) > 0) == (b[0] > a[0])
            np.add.at(crossings, ray[spans & below], 1)
        return point[crossings % 2 == 1], shape[crossings % 2 == 1]

    def apart(self, xy: np.ndarray, shape: np.ndarray, margin: np.ndarray) -> np.ndarray:
        """Return the ground distance from (2, n) points to their shapes' edges.

        Any that is over its `margin` may be given as larger still.
        """
        xy, scale = self._beside(xy, shape), ground_scale(xy, self._geographic)
        squares, reach = np.full(len(shape), np.inf), margin / scale
        low, high = self._low.take(shape, axis=1), self._high.take(shape, axis=1)
        rows = np.flatnonzero(((xy + reach >= low) & (xy - reach <= high)).all(axis=0))
        boxes = Boxes((xy - reach).take(rows, axis=1), (xy + reach).take(rows, axis=1))
        for found, edge in self._own_edges(boxes, shape[rows]):
            row = rows[found]
            a, units = self._a.take(edge, axis=1), scale.take(row, axis=1)
            along = (self._b.take(edge, axis=1) - a) * units
            away = (xy.take(row, axis=1) - a) * units
            share = (along * away).sum(axis=0) / np.maximum((along * along).sum(axis=0), 1e-300)
            away -= np.clip(share, 0, 1) * along
            np.minimum.at(squares, row, (away * away).sum(axis=0))
        return np.sqrt(squares)

    def _own_edges(self, boxes: Boxes, shape: np.ndarray) -> Pairs:
        """Pair each box with the edges of its own shape that it may meet."""
        return boxes.meeting_among(self._edges, self._firsts[shape], self._counts[shape])

    def _beside(self, xy: np.ndarray, shape: np.ndarray) -> np.ndarray:
        """Take the longitude that is on the shape's own side of 180°."""
        if not self._at_180:
            return xy
        return np.stack([xy[0] + 360 * np.rint((self._meridians[shape] - xy[0]) / 360), xy[1]])

    def _paths(self, shape: Any, name: str, radius: float | None) -> list[np.ndarray]:
        """Return a shape's lines or rings, or say what is wrong with it."""
        if shape is not None and not hasattr(shape, "geom_type"):
            geometry = require("shapely.geometry", "shapely", self._parameter)
            try:
                xy = np.asarray(shape, dtype=float)
                line = geometry.Polygon if self.areas else geometry.LineString
                shape = geometry.Point(xy) if xy.ndim == 1 else line(xy)
            except Exception as error:  # each release of Shapely has its own
                raise self._refusal(name, tr("is not a list of enough (x, y) points")) from error
        if shape is None or shape.is_empty:
            raise self._refusal(name, tr("has no geometry: draw it or delete it"))
        kind = shape.geom_type
        if self.areas and kind.endswith("Point"):
            if not radius:
                raise self._refusal(name, tr("is a point: give a RADIUS"))
            return self._circles(np.concatenate(_vertices(shape)), radius, name)
        if not kind.endswith("Polygon" if self.areas else ("LineString", "LinearRing")):
            wanted = tr("a polygon or a point") if self.areas else tr("a line")
            raise self._refusal(
                name, tr("is a {kind}: give {wanted}").format(kind=kind, wanted=wanted)
            )
        paths = _vertices(shape.boundary if self.areas else shape)
        if not shape.is_valid and not self._crosses_180(paths):
            why = require("shapely.validation", "shapely", self._parameter).explain_validity(shape)
            raise self._refusal(name, tr("is invalid ({why}): run Fix Geometries").format(why=why))
        return paths if self._project is None else [self._projected(p, name) for p in paths]

    def _crosses_180(self, paths: list[np.ndarray]) -> bool:
        """Tell whether a shape in degrees jumps there, so that Shapely cannot judge it."""
        return self._geographic and not self._project and any(_turns(p[:, 0]).any() for p in paths)

    def _projected(self, path: np.ndarray, name: str) -> np.ndarray:
        """Convert a path, with enough vertices to keep to its edges as they were drawn."""
        moved = self._on_map(path, name)
        if not self._geographic:
            return moved
        moved[1:, 0] += 360 * np.cumsum(_turns(moved[:, 0]))
        pieces = 1 + (np.abs(np.diff(moved, axis=0)).max(axis=1) / _PIECE).astype(np.int64)
        if pieces.max() == 1:
            return moved
        edge = owners(offsets_of(pieces))
        shares = ranges(np.zeros_like(pieces), pieces) / pieces[edge]
        dense = path[edge] + shares[:, None] * np.diff(path, axis=0)[edge]
        return self._on_map(np.concatenate([dense, path[-1:]]), name)

    def _on_map(self, xy: np.ndarray, name: str) -> np.ndarray:
        xy = xy if self._project is None else np.array(self._project(xy))
        if not (np.abs(xy) <= self._limits).all():
            raise self._off_map(name)
        return xy

    def _circles(self, xy: np.ndarray, radius: float, name: str) -> list[np.ndarray]:
        """Return the outline of the ground that is within `radius` of any of these points."""
        angles = 2 * np.pi * (np.arange(_SIDES + 1) % _SIDES) / _SIDES
        ring = radius * np.stack([np.cos(angles), np.sin(angles)], axis=1)
        points = ground_points(self._on_map(xy, name), self._geographic)
        plane = ground.Plane(points[:1])
        rings = list(plane.project(points)[:, None] + ring)
        if len(rings) > 1:
            polygon = require("shapely.geometry", "shapely", "ZONES").Polygon
            union = require("shapely.ops", "shapely", "ZONES").unary_union([*map(polygon, rings)])
            rings = _vertices(union.boundary)
        return [coordinates(plane.unproject(flat)) for flat in rings]

    def _index(self, xy: np.ndarray, offsets: np.ndarray, path_owner: np.ndarray) -> None:
        path = owners(offsets)
        owner = path_owner[path]
        astray = ~(np.abs(xy) <= self._limits).all(axis=1)
        if astray.any():
            raise self._off_map(self.names[owner[astray.argmax()]])
        poles = np.zeros(len(self))
        if self._geographic:
            xy, poles = _unwrapped(xy, offsets, path_owner)
            poles *= self.areas
        self.outlines = Trajectories(xy, offsets, geographic=self._geographic)
        self.outline_shapes = path_owner
        xy = xy + np.abs(xy).max() * _NUDGE  # so that no fix lies exactly on an edge or a corner

        starts = np.searchsorted(owner, np.arange(len(self)))
        low, high = np.minimum.reduceat(xy, starts), np.maximum.reduceat(xy, starts)
        self._meridians, self._south_pole = (low + high)[:, 0] / 2, poles < 0
        low[poles < 0, 1], high[poles > 0, 1] = -90, 90
        self.middles = coordinates(ground_points((low + high) / 2, self._geographic))
        self.sizes = np.hypot(*((high - low).T * ground_scale(self.middles.T, self._geographic)))
        self._at_180 = self._geographic and (np.abs([low, high]) > (179, 89)).any()
        self._low, self._high = low.T.copy(), high.T.copy()
        self._order = _z_order(self.middles)
        self._bounds = Boxes(low[self._order].T, high[self._order].T)

        edges = np.flatnonzero(path[1:] == path[:-1])
        self._counts = np.bincount(owner[edges])
        edges = edges[ranges(offsets_of(self._counts)[self._order], self._counts[self._order])]
        self._firsts = offsets_of(self._counts[self._order])[np.argsort(self._order)]
        turns = [(0, 0), (-360, 0), (360, 0)] if self._geographic else [(0, 0)]
        self._a, self._b = (
            np.concatenate([xy[ends] + turn for turn in turns]).T.copy()
            for ends in (edges, edges + 1)
        )
        self._owner, self._edges = np.tile(owner[edges], len(turns)), Boxes(self._a, self._b)
        self._borders = Borders(self._a, self._b)

    @property
    def _limits(self) -> tuple[float, float]:
        return (540, 90) if self._geographic else (1e15, 1e15)

    def _off_map(self, name: str) -> InputError:
        return self._refusal(name, tr("lies off the map: check the layer's CRS"))

    def _refusal(self, name: str, fault: str) -> InputError:
        return InputError(f"{self._parameter}: '{' '.join(name.split())}' {fault}.")


def ground_scale(xy: np.ndarray, geographic: bool) -> np.ndarray:
    """Return about how far on the ground a unit of x, and of y, is at each of (2, n) points."""
    scale = np.full(xy.shape, _DEGREE if geographic else 1.0)
    if geographic:
        scale[0] *= np.cos(np.radians(xy[1]))
    return scale


def ground_points(xy: np.ndarray, geographic: bool) -> np.ndarray:
    """Return (n, 2) coordinates as `ground` points."""
    return ground.from_degrees(xy[:, 0], xy[:, 1]) if geographic else xy


def coordinates(points: np.ndarray) -> np.ndarray:
    """Return `ground` points as (n, 2) coordinates."""
    return np.stack(ground.to_degrees(points), axis=1) if points.shape[1] == 3 else points


def _vertices(shape: Any) -> list[np.ndarray]:
    """Return the (n, 2) coordinates of each part of some Shapely points or lines."""
    parts = (np.asarray(part.coords) for part in getattr(shape, "geoms", [shape]))
    return [xy[:, :2] for xy in parts if len(xy)]


def _turns(longitudes: np.ndarray) -> np.ndarray:
    """Return 1 for each edge that crosses 180° eastward, and -1 westward.

    That is one that spans most of the world, but not all of it, as the side of a world map does.
    """
    spans = np.diff(longitudes)
    wraps = (np.abs(spans) > 270) & (np.abs(spans) != 360)
    return np.where(wraps, -np.rint(spans / 360), 0)


def _unwrapped(
    xy: np.ndarray, offsets: np.ndarray, path_owner: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Let longitudes run on past 180°, so that each shape is in one piece.

    Also return 1 for each shape that goes round the north pole, -1 for the south, and else 0.
    """
    path, starts = owners(offsets), offsets[:-1]
    turns = np.cumsum(np.append(0, _turns(xy[:, 0])))
    turns -= turns[starts][path]
    x = xy[:, 0] + 360 * turns
    middles = (np.minimum.reduceat(x, starts) + np.maximum.reduceat(x, starts)) / 2
    leaders = np.searchsorted(path_owner, path_owner)
    x += 360 * np.rint((middles[leaders] - middles) / 360)[path]
    windings = np.bincount(path_owner, turns[offsets[1:] - 1]) % 2
    return np.stack([x, xy[:, 1]], axis=1), windings * np.sign(xy[starts[np.unique(leaders)], 1])


def _z_order(xy: np.ndarray) -> np.ndarray:
    """Return an order of points in which each lies near the next."""
    ranks = [np.unique(axis, return_inverse=True)[1].astype(np.int64) for axis in xy.T]
    x, y = ((rank << 16) // (rank.max() + 1) for rank in ranks)
    keys = sum((x >> bit & 1) << 2 * bit | (y >> bit & 1) << 2 * bit + 1 for bit in range(16))
    return np.argsort(keys, kind="stable")


def _distinct(names: Sequence[Any]) -> list[str]:
    found: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        text = str(number) if name is None or name != name or not str(name).strip() else str(name)
        while text in found:
            text = f"{text} ({number})"
        found[text] = None
    return list(found)
