"""The results panel, and its place in the desktop."""

from __future__ import annotations

from processing.core.ProcessingResults import resultsList  # type: ignore
from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QSignalBlocker, Qt, QTimer, pyqtSlot
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QComboBox, QLabel, QTabWidget, QVBoxLayout, QWidget

from ...core.base.text import tr
from ..algorithms.base import ICON
from ..delivery import report_titles
from .network import NetworkPage
from .odd import OddPage
from .page import Page
from .results import Result, results_of
from .routes import RoutesPage


class ResultsPanel(QgsDockWidget):
    """Adds itself to the desktop, hidden. It opens by itself only for the first result."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("TrajSift Results"), iface.mainWindow())
        self.setObjectName("TrajSiftResults")
        self._iface, self._project = iface, QgsProject.instance()
        self._results: dict[str, Result] = {}
        self._watched: set[str] = set()
        self._introduced = False
        self._timer = QTimer(self)  # one refresh for a burst of changes, once they are all made
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.refresh)
        self.routes, self.odd, self.network = RoutesPage(iface), OddPage(iface), NetworkPage(iface)
        self._pages: list[Page] = [self.routes, self.odd, self.network]
        self._lay_out()

        tree = self._project.layerTreeRoot()
        for signal in (tree.addedChildren, tree.removedChildren, self._project.layersRemoved):
            signal.connect(self._refresh_soon)
        self._project.readProject.connect(self._refresh_soon)
        self.visibilityChanged.connect(self._refresh_soon)
        iface.currentLayerChanged.connect(self._follow)
        resultsList.resultAdded.connect(self._name_report)

        self.toggleViewAction().setIcon(QIcon(ICON))
        iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        iface.pluginMenu().addAction(self.toggleViewAction())
        self.hide()
        self._refresh_soon()

    def remove(self) -> None:
        """Leave the desktop. Deleting a widget also ends its connections."""
        self.odd.leave()
        self._iface.removeDockWidget(self)
        sip.delete(self)

    @pyqtSlot()
    def refresh(self) -> None:
        """Find the project's results again, and turn to a new one."""
        known, self._results = self._results, results_of(self._project)
        if self._results and not self._introduced:
            self._introduced = True
            self.setUserVisible(True)
            window = self._iface.mainWindow()  # whose Results Viewer would take half the room
            window.resizeDocks([self], [2 * window.height() // 3], Qt.Orientation.Vertical)
        new = (run for run in self._results if run not in known)
        current = next(new, self.runs.currentData())
        with QSignalBlocker(self.runs):
            self.runs.clear()
            for run, result in self._results.items():
                self.runs.addItem(result.title, run)
            self.runs.setCurrentIndex(max(self.runs.findData(current), 0))
        self._fill()

    def _lay_out(self) -> None:
        self.runs, self.tabs, self.empty = QComboBox(), QTabWidget(), QLabel()
        self.runs.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.runs.currentIndexChanged.connect(self._fill)
        for page, title in zip(self._pages, (tr("Routes"), tr("Odd tracks"), tr("Network"))):
            self.tabs.addTab(page, title)
        self.tabs.currentChanged.connect(self.odd.leave)
        self.empty.setWordWrap(True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.empty.setText(
            tr(
                "Routes, odd tracks and networks appear here. Run Coarse-to-Fine Clustering, "
                "Assign to Templates or Traffic Network, or add their saved layers."
            )
        )
        self.setWidget(QWidget())
        column = QVBoxLayout(self.widget())
        for widget in (self.runs, self.tabs, self.empty):
            column.addWidget(widget)

    @pyqtSlot()
    def _fill(self) -> None:
        """A hidden panel reads no features."""
        result = self._results.get(self.runs.currentData()) if self.isVisible() else None
        result = result or Result(self._project, "")
        self._watch(result)
        filled = []
        for page in self._pages:
            page.result = result
            filled.append(page.fill())
        if any(filled) and not filled[self.tabs.currentIndex()]:
            self.tabs.setTabVisible(filled.index(True), True)
            self.tabs.setCurrentIndex(filled.index(True))
        for index, shown in enumerate(filled if any(filled) else []):
            self.tabs.setTabVisible(index, shown)
        self.runs.setVisible(bool(self._results))
        self.tabs.setVisible(any(filled))
        self.empty.setVisible(not any(filled))

    def _watch(self, result: Result) -> None:
        self._watched &= set(self._project.mapLayers())
        for id_ in set(result.ids.values()) - self._watched:
            if (layer := self._project.mapLayer(id_)) is None:
                continue
            self._watched.add(layer.id())
            for signal in (
                layer.layerModified,
                layer.editingStarted,
                layer.editingStopped,
                layer.afterCommitChanges,
                layer.dataChanged,
                layer.subsetStringChanged,
                layer.updatedFields,
            ):
                signal.connect(self._refresh_soon)

    @pyqtSlot()
    def _refresh_soon(self) -> None:
        self._timer.start(0)

    @pyqtSlot("QgsMapLayer*")
    def _follow(self, layer: QgsMapLayer | None) -> None:
        for run, result in self._results.items():
            if layer is not None and layer.id() in result.ids.values():
                self.runs.setCurrentIndex(self.runs.findData(run))

    @pyqtSlot()
    def _name_report(self) -> None:
        """The Results Viewer would call each report "Report". It reads the name as HTML."""
        report = resultsList.getResults()[-1]
        if title := report_titles.pop(report.filename, ""):
            report.name = title.replace("<", "‹")
            resultsList.resultAdded.emit()
