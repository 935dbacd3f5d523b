"""The bundled models, and copies that users saved from the first release."""

import numpy as np
import processing
import pytest
import workbench
from layers import FIELDS, column, parts, rows, run
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgsProcessingMapLayerComboBox
from workbench import ROOT, qgis_process

from trajsift.core.synthetic import generate_fleet

TRIPS = 6 * 20


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    """A table with no geometry: six vans that tour five places, and a cart that moves 90 m."""
    path = tmp_path_factory.mktemp("fleet") / "vans.csv"
    tracks = generate_fleet(6, 20, places=5, fixes=30, stay=5, interval=40, geographic=True).tracks
    workbench.write_fixes(tracks, path)
    lines = path.read_text().splitlines()[1:]
    lines += [f"99,2023-11-15T10:00:{10 * i:02}Z,4,{55 + 0.0002 * i}" for i in range(5)]
    path.write_text("id,time,lon,lat,firm\n" + "".join(f"{line},acme\n" for line in lines))
    return path


@pytest.mark.parametrize(
    "model", ["trajsift:fixestoroutes", ROOT / "ui/models/fixestoroutes.model3"]
)
def test_a_scripted_model_gives_the_routes_of_its_dialog(model, profile, fleet, tmp_path):
    outputs = {name: tmp_path / f"{name}.gpkg" for name in ("trips", "clusters", "routes")}
    given = {"INPUT": str(fleet), **FIELDS, "KEEP_FIELDS": "firm"}
    qgis_process(profile, str(model), {**given, **outputs, "report": tmp_path / "report.html"})
    assert (
        column(outputs["trips"], "firm") == column(outputs["clusters"], "firm") == ["acme"] * TRIPS
    )
    assert (tmp_path / "report.html").exists()

    definitions = QgsApplication.processingRegistry().algorithmById("trajsift:fixestoroutes")
    dialog = {p.name(): p.defaultValue() for p in definitions.parameterDefinitions()}
    shown = processing.run("trajsift:fixestoroutes", {**dialog, **given, "routes": "memory:"})
    assert column(shown["routes"], "traj_id") == column(outputs["routes"], "traj_id") != []


@pytest.mark.parametrize(
    ("given", "trips"),
    [({"MIN_LENGTH": 0}, TRIPS + 1), ({"STOP_RADIUS": 100, "STOP_DURATION": 1e5}, 6)],
)
def test_given_values_replace_the_models_own(given, trips, fleet):
    assert (
        len(rows(run("fixestoroutes", str(fleet), trips="memory:", **FIELDS, **given)["trips"]))
        == trips
    )


def test_layers_are_named_after_the_input_and_the_trips_lie_faintly_below(fleet):
    project, context = QgsProject(), QgsProcessingContext()
    context.setProject(project)
    outputs = {
        name: QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project)
        for name in ("trips", "clusters", "routes")
    }
    given = {"INPUT": QgsVectorLayer(str(fleet), "vans"), **FIELDS, **outputs}
    processing.run("trajsift:fixestoroutes", given, context=context, onFinish=lambda *_: None)
    loaded = sorted(
        context.layersToLoadOnCompletion().items(), key=lambda item: item[1].layerSortKey
    )
    assert [d.name for _, d in loaded] == ["Trips – vans", "Clusters – vans", "Routes – vans"]
    trips = QgsProcessingUtils.mapLayerFromString(loaded[0][0], context)
    loaded[0][1].postProcessor().postProcessLayer(trips, context, None)
    assert trips.renderer().symbol().color().lightness() > 220


@pytest.mark.parametrize(
    "model", ["trajsift:clusterandassign", ROOT / "ui/models/clusterandassign.model3"]
)
def test_one_layer_is_clustered_and_another_assigned(model, profile, fleet, tmp_path):
    given = {"INPUT": fleet, **FIELDS}
    given.update({f"NEW_{name}": value for name, value in given.items()})
    outputs = {name: tmp_path / f"{name}.gpkg" for name in ("routes", "assigned")}
    qgis_process(profile, str(model), {**given, **outputs, "KEEP_FIELDS": "firm"})
    found, sizes = column(outputs["assigned"], "cluster_id"), column(outputs["routes"], "size")
    assert [found.count(number + 1) for number in range(len(sizes))] == sizes != []
    assert column(outputs["assigned"], "firm") == ["acme"] * (TRIPS + 1)


@pytest.mark.parametrize("name", ["fixestoroutes", "clusterandassign"])
def test_models_saved_from_the_first_release_still_run(name, profile, fixes, tmp_path):
    given = {"INPUT": fixes, **FIELDS, "routes": tmp_path / "routes.gpkg"}
    given.update(NEW_INPUT=fixes, NEW_ID_FIELD="id", NEW_TIME_FIELD="time", assigned="memory:")
    given.update(trips="memory:", STOP_RADIUS=100, STOP_DURATION=300)
    qgis_process(profile, str(ROOT / f"tests/ui/saved_{name}.model3"), given)
    assert len(rows(given["routes"])) == 3


@pytest.mark.parametrize(
    "model", ["trajsift:fixestochanges", ROOT / "ui/models/fixestochanges.model3"]
)
@pytest.mark.parametrize("split", [{}, {"SPLIT": "2024-03-15"}])
def test_one_run_finds_the_places_that_changed(model, split, profile, tmp_path):
    """A van calls at 10.1° twice a day, and from the 15th at 10.2° instead, by Tokyo's clock."""
    lines = ["id,time,lon,lat"]
    for day in range(1, 29):
        away = 10.1 if day < 15 else 10.2
        for minute in range(0, 1440, 5):
            lon = np.interp(minute % 720, [300, 330, 400, 430], [10, away, away, 10])
            lines.append(f"van,2024-03-{day:02} {minute // 60:02}:{minute % 60:02},{lon:.5f},50")
    (tmp_path / "van.csv").write_text("\n".join(lines))
    given = {"INPUT": tmp_path / "van.csv", **FIELDS, "TIME_ZONE": "Asia/Tokyo", **split}
    outputs = {"changes": tmp_path / "changes.gpkg", "report": tmp_path / "report.html"}
    qgis_process(profile, str(model), {**given, **outputs})
    changed = {
        round(parts(row)[0][0].x(), 2): (round(row["before"], 6), round(row["after"], 6))
        for row in rows(outputs["changes"])
        if row["changed"]
    }
    assert changed == {10.1: (2, 0), 10.2: (0, 2)}
    assert "van, split at 2024-03-15 00:00 (Asia/Tokyo)" in outputs["report"].read_text("utf-8")


@pytest.mark.parametrize("name", ["fixestoroutes", "clusterandassign", "fixestochanges"])
def test_a_models_dialog_offers_a_table_with_no_geometry(name, fleet):
    table = QgsVectorLayer(str(fleet), "vans")
    QgsProject.instance().addMapLayer(table)
    model = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    try:
        for parameter in model.parameterDefinitions():
            if parameter.name() in ("INPUT", "NEW_INPUT"):
                assert QgsProcessingMapLayerComboBox(parameter).currentLayer() is table
    finally:
        QgsProject.instance().removeMapLayer(table)
