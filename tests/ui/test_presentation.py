"""Styles, reports and dialog texts."""

import re
from pathlib import Path

import processing
import pytest
from layers import FIELDS, layer, run
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsRenderContext,
    QgsVectorLayer,
)

from trajsift.ui.formats import show_duration, show_share

SHARED = {"INPUT", "ID_FIELD", "TIME_FIELD", "TRIPS", "MAX_GAP"}


def colours(source):
    """Return the colour in which each `cluster_id` is drawn."""
    renderer, context = source.renderer().clone(), QgsRenderContext()
    context.expressionContext().appendScope(QgsExpressionContextUtils.layerScope(source))
    renderer.startRender(context, source.fields())
    found = {
        feature["cluster_id"] or 0: renderer.symbolForFeature(feature, context).color().name()
        for feature in source.getFeatures()
    }
    renderer.stopRender(context)
    return found


def loaded(project, algorithm, source, **parameters):
    """Run as a dialog does, and return the layers that arrive in the project, by name."""
    processing.runAndLoadResults(f"trajsift:{algorithm}", {"INPUT": source, **FIELDS, **parameters})
    return {each.name(): each for each in project.mapLayers().values()}


def test_clusters_arrive_named_and_in_matching_colours(project, fixes):
    outputs = dict.fromkeys(["OUTPUT", "TEMPLATES", "CORRIDORS"], "TEMPORARY_OUTPUT")
    found = loaded(project, "cluster", fixes, **outputs)
    members, routes, corridors = (
        found[f"{n} – fixes"] for n in ("Clusters", "Routes", "Corridors")
    )
    assert colours(members) == {0: "#a0a0a0", **colours(routes)}
    assert colours(routes) == colours(corridors)
    assert len(set(colours(routes).values())) == 3
    assert routes.labelsEnabled()
    assert members.temporalProperties().isActive()
    assert members.temporalProperties().endField() == "end_time"


def test_the_sample_arrives_with_widths_and_the_segments_with_a_ramp(project, fixes):
    found = loaded(project, "sample", fixes, OUTPUT="TEMPORARY_OUTPUT", SEGMENTS="TEMPORARY_OUTPUT")
    assert "weight" in found["Sample – fixes"].renderer().symbol().usedAttributes(
        QgsRenderContext()
    )
    ramp = found["Segments – fixes"].renderer()
    assert all(ramp.symbolForValue(f["votes"]) for f in found["Segments – fixes"].getFeatures())


def test_a_geopackage_carries_its_style(fixes, tmp_path):
    saved = QgsVectorLayer(
        run("cluster", fixes, OUTPUT=str(tmp_path / "c.gpkg"), **FIELDS)["OUTPUT"]
    )
    assert len(set(colours(saved).values())) == 4
    assert saved.temporalProperties().endField() == "end_time"


@pytest.mark.parametrize(
    ("algorithm", "extra"),
    [
        ("sample", {}),
        ("cluster", {"GROUP_FIELD": "id"}),
        ("assign", {"GROUP_FIELD": "id", "TEMPLATE_ID_FIELD": "id"}),
    ],
)
def test_a_report_is_self_contained_and_keeps_users_text_as_text(algorithm, extra, tmp_path):
    given = [(f"LineString(10 50.00{i}, 10.2 50.00{i})", f"<script>{i}&é") for i in range(6)]
    source = layer("LineString", "id", [*given, (None, "lost")])
    source.setName("<img src=x>")
    path = tmp_path / "r.html"
    routes = {"TEMPLATES": source} if algorithm == "assign" else {}
    run(algorithm, source, ID_FIELD="id", MIN_LENGTH=5, REPORT=str(path), **extra, **routes)
    page = path.read_text(encoding="utf-8")
    assert not re.search(r"<(script|img|link)|https?:|url\(|\bnan\b", page)
    assert re.search(r"&lt;script&gt;\d&amp;é", page)
    assert "no geometry: 1" in page
    assert "<td>MIN_LENGTH</td><td>5</td>" in page
    assert page.count("<svg") >= 3


