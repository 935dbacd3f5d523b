"""Count at Gates and Visits to Zones, as layers."""

import re
from collections import Counter

import processing
import pytest
import traffic
from layers import FIELDS, column, layer, points, refusal, rows, run
from qgis.core import QgsFeature, QgsMapRendererSequentialJob, QgsMapSettings, QgsVectorLayer
from qgis.PyQt.QtCore import QSize

GATES = {"CROSSINGS": "memory:", "COUNTS": "memory:", "FLOWS": "memory:"}
ZONES = {"VISITS": "memory:", "COUNTS": "memory:", "FLOWS": "memory:"}
NASTY = "<script>[% 1 %]'"


def fleet(plans, longitude=10):
    fixes = traffic.fixes(plans, 10, 2)
    xy = traffic.degrees(fixes[:, :2], longitude)
    features = [
        (*place, str(int(name)), t, "van" if name % 2 else "bus")
        for place, (name, t) in zip(xy.tolist(), fixes[:, 2:].tolist())
    ]
    return points(features, "id:string time:double kind:string", "EPSG:4326" if longitude else "")


def drawn(kind, shapes, longitude=10, crs=None):
    features = []
    for name, xy in shapes.items():
        xy = traffic.degrees(xy, longitude)
        text = ", ".join(f"{x} {y}" for x, y in [*xy, *xy[: kind == "Polygon"]])
        features.append((f"{kind}(({text}))" if kind == "Polygon" else f"{kind}({text})", name, 7))
    made = layer(kind, "name:string objects:integer", features, "EPSG:4326" if longitude else "")
    return reprojected(made, crs) if crs else made


def reprojected(source, crs):
    parameters = {"INPUT": source, "TARGET_CRS": crs, "OUTPUT": "memory:"}
    return processing.run("native:reprojectlayer", parameters)["OUTPUT"]


def picture(path, margin):
    shown, settings = QgsVectorLayer(path), QgsMapSettings()
    settings.setLayers([shown])
    settings.setFlag(QgsMapSettings.Flag.DrawLabeling, False)
    settings.setOutputSize(QSize(200, 200))
    settings.setExtent(shown.extent().buffered(margin))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()


@pytest.mark.parametrize(
    ("longitude", "crs"),
    [(10, None), (10, "EPSG:32632"), (180, "EPSG:3832"), (180, None), (None, None)],
)
def test_gates_and_zones_in_any_crs(longitude, crs):
    cars = fleet(traffic.cars(6), longitude)
    gates = drawn("LineString", traffic.GATES, longitude, crs)
    result = run("gates", cars, GATES=gates, **FIELDS, **GATES)
    counted = rows(result["OUTPUT"])
    assert [list(row.values())[:4] for row in counted] == [
        [name, 6, 0, 6] for name in traffic.GATES
    ]
    assert list(counted[0])[4:] == ["speed", "objects_in", "wkt"]
    assert (column(counted, "wkt"), result["OUTPUT"].crs()) == (column(gates, "wkt"), gates.crs())
    assert counted[1]["speed"] == pytest.approx(10, abs=0.5)
    assert len(rows(result["CROSSINGS"])) == result["CROSSING_COUNT"] == 12
    assert list(rows(result["FLOWS"])[0].values())[:3] == ["stop line", "exit", 6]

    yard = drawn("Polygon", {"yard": traffic.YARD}, longitude, crs)
    result = run("zones", cars, ZONES=yard, **FIELDS, **ZONES)
    visits = rows(result["VISITS"])
    assert column(visits, "duration") == pytest.approx([120, 60, 60, 141, 60, 60, 7190], abs=2)
    assert column(visits, "complete") == [True] * 6 + [False]
    assert column(result["OUTPUT"], "visits") == [result["VISIT_COUNT"]] == [7]


def test_counts_are_by_local_day_and_by_group_even_of_what_never_travels():
    spot = drawn("Point", {"yard": [(0, 0)]}, crs="EPSG:3857")
    options = {"INTERVAL": 86400, "LOCAL_ZONE": "Europe/Berlin", "GROUP_FIELD": "kind"}
    result = run(
        "zones", fleet(traffic.cars(6)), ZONES=spot, RADIUS=300, **options, **FIELDS, **ZONES
    )
    midnight = traffic.NOON + 2800
    assert [tuple(row.values())[1:-1] for row in rows(result["COUNTS"])] == [
        (midnight - 86400, "bus", 4, 2),
        (midnight - 86400, "van", 3, 1),
        (midnight, "bus", 0, 1),
        (midnight, "van", 0, 0),
    ]
    assert rows(result["VISITS"])[1]["duration"] == pytest.approx(60, abs=1)


