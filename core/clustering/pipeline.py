"""The whole of coarse-to-fine clustering, by either method."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import gaps
from ..errors import InputError, check_range
from ..method import Method, Settings
from ..progress import Callback, Progress
from ..text import tr
from ..trajectories import Trajectories
from . import groups, lanes
from .assignment import grade, match
from .coarse import coarse_centres, coarse_labels
from .features import Describer
from .fine import fragments
from .joining import join
from .smoothing import DEFAULT_WAVELET, filters_of
from .splitting import split
from .templates import Templates


@dataclass(frozen=True, eq=False)
class Clustering:
    """The clusters of n tracks."""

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
    """Find the routes that tracks follow."""
    check_range("CLUSTERS", clusters, 0)
    check_range("MAX_DISTANCE", max_distance, 0)
    stages = Progress(progress)
    automatic = method == Method.AUTOMATIC
    levels = 2 if levels is None else levels
    describe = Describer(
        filters_of(wavelet or DEFAULT_WAVELET), levels, points or 20, bins or 24, automatic
    )
    order = np.argsort(tracks.fingerprints, kind="stable")
    shapes = tracks.shapes(stages.part(0, 0.2))
    positions, directions = describe(tracks, stages.part(0.2, 0.4))
    subset = order[:2000]
    centres = coarse_centres(directions[subset], coarse_threshold or 0.5, coarse_sigma or 0.7)
    coarse = coarse_labels(directions, centres)
    if automatic:
        found = fragments(positions[subset], groups.compact(coarse[subset]))
        found = join(positions[subset], found, clusters)
    else:
        scale = 0.3 * np.median(tracks.lengths)
        found = split(
            positions[subset].reshape(len(subset), -1),
            fine_threshold or scale,
            fine_sigma or scale * 7 / 3,
        )
    labels = np.full(len(tracks), -1)
    labels[subset] = found
    for _ in range(2):
        labels = groups.compact(labels, min_size)
        inside = order[labels[order] >= 0]
        own = labels[inside]
        if not len(own):
            picks, templates = own, Templates(shapes[:0], np.zeros(0), {"along": np.zeros(0)})
            break
        picks = inside[
            groups.lowest(gaps.gap(shapes[inside], groups.means(shapes[inside], own)[own]), own)
        ]
        apart = gaps.gap(shapes[inside], shapes[picks][own])
        length = lanes.spans(shapes[picks])
        limits = np.clip(
            3 * groups.quantiles(apart, own, 0.9),
            0.05 * length,
            np.minimum(0.3 * length, max_distance or np.inf),
        )
        across, along = lanes.squared_offsets(
            shapes[inside] - shapes[picks][own], lanes.tangents(shapes[picks])[own]
        )
        weight = np.clip(
            0.5 * np.sqrt(np.bincount(own, across) / (np.bincount(own, along) + 1e-30)), 0.05, 0.5
        )
        templates = Templates(shapes[picks], limits, {"along": weight})
        labels = match(shapes, templates)
    sizes = np.bincount(labels + 1, minlength=len(picks) + 1)[1:]
    keep = np.argsort(-sizes, kind="stable")[: np.sum(sizes >= min_size)]
    templates, picks = templates.take(keep), picks[keep]
    result = grade(shapes, templates, match(shapes, templates))
    labels = result.labels
    if clusters and len(picks) != clusters:
        raise InputError(
            tr("CLUSTERS is {asked}, but {count} can be formed.").format(
                asked=clusters, count=len(picks)
            )
        )
    inside = labels >= 0
    spreads = (
        groups.quantiles(result.distance[inside], labels[inside], 0.9)
        if len(picks)
        else np.zeros(0)
    )
    coarse[inside] = coarse[picks][labels[inside]]
    return Clustering(
        labels,
        coarse,
        result.distance,
        result.oddness,
        picks,
        np.bincount(labels[inside]),
        spreads,
        templates,
        Settings({"LEVELS": levels}),
    )
