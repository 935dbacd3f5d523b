"""Rows that give one object the same time: repeats, and second places."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.ragged import changes, lowest, offsets_at, offsets_of, ranges
from .draft import Draft
from .ordering import Order
from .reasons import Reason


def settle_ties(draft: Draft, order: Order) -> np.ndarray:
    """Keep one row for each object and time: the nearest to the fixes before and after it.

    Equally near rows go by the lowest x, y and z. A multi-point counts as its centroid.

    Returns:
        The time of each row that was left out for being in a second place.
    """
    times = np.asarray(order.t)
    fresh = changes(times)
    fresh[order.offsets[:-1]] = True
    if fresh.all():
        return np.empty(0)
    near = ~fresh  # only the ties and the fixes beside them take part
    near[:-1] |= ~fresh[1:]
    near = np.flatnonzero(near | np.roll(near, 1) | np.roll(near, -1))
    vertices, t, fresh = order.vertices[near], times[near], fresh[near]
    codes = np.searchsorted(order.offsets, near, "right")
    rows = draft.geometry.features_of(vertices)
    features = offsets_at(changes(rows))  # from here on, arrays have one entry for each row
    firsts, sizes = features[:-1], np.diff(features)
    moments = offsets_at(fresh[firsts])
    counts = np.diff(moments)
    tied = np.flatnonzero(counts > 1)
    if not len(tied):
        return np.empty(0)

    def centres(entries: np.ndarray, values: np.ndarray) -> np.ndarray:
        own = values[vertices[ranges(firsts[entries], sizes[entries])]]
        return (np.add.reduceat(own, offsets_of(sizes[entries])[:-1]).T / sizes[entries]).T

    def places(moment: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return these moments' rows in a fixed order, with their moments and coordinates."""
        entries = ranges(moments[moment], counts[moment])
        group = np.repeat(np.arange(len(moment)), counts[moment])
        xy = centres(entries, draft.geometry.xy)
        z = [] if draft.geometry.z is None else [centres(entries, draft.geometry.z)]
        order = np.lexsort((*z, xy[:, 1], xy[:, 0], group))
        return entries[order], group, xy[order]

    def points(xy: np.ndarray) -> np.ndarray:
        return ground.from_degrees(xy[:, 0], xy[:, 1]) if draft.geographic else xy

    entries, group, xy = places(tied)
    here, detour = points(xy), np.zeros(len(entries))
    for side in (-1, 1):
        beside = np.clip(tied + side, 0, len(counts) - 1)
        known = (beside != tied) & (codes[firsts[moments[beside]]] == codes[firsts[moments[tied]]])
        _, _, others = places(beside)
        middle = points(others[offsets_of(counts[beside])[:-1] + (counts[beside] - 1) // 2])
        detour += ground.distance(here, middle[group]) * known[group]
    winner = lowest(detour, group)[group]
    lost = winner != np.arange(len(entries))
    repeated = lost & (xy == xy[winner]).all(axis=1)
    elsewhere = lost & ~repeated

    draft.repeats = rows[firsts[np.stack([entries[repeated], entries[winner[repeated]]])]]
    for losers, reason in ((repeated, Reason.REPEATED), (elsewhere, Reason.SAME_TIME)):
        draft.reasons[vertices[ranges(firsts[entries[losers]], sizes[entries[losers]])]] = reason
    dropped = near[draft.reasons[vertices] > 0]
    order.vertices, order.t = np.delete(order.vertices, dropped), np.delete(times, dropped)
    order.offsets = order.offsets - np.searchsorted(dropped, order.offsets)
    return t[firsts[entries[elsewhere]]]
