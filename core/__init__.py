"""Trajectory sampling and clustering on arrays. Nothing here imports QGIS.

The names below are the public API; the modules behind them may change.
"""

from .base.distances import gap
from .base.errors import CancelledError, InputError, MissingPackageError, TrajSiftError
from .base.method import Method
from .base.trajectories import Trajectories
from .clustering import Assignment, Clustering, Detail, Templates, assign, cluster
from .clustering.outlines import corridors
from .flows.comparing import Comparison, compare
from .flows.gates import Gates, gates
from .flows.places import Places, places
from .flows.zones import Zones, zones
from .ingest import Built, Rules, Stops, Trips, build
from .networks import Network, Passages, network
from .oddness import REASONS, Deviations
from .sampling import Axis, Sample, sample
from .synthetic import Fleet, generate, generate_fleet

__all__ = [
    "REASONS",
    "Assignment",
    "Axis",
    "Built",
    "CancelledError",
    "Clustering",
    "Comparison",
    "Detail",
    "Deviations",
    "Fleet",
    "Gates",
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
    "Zones",
    "assign",
    "build",
    "cluster",
    "compare",
    "corridors",
    "gap",
    "gates",
    "generate",
    "generate_fleet",
    "network",
    "places",
    "sample",
    "zones",
]
