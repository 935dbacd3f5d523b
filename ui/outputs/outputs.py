"""All the outputs of one run: refused early, written as drafts, and delivered together."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingUtils,
    QgsProviderConnectionException,
)

from ...core.base.errors import TrajSiftError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ..aliases import with_aliases
from ..delivery import Look, load_on_completion, report_titles, titled
from ..fields import set_aliases
from ..frame import Frame
from ..reading.layer import Reading
from ..surroundings import Surroundings
from ..writing import Layer
from .capabilities import GEOPACKAGE
from .destinations import Destination, destination_of, refuse_clashes, refuse_unwritable
from .drafts import Content, HeldDraft, OutputDraft, PostgresDraft
from .files import FileDraft
from .geopackage import GeoPackageDraft
from .locations import Location, location_of, read_by

_SOURCES = ("source", "vector", "raster", "layer", "multilayer", "file")  # types of parameter


class Outputs:
    """Make it on the project's thread. Then, inside `drafting`, `write` and `deliver`.

    Attributes:
        notes: what the log should say about what the formats could not hold.
        surroundings: the run's place in the project.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: Mapping[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._inputs = [
            (parameter.name(), location)
            for parameter in algorithm.parameterDefinitions()
            if parameter.type() in _SOURCES
            for location in read_by(values.get(parameter.name()), context)
        ]
        layers = list(_open_layers(context))
        self._in_use = [location for _, location in (*layers, *self._inputs)]
        self._edited = list(read_by([layer for layer, _ in layers if layer.isEditable()], context))
        found = (
            destination_of(parameter, values.get(parameter.name()), context, self._in_use)
            for parameter in algorithm.destinationParameterDefinitions()
        )
        self._destinations = {each.output: each for each in found if each is not None}
        self._drafts: dict[str, OutputDraft] = {}
        self._looks: dict[str, Look] = {}
        self._reports: dict[str, str] = {}
        self._delivered = False
        self.notes: list[str] = []
        self.surroundings = Surroundings(algorithm, values, self._inputs, context)

    def __contains__(self, output: str) -> bool:
        return output in self._destinations

    def check(self) -> None:
        """Refuse destinations that would lose data, or that cannot be written."""
        refuse_clashes(self._destinations.values(), self._inputs, self._edited)
        for output, destination in self._destinations.items():
            with _blaming(output):
                refuse_unwritable(destination)

    @contextmanager
    def drafting(self, context: QgsProcessingContext) -> Iterator[None]:
        """`check` first. On leaving, undo everything unless it was delivered."""
        self._context = context
        self.check()
        try:
            yield
        finally:
            while self._drafts:
                # The first failure is the one to report.
                with suppress(OSError, QgsProviderConnectionException):
                    self._drafts.popitem()[1].close(self._delivered)

    def write(
        self,
        output: str,
        layer: Layer,
        origin: Reading | Frame,
        look: Look,
        progress: Progress,
    ) -> None:
        destination = self._destinations[output]

        def say(change: str) -> None:
            message = tr("{output}: '{path}' {change}.")
            note = message.format(output=output, path=Path(destination.uri).name, change=change)
            self.notes += [note] * (note not in self.notes)

        frame, counter = origin if isinstance(origin, Frame) else origin.frame, False
        marks = self.surroundings.marks("", "UTC")
        if isinstance(origin, Reading):
            counter = origin.built.tracks.t is not None and not origin.built.tracks.clock
            marks = self.surroundings.marks(origin.name, origin.zone.name)
        fields = with_aliases(layer.fields, frame.metric, counter)
        self._looks[output] = look = look._replace(marks=marks, fields=fields)
        if destination.file is not None:  # any other is written by a sink, which warns of aliases
            layer = layer._replace(fields=fields)
        with _blaming(output):
            content = Content(destination, layer, frame.crs, look, say)
            self._draft(destination).write(content, progress)

    def write_text(self, output: str, text: str) -> None:
        self._reports[output] = text

    def deliver(self, input_name: str, progress: Progress) -> dict[str, str]:
        """Put every draft in its place, and return the outputs as Processing's results."""
        for output, text in self._reports.items():
            self._draft_report(output, text, self.surroundings.title(input_name))
        # All runs take their turns in one order, so no two can wait for each other.
        drafts = [self._drafts[key] for key in sorted(self._drafts)]
        for draft, step in zip(drafts, progress.split(*[1] * len(drafts), 0.01)):
            with _blaming(*draft.results):
                draft.prepare(step)
        progress(1)  # the last chance to cancel
        for draft in sorted(drafts, key=lambda draft: draft.order):
            with _blaming(*draft.results):
                draft.commit()
        self._delivered = True
        results = {name: text for draft in drafts for name, text in draft.results.items()}
        group = self.surroundings.group(input_name)
        for output, look in self._looks.items():
            if (
                self._destinations[output].provider == "memory"
            ):  # for a script, or a model's next step
                layer = self._context.getMapLayer(results[output])
                layer.setName(titled(look.name, input_name))
                set_aliases(layer, look.fields)
            project = self._destinations[output].definition.destinationProject
            if project is not None:
                load_on_completion(
                    results[output], output, project, look, input_name, self._context, group
                )
        return results

    def refresh(self, context: QgsProcessingContext) -> None:
        """Reload the open layers that were replaced. Call this on the project's thread."""
        written = [self._destinations[output].location for output in self._looks if self._delivered]
        for layer, location in _open_layers(context):
            if any(map(location.overlaps, written)) and not layer.isEditable():
                layer.reload()
                layer.triggerRepaint()

    def _draft_report(self, output: str, text: str, title: str) -> None:
        """A temporary file is named for the `title`, where QGIS would call each "REPORT"."""
        destination = self._destinations[output]
        path, temporary = Path(destination.uri), QgsProcessingUtils.tempFolder(self._context)
        if path.stem.upper() == output and path.is_relative_to(temporary):
            stem = re.sub(r"[^\w–-]+", " ", title)[:60].strip()  # what any file system takes
            named = str(path.with_name(stem + path.suffix))
            destination = destination._replace(text=named, uri=named)
        report_titles[destination.text] = title
        with _blaming(output):
            self._drafts[output] = draft = FileDraft(destination, self._context)
            draft.path.write_text(text, encoding="utf-8")

    def _draft(self, destination: Destination) -> OutputDraft:
        """Return the draft of a destination's file or database, which outputs may share."""
        kind: type[OutputDraft] = OutputDraft if destination.provider == "memory" else HeldDraft
        key = destination.output
        if destination.file is not None:
            kind = GeoPackageDraft if destination.driver == GEOPACKAGE else FileDraft
            key = str(destination.file)
        elif destination.provider == "postgres" and not destination.definition.useRemapping():
            kind, key = PostgresDraft, QgsDataSourceUri(destination.uri).connectionInfo(False)
        if key not in self._drafts:
            self._drafts[key] = draft = kind(destination, self._context)
            if isinstance(draft, GeoPackageDraft):
                draft.is_open = any(map(destination.location.shares_store, self._in_use))
        return self._drafts[key]


