"""What the panel's pages share."""

from __future__ import annotations

from typing import Callable

from qgis.core import QgsRectangle, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QPushButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from .results import Result


class Page(QWidget):
    """One tab. It keeps ids and never layers, so that a layer can be removed at any time."""

    result: Result

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.iface = iface
        self.column = QVBoxLayout(self)

    def fill(self) -> bool:
        """Read `result` again, and tell whether there is anything to show."""
        raise NotImplementedError

    def leave(self) -> None:
        """Take from the map whatever the page drew on it."""

    def add_list(self, *titles: str) -> QTreeWidget:
        """Add a table whose first column takes the room that the others leave."""
        table = QTreeWidget()
        table.setHeaderLabels(titles)
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.column.addWidget(table, 1)
        return table

    def add_text(self) -> QLabel:
        label = QLabel()
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        self.column.addWidget(label)
        return label

    def add_buttons(self, *actions: tuple[str, Callable[[], None]]) -> list[QPushButton]:
        row, buttons = QHBoxLayout(), [QPushButton(text) for text, _ in actions]
        for button, (_, action) in zip(buttons, actions):
            button.clicked.connect(lambda _, action=action: action())
            row.addWidget(button)
        self.column.addLayout(row)
        return buttons

    def zoom(self, layer: QgsVectorLayer, extent: QgsRectangle) -> None:
        """Show an extent in a layer's coordinates, with a margin."""
        if not extent.isNull():
            canvas = self.iface.mapCanvas()
            canvas.zoomToFeatureExtent(
                canvas.mapSettings().layerExtentToOutputExtent(layer, extent)
            )
