"""Gives each output its name and style: in the project, and inside a GeoPackage."""

from __future__ import annotations

from typing import Callable, NamedTuple

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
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


def deliver(destination: str, look: Look, input_name: str, context: QgsProcessingContext) -> None:
    """Style the finished output at `destination`."""
    if context.willLoadLayerOnCompletion(destination):
        _stylers[:] = [styler for styler in _stylers if not sip.isdeleted(styler)]
        _stylers.append(_Styler(look))
        details = context.layerToLoadOnCompletionDetails(destination)
        details.name = f"{look.name} – {input_name}" if input_name else look.name
        details.layerSortKey = look.height
        details.setPostProcessor(_stylers[-1])
    if destination.split("|")[0].lower().endswith(".gpkg"):
        options = QgsVectorLayer.LayerOptions(context.transformContext(), False)
        options.skipCrsValidation = True
        layer = QgsVectorLayer(destination, look.name, "ogr", options)
        if layer.isValid():
            look.apply(layer)
            save = getattr(layer, "saveStyleToDatabaseV2", None) or layer.saveStyleToDatabase
            save("TrajSift", "", True, "")
