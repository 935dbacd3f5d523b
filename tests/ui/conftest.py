"""Starts real QGIS, with Processing and the plugin, once for all these tests."""

import time

import pytest
import workbench
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QThreadPool
from qgis.testing import start_app

import trajsift
from trajsift.core import generate


@pytest.fixture(scope="session", autouse=True)
def plugin(profile):
    start_app(cleanup=False)
    from processing.core.Processing import Processing

    Processing.initialize()
    loaded = trajsift.classFactory(None)
    loaded.initGui()
    yield loaded
    QgsProject.instance().clear()
    loaded.unload()
    QThreadPool.globalInstance().waitForDone()  # threads that drew a map must end before PROJ does


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture(params=["UTC", "Europe/Berlin", "America/Los_Angeles"])
def machine_zone(request, monkeypatch):
    monkeypatch.setenv("TZ", request.param)
    time.tzset()
    yield request.param
    monkeypatch.undo()
    time.tzset()


@pytest.fixture(scope="session")
def fixes(tmp_path_factory):
    """A GeoPackage of 102 tracks with `id` and `time`: routes of 50, 30 and 20, and two strays."""
    folder = tmp_path_factory.mktemp("fixes")
    tracks, _ = generate([50, 30, 20, 1, 1], fixes=30, geographic=True)
    workbench.write_fixes(tracks, folder / "fixes.csv")
    workbench.to_geopackage(folder / "fixes.csv", folder / "fixes.gpkg")
    return str(folder / "fixes.gpkg")