def _open_layers(context: QgsProcessingContext) -> Iterator[tuple[QgsMapLayer, Location]]:
    for store in filter(None, (context.project(), context.temporaryLayerStore())):
        for layer in store.mapLayers().values():
            if layer.providerType() != "memory":
                yield layer, location_of(layer.providerType(), layer.source())


@contextmanager
def _blaming(*outputs: str) -> Iterator[None]:
    """Turn a failure to write into one line that names the outputs and the cause."""
    try:
        yield
    except (
        OSError,
        sqlite3.Error,
        QgsProcessingException,
        QgsProviderConnectionException,
    ) as error:
        cause = " ".join(str(getattr(error, "strerror", None) or error).split())
        if len(cause) > 400:  # a library gives the cause after the statement that failed
            cause = f"{cause[:100]} … {cause[-300:]}"
        advice = tr("try a GeoPackage elsewhere")
        if "is locked" in cause:
            advice = tr("save and stop editing it, or close the program that has it open")
        elif getattr(error, "errno", None) or "disk" in cause:
            advice = tr("check that its folder exists and has room, and that the file is not open")
        message = tr("{outputs} could not be written ({cause}): {advice}.")
        text = message.format(outputs=", ".join(outputs), cause=cause, advice=advice)
        raise TrajSiftError(text) from error
