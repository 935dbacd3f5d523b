"""Where an object stands still: the one search for stays, and what counts as one."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.groups import medians
from ..base.progress import SILENT, Progress
from ..base.ragged import first_where
from .fixes import MINUTE, Fixes, Runs

STAY, RADIUS = 15 * MINUTE, 75.0
"""To keep within this many metres for this long ends a trip, for a person, a bird or a boat."""

SHIFT = 250.0
"""A move of fewer metres is a shift within a stay."""

_PARKED = (25.0, 8 * MINUTE)  # a parked van keeps this still, where a bird on the water drifts
_HALT = 110.0  # seconds: longer than a wait at lights, and what two-minute fixes can show
_DRIFT, _SWING = 0.4, 500.0  # a ship at anchor moves slower than this, and less far


def find_stays(
    fixes: Fixes, radius: float | np.ndarray, duration: float, progress: Progress = SILENT
) -> Runs:
    """Find runs of fixes that stay within `radius` of their first for `duration` or longer.

    Each object is scanned from its start, and a stay lasts as long as it can (Li et al., 2008).
    `radius` may have a value for each object.
    """
    owner = fixes.owner
    radii = np.broadcast_to(radius, len(fixes.offsets) - 1)

    def beyond(anchors: np.ndarray, others: np.ndarray, times: int = 1) -> np.ndarray:
        return fixes.apart(anchors, others) > times * radii[owner[anchors]]

    # Where the object is when the time is up rules out most first fixes at once.
    anchors = np.flatnonzero((fixes.steps <= radii[owner])[1:] & (owner[1:] == owner[:-1]))
    progress(0.1)
    due = np.maximum(fixes.later(anchors, duration), anchors + 1)
    progress(0.3)
    possible = (fixes.t[due] >= fixes.t[anchors] + duration) & ~beyond(anchors, due)
    anchors, due = anchors[possible], due[possible]

    # No stay reaches across a step of twice the radius, so the scans on either side run at once.
    earlier, later = anchors[:-1], anchors[1:]
    parted = beyond(earlier, later, 2) | beyond(earlier, (earlier + later) // 2, 2)
    parted |= owner[earlier] != owner[later]
    edges = np.flatnonzero(np.concatenate([[len(anchors) > 0], parted, [True]]))
    place, end = edges[:-1], edges[1:]
    found = [np.empty((2, 0), dtype=np.int64)]
    while len(place):
        progress(1 - (end - place).sum() / len(anchors) / 2)
        firsts = anchors[place]
        ends = fixes.offsets[owner[firsts] + 1]
        lasts = first_where(firsts + 1, ends, lambda k, i, a=firsts: beyond(a[k], i)) - 1  # type: ignore[misc]
        stayed = lasts >= due[place]
        found.append(np.stack([firsts[stayed], lasts[stayed]]))
        place = np.where(stayed, np.searchsorted(anchors, lasts), place + 1)
        place, end = place[place < end], end[place < end]
    return Runs(*np.sort(np.concatenate(found, axis=1)))


def usual_stays(fixes: Fixes, radius: np.ndarray, progress: Progress) -> Runs:
    """Return the stays that end a trip, which are shorter where an object is seen dead still."""
    parked = find_stays(fixes, *_PARKED, progress.part(0, 0.5))
    parked = parked.take(parked.lasts - parked.firsts >= 3)
    stays = find_stays(fixes, radius, STAY, progress.part(0.5, 1))
    glimpsed = (stays.lasts == stays.firsts + 1) & (fixes.duration(*stays) < 2 * STAY)
    stays = stays.take(~glimpsed).joined(parked)  # two such fixes may lie on either side of a turn
    return stays.take(fixes.extent(*stays) < 2 * _SWING)  # a wider chain of them is a crawl


def stay_radius(fixes: Fixes, errors: np.ndarray) -> np.ndarray:
    """Return each object's radius: wider where its fixes state large errors, or scatter widely."""
    jumps = np.flatnonzero((fixes.steps > RADIUS / 2.5) & (fixes.steps < SHIFT))
    later = np.minimum(jumps + 3, fixes.all.lasts[fixes.owner[jumps]])
    jumps = jumps[fixes.apart(jumps - 1, later) < 2 * fixes.steps[jumps]]  # they get nowhere
    owner, count = fixes.owner[jumps], len(errors)
    common = np.bincount(owner, minlength=count) > np.diff(fixes.offsets) / 5
    scatter = np.where(common, medians(fixes.steps[jumps], owner, count), 0)
    return np.maximum(np.clip(2 * scatter, RADIUS, SHIFT), 2 * errors)


