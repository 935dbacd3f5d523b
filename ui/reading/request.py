"""Reads a run's `INPUT` as its shared parameters say."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Protocol

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsWkbTypes
from qgis.PyQt.QtCore import QDateTime, QTimeZone

from ...core.base.errors import InputError, MissingPackageError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import Zone
from ...core.ingest import Rules, Trips
from ..frame import Frame
from .coordinates import Axes, find_axes, is_flightradar
from .headings import find_table
from .intake import Intake
from .layer import Reading
from .reader import Reader
from .tracks import read_lines, read_points

_ONE_FIELD = (
    "TIME_FIELD",
    "END_TIME_FIELD",
    "DATE_FIELD",
    "X_FIELD",
    "Y_FIELD",
    "Z_FIELD",
    "TRIP_FIELD",
    "ACCURACY_FIELD",
    "GROUP_FIELD",
)
_MANY_FIELDS = ("ID_FIELD", "KEEP_FIELDS")


class Parameters(Protocol):
    """What reading needs of a run."""

    algorithm: Any
    parameters: dict[str, Any]
    context: Any

    def number(self, name: str) -> Any: ...
    def choice(self, name: str) -> int: ...
    def text(self, name: str) -> str: ...
    def texts(self, name: str) -> list[str]: ...


def read_input(run: Parameters, reader: Reader, progress: Progress) -> Reading:
    """Make the input's trajectories."""
    intake = intake_of(run, reader)
    lines = QgsWkbTypes.geometryType(intake.reader.wkb_type) == Qgis.GeometryType.Line
    reading = (read_lines if lines else read_points)(intake, progress)
    return reading if run.parameters.get("FIXES") else replace(reading, points=None)


def named_fields(run: Parameters) -> dict[str, list[str]]:
    """Return the names that each parameter such as `ID_FIELD` was given."""
    named = {name: run.texts(name) for name in _MANY_FIELDS}
    return {**named, **{name: [run.text(name)] for name in _ONE_FIELD if run.text(name)}}


def given_axes(run: Parameters) -> Axes:
    return Axes(run.text("X_FIELD"), run.text("Y_FIELD"), _crs(run))


def intake_of(run: Parameters, reader: Reader) -> Intake:
    """Settle which table is read, and how."""
    named = named_fields(run)
    if not reader.spatial:
        reader = find_table(reader, [name for some in named.values() for name in some], run.context)
    kind = QgsWkbTypes.geometryType(reader.wkb_type)
    if kind == Qgis.GeometryType.Polygon:
        raise InputError(tr("INPUT has polygons: use points or lines, such as their centroids."))
    if kind == Qgis.GeometryType.Unknown:
        raise InputError(tr("INPUT mixes geometry types: extract its points or its lines first."))
    given = given_axes(run)
    axes = None if reader.spatial else find_axes(reader.source.fields().names(), given)
    if is_flightradar(reader.source.fields().names()):
        reader.implied.update(TIME_FIELD="UTC", Z_FIELD="Altitude")
    if reader.spatial and (given.x or given.y or given.crs.isValid()):
        reader.notes.append(tr("X_FIELD, Y_FIELD and CRS are for tables, and are ignored."))
    frame = Frame(axes.crs if axes else reader.source.sourceCrs(), run.context.transformContext())
    numbers = {name: run.number(name.upper()) for name in vars(Rules()) if name != "trips"}
    rules = Rules(**numbers, trips=Trips(run.choice("TRIPS")))
    zone, local = zones_of(run)
    return Intake(reader, named, run.text("TIME_FORMAT"), zone, local, rules, frame, axes)


def zones_of(run: Parameters) -> tuple[Zone, Zone]:
    """Return the zone of stamps that state none, and that of the results."""
    zone, local = zone_named(run.text("TIME_ZONE")), run.text("LOCAL_ZONE").strip()
    return zone, zone_named(local, "LOCAL_ZONE") if local else zone


def zone_named(name: str, parameter: str = "TIME_ZONE") -> Zone:
    """Use Python's database or, where Windows has none, Qt's view of the system's."""
    try:
        return Zone.named(name, parameter)
    except MissingPackageError:
        rules = QTimeZone(name.strip().encode())
        if not rules.isValid():
            raise
        epoch = QDateTime.fromSecsSinceEpoch(0, QTimeZone.utc())
        return Zone(name.strip(), lambda second: rules.offsetFromUtc(epoch.addSecs(second)))


def _crs(run: Parameters) -> QgsCoordinateReferenceSystem:
    value = run.parameters.get("CRS")
    crs = run.algorithm.parameterAsCrs(run.parameters, "CRS", run.context)
    if isinstance(value, str) and value and not crs.isValid():
        message = tr("CRS is '{value}', which QGIS does not know: give one such as EPSG:32632.")
        raise InputError(message.format(value=value))
    return crs
