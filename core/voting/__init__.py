"""Which tracks pass near here, heading this way?

`stations` and `LocalIndex` answer that for short stretches. The sampling paper's own steps answer
it for whole periods of a track: `regions` (ApTra), then `votes`, then `sytra`.
"""

from .index import LocalIndex
from .stationing import Stations, stations

__all__ = ["LocalIndex", "Stations", "stations"]
