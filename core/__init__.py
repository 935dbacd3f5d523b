"""Trajectory sampling and clustering on arrays. Nothing here imports QGIS.

The names below are the public API; the modules behind them may change.
"""

from .building import Built, Rules, Stops, Trips, build
from .clustering import Assignment, Clustering, Detail, Templates, assign, cluster
from .corridors import corridors
from .distances import gap
from .errors import CancelledError, InputError, MissingPackageError, TrajSiftError
from .generate import Fleet, generate, generate_fleet
from .method import Method
from .network import Network, Passages, network
from .oddness import REASONS, Deviations
from .places import Places, places
from .sampling import Axis, Sample, sample
from .trajectories import Trajectories

__all__ = [
    "REASONS",
    "Assignment",
    "Axis",
    "Built",
    "CancelledError",
    "Clustering",
    "Detail",
    "Deviations",
    "Fleet",
    "InputError",
    "Method",
    "MissingPackageError",
    "Network",
    "Passages",
    "Places",
    "Rules",
    "Sample",
    "Stops",
    "Templates",
    "TrajSiftError",
    "Trajectories",
    "Trips",
    "assign",
    "build",
    "cluster",
    "corridors",
    "gap",
    "generate",
    "generate_fleet",
    "network",
    "places",
    "sample",
]
