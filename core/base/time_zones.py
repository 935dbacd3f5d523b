"""Time zones: between UTC and a zone's wall clock, for whole arrays of seconds since 1970."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from typing import Callable

import numpy as np

from .errors import InputError, require
from .text import tr

DAY = 86400
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_FIRST_DAY, _LAST_DAY = -719_150, 2_932_880  # just inside the years 1 to 9999


@dataclass(frozen=True)
class Zone:
    """A time zone. NaN stays NaN in every conversion.

    Attributes:
        name: its IANA name.
        offset_at: the seconds by which its clocks are ahead of UTC at an instant; None for UTC.

    >>> Zone.named("Europe/Berlin").to_local(np.array([0.0])).tolist()
    [3600.0]
    """

    name: str = "UTC"
    offset_at: Callable[[int], int] | None = field(default=None, compare=False)

    @classmethod
    def named(cls, name: Zone | str | None, parameter: str = "TIME_ZONE") -> Zone:
        """Look up an IANA name, in any letter case. A blank one is UTC, which needs no database."""
        if isinstance(name, Zone):
            return name
        name = (name or "").strip()
        if name.upper() in ("", "UTC", "GMT", "Z"):
            return cls()
        import zoneinfo  # on use, as few runs need it

        try:
            rules = zoneinfo.ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            known = {key.lower(): key for key in zoneinfo.available_timezones()}
            if not known:  # Windows has no database of its own
                require("tzdata", "tzdata", parameter)
            if name.lower() not in known:
                message = tr(
                    "{parameter} is '{name}': give an IANA name, such as Europe/Berlin or "
                    "America/New_York."
                )
                raise InputError(message.format(parameter=parameter, name=name)) from None
            rules = zoneinfo.ZoneInfo(known[name.lower()])

        def offset_at(second: int) -> int:
            offset = (_EPOCH + timedelta(seconds=second)).astimezone(rules).utcoffset()
            return int(offset.total_seconds()) if offset else 0

        return cls(rules.key, offset_at)

    def to_local(self, utc: np.ndarray) -> np.ndarray:
        """Return what the zone's clocks show at these instants."""
        if self.offset_at is None:
            return utc
        changes, offsets = _transitions(self.offset_at, utc)
        return utc + offsets[np.searchsorted(changes, utc, "right")]

    def to_utc(self, local: np.ndarray, later: bool = False) -> np.ndarray:
        """Return the instants at which the zone's clocks show these times.

        An hour that repeats is read as its first passing, or as its `later` one. In an hour that
        is left out, the clock is taken not to have been put forward yet.
        """
        if self.offset_at is None:
            return local
        changes, offsets = _transitions(self.offset_at, local)
        ahead = offsets[1:] if later else np.maximum(offsets[:-1], offsets[1:])
        return local - offsets[np.searchsorted(changes + ahead, local, "right")]


UTC = Zone()


def _transitions(offset_at: Callable[[int], int], t: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return when the offset changes near these times, and the offsets before, between and after.

    The database is asked once for each day in or beside the data, then by bisection.
    """
    days = np.clip(np.floor(t[np.isfinite(t)] / DAY), _FIRST_DAY, _LAST_DAY).astype(np.int64)
    if not len(days):
        return np.empty(0), np.zeros(1)
    first = int(days.min())
    seen = np.flatnonzero(np.bincount(days - first)).astype(np.int64) + first
    midnights = (np.unique(seen[:, None] + np.arange(-1, 3)) * DAY).tolist()
    changes, offsets = [], [offset_at(midnights[0])]
    for low, high in zip(midnights, midnights[1:]):
        offset = offset_at(high)
        if offset != offsets[-1]:
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if offset_at(middle) == offset else (middle, high)
            changes.append(high)
            offsets.append(offset)
    return np.array(changes, dtype=float), np.array(offsets, dtype=float)
