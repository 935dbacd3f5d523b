"""Reports over the project's base layers."""

import base64
import re
import time

import numpy as np
import processing
import pytest
from layers import layer, run, save
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsExpression,
    QgsFillSymbol,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProperty,
    QgsRasterLayer,
    QgsSymbolLayer,
    qgsfunction,
)
from qgis.PyQt.QtGui import QImage

from trajsift.ui.report import basemap


def square(project, x, y, size, crs="EPSG:4326", colour="red"):
    """Add a base layer: a square whose north-eastern corner is at x, y."""
    ring = f"{x} {y}, {x - size} {y}, {x - size} {y - size}, {x} {y - size}, {x} {y}"
    land = layer("Polygon", "", [(f"Polygon(({ring}))",)], crs)
    land.setName("land")
    land.renderer().setSymbol(QgsFillSymbol.createSimple({"color": colour, "outline_style": "no"}))
    return project.addMapLayer(land)


def tracks(*vertices, crs="EPSG:4326"):
    line = ", ".join(f"{x} {y}" for x, y in vertices)
    return layer("LineString", "", [(f"LineString({line})",)] * 4, crs)


def harbour():
    return tracks((10, 50), (10.2, 50.1))


def report(source, tmp_path, algorithm="sample", **more):
    run(algorithm, source, REPORT=str(tmp_path / "r.html"), **more)
    return (tmp_path / "r.html").read_text(encoding="utf-8")


def red_pixels(page):
    """Return the x and y of each red pixel under the first map."""
    first, found = page[page.index('class="map"') :].partition("</svg>")[0], []
    for data, left in re.findall(r'base64,([^"]+)" x="(\d+)"', first):
        image = QImage.fromData(base64.b64decode(data)).convertToFormat(QImage.Format.Format_RGB32)
        pixels = np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8)
        _, green, red, _ = pixels.reshape(image.height(), image.width(), 4).T
        found += (np.argwhere((red > 200) & (green < 100)) + np.array([int(left), 0])).tolist()
    return np.array(found).reshape(-1, 2)


@pytest.mark.parametrize(
    ("crs", "vertices", "size"),
    [
        ("EPSG:4326", [(10, 50), (10.2, 50.1)], 0.01),
        ("EPSG:4326", [(179.8, -17), (-179.9, -16.9)], 0.01),
        ("EPSG:3857", [(1e6, 8e6), (1.02e6, 8.01e6)], 1000),
        ("EPSG:4326", [(60, 0), (120, 10), (180, 20), (-120, 30), (-80, 40)], 5),
        ("", [(100, 100), (400, 300)], 20),
    ],
)
def test_the_base_lines_up_with_the_tracks(crs, vertices, size, project, tmp_path):
    square(project, *vertices[-1], size, crs)
    page = report(tracks(*vertices, crs=crs), tmp_path)
    path = re.search(r'class="map".*?<path d="([^"]+)"', page)[1]
    end = np.array(re.findall(r"-?\d+", path), dtype=float).reshape(-1, 2).sum(axis=0)
    red = red_pixels(page)
    assert [red[:, 0].max(), red[:, 1].min()] == pytest.approx(end, abs=2.5)
    assert not re.search(r'<(script|link)|https?:|url\(|href="(?!data:image/jpeg)', page)


@pytest.mark.parametrize("algorithm", ["cluster", "network"])
def test_other_reports_have_it_too_with_its_credit(algorithm, project, tmp_path):
    square(project, 10.2, 50.1, 0.05).serverProperties().setAttribution("© <Survey>")
    page = report(harbour(), tmp_path, algorithm)
    assert len(red_pixels(page))
    assert ">© &lt;Survey&gt;</text>" in page


def test_a_raster_is_a_base_too(project, tmp_path):
    path = str(tmp_path / "chart.tif")
    chart = gdal.GetDriverByName("GTiff").Create(path, 8, 8, 3)
    chart.SetGeoTransform([10, 0.01, 0, 50.1, 0, -0.01])
    chart.SetProjection("EPSG:4326")
    chart.GetRasterBand(1).Fill(255)
    del chart
    project.addMapLayer(QgsRasterLayer(path, "chart"))
    assert len(red_pixels(report(harbour(), tmp_path)))


def test_inputs_results_and_hidden_layers_are_no_base(project, tmp_path):
    source = project.addMapLayer(save(harbour(), tmp_path / "tracks.gpkg"))
    earlier = project.addMapLayer(harbour())
    processing.runAndLoadResults("trajsift:network", {"INPUT": earlier, "OUTPUT": "memory:"})
    saved = run("places", source, OUTPUT=str(tmp_path / "places.gpkg"))["OUTPUT"]
    project.addMapLayer(type(source)(saved))
    drawn = project.addMapLayer(harbour())
    hidden = square(project, 10.2, 50.1, 0.05)
    project.layerTreeRoot().findLayer(hidden).setItemVisibilityChecked(False)
    square(project, 10.2, 50.1, 0.05, crs="")
    square(project, -70, 40, 1)
    assert "<image" not in report(source.source(), tmp_path, "assign", TEMPLATES=drawn)


def test_a_background_task_draws_it_while_a_layer_is_removed(project, tmp_path):
    square(project, 10.2, 50.1, 0.05)
    doomed, source = square(project, 10.1, 50.1, 0.05, colour="blue"), harbour()
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    context.setProject(project)
    algorithm = QgsApplication.processingRegistry().algorithmById("trajsift:sample")
    values = {"INPUT": source, "REPORT": str(tmp_path / "r.html")}
    task, ended = QgsProcessingAlgRunnerTask(algorithm, values, context, feedback), []
    task.executed.connect(lambda ok, _: ended.append(ok))
    project.removeMapLayer(doomed)
    QgsApplication.taskManager().addTask(task)
    while not ended:
        QgsApplication.processEvents()
        time.sleep(0.001)
    assert ended == [True]
    assert len(red_pixels((tmp_path / "r.html").read_text(encoding="utf-8")))


def test_a_layer_that_does_not_finish_is_left_behind(project, tmp_path, monkeypatch):
    waiting = [True]

    @qgsfunction(group="tests", referenced_columns=[])
    def stalled():
        while waiting:
            time.sleep(0.01)
        return "blue"

    symbol = square(project, 10.1, 50.1, 0.05).renderer().symbol()
    colour = QgsProperty.fromExpression("stalled()")
    symbol.symbolLayer(0).setDataDefinedProperty(QgsSymbolLayer.Property.FillColor, colour)
    monkeypatch.setattr(basemap, "PATIENCE", 0.2)
    try:
        page = report(harbour(), tmp_path)
    finally:
        waiting.clear()
    assert "too slow or too detailed" in page
    while basemap._painters:
        QgsApplication.processEvents()
    project.clear()
    QgsExpression.unregisterFunction("stalled")


def test_pictures_stop_at_the_size_limit(project, tmp_path, monkeypatch):
    square(project, 10.2, 50.1, 0.05)
    sizes = list(map(len, re.findall("<image.*?</image>", report(harbour(), tmp_path))))
    monkeypatch.setattr(basemap, "MOST_BYTES", sum(sizes) - 1)
    page = report(harbour(), tmp_path)
    assert page.count("<image") == len(sizes) - 1 > 0
    assert "too slow or too detailed" in page
