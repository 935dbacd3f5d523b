"""A layer's trajectories, with the way back to its features."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import QgsFeature, QgsFeatureRequest, QgsProcessingFeatureSource

from ...core.base.drawing import Canvas
from ...core.base.errors import InputError
from ...core.base.progress import SILENT, Progress
from ...core.base.text import tr
from ...core.base.time_zones import Zone
from ...core.ingest import Built
from ..frame import Frame
from .iterator import request_for
from .reader import Reader


@dataclass(frozen=True, eq=False)
class Reading:
    """A layer's trajectories, with all that is needed to write them again.

    Attributes:
        fids: the id of each input feature.
        carried: for each input field that outputs keep, the feature that has each track's value.
        zone: the zone in which to give hours and weekdays.
        found: the parameters that were left out and came from the data, with their values.
        fix_rows: the input row of each fix.
        points: (rows, 2) a table's coordinates, if they are to be written.
    """

    reader: Reader
    frame: Frame
    built: Built
    canvas: Canvas
    fids: np.ndarray
    carried: dict[int, np.ndarray]
    zone: Zone
    found: dict[str, str]
    fix_rows: np.ndarray
    points: np.ndarray | None

    @property
    def source(self) -> QgsProcessingFeatureSource:
        return self.reader.source

    @property
    def notes(self) -> list[str]:
        """What the log should say about how the layer was read."""
        return self.reader.notes

    @property
    def name(self) -> str:
        """The input's name, without what an earlier TrajSift algorithm put before it."""
        return self.source.sourceName().rpartition(" – ")[2]

    def fetch(
        self, fids: Collection[int], request: QgsFeatureRequest, progress: Progress
    ) -> Iterator[QgsFeature]:
        """Yield the input features with these ids."""
        found = 0
        for feature in self.reader.fetch(fids, request, progress) if fids else ():
            found += 1
            yield feature
        if found < len(fids):
            raise InputError(tr("The layer changed while it was read: save a copy and use that."))

    def carried_values(
        self, tracks: np.ndarray, progress: Progress = SILENT
    ) -> dict[int, list[Any]]:
        """Fetch the carried fields' values for these tracks."""
        fids = {index: column[tracks].tolist() for index, column in self.carried.items()}
        wanted, request = set().union(*fids.values()), request_for(list(fids), False)
        rows = {f.id(): f.attributes() for f in self.fetch(wanted, request, progress)}
        return {index: [rows[fid][index] for fid in column] for index, column in fids.items()}


def field_index(source: QgsProcessingFeatureSource, parameter: str, name: str) -> int:
    """Find the field that a parameter names."""
    index = source.fields().lookupField(name)
    bare = [known.strip().lower() for known in source.fields().names()]
    if index < 0 and name.strip().lower() in bare:  # a typed heading may have stray spaces
        return bare.index(name.strip().lower())
    if index < 0:
        message = tr("{parameter} is '{name}', which the layer lacks: choose from {names}.")
        names = ", ".join(source.fields().names()[:40])
        raise InputError(message.format(parameter=parameter, name=name, names=names))
    return index
