"""From rows as people have them to clean trajectories, with an account of what was left out."""

from .account import Account, Reason
from .built import Built
from .lines import build_lines
from .plausibility import NotOnePathError
from .points import build, build_points
from .rules import Rules

__all__ = [
    "Account",
    "Built",
    "NotOnePathError",
    "Reason",
    "Rules",
    "build",
    "build_lines",
    "build_points",
]
