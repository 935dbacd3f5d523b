"""Well-known binary to and from `Geometry`, a block of features at a time.

Asking QGIS for one vertex after another costs ten times as much.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import Callable, NamedTuple

import numpy as np

from .geometry import Geometry
from .ragged import offsets_at, offsets_of, ranges

POINT, LINE = 1, 2
_MULTI = 3  # added to POINT or LINE
_HEADER = 5  # byte order and type
_OLD_Z = 0x80000000
_PLAIN_POINT = np.dtype([("order", "u1"), ("type", "<u4"), ("xy", "<f8", 2)])


class Blobs(NamedTuple):
    """Blobs end to end in one array of bytes, and the size of each. 0: none."""

    data: np.ndarray
    sizes: np.ndarray

    @classmethod
    def of(cls, blobs: Sequence[bytes]) -> Blobs:
        sizes = np.fromiter(map(len, blobs), np.int64, len(blobs))
        return cls(np.frombuffer(b"".join(blobs), np.uint8), sizes)

    @classmethod
    def of_size(cls, data: np.ndarray, size: int) -> Blobs:
        """Cut bytes into blobs that are all of one size."""
        return cls(data, np.full(len(data) // size, size, dtype=np.int64))


def decode(
    blobs: Blobs, kind: int, has_z: bool, has_m: bool, simplify: Callable[[bytes], bytes]
) -> Geometry:
    """Read features of one `kind`, single or multi. Any other feature gets no vertices.

    Args:
        blobs: one for each feature.
        kind: `POINT` or `LINE`.
        has_z, has_m: whether to return these; a feature that lacks them gets NaN.
        simplify: rewrites a curve or big-endian blob as straight, little-endian parts.
    """
    if kind == POINT and not has_z and not has_m and (blobs.sizes == _PLAIN_POINT.itemsize).all():
        points = blobs.data.view(_PLAIN_POINT)  # the commonest input by far needs no look-ups
        if (points["type"] == POINT).all():
            pairs = points["xy"].view("<c16")  # which are copied several times as fast
            return Geometry.of_points(pairs.copy().view("<f8"))
    data = _Headers(blobs)
    odd = np.flatnonzero((data.sizes > 0) & ~data.holds(kind))
    if len(odd):
        each = [data.bytes[start : start + size] for start, size in zip(data.starts, data.sizes)]
        for feature in odd:
            each[feature] = simplify(each[feature])
        data = _Headers(Blobs.of(each))
    features, starts, counts = _parts(data, kind)
    doubles = np.ndarray(len(data.bytes) - 7, "<f8", data.bytes, strides=(1,))
    strides = data.strides[features]
    if kind == POINT:
        at, vertex_features = starts, features
    else:
        at = ranges(np.zeros_like(starts), counts) * np.repeat(strides, counts)
        at += np.repeat(starts, counts)
        vertex_features = np.repeat(features, counts)

    def ordinate(present: np.ndarray, offset: np.ndarray | int) -> np.ndarray:
        return np.where(present[vertex_features], doubles[at + offset], np.nan)

    jumps = np.zeros(len(at), dtype=bool)
    offsets = offsets_of(np.bincount(vertex_features, minlength=len(blobs.sizes)))
    if kind == LINE:
        jumps[offsets_of(counts)[:-1][counts > 0]] = True
        jumps[offsets[:-1][np.diff(offsets) > 0]] = False
    return Geometry(
        np.stack([doubles[at], doubles[at + 8]], axis=1),
        offsets,
        jumps,
        ordinate(data.has_z, 16) if has_z else None,
        ordinate(data.has_m, data.strides[vertex_features] - 8) if has_m else None,
    )


def encode_points(xy: np.ndarray) -> list[bytes]:
    points = np.empty(len(xy), _PLAIN_POINT)
    points["order"], points["type"], points["xy"] = 1, POINT, xy
    return points.view(f"V{points.itemsize}").tolist()


def are_empty_points(blobs: Sequence[bytes]) -> np.ndarray:
    """Tell which are points with no place."""
    heads = np.array(blobs, f"S{_PLAIN_POINT.itemsize}").view(_PLAIN_POINT)
    is_point = (heads["type"] & (_OLD_Z - 1)) % 1000 == POINT
    return is_point & np.isnan(heads["xy"]).any(axis=1)


def encode_lines(lines: Geometry) -> list[bytes]:
    """Write each feature as a MultiLineString, with Z and M where `lines` has them."""
    extras = [column for column in (lines.z, lines.m) if column is not None]
    table = np.column_stack([lines.xy, *extras]).astype("<f8", copy=False)
    flags = 1000 * (lines.z is not None) + 2000 * (lines.m is not None)
    starts = lines.jumps.copy()
    starts[lines.offsets[:-1]] = True
    edges, header = offsets_at(starts).tolist(), struct.Struct("<BII").pack
    parts = [
        header(1, LINE + flags, b - a) + table[a:b].tobytes() for a, b in zip(edges, edges[1:])
    ]
    firsts = np.searchsorted(edges, lines.offsets).tolist()
    return [
        header(1, LINE + _MULTI + flags, end - first) + b"".join(parts[first:end])
        for first, end in zip(firsts, firsts[1:])
    ]


class _Headers:
    """Blobs, with what their headers say."""

    def __init__(self, blobs: Blobs) -> None:
        self.bytes = blobs.data.tobytes() + bytes(32)  # the padding makes every read in bounds
        self.starts, self.sizes = offsets_of(blobs.sizes)[:-1], blobs.sizes
        self.integers = np.ndarray(len(self.bytes) - 3, "<u4", self.bytes, strides=(1,))
        code = self.integers[self.starts + 1]
        flags, self.kinds = np.divmod(code & (_OLD_Z - 1), 1000)
        self.has_z, self.has_m = (flags & 1 == 1) | (code >= _OLD_Z), flags & 2 == 2
        self.strides = 16 + 8 * self.has_z + 8 * self.has_m

    def holds(self, kind: int) -> np.ndarray:
        little = np.frombuffer(self.bytes, np.uint8)[self.starts] == 1
        return (self.sizes > 0) & little & ((self.kinds == kind) | (self.kinds == kind + _MULTI))


def _parts(data: _Headers, kind: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each part's feature, the position of its first vertex, and its vertex count."""
    features = np.flatnonzero(data.holds(kind))
    multi = data.kinds[features] != kind
    at = data.starts[features] + multi * (_HEADER + 4)
    sizes = np.where(multi, data.integers[data.starts[features] + _HEADER], 1).astype(np.int64)
    if kind == POINT:
        if multi.any():
            features = np.repeat(features, sizes)
            at = np.repeat(at, sizes) + ranges(0 * sizes, sizes) * (
                _HEADER + data.strides[features]
            )
        return features, at + _HEADER, np.ones_like(at)
    # A part's position depends on the part before it, so all features advance a part at a time.
    slots = offsets_of(sizes)
    starts, counts = np.empty((2, slots[-1]), dtype=np.int64)
    live = np.arange(len(features))
    for part in range(sizes.max(initial=0)):
        live = live[sizes[live] > part]
        slot = slots[live] + part
        counts[slot], starts[slot] = data.integers[at[live] + _HEADER], at[live] + _HEADER + 4
        at[live] = starts[slot] + counts[slot] * data.strides[features[live]]
    return np.repeat(features, sizes), starts, counts
