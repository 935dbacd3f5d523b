"""What a run takes from the project before it leaves the project's thread."""

from __future__ import annotations

import uuid
from collections.abc import Mapping
from itertools import count
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import QThread

from . import roles
from .delivery import marks_awaiting, titled
from .outputs.locations import Location, location_of

_tracks: set[str] = set()  # the id of every layer that has been an `INPUT`


class Surroundings:
    """The run's place in the project.

    Attributes:
        base_layers: the name of each visible layer, top first and by id, that is no result, no
            input of this run, and no `INPUT` of an earlier one.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: Mapping[str, Any],
        inputs: list[tuple[str, Location]],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm = algorithm.displayName()
        self._model = context.expressionContext().variable("model_name")
        templates = _text_of(values.get("TEMPLATES"), context)
        self._run = uuid.uuid4().hex
        self._templates_run = marks_awaiting(templates, context).get(roles.RUN, "")
        self._groups: set[str] = set()
        self.base_layers: dict[str, str] = {}
        project = context.project()
        if project is None or project.thread() != QThread.currentThread():
            return
        read = {
            name: _layers_read(values[name], [at for by, at in inputs if by == name], context)
            for name in {name for name, _ in inputs}
        }
        for layer in read.get("TEMPLATES", []):
            self._templates_run = layer.customProperty(roles.RUN) or self._templates_run
        _tracks.update(layer.id() for layer in read.get("INPUT", []))
        own = {layer.id() for layers in read.values() for layer in layers}
        self.base_layers = _visible(project, own | _tracks)
        self._groups = {group.name() for group in project.layerTreeRoot().findGroups(True)}

    def title(self, input_name: str) -> str:
        return titled(self._model or self._algorithm, input_name)

    def group(self, input_name: str) -> str:
        """Return a name that no group has yet, as Processing would add the layers to that one."""
        title = self.title(input_name)
        names = (f"{title} ({number})" if number > 1 else title for number in count(1))
        return next(name for name in names if name not in self._groups)

    def marks(self, input_name: str, zone: str) -> dict[str, str]:
        return {
            roles.RUN: self._run,
            roles.TITLE: self.group(input_name),
            roles.ZONE: zone,
            roles.TEMPLATES_RUN: self._templates_run,
        }


def _text_of(value: Any, context: QgsProcessingContext) -> str:
    """Return the id, name or path in a layer parameter's value."""
    if isinstance(value, QgsMapLayer):
        return value.id()
    if hasattr(value, "source"):  # a selection, or a layer with options
        return value.source.valueAsString(context.expressionContext())[0]
    return value if isinstance(value, str) else ""


def _layers_read(
    value: Any, locations: list[Location], context: QgsProcessingContext
) -> list[QgsMapLayer]:
    """Return the project's layers that show a parameter's data: itself, and any of its copies."""
    named = QgsProcessingUtils.mapLayerFromString(_text_of(value, context), context, False)
    return [
        layer
        for layer in context.project().mapLayers().values()
        if layer is named
        or any(map(location_of(layer.providerType(), layer.source()).overlaps, locations))
    ]


def _visible(project: QgsProject, inputs: set[str]) -> dict[str, str]:
    tree = project.layerTreeRoot()
    shown = {layer.id() for layer in tree.checkedLayers()} - inputs
    layers = (layer for layer in tree.layerOrder() if layer.id() in shown)
    return {layer.id(): layer.name() for layer in layers if not roles.is_result(layer)}
