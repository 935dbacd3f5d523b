"""The whole of coarse-to-fine clustering, by either method."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from .. import oddness
from ..base import groups
from ..base.errors import InputError, check_range
from ..base.method import Method, Settings
from ..base.progress import Callback, Progress
from ..base.tables import Table
from ..base.text import tr
from ..base.threads import side_by_side
from ..base.trajectories import Trajectories
from ..ingest import takes_built
from ..ingest.results import Outputs
from .assignment import Assignment, nearest_routes, of_nothing
from .automatic import cluster_automatically
from .columns import to_columns
from .cut import Detail
from .options import Options, check_count
from .published import MOST_TRACKS, cluster_as_published
from .rivals import remember
from .smoothing import DEFAULT_WAVELET, filters_of
from .templates import Templates

_FINE_THRESHOLD = 0.1  # of the median length, at each point
_FINE_SIGMA = 70 / 30  # of the fine threshold, as in the paper
# Routes and oddness are sought at once among so many tracks. With fewer, the two wait for the
# interpreter; with more, each fills both threads, and their memory would add up.
_AT_ONCE = range(3000, 20_000)


@dataclass(frozen=True, eq=False)
class Clustering(Assignment):
    """The k clusters of n tracks. Labels run from 0, largest first; -1 is an outlier.

    Oddness is judged by the traffic around each track. With no cluster, `distance` is NaN.

    Attributes:
        coarse: (n,) each track's coarse group, from 0 and largest first. Members share one.
        template_tracks: (k,) the index of each cluster's medoid.
        sizes: (k,) its number of members.
        spreads: (k,) their 90th-percentile distance.
        settings: the value of each setting.
    """

    coarse: np.ndarray
    template_tracks: np.ndarray
    sizes: np.ndarray
    spreads: np.ndarray
    settings: Settings

    _clustered = True

    def summary(self) -> str:
        message = tr("Clusters found: {clusters:,}, with {outliers:,} outliers")
        return message.format(clusters=len(self.sizes), outliers=np.count_nonzero(self.labels < 0))

    def outputs(self) -> Outputs:
        own = {"TEMPLATES": self._template_table, "CORRIDORS": self._corridor_table}
        return {**super().outputs(), **own}

    def _corridor_table(self) -> Table:
        from .outlines import corridors  # which imports this module

        return Table(self.corridor_columns(), areas=corridors(self.built.tracks, self))

    def _template_table(self) -> Table:
        figures = {
            "coarse_id": self.coarse[self.template_tracks] + 1,
            "size": self.sizes,
            "share": self.sizes / len(self.labels),
            "objects": self.usage.objects,
            "typ_time": self.usage.typical_time,
            "spread": self.spreads,
        }
        return self.built.trajectories(to_columns(self.templates, figures), self.template_tracks)

    def corridor_columns(self) -> dict[str, Any]:
        """Return the fields of `CORRIDORS`."""
        return {"cluster_id": self.templates.ids, "size": self.sizes}

    def _own_columns(self) -> dict[str, Any]:
        return {"coarse_id": self.coarse + 1}


@takes_built
def cluster(
    tracks: Trajectories,
    *,
    detail: Detail = Detail.NORMAL,
    clusters: int | None = None,
    max_distance: float | None = None,
    min_size: int = 3,
    method: Method = Method.AUTOMATIC,
    wavelet: str | None = None,
    levels: int | None = None,
    points: int | None = None,
    bins: int | None = None,
    coarse_threshold: float | None = None,
    coarse_sigma: float | None = None,
    fine_threshold: float | None = None,
    fine_sigma: float | None = None,
    tolerances: bool = True,
    progress: Callback | None = None,
) -> Clustering:
    """Find the routes that tracks follow (Li, Hu and Hu, "A Coarse-to-Fine Strategy...").

    The automatic method takes time and memory in proportion to the fixes. As published, both are
    quadratic in the tracks, of which it takes at most 5,000. The order of the tracks never matters.

    Args:
        tracks: the result of `build`, or plain tracks that each have some length.
        detail: which of three nested cuts of the tree to take (automatic method only).
        clusters: exactly this many clusters (automatic method only); 0 or None to let it choose.
        max_distance: no member has a larger gap to its template; 0 or None for no such rule.
        min_size: smaller groups are outliers.
        method: automatic, or as published.
        wavelet: a PyWavelets name; "sym4" if None.
        levels: of detail that smoothing removes. If None, 2; but the automatic method smooths only
            if given this or a wavelet.
        points, bins: the paper's r and N; 20 and 24 if None.
        coarse_threshold, coarse_sigma: the paper's T^H and its σ; 0.5 and 0.7 if None.
        fine_threshold, fine_sigma: its T^S and σ (as published only); from the data if None.
        tolerances: learn what only `assign` needs, such as how far each route's tracks vary.
        progress: gets the fraction done, and returns True to cancel.

    Example:
        >>> from trajsift.core import generate
        >>> tracks, _ = generate([30, 20, 10])
        >>> cluster(tracks).sizes.tolist()
        [30, 20, 10]
    """
    for name, value, low, high in (
        ("DETAIL", detail, 0, 2),
        ("CLUSTERS", clusters, 0, 1e15),
        ("MAX_DISTANCE", max_distance, 0, 1e15),
        ("MIN_SIZE", min_size, 0, 1e15),
        ("METHOD", method, 0, 1),
        ("LEVELS", levels, 0, 20),
        ("POINTS", points, 2, 100),
        ("BINS", bins, 2, 360),
        ("COARSE_THRESHOLD", coarse_threshold, 1e-6, 1),
        ("COARSE_SIGMA", coarse_sigma, 1e-6, 1e6),
        ("FINE_THRESHOLD", fine_threshold, 1e-9, 1e15),
        ("FINE_SIGMA", fine_sigma, 1e-9, 1e15),
    ):
        check_range(name, value, low, high)
    automatic, min_size = method == Method.AUTOMATIC, max(int(min_size), 1)
    clusters = int(clusters or 0)
    if not len(tracks):
        empty = of_nothing(Templates.from_tracks(tracks))
        nothing: Any = dict.fromkeys(("coarse", "template_tracks", "sizes"), empty.labels)
        return Clustering(**vars(empty), **nothing, spreads=empty.distance, settings=Settings({}))
    if automatic and clusters:
        check_count(clusters, len(tracks) // min_size)
    if not automatic and len(tracks) > MOST_TRACKS:
        message = tr(
            "METHOD as published compares every pair of trajectories, so it takes at most {most}, "
            "and there are {count}: use the automatic METHOD, or cluster a sample."
        )
        raise InputError(message.format(most=MOST_TRACKS, count=len(tracks)))
    if levels is None:  # the automatic method evens out jitter without smoothing
        levels = 0 if automatic and not wavelet else 2
    options = Options(
        Detail(detail),
        clusters,
        max_distance or np.inf,
        min_size,
        filters_of(wavelet or DEFAULT_WAVELET),
        int(levels),
        int(points or 20),
        int(bins or 24),
        (coarse_threshold or 0.5, coarse_sigma or 0.7),
    )
    used: dict[str, float | str] = {
        **({"DETAIL": int(detail)} if automatic and not clusters else {}),
        **({"WAVELET": wavelet or DEFAULT_WAVELET} if levels else {}),
        "LEVELS": options.levels,
        "POINTS": options.points,
        "BINS": options.bins,
        "COARSE_THRESHOLD": options.coarse[0],
        "COARSE_SIGMA": options.coarse[1],
        "MIN_SIZE": min_size,
        **({"MAX_DISTANCE": max_distance} if max_distance else {}),
    }
    unused: dict[str, float | None] = {
        "DETAIL": detail != Detail.NORMAL and (clusters or not automatic)
    }

    if automatic:
        unused.update(FINE_THRESHOLD=fine_threshold, FINE_SIGMA=fine_sigma)
        method_of = cluster_automatically
    else:
        unused.update(CLUSTERS=clusters)
        typical = float(np.median(tracks.lengths) * np.sqrt(options.points))
        used["FINE_THRESHOLD"] = fine_threshold = fine_threshold or _FINE_THRESHOLD * typical
        used["FINE_SIGMA"] = fine_sigma = fine_sigma or _FINE_SIGMA * fine_threshold
        method_of = partial(cluster_as_published, fine=(fine_threshold, fine_sigma))

    resampling, analysing, measuring, learning = Progress(progress).split(3, 21, 1, 2)
    shapes = tracks.shapes(resampling)
    (found, coarse), odd = side_by_side(
        lambda stage: method_of(tracks, shapes, options, progress=stage),
        lambda stage: oddness.among_traffic(tracks, shapes, stage),
        analysing,
        at_once=len(tracks) in _AT_ONCE,
    )
    if automatic:
        used["CLUSTERS"] = len(found.centres)
    settings = Settings(used, tuple(name for name, value in unused.items() if value))
    found = found.keep(min_size)
    labels = found.matches.labels
    templates = replace(found.templates, ids=np.arange(len(found.centres)) + 1)
    nearest, distance = nearest_routes(shapes, templates, found.matches, measuring)
    if tolerances:
        usual = oddness.learn(tracks, shapes, nearest, found.centres, odd)
        extras = {**templates.extras, **usual, "rivals": remember(templates)}
        templates = replace(templates, extras=extras)
    if len(templates):
        coarse = np.where(labels >= 0, coarse[found.centres][labels], coarse)
    learning(1)
    return Clustering(
        labels,
        nearest,
        distance,
        found.matches.partial,
        odd.score,
        odd.reason,
        odd.deviations,
        templates,
        groups.compact(coarse),
        found.centres,
        found.sizes,
        groups.quantiles(distance, labels, 0.9),
        settings,
    )
