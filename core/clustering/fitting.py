"""From groups of tracks to templates, and from templates back to the groups that they admit."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .. import distances, ground
from ..progress import SILENT, Progress
from ..ragged import batches, lowest, offsets_of, ranges
from . import groups, lanes
from .assignment import match
from .templates import Templates

_MEMBERS = 400  # of each group: enough to place its centre and its 99th percentile
_CANDIDATES, _JUDGES = 8, 100

# A limit is _TAIL times the members' 90th-percentile gap: four standard deviations of a normal
# offset. As a share of the template's length, it is from _LEAST + _DOUBT / √size to _MOST.
_TAIL, _LEAST, _DOUBT, _MOST = 2.5, 0.02, 0.1, 0.15
# It stretches past pieces, which are within _PIECE to the side, as far as _PIECE_MOST. A straight
# track's gap to its own reverse is 0.53 of its length.
_PIECE, _PIECE_MOST = 0.04, 0.4
_RADII = 1.5  # times the template's mean distance from its own middle: the most that a limit is


@dataclass(frozen=True, eq=False)
class Model:
    """Clusters with their templates.

    Attributes:
        labels: for each track, in `Fitter.order`.
        centres: the index of each template's track.
    """

    labels: np.ndarray
    centres: np.ndarray
    templates: Templates

    def __len__(self) -> int:
        return len(self.centres)

    @property
    def sizes(self) -> np.ndarray:
        """The number of tracks in each cluster."""
        return np.bincount(self.labels + 1, minlength=len(self) + 1)[1:]

    def largest(self, most: int, min_size: int) -> Model:
        """Return the `most` largest clusters of `min_size` or more, the largest first."""
        sizes = self.sizes
        kept = np.argsort(-sizes, kind="stable")[: min(most, int(np.sum(sizes >= min_size)))]
        numbers = np.full(len(self) + 1, -1)
        numbers[kept] = np.arange(len(kept))
        return Model(numbers[self.labels], self.centres[kept], self.templates.take(kept))


@dataclass(frozen=True, eq=False)
class Fitter:
    """Fits templates to groups of some tracks.

    Attributes:
        shapes, lengths: of all tracks.
        order: the tracks to fit, in an order that is as good as random. Labels are in this order.
        max_distance: the largest limit, which may be infinite.
    """

    shapes: np.ndarray
    lengths: np.ndarray
    order: np.ndarray
    min_size: int
    max_distance: float

    def fit(self, labels: np.ndarray, progress: Progress = SILENT, *, whole: bool = False) -> Model:
        """Give a template to each group that is large enough.

        With `whole`, limits stretch to every member, as far as `max_distance` allows; members
        beyond that are left out.
        """
        labels = groups.compact(labels, self.min_size)
        inside = np.flatnonzero(labels >= 0)
        if not len(inside):
            nothing = np.empty(0)
            return Model(labels, inside, Templates(self.shapes[:0], nothing, {"along": nothing}))
        sample = inside[groups.places(labels[inside]) < _MEMBERS]
        sample = sample[np.argsort(labels[sample], kind="stable")]
        offsets = offsets_of(np.bincount(labels[sample]))
        parts = []
        for some in batches(offsets, 4096, progress.part(0, 0.9)):
            rows = sample[offsets[some.start] : offsets[some.stop]]
            parts.append(self._measure(self.order[rows], labels[rows] - some.start))
        centres, limits, along = (np.concatenate(part) for part in zip(*parts))
        shapes = self.shapes[centres]
        if whole:
            own = labels[inside]
            apart = distances.paired_gaps(
                self.shapes, self.order[inside], shapes, own, progress.part(0.9, 1)
            )
            limits = np.maximum(limits, 1.001 * groups.quantiles(apart, own, 1))
            labels[inside[apart > self.max_distance]] = -1
        limits = np.minimum(limits, self.max_distance)
        return Model(labels, centres, Templates(shapes, limits, {"along": along}))

    def settle(
        self, labels: np.ndarray, rounds: int, progress: Progress = SILENT, *, whole: bool = False
    ) -> Model:
        """Fit templates and assign the tracks to them, `rounds` times or until nothing moves."""
        for turn in range(rounds):
            stage = progress.part(turn / rounds, (turn + 1) / rounds)
            fitted = self.fit(labels, stage.part(0, 0.4), whole=whole)
            labels = match(self.shapes, self.order, fitted.templates, stage.part(0.4, 0.9))
            model = self.keep(replace(fitted, labels=labels), len(fitted), stage.part(0.9, 1))
            labels = model.labels
            if np.array_equal(labels, fitted.labels):
                break
        return model

    def keep(self, model: Model, most: int, progress: Progress = SILENT) -> Model:
        """Keep the `most` largest clusters that are large enough, and assign the others' tracks."""
        kept = model.largest(most, self.min_size)
        loose = np.flatnonzero((kept.labels < 0) & (model.labels >= 0))
        kept.labels[loose] = match(self.shapes, self.order[loose], kept.templates, progress)
        return kept

    def _measure(self, tracks: np.ndarray, own: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return the central track, the limit and the weight along, for groups sorted by label."""
        shapes = self.shapes.take(tracks, axis=0)
        centres = _medoids(shapes, own)
        length = self.lengths[tracks[centres]]
        apart = distances.gap(shapes, shapes.take(centres[own], axis=0))
        paths = lanes.Paths(shapes)
        across, along = paths.offsets(np.arange(len(own)), paths, centres[own])

        least = (_LEAST + _DOUBT / np.sqrt(np.bincount(own))) * lanes.spans(shapes[centres])
        limits = np.clip(_TAIL * groups.quantiles(apart, own, 0.9), least, _MOST * length)
        # A piece keeps to the lane but was cut short, so its gap is far beyond any normal tail.
        lane = np.minimum(4 * groups.quantiles(across, own, 0.9), (_PIECE * length) ** 2)
        tight = groups.quantiles(across, own, 0.5) <= (_PIECE * length) ** 2
        pieces = tight * 1.5 * groups.quantiles(apart * (across <= lane[own]), own, 0.99)
        limits = np.maximum(limits, np.minimum(pieces, _PIECE_MOST * length))
        # A ferry's day is long but goes nowhere: by length alone, it would admit the whole harbour.
        points = shapes[centres] - shapes[centres].mean(axis=1, keepdims=True)
        limits = np.minimum(limits, _RADII * ground.norm(points).mean(axis=1))
        # The more that members slide along their route, the less a slide says about a track.
        ratio = np.sqrt(np.bincount(own, across) / (np.bincount(own, along) + 1e-100))
        return tracks[centres], np.maximum(limits, 1e-6 * length), np.clip(ratio / 2, 0.05, 0.5)


def _medoids(shapes: np.ndarray, own: np.ndarray) -> np.ndarray:
    """Return the row with the least sum of gaps to its group, for groups sorted by label.

    Only the few nearest to the group's median shape are tried, which is all of a small group.
    """
    pull = 1 / (ground.norm(shapes - groups.means(shapes, own)[own]).mean(axis=1) + 1e-9)
    median = groups.sums(shapes * (pull / np.bincount(own, pull)[own])[:, None, None], own)
    ranked = np.lexsort((ground.norm(shapes - median[own]).mean(axis=1), own))
    candidates = ranked[groups.places(own) < _CANDIDATES]
    sizes = np.bincount(own)
    counts = np.minimum(sizes, _JUDGES)[own[candidates]]
    judges = ranges(offsets_of(sizes)[own[candidates]], counts)
    apart = distances.paired_gaps(shapes, np.repeat(candidates, counts), shapes, judges)
    totals = np.add.reduceat(apart, offsets_of(counts)[:-1])
    return candidates[lowest(totals, own[candidates])]
