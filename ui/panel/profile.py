"""Who uses the chosen routes, and when: the report's charts, from the layers' fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QDateTime, Qt
from qgis.PyQt.QtGui import QPixmap
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QWidget

from ...core.base.errors import TrajSiftError
from ...core.base.text import tr
from ...core.base.time_zones import Zone
from ...core.flows.profiles import Profiles, Tally
from ..formats import cluster_colour, show_duration
from ..report.charts import columns
from ..roles import ZONE, Role
from .results import Result, Route, among, read

_GROUPS = 5
_HEIGHT = 56  # of a chart, in its own units
_SHARPNESS = 3  # pixels drawn for each of a chart's units, of which two make one on the screen


class ProfileView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self.hours, self.weekdays = QLabel(), QLabel(), QLabel()
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setWordWrap(True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.summary, 0, 0, 1, 3)
        grid.addWidget(self.hours, 1, 0)
        grid.addWidget(self.weekdays, 1, 1)
        grid.setColumnStretch(2, 1)
        self.hours.setMinimumHeight(_HEIGHT * _SHARPNESS // 2)

    def describe(self, result: Result, routes: list[Route]) -> None:
        trips = result.layer(Role.TRIPS)
        where = among("cluster_id", {id_ for route in routes for id_ in route.merged})
        rows = read(trips, "source_id", "duration", "start_time", where=where) if routes else {}
        self.setVisible(bool(routes))
        self.hours.clear()
        self.weekdays.clear()
        if trips is None or not rows:
            self.summary.setText(tr("Add the run's layer of tracks to see a route's profile."))
            return
        zone = zone_of(trips)
        found = _profile(rows.values(), zone)
        text = tr("Tracks: {tracks:,}. Objects: {objects:,}. Median duration: {duration}.")
        clock = not any(
            field.name() == "start_time" and field.isNumeric() for field in trips.fields()
        )
        duration = show_duration(found.typical_time[0], clock)
        lines = [text.format(tracks=len(rows), objects=found.objects[0], duration=duration)]
        lines += _groups(result.layer(Role.PROFILES), where)
        if found.hours is not None and found.weekdays is not None and len(found.hours.counts):
            lines.append(tr("Starts by hour and weekday ({zone}):").format(zone=zone.name))
            hours = {hour: str(hour) for hour in (0, 6, 12, 18)}
            days = dict(enumerate(tr("M T W T F S S").split()[:7]))
            self.hours.setPixmap(self._chart(found.hours, 24, hours, 120, routes[0]))
            self.weekdays.setPixmap(self._chart(found.weekdays, 7, days, 70, routes[0]))
        self.summary.setText("\n".join(lines))

    def _chart(
        self, tally: Tally, size: int, labels: dict[int, str], width: int, route: Route
    ) -> QPixmap:
        counts = np.bincount(tally.values, tally.counts, size).astype(np.int64)
        chart = columns(counts, labels, width, cluster_colour(route.id))
        ink = self.palette().windowText().color().name()
        style = f'fill="{ink}" font-size="9" font-family="sans-serif" text-anchor="middle"'
        frame = f'<svg width="{(width + 16) * _SHARPNESS}" height="{_HEIGHT * _SHARPNESS}" {style}'
        picture = QPixmap()
        picture.loadFromData(chart.replace("<svg", frame, 1).encode(), "SVG")
        picture.setDevicePixelRatio(2)
        return picture


def zone_of(layer: QgsVectorLayer) -> Zone:
    """Return the run's `LOCAL_ZONE`, or UTC where this system does not know it."""
    try:
        return Zone.named(layer.customProperty(ZONE))
    except TrajSiftError:
        return Zone()


def local_seconds(stamps: tuple[Any, ...], zone: Zone) -> np.ndarray:
    """Return date-times as seconds since 1970 on the zone's clock, and NaN for all else."""
    utc = [
        s.toSecsSinceEpoch() if isinstance(s, QDateTime) and s.isValid() else None for s in stamps
    ]
    return zone.to_local(np.array(utc, dtype=float))


def _profile(trips: Iterable[tuple[Any, ...]], zone: Zone) -> Profiles:
    objects, durations, starts = zip(*trips)
    numbers = np.unique(np.array(objects, dtype=str), return_inverse=True)[1]
    ways = np.zeros(len(numbers), dtype=np.int64)
    return Profiles(ways, 1, numbers, np.array(durations, dtype=float), local_seconds(starts, zone))


def _groups(profiles: QgsVectorLayer | None, where: str) -> list[str]:
    """Return a line with the largest groups in `PROFILES`, if it has any."""
    counts: Counter[str] = Counter()
    rows = read(profiles, "value", "count", where=f"""{where} AND "aspect" = 'group'""")
    for value, count in rows.values():
        counts[value or tr("(no value)")] += count or 0
    largest = [f"{value}: {count:,}" for value, count in counts.most_common(_GROUPS)]
    return [", ".join(largest + ["…"] * (len(counts) > _GROUPS))] if counts else []
