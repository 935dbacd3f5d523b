"""The results panel, over real layers and a real canvas, and once in the desktop itself."""

import os
import subprocess
import sys
from pathlib import Path

import processing
import pytest
import workbench
from layers import FIELDS, NOON, column, layer, points, rows, run
from processing.core.ProcessingResults import resultsList
from qgis.core import Qgis, QgsApplication, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMessageBar, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QGraphicsRectItem, QLineEdit, QMainWindow

from trajsift.ui.panel.dock import ResultsPanel
from trajsift.ui.roles import Role

CLUSTER = ("OUTPUT", "TEMPLATES", "DEVIATIONS", "PROFILES")
RELOADING = """
import os, sys, traceback
from qgis import utils
from qgis.PyQt.QtWidgets import QDockWidget

def docks():
    return len(utils.iface.mainWindow().findChildren(QDockWidget, "TrajSiftResults"))

try:
    found = [docks()]
    utils.unloadPlugin("trajsift")
    found.append(docks())
    utils.loadPlugin("trajsift")
    utils.startProcessingPlugin("trajsift")
    found.append("trajsift.ui.panel" in sys.modules)
    utils.plugins["trajsift"].initGui()
    os.write(1, f"found {[*found, docks()]}".encode())
finally:
    os.write(2, traceback.format_exc().encode())
    os._exit(0)
"""


class Window(QMainWindow):
    """The desktop's window, with no more in it than the panel uses."""

    currentLayerChanged = pyqtSignal("QgsMapLayer*")  # noqa: N815

    def __init__(self):
        super().__init__()
        canvas, bar, menu = QgsMapCanvas(), QgsMessageBar(self), self.menuBar().addMenu("Plugins")
        self.setCentralWidget(canvas)
        self.mapCanvas, self.messageBar, self.pluginMenu = lambda: canvas, lambda: bar, lambda: menu
        self.mainWindow, self.setActiveLayer = lambda: self, self.currentLayerChanged.emit


@pytest.fixture
def panel(project, monkeypatch):
    errors, window = [], Window()
    monkeypatch.setattr(sys, "excepthook", lambda *error: errors.append(error))
    window.resize(900, 600)
    window.show()
    made = ResultsPanel(window)
    yield made
    made.remove()
    project.clear()
    settle()
    assert bands(window) == []
    assert window.pluginMenu().actions() == []
    assert errors == []


@pytest.fixture(scope="module")
def traffic():
    """Routes of 30, 20 and 12 trips that start at noon UTC, and one that leaves the first."""
    fixes = []
    for route, size in enumerate((30, 20, 12)):
        for trip in range(size + (route == 0)):
            for step in range(40):
                aside = 0.02 * max(0, 1 - abs(step - 20) / 5) * (trip == 30)
                x, y = 10 + step / 200, 50 + route / 5 + trip / 1e5 + aside
                kind = "tug" if trip < 5 else "ferry"
                fixes.append((x, y, f"{route}'{trip}", NOON + 10 * trip + 30 * step, kind))
    return points(fixes, "id:string time:double kind:string")


def settle():
    for _ in range(4):
        QgsApplication.processEvents()


def load(algorithm, source, outputs, **values):
    sinks = dict.fromkeys(outputs, "TEMPORARY_OUTPUT")
    processing.runAndLoadResults(
        f"trajsift:{algorithm}", {"INPUT": source, **FIELDS, **sinks, **values}
    )
    settle()


def listed(page):
    items = map(page.list.topLevelItem, range(page.list.topLevelItemCount()))
    return [(item.text(0), item.text(1)) for item in items]


def click(page, *chosen):
    keys = Qt.KeyboardModifier.NoModifier
    for row in chosen:
        place = page.list.visualItemRect(page.list.topLevelItem(row)).center()
        QTest.mouseClick(page.list.viewport(), Qt.MouseButton.LeftButton, keys, place)
        keys = Qt.KeyboardModifier.ControlModifier
    settle()


def press(button):
    assert button.isEnabled()
    button.click()
    settle()


def rename(page, row, name):
    click(page, row)
    press(page.rename)
    editor = page.list.viewport().findChildren(QLineEdit)[-1]
    editor.setText(name)
    QTest.keyClick(editor, Qt.Key.Key_Return)
    settle()


def legend(source):
    return [category.label() for category in source.renderer().categories()]


def bands(window):
    return [
        item
        for item in window.mapCanvas().scene().items()
        if isinstance(item, (QgsRubberBand, QGraphicsRectItem))
    ]


