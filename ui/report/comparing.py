"""The report of Compare Periods."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.base.method import Settings
from ...core.base.text import tr
from ...core.flows.comparing import Comparison
from ..formats import GREY, show_duration, show_number
from ..styles.times import FEWER, MORE
from .charts import dated, interval, key
from .page import Html, document, folded, noted, table, tag

_MOST_CHANGED, _MOST_OTHERS = 100, 30
_BEFORE, _AFTER, _LEFT_OUT = "#8fa3b8", "#2b4a6f", "#e3c9a0"


def report(
    title: str,
    name: str,
    found: Comparison,
    labels: Sequence[str],
    notes: Sequence[str],
    settings: Settings,
) -> str:
    """Return the page for the input with this `name`. `labels` are what to call the keys."""
    changed, more = found.rates.changed, found.rates.after > found.rates.before
    before, after = found.days.sizes()
    headlines = {
        tr("compared"): f"{len(found):,}",
        tr("with more"): f"{np.count_nonzero(changed & more):,}",
        tr("with fewer"): f"{np.count_nonzero(changed & ~more):,}",
        tr("days before"): f"{before:,}",
        tr("days after"): f"{after:,}",
    }
    period = tr(", split at {split:%Y-%m-%d %H:%M} ({zone})")
    period = period.format(split=found.split.item(), zone=settings.used["LOCAL_ZONE"])
    read = [*found.summary().splitlines(), *notes]
    return document(title, name, period, headlines, read, settings, *_body(found, labels))


def _body(found: Comparison, names: Sequence[str]) -> list[Html]:
    """The days, then the keys that changed, and then those that came nearest to it."""
    rates = found.rates
    changed, others = np.flatnonzero(rates.changed), np.flatnonzero(~rates.changed)
    changed = changed[np.argsort(-np.abs(rates.after - rates.before)[changed], kind="stable")]
    others = others[np.argsort(rates.p_value[others], kind="stable")][:_MOST_OTHERS]
    head = [found.fields.key, tr("A day, before and after"), tr("Ratio (95% interval)"), ""]
    head += [tr("Day by day"), *[tr("Median duration")] * bool(np.isfinite(found.durations).any())]

    def listing(rows: np.ndarray) -> Html:
        return table(head, (_row(found, row, names[row])[: len(head)] for row in rows.tolist()))

    parts = [
        tag("h2", tr("All rows, day by day")),
        key({tr("before"): _BEFORE, tr("after"): _AFTER, tr("left out"): _LEFT_OUT}),
        tag("figure", _days(found, found.days.totals, 1000, 130)),
        tag("h2", tr("What changed")),
    ]
    if len(changed):
        lead = tr(
            "These differ by more than their own days do; about one in twenty may be chance. The "
            "largest changes come first, up to {most}."
        )
        parts += [tag("p", lead.format(most=_MOST_CHANGED)), listing(changed[:_MOST_CHANGED])]
    else:
        lead = tr(
            "Nothing differs by more than its days do. A wide interval means that a change could "
            "still hide there, and more days would show it."
        )
        parts.append(tag("p", lead))
    if len(others):
        title = tr("No clear change: those that come nearest ({count:,})").format(count=len(others))
        note = tr("Among many keys, an interval misses 1 by chance for one in twenty.")
        rest = [tag("p", note), listing(others)]
        parts += [folded(title, *rest)] if len(changed) else [tag("h2", title), *rest]
    return parts


def _row(found: Comparison, row: int, name: str) -> list[object]:
    before, after, ratio, low, high, _, changed = (values[row] for values in found.rates)
    colour = GREY if not changed else MORE if after > before else FEWER
    times, least, most = ("∞" if v == np.inf else show_number(v, 2) for v in (ratio, low, high))
    return [
        tag("b", name),
        f"{show_number(before)} → {show_number(after)}",
        noted(f"× {times}", f"{least} – {most}") if ratio == ratio else "–",
        interval(low, ratio, high, colour) if ratio == ratio else "",
        _days(found, found.daily[row], 260, 66),
        " → ".join(show_duration(time, True) for time in found.durations[row]),
    ]


def _days(found: Comparison, counts: np.ndarray, width: int, height: int) -> Html:
    days = found.days
    colours = np.where(days.compared, np.where(days.after, _AFTER, _BEFORE), _LEFT_OUT)
    first, last = days.numbers[days.compared][[0, -1]]
    near = (days.numbers >= first - 7) & (days.numbers <= last + 7)  # not a stray date, years off
    return dated(days.dates[near], counts[near], colours[near], width, height)
