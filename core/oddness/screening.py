"""Among a great many tracks of hardly any fixes, those that are worth judging in full."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from ..base.progress import Progress
from ..base.trajectories import Trajectories
from .legs import across, durations_of

_FEW = 4  # fixes: such a track is little more than its ends, its middle and its duration
_SAMPLE = 20_000  # of them are judged as a sample, and as many again for being far from it
_TIME = 0.15  # a log ratio of durations counts as this share of the usual extent


def stand_ins(tracks: Trajectories, shapes: np.ndarray, progress: Progress) -> np.ndarray:
    """Return the track that is judged in the place of each: itself, or one that is much like it."""
    result = np.arange(len(tracks), dtype=np.int64)
    brief = np.flatnonzero(tracks.counts <= _FEW)
    if len(brief) <= 2 * _SAMPLE:
        return result
    points = shapes[:, [0, shapes.shape[1] // 2, -1]][brief]
    sample = np.argsort(tracks.fingerprints[brief])[:_SAMPLE]
    times = np.nan_to_num(np.log(durations_of(tracks)[brief]))
    times *= _TIME * np.median(across(points[sample]))
    keys = np.column_stack([points.reshape(len(brief), -1), times])
    apart, nearest = Index(keys[sample]).nearest(keys, 1, progress, rough=2)
    unlike = apart[:, 0] / (ground.norm(points[:, 1] - points[:, 0]) + 1e-9)
    alike = unlike <= np.partition(unlike, -_SAMPLE)[-_SAMPLE]
    alike[sample] = False
    result[brief[alike]] = brief[sample[nearest[alike, 0]]]
    return result
