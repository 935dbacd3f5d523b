"""Saved templates and drawn routes."""

from pathlib import Path

import numpy as np
import processing
import pytest
from layers import FIELDS, NOON, column, layer, parts, points, refusal, rows, run, save
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
)

from trajsift.core.base.progress import SILENT
from trajsift.core.clustering.columns import FORMAT
from trajsift.core.clustering.templates import EXTRA_FIELDS, EXTRA_TEXTS
from trajsift.ui.frame import Frame
from trajsift.ui.templates import read_routes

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


def stored(change, templates, folder):
    """Return templates as they are after a user has saved or changed them."""
    if change == "reprojected":
        moved = {"INPUT": templates, "TARGET_CRS": "EPSG:3035", "OUTPUT": "memory:"}
        return processing.run("native:reprojectlayer", moved)["OUTPUT"]
    saved = save(templates, folder / f"routes{'.gpkg' if change == 'filtered' else change}")
    if change == "filtered":
        assert saved.setSubsetString("size > 1")
    return saved


def routes_in(source):
    frame = Frame(source.crs(), QgsCoordinateTransformContext())
    context = QgsProcessingContext()
    return read_routes(QgsProcessingFeatureSource(source, context), frame, "", SILENT)


@pytest.mark.parametrize("change", [".gpkg", ".shp", ".geojson", "reprojected", "filtered"])
def test_saved_templates_lose_nothing_and_give_back_the_clusters(change, fixes, tmp_path):
    clustered = run("cluster", fixes, TEMPLATES="memory:", **FIELDS)
    written, templates = (
        rows(clustered["TEMPLATES"]),
        stored(change, clustered["TEMPLATES"], tmp_path),
    )
    read = routes_in(templates).templates
    for name in EXTRA_TEXTS:
        whole = [text or "" for text in column(written, name)]
        assert change == ".shp" or read.extras[name].tolist() == whole
    for name in ("limit", *EXTRA_FIELDS):
        values = read.extras.get(name, read.limits)
        assert values == pytest.approx(np.array(column(written, name), dtype=float), nan_ok=True)
    assert read.tracks.counts.tolist() == column(written, "n_points")
    if change == ".geojson":  # it has no M
        assert read.tracks.t is None
    else:
        assert read.tracks.clock
        assert read.tracks.t.tolist() == [fix.m() for row in written for fix in parts(row)[0]]
    result = run("assign", fixes, TEMPLATES=templates, **FIELDS)
    assert result["UNASSIGNED_COUNT"] == clustered["OUTLIER_COUNT"]
    for name in ("cluster_id", "nearest_id", "partial", "distance"):
        expected = column(clustered["OUTPUT"], name)
        assert column(result["OUTPUT"], name) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("suffix", ["shp", "tab", "gpkg"])
def test_templates_whose_traffic_was_cut_short_open_and_say_so(suffix, fixes, tmp_path):
    templates = run("cluster", fixes, TEMPLATES="memory:", **FIELDS)["TEMPLATES"]
    routes = routes_in(save(templates, tmp_path / f"routes.{suffix}"))
    assert len(routes.templates) == templates.featureCount()
    assert ("lost its regular traffic" in routes.warning) == (suffix != "gpkg")


