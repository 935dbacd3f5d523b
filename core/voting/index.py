"""The local index: stations merged by place and direction."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.progress import SILENT

SAME_WAY = 45.0
"""Two headings within this many degrees are the same way."""

_SECTORS = 12  # of the compass; the four cardinal directions are in the middle of theirs
_TICKS = 2.0**20  # means are sums of whole ticks, which are exact in any order
_BATCH = 1 << 16


class Cells(NamedTuple):
    """Each cell's mean point and mean heading (a unit vector), and the cell of each station."""

    points: np.ndarray
    headings: np.ndarray
    cell: np.ndarray


def cells(points: np.ndarray, headings: np.ndarray, side: float) -> Cells:
    """Merge the stations in one square of a grid and one sector of the compass into a *cell*.

    A search among cells, by `Buckets`, costs the same however crowded the place is. Cells are
    numbered by direction and place, so they do not depend on the order of the stations.

    >>> points = np.array([[1.0, 1], [3, 3], [2, 2]])
    >>> east, west = [1.0, 0], [-1.0, 0]
    >>> cells(points, np.array([east, east, west]), side=5).cell.tolist()
    [0, 0, 1]
    """
    cell = _numbered(points, headings, side)
    counts = np.bincount(cell)
    middles = np.column_stack([_sums(column / side, cell) / counts for column in points.T])
    ways = np.column_stack([_sums(column, cell) / counts for column in headings.T])
    return Cells(middles * side, ground.unit(ways), cell)


def _sums(values: np.ndarray, cell: np.ndarray) -> np.ndarray:
    """Return each cell's sum of a value for each station, whatever their order."""
    whole = np.floor(values)
    ticks = np.rint((values - whole) * _TICKS)
    return np.bincount(cell, whole) + np.bincount(cell, ticks) / _TICKS


def _numbered(points: np.ndarray, headings: np.ndarray, side: float) -> np.ndarray:
    """Number the occupied cells in order of direction and place, and return each station's."""
    keys, span = np.empty(len(points), dtype=np.int64), _SECTORS
    if not len(keys):
        return keys
    for block in SILENT.blocks(len(keys), _BATCH):
        keys[block] = _sectors(points[block], headings[block])
    for column in points.T:
        squares = np.floor(column / side).astype(np.int64)
        squares -= squares.min()
        count = int(squares.max()) + 1
        if span * count >= 2**63:  # a fine grid over the world: number only what is occupied
            keys, squares = _ranks(keys), _ranks(squares)
            span, count = int(keys.max()) + 1, int(squares.max()) + 1
        keys, span = keys * count + squares, span * count
    return _ranks(keys)


def _ranks(keys: np.ndarray) -> np.ndarray:
    return np.unique(keys, return_inverse=True)[1].astype(np.int64)


def _sectors(points: np.ndarray, headings: np.ndarray) -> np.ndarray:
    east, north = headings[:, 0], headings[:, 1]
    if points.shape[1] == 3:  # both parts are scaled by the distance from the Earth's axis
        east = points[:, 0] * headings[:, 1] - points[:, 1] * headings[:, 0]
        north = headings[:, 2] * ground.norm(points)
    turns = np.arctan2(east, north) / (2 * np.pi)
    return np.floor(turns * _SECTORS + 0.501).astype(np.int64) % _SECTORS  # no edge on a diagonal
