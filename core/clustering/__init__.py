"""Coarse-to-fine clustering (Li, Hu and Hu), and assigning tracks to its templates."""

from .assignment import Assignment, assign
from .cut import Detail
from .pipeline import Clustering, cluster
from .templates import EXTRA_FIELDS, Templates

__all__ = ["EXTRA_FIELDS", "Assignment", "Clustering", "Detail", "Templates", "assign", "cluster"]
