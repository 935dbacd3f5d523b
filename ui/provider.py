"""The Processing provider."""

from __future__ import annotations

import importlib
import pkgutil

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import algorithms
from .algorithms.base import ICON, TrajectoryAlgorithm
from .bundled import BundledModel, model_names


class Provider(QgsProcessingProvider):
    _with_models = False

    def id(self) -> str:
        return "trajsift"

    def name(self) -> str:
        return "TrajSift"

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def loadAlgorithms(self) -> None:
        for module in pkgutil.iter_modules(algorithms.__path__):
            importlib.import_module(f"{algorithms.__name__}.{module.name}")
        for algorithm in TrajectoryAlgorithm.__subclasses__():
            self.addAlgorithm(algorithm())
        if self._with_models:
            for name in model_names():
                self.addAlgorithm(BundledModel(name))

    def add_models(self) -> None:
        """Call once registered: only then can a model find the algorithms that it uses."""
        self._with_models = True
        self.refreshAlgorithms()
