"""All the outputs of one run: refused early, written as drafts, and delivered together."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Callable

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
)

from ...core.base.errors import TrajSiftError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ..delivery import Look, load_on_completion
from ..writing import Layer
from .capabilities import GEOPACKAGE, refuse_shape
from .destinations import (
    Destination,
    Place,
    destination_of,
    input_places,
    layer_place,
    place_of,
    refuse_clashes,
    refuse_unwritable,
)
from .drafts import Content, Draft, HeldDraft, MemoryDraft, PostgresDraft
from .files import FileDraft, GeoPackageDraft


class Outputs:
    """Make it on the project's thread. Then, inside `drafting`, `write` and `deliver`.

    Attributes:
        notes: what the log should say about what the formats could not hold.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: Mapping[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm = algorithm
        found = (
            destination_of(parameter, values.get(parameter.name()), context)
            for parameter in algorithm.destinationParameterDefinitions()
        )
        self._destinations = {each.output: each for each in found if each is not None}
        self._inputs = input_places(algorithm, values, context)
        layers = list(self._open_layers(context))
        self._open = [*self._inputs.values(), *(place for _, place in layers)]
        self._edited = [place for layer, place in layers if layer.isEditable()]
        self._drafts: dict[Any, Draft] = {}
        self._looks: dict[str, Look] = {}
        self._delivered = False
        self.notes: list[str] = []

    def __contains__(self, output: str) -> bool:
        return output in self._destinations

    def check(self) -> None:
        """Refuse destinations that would lose data, or that cannot be written."""
        refuse_clashes(list(self._destinations.values()), self._inputs, self._edited)
        for output, destination in self._destinations.items():
            refuse_shape(self._algorithm.parameterDefinition(output), destination.driver)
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
            drafts, self._drafts = self._drafts, {}
            for draft in drafts.values():
                with suppress(OSError):  # the first failure is the one to report
                    draft.close(self._delivered)

    def write(
        self,
        output: str,
        layer: Layer,
        crs: QgsCoordinateReferenceSystem,
        look: Look,
        progress: Progress,
    ) -> None:
        destination = self._destinations[output]

        def say(change: str) -> None:
            message = tr("{output}: '{path}' {change}.")
            note = message.format(output=output, path=Path(destination.uri).name, change=change)
            self.notes += [note] * (note not in self.notes)

        self._looks[output] = look
        with _blaming(output):
            self._draft(destination).write(Content(destination, layer, crs, look, say), progress)

    def write_text(self, output: str, text: str) -> None:
        destination = self._destinations[output]
        with _blaming(output):
            self._draft(destination).write_text(destination, text)

    def deliver(self, input_name: str, progress: Progress) -> dict[str, str]:
        """Put every draft in its place, and return the outputs as Processing's results."""
        drafts = list(self._drafts.values())
        for draft, step in zip(drafts, progress.split(*[1] * len(drafts)) if drafts else []):
            with _blaming(*draft.outputs):
                draft.prepare(step)
        progress(1)  # the last chance to cancel
        for draft in sorted(drafts, key=lambda draft: draft.order):
            with _blaming(*draft.outputs):
                draft.commit()
        self._delivered = True
        results = {name: text for draft in drafts for name, text in draft.results.items()}
        for output, look in self._looks.items():
            project = self._destinations[output].definition.destinationProject
            if project is not None:
                load_on_completion(
                    results[output], output, project, look, input_name, self._context
                )
        return results

    def refresh(self, context: QgsProcessingContext) -> None:
        """Reload the open layers that were replaced. Call this on the project's thread."""
        written = [self._destinations[output].place for output in self._looks]
        for layer, place in self._open_layers(context):
            if self._delivered and any(place.overlaps(each) for each in written if each):
                layer.reload()
                layer.triggerRepaint()

    def _open_layers(self, context: QgsProcessingContext) -> Iterator[tuple[QgsMapLayer, Place]]:
        """Yield the layers that are open on the same files and databases as the outputs."""
        places = [each.place for each in self._destinations.values() if each.place]
        stores = [store for store in (context.project(), context.temporaryLayerStore()) if store]
        for layer in (layer for store in stores for layer in store.mapLayers().values()):
            place = place_of(layer.providerType(), layer.source())
            if place and any(place.shares_store(each) for each in places):
                yield layer, layer_place(layer.providerType(), layer.source()) or place

    def _draft(self, destination: Destination) -> Draft:
        """Return the draft of a destination's file or database, which outputs may share."""
        file, both = destination.file, (self._algorithm, self._context)
        make: Callable[[], Draft]
        key: Any
        if file is not None and destination.driver == GEOPACKAGE:
            is_open = any(Place(file).shares_store(place) for place in self._open)
            key, make = file, lambda: GeoPackageDraft(*both, file, is_open)
        elif file is not None:
            key, make = file, lambda: FileDraft(*both, file)
        elif destination.provider == "memory":
            key, make = "memory", lambda: MemoryDraft(*both)
        elif destination.provider == "postgres" and not destination.definition.useRemapping():
            key = QgsDataSourceUri(destination.uri).connectionInfo(False)
            make = lambda: PostgresDraft(*both)  # noqa: E731
        else:
            key, make = "held", lambda: HeldDraft(*both)
        if key not in self._drafts:
            self._drafts[key] = make()
        self._drafts[key].outputs.append(destination.output)
        return self._drafts[key]


@contextmanager
def _blaming(*outputs: str) -> Iterator[None]:
    """Turn a failure to write into one line that names the outputs."""
    try:
        yield
    except (OSError, sqlite3.Error, QgsProcessingException) as error:
        message = tr(
            "{outputs} could not be written ({error}): check that its folder exists and has room "
            "and that no program has it open, or try a GeoPackage elsewhere."
        )
        cause = " ".join(str(getattr(error, "strerror", None) or error).split())[:300]
        raise TrajSiftError(message.format(outputs=", ".join(outputs), error=cause)) from error
