"""Traffic Network: the lanes that tracks share, as a directed graph with true counts."""

from .pipeline import MOST_WIDTHS, network
from .result import Network, Passages

__all__ = ["MOST_WIDTHS", "Network", "Passages", "network"]
