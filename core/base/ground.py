"""Positions and distances on the ground.

A *point* is the last axis of an array: (x, y) for data in a plane, or Earth-centred (X, Y, Z)
metres on the WGS 84 ellipsoid for longitudes and latitudes. Earth-centred points have no seam at
the antimeridian and no special case at a pole.
"""

from __future__ import annotations

import numpy as np

_EQUATOR = 6378137.0
_SQUASH = (1 - 1 / 298.257223563) ** 2  # (polar radius / equatorial radius)²
_SHORT = 10e3  # below this many metres, a chord is within 1e-7 of its arc


def from_degrees(longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    """Return the Earth-centred points at these longitudes and latitudes."""
    longitude, latitude = np.radians(longitude), np.radians(latitude)
    sine = np.sin(latitude)
    normal = _EQUATOR / np.sqrt(1 - (1 - _SQUASH) * sine * sine)
    parallel = normal * np.cos(latitude)  # its radius
    x, y = parallel * np.cos(longitude), parallel * np.sin(longitude)
    return np.stack([x, y, _SQUASH * normal * sine], -1)


def to_degrees(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the longitudes and latitudes of Earth-centred points."""
    x, y, z = points[..., 0], points[..., 1], points[..., 2]
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, _SQUASH * np.hypot(x, y)))


def dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the dot product along the last axis; several times faster than `sum`."""
    products = a * b
    total = products[..., 0] + products[..., 1]
    if products.shape[-1] == 3:
        total += products[..., 2]
    return total


def norm(vectors: np.ndarray) -> np.ndarray:
    """Return the length along the last axis."""
    return np.sqrt(dot(vectors, vectors))


def scaled(vectors: np.ndarray, factors: np.ndarray, by: np.ufunc = np.multiply) -> np.ndarray:
    """Return each vector times its factor. Broadcasting over so short an axis is twice as slow."""
    shape = (*factors.shape, vectors.shape[-1])
    result = np.empty_like(vectors, np.result_type(vectors, factors), shape=shape)
    for axis in range(shape[-1]):
        by(vectors[..., axis], factors, out=result[..., axis])
    return result


def unit(vectors: np.ndarray) -> np.ndarray:
    """Return the vectors scaled to length 1; a zero vector stays zero."""
    return scaled(vectors, np.maximum(norm(vectors), 1e-300), np.divide)


def distance(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the ground distance between points, which broadcast.

    On the Earth it is within 0.01% of the geodesic up to 2,000 km, and 0.3% anywhere.
    """
    chord = norm(a - b)
    if a.shape[-1] == 2:
        return chord
    far = chord > _SHORT
    count = np.count_nonzero(far)
    if 8 * count > far.size:
        return np.where(far, _arc(a, b, chord), chord)
    if count:
        a, b = np.broadcast_arrays(a, b)
        at = np.nonzero(far)
        chord[at] = _arc(a[at], b[at], chord[at])
    return chord


def _arc(a: np.ndarray, b: np.ndarray, chord: np.ndarray) -> np.ndarray:
    diameter = norm(a) + norm(b)
    return diameter * np.arcsin(np.minimum(chord / diameter, 1))


def between(a: np.ndarray, b: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Return the points that lie `share` of the way from `a` to `b` along the ground."""
    step = b - a
    if a.shape[-1] == 2:
        return a + scaled(step, share)
    chord = norm(step)
    far = chord > _SHORT
    if far.any():  # equal shares of an arc are not equal shares of its chord
        half = np.arcsin(np.minimum(chord[far] / (norm(a[far]) + norm(b[far])), 1 - 1e-9))
        share = share.copy()
        share[far] = 0.5 + 0.5 * np.tan((2 * share[far] - 1) * half) / np.tan(half)
    return _to_surface(a + scaled(step, share))


def bearing(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the direction from `a` to `b` in degrees clockwise from north (or from +y)."""
    step = b - a
    if a.shape[-1] == 3:
        axes = compass(a)
        step = np.stack([dot(axes[..., 0, :], step), dot(axes[..., 1, :], step)], -1)
    return np.degrees(np.arctan2(step[..., 0], step[..., 1])) % 360


def compass(points: np.ndarray) -> np.ndarray:
    """Return the unit vectors east and north at Earth-centred points, as (..., 2, 3)."""
    x, y, z = points[..., 0], points[..., 1], points[..., 2]
    x = np.where((x == 0) & (y == 0), 1e-9, x)  # at a pole, as on the prime meridian
    across = np.sqrt(x * x + y * y)
    slope = np.sqrt(z * z + (_SQUASH * across) ** 2)
    x, y, sine = x / across, y / across, z / slope
    axes = [[-y, x, np.zeros_like(x)], [-sine * x, -sine * y, _SQUASH * across / slope]]
    return np.moveaxis(np.array(axes), (0, 1), (-2, -1))


class Plane:
    """A metric plane centred on some (n, 2 or 3) points: azimuthal equidistant on the Earth."""

    def __init__(self, points: np.ndarray) -> None:
        self.centre = np.median(points, axis=0)
        if len(self.centre) == 3:
            self.centre = _centre_on_earth(points, self.centre)
            self._axes = compass(self.centre)

    def project(self, points: np.ndarray) -> np.ndarray:
        """Return the (n, 2) plane coordinates of (n, 2 or 3) points."""
        if len(self.centre) == 2:
            return points - self.centre
        # Columns: NumPy is slow over a last axis of three.
        x, y, z = (points[:, axis] - self.centre[axis] for axis in range(3))
        east, north = (x * a + y * b + z * c for a, b, c in self._axes)
        chord = np.sqrt(x * x + y * y + z * z)
        reach = np.where(chord > _SHORT, _arc(points, self.centre, chord), chord)
        reach /= np.maximum(np.sqrt(east * east + north * north), 1e-9)
        return np.stack([east * reach, north * reach], -1)

    def unproject(self, flat: np.ndarray) -> np.ndarray:
        """Return the points at (n, 2) plane coordinates, to 0.3% of their range."""
        if len(self.centre) == 2:
            return flat + self.centre
        reach, radius = norm(flat)[:, None], norm(self.centre)
        outward = flat @ self._axes / np.maximum(reach, 1e-9)
        angle = reach / radius
        return _to_surface(np.cos(angle) * self.centre + np.sin(angle) * radius * outward)


def _to_surface(points: np.ndarray) -> np.ndarray:
    squares = points * points
    radius = np.sqrt(squares[..., 0] + squares[..., 1] + squares[..., 2] / _SQUASH)
    return scaled(points, _EQUATOR / np.maximum(radius, 1e-9))


def _centre_on_earth(points: np.ndarray, median: np.ndarray) -> np.ndarray:
    """Use the median, unless the data spills over its hemisphere.

    The plane tears at the centre's antipode, so worldwide data takes the centre whose antipode is
    the farthest from any data.
    """
    if np.mean(points @ median > 0) >= 0.99:
        return _to_surface(median)
    longitude, latitude = np.meshgrid(np.arange(-180, 180, 15.0), np.arange(-90, 91, 15.0))
    candidates = from_degrees(longitude.ravel(), latitude.ravel())
    degrees = np.unique(np.round(np.stack(to_degrees(points), -1) / 3) * 3, axis=0)
    occupied = from_degrees(degrees[:, 0], degrees[:, 1])
    return candidates[np.argmax(np.percentile(candidates @ occupied.T, 0.5, axis=1))]
