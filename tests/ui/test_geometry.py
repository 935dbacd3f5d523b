"""Kinds of geometry, and coordinate systems."""

import math

import pytest
from layers import FIELDS, NOON, build, column, layer, parts, points, refusal, rows, run, save
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsDistanceArea,
    QgsPointXY,
    QgsProject,
)

CUSTOM = "PROJ:+proj=laea +lat_0=41 +lon_0=-73 +ellps=GRS80 +units=km"
NEW_YORK = [(-74.0, 40.7), (-73.9, 40.75), (-73.8, 40.9)]
PACIFIC = [(178.0, 50.0), (179.5, 51.0), (-179.0, 52.0), (-178.0, 52.0), (179.0, 53.0)]


def geodesic(route):
    meter = QgsDistanceArea()
    meter.setSourceCrs(
        QgsCoordinateReferenceSystem("EPSG:4326"), QgsProject.instance().transformContext()
    )
    meter.setEllipsoid("EPSG:7030")
    return meter.measureLine([QgsPointXY(*place) for place in route])


def projected(route, crs):
    systems = map(QgsCoordinateReferenceSystem, ("EPSG:4326", crs))
    transform = QgsCoordinateTransform(*systems, QgsProject.instance())
    source = points([(*transform.transform(*p), "a", 60 * i) for i, p in enumerate(route)], crs="")
    source.setCrs(QgsCoordinateReferenceSystem(crs))
    return source


@pytest.mark.parametrize(
    ("route", "crs"),
    [
        *((NEW_YORK, crs) for crs in ("EPSG:4326", "EPSG:4269", "EPSG:3857", "EPSG:2263", CUSTOM)),
        *((PACIFIC, crs) for crs in ("EPSG:4326", "EPSG:3857", "EPSG:3832")),
        ([(0, 89.5), (100, 89.7), (-170, 89.9), (-60, 89.6)], "EPSG:4326"),
        ([(0, 89.5), (100, 89.7), (-170, 89.9), (-60, 89.6)], "EPSG:3413"),
        ([(lon % 360 - 180, 60 * math.sin(lon / 50)) for lon in range(5, 700, 10)], "EPSG:4326"),
    ],
)
def test_lengths_are_right_on_the_ground(route, crs):
    result = run("build", projected(route, crs), **FIELDS)
    assert column(result["OUTPUT"], "length") == [pytest.approx(geodesic(route), rel=1e-4)]
    assert result["OUTPUT"].crs() == QgsCoordinateReferenceSystem(crs)


def test_without_a_crs_distances_are_layer_units():
    result = run("build", points([(0, 0, "a", 1), (300, 400, "a", 2)], crs=""), **FIELDS)
    assert column(result["OUTPUT"], "length") == [500]
    assert "no CRS" in result["log"]


@pytest.mark.parametrize(
    ("route", "crs", "world"),
    [
        (PACIFIC, "EPSG:4326", 360),
        (PACIFIC, "EPSG:3857", 4e7),
        ([(-32.0, 10.0), (-29.0, 11.0), (-28.0, 12.0), (-31.0, 13.0)], "EPSG:3832", 4e7),
    ],
)
def test_no_line_is_drawn_round_the_world(route, crs, world):
    result = run("sample", projected(route, crs), SEGMENTS="memory:", **FIELDS)
    (whole,) = rows(result["OUTPUT"])
    assert len(parts(whole)) == 3
    assert abs(parts(whole)[0][-1].x()) == pytest.approx(world / 2, rel=0.002)
    for row in (whole, *rows(result["SEGMENTS"])):
        for part in parts(row):
            assert max(p.x() for p in part) - min(p.x() for p in part) < world / 20
    times = [point.m() for part in parts(whole) for point in part]
    assert times == sorted(times)


def test_a_line_that_was_cut_at_the_antimeridian_reads_back_whole():
    first = run("build", projected([*PACIFIC, (180, 54), (-179, 55)], "EPSG:4326"), **FIELDS)[
        "OUTPUT"
    ]
    assert build(first) == rows(first)


def test_longitudes_from_0_to_360_are_understood():
    (row,) = build(points([(170 + i, 0, "a", i) for i in range(30)]), **FIELDS)
    assert (row["n_points"], round(row["length"] / 1000)) == (30, 3228)


def test_multi_points_give_all_their_parts_in_order():
    given = [("MultiPoint(5 0, 4 0)", "a", 2), ("MultiPoint(0 0, 2 0, 1 0)", "a", 1)]
    (row,) = build(layer("MultiPoint", "id time:integer", given, ""), **FIELDS)
    assert [point.x() for point in parts(row)[0]] == [0, 2, 1, 5, 4]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp"])
