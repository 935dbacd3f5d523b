"""Drops the fixes that cannot be right, from tracks with a time at every fix."""

from __future__ import annotations

from ..progress import Progress
from .draft import Draft
from .reasons import Reason
from .rules import Rules
from .speed import speed_advice, too_fast


def clean(draft: Draft, rules: Rules, progress: Progress) -> None:
    """Apply `MAX_SPEED`."""
    if rules.max_speed:
        draft.edit(too_fast(draft.tracks, rules.max_speed, progress), Reason.TOO_FAST)
    else:
        draft.advice += speed_advice(draft.tracks, progress)
