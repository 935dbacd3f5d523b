"""How much longer a leg stands somewhere than others do at the same place."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.neighbours import Index
from .comparing import Comparison

_SHORTEST = 0.04  # of a track's duration: shorter waits are left out
_SAME_PLACE = 0.015  # of the extent, besides half a step
_LONGER = 3.0  # a wait counts by how far it exceeds this many times the others'
_FOUND = 12  # stops that are weighed for each


def overstays(comparison: Comparison) -> np.ndarray:
    """Return (m, p) each wait beyond what is usual at its place, as a share of the duration."""
    legs, others = comparison.legs, comparison.others
    shares = np.zeros_like(legs.waits)
    row, station = np.nonzero(
        (legs.waits > _SHORTEST * legs.duration[:, None]) & (legs.weights >= 1)
    )
    if len(row):
        places, waits = legs.places(row, station), legs.waits[row, station].astype(float)
        reach = _SAME_PLACE * legs.extent[row] + legs.step[row] / 2
        ends = Index(others.ends.reshape(-1, places.shape[1])).nearest(places, comparison.quorum)
        terminal = (ends.apart < reach[:, None]).sum(axis=1) == comparison.quorum
        excess = np.maximum(waits - _LONGER * _usual(comparison, row, places, waits, reach), 0)
        shares[row, station] = np.where(terminal, 0, excess / legs.duration[row])
    return shares


def _usual(
    comparison: Comparison,
    row: np.ndarray,
    places: np.ndarray,
    waits: np.ndarray,
    reach: np.ndarray,
) -> np.ndarray:
    """Return how long the others wait within `reach` of the places where legs have these waits."""
    legs, others = comparison.legs, comparison.others
    stops = others.waits > _SHORTEST / _LONGER * others.duration[:, None]
    stops[:, 1:] &= ~stops[:, :-1]  # each counts once
    other, station = np.nonzero(stops)
    if len(other) < comparison.support:
        return np.zeros(len(row))
    known, stays = others.places(other, station), others.waits[other, station]
    # The stops that can excuse one are both near to it and about as long.
    weight = _SAME_PLACE * np.median(others.extent) / np.log(_LONGER)
    index = Index(np.column_stack([known, weight * np.log(stays)]))
    near = index.nearest(np.column_stack([places, weight * np.log(waits)]), _FOUND).rows
    there = ground.norm(known[near] - places[:, None]) < reach[:, None]
    if legs is others:
        there &= ~legs.overlap(row[:, None], other[near])
    return np.sort(stays[near] * there)[:, -comparison.support]
