"""What the layer shows is what is read, and the quick reader agrees with QGIS's iterator."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import numpy as np
import processing
import pytest
import workbench
from layers import (
    FIELDS,
    NOON,
    build,
    column,
    delimited,
    layer,
    parts,
    points,
    refusal,
    rows,
    run,
    save,
    walk,
)
from qgis.core import (
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt

from trajsift.core.base.progress import SILENT
from trajsift.core.ingest.ids import factorize
from trajsift.ui.reading.reader import Reader, Scope, Wanted
from trajsift.ui.reading.storage import reader_of


@pytest.fixture
def stored(project, tmp_path):
    """Objects a, b and c, with five fixes each, in a GeoPackage in the project."""
    given = [row for y, name in enumerate("abc") for row in walk(name, y=y)]
    return project.addMapLayer(save(points(given), tmp_path / "stored.gpkg"))


def counts(source, **parameters):
    return {r["traj_id"]: r["n_points"] for r in build(source, **{**FIELDS, **parameters})}


def test_a_plain_geopackage_is_read_through_arrow(stored, monkeypatch):
    monkeypatch.setattr(Reader, "blocks", None)
    assert counts(stored) == counts(stored.source()) == {"a": 5, "b": 5, "c": 5}


def test_a_selection_and_filters_are_read_through_arrow(stored, monkeypatch):
    monkeypatch.setattr(Reader, "blocks", None)
    stored.setSubsetString("id <> 'c'")
    stored.selectByExpression("id <> 'b'")
    definition = QgsProcessingFeatureSourceDefinition
    later = f"time > {NOON}"
    assert counts(definition(stored.id(), True, filterExpression=later)) == {"a": 4}


def test_a_memory_layer_keeps_its_true_extent():
    source = points(walk("a"))
    run("build", source, **FIELDS)
    assert source.extent() == points(walk("a")).extent()


def test_a_filtered_path_keeps_its_true_extent_for_later_steps(stored):
    path, context = f"{stored.source()}|subset=id <> 'c'", QgsProcessingContext()
    values = {"INPUT": path, "OUTPUT": "memory:", **FIELDS}
    assert processing.run("trajsift:build", values, context=context)["TRAJECTORY_COUNT"] == 2
    (opened,) = context.temporaryLayerStore().mapLayers().values()
    assert opened.extent() == QgsVectorLayer(path).extent() != stored.extent()


def test_a_selection_a_limit_and_a_filter_expression_are_honoured(stored):
    stored.selectByExpression("id = 'b'")
    definition = QgsProcessingFeatureSourceDefinition
    assert counts(definition(stored.id(), selectedFeaturesOnly=True)) == {"b": 5}
    assert counts(definition(stored.id(), featureLimit=7)) == {"a": 5, "b": 2}
    assert counts(definition(stored.id(), filterExpression="id = 'c'")) == {"c": 5}
    assert len(counts(stored)) == 3


def test_a_layer_filter_is_honoured(stored):
    assert counts(f"{stored.source()}|subset=id = 'a'") == {"a": 5}
    stored.setSubsetString("id <> 'a'")
    assert counts(stored) == {"b": 5, "c": 5}


def test_unsaved_edits_are_honoured(stored):
    stored.startEditing()
    stored.deleteFeature(1)
    stored.changeAttributeValue(10, stored.fields().indexOf("id"), None)
    added = QgsFeature(stored.fields())
    added.setAttributes([None, "c", NOON + 300])
    added.setGeometry(QgsGeometry.fromWkt("Point(10.005 2)"))
    stored.addFeature(added)
    assert counts(stored) == {"a": 4, "b": 4, "c": 6}
    stored.rollBack()


def test_virtual_and_joined_fields_are_honoured(stored, project):
    names = project.addMapLayer(layer("None", "id name", [(None, "a", "Ada"), (None, "b", "Bo")]))
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(names)
    join.setJoinFieldName("id")
    join.setTargetFieldName("id")
    join.setPrefix("")
    stored.addJoin(join)
    stored.addExpressionField("upper(id)", QgsField("shout", QMetaType.Type.QString))
    assert counts(stored, ID_FIELD="name") == {"Ada": 5, "Bo": 5}
    assert column(build(stored, KEEP_FIELDS=["shout"], **FIELDS), "shout") == ["A", "B", "C"]


def test_the_named_table_of_a_geopackage_is_read(stored, tmp_path):
    other = f"ogr:dbname='{tmp_path / 'stored.gpkg'}' table=\"lines\" (geom)"
    lines = build(stored, OUTPUT=other, **FIELDS)
    assert build(f"{tmp_path / 'stored.gpkg'}|layername=lines") == [
        {name: value for name, value in row.items() if name != "fid"} for row in lines
    ]


@pytest.mark.parametrize("nulls", [False, True])
@pytest.mark.parametrize(
    ("shape", "wkts"),
    [
        ("Point", ["Point(1 2)", "Point(3 4)"]),
        ("PointZM", ["PointZM(1 2 3 4)", "PointZM(5 6 7 8)"]),
        ("MultiPoint", ["MultiPoint(1 2, 3 4)", "MultiPoint(5 6)"]),
        ("LineStringM", ["LineStringM(1 2 3, 4 5 6)", "LineStringM(1 2 3, 4 5 6, 7 8 9)"]),
        ("MultiLineStringZ", ["MultiLineStringZ((1 2 3, 4 5 6), (7 8 9, 1 1 1))"] * 2),
        ("CircularString", ["CircularString(0 0, 1 1, 2 0)"] * 2),
    ],
)
def test_arrow_gives_exactly_the_iterators_arrays(shape, wkts, nulls, tmp_path, monkeypatch):
    moment = QDateTime.fromMSecsSinceEpoch(1616241600123, Qt.TimeSpec.UTC)
    given = [
        (wkts[0], 1, 2**60 + 1, 0.1, "é ", "ab", moment, QDate(1969, 1, 2), True),
        (wkts[1], -2, -5, 1e300, "", "c", moment.addDays(-30000), QDate(2021, 3, 20), False),
    ] * 600
    if nulls:
        given += [(None, *[None] * 8), (f"{shape} EMPTY", *given[0][1:])]
    fields = "a:integer b:long c:double d:string(0) e:string(5) f:datetime g:date h:boolean"
    stored = save(layer(shape, fields, given), tmp_path / "kinds.gpkg")
    context = QgsProcessingContext()
    reader = reader_of(stored, QgsProcessingFeatureSource(stored, context), Scope())
    fields = range(len(stored.fields()))
    plain = Reader.read(reader, Wanted(fields, fields), SILENT)
    monkeypatch.setattr(Reader, "blocks", None)
    quick = reader.read(Wanted(fields, fields), SILENT)
    np.testing.assert_array_equal(quick.fids, plain.fids)
    np.testing.assert_equal(vars(quick.geometry), vars(plain.geometry))
    for index in fields:
        np.testing.assert_equal(factorize(quick.labels[index]), factorize(plain.labels[index]))
        assert quick.values[index].tolist() == plain.values[index].tolist()


@pytest.mark.parametrize("narrowed", [False, True])
@pytest.mark.parametrize(
    "stamps",
    [
        ["2021-03-20 11:00:00 AM", "2021-03-20 01:00:00 PM"],
        ["2021-03-20 9:00:00", "2021-03-20 11:00:00"],
        ["2021-03-20 12:00:00 +0200", "2021-03-20 12:00:00 +0000"],
        ["0.5", "7200.5"],
    ],
)
def test_delimited_text_is_read_as_it_is_spelt(stamps, narrowed, tmp_path):
    lines = [
        f"{n},{s},{i + 2},{y}"
        for y, n in enumerate(["007", "7", "8"])
        for i, s in enumerate(stamps)
    ]
    source = delimited(
        tmp_path / "a b.csv", "\n".join(["ship: nº%41,# time & date,x,y", *lines * 60])
    )
    if narrowed:
        source.setSubsetString("y < 2")
    built = build(source, ID_FIELD=source.fields()[0].name(), TIME_FIELD="# time & date")
    assert column(built, "traj_id") == ["007", "7", "8"][: 3 - narrowed]
    assert set(column(built, "duration")) == {7200}


def test_rows_that_qgis_cannot_read_are_reported_and_spare_the_rest(tmp_path):
    lines = [f"{' ' * (i % 2)}a,{i},{i / 100},0" for i in range(300)]
    text = "\n".join(
        ["id,time,x,y", ",s,deg,deg", *lines[:9], "   ", "", *lines[9:], "a,999,n/a,0"]
    )
    result = run("build", delimited(tmp_path / "dirty.csv", text), **FIELDS)
    assert column(result["OUTPUT"], "n_points") == [300]
    assert "QGIS left out 2 rows" in result["log"]


def altered(path, *statements):
    """Change a GeoPackage behind OGR's back, without the triggers that keep its count."""
    with closing(sqlite3.connect(path)) as connection, connection:
        query = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
        for (trigger,) in connection.execute(query).fetchall():
            connection.execute(f'DROP TRIGGER "{trigger}"')
        for statement in statements:
            connection.execute(statement)
    return str(path)


