"""An output is first written as a draft, which takes its destination's place only at the end."""

from __future__ import annotations

import uuid
from collections.abc import Iterable
from itertools import repeat
from typing import Any, Callable, NamedTuple

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsExpression,
    QgsFeature,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameters,
    QgsProperty,
    QgsProviderRegistry,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDateTime, Qt

from ...core.base.progress import SILENT, Progress
from ..delivery import Look
from ..fields import set_aliases
from ..frame import geometry_from
from ..writing import Layer, plain_values
from .destinations import Destination

NEW_KEYS = QgsFeatureSink.SinkFlag.RegeneratePrimaryKey


class Content(NamedTuple):
    """A layer on its way. `say` logs something that its destination could not hold."""

    destination: Destination
    layer: Layer
    crs: QgsCoordinateReferenceSystem
    look: Look
    say: Callable[[str], None]


class OutputDraft:
    """The outputs that are bound for one store. As it is, for memory, where nothing is replaced.

    Attributes:
        results: by output, the text with which QGIS opens it once it is committed.
        order: drafts are committed from the lowest up: first those that can be undone, and then
            those that are the likeliest to fail.
    """

    order = 0

    def __init__(self, destination: Destination, context: QgsProcessingContext) -> None:
        self.destination, self.context = destination, context
        self.results: dict[str, str] = {}
        self.contents: list[Content] = []

    def write(self, content: Content, progress: Progress) -> None:
        self._fill(content, content.destination.text, progress)

    def prepare(self, progress: Progress) -> None:
        """Do all that is slow or may fail, and that leaves no trace."""

    def commit(self) -> None:
        """Take the destination's place."""

    def close(self, delivered: bool) -> None:
        """Clear up. Unless all the run's outputs were `delivered`, put back what was there."""

    def _fill(self, content: Content, sink_text: str, progress: Progress) -> None:
        """Write through Processing's own sink."""
        destination, layer = content.destination, content.layer
        value = QgsProcessingOutputLayerDefinition(destination.definition)
        value.sink, value.destinationProject = QgsProperty.fromValue(sink_text), None
        sink, self.results[destination.output] = QgsProcessingParameters.parameterAsSink(
            destination.parameter,
            value,
            layer.fields,
            layer.shape,
            content.crs,
            self.context,
            NEW_KEYS,
        )
        fill(sink, layer, progress)
        if destination.provider == "memory":
            set_aliases(self.context.getMapLayer(self.results[destination.output]), layer.fields)


class HeldDraft(OutputDraft):
    """Rows that wait in memory, for a destination that can only be written in place."""

    order = 1

    def write(self, content: Content, progress: Progress) -> None:
        held = list(content.layer.rows(progress))
        self.contents.append(content._replace(layer=content.layer._replace(rows=lambda _: held)))
        self.results[content.destination.output] = content.destination.text

    def commit(self) -> None:
        for content in self.contents:
            super().write(content, SILENT)


class PostgresDraft(OutputDraft):
    """Tables under passing names, which one transaction renames."""

    order = 2
    _renames = _removals = ""

    def write(self, content: Content, progress: Progress) -> None:
        uri = QgsDataSourceUri(content.destination.uri)
        old, name = uri.quotedTablename(), QgsExpression.quotedColumnRef(uri.table())
        uri.setTable(f"trajsift_{uuid.uuid4().hex[:16]}")
        new = uri.quotedTablename()
        self._renames += f"DROP TABLE IF EXISTS {old}; ALTER TABLE {new} RENAME TO {name};"
        self._removals += f"DROP TABLE IF EXISTS {new};"
        self._fill(content, f"postgres://{uri.uri(False)}", progress)
        self.results[content.destination.output] = content.destination.text

    def commit(self) -> None:
        self._execute(self._renames)

    def close(self, delivered: bool) -> None:
        if not delivered:
            self._execute(self._removals)

    def _execute(self, statements: str) -> None:
        """PostgreSQL runs statements that arrive together as one transaction."""
        provider = QgsProviderRegistry.instance().providerMetadata("postgres")
        provider.createConnection(self.destination.uri, {}).executeSql(statements)


def fill(sink: QgsFeatureSink, layer: Layer, progress: Progress) -> int:
    """Add a layer's rows, close the sink, and return their number.

    Raises:
        OSError: a row was lost, for which QGIS only returns False.
    """
    feature, count = QgsFeature(layer.fields), 0
    spatial, quickly = layer.shape != Qgis.WkbType.NoGeometry, QgsFeatureSink.Flag.FastInsert
    try:
        for rows in layer.rows(progress):
            shapes = map(geometry_from, rows.shapes) if spatial else repeat(None)
            for geometry, *values in zip(shapes, *map(_qt_values, rows.columns)):
                if spatial:
                    feature.setGeometry(geometry)
                feature.setAttributes(values)
                if not sink.addFeature(feature, quickly):
                    raise OSError(sink.lastError())
                count += 1
        if not sink.flushBuffer():
            raise OSError(sink.lastError())
    finally:
        sip.delete(sink)  # closes the file now, even if a traceback keeps the wrapper alive
    return count


def _qt_values(column: Any) -> Iterable[Any]:
    if isinstance(column, list) or column.dtype.kind != "M":
        return plain_values(column)
    after = QDateTime.fromMSecsSinceEpoch(0, Qt.TimeSpec.UTC).addMSecs
    stamps = np.ma.array(column.astype("datetime64[ms]").view(np.int64), mask=np.isnat(column))
    # Lazily: thousands of Qt objects alive at once make each several times dearer.
    return (None if stamp is None else after(stamp) for stamp in stamps.tolist())
