"""The one rule that gives tracks to templates. Automatic clustering ends with it too.

A template admits the tracks whose gap to it is within its limit. Of the templates that admit it, a
track takes the nearest by lane distance.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .. import distances
from ..errors import InputError, check_range
from ..progress import SILENT, Callback, Progress
from ..ragged import lowest
from ..text import tr
from ..trajectories import Trajectories
from . import lanes
from .dominant import squared_distances
from .templates import Templates

_ROWS = 2048  # tracks at a time, to stay in cache
_CELLS = 1 << 16  # tracks × templates at a time
_NO_TEMPLATE = 2.0  # the oddness of a track that has nothing to be compared with
_ODDEST = 1e30  # finite even as a 32-bit real


@dataclass(frozen=True, eq=False)
class Assignment:
    """Where each track belongs.

    Attributes:
        labels: (n,) the index of its template, or -1.
        distance: (n,) the gap to its template or, without one, to the nearest.
        oddness: (n,) that gap over that template's limit; above 1 for just the unassigned.
    """

    labels: np.ndarray
    distance: np.ndarray
    oddness: np.ndarray


def assign(
    tracks: Trajectories,
    templates: Templates,
    *,
    max_distance: float | None = None,
    progress: Callback | None = None,
) -> Assignment:
    """Give each track to a template, or to none. No track's result depends on another's.

    Args:
        tracks: geographic if and only if the templates are.
        templates: from `cluster`, or from `Templates.from_tracks`.
        max_distance: a gap that replaces every template's limit; 0 or None keeps them.
        progress: gets the fraction done, and returns True to cancel.
    """
    check_range("MAX_DISTANCE", max_distance, 0)
    if not len(templates):
        raise InputError(tr("TEMPLATES has no route: give a layer with one line or more."))
    if tracks.geographic != (templates.shapes.shape[-1] == 3):
        raise InputError(
            tr("Only one of INPUT and TEMPLATES is on the Earth: give both a CRS, or neither.")
        )
    if max_distance:
        templates = replace(templates, limits=np.full(len(templates), float(max_distance)))
    stages = Progress(progress)
    shapes = tracks.shapes(stages.part(0, 0.4))
    labels = match(shapes, np.arange(len(shapes)), templates, stages.part(0.4, 0.8))
    return grade(shapes, templates, labels, stages.part(0.8, 1))


def match(
    shapes: np.ndarray, tracks: np.ndarray, templates: Templates, progress: Progress = SILENT
) -> np.ndarray:
    """Return the index of the template of each of `shapes[tracks]`, or -1."""
    labels = np.full(len(tracks), -1)
    if not len(templates):
        return labels
    routes, outlines = lanes.Paths(templates.shapes), _outlines(templates.shapes)
    rounding = 1e-14 * squared_distances(outlines, outlines[:, :1])[:, None, :, 0]
    reach = (templates.limits * 1.001) ** 2 + rounding
    for block in progress.blocks(len(tracks), int(np.clip(_CELLS // len(templates), 1, _ROWS))):
        batch = shapes.take(tracks[block], axis=0)
        near = (squared_distances(_outlines(batch), outlines) <= reach).all(axis=0)
        rows, columns = np.divmod(np.flatnonzero(near), len(templates))
        admitted = (
            distances.paired_gaps(batch, rows, routes.points, columns) <= templates.limits[columns]
        )
        rows, columns = rows[admitted], columns[admitted]
        labels[block.start + rows] = columns

        contested = np.bincount(rows)[rows] > 1
        rivals, rows = np.unique(rows[contested], return_inverse=True)
        columns = columns[contested]
        across, along = lanes.Paths(batch[rivals]).offsets(rows, routes, columns)
        best = lowest(across + templates.extras["along"][columns] ** 2 * along, rows)
        labels[block.start + rivals] = columns[best]
    return labels


def grade(
    shapes: np.ndarray, templates: Templates, labels: np.ndarray, progress: Progress = SILENT
) -> Assignment:
    """Measure each shape against its template, or against the nearest if it has none."""
    if not len(templates):
        return Assignment(labels, np.full(len(shapes), np.nan), np.full(len(shapes), _NO_TEMPLATE))
    inside, outside = np.flatnonzero(labels >= 0), np.flatnonzero(labels < 0)
    closest, distance = labels.copy(), np.empty(len(shapes))
    distance[inside] = distances.paired_gaps(
        shapes, inside, templates.shapes, labels[inside], progress.part(0, 0.5)
    )
    for block in progress.part(0.5, 1).blocks(len(outside), _ROWS):
        rows = outside[block]
        closest[rows], distance[rows] = distances.nearest(shapes[rows], templates.shapes)
    limits = np.maximum(templates.limits[closest], distance / _ODDEST)
    return Assignment(labels, distance, distance / np.maximum(limits, 1e-300))


def _outlines(shapes: np.ndarray) -> np.ndarray:
    """Return (2, n, d) sums of points. The distance between two of them is at most the gap."""
    points = shapes.shape[1]
    signs = np.stack([np.ones(points), np.where(np.arange(points) < points / 2, 1, -1)]) / points
    return (signs @ shapes).swapaxes(0, 1)
