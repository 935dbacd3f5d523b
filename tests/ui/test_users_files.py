"""No run harms a file: not one that it reads, nor the rest of a GeoPackage, nor another run's."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from layers import FIELDS, build, column, layer, points, refusal, rows, run, save, walk
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingParameterVectorLayer,
    QgsProperty,
    QgsRectangle,
    QgsUnsetAttributeValue,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
    QgsVectorLayerUtils,
)
from qgis.PyQt.QtCore import QLockFile
from test_delivery import in_child, snapshot, table

from trajsift.core.base.errors import InputError
from trajsift.ui.outputs.ogr_files import layer_names
from trajsift.ui.outputs.outputs import Outputs


@pytest.fixture
def own(fixes, tmp_path):
    """A GeoPackage whose path stands for its one layer."""
    return str(shutil.copy(fixes, tmp_path / "fixes.gpkg"))


def vrt(path, source, name="fixes", wrapper="{}"):
    inner = f'<SrcDataSource relativeToVRT="1">{source}</SrcDataSource>'
    body = wrapper.format(f'<OGRVRTLayer name="{name}">{inner}</OGRVRTLayer>')
    path.write_text(f"<OGRVRTDataSource>{body}</OGRVRTDataSource>")
    return str(path)


def wrapped(path, folder, project):
    """Yield sources that all read the layer `fixes` at `path`."""
    shown = project.addMapLayer(QgsVectorLayer(path, "shown"))
    shown.selectAll()
    definition = QgsProcessingFeatureSourceDefinition
    yield definition(shown.id(), selectedFeaturesOnly=True)
    yield definition(path, featureLimit=99)
    yield definition(path, filterExpression="id < 9")
    yield QgsProperty.fromExpression(f"'{path}'")
    yield f"{path}|layerid=0|subset=id < 9"
    yield vrt(folder / "inner.vrt", "fixes.gpkg")
    yield vrt(folder / "outer.vrt", "inner.vrt")
    union = '<OGRVRTUnionLayer name="all">{}</OGRVRTUnionLayer>'
    yield vrt(folder / "union.vrt", "outer.vrt", wrapper=union)
    yield QgsVectorLayer("?query=SELECT * FROM shown", "", "virtual")
    yield QgsVectorLayer(f"?layer=ogr:{path}:embedded", "", "virtual")
    joined, join = points(walk("a")), QgsVectorLayerJoinInfo()
    join.setJoinLayer(shown)
    joined.addJoin(join)
    yield joined
    (folder / "soft.gpkg").symlink_to(path)
    yield str(folder / "soft.gpkg")


def test_no_output_replaces_what_a_source_reads_whatever_wraps_it(own, fixes, tmp_path, project):
    for source in wrapped(own, tmp_path, project):
        assert "OUTPUT would replace INPUT" in refusal("build", source, OUTPUT=own, **FIELDS)
        message = refusal("assign", fixes, TEMPLATES=source, OUTPUT=own, **FIELDS)
        assert "OUTPUT would replace TEMPLATES" in message
    assert len(build(str(tmp_path / "union.vrt"), OUTPUT=table(own, "trips"), **FIELDS)) == 102
    assert rows(f"{own}|layername=fixes") == rows(fixes)


def test_any_layer_parameter_is_kept(own):
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("trajsift:build")
    algorithm.addParameter(QgsProcessingParameterVectorLayer("GATES"))
    with pytest.raises(InputError, match="OUTPUT would replace GATES"):
        Outputs(algorithm, {"GATES": own, "OUTPUT": own}, QgsProcessingContext()).check()


def test_the_table_behind_a_view_or_a_query_is_kept(own):
    with closing(sqlite3.connect(own)) as database, database:
        database.execute("CREATE VIEW few AS SELECT * FROM fixes")
        database.execute(
            "INSERT INTO gpkg_contents (table_name, data_type) VALUES ('few', 'attributes')"
        )
    for source in (f"{own}|layername=few", f"{own}|layername=few|subset=SELECT * FROM fixes"):
        assert "would replace INPUT" in refusal("build", source, OUTPUT=own, **FIELDS)


@pytest.mark.parametrize(
    ("name", "parameter", "output"),
    [
        ("a.shp", "REPORT", "a.dbf"),
        ("a.csv", "REPORT", "a.csvt"),
        ("a.csv", "OUTPUT", "a.shp"),
        ("a.shp", "OUTPUT", "hard.shp"),
    ],
)
def test_no_output_replaces_a_sidecar_or_a_hard_link(name, parameter, output, fixes, tmp_path):
    options = ["GEOMETRY=AS_WKT", "CREATE_CSVT=YES"] * name.endswith("csv")
    gdal.VectorTranslate(str(tmp_path / name), fixes, layerCreationOptions=options)
    (tmp_path / "a.prj").touch()
    (tmp_path / "hard.shp").hardlink_to(tmp_path / name)
    before, outputs = snapshot(tmp_path), {parameter: str(tmp_path / output)}
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("trajsift:sample")
    values = {"INPUT": str(tmp_path / name), **outputs}
    with pytest.raises(InputError, match=f"{parameter} would replace INPUT"):
        Outputs(algorithm, values, QgsProcessingContext()).check()
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("name", ["rtree_sites", "ÉTÉ", "sites"])
def test_a_geopackage_keeps_a_layer_of_any_name(name, fixes, tmp_path):
    path = str(tmp_path / "été.gpkg")
    gdal.VectorTranslate(path, fixes, layerName=name)
    for _ in range(2):
        saved = QgsVectorLayer(run("build", fixes, OUTPUT=path, **FIELDS)["OUTPUT"])
        assert len(list(saved.getFeatures(QgsRectangle(-180, -90, 180, 90)))) == 102
        del saved
    assert rows(f"{path}|layername={name}") == rows(fixes)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute('SELECT COUNT(*) FROM "rtree_été_geom"').fetchall() == [(102,)]


def test_a_mapinfo_table_outlasts_an_interchange_file_of_its_name(fixes, tmp_path):
    for suffix in ("tab", "mif"):
        run("build", fixes, OUTPUT=f"{tmp_path}/a.{suffix}", **FIELDS)
    assert len(rows(tmp_path / "a.tab")) == 102


def test_a_raster_that_has_the_name_of_its_file_is_kept(fixes, tmp_path):
    path = str(tmp_path / "map.gpkg")
    picture = gdal.GetDriverByName("GPKG").Create(path, 8, 8, 1)
    picture.SetGeoTransform([0, 1, 0, 0, 0, -1])
    picture.GetRasterBand(1).Fill(7)
    del picture
    assert "has a raster" in refusal("build", fixes, OUTPUT=table(path, "map"), **FIELDS)
    assert len(build(fixes, OUTPUT=path, **FIELDS)) == 102
    assert gdal.Open(path).ReadAsArray()[0].min() == 7


@pytest.mark.parametrize("linked", [False, True])
def test_a_geopackage_that_is_being_edited_keeps_its_saved_edits(
    linked, own, fixes, project, tmp_path
):
    """Were its locks dropped, the next program to close the file would delete its journal."""
    (tmp_path / "link.gpkg").symlink_to(own)
    edited = project.addMapLayer(QgsVectorLayer(str(tmp_path / "link.gpkg") if linked else own))

    def ask(query):
        script = (
            "import sqlite3, sys; database = sqlite3.connect(sys.argv[1]);"
            "print(database.execute(sys.argv[2]).fetchone()[0]); database.close()"
        )
        return int(subprocess.check_output([sys.executable, "-c", script, own, query]))

    edited.startEditing()
    for fid in range(1, 4):
        assert edited.changeAttributeValue(fid, 1, -1)
        assert edited.commitChanges(False)
        assert run("build", fixes, OUTPUT=table(own, "trips"), **FIELDS)
        assert ask("SELECT COUNT(*) FROM fixes WHERE id = -1") == fid
        assert ask("SELECT COUNT(*) FROM trips") == 102
        assert (tmp_path / "fixes.gpkg-wal").exists()


_MANY = """
fixes, path, name = sys.argv[1:]
for number in range(4):
    output = f"{path}|layername={name}{number}"
    processing.run("trajsift:build", dict(INPUT=fixes, ID_FIELD="id", OUTPUT=output))
