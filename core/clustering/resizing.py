"""Cut and merge routes, to meet a given CLUSTERS or MAX_DISTANCE."""

from __future__ import annotations

import heapq

import numpy as np

from .. import distances
from ..errors import InputError
from ..progress import SILENT, Progress
from ..text import tr
from . import groups, lanes
from .dominant import squared_distances
from .fitting import Fitter, Model

MOST_CLUSTERS = 1000
"""The largest CLUSTERS. Assigning costs tracks × clusters where clusters overlap."""

_TRIES = 4
_SAMPLE = 500  # tracks of a group that decide how it is cut
_BLOCK = 8192


def check_count(count: int, possible: int) -> None:
    """Refuse a CLUSTERS above what is possible."""
    if count > possible:
        message = tr(
            "CLUSTERS is {count}, but only {possible} can be formed: ask for fewer, leave it out, "
            "lower MIN_SIZE or raise any MAX_DISTANCE."
        )
        raise InputError(message.format(count=count, possible=possible))


def narrowed(fitter: Fitter, labels: np.ndarray, progress: Progress = SILENT) -> np.ndarray:
    """Halve each group until most of it is within `max_distance` of its middle."""
    if np.isinf(fitter.max_distance):
        return labels
    labels = groups.compact(labels, fitter.min_size)
    waiting, count = groups.members(labels + 1)[1:], labels.max() + 1
    total, done = np.sum(labels >= 0), 0
    while waiting:
        progress(done / total)
        rows = waiting.pop()
        shapes = fitter.shapes[fitter.order[rows]]
        # A real track stands in for the mean, and is itself some way off it.
        wide = (
            np.mean(distances.gap(shapes, shapes.mean(axis=0)) > 0.9 * fitter.max_distance) > 1 / 3
        )
        halves = _halves(fitter, rows, False, SILENT) if wide else None
        if halves:
            labels[halves[1]] = count
            count += 1
            waiting += halves
        else:
            done += len(rows)
    return labels


def exactly(fitter: Fitter, natural: Model, count: int, progress: Progress = SILENT) -> Model:
    """Return `count` clusters made from the natural ones, or say how many can be formed."""
    model, most, aim = natural, len(natural), count
    for attempt in range(_TRIES):
        if len(model) == count:
            break
        stage = progress.part(attempt / (_TRIES + 1), (attempt + 1) / (_TRIES + 1))
        if len(model) > count:
            model = model.largest(2 * MOST_CLUSTERS, 1)  # merging holds a matrix of their pairs
            labels = _merged(model, count, stage.part(0, 0.3))
        else:
            labels = _cut(fitter, model.labels, aim, False, stage.part(0, 0.15))
            if labels.max() + 1 < count:  # the outliers must make clusters too
                labels = _cut(fitter, groups.compact(labels + 1), aim, False, stage.part(0.15, 0.3))
        model = fitter.settle(labels, 1 if attempt else 2, stage.part(0.3, 0.9), whole=True)
        model = fitter.keep(model, count, stage.part(0.9, 1))
        most = max(most, len(model))
        # Assigning starves some clusters, and a surplus is easily dropped.
        aim += 2 * (count - len(model))
    last = progress.part(_TRIES / (_TRIES + 1), 1)
    if len(natural) > count:  # under MAX_DISTANCE, the middle of a merged group may hold few tracks
        largest = fitter.keep(natural, count, last)
        if len(model) < count or largest.sizes.sum() > model.sizes.sum():
            return largest
    if len(model) == count:
        return model
    if np.isinf(fitter.max_distance):
        # So many clusters that assigning starves some: cut all the tracks, and keep the cuts.
        labels = _cut(fitter, np.zeros_like(model.labels), count, True, last.part(0, 0.7))
        model = fitter.fit(labels, last.part(0.7, 1), whole=True)
        most = max(most, len(model))
    check_count(count, most)
    return model


