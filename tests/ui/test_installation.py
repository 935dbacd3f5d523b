"""Whole `qgis_process` runs: from the checkout, from the zip, translated, and short of packages."""

import json
import os
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree as Xml

import demo
import pytest
import translations
import workbench
from layers import FIELDS, column, rows
from make_zip import make_zip
from qgis.core import QgsApplication
from workbench import ROOT, qgis_process

from trajsift.core.base.errors import MissingPackageError, require


def install(archive, profile):
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(workbench.make_profile(profile, link=False))
        return contents.namelist()


def test_the_zip_runs_with_numpy_and_scipy_and_says_how_to_get_the_rest(fixes, tmp_path):
    profile = tmp_path / "profile"
    names = install(make_zip(tmp_path), profile)
    assert "trajsift/LICENSE" in names
    assert not [name for name in names if "archive" in name]
    assert not [name for name in names if "/test" in name or not name.startswith("trajsift/")]
    for absent in ("pywt", "shapely", "pandas", "geopandas", "pyogrio", "pyproj", "dask"):
        (tmp_path / f"{absent}.py").write_text("raise ModuleNotFoundError('not installed')")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])

    def process(algorithm, **parameters):
        return qgis_process(profile, f"trajsift:{algorithm}", parameters, PYTHONPATH=path)[
            "results"
        ]

    lines = process("build", INPUT=fixes, OUTPUT=tmp_path / "lines.gpkg", **FIELDS)["OUTPUT"]
    assert process("places", INPUT=lines, OUTPUT="memory:")["PLACE_COUNT"] > 0
    for algorithm, name in (("sample", "traj_id"), ("cluster", "cluster_id")):
        from_points = process(algorithm, INPUT=fixes, OUTPUT=tmp_path / "p.gpkg", **FIELDS)
        from_lines = process(algorithm, INPUT=lines, OUTPUT=tmp_path / "l.gpkg")
        assert from_points["TRAJECTORY_COUNT"] == from_lines["TRAJECTORY_COUNT"] == 102
        found = [sorted(map(str, column(r["OUTPUT"], name))) for r in (from_points, from_lines)]
        assert found[0] == found[1]
    for algorithm, parameters, package in (
        ("cluster", {"WAVELET": "sym5"}, "pywavelets"),
        ("cluster", {"CORRIDORS": "memory:"}, "shapely"),
        ("build", {"OUTPUT": "memory:"}, "scipy"),
    ):
        (tmp_path / f"{package}.py").write_text("raise ModuleNotFoundError('not installed')")
        with pytest.raises(RuntimeError, match=f"(?i)pip install {package}") as caught:
            process(algorithm, INPUT=lines, **parameters)
        assert "Traceback" not in str(caught.value)


def test_the_flatpak_gets_its_own_advice(monkeypatch):
    monkeypatch.setenv("FLATPAK_ID", "org.qgis.qgis")
    with pytest.raises(MissingPackageError, match=r"pip3 org\.qgis\.qgis install scipy --user"):
        require("not_installed", "scipy", "TrajSift")


def test_the_demo_runs_every_algorithm_and_finds_the_truth(tmp_path, capsys):
    results, fleet = demo.main(tmp_path), demo.FLEET
    assert str(tmp_path / "routes.html") in capsys.readouterr().out
    algorithms = QgsApplication.processingRegistry().providerById("trajsift").algorithms()
    assert set(results) == {a.name() for a in algorithms if a.groupId() != "models"}
    assert results.pop("compare")["CHANGED_COUNT"] == 0
    assert {result["TRAJECTORY_COUNT"] for result in results.values()} == {fleet.odd.size}
    assert len(rows(tmp_path / "places.gpkg")) == len(fleet.places)
    assert results["cluster"]["ODD_COUNT"] == results["assign"]["ODD_COUNT"] == fleet.odd.sum()


def test_the_translation_template_is_up_to_date(tmp_path):
    template = ROOT / "i18n" / "trajsift.ts"
    translations.refresh(shutil.copy(template, tmp_path / "fresh.ts"))
    assert (tmp_path / "fresh.ts").read_bytes() == template.read_bytes(), "run: make translations"


def test_a_translation_loads_through_the_qgis_locale(fixes, tmp_path):
    tree = Xml.parse(ROOT / "i18n" / "trajsift.ts")
    tree.getroot().set("language", "de")
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = f"ß {message.findtext('source')}"
    tree.write(tmp_path / "trajsift_de.ts", encoding="utf-8")
    translations.refresh(tmp_path / "trajsift_de.ts")
    profile = tmp_path / "profile"
    install(make_zip(tmp_path, translations=tmp_path), profile)
    with open(profile / "profiles/default/QGIS/QGIS3.ini", "a") as settings:
        settings.write("[locale]\noverrideFlag=true\nuserLocale=de_AT\n")
    command = ["qgis_process", "--json", "help", "trajsift:sample"]
    shown = json.loads(subprocess.check_output(command, env=workbench.environment(profile)))
    assert shown["algorithm_details"]["name"] == "ß Trajectory Sampling"
    assert all(p["description"].startswith("ß") for p in shown["parameters"].values())
    with pytest.raises(RuntimeError, match="ß The points do not form one path"):
        qgis_process(profile, "trajsift:build", {"INPUT": fixes})
