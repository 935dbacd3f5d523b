"""Terminals: where a trip ends without a stay.

They are chiefly for objects that *work a line*, as buses and ferries do. A seabird or a trawler
turns all day, and none of that ends its trip.
"""

from __future__ import annotations

import numpy as np

from ..base.groups import medians
from ..base.progress import Progress
from ..base.ragged import lowest, offsets_of, owners, ranges
from .fixes import MINUTE, Fixes, Runs
from .lines import Travel
from .stays import RADIUS, SHIFT
from .turns import Turns, find_turns

_WAIT, _LAYOVER = 3 * MINUTE, 7 * MINUTE  # a line's halts: one that may end a trip, one that does
_FOLD, _RETRACE = 0.25, 0.05  # under these, the way back lies beside the way out, and on it
_HOOK = 0.5  # of a leg: a turn this near the end of a move is the loop of its terminal
_LONG = 1.8  # times its object's usual leg: a longer one may hide turns
_WINDING = 1.3  # a leg from end to end of a move is about this much longer than its diameter
_HOP = 25 * MINUTE  # on so brief a run out and back, any halt at the far end is a terminal
_FLYING = 40.0  # metres a second: the turns of so fast a move are a holding pattern
_RETURNING = 1.8  # a move this many times longer than its ends are apart may hold a turn
_COILED = 2.5  # one this many times longer than it is across holds several trips


def find_terminals(
    fixes: Fixes, moves: Runs, halts: Runs, progress: Progress
) -> tuple[Runs, np.ndarray]:
    """Search the moves between stays. Return their terminals, and the fixes that work a line."""
    flying = fixes.length(*moves) > _FLYING * fixes.duration(*moves)
    moves = moves.take(~fixes.sparse[fixes.owner[moves.firsts]] & ~flying)
    halts = halts.take(halts.inside(moves))
    travel = Travel(fixes, moves, halts)
    progress(0.2)
    returning = moves.take(travel.along(*moves) > _RETURNING * fixes.apart(*moves))
    if not len(returning.firsts) and not len(halts.firsts):
        return halts, np.zeros(len(fixes.t), dtype=bool)
    diameters = fixes.diameter(*returning)
    turns, waits = _turns(travel, returning, _WINDING * diameters)
    progress(0.5)

    # Whatever waits and goes back the way it came has arrived. On an outing, it may be foraging.
    outing = travel.rested[np.stack(returning)].any(axis=0)[turns.run]
    retraced = (turns.fold < _RETRACE) & (waits.lasts > waits.firsts + 1)
    arrived = retraced | ((turns.fold < _FOLD) & (waits.lasts > waits.firsts) & ~outing)

    calls = halts.take(fixes.duration(*halts) >= _WAIT)
    round_again = returning.take(travel.along(*returning) > _COILED * diameters)
    sharp = waits.take(turns.fold < _FOLD)
    line = travel.works_a_line(np.hstack([sharp.firsts, calls.firsts, round_again.lasts]))
    if not line.any():
        return waits.take(arrived).joined(), line
    calls = calls.take(line[calls.firsts])
    turned = line[waits.firsts] & _ends_a_leg(turns, fixes.duration(*waits))
    found = calls.take(fixes.duration(*calls) >= _LAYOVER).joined(waits.take(arrived | turned))
    moves = moves.take(line[moves.firsts])
    progress(0.7)

    def legs() -> Runs:
        return moves.divided(found.take(line[found.firsts]))

    def coiled(legs: Runs) -> Runs:
        return legs.take(travel.along(*legs) > _COILED * fixes.diameter(*legs))

    # A long run from the depot hides the turns of a short line.
    lengths, owner = travel.along(*legs()), fixes.owner[legs().firsts]
    usual = np.minimum(medians(lengths, owner)[owner], _WINDING * fixes.diameter(*legs()))
    long = (lengths > _LONG * usual) & (usual > SHIFT)
    turns, waits = _turns(travel, legs().take(long), usual[long])
    found = found.joined(waits.take(_ends_a_leg(turns, fixes.duration(*waits))))
    progress(0.85)

    # A wait ends a trip where others end, and on a circular line, which has no turns.
    known = travel.ends_again(calls.firsts, np.sort(np.hstack(legs())), 2 * RADIUS)
    firsts, lasts = legs().take(np.searchsorted(legs().firsts, calls.firsts, "right") - 1)
    known &= (
        np.minimum(travel.along(firsts, calls.firsts), travel.along(calls.lasts, lasts)) > SHIFT
    )
    found = found.joined(calls.take(known | calls.inside(coiled(legs()))))
    found = found.joined(_lap_ends(travel, coiled(legs())))
    return found.joined(_hop_ends(travel, legs())), line


def _turns(travel: Travel, runs: Runs, legs: np.ndarray) -> tuple[Turns, Runs]:
    """Return the turns in these runs, and the longest halt at each, or else its apex."""
    fixes, halts = travel.fixes, travel.halts
    turns = find_turns(fixes, travel.steps, runs, legs)
    begin = np.searchsorted(halts.lasts, turns.around.firsts)
    counts = np.searchsorted(halts.firsts, turns.around.lasts, "right") - begin
    near = halts.take(ranges(begin, counts))
    longest = near.take(lowest(-fixes.duration(*near), owners(offsets_of(counts))))
    waits = Runs(turns.apex.copy(), turns.apex.copy())
    waits.firsts[counts > 0], waits.lasts[counts > 0] = longest
    return turns, waits


def _ends_a_leg(turns: Turns, waited: np.ndarray) -> np.ndarray:
    return (waited >= _WAIT) | ((turns.fold < _FOLD) & (turns.room > _HOOK))


def _hop_ends(travel: Travel, legs: Runs) -> Runs:
    """Return the halt at the far end of each brief run out and back."""
    fixes = travel.fixes
    back = travel.along(*legs) > _COILED * fixes.apart(*legs)
    hops = legs.take(back & (fixes.duration(*legs) < _HOP))
    waits = _turns(travel, hops, _WINDING * fixes.diameter(*hops))[1]
    return waits.take(waits.lasts > waits.firsts)


def _lap_ends(travel: Travel, laps: Runs) -> Runs:
    """Return each passing of the place where the laps begin, or end, with a layover."""
    fixes, ends = travel.fixes, np.stack(laps)
    layover = ~travel.rested[ends] & ~np.isin(ends, [fixes.offsets, fixes.offsets - 1])
    terminal = np.where(layover[0], *ends)[layover.any(axis=0)]
    laps = laps.take(layover.any(axis=0))
    passings, nearest = fixes.passings(laps, terminal, fixes.diameter(*laps) / 4)
    return Runs(nearest, nearest).take(passings.inside(laps))
