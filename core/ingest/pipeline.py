"""From ordered fixes to trips: the steps that points and lines share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..base import ground
from ..base.errors import InputError
from ..base.groups import medians
from ..base.progress import Progress
from ..base.ragged import changes, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..trips.fixes import Fixes, Runs, by_batch
from ..trips.pipeline import Cuts, find_cuts
from ..trips.silences import find_silences
from ..trips.stays import find_stays
from .built import Built
from .cleaning import clean, clean_heights
from .draft import Draft
from .reasons import Reason
from .rules import Rules, Trips


def complete(
    draft: Draft, names: Sequence[str], rules: Rules, timed: bool, progress: Progress
) -> Built:
    """Clean and cut a started draft. `timed` says that every fix has a measured time."""
    if not timed and rules.needing_time():
        message = tr(
            "{names} needs a time at every fix: set TIME_FIELD for points, use lines with "
            "time as M, or leave it out."
        )
        raise InputError(message.format(names=rules.needing_time()[0]))
    cleaning, cutting, levelling = progress.split(3, 6, 1)
    automatic = rules.automatic and draft.trip is None
    if timed:
        clean(draft, rules, cleaning)
    if draft.trip is not None:
        _cut_by_field(draft, draft.trip)
    if timed and automatic:
        _cut_automatically(draft, names, rules, cutting)
    elif timed:
        _cut_as_told(draft, names, rules, cutting)
    elif automatic and draft.tracks.t is None and _go_to_and_fro(draft.tracks):
        message = tr(
            "The tracks go to and fro, but they have no times, so they are not cut into trips. "
            "Set TIME_FIELD for points, or use lines with time as M."
        )
        draft.advice.append(message)
    draft.discard_faulty(rules.min_length)
    if timed and len(draft.tracks) and draft.tracks.z is not None and rules.max_speed != 0:
        draft.tracks = clean_heights(draft.tracks, levelling)
    return draft.finish(names)


def _go_to_and_fro(tracks: Trajectories) -> bool:
    """Tell whether most tracks, of a few, are many times longer than they are across."""
    few = tracks.take(np.arange(0, len(tracks), 1 + len(tracks) // 20))
    points, starts = few.points(np.arange(len(few.xy))), few.offsets[:-1]
    across = ground.norm(np.maximum.reduceat(points, starts) - np.minimum.reduceat(points, starts))
    return bool(np.mean(few.lengths > 3 * across) > 0.5)


def _cut_by_field(draft: Draft, trip: np.ndarray) -> None:
    """Make a trip of each run of one value."""
    codes = trip[draft.vertices]
    draft.edit(codes < 0, Reason.NO_TRIP, cuts=np.flatnonzero(changes(codes)))


def _cut_automatically(
    draft: Draft, names: Sequence[str], rules: Rules, progress: Progress
) -> None:
    round_trips = rules.trips == Trips.ROUND_TRIPS
    if not round_trips:  # for which the base is found from the whole record
        _cut_at_max_gap(draft, rules)

    def cut(rows: slice, batch: Trajectories, progress: Progress) -> list[np.ndarray]:
        fixes, errors = Fixes.in_metres(batch), np.zeros(len(batch))
        if draft.accuracy is not None:
            errors = np.nan_to_num(medians(draft.accuracy[draft.vertices[rows]], fixes.owner))
        found = find_cuts(fixes, errors, rules.max_gap is None, round_trips, progress)
        return [np.stack(runs) + rows.start for runs in found]

    cuts = Cuts(*(Runs(*np.hstack(each)) for each in zip(*by_batch(cut, draft.tracks, progress))))
    inner = cuts.stops.inside(Runs.whole(draft.tracks.offsets))
    terminal = np.isin(cuts.stops.firsts, cuts.terminals.firsts)
    draft.stop_splits = int(np.count_nonzero(inner & ~terminal))
    draft.terminal_splits = int(np.count_nonzero(inner & terminal))
    draft.gap_splits += len(cuts.gaps.firsts)
    draft.pauses = draft.stops_at(cuts.pauses, names)
    firsts, lasts = cuts.passed
    jitter = draft.vertices[ranges(firsts + 1, lasts - firsts - 1)]
    draft.cut(cuts.stops, names, cuts.gaps)
    if round_trips and len(draft.tracks):
        _cut_at_max_gap(draft, rules)
        draft.edit(np.isin(draft.vertices, jitter), Reason.STOPPED)


def _cut_as_told(draft: Draft, names: Sequence[str], rules: Rules, progress: Progress) -> None:
    """Cut at the user's gaps and stops. With neither, only where an object was lost."""

    def stays(rows: slice, batch: Trajectories, progress: Progress) -> np.ndarray:
        radius, duration = rules.stop_radius or 0, rules.stop_duration or 0
        return np.stack(find_stays(Fixes.of(batch), radius, duration, progress)) + rows.start

    def resumed(rows: slice, batch: Trajectories, _: Progress) -> np.ndarray:
        means, bins = Fixes.in_metres(batch).averaged()
        return bins[find_silences(means)[1].lasts] + rows.start

    _cut_at_max_gap(draft, rules)
    if rules.stop_radius:
        stops = Runs(*np.hstack(list(by_batch(stays, draft.tracks, progress))))
        draft.stop_splits = len(stops.firsts)
        draft.cut(stops, names)
    elif rules.finds_gaps and draft.trip is None:
        draft.split(np.concatenate(list(by_batch(resumed, draft.tracks, progress))))


def _cut_at_max_gap(draft: Draft, rules: Rules) -> None:
    if rules.max_gap:  # times are rounded to microseconds, so an equal gap may be a hair over
        longest = rules.max_gap + 1e-6 * draft.tracks.clock
        draft.split(np.flatnonzero(draft.tracks.intervals() > longest))
