"""The user's own roads: read as lines to count on, and written back with their counts."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from qgis.core import Qgis, QgsFeature, QgsFeatureRequest, QgsGeometry, QgsWkbTypes

from ..core.base.errors import InputError
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.networks import Network, usable_roads
from . import writing
from .fields import saved
from .reading.layer import Reading
from .reading.reader import Reader, Scope, Wanted
from .run import Run

_NAMED = 5  # of the roads that are skipped


class Roads:
    """The `lines` of ROADS, and the tracks' `reading` as if it were in the roads' CRS."""

    def __init__(self, run: Run, reading: Reading, progress: Progress) -> None:
        self._source, frame = run.source("ROADS")
        if QgsWkbTypes.geometryType(self._source.wkbType()) != Qgis.GeometryType.Line:
            raise InputError(tr("ROADS is not a line layer: give roads or fairways as lines."))
        if frame.geographic != reading.frame.geographic:
            run.warn(tr("ROADS or the tracks have no CRS, so both are taken to be in the same."))
            frame = reading.frame
        self.reading = replace(reading, frame=frame)
        table = Reader(self._source, Scope()).read(Wanted([], []), progress)
        geometry = replace(table.geometry, xy=frame.to_analysis(table.geometry.xy))
        self.lines, usable = usable_roads(geometry, frame.geographic)
        self._fids = table.fids[usable]
        if not len(self._fids):
            raise InputError(tr("ROADS has no usable lines: check its filter and its CRS."))
        if not usable.all():
            names = map(_name, self._fetch(table.fids[~usable][:_NAMED]).values())
            message = tr("ROADS that are empty, have no length or lie off the map: {count:,}. ")
            message += tr("They are skipped, such as {names}.")
            run.warn(message.format(count=np.count_nonzero(~usable), names=", ".join(names)))

    def layer(self, result: Network) -> writing.Layer:
        """Each link, with its road's line in its direction of travel, and that road's fields."""
        columns, theirs = result.table().columns, list(self._source.fields())
        fids, backward = self._fids[result.road], np.asarray(result.backward)

        def rows(progress: Progress) -> Iterable[writing.Rows]:
            found = self._fetch(fids)
            for some in progress.blocks(len(fids), 256):
                features = [found[fid] for fid in fids[some].tolist()]
                values = map(list, zip(*(feature.attributes() for feature in features)))
                yield writing.Rows(
                    list(map(_shape, features, backward[some])),
                    [*(column[some] for column in columns.values()), *map(saved, theirs, values)],
                )

        fields = writing.fields_of(columns, theirs)
        return writing.Layer(fields, self._source.wkbType(), rows, plain=False)

    def _fetch(self, fids: np.ndarray) -> dict[int, QgsFeature]:
        wanted = set(fids.tolist())
        unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
        features = self._source.getFeatures(QgsFeatureRequest(), unchecked)
        return {feature.id(): feature for feature in features if feature.id() in wanted}


def _shape(feature: QgsFeature, backward: bool) -> bytes:
    geometry = feature.geometry()
    return (QgsGeometry(geometry.constGet().reversed()) if backward else geometry).asWkb().data()


def _name(feature: QgsFeature) -> str:
    index = feature.fields().lookupField("name")
    number = tr("feature {id}").format(id=feature.id())
    return f"'{feature[index]}' ({number})" if index >= 0 and feature[index] else number