def test_built_lines_give_the_same_crossings_and_visits():
    cars = fleet({1: [(0, -3000, 0), (300, 0, 0), (9000, 0, 0), (9300, 3000, 0)]})
    lines = run("build", cars, **FIELDS)["OUTPUT"]
    result = run("gates", lines, GATES=drawn("LineString", traffic.GATES), GROUP_FIELD="traj_id")
    assert column(result["OUTPUT"], "forward") == [1, 1]
    result = run("zones", lines, ZONES=drawn("Polygon", {"yard": traffic.YARD}), **ZONES)
    assert column(result["VISITS"], "duration") == pytest.approx([8760], abs=2)


@pytest.mark.parametrize("algorithm", ["gates", "zones", "places"])
def test_fixes_inside_stops_are_not_called_skipped(algorithm, tmp_path):
    cars = fleet({1: [(0, -3000, 0), (300, 0, 0), (9000, 0, 0), (9300, 3000, 0)]})
    assert cars.dataProvider().addFeatures([QgsFeature(cars.fields())])[0]
    states = Counter(column(run("build", cars, FIXES="memory:", **FIELDS)["FIXES"], "state"))
    shapes = {
        "GATES": drawn("LineString", traffic.GATES),
        "ZONES": drawn("Polygon", {"yard": traffic.YARD}),
    }
    report = tmp_path / "report.html"
    result = run(algorithm, cars, REPORT=str(report), **shapes, **FIELDS)
    assert result["SKIPPED_COUNT"] == states["stop"] + 1  # as released: those in no trip
    for said in (result["log"], report.read_text(encoding="utf-8")):
        assert f"Features inside stops, which are used too: {states['stop']:,}" in said
        assert "Features skipped: 1 (no geometry: 1)" in said


def test_a_long_edge_stays_where_it_was_drawn():
    gate = layer("LineString", "", [("LineString(0 6000000, 1000000 6000000)",)], "EPSG:32632")
    ships = [(f"LineString(500000 {y}, 500000 {y + 400})",) for y in (5999300, 5999800, 6000300)]
    result = run("gates", layer("LineString", "", ships, "EPSG:32632"), GATES=gate, **GATES)
    assert [(row["traj_id"], row["time"]) for row in rows(result["CROSSINGS"])] == [("2", None)]
    assert Counter(column(result["COUNTS"], "count")) == {0: 1, 1: 1}


def test_curves_and_heights_are_read():
    ring = "CurvePolygonZ(CircularStringZ(499700 5e6 1, 500300 5e6 1, 499700 5e6 1))"
    zone = layer("CurvePolygonZ", "code:double", [(ring, 12.0)], "")
    result = run("zones", fleet(traffic.cars(2), None), ZONES=zone, NAME_FIELD="code", **FIELDS)
    assert [(row["name"], row["visits"]) for row in rows(result["OUTPUT"])] == [("12", 3)]


@pytest.mark.parametrize(
    ("algorithm", "kind", "wkt", "words"),
    [
        ("gates", "LineString", None, "has no geometry"),
        ("gates", "LineString", "LineString(1 1)", "is not a list of enough"),
        ("zones", "Polygon", "Polygon((0 0, 1 1, 1 0, 0 1, 0 0))", "is invalid"),
        ("zones", "Polygon", "Polygon((0 0, 9e6 0, 0 9e6, 0 0))", "lies off the map"),
        ("zones", "Point", "Point(0 0)", "is a point: give a RADIUS"),
    ],
)
def test_a_bad_shape_is_refused_by_name(algorithm, kind, wkt, words):
    shapes = {algorithm.upper(): layer(kind, "name:string", [(wkt, "Pier 9")])}
    assert f"'Pier 9' {words}" in refusal(algorithm, fleet(traffic.cars(1)), **shapes, **FIELDS)


def test_too_many_counts_are_refused_unless_they_are_left_out(tmp_path):
    cars, gates = fleet(traffic.cars(1)), drawn("LineString", traffic.GATES)
    options = {"GATES": gates, "INTERVAL": 0.001, **FIELDS}
    assert "give a longer INTERVAL" in refusal("gates", cars, **options, **GATES)
    assert run("gates", cars, **options, REPORT=str(tmp_path / "a.html"))["CROSSING_COUNT"] == 2


