"""Which tracks pass near here, heading this way? The sample, the network and oddness all ask."""

from .index import LocalIndex
from .stationing import Stations, stations

__all__ = ["LocalIndex", "Stations", "stations"]
