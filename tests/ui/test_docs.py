"""The docs' examples give the right results, their names are real, and their links resolve."""

import dataclasses
import inspect
import re
import subprocess
from collections import Counter

import numpy as np
import processing
import pytest
from demo import FLEET, write_fleet
from layers import FIELDS, column, rows, run
from qgis.core import QgsApplication
from workbench import ROOT, environment

from trajsift import core

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
ALGORITHMS = ["build", "places", "sample", "cluster", "assign", "network"]

TRIPS = {
    f"{vehicle + 1}_{trip + 1}": tuple(FLEET.visits[vehicle, trip : trip + 2])
    for vehicle, trip in np.ndindex(FLEET.odd.shape)
}
"""The true origin and destination of each `traj_id` in the guide's fleet."""
DETOURS = {f"{vehicle + 1}_{trip + 1}" for vehicle, trip in np.argwhere(FLEET.odd)}
FLOWS = Counter(TRIPS.values())
ROUTES = sum(trips >= 3 for trips in FLOWS.values())


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(language, page="docs/guide.md"):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def quoted(markdown):
    return set(re.findall(r"`(\w+)`", markdown))


def algorithms():
    return QgsApplication.processingRegistry().providerById("trajsift").algorithms()


def names_of(name):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    return {i.name() for i in (*algorithm.parameterDefinitions(), *algorithm.outputDefinitions())}


@pytest.fixture
def beside_the_fleet(tmp_path, monkeypatch):
    write_fleet(tmp_path / "fixes.csv")
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("beside_the_fleet")
def test_the_guides_commands_find_the_truth_about_the_fleet(profile):
    (script,) = blocks("sh")
    assert set(re.findall(r"run trajsift:(\w+)", script)) > set(ALGORITHMS)
    subprocess.run(["bash", "-e", "-c", script], env=environment(profile), check=True)
    assert sorted(column("trips.gpkg", "traj_id")) == sorted(TRIPS)

    route = {row["traj_id"]: row["cluster_id"] for row in rows("clusters.gpkg")}
    pairs = {(route[trip], TRIPS[trip]) for trip in TRIPS.keys() - DETOURS}
    assert len(pairs) == len(dict(pairs)) == ROUTES
    assert set(column("deviations.gpkg", "traj_id")) == DETOURS
    assert {row["traj_id"]: row["cluster_id"] for row in rows("assigned.gpkg")} == route

    # Uncut, each vehicle would be one long track on no route.
    assert rows("model_routes.gpkg") == rows("routes.gpkg")
    assert set(column("model_routes.gpkg", "traj_id")) < TRIPS.keys()

    assert sorted(column("places.gpkg", "visits")) == sorted(np.bincount(FLEET.visits.ravel()))
    assert sorted(column("flows.gpkg", "trips")) == sorted(FLOWS.values())

    sampled = column("sample.gpkg", "traj_id")
    assert len(sampled) == 20
    assert {flow for flow, _ in FLOWS.most_common(10)} <= {TRIPS[trip] for trip in sampled}

    passages = rows("passages.csv")
    assert {row["traj_id"] for row in passages} == TRIPS.keys()
    counts = {row["link_id"]: row["count"] for row in rows("links.gpkg")}
    assert Counter(int(row["link_id"]) for row in passages) == counts
    assert counts[1] >= max(FLOWS.values())


@pytest.mark.usefixtures("beside_the_fleet")
def test_the_guides_python_finds_the_truth_about_the_fleet(capsys):
    made = {}
    for example in blocks("python"):
        exec(example, made)  # noqa: S102
    said = capsys.readouterr().out
    sizes = [int(size) for size in re.findall(r"^route \d+ has (\d+) trips$", said, re.MULTILINE)]
    assert len(sizes) == ROUTES
    assert sizes == made["routes"].sizes.tolist()
    assert f"Trajectories made: {len(TRIPS)}" in said
    assert len(made["places"]) == len(FLEET.places)
    assert len(made["kept"].picks) == 20
    assert made["lanes"].covered > 0.95
    assert re.search(r"^oddest: (\w+) detour$", said, re.MULTILINE)[1] in DETOURS


