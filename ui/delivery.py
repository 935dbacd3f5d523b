"""Gives each output its name, style and group in the project."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Callable, NamedTuple

from qgis.core import (
    Qgis,
    QgsField,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from .fields import DATE_TIME, set_aliases
from .roles import TITLE

_LONG_LEGEND = 10  # entries; a longer one arrives folded, or it would push other layers from view

report_titles: dict[str, str] = {}
"""What to call each report that was written, by its path."""


class Look(NamedTuple):
    """How an output arrives.

    Attributes:
        name: the layer's name, to which the input's is added.
        style: sets the layer's renderer and labels.
        height: layers with a higher one go on top.
        timed: the Temporal Controller filters it, if it has real times.
        marks: custom properties that say which run made it, from `roles`.
        fields: its fields with their aliases, which few formats hold.
        start: the field that says when each feature begins.
    """

    name: str
    style: Callable[[QgsVectorLayer], None]
    height: int = 0
    timed: bool = True
    marks: Mapping[str, str] = {}
    fields: Iterable[QgsField] = ()
    start: str = "start_time"

    def apply(self, layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            self.style(layer)
        set_aliases(layer, self.fields)
        for key, value in self.marks.items():
            layer.setCustomProperty(key, value)
        stamps = [field.name() for field in layer.fields() if field.type() == DATE_TIME]
        if self.start in stamps:
            temporal, modes = layer.temporalProperties(), Qgis.VectorTemporalMode
            temporal.setMode(modes.FeatureDateTimeInstantFromField)
            temporal.setStartField(self.start)
            if "end_time" in stamps:
                temporal.setMode(modes.FeatureDateTimeStartAndEndFromFields)
                temporal.setEndField("end_time")
            temporal.setIsActive(self.timed)


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self.look.apply(layer)
        layer.triggerRepaint()
        node = context.project() and context.project().layerTreeRoot().findLayer(layer)
        if node and layer.renderer() and len(layer.renderer().legendSymbolItems()) > _LONG_LEGEND:
            node.setExpanded(False)


_stylers: list[_Styler] = []  # a post-processor runs only while Python holds it


def titled(name: str, input_name: str) -> str:
    return f"{name} – {input_name}" if input_name else name


def marks_awaiting(source: str, context: QgsProcessingContext) -> Mapping[str, str]:
    """Return the marks that the output of a model's earlier step will have once it is loaded."""
    details = context.layersToLoadOnCompletion().get(source)
    styler = details and details.postProcessor()
    return styler.look.marks if isinstance(styler, _Styler) else {}


def gather(context: QgsProcessingContext) -> None:
    """Put all that a model is to load in one group, as it has cleared those of its steps."""
    sources = list(context.layersToLoadOnCompletion())
    titles = (marks_awaiting(source, context).get(TITLE, "") for source in sources)
    group = min(filter(None, titles), default="")
    for source in sources:
        context.layerToLoadOnCompletionDetails(source).groupName = group


def load_on_completion(
    source: str,
    output: str,
    project: QgsProject,
    look: Look,
    input_name: str,
    context: QgsProcessingContext,
    group: str = "",
) -> None:
    """Have Processing add a finished output to the project, named, styled and in a `group`."""
    name = titled(look.name, input_name)
    details = context.LayerDetails(name, project, output, QgsProcessingUtils.LayerHint.Vector)
    details.layerSortKey = look.height
    details.groupName = group
    context.addLayerToLoadOnCompletion(source, details)
    _stylers[:] = [styler for styler in _stylers if not sip.isdeleted(styler)]
    _stylers.append(_Styler(look))
    context.layerToLoadOnCompletionDetails(source).setPostProcessor(_stylers[-1])
