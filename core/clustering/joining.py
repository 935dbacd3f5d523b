"""Join fragments into routes."""

from __future__ import annotations

import numpy as np

from ..progress import SILENT, Progress
from . import groups, lanes
from .valleys import valley

_WIDTH = 0.04
_VALLEY = 2.5


def join(
    positions: np.ndarray, labels: np.ndarray, target: int | None, progress: Progress = SILENT
) -> np.ndarray:
    """Join."""
    sizes = np.bincount(labels).astype(float)
    centres = groups.means(positions, labels)
    offsets = lanes.shrink(positions - centres[labels], lanes.tangents(centres)[labels])
    scatter = np.bincount(labels, (offsets**2).sum(axis=1))
    rows = groups.members(labels)
    barred = np.eye(len(sizes), dtype=bool)
    start = len(sizes)
    while len(sizes) > (target or 1):
        progress(1 - len(sizes) / start)
        left, right = lanes.factors(centres)
        squares = left @ right.T
        total = sizes[:, None] + sizes
        cost = (squares + squares.T) / 2 * (sizes[:, None] * sizes / total)
        length = lanes.spans(centres) * sizes
        room = (_WIDTH * (length[:, None] + length)) ** 2 / total - scatter[:, None] - scatter
        cost[barred if target else barred | (cost > room)] = np.inf
        partner = cost.argmin(axis=1)
        index = np.arange(len(sizes))
        firsts = np.flatnonzero(
            (partner[partner] == index) & (index < partner) & np.isfinite(cost[index, partner])
        )
        if not len(firsts):
            break
        if target:
            firsts = firsts[np.argsort(cost[firsts, partner[firsts]])][
                : max(1, (len(sizes) - target) // 8)
            ]
        keep = np.ones(len(sizes), dtype=bool)
        for a, b in zip(firsts, partner[firsts]):
            if not target and valley(positions[rows[a]], positions[rows[b]]) > _VALLEY:
                barred[a, b] = barred[b, a] = True
                continue
            centres[a] += (centres[b] - centres[a]) * (sizes[b] / total[a, b])
            scatter[a] += scatter[b] + cost[a, b]
            sizes[a] += sizes[b]
            rows[a] = np.concatenate([rows[a], rows[b]])
            barred[a] = barred[:, a] = index == a
            keep[b] = False
        centres, scatter, sizes = centres[keep], scatter[keep], sizes[keep]
        barred = barred[keep][:, keep]
        rows = [r for r, kept in zip(rows, keep) if kept]
    labels = np.empty_like(labels)
    labels[np.concatenate(rows)] = np.repeat(np.arange(len(rows)), sizes.astype(int))
    return labels
