"""Times `processing.run` on a source that only Python can give, and prints JSON.

Usage: `speed_in_process.py memory|selection|filter|file LAYER ALGORITHM PARAMETERS_AS_JSON`.
"""

import json
import sqlite3
import sys
import time
from contextlib import closing

from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)
from qgis.testing import start_app

import trajsift


class Watch(QgsProcessingFeedback):
    """Records each moment at which the algorithm would notice a cancel."""

    def __init__(self):
        super().__init__()
        self.moments = []

    def isCanceled(self):  # noqa: N802
        self.moments.append(time.perf_counter())
        return False


def main(kind, path, algorithm, parameters):
    start_app()
    import processing

    processing.core.Processing.Processing.initialize()
    plugin = trajsift.classFactory(None)
    plugin.initProcessing()
    source = layer = QgsProject.instance().addMapLayer(QgsVectorLayer(path, "fixes"))
    if kind == "memory":
        source = layer.materialize(QgsFeatureRequest())
    elif kind == "selection":
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute("SELECT fid FROM fixes WHERE id > 1000")
            layer.selectByIds([fid for (fid,) in rows])
        source = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    elif kind == "filter":
        source = QgsProcessingFeatureSourceDefinition(layer.id(), filterExpression='"id" > 1000')
    watch, start = Watch(), time.perf_counter()
    processing.run(algorithm, {**json.loads(parameters), "INPUT": source}, feedback=watch)
    moments = [start, *watch.moments, time.perf_counter()]
    longest = max(b - a for a, b in zip(moments, moments[1:]))
    print(json.dumps({"seconds": moments[-1] - start, "cancel": longest}))


if __name__ == "__main__":
    main(*sys.argv[1:])