def test_a_pause_has_no_line_and_no_length_and_z_is_kept(suffix, tmp_path):
    wkt = "MultiLineStringZ((0 0 1, 10 0 2, 20 0 3), (100 0 4, 100 30 5))"
    source = layer("MultiLineStringZ", "name", [(wkt, "walk")], "")
    source = save(source, tmp_path / f"pause{suffix}") if suffix else source
    result = run("sample", source, SEGMENTS="memory:")
    (row,) = rows(result["OUTPUT"])
    assert (row["length"], row["name"]) == (50, "walk")
    assert [[point.z() for point in part] for part in parts(row)] == [[1, 2, 3], [4, 5]]
    assert sum(f.geometry().length() for f in result["SEGMENTS"].getFeatures()) == pytest.approx(50)


def test_a_gpx_track_keeps_its_segments(tmp_path):
    def segment(longitudes):
        return "<trkseg>" + "".join(f'<trkpt lat="0" lon="{x}"/>' for x in longitudes) + "</trkseg>"

    path = tmp_path / "walk.gpx"
    path.write_text(f'<gpx version="1.1"><trk>{segment([0, 0.01])}{segment([1, 1.01])}</trk></gpx>')
    (row,) = build(f"{path}|layername=tracks")
    assert (len(parts(row)), round(row["length"])) == (2, 2226)


@pytest.mark.parametrize("suffix", ["", ".gpkg"])
def test_curves_are_followed(suffix, tmp_path):
    source = layer(
        "CompoundCurve", "name", [("CompoundCurve(CircularString(0 0, 1 1, 2 0))", "")], ""
    )
    (row,) = build(save(source, tmp_path / f"curve{suffix}") if suffix else source)
    assert row["length"] == pytest.approx(math.pi, rel=1e-3)


def test_m_is_time_only_if_it_rises():
    timed = layer("LineStringM", "name", [(f"LineStringM(10 50 {NOON}, 10.1 50 {NOON + 90})", "")])
    assert [(r["start_time"], r["duration"]) for r in build(timed)] == [(NOON, 90)]
    for m in ("5, 1 1 3, 2 2 9", "0, 1 1 0"):
        source = layer("LineStringM", "name", [(f"LineStringM(0 0 {m})", "")])
        assert column(build(source), "start_time") == [None]


def test_start_and_end_fields_spread_time_along_a_line():
    given = [("LineString(0 0, 1 0, 4 0)", 100, 180), ("LineString(0 1, 4 1)", 9, None)]
    source = layer("LineString", "a:integer b:integer", given, "")
    result = run("build", source, TIME_FIELD="a", END_TIME_FIELD="b")
    assert [[p.m() for p in parts(row)[0]] for row in rows(result["OUTPUT"])] == [[100, 120, 180]]
    assert result["SKIPPED_COUNT"] == 1
    assert "MAX_SPEED needs a time at every fix" in refusal(
        "build", source, TIME_FIELD="a", MAX_SPEED=1
    )


def test_lines_of_one_object_are_numbered_in_time_and_never_joined():
    given = [("LineString(1 0, 2 0)", "a", 20), ("LineString(0 0, 1 0)", "a", 10)]
    built = build(layer("LineString", "id time:integer", given, ""), **FIELDS)
    assert [(r["traj_id"], r["start_time"]) for r in built] == [("a_1", 10), ("a_2", 20)]


def test_a_stationary_line_and_a_bad_vertex_are_counted():
    given = [("LineString(1 1, 1 1)", ""), ("LineString(0 0, 0 91, 0 1)", ""), (None, "")]
    result = run("build", layer("LineString", "name", given))
    assert (column(result["OUTPUT"], "n_points"), result["SKIPPED_COUNT"]) == ([2], 2)
    assert "Vertices dropped from other features (coordinates out of range: 1)" in result["log"]


def test_a_bus_that_reappears_far_back_is_split_by_default():
    run_east = [(10 + i / 200, 50.0, "bus", NOON + 60 * i) for i in range(30)]
    fixes = run_east + [(x, y, name, t + 79 * 60) for x, y, name, t in run_east]
    result = run("build", points(fixes), **FIELDS)
    assert column(result["OUTPUT"], "traj_id") == ["bus_1", "bus_2"]
    assert "1 at gaps" in result["log"]
    assert column(build(points(fixes), MAX_GAP=0, **FIELDS), "traj_id") == ["bus"]
