"""Draws real tracks beside their sample and their routes: `picture.py DATA PNG [SET]`."""

import sys
import tempfile
from pathlib import Path

import datasets
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QFont, QImage, QPainter
from qgis.testing import start_app

import trajsift

WIDTH, HEIGHT, TITLE = 560, 520, 36


def render(layers, whole):
    """Draw styled layers, the first on top, over the extent of `whole`."""
    settings = QgsMapSettings()
    geographic = whole.crs().isGeographic()
    settings.setDestinationCrs(
        QgsCoordinateReferenceSystem("EPSG:3857") if geographic else whole.crs()
    )
    settings.setLayers(layers)
    settings.setOutputSize(QSize(WIDTH, HEIGHT))
    settings.setExtent(settings.layerExtentToOutputExtent(whole, whole.extent()).scaled(1.06))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()


def main(data, path, name="casia"):
    start_app()
    import processing

    processing.core.Processing.Processing.initialize()
    plugin = trajsift.classFactory(None)
    plugin.initProcessing()
    with tempfile.TemporaryDirectory() as scratch:

        def run(algorithm, *outputs):
            uri = f"{datasets.path_of(data, name).as_uri()}?xField=x&yField=y"
            given = {"INPUT": f"delimitedtext://{uri}&crs={datasets.CRS.get(name, '')}"}
            given.update({o: str(Path(scratch, f"{algorithm}-{o}.gpkg")) for o in outputs})
            processing.run(
                f"trajsift:{algorithm}", {**given, "ID_FIELD": "traj_id", "TIME_FIELD": "t"}
            )
            return [QgsVectorLayer(given[output]) for output in outputs]

        tracks, kept = run("build", "OUTPUT"), run("sample", "OUTPUT")
        routes = run("cluster", "TEMPLATES", "OUTPUT")
        panels = {"{} tracks": tracks, "a sample of {}": kept, "{} routes": routes}
        image = QImage(WIDTH * len(panels), HEIGHT + TITLE, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        painter = QPainter(image)
        painter.setFont(QFont("sans-serif", 16))
        for number, (title, layers) in enumerate(panels.items()):
            painter.drawImage(number * WIDTH, TITLE, render(layers, tracks[0]))
            text = title.format(f"{layers[0].featureCount():,}")
            painter.drawText(number * WIDTH, 0, WIDTH, TITLE, Qt.AlignmentFlag.AlignCenter, text)
        painter.end()
    image.save(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
