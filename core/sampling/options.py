"""The settings of a run: checked once, with those left out taken from the data."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.errors import InputError, check_range
from ..base.method import Method, Settings
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..voting.axes import DAY, Axis, Periods, times
from ..voting.kernel import Kernel
from ..voting.regions import check_count, extent_of

MAX_PERIODS = 1000
MAX_PUBLISHED_REGIONS = 150_000
"""As published, every region meets every other."""

_PERIODS = 10
_USUAL_REGIONS = 1_500_000  # the default p falls to keep within this many
_PERIODS_A_DAY = 12
_FEWEST_A_DAY = 4
_PAPER = 0.1  # σ, Δv and Δd in the paper's experiments
_REACH = 2
_CELLS_ACROSS = 50
_CELLS_ALONG = 10
_WIDTHS_A_CELL = 3.5
_FINEST = 1e-6  # of the extent


@dataclass(frozen=True)
class Options:
    """Every setting but the size. `extent` is the width of the data on the ground."""

    method: Method
    periods: Periods
    extent: float
    cell_size: float
    kernel: Kernel
    delta_v: float
    delta_d: float
    ignored: tuple[str, ...]

    @classmethod
    def resolve(
        cls,
        tracks: Trajectories,
        *,
        axis: Axis,
        method: Method,
        periods: int | None,
        cell_size: float | None,
        sigma: float | None,
        delta_v: float | None,
        delta_d: float | None,
        reach: int | None,
    ) -> Options:
        """Check the given settings, and choose the others."""
        check_range("AXIS", axis, min(Axis), max(Axis))
        check_range("METHOD", method, min(Method), max(Method))
        check_range("PERIODS", periods, 1, MAX_PERIODS)
        check_range("SIGMA", sigma, 0.001, 0.5)
        check_range("DELTA_V", delta_v, 0)
        check_range("DELTA_D", delta_d, 0, 1)
        check_range("REACH", reach, 0, 1e6)
        axis, method = Axis(axis), Method(method)
        own_axis = axis in (Axis.DISTANCE, Axis.DURATION)
        laid = Periods.of(tracks, axis, _periods(tracks, axis) if periods is None else int(periods))
        if own_axis:
            check_count(laid.count * len(tracks), laid.count)
        published = method == Method.PUBLISHED
        if published:
            check_published(len(tracks) * (laid.count if own_axis else 1))

        extent = extent_of(tracks)
        check_range("CELL_SIZE", cell_size, _FINEST * extent)
        if cell_size is None:
            # Short tracks in a wide area would otherwise each fit in a cell.
            along = float(np.median(tracks.lengths)) / _CELLS_ALONG
            cell_size = max(min(extent / _CELLS_ACROSS, along), _FINEST * extent)
        cells = 0 if published else _REACH if reach is None else int(np.ceil(reach))
        return cls(
            method=method,
            periods=laid,
            extent=extent,
            cell_size=float(cell_size),
            kernel=Kernel(_PAPER if sigma is None else float(sigma), cells, laid.cycle),
            delta_v=_PAPER if delta_v is None else float(delta_v),
            delta_d=_PAPER if delta_d is None else float(delta_d),
            ignored=("REACH",) if published and reach is not None else (),
        )

    @property
    def width(self) -> float:
        """How near a sampled track must pass to cover a stretch of traffic."""
        return self.cell_size / _WIDTHS_A_CELL

    def settings(self, size: int) -> Settings:
        """Return the record of a run that kept `size` tracks."""
        used: dict[str, float | str] = {
            "SIZE": size,
            "PERIODS": self.periods.count,
            "CELL_SIZE": self.cell_size,
            "SIGMA": self.kernel.sigma,
            "DELTA_V": self.delta_v,
            "DELTA_D": self.delta_d,
        }
        if self.method == Method.AUTOMATIC:
            used["REACH"] = self.kernel.reach
        return Settings(used, self.ignored)


def _periods(tracks: Trajectories, axis: Axis) -> int:
    """Return the default p. Periods shorter than the usual step would add regions but no shape."""
    if axis == Axis.LIFESPAN:
        return _PERIODS
    if axis != Axis.TIME_OF_DAY:
        steps = int(np.median(tracks.counts)) - 1
        return min(_PERIODS, steps, max(1, _USUAL_REGIONS // len(tracks)))
    t = times(tracks)
    intervals = (t[tracks.offsets[1:] - 1] - t[tracks.offsets[:-1]]) / (tracks.counts - 1)
    usual = max(float(np.median(np.nan_to_num(intervals))), 1)
    return int(np.clip(DAY // usual, _FEWEST_A_DAY, _PERIODS_A_DAY))


def check_published(regions: int) -> None:
    """Refuse more regions than the published method can compare in about a minute."""
    if regions > MAX_PUBLISHED_REGIONS:
        message = tr(
            "As published, sampling takes at most {limit:,} regions (trajectories × PERIODS), and "
            "this input has {count:,}: use the automatic METHOD, or lower PERIODS."
        )
        raise InputError(message.format(limit=MAX_PUBLISHED_REGIONS, count=regions))
