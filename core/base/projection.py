"""Between a frame's coordinates and those in which it is analysed, as `ui.frame` is for layers."""

from __future__ import annotations

from typing import Any

import numpy as np

from .errors import InputError, require
from .text import tr

WGS84 = "EPSG:4326"
_LONG_STEP = 5e6  # metres


class Projection:
    """What is on the Earth is analysed in WGS 84 degrees; the rest in metres, or as it is.

    Attributes:
        crs: anything that pyproj takes, or None.
        geographic: the analysis is in degrees.
        in_degrees: so is the frame.
        far: a step this long, in the frame's units, may cross the edge of the map.
    """

    def __init__(self, crs: Any = None) -> None:
        self.crs, self._transformer, self._metres = crs, None, 1.0
        self.geographic = self.in_degrees = crs == WGS84
        if crs is not None and not self.geographic:
            self._look_up(require("pyproj", "pyproj", "crs"))
        self.far = 180.0 if self.in_degrees else _LONG_STEP / self._metres

    def _look_up(self, pyproj: Any) -> None:
        try:
            system = pyproj.CRS(self.crs)
            self.geographic = system.is_geographic or system.is_projected
            self.in_degrees = system.is_geographic
            if self.geographic:
                self._transformer = pyproj.Transformer.from_crs(system, WGS84, always_xy=True)
        except pyproj.exceptions.ProjError as error:
            message = tr("The CRS cannot be converted to WGS 84: give another, or none ({why}).")
            raise InputError(message.format(why=error)) from error
        if not self.in_degrees:
            self._metres = system.axis_info[0].unit_conversion_factor or 1.0

    @property
    def unchanged(self) -> bool:
        return self._transformer is None and self._metres == 1

    def to_analysis(self, xy: np.ndarray) -> np.ndarray:
        """Convert (n, 2) coordinates of the frame. Impossible ones become infinite."""
        if self._transformer is None:
            return xy if self.unchanged else xy * self._metres
        moved = np.column_stack(self._transformer.transform(*xy.T))
        return np.where(np.isnan(xy), np.nan, moved)

    def to_frame(self, xy: np.ndarray) -> np.ndarray:
        """Convert (n, 2) analysis coordinates back."""
        if self._transformer is None:
            return xy / self._metres
        return np.column_stack(self._transformer.transform(*xy.T, direction="INVERSE"))
