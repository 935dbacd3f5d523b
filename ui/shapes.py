"""A layer that the user has drawn, such as gates or zones: read whole, and written with results."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from qgis.core import QgsFeatureRequest, QgsField, QgsGeometry
from qgis.PyQt.QtCore import Qt

from ..core.base.errors import InputError, require
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.flows.shapes import Shapes
from . import writing
from .delivery import Look
from .fields import saved
from .reading.iterator import features
from .reading.layer import Reading, field_index
from .run import Run

MOST_SHAPES = 200_000


class ShapeLayer:
    """The features of the layer that `parameter` gives, named by `name_field` or a field `name`."""

    def __init__(
        self, run: Run, reading: Reading, parameter: str, name_field: str, progress: Progress
    ) -> None:
        self._run, self._parameter = run, parameter
        self.source, self._frame = run.source(parameter)
        if not (self._frame.geographic and reading.frame.geographic):
            if self._frame.crs != reading.frame.crs:
                message = tr(
                    "{parameter} and the tracks are not both on the Earth, so their coordinates "
                    "are taken to be in the same system."
                )
                run.warn(message.format(parameter=parameter))
            self._frame = reading.frame
        self._reading = replace(reading, frame=self._frame)
        fields = self.source.fields()
        self._name = fields.lookupField("name")
        if name_field:
            self._name = field_index(self.source, "NAME_FIELD", name_field)

        self._geometries: list[QgsGeometry] = []
        rows: list[list[Any]] = []
        for feature in features(self.source, QgsFeatureRequest().setLimit(MOST_SHAPES + 1)):
            progress(len(rows) / MOST_SHAPES)
            self._geometries.append(feature.geometry())
            rows.append(feature.attributes())
        if not 0 < len(rows) <= MOST_SHAPES:
            message = tr("{parameter} needs from 1 to {most:,} features: check its filter.")
            raise InputError(message.format(parameter=parameter, most=MOST_SHAPES))
        self._columns = [saved(field, list(values)) for field, values in zip(fields, zip(*rows))]

    def shapes(self, areas: bool, radius: float | None = None) -> Shapes:
        """Check the features, and put them in the coordinates of the analysis."""
        names = None
        if self._name >= 0:
            names = list(map(_text, self._columns[self._name]))
        project = None if self._frame.unchanged else self._frame.to_analysis
        shapes = map(self._to_shapely, self._geometries)
        return Shapes(shapes, names, areas, self._frame.geographic, radius, project)

    def write(self, output: str, columns: writing.Columns, look: Look, progress: Progress) -> None:
        """Write each feature in its own CRS, with these columns and then its own fields."""
        fields: list[QgsField] = list(self.source.fields())
        kept = [i for i, f in enumerate(fields) if i != self._name or f.name().lower() != "name"]

        def rows(progress: Progress) -> Iterable[writing.Rows]:
            shapes = [geometry.asWkb().data() for geometry in self._geometries]
            values = [*columns.values(), *(self._columns[index] for index in kept)]
            for some in progress.blocks(len(shapes), 256):
                yield writing.Rows(shapes[some], [column[some] for column in values])

        all_fields = writing.fields_of(columns, [fields[i] for i in kept])
        layer = writing.Layer(all_fields, self.source.wkbType(), rows, plain=False, gaps=True)
        self._run.write(output, self._reading, lambda: layer, look, progress)

    def _to_shapely(self, geometry: QgsGeometry) -> Any:
        """Drop Z and M, and turn curves into short edges."""
        if geometry.isEmpty():
            return None
        flat = geometry.constGet().segmentize()
        flat.dropZValue()
        flat.dropMValue()
        wkb = require("shapely.wkb", "shapely", self._parameter)
        try:
            return wkb.loads(flat.asWkb().data())
        except Exception:  # each release of Shapely has its own; `Shapes` then names the feature
            return []


def _text(value: Any) -> Any:
    """Write Qt's dates and times as ISO text, and whole numbers without a point."""
    if hasattr(value, "toString"):
        return value.toString(Qt.DateFormat.ISODate)
    return int(value) if isinstance(value, float) and value.is_integer() else value
