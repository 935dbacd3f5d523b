"""What users see of odd tracks: fields, deviations, the log and the report."""

import html
import re
from pathlib import Path

import numpy as np
import processing
import pytest
from layers import FIELDS, NOON, column, layer, parts, points, rows, run
from qgis.core import QgsRenderContext

FIELDS_WITH_NAME = "id:string time:double vessel_name:string"


@pytest.fixture(scope="module")
def harbour():
    """Thirty crossings of 14 km in an hour. In the middle of the last is a detour of 1.5 km."""
    random, fixes = np.random.default_rng(0), []
    along = np.linspace(0, 1, 61)
    for number in range(30):
        north = 50 + random.normal(0, 3e-4) + random.normal(0, 3e-5, len(along))
        name = f"Ferry {number}"
        if number == 29:
            north += 0.0135 * np.sin(np.pi * np.clip((along - 0.35) / 0.3, 0, 1))
            name = "<b>Stray & Co"
        fixes += [
            (10 + 0.2 * share, y, f"s{number:02}", NOON + 3600 * share, name)
            for share, y in zip(along.tolist(), north.tolist())
        ]
    return points(fixes, FIELDS_WITH_NAME)


@pytest.fixture(params=["cluster", "assign"])
def job(request, harbour):
    """An algorithm's name, with its parameters."""
    if request.param == "cluster":
        return "cluster", FIELDS
    templates = run("cluster", harbour, TEMPLATES="memory:", **FIELDS)["TEMPLATES"]
    return "assign", {"TEMPLATES": templates, **FIELDS}


def text_of(path):
    return html.unescape(re.sub("<[^>]*>", "", Path(path).read_text(encoding="utf-8")))


def test_an_odd_track_has_a_reason_and_its_stretch_is_drawn(job, harbour):
    result = run(job[0], harbour, DEVIATIONS="memory:", **job[1])
    tracks, (stretch,) = rows(result["OUTPUT"]), rows(result["DEVIATIONS"])
    assert column(tracks, "reason") == [None] * 29 + ["detour"]
    assert [row["oddness"] > 1 for row in tracks] == [False] * 29 + [True]
    assert (column(tracks, "nearest_id"), any(column(tracks, "partial"))) == ([1] * 30, False)
    names = ["traj_id", "reason", "oddness", "start_time", "end_time", "length", "offset"]
    assert result["DEVIATIONS"].fields().names() == [*names, "usual_id", "rank"]
    assert stretch["rank"] == 1
    assert stretch["usual_id"] in (
        column(tracks, "traj_id")[:29] if job[0] == "cluster" else [None]
    )
    assert [stretch[name] for name in names[:3]] == [tracks[-1][name] for name in names[:3]]
    assert stretch["offset"] == pytest.approx(1500, rel=0.15)
    (line,) = parts(stretch)
    assert 10.05 < line[0].x() < 10.09 < 10.11 < line[-1].x() < 10.15
    assert stretch["start_time"] == pytest.approx(line[0].m(), abs=0.001)
    assert result["ODD_COUNT"] == 1
    assert "oddness above 1: 1 (detour: 1)" in result["log"]


def test_the_report_names_an_odd_track_and_says_what_it_did_in_local_time(job, harbour, tmp_path):
    given = {"KEEP_FIELDS": "vessel_name", "TIME_ZONE": "Asia/Tokyo", **job[1]}
    text = text_of(run(job[0], harbour, REPORT=str(tmp_path / "r.html"), **given)["REPORT"])
    sentence = r"<b>Stray & Co \(s29\) left route 1 for [\d.]+ km at 21:[12]\d, up to 1.\d km off\."
    assert re.search(sentence, text)
    assert "Starting hour (Asia/Tokyo)" in text


def test_deviations_arrive_on_top_and_styled_by_reason(job, harbour, project):
    outputs = dict.fromkeys(["OUTPUT", "DEVIATIONS"], "TEMPORARY_OUTPUT")
    processing.runAndLoadResults(f"trajsift:{job[0]}", {"INPUT": harbour, **job[1], **outputs})
    top = project.layerTreeRoot().layerOrder()[0]
    assert top.name() == "Deviations – test"
    assert [category.label() for category in top.renderer().categories()] == ["detour (1)"]
    assert "reason" in top.renderer().usedAttributes(QgsRenderContext())


@pytest.mark.parametrize(("west", "south"), [(179.9, -17), (10, 89.5), (-60, 0)])
@pytest.mark.parametrize("algorithm", ["cluster", "assign"])
def test_a_report_copes_with_seams_pauses_and_missing_times(algorithm, west, south, tmp_path):
    def line(*fixes):
        return ", ".join(f"{(west + x + 180) % 360 - 180} {south + y} {m}" for x, y, m in fixes)

    def crossing(north, bulge=0, pace=600):
        fixes = [(i / 100, north + bulge * (8 < i < 12), NOON + pace * i) for i in range(21)]
        return f"MultiLineStringM(({line(*fixes[:5])}), ({line(*fixes[5:])}))"

    usual = [(crossing(i / 1e5), None) for i in range(20)]
    odd = [(crossing(0, 0.04, pace=0), "Stray"), (crossing(-60), " ")]
    source, path = layer("MultiLineStringM", "name", usual + odd), tmp_path / "r.html"
    routes = {"TEMPLATES": layer("MultiLineStringM", "name", usual[:1])}
    given = {"GROUP_FIELD": "name", **(routes if algorithm == "assign" else {})}
    result = run(algorithm, source, REPORT=str(path), DEVIATIONS="memory:", **given)
    assert {"21", "22"} <= set(column(result["DEVIATIONS"], "traj_id"))
    assert not re.search(r"\b(nan|inf|None|NULL)\b", path.read_text(encoding="utf-8"))
    assert "Track 22 went a way of its own" in text_of(path)
    assert not re.search(r"Stray \(21\) [^.]* at \d", text_of(path))


@pytest.mark.parametrize("suffix", ["gpkg", "geojson", "fgb", "shp"])
def test_saved_templates_know_a_variant_that_has_no_route(suffix, tmp_path):
    def crossings(*bulges):
        along = np.linspace(0, 1, 61)
        bump = np.sin(np.pi * np.clip((along - 0.35) / 0.3, 0, 1))
        fixes = [
            (10 + 0.2 * share, y, f"s{number:02}", NOON + 3600 * share, "")
            for number, bulge in enumerate(bulges)
            for share, y in zip(along.tolist(), (50 + number * 1e-5 + bulge * bump).tolist())
        ]
        return points(fixes, FIELDS_WITH_NAME)

    path = str(tmp_path / f"routes.{suffix}")
    run("cluster", crossings(*[0] * 30, *[0.02] * 4), TEMPLATES=path, MIN_SIZE=10, **FIELDS)
    result = run("assign", crossings(0, 0.02, -0.02), TEMPLATES=path, **FIELDS)
    variant = "detour" if suffix == "shp" else None  # a Shapefile cuts the traffic short
    assert column(result["OUTPUT"], "reason") == [None, variant, "detour"]
