"""The results of a project, read from its layers, and the edits that change their routes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRequest,
    QgsProject,
    QgsVectorLayer,
)

from ...core.base.errors import TrajSiftError
from ...core.base.text import tr
from ..fields import saved
from ..outputs.locations import location_of
from ..roles import RUN, TEMPLATES_RUN, TITLE, Role, role_of
from ..styles.symbols import legend_text

_NAMED_FORMAT = 3  # before it, a `name` in the templates is the input's, and Assign ignores it


@dataclass
class Result:
    """One run's layers, by id: any may be removed at any time."""

    project: QgsProject
    title: str
    ids: dict[Role, str] = field(default_factory=dict)
    templates_id: str = ""  # the routes that an Assign run was given

    def layer(self, role: Role) -> QgsVectorLayer | None:
        return self.project.mapLayer(self.ids.get(role, ""))

    def templates(self) -> QgsVectorLayer | None:
        return self.project.mapLayer(self.ids.get(Role.ROUTES, self.templates_id))


@dataclass
class Route:
    """A route as it is now.

    Attributes:
        rows: the feature ids of its templates.
        merged: the `cluster_id` values that its trips have, as edits leave those alone.
    """

    id: int
    name: str = ""
    size: int = 0
    rows: list[int] = field(default_factory=list)
    merged: set[int] = field(default_factory=set)

    @property
    def tag(self) -> str:
        return self.name or f"#{self.id}"


def results_of(project: QgsProject) -> dict[str, Result]:
    """Return the results by run, top first. Layers that name no run go by their file."""
    found: dict[str, Result] = {}
    run_in_file: dict[str, str] = {}
    nodes = project.layerTreeRoot().findLayers()
    layers = [(node.layer(), role) for node in nodes if (role := role_of(node.layer()))]
    for layer, role in sorted(layers, key=lambda pair: not pair[0].customProperty(RUN)):
        file = str(location_of(layer.providerType(), layer.source()).store)
        run = layer.customProperty(RUN) or run_in_file.get(file, file)
        run_in_file.setdefault(file, run)
        if role in found.get(run, Result(project, "")).ids:
            run = layer.id()  # a copy, or another run's layer in the same file
        title = layer.customProperty(TITLE) if run == layer.customProperty(RUN) else layer.name()
        found.setdefault(run, Result(project, title)).ids[role] = layer.id()
    for result in found.values():
        marked = project.mapLayer(next(iter(result.ids.values())))
        if given := found.get(marked.customProperty(TEMPLATES_RUN) or ""):
            result.templates_id = given.ids.get(Role.ROUTES, "")
    return {run: result for run, result in found.items() if set(result.ids) != {Role.PROFILES}}


def read(layer: QgsVectorLayer | None, *names: str, where: str = "") -> dict[int, tuple[Any, ...]]:
    """Return these fields by feature id, with None for NULL and for a field that is missing."""
    if layer is None:
        return {}
    indices = [layer.fields().indexOf(name) for name in names]
    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    request.setSubsetOfAttributes([index for index in indices if index >= 0])
    if where:
        request.setFilterExpression(where)
    rows = {feature.id(): feature.attributes() for feature in layer.getFeatures(request)}
    columns = (
        saved(layer.fields().at(index), [row[index] for row in rows.values()])
        if index >= 0
        else [None] * len(rows)
        for index in indices
    )
    return dict(zip(rows, zip(*columns)))


def among(name: str, ids: Collection[int]) -> str:
    """Return the expression for the features that have one of these ids."""
    return f'"{name}" IN ({", ".join(map(str, ids)) or "NULL"})'


def has_names(templates: QgsVectorLayer) -> bool:
    formats = read(templates, "format", where=f'"format" >= {_NAMED_FORMAT}')
    return bool(formats) and "name" in templates.fields().names()


