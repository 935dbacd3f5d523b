"""Finds `TIME_ZONE` on any system."""

from __future__ import annotations

from qgis.PyQt.QtCore import QDateTime, QTimeZone

from ...core.base.errors import MissingPackageError
from ...core.base.time_zones import Zone


def zone_named(name: str) -> Zone:
    """Use Python's database or, where Windows has none, Qt's view of the system's."""
    try:
        return Zone.named(name)
    except MissingPackageError:
        rules = QTimeZone(name.strip().encode())
        if not rules.isValid():
            raise
        epoch = QDateTime.fromSecsSinceEpoch(0, QTimeZone.utc())
        return Zone(name.strip(), lambda second: rules.offsetFromUtc(epoch.addSecs(second)))