def test_a_template_is_neither_cut_nor_cleaned():
    shuttle = [(10 + i % 20 / 100 if i // 20 % 2 == 0 else 10.2 - i % 20 / 100) for i in range(120)]
    fixes = [(x, 50 + (i == 7), "a", NOON + 60 * i + 9e5 * (i > 70)) for i, x in enumerate(shuttle)]
    whole = run("build", points(fixes), MAX_GAP=0, MAX_SPEED=0, **FIELDS)["OUTPUT"]
    assert routes_in(whole).templates.tracks.counts.tolist() == [120]


def test_the_m_of_a_drawn_route_is_not_time():
    road = layer("LineStringM", "road", [("LineStringM(10 50 0, 10.2 50 14339)", "A1")])
    assert routes_in(road).templates.tracks.t is None


def test_a_selected_track_finds_the_tracks_that_are_like_it(fixes, project):
    tracks = run("build", fixes, **FIELDS)["OUTPUT"]
    project.addMapLayer(tracks)
    routes = column(run("cluster", tracks)["OUTPUT"], "cluster_id")
    chosen = routes.index(2)
    tracks.selectByIds([list(tracks.getFeatures())[chosen].id()])
    selected = QgsProcessingFeatureSourceDefinition(tracks.id(), True)
    found = rows(run("assign", tracks, TEMPLATES=selected)["OUTPUT"])
    assert [row["cluster_id"] is not None for row in found] == [route == 2 for route in routes]
    assert min(found, key=lambda row: row["distance"]) is found[chosen]


def test_filtered_templates_keep_their_ids(fixes, tmp_path):
    clustered = run("cluster", fixes, TEMPLATES=str(tmp_path / "routes.gpkg"), **FIELDS)
    templates = QgsVectorLayer(clustered["TEMPLATES"])
    templates.setSubsetString("cluster_id = 2")
    found = column(run("assign", fixes, TEMPLATES=templates, **FIELDS)["OUTPUT"], "route")
    assert found == ["2" if c == 2 else None for c in column(clustered["OUTPUT"], "cluster_id")]


def fixture(version):
    return QgsVectorLayer(str(Path(__file__).with_name(f"templates_format_{version}.geojson")))


def test_the_written_fields_are_those_of_the_current_format(fixes):
    written = run("cluster", fixes, TEMPLATES="memory:", **FIELDS)["TEMPLATES"]
    ours = (
        [name for name in each.fields().names() if not name.startswith(("tol_", "traffic"))]
        for each in (written, fixture(FORMAT))
    )
    assert next(ours) == next(ours)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_templates_of_every_format_open_whole(version):
    saved, read = rows(fixture(version)), routes_in(fixture(version)).templates
    for name, values in {"limit": read.limits, **read.extras}.items():
        assert name not in saved[0] or values.tolist() == [v or "" for v in column(saved, name)]
    found = assigned(fixture(version))
    assert column(found, "cluster_id") == [1, None, None, None]
    assert column(found, "nearest_id")[:2] == [1, 2]
    assert (found[0]["reason"], found[2]["reason"]) == (None, "wrong_way")


def test_format_3_keeps_its_names_and_remembers_a_deleted_route():
    tracks = [(f"LineString(10 {y}, 10.2 {y})", "") for y in (49.9998, 49.999)]
    assert column(assigned(fixture(2), tracks), "route") == ["1", "1"]
    assert column(assigned(fixture(3), tracks), "route") == ["Eastway", None]


def test_drawn_routes_have_a_direction_a_name_and_a_limit_of_a_tenth():
    routes = layer("LineString", "road limit:integer", [(EAST, "A<1>", 50), (NORTH, "B", 50)])
    found = assigned(routes, TEMPLATE_ID_FIELD="road")
    assert column(found, "cluster_id") == [1, 2, None, None]
    assert column(found, "route") == ["A<1>", "B", None, None]
    assert found[0]["distance"] == pytest.approx(111.2, rel=0.01)
    assert [row["oddness"] > 1 for row in found] == [False, False, True, True]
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
        assert all(alone[name] == expected[name] for name in list(alone)[7:])


def test_unusable_templates_are_refused(tmp_path):
    cases = {
        "If clustering found none": layer("LineString", "road", []),
        "not a line layer": layer("Point", "road", [("Point(0 0)", "")]),
        "give both a CRS": layer("LineString", "road", [(EAST, "")], ""),
        "upgrade the plugin": save(
            layer(
                "LineString", "cluster_id:int limit:double format:int", [(EAST, 1, 9, FORMAT + 1)]
            ),
            tmp_path / "later.gpkg",
        ),
    }
    for words, templates in cases.items():
        assert words in refusal("assign", layer("LineString", "name", TRACKS), TEMPLATES=templates)


def edited(templates, changes):
    """Change fields of the rows with these ids, or delete those whose change is None."""
    templates.startEditing()
    for feature in list(templates.getFeatures()):
        change = changes.get(feature["cluster_id"], {})
        if change is None:
            templates.deleteFeature(feature.id())
        for name, value in (change or {}).items():
            templates.changeAttributeValue(feature.id(), feature.fieldNameIndex(name), value)
    assert templates.commitChanges()
    return templates


def bundles(*routes):
    """Return a layer with `count` tracks along each of these (start, end, height, count)."""
    rng = np.random.default_rng(0)
    lines = []
    for start, end, z, count in routes:
        for ends in rng.normal([start, end], 1e-4, (count, 2, 2)):
            vertices = ", ".join(f"{x} {y} {z}" for x, y in ends)
            lines.append((f"LineStringZ({vertices})", "ship"))
    return layer("LineStringZ", "name", lines)


def lanes():
    """Three lanes, each within the limit of the next, and the way back along the first."""
    east = [((10, 50 + i / 500), (10.2, 50 + i / 500), 5, 30 - 5 * i) for i in range(3)]
    return bundles(*east, ((10.2, 50), (10, 50), 5, 15))


def test_routes_are_renamed_merged_and_deleted_by_editing_the_layer(tmp_path):
    tracks, report = lanes(), tmp_path / "report.html"
    clustered = run("cluster", tracks, TEMPLATES=str(tmp_path / "routes.gpkg"))
    templates = QgsVectorLayer(clustered["TEMPLATES"])
    assert column(templates, "reverse_id") == [4, None, None, 1]
    assert column(templates, "name") == [None] * 4
    edited(templates, {1: None, 3: {"cluster_id": 2, "name": "A <b>lane</b>"}})
    found = run("assign", tracks, TEMPLATES=templates, REPORT=str(report))["OUTPUT"]
    assert column(found, "cluster_id") == [None] * 30 + [2] * 45 + [4] * 15
    assert column(found, "route") == [None] * 30 + ["A <b>lane</b>"] * 45 + ["4"] * 15
    assert "A &lt;b&gt;lane" in report.read_text(encoding="utf-8")


def test_a_name_that_format_2_kept_from_the_input_names_no_route():
    fields = "cluster_id:integer limit:double format:integer name"
    for version, name in ((2, "7"), (3, "Aurora")):
        templates = layer("LineString", fields, [(EAST, 7, 500, version, "Aurora")])
        assert assigned(templates)[0]["route"] == name


def test_assigning_honours_stored_heights(tmp_path):
    way = (10, 50), (10.2, 50)
    clustered = run("cluster", bundles((*way, 2000, 20), (*way, 9000, 10)), TEMPLATES="memory:")
    templates = save(clustered["TEMPLATES"], tmp_path / "routes.shp")
    flights = bundles(*((*way, z, 1) for z in (9300, 5500, 1500)))
    found = run("assign", flights, TEMPLATES=templates)["OUTPUT"]
    assert column(found, "cluster_id") == [2, None, 1]


def test_where_there_are_no_routes_the_log_and_report_point_to_the_network(tmp_path):
    ends = np.random.default_rng(0).uniform((10, 50), (10.2, 50.1), (300, 2, 2))
    tracks, report = bundles(*((*each, 5, 1) for each in ends)), tmp_path / "report.html"
    outputs = dict.fromkeys(["TEMPLATES", "CORRIDORS", "DEVIATIONS", "PROFILES"], "memory:")
    result = run("cluster", tracks, REPORT=str(report), GROUP_FIELD="name", **outputs)
    assert (result["CLUSTER_COUNT"], result["OUTLIER_COUNT"]) == (0, 300)
    assert rows(result["TEMPLATES"]) == rows(result["CORRIDORS"]) == []
    for text in (result["log"], report.read_text(encoding="utf-8")):
        assert "No routes were found" in text
        assert "Traffic Network" in text
