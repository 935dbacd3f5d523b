"""Small layers, and runs of the algorithms on them, for the tests that use QGIS."""

from datetime import datetime, timezone

import processing
import pytest
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDateTime, QVariant

FIELDS = {"ID_FIELD": "id", "TIME_FIELD": "time"}
NOON = datetime(2021, 3, 20, 12, tzinfo=timezone.utc).timestamp()


def layer(shape, fields, rows, crs="EPSG:4326"):
    """Make a memory layer. Each row is WKT (or None) and then the values of `fields`."""
    definition = "".join(f"&field={field}" for field in fields.split())
    result = QgsVectorLayer(f"{shape}?crs={crs}{definition}", "test", "memory")
    features = []
    for wkt, *values in rows:
        features.append(QgsFeature(result.fields()))
        features[-1].setAttributes(values)
        if wkt:
            features[-1].setGeometry(QgsGeometry.fromWkt(wkt))
    assert result.dataProvider().addFeatures(features)[0]
    return result


def points(rows, fields="id:string time:double", crs="EPSG:4326"):
    """Make a point layer. Each row is x, y and then the values of `fields`."""
    return layer("Point", fields, [(f"Point({x} {y})", *rest) for x, y, *rest in rows], crs)


def walk(name, count=5, y=50.0, start=NOON):
    """Return the rows of an object that goes east, a minute and 0.001° at a time."""
    return [(10 + i / 1000, y, name, start + 60 * i) for i in range(count)]


def save(source, path):
    """Write a layer to a file, and open that."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    context = QgsCoordinateTransformContext()
    assert not QgsVectorFileWriter.writeAsVectorFormatV3(source, str(path), context, options)[0]
    return QgsVectorLayer(str(path), path.stem)


def delimited(path, text, crs="EPSG:4326"):
    """Save text with `x` and `y` columns, and open it as QGIS's delimited text."""
    path.write_text(text, encoding="utf-8")
    return QgsVectorLayer(f"{path.as_uri()}?xField=x&yField=y&crs={crs}", "csv", "delimitedtext")


def run(algorithm, source, feedback=None, **parameters):
    """Run an algorithm, by default to a memory `OUTPUT`. The results gain its `log`."""
    feedback = feedback or QgsProcessingFeedback()
    parameters = {"INPUT": source, "OUTPUT": "memory:", **parameters}
    results = processing.run(f"trajsift:{algorithm}", parameters, feedback=feedback)
    return {**results, "log": feedback.textLog()}


def build(source, **parameters):
    """Return the rows that Build Trajectories makes."""
    return rows(run("build", source, **parameters)["OUTPUT"])


def refusal(algorithm, source, **parameters):
    """Return the message with which a run fails, which must be one line."""
    with pytest.raises(QgsProcessingException) as caught:
        run(algorithm, source, **parameters)
    message = str(caught.value).strip().removeprefix("Unable to execute algorithm\n")
    assert "\n" not in message
    return message


def rows(source):
    """Return a layer's features as plain dicts, with `wkt`; date-times become epoch seconds."""
    source = QgsVectorLayer(str(source)) if not isinstance(source, QgsVectorLayer) else source
    assert source.isValid()
    return [
        {
            **dict(zip(source.fields().names(), map(_plain, feature.attributes()))),
            "wkt": feature.geometry().asWkt(9),
        }
        for feature in source.getFeatures()
    ]


def column(table, name):
    return [row[name] for row in (table if isinstance(table, list) else rows(table))]


def parts(row):
    """Return a line's parts as lists of points."""
    geometry = QgsGeometry.fromWkt(row["wkt"])
    return [[point.clone() for point in part.vertices()] for part in geometry.constParts()]


def _plain(value):
    if isinstance(value, (QVariant, QDateTime)) and value.isNull():
        return None
    return value.toMSecsSinceEpoch() / 1000 if isinstance(value, QDateTime) else value