print("done", flush=True)
"""


@pytest.mark.parametrize("name", ["new.gpkg", "fixes.gpkg"])
def test_runs_in_threads_and_processes_wait_their_turn(name, own, tmp_path):
    path = tmp_path / name

    def in_thread(name):
        algorithm = QgsApplication.processingRegistry().createAlgorithmById("trajsift:build")
        values = {"INPUT": own, "OUTPUT": table(path, name), **FIELDS}
        return algorithm.run(values, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)

    with ThreadPoolExecutor(6) as pool:
        children = [pool.submit(in_child, _MANY, own, path, name) for name in "pq"]
        assert all(ok for _, ok in pool.map(in_thread, "abcdefgh"))
        assert all("done" in child.result().stdout for child in children), children[0].result()
    written = [*"abcdefgh", *(f"{name}{number}" for name in "pq" for number in range(4))]
    assert [len(rows(f"{path}|layername={name}")) for name in written] == [102] * 16
    assert sorted(column(f"{path}|layername=layer_styles", "f_table_name")) == written
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("holder", ["a run", "another program"])
@pytest.mark.parametrize("cancel", [False, True])
def test_a_run_waits_until_it_may_write_or_is_cancelled(holder, cancel, own, fixes, tmp_path):
    lock = QLockFile(str(tmp_path / ".fixes.gpkg.lock"))
    other = sqlite3.connect(own, check_same_thread=False)
    if holder == "a run":
        lock.lock()
    else:
        other.execute("BEGIN IMMEDIATE")
    feedback = QgsProcessingFeedback()

    def release():
        lock.unlock()
        other.close()

    threading.Timer(1.5, feedback.cancel if cancel else release).start()
    values = {"feedback": feedback, "OUTPUT": table(own, "trips"), **FIELDS}
    if cancel:
        assert refusal("build", fixes, **values) == "Cancelled."
        release()
    else:
        run("build", fixes, **values)
    assert ("trips" in layer_names(own)) == (not cancel)


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_lines_that_are_not_yet_saved_are_written(suffix, tmp_path):
    given = layer("LineString", "name size:integer", [("LineString(0 0, 1 1)", "old", 1)])
    source = save(given, tmp_path / "lines.gpkg")
    source.startEditing()
    for wkt, unset in (("2 2, 3 3", True), ("4 4, 5 5", False), ("6 6, 6 6", True)):
        new = QgsVectorLayerUtils.createFeature(source, QgsGeometry.fromWkt(f"LineString({wkt})"))
        new.setAttributes([QgsUnsetAttributeValue()] * 3 if unset else ["Autogenerate", "new", 2])
        source.addFeature(new)
    outputs = {name: f"{tmp_path}/{name}.{suffix}" for name in ("OUTPUT", "SKIPPED")}
    result = run("build", source, **outputs)
    found = [(row["name"], row["size"]) for name in outputs for row in rows(result[name])]
    assert sorted(found, key=str) == [("new", 2), ("old", 1), (None, None), (None, None)]
    assert {row.get("fid_in") for row in rows(result["OUTPUT"])} <= {1, None}


@pytest.mark.parametrize("where", ["memory", "new", "joined"])
def test_the_aliases_of_the_inputs_fields_are_kept(where, own, tmp_path):
    given = [("LineString(0 0, 1 1)", "a", 1, 2), (None, "b", 3, 4)]
    source = layer("LineString", "name length:integer size:integer", given)
    for index, alias in enumerate(["Ship's name", "Größe", "Größe"]):
        source.setFieldAlias(index, alias)
    path = own if where == "joined" else tmp_path / "new.gpkg"
    outputs = {n: "memory:" if where == "memory" else table(path, n) for n in ("OUTPUT", "SKIPPED")}
    result = run("build", source, **outputs)
    for name in outputs:
        opened = result[name] if where == "memory" else QgsVectorLayer(result[name])
        assert [field.alias() for field in opened.fields()][-3:] == ["Ship's name", *["Größe"] * 2]


@pytest.mark.parametrize("suffix", ["kml", "gpx", "gml", "xlsx", "ods"])
@pytest.mark.parametrize("field", ["a b/c<é>", "1st (m²)", "name", "time", "x:y\x01"])
def test_unusual_text_is_written_to_xml(suffix, field, tmp_path):
    texts = ["a\x01", "a\x02", "a <b>&amp;", "<]]>", "<b>", "&lt;b&gt;", "\uffff", "😀 東京\n\"'"]
    given = [(f"LineString(0 {y}, 1 {y})", text) for y, text in enumerate(texts)]
    source = layer("LineString", "kept", given)
    source.dataProvider().renameAttributes({0: field})
    source.updateFields()
    result = run("build", source, OUTPUT=f"{tmp_path}/an é.{suffix}")
    found = rows(result["OUTPUT"] + "|layername=tracks" * (suffix == "gpx"))
    values = {value for row in found for value in row.values() if isinstance(value, str)}
    assert {"a_x0001_", "a_x0002_", "a <b>&amp;", "_xFFFF_"} <= values
    assert "codes such as" in result["log"]
