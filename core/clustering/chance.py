"""Is a group of tracks denser than chance?

Among enough tracks that wander, a few look alike, but there are ever more a little farther off.
Even if all had one shape and only lay scattered over the ground, twice the distance would hold four
times as many. Round a route, the count levels off instead.
"""

from __future__ import annotations

import numpy as np

from ..base import groups
from ..base.neighbours import Index
from ..base.progress import SILENT, Progress
from ..base.ragged import changes
from .members import evenly, pulls, ranked
from .tree import FEWEST, WIDEST
from .valleys import RESOLUTION

_SURE = 2.25  # standard errors
_RADII = RESOLUTION * np.sqrt(2) ** np.arange(14)  # shares of a length, up to nearly half
# The pairs of them that are compared: a radius that a route may have, and twice that or more.
_INNER, _OUTER = np.triu_indices(int(np.sum(_RADII <= WIDEST)), 2, len(_RADII))
_CLOSE = 0.013  # well within this share of a length, shapes differ too, and counts grow eightfold
_BESIDE = 0.05  # within this share of a length, the tracks of other groups speak for a group too
_CORE = 1.5  # times the radius at which a group is densest
_MOST = 0.5  # of a group: if its core holds less, the rest are strays
_STAND_INS, _COUNTED = 24, 128  # tracks that stand for a group, and that are counted round it
_ROUNDS = 8  # of the search for cores
_BATCH = 1024  # groups at a time


def dense_parts(
    sketches: np.ndarray,
    scales: np.ndarray,
    labels: np.ndarray,
    leaves: np.ndarray,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Return which dense part of its group each track is in, from 0; or -1 for none.

    A core is first sought round each group's middle, among a few tracks from every group. The
    tracks that are left are tried again by themselves, as busy routes may have hidden them; and
    round their tightest `leaves`, as a route may lie anywhere in a large group of strays.
    """
    own = groups.dense(labels)
    medians = groups.sums(sketches, own, weights=pulls(sketches, own))
    rest = ranked(np.linalg.norm(sketches - medians[own], axis=1), own)
    parts, tested = np.full(len(labels), -1), np.ones(len(labels), dtype=bool)
    for part, stage in enumerate(progress.split(*[1] * _ROUNDS)):
        own, left = groups.dense(labels[rest]), (sketches[rest], scales[rest])
        if part:
            stand_ins = ranked(_looseness(*left, groups.dense(leaves[rest])), own)
        else:
            stand_ins = evenly(np.bincount(own), _STAND_INS)
        inside = _cores(*left, own, stand_ins, tested, stage)
        share = groups.means(inside, own)[own]
        inside |= share >= _MOST
        parts[rest[inside]] = part
        rest, tested = rest[~inside], ((share > 0) | (part == 0))[~inside]
        if not tested.any():
            break
    return parts


def _looseness(sketches: np.ndarray, scales: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    """Return for each track how widely its leaf scatters, over the number of tracks in that."""
    offsets = np.linalg.norm(sketches - groups.means(sketches, leaves)[leaves], axis=1)
    variance, sizes = groups.means((offsets / (scales + 1e-100)) ** 2, leaves), np.bincount(leaves)
    return np.where(sizes >= FEWEST, (variance + RESOLUTION**2) / sizes, np.inf)[leaves]


def _cores(
    sketches: np.ndarray,
    scales: np.ndarray,
    labels: np.ndarray,
    stand_ins: np.ndarray,
    wanted: np.ndarray,
    progress: Progress,
) -> np.ndarray:
    """Mark the tracks in the cores of `wanted` groups. `stand_ins` has each one's centre first."""
    group, sizes, index = labels[stand_ins], np.bincount(labels), Index(sketches[stand_ins])
    firsts, weights = np.flatnonzero(changes(group)), sizes / np.bincount(group)
    centres, radii = stand_ins[firsts], np.full(len(sizes), -1.0)
    # Two sketches are twice as far apart as their quarters are, in the root mean square.
    lengths = 2 * scales[centres] + 1e-100
    candidates = np.flatnonzero((sizes >= FEWEST) & wanted[centres])
    for block in progress.blocks(len(candidates), _BATCH):
        tested = candidates[block]
        apart, near = index.around(firsts[tested], _COUNTED)
        apart, near = apart[:, 1:] / lengths[tested, None], group[near[:, 1:]]
        weight = weights[near] / weights[tested, None]
        radii[tested] = _densest(apart, weight, near == tested[:, None])
    apart = np.linalg.norm(sketches - sketches[centres][labels], axis=1)
    return apart <= (_CORE * radii * lengths)[labels]


def _densest(apart: np.ndarray, weight: np.ndarray, member: np.ndarray) -> np.ndarray:
    """Return the radius that most surely holds more tracks than chance would put there, or -1.

    Each argument has a row for the tracks nearest to a group's centre. The count within each radius
    is compared with that within each wider one, by a binomial G-test.
    """
    horizon = apart[:, -1] if apart.shape[1] == _COUNTED - 1 else np.full(len(apart), np.inf)
    radii = np.minimum(_RADII, horizon[:, None] + 1e-9)
    within = apart[:, None] <= radii[..., None]
    counts, members = (np.einsum("grn,gn->gr", within, each * 1.0) for each in (weight, member))
    inner, outer = np.where(radii <= _BESIDE, counts, members)[:, _INNER], counts[:, _OUTER]
    chance = radii**3 / (radii + _CLOSE)
    expected = np.clip(chance[:, _INNER] / chance[:, _OUTER], 1e-9, 1 - 1e-9)
    share = np.clip(inner / (outer + 1e-9), expected, 1 - 1e-9)
    evidence = inner * np.log(share / expected)
    evidence += (outer - inner) * np.log((1 - share) / (1 - expected))
    evidence[members[:, _INNER] < FEWEST - 1] = 0
    dense = 2 * evidence.max(axis=1) >= _SURE**2
    return np.where(dense, _RADII[_INNER[evidence.argmax(axis=1)]], -1)