@pytest.fixture(scope="module")
def long_file(tmp_path_factory):
    """One object with more fixes than two of Arrow's batches hold."""
    folder = tmp_path_factory.mktemp("long")
    fixes = (f"1,{np.datetime64(10**9 + i, 's')}Z,{1 + i / 1e4},5\n" for i in range(70_000))
    (folder / "long.csv").write_text("id,time,x,y\n" + "".join(fixes))
    workbench.to_geopackage(folder / "long.csv", folder / "long.gpkg")
    return folder / "long.gpkg"


@pytest.mark.parametrize(
    ("statement", "fixes"),
    [
        ("UPDATE gpkg_ogr_contents SET feature_count = 40000", 70_000),
        ("UPDATE gpkg_ogr_contents SET feature_count = 0", 70_000),
        ("UPDATE gpkg_ogr_contents SET feature_count = 90000", 70_000),
        ("DELETE FROM fixes WHERE fid % 1000 = 5", 69_930),
    ],
)
def test_a_stale_feature_count_loses_nothing(statement, fixes, long_file, tmp_path):
    path = altered(shutil.copy(long_file, tmp_path), statement)
    assert counts(path, MAX_GAP=0) == counts(f"{path}|subset=id = 1", MAX_GAP=0) == {"1": fixes}


