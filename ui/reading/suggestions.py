"""Which fields probably hold the id, the time and the date, from their names and first values."""

from __future__ import annotations

import re

import numpy as np
from qgis.PyQt.QtCore import QMetaType

from ...core.base.errors import InputError
from ...core.base.text import tr
from ...core.ingest.ids import factorize
from ...core.ingest.times import are_times_of_day
from ..fields import DATE, DATE_TIME, REAL
from .reader import Reader

_OBJECT = re.compile(
    r"traj|track|trip|mmsi|icao|callsign|vessel|vehicle|individual|animal|flight|voyage"
    r"|(ship|user|tag|device|object).?id",
    re.IGNORECASE,
)
_TRAIT = re.compile(r"type|taxon|level|angle|seg|point|speed|status", re.IGNORECASE)
_ID = re.compile(r"id$|^id|ident|name", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d\d")
_TIME = re.compile(r"time|date|stamp|frame|seq|order|epoch|^ts?$", re.IGNORECASE)
_PLAIN_IDS = (  # whole names, the best first
    "mmsi|icao(24)?|individuallocalidentifier",
    "(vessel|ship|vehicle|veh|bus|car|taxi|truck|animal|individual|bird|user|device|object)(id)?",
    "(traj|trajectory|track|tag)(id)?",
    "(flight|voyage|trip)(id)?",
    "id",
    "callsign|name",
)
_PLAIN_TIME = "t|ts|(base|gps|fix)?(date)?time(stamp)?(utc)?|frame(id)?"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DAY_ALONE = re.compile(
    rf"\s*(?:\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}|\d\d?\W*{_MONTH}\W*\d+|{_MONTH}\W*\d\d?\W+\d+)"
    r"(?:[T ]00:00(?::00(?:\.0+)?)?Z?)?\s*",
    re.IGNORECASE,
)
_DAY_NUMBER = re.compile(r"\s*\d{5,8}\s*")


class Suggestions:
    """Field names, likeliest first, for messages that name them.

    Attributes:
        ids, times: up to three each.
        named_id: a field that is plainly an object's id, by its name and its repeating values.
        plain_id, plain_time: the one field that is sure enough to fill a dialog with, or "".
    """

    def __init__(self, reader: Reader) -> None:
        schema = reader.source.fields()
        ids, times = [], []
        id_tiers: list[list[str]] = [[] for _ in _PLAIN_IDS]
        time_tiers: list[list[str]] = [[], []]
        for field, column in zip(schema, reader.sample(range(len(schema)), 2000).values()):
            name, (codes, distinct) = field.name(), factorize(column)
            clock = field.type() in (DATE_TIME, DATE) or any(map(_DATE.match, distinct[:5]))
            bare = re.sub(r"[\W_]", "", name.lower())
            if re.fullmatch(_PLAIN_TIME, bare) and re.search(r"\d", "".join(distinct[:5])):
                time_tiers[0].append(name)
            elif len(distinct) > 1 and clock and not all(map(_DAY_ALONE.fullmatch, distinct)):
                time_tiers[1].append(name)
            if clock or _TIME.search(name):
                times.append((not clock, not _TIME.search(name), -len(distinct), len(name), name))
                continue
            if name == "fid" or _holds_fractions(distinct, field.type() == REAL):
                continue
            repeats = 0 < 2 * len(distinct) <= np.count_nonzero(codes >= 0)
            filled_in = np.count_nonzero(codes >= 0) > 0.9 * len(codes)
            for tier, pattern in zip(id_tiers, _PLAIN_IDS):
                if (
                    filled_in
                    and (repeats or pattern == _PLAIN_IDS[0])
                    and re.fullmatch(pattern, bare)
                ):
                    tier.append(name)
            naming = 0 if _OBJECT.search(name) else 1 if _ID.search(name) else 2
            naming = 2 if _TRAIT.search(name) else naming
            # Among many interleaved objects, the first features may not yet repeat.
            if distinct and (naming < 2 or (repeats and len(distinct) > 1)):
                ids.append((naming, not repeats, name))
        ids.sort(key=lambda entry: entry[:2])
        self.ids = [name for naming, _, name in ids[:3] if naming < 2 or ids[0][0] == 2]
        self.times = [entry[-1] for entry in sorted(times)[:3]]
        self.named_id = next((name for naming, rare, name in ids if naming < 2 and not rare), "")
        self.plain_id, self.plain_time = _only_best(id_tiers), _only_best(time_tiers)

    def sentences(self, parameters: list[str]) -> str:
        """Name the likely fields for `ID_FIELD` or `TIME_FIELD`."""
        found = {"ID_FIELD": self.ids, "TIME_FIELD": self.times}
        likely = tr("Likely {parameter}: {names}.")
        none = tr("No field looks like {parameter}: add one with the Field Calculator.")
        return " ".join(
            (likely if found[name] else none).format(parameter=name, names=", ".join(found[name]))
            for name in parameters
        )


def date_field(reader: Reader, time: int, time_format: str) -> str:
    """Return the only column of dates, if the field `time` holds only the time of day."""
    schema = reader.source.fields()
    times = reader.sample([time])[time]
    typed = schema.at(time).type() == QMetaType.Type.QTime
    if not are_times_of_day(times, "" if typed else time_format):
        return ""
    names = []
    for index, column in reader.sample([i for i in range(len(schema)) if i != time]).items():
        name, values = schema.at(index).name(), factorize(column)[1]
        forms = [_DAY_ALONE, *[_DAY_NUMBER] * ("date" in name.lower())]
        if any(2 * sum(map(bool, map(form.fullmatch, values))) > len(values) for form in forms):
            names.append(name)
    if len(names) > 1:
        message = tr(
            "TIME_FIELD holds only the time of day, and several fields hold dates: set DATE_FIELD "
            "to one of {names}."
        )
        raise InputError(message.format(names=", ".join(names)))
    return "".join(names)


def _only_best(tiers: list[list[str]]) -> str:
    best = next(filter(None, tiers), [])
    return best[0] if len(best) == 1 else ""


def _holds_fractions(texts: list[str], real: bool) -> bool:
    return any("." in text if real else re.fullmatch(r"-?\d+[.,]\d+", text) for text in texts)
