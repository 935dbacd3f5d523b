"""Reads files that QGIS opens with OGR, many times quicker than QGIS's iterator does.

OGR's Arrow stream reads the file, not the layer. Where the two could differ, the iterator is used.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsFeatureRequest, QgsProviderRegistry, QgsWkbTypes

from ...core.base.progress import Progress
from ...core.base.text import tr
from ..fields import DATE, DATE_TIME
from . import text_lines
from .iterator import BLOCK, Block, UnreadableError, blocks_of, features, request_for
from .ogr_stream import geopackage_rows, open_layer, stream
from .reader import Reader, Wanted, only
from .table import Table

_STREAMED = ("GPKG", "CSV", "ESRI Shapefile", "FlatGeobuf", "Parquet")
_SMALL = 40  # a selection of under one feature in this many is not worth a scan


@dataclass(eq=False)
class OgrFile(Reader):
    """`parts` is the layer's source, as QGIS decodes it."""

    driver: str = ""
    parts: Mapping[str, Any] = field(default_factory=dict)

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        try:
            table = self._streamed(wanted, progress)
        except UnreadableError:
            table = super().read(wanted, progress)
        if self.driver == "CSV" and self.scope.whole and not self.parts.get("vsiPrefix"):
            text_lines.check(self.parts["path"], len(table.fids) + 1, progress)
        if self.driver == "GPX" and not self.parts.get("layerName") and len(table.fids):
            self.notes.append(
                tr(
                    "These are the file's waypoints. For its tracks, add |layername=track_points "
                    "or |layername=tracks to its path."
                )
            )
        return table

    def if_empty(self) -> str:
        flags = Qgis.SublayerQueryFlag.CountFeatures
        layers = QgsProviderRegistry.instance().querySublayers(self.parts["path"], flags)
        filled = [layer.name() for layer in layers if layer.featureCount() > 0]
        if not filled or not self.scope.whole:
            return ""
        message = tr(
            "This layer of the file has no features. Choose another, by adding |layername=NAME to "
            "its path: {names}."
        )
        return message.format(names=", ".join(filled[:20]))

    def _streamed(self, wanted: Wanted, progress: Progress) -> Table:
        scope, schema, parts = self.scope, self.source.fields(), dict(self.parts)
        path, name = parts.pop("path"), parts.pop("layerName", "")
        number, _ = parts.pop("layerId", 0), parts.pop("subset", "")
        dated = [i for i in wanted.fields if schema.at(i).type() in (DATE_TIME, DATE)]
        stamps = [schema.at(i).name() for i in wanted.values if schema.at(i).type() == DATE_TIME]
        spelt = wanted.zones and bool(stamps)
        few = scope.selected is not None and self.picks(_SMALL // 4 * len(scope.selected))
        if (
            self.driver not in _STREAMED
            or any(parts.values())  # such as a geometry type filter, or open options
            or scope.opaque
            or few
            or max(wanted.fields, default=-1) >= scope.stored
            or (dated and self.driver in ("CSV", "FlatGeobuf"))  # their offsets would be lost
            or (spelt and self.driver != "GPKG")
            or (scope.subset and self.driver != "GPKG")
            or scope.subset.lstrip().upper().startswith("SELECT")
        ):
            raise UnreadableError
        names = {index: schema.at(index).name() for index in wanted.fields}
        lines = QgsWkbTypes.geometryType(self.shape) == Qgis.GeometryType.Line
        size = 1024 if lines else 65536 if self.driver == "GPKG" else BLOCK
        options = ["ENCODING="] if self.driver == "ESRI Shapefile" else []
        fids = self.own_fids() if scope.narrowed else scope.selected
        with ExitStack() as held:
            dataset, layer = held.enter_context(open_layer(path, name or number or 0, options))
            rows = -1
            if self.driver == "GPKG":
                query = geopackage_rows(dataset, layer, names.values(), stamps, scope.subset, spelt)
                layer, rows = held.enter_context(query)
            # The stream must end before its layer does, also if the run is cancelled.
            blocks = held.enter_context(
                closing(stream(layer, names, self.spatial, self.encoding, size, rows))
            )
            checked = (self._without_false_epochs(b, dated) for b in only(blocks, fids))
            return self.collect(checked, wanted, progress)

    def _without_false_epochs(self, block: Block, dated: list[int]) -> Block:
        """The stream gives 1970 for a date that it cannot read, so ask QGIS about those."""
        for index in dated:
            column = block.columns[index]
            rows = np.flatnonzero(column.view(np.int64) == 0) if column.dtype.kind == "M" else ()
            if len(rows):
                fids = block.fids[rows].tolist()
                request: QgsFeatureRequest = request_for([index], False).setFilterFids(fids)
                where, found = dict(zip(fids, rows)), features(self.source, request)
                for exact in blocks_of(found, self.source.fields(), [index], False):
                    for fid, stamp in zip(exact.fids.tolist(), exact.columns[index]):
                        if fid in where:
                            column[where[fid]] = stamp
        return block