@pytest.mark.parametrize(
    ("name", "shown", "created"),
    [
        ("build", set(), {"OUTPUT"}),
        ("places", {"PLACE_RADIUS"}, {"OUTPUT", "STOPS", "FLOWS", "REPORT"}),
        ("network", {"WIDTH", "MIN_COUNT", "ROADS", "GROUP_FIELD"}, {"OUTPUT", "REPORT"}),
        ("sample", {"SIZE", "AXIS"}, {"OUTPUT", "SEGMENTS", "REPORT"}),
        (
            "cluster",
            {"DETAIL", "CLUSTERS", "MAX_DISTANCE", "GROUP_FIELD"},
            {"OUTPUT", "TEMPLATES", "DEVIATIONS", "REPORT"},
        ),
        (
            "assign",
            {"TEMPLATES", "MAX_DISTANCE", "GROUP_FIELD"},
            {"OUTPUT", "DEVIATIONS", "REPORT"},
        ),
    ],
)
def test_a_dialog_shows_little_and_explains_everything(name, shown, created):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    every, flags = algorithm.parameterDefinitions(), Qgis.ProcessingParameterFlag
    inputs = [p for p in every if not p.isDestination()]
    assert {p.name() for p in inputs if not p.flags() & flags.Advanced} == SHARED | shown
    assert {p.name() for p in every if p.isDestination() and p.createByDefault()} == created
    required = [p for p in every if not p.flags() & flags.Optional and p.defaultValue() is None]
    assert {p.name() for p in required} <= {"INPUT", "TEMPLATES"}
    assert all(p.help() for p in every)
    assert algorithm.shortHelpString()
    assert "trajectory" in algorithm.tags()
    assert Path(algorithm.svgIconPath()).exists()


def test_batch_mode_runs_each_row(project, fixes, tmp_path):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("trajsift:sample")
    blanks = {p.name(): p.defaultValue() for p in algorithm.parameterDefinitions()}
    paths = {size: str(tmp_path / f"{size}.gpkg") for size in (3, 7)}
    dialog = BatchAlgorithmDialog(algorithm)
    dialog.execute(
        [
            {**blanks, "INPUT": fixes, **FIELDS, "SIZE": n, "OUTPUT": path}
            for n, path in paths.items()
        ]
    )
    while not dialog.runButton().isEnabled():
        QgsApplication.processEvents()
    assert {size: QgsVectorLayer(path).featureCount() for size, path in paths.items()} == {
        3: 3,
        7: 7,
    }


def test_a_report_leads_with_the_busiest_routes_and_folds_the_rest(tmp_path):
    sizes = range(17, 2, -1)
    given = [(f"LineString(10 {size}, 10.2 {size})",) for size in sizes for _ in range(size)]
    path = tmp_path / "r.html"
    run("cluster", layer("LineString", "", given), REPORT=str(path))
    shown, folded = path.read_text(encoding="utf-8").split("<details>")
    assert ">#1 (17)</text>" in shown
    assert re.findall(r">#(\d+)</b>", shown) == [str(number) for number in range(1, 13)]
    assert re.findall(r">#(\d+)</b>", folded) == ["13", "14", "15"]
    assert "Other routes: 3, with 8.0% of all tracks" in folded


def test_a_report_shows_the_largest_groups_and_counts_the_rest(tmp_path):
    kinds = ["bus"] * 4 + ["tram"] * 3 + [None] * 2 + ["a", "b", "c", "d"]
    source = layer("LineString", "kind", [("LineString(10 50, 10.2 50)", kind) for kind in kinds])
    path = tmp_path / "r.html"
    run("cluster", source, GROUP_FIELD="kind", REPORT=str(path))
    bars = re.findall(r'title="([^"]*)".*?<span>(\d+)<', path.read_text(encoding="utf-8"))
    assert bars == [("bus", "4"), ("tram", "3"), ("(no value)", "2"), ("a", "1"), ("3 others", "3")]


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [
        (42, "42 s"),
        (120, "2 min"),
        (131, "2 min 11 s"),
        (3590, "1 h"),
        (4140, "1 h 9 min"),
        (2e5, "2 d 8 h"),
        (40000, "11 h"),
    ],
)
def test_a_duration_is_shown_in_its_two_largest_units(seconds, shown):
    assert show_duration(seconds, clock=True) == shown


def test_a_share_is_all_or_nothing_only_if_it_is_exactly_so():
    shares = [0, 0.0004, 0.042, 0.5, 0.997, 0.9999, 1]
    assert list(map(show_share, shares)) == [
        "0%",
        "<0.1%",
        "4.2%",
        "50%",
        "99.7%",
        ">99.9%",
        "100%",
    ]


def test_routes_are_labelled_with_their_volume(project, fixes):
    routes = loaded(project, "cluster", fixes, TEMPLATES="TEMPORARY_OUTPUT")["Routes – fixes"]
    label, context = QgsExpression(routes.labeling().settings().fieldName), QgsExpressionContext()
    context.setFeature(next(routes.getFeatures()))
    assert label.evaluate(context) == "#1 (50)"
