"""How numbers, clusters and reasons are shown, the same in maps, reports and logs."""

from __future__ import annotations

from collections.abc import Mapping
from colorsys import hls_to_rgb

import numpy as np

from ..core.base.text import tr
from ..core.oddness import REASONS

COLOURS = 120
"""Cluster colours repeat after this many."""

GREY, SAMPLE_COLOUR = "#a0a0a0", "#12355b"

REASON_COLOURS = {
    "detour": "#ff2d1f",
    "loop": "#ff3de0",
    "wrong_way": "#ffc400",
    "stop": "#9b4dff",
    "slow": "#00c2d6",
    "fast": "#3ddc2f",
    "alone": "#ff8a3d",
}

_DURATIONS = {  # below so many seconds: two units, the smaller's seconds, and their ratio
    300: ("min", "s", 1, 60),
    36_000: ("h", "min", 60, 60),
    np.inf: ("d", "h", 3600, 24),
}

_FIRST = (
    *("#1f6fd0", "#e8710a", "#1a9850", "#d7263d", "#8e44ad", "#00a6b2"),
    *("#c9a100", "#e0509f", "#7a4a21", "#6aa800", "#2c3590", "#a0134f"),
)


def cluster_colour(cluster_id: int) -> str:
    """Return a colour that depends on the id alone, so that all layers of a run share it."""
    index = (cluster_id - 1) % COLOURS
    if index < len(_FIRST):
        return _FIRST[index]
    rgb = hls_to_rgb(index * 0.618034 % 1, (0.32, 0.58, 0.44)[index % 3], 0.7)  # the golden angle
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in rgb)


def opacity(count: int) -> float:
    """Lines are fainter the more there are, so that busy routes stand out."""
    return min(max(12 / count**0.5, 0.15), 1)


def show_number(value: float, digits: int = 3) -> str:
    """Round to significant digits, with no exponent for everyday sizes."""
    return f"{value:,.0f}" if 10 ** (digits - 1) <= abs(value) < 1e15 else f"{value:.{digits}g}"


def show_share(share: float) -> str:
    """Write a percentage that is 0% or 100% only if that is exact."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.095 or 0.99 < share < 1 else f"{share:.0%}"


def show_distance(value: float, metric: bool, digits: int = 3) -> str:
    if value != value:
        return "–"
    if not metric:
        return tr("{count} units").format(count=show_number(value, digits))
    value = float(f"{value:.{digits}g}") if value < 1000 else value
    unit, size = ("km", 1000) if value >= 1000 else ("m", 1)
    return f"{show_number(value / size, digits)} {unit}"


def show_duration(value: float, clock: bool) -> str:
    """Write seconds in their two largest units, or the ticks of a counter as they are."""
    if value != value:
        return "–"
    if not clock:
        return tr("{count} ticks").format(count=show_number(value, 2))
    if value < 90:
        return f"{show_number(value, 2)} s"
    large, small, size, ratio = next(units for below, units in _DURATIONS.items() if value < below)
    counts = divmod(round(value / size), ratio)
    return " ".join(f"{count:,} {unit}" for count, unit in zip(counts, (large, small)) if count)


def show_place(longitude: float, latitude: float) -> str:
    north, east = "NS"[int(latitude < 0)], "EW"[int(longitude < 0)]
    return f"{abs(latitude):.3f}°{north} {abs(longitude):.3f}°{east}"


def reason_label(reason: str) -> str:
    """Return the words for a value of the `reason` field."""
    return {
        "detour": tr("detour"),
        "loop": tr("loop"),
        "wrong_way": tr("wrong way"),
        "stop": tr("stop"),
        "slow": tr("slow"),
        "fast": tr("fast"),
        "alone": tr("alone"),
    }[reason]


def count_reasons(reasons: np.ndarray) -> dict[str, int]:
    """Count the reasons that occur, given as indices into `REASONS` or as -1."""
    counts = np.bincount(reasons[reasons >= 0]).tolist()
    return {reason: count for reason, count in zip(REASONS, counts) if count}


def show_reasons(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{reason_label(reason)}: {count:,}" for reason, count in counts.items())


def show_setting(value: float | str) -> str:
    """Write a value so that it can be typed back as a parameter."""
    return value if isinstance(value, str) else f"{value:.6g}"
