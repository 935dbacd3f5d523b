"""The report on routes and odd tracks, for clustering and for assigning."""

from __future__ import annotations

import numpy as np

from ...core.base import ground
from ...core.base.method import Settings
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.trajectories import Trajectories
from ...core.clustering import Assignment
from ..formats import GREY, cluster_colour, opacity, show_share
from ..profiles import Usage
from ..templates import Routes
from .charts import rose
from .inputs import Inputs
from .maps import MOST_TRACKS, Map, some
from .oddness import odd_tracks
from .page import Html, figures, folded, noted, page, table, tag
from .profiles import profile_cells, profile_head

_BUSIEST, _MOST_ROUTES = 12, 150
_MAP, _WIDE_MAP, _THUMBNAIL = (640, 720), (1200, 600), (150, 100)


def routes_report(
    title: str,
    inputs: Inputs,
    result: Assignment,
    routes: Routes,
    usage: Usage,
    settings: Settings,
    progress: Progress,
) -> str:
    mapping, listing, odd = progress.split(2, 2, 1)
    tracks, sizes = inputs.built.tracks, usage.profiles.passages
    ranked = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    labels = routes.merged(result.labels)
    drawn = some(tracks, np.arange(len(tracks)), MOST_TRACKS)
    return page(
        title,
        inputs,
        {
            tr("trajectories"): f"{len(tracks):,}",
            tr("objects"): f"{len(set(inputs.built.source_ids)):,}",
            tr("routes"): f"{len(ranked):,}",
            tr("on a route"): show_share(sizes.sum() / len(tracks)),
            tr("odd"): f"{np.count_nonzero(result.reason >= 0):,}",
        },
        settings,
        _maps(inputs, routes, sizes, ranked, drawn, labels[drawn], mapping),
        *_route_tables(inputs, routes, usage, ranked, labels, result, listing),
        *odd_tracks(inputs, result, routes, drawn, odd),
    )


def _maps(
    inputs: Inputs,
    routes: Routes,
    sizes: np.ndarray,
    ranked: np.ndarray,
    drawn: np.ndarray,
    labels: np.ndarray,
    progress: Progress,
) -> Html:
    """The busiest routes, as closely as they fit, beside all the traffic."""
    colours = [*map(cluster_colour, routes.ids.tolist()), GREY]
    view, faint = Map(inputs, drawn, *_MAP), opacity(len(drawn))
    wide = 2 * view.height < view.width
    if wide:
        view = Map(inputs, drawn, *_WIDE_MAP)
    members = [
        view.lines(drawn[labels == label], colours[label], 0.7, faint if label >= 0 else faint**0.5)
        for label in np.unique(labels)
    ]
    caption = tr("Tracks by route, with those on none in grey ({drawn:,} drawn).")
    everything = (view.picture(*members), caption.format(drawn=len(drawn)))
    if not len(ranked):
        return figures(everything)
    progress(0.7)
    busiest, lines = ranked[:_BUSIEST], routes.templates.tracks
    close = Map(inputs, lines.take(busiest), view.width, view.height, pad=True)
    others = close.lines(lines.take(ranked[_BUSIEST:_MOST_ROUTES]), "#c3c9d0", 1)
    arrows = close.arrows(
        lines.take(busiest),
        [colours[route] for route in busiest],
        1.2 + 3.3 * sizes[busiest] / sizes.max(),
        [f"{_short(routes.tag(route))} ({sizes[route]:,})" for route in busiest],
        beside=True,
    )
    caption = tr("The busiest routes, each with its number of tracks in brackets.")
    return figures((close.picture(others, arrows), caption), everything, stacked=wide)


def _short(name: str) -> str:
    return name if len(name) <= 20 else f"{name[:19]}…"


def _route_tables(
    inputs: Inputs,
    routes: Routes,
    usage: Usage,
    ranked: np.ndarray,
    labels: np.ndarray,
    result: Assignment,
    progress: Progress,
) -> list[Html]:
    title = tag("h2", tr("The busiest routes"))
    if not len(ranked):
        return [title, tag("p", tr("No track is on a route."))]
    shown, rows = ranked[:_MOST_ROUTES], []
    for rank, route in enumerate(shown.tolist()):
        progress(rank / len(shown))
        members = np.flatnonzero(labels == route)
        sample = inputs.built.tracks.take(some(inputs.built.tracks, members, 40))
        drawn = 12 if rank < _BUSIEST else 3
        rows.append(
            [
                *_route_pictures(inputs, routes, route, sample, drawn),
                *_route_figures(inputs, routes, usage, route, result, members),
                *profile_cells(usage, route, cluster_colour(int(routes.ids[route]))),
            ]
        )
    head = [
        tr("Route"),
        tr("Shape"),
        tr("Directions"),
        tr("Tracks"),
        tr("Typical trip"),
        *profile_head(usage),
    ]
    parts = np.split(usage.profiles.passages[ranked], [_BUSIEST])
    busy, rest = (show_share(sizes.sum() / len(labels)) for sizes in parts)
    lead = tr(
        "These carry {share} of all tracks. Nine in ten of a route's tracks are, on average along "
        "their length, within its spread of it. A partial track covers only part of its route."
    ).format(share=busy)
    section = [title, tag("p", lead), table(head, rows[:_BUSIEST])]
    if len(ranked) > _BUSIEST:
        more = tr("Other routes: {count:,}, with {share} of all tracks").format(
            count=len(ranked) - _BUSIEST, share=rest
        )
        limited = tr("The list ends at {count:,} routes; the layers have all.")
        note = limited.format(count=len(shown)) if len(shown) < len(ranked) else ""
        section.append(folded(more, table(head, rows[_BUSIEST:]), tag("p", note)))
    return section


def _route_pictures(
    inputs: Inputs, routes: Routes, route: int, sample: Trajectories, drawn: int
) -> list[Html]:
    """`sample` is some of the members, of which the first few are `drawn`."""
    colour, points = cluster_colour(int(routes.ids[route])), sample.resample(20)
    line = routes.templates.tracks.take(np.array([route]))
    view = Map(inputs, line, *_THUMBNAIL, pad=True, fill=0.8)
    few = view.lines(sample.take(np.arange(min(drawn, len(sample)))), colour, 1, 0.3)
    return [
        tag("b", routes.tag(route), style=f"color:{colour}"),
        view.picture(few, view.arrows(line, [colour], np.array([2.5])), scale_bar=False),
        rose(ground.bearing(points[:, :-1], points[:, 1:]).ravel(), colour),
    ]


def _route_figures(
    inputs: Inputs,
    routes: Routes,
    usage: Usage,
    route: int,
    result: Assignment,
    members: np.ndarray,
) -> list[Html]:
    time, partial = usage.profiles.typical_time[route], result.partial[members].sum()
    spread = inputs.distance(np.percentile(result.distance[members], 90), 2)
    return [
        noted(
            f"{len(members):,}",
            tr("{share} of all").format(share=show_share(len(members) / len(result.labels))),
            tr("objects: {count:,}").format(count=usage.profiles.objects[route]),
            tr("partial: {count:,}").format(count=partial) if partial else "",
        ),
        noted(
            inputs.distance(routes.templates.tracks.lengths[route]),
            inputs.duration(time) if time == time else "",
            tr("spread: {distance}").format(distance=spread),
        ),
    ]
