"""The polish: move the greedy picks to where they fit the tracks best, and rank them."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import changes, stable_order
from .cover import greedy, swap
from .digest import Digest
from .growth import least
from .space import Space

_TAIL = 0.9  # gaps past this quantile...
_STRESSES = (3.0, 2.6, 2.2)  # ...count this many times more: the first of these that...
_SACRIFICE = 0.03  # ...raises the mean gap by no more than this share
_LOST = 3  # a route this many such quantiles from the sample has no representative
_ROUTE_SHARE = 0.5  # it is then given this much of an average pick's weight...
_ROUTE_LIMIT = 0.01  # ...but no more of the whole than this, so that it ousts no main route
_RESCUES = 6  # rounds: one route's new pick can show another to be distinct
_SETTLERS = 30_000
_SETTLING_ROUNDS = 3


def polish(
    space: Space, digest: Digest, picks: np.ndarray, room: int, progress: Progress = SILENT
) -> np.ndarray:
    """Return better picks in rank order, as tracks; `picks` are places in the digest.

    The cost is the mean gap plus a multiple of its excess over the 90th percentile, so that the
    worst-covered tenth count most. A route that would still be lost is given the weight to keep a
    pick: a new one while there are fewer than `room`, and otherwise one of the others'.
    """
    weights = digest.weights.copy()
    # A first pass with a smooth cost finds where the tail begins.
    start = swap(digest.matrix * np.sqrt(digest.matrix), weights, picks, progress.part(0, 0.3))
    tail = _tail(digest, start)
    allowed = (1 + _SACRIFICE) * (weights @ digest.matrix[start].min(axis=0))
    for done, stress in enumerate(_STRESSES):
        stage = progress.part(0.3, 0.5).part(done / len(_STRESSES), (done + 1) / len(_STRESSES))
        costs = _cost(digest.matrix, tail, stress)
        picks = swap(costs, weights, start, stage)
        if weights @ digest.matrix[picks].min(axis=0) <= allowed:
            break
    for done in range(_RESCUES):
        routes = digest.lost_routes(picks, _LOST * tail)
        due = len(space) * min(_ROUTE_SHARE / len(picks), _ROUTE_LIMIT)
        extra = np.array([route[0] for route in routes], dtype=np.int64)[: room - len(picks)]
        light = [route for route in routes if weights[route].sum() < 0.99 * due]
        if not light and not len(extra):
            break
        for route in light:
            weights[route] *= due / weights[route].sum()
        stage = progress.part(0.5, 0.7).part(done / _RESCUES, (done + 1) / _RESCUES)
        picks = swap(costs, weights, np.append(picks, extra), stage)
    ranked = picks[[row for row, _ in greedy(costs[picks], weights, progress.part(0.7, 0.8))]]
    if len(digest.members) == len(space):
        return digest.members[ranked]
    return _settle(space, digest.members[ranked], tail, stress, progress.part(0.8, 1))


def _cost(separations: np.ndarray, tail: float, stress: float) -> np.ndarray:
    excess = np.maximum(separations, tail)
    excess -= tail
    excess *= stress
    excess += separations
    return excess


def _tail(digest: Digest, picks: np.ndarray) -> float:
    """Return the gap at which the worst-covered tracks begin."""
    away = digest.matrix[picks].min(axis=0)
    return float(np.quantile(np.maximum(away[digest.home], digest.apart), _TAIL))


def _settle(
    space: Space, picks: np.ndarray, tail: float, stress: float, progress: Progress
) -> np.ndarray:
    """Move each pick to the middle one of its tracks, member or not, if that fits them better."""
    tracks = np.union1d(np.arange(min(len(space), _SETTLERS)), picks)
    for done in range(_SETTLING_ROUNDS):
        stage = progress.part(done / _SETTLING_ROUNDS, (done + 1) / _SETTLING_ROUNDS)
        owner = space.roughly_nearest(tracks, picks, stage)[0]
        owner[np.searchsorted(tracks, picks)] = np.arange(len(picks))
        order = stable_order(owner)
        group, grouped = owner[order], tracks[order]
        firsts = np.flatnonzero(changes(group))
        apart = space.separations(grouped, picks[group])
        pull = np.where(apart > tail, 1.0 + stress, 1.0) / np.maximum(apart, tail or 1)
        sketches = space.sketches.take(grouped, axis=0)
        middles = np.add.reduceat(sketches * pull[:, None], firsts)
        off = sketches - (middles / np.add.reduceat(pull, firsts)[:, None])[group]
        central = grouped[least(np.einsum("ij,ij->i", off, off), firsts, group)]
        moved = space.separations(grouped, central[group])
        change = _cost(moved, tail, stress) - _cost(apart, tail, stress)
        picks = np.where(np.add.reduceat(change, firsts) < 0, central, picks)
    return picks
