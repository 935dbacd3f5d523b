"""The automatic method: find routes in a subset, assign the rest, and look again at the strays."""

from __future__ import annotations

import itertools
from dataclasses import replace

import numpy as np

from ..progress import SILENT, Progress
from ..trajectories import Trajectories
from .assignment import match
from .coarse import CoarseGroups
from .features import Describer
from .fine import Neighbourhoods, fragments
from .fitting import Fitter, Model
from .joining import join
from .resizing import exactly, narrowed
from .revisiting import sideways, stand_apart, too_thin
from .screening import Screen

SUBSET = 2000
"""How many tracks are compared with each other, unless that is too few to part their routes."""

_GROWTH, _LARGEST_SUBSET = 3, 18_000
_PASSES, _TRACKS_A_PASS, _MOST_PASSES = 2, 8000, 16


class Automatic:
    """One run of the automatic method. Arrays over tracks are in `fitter.order`."""

    def __init__(
        self, tracks: Trajectories, fitter: Fitter, describe: Describer, directions: CoarseGroups
    ) -> None:
        self._tracks, self._fitter = tracks, fitter
        self._describe, self._directions = describe, directions
        self._coarse = np.full(len(tracks), -1)  # until a track has been described

    def run(self, count: int | None, progress: Progress = SILENT) -> tuple[Model, np.ndarray]:
        """Return the clusters, `count` of them if that is given, and each track's coarse group."""
        natural = progress.part(0, 0.5 if count else 0.9)
        if len(self._tracks) <= SUBSET:
            rows = np.arange(len(self._tracks))
            labels, rounds = self._routes(rows, self._fitter, Screen(), natural.part(0, 0.7)), 2
        else:  # the passes end by assigning, which is the first round
            labels, centres = self._passes(natural.part(0, 0.6))
            labels, rounds = self._side_routes(labels, centres, natural.part(0.6, 0.7)), 1
        # Where a lone track is a cluster, no track is an outlier.
        whole = self._fitter.min_size == 1
        model = self._fitter.settle(labels, rounds, natural.part(0.7, 1), whole=whole)
        if count:
            model = exactly(self._fitter, model, count, progress.part(0.5, 0.9))
        return model, self._coarse_groups(model, progress.part(0.9, 1))

    def _passes(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """Return labels and template tracks, found subset by subset.

        Rare routes are common among the tracks that fit no earlier one. A first subset that was
        too thin to part its routes is taken again, larger.
        """
        fitter, screen = self._fitter, Screen()
        labels, centres = np.full(len(fitter.order), -1), np.empty(0, dtype=np.int64)
        waiting, size = np.arange(len(labels)), SUBSET
        left = min(_PASSES + len(labels) // _TRACKS_A_PASS, _MOST_PASSES)
        for turn in itertools.count():
            stage = progress.part(turn / (turn + 1), (turn + 1) / (turn + 2))
            rows = waiting[:size]
            # A route needs only its share of MIN_SIZE in a subset, and may fall short by chance.
            least = max(min(fitter.min_size, 3), fitter.min_size * len(rows) // len(waiting) // 2)
            subset = replace(fitter, order=fitter.order[rows], min_size=least)
            routes = self._routes(rows, subset, screen, stage.part(0, 0.7))
            model = subset.fit(routes, stage.part(0.7, 0.8))
            rest = replace(fitter, order=fitter.order[waiting])
            taken = match(rest.shapes, rest.order, model.templates, stage.part(0.8, 1))
            if not len(centres) and size < _LARGEST_SUBSET and too_thin(rest, taken, model.sizes):
                size *= _GROWTH
                continue

            labels[waiting] = np.where(taken < 0, -1, len(centres) + taken)
            centres = np.append(centres, model.centres)
            screen.remember(model.templates)
            left, size = left - 1, SUBSET
            seen_all = len(rows) == len(waiting)
            waiting = np.roll(waiting, -len(rows))
            waiting = waiting[labels[waiting] < 0]
            if seen_all or left <= 0 or not len(model) or len(waiting) < fitter.min_size:
                break
        return labels, centres

    def _side_routes(
        self, labels: np.ndarray, centres: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Give their own labels to rare routes that run within the limit of a busy one."""
        rows, radii = sideways(self._fitter, labels, centres, progress.part(0, 0.6))
        rows = rows[:SUBSET]
        if len(rows):
            subset = replace(self._fitter, order=self._fitter.order[rows], max_distance=np.inf)
            found = self._routes(rows, subset, Screen(), progress.part(0.6, 1))
            apart = stand_apart(subset, found, centres[labels[rows]], radii[labels[rows]])[found]
            labels[rows[apart]] = len(centres) + found[apart]
        return labels

    def _routes(
        self, rows: np.ndarray, subset: Fitter, screen: Screen, progress: Progress
    ) -> np.ndarray:
        """Go from coarse to fine on one subset, and join the fragments."""
        positions, directions = self._describe(self._tracks, subset.order, progress.part(0, 0.3))
        self._directions.learn(directions, progress.part(0.3, 0.35))
        self._coarse[rows] = self._directions.label(directions)
        around = Neighbourhoods(positions, self._coarse[rows], progress.part(0.35, 0.45))
        distinct, original = np.unique(around.originals(), return_inverse=True)
        if len(distinct) < len(rows):
            coarse = self._coarse[rows[distinct]]
            around = Neighbourhoods(positions[distinct], coarse, progress.part(0.45, 0.5))
        labels = fragments(around, progress.part(0.5, 0.55))
        labels = join(around.positions, labels, len(self._tracks), progress.part(0.55, 0.9))
        labels = screen(subset, labels[original], progress.part(0.9, 0.95))
        return narrowed(subset, labels, progress.part(0.95, 1))

    def _coarse_groups(self, model: Model, progress: Progress) -> np.ndarray:
        """Give an outlier its own coarse group, and a cluster the commonest that is known in it."""
        order, coarse, labels = self._fitter.order, self._coarse, model.labels
        central = np.zeros(len(order), dtype=bool)
        central[model.centres] = True
        unknown = np.flatnonzero((coarse < 0) & ((labels < 0) | central[order]))
        for block in progress.blocks(len(unknown), SUBSET):
            stage = progress.part(block.start / len(unknown), block.stop / len(unknown))
            directions = self._describe(self._tracks, order[unknown[block]], stage)[1]
            coarse[unknown[block]] = self._directions.label(directions)
        voters = (labels >= 0) & (coarse >= 0)
        votes = np.zeros((len(model) + 1, coarse.max() + 1))
        np.add.at(votes, (labels[voters], coarse[voters]), 1)
        return np.where(labels >= 0, votes.argmax(axis=1)[labels], coarse)
