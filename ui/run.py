"""One run of an algorithm: its parameter values, its input, its outputs and its log."""

from __future__ import annotations

from typing import Any, Callable

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsProperty,
)
from qgis.PyQt.QtCore import QVariant

from ..core.base.errors import InputError
from ..core.base.method import Settings
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.base.threads import cancellable
from ..core.ingest.results import Result
from . import writing
from .delivery import Look
from .dialog import worded
from .formats import show_setting
from .frame import Frame
from .outputs.outputs import Outputs
from .reading.layer import Reading


def is_blank(value: Any) -> bool:
    """Tell whether a parameter value means "left out"."""
    return value is None or (isinstance(value, QVariant) and value.isNull()) or value == ""


class Run:
    """An algorithm's view of the run.

    Attributes:
        progress: the whole run's progress, which raises if the user cancels.
        results: the numbers that the algorithm returns.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        outputs: Outputs,
    ) -> None:
        self.algorithm, self.parameters = algorithm, parameters
        self.context, self._feedback, self.outputs = context, feedback, outputs
        self._shown = 0.0
        self.progress = Progress(self._report)
        self.results: dict[str, Any] = {}

    def number(self, name: str) -> Any:
        """Return a number, or None if it was left out."""
        definition = self.algorithm.parameterDefinition(name)
        value: Any = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        if is_blank(value):
            return definition.defaultValue()
        whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
        return round(float(value)) if whole else float(value)

    def choice(self, name: str) -> int:
        return self.algorithm.parameterAsEnum(self.parameters, name, self.context)

    def text(self, name: str) -> str:
        return self.algorithm.parameterAsString(self.parameters, name, self.context)

    def texts(self, name: str) -> list[str]:
        return self.algorithm.parameterAsStrings(self.parameters, name, self.context)

    def source(self, name: str) -> tuple[QgsProcessingFeatureSource, Frame]:
        source = self.algorithm.parameterAsSource(self.parameters, name, self.context)
        if source is None:
            raise InputError(self.algorithm.invalidSourceError(self.parameters, name))
        return source, Frame(source.sourceCrs(), self.context.transformContext())

    def wants(self, output: str) -> bool:
        return output in self.outputs

    def write(
        self,
        output: str,
        origin: Reading | Frame,
        layer: Callable[[], writing.Layer],
        look: Look,
        progress: Progress,
    ) -> None:
        """Make a layer in the CRS of `origin`, if it was asked for."""
        if self.wants(output):
            self.outputs.write(output, layer(), origin, look, progress)

    def write_table(
        self, output: str, reading: Reading, result: Result, look: Look, progress: Progress
    ) -> None:
        """Write the result's output of this name, if it was asked for."""
        if self.wants(output):
            table = cancellable(lambda: result.table(output), progress)
            self.outputs.write(output, writing.layer(reading, table), reading, look, progress)

    def write_report(self, page: Callable[[], str]) -> None:
        """Make the report, if it was asked for."""
        if self.wants("REPORT"):
            self.outputs.write_text("REPORT", page())

    def deliver(self, input_name: str, progress: Progress) -> None:
        """Put all that was written in its place, and name the layers after the input."""
        self.results.update(self.outputs.deliver(input_name, progress))
        for note in self.outputs.notes:
            self.warn(note)

    def log(self, line: str) -> None:
        self._feedback.pushInfo(worded(line, self.algorithm, self.context))

    def warn(self, line: str) -> None:
        self._feedback.pushWarning(worded(line, self.algorithm, self.context))

    def log_settings(self, settings: Settings) -> None:
        values = ", ".join(f"{name}={show_setting(v)}" for name, v in settings.used.items())
        self.log(tr("Settings used: {values}").format(values=values))
        if settings.ignored:
            self.warn(tr("This METHOD ignores {names}.").format(names=", ".join(settings.ignored)))

    def _report(self, fraction: float) -> bool:
        if fraction >= self._shown + 0.005:  # each update is a signal to the interface
            self._shown = fraction
            self._feedback.setProgress(100 * fraction)
        return self._feedback.isCanceled()
