"""Which fields probably hold the id and the time, for messages that name them."""

from __future__ import annotations

import re
from itertools import islice

import numpy as np
from qgis.core import Qgis, QgsFeatureRequest, QgsProcessingFeatureSource

from ...core.building.ids import factorize
from ..fields import DATE, DATE_TIME, REAL
from .table import features, to_column

_LOOK = 2000  # features
_OBJECT = re.compile(
    r"traj|track|trip|mmsi|icao|callsign|vessel|vehicle|individual|animal|flight|voyage"
    r"|(ship|user|tag|device|object).?id",
    re.IGNORECASE,
)
_TRAIT = re.compile(r"type|taxon|level|angle|seg|point|speed|status", re.IGNORECASE)
_ID = re.compile(r"id$|^id|ident|name", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d\d")
_TIME = re.compile(r"time|date|stamp|frame|seq|order|epoch|^ts?$", re.IGNORECASE)


class Suggestions:
    """Field names, likeliest first, judged from names and from the first features' values.

    Attributes:
        ids, times: up to three each.
        named_id: a field that is plainly an object's id, by its name and its repeating values.
    """

    def __init__(self, source: QgsProcessingFeatureSource) -> None:
        request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        rows = [feature.attributes() for feature in islice(features(source, request), _LOOK)]
        ids, times = [], []
        for field, values in zip(source.fields(), zip(*rows)):
            name, column = field.name(), to_column(list(values), field.type())
            codes, distinct = factorize(column)
            clock = field.type() in (DATE_TIME, DATE) or any(map(_DATE.match, distinct[:5]))
            if clock or _TIME.search(name):
                times.append((not clock, not _TIME.search(name), -len(distinct), len(name), name))
                continue
            if name == "fid" or (field.type() == REAL and any("." in text for text in distinct)):
                continue
            repeats = 0 < 2 * len(distinct) <= np.count_nonzero(codes >= 0)
            naming = 0 if _OBJECT.search(name) else 1 if _ID.search(name) else 2
            naming = 2 if _TRAIT.search(name) else naming
            # Among many interleaved objects, the first features may not yet repeat.
            if distinct and (naming < 2 or (repeats and len(distinct) > 1)):
                ids.append((naming, not repeats, name))
        ids.sort(key=lambda entry: entry[:2])
        self.ids = [name for naming, _, name in ids[:3] if naming < 2 or ids[0][0] == 2]
        self.times = [entry[-1] for entry in sorted(times)[:3]]
        self.named_id = next((name for naming, rare, name in ids if naming < 2 and not rare), "")
