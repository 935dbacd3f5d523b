"""Draws the README's picture from New York's ships, at default settings: `picture.py DATA PNG`."""

import sys
import tempfile
from pathlib import Path

import datasets
from PIL import Image
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsMarkerSymbol,
    QgsRectangle,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QColor, QFont, QImage, QPainter
from qgis.testing import start_app

import trajsift
from trajsift.ui.styles.symbols import line_symbol

WIDTH, HEIGHT, TITLE, MARGIN = 420, 560, 36, 8
HARBOUR = QgsRectangle(-74.055, 40.67, -73.955, 40.77)


def render(layers):
    """Draw styled layers, the first on top."""
    settings = QgsMapSettings()
    settings.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    settings.setLayers(layers)
    settings.setOutputSize(QSize(WIDTH, HEIGHT))
    settings.setOutputDpi(84)
    settings.setExtent(settings.layerExtentToOutputExtent(layers[0], HARBOUR))
    scope = QgsExpressionContextUtils.mapSettingsScope(settings)  # the styles read the map's scale
    settings.setExpressionContext(QgsExpressionContext([scope]))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()


def panels(data, folder):
    """Return each panel's title and layers. The results keep the styles that they arrive with."""
    import processing

    uri = f"{datasets.path_of(data, 'ny_ships').as_uri()}?xField=x&yField=y&crs=EPSG:4326"
    fixes = QgsVectorLayer(uri, "fixes", "delimitedtext")

    def run(algorithm, *outputs):
        paths = {output: str(Path(folder, f"{algorithm}-{output}.gpkg")) for output in outputs}
        given = {"INPUT": fixes, "ID_FIELD": "traj_id", "TIME_FIELD": "t", **paths}
        processing.run(f"trajsift:{algorithm}", given)
        return [QgsVectorLayer(path) for path in paths.values()]

    routes, members, deviations = run("cluster", "TEMPLATES", "OUTPUT", "DEVIATIONS")
    dot = {"color": "40,50,70,110", "outline_style": "no", "size": "0.5"}
    fixes.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(dot)))
    traffic = members.clone()
    traffic.setRenderer(QgsSingleSymbolRenderer(line_symbol("#d5d9de", 0.1)))
    return {
        "raw fixes": [fixes],
        "routes": [routes, members],
        "traffic network": run("network", "OUTPUT"),
        "odd stretches": [deviations, traffic],
    }


def draw(maps, path):
    step = WIDTH + MARGIN
    image = QImage(step * len(maps) - MARGIN, HEIGHT + TITLE, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    painter = QPainter(image)
    painter.setFont(QFont("sans-serif", 16))
    for number, (title, layers) in enumerate(maps.items()):
        painter.drawImage(number * step, TITLE, render(layers))
        painter.setPen(QColor("#b8bfc7"))
        painter.drawRect(number * step, TITLE, WIDTH - 1, HEIGHT - 1)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(number * step, 0, WIDTH, TITLE, Qt.AlignmentFlag.AlignCenter, title)
    painter.end()
    image.save(path)
    # The picture ships in the plugin's zip, and a palette makes it several times smaller.
    Image.open(path).quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main(data, path):
    start_app()
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = trajsift.classFactory(None)
    plugin.initProcessing()
    with tempfile.TemporaryDirectory() as folder:
        draw(panels(data, folder), path)


if __name__ == "__main__":
    main(*sys.argv[1:])
