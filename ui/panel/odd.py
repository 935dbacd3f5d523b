"""The page that steps through the odd tracks, each beside its usual way."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import Any

from qgis.core import (
    QgsExpression,
    QgsFeature,
    QgsFeatureRequest,
    QgsMarkerLineSymbolLayer,
    QgsMarkerSymbol,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgisInterface, QgsRubberBand
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QRectF, QSignalBlocker, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QGraphicsItem, QTreeWidgetItem

from ...core.base.text import tr
from ..formats import REASON_COLOURS, reason_label, show_distance
from ..frame import Frame
from ..roles import Role
from ..styles.symbols import line_symbol, translucent
from .page import Page
from .profile import local_seconds, zone_of
from .results import read

_USUAL, _TRACK = "#9cc3ec", "#1c2430"  # as in the report
_EVERYWHERE = QRectF(-2e4, -2e4, 4e4, 4e4)  # pixels


class OddPage(Page):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(iface)
        self.bands: list[QGraphicsItem] = []
        self._rows: list[tuple[Any, ...]] = []
        self.list = self.add_list(tr("Track"), tr("Reason"), tr("Oddness"))
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.caption = self.add_text()
        self.previous, self.next = self.add_buttons(
            (tr("Previous"), lambda: self._step(-1)), (tr("Next"), lambda: self._step(1))
        )

    def fill(self) -> bool:
        """List each odd track by its worst stretch: those that have a `rank`, and then the rest."""
        layer = self.result.layer(Role.DEVIATIONS)
        ranked = layer is not None
        layer = layer if ranked else self.result.layer(Role.TRIPS)
        found = read(layer, "traj_id", "reason", "oddness", "rank", where='"oddness" > 1').items()
        worst: dict[str, tuple[Any, ...]] = {}
        for fid, (track, reason, oddness, rank) in sorted(found, key=lambda row: -row[1][2]):
            if reason in REASON_COLOURS:
                worst.setdefault(track, (track, reason, oddness, rank if ranked else None, fid))
        rows = sorted(worst.values(), key=lambda row: row[3] or float("inf"))
        if rows != self._rows:
            self._rows = rows
            with QSignalBlocker(self.list):
                self.list.clear()
                for track, reason, oddness, *_ in rows:
                    item = QTreeWidgetItem(
                        self.list, [str(track), reason_label(reason), f"{oddness:.1f}"]
                    )
                    item.setData(1, Qt.ItemDataRole.DecorationRole, QColor(REASON_COLOURS[reason]))
            self.leave()
        return bool(rows)

    def leave(self) -> None:
        with QSignalBlocker(self.list):
            self.list.clearSelection()
        self._show_chosen()

    def _row(self) -> int:
        return next(map(self.list.indexOfTopLevelItem, self.list.selectedItems()), -1)

    def _step(self, by: int) -> None:
        self.list.setCurrentItem(self.list.topLevelItem(self._row() + by))

    def _show_chosen(self) -> None:
        while self.bands:
            sip.delete(self.bands.pop())
        row = self._row()
        self.previous.setEnabled(row > 0)
        self.next.setEnabled(row + 1 < len(self._rows))
        if row < 0:
            self.caption.setText(tr("Odd tracks: {count:,}").format(count=len(self._rows)))
            return
        # A veil over all the layers, or the three lines would be lost among thousands.
        scene = self.iface.mapCanvas().scene()
        self.bands.append(scene.addRect(_EVERYWHERE, brush=translucent("white", 0.7)))
        track, reason, *_, fid = self._rows[row]
        trips, deviations = self.result.layer(Role.TRIPS), self.result.layer(Role.DEVIATIONS)
        lines = [tr("{number:,} of {count:,}.").format(number=row + 1, count=len(self._rows))]
        stretch = QgsFeature() if deviations is None else deviations.getFeature(fid)
        trip = _find(trips, "traj_id", track)
        lines.append(self._draw_usual(trip, stretch))
        if trips is not None and trip.isValid():
            self._draw(trips, trip, _TRACK, 0.5)
            self.zoom(trips, trip.geometry().boundingBox())
        if deviations is not None and stretch.isValid():
            self._draw(deviations, stretch, REASON_COLOURS[reason], 1.2)
            self.zoom(deviations, _around(stretch, trip))
            lines.insert(1, _facts(deviations, stretch))
        self.caption.setText(" ".join(lines))

    def _draw_usual(self, trip: QgsFeature, stretch: QgsFeature) -> str:
        """Draw the track that the run compared it with, or else its nearest route. Say which."""
        trips, templates = self.result.layer(Role.TRIPS), self.result.templates()
        usual = _find(trips, "traj_id", stretch.attributeMap().get("usual_id"))
        if usual.isValid():
            self._draw(trips, usual, _USUAL, 2)
            return tr("Blue is the usual way, as {track} went.").format(track=usual["traj_id"])
        nearest = trip.attributeMap().get("nearest_id")
        for layer in (templates, trips):  # with no templates, an ordinary trip stands in
            usual = _find(layer, "cluster_id", nearest, ordinary=layer is trips)
            if usual.isValid():
                self._draw(layer, usual, _USUAL, 2)
                return tr("Blue is the nearest route, #{id}.").format(id=nearest)
        return ""

    def _draw(self, layer: QgsVectorLayer, feature: QgsFeature, colour: str, width: float) -> None:
        """Draw a line so many mm wide, with arrowheads. A stop has next to no length, so a dot."""
        stop = colour == REASON_COLOURS["stop"]
        head = {
            "name": "circle" if stop else "equilateral_triangle",
            "angle": "90",
            "color": colour,
        }
        marker = QgsMarkerSymbol.createSimple({**head, "outline_style": "no"})
        marker.setSize(2 + 1.5 * width)
        heads = QgsMarkerLineSymbolLayer(interval=40)
        heads.setSubSymbol(marker)
        symbol = line_symbol(colour, width)
        symbol.appendSymbolLayer(heads)
        self.bands.append(QgsRubberBand(self.iface.mapCanvas()))
        self.bands[-1].setToGeometry(feature.geometry(), layer.crs())
        self.bands[-1].setSymbol(symbol)


def _find(
    layer: QgsVectorLayer | None, name: str, value: Any, ordinary: bool = False
) -> QgsFeature:
    """Return a feature with this value, or an invalid one. No feature matches NULL."""
    if layer is None or not value:
        return QgsFeature()
    where = QgsExpression.createFieldEqualityExpression(name, value)
    request = QgsFeatureRequest().setFilterExpression(where)
    if ordinary:
        request.combineFilterExpression('"oddness" <= 1 AND NOT "partial"')
    return next(layer.getFeatures(request.setLimit(1)), QgsFeature())


def _around(stretch: QgsFeature, trip: QgsFeature) -> QgsRectangle:
    """Return a stretch's extent, with enough of its surroundings to show where it should be."""
    extent, whole = stretch.geometry().boundingBox(), trip.geometry().boundingBox()
    sizes = [extent.width(), extent.height()]
    sizes += [] if whole.isNull() else [whole.width() / 3, whole.height() / 3]
    return extent.buffered(max(sizes) / 2)


def _facts(layer: QgsVectorLayer, stretch: QgsFeature) -> str:
    metric = Frame(layer.crs(), layer.transformContext()).metric
    ((length, offset, start),) = read(
        layer, "length", "offset", "start_time", where=f"$id = {stretch.id()}"
    ).values()
    facts = [tr("Odd for {length}").format(length=show_distance(length or 0, metric, 2))]
    if offset:
        facts.append(tr("up to {offset} off").format(offset=show_distance(offset, metric, 2)))
    zone = zone_of(layer)
    (local,) = local_seconds((start,), zone)
    if local == local:
        time = f"{datetime(1970, 1, 1) + timedelta(seconds=local):%Y-%m-%d %H:%M}"
        facts.append(tr("from {time} ({zone})").format(time=time, zone=zone.name))
    return ", ".join(facts) + "."
