"""Pictures of the project's base layers, to lie under a report's maps."""

from __future__ import annotations

import threading
import time
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsMapLayer,
    QgsMapRendererParallelJob,
    QgsMapSettings,
    QgsProject,
    QgsRectangle,
)
from qgis.PyQt.QtCore import (
    QBuffer,
    QCoreApplication,
    QEventLoop,
    QObject,
    QSize,
    Qt,
    pyqtSignal,
    pyqtSlot,
)
from qgis.PyQt.QtGui import QColor, QImage

from ...core.base.progress import Progress
from ...core.base.text import tr

PATIENCE = 10.0
"""The seconds that one report waits for its base layers, in all."""

MOST_BYTES = 1_500_000
"""How much they may add to it."""

_PAPER = "#f7f8fa"


class View(NamedTuple):
    crs: QgsCoordinateReferenceSystem
    extent: QgsRectangle
    size: QSize


class BaseMap:
    """Draws some of a project's layers, from any thread, within one report's time and room.

    Attributes:
        credits: those whom the layers that were drawn name as their source.
    """

    def __init__(
        self, project: QgsProject, layer_ids: list[str], progress: Progress, notes: list[str]
    ) -> None:
        self._project, self._ids, self._progress, self._notes = project, layer_ids, progress, notes
        self._seconds, self._bytes = PATIENCE, MOST_BYTES
        self.credits = ""

    def draw(self, view: View) -> str:
        """Return the picture as a data address, or "" if there is nothing to see."""
        if self._seconds <= 0:
            return ""
        painter, began = _Painter(self._project, self._ids, view), time.monotonic()
        try:
            painter.starting.emit()
            in_time = self._wait(painter.done, self._seconds)
        finally:
            painter.stopping.emit()
        if not in_time:
            self._fall_short()
            self._wait(painter.done, 0.5)  # for what the quicker layers have drawn
        self._seconds -= time.monotonic() - began
        self.credits = painter.credits
        return _address(painter.image)

    def has_room(self, size: int) -> bool:
        """Tell whether the page can take so many more bytes of pictures, and count them if so."""
        if size > self._bytes:
            self._fall_short()
            return False
        self._bytes -= size
        return True

    def _fall_short(self) -> None:
        self._seconds = 0
        note = tr("The base layers are too slow or too detailed to be under all the report's maps.")
        self._notes += [note] * (note not in self._notes)

    def _wait(self, done: threading.Event, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not done.wait(0.002) and time.monotonic() < deadline:
            self._progress(0)  # to hear of Cancel
            # A script may run this on the project's own thread, where the job needs its events.
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        return done.is_set()


class _Painter(QObject):
    """One job. As for the canvas, only the project's thread touches the layers."""

    starting, stopping = pyqtSignal(), pyqtSignal()

    def __init__(self, project: QgsProject, layer_ids: list[str], view: View) -> None:
        super().__init__()
        self._project, self._ids, self._view = project, layer_ids, view
        self._job: QgsMapRendererParallelJob | None = None
        self.done, self.image, self.credits = threading.Event(), QImage(), ""
        self.moveToThread(project.thread())
        self.starting.connect(self._start)
        self.stopping.connect(self._stop)
        _painters.add(self)

    @pyqtSlot()
    def _start(self) -> None:
        crs, extent, size = self._view
        present = (layer for layer in map(self._project.mapLayer, self._ids) if layer is not None)
        possible = QgsCoordinateTransform.isTransformationPossible
        layers = [layer for layer in present if layer.crs() == crs or possible(layer.crs(), crs)]
        self.credits = ", ".join(dict.fromkeys(filter(None, map(_credit, layers))))
        settings = QgsMapSettings()
        settings.setLayers(layers)
        settings.setTransformContext(self._project.transformContext())
        settings.setExpressionContext(self._project.createExpressionContext())
        settings.setDestinationCrs(crs)
        settings.setOutputSize(size)
        settings.setExtent(extent)
        settings.setBackgroundColor(QColor(_PAPER))
        settings.setFlag(Qgis.MapSettingsFlag.DrawSelection, False)
        settings.setFlag(Qgis.MapSettingsFlag.DrawEditingInfo, False)
        self._job = QgsMapRendererParallelJob(settings)
        self._job.finished.connect(self._stop, Qt.ConnectionType.QueuedConnection)
        self._job.start()

    @pyqtSlot()
    def _stop(self) -> None:
        """Take the picture as it is. A job that is cut short lives on until its threads end."""
        if self._job is None:
            return
        if not self.done.is_set():
            self.image = self._job.renderedImage()
            self.done.set()
        if self._job.isActive():
            self._job.cancelWithoutBlocking()
        else:
            self._job = None
            _painters.discard(self)


_painters: set[_Painter] = set()


def _credit(layer: QgsMapLayer) -> str:
    return layer.serverProperties().attribution() or ", ".join(layer.metadata().rights())


def _address(image: QImage) -> str:
    blank = QImage(image.size(), image.format())
    blank.fill(QColor(_PAPER))
    if image.isNull() or image == blank:
        return ""
    buffer = QBuffer()
    image.save(buffer, "JPEG", 75)
    return "data:image/jpeg;base64," + bytes(buffer.data().toBase64()).decode()
