"""The part of a report on routes that says how long they take, and where they lose time."""

from __future__ import annotations

import numpy as np

from ...core.base.text import tr
from ...core.clustering.columns import ways_back
from ...core.flows.profiles import Profiles
from ...core.flows.sections import Sections
from ..styles.times import DELAY_COLOURS, delay_classes
from ..templates import Routes
from .charts import columns, heat, key
from .inputs import Inputs
from .page import Html, folded, noted, table, tag

_BUSIEST, _MOST_ROUTES = 12, 60


def travel_times(inputs: Inputs, routes: Routes, profiles: Profiles, found: Sections) -> list[Html]:
    """List the busiest routes that have times."""
    timed = np.intersect1d(found.route[np.isfinite(found.free)], np.flatnonzero(profiles.passages))
    ranked = timed[np.argsort(-profiles.passages[timed], kind="stable")][:_MOST_ROUTES]
    if not len(ranked):
        return []
    clock, hours = inputs.built.tracks.clock, profiles.hours
    edges, labels = delay_classes(found, inputs.reading.frame.metric, clock)
    overall, back = profiles.timing(), ways_back(routes.templates)
    hourly = profiles.timing(hours).duration
    rows = []
    for route in ranked.tolist():
        own = np.flatnonzero(found.route == route)
        median, slow, headway = (inputs.duration(values[route]) for values in overall)
        way_back = tr("back: {route}").format(route=routes.tag(back[route]))
        row = [
            noted(routes.tag(route), way_back if back[route] >= 0 else ""),
            noted(
                median,
                tr("90% within {time}").format(time=slow),
                tr("headway: {time}").format(time=headway),
            ),
        ]
        if hours is not None:
            times = np.bincount(hours.of(route)[0], np.nan_to_num(hourly[hours.ways == route]), 24)
            marks = {hour: str(hour) for hour in (0, 6, 12, 18)}
            row.append(columns(times, marks, 144, "#5b7fa6", inputs.duration(times.max())))
        rows.append([*row, _delays(inputs, found, own, edges), _worst(inputs, found, own)])
    head = [tr("Route"), tr("Whole trip"), *[tr("By starting hour")] * clock]
    head += [tr("Delay along the route"), tr("Most time lost")]
    if found.hours is not None:
        head[-1] += f" ({inputs.given['HOURS']} h)"
    lead = tr(
        "Times are medians of the trips that run the whole route. A section's delay is its mean "
        "time, less the time of its quickest fifth of trips."
    )
    legend = key(dict(zip(labels, DELAY_COLOURS)))
    parts = [tag("h2", tr("Travel times")), tag("p", lead), legend, table(head, rows[:_BUSIEST])]
    if rows[_BUSIEST:]:
        more = tr("The next busiest routes: {count:,}").format(count=len(rows) - _BUSIEST)
        parts.append(folded(more, table(head, rows[_BUSIEST:])))
    return parts


def _delays(inputs: Inputs, found: Sections, own: np.ndarray, edges: np.ndarray) -> Html:
    """Chart one route's sections across and, if there is a clock, its hours down."""
    delays, marks = found.delay[None, own], []
    if inputs.built.tracks.clock:
        hours = np.flatnonzero(np.isfinite(found.hourly_delay[own]).any(axis=0))
        delays = found.hourly_delay[own][:, hours].T
        marks = [f"{hour} h" for hour in hours.tolist()]
    classes = np.where(np.isnan(delays), -1, np.searchsorted(edges, delays / found.length[own]))
    end = inputs.distance(found.length[own].sum())
    return heat(classes, DELAY_COLOURS, found.length[own], marks, end)


def _worst(inputs: Inputs, found: Sections, own: np.ndarray) -> Html:
    delays = np.nan_to_num(found.delay[own])
    if delays.max() <= 0:
        return noted("–")
    worst = own[delays.argmax()]
    start, end = map(inputs.distance, found.position[worst] + np.array([0, found.length[worst]]))
    return noted(
        tr("{start} to {end}").format(start=start, end=end),
        tr("{time} a trip").format(time=inputs.duration(delays.max())),
        tr("whole route: {time}").format(time=inputs.duration(max(delays.sum(), 0))),
    )
