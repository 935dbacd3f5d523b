"""The frame of a report: headline figures, tables, the settings and the account."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from ...core.building import Built
from ...core.method import Settings
from ...core.text import tr
from ..formats import show_distance, show_setting

_CSS = """
body{font:15px/1.45 system-ui,sans-serif;color:#1c2430;background:#fff;max-width:1080px;
margin:2em auto;padding:0 1em}
h1{font-size:1.7em;margin:0}h2{font-size:1.2em;margin:1.8em 0 .4em}
p,figcaption{color:#4d5866;margin:.3em 0}
.figures{display:flex;flex-wrap:wrap;gap:.5em 2.6em;margin:1.2em 0}
.figures b{display:block;font-size:1.6em}
.row{display:flex;flex-wrap:wrap;gap:1.2em}figure{flex:1 1 340px;margin:0}
figure svg{width:100%;max-height:85vh;display:block}.map{background:#f7f8fa}
svg{fill:none;stroke-linejoin:round;stroke-linecap:round}
text{font:13px system-ui,sans-serif;fill:#4d5866;stroke:none}
text.tag{font-weight:700;font-size:15px;stroke:#fff;stroke-width:4px;paint-order:stroke}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:.25em 1.6em .25em 0;text-align:left;border-bottom:1px solid #e3e6ea}
td{overflow-wrap:anywhere}td svg{height:72px;display:block}tr{break-inside:avoid}
"""


class Html(str):
    """Markup. Any other string is escaped on its way into a page."""


class Story(NamedTuple):
    """What a report says about its input."""

    name: str
    built: Built
    metric: bool
    given: Mapping[str, float | str]
    notes: Sequence[str]

    def distance(self, value: float) -> str:
        return show_distance(value, self.metric)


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
    return tag("table", tag("tr", *(tag("th", cell) for cell in head)), *body)


def figures(*pairs: tuple[Html, str]) -> Html:
    """Put pictures side by side, each with its caption."""
    items = (tag("figure", picture, tag("figcaption", caption)) for picture, caption in pairs)
    return tag("div", *items, class_="row")


def page(
    title: str, story: Story, headlines: Mapping[str, str], settings: Settings, *body: Html
) -> str:
    """Return a whole page that loads nothing from anywhere."""
    account = story.built.account
    used = {**story.given, **settings.used}
    rows = [
        (name, show_setting(value) + (tr(" (ignored)") if name in settings.ignored else ""))
        for name, value in used.items()
    ]
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", f"{title} – {story.name}"),
        tag("style", Html(_CSS)),
    )
    tiles = (tag("div", tag("b", value), label) for label, value in headlines.items())
    content = tag(
        "body",
        tag("h1", title),
        tag("p", story.name),
        tag("div", *tiles, class_="figures"),
        *body,
        tag("h2", tr("What was read and skipped")),
        tag("ul", *(tag("li", line) for line in (*account.lines(), *account.advice, *story.notes))),
        tag("h2", tr("Settings used")),
        table([tr("Parameter"), tr("Value")], rows),
        tag(
            "p",
            tr("The gap between two tracks is the mean distance between their matching points."),
        ),
    )
    return "<!DOCTYPE html>\n" + tag("html", head, content) + "\n"
