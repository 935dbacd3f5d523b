"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithms.assign import AssignToTemplates
from .algorithms.base import ICON
from .algorithms.build import BuildFromFiles, BuildTrajectories
from .algorithms.cluster import CoarseToFineClustering
from .algorithms.compare import ComparePeriods
from .algorithms.gates import CountAtGates
from .algorithms.network import TrafficNetwork
from .algorithms.places import StopsAndFlows
from .algorithms.sample import TrajectorySampling
from .algorithms.zones import VisitsToZones
from .bundled import BundledModel, model_texts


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
        for algorithm in (
            BuildTrajectories,
            BuildFromFiles,
            StopsAndFlows,
            CountAtGates,
            VisitsToZones,
            TrajectorySampling,
            CoarseToFineClustering,
            TrafficNetwork,
            AssignToTemplates,
            ComparePeriods,
        ):
            self.addAlgorithm(algorithm())
        if self._with_models:
            for name in model_texts():
                self.addAlgorithm(BundledModel(name))

    def add_models(self) -> None:
        """Call once registered: only then can a model find the algorithms that it uses."""
        self._with_models = True
        self.refreshAlgorithms()