def _merged(model: Model, count: int, progress: Progress) -> np.ndarray:
    """Merge clusters by Ward's rule: always the two that add the least to the scatter."""
    sizes = model.sizes.astype(float)
    shapes = model.templates.shapes
    flat = shapes.reshape(len(shapes), -1)
    costs = squared_distances(flat, flat) / (1 / sizes[:, None] + 1 / sizes)
    np.fill_diagonal(costs, np.inf)
    into, partners = np.arange(len(sizes)), costs.argmin(axis=1)
    everyone = into.copy()
    for step in range(len(sizes) - count):
        progress(step / len(sizes))
        a = costs[everyone, partners].argmin()
        b = partners[a]
        row = (sizes[a] + sizes) * costs[a] + (sizes[b] + sizes) * costs[b] - sizes * costs[a, b]
        sizes[a] += sizes[b]
        costs[a] = costs[:, a] = row / (sizes[a] + sizes)
        costs[b] = costs[:, b] = np.inf
        into[into == b] = a
        stale = ((partners == a) | (partners == b)) & (into == everyone)
        partners[stale] = costs[stale].argmin(axis=1)
    return np.append(into, -1)[model.labels]


def _cut(
    fitter: Fitter, labels: np.ndarray, count: int, thrifty: bool, progress: Progress
) -> np.ndarray:
    """Halve the group with the largest scatter until there are `count`, or none can be cut."""
    labels = labels.copy()
    made = labels.max() + 1
    heap = [(-_scatter(fitter, rows), rows[0], rows) for rows in groups.members(labels + 1)[1:]]
    heapq.heapify(heap)
    while heap and made < count:
        halves = _halves(
            fitter, heapq.heappop(heap)[2], thrifty, progress.part(made / count, made / count)
        )
        if halves:
            labels[halves[1]] = made
            made += 1
            for rows in halves:
                heapq.heappush(heap, (-_scatter(fitter, rows), rows[0], rows))
    return labels


def _scatter(fitter: Fitter, rows: np.ndarray) -> float:
    shapes = fitter.shapes[fitter.order[rows[:_SAMPLE]]]
    return len(rows) * float(lanes.embed(shapes, shapes.mean(axis=0)).var(axis=0).sum())


def _halves(
    fitter: Fitter, rows: np.ndarray, thrifty: bool, progress: Progress
) -> list[np.ndarray]:
    """Cut a group across its longest axis where that leaves the least scatter, if it can be cut.

    A `thrifty` cut loses none of the clusters of `min_size` that the group could still make.
    """
    progress(0)
    total, least = len(rows), fitter.min_size
    if total < 2 * least:
        return []
    tracks = fitter.order[rows]
    centre = fitter.shapes[tracks[:_SAMPLE]].mean(axis=0)
    sample = lanes.embed(fitter.shapes[tracks[:_SAMPLE]], centre)
    axis = _longest_axis(sample - sample.mean(axis=0))
    places = np.empty(total)
    for block in progress.blocks(total, _BLOCK):
        places[block] = (lanes.embed(fitter.shapes[tracks[block]], centre) * axis).sum(axis=1)
    ranked = np.argsort(places, kind="stable")
    places = places[ranked] - places.mean()
    below = np.arange(1, total)
    allowed = (below >= least) & (below <= total - least) & (places[1:] > places[:-1])
    if thrifty:
        allowed &= below % least <= total % least
    if not allowed.any():
        return []
    gains = np.cumsum(places)[:-1] ** 2 / (below * (total - below))
    cut = below[allowed][gains[allowed].argmax()]
    return [np.sort(rows[ranked[:cut]]), np.sort(rows[ranked[cut:]])]


def _longest_axis(vectors: np.ndarray) -> np.ndarray:
    """Return about the first principal axis of centred rows, by power iteration."""
    axis = vectors[(vectors * vectors).sum(axis=1).argmax()]
    for _ in range(12):
        axis = axis / (np.abs(axis).max() + 1e-300)
        axis = np.einsum("n,nd->d", np.einsum("nd,d->n", vectors, axis), vectors)
    return axis
