"""Rows that give one object the same time: repeats, and second places."""

from __future__ import annotations

import numpy as np

from .. import ground
from ..ragged import changes, lowest, offsets_at, offsets_of, ranges
from ..text import tr
from .draft import Draft
from .plausibility import NotOnePathError
from .reasons import Reason

_MANY_TIES = 0.1  # of all fixes


def settle_ties(
    draft: Draft,
    vertices: np.ndarray,
    rows: np.ndarray,
    codes: np.ndarray,
    t: np.ndarray,
    has_ids: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Keep one row for each object and time: the nearest to the fixes before and after it.

    Equally near rows go by the lowest x, y and z. A multi-point counts as its centroid.
    """
    fresh = changes(codes) | changes(t)
    if fresh.all():
        return vertices, rows
    features = offsets_at(changes(rows))  # from here on, arrays have one entry for each row
    firsts, sizes = features[:-1], np.diff(features)
    moments = offsets_at(fresh[firsts])
    counts = np.diff(moments)
    tied = np.flatnonzero(counts > 1)
    if not len(tied):
        return vertices, rows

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

    if elsewhere.sum() > _MANY_TIES * len(firsts):
        if not has_ids:
            raise NotOnePathError(["ID_FIELD"])
        message = tr(
            "{count:,} fixes put an object in a second place at one time, and were skipped. Check "
            "that ID_FIELD tells all objects apart and that TIME_FIELD is fine enough."
        )
        draft.advice.append(message.format(count=elsewhere.sum()))
    draft.repeats = rows[firsts[np.stack([entries[repeated], entries[winner[repeated]]])]]
    for losers, reason in ((repeated, Reason.REPEATED), (elsewhere, Reason.SAME_TIME)):
        draft.reasons[vertices[ranges(firsts[entries[losers]], sizes[entries[losers]])]] = reason
    keep = draft.reasons[vertices] == 0
    return vertices[keep], rows[keep]
