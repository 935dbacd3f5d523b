"""The package, as pip installs it from a git URL with no network, runs the docs' examples."""

import dataclasses
import inspect
import os
import re
import shutil
import subprocess
import sys

from demo import FLEET, write_fleet
from workbench import ROOT

from trajsift import core

PAGE = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
CHECKS = f"""
import sys

assert "qgis" not in sys.modules
assert len(assigned) == {FLEET.odd.size} and len(odd) == {FLEET.odd.sum()}
assert assigned["cluster_id"].equals(routes.to_frame()["cluster_id"])
assert len(places) == {len(FLEET.places)}
assert counts["count"].sum() == len(visits) >= {FLEET.visits.size}
stored = pd.read_parquet("assigned").set_index("traj_id").loc[assigned["traj_id"]]
assert stored["cluster_id"].tolist() == assigned["cluster_id"].tolist()
print(core.__file__)
"""


def examples(page):
    found = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    return [example for example in found if "import processing" not in example]


def test_the_installed_package_runs_the_docs_examples(tmp_path):
    source, site = tmp_path / "repository", tmp_path / "site"
    ignored = shutil.ignore_patterns(".*", "build", "dist", "tests", "__pycache__")
    shutil.copytree(ROOT, source, ignore=ignored)
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, *command], check=True)
    pip = [sys.executable, "-m", "pip", "-q", "install", "--no-index", "--no-build-isolation"]
    wanted = f"trajsift[archive] @ git+{source.as_uri()}"
    subprocess.run([*pip, "--no-deps", "--target", site, wanted], check=True)
    shutil.rmtree(source)

    write_fleet(tmp_path / "fixes.csv")
    guide = examples((ROOT / "docs" / "guide.md").read_text(encoding="utf-8"))
    script = "\n".join([*guide, *examples(PAGE), CHECKS])
    variables = {**os.environ, "PYTHONPATH": str(site)}
    command = [sys.executable, "-c", script]
    said = subprocess.check_output(command, env=variables, cwd=tmp_path, text=True)
    assert f"Trajectories made: {FLEET.odd.size}" in said
    assert said.splitlines()[-1].startswith(str(site))


def test_the_table_of_functions_names_what_exists():
    table = re.findall(r"^\| `([\w.]+)\((.*?)\)`.*? \| (.*) \|$", PAGE, re.MULTILINE)
    functions = {name for name in core.__all__ if inspect.isfunction(getattr(core, name))}
    assert not [name for name in functions if f"`{name}(" not in PAGE]
    for name, arguments, gives in table:
        owner, _, method = name.partition(".")
        function = getattr(getattr(core, owner), method) if method else getattr(core, owner)
        assert set(re.findall(r"(\w+)=", arguments)) <= set(inspect.signature(function).parameters)
        if kind := re.match(r"`(\w+)`:", gives):
            result = getattr(core, kind[1])
            known = {*(field.name for field in dataclasses.fields(result)), *dir(result)}
            assert set(re.findall(r"`(\w+)`", gives)) - set(core.__all__) <= known
