"""What a route remembers of those nearest to it, so as not to take their tracks once they are gone.

A route's `rivals` text is rows of numbers, parted by semicolons. The first has the run that made it
and its own number in that run. Each other has a rival's number, limit, `_FIELDS` and shape.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..base import distances, ground
from ..base.neighbours import Index
from ..base.trajectories import GAP_POINTS, Trajectories
from .heights import HEIGHT_FIELDS
from .templates import Templates

_NEAREST = 4  # routes that remember each one, and that it remembers
_FIELDS = ("along", "min_part", *HEIGHT_FIELDS)
_WIDTH = 1 + len(_FIELDS) + 2 * GAP_POINTS  # of a rival's row, after its number


def remember(templates: Templates) -> np.ndarray:
    """Return each route's `rivals` text."""
    count, shapes = len(templates), templates.shapes
    if not count:
        return np.empty(0, dtype=object)
    xy = np.stack(ground.to_degrees(shapes), -1) if templates.tracks.geographic else shapes
    fields = (templates.extras[name] for name in _FIELDS)
    values = np.column_stack([np.arange(count), templates.limits, *fields, xy.reshape(count, -1)])
    pattern = " ".join(["{:.9g}"] * (1 + _WIDTH))
    rows = [pattern.format(*row) for row in values.tolist()]
    near = Index(distances.sketches(shapes)).around(np.arange(count), _NEAREST + 1).rows.tolist()
    run = int(np.bitwise_xor.reduce(templates.tracks.fingerprints)) >> 32
    texts = np.array([f"{run} {own}" for own in range(count)], dtype=object)
    pairs = {(own, other) for own in range(count) for other in near[own] if other != own}
    for own, other in sorted(pairs | {pair[::-1] for pair in pairs}):
        texts[own] += f";{rows[other]}"
    return texts


def deleted(templates: Templates) -> Iterator[tuple[np.ndarray, Templates]]:
    """For each run that has lost routes, yield the indices of those left, and the lost ones."""
    left: dict[str, dict[int, str]] = defaultdict(dict)
    rivals: dict[str, dict[str, str]] = defaultdict(dict)
    for index, text in enumerate(templates.extras["rivals"]):
        (run, _, own), *rows = (row.partition(" ") for row in text.split(";"))
        left[run][index] = own
        rivals[run].update((number, values) for number, _, values in rows)
    for run, numbers in left.items():
        lost = []
        for number in sorted(rivals[run].keys() - numbers.values()):
            with suppress(ValueError):  # a Shapefile cuts the text short
                lost.append(np.array(rivals[run][number].split(), dtype=float).reshape(_WIDTH))
        lost = [row for row in lost if np.isfinite(row[-2 * GAP_POINTS :]).all()]
        if lost:
            values, xy = np.split(np.array(lost), [1 + len(_FIELDS)], axis=1)
            lines = list(xy.reshape(len(lost), GAP_POINTS, 2))
            tracks = Trajectories.from_lines(lines, geographic=templates.tracks.geographic)
            found = Templates.from_tracks(tracks, values[:, 0], dict(zip(_FIELDS, values.T[1:])))
            shapes = tracks.points().reshape(found.shapes.shape)
            yield np.array(list(numbers)), replace(found, shapes=shapes)
