"""From groups of tracks to templates: a medoid for each, and a limit."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import distances, groups
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.ragged import lowest, offsets_of, ranges
from ..base.trajectories import Trajectories
from . import heights
from .assignment import Features, Matches, match
from .members import evenly, pulls, ranked
from .options import Options
from .stretches import alike
from .templates import MIN_PART, Templates

_CANDIDATES, _SAMPLE = 8, 64  # members that are tried as the medoid, and those that judge them

# A limit is four standard deviations of a normal offset, judged by the members' median gap or their
# ninth decile, whichever gives less: strays stretch the second, and a loose group the first.
_MEDIANS, _NINTHS = 6, 2.5
# It is at least _LEAST + _DOUBT / √size of the template's length, and at most _MOST of its radius.
_LEAST, _DOUBT, _MOST = 0.02, 0.15, 1.5
_STRAYS = 128  # the most that are counted round a template
_PACE = 0.4  # the least ratio between the durations of a template and of its median member
_ALONG = (0.05, 0.5)


@dataclass(frozen=True, eq=False)
class Clusters:
    """The index of each cluster's medoid, its template, and where each track belongs."""

    centres: np.ndarray
    templates: Templates
    matches: Matches

    @classmethod
    def fit(
        cls,
        tracks: Trajectories,
        features: Features,
        labels: np.ndarray,
        options: Options,
        progress: Progress,
        roomy: bool,
    ) -> Clusters:
        """Give a template to each group that is large enough.

        If `roomy`, it admits every track of its group, as far as `options.max_distance` allows.
        """
        choosing, measuring = progress.split(2, 1)
        shapes = features.shapes
        labels, distance = groups.compact(labels, options.min_size), np.full(len(labels), np.nan)
        rows = tracks.shuffled(np.flatnonzero(labels >= 0))
        own, matches = labels[rows], Matches(labels, distance, np.zeros(len(labels), dtype=bool))
        if not len(rows):
            return cls(rows, Templates.from_tracks(tracks.take(rows)), matches)
        centres, along = _medoids(shapes, rows, own, _paced(tracks, rows, own), choosing)
        distance[rows] = gaps = distances.paired_gaps(shapes, rows, shapes, centres[own], measuring)
        lines = tracks.take(centres)
        least = (_LEAST + _DOUBT / np.sqrt(np.bincount(own))) * distances.scales(shapes[centres])
        limits = np.clip(_tail(gaps, own), least, _MOST * distances.radii(shapes[centres]))
        crowded = np.maximum(_crowding(shapes, labels, centres), groups.quantiles(gaps, own, 0.9))
        limits = np.minimum(limits, crowded)
        parts = np.full(len(centres), MIN_PART)
        levels = heights.learn(features.heights, labels, centres, airports=not roomy)
        if roomy:
            limits = np.maximum(limits, 1.001 * groups.quantiles(gaps, own, 1))
            ratios = np.exp(-np.abs(np.log(tracks.lengths[rows] / lines.lengths[own])))
            parts = np.minimum(parts, 0.999 * groups.quantiles(ratios, own, 0))
        labels[rows[gaps > options.max_distance]] = -1
        extras = {"along": along, "min_part": parts, **levels}
        templates = Templates.from_tracks(lines, np.minimum(limits, options.max_distance), extras)
        return cls(centres, templates, matches)

    @property
    def sizes(self) -> np.ndarray:
        """The number of tracks in each cluster."""
        return np.bincount(self.matches.labels + 1, minlength=len(self.centres) + 1)[1:]

    def take(self, kept: np.ndarray) -> Clusters:
        """Return these clusters, in that order. The tracks of the others become outliers."""
        numbers = np.full(len(self.centres) + 1, -1)
        numbers[kept] = np.arange(len(kept))
        labels = numbers[self.matches.labels]
        matches = Matches(labels, self.matches.distance, self.matches.partial & (labels >= 0))
        return Clusters(self.centres[kept], self.templates.take(kept), matches)

    def keep(self, min_size: int) -> Clusters:
        """Return the clusters of `min_size` or more, the largest first."""
        return self.take(np.argsort(-self.sizes, kind="stable")[: np.sum(self.sizes >= min_size)])

    def with_cores_of(self, other: Clusters, size: int) -> Clusters:
        """Return the clusters with the `size` most central tracks of each in `other` put back."""
        labels, distance, _ = other.matches
        rows = np.flatnonzero(labels >= 0)
        rows = rows[np.lexsort((distance[rows], labels[rows]))]
        core = np.isin(np.arange(len(labels)), rows[ranges(0 * other.sizes, other.sizes) < size])
        pairs = zip(other.matches, self.matches)
        return replace(self, matches=Matches(*(np.where(core, a, b) for a, b in pairs)))

    def assigned(
        self, features: Features, progress: Progress, rows: np.ndarray | slice = slice(None)
    ) -> Clusters:
        """Return the clusters with these tracks placed as `assign` would place them."""
        matches = Matches(*(values.copy() for values in self.matches))
        found = match(features.take(rows), self.templates, progress)
        for values, new in zip(matches, found):
            values[rows] = new
        return replace(self, matches=matches)


