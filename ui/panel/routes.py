"""The page that lists the routes, shows one's trips and profile, and edits the templates."""

from __future__ import annotations

from collections import Counter
from typing import Any, Callable

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QTreeWidget, QTreeWidgetItem

from ...core.base.errors import TrajSiftError
from ...core.base.text import tr
from ..formats import cluster_colour
from ..roles import Role
from . import results
from .page import Page
from .profile import ProfileView
from .results import Route, among, read, relabel


class RoutesPage(Page):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(iface)
        self.routes: list[Route] = []
        self._listed: dict[Role, str] = {}
        self.list = self.add_list(tr("Route"), tr("Tracks"))
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.list.itemDoubleClicked.connect(self._begin_rename)
        self.list.itemChanged.connect(self._renamed)
        self.profile = ProfileView()
        self.column.addWidget(self.profile)
        self.rename, self.merge, self.delete = self.add_buttons(
            (tr("Rename"), self._begin_rename),
            (tr("Merge"), lambda: self._edit(results.merge, self.chosen())),
            (tr("Delete"), lambda: self._edit(results.delete, self.chosen())),
        )
        self.hint = self.add_text()

    def chosen(self) -> list[Route]:
        """Return the selected routes, busiest first."""
        rows = map(self.list.indexOfTopLevelItem, self.list.selectedItems())
        return [self.routes[row] for row in sorted(rows)]

    def fill(self) -> bool:
        routes, same_layers = results.routes_of(self.result), self._listed == self.result.ids
        if routes != self.routes or not same_layers:
            chosen = {route.id for route in self.chosen()} if same_layers else set()
            self._relabel(routes)
            self.routes, self._listed = routes, self.result.ids
            self._list(chosen)
        self._describe()
        return bool(routes) or self.result.layer(Role.ROUTES) is not None

    def _list(self, chosen: set[int]) -> None:
        scrolled = self.list.verticalScrollBar().value()
        with QSignalBlocker(self.list):
            self.list.clear()
            for route in self.routes:
                item = QTreeWidgetItem(self.list, [route.tag, f"{route.size:,}"])
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                item.setData(0, Qt.ItemDataRole.DecorationRole, QColor(cluster_colour(route.id)))
                item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight)
                item.setSelected(route.id in chosen)
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def _show_chosen(self) -> None:
        """Select the routes' templates and trips, and zoom to the trips if they are there."""
        chosen, last = self.chosen(), None
        ids = {
            Role.ROUTES: {route.id for route in chosen},
            Role.TRIPS: {id_ for route in chosen for id_ in route.merged},
        }
        for role in ids:
            if (layer := self.result.layer(role)) is not None:
                layer.selectByExpression(among("cluster_id", ids[role]))
                last = layer if layer.selectedFeatureCount() else last
        if last is not None:
            self.zoom(last, last.boundingBoxOfSelected())
        self._describe()

    def _describe(self) -> None:
        chosen, templates = self.chosen(), self.result.layer(Role.ROUTES)
        self.profile.describe(self.result, chosen)
        editable = templates is not None and (templates.supportsEditing() or templates.isEditable())
        named = editable and results.has_names(templates)
        self.rename.setEnabled(named and len(chosen) == 1)
        self.merge.setEnabled(editable and len(chosen) > 1)
        self.delete.setEnabled(editable and bool(chosen))
        hint = ""
        if templates is not None and templates.isModified():
            hint = tr("Undo or save as for any layer. Assign to Templates applies the changes.")
        elif not self.routes:
            hint = tr("There are no routes: try Traffic Network.")
        elif not chosen:
            hint = tr("Click a route to see its trips, or several to merge them.")
        elif not editable:
            hint = tr(
                "To change routes, choose a result with a templates layer that can be edited."
            )
        elif not named:
            hint = tr("These templates are too old to hold names: cluster again.")
        self.hint.setText(hint)
        self.hint.setVisible(bool(hint))

    def _begin_rename(self, *_: Any) -> None:
        if self.rename.isEnabled():
            self.list.editItem(self.list.selectedItems()[0], 0)

    def _renamed(self, item: QTreeWidgetItem) -> None:
        route = self.routes[self.list.indexOfTopLevelItem(item)]
        name = item.text(0)
        with QSignalBlocker(self.list):
            item.setText(0, route.tag)  # until the layer has the new one
        self._edit(results.rename, route, name)

    def _edit(self, change: Callable[..., None], *arguments: Any) -> None:
        if (templates := self.result.layer(Role.ROUTES)) is None:
            return
        self.iface.setActiveLayer(templates)  # the one that Undo and Save act on
        try:
            change(templates, *arguments)
        except TrajSiftError as error:
            self.iface.messageBar().pushWarning("TrajSift", str(error))

    def _relabel(self, routes: list[Route]) -> None:
        """Bring the legends up to date with the edits, also those that were saved long ago."""
        if (templates := self.result.layer(Role.ROUTES)) is None or templates.subsetString():
            return
        relabel(templates, {route.id: (route.tag, route.size) for route in routes})
        trips = self.result.layer(Role.TRIPS)
        if trips is not None and not trips.subsetString():
            sizes = Counter(id_ for (id_,) in read(trips, "cluster_id").values())
            tags = {id_: route.tag for route in routes for id_ in route.merged}
            relabel(trips, {id_: (tags.get(id_, f"#{id_}"), n) for id_, n in sizes.items()})
