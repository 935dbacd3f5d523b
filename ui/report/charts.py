"""Line charts, direction roses, heat charts and small bar charts."""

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


def columns(
    counts: np.ndarray, labels: Mapping[int, str], width: int, colour: str, top: str = ""
) -> Html:
    """Draw a small column chart, with labels under some columns. Its peak, or `top`, is above."""
    step, base, peak = width // len(counts), 43, counts.max()
    top = (top or f"{peak:,.0f}") if peak else ""
    middles = 8 + step * np.arange(len(counts), dtype=np.int64) + step // 2
    heights = np.ceil(counts * 31 / (peak or 1))
    path = "".join(f"M{x} {base}v-{h:.0f}" for x, h in zip(middles, heights) if h)
    return tag(
        "svg",
        tag("path", d=f"M8 {base}.5h{step * len(counts)}", stroke="#b8bfc7"),
        tag("path", d=path, stroke=colour, stroke_width=f"{0.8 * step:.1f}", stroke_linecap="butt"),
        tag(
            "text",
            top,
            x=np.clip(middles[counts.argmax()], 3 * len(top), width + 16 - 3 * len(top)),
            y=9,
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


def heat(
    classes: np.ndarray,
    colours: Sequence[str],
    widths: np.ndarray,
    rows: Sequence[str],
    end: str,
) -> Html:
    """Draw a grid of cells in their class's colour, or blank for -1, with labels for its rows."""
    step = 11 if len(classes) <= 12 else 6
    edges, base = (
        (30 + 300 * np.append(0, np.cumsum(widths)) / widths.sum()).round(1),
        step * len(classes),
    )
    parts = [tag("path", d=f"M30 0h300v{base}h-300z", fill="#f7f8fa")]
    for rank, colour in enumerate(colours):
        cells = np.argwhere(classes == rank).tolist()
        path = "".join(
            f"M{edges[x]} {step * y}H{edges[x + 1]}v{step}H{edges[x]}z" for y, x in cells
        )
        parts.append(tag("path", d=path, fill=colour))
    parts += [_small(rows[y], 27, step * y + 9, "end") for y in range(0, len(rows), 12 // step)]
    parts += [_small("0", 30, base + 11, "start"), _small(end, 330, base + 11, "end")]
    return tag("svg", *parts, viewBox=f"0 0 332 {base + 14}", style="width:332px;height:auto")


def dated(
    dates: np.ndarray, counts: np.ndarray, colours: np.ndarray, width: int, height: int
) -> Html:
    """Draw a column for each date in its own colour. A day that is not among them stays blank."""
    days, base = (dates - dates[0]).astype(np.int64), height - 14
    step = width / (days[-1] + 1)
    middles = ((days + 0.5) * step).round(1)
    heights = np.ceil(counts * (base - 13) / (counts.max() or 1)) + 1
    parts = []
    for colour in np.unique(colours):
        own = zip(middles[colours == colour], heights[colours == colour])
        parts.append(tag("path", d="".join(f"M{x} {base}v-{h:.0f}" for x, h in own), stroke=colour))
    return tag(
        "svg",
        tag("g", *parts, stroke_width=f"{max(0.8 * step, 0.5):.1f}", stroke_linecap="butt"),
        _small(
            f"{counts.max():,.0f}", np.clip(middles[counts.argmax()], 20, width - 20), 9, "middle"
        ),
        _small(str(dates[0]), 0, base + 12, "start"),
        _small(str(dates[-1]), width, base + 12, "end"),
        viewBox=f"0 0 {width} {height}",
    )


def interval(low: float, ratio: float, high: float, colour: str) -> Html:
    """Draw a ratio with its interval, on a log scale from an eighth to eight times."""
    left, middle, right = (80 + 24 * np.log2(np.clip([low, ratio, high], 1 / 8, 8))).round()
    return tag(
        "svg",
        tag("path", d="M8 46H152M80 14V46", stroke="#b8bfc7"),
        tag("path", d=f"M{left} 30H{right}", stroke=colour, stroke_width=3),
        tag("circle", cx=middle, cy=30, r=4.5, fill=colour),
        *(_small(text, 32 + 24 * n, 58, "middle") for n, text in enumerate("¼½124")),
        viewBox="0 0 160 66",
    )


def key(colours: Mapping[str, str]) -> Html:
    """Say what each colour means."""
    swatches = (
        (tag("span", "■ ", style=f"color:{colour}"), f"{name}\u2003")
        for name, colour in colours.items()
    )
    return tag("small", *(part for swatch in swatches for part in swatch))


def _small(text: str, x: float, y: float, anchor: str) -> Html:
    return tag("text", text, x=x, y=y, text_anchor=anchor, style="font-size:10px")


def _ticks(low: float, high: float) -> np.ndarray:
    high = high if high > low else low + 1
    step = round_step((high - low) / 6)
    return np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step + 0.0
