"""What the layer shows is what is read, and the quick reader agrees with QGIS's iterator."""

import numpy as np
import pytest
from layers import FIELDS, NOON, build, column, delimited, layer, points, run, save, walk
from qgis.core import (
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt

from trajsift.core.building.ids import factorize
from trajsift.core.progress import SILENT
from trajsift.ui.reading.reader import Reader, Wanted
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
    reader = reader_of(stored, QgsProcessingFeatureSource(stored, context))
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