def test_a_click_selects_a_routes_trips_zooms_and_shows_its_profile(panel, traffic):
    assert not panel.isVisible()
    load("cluster", traffic, CLUSTER, GROUP_FIELD="kind", LOCAL_ZONE="Asia/Tokyo")
    page = panel.routes
    assert panel.isVisible()
    assert listed(page)[1:] == [("#2", "20"), ("#3", "12")]
    click(page, 1)
    trips = page.result.layer(Role.TRIPS)
    assert [trip["cluster_id"] for trip in trips.selectedFeatures()] == [2] * 20
    view = page.iface.mapCanvas().extent()
    assert view.contains(trips.boundingBoxOfSelected())
    assert view.width() < 0.3
    assert page.profile.summary.text().splitlines() == [
        "Tracks: 20. Objects: 20. Median duration: 20 min.",
        "ferry: 15, tug: 5",
        "Starts by hour and weekday (Asia/Tokyo):",
    ]
    chart = page.profile.hours.pixmap().toImage()
    columns = [chart.pixelColor(3 * (10 + 5 * hour), 90).alpha() for hour in range(24)]
    assert [hour for hour in range(24) if columns[hour]] == [21]


def test_edits_can_be_undone_and_assign_honours_them(panel, traffic):
    load("cluster", traffic, CLUSTER)
    page = panel.routes
    templates, trips = page.result.layer(Role.ROUTES), page.result.layer(Role.TRIPS)
    before, stored, entries = listed(page), rows(templates), legend(templates)
    rename(page, 2, "<b>Night's [%1%]")
    click(page, 1, 2)
    press(page.merge)
    assert listed(page) == [("<b>Night's [%1%]", "32"), before[0]]
    assert legend(templates)[1:] == ["<b>Night's [ %1%] (32)", "#3 (0)"]
    assert legend(trips)[1:3] == ["<b>Night's [ %1%] (20)", "<b>Night's [ %1%] (12)"]
    click(page, 1)
    press(page.delete)
    click(page, 0)
    assert trips.selectedFeatureCount() == 32
    names = column(run("assign", traffic, TEMPLATES=templates, **FIELDS)["OUTPUT"], "route")
    assert (names.count("<b>Night's [%1%]"), names.count(None)) == (32, 31)
    assert templates.undoStack().count() == 3
    templates.undoStack().setIndex(0)
    settle()
    assert (listed(page), rows(templates), legend(templates)) == (before, stored, entries)
    assert legend(trips)[:3] == entries


def test_saved_results_and_their_saved_edits_open_later(panel, traffic, project, tmp_path):
    paths = {name: str(tmp_path / f"{name}.gpkg") for name in CLUSTER[:3]}
    run("cluster", traffic, **paths, **FIELDS)

    def reopen():
        project.clear()
        settle()
        project.addMapLayers([QgsVectorLayer(path, "any") for path in paths.values()])
        settle()

    reopen()
    assert [panel.runs.currentText(), panel.runs.count()] == ["Coarse-to-Fine Clustering – test", 1]
    rename(panel.routes, 2, "North")
    click(panel.routes, 1, 2)
    press(panel.routes.merge)
    assert panel.routes.result.layer(Role.ROUTES).commitChanges()
    reopen()
    click(panel.routes, 0)
    assert listed(panel.routes)[0] == ("North", "32")
    assert legend(panel.routes.result.layer(Role.ROUTES))[1:] == ["North (32)", "#3 (0)"]
    assert panel.routes.result.layer(Role.TRIPS).selectedFeatureCount() == 32
    assert listed(panel.odd) == [("0'30", "detour")]


@pytest.mark.parametrize(("suffix", "routes"), [("shp", 3), ("geojson", 3), ("csv", 0)])
def test_other_formats_are_listed_if_they_keep_numbers(
    suffix, routes, panel, traffic, project, tmp_path
):
    path = run("cluster", traffic, OUTPUT=str(tmp_path / f"trips.{suffix}"), **FIELDS)["OUTPUT"]
    project.addMapLayer(QgsVectorLayer(path, "trips"))
    settle()
    assert len(listed(panel.routes)) == routes
    if routes:
        click(panel.routes, 1)
        assert panel.routes.profile.summary.text().startswith(
            "Tracks: 20. Objects: 20. Median duration: 20 min."
        )
        press(panel.odd.next)
        assert "Blue is" in panel.odd.caption.text()


def test_templates_of_an_old_format_can_be_merged_but_not_named(panel, project):
    project.addMapLayer(QgsVectorLayer(str(Path(__file__).with_name("templates_format_2.geojson"))))
    settle()
    click(panel.routes, 0, 1)
    assert panel.routes.merge.isEnabled()
    click(panel.routes, 0)
    assert not panel.routes.rename.isEnabled()


