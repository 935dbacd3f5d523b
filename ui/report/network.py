"""The network report."""

from __future__ import annotations

import numpy as np

from ...core.base import ground
from ...core.base.drawing import value_at
from ...core.base.progress import Progress
from ...core.base.ragged import offsets_of, ranges
from ...core.base.text import tr
from ...core.networks import Network
from ..formats import GREY, opacity, show_share
from ..styles.network import COLOURS, limits
from .inputs import Inputs
from .maps import MOST_TRACKS, Map, some
from .page import Html, figures, noted, page, table, tag
from .profiles import profile_cells, profile_head

_MOST_LINKS, _ROWS, _MISSED_ROWS = 4000, 15, 10
_MISSED_COLOUR = "#e8710a"


def network_report(inputs: Inputs, result: Network, progress: Progress) -> str:
    tracks = inputs.built.tracks
    drawn = some(tracks, np.arange(len(tracks)), MOST_TRACKS)
    view = Map(inputs, drawn, 1040, 900)
    progress(0.2)
    body = [*_busiest(inputs, result, view, drawn)] if len(result) else []
    progress(0.6)
    if len(result.missed):
        body += _not_covered(inputs, result, view)
    return page(
        tr("Traffic Network"),
        inputs,
        {
            tr("trajectories"): f"{len(tracks):,}",
            tr("links"): f"{len(result):,}",
            tr("length of links, each way counted"): inputs.distance(result.links.lengths.sum()),
            tr("track length on a link"): show_share(result.covered),
            tr("passages on the busiest link"): f"{result.count.max(initial=0):,}",
        },
        result.settings,
        *body,
    )


def _busiest(inputs: Inputs, result: Network, view: Map, drawn: np.ndarray) -> list[Html]:
    counts = result.count[:_MOST_LINKS]
    colours = [COLOURS[rank] for rank in np.searchsorted(limits(counts), counts)]
    widths = 0.7 + 5 * (counts / counts[0]) ** 0.75
    labels = [f"#{link + 1} ({count:,})" for link, count in enumerate(counts[:_ROWS].tolist())]
    picture = view.picture(
        view.lines(drawn, GREY, 0.5, opacity(len(drawn)) / 2),
        view.arrows(
            result.links.take(np.arange(len(counts))), colours, widths, labels, beside=True
        ),
    )
    caption = tr(
        "Links ({drawn:,} drawn) over the tracks. Wider ones carry more, and each lies to the "
        "right of its line. Labels give the link and its count."
    )
    links = result.links
    bearings = ground.bearing(links.points(links.offsets[:-1]), links.points(links.offsets[1:] - 1))
    compass = tr("north,north-east,east,south-east,south,south-west,west,north-west").split(",")
    rows = (
        (
            noted(f"#{link + 1}", compass[round(bearings[link] / 45) % len(compass)]),
            f"{counts[link]:,}",
            f"{result.objects[link]:,}",
            inputs.distance(links.lengths[link]),
            inputs.speed(result.speed[link]),
            *profile_cells(result.usage, link, colours[link]),
        )
        for link in range(len(labels))
    )
    head = [tr("Link"), tr("Passages"), tr("Objects"), tr("Length"), tr("Median speed")]
    return [
        figures((picture, caption.format(drawn=len(counts)))),
        tag("h2", tr("The busiest links")),
        table([*head, *profile_head(inputs, result.usage)], rows),
    ]


def _not_covered(inputs: Inputs, result: Network, view: Map) -> list[Html]:
    tracks, (start, end) = inputs.built.tracks, result.missed.T
    travelled = np.cumsum(tracks.steps)
    lengths = value_at(travelled, end) - value_at(travelled, start)
    longest = np.argsort(-lengths, kind="stable")[:MOST_TRACKS]
    first, last = np.floor(start[longest]).astype(np.int64), np.ceil(end[longest]).astype(np.int64)
    stretches = tracks.select(ranges(first, last - first + 1), offsets_of(last - first + 1))
    picture = view.picture(
        view.lines(result.links.take(np.arange(min(len(result), _MOST_LINKS))), COLOURS[0], 1),
        view.lines(stretches, _MISSED_COLOUR, 0.7, opacity(len(stretches))),
    )
    caption = tr(
        "{share} of all track length, in orange ({drawn:,} stretches drawn), is on no link: "
        "too few tracks go that way. A lower MIN_COUNT or a larger WIDTH takes in more."
    )
    track = np.searchsorted(tracks.offsets, start, "right") - 1
    missed = np.bincount(track, lengths, len(tracks))
    worst = np.argsort(-missed, kind="stable")[: min(_MISSED_ROWS, np.count_nonzero(missed))]
    rows = (
        (name, inputs.distance(missed[one]), show_share(missed[one] / tracks.lengths[one]))
        for one, name in zip(worst, inputs.track_names(worst))
    )
    return [
        tag("h2", tr("What is not covered")),
        figures(
            (picture, caption.format(share=show_share(1 - result.covered), drawn=len(stretches)))
        ),
        table([tr("Trajectory"), tr("Off the network"), tr("Share of its length")], rows),
    ]
