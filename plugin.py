"""What QGIS loads: it installs the translation and registers the Processing provider."""

from __future__ import annotations

from qgis.core import QgsApplication

from .ui.provider import Provider
from .ui.translation import install_translation


class TrajSiftPlugin:
    def __init__(self) -> None:
        self._provider: Provider | None = None
        install_translation()

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)
            self._provider.add_models()

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
