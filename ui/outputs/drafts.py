"""An output is first written as a draft, which takes its destination's place only at the end."""

from __future__ import annotations

import uuid
from collections.abc import Iterable
from typing import Callable, NamedTuple

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeatureSink,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsProviderConnectionException,
    QgsProviderRegistry,
)

from ...core.base.progress import SILENT, Progress
from ..delivery import Look
from ..writing import Layer
from .destinations import Destination
from .sinks import fill
from .sql import identifier


class Content(NamedTuple):
    """A layer on its way. `say` logs something that its destination could not hold."""

    destination: Destination
    layer: Layer
    crs: QgsCoordinateReferenceSystem
    look: Look
    say: Callable[[str], None]


class Draft:
    """The outputs that are bound for one file or one database.

    Attributes:
        outputs: their names.
        results: by output, the text with which QGIS opens it once it is committed.
        order: drafts are committed from the lowest up: first those that can be undone, and then
            those that are the likeliest to fail.
    """

    order = 0

    def __init__(self, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext) -> None:
        self.algorithm, self.context = algorithm, context
        self.outputs: list[str] = []
        self.results: dict[str, str] = {}

    def write(self, content: Content, progress: Progress) -> None:
        raise NotImplementedError

    def write_text(self, destination: Destination, text: str) -> None:
        raise OSError(destination.text)  # only a file can hold a report

    def prepare(self, progress: Progress) -> None:
        """Do all that is slow or may fail, and that leaves no trace."""

    def commit(self) -> None:
        """Take the destination's place."""

    def close(self, delivered: bool) -> None:
        """Clear up. Unless all the run's outputs were `delivered`, put back what was there."""

    def _fill(self, content: Content, sink_text: str, progress: Progress) -> str:
        """Write through Processing's own sink, and return the layer's identifier."""
        destination, layer = content.destination, content.layer
        value = QgsProcessingOutputLayerDefinition(destination.definition)
        value.sink, value.destinationProject = QgsProperty.fromValue(sink_text), None
        sink, found = self.algorithm.parameterAsSink(
            {destination.output: value},
            destination.output,
            self.context,
            layer.fields,
            layer.shape,
            content.crs,
            QgsFeatureSink.SinkFlag.RegeneratePrimaryKey,
        )
        self.results[destination.output] = found
        fill(sink, layer, progress)
        return found


class MemoryDraft(Draft):
    """Temporary layers, which replace nothing."""

    def write(self, content: Content, progress: Progress) -> None:
        self._fill(content, content.destination.text, progress)

    def close(self, delivered: bool) -> None:
        for layer in [] if delivered else self.results.values():
            self.context.temporaryLayerStore().removeMapLayer(layer)


class HeldDraft(Draft):
    """Rows that wait in memory, for a destination that can only be written in place."""

    order = 1

    def __init__(self, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext) -> None:
        super().__init__(algorithm, context)
        self._held: list[Content] = []

    def write(self, content: Content, progress: Progress) -> None:
        blocks = list(content.layer.blocks(progress))
        self._held.append(content._replace(layer=content.layer._replace(blocks=lambda _: blocks)))

    def commit(self) -> None:
        for content in self._held:
            self._fill(content, content.destination.text, SILENT)


class PostgresDraft(Draft):
    """Tables under passing names, which one transaction renames."""

    order = 2

    def __init__(self, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext) -> None:
        super().__init__(algorithm, context)
        self._tables: list[tuple[QgsDataSourceUri, str]] = []

    def write(self, content: Content, progress: Progress) -> None:
        destination = content.destination
        uri, name = QgsDataSourceUri(destination.uri), f"trajsift_{uuid.uuid4().hex[:16]}"
        self._tables.append((QgsDataSourceUri(uri), name))
        uri.setTable(name)
        self._fill(content, f"postgres://{uri.uri(False)}", progress)
        self.results[destination.output] = destination.text

    def commit(self) -> None:
        self._execute(
            f"DROP TABLE IF EXISTS {_table(uri, uri.table())}; "
            f"ALTER TABLE {_table(uri, name)} RENAME TO {identifier(uri.table())}"
            for uri, name in self._tables
        )

    def close(self, delivered: bool) -> None:
        if not delivered and self._tables:
            self._execute(f"DROP TABLE IF EXISTS {_table(uri, name)}" for uri, name in self._tables)

    def _execute(self, statements: Iterable[str]) -> None:
        """PostgreSQL runs statements that arrive together as one transaction."""
        provider = QgsProviderRegistry.instance().providerMetadata("postgres")
        try:
            connection = provider.createConnection(self._tables[0][0].uri(False), {})
            connection.executeSql("; ".join(statements))
        except QgsProviderConnectionException as error:
            raise OSError(str(error).rpartition("ERROR:")[2]) from error  # without the SQL


def _table(uri: QgsDataSourceUri, name: str) -> str:
    return ".".join(identifier(part) for part in (uri.schema(), name) if part)
