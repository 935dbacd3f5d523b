"""Coarse-to-Fine Clustering."""

from __future__ import annotations

import numpy as np
from qgis.core import Qgis

from ...core.clustering import Clustering, cluster
from ...core.corridors import corridors, shapely
from ...core.method import Method
from ...core.progress import Progress
from ...core.text import tr
from .. import parameters, profiles, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..report.clustering import clustering_report
from ..run import Run
from ..styles import clustering as styles
from ..templates import template_columns
from .base import TrajectoryAlgorithm

_SETTINGS = (
    "MIN_SIZE",
    "LEVELS",
    "POINTS",
    "BINS",
    "COARSE_THRESHOLD",
    "COARSE_SIGMA",
    "FINE_THRESHOLD",
    "FINE_SIGMA",
)


class CoarseToFineClustering(TrajectoryAlgorithm):
    def name(self) -> str:
        return "cluster"

    def displayName(self) -> str:
        return tr("Coarse-to-Fine Clustering")

    def shortDescription(self) -> str:
        return tr("Finds the typical routes, and the tracks that follow none.")

    def shortHelpString(self) -> str:
        return tr(
            "Groups tracks that follow the same route in the same direction, and finds the odd "
            "ones. It needs no tuning, and finds the number of routes itself.\n"
            "Each route gets a template: its most typical real track. Save the templates to apply "
            "the same routes to new data with Assign to Templates.\n"
            "An outlier has no cluster_id. Sort by oddness to see the strangest tracks; above 1, "
            "a track is past its route's limit.\n"
            "The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion "
            "Trajectory Clustering."
        )

    def own_tags(self) -> str:
        return tr("cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows")

    def own_numbers(self) -> dict[str, str]:
        return {"CLUSTER_COUNT": tr("Clusters found"), "OUTLIER_COUNT": tr("Outliers")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.number(
                "CLUSTERS",
                tr("Number of routes"),
                tr("Gives exactly this many, however wide. Left out, the method finds the number."),
                whole=True,
                advanced=False,
            ),
            parameters.number(
                "MAX_DISTANCE",
                tr("Largest gap to a route (metres)"),
                tr(
                    "No member is farther than this from its typical route. The gap is the mean "
                    "distance between matching points of two tracks, so direction counts."
                ),
                advanced=False,
            ),
            profiles.group_field(),
            parameters.number(
                "MIN_SIZE",
                tr("Smallest route (trajectories)"),
                tr("Tracks in smaller groups are outliers."),
                whole=True,
                default=3,
            ),
            parameters.method(
                tr(
                    "Automatic gives the best routes. As published follows the paper; it is slow, "
                    "and gives many small clusters."
                )
            ),
            parameters.text(
                "WAVELET",
                tr("Smoothing wavelet"),
                tr("A PyWavelets name, such as sym4. Any but the default needs that package."),
            ),
            parameters.number(
                "LEVELS",
                tr("Smoothing levels"),
                tr("Each level halves the detail that is kept. 0 turns smoothing off."),
                whole=True,
            ),
            parameters.number(
                "POINTS",
                tr("Points for each track"),
                tr("How finely positions are compared (the paper's r)."),
                whole=True,
            ),
            parameters.number(
                "BINS",
                tr("Direction bins"),
                tr("How finely headings are compared (the paper's N)."),
                whole=True,
            ),
            parameters.number(
                "COARSE_THRESHOLD",
                tr("Coarse threshold (0 to 1)"),
                tr("How much the headings in a coarse group may differ (the paper's T^H)."),
            ),
            parameters.number(
                "COARSE_SIGMA",
                tr("Coarse σ"),
                tr("The difference in headings at which tracks stop counting as alike."),
            ),
            parameters.number(
                "FINE_THRESHOLD",
                tr("Fine threshold (metres, over all points)"),
                tr(
                    "How much the positions in a fine group may differ (the paper's T^S): the "
                    "root of the summed squared distances between matching points."
                ),
            ),
            parameters.number(
                "FINE_SIGMA",
                tr("Fine σ (metres, over all points)"),
                tr("The difference in positions at which tracks stop counting as alike."),
            ),
            parameters.sink(
                "OUTPUT", tr("Clustered tracks"), tr("Every track, with its route and its oddness.")
            ),
            parameters.sink(
                "TEMPLATES",
                tr("Templates (typical routes)"),
                tr("The most typical track of each route. This layer is all that assigning needs."),
            ),
            parameters.sink(
                "CORRIDORS",
                tr("Corridors"),
                tr("A polygon around the bulk of each route's tracks."),
                shape=Qgis.ProcessingSourceType.VectorPolygon,
                default=False,
            ),
            profiles.profiles_sink(),
            parameters.report(tr("A map, a row for each route, and the oddest tracks.")),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        if run.wants("CORRIDORS"):
            shapely()  # fail now, not after the other outputs are written
        result = cluster(
            reading.built.tracks,
            clusters=run.number("CLUSTERS") or None,
            max_distance=run.number("MAX_DISTANCE") or None,
            method=Method(run.choice("METHOD")),
            wavelet=run.text("WAVELET").strip() or None,
            progress=progress.part(0, 0.65),
            **{name.lower(): run.number(name) for name in _SETTINGS},
        )
        run.log_settings(result.settings)
        count, outliers = len(result.labels), int((result.labels < 0).sum())
        run.results.update(CLUSTER_COUNT=len(result.sizes), OUTLIER_COUNT=outliers)
        legend = {number: f"{number} ({size:,})" for number, size in enumerate(result.sizes, 1)}
        others = tr("Outliers ({count:,})").format(count=outliers)
        largest = int(result.sizes.max(initial=1))
        run.write(
            "OUTPUT",
            reading,
            lambda: _members(reading, result),
            Look(tr("Clusters"), lambda layer: styles.clusters(layer, legend, count, others), 1),
            progress.part(0.65, 0.88),
        )
        run.write(
            "TEMPLATES",
            reading,
            lambda: writing.trajectories(reading, result.template_tracks, template_columns(result)),
            Look(tr("Routes"), lambda layer: styles.templates(layer, legend, largest), 2, False),
            progress.part(0.88, 0.9),
        )
        run.write(
            "CORRIDORS",
            reading,
            lambda: _corridors(reading, result),
            Look(tr("Corridors"), lambda layer: styles.corridors(layer, legend)),
            progress.part(0.9, 0.96),
        )
        usage = profiles.usage_of(run, reading, result.labels, len(result.sizes))
        ids = np.arange(1, len(result.sizes) + 1)
        profiles.write_profiles(run, reading, usage, "cluster_id", ids, progress.part(0.96, 0.96))
        run.write_report(
            lambda: clustering_report(run.story(reading), result, progress.part(0.96, 1))
        )
        message = tr("Clusters found: {clusters:,}, with {outliers:,} outliers")
        run.log(message.format(clusters=len(result.sizes), outliers=outliers))


def _members(reading: Reading, result: Clustering) -> writing.Layer:
    columns = {
        "cluster_id": np.ma.masked_equal(result.labels + 1, 0),
        "coarse_id": result.coarse + 1,
        "distance": result.distance,
        "oddness": result.oddness,
    }
    return writing.trajectories(reading, np.arange(len(result.labels)), columns)


def _corridors(reading: Reading, result: Clustering) -> writing.Layer:
    return writing.polygons(
        lambda progress: (
            reading.frame.shape_to_layer(shape.wkb)
            for shape in corridors(reading.built.tracks, result, progress)
        ),
        {"cluster_id": np.arange(1, len(result.sizes) + 1), "size": result.sizes},
    )
