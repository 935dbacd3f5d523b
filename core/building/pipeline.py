"""From ordered fixes to trips: the steps that points and lines share."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import InputError
from ..progress import Progress
from ..text import tr
from .built import Built
from .cleaning import clean
from .draft import Draft
from .reasons import Reason
from .rules import Rules
from .splitting import gap_cuts, stops


def complete(
    draft: Draft, names: Sequence[str], rules: Rules, timed: bool, progress: Progress
) -> Built:
    """Clean and split a started draft. `timed` says that every fix has a measured time."""
    if not timed and rules.needing_time():
        message = tr(
            "{names} needs a time at every fix: set TIME_FIELD for points, use lines with "
            "time as M, or leave it out."
        )
        raise InputError(message.format(names=rules.needing_time()[0]))
    if timed:
        cleaning, at_gaps, at_stops = progress.split(2, 1, 2)
        clean(draft, rules, cleaning)
        cuts = gap_cuts(draft.tracks, rules.max_gap, at_gaps)
        draft.gap_splits = len(cuts)
        draft.edit(cuts=cuts)
        if rules.stop_radius and rules.stop_duration:
            inner, cuts = stops(draft.tracks, rules.stop_radius, rules.stop_duration, at_stops)
            draft.stop_splits = len(cuts)
            draft.edit(inner, Reason.STOPPED, cuts)
    return draft.finish(names, rules.min_length)
