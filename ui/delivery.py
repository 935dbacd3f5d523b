"""Gives each output its name and style in the project."""

from __future__ import annotations

from typing import Callable, NamedTuple

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from .fields import DATE_TIME


class Look(NamedTuple):
    """How an output arrives.

    Attributes:
        name: the layer's name, to which the input's is added.
        style: sets the layer's renderer and labels.
        height: layers with a higher one go on top.
        timed: the Temporal Controller filters it, if it has real times.
    """

    name: str
    style: Callable[[QgsVectorLayer], None]
    height: int = 0
    timed: bool = True

    def apply(self, layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            self.style(layer)
        start = layer.fields().indexOf("start_time")
        if start >= 0 and layer.fields().at(start).type() == DATE_TIME:
            temporal = layer.temporalProperties()
            temporal.setMode(Qgis.VectorTemporalMode.FeatureDateTimeStartAndEndFromFields)
            temporal.setStartField("start_time")
            temporal.setEndField("end_time")
            temporal.setIsActive(self.timed)


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._look.apply(layer)
        layer.triggerRepaint()


_stylers: list[_Styler] = []  # a post-processor runs only while Python holds it


def load_on_completion(
    source: str,
    output: str,
    project: QgsProject,
    look: Look,
    input_name: str,
    context: QgsProcessingContext,
) -> None:
    """Have Processing add a finished output to the project, named and styled."""
    name = f"{look.name} – {input_name}" if input_name else look.name
    details = context.LayerDetails(name, project, output, QgsProcessingUtils.LayerHint.Vector)
    details.layerSortKey = look.height
    context.addLayerToLoadOnCompletion(source, details)
    _stylers[:] = [styler for styler in _stylers if not sip.isdeleted(styler)]
    _stylers.append(_Styler(look))
    context.layerToLoadOnCompletionDetails(source).setPostProcessor(_stylers[-1])
