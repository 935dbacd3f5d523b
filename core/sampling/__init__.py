"""Trajectory sampling after Pelekis, Kopanakis, Panagiotakis and Theodoridis."""

from ..voting.axes import Axis
from .curves import Curves, curves
from .election import Segments
from .pipeline import sample
from .result import Sample

__all__ = ["Axis", "Curves", "Sample", "Segments", "curves", "sample"]
