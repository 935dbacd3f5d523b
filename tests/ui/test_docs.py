"""The docs' examples give the right results, their names are real, and their links resolve."""

import re
import subprocess
from collections import Counter

import numpy as np
import pytest
from demo import FLEET, GATE_LONGITUDE, write_inputs
from layers import FIELDS, column, layer, rows, run
from qgis.core import QgsApplication
from workbench import ROOT, environment

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
ALGORITHMS = [
    *("build", "buildfiles", "places", "gates", "zones"),
    *("sample", "cluster", "assign", "network", "compare"),
]
MODELS = ["fixestoroutes", "clusterandassign", "fixestochanges"]
ELSEWHERE = {"PROFILES": "Profiles", "SECTIONS": "Sections", "TEMPLATES": "The templates layer"}
"""The outputs that have a section of their own in the Reference."""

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
    write_inputs(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("beside_the_fleet")
def test_the_guides_commands_find_the_truth_about_the_fleet(profile):
    (script,) = blocks("sh")
    assert set(re.findall(r"run trajsift:(\w+)", script)) > set(ALGORITHMS)
    subprocess.run(["bash", "-e", "-c", script], env=environment(profile), check=True)
    assert sorted(column("trips.gpkg", "traj_id")) == sorted(TRIPS)
    assert rows("trips_from_days.gpkg") == rows("trips.gpkg")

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

    assert column("zones.gpkg", "visits") == column("places.gpkg", "visits")
    eastward = np.diff((FLEET.places[FLEET.visits, 0] > GATE_LONGITUDE).astype(int))
    (gate,) = rows("gates.gpkg")
    assert (gate["forward"], gate["backward"]) == ((eastward > 0).sum(), (eastward < 0).sum())

    assert column("changes.gpkg", "changed") == [False] * ROUTES
    assert column("place_changes.gpkg", "changed") == [False] * len(FLEET.places)

    sampled = column("sample.gpkg", "traj_id")
    assert len(sampled) == 20
    assert {flow for flow, _ in FLOWS.most_common(10)} <= {TRIPS[trip] for trip in sampled}

    passages = rows("passages.csv")
    # A detour can leave the only link of its trip.
    assert TRIPS.keys() - DETOURS <= {row["traj_id"] for row in passages} <= TRIPS.keys()
    counts = {row["link_id"]: row["count"] for row in rows("links.gpkg")}
    assert Counter(int(row["link_id"]) for row in passages) == counts
    assert counts[1] >= max(FLOWS.values())


@pytest.mark.usefixtures("beside_the_fleet")
def test_the_guides_python_finds_the_truth_about_the_fleet(capsys):
    (example,) = blocks("python")
    exec(example, {})  # noqa: S102
    said = capsys.readouterr().out
    sizes = [int(size) for size in re.findall(r"^route \d+ has (\d+) trips$", said, re.MULTILINE)]
    assert len(sizes) == ROUTES
    assert len(TRIPS) - len(DETOURS) <= sum(sizes) <= len(TRIPS)


def test_the_guides_commands_name_real_parameters():
    """`qgis_process` would ignore any other, and the commands on real data are not run here."""
    commands = re.findall(r"run trajsift:(\w+) -- (.*)", text("docs/guide.md").replace("\\\n", ""))
    assert len(commands) == text("docs/guide.md").count("qgis_process run")
    for name, parameters in commands:
        assert set(re.findall(r"(\w+)=", parameters)) <= names_of(name)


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


def section(heading):
    """Return the names in the Reference's section with this in its heading."""
    return quoted(re.search(rf"## .*{heading}(?s:.*?)\n##", text("docs/reference.md"))[0])


def inputs_of(name, fixes):
    """Return the inputs with which an algorithm writes every field that it has."""
    if name == "compare":
        return {"source": run("cluster", "fixes.csv", **FIELDS)["OUTPUT"]}
    lines = layer("LineString", "", [["LineString(4 54, 4 56)"]])
    given = {
        "buildfiles": {"FOLDER": "days", "PATTERN": "*-16.csv"},
        "gates": {"GATES": lines},
        "zones": {"ZONES": layer("Point", "", [["Point(4 55)"]]), "RADIUS": 5000},
        "assign": {"TEMPLATES": run("build", fixes, **FIELDS)["OUTPUT"]},
        "network": {"ROADS": lines},
    }
    return {"source": fixes, **FIELDS, **given.get(name, {})}


@pytest.mark.usefixtures("beside_the_fleet")
@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_reference_has_every_parameter_and_field_in_its_place(name, fixes):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    sinks = [p.name() for p in algorithm.parameterDefinitions() if p.type() == "sink"]
    result = run(name, **inputs_of(name, fixes), **dict.fromkeys(sinks, "memory:"))
    names = names_of(name).union(*(result[sink].fields().names() for sink in sinks))

    headings = [f"`trajsift:{name}`"]
    headings += [] if name == "compare" else ["Shared"]
    headings += ["`trajsift:build`"] if name == "buildfiles" else []
    headings += [ELSEWHERE[sink] for sink in sinks if sink in ELSEWHERE]
    theirs = {"id", "time", "fid_in", "lon", "lat", "file"} if "SKIPPED" in sinks else set()
    assert not names.difference(theirs, *map(section, headings))


@pytest.mark.parametrize("name", MODELS)
def test_the_reference_has_every_parameter_of_the_models(name):
    assert names_of(name) <= quoted(text("docs/reference.md").partition("## Models")[2])


def test_the_reference_leaves_out_no_algorithm():
    listed = set(re.findall(r"`trajsift:(\w+)`", text("docs/reference.md")))
    assert listed == {algorithm.name() for algorithm in algorithms()} == {*ALGORITHMS, *MODELS}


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
