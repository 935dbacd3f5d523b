"""What makes whole tracks alike on each axis, and which pick represents each track."""

from __future__ import annotations

import numpy as np

from ..base import distances
from ..base.progress import SILENT, Progress
from ..base.trajectories import Trajectories
from ..voting.axes import DAY, Axis, Periods, time_steps, times
from .options import Options

_POINTS = 12  # in a shape that has time in it


class Space:
    """Tracks as shapes, numbered by their place in `order`.

    Attributes:
        paths: the usual shapes, for the gap that users read.
        shapes: those that are compared. On the distance axis they are the paths; on the others,
            each point has further coordinates for its track's pace or time.
    """

    def __init__(
        self, tracks: Trajectories, order: np.ndarray, options: Options, progress: Progress = SILENT
    ) -> None:
        axis = options.periods.axis
        resampling, ordering, timing, reordering = progress.split(
            *((4, 1, 0, 0) if axis == Axis.DISTANCE else (4, 1, 3, 1))
        )
        self.paths = self.shapes = _reordered(tracks.shapes(resampling), order, ordering)
        if axis == Axis.DURATION:
            self.shapes = _reordered(_with_pace(tracks, timing), order, reordering)
        elif axis != Axis.DISTANCE:
            shapes = _with_time(tracks, options.periods, options.extent, timing)
            self.shapes = _reordered(shapes, order, reordering)

    def represent(
        self, picks: np.ndarray, progress: Progress = SILENT
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the place in `picks` of each track's representative, and the gap to it."""
        found, gaps = distances.nearest(self.shapes, self.shapes[picks], progress)
        found[picks], gaps[picks] = np.arange(len(picks)), 0  # even if another pick is its copy
        if self.shapes is not self.paths:
            everyone = np.arange(len(found))
            waiting = progress.part(1, 1)
            gaps = distances.paired_gaps(self.paths, everyone, self.paths, picks[found], waiting)
        return found, gaps


def _reordered(shapes: np.ndarray, order: np.ndarray, progress: Progress) -> np.ndarray:
    for points in progress.blocks(shapes.shape[1], 4):  # in place, to spare memory
        shapes[:, points] = shapes[order, points]
    return shapes


def _with_pace(tracks: Trajectories, progress: Progress) -> np.ndarray:
    """Return where each track is at even shares of its duration, and how long that is.

    The first tells where it was slow. The second is on a log scale, and tells how slow: a track
    that takes twice as long is about a sixth of the usual length away.
    """
    steps = time_steps(tracks)
    places = tracks.resample(_POINTS, progress, by=steps)
    slowness = np.log(np.add.reduceat(steps, tracks.offsets[:-1]))
    return _joined(places, (np.median(tracks.lengths) / 4 * slowness)[:, None, None])


def _with_time(
    tracks: Trajectories, periods: Periods, extent: float, progress: Progress
) -> np.ndarray:
    """Return each track's path, with an early time on its first half and a late one on its second.

    Those are a quarter of the fixes in from each end, where a wrong stamp does not sort. Times
    spread evenly are a third of the extent apart on average, much as places are.
    """
    inset = tracks.counts // 4
    ends = np.stack([tracks.offsets[:-1] + inset, tracks.offsets[1:] - 1 - inset], axis=1)
    moments = np.repeat(times(tracks)[ends], _POINTS // 2, axis=1)[..., None]
    if periods.axis == Axis.LIFESPAN:
        when = np.clip((moments - periods.start) / periods.span, 0, 1)
    else:
        angles = moments % DAY * (2 * np.pi / DAY)
        when = np.concatenate([np.cos(angles), np.sin(angles)], axis=-1) / 4
    return _joined(tracks.resample(_POINTS, progress), extent * when)


def _joined(places: np.ndarray, more: np.ndarray) -> np.ndarray:
    """Add coordinates to shapes. There are four or more, as three would be a point on the Earth."""
    shapes = np.zeros((*places.shape[:2], max(4, places.shape[2] + more.shape[2])))
    shapes[..., : places.shape[2]], shapes[..., -more.shape[2] :] = places, more
    return shapes