@pytest.mark.parametrize("algorithm", ["cluster", "assign"])
def test_an_odd_track_is_shown_beside_its_usual_way(algorithm, panel, traffic):
    load("cluster", traffic, CLUSTER)
    if algorithm == "assign":
        templates = panel.routes.result.layer(Role.ROUTES)
        load("assign", traffic, ["OUTPUT", "DEVIATIONS"], TEMPLATES=templates)
        assert panel.runs.currentText() == "Assign to Templates – test"
        assert panel.odd.result.templates() is templates
    page = panel.odd
    panel.tabs.setCurrentWidget(page)
    press(page.next)
    assert not page.next.isEnabled()
    usual, track, stretch = (band.asGeometry().boundingBox() for band in page.bands[1:])
    assert usual.yMaximum() < 50.001
    assert track.yMaximum() == stretch.yMaximum() == pytest.approx(50.0203)
    assert page.iface.mapCanvas().extent().contains(stretch)
    assert "km off, from 2021-03-20 12:1" in page.caption.text()
    panel.tabs.setCurrentWidget(panel.routes)
    assert bands(page.iface) == []


def test_the_slider_thins_a_network_and_keeps_the_users_filter(panel, traffic, project, tmp_path):
    path = run("network", traffic, OUTPUT=str(tmp_path / "n.gpkg"), **FIELDS)["OUTPUT"]
    links, own = project.addMapLayer(QgsVectorLayer(path)), '"count" < 25 OR "count" < 0'
    links.setSubsetString(own)
    settle()
    assert panel.tabs.currentWidget() is panel.network
    slider = panel.network.slider
    slider.setValue(slider.maximum())
    settle()
    assert (column(links, "count"), slider.value()) == ([20], slider.maximum())
    slider.setValue(0)
    settle()
    assert (column(links, "count"), links.subsetString()) == ([20, 12], own)


@pytest.mark.parametrize("first", range(3))
def test_it_outlives_its_layers_in_any_order(first, panel, traffic, project):
    load("cluster", traffic, CLUSTER[:3])
    ids = list(panel.routes.result.ids.values())
    for id_ in ids[first:] + ids[:first]:
        project.removeMapLayer(id_)
        for _ in range(2):  # before the panel has heard of it, and after
            for page in (panel.routes, panel.odd):
                page.list.clearSelection()
                page.list.setCurrentItem(page.list.topLevelItem(0))
            settle()
    assert panel.empty.isVisible()
    assert bands(panel.odd.iface) == []


def test_it_follows_the_active_layer_and_leaves_nothing_behind(panel, traffic):
    load("cluster", traffic, CLUSTER)
    trips = panel.routes.result.layer(Role.TRIPS)
    load("network", traffic, ["OUTPUT"])
    assert panel.tabs.currentWidget() is panel.network
    panel.routes.iface.setActiveLayer(trips)
    assert panel.tabs.currentWidget() is panel.routes
    panel.tabs.setCurrentWidget(panel.odd)
    press(panel.odd.next)
    assert bands(panel.odd.iface)  # which the fixture expects to go with the panel


def test_the_results_viewer_names_a_report(panel, traffic):
    path = run("sample", traffic, REPORT="TEMPORARY_OUTPUT", **FIELDS)["REPORT"]
    resultsList.addResult(QIcon(), "Report", None, path)
    assert resultsList.getResults().pop().name == "Trajectory Sampling – test"


def test_each_busy_route_has_its_own_legend_entry(project):
    lines = [(f"LineString({n} 10, {n}.2 10)",) for n in range(130) for _ in range(6)]
    values = {"INPUT": layer("LineString", "", lines), "TEMPLATES": "TEMPORARY_OUTPUT"}
    processing.runAndLoadResults("trajsift:cluster", values)
    (node,) = project.layerTreeRoot().findLayers()
    assert legend(node.layer())[:50] == [f"#{n} (6)" for n in range(1, 51)]
    assert not node.isExpanded()


@pytest.mark.skipif(
    Qgis.versionInt() <= 34003,
    reason="The desktop of QGIS 3.40.3 crashes on the offscreen clipboard, before plugins load.",
)
def test_only_the_desktop_loads_the_panel_and_it_can_reload_it(tmp_path):
    plugins = workbench.make_profile(tmp_path)
    with open(plugins.parents[1] / "QGIS" / "QGIS3.ini", "a") as settings:
        settings.write(
            "[core]\nhttpsfeedqgisorg\\disabled=true\n[fonts]\ndownloadMissingFonts=false\n"
        )
    script = tmp_path / "script.py"
    script.write_text(RELOADING)
    options = ["--noversioncheck", "--nologo", "--profiles-path", tmp_path, "--code", script]
    done = subprocess.run(
        ["qgis", *map(os.fspath, options)],
        env={**workbench.environment(tmp_path), "DISPLAY": ""},  # it must be set, even offscreen
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert "found [1, 0, False, 1]" in done.stdout, done.stderr
