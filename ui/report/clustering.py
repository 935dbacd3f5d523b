"""The clustering report."""

from __future__ import annotations

import numpy as np

from ...core import ground
from ...core.clustering import Clustering
from ...core.progress import Progress
from ...core.text import tr
from ..formats import GREY, cluster_colour, opacity, show_number
from .charts import rose
from .maps import MOST_TRACKS, Map, some
from .page import Html, Story, figures, page, table, tag

_MOST_ROUTES, _LABELLED, _ODDEST = 400, 40, 12
_THUMBNAIL = (180, 120)


def clustering_report(story: Story, result: Clustering, progress: Progress) -> str:
    tracks, count = story.built.tracks, len(result.sizes)
    shown = min(count, _MOST_ROUTES)
    colours = [cluster_colour(number + 1) for number in range(count)]
    drawn = some(tracks, np.arange(len(tracks)), MOST_TRACKS)
    view, labels, faint = Map(story, drawn, 640, 720), result.labels[drawn], opacity(len(drawn))
    members = (
        view.lines(drawn[labels == label], colours[label] if label >= 0 else GREY, 0.7, faint)
        for label in np.unique(labels)
    )
    widths = 1 + 3.5 * np.sqrt(result.sizes / result.sizes.max(initial=1))
    numbers = [str(number + 1) for number in range(min(shown, _LABELLED))]
    routes = view.arrows(result.template_tracks[:shown], colours, widths, numbers)
    outliers = (result.labels < 0).sum()
    caption = tr("Tracks by route, with outliers in grey ({drawn:,} drawn).")
    limited = tr("The {shown:,} largest are listed; the templates layer has all.")
    return page(
        tr("Coarse-to-Fine Clustering"),
        story,
        {
            tr("trajectories"): f"{len(tracks):,}",
            tr("routes"): f"{count:,}",
            tr("on a route"): f"{1 - outliers / len(tracks):.0%}",
            tr("outliers"): f"{outliers:,}",
        },
        result.settings,
        figures(
            (view.picture(*members), caption.format(drawn=len(drawn))),
            (view.picture(routes), tr("The typical track of each route. Wider lines are busier.")),
        ),
        tag("h2", tr("Routes")),
        tag(
            "p",
            tr("Nine in ten of a route's tracks are within its spread of its typical track."),
            f" {limited.format(shown=shown)}" if shown < count else "",
        ),
        _routes(story, result, shown, progress),
        tag("h2", tr("The oddest tracks")),
        tag("p", tr("Above an oddness of 1, a track is too far from any route to belong to it.")),
        _oddest(story, result, drawn[:40]),
    )


def _routes(story: Story, result: Clustering, shown: int, progress: Progress) -> Html:
    tracks, rows = story.built.tracks, []
    for label, template in enumerate(result.template_tracks[:shown]):
        progress(label / shown)
        colour = cluster_colour(label + 1)
        members = some(tracks, np.flatnonzero(result.labels == label), 100)
        points = tracks.take(members).resample(20)
        few = members[: 12 if shown <= 100 else 4]
        view = Map(story, np.append(few, template), *_THUMBNAIL, pad=True)
        arrow = view.arrows(np.array([template]), [colour], np.array([3]))
        rows.append(
            (
                tag("b", label + 1, style=f"color:{colour}"),
                view.picture(view.lines(few, colour, 1, 0.3), arrow, scale_bar=False),
                rose(ground.bearing(points[:, :-1], points[:, 1:]).ravel(), colour),
                f"{result.sizes[label]:,}",
                f"{result.sizes[label] / len(tracks):.1%}",
                story.distance(tracks.lengths[template]),
                story.distance(result.spreads[label]),
                story.built.ids[template],
            )
        )
    head = [tr("Route"), tr("Shape"), tr("Directions"), tr("Size"), tr("Share"), tr("Length")]
    return table([*head, tr("Spread"), tr("Typical track")], rows)


def _oddest(story: Story, result: Clustering, backdrop: np.ndarray) -> Html:
    rows = []
    for track in np.argsort(-result.oddness, kind="stable")[:_ODDEST]:
        odd = np.array([track])
        view = Map(story, odd, *_THUMBNAIL, pad=True)
        others = view.lines(backdrop, GREY, 1, 0.5)
        arrow = view.arrows(odd, ["#1c2430"], np.array([2]))
        rows.append(
            (
                story.built.ids[track],
                view.picture(others, arrow, scale_bar=False),
                show_number(result.oddness[track]),
                result.labels[track] + 1 or "–",
                story.distance(result.distance[track]),
                story.distance(story.built.tracks.lengths[track]),
            )
        )
    head = [tr("Trajectory"), tr("Shape"), tr("Oddness"), tr("Route")]
    return table([*head, tr("Gap to the nearest route"), tr("Length")], rows)
