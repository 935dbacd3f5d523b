"""The reports of gates, zones and places."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.base import ground
from ...core.base.text import tr
from ...core.base.threads import cancellable
from ...core.base.trajectories import Trajectories
from ...core.flows.counting import Counted
from ...core.flows.gates import Gates
from ...core.flows.periods import Periods
from ...core.flows.places import Places
from ...core.flows.profiles import Profiles
from ...core.flows.shapes import Shapes
from ...core.flows.tables import Flows
from ...core.flows.zones import Zones
from ..formats import GREY, opacity
from ..styles import counting as styles
from ..styles.places import FLOW_COLOUR, PLACE_COLOUR, regular_visits
from .charts import columns
from .inputs import Inputs
from .maps import MOST_TRACKS, Map, some
from .page import Html, figures, noted, page, table, tag
from .profiles import profile_cells, profile_head

_ROWS, _CHARTS, _MOST_DRAWN, _MOST_FLOWS = 20, 4, 3000, 60
_HALF_A_DATE = 50  # of its width in a chart
_ZONE_COLOUR = styles.ZONE_COLOURS[-2]


def gates_report(inputs: Inputs, found: Gates, shapes: Shapes) -> str:
    fields, crossings = found.table().columns, found.visits
    busiest = np.argsort(-fields["forward"] - fields["backward"], kind="stable")
    usage, lines = _shape_usage(inputs, found), shapes.outlines
    firsts = np.searchsorted(shapes.outline_shapes, np.arange(len(found)))
    ends = lines.points(lines.offsets[firsts]), lines.points(lines.offsets[firsts + 1] - 1)
    headings = np.rint((ground.bearing(*ends) + 90) / 45).astype(np.int64) % 8
    compass = tr("north,north-east,east,south-east,south,south-west,west,north-west").split(",")
    straight = ground.distance(*ends) > lines.lengths[firsts] / 2
    rows = (
        (
            found.names[gate],
            noted(f"{fields['forward'][gate]:,}", compass[headings[gate]] * int(straight[gate])),
            noted(
                f"{fields['backward'][gate]:,}", compass[headings[gate] - 4] * int(straight[gate])
            ),
            f"{fields['objects'][gate]:,}",
            inputs.speed(fields["speed"][gate]),
            *profile_cells(usage, gate, styles.GATE_COLOUR),
        )
        for gate in busiest[:_ROWS].tolist()
    )
    head = [tr("Gate"), tr("Forward"), tr("Backward"), tr("Objects"), tr("Median speed")]
    series = []
    for gate in busiest[:_CHARTS].tolist():
        name, here, back = found.names[gate], crossings.sites == gate, crossings.backward
        series.append((f"{name}: {tr('forward')}", here & ~back, styles.FORWARD_COLOUR))
        series.append((f"{name}: {tr('backward')}", here & back, styles.BACKWARD_COLOUR))
    colours = np.full(len(found), styles.GATE_COLOUR)
    return page(
        tr("Count at Gates"),
        inputs,
        _headlines(found, tr("gates"), tr("crossings")),
        found.settings,
        figures(
            (_shape_map(inputs, found, shapes, busiest, colours), tr("The gates and the tracks."))
        ),
        tag("h2", tr("The busiest gates")),
        table([*head, *profile_head(inputs, usage)], rows),
        *_timelines(inputs, found, tr("Crossings"), series),
        *_flow_table(inputs, found.flows, found.names),
    )


def zones_report(inputs: Inputs, found: Zones, shapes: Shapes) -> str:
    fields = cancellable(found.table, inputs.progress).columns
    peaks, usage = cancellable(found.peaks, inputs.progress), _shape_usage(inputs, found)
    field, tops = styles.zone_classes(fields)
    busiest = np.argsort(-fields[field], kind="stable")
    shades = [GREY, *(styles.zone_colour(rank, len(tops)) for rank in range(len(tops)))]
    colours = np.array(shades)[np.searchsorted([0, *tops], fields[field])]
    rows = (
        (
            found.names[zone],
            *(f"{counts[zone]:,}" for counts in (fields["visits"], fields["objects"], peaks)),
            *(inputs.duration(fields[name][zone]) for name in ("dwell", "duration")),
            *profile_cells(usage, zone, _ZONE_COLOUR),
        )
        for zone in busiest[:_ROWS].tolist()
    )
    head = [tr("Zone"), tr("Visits"), tr("Objects"), tr("Most at once"), tr("Median visit")]
    series = [(found.names[z], found.visits.sites == z, _ZONE_COLOUR) for z in busiest[:_CHARTS]]
    heading = (
        tr("The busiest zones") if field == "visits" else tr("The zones with most time inside")
    )
    caption = tr("The zones and the tracks. The darker a zone, the more it is used.")
    return page(
        tr("Visits to Zones"),
        inputs,
        _headlines(found, tr("zones"), tr("visits")),
        found.settings,
        figures((_shape_map(inputs, found, shapes, busiest, colours), caption)),
        tag("h2", heading),
        table([*head, tr("Time inside"), *profile_head(inputs, usage)], rows),
        *_timelines(inputs, found, tr("Entries"), series),
        *_flow_table(inputs, found.flows, found.names),
    )


def places_report(inputs: Inputs, found: Places) -> str:
    regular, flows = int((found.visits >= regular_visits(found)).sum()), found.flows
    names = [f"#{place + 1}" for place in range(len(found))]
    shown = min(regular, _MOST_DRAWN)
    dots = _dots(inputs, found.xy[:shown])
    view = Map(
        inputs, dots, 1040, 800, fill=0.8, least=10 * float(found.settings.used["PLACE_RADIUS"])
    )
    between = np.flatnonzero(flows.origins != flows.destinations)[:_MOST_FLOWS]
    widths = 0.5 + 5 * flows.trips[between] / flows.trips[between].max(initial=1)
    sizes = 4 + 20 * np.sqrt(found.visits[:shown] / found.visits[0])
    picture = view.picture(
        _tracks(inputs, view),
        view.arrows(flows.lines.take(between), [FLOW_COLOUR] * len(between), widths, beside=True),
        view.arrows(dots, [PLACE_COLOUR] * shown, sizes, names[: min(shown, _ROWS)], beside=True),
    )
    caption = tr("Places ({count:,} drawn) by their visits, and the busiest flows between them.")
    zone = inputs.reading.zone if inputs.built.tracks.clock and len(found.stops) else None
    usage = Profiles(found.labels, len(found), found.labels, starts=found.stops.start, zone=zone)
    rows = (
        (
            names[place],
            *(f"{counts[place]:,}" for counts in (found.visits, found.objects)),
            inputs.duration(found.dwell[place]),
            inputs.distance(found.radius[place], 2),
            *profile_cells(usage, place, PLACE_COLOUR),
        )
        for place in range(min(regular, _ROWS))
    )
    head = [tr("Place"), tr("Visits"), tr("Objects"), tr("Median stay"), tr("Radius")]
    return page(
        tr("Stops and Flows"),
        inputs,
        {
            tr("places"): f"{len(found):,}",
            tr("with three visits or more"): f"{np.count_nonzero(found.visits > 2):,}",
            tr("stops"): f"{len(found.stops):,}",
            tr("flows"): f"{len(flows):,}",
        },
        found.settings,
        figures((picture, caption.format(count=shown))),
        tag("h2", tr("The busiest places")),
        table([*head, *profile_head(inputs, usage)], rows),
        *_flow_table(inputs, flows, names),
    )


def _headlines(found: Counted[Any], shapes: str, visits: str) -> dict[str, str]:
    return {
        shapes: f"{len(found):,}",
        visits: f"{len(found.visits):,}",
        tr("objects counted"): f"{len(np.unique(found.visits.objects)):,}",
        tr("trips from one to the next"): f"{len(found.flows.labels):,}",
    }


def _shape_map(
    inputs: Inputs, found: Counted[Any], shapes: Shapes, busiest: np.ndarray, colours: np.ndarray
) -> Html:
    drawn = np.flatnonzero(np.isin(shapes.outline_shapes, busiest[:_MOST_DRAWN]))
    view = Map(inputs, shapes.outlines.take(drawn), 1040, 640, pad=True, fill=0.7)
    shades, named = colours[shapes.outline_shapes[drawn]], busiest[:_ROWS]
    width = 3 if len(found) <= styles.MOST_NAMED else 1.5
    outlines = (
        view.lines(shapes.outlines.take(drawn[shades == colour]), colour, width)
        for colour in (GREY, *styles.ZONE_COLOURS, styles.GATE_COLOUR)
    )
    names = [found.names[shape][:30] for shape in named.tolist()]
    ink, dots = [styles.GATE_COLOUR] * len(names), _dots(inputs, found.xy[named])
    labels = view.arrows(dots, ink, np.full(len(names), 3), names, beside=True)
    return view.picture(_tracks(inputs, view), *outlines, labels)


def _tracks(inputs: Inputs, view: Map) -> Html:
    tracks = inputs.built.tracks
    if not len(tracks):
        return Html()
    drawn = some(tracks, np.arange(len(tracks)), MOST_TRACKS)
    return view.lines(drawn, GREY, 0.5, opacity(len(drawn)), most=600_000)


def _dots(inputs: Inputs, xy: np.ndarray) -> Trajectories:
    """Return lines of no length, which a map draws as dots."""
    offsets = 2 * np.arange(len(xy) + 1, dtype=np.int64)
    return Trajectories(
        np.repeat(xy, 2, axis=0), offsets, geographic=inputs.built.tracks.geographic
    )


def _shape_usage(inputs: Inputs, found: Counted[Any]) -> Profiles:
    names = [name for name in found.group_names if name is not None]
    groups = np.where(found.groups < len(names), found.groups, -1) if names else None
    sites, t = found.visits.sites, found.visits.start
    zone = inputs.reading.zone if inputs.built.tracks.clock and len(t) else None
    usage = Profiles(sites, len(found), sites, None, t, groups, zone=zone, group_names=names)
    cancellable(lambda: (usage.hours, usage.weekdays, usage.groups, found.flows), inputs.progress)
    return usage


def _timelines(
    inputs: Inputs, found: Counted[Any], title: str, series: Sequence[tuple[str, np.ndarray, str]]
) -> list[Html]:
    """Chart some of the visits by period: each series has its name, its mask and its colour."""
    periods = found.periods
    if np.isnan(periods.first) or not len(found.visits):
        return []
    if periods.last - periods.first > 400 * periods.interval:
        periods = Periods.suiting(periods.first, periods.last, periods.zone, 1)
    count, period = len(periods.starts), periods.of(found.visits.start)
    step = max(2, 800 // count)
    every = next(n for n in (1, 2, 3, 4, 6, 12, 24, 48, 96) if n * step >= 100)
    room = round(_HALF_A_DATE / step)  # columns at each end, under which a date would be cut off
    labels = {at: inputs.moment(periods.starts[at]) for at in range(room, count - room, every)}
    charts = (
        (columns(np.bincount(period[mask], minlength=count)[:count], labels, step * count, c), name)
        for name, mask, c in series
    )
    heading = tr("{title} in each {period}")
    heading = heading.format(title=title, period=inputs.duration(periods.interval))
    return [tag("h2", heading), figures(*charts, stacked=True)]


def _flow_table(inputs: Inputs, flows: Flows, names: Sequence[str]) -> list[Html]:
    rows = (
        (
            names[flows.origins[flow]],
            names[flows.destinations[flow]],
            *(f"{counts[flow]:,}" for counts in (flows.trips, flows.objects)),
            *(inputs.duration(times[flow]) for times in (flows.duration, flows.duration_90)),
        )
        for flow in range(min(len(flows), _ROWS))
    )
    head = [tr("From"), tr("To"), tr("Trips"), tr("Objects"), tr("Median time"), tr("90% within")]
    return [tag("h2", tr("The busiest flows")), table(head, rows)] if len(flows) else []
