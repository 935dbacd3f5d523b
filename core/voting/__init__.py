"""Which tracks pass near here, heading this way?

`stations`, merged into `cells` and sorted into `buckets`, answer that for short stretches. The
sampling paper's own steps answer it for whole periods of a track: `regions` (ApTra), then `votes`,
then `sytra`.
"""

from .index import cells
from .stationing import Stations, stations

__all__ = ["Stations", "cells", "stations"]
