"""What the algorithms have in common."""

from __future__ import annotations

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsEllipsoidUtils,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterNumber,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QIcon

from ...core.base.errors import InputError, TrajSiftError, check_range, require
from ...core.base.progress import Progress
from ...core.base.text import tr
from .. import parameters
from ..dialog import dialog_of, worded
from ..outputs.outputs import Outputs
from ..reading.folder import as_recording
from ..reading.layer import Reading
from ..reading.parts import unknown_format
from ..reading.reader import Reader
from ..reading.request import read_input
from ..reading.storage import already_open, open_input
from ..run import Run

ICON = str(Path(__file__).parent.parent / "icon.svg")
_OPENING = threading.Lock()  # QGIS can deadlock if two threads open one GeoPackage at once


class Algorithm(QgsProcessingAlgorithm):
    """Lets a subclass `process` a run, delivers its outputs, and turns errors into messages."""

    in_dialog = False
    _input: Reader | None
    _outputs: Outputs

    def shared_parameters(self) -> list[parameters.Parameter]:
        """Return the parameters that come first, and that algorithms of one kind share."""
        return []

    def own_parameters(self) -> list[parameters.Parameter]:
        """Return the inputs and outputs that follow the shared ones."""
        raise NotImplementedError

    def own_numbers(self) -> dict[str, str]:
        """Return the names and labels of the numbers that the algorithm adds to its results."""
        return {}

    def own_tags(self) -> str:
        """Return search words, separated by commas."""
        raise NotImplementedError

    def process(self, run: Run) -> None:
        """Read the input, call `core`, write the outputs, and end with `run.deliver`."""
        raise NotImplementedError

    def open_inputs(self, values: dict[str, Any], context: QgsProcessingContext) -> None:
        """Take what is needed from the project's layers, while on the project's thread."""
        self._input = open_input(self, values.get("INPUT"), context)

    def createInstance(self) -> Algorithm:
        copy = type(self)()
        copy.in_dialog = self.in_dialog
        return copy

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        return dialog_of(self, parent)

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def tags(self) -> list[str]:
        shared = tr("trajectory,track,movement,gps,ais,ship,vehicle,flight,animal")
        return f"{shared},{self.own_tags()}".split(",")

    def numbers(self) -> dict[str, str]:
        return self.own_numbers()

    def initAlgorithm(self, configuration: Any = None) -> None:
        for parameter in (*self.shared_parameters(), *self.own_parameters()):
            self.addParameter(parameter)
        for name, label in self.numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def checkParameterValues(
        self, values: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        valid, message = self._checked(values, context)
        return valid, worded(message, self, context)

    def _checked(self, values: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        """Say what is wrong with a number; QGIS would only call it incorrect."""
        for definition in self.parameterDefinitions():
            value = values.get(definition.name())
            if isinstance(definition, QgsProcessingParameterNumber) and isinstance(
                value, (str, int, float)
            ):
                try:
                    check_range(definition.name(), float(value or 0), 0)
                except InputError as error:
                    return False, str(error)
                except ValueError:
                    message = tr("{name} is '{value}': give a plain number, such as 12.5.")
                    return False, message.format(name=definition.name(), value=value)
        if "INPUT" in values:
            values = {**values, "INPUT": already_open(values["INPUT"], context)}
        valid, message = super().checkParameterValues(values, context)
        return valid, message if valid else self._unopened(values) or message

    def _unopened(self, values: dict[str, Any]) -> str:
        """Say why `INPUT` gives no layer, if it is there: QGIS would call it not found."""
        path = values.get("INPUT")
        if not (isinstance(path, str) and os.path.exists(path)) or QgsVectorLayer(path).isValid():
            return ""
        if os.path.isdir(path):
            return tr("INPUT is a folder: read it with Build Trajectories from Files.")
        return tr("'{file}' cannot be read: {cause}.").format(file=path, cause=unknown_format())

    def prepareAlgorithm(
        self, values: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        with _OPENING:
            self.open_inputs(values, context)
            # A folder may hold outputs, and its reader guards the files that are input.
            self._outputs = Outputs(self, {**values, "FOLDER": None}, context)
        return True

    def processAlgorithm(
        self, values: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        run = Run(self, values, context, feedback or QgsProcessingFeedback(), self._outputs)
        try:
            with ThreadPoolExecutor(1) as pool, self._outputs.drafting(context):
                # QGIS's first file writer loads every ellipsoid, which can be done meanwhile.
                pool.submit(QgsEllipsoidUtils.ellipsoidParameters, "EPSG:7030")
                self.process(run)
                return run.results
        except TrajSiftError as error:
            message = str(error)
        except MemoryError:
            message = tr("Memory ran out: filter the input, or process it in parts.")
        # Raised here, it has no traceback chained to it.
        raise QgsProcessingException(worded(message, self, context))

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        self._outputs.refresh(context)
        return {}


class TrajectoryAlgorithm(Algorithm):
    """Reads tracks, lets a subclass `analyse` them, and ends the log with the account."""

    uses_stops = False  # if it does, objects that only stay are enough

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        """Call `core`, and write the outputs."""
        raise NotImplementedError

    def shared_parameters(self) -> list[parameters.Parameter]:
        return parameters.shared()

    def numbers(self) -> dict[str, str]:
        return {
            "TRAJECTORY_COUNT": tr("Trajectories made"),
            "SKIPPED_COUNT": tr("Input features skipped"),
            **self.own_numbers(),
        }

    def read(self, run: Run, progress: Progress) -> Reading:
        if self._input is None:
            raise InputError(
                self._unopened(run.parameters) or self.invalidSourceError(run.parameters, "INPUT")
            )
        opening, reading = progress.split(1, 20)
        return read_input(run, as_recording(self._input, run, opening), reading)

    def process(self, run: Run) -> None:
        require("scipy", "scipy", "TrajSift")  # now, and whatever the size of the input
        read, analyse, deliver = run.progress.split(35, 63, 2)
        reading = self.read(run, read)
        if not self.uses_stops:
            reading.built.check()
        self.analyse(run, reading, analyse)
        run.deliver(reading.name, deliver)
        if reading.found:
            values = ", ".join(f"{name}={value}" for name, value in reading.found.items())
            run.log(tr("Found in the data: {values}").format(values=values))
        account = reading.built.account
        for advice in (*reading.notes, *account.advice):
            run.warn(advice)
        for line in account.lines(self.uses_stops):
            run.log(line)
        run.results["TRAJECTORY_COUNT"] = account.trajectories
        run.results["SKIPPED_COUNT"] = sum(account.skipped.values())
