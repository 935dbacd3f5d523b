"""How much longer a leg stands somewhere than others do at the same place."""

from __future__ import annotations

import numpy as np

from .. import ground
from ..errors import require
from ..text import tr
from .comparing import Comparison

_SHORTEST = 0.02  # of a leg's duration: shorter waits are left out
_SAME_PLACE = 0.015  # of the extent
_LONGER = 3.0  # a wait counts by how far it exceeds this many times the others'
_FOUND = 12  # stops that are weighed for each


def overstays(comparison: Comparison) -> np.ndarray:
    """Return (m, p) each wait beyond what is usual at its place, as a share of the duration."""
    legs, others = comparison.legs, comparison.others
    shares = np.nan_to_num(1 / legs.duration).astype(np.float32)[:, None] * legs.waits
    shares[(shares < _SHORTEST) | (legs.weights < 1)] = 0  # a trip may begin or end with a wait
    row, station = np.nonzero(shares)
    other, where = np.nonzero(others.waits > _SHORTEST * others.duration[:, None])
    if not len(row) or not len(other):
        return shares
    places, waits = legs.places(row, station), legs.waits[row, station]
    known, stays = others.places(other, where), others.waits[other, where]

    # The stops that can excuse one are both near to it and about as long.
    weight = _SAME_PLACE * np.median(others.extent) / np.log(_LONGER)
    spatial = require("scipy.spatial", "scipy", tr("Comparing tracks"))
    tree = spatial.cKDTree(np.column_stack([known, weight * np.log(stays)]))
    ranks = np.arange(min(_FOUND, len(other))) + 1
    near = tree.query(np.column_stack([places, weight * np.log(waits)]), ranks, workers=2)[1]
    there = ground.norm(known[near] - places[:, None]) < _SAME_PLACE * legs.extent[row, None]
    if legs is others:
        there &= ~legs.overlap(row[:, None], other[near])
    usual = np.sort(stays[near] * there)[:, -min(comparison.support, len(ranks))]
    shares[row, station] *= np.maximum(1 - _LONGER * usual / waits, 0)
    return shares
