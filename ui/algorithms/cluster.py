"""Coarse-to-Fine Clustering."""

from __future__ import annotations

from qgis.core import Qgis

from ...core.base.method import Method
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.clustering import Clustering, Detail, cluster
from ...core.clustering.outlines import corridors, shapely
from .. import oddness, parameters, profiles, sections, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..report.clustering import few_routes
from ..run import Run
from ..styles import clustering as styles
from ..templates import Routes
from .base import TrajectoryAlgorithm
from .routes import RouteOutputs, last_sinks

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
        return tr("Finds the typical routes, who uses them, and the odd tracks.")

    def shortHelpString(self) -> str:
        return tr(
            "Groups tracks that follow the same route in the same direction, and finds the odd "
            "ones. It needs no tuning, and finds the number of routes itself. A route is denser "
            "than chance, so tracks that only wander have none.\n"
            "Each route gets a template: its most typical real track. Save the templates to apply "
            "the same routes to new data with Assign to Templates.\n"
            "A track that is on no route is an outlier, and has no cluster_id. Oddness is another "
            "matter: how unlike the traffic around it a track is. Above 1 it is worth a look, and "
            "the deviations show where and why.\n"
            "The method is that of Li, Hu and Hu, A Coarse-to-Fine Strategy for Vehicle Motion "
            "Trajectory Clustering."
        )

    def own_tags(self) -> str:
        return tr("cluster,group,routes,typical route,lanes,corridors,outliers,anomaly,odd,flows")

    def own_numbers(self) -> dict[str, str]:
        return {
            "CLUSTER_COUNT": tr("Clusters found"),
            "OUTLIER_COUNT": tr("Outliers"),
            "ODD_COUNT": tr("Odd trajectories"),
        }

    def own_parameters(self) -> list[parameters.Parameter]:
        detail = parameters.choice(
            "DETAIL",
            tr("Detail"),
            tr(
                "Broad joins the variants of a route, and fine tells them apart. Each finer "
                "level divides the routes of the one before, though a track on a border may move."
            ),
            [tr("Broad"), tr("Normal"), tr("Fine")],
            advanced=False,
        )
        detail.setDefaultValue(int(Detail.NORMAL))
        return [
            detail,
            parameters.number(
                "CLUSTERS",
                tr("Number of routes"),
                tr("Gives exactly this many, however wide. Left out, the detail decides."),
                whole=True,
                advanced=False,
            ),
            parameters.number(
                "MAX_DISTANCE",
                tr("Largest gap to a route (metres)"),
                tr(
                    "No member is farther than this from its route's typical track or, if it is "
                    "partial, from the stretch that it covers. The gap is the mean "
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
                tr(
                    "Each level halves the detail that is kept. Left out, it is 2 as published or "
                    "with a wavelet, and otherwise 0, for no smoothing."
                ),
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
                    "root of the summed squared distances between matching points. As published "
                    "only."
                ),
            ),
            parameters.number(
                "FINE_SIGMA",
                tr("Fine σ (metres, over all points)"),
                tr(
                    "The difference in positions at which tracks stop counting as alike. As "
                    "published only."
                ),
            ),
            *sections.section_settings(),
            parameters.sink(
                "OUTPUT",
                tr("Clustered tracks"),
                tr("Every track, with its route, its oddness and the reason for that."),
            ),
            parameters.sink(
                "TEMPLATES",
                tr("Templates (typical routes)"),
                tr(
                    "The most typical track of each route, with its volume, objects and typical "
                    "time. This layer is all that assigning needs."
                ),
            ),
            parameters.sink(
                "CORRIDORS",
                tr("Corridors"),
                tr("A polygon around the bulk of each route's tracks."),
                shape=Qgis.ProcessingSourceType.VectorPolygon,
                default=False,
            ),
            *last_sinks(),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        if run.wants("CORRIDORS"):
            shapely()  # fail now, not after the analysis
        clustering, saving, templates, areas = progress.split(32, 14, 1, 3)
        result = cluster(
            reading.built,
            detail=Detail(run.choice("DETAIL")),
            clusters=run.number("CLUSTERS") or None,
            max_distance=run.number("MAX_DISTANCE") or None,
            method=Method(run.choice("METHOD")),
            wavelet=run.text("WAVELET").strip() or None,
            tolerances=run.wants("TEMPLATES"),
            progress=clustering,
            **{name.lower(): run.number(name) for name in _SETTINGS},
        )
        run.log_settings(result.settings)
        count, outliers = len(result.sizes), int((result.labels < 0).sum())
        others = tr("Outliers ({count:,})").format(count=outliers)
        outputs = RouteOutputs(run, reading, result, Routes.of(result.templates))
        outputs.write(tr("Clusters"), others, saving)
        legend, largest = outputs.legend, int(result.sizes.max(initial=1))
        look = Look(tr("Routes"), lambda layer: styles.templates(layer, legend, largest), 2, False)
        run.write_table("TEMPLATES", reading, result, look, templates)
        look = Look(tr("Corridors"), lambda layer: styles.corridors(layer, legend))
        run.write("CORRIDORS", reading, lambda: _corridors(reading, result), look, areas)
        run.results.update(CLUSTER_COUNT=count, OUTLIER_COUNT=outliers)
        run.log(result.summary())
        if advice := few_routes(result):
            run.log(advice)
        oddness.log_oddness(run, result)


def _corridors(reading: Reading, result: Clustering) -> writing.Layer:
    return writing.polygons(
        lambda progress: (
            reading.frame.shape_to_layer(shape.wkb)
            for shape in corridors(reading.built.tracks, result, progress)
        ),
        result.corridor_columns(),
    )
