"""From rows as people have them to clean trajectories, with an account of what was left out."""

from ..trips.stops import Stops
from .account import Account
from .built import Built
from .calls import takes_built
from .lines import build_lines
from .plausibility import NotOnePathError
from .points import build_points
from .reasons import Reason
from .rules import Rules, Trips
from .sources import build

__all__ = [
    "Account",
    "Built",
    "NotOnePathError",
    "Reason",
    "Rules",
    "Stops",
    "Trips",
    "build",
    "build_lines",
    "build_points",
    "takes_built",
]
