"""A run delivers all its outputs whole, or fails and leaves every existing file as it was."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import processing
import pytest
from layers import FIELDS, column, refusal, rows, run
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsRemappingSinkDefinition,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QEventLoop

from trajsift.ui.outputs import geopackage
from trajsift.ui.outputs.ogr_files import layer_names

FORMATS = ["gpkg", "shp", "fgb", "kml", "xlsx", "csv", "geojson", "gml", "sqlite", "parquet"]


def snapshot(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def table(path, name):
    return f"ogr:dbname='{path}' table=\"{name}\" (geom)"


def fewer(fixes):
    source = QgsVectorLayer(fixes)
    source.setSubsetString("id <= 10")
    return source


@pytest.fixture
def archive(fixes, tmp_path):
    """A GeoPackage whose one layer is `fixes`."""
    path = tmp_path / "archive.gpkg"
    path.write_bytes(Path(fixes).read_bytes())
    return path


def in_child(script, *arguments):
    """Run a script in a new process that has QGIS and the plugin."""
    return subprocess.run(
        [sys.executable, "-c", _START + script, *arguments],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )


_START = """
import resource, signal, sys
from pathlib import Path
from qgis.core import QgsProcessingException, QgsProcessingFeedback
from qgis.testing import start_app
start_app()
import processing, trajsift
processing.core.Processing.Processing.initialize()
plugin = trajsift.classFactory(None)
plugin.initProcessing()
"""

# Is killed when the first output is written, and the second is begun.
_KILLED = """
fixes, folder = sys.argv[1:]

class Fatal(QgsProcessingFeedback):
    def isCanceled(self):
        if any(Path(folder).glob(".*/*/b.geojson")):
            signal.raise_signal(signal.SIGKILL)
        return False

values = {"INPUT": fixes, "ID_FIELD": "id", "TIME_FIELD": "time"}
outputs = {"OUTPUT": f"{folder}/a.gpkg", "SEGMENTS": f"{folder}/b.geojson"}
processing.run("trajsift:sample", {**values, **outputs}, feedback=Fatal())
"""

# Runs Build Trajectories under each of several limits on the size of a file.
_LIMITED = """
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
fixes, folder, *suffixes = sys.argv[1:]

def build(path, limit):
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, -1))
    values = {"INPUT": fixes, "ID_FIELD": "id", "TIME_FIELD": "time", "OUTPUT": str(path)}
    try:
        return processing.run("trajsift:build", values) and "delivered"
    except QgsProcessingException as error:
        return "refused" if "OUTPUT could not be written" in str(error) else repr(error)

