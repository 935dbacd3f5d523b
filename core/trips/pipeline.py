"""From fixes to stays, and from stays to trips. Each object is cut by its own fixes alone."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.progress import Progress
from .fixes import MINUTE, Fixes, Runs, ratio
from .round_trips import at_base
from .silences import find_silences
from .stays import RADIUS, find_halts, is_shift, settled, stay_radius, usual_stays
from .terminals import find_terminals

_HOLD_UP, _JOURNEY = 25 * MINUTE, 45 * MINUTE  # a shorter stay on the way ends no longer journey
_ONWARD = 0.7  # a journey that is on its way gets this share of its path from its start
_BUSY = 4  # a track in pixels that is this many times longer than it is across holds trips
_MIGRATION = 2000.0  # metres: a one-way journey is longer than any shift of berth
_RETREAT = 0.5  # of its reach: an object that never comes back this far goes one way


class Cuts(NamedTuple):
    """Where trips end.

    Attributes:
        stops: stays and terminals, from the fix that ends a trip to the one that begins the next.
        gaps: the silences in which an object went elsewhere.
        terminals: those of the stops that are terminals.
        pauses: the halts within trips.
        passed: the stays within round trips.
    """

    stops: Runs
    gaps: Runs
    terminals: Runs
    pauses: Runs
    passed: Runs


def find_cuts(
    raw: Fixes, errors: np.ndarray, at_silences: bool, round_trips: bool, progress: Progress
) -> Cuts:
    """Cut objects into trips or round trips, given the error that each one's fixes state."""
    averaging, staying, halting, turning, settling = progress.split(1, 2, 2, 3, 1)
    averaging(0)
    fixes, bins = raw.averaged()
    averaging(0.5)
    radius = stay_radius(fixes, errors)
    stays, halts = usual_stays(fixes, radius, staying), find_halts(fixes, halting)
    if not fixes.real.all():  # in a video, nothing tells a stay from a wait at the lights
        busy = fixes.real | (fixes.length(*fixes.all) > _BUSY * fixes.diameter(*fixes.all))
        stays, halts = (runs.take(busy[fixes.owner[runs.firsts]]) for runs in (stays, halts))
    parked, gaps = find_silences(fixes) if at_silences else (Runs.none(), Runs.none())

    # A halt is all that shows of a stay where the record begins, ends or falls silent.
    heard = fixes.all.divided(parked, gaps)
    stops = stays.joined(parked, halts.take(~halts.inside(heard)))
    stops = _with_shifts(fixes, stops, gaps, radius)

    turning(0)
    moves = _moves(fixes, stops, gaps)
    terminals, on_line = find_terminals(fixes, moves, halts, turning)
    settling(0)
    if round_trips:
        stops, gaps = at_base(fixes, stops.joined(terminals), gaps)
    else:
        journeys = _journeys(fixes, moves.divided(terminals), on_line)
        stops = stops.take(~stops.inside(journeys)).joined(terminals)
        gaps = gaps.take(~gaps.inside(journeys))
    stops = _unless_creeping(fixes, _with_shifts(fixes, stops, gaps, radius))

    settling(0.5)
    trips = _moves(fixes, stops, gaps)
    pauses = halts.take(halts.inside(trips))
    passed = stays.take(stays.inside(trips) & round_trips)
    ends = settled(raw, bins, stops, trips)
    return Cuts(
        ends,
        Runs(bins[gaps.lasts] - 1, bins[gaps.lasts]),
        ends.take(terminals.cover(stops.firsts)),
        *(Runs(bins[a], bins[b + 1] - 1) for a, b in (pauses.joined(passed), passed)),
    )


def _moves(fixes: Fixes, stops: Runs, gaps: Runs) -> Runs:
    moves = fixes.all.divided(stops, gaps)
    return moves.take(moves.lasts > moves.firsts)


def _with_shifts(fixes: Fixes, stops: Runs, gaps: Runs, radius: np.ndarray) -> Runs:
    """Take into the stops each move that is no trip, unless it is its object's whole record."""
    moves = _moves(fixes, stops, gaps)
    firsts, lasts = fixes.all.take(fixes.owner[moves.firsts])
    moves = moves.take((moves.firsts > firsts) | (moves.lasts < lasts))
    shifts = moves.take(is_shift(fixes, moves, radius))
    if fixes.sparse.any():  # the short moves of a one-way journey are part of it
        one_way, reach = _goes_one_way(fixes)
        migrates = fixes.sparse & one_way & (reach > _MIGRATION)
        shifts = shifts.take(~migrates[fixes.owner[shifts.firsts]])
    return stops.joined(shifts)


def _unless_creeping(fixes: Fixes, stops: Runs) -> Runs:
    """Leave whole an object that would be all one stop, but goes straight on: jitter does not."""
    whole = stops.lasts - stops.firsts + 1 == np.diff(fixes.offsets)[fixes.owner[stops.firsts]]
    headway = fixes.apart(*stops)
    return stops.take(~(whole & (headway > RADIUS / 2) & (headway > 0.9 * fixes.length(*stops))))


def _journeys(fixes: Fixes, moves: Runs, on_line: np.ndarray) -> Runs:
    """Join the moves between which a stay ends no trip."""
    joins = np.flatnonzero(np.diff(fixes.owner[moves.firsts]) == 0)
    before, after = moves.take(joins), moves.take(joins + 1)
    between, owner = Runs(before.lasts, after.firsts), fixes.owner[before.firsts]

    # A change of trains, or a wait at a lock, is a hold-up.
    long = fixes.duration(*before) + fixes.duration(*after) > _JOURNEY
    joined = (fixes.duration(*between) < _HOLD_UP) & long & ~on_line[before.firsts]
    way = fixes.extent(*before.take(joined)) + fixes.extent(*after.take(joined))
    joined[joined] = fixes.apart(before.firsts[joined], after.lasts[joined]) > _ONWARD * way

    # A migration goes on through its roosts, and through a lapse that misses little of it.
    if fixes.sparse.any():
        one_way, reach = _goes_one_way(fixes)
        little = fixes.apart(*between) < _RETREAT * reach[owner]
        joined |= (fixes.sparse & one_way)[owner] & little
    return Runs(before.firsts, after.lasts).take(joined).joined()


def _goes_one_way(fixes: Fixes) -> tuple[np.ndarray, np.ndarray]:
    """Mark the objects that never come far back towards their start, and say how far each gets."""
    away = fixes.apart(np.arange(len(fixes.t)), fixes.offsets[fixes.owner])
    reach = fixes.each(np.maximum, away)
    percent = np.rint(100 * ratio(away, reach[fixes.owner]))
    percent += 100 * fixes.owner  # each object above the last, so that one running maximum serves
    retreat = fixes.each(np.maximum, np.maximum.accumulate(percent) - percent)
    return retreat < 100 * _RETREAT, reach
