"""Reads a run's `INPUT` as its shared parameters say."""

from __future__ import annotations

from typing import Any, Protocol

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsWkbTypes
from qgis.PyQt.QtCore import QDateTime, QTimeZone

from ...core.base.errors import InputError, MissingPackageError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import Zone
from ...core.ingest import Rules, Trips
from ..frame import Frame
from .coordinates import Axes, find_axes
from .headings import find_table
from .intake import Intake
from .layer import Reading
from .storage import Opened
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


def read_input(run: Parameters, reader: Opened, progress: Progress) -> Reading:
    """Make the input's trajectories."""
    if reader is None:
        raise InputError(run.algorithm.invalidSourceError(run.parameters, "INPUT"))
    named = {name: run.texts(name) for name in _MANY_FIELDS}
    named.update({name: [run.text(name)] for name in _ONE_FIELD if run.text(name)})
    if not reader.spatial:
        reader = find_table(reader, [name for some in named.values() for name in some], run.context)
    kind = QgsWkbTypes.geometryType(reader.wkb_type)
    if kind == Qgis.GeometryType.Polygon:
        raise InputError(tr("INPUT has polygons: use points or lines, such as their centroids."))
    if kind == Qgis.GeometryType.Unknown:
        raise InputError(tr("INPUT mixes geometry types: extract its points or its lines first."))
    given = Axes(run.text("X_FIELD"), run.text("Y_FIELD"), _crs(run))
    axes = None if reader.spatial else find_axes(reader.source.fields().names(), given)
    if reader.spatial and (given.x or given.y or given.crs.isValid()):
        reader.notes.append(tr("X_FIELD, Y_FIELD and CRS are for tables, and are ignored."))
    frame = Frame(axes.crs if axes else reader.source.sourceCrs(), run.context.transformContext())
    numbers = {name: run.number(name.upper()) for name in vars(Rules()) if name != "trips"}
    rules = Rules(**numbers, trips=Trips(run.choice("TRIPS")))
    zone = zone_named(run.text("TIME_ZONE"))
    local = (
        zone_named(run.text("LOCAL_ZONE"), "LOCAL_ZONE") if run.text("LOCAL_ZONE").strip() else zone
    )
    intake = Intake(reader, named, run.text("TIME_FORMAT"), zone, local, rules, frame, axes)
    return (read_lines if kind == Qgis.GeometryType.Line else read_points)(intake, progress)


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
