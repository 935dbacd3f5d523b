"""Which objects work a line: they run between the same few ends again and again."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.ragged import ranges
from .fixes import HOUR, Fixes, Runs, ratio
from .stays import RADIUS

_REST = 2 * HOUR  # a longer stop ends a day's work, or lies between two outings
_SAME = 0.06  # of a move's diameter: ends this near each other are one place
_WIDEST = 600.0  # metres that a terminal may span
_LEG = 7  # times that: the shortest run between two ends
_RECENT = 8  # ends, before and after, among which to look for the same place
_REPEATED = 0.2  # the share of its travel that an object on a line repeats within the day


class Travel:
    """How objects get along on their moves between stays.

    Attributes:
        steps: the whole metres to each fix from the one before; 0 within a halt or a stay.
        rested: true at the fixes on either side of a long rest.
    """

    def __init__(self, fixes: Fixes, moves: Runs, halts: Runs) -> None:
        self.fixes, self.moves, self.halts = fixes, moves, halts
        moving = moves.divided(halts)
        reached = ranges(moving.firsts + 1, moving.lasts - moving.firsts)
        self.steps = np.zeros(len(fixes.t))
        self.steps[reached] = np.rint(fixes.steps[reached])
        self._odometer = np.cumsum(self.steps)
        stops = fixes.all.divided(moves)
        rests = stops.take(fixes.duration(*stops) > _REST)
        self.rested = np.zeros(len(fixes.t), dtype=bool)
        self.rested[np.concatenate(rests)] = True
        self._mornings = np.union1d(rests.lasts, fixes.offsets)

    def along(self, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return the distance travelled between fixes."""
        return self._odometer[lasts] - self._odometer[firsts]

    def works_a_line(self, arrivals: np.ndarray) -> np.ndarray:
        """Mark the fixes of the days on a line, given where legs may end within moves."""
        fixes = self.fixes
        moves = self.moves.take(np.isin(fixes.owner[self.moves.firsts], fixes.owner[arrivals]))
        ends = np.union1d(moves.lasts, arrivals)
        move, owner = np.searchsorted(moves.lasts, ends), fixes.owner[ends]
        starts = np.maximum(np.append(0, ends[:-1]), moves.firsts[move])
        lengths = self.along(starts, ends)
        near = np.clip(_SAME * fixes.diameter(*moves), 2 * RADIUS, _WIDEST)[move]

        # A leg is repeated if it joins two known ends, or comes to a known end the same way.
        known = self.ends_again(ends, ends, near)
        from_known = np.append(False, known[:-1] & (owner[:-1] == owner[1:]))
        between_two = known & from_known & (_LEG * fixes.apart(starts, ends) > lengths)
        repeated = between_two | self.ends_again(ends, ends, near, same_way=True)

        balance = np.bincount(owner, lengths * (repeated - _REPEATED))
        days = np.zeros(len(self._mornings) - 1, dtype=bool)
        days[self._day(ends[repeated & (balance[owner] > 0)])] = True
        return np.repeat(days, np.diff(self._mornings))

    def ends_again(
        self,
        arrivals: np.ndarray,
        ends: np.ndarray,
        near: np.ndarray | float,
        same_way: bool = False,
    ) -> np.ndarray:
        """Mark the arrivals that are near another of that day's ends."""
        recent = np.searchsorted(ends, arrivals)[:, None] + np.arange(-_RECENT, _RECENT + 1)
        here, others, near = (
            arrivals[:, None],
            ends.take(recent, mode="clip"),
            np.reshape(near, (-1, 1)),
        )
        same = (self._day(here) == self._day(others)) & (self.fixes.apart(others, here) < near)
        same &= np.abs(self.along(here, others)) > _LEG * near
        if same_way:
            came_from = self._before(others, _LEG * near) - self._before(here, _LEG * near)
            same &= ground.norm(came_from) < near
        return same.any(axis=1)

    def _day(self, fixes: np.ndarray) -> np.ndarray:
        return np.searchsorted(self._mornings, fixes, "right") - 1

    def _before(self, at: np.ndarray, distance: np.ndarray) -> np.ndarray:
        """Return where objects were, so far before these fixes."""
        first = self.fixes.offsets[self.fixes.owner[at]]
        mark = np.maximum(self._odometer[at] - np.rint(distance), self._odometer[first])
        after = np.maximum(np.searchsorted(self._odometer, mark), first)
        share = ratio(self._odometer[after] - mark, self.steps[after])
        return self.fixes.points[after] - ground.scaled(self.fixes.moves[after], share)
