"""The docs' examples run, and the reference is complete."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from layers import FIELDS, rows, run
from qgis.core import QgsApplication
from workbench import ROOT, environment


def blocks(language):
    guide = (ROOT / "docs" / "guide.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", guide, re.DOTALL)


@pytest.fixture
def beside_the_fixes(fixes, tmp_path, monkeypatch):
    for suffix in (".gpkg", ".csv"):
        shutil.copy(Path(fixes).with_suffix(suffix), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PWD", str(tmp_path))
    return tmp_path


def test_the_shell_commands_run(beside_the_fixes, profile):
    (script,) = blocks("sh")
    subprocess.run(["bash", "-e", "-c", script], env=environment(profile), check=True)
    counts = {"sample": 20, "routes": 3, "assigned": 102, "trip_routes": 3}
    assert {name: len(rows(beside_the_fixes / f"{name}.gpkg")) for name in counts} == counts


@pytest.mark.usefixtures("beside_the_fixes")
def test_the_python_examples_run(capsys):
    for example in blocks("python"):
        exec(example, {})  # noqa: S102
    said = capsys.readouterr().out
    assert re.search(r"^3 \d+ \d+$", said, re.MULTILINE)
    assert "Trajectories made: 102" in said


def test_the_readme_names_real_make_targets():
    shown = re.findall(
        r"^make (\w+)", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {"demo", "test", "zip"} <= set(shown)
    assert all(f"\n{target}:" in (ROOT / "Makefile").read_text() for target in shown)


@pytest.mark.parametrize("name", ["build", "sample", "cluster", "assign"])
def test_the_reference_has_every_parameter_and_field(name, fixes):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
    sinks = [p.name() for p in algorithm.parameterDefinitions() if p.type() == "sink"]
    given = {"TEMPLATES": run("build", fixes, **FIELDS)["OUTPUT"]} if name == "assign" else {}
    result = run(name, fixes, **FIELDS, **given, **dict.fromkeys(sinks, "memory:"))
    names = {
        item.name() for item in (*algorithm.parameterDefinitions(), *algorithm.outputDefinitions())
    }
    names.update(field for sink in sinks for field in result[sink].fields().names())
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    assert names - set(re.findall(r"`(\w+)`", reference)) <= {"id", "time", "fid_in"}
