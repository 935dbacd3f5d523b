"""Reads a run's `INPUT` as its shared parameters say."""

from __future__ import annotations

from qgis.core import QgsCoordinateReferenceSystem

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.ingest import Rules, Trips
from ..run import Run, is_blank
from .coordinates import Axes
from .intake import Request
from .layer import Reading
from .storage import Opened
from .tracks import read
from .zones import zone_named


def read_input(run: Run, opened: Opened, progress: Progress) -> Reading:
    if opened.reader is None:
        raise InputError(run.algorithm.invalidSourceError(run.parameters, "INPUT"))
    numbers = {name: run.number(name.upper()) for name in vars(Rules()) if name != "trips"}
    request = Request(
        id_fields=run.texts("ID_FIELD"),
        time_field=run.text("TIME_FIELD"),
        end_time_field=run.text("END_TIME_FIELD"),
        date_field=run.text("DATE_FIELD"),
        time_format=run.text("TIME_FORMAT"),
        zone=zone_named(run.text("TIME_ZONE")),
        axes=Axes(run.text("X_FIELD"), run.text("Y_FIELD"), _crs(run)),
        keep_fields=run.texts("KEEP_FIELDS"),
        group_field=run.text("GROUP_FIELD"),
        rules=Rules(**numbers, trips=Trips(run.choice("TRIPS"))),
    )
    return read(opened.reader, request, run.context.transformContext(), progress)


def _crs(run: Run) -> QgsCoordinateReferenceSystem:
    value = run.parameters.get("CRS")
    crs = run.algorithm.parameterAsCrs(run.parameters, "CRS", run.context)
    if isinstance(value, str) and not is_blank(value) and not crs.isValid():
        message = tr("CRS is '{value}', which QGIS does not know: give one such as EPSG:32632.")
        raise InputError(message.format(value=value))
    return crs
