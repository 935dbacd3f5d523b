"""Trajectory sampling after Pelekis, Kopanakis, Panagiotakis and Theodoridis."""

from .axes import Axis
from .curves import Curves, curves
from .pipeline import sample
from .result import Sample, Segments

__all__ = ["Axis", "Curves", "Sample", "Segments", "curves", "sample"]
