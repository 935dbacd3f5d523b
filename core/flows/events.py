"""The input of Compare Periods: a table with a key and a time in each row."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from ..base.errors import InputError
from ..base.progress import Progress
from ..base.text import tr
from ..base.time_zones import Zone
from ..ingest.columns import floats, unpack
from ..ingest.ids import factorize, is_among
from ..ingest.numerals import read_numbers
from ..ingest.times import as_bytes, placeholders, read_stamps

NUMBERED = ("cluster_id", "link_id", "place_id")
"""The keys that TrajSift numbers itself."""

_CUT_SHORT = {"partial": ("true", "t", "1"), "complete": ("false", "f", "0")}


class Fields(NamedTuple):
    """The names of the fields to read, or None. The last two mark durations that are cut short."""

    key: str
    time: str
    counts: str | None
    duration: str | None
    end: str | None
    partial: str | None
    complete: str | None

    @classmethod
    def among(
        cls, names: Iterable[str], key: str | None, time: str | None, counts: str | None
    ) -> Fields:
        """Find the fields that were named, in any case, and the rest by their usual names."""
        known = {str(name).strip().lower(): name for name in names}

        def find(parameter: str, given: str | None, *usual: str) -> str:
            options = [given.strip().lower()] if given else usual
            for name in options:
                if name in known:
                    return known[name]
            message = tr("INPUT has no field {wanted}: set {parameter} to one of {names}.")
            listed = ", ".join(map(str, list(known.values())[:40]))
            raise InputError(
                message.format(wanted=given or " / ".join(usual), parameter=parameter, names=listed)
            )

        key = find("KEY_FIELD", key, *NUMBERED, "name")
        time = find("TIME_FIELD", time, "start_time", "time")
        of_tracks = "traj_id" in known or "source_id" in known  # any `count` is from their input
        if counts or ("count" in known and not of_tracks):
            counts = find("COUNT_FIELD", counts, "count")
        spans = "duration" not in known and time == known.get("start_time")
        end = known.get("end_time") if spans else None
        return cls(
            key, time, counts or None, known.get("duration"), end, *map(known.get, _CUT_SHORT)
        )


def read_events(
    data: Any, fields: Fields, time_format: str | None, zone: Zone, progress: Progress
) -> tuple[list[str], np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return the keys' names, and each row's key or -1, its time in UTC, count and duration.

    `data` is a frame, or a mapping of columns. What is missing or unreadable becomes NaN.
    """
    if len({len(data[name]) for name in fields if name}) > 1:
        raise InputError(tr("The columns differ in length: give each a value for every row."))
    starting, ending = progress.split(1, 1)
    keys, names = keys_of(data[fields.key])
    times = _instants(data[fields.time], time_format, zone, starting)
    counts = _numbers(data[fields.counts]) if fields.counts else np.ones(len(keys))
    durations = np.full(len(keys), np.nan)
    if fields.duration:
        durations = _numbers(data[fields.duration])
    elif fields.end:
        durations = _instants(data[fields.end], time_format, zone, ending) - times
    for name, words in zip((fields.partial, fields.complete), _CUT_SHORT.values()):
        if name:
            durations = np.where(is_among(data[name], words), np.nan, durations)
    return names, keys, times, counts, durations


def keys_of(column: Any) -> tuple[np.ndarray, list[str]]:
    """Like `factorize`, but 1.0 is 1, as pandas saves a column of numbers that has a blank."""
    codes, names = factorize(column)
    if all(re.fullmatch(r"[0-9]+\.0", name) for name in names):
        ranks, names = factorize([name[:-2] for name in names])
        codes = np.append(ranks, -1)[codes]
    return codes, names


def _instants(column: Any, time_format: str | None, zone: Zone, progress: Progress) -> np.ndarray:
    stamps = read_stamps(column, time_format, progress)
    if not stamps.clock and not np.isnan(stamps.t).all():
        raise InputError(
            tr("The times have no dates: choose another TIME_FIELD, or set TIME_FORMAT.")
        )
    return np.where(placeholders(stamps), np.nan, stamps.in_utc(zone))


def _numbers(column: Any) -> np.ndarray:
    values, _ = unpack(column)
    if values.dtype.kind == "m":
        return values / np.timedelta64(1, "s")
    return floats(column) if values.dtype.kind in "iuf" else read_numbers(as_bytes(values))
