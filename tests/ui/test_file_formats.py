"""Each format holds what it can, and the log says what it could not."""

import csv
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from layers import FIELDS, NOON, build, column, layer, points, refusal, rows, run, save, walk
from qgis.core import (
    NULL,
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from trajsift.ui.frame import Frame

WITH_M = ["gpkg", "shp", "fgb", "sqlite", "gdb"]
WITHOUT_M = ["parquet", "gpx", "kml", "geojson", "geojsonl", "gml", "tab", "dxf"]
WITHOUT_GEOMETRY = ["csv", "xlsx", "ods"]


def named(names):
    return points([row for y, name in enumerate(names) for row in walk(name, y=y)])


@pytest.mark.parametrize("suffix", WITH_M + WITHOUT_M + WITHOUT_GEOMETRY)
def test_every_row_is_written_and_what_is_lost_is_said(suffix, tmp_path):
    result = run("build", named(["a", "b", "c"]), OUTPUT=f"{tmp_path}/out.{suffix}", **FIELDS)
    found = rows(result["OUTPUT"] + "|layername=tracks" * (suffix == "gpx"))
    assert len(found) == 3
    assert ("cannot hold M" in result["log"]) == (suffix in WITHOUT_M)
    assert ("no geometry" in result["log"]) == (suffix in WITHOUT_GEOMETRY)
    assert ("no fields" in result["log"]) == (suffix == "dxf")
    assert suffix == "dxf" or {"a", "b", "c"} <= {
        v for row in found for v in map(str, row.values())
    }
    assert all((str(int(NOON)) in row["wkt"]) == (suffix in WITH_M) for row in found)
    assert not any(path.name.startswith(".") for path in tmp_path.iterdir())


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb", "parquet", "geojson", "csv"])
def test_skipped_rows_with_no_geometry_and_empty_outputs_are_written(suffix, tmp_path):
    given = [(f"Point({x} {y})", *rest) for x, y, *rest in walk("a")]
    for extra in ([], [(None, "a", 1.0), ("Point(1 1)", "b", 1.0)]):
        source = layer("Point", "id:string time:double", given + extra)
        result = run("build", source, SKIPPED=f"{tmp_path}/{len(extra)}.{suffix}", **FIELDS)
        assert not extra or len(rows(result["SKIPPED"])) == 2


@pytest.mark.parametrize("name", ["out", "out.json", "out.SHP", "out.GPKG", "v1.2"])
def test_the_result_names_the_file_that_was_written(name, tmp_path):
    assert len(build(named(["a", "b"]), OUTPUT=str(tmp_path / name), **FIELDS)) == 2


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb", "parquet", "csv"])
def test_a_table_is_written_in_any_format(suffix, fixes, tmp_path):
    expected = column(run("network", fixes, PASSAGES="memory:", **FIELDS)["PASSAGES"], "traj_id")
    result = run("network", fixes, PASSAGES=f"{tmp_path}/table.{suffix}", **FIELDS)
    assert column(result["PASSAGES"], "traj_id") == expected != []


@pytest.mark.parametrize("stored", [False, True], ids=["from memory", "from a GeoPackage"])
def test_skipped_rows_reach_a_geopackage_as_they_are(stored, tmp_path):
    fields = "id time:double note:string(0) big:long flag:boolean day:date seen:datetime"
    stamps = ["2021-03-28T02:30:00.250Z", "2021-06-01T12:00:00", "2021-06-01T12:00:00+02:00"]
    seen = [QDateTime.fromString(stamp, Qt.DateFormat.ISODateWithMs) for stamp in stamps]
    given = [(f"Point({x} {y})", *rest, *[NULL] * 5) for x, y, *rest in walk("a")]
    given += [
        ("Point(1 2)", "b", 0.5, "é' ", 2**53 + 1, True, QDate(2020, 2, 29), seen[0]),
        (None, "c", NULL, "", 0, False, NULL, seen[1]),
        ("Point(3 4)", "d", 1.0, "long " * 9000, NULL, NULL, NULL, seen[2]),
        ("Point EMPTY", "e", 1.0, *[NULL] * 5),
        ("Point(nan 3)", "f", 1.0, *[NULL] * 5),
    ]
    source = layer("Point", fields, given)
    if stored:
        source = save(source, tmp_path / "in.gpkg")
        source.dataProvider().deleteFeatures([2])
    expected = rows(run("build", source, SKIPPED="memory:", **FIELDS)["SKIPPED"])
    saved = QgsVectorLayer(run("build", source, SKIPPED=f"{tmp_path}/o.gpkg", **FIELDS)["SKIPPED"])
    assert rows(saved) == [{"fid": n, **row} for n, row in enumerate(expected, 1)]
    assert (saved.featureCount(), saved.extent()) == (5, QgsRectangle(1, 2, 3, 4))


def test_copied_rows_take_the_crs_of_their_layer_and_are_counted_after_an_edit(tmp_path):
    source = save(points(walk("a")), tmp_path / "in.gpkg")
    source.setCrs(QgsCoordinateReferenceSystem("EPSG:4258"))
    path = run("build", source, FIXES=f"{tmp_path}/o.gpkg", **FIELDS)["FIXES"]
    with closing(sqlite3.connect(path)) as database:
        numbers = database.execute("SELECT DISTINCT substr(geom, 5, 4) FROM o").fetchall()
    assert numbers == [((4258).to_bytes(4, "little"),)]
    saved = QgsVectorLayer(path)
    assert column(saved, "wkt") == column(source, "wkt")
    assert saved.dataProvider().addFeature(QgsFeature(saved.fields()))
    assert QgsVectorLayer(path).featureCount() == 6


def test_rows_that_are_only_in_an_open_files_log_are_copied(tmp_path):
    path = tmp_path / "in.gpkg"
    save(points(walk("a")), path)
    with closing(sqlite3.connect(path)) as database:
        database.executescript('PRAGMA journal_mode = WAL; DELETE FROM "in" WHERE fid = 2')
        saved = run("build", str(path), FIXES=f"{tmp_path}/o.gpkg", **FIELDS)["FIXES"]
        assert column(saved, "fid_in") == [1, 3, 4, 5]


def test_gpx_is_refused_for_polygons(fixes, tmp_path):
    assert "GPX" in refusal("cluster", fixes, CORRIDORS=f"{tmp_path}/c.gpx", **FIELDS)


@pytest.mark.parametrize("day", [[], [QDate(2020, 2, 29)]], ids=["in bulk", "through QGIS"])
@pytest.mark.parametrize(
    "crs", ["EPSG:3857", "", "PROJ:+proj=laea +lat_0=12 +lon_0=3 +datum=WGS84"]
)
def test_a_geopackage_equals_a_memory_layer_and_is_indexed(day, crs, tmp_path):
    fields = 'say"what:string big:long real:double flag:boolean' + " day:date" * len(day)
    given = [
        ("LineStringZM(0 0 5 1.6e9, 1 1 6 1600000000.25)", "é'", 2**53 + 1, 0.1, True, *day),
        ("LineStringZM(5 5 0 0, 6 7 0 0)", *[NULL] * (4 + len(day))),
    ]
    source = layer("LineStringZM", fields, given, crs)
    saved = QgsVectorLayer(run("build", source, OUTPUT=f"{tmp_path}/o.gpkg")["OUTPUT"])
    assert [{**row, "fid": 0} for row in rows(saved)] == [{**r, "fid": 0} for r in build(source)]
    assert saved.crs().toProj().split()[:3] == source.crs().toProj().split()[:3]
    assert saved.featureCount() == 2
    assert saved.hasSpatialIndex() == Qgis.SpatialIndexPresence.Present
    box = saved.extent()
    corners = [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()]
    np.testing.assert_allclose(corners, [0, 0, 6, 7], atol=1e-5)
    near = QgsFeatureRequest().setFilterRect(QgsRectangle(4, 4, 9, 9))
    assert [feature.id() for feature in saved.getFeatures(near)] == [2]


@pytest.mark.parametrize("count", [1, 51, 52, 4000])
def test_the_spatial_index_finds_what_a_scan_finds_and_follows_edits(count, tmp_path):
    starts = np.random.default_rng(count).uniform(-50, 50, (count, 2))
    source = layer(
        "LineString", "", [(f"LineString({x} {y}, {x + 1} {y - 1})",) for x, y in starts]
    )
    path = run("build", source, OUTPUT=f"{tmp_path}/o.gpkg")["OUTPUT"]
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT rtreecheck('rtree_o_geom')").fetchall() == [("ok",)]
    saved, window = QgsVectorLayer(path), QgsRectangle(-60, -20, 30, 60)
    assert saved.dataProvider().addFeature(_copy_of(saved.getFeature(1)))
    assert saved.dataProvider().deleteFeatures([1])
    inside = {f.id() for f in saved.getFeatures() if f.geometry().boundingBoxIntersects(window)}
    assert {f.id() for f in saved.getFeatures(window)} == inside
    assert QgsVectorLayer(path).featureCount() == count


def _copy_of(feature):
    feature["fid"] = None
    return feature


def test_long_ids_and_ids_in_any_script_stay_apart_in_a_shapefile(tmp_path):
    names = ["é" * 200 + "1", "é" * 200 + "2", "x" * 254, "東京", "大阪"]
    result = run("build", named(names), OUTPUT=f"{tmp_path}/out.shp", **FIELDS)
    found = set(column(result["OUTPUT"], "traj_id"))
    assert len(found) == 5
    assert found > set(names[2:])
    assert "254 bytes" in result["log"]
    assert set(column(build(result["OUTPUT"]), "source_id")) == found


def test_text_that_a_spreadsheet_would_run_stays_text_in_csv(tmp_path):
    formulas, harmless = ["=1+1", "+A1", "-2+3", "@SUM(1)"], ["-12.5", "+4477", "a=b", "'x"]
    path = tmp_path / "out.csv"
    result = run("build", named(formulas + harmless), OUTPUT=str(path), **FIELDS)
    found = {row["traj_id"] for row in csv.DictReader(path.read_text().splitlines())}
    assert found == {*harmless, *(f"'{text}" for text in formulas)}
    assert "apostrophe" in result["log"]


def test_ids_stay_apart_and_are_not_marked_twice_in_a_chain_of_csv_files(tmp_path):
    given = [(f"Point({x} 0)", name, x, x, 0) for x, name in enumerate(["=a", "=b", "c", "c"])]
    source = layer("Point", "id time:double lon:double lat:double", given)
    for name in ("first.csv", "second.csv"):
        source = run("build", source, SKIPPED=str(tmp_path / name), **FIELDS)["SKIPPED"]
        assert column(source, "id") == ["'=a", "'=b"]
        with open(source, "a") as file:
            file.write(",c,1,1,1\n,c,2,2,2\n")


def test_the_halves_of_an_area_cut_at_180_degrees_join_on_a_pacific_map():
    frame = Frame(QgsCoordinateReferenceSystem("EPSG:3832"), QgsCoordinateTransformContext())
    halves = "((179 0, 180 0, 180 1, 179 1, 179 0)), ((-180 0, -179 0, -179 1, -180 1, -180 0))"
    area = frame.shape_to_layer(QgsGeometry.fromWkt(f"MultiPolygon({halves})").asWkb())
    assert (area.isGeosValid(), area.wkbType()) == (True, Qgis.WkbType.MultiPolygon)
    assert area.area() == pytest.approx(2 * 111.3e3 * 110.6e3, rel=0.01)
