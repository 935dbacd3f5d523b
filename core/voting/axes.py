"""What the periods divide, and where each fix falls among them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..base.errors import InputError
from ..base.ragged import Ruler
from ..base.text import tr
from ..base.trajectories import Trajectories

DAY = 86400.0
_FENCE = 10  # a time this many usual lifespans from the rest is a wrong stamp


class Axis(IntEnum):
    """What the periods divide."""

    DISTANCE = 0
    DURATION = 1
    TIME_OF_DAY = 2
    LIFESPAN = 3


@dataclass(frozen=True)
class Periods:
    """`count` equal periods along an axis. `start` and `span` are the data's lifespan."""

    axis: Axis
    count: int
    start: float = 0.0
    span: float = DAY

    @classmethod
    def of(cls, tracks: Trajectories, axis: Axis, count: int) -> Periods:
        """Lay periods over these tracks, or refuse an axis that their time cannot give."""
        if axis == Axis.DISTANCE:
            return cls(axis, count)
        _check_time(tracks, axis)
        return cls(axis, count, *(_lifespan(tracks) if axis == Axis.LIFESPAN else ()))

    @property
    def cycle(self) -> int:
        """The number of periods after which they repeat, or 0."""
        return self.count if self.axis == Axis.TIME_OF_DAY else 0

    def phases(self, tracks: Trajectories, steps: np.ndarray) -> np.ndarray:
        """Return each fix's place in periods: 2.5 is half-way through the third. It never falls."""
        if self.axis == Axis.DISTANCE:
            shares = Ruler(steps, tracks.offsets).fractions()
        elif self.axis == Axis.DURATION:
            shares = Ruler(time_steps(tracks), tracks.offsets).fractions()
        elif self.axis == Axis.LIFESPAN:
            shares = np.clip((times(tracks) - self.start) / self.span, 0, 1)
        else:
            # Whole days without a fix say nothing about the time of day, and one fix stamped 1970
            # would otherwise cut its track into a million pieces.
            t, starts = times(tracks), tracks.offsets[:-1]
            skipped = np.cumsum(np.floor(np.diff(t, prepend=t[0]) / DAY))
            days = skipped + np.repeat(np.floor(t[starts] / DAY) - skipped[starts], tracks.counts)
            shares = t / DAY - days
        return np.round(shares * self.count, 7)  # so that rounding error cuts off no slivers


def times(tracks: Trajectories) -> np.ndarray:
    """Return the fixes' times, or refuse tracks that have none."""
    if tracks.t is None:
        message = tr("This AXIS needs time and the input has none: set TIME_FIELD, or use AXIS 0.")
        raise InputError(message)
    return tracks.t


def time_steps(tracks: Trajectories) -> np.ndarray:
    """Return the time taken to reach each fix: 0 at a start and across a pause."""
    steps = tracks.intervals()
    if tracks.jumps is not None:
        steps[tracks.jumps] = 0
    return steps


def _check_time(tracks: Trajectories, axis: Axis) -> None:
    timeless = np.isnan(times(tracks)[tracks.offsets[:-1]]).sum()
    if timeless:
        message = tr(
            "This AXIS needs time, and {count} trajectories have none: remove them, or use AXIS 0."
        )
        raise InputError(message.format(count=timeless))
    if axis == Axis.TIME_OF_DAY and not tracks.clock:
        message = tr(
            "AXIS is time of day, but the input's time is a counter: give real times (see "
            "TIME_FORMAT), or use another AXIS."
        )
        raise InputError(message)
    if axis == Axis.DURATION:
        instant = (np.add.reduceat(time_steps(tracks), tracks.offsets[:-1]) <= 0).sum()
        if instant:
            message = tr(
                "AXIS is each trajectory's own duration, and {count} have none: set "
                "END_TIME_FIELD for lines, remove them, or use AXIS 0."
            )
            raise InputError(message.format(count=instant))


def _lifespan(tracks: Trajectories) -> tuple[float, float]:
    """Return the data's first time and its span, leaving out times far from all the rest."""
    t = times(tracks)
    low, high = np.percentile(t, [2, 98])
    margin = _FENCE * (high - low) or np.inf
    usual = t[(t >= low - margin) & (t <= high + margin)]
    start, end = float(usual.min()), float(usual.max())
    if start == end:
        message = tr(
            "AXIS is the data's lifespan, but every fix has the same time: check TIME_FIELD, or "
            "use AXIS 0."
        )
        raise InputError(message)
    return start, end - start
