"""The models that come with the plugin."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingModelAlgorithm
from qgis.PyQt.QtGui import QIcon

from ..core.text import tr
from .algorithms.base import ICON
from .run import is_blank

FOLDER = Path(__file__).parent / "models"


def model_names() -> list[str]:
    return list(_texts())


def _texts() -> dict[str, tuple[str, str]]:
    return {
        "fixestoroutes": (
            tr("Fixes to Trips to Routes"),
            tr(
                "Cuts each object's fixes into trips wherever it stopped, then finds the typical "
                "routes among those trips. Use it for vehicles or ships that report all day."
            ),
        ),
        "clusterandassign": (
            tr("Cluster One Layer, Assign Another"),
            tr(
                "Learns the typical routes from one layer, then matches the tracks of another "
                "layer to them. Tracks that follow no known route stay unassigned."
            ),
        ),
    }


class BundledModel(QgsProcessingModelAlgorithm):
    """A model file with a fixed id for scripts, whatever it is called in the user's language."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.fromFile(str(FOLDER / f"{name}.model3"))

    def createInstance(self) -> BundledModel:
        return BundledModel(self._name)

    def processAlgorithm(
        self, values: dict[str, Any], context: Any, feedback: Any
    ) -> dict[str, Any]:
        """Give a default to outputs that later steps read; QGIS would leave them unmade."""
        needed = {
            output.name(): output.defaultValue()
            for output in self.destinationParameterDefinitions()
            if output.defaultValue() and is_blank(values.get(output.name()))
        }
        return super().processAlgorithm({**values, **needed}, context, feedback)

    def name(self) -> str:
        return self._name

    def displayName(self) -> str:
        return _texts()[self._name][0]

    def shortHelpString(self) -> str:
        return _texts()[self._name][1]

    def group(self) -> str:
        return tr("Models")

    def groupId(self) -> str:
        return "models"

    def icon(self) -> QIcon:
        return QIcon(ICON)