@pytest.mark.usefixtures("beside_the_fleet")
def test_the_guides_expressions_compare_periods():
    trips = run("build", "fixes.csv", **FIELDS)["OUTPUT"]
    days = np.array(column(trips, "start_time")).astype("datetime64[s]").astype("datetime64[D]")
    truths = (
        np.where(days < np.datetime64("2023-11-16"), "before", "after"),
        np.where(np.is_busday(days), "weekday", "weekend"),
    )
    assert set(truths[0]) == {"before", "after"}
    expressions = re.findall(r"`(if\(.*\))`", text("docs/guide.md"))
    for expression, truth in zip(expressions, truths, strict=True):
        field = {"FIELD_NAME": "period", "FIELD_TYPE": 2, "FORMULA": expression}
        named = processing.run(
            "native:fieldcalculator", {"INPUT": trips, "OUTPUT": "memory:", **field}
        )["OUTPUT"]
        assert column(named, "period") == truth.tolist()
        result = run("cluster", named, GROUP_FIELD="period", PROFILES="memory:")
        members = [row for row in rows(result["OUTPUT"]) if row["cluster_id"]]
        groups = [row for row in rows(result["PROFILES"]) if row["aspect"] == "group"]
        assert {(row["cluster_id"], row["value"]): row["count"] for row in groups} == Counter(
            (row["cluster_id"], row["period"]) for row in members
        )


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ("clustering", r"\[200 +50 +5\] \[.*\]"),
        ("sampling", r"\[( *\d+){6}\] \[( *\d+){6}\]"),
        ("oddness", r"\d+ alone \[.+\]"),
    ],
)
def test_a_method_pages_example_prints_its_result(page, said, capsys):
    (example,) = blocks("python", f"docs/{page}.md")
    exec(example, {})  # noqa: S102
    assert re.fullmatch(said, capsys.readouterr().out.strip())


def test_the_guide_uses_the_dialogs_own_labels():
    labels = {algorithm.displayName() for algorithm in algorithms()}
    labels |= {
        parameter.description().partition(" (")[0]
        for algorithm in algorithms()
        for parameter in algorithm.parameterDefinitions()
    }
    bold = re.findall(r"\*\*(.+?)\*\*", text("docs/guide.md").replace("\n", " "))
    assert {words for words in bold if "▸" not in words} <= labels


def test_the_guides_table_of_core_names_what_exists():
    table = re.findall(r"^\| `([\w.]+)\((.*?)\)`.*? \| (.*) \|$", text("docs/guide.md"), re.M)
    assert set(ALGORITHMS) < {name for name, _, _ in table}
    for name, arguments, gives in table:
        owner, _, method = name.partition(".")
        function = getattr(getattr(core, owner), method) if method else getattr(core, owner)
        assert set(re.findall(r"(\w+)=", arguments)) <= set(inspect.signature(function).parameters)
        if kind := re.match(r"`(\w+)`:", gives):
            result = getattr(core, kind[1])
            known = {*(field.name for field in dataclasses.fields(result)), *dir(result)}
            assert quoted(gives) - set(core.__all__) <= known


@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_reference_has_every_parameter_and_field_in_its_place(name, fixes):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    sinks = [p.name() for p in algorithm.parameterDefinitions() if p.type() == "sink"]
    given = {"TEMPLATES": run("build", fixes, **FIELDS)["OUTPUT"]} if name == "assign" else {}
    result = run(name, fixes, **FIELDS, **given, **dict.fromkeys(sinks, "memory:"))
    names = names_of(name).union(*(result[sink].fields().names() for sink in sinks))

    def section(heading):
        return quoted(re.search(rf"## .*{heading}(?s:.*?)\n##", text("docs/reference.md"))[0])

    documented = section("Shared") | section(f"`trajsift:{name}`")
    documented |= section("Profiles") if "PROFILES" in sinks else set()
    assert names - documented <= {"id", "time", "fid_in"}  # the input's own, in SKIPPED


@pytest.mark.parametrize("name", ["fixestoroutes", "clusterandassign"])
def test_the_reference_has_every_parameter_of_the_models(name):
    assert names_of(name) <= quoted(text("docs/reference.md").partition("## Models")[2])


def test_the_reference_leaves_out_no_algorithm():
    listed = set(re.findall(r"`trajsift:(\w+)`", text("docs/reference.md")))
    assert listed == {algorithm.name() for algorithm in algorithms()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_real_parameters_files_and_targets(page):
    real = {"REASONS", "FORMAT", "ARGS", "QT_QPA_PLATFORM", "ANNA"}  # capitals, but no parameters
    real.update(*(names_of(algorithm.name()) for algorithm in algorithms()))
    assert set(re.findall(r"`([A-Z][A-Z_]{2,})[`=]", text(page))) <= real
    for path in re.findall(r"`((?:core|ui|tests|tools|benchmarks)/[\w/.*]*)`", text(page)):
        assert list(ROOT.glob(path)), path
    for file in re.findall(r"`(\w+\.py)`", text(page)):
        assert [*ROOT.glob(f"core/**/{file}"), *ROOT.glob(f"ui/**/{file}")], file
    for target in re.findall(r"(?:`|^)make (\w+)(?:`| [A-Z]|  )", text(page), re.MULTILINE):
        assert f"\n{target}:" in text("Makefile")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}


def test_the_readme_lists_every_page():
    assert all(f"](docs/{page.name})" in text("README.md") for page in ROOT.glob("docs/*.md"))
