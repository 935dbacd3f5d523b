"""Drops the fixes that cannot be right, from tracks with a time at every fix."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress
from .draft import Draft
from .reasons import Reason
from .rules import Rules
from .speed import speed_advice, too_fast
from .strays import null_island, spikes, stale_stamps


def clean(draft: Draft, rules: Rules, progress: Progress) -> None:
    """Drop plain strays, then spikes: by `MAX_SPEED` if it is set. 0 keeps every fix."""
    if rules.max_speed == 0:
        return
    dropping, advising = progress.split(2, 1)
    drop(draft, null_island(draft.tracks), Reason.NULL_ISLAND)
    drop(draft, stale_stamps(draft.tracks), Reason.STALE_TIME)
    if rules.max_speed:
        draft.edit(too_fast(draft.tracks, rules.max_speed, dropping), Reason.TOO_FAST)
    else:
        drop(draft, spikes(draft.tracks, dropping), Reason.SPIKE)
        draft.advice += speed_advice(draft.tracks, advising)


def drop(draft: Draft, fixes: np.ndarray, reason: Reason) -> None:
    """Leave out the fixes with these indices."""
    if len(fixes):
        mask = np.zeros(len(draft.vertices), dtype=bool)
        mask[fixes] = True
        draft.edit(mask, reason)
