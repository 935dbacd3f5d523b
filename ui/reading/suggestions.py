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
    r"traj|track(?!.*(seg|point|angle))|trip|mmsi|icao|callsign|vessel(?!.*type)|vehicle(?!.*type)"
    r"|individual|animal|flight(?!.*level)|device(?!.*type)|object|voyage|ship.?id|user.?id|tag.?id",
    re.IGNORECASE,
)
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
                times.append((not clock, not _TIME.search(name), -len(distinct), name))
                continue
            measured = field.type() == REAL and any("." in text for text in distinct)
            repeats = 0 < 2 * len(distinct) <= np.count_nonzero(codes >= 0)
            if not measured and (_OBJECT.search(name) or (repeats and len(distinct) > 1)):
                ids.append((not _OBJECT.search(name), not repeats, not _ID.search(name), name))
            elif not measured and _ID.search(name) and name != "fid" and len(rows) == _LOOK:
                ids.append((True, True, False, name))  # the first features may not yet repeat
        ids.sort(key=lambda entry: entry[:3])
        self.ids = [entry[-1] for entry in ids[:3]]
        self.times = [entry[-1] for entry in sorted(times)[:3]]
        self.named_id = ids[0][-1] if ids and not any(ids[0][:2]) else None
