"""Between a layer's coordinates and those in which it is analysed."""

from __future__ import annotations

import struct

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsUnitTypes,
)
from qgis.PyQt.QtGui import QTransform

from ..core.base.errors import InputError
from ..core.base.progress import SILENT, Progress
from ..core.base.text import tr

_BLOCK = 1 << 17
_OFF_THE_MAP = 1e8  # metres; some projections turn even these into a longitude and latitude
_LONG_STEP = 5e6  # metres


class Frame:
    """A layer on the Earth is analysed in WGS 84 degrees, so that all distances are ground values.

    Any other is analysed in its own plane: in metres if its CRS has a unit, else as it is.
    """

    def __init__(
        self, crs: QgsCoordinateReferenceSystem, context: QgsCoordinateTransformContext
    ) -> None:
        self.crs = crs
        self.in_degrees = crs.isValid() and crs.isGeographic()
        self.metric = crs.isValid() and crs.mapUnits() != Qgis.DistanceUnit.Unknown
        self._metres = 1.0
        if self.metric and not self.in_degrees:
            self._metres = QgsUnitTypes.fromUnitToUnitFactor(
                crs.mapUnits(), Qgis.DistanceUnit.Meters
            )
        self._transform = None
        self.geographic = crs.authid() == "EPSG:4326"
        if crs.isValid() and not self.geographic:
            transform = QgsCoordinateTransform(
                crs, QgsCoordinateReferenceSystem("EPSG:4326"), context
            )
            if transform.isValid():
                self._transform, self.geographic, self.metric = transform, True, True
            elif self.in_degrees:
                raise InputError(
                    tr("The layer's degrees are not on the Earth: reproject it to a projected CRS.")
                )

    @property
    def unchanged(self) -> bool:
        """Whether the analysis uses the layer's coordinates as they are."""
        return self._transform is None and self._metres == 1

    @property
    def far(self) -> float:
        """A step this long, in layer units, may cross the edge of the map."""
        return 180.0 if self.in_degrees else _LONG_STEP / self._metres

    def to_analysis(self, xy: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
        """Convert (n, 2) layer coordinates. Impossible ones become infinite; NaN stays."""
        if self._transform is None:
            return xy if self.unchanged else xy * self._metres
        limits = [180, 90] if self.in_degrees else _OFF_THE_MAP / self._metres
        result = np.where(np.isnan(xy), np.nan, np.inf)
        for block in progress.blocks(len(xy), _BLOCK):
            inside = np.abs(xy[block]) <= limits
            rows = np.flatnonzero(inside[:, 0] & inside[:, 1]) + block.start
            moved = self._apply(xy.take(rows, axis=0), Qgis.TransformDirection.Forward)
            result[rows] = np.where(np.isnan(moved), np.inf, moved)
        return result

    def to_layer(self, xy: np.ndarray) -> np.ndarray:
        """Convert (n, 2) analysis coordinates back."""
        if self._transform is None or not len(xy):
            return xy / self._metres
        return self._apply(xy, Qgis.TransformDirection.Reverse)

    def shape_to_layer(self, wkb: bytes) -> QgsGeometry:
        """Convert a multi-polygon back, keeping it valid."""
        geometry = geometry_from(wkb)
        if self._transform is None:
            geometry.transform(QTransform.fromScale(1 / self._metres, 1 / self._metres))
        else:
            geometry.transform(self._transform, Qgis.TransformDirection.Reverse)
        if not geometry.isGeosValid():
            # The structure method would need GEOS 3.10, which QGIS 3.40 on macOS lacks.
            geometry = QgsGeometry.unaryUnion(
                [p.makeValid() for p in geometry.asGeometryCollection()]
            )
            geometry.convertGeometryCollectionToSubclass(Qgis.GeometryType.Polygon)
            geometry.convertToMultiType()
        return geometry

    def _apply(self, xy: np.ndarray, direction: Qgis.TransformDirection) -> np.ndarray:
        """Transform all the points as one line, which is many times quicker than one by one."""
        header = struct.pack("<BII", 1, 2, len(xy))
        line = geometry_from(header + xy.astype("<f8").tobytes())
        try:
            line.transform(self._transform, direction)
        except QgsCsException:  # some failures spoil the whole line, so narrow them down
            if len(xy) == 1:
                return np.full((1, 2), np.inf)
            return np.concatenate([self._apply(half, direction) for half in np.array_split(xy, 2)])
        return np.frombuffer(line.asWkb().data(), "<f8", offset=len(header)).reshape(-1, 2)


def geometry_from(wkb: bytes) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(wkb)
    return geometry
