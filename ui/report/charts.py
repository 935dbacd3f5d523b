"""Line charts, direction roses and small bar charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Callable

import numpy as np

from .page import Html, tag

_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _MARGIN = 520, 300, 62, 42, 22
_PETALS = 16


def round_step(size: float) -> float:
    """Return the smallest of 1, 2 or 5 times a power of ten that is at least `size`."""
    power = 10.0 ** np.floor(np.log10(size))
    return float(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= size))


def curve(
    x: np.ndarray,
    y: np.ndarray,
    chosen: int,
    x_label: str,
    show: Callable[[float], str],
    colour: str,
) -> Html:
    """Plot `y` against `x`, with the point at `x == chosen` marked."""
    x_ticks, y_ticks = _ticks(0, max(x.max(), 5)), _ticks(min(y.min(), 0), max(y.max(), 0))
    base = _HEIGHT - _BOTTOM

    def across(value: float) -> float:
        return round(float(np.interp(value, x_ticks[[0, -1]], [_LEFT, _WIDTH - _MARGIN])), 1)

    def down(value: float) -> float:
        return round(float(np.interp(value, y_ticks[[0, -1]], [base, _MARGIN])), 1)

    parts = []
    for tick in y_ticks:
        shade = "#8a939e" if tick == 0 else "#e3e6ea"
        parts.append(tag("path", d=f"M{_LEFT} {down(tick)}H{_WIDTH - _MARGIN}", stroke=shade))
        parts.append(tag("text", show(tick), x=_LEFT - 8, y=down(tick) + 4, text_anchor="end"))
    for tick in x_ticks:
        parts.append(tag("text", f"{tick:,.0f}", x=across(tick), y=base + 18, text_anchor="middle"))
    points = " ".join(f"{across(a)},{down(b)}" for a, b in zip(x, y))
    mark = across(chosen)
    return tag(
        "svg",
        *parts,
        tag("text", x_label, x=(_LEFT + _WIDTH) // 2, y=_HEIGHT - 5, text_anchor="middle"),
        tag("polyline", points=points, stroke=colour, stroke_width=2),
        tag("path", d=f"M{mark} {_MARGIN}V{base}", stroke="#dc4b3e", stroke_dasharray="4 4"),
        tag("circle", cx=mark, cy=down(float(np.interp(chosen, x, y))), r=4, fill="#dc4b3e"),
        tag(
            "text", f"{chosen:,}", x=mark, y=_MARGIN - 7, text_anchor="middle", style="fill:#dc4b3e"
        ),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
    )


def rose(bearings: np.ndarray, colour: str) -> Html:
    """Draw how often each compass direction occurs, with north up and area for share."""
    step = 2 * np.pi / _PETALS
    counts = np.bincount(np.rint(np.radians(bearings) / step).astype(np.int64) % _PETALS)
    petals = ""
    for petal in np.flatnonzero(counts):
        radius = 44 * np.sqrt(counts[petal] / counts.max())
        sides = (petal + np.array([-0.5, 0.5])) * step
        corners = (f"{radius * np.sin(a):.0f} {-radius * np.cos(a):.0f}" for a in sides)
        petals += f"M0 0 {' '.join(corners)}z"
    ring = tag("circle", r=46, stroke="#cfd4da")
    north = tag("path", d="M0-50v8", stroke="#4d5866", stroke_width=2)
    return tag(
        "svg",
        ring,
        north,
        tag("path", d=petals, fill=colour),
        viewBox="-50 -50 100 100",
        class_="rose",
    )


def columns(counts: np.ndarray, labels: Mapping[int, str], width: int, colour: str) -> Html:
    """Draw a small column chart, with labels under some columns and its peak above the highest."""
    step, base, peak = width // len(counts), 43, int(counts.max())
    middles = 8 + step * np.arange(len(counts), dtype=np.int64) + step // 2
    heights = np.ceil(counts * 31 / max(peak, 1))
    path = "".join(f"M{x} {base}v-{h:.0f}" for x, h in zip(middles, heights) if h)
    return tag(
        "svg",
        tag("path", d=f"M8 {base}.5h{step * len(counts)}", stroke="#b8bfc7"),
        tag("path", d=path, stroke=colour, stroke_width=f"{0.8 * step:.1f}", stroke_linecap="butt"),
        tag(
            "text", f"{peak:,}" if peak else "", x=np.clip(middles[counts.argmax()], 18, width), y=9
        ),
        *(tag("text", label, x=middles[column], y=base + 12) for column, label in labels.items()),
        viewBox=f"0 0 {width + 16} 56",
        class_="columns",
    )


def bars(names: Sequence[str], counts: Sequence[int], colour: str) -> Html:
    """Draw a bar for each name, as its share of all the counts."""
    total, cells = max(sum(counts), 1), []
    for name, count in zip(names, counts):
        style = f"width:{count / total:.0%};background:{colour}" if count else ""
        cells += [tag("span", name, title=name), tag("i", style=style), tag("span", f"{count:,}")]
    return tag("div", *cells, class_="mix")


def _ticks(low: float, high: float) -> np.ndarray:
    high = high if high > low else low + 1
    step = round_step((high - low) / 6)
    return np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step + 0.0
