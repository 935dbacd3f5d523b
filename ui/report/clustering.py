"""The report on routes and odd tracks, for clustering and for assigning."""

from __future__ import annotations

import numpy as np

from ...core.base import ground
from ...core.base.method import Settings
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.clustering import Assignment, Clustering
from ...core.flows.sections import Sections
from ..formats import GREY, cluster_colour, opacity, show_share
from ..templates import Routes
from .charts import rose
from .inputs import Inputs
from .maps import MOST_TRACKS, Map, some
from .oddness import odd_tracks
from .page import Html, figures, folded, noted, page, table, tag
from .profiles import profile_cells, profile_head
from .sections import travel_times

_BUSIEST, _MOST_ROUTES = 12, 150
_FEW = 1 / 3  # of the tracks: with less on routes, they do not describe the traffic
_MAP, _WIDE_MAP, _THUMBNAIL = (640, 720), (1200, 600), (150, 100)


def few_routes(result: Clustering) -> str:
    """Say so if most tracks are on no route, and what to use instead; else return ""."""
    share = float(np.mean(result.labels >= 0))
    if share >= _FEW:
        return ""
    found = tr("Only {share} of the tracks are on a route.").format(share=show_share(share))
    advice = tr(
        "A route needs several tracks that go the same way from end to end, more closely than "
        "chance would have them. Traffic Network shows the ways that tracks share in part."
    )
    return f"{found if share else tr('No routes were found.')} {advice}"