@pytest.mark.parametrize("algorithm", ["gates", "zones", "places"])
@pytest.mark.parametrize("count", [0, 4])
def test_every_output_is_styled_and_reported(algorithm, count, tmp_path):
    shapes = {
        "gates": {"GATES": drawn("LineString", {NASTY: traffic.GATES["exit"]})},
        "zones": {"ZONES": drawn("Polygon", {NASTY: traffic.YARD})},
    }.get(algorithm, {})
    names = ("OUTPUT", "CROSSINGS", "VISITS", "STOPS", "COUNTS", "FLOWS")
    files = {name: str(tmp_path / f"{name}.gpkg") for name in names}
    report, cars = tmp_path / "report.html", fleet(traffic.cars(count))
    result = run(
        algorithm, cars, GROUP_FIELD="kind", REPORT=str(report), **shapes, **files, **FIELDS
    )
    page = report.read_text(encoding="utf-8")
    assert "<svg" in page
    assert "<script>" not in page
    assert ("&lt;script&gt;" in page) == bool(shapes)
    assert ("Nothing was counted" in result["log"]) == (algorithm == "gates" and not count)
    assert QgsVectorLayer(files["OUTPUT"]).labelsEnabled()


def test_crossings_arrive_set_up_for_the_temporal_controller(project):
    inputs = {"INPUT": fleet(traffic.cars(2)), "GATES": drawn("LineString", traffic.GATES)}
    processing.runAndLoadResults("trajsift:gates", {**inputs, **FIELDS, "CROSSINGS": "memory:"})
    (crossings,) = project.mapLayersByName("Crossings – test")
    assert crossings.temporalProperties().isActive()
    assert crossings.temporalProperties().startField() == "time"


def reported(algorithm, source, folder, **parameters):
    run(algorithm, source, REPORT=str(folder / "report.html"), **parameters, **FIELDS)
    return (folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("interval", [20, 45, 60, 100, 300, 700, 3600, 86400])
def test_a_charts_dates_lie_within_it(interval, tmp_path):
    gate = drawn("LineString", {"exit": traffic.GATES["exit"]})
    page = reported("gates", fleet(traffic.cars(6)), tmp_path, GATES=gate, INTERVAL=interval)
    chart = re.findall(r'<figure><svg viewBox="0 0 (\d+) 56"(.*?)</svg>', page)[0]
    middles = [int(x) for x in re.findall(r'x="(\d+)" y="55">\d{4}-', chart[1])]
    half = 46  # of a date and time, in the widest of the usual fonts
    assert half <= min(middles) <= max(middles) <= int(chart[0]) - half
    assert "<div>gates<b>1</b></div>" in page  # and not "1 gates"


def test_the_zones_heading_says_what_orders_them(tmp_path):
    cars = fleet({1: [(0, -3000, 0), (300, 0, 0), (9000, 0, 0), (9300, -3000, 0)]})
    spots = drawn("Point", {"passed twice": [(-1500, 0)], "stayed once": [(0, 0)]})
    page = reported("zones", cars, tmp_path, ZONES=spots, RADIUS=300)
    listed = page.partition("<h2>The zones with most time inside</h2>")[2].partition("<h2>")[0]
    found = re.findall(r"<tr><td>(.*?)</td><td>(\d)", listed)
    assert found == [("stayed once", "1"), ("passed twice", "2")]


def test_a_gates_arrow_points_the_way_of_its_traffic(tmp_path):
    path, gate = str(tmp_path / "gates.gpkg"), drawn("LineString", {"a": traffic.GATES["exit"]})
    run("gates", fleet(traffic.cars(2)), GATES=gate, OUTPUT=path, **FIELDS)
    image = picture(path, 0.0004)
    assert [image.pixelColor(x, 100).lightness() < 200 for x in (90, 110)] == [False, True]


def test_a_flow_back_to_its_own_zone_is_drawn(tmp_path):
    path, yard = str(tmp_path / "flows.gpkg"), drawn("Polygon", {"yard": traffic.YARD})
    cars = fleet({1: [(0, 0, 0), (300, 3000, 0), (600, 0, 0)]})
    run("zones", cars, ZONES=yard, FLOWS=path, **FIELDS)
    image = picture(path, 0.001)
    assert min(image.pixelColor(x, 100).lightness() for x in range(200)) < 200
