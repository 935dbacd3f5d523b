"""The frame of a report: headline figures, tables, the settings and the account."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ...core.base.method import Settings
from ...core.base.text import tr
from ..formats import show_setting
from .inputs import Inputs

_CSS = """
body{font:15px/1.45 system-ui,sans-serif;color:#1c2430;background:#fff;max-width:1080px;
margin:2em auto;padding:0 1em}
h1{font-size:1.7em;margin:0}h2{font-size:1.2em;margin:1.8em 0 .4em}
p,figcaption{color:#4d5866;margin:.3em 0}
.figures{display:flex;flex-wrap:wrap;gap:.5em 2.6em;margin:1.2em 0;color:#4d5866}
.figures b{display:block;font-size:1.6em;color:#1c2430}
.figures div::first-letter{text-transform:uppercase}
.row{display:flex;flex-wrap:wrap;gap:1.2em}figure{flex:1 1 340px;margin:0}
.stack figure{margin-bottom:1.4em}
figure svg{width:100%;max-height:85vh;display:block}.map{background:#f7f8fa}
svg{fill:none;stroke-linejoin:round;stroke-linecap:round}
text{font:13px system-ui,sans-serif;fill:#4d5866;stroke:none}
text.credit{font-size:9px;text-anchor:end}
text.tag{font-weight:700;font-size:14px;text-anchor:middle}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:.25em 1.6em .25em 0;text-align:left;border-bottom:1px solid #e3e6ea}
th{font-size:.85em;color:#4d5866;font-weight:600;vertical-align:bottom}
th:last-child,td:last-child{padding-right:0}
td{overflow-wrap:break-word;max-width:26em}td svg{height:72px;display:block}
tr,figure{break-inside:avoid}h2,h2+p,summary{break-after:avoid}.wide{overflow-x:auto}
table:has(svg){width:100%}
summary{cursor:pointer;color:#1f5fb0;margin:.7em 0}
small{display:block;color:#4d5866;font-size:.85em}
td .rose{height:52px}td .columns{height:66px}.columns text{font-size:10px;text-anchor:middle}
.mix{display:grid;grid-template-columns:minmax(6em,auto) 48px auto;gap:0 .5em;align-items:center;
justify-content:start;font-size:12px;line-height:1.3}
.mix span{max-width:17em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(300px,100%),1fr));
gap:1.2em;margin-top:.8em}
.cards b{color:#1c2430;overflow-wrap:anywhere}
.mix i{height:8px;min-width:1px}
@media print{body{font-size:12px;margin:0;max-width:none;print-color-adjust:exact}
.mix span{max-width:11em}.mix{font-size:9px}
td svg{height:54px}td .rose{height:36px}td .columns{height:48px}
th,td{padding-right:.9em}.wide{overflow:visible}details:not([open]){display:none}
.cards{grid-template-columns:repeat(3,1fr)}figure{flex-basis:280px}figure svg{max-height:105mm}}
"""


class Html(str):
    """Markup. Any other string is escaped on its way into a page."""


def tag(name: str, *children: object, **attributes: object) -> Html:
    """Build an element. In attribute names `_` stands for `-`, and a trailing one is dropped."""
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
    )
    inside = "".join(c if isinstance(c, Html) else escape(str(c)) for c in children)
    return Html(f"<{name}{pairs}>{inside}</{name}>")


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    titles = tag("thead", tag("tr", *(tag("th", cell) for cell in head)))
    return tag("div", tag("table", titles, *body), class_="wide")


def folded(summary: str, *body: Html) -> Html:
    """Hide content until its summary is clicked. It is printed only if it is open."""
    return tag("details", tag("summary", summary), *body)


def noted(value: object, *notes: str) -> Html:
    """A value in bold, with lines of small print under it."""
    return tag("div", tag("b", value), *(tag("small", note) for note in notes if note))


def figures(*pairs: tuple[Html, str], stacked: bool = False) -> Html:
    """Put pictures side by side, or one above the other, each with its caption."""
    items = (tag("figure", picture, tag("figcaption", caption)) for picture, caption in pairs)
    return tag("div", *items, class_="stack" if stacked else "row")


def page(
    title: str,
    inputs: Inputs,
    headlines: Mapping[str, str],
    settings: Settings,
    *body: Html,
) -> str:
    """Return the `document` for a run that read tracks."""
    account = inputs.built.account
    read = [*account.lines(inputs.uses_stops), *account.advice, *inputs.notes]
    settings = Settings({**inputs.given, **settings.used}, settings.ignored)
    return document(title, inputs.name, "".join(_period(inputs)), headlines, read, settings, *body)


def document(
    title: str,
    input_name: str,
    period: str,
    headlines: Mapping[str, str],
    read: Sequence[str],
    settings: Settings,
    *body: Html,
) -> str:
    """Return a whole page that loads nothing from anywhere."""
    rows = [
        (name, show_setting(value) + (tr(" (ignored)") if name in settings.ignored else ""))
        for name, value in settings.used.items()
    ]
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", f"{title} – {input_name}"),
        tag("style", Html(_CSS)),
    )
    # A label above its figure, like a column's title, needs no singular in any language.
    tiles = (tag("div", label, tag("b", value)) for label, value in headlines.items())
    content = tag(
        "body",
        tag("h1", title),
        tag("p", input_name, period),
        tag("div", *tiles, class_="figures"),
        *body,
        tag("h2", tr("What was read and skipped")),
        tag("ul", *(tag("li", line) for line in read)),
        tag("h2", tr("Settings used")),
        table([tr("Parameter"), tr("Value")], rows),
    )
    return "<!DOCTYPE html>\n" + tag("html", head, content) + "\n"


def _period(inputs: Inputs) -> list[str]:
    if not inputs.span:
        return []
    first, last = map(inputs.moment, inputs.span)
    text = tr(", from {first} to {last} ({zone})")
    return [text.format(first=first, last=last, zone=inputs.reading.zone.name)]
