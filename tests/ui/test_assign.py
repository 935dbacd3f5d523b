"""Saved templates and drawn routes."""

from pathlib import Path

import processing
import pytest
from layers import FIELDS, column, layer, refusal, rows, run, save
from qgis.core import QgsVectorLayer

EAST, NORTH = "LineString(10 50, 10.2 50)", "LineString(10 50, 10 50.2)"
TRACKS = [
    ("LineString(10 50.001, 10.2 50.001)", "on east"),
    ("LineString(10.002 50, 10.002 50.2)", "on north"),
    ("LineString(10.2 50, 10 50)", "wrong way"),
    ("LineString(10 50, 10.1 50.1, 10.2 50)", "off route"),
]


def assigned(templates, tracks=TRACKS, **parameters):
    return rows(
        run("assign", layer("LineString", "name", tracks), TEMPLATES=templates, **parameters)[
            "OUTPUT"
        ]
    )


@pytest.mark.parametrize("change", ["none", "shapefile", "reprojected"])
def test_saved_templates_give_back_the_clusters(change, fixes, tmp_path):
    templates = str(tmp_path / ("routes.shp" if change == "shapefile" else "routes.gpkg"))
    clustered = run("cluster", fixes, TEMPLATES=templates, **FIELDS)
    if change == "reprojected":
        moved = {"INPUT": templates, "TARGET_CRS": "EPSG:3035", "OUTPUT": "memory:"}
        templates = processing.run("native:reprojectlayer", moved)["OUTPUT"]
    result = run("assign", fixes, TEMPLATES=templates, **FIELDS)
    assert column(result["OUTPUT"], "cluster_id") == column(clustered["OUTPUT"], "cluster_id")
    assert result["UNASSIGNED_COUNT"] == clustered["OUTLIER_COUNT"]
    for name in ("distance", "oddness"):
        assert column(result["OUTPUT"], name) == pytest.approx(
            column(clustered["OUTPUT"], name), abs=0.01
        )


def test_filtered_templates_keep_their_ids(fixes, tmp_path):
    clustered = run("cluster", fixes, TEMPLATES=str(tmp_path / "routes.gpkg"), **FIELDS)
    templates = QgsVectorLayer(clustered["TEMPLATES"])
    templates.setSubsetString("cluster_id = 2")
    found = column(run("assign", fixes, TEMPLATES=templates, **FIELDS)["OUTPUT"], "route")
    assert found == ["2" if c == 2 else None for c in column(clustered["OUTPUT"], "cluster_id")]


def test_templates_stored_in_format_1_still_work():
    found = assigned(str(Path(__file__).with_name("templates_format_1.geojson")))
    assert column(found, "cluster_id") == [1, None, None, None]
    assert found[0]["oddness"] == pytest.approx(111.2 / 200, rel=0.01)


def test_drawn_routes_have_a_direction_a_name_and_a_limit_of_a_tenth():
    routes = layer("LineString", "road limit:integer", [(EAST, "A<1>", 50), (NORTH, "B", 50)])
    found = assigned(routes, TEMPLATE_ID_FIELD="road")
    assert column(found, "cluster_id") == [1, 2, None, None]
    assert column(found, "route") == ["A<1>", "B", None, None]
    assert found[0]["distance"] == pytest.approx(111.2, rel=0.01)
    assert found[0]["oddness"] == pytest.approx(111.2 / 1434, rel=0.01)
    assert min(column(found[2:], "oddness")) > 3
    assert column(assigned(routes, MAX_DISTANCE=120), "route") == ["1", None, None, None]


def test_a_route_added_by_hand_is_numbered_after_the_stored_ones():
    routes = layer(
        "LineString", "cluster_id:integer limit:double", [(NORTH, None, None), (EAST, 7, 500)]
    )
    assert column(assigned(routes), "cluster_id") == [7, 8, None, None]


def test_a_result_does_not_depend_on_the_rest_of_the_batch():
    routes = layer("LineString", "road", [(EAST, ""), (NORTH, "")])
    far = [("LineString(-170 -60, -171 -60)", "")] * 9
    together = assigned(routes, TRACKS + far)
    for track, expected in zip(TRACKS, together):
        (alone,) = assigned(routes, [track])
        assert all(alone[name] == expected[name] for name in ("cluster_id", "distance", "oddness"))


def test_unusable_templates_are_refused(tmp_path):
    cases = {
        "TEMPLATES: The input has no features": layer("LineString", "road", []),
        "not a line layer": layer("Point", "road", [("Point(0 0)", "")]),
        "give both a CRS": layer("LineString", "road", [(EAST, "")], ""),
        "upgrade the plugin": save(
            layer("LineString", "cluster_id:int limit:double format:int", [(EAST, 1, 9, 2)]),
            tmp_path / "later.gpkg",
        ),
    }
    for words, templates in cases.items():
        assert words in refusal("assign", layer("LineString", "name", TRACKS), TEMPLATES=templates)
