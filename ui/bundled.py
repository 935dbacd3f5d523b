"""The models that come with the plugin."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingModelAlgorithm, QgsSingleSymbolRenderer, QgsVectorLayer
from qgis.PyQt.QtGui import QIcon

from ..core.base import text
from ..core.base.errors import TrajSiftError
from ..core.base.text import tr
from .algorithms.base import ICON
from .delivery import Look, gather, load_on_completion
from .dialog import dialog_of, mark_dialog, worded
from .outputs.outputs import Outputs
from .run import is_blank
from .styles.symbols import line_symbol

FOLDER = Path(__file__).parent / "models"


def model_texts() -> dict[str, tuple[str, str]]:
    """Return each model's title and help, by its id."""
    return {
        "fixestoroutes": (
            tr("Fixes to Trips to Routes"),
            tr(
                "Cuts each object's fixes into trips, drops the shortest, then finds the typical "
                "routes among the rest. The cut is automatic unless you give a stop radius and a "
                "stop duration."
            ),
        ),
        "clusterandassign": (
            tr("Cluster One Layer, Assign Another"),
            tr(
                "Learns the typical routes from one layer, then matches the tracks of another "
                "layer to them. Tracks that follow no known route stay unassigned. The fields to "
                "keep, and the advanced parameters, apply to both layers."
            ),
        ),
        "fixestochanges": (
            tr("Fixes to Changes at Places"),
            tr(
                "Finds the places where objects stop, then says which have more or fewer stops a "
                "day after a date than before it. It needs two whole days on each side, and two "
                "weeks or more show far more."
            ),
        ),
    }


def _faint(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(line_symbol("#e4e4e4", 0.1)))


class BundledModel(QgsProcessingModelAlgorithm):
    """A model file with a fixed id for scripts, whatever it is called in the user's language."""

    in_dialog = False

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.fromFile(str(FOLDER / f"{name}.model3"))
        self._word_parameters()

    def _word_parameters(self) -> None:
        """Translate the file's labels, and take the inputs' help and choices from the steps."""
        steps = list(self.childAlgorithms().values())
        theirs = {p.name(): p for step in steps for p in step.algorithm().parameterDefinitions()}
        for parameter in self.parameterDefinitions():
            parameter.setDescription(text.tr(parameter.description()))
            if original := theirs.get(parameter.name().removeprefix("NEW_")):
                parameter.setHelp(original.help())
                if parameter.type() == "enum":
                    parameter.setOptions(original.options())

    def createInstance(self) -> BundledModel:
        copy = BundledModel(self._name)
        copy.in_dialog = self.in_dialog
        return copy

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        return dialog_of(self, parent)

    def checkParameterValues(self, values: dict[str, Any], context: Any) -> tuple[bool, str]:
        """A step cannot see that its output is the model's input, or another step's output."""
        try:
            Outputs(self, values, context).check()
        except TrajSiftError as error:
            return False, worded(str(error), self, context)
        return super().checkParameterValues(values, context)

    def processAlgorithm(
        self, values: dict[str, Any], context: Any, feedback: Any
    ) -> dict[str, Any]:
        """Give a default to outputs that later steps read; QGIS would leave them unmade."""
        if self.in_dialog:
            mark_dialog(context)
        needed = {
            output.name(): output.defaultValue()
            for output in self.destinationParameterDefinitions()
            if output.defaultValue() and is_blank(values.get(output.name()))
        }
        results = super().processAlgorithm({**values, **needed}, context, feedback)
        if "trips" in results:
            self._present(results, self.parameterAsSource(values, "INPUT", context), context)
        gather(context)
        return results

    def _present(self, results: dict[str, Any], source: Any, context: Any) -> None:
        """Name the layers after the model's input, and let outliers show over the trips."""
        name = source.sourceName().rpartition(" – ")[2]
        loading = {
            output: context.layerToLoadOnCompletionDetails(results[output])
            for output in ("trips", "clusters", "routes", "deviations")
            if results.get(output) and context.willLoadLayerOnCompletion(results[output])
        }
        for details in loading.values():
            details.name = f"{details.name.partition(' – ')[0]} – {name}"
        if "trips" in loading and "clusters" in loading:
            look = Look(tr("Trips"), _faint, height=-1)
            load_on_completion(
                results["trips"], "trips", loading["trips"].project, look, name, context
            )

    def name(self) -> str:
        return self._name

    def displayName(self) -> str:
        return model_texts()[self._name][0]

    def shortHelpString(self) -> str:
        return model_texts()[self._name][1]

    def group(self) -> str:
        return tr("Models")

    def groupId(self) -> str:
        return "models"

    def icon(self) -> QIcon:
        return QIcon(ICON)
