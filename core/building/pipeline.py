"""From ordered fixes to trips: the steps that points and lines share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..progress import Progress
from ..text import tr
from .built import Built
from .cleaning import clean
from .draft import Draft
from .rules import Rules
from .splitting import between, gap_cuts, stops
from .trips import SILENCE, STAY, TERMINAL, find_cuts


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
        cleaning, at_gaps, at_stops = progress.split(2, 1, 4)
        clean(draft, rules, cleaning)
        cuts = gap_cuts(draft.tracks, rules.max_gap, at_gaps)
        draft.gap_splits = len(cuts)
        draft.edit(cuts=cuts)
        if rules.automatic:
            _cut_trips(draft, names, rules.max_gap is None, at_stops)
        elif rules.stop_radius and rules.stop_duration:
            firsts, lasts = stops(draft.tracks, rules.stop_radius, rules.stop_duration, at_stops)
            draft.stop_splits = len(firsts)
            draft.cut(firsts, lasts, np.ones(len(firsts), dtype=bool), names)
    return draft.finish(names, rules.min_length)


def _cut_trips(draft: Draft, names: Sequence[str], silences: bool, progress: Progress) -> None:
    cuts, offsets = find_cuts(draft.tracks, silences, progress), draft.tracks.offsets
    firsts, lasts = between(offsets, cuts.arrivals, cuts.departures)
    if (firsts == lasts).all():  # nothing travels, so what little moves is the subject
        return
    track = np.searchsorted(offsets, cuts.arrivals, "right") - 1
    inner = (cuts.arrivals > offsets[track]) & (cuts.departures < offsets[track + 1] - 1)
    splits = np.bincount(cuts.kinds[inner], minlength=3).tolist()
    draft.stop_splits, draft.terminal_splits = splits[STAY], splits[TERMINAL]
    draft.gap_splits += splits[SILENCE]
    stayed = np.unique(track[inner & (cuts.kinds == STAY)])
    if len(stayed):
        draft.stay = float(np.median(cuts.radius[stayed])), float(np.median(cuts.duration[stayed]))
    draft.cut(cuts.arrivals, cuts.departures, cuts.kinds != SILENCE, names)
