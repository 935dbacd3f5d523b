"""The user's splitting and cleaning parameters."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from ..base.errors import InputError, check_range
from ..base.text import tr
from .columns import plain_setting


class Trips(IntEnum):
    """Whether an object's track is cut into its trips."""

    AUTOMATIC = 0
    WHOLE = 1
    ROUND_TRIPS = 2


@dataclass(frozen=True)
class Rules:
    """Distances are ground metres or layer units; durations are seconds or counter units.

    Attributes:
        max_gap: split after a longer gap in time. 0: never. None: where it ends a trip.
        stop_radius, stop_duration: split where fixes stay this near their first for this long.
        max_speed: drop fixes that imply a higher speed.
        min_length: drop shorter trajectories.
        trips: whether to cut at stays and terminals, not at all, or at each object's base.
    """

    max_gap: float | None = None
    stop_radius: float | None = None
    stop_duration: float | None = None
    max_speed: float | None = None
    min_length: float | None = None
    trips: Trips = Trips.AUTOMATIC

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            vars(self)[name] = plain_setting(name, value, Trips if name == "trips" else None)
        check_range("TRIPS", self.trips, min(Trips), max(Trips))
        for name, value in vars(self).items():
            check_range(name.upper(), value, 0)
        if bool(self.stop_radius) != bool(self.stop_duration):
            raise InputError(
                tr("STOP_RADIUS and STOP_DURATION define a stop together: give both or neither.")
            )

    @property
    def automatic(self) -> bool:
        """Whether trips are cut automatically. `max_gap=0` and a given stop both turn that off."""
        return self.trips != Trips.WHOLE and self.max_gap != 0 and not self.stop_radius

    @property
    def finds_gaps(self) -> bool:
        """Whether it is left to the data to say which gaps cut."""
        return self.max_gap is None and not self.stop_radius

    def needing_time(self) -> list[str]:
        """Name the parameters that are set and need a time at every fix."""
        names = ("max_gap", "stop_duration", "max_speed")
        given = [name.upper() for name in names if getattr(self, name)]
        return given + ["TRIPS=2"] * (self.trips == Trips.ROUND_TRIPS)
