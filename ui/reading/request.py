"""Reads a run's `INPUT` as its shared parameters say."""

from __future__ import annotations

from ...core.building import Rules, Trips
from ...core.progress import Progress
from ..run import Run
from .layer import Reading, Request, read
from .storage import Opened
from .zones import zone_named


def read_input(run: Run, opened: Opened, progress: Progress) -> Reading:
    numbers = {name: run.number(name.upper()) for name in vars(Rules()) if name != "trips"}
    request = Request(
        run.texts("ID_FIELD"),
        run.text("TIME_FIELD"),
        run.text("END_TIME_FIELD"),
        run.text("TIME_FORMAT"),
        run.texts("KEEP_FIELDS"),
        Rules(**numbers, trips=Trips(run.choice("TRIPS"))),
        run.text("GROUP_FIELD"),
        zone_named(run.text("TIME_ZONE")),
    )
    return read(opened.source, opened.storage, run.frame("INPUT", opened.source), request, progress)
