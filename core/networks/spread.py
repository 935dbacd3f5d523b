"""Where traffic spreads out, widens the lanes until they hold it; or, if none can, doubts them."""

from __future__ import annotations

import numpy as np

from ..base.groups import means
from ..base.progress import SILENT, Progress
from .places import Places, Search, merge
from .ridges import poll
from .traffic import Traffic, widened

# The *share* of a place is how much of the tracks' company within two widths is within one.
_HELD = 0.75  # from this up, lanes of that width hold the traffic
_RANDOM = 0.55  # up to this, the traffic keeps to no lanes: chance gives a half
_PRIOR = 3.0  # pairs of tracks that are taken to share a lane, so that a few prove nothing
_AROUND = 8  # widths around a place, over which it is taken
_REACHES = (1, 1, 2, 4, 4)  # times that, for each doubling of the width from none to the most
_NEEDED = (_HELD, _HELD, _HELD, _HELD, 0.85)  # the share for each; the data's edge raises the last

_UNEVEN = 0.15  # traffic with no lanes still varies by this share, beyond Poisson's law
_CREDIT = 4.0  # the surprise that is granted halfway from `_RANDOM` to `_HELD`


def settle(traffic: Traffic, progress: Progress) -> tuple[Traffic, np.ndarray]:
    """Give each place the narrowest width that holds its traffic, if one does.

    Returns:
        The traffic with those widths, and each cell's *surprise*: by how many standard deviations
        its votes are above chance. That is infinite where the traffic keeps to lanes.
    """
    cells, lengths = traffic.cells, np.bincount(traffic.cell, traffic.length)
    votes = _votes(cells, lengths, progress)
    areas, area = merge(Places(cells.points, 0 * cells.headings, _AROUND * cells.widths), 0.35)
    pairs = [np.bincount(area, lengths * np.maximum(row - 1, 0)) for row in votes]
    mistrust = np.bincount(area[traffic.cell], traffic.length * (0.5 - traffic.trusted))
    totals = {reach: _around(areas, [*pairs, mistrust], reach) for reach in set(_REACHES)}

    near = np.array([totals[reach][:-1] for reach in _REACHES]) + _PRIOR
    shares = near[:, :-1] / near[:, 1:]  # by reach, doubling and area
    doublings = np.argmax(shares.diagonal() >= _NEEDED, axis=1)
    doublings[totals[1][-1] > 0] = 0  # steps that cut corners only seem to spread

    # Lanes are doubted by the widest area, as a chance meeting of tracks looks like one from near.
    doubted = np.flatnonzero(((shares[-1, 0] < _HELD) & (doublings == 0))[area])
    share, chance = shares[-1, :2].min(axis=0)[area[doubted]], votes[2, doubted] / 4
    deviation = np.sqrt(0.5 + chance + (_UNEVEN * chance) ** 2)
    credit = _CREDIT * np.maximum(share - _RANDOM, 0) / (_HELD - share)
    surprise = np.full(len(lengths), np.inf)
    surprise[doubted] = (votes[0, doubted] - 1 - chance) / deviation + credit
    if not doublings.any():
        return traffic, surprise

    for doubling in range(doublings.max(), 1, -1):  # only one at a time, so that lanes run on
        wide = areas.take(np.flatnonzero(doublings >= doubling))
        beside = Search(wide, 2**doubling / _AROUND).near(areas)[0]
        doublings[beside] = np.maximum(doublings[beside], doubling - 1)
    traffic, cell = widened(traffic, cells.widths * 2.0 ** doublings[area])
    return traffic, means(surprise, cell)


def _around(areas: Places, values: list[np.ndarray], reach: int) -> np.ndarray:
    """Add up each of the areas' values within this many of their widths, as rows of votes."""
    wide = areas._replace(widths=reach * areas.widths)
    squares, square, kernel, _ = poll(wide, np.ones(len(wide.widths)), SILENT, 0.5, 180)
    return (kernel @ means(np.column_stack(values), square) / (2 * squares.widths[:, None]))[
        square
    ].T


def _votes(cells: Places, lengths: np.ndarray, progress: Progress) -> np.ndarray:
    """Return each cell's votes within its width, within twice that, and so on, as rows."""
    votes, square = [], np.arange(len(lengths))
    for part in progress.split(*0.5 ** np.arange(len(_REACHES) + 1)):
        polled = poll(cells, lengths, part)
        votes.append(polled.votes[square])
        square, lengths = polled.square[square], np.bincount(polled.square, lengths)
        cells = polled.squares._replace(widths=2 * polled.squares.widths)
    return np.array(votes)
