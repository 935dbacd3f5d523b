"""Tells TrajSift's results from other layers, and which of them belong to one run."""

from __future__ import annotations

from enum import Enum

from qgis.core import QgsField, QgsMapLayer, QgsVectorLayer

from .fields import INTEGERS, is_ours

# A result's custom properties, which a project and a GeoPackage's style both keep.
RUN = "trajsift/run"
TITLE = "trajsift/title"
ZONE = "trajsift/zone"
TEMPLATES_RUN = "trajsift/templates_run"


class Role(Enum):
    """The kinds of result that the panel shows, each with the fields by which it is known."""

    ROUTES = ("cluster_id", "size", "limit", "format")
    TRIPS = ("traj_id", "cluster_id", "nearest_id", "oddness")
    DEVIATIONS = ("traj_id", "reason", "oddness", "length", "offset")
    LINKS = ("link_id", "count", "objects", "speed")
    PROFILES = ("cluster_id", "aspect", "value", "count")


def role_of(layer: QgsMapLayer) -> Role | None:
    """A later run may have carried another role's fields, but they come after its own."""
    if not isinstance(layer, QgsVectorLayer) or not layer.isValid():
        return None
    names = [field.name() for field in layer.fields() if _has_its_type(field)]
    found = [role for role in Role if set(role.value) <= set(names)]
    return min(found, key=lambda role: max(map(names.index, role.value)), default=None)


def is_result(layer: QgsMapLayer) -> bool:
    has_tracks = isinstance(layer, QgsVectorLayer) and is_ours(layer.fields())
    return has_tracks or bool(layer.customProperty(RUN) or role_of(layer))


def _has_its_type(field: QgsField) -> bool:
    """A CSV file can come back with text in place of every number."""
    if field.name() in ("cluster_id", "size", "count"):
        return field.type() in INTEGERS
    return field.isNumeric() or field.name() not in ("oddness", "length")
