"""From groups of tracks to templates: a medoid for each, and a limit."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..base import distances, groups
from ..base.progress import Progress
from ..base.ragged import lowest, offsets_of, owners, ranges, stable_order
from ..base.trajectories import Trajectories
from .assignment import Matches, match
from .options import Options
from .stretches import alike
from .templates import MIN_PART, Templates

_CANDIDATES, _SAMPLE = 8, 64  # members that are tried as the medoid, and those that judge them

# A limit is four standard deviations of a normal offset, judged by the members' median gap or their
# ninth decile, whichever gives less: strays stretch the second, and a loose group the first.
_MEDIANS, _NINTHS = 6, 2.5
# It is at least _LEAST + _DOUBT / √size of the template's length, and at most _MOST of its radius.
_LEAST, _DOUBT, _MOST = 0.02, 0.2, 1.5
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
        shapes: np.ndarray,
        labels: np.ndarray,
        options: Options,
        progress: Progress,
        roomy: bool,
    ) -> Clusters:
        """Give a template to each group that is large enough.

        If `roomy`, it admits every track of its group, as far as `options.max_distance` allows.
        """
        choosing, measuring = progress.split(2, 1)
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
        parts = np.full(len(centres), MIN_PART)
        if roomy:
            limits = np.maximum(limits, 1.001 * groups.quantiles(gaps, own, 1))
            ratios = np.exp(-np.abs(np.log(tracks.lengths[rows] / lines.lengths[own])))
            parts = np.minimum(parts, 0.999 * groups.quantiles(ratios, own, 0))
        labels[rows[gaps > options.max_distance]] = -1
        extras = {"along": along, "min_part": parts}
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
        self,
        tracks: Trajectories,
        shapes: np.ndarray,
        progress: Progress,
        rows: np.ndarray | slice = slice(None),
    ) -> Clusters:
        """Return the clusters with these tracks placed as `assign` would place them."""
        matches = Matches(*(values.copy() for values in self.matches))
        found = match(shapes[rows], tracks.lengths[rows], self.templates, progress)
        for values, new in zip(matches, found):
            values[rows] = new
        return replace(self, matches=matches)


def _tail(gaps: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Return the gap past which a track is no ordinary member of each group."""
    median, ninth = groups.quantiles(gaps, labels, np.array([0.5, 0.9]))
    return np.minimum(_MEDIANS * median, _NINTHS * ninth)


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
    sketches = distances.sketches(shapes)[rows]
    pull = 1 / (np.linalg.norm(sketches - groups.means(sketches, labels)[labels], axis=1) + 1e-9)
    median = groups.sums(shapes, labels, rows, pull / np.bincount(labels, pull)[labels])
    apart = distances.paired_gaps(shapes, rows, median, labels)
    order = np.argsort(apart, kind="stable")
    ranked, starts = rows[order[stable_order(labels[order])]], offsets_of(np.bincount(labels))[:-1]
    within = apart <= _tail(apart, labels)[labels]
    sizes = np.bincount(labels[within])
    tried, counts = np.minimum(sizes, [[_CANDIDATES], [_SAMPLE]])
    group = owners(offsets_of(counts))
    places = (ranges(0 * counts, counts) + 0.5) * (sizes / counts)[group]
    sample = ranked[starts[group] + places.astype(np.int64)]

    candidates, own = ranked[ranges(starts, tried)], owners(offsets_of(tried))
    others = sample[ranges(offsets_of(counts)[own], counts[own])]
    each = np.repeat(candidates, counts[own])
    gaps = distances.paired_gaps(shapes, each, shapes, others, progress)
    totals = np.add.reduceat(gaps, offsets_of(counts[own])[:-1])
    centres = candidates[lowest(totals + ~paced[candidates] * (2 * totals.max() + 1), own)]
    return centres, _along(shapes[sample], shapes[centres], group)


def _along(members: np.ndarray, centres: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Weigh slides along each route: the more that its members slide, the less a slide says."""
    paths, routes = distances.DirectedShapes.of(members), distances.DirectedShapes.of(centres)
    rows = np.arange(len(members))
    across, total = (
        np.bincount(labels, paths.lane_squares(rows, routes, labels, along, ends=False))
        for along in (0, 1)
    )
    return np.clip(np.sqrt(across / np.maximum(total - across, 1e-100)) / 2, *_ALONG)
