"""Fields' aliases, the group of a run's layers, and the names of reports."""

import re
from pathlib import Path

import processing
import pytest
from layers import FIELDS, NOON, layer, points, run, walk
from qgis.core import QgsApplication, QgsVectorLayer
from qgis.PyQt.QtCore import QDateTime

from trajsift.core.base.text import set_translator
from trajsift.ui.aliases import aliases

TEMPORARY = "TEMPORARY_OUTPUT"
ROOT = Path(__file__).resolve().parents[2]


def shown(source):
    return {field.name(): field.alias() for field in source.fields()}


def test_no_algorithm_writes_a_field_without_an_alias(fixes):
    trips = run("cluster", fixes, TEMPLATES="memory:", **FIELDS)
    area = QgsVectorLayer(fixes).extent()
    line = f"LineString({area.xMinimum()} {area.yMinimum()}, {area.xMaximum()} {area.yMaximum()})"
    given = {
        **FIELDS,
        "INPUT": fixes,
        "TEMPLATES": trips["TEMPLATES"],
        "GATES": layer("LineString", "", [(line,)]),
        "ZONES": layer("Polygon", "", [(area.asWktPolygon(),)]),
        "FOLDER": str(Path(fixes).parent),
        "PATTERN": "*.gpkg",
    }
    days = [QDateTime.fromSecsSinceEpoch(int(NOON) + 86400 * day) for day in range(28)]
    fields = "cluster_id:integer time:datetime duration:double"
    month = layer("None", fields, [(None, 1, day, 60) for day in days])
    special = {"compare": {"INPUT": month, "SPLIT": days[14]}}
    seen = set()
    for algorithm in QgsApplication.processingRegistry().providerById("trajsift").algorithms():
        if algorithm.groupId() != "models":
            every = algorithm.parameterDefinitions()
            sinks = {each.name(): "memory:" for each in every if each.type() == "sink"}
            values = {**given, **special.get(algorithm.name(), {}), **sinks}
            results = processing.run(algorithm.id(), values)
            for output in sinks:
                bare = {name for name, alias in shown(results[output]).items() if not alias}
                assert bare <= {"id", "time", "fid_in"}, (algorithm.id(), output)
                seen |= set(shown(results[output]))
    assert {"tol_path", "link_id", "heading", "place_id", "gain"} <= seen


def test_every_field_in_the_reference_has_an_alias():
    named, column = set(), None
    for line in (ROOT / "docs" / "reference.md").read_text(encoding="utf-8").splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) < 3:
            column = None
        elif column is None:
            column = next((i for i, cell in enumerate(cells) if cell in ("field", "fields")), 0)
        else:
            named |= set(re.findall(r"`([a-z][a-z_0-9]*)`", cells[column]))
    assert len(named) > 40
    assert named - set(aliases()) == set()


def test_no_two_fields_share_an_alias():
    assert len(set(aliases().values())) == len(aliases())


@pytest.mark.parametrize(
    ("crs", "time_format", "units"),
    [
        ("EPSG:4326", "seconds", ("m", "s", "m/s")),
        ("EPSG:2263", "seconds", ("m", "s", "m/s")),
        ("", "seconds", ("layer units", "s", "layer units/s")),
        ("EPSG:4326", "counter", ("m", "ticks", "m/tick")),
    ],
)
def test_units_follow_the_crs_and_the_kind_of_time(crs, time_format, units):
    source = points(walk("a", 30), crs=crs)
    results = run("build", source, FIXES="memory:", TIME_FORMAT=time_format, TRIPS=1, **FIELDS)
    found = shown(results["FIXES"]) | shown(results["OUTPUT"])
    expected = [f"{name} ({unit})" for name, unit in zip(("Length", "Duration", "Speed"), units)]
    assert "Aliases" not in results["log"]
    assert [found["length"], found["duration"], found["speed"]] == expected


def test_the_inputs_fields_get_no_unit_of_ours_and_no_alias_twice():
    knots = layer("LineString", "speed:double", [("LineString(10 50, 10.2 50)", 12)] * 4)
    clustered = run("cluster", knots)["OUTPUT"]
    assert shown(clustered)["speed"] == ""
    again = shown(run("cluster", clustered)["OUTPUT"])
    assert (again["oddness"], again["oddness_in"]) == ("Oddness", "Oddness [oddness_in]")


def test_a_geopackage_keeps_the_aliases_of_layers_and_tables(fixes, tmp_path):
    paths = {name: str(tmp_path / f"{name}.gpkg") for name in ("OUTPUT", "PASSAGES")}
    run("network", fixes, **paths, **FIELDS)
    links = QgsVectorLayer(paths["OUTPUT"])
    assert shown(links)["length"] == "Length (m)"
    assert 'name="Length (m)"' in links.getStyleFromDatabase("1")[0]
    assert shown(QgsVectorLayer(paths["PASSAGES"]))["link_id"] == "Link id"


def test_aliases_are_translated():
    set_translator(lambda text: {"Length": "Länge"}.get(text, text))
    try:
        assert aliases()["length"] == "Länge (m)"
    finally:
        set_translator(str)


def tree(project):
    groups = project.layerTreeRoot().children()
    return {group.name(): [node.name() for node in group.children()] for group in groups}


def test_each_run_arrives_in_a_group_of_its_own(project, fixes):
    values = {"INPUT": fixes, "OUTPUT": TEMPORARY, "TEMPLATES": TEMPORARY, **FIELDS}
    for _ in range(2):
        processing.runAndLoadResults("trajsift:cluster", dict(values))
    layers = ["Routes – fixes", "Clusters – fixes"]
    name = "Coarse-to-Fine Clustering – fixes"
    assert tree(project) == {f"{name} (2)": layers, name: layers}


def test_all_the_steps_of_a_model_share_a_group(project, fixes):
    outputs = dict.fromkeys(["trips", "clusters", "routes"], TEMPORARY)
    processing.runAndLoadResults("trajsift:fixestoroutes", {"INPUT": fixes, **FIELDS, **outputs})
    layers = ["Routes – fixes", "Clusters – fixes", "Trips – fixes"]
    assert tree(project) == {"Fixes to Trips to Routes – fixes": layers}


def test_only_a_temporary_report_is_named_for_its_algorithm_and_input(tmp_path):
    source = layer("LineString", "", [("LineString(10 50, 10.2 50)",)] * 4)
    source.setName("../a:b")
    path = Path(run("sample", source, REPORT=TEMPORARY)["REPORT"])
    assert path.name == "Trajectory Sampling – a b.html"
    assert "<title>Trajectory Sampling – ../a:b</title>" in path.read_text(encoding="utf-8")
    chosen = str(tmp_path / "report.html")
    assert run("sample", source, REPORT=chosen)["REPORT"] == chosen
