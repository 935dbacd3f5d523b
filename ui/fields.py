"""The fields that TrajSift writes, and the names under which the input's fields are kept."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from qgis.core import QgsField, QgsFields, QgsUnsetAttributeValue, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType, QVariant

TEXT, INTEGER, BIG_INTEGER = QMetaType.Type.QString, QMetaType.Type.Int, QMetaType.Type.LongLong
REAL, BOOLEAN = QMetaType.Type.Double, QMetaType.Type.Bool
DATE_TIME, DATE = QMetaType.Type.QDateTime, QMetaType.Type.QDate
INTEGERS = (INTEGER, BIG_INTEGER, QMetaType.Type.UInt)
PLAIN = (TEXT, REAL, BOOLEAN, DATE_TIME, DATE, *INTEGERS)

TRAJECTORY_FIELDS = (
    "traj_id",
    "source_id",
    "start_time",
    "end_time",
    "duration",
    "length",
    "n_points",
)

_FORMAT_COLUMNS = ("fid", "geom")  # a GeoPackage would overwrite or refuse fields with these names


def is_ours(fields: QgsFields) -> bool:
    """Tell whether a line layer has all seven fields of a trajectory layer."""
    return {name.lower() for name in fields.names()}.issuperset(TRAJECTORY_FIELDS)


def combine(ours: Sequence[QgsField], theirs: Iterable[QgsField]) -> QgsFields:
    """List our fields, then the input's. A name that is taken, ignoring case, gains `_in`."""
    theirs = list(theirs)
    taken = {*_FORMAT_COLUMNS, *(field.name().lower() for field in ours)}
    spoken_for = {field.name().lower() for field in theirs}
    fields = QgsFields()
    for field in ours:
        fields.append(field)
    for field in theirs:
        name = field.name()
        if name.lower() in taken:
            options = (f"{field.name()}_in{n if n > 1 else ''}" for n in count(1))
            name = next(o for o in options if o.lower() not in taken | spoken_for)
        taken.add(name.lower())
        # A new field, as constraints such as "unique" need not hold in the output.
        copy = QgsField(name, field.type(), field.typeName(), field.length(), field.precision())
        copy.setSubType(field.subType())
        copy.setAlias(field.alias())
        fields.append(copy)
    return fields


def set_aliases(layer: QgsVectorLayer, fields: QgsFields) -> None:
    for field in filter(QgsField.alias, fields):
        layer.setFieldAlias(layer.fields().indexOf(field.name()), field.alias())


def saved(field: QgsField, values: list[Any]) -> list[Any]:
    """Return the input's values with None for NULL, and for those that saving has yet to fill in.

    A new feature holds an unset value there, or its provider's words, such as "Autogenerate".
    """
    blank = {QVariant, QgsUnsetAttributeValue}
    if field.isNumeric() or field.isDateOrTime():
        values = [
            None if type(v) is str and not QVariant(v).convert(field.type()) else v for v in values
        ]
    return [None if type(value) in blank else value for value in values]
