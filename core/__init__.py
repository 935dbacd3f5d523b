"""Trajectory sampling and clustering on arrays. Nothing here imports QGIS.

The names below are the public API; the modules behind them may change.
"""

from .building import Built, Rules, Stops, Trips, build
from .clustering import Assignment, Clustering, Templates, assign, cluster
from .corridors import corridors
from .distances import gap
from .errors import CancelledError, InputError, MissingPackageError, TrajSiftError
from .generate import Fleet, generate, generate_fleet
from .method import Method
from .sampling import Axis, Sample, sample
from .trajectories import Trajectories

__all__ = [
    "Assignment",
    "Axis",
    "Built",
    "CancelledError",
    "Clustering",
    "Fleet",
    "InputError",
    "Method",
    "MissingPackageError",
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
    "sample",
]