def test_a_damaged_geopackage_is_refused(long_file, tmp_path):
    data = bytearray(long_file.read_bytes())
    page = data.index(str(np.datetime64(10**9 + 50_000, "s")).encode()) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (tmp_path / "damaged.gpkg").write_bytes(data)
    for subset in ("", "|subset=id = 1"):
        assert "whole" in refusal("build", f"{tmp_path / 'damaged.gpkg'}{subset}", **FIELDS)


def test_an_unreadable_date_time_is_not_1970(tmp_path):
    stamps = [QDateTime.fromSecsSinceEpoch(60 * i, Qt.TimeSpec.UTC) for i in range(5)]
    given = [(10 + i / 1000, 50, "a", stamp) for i, stamp in enumerate(stamps)]
    save(points(given, "id time:datetime"), tmp_path / "bad.gpkg")
    path = altered(tmp_path / "bad.gpkg", "UPDATE bad SET time = 'soon' WHERE fid = 3")
    result = run("build", path, **FIELDS)
    assert [(r["n_points"], r["start_time"]) for r in rows(result["OUTPUT"])] == [(4, 0)]
    assert "missing or unreadable time: 1" in result["log"]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp", ".geojson"])
@pytest.mark.parametrize("chosen", [30, 900])
def test_a_selection_keeps_the_layers_order(suffix, chosen, project, tmp_path):
    source = points(walk("a", 2000))
    source = project.addMapLayer(save(source, tmp_path / f"a{suffix}") if suffix else source)
    source.selectByIds(sorted(source.allFeatureIds())[100 : 100 + chosen])
    (row,) = build(QgsProcessingFeatureSourceDefinition(source.id(), True), ID_FIELD="id")
    expected = [x for x, *_ in walk("a", 2000)][100 : 100 + chosen]
    assert [point.x() for point in parts(row)[0]] == pytest.approx(expected)


