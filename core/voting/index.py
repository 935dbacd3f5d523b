"""The local index: stations merged by place and direction."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import SILENT, Progress
from ..base.ragged import changes
from .buckets import Buckets
from .stationing import Stations

SAME_WAY = 45.0
"""Two headings within this many degrees are the same way."""

_SECTORS = 12  # of the compass; the four cardinal directions are in the middle of theirs
_TICKS = 2.0**20  # means are sums of whole ticks, which are exact in any order
_BATCH = 1 << 16


class LocalIndex:
    """Answers "what traffic is within `width` of here, heading this way?".

    Stations in one square of a grid and one sector of the compass are merged into a *cell*, so a
    query costs the same however crowded the place is. Cells are numbered by place and direction:
    nothing but the tracks' numbers depends on the order of the tracks.

    Args:
        stations: best spaced at `width / 2` or less.
        width: the ground distance that counts as near.
        progress: gets the fraction done.
        side: of the grid's squares; half of `width` by default.

    Attributes:
        cell: (stations,) the cell that each station is in.
        points: (cells, 2 or 3) the mean of each cell's stations.
        headings: (cells, 2 or 3) their mean heading, as a unit vector.
        counts: (cells,) how many stations each holds.

    >>> from trajsift.core import Trajectories
    >>> from trajsift.core.voting import stations
    >>> east, beside, west = [(0, 0), (90, 0)], [(0, 4), (90, 4)], [(90, 2), (0, 2)]
    >>> index = LocalIndex(stations(Trajectories.from_lines([east, beside, west]), 5), 10)
    >>> _, cells = index.near(np.array([[50.0, 1.0]]), np.array([[1.0, 0.0]]))
    >>> np.unique(index.stations.track[np.isin(index.cell, cells)]).tolist()
    [0, 1]
    """

    def __init__(
        self,
        stations: Stations,
        width: float,
        progress: Progress = SILENT,
        *,
        side: float | None = None,
    ) -> None:
        self.stations, self.width = stations, width
        self._buckets: dict[float, Buckets] = {}
        side = width / 2 if side is None else side
        binning, averaging = progress.split(2, 1)
        self.cell = _cells(stations, side, binning)
        self.counts = np.bincount(self.cell)
        means: list[np.ndarray] = []
        for column in (*(stations.points.T / side), *stations.headings.T):
            averaging(len(means) / (2 * stations.points.shape[1]))
            means.append(self._mean(column))
        points, headings = np.hsplit(np.column_stack(means), 2)
        self.points = points * side
        self.headings = ground.unit(headings)

    def __len__(self) -> int:
        return len(self.counts)

    def near(
        self,
        points: np.ndarray,
        headings: np.ndarray,
        progress: Progress = SILENT,
        *,
        radius: float | None = None,
        angle: float = SAME_WAY,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Find the cells within `radius` (by default `width`) and `angle` degrees of each query.

        Returns:
            `query` and `cell`, a row for each match, sorted by query and then by cell.
        """
        radius = self.width if radius is None else radius
        if radius not in self._buckets:
            self._buckets[radius] = Buckets(self.points, radius, self.headings)
        return self._buckets[radius].near(points, headings, angle, progress)

    def _mean(self, values: np.ndarray) -> np.ndarray:
        """Return each cell's mean of a value for each station, whatever their order."""
        whole = np.floor(values)
        ticks = np.rint((values - whole) * _TICKS)
        return (
            np.bincount(self.cell, whole) + np.bincount(self.cell, ticks) / _TICKS
        ) / self.counts


def distinct_pairs(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Sort pairs of indices, and drop the repeats."""
    keys = a.astype(np.int64) << 32 | b
    keys.sort()
    keys = keys[changes(keys)]
    return keys >> 32, keys & 0xFFFFFFFF


def _cells(stations: Stations, side: float, progress: Progress) -> np.ndarray:
    """Number the occupied cells in order of direction and place, and return each station's."""
    keys, span = np.empty(len(stations), dtype=np.int64), _SECTORS
    if not len(keys):
        return keys
    for block in progress.blocks(len(keys), _BATCH):
        keys[block] = _sectors(stations.points[block], stations.headings[block])
    for column in stations.points.T:
        progress(1)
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