def find_halts(fixes: Fixes, progress: Progress) -> Runs:
    """Return where objects stand for a couple of minutes, or hardly move while they miss a fix."""
    halts = find_stays(fixes, RADIUS, _HALT, progress).joined()
    late = fixes.elapsed >= np.maximum(_HALT, 1.5 * fixes.interval)[fixes.owner]
    slow = np.flatnonzero(late & (fixes.elapsed < STAY) & (fixes.speeds < RADIUS / _HALT))
    halts = halts.take(fixes.extent(*halts) < SHIFT).joined(Runs(slow - 1, slow))
    return halts.take(~fixes.sparse[fixes.owner[halts.firsts]])


def is_shift(fixes: Fixes, moves: Runs, radius: np.ndarray) -> np.ndarray:
    """Mark the moves that are no trips: to the next berth, round an anchor, or from noise."""
    least = np.maximum(SHIFT, 2 * radius)
    if fixes.sparse.any():  # what it could drift between two fixes, unless it is that slow
        unseen = np.minimum(_DRIFT, fixes.travel_speed() / 5) * fixes.interval
        least = np.maximum(least, unseen * fixes.sparse)
    owner, extent = fixes.owner[moves.firsts], fixes.apart(*moves)
    near = extent < np.maximum(least[owner], _SWING)  # the others' ends show that they are trips
    extent[near] = fixes.extent(*moves.take(near))
    drifts = fixes.length(*moves) < _DRIFT * fixes.duration(*moves)
    jumps = (moves.lasts == moves.firsts + 1) & ~fixes.sparse[owner]  # with no fix on the way
    return (extent < least[owner]) | (drifts & (extent < _SWING)) | jumps


def settled(raw: Fixes, bins: np.ndarray, stops: Runs, trips: Runs) -> Runs:
    """Move stops from averaged fixes to the raw ones at which each object arrives and leaves."""
    firsts, lasts = bins[stops.firsts], bins[stops.lasts + 1] - 1
    middles, turn = (firsts + lasts) // 2, stops.firsts == stops.lasts
    firsts[turn] = lasts[turn] = middles[turn]
    trips = trips.take(trips.lasts > trips.firsts + 2)  # so that its two ends cannot cross
    arrives, leaves = np.isin(stops.firsts, trips.lasts), np.isin(stops.lasts, trips.firsts)

    # Beside a silence, all that was heard belongs to the trip.
    last_heard, next_heard = bins[stops.firsts + 1] - 1, bins[stops.lasts]
    falls_silent = arrives & (raw.elapsed.take(last_heard + 1, mode="clip") >= STAY) & ~turn
    resumes = leaves & (raw.elapsed[next_heard] >= STAY) & ~turn
    firsts[falls_silent], lasts[resumes] = last_heard[falls_silent], next_heard[resumes]
    arrives, leaves = arrives & ~falls_silent, leaves & ~resumes
    middles = np.clip(middles, firsts, lasts)
    before, inside = bins[stops.firsts[arrives] + [[-1], [1]]]
    firsts[arrives] = _first_there(raw, before, firsts[arrives], inside, middles[arrives], 1)
    after, inside = bins[stops.lasts[leaves] + [[2], [0]]] - 1
    lasts[leaves] = _first_there(raw, after, lasts[leaves], inside, middles[leaves], -1)
    return Runs(firsts, lasts)


def _first_there(
    fixes: Fixes,
    outside: np.ndarray,
    edge: np.ndarray,
    inside: np.ndarray,
    middle: np.ndarray,
    way: int,
) -> np.ndarray:
    """Walk into stops, to the first fix that is as near as the fixes scatter just inside.

    Indices are mirrored to walk the other `way`. Where no fix is so near, the edge stays.
    """

    def is_deep(stop: np.ndarray, index: np.ndarray) -> np.ndarray:
        return np.abs(fixes.duration(edge[stop], way * index)) > _HALT

    deepest = (
        first_where(np.minimum(way * inside + 1, way * middle + 1), way * middle + 1, is_deep) - 1
    )
    depth = deepest - way * edge
    samples = edge[:, None] + way * np.ceil(depth[:, None] * np.linspace(0.5, 1, 5)).astype(
        np.int64
    )
    spot = fixes.points[samples].mean(axis=1)
    scatter = ground.norm(fixes.points[samples] - spot[:, None]).max(axis=1)
    near = np.where(depth > 4, 1.5 * scatter + 1, RADIUS / 2)  # too few fixes show no scatter

    def is_there(stop: np.ndarray, index: np.ndarray) -> np.ndarray:
        return ground.norm(fixes.points[way * index] - spot[stop]) <= near[stop]

    found = first_where(way * outside, deepest, is_there)
    return np.where(found < deepest, way * found, edge)
