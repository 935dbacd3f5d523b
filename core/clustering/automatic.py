"""The automatic method: find routes in a subset, assign the rest, and look again at what is left."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .. import gaps
from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from . import groups
from .assignment import match
from .coarse import CoarseGroups
from .features import Describer
from .fine import fragments
from .fitting import Fitter, Model
from .joining import join
from .resizing import exactly, narrowed

SUBSET = 2000
"""The most tracks that are compared with each other."""

_CHANCE = 1.4
_TIGHT = 0.01
_FRINGE = 1.5  # limits


def cluster_automatically(
    tracks: Trajectories,
    fitter: Fitter,
    describe: Describer,
    coarse_groups: CoarseGroups,
    count: int | None,
    progress: Progress = SILENT,
) -> tuple[Model, np.ndarray]:
    """Return the clusters, and each track's coarse group in `fitter.order`."""
    order = fitter.order
    labels, coarse = np.full(len(order), -1), np.full(len(order), -1)
    waiting = np.arange(len(order))
    found: list[Model] = []
    typical = None
    passes = 1 if len(order) <= SUBSET else min(3 + len(order) // 10_000, 16)
    searching = progress.part(0, 0.4 if count else 0.7)
    for turn in range(passes):
        stage = (
            searching.part(turn / (turn + 1), (turn + 1) / (turn + 2)) if passes > 1 else searching
        )
        rows = waiting[:SUBSET]
        positions, directions = describe(tracks, order[rows], stage.part(0, 0.25))
        coarse_groups.learn(directions, stage.part(0.25, 0.3))
        coarse[rows] = coarse_groups.label(directions)
        routes = fragments(positions, groups.compact(coarse[rows]), stage.part(0.3, 0.45))
        routes = join(positions, routes, stage.part(0.45, 0.7))

        subset = replace(fitter, order=order[rows])
        routes, typical = _beyond_chance(subset, routes, typical)
        routes = _off_the_fringes(subset, routes, found)
        if np.isfinite(fitter.max_distance):
            routes = narrowed(subset, routes, stage.part(0.7, 0.75))
        if passes == 1:
            labels = routes
            break
        # A route's share of a subset may be under MIN_SIZE though the whole route is not.
        model = replace(subset, min_size=min(fitter.min_size, 3)).fit(routes, stage.part(0.75, 0.8))
        taken = match(fitter.shapes, order[waiting], model.templates, stage.part(0.8, 1))
        labels[waiting] = np.where(taken < 0, -1, taken + sum(map(len, found)))
        found.append(model)
        seen_all = len(waiting) <= SUBSET
        waiting = np.roll(waiting, -len(rows))
        waiting = waiting[labels[waiting] < 0]
        if seen_all or not len(model) or len(waiting) < fitter.min_size:
            break

    model = fitter.settle(
        labels, progress.part(searching.end, 0.5 if count else 0.9), rounds=0 if passes == 1 else 1
    )
    if count:
        model = exactly(fitter, model, count, progress.part(0.5, 0.9))

    unknown = (model.labels < 0) | np.isin(order, model.centres)
    unknown = np.flatnonzero(unknown & (coarse < 0))
    for block in progress.part(0.9, 1).blocks(len(unknown), SUBSET):
        stage = progress.part(*[0.9 + 0.1 * (block.start / len(unknown))] * 2)
        rows = unknown[block]
        coarse[rows] = coarse_groups.label(describe(tracks, order[rows], stage)[1])
    return model, _commonest(coarse, model.labels)


def _beyond_chance(
    fitter: Fitter, labels: np.ndarray, typical: float | None
) -> tuple[np.ndarray, float | None]:
    labels = groups.compact(labels, min(fitter.min_size, 3))
    inside = np.flatnonzero(labels >= 0)
    if not len(inside):
        return labels, typical
    own, tracks = labels[inside], fitter.order[inside]
    shapes, sizes = fitter.shapes[tracks], np.bincount(own)
    apart = gaps.gap(shapes, groups.means(shapes, own)[own]) / fitter.lengths[tracks]
    spreads = np.bincount(own, apart) / np.sqrt(sizes * np.maximum(sizes - 1, 1))
    if typical is None:
        typical = max(float(np.median(spreads[own])), _TIGHT)
    labels[inside[(spreads > _CHANCE * np.sqrt(sizes) * typical)[own]]] = -1
    return labels, typical


def _off_the_fringes(fitter: Fitter, labels: np.ndarray, found: list[Model]) -> np.ndarray:
    fringe = np.zeros(len(labels), dtype=bool)
    for model in found:
        wider = replace(model.templates, limits=_FRINGE * model.templates.limits)
        fringe |= match(fitter.shapes, fitter.order, wider) >= 0
    mostly = np.bincount(labels + 1, fringe) > np.bincount(labels + 1) / 2
    return np.where(mostly[labels + 1], -1, labels)


def _commonest(coarse: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Give each cluster's members the commonest coarse group of those that have one."""
    voters = (labels >= 0) & (coarse >= 0)
    votes = np.zeros((labels.max() + 2, coarse.max() + 1))
    np.add.at(votes, (labels[voters], coarse[voters]), 1)
    return np.where(labels >= 0, votes.argmax(axis=1)[labels], coarse)
