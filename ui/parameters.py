"""Short ways to declare parameters, and the ones that all the algorithms share."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..core.base.text import tr

POINTS, LINES = Qgis.ProcessingSourceType.VectorPoint, Qgis.ProcessingSourceType.VectorLine
TABLE = Qgis.ProcessingSourceType.Vector  # with any geometry, or none


def _finish(parameter: Parameter, help_text: str, advanced: bool = False) -> Parameter:
    parameter.setHelp(help_text)
    if advanced:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return parameter


def source(
    name: str, label: str, help_text: str, types: list[Any], optional: bool = False
) -> Parameter:
    parameter = QgsProcessingParameterFeatureSource(name, label, types, optional=optional)
    return _finish(parameter, help_text)


def field(
    name: str,
    label: str,
    help_text: str,
    *,
    many: bool = False,
    advanced: bool = True,
    of: str = "INPUT",
) -> Parameter:
    parameter = QgsProcessingParameterField(
        name, label, parentLayerParameterName=of, allowMultiple=many, optional=True
    )
    return _finish(parameter, help_text, advanced)


def number(
    name: str,
    label: str,
    help_text: str,
    *,
    whole: bool = False,
    default: float | None = None,
    advanced: bool = True,
) -> Parameter:
    """An optional number from 0 up. `core` knows, and checks, any narrower range."""
    kinds = Qgis.ProcessingNumberParameterType
    parameter = QgsProcessingParameterNumber(
        name, label, kinds.Integer if whole else kinds.Double, default, optional=True, minValue=0
    )
    return _finish(parameter, help_text, advanced)


def text(name: str, label: str, help_text: str) -> Parameter:
    return _finish(QgsProcessingParameterString(name, label, optional=True), help_text, True)


def crs(name: str, label: str, help_text: str) -> Parameter:
    return _finish(QgsProcessingParameterCrs(name, label, optional=True), help_text, True)


def choice(name: str, label: str, help_text: str, options: list[str], advanced: bool) -> Parameter:
    parameter = QgsProcessingParameterEnum(name, label, options, defaultValue=0)
    return _finish(parameter, help_text, advanced)


def method(help_text: str) -> Parameter:
    return choice("METHOD", tr("Method"), help_text, [tr("Automatic"), tr("As published")], True)


def sink(
    name: str, label: str, help_text: str, *, shape: Any = LINES, default: bool = True
) -> Parameter:
    parameter = QgsProcessingParameterFeatureSink(
        name, label, shape, optional=True, createByDefault=default
    )
    return _finish(parameter, help_text)


def report(help_text: str) -> Parameter:
    parameter = QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files (*.html)"), optional=True, createByDefault=True
    )
    return _finish(parameter, help_text)


def time_reading() -> list[Parameter]:
    return [
        text(
            "TIME_FORMAT",
            tr("Time format"),
            tr(
                "Needed only if the times are ambiguous: a pattern such as %d/%m/%Y %H:%M:%S; "
                "seconds, milliseconds, microseconds or nanoseconds (all since 1970); spreadsheet "
                "(serial days); or counter."
            ),
        ),
        text(
            "TIME_ZONE",
            tr("Time zone"),
            tr(
                "An IANA name, such as Europe/Berlin: the zone of times that state none. Left "
                "out, UTC. Stored times are always UTC."
            ),
        ),
        text(
            "LOCAL_ZONE",
            tr("Time zone of the results"),
            tr("The zone of hours, weekdays and days in the results. Left out, the time zone."),
        ),
    ]


def shared_for_files() -> list[Parameter]:
    """How to read a folder. There is no layer to offer fields, so their names are typed."""
    behaviour = Qgis.ProcessingFileParameterBehavior.Folder
    _, *others = shared()
    for index, parameter in enumerate(others):
        if isinstance(parameter, QgsProcessingParameterField):
            others[index] = text(parameter.name(), parameter.description(), parameter.help())
            others[index].setFlags(parameter.flags())
    return [
        _finish(
            QgsProcessingParameterFile("FOLDER", tr("Folder"), behaviour),
            tr("It holds CSV, GPX or KML files, or any others that QGIS opens."),
        ),
        _finish(
            QgsProcessingParameterString("PATTERN", tr("File pattern"), optional=True),
            tr(
                "Such as *.csv, or 2024-*.gpx;*.kml for two kinds, or **/*.csv to look in "
                "subfolders too. Left out, every file of tracks in the folder."
            ),
        ),
        *others,
    ]


def shared() -> list[Parameter]:
    """How to read the input. Dialogs show the first five, and the rest are advanced."""
    return [
        source(
            "INPUT",
            tr("Tracks (points, lines or a table)"),
            tr(
                "Position fixes as points, or as a table such as a CSV file with longitude and "
                "latitude columns; or one line for each track. Any CRS will do."
            ),
            [TABLE],  # beside POINTS or LINES, a dialog would not offer tables
        ),
        field(
            "ID_FIELD",
            tr("Object id fields"),
            tr(
                "The field or fields that name each ship, vehicle, flight or animal. Lines need "
                "none, and nor do the points of a single object."
            ),
            many=True,
            advanced=False,
        ),
        field(
            "TIME_FIELD",
            tr("Time field"),
            tr(
                "For points, the date-time, text or number that orders the fixes. For lines, the "
                "start time; lines with time as M need none."
            ),
            advanced=False,
        ),
        choice(
            "TRIPS",
            tr("Trips"),
            tr(
                "A trip ends where the object stays for a quarter of an hour, falls silent while "
                "parked, or turns round at the terminal of its line. A round trip runs from its "
                "base, such as a home, nest, port or depot, back to it."
            ),
            [
                tr("Cut tracks into trips automatically"),
                tr("Keep tracks whole"),
                tr("Cut tracks into round trips from a base"),
            ],
            advanced=False,
        ),
        number(
            "MAX_GAP",
            tr("Split after a gap longer than (seconds)"),
            tr(
                "Starts a new trajectory after a longer silence. 0 never splits a track, nor cuts "
                "it into trips. Left out, a track is split where it vanishes for long and "
                "reappears elsewhere, even if it is otherwise kept whole."
            ),
            advanced=False,
        ),
        field(
            "TRIP_FIELD",
            tr("Trip field (points)"),
            tr(
                "Names the trip or the state, such as trip_id or occupied. Each run of one value "
                "is a trip, and carries that value. No automatic cut is added."
            ),
        ),
        field(
            "ACCURACY_FIELD",
            tr("Accuracy field (points, metres)"),
            tr("Each fix's stated error. Left out, the column named like accuracy."),
        ),
        field(
            "Z_FIELD",
            tr("Height field (points, metres)"),
            tr("It becomes the lines' Z. Left out, a table's column named like altitude, or z."),
        ),
        field(
            "END_TIME_FIELD",
            tr("End time field (lines)"),
            tr("When each line ends. Time then passes evenly along the line."),
        ),
        field(
            "DATE_FIELD",
            tr("Date field"),
            tr(
                "The date, where the time field holds only the time of day. Left out, it is the "
                "only column of dates."
            ),
        ),
        *time_reading(),
        field(
            "X_FIELD",
            tr("Longitude or x field (tables)"),
            tr("For a table with no geometry. Left out, the column named like longitude, or x."),
        ),
        field(
            "Y_FIELD",
            tr("Latitude or y field (tables)"),
            tr("For a table with no geometry. Left out, the column named like latitude, or y."),
        ),
        crs(
            "CRS",
            tr("CRS of the coordinates (tables)"),
            tr("Left out, longitude and latitude are in EPSG:4326, and x and y have no CRS."),
        ),
        number(
            "STOP_RADIUS",
            tr("Stop radius (metres)"),
            tr(
                "With a stop duration, cuts a track only where the object stayed this near one "
                "place. Distances are in layer units if the layer has no CRS."
            ),
        ),
        number(
            "STOP_DURATION",
            tr("Stop duration (seconds)"),
            tr("How long the object must stay within the stop radius for its trip to end."),
        ),
        number(
            "MAX_SPEED",
            tr("Drop fixes faster than (metres a second)"),
            tr(
                "Drops fixes that imply a higher speed. Left out, those off the object's most "
                "plausible path are dropped. 0 keeps every fix."
            ),
        ),
        number(
            "MIN_LENGTH",
            tr("Drop trajectories shorter than (metres)"),
            tr("Removes short tracks, such as the jitter of a moored ship or a parked vehicle."),
        ),
        field(
            "KEEP_FIELDS",
            tr("Fields to keep (points)"),
            tr(
                "Copied to each trajectory from its first fix that has a value. Lines keep all "
                "their fields."
            ),
            many=True,
        ),
    ]