class RoutesReport:
    """The page for one result."""

    def __init__(self, inputs: Inputs, result: Assignment, routes: Routes) -> None:
        self.inputs, self.result, self.routes, self.usage = inputs, result, routes, result.usage
        self.tracks, self.labels = inputs.built.tracks, routes.templates.merged(result.labels)
        self.sizes = self.usage.passages
        self.ranked = np.argsort(-self.sizes, kind="stable")[: np.count_nonzero(self.sizes)]
        self.colours = [*map(cluster_colour, routes.ids.tolist()), GREY]

    def page(self, title: str, sections: Sections, progress: Progress) -> str:
        mapping, listing, odd = progress.split(2, 2, 1)
        drawn = some(self.tracks, np.arange(len(self.tracks)), MOST_TRACKS)
        settings, advice = Settings({}), ""
        if isinstance(self.result, Clustering):
            settings, advice = self.result.settings, few_routes(self.result)
        return page(
            title,
            self.inputs,
            {
                tr("trajectories"): f"{len(self.tracks):,}",
                tr("objects"): f"{len(set(self.inputs.built.source_ids)):,}",
                tr("routes"): f"{len(self.ranked):,}",
                tr("on a route"): show_share(self.sizes.sum() / len(self.tracks)),
                tr("odd"): f"{np.count_nonzero(self.result.reason >= 0):,}",
            },
            settings,
            *([tag("p", tag("b", advice))] if advice else []),
            self._maps(drawn, mapping),
            *self._tables(listing),
            *travel_times(self.inputs, self.routes, self.usage, sections),
            *odd_tracks(self.inputs, self.result, self.routes, drawn, odd),
        )

    def _maps(self, drawn: np.ndarray, progress: Progress) -> Html:
        """The busiest routes, as closely as they fit, beside all the traffic."""
        labels, colours, sizes = self.labels[drawn], self.colours, self.sizes
        view, faint = Map(self.inputs, drawn, *_MAP), opacity(len(drawn))
        wide = 2 * view.height < view.width
        if wide:
            view = Map(self.inputs, drawn, *_WIDE_MAP)
        members = [
            view.lines(drawn[labels == own], colours[own], 0.7, faint if own >= 0 else faint**0.5)
            for own in np.unique(labels)
        ]
        caption = tr("Tracks by route, with those on none in grey ({drawn:,} drawn).")
        everything = (view.picture(*members), caption.format(drawn=len(drawn)))
        if not len(self.ranked):
            return figures(everything)
        progress(0.7)
        busiest, lines = self.ranked[:_BUSIEST], self.routes.templates.tracks
        close = Map(self.inputs, lines.take(busiest), view.width, view.height, pad=True)
        others = close.lines(lines.take(self.ranked[_BUSIEST:_MOST_ROUTES]), "#c3c9d0", 1)
        arrows = close.arrows(
            lines.take(busiest),
            [colours[route] for route in busiest],
            1.2 + 3.3 * sizes[busiest] / sizes.max(),
            [f"{_short(self.routes.tag(route))} ({sizes[route]:,})" for route in busiest],
            beside=True,
        )
        caption = tr("The busiest routes, each with its number of tracks in brackets.")
        return figures((close.picture(others, arrows), caption), everything, stacked=wide)

    def _tables(self, progress: Progress) -> list[Html]:
        title, ranked = tag("h2", tr("The busiest routes")), self.ranked
        if not len(ranked):
            return [title, tag("p", tr("No track is on a route."))]
        rows: list[list[Html]] = []
        for route in ranked[:_MOST_ROUTES].tolist():
            progress(len(rows) / min(len(ranked), _MOST_ROUTES))
            rows.append(self._row(route, 12 if len(rows) < _BUSIEST else 3))
        head = [tr("Route"), tr("Shape"), tr("Directions"), tr("Tracks"), tr("Typical trip")]
        head += profile_head(self.inputs, self.usage)
        parts = np.split(self.sizes[ranked], [_BUSIEST])
        busy, rest = (show_share(sizes.sum() / len(self.tracks)) for sizes in parts)
        lead = tr(
            "These carry {share} of all tracks. Nine in ten of a route's tracks are, on average "
            "along their length, within its spread of it. A partial track shares only part of "
            "the way."
        ).format(share=busy)
        section = [title, tag("p", lead), table(head, rows[:_BUSIEST])]
        if len(ranked) > _BUSIEST:
            more = tr("Other routes: {count:,}, with {share} of all tracks").format(
                count=len(ranked) - _BUSIEST, share=rest
            )
            limited = tr("The list ends at {count:,} routes; the layers have all.")
            note = limited.format(count=len(rows)) if len(rows) < len(ranked) else ""
            section.append(folded(more, table(head, rows[_BUSIEST:]), tag("p", note)))
        return section

    def _row(self, route: int, drawn: int) -> list[Html]:
        """One route's cells, in which so many of its members are `drawn`."""
        inputs, profiles, colour = self.inputs, self.usage, self.colours[route]
        members = np.flatnonzero(self.labels == route)
        sample = some(self.tracks, members, 40)
        points = self.tracks.take(sample).shapes()
        line = self.routes.templates.tracks.take(np.array([route]))
        view = Map(inputs, line, *_THUMBNAIL, pad=True, fill=0.8)
        few = view.lines(self.tracks.take(sample[:drawn]), colour, 1, 0.3)
        time, partial = profiles.typical_time[route], self.result.partial[members].sum()
        spread = inputs.distance(np.percentile(self.result.distance[members], 90), 2)
        return [
            tag("b", self.routes.tag(route), style=f"color:{colour}"),
            view.picture(few, view.arrows(line, [colour], np.array([2.5])), scale_bar=False),
            rose(ground.bearing(points[:, :-1], points[:, 1:]).ravel(), colour),
            noted(
                f"{len(members):,}",
                tr("{share} of all").format(share=show_share(len(members) / len(self.tracks))),
                tr("objects: {count:,}").format(count=profiles.objects[route]),
                tr("partial: {count:,}").format(count=partial) if partial else "",
            ),
            noted(
                inputs.distance(line.lengths[0]),
                inputs.duration(time) if time == time else "",
                tr("spread: {distance}").format(distance=spread),
            ),
            *profile_cells(self.usage, route, colour),
        ]


def _short(name: str) -> str:
    return name if len(name) <= 20 else f"{name[:19]}…"
