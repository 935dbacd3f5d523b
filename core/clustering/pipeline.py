"""The whole of coarse-to-fine clustering, by either method."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import InputError, check_range
from ..method import Method, Settings
from ..progress import Callback, Progress
from ..text import tr
from ..trajectories import Trajectories
from . import groups
from .assignment import grade
from .automatic import Automatic
from .coarse import CoarseGroups
from .features import Describer
from .fitting import Fitter, Model
from .published import MOST_TRACKS, cluster_as_published
from .resizing import MOST_CLUSTERS, check_count
from .smoothing import DEFAULT_WAVELET, filters_of
from .templates import Templates

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # its multiples spread evenly over 64 bits
_FINE_THRESHOLD = 0.1  # of the median length, at each point
_FINE_SIGMA = 70 / 30  # of the fine threshold, as in the paper


@dataclass(frozen=True, eq=False)
class Clustering:
    """The k clusters of n tracks.

    Attributes:
        labels: (n,) each track's cluster, from 0 and largest first; -1 for an outlier.
        coarse: (n,) its coarse group, from 0 and largest first. A cluster's members share one.
        distance: (n,) the gap to its template, or for an outlier to the nearest; NaN if k is 0.
        oddness: (n,) that gap over that template's limit; always finite.
        template_tracks: (k,) the index of each cluster's most central track.
        sizes: (k,) its number of members.
        spreads: (k,) their 90th-percentile gap.
        templates: what `assign` needs.
        settings: the value of each setting.
    """

    labels: np.ndarray
    coarse: np.ndarray
    distance: np.ndarray
    oddness: np.ndarray
    template_tracks: np.ndarray
    sizes: np.ndarray
    spreads: np.ndarray
    templates: Templates
    settings: Settings


def cluster(
    tracks: Trajectories,
    *,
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
    progress: Callback | None = None,
) -> Clustering:
    """Find the routes that tracks follow (Li, Hu and Hu, "A Coarse-to-Fine Strategy...").

    The automatic method takes time and memory in proportion to the fixes. As published, both are
    quadratic in the tracks, of which it takes at most 5,000. The order of the tracks never matters.

    Args:
        tracks: each of positive length.
        clusters: exactly this many clusters (automatic method only); 0 or None to let it choose.
        max_distance: no member has a larger gap to its template; 0 or None for no such rule.
        min_size: smaller groups are outliers.
        method: automatic, or as published.
        wavelet: a PyWavelets name; "sym4" if None.
        levels: of detail that smoothing removes; 2 if None.
        points, bins: the paper's r and N; 20 and 24 if None.
        coarse_threshold, coarse_sigma: the paper's T^H and its σ; 0.5 and 0.7 if None.
        fine_threshold, fine_sigma: its T^S and σ (as published only); from the data if None.
        progress: gets the fraction done, and returns True to cancel.

    Example:
        >>> from trajsift.core.generate import generate
        >>> tracks, _ = generate([30, 20, 10])
        >>> cluster(tracks).sizes.tolist()
        [30, 20, 10]
    """
    for name, value, low, high in (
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
        raise InputError(tr("INPUT has no trajectory: give one or more."))
    if automatic and clusters:
        check_count(clusters, min(len(tracks) // min_size, MOST_CLUSTERS))
    if not automatic and len(tracks) > MOST_TRACKS:
        message = tr(
            "METHOD as published compares every pair of trajectories, so it takes at most {most}, "
            "and there are {count}: use the automatic METHOD, or cluster a sample."
        )
        raise InputError(message.format(most=MOST_TRACKS, count=len(tracks)))
    wavelet, levels = wavelet or DEFAULT_WAVELET, 2 if levels is None else int(levels)
    describe = Describer(filters_of(wavelet), levels, int(points or 20), int(bins or 24), automatic)
    coarse_threshold, coarse_sigma = coarse_threshold or 0.5, coarse_sigma or 0.7
    used: dict[str, float | str] = {
        "WAVELET": wavelet,
        "LEVELS": levels,
        "POINTS": describe.points,
        "BINS": describe.bins,
        "COARSE_THRESHOLD": coarse_threshold,
        "COARSE_SIGMA": coarse_sigma,
        "MIN_SIZE": min_size,
        **({"MAX_DISTANCE": max_distance} if max_distance else {}),
    }

    stages = Progress(progress)
    shapes = tracks.shapes(stages.part(0, 0.2))
    stages(0.2)
    order = _shuffled(tracks)
    fitter = Fitter(shapes, tracks.lengths, order, min_size, max_distance or np.inf)
    work = stages.part(0.2, 0.95)
    if automatic:
        unused = {"FINE_THRESHOLD": fine_threshold, "FINE_SIGMA": fine_sigma}
        coarse_groups = CoarseGroups(describe.bins, coarse_threshold, coarse_sigma)
        model, coarse = Automatic(tracks, fitter, describe, coarse_groups).run(clusters, work)
        used["CLUSTERS"] = len(model)
    else:
        unused = {"CLUSTERS": clusters}
        typical = float(np.median(tracks.lengths)) * np.sqrt(describe.points)
        used["FINE_THRESHOLD"] = fine_threshold = fine_threshold or float(_FINE_THRESHOLD * typical)
        used["FINE_SIGMA"] = fine_sigma = fine_sigma or _FINE_SIGMA * fine_threshold
        labels, coarse = cluster_as_published(
            *describe(tracks, order, work.part(0, 0.1)),
            (coarse_threshold, coarse_sigma),
            (fine_threshold, fine_sigma),
            work.part(0.1, 0.9),
        )
        model = fitter.fit(labels, work.part(0.9, 1), whole=True)
    settings = Settings(used, tuple(name for name, value in unused.items() if value))
    return _result(fitter, model, coarse, settings, stages.part(0.95, 1))


def _shuffled(tracks: Trajectories) -> np.ndarray:
    """Return an order that is as good as random, and that depends on the tracks' content alone."""
    order = np.argsort(tracks.fingerprints, kind="stable")
    hashes = tracks.fingerprints[order]
    # Exact copies share a fingerprint, and would fill a subset if they stayed together.
    copy = np.arange(len(order)) - np.searchsorted(hashes, hashes)
    return order[np.argsort(hashes + copy.astype(np.uint64) * _GOLDEN, kind="stable")]


def _result(
    fitter: Fitter, model: Model, coarse: np.ndarray, settings: Settings, progress: Progress
) -> Clustering:
    """Number the clusters by size, and put the tracks back in the order of the input."""
    model = model.largest(len(model), fitter.min_size)
    places = np.argsort(fitter.order)
    labels = model.labels[places]
    graded = grade(fitter.shapes, model.templates, labels, progress.part(0, 0.9))
    inside = labels >= 0
    spreads = (
        groups.quantiles(graded.distance[inside], labels[inside], 0.9)
        if len(model)
        else np.empty(0)
    )
    progress(1)
    return Clustering(
        labels=labels,
        coarse=groups.compact(coarse)[places],
        distance=graded.distance,
        oddness=graded.oddness,
        template_tracks=model.centres,
        sizes=model.sizes,
        spreads=spreads,
        templates=model.templates,
        settings=settings,
    )
