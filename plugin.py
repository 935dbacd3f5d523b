"""What QGIS loads: the translation, the Processing provider and, on the desktop, the panel."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication

from .ui.provider import Provider
from .ui.translation import install_translation


class TrajSiftPlugin:
    def __init__(self) -> None:
        self._provider: Provider | None = None
        self.panel: Any = None
        install_translation()

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)
            self._provider.add_models()

    def initGui(self) -> None:
        from qgis.utils import iface

        self.initProcessing()
        if iface is not None:
            from .ui.panel.dock import ResultsPanel  # only now, so that `qgis_process` never does

            self.panel = ResultsPanel(iface)

    def unload(self) -> None:
        if self.panel is not None:
            self.panel.remove()
            self.panel = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
