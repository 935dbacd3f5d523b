"""Traffic Network in QGIS: its layers, its map, its report, and QGIS's own network analysis."""

from collections import Counter
from pathlib import Path

import numpy as np
import processing
import pytest
from layers import column, parts, points, refusal, rows, run
from qgis.core import (
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsFeature,
    QgsGeometry,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from streets import roads_of, street_grid

from trajsift.core.base.ragged import owners

KEYS = {"ID_FIELD": "id", "TIME_FIELD": "time"}
UTM, ORIGIN = "EPSG:32633", np.array([500_000, 5_000_000])


def as_points(tracks, xy, crs):
    kinds = ["<b>bus</b>", "taxi"]
    fixes = zip(xy.tolist(), owners(tracks.offsets).tolist(), tracks.t.tolist())
    table = [(*place, f"v{track}", t, kinds[track % 2]) for place, track, t in fixes]
    return points(table, "id:string time:double kind:string", crs)


@pytest.fixture(scope="module")
def streets():
    return street_grid(size=4, trips=150, interval=5, one_way=True, seed=2)


@pytest.fixture(scope="module")
def town(streets, tmp_path_factory):
    folder = tmp_path_factory.mktemp("network")
    outputs = {"OUTPUT": str(folder / "links.gpkg"), "REPORT": str(folder / "report.html")}
    source = as_points(streets.tracks, streets.tracks.xy + ORIGIN, UTM)
    tables = {"PASSAGES": "memory:", "PROFILES": "memory:", "GROUP_FIELD": "kind"}
    return run("network", source, **KEYS, TRIPS=1, **outputs, **tables)


def test_links_have_their_fields_and_passages_add_up_to_their_counts(town):
    links, passages = rows(town["OUTPUT"]), rows(town["PASSAGES"])
    names = ["link_id", "from_node", "to_node", "count", "objects", "speed", "length"]
    assert list(links[0])[1:-1] == names
    assert list(passages[0])[:-1] == ["traj_id", "link_id", "sequence", "start_time", "end_time"]
    assert column(links, "link_id") == list(range(1, town["LINK_COUNT"] + 1))
    assert town["COVERED"] > 0.98
    assert "WIDTH=" in town["log"]
    for link in links:
        own = [row for row in passages if row["link_id"] == link["link_id"]]
        assert (len(own), len(set(column(own, "traj_id")))) == (link["count"], link["objects"])
        taken = np.median([row["end_time"] - row["start_time"] for row in own])
        assert link["speed"] == pytest.approx(link["length"] / taken, rel=0.2)


def test_every_aspect_of_a_profile_adds_up_to_the_count(town):
    totals = Counter()
    for row in rows(town["PROFILES"]):
        totals[row["link_id"], row["aspect"]] += row["count"]
    aspects = ("hour", "weekday", "group")
    links = rows(town["OUTPUT"])
    assert totals == {(row["link_id"], name): row["count"] for row in links for name in aspects}


def test_qgis_finds_the_shortest_path_and_keeps_to_one_way_streets(town, streets):
    nodes = np.array([(p.x(), p.y()) for row in rows(town["OUTPUT"]) for p in parts(row)[0][:1]])

    def node_at(corner):  # QGIS would start on the nearest link, which may lead away
        apart = np.linalg.norm(nodes - corner - ORIGIN, axis=1)
        assert apart.min() < 20
        return nodes[apart.argmin()]

    def drive(start, end):
        places = (f"{x},{y} [{UTM}]" for x, y in (node_at(start), node_at(end)))
        given = dict(zip(("START_POINT", "END_POINT"), places))
        given |= {"INPUT": town["OUTPUT"], "DEFAULT_DIRECTION": 0, "OUTPUT": "memory:"}
        return processing.run("native:shortestpathpointtopoint", given)["TRAVEL_COST"]

    blocks = streets.blocks
    lengths = np.linalg.norm(blocks[:, 1], axis=1)
    corner, opposite = blocks[lengths.argmin(), 1], blocks[lengths.argmax(), 1]
    assert drive(corner, opposite) == pytest.approx(6 * 200, rel=0.08)
    start, end = next(b for b in blocks if not (blocks == b[::-1]).all(axis=(1, 2)).any())
    assert drive(start, end) == pytest.approx(200, rel=0.1)
    assert drive(end, start) > 2.7 * 200


def test_the_saved_style_labels_the_busiest_link(town):
    layer, view = QgsVectorLayer(town["OUTPUT"]), QgsMapSettings()
    view.setLayers([layer])
    view.setDestinationCrs(layer.crs())
    view.setOutputSize(QSize(700, 700))
    view.setExtent(layer.extent().buffered(100))
    scope = QgsExpressionContextUtils.mapSettingsScope(view)
    view.setExpressionContext(QgsExpressionContext([scope]))
    job = QgsMapRendererSequentialJob(view)
    job.start()
    job.waitForFinished()
    results = job.takeLabelingResults()
    labels = {label.labelText.strip() for label in results.allLabels()}
    assert str(rows(layer)[0]["count"]) in labels
    assert labels <= set(map(str, column(layer, "count")))
    assert layer.renderer().classAttribute() == "count"


def test_the_report_has_the_busiest_links_and_keeps_text_as_text(town):
    page = Path(town["REPORT"]).read_text(encoding="utf-8")
    assert f"#1 ({rows(town['OUTPUT'])[0]['count']})" in page
    assert "&lt;b&gt;bus" in page
    assert "<b>bus" not in page


def lane(count, y=0.0):
    xs = (np.linspace(179, 181, 41) + 180) % 360 - 180
    return [
        (x, y + i / 1000, f"{y}-{i}", t) for i in range(count) for t, x in enumerate(xs.tolist())
    ]


def test_a_link_is_cut_at_the_antimeridian_and_the_report_shows_what_is_missed(tmp_path):
    report = tmp_path / "report.html"
    result = run("network", points(lane(5) + lane(1, y=1.0)), **KEYS, REPORT=str(report))
    (link,) = rows(result["OUTPUT"])
    assert link["count"] == 5
    assert link["length"] == pytest.approx(222e3, rel=0.02)
    east, west = parts(link)
    assert (east[-1].x(), west[0].x()) == (180, -180)
    assert result["COVERED"] == pytest.approx(5 / 6, abs=0.01)
    assert "1.0-0" in report.read_text(encoding="utf-8").split("What is not covered")[1]


def test_too_little_traffic_gives_empty_outputs_and_says_why(tmp_path):
    outputs = {"PASSAGES": "memory:", "PROFILES": "memory:", "REPORT": str(tmp_path / "r.html")}
    result = run("network", points(lane(2)), **KEYS, OUTPUT=str(tmp_path / "l.gpkg"), **outputs)
    assert (result["LINK_COUNT"], result["COVERED"]) == (0, 0)
    assert rows(result["OUTPUT"]) == rows(result["PASSAGES"]) == []
    assert "lower MIN_COUNT" in result["log"]


def test_a_width_that_is_far_too_small_is_refused():
    assert "WIDTH is too small" in refusal("network", points(lane(3)), **KEYS, WIDTH=0.001)


def road_layer(wkts, crs, kind="LineString"):
    layer = QgsVectorLayer(f"{kind}?crs={crs}&field=name:string&field=count:int", "roads", "memory")
    for number, wkt in enumerate(wkts):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([f"<b>road {number}", number])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        layer.dataProvider().addFeature(feature)
    return layer


def test_roads_in_another_crs_keep_their_fields_and_lines_and_get_true_counts(streets, tmp_path):
    lines, true = roads_of(streets)
    ends = (lines.xy + ORIGIN).reshape(-1, 4).tolist()
    roads = road_layer(
        [f"LineStringZ({a} {b} 5, {c} {d} 7)" for a, b, c, d in ends], UTM, "LineStringZ"
    )
    given = {"INPUT": roads, "TARGET_CRS": "EPSG:3857", "OUTPUT": "memory:"}
    roads = processing.run("native:reprojectlayer", given)["OUTPUT"]
    source = as_points(streets.tracks, streets.tracks.xy + ORIGIN, UTM)
    outputs = {"OUTPUT": str(tmp_path / "links.gpkg"), "REPORT": str(tmp_path / "report.html")}
    result = run("network", source, **KEYS, TRIPS=1, ROADS=roads, **outputs)
    layer, own = QgsVectorLayer(result["OUTPUT"]), list(roads.getFeatures())
    assert (layer.crs(), layer.wkbType()) == (roads.crs(), roads.wkbType())
    assert layer.featureCount() == np.count_nonzero(true)
    for link in layer.getFeatures():
        road, backward = link["count_in"], link["direction"] == "backward"
        assert link["name"] == f"<b>road {road}"
        assert link["count"] == pytest.approx(true[road, int(backward)], rel=0.05)
        assert 7 < link["speed"] < 12
        vertices = list(own[road].geometry().vertices())
        assert list(link.geometry().vertices()) == vertices[:: -1 if backward else 1]


def test_roads_cross_180_degrees_and_unusable_ones_are_named():
    wkts = ["MultiLineString((179 0, 180 0), (-180 0, -179 0))", "", "MultiLineString((1 1, 1 1))"]
    roads = road_layer([*wkts, "MultiLineString((0 0, 1 95))"], "EPSG:4326", "MultiLineString")
    result = run("network", points(lane(5)), **KEYS, ROADS=roads)
    (link,) = rows(result["OUTPUT"])
    assert (link["count"], link["direction"], len(parts(link))) == (5, "forward", 2)
    assert link["length"] == pytest.approx(222.6e3, rel=0.001)
    for number in (1, 2, 3):
        assert f"road {number}' (feature {number + 1})" in result["log"]


def test_roads_that_cannot_serve_are_refused_and_far_ones_give_nothing():
    source, empty = points(lane(5)), road_layer([""], "EPSG:4326")
    assert "ROADS has no usable lines" in refusal("network", source, **KEYS, ROADS=empty)
    assert "ROADS is not a line layer" in refusal("network", source, **KEYS, ROADS=source)
    far = road_layer(["LineString(0 0, 1 1)"], "EPSG:4326")
    result = run("network", source, **KEYS, ROADS=far)
    assert rows(result["OUTPUT"]) == []
    assert "No track follows ROADS" in result["log"]


def test_the_roads_file_is_never_overwritten(tmp_path):
    path = str(tmp_path / "roads.gpkg")
    roads = road_layer(["LineString(179 0, 180 0)"], "EPSG:4326")
    processing.run("native:savefeatures", {"INPUT": roads, "OUTPUT": path})
    assert "ROADS" in refusal("network", points(lane(5)), **KEYS, ROADS=path, OUTPUT=path)
