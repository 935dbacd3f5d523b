"""How numbers and clusters are shown, the same in maps, reports and logs."""

from __future__ import annotations

from colorsys import hls_to_rgb

COLOURS = 120
"""Cluster colours repeat after this many."""

GREY, SAMPLE_COLOUR = "#a0a0a0", "#12355b"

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


def show_distance(value: float, metric: bool) -> str:
    if value != value:
        return "–"
    if not metric:
        return show_number(value)
    return f"{show_number(value / 1000)} km" if value >= 999.5 else f"{show_number(value)} m"


def show_duration(value: float, clock: bool) -> str:
    """Write seconds in their two largest units, or the steps of a counter as they are."""
    if value != value:
        return "–"
    if not clock:
        return show_number(value)
    if value < 89.5:
        return f"{show_number(value, 2)} s"
    hours, minutes = divmod(round(value / 60), 60)
    if hours < 48:
        units = ((hours, "h"), (minutes, "min"))
    else:
        days, hours = divmod(round(value / 3600), 24)
        units = ((days, "d"), (hours, "h"))
    return " ".join(f"{count:,} {unit}" for count, unit in units if count)


def show_setting(value: float | str) -> str:
    """Write a value so that it can be typed back as a parameter."""
    return value if isinstance(value, str) else f"{value:.6g}"
