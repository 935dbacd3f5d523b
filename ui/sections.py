"""`SECTIONS`, and the parameters that shape it, for clustering and assigning alike."""

from __future__ import annotations

import re

import numpy as np

from ..core.base.errors import InputError
from ..core.base.progress import Progress
from ..core.base.text import tr
from ..core.clustering import Assignment
from ..core.flows.sections import Sections, check_hours, sections
from . import parameters, writing
from .delivery import Look
from .formats import show_distance
from .reading.layer import Reading
from .run import Run
from .styles import times as styles


def section_settings() -> list[parameters.Parameter]:
    return [
        parameters.text(
            "HOURS",
            tr("Hours for the sections"),
            tr(
                "The sections then describe only the trips that enter them in these local hours: "
                "8 is 8:00 to 8:59, and 7-9,16 is 7:00 to 9:59 with 16:00 to 16:59."
            ),
        ),
        parameters.number(
            "SECTION_LENGTH",
            tr("Section length (metres)"),
            tr("Left out, a round length that gives each route up to about 25 sections."),
        ),
    ]


def sections_sink() -> parameters.Parameter:
    return parameters.sink(
        "SECTIONS",
        tr("Sections (where time is lost)"),
        tr("A line for each stretch of each route, with its trips, speed, travel time and delay."),
        default=False,
    )


def hours_of(run: Run, reading: Reading) -> list[int] | None:
    """Read `HOURS`. A range includes its last hour, and may pass midnight."""
    text, hours = run.text("HOURS").strip(), []
    for part in re.split("[,;]", text) if text else ():
        ends = re.fullmatch(r"\s*(\d\d?)(?::00)?\s*(?:[-–]\s*(\d\d?)\s*)?", part)
        if not ends:
            message = tr("HOURS is '{value}': give hours from 0 to 23, such as 8 or 7-9,16.")
            raise InputError(message.format(value=text))
        first, last = int(ends[1]), int(ends[2] or ends[1])
        check_hours([first, last], reading.built.tracks)
        hours += [(first + step) % 24 for step in range((last - first) % 24 + 1)]
    return hours or None


def write_sections(run: Run, reading: Reading, result: Assignment, progress: Progress) -> Sections:
    """Time the routes, and write `SECTIONS` if it was asked for."""
    timing, saving = progress.split(4, 1)
    hours, tracks, metric = hours_of(run, reading), reading.built.tracks, reading.frame.metric
    found = sections(
        tracks,
        result.labels,
        result.templates.tracks,
        section_length=run.number("SECTION_LENGTH"),
        hours=hours,
        local_zone=reading.zone,
        progress=timing,
    )
    if len(found) and run.wants("SECTIONS"):
        ends = np.percentile(found.length[found.position == 0], [0, 100])
        lengths = " – ".join(dict.fromkeys(show_distance(length, metric) for length in ends))
        run.log(tr("Sections: {count:,}, of {lengths}").format(count=len(found), lengths=lengths))
        if np.isnan(found.delay).all():
            empty = tr("No trip passes in HOURS, on the clock of {zone}: check LOCAL_ZONE.")
            untimed = tr("SECTIONS has no speeds or delays, as the tracks have no times.")
            run.warn(empty.format(zone=reading.zone.name) if hours else untimed)
    name = tr("Sections at {hours} h").format(hours=run.text("HOURS")) if hours else tr("Sections")
    look = Look(name, lambda layer: styles.sections(layer, found, metric, tracks.clock), 4)

    def layer() -> writing.Layer:
        return writing.lines(reading, found.lines, found.columns(result.templates.ids))

    run.write("SECTIONS", reading, layer, look, saving)
    return found
