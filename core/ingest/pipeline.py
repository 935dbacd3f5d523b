"""From ordered fixes to trips: the steps that points and lines share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..base import ground
from ..base.errors import InputError
from ..base.progress import Progress
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..trips.halts import total
from ..trips.splitting import between, gap_cuts, stops
from ..trips.trips import SILENCE, STAY, TERMINAL, find_cuts
from .built import Built
from .cleaning import clean
from .draft import Draft
from .rules import Rules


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
        cleaning, cutting = progress.split(2, 5)
        clean(draft, rules, cleaning)
        if not (rules.automatic and _cut_trips(draft, names, rules, cutting)):
            _split(draft, names, rules, cutting)
    elif rules.automatic and draft.tracks.t is None and _go_to_and_fro(draft.tracks):
        message = tr(
            "The tracks go to and fro, but they have no times, so they are not cut into trips. "
            "Set TIME_FIELD for points, or use lines with time as M."
        )
        draft.advice.append(message)
    return draft.finish(names, rules.min_length)


def _go_to_and_fro(tracks: Trajectories) -> bool:
    """Tell whether most tracks, of a few, are many times longer than they are across."""
    few = tracks.take(np.arange(0, len(tracks), 1 + len(tracks) // 20))
    points, starts = few.points(np.arange(len(few.xy))), few.offsets[:-1]
    across = ground.norm(np.maximum.reduceat(points, starts) - np.minimum.reduceat(points, starts))
    return bool(np.mean(few.lengths > 3 * across) > 0.5)


def _cut_trips(draft: Draft, names: Sequence[str], rules: Rules, progress: Progress) -> bool:
    """Cut automatically, unless nothing travels: then what little moves is the subject."""
    cuts, offsets = find_cuts(draft.tracks, rules.max_gap, progress), draft.tracks.offsets
    firsts, lasts = between(offsets, cuts.arrivals, cuts.departures)
    if not (total(draft.tracks.steps, firsts, lasts) > 1e-6).any():
        return False
    track = np.searchsorted(offsets, cuts.arrivals, "right") - 1
    inner = (cuts.arrivals > offsets[track]) & (cuts.departures < offsets[track + 1] - 1)
    splits = np.bincount(cuts.kinds[inner | (cuts.kinds == SILENCE)], minlength=3).tolist()
    draft.gap_splits, draft.stop_splits = splits[SILENCE], splits[STAY]
    draft.terminal_splits = splits[TERMINAL]
    stayed = np.unique(track[inner & (cuts.kinds == STAY) & np.isfinite(cuts.duration[track])])
    if len(stayed):
        draft.stay = float(np.median(cuts.radius[stayed])), float(np.median(cuts.duration[stayed]))
    draft.pauses = draft.stops_at(cuts.paused, cuts.resumed, names)
    draft.cut(cuts.arrivals, cuts.departures, cuts.kinds != SILENCE, names)
    return True


def _split(draft: Draft, names: Sequence[str], rules: Rules, progress: Progress) -> None:
    """Split at gaps, and at stops as the user defines them."""
    at_gaps, at_stops = progress.split(1, 3)
    cuts = gap_cuts(draft.tracks, rules.max_gap, at_gaps)
    draft.gap_splits = len(cuts)
    draft.edit(cuts=cuts)
    if rules.stop_radius and rules.stop_duration:
        firsts, lasts = stops(draft.tracks, rules.stop_radius, rules.stop_duration, at_stops)
        draft.stop_splits = len(firsts)
        draft.cut(firsts, lasts, np.ones(len(firsts), dtype=bool), names)
