"""Traffic Network: the lanes that tracks share, as a directed graph with true counts."""

from .limits import MOST_WIDTHS
from .pipeline import network
from .result import Network, Passages
from .roads import usable_roads

__all__ = ["MOST_WIDTHS", "Network", "Passages", "network", "usable_roads"]