def _tail(gaps: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the gap past which a track is no ordinary member of each group."""
    median, ninth = groups.quantiles(gaps, labels, np.array([0.5, 0.9]))
    return np.minimum(_MEDIANS * median, _NINTHS * ninth)


def _crowding(shapes: np.ndarray, labels: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Return about the gap within which each template has as many strays as members."""
    strays, sizes = np.flatnonzero(labels < 0), np.bincount(labels + 1)[1:]
    gaps = np.full(len(centres), np.inf)
    small = np.flatnonzero(sizes <= min(len(strays), _STRAYS))
    if len(small):
        index = Index(distances.sketches(shapes[strays]))
        apart = index.nearest(distances.sketches(shapes[centres[small]]), sizes[small].max()).apart
        gaps[small] = apart[np.arange(len(small)), sizes[small] - 1] / 2
    return gaps


def _paced(tracks: Trajectories, rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Mark the tracks that take about as long as their group: new ones are timed against them."""
    paced = np.ones(len(tracks), dtype=bool)
    if tracks.t is not None:
        starts, ends = tracks.offsets[rows], tracks.offsets[rows + 1] - 1
        durations = np.nan_to_num(tracks.t[ends] - tracks.t[starts])
        paced[rows] = alike(durations, groups.medians(durations, labels)[labels], _PACE)
    return paced


def _medoids(
    shapes: np.ndarray, rows: np.ndarray, labels: np.ndarray, paced: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the row of each group that has the least sum of gaps to the rest, and its `along`.

    Only the few nearest to the group's geometric median are tried, the `paced` ones first, and
    strays have no say. A large group is stood for by members that are evenly spread from the
    nearest to the farthest.
    """
    median = groups.sums(shapes, labels, rows, pulls(distances.sketches(shapes)[rows], labels))
    apart = distances.paired_gaps(shapes, rows, median, labels)
    order = ranked(apart, labels)
    order = order[(apart <= _tail(apart, labels)[labels])[order]]
    rows, labels, sizes = rows[order], labels[order], np.bincount(labels[order])
    sample, counts = evenly(sizes, _SAMPLE), np.minimum(sizes, _SAMPLE)

    tried = ranges(offsets_of(sizes)[:-1], np.minimum(sizes, _CANDIDATES))
    candidates, own = rows[tried], labels[tried]
    others = rows[sample[ranges(offsets_of(counts)[own], counts[own])]]
    each = np.repeat(candidates, counts[own])
    gaps = distances.paired_gaps(shapes, each, shapes, others, progress)
    totals = np.add.reduceat(gaps, offsets_of(counts[own])[:-1])
    centres = candidates[lowest(totals + ~paced[candidates] * (2 * totals.max() + 1), own)]
    return centres, _along(shapes[rows[sample]], shapes[centres], labels[sample])


def _along(members: np.ndarray, centres: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Weigh slides along each route: the more that its members slide, the less a slide says."""
    paths, routes = distances.DirectedShapes.of(members), distances.DirectedShapes.of(centres)
    rows = np.arange(len(members))
    across, total = (
        np.bincount(labels, paths.lane_squares(rows, routes, labels, along, ends=False))
        for along in (0, 1)
    )
    return np.clip(np.sqrt(across / np.maximum(total - across, 1e-100)) / 2, *_ALONG)
