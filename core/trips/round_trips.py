"""Round trips: from an object's base back to it, through every stay on the way."""

from __future__ import annotations

import numpy as np

from ..base.ragged import lowest, offsets_of, owners, ranges
from .fixes import HOUR, Fixes, Runs
from .stays import SHIFT

_LONGEST = 24 * HOUR  # that one stop counts for, so that a month in a yard makes no home port
_UNSEEN = 6 * HOUR  # what the two ends of a record count for
_CANDIDATES = 16  # the longest stops of each object, one of which is at its base
_NEAR = 0.05  # of the way to and from a stop: this near, it is another berth of the same port


def at_base(fixes: Fixes, stops: Runs, gaps: Runs) -> tuple[Runs, Runs]:
    """Keep the stops and gaps at each object's base, and add each other return to it.

    The base is the place at which the object spends most time.
    """
    firsts, lasts = fixes.all
    visits = stops.joined(gaps, Runs(firsts, firsts), Runs(lasts, lasts))
    owner = fixes.owner[visits.firsts]
    weight = np.minimum(fixes.duration(*visits), _LONGEST)
    outer = (visits.firsts == firsts[owner]) | (visits.lasts == lasts[owner])
    weight[outer] = np.maximum(weight[outer], _UNSEEN)

    # With few fixes, the last one before a stop may lie a whole step short of it.
    leaving = np.minimum(visits.lasts + 1, lasts[owner])
    unseen = np.maximum(fixes.steps[visits.firsts], fixes.steps[leaving])
    unseen *= fixes.elapsed[visits.lasts] > 2 * fixes.elapsed[leaving]
    way = np.append(fixes.extent(visits.lasts[:-1], visits.firsts[1:]), np.inf)
    way[:-1][owner[1:] != owner[:-1]] = np.inf
    way = np.nan_to_num(np.minimum(way, np.roll(way, 1)), posinf=0)
    near = np.maximum(SHIFT, np.maximum(_NEAR * way, unseen))

    def is_near(rows: np.ndarray, place: np.ndarray) -> np.ndarray:
        ends = (fixes.apart(end[rows], place) for end in visits)
        return np.minimum(*ends) < near[rows]

    offsets = offsets_of(np.bincount(owner))
    longest = np.lexsort((-weight, owner))
    longest = longest[np.arange(len(owner)) - offsets[owner] < _CANDIDATES]
    counts = np.diff(offsets)[owner[longest]]
    others, candidate = ranges(offsets[owner[longest]], counts), owners(offsets_of(counts))
    places = (visits.firsts + visits.lasts)[longest] // 2
    time_there = np.bincount(candidate, weight[others] * is_near(others, places[candidate]))
    base = places[lowest(-time_there, owner[longest])]
    home = visits.take(is_near(np.arange(len(owner)), base[owner]))

    passings, nearest = fixes.passings(fixes.all, base, np.full(len(base), SHIFT))
    stayed = np.searchsorted(home.firsts, passings.lasts, "right") > np.searchsorted(
        home.lasts, passings.firsts
    )
    stops = stops.take(home.cover(stops.firsts)).joined(Runs(nearest, nearest).take(~stayed))
    return stops, gaps.take(home.cover(gaps.firsts))