def routes_of(result: Result) -> list[Route]:
    """Return the routes, busiest first: those of the templates, or else those of the trips."""
    templates = result.layer(Role.ROUTES)
    found: dict[int, Route] = {}
    trips = read(result.layer(Role.TRIPS), "traj_id", "cluster_id", "route").values()
    if templates is None:
        assigned = result.layer(Role.TRIPS) is not None and _is_assigned(result.layer(Role.TRIPS))
        for _, id_, name in (trip for trip in trips if trip[1] is not None):
            route = found.setdefault(id_, Route(id_, merged={id_}))
            route.name = str(name) if assigned and name and str(name) != str(id_) else ""
            route.size += 1
    else:
        # A template is one of the trips, which still has the id that the run gave to both.
        first_ids = {track: id_ for track, id_, _ in trips if id_ is not None}
        named = has_names(templates)
        rows = read(
            templates, "cluster_id", "traj_id", "name", "size", where='"cluster_id" IS NOT NULL'
        )
        for row, (id_, track, name, size) in rows.items():
            route = found.setdefault(id_, Route(id_))
            route.name = route.name or (str(name or "").strip() if named else "")
            route.size += size or 0
            route.rows.append(row)
            route.merged.update([first_ids.get(track, id_)] if track else [])
    return sorted(found.values(), key=lambda route: (-route.size, route.id))


def rename(templates: QgsVectorLayer, route: Route, name: str) -> None:
    with _editing(templates, tr("Rename route")):
        _set(templates, route.rows, "name", name.strip() or None)


def merge(templates: QgsVectorLayer, routes: list[Route]) -> None:
    """Give all their templates the id of the first, and the first name that any has."""
    rows = [row for route in routes for row in route.rows]
    name = next((route.name for route in routes if route.name), None)
    with _editing(templates, tr("Merge routes")):
        _set(templates, rows, "cluster_id", routes[0].id)
        _set(templates, rows if name else [], "name", name)
        _redirect(templates, routes[1:], routes[0].id)


def delete(templates: QgsVectorLayer, routes: list[Route]) -> None:
    with _editing(templates, tr("Delete routes")):
        templates.deleteFeatures([row for route in routes for row in route.rows])
        _redirect(templates, routes, None)


def relabel(layer: QgsVectorLayer, routes: Mapping[int, tuple[str, int]]) -> None:
    """Give each id's legend entry its name and size, unless the user has worded it otherwise."""
    renderer = layer.renderer()
    if (
        isinstance(renderer, QgsCategorizedSymbolRenderer)
        and renderer.classAttribute() == "cluster_id"
    ):
        for index, entry in enumerate(renderer.categories()):
            id_ = entry.value()
            if isinstance(id_, int) and re.fullmatch(r".* \([\d,]+\)", entry.label()):
                label = "{} ({:,})".format(*routes.get(id_, (f"#{id_}", 0)))
                renderer.updateCategoryLabel(index, legend_text(label))
        layer.legend().itemsChanged.emit()


def _is_assigned(trips: QgsVectorLayer) -> bool:
    """Only Assign's own `route` comes before `oddness`: the input's would follow it."""
    return 0 <= trips.fields().indexOf("route") < trips.fields().indexOf("oddness")


@contextmanager
def _editing(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    """Make one step for Undo. Saving is left to the user, as for any edit."""
    if not layer.isEditable() and not layer.startEditing():
        raise TrajSiftError(tr("The routes cannot be edited: save a copy as a GeoPackage."))
    layer.beginEditCommand(title)
    yield
    layer.endEditCommand()
    layer.triggerRepaint()


def _set(layer: QgsVectorLayer, rows: Collection[int], name: str, value: Any) -> None:
    for row in rows:
        layer.changeAttributeValue(row, layer.fields().indexOf(name), value)


def _redirect(templates: QgsVectorLayer, gone: list[Route], successor: int | None) -> None:
    """Mend the routes whose way back is gone."""
    if "reverse_id" in templates.fields().names():
        where = among("reverse_id", [route.id for route in gone])
        _set(templates, read(templates, "reverse_id", where=where), "reverse_id", successor)
