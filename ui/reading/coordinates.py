"""Finds the columns that hold a table's coordinates, their signs and their CRS."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsFields

from ...core.base.errors import InputError
from ...core.base.geometry import Geometry
from ...core.base.progress import SILENT, Progress
from ...core.base.text import tr
from ...core.ingest.columns import floats, named
from ...core.ingest.ids import factorize, is_among
from ...core.ingest.numerals import read_numbers
from ..fields import TEXT
from .reader import Reader

# The words for each axis: in degrees, and in a plane.
_DEGREES = ("lon|long|lng|longitude|longitud|longitudine", "lat|latitude|latitud|latitudine")
_PLANE = ("x|easting|east", "y|northing|north")
# For each axis, the positive hemisphere and the negative, and names for a column of them.
_LETTERS = ({"e", "east"}, {"w", "west"}), ({"n", "north"}, {"s", "south"})
_SIGN = re.compile(r"hemi|^(lon|lng|lat|n.?s|e.?w|north|east)|(lon|lat|_ns|_ew)$", re.IGNORECASE)


class Axes(NamedTuple):
    """The names of a table's x and y fields, and their CRS, which is invalid if they have none."""

    x: str
    y: str
    crs: QgsCoordinateReferenceSystem


def find_axes(names: Sequence[str], given: Axes) -> Axes:
    """Fill in what was left out from the names of the fields, or say what is unclear."""
    if is_flightradar(names) and not (given.x or given.y):
        return Axes("Position", "Position", QgsCoordinateReferenceSystem("EPSG:4326"))
    projected = given.crs.isValid() and not given.crs.isGeographic()
    kinds = (_PLANE, _DEGREES) if projected else (_DEGREES, _PLANE)
    found = [
        [[name] if name else named(names, words) for name, words in zip(given[:2], kind)]
        for kind in kinds
    ]
    xs, ys = next((pair for pair in found if all(pair)), ([], []))
    if len(xs) != 1 or len(ys) != 1 or xs == ys:
        likely = list(dict.fromkeys(name for pair in found for axis in pair for name in axis))
        message = tr(
            "INPUT is a table with no geometry, and it is unclear which fields hold the "
            "coordinates: set X_FIELD and Y_FIELD. {fields}"
        )
        fields = tr("Likely fields: {names}.") if len(likely) > 1 else tr("Its fields: {names}.")
        listed = ", ".join(likely if len(likely) > 1 else names[:40])
        raise InputError(message.format(fields=fields.format(names=listed)))
    if named(xs, _DEGREES[1]) and named(ys, _DEGREES[0]):
        raise InputError(tr("X_FIELD is a latitude and Y_FIELD a longitude: swap them."))
    in_degrees = named(xs, _DEGREES[0]) and named(ys, _DEGREES[1]) and not given.crs.isValid()
    return Axes(
        xs[0], ys[0], QgsCoordinateReferenceSystem("EPSG:4326") if in_degrees else given.crs
    )


def has_axes(names: Sequence[str]) -> bool:
    """Tell whether two of these names are those of coordinates."""
    pairs = ([named(names, words) for words in kind] for kind in (_DEGREES, _PLANE))
    return is_flightradar(names) or any(xs and ys and xs != ys for xs, ys in pairs)


def is_flightradar(names: Sequence[str]) -> bool:
    """Tell Flightradar24's export, whose `Position` is "latitude,longitude" and `Altitude` feet."""
    return {"UTC", "Callsign", "Position", "Altitude"} <= set(names)


def hemisphere_fields(reader: Reader) -> dict[int, int]:
    """Return the fields of E and W, and of N and S, by axis.

    One alone must be named for that, as it could also be the way that a bus is heading.
    """
    schema, found = reader.source.fields(), {}
    for index, column in reader.sample(
        [i for i, f in enumerate(schema) if f.type() == TEXT]
    ).items():
        words = {word.strip().lower() for word in factorize(column)[1]}
        for axis, (positive, negative) in enumerate(_LETTERS):
            signing = _SIGN.search(schema.at(index).name())
            if words and words <= positive | negative and (signing or axis not in found):
                found[axis] = index
    return {a: i for a, i in found.items() if len(found) == 2 or _SIGN.search(schema.at(i).name())}


def give_sign(geometry: Geometry, axis: int, hemispheres: Any) -> bool:
    """Make the west or the south negative, in place, unless the coordinates have signs already."""
    if (geometry.xy[:, axis] < 0).any():
        return False
    negative = is_among(hemispheres, _LETTERS[axis][1])
    geometry.xy[np.repeat(negative, np.diff(geometry.offsets)), axis] *= -1
    return True


def points_of(x: np.ndarray, y: np.ndarray, degrees: bool, progress: Progress) -> Geometry:
    """Make points of two columns of numbers or text. A row that lacks either has no geometry."""
    xy = np.empty((len(x), 2))
    for axis, (column, step) in enumerate(zip((x, y), progress.split(1, 1))):
        xy[:, axis] = numbers_of(column, "XY"[axis] + "_FIELD", degrees, step)
    xy[np.isnan(xy[:, 0]) | np.isnan(xy[:, 1])] = np.nan
    return Geometry.of_points(xy)


def numbers_of(
    column: np.ndarray, parameter: str, degrees: bool = False, progress: Progress = SILENT
) -> np.ndarray:
    """Read a column of numbers or text."""
    if column.dtype.kind == "M":
        raise InputError(
            tr("{name} holds dates: choose a field of numbers.").format(name=parameter)
        )
    return read_numbers(column, degrees, progress) if column.dtype.kind == "S" else floats(column)


def metres_named(fields: QgsFields, words: str) -> list[str]:
    """Return the fields that are named by just such a word, with no unit but metres."""
    names = [field.name() for field in fields if field.isNumeric() or field.type() == TEXT]
    return named(names, words, loosely=False)