@pytest.mark.parametrize("suffix", [".shp", ".fgb", ".parquet"])
def test_other_files_are_streamed_and_give_their_fields_back(suffix, tmp_path, monkeypatch):
    dated = suffix == ".parquet"
    given = [
        (
            x,
            y,
            name,
            QDateTime.fromSecsSinceEpoch(int(t), Qt.TimeSpec.UTC) if dated else t,
            name.upper(),
        )
        for x, y, name, t in walk("å", 30) + walk("ø", 30, y=51)
    ]
    source = points(given, f"id time:{'datetime' if dated else 'double'} name")
    expected = build(source, KEEP_FIELDS=["name"], **FIELDS)
    stored = save(source, tmp_path / f"fixes{suffix}")
    monkeypatch.setattr(Reader, "blocks", None)
    assert build(stored, KEEP_FIELDS=["name"], **FIELDS) == expected


def test_delimited_lines_may_begin_with_empty_geometries(tmp_path):
    path = tmp_path / "lines.csv"
    path.write_text(
        'id,wkt\n1,\n2,\n3,\n4,\n007,"LINESTRING(1 1, 2 2)"\n7,"LINESTRING(1 1, 3 2)"\n'
    )
    source = QgsVectorLayer(f"{path.as_uri()}?wktField=wkt&crs=EPSG:4326", "csv", "delimitedtext")
    assert column(build(source, ID_FIELD="id"), "traj_id") == ["007", "7"]
    assert column(build(str(path), ID_FIELD="id"), "traj_id") == ["007", "7"]


def test_a_mix_of_points_and_lines_is_named(tmp_path):
    text = tmp_path / "mixed.csv"
    text.write_text('WKT,n\n"POINT(1 1)",1\n"LINESTRING(1 1, 2 2)",2\n"POINT(2 1)",3\n')
    for path in (str(tmp_path / "mixed.geojson"), str(tmp_path / "mixed.gpkg")):
        subprocess.run(["ogr2ogr", path, text], check=True)
        assert "mixes geometry types (Point and Line)" in refusal("build", path)


def gpx(path, segments):
    body = "".join(
        "<trkseg>" + "".join(f'<trkpt lon="{x}" lat="55"/>' for x in xs) + "</trkseg>"
        for xs in segments
    )
    path.write_text(f'<?xml version="1.0"?><gpx version="1.1"><trk>{body}</trk></gpx>')
    return str(path)


def test_a_gpx_file_gives_its_fixes_or_advice_that_works(tmp_path):
    path = gpx(tmp_path / "walk.gpx", [[10.1], [10.2], [10.3]])
    assert column(build(path), "n_points") == [3]
    assert refusal("build", f"{path}|layername=waypoints").endswith("tracks, track_points.")
    assert "track_points" in refusal("build", f"{path}|layername=tracks")
    fixes = f"{path}|layername=track_points"
    assert "leave it out" in refusal("build", fixes, TIME_FIELD="time")
    assert column(build(fixes), "n_points") == [3]


def test_a_selection_may_leave_out_whole_batches(long_file, project):
    source = project.addMapLayer(QgsVectorLayer(str(long_file)))
    source.selectByIds(list(range(66_000, 70_000)))
    selection = QgsProcessingFeatureSourceDefinition(source.id(), True)
    assert counts(selection, MAX_GAP=0) == {"1": 4000}
