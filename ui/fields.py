"""The fields that TrajSift writes, and the names under which the input's fields are kept."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from qgis.core import Qgis, QgsField, QgsFields, QgsUnsetAttributeValue, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType, QVariant

from ..core.base.tables import TRAJECTORY_FIELDS, free_names

TEXT, INTEGER, BIG_INTEGER = QMetaType.Type.QString, QMetaType.Type.Int, QMetaType.Type.LongLong
REAL, BOOLEAN = QMetaType.Type.Double, QMetaType.Type.Bool
DATE_TIME, DATE = QMetaType.Type.QDateTime, QMetaType.Type.QDate
INTEGERS = (INTEGER, BIG_INTEGER, QMetaType.Type.UInt)
PLAIN = (TEXT, REAL, BOOLEAN, DATE_TIME, DATE, *INTEGERS)

_OWN = Qgis.FieldMetadataProperty.CustomProperty


def is_own(field: QgsField) -> bool:
    """Tell whether `combine` listed a field as ours. An input's may have any name."""
    return bool(field.metadata(_OWN))


def is_ours(fields: QgsFields) -> bool:
    """Tell whether a line layer has all seven fields of a trajectory layer."""
    return {name.lower() for name in fields.names()}.issuperset(TRAJECTORY_FIELDS)


def combine(ours: Sequence[QgsField], theirs: Iterable[QgsField]) -> QgsFields:
    """List our fields, then the input's. A name that is taken, ignoring case, gains `_in`."""
    theirs = list(theirs)
    names = free_names([field.name() for field in ours], [field.name() for field in theirs])
    fields = QgsFields()
    for field in map(QgsField, ours):
        field.setMetadata(_OWN, True)
        fields.append(field)
    for field, name in zip(theirs, names):
        # A new field, as constraints such as "unique" need not hold in the output.
        copy = QgsField(name, field.type(), field.typeName(), field.length(), field.precision())
        copy.setSubType(field.subType())
        copy.setAlias(field.alias())
        fields.append(copy)
    return fields


def set_aliases(layer: QgsVectorLayer, fields: Iterable[QgsField]) -> None:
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
