"""Why an input feature is in no trajectory."""

from __future__ import annotations

from enum import IntEnum
from typing import Callable

import numpy as np

from ..base.errors import InputError
from ..base.text import tr


class Reason(IntEnum):
    """Why a feature is in no trajectory."""

    USED = 0
    NO_GEOMETRY = 1
    BAD_COORDINATES = 2
    NO_ID = 3
    NO_TIME = 4
    PLACEHOLDER_TIME = 5
    REPEATED = 6
    SAME_TIME = 7
    TOO_FAST = 8
    STOPPED = 9
    ONE_FIX = 10
    MOTIONLESS = 11
    TOO_SHORT = 12
    NULL_ISLAND = 13
    STALE_TIME = 14
    SPIKE = 15
    MARKED = 16
    POOR_ACCURACY = 17
    NO_TRIP = 18

    @property
    def label(self) -> str:
        """The reason in a user's words."""
        return self._words(tr)

    @property
    def stored(self) -> str:
        """The reason as layers hold it: in English, so that a filter works in any language."""
        return self._words(str)

    def _words(self, tr: Callable[[str], str]) -> str:
        return {
            Reason.USED: tr("used"),
            Reason.NO_GEOMETRY: tr("no geometry"),
            Reason.BAD_COORDINATES: tr("coordinates out of range"),
            Reason.NO_ID: tr("no id"),
            Reason.NO_TIME: tr("missing or unreadable time"),
            Reason.PLACEHOLDER_TIME: tr("placeholder time in 1970"),
            Reason.REPEATED: tr("repeated row"),
            Reason.SAME_TIME: tr("second place at the same time"),
            Reason.TOO_FAST: tr("faster than MAX_SPEED"),
            Reason.STOPPED: tr("inside a stop"),
            Reason.ONE_FIX: tr("only one fix"),
            Reason.MOTIONLESS: tr("motionless"),
            Reason.TOO_SHORT: tr("shorter than MIN_LENGTH"),
            Reason.NULL_ISLAND: tr("placeholder position at 0, 0"),
            Reason.STALE_TIME: tr("stale time"),
            Reason.SPIKE: tr("position spike"),
            Reason.MARKED: tr("marked as an outlier"),
            Reason.POOR_ACCURACY: tr("poor accuracy"),
            Reason.NO_TRIP: tr("no value in TRIP_FIELD"),
        }[self]


def count_reasons(reasons: np.ndarray) -> dict[Reason, int]:
    """Count each reason but `USED`, commonest first."""
    counts = np.bincount(reasons[reasons > 0], minlength=1)
    return {
        Reason(r): int(counts[r]) for r in np.argsort(-counts, kind="stable").tolist() if counts[r]
    }


def list_counts(counts: dict[Reason, int]) -> str:
    """Put counts by reason on one line."""
    return "; ".join(f"{reason.label}: {count:,}" for reason, count in counts.items())


class NothingLeftError(InputError):
    """Every feature is skipped. `reasons` has the `Reason` of each."""

    def __init__(self, reasons: np.ndarray) -> None:
        super().__init__(reasons)
        self.reasons = reasons

    @property
    def is_a_fault(self) -> bool:
        """Whether the rows could not be read, rather than that there are none or none travels."""
        commonest = next(iter(count_reasons(self.reasons)), Reason.USED)
        return Reason.NO_GEOMETRY <= commonest <= Reason.NO_TIME

    def __str__(self) -> str:
        return _why_nothing(count_reasons(self.reasons))


def _why_nothing(skipped: dict[Reason, int]) -> str:
    """Say why no trajectory can be made, and what to do about the commonest reason."""
    if not skipped:
        return tr("The input has no features: check its filter and its selection.")
    cures = {
        Reason.NO_GEOMETRY: tr("Check which columns hold the coordinates."),
        Reason.BAD_COORDINATES: tr("Check the layer's CRS, and that X and Y are not swapped."),
        Reason.NO_ID: tr("Choose an ID_FIELD that has values."),
        Reason.NO_TIME: tr("Check TIME_FIELD and TIME_FORMAT."),
        Reason.SAME_TIME: tr("Choose a TIME_FIELD that differs from fix to fix."),
        Reason.NULL_ISLAND: tr("Check which columns hold the coordinates."),
        Reason.MARKED: tr("Set MAX_SPEED to 0 to keep them."),
        Reason.TOO_FAST: tr("Raise MAX_SPEED."),
        Reason.NO_TRIP: tr("Choose a TRIP_FIELD that has values."),
        Reason.STOPPED: tr(
            "Nothing travels. For small movements, set TRIPS=1, or a lower STOP_RADIUS."
        ),
        Reason.TOO_SHORT: tr("Lower MIN_LENGTH."),
    }
    cure = tr("A trajectory needs two fixes in different places: check ID_FIELD and MAX_GAP.")
    message = tr("No trajectory can be made, as every feature is skipped ({why}). {cure}")
    cure = cures.get(next(iter(skipped)), cure)
    return message.format(why=list_counts(skipped), cure=cure)