for suffix in suffixes:
    path = Path(folder, suffix, f"out.{suffix}")
    path.parent.mkdir(exist_ok=True)
    assert build(path, -1) == "delivered"
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    size = max(map(len, before.values()))
    for limit in (0, size // 3, size * 9 // 10, size - 200):
        outcome = build(path, limit)
        after = {each: each.is_file() and each.read_bytes() for each in path.parent.iterdir()}
        print("outcome", suffix, limit, outcome, after == before, flush=True)
"""


def test_a_full_disk_is_a_failure_and_changes_nothing(fixes, archive, tmp_path):
    (tmp_path / "in.gpkg").mkdir()
    archive.rename(tmp_path / "in.gpkg" / "out.in.gpkg")  # the output joins another layer there
    suffixes = [*FORMATS, "in.gpkg"]
    done = in_child(_LIMITED, fixes, tmp_path, *suffixes)
    outcomes = [line for line in done.stdout.splitlines() if line.startswith("outcome")]
    assert len(outcomes) == 4 * len(suffixes), done.stderr
    assert [line for line in outcomes if not line.endswith("refused True")] == []


@pytest.mark.parametrize("shared", [False, True], ids=["files", "one GeoPackage"])
def test_cancel_at_any_moment_changes_nothing(shared, fixes, archive, tmp_path):
    outputs = {
        "OUTPUT": table(archive, "sample") if shared else str(tmp_path / "sample.gpkg"),
        "TRAJECTORIES": table(archive, "all") if shared else str(tmp_path / "all.shp"),
        "REPORT": str(tmp_path / "report.html"),
    }

    class Impatient(QgsProcessingFeedback):
        """Cancels at the last of so many looks that come after the first draft is begun."""

        looks = 0

        def isCanceled(self):  # noqa: N802
            self.looks -= any(tmp_path.glob(".trajsift-*"))
            return self.looks == 0 and self.armed

    def attempt(looks, size):
        feedback = Impatient()
        feedback.looks, feedback.armed = looks, looks > 0
        return feedback, {"feedback": feedback, "SIZE": size, **outputs, **FIELDS}

    counter, values = attempt(0, 3)
    run("sample", fixes, **values)
    before, total = snapshot(tmp_path), -counter.looks
    for looks in {1, total // 3, total // 2, total - 3, total - 1, total}:
        assert refusal("sample", fixes, **attempt(looks, 3)[1]) == "Cancelled."
        assert snapshot(tmp_path) == before


def test_a_killed_run_changes_nothing(fixes, tmp_path):
    outputs = {"OUTPUT": tmp_path / "a.gpkg", "SEGMENTS": tmp_path / "b.geojson"}
    run("sample", fewer(fixes), **{name: str(path) for name, path in outputs.items()}, **FIELDS)
    before = snapshot(tmp_path)
    assert in_child(_KILLED, fixes, tmp_path).returncode == -signal.SIGKILL
    assert {k: v for k, v in snapshot(tmp_path).items() if not k.startswith(".")} == before


@pytest.mark.parametrize("locked", ["a.gpkg", "b.dbf", "c.html"])
def test_a_file_that_is_locked_at_the_last_moment_undoes_the_others(
    locked, fixes, archive, tmp_path, monkeypatch
):
    outputs = {"OUTPUT": "a.gpkg", "TRAJECTORIES": "b.shp", "REPORT": "c.html"}
    outputs = {name: str(tmp_path / file) for name, file in outputs.items()}
    run("sample", fewer(fixes), **outputs, **FIELDS)
    before, replace = snapshot(tmp_path), os.replace

    def as_on_windows(source, target):
        if Path(target).name == locked:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    message = refusal("sample", fixes, SEGMENTS=table(archive, "new"), **outputs, **FIELDS)
    assert "Access is denied" in message
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(sys.platform != "linux", reason="it lists open files through /proc")
@pytest.mark.parametrize("suffix", FORMATS)
def test_no_file_is_open_when_it_is_moved_as_windows_requires(suffix, fixes, tmp_path, monkeypatch):
    held, replace = [], os.replace

    def watched(source, target):
        files = (os.path.realpath(link) for link in Path("/proc/self/fd").iterdir())
        held.extend(file for file in files if file.startswith(str(tmp_path)))
        replace(source, target)

    monkeypatch.setattr(os, "replace", watched)
    outputs = {name: f"{tmp_path}/{name}.{suffix}" for name in ("OUTPUT", "SEGMENTS")}
    for _ in range(2):
        run("sample", fewer(fixes), **outputs, **FIELDS)
    assert [file for file in held if not file.endswith(".lock")] == []


def test_a_geopackage_that_another_program_is_writing_fails_the_whole_run(
    fixes, archive, tmp_path, monkeypatch
):
    before = snapshot(tmp_path)
    monkeypatch.setattr(geopackage, "PATIENCE", 0.3)
    with closing(sqlite3.connect(archive)) as other:
        other.execute("BEGIN IMMEDIATE")
        outputs = {"OUTPUT": str(tmp_path / "new.gpkg"), "SKIPPED": table(archive, "left")}
        message = refusal("build", fixes, **outputs, **FIELDS)
    assert "SKIPPED could not be written" in message
    assert "database is locked" in message
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
def test_no_output_replaces_an_input(suffix, fixes, tmp_path, project):
    path = tmp_path / f"lines.{suffix}"
    run("build", fixes, OUTPUT=str(path), **FIELDS)
    (tmp_path / "link").symlink_to(tmp_path)
    loaded, before = project.addMapLayer(QgsVectorLayer(str(path))), snapshot(tmp_path)
    spellings = [path, tmp_path / "link" / path.name, os.path.relpath(path)]
    spellings += [table(path, "LINES"), path.with_suffix("")] * (suffix == "gpkg")
    for output in map(str, spellings):
        for source in (str(path), loaded, loaded.id(), f"ogr://{path}"):
            assert "OUTPUT would replace INPUT" in refusal("build", source, OUTPUT=output)
        message = refusal("assign", fixes, TEMPLATES=str(path), OUTPUT=output, **FIELDS)
        assert "OUTPUT would replace TEMPLATES" in message
    assert snapshot(tmp_path) == before


def test_no_output_replaces_a_text_input(fixes):
    text = Path(fixes).with_suffix(".csv")
    uri = f"delimitedtext://{text.as_uri()}?xField=x&yField=y&crs=EPSG:4326"
    for source in (uri, str(text)):
        assert "SKIPPED would replace INPUT" in refusal(
            "build", source, SKIPPED=str(text), **FIELDS
        )


def test_no_step_of_a_bundled_model_replaces_its_input_or_another_steps_output(archive, tmp_path):
    before, both = snapshot(tmp_path), str(tmp_path / "both.gpkg")
    for words, outputs in {
        "clusters would replace INPUT": {"clusters": table(archive, "fixes")},
        "clusters would replace trips": {"clusters": both, "trips": both},
    }.items():
        assert words in refusal("fixestoroutes", str(archive), **outputs, **FIELDS)
    assert snapshot(tmp_path) == before


def test_two_outputs_on_one_path_are_refused(fixes, tmp_path):
    path = tmp_path / "both.gpkg"
    for other in (str(path), table(path, "both")):
        message = refusal("build", fixes, OUTPUT=str(path), SKIPPED=other, **FIELDS)
        assert "SKIPPED would replace OUTPUT" in message
    assert snapshot(tmp_path) == {}


def test_an_existing_geopackage_keeps_its_other_layers(fixes, archive):
    for source, count in ((fewer(fixes), 10), (str(archive), 102)):
        result = run("build", source, OUTPUT=str(archive), **FIELDS)
        expected = rows(run("build", source, **FIELDS)["OUTPUT"])
        assert rows(result["OUTPUT"]) == [{"fid": n, **row} for n, row in enumerate(expected, 1)]
        assert QgsVectorLayer(result["OUTPUT"]).featureCount() == count
        assert "as the layer 'archive'" in result["log"]
    assert rows(f"{archive}|layername=fixes") == rows(fixes)
    assert column(f"{archive}|layername=layer_styles", "f_table_name") == ["archive"]


def test_a_replaced_layer_keeps_the_styles_that_the_user_saved(fixes, tmp_path):
    path = str(tmp_path / "out.gpkg")
    saved = QgsVectorLayer(run("build", fixes, OUTPUT=path, **FIELDS)["OUTPUT"])
    (getattr(saved, "saveStyleToDatabaseV2", None) or saved.saveStyleToDatabase)(
        "mine", "", True, ""
    )
    del saved
    run("build", fixes, OUTPUT=path, **FIELDS)
    styles = rows(f"{path}|layername=layer_styles")
    assert {s["styleName"]: s["useAsDefault"] for s in styles} == {"mine": False, "TrajSift": True}


def test_an_existing_geopackage_keeps_its_rasters(fixes, tmp_path):
    path = str(tmp_path / "map.gpkg")
    picture = gdal.GetDriverByName("GPKG").Create(path, 8, 8, 1, options=["RASTER_TABLE=photo"])
    picture.SetGeoTransform([0, 1, 0, 0, 0, -1])
    picture.GetRasterBand(1).Fill(7)
    del picture
    assert len(rows(run("build", fixes, OUTPUT=path, **FIELDS)["OUTPUT"])) == 102
    assert gdal.Open(path).ReadAsArray()[0].min() == 7


@pytest.mark.parametrize("name", ["new.gpkg", "archive.gpkg"])
def test_outputs_can_be_layers_of_one_geopackage(name, fixes, archive, tmp_path):
    path = tmp_path / name
    outputs = {"OUTPUT": table(path, "ship's tracks"), "TEMPLATES": table(path, "routes")}
    for _ in range(2):
        result = run("cluster", fixes, **outputs, **FIELDS)
        assert len(rows(result["OUTPUT"])) == 102
        assert len(rows(result["TEMPLATES"])) == result["CLUSTER_COUNT"]
        assert QgsVectorLayer(result["TEMPLATES"]).labelsEnabled()
    assert set(layer_names(path)) - {"fixes"} == {"ship's tracks", "routes", "layer_styles"}


def test_a_workbook_with_other_sheets_is_refused(fixes, tmp_path):
    path = str(tmp_path / "book.xlsx")
    gdal.VectorTranslate(path, fixes, layerName="one", limit=2)
    gdal.VectorTranslate(path, fixes, layerName="two", limit=2, accessMode="update")
    assert "other layers" in refusal("build", fixes, OUTPUT=path, **FIELDS)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
@pytest.mark.parametrize("in_project", [True, False])
def test_a_layer_that_is_open_does_not_hide_the_new_result(
    suffix, in_project, fixes, project, tmp_path
):
    path = str(tmp_path / f"out.{suffix}")
    run("build", fewer(fixes), OUTPUT=path, **FIELDS)
    shown = QgsVectorLayer(path)
    if in_project:
        project.addMapLayer(shown)
    assert len(rows(shown)) == 10
    run("build", fixes, OUTPUT=path, **FIELDS)
    assert len(rows(path)) == 102
    if in_project:
        assert len(rows(shown)) == shown.featureCount() == 102
        shown.startEditing()
        assert "being edited" in refusal("build", fixes, OUTPUT=path, **FIELDS)


def test_a_background_task_replaces_a_layer_beside_its_own_open_input(archive, project):
    """This is how the dialog runs an algorithm."""
    source = project.addMapLayer(QgsVectorLayer(f"{archive}|layername=fixes"))
    output = table(archive, "trips")
    shown = project.addMapLayer(
        QgsVectorLayer(run("build", fewer(str(archive)), OUTPUT=output, **FIELDS)["OUTPUT"])
    )
    context, loop, done = QgsProcessingContext(), QEventLoop(), []
    context.setProject(project)
    algorithm = QgsApplication.processingRegistry().algorithmById("trajsift:build")
    values = {
        "INPUT": source.id(),
        "OUTPUT": QgsProcessingOutputLayerDefinition(output, project),
        **FIELDS,
    }
    task = QgsProcessingAlgRunnerTask(algorithm, values, context)
    task.executed.connect(lambda *outcome: (done.extend(outcome), loop.quit()))
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    assert done[0]
    assert list(context.layersToLoadOnCompletion()) == [done[1]["OUTPUT"]] == [shown.source()]
    assert (len(rows(shown)), len(rows(source))) == (102, 3060)


def test_a_replaced_file_keeps_its_link_and_permissions_but_not_its_index(fixes, tmp_path):
    real, link = tmp_path / "real.shp", tmp_path / "link.shp"
    run("build", fewer(fixes), OUTPUT=str(real), **FIELDS)
    real.with_suffix(".qix").write_bytes(b"stale")
    real.chmod(0o640)
    link.symlink_to(real)
    run("build", fixes, OUTPUT=str(link), **FIELDS)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, len(rows(real))) == (True, 0o640, 102)
    assert not real.with_suffix(".qix").exists()


def test_a_destination_that_cannot_be_written_is_refused_before_any_work(fixes, tmp_path):
    feedback = QgsProcessingFeedback()
    message = refusal("build", fixes, feedback=feedback, OUTPUT=f"{tmp_path}/no/a.gpkg", **FIELDS)
    assert "OUTPUT could not be written" in message
    assert feedback.progress() == 0


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anything")
def test_a_read_only_file_is_not_replaced(fixes, tmp_path):
    path = tmp_path / "kept.geojson"
    path.write_text("kept")
    path.chmod(0o444)
    assert "not a file that can be written" in refusal("build", fixes, OUTPUT=str(path), **FIELDS)
    assert path.read_text() == "kept"


def test_rows_can_be_appended_to_a_layer(fixes, tmp_path):
    path = str(tmp_path / "all.gpkg")
    run("build", fewer(fixes), OUTPUT=path, **FIELDS)
    mapping = QgsRemappingSinkDefinition()
    mapping.addMappedField("traj_id", QgsProperty.fromField("traj_id"))
    mapping.setDestinationFields(QgsVectorLayer(path).fields())
    output = QgsProcessingOutputLayerDefinition(path)
    output.setRemappingDefinition(mapping)
    run("build", fixes, OUTPUT=output, **FIELDS)
    assert len([name for name in column(path, "traj_id") if name]) == 112


def test_a_file_arrives_in_the_project_from_its_final_place(fixes, project, tmp_path):
    outputs = {"OUTPUT": str(tmp_path / "a"), "TEMPLATES": table(tmp_path / "b.gpkg", "routes")}
    processing.runAndLoadResults("trajsift:cluster", {"INPUT": fixes, **outputs, **FIELDS})
    sources = sorted(each.source() for each in project.mapLayers().values() if each.featureCount())
    assert sources == [f"{tmp_path}/a.gpkg", f"{tmp_path}/b.gpkg|layername=routes"]
