"""Fixes that imply an impossible speed: dropping them, and noticing them."""

from __future__ import annotations

import numpy as np

from ..base import ground
from ..base.progress import Progress
from ..base.ragged import first_where, lowest, offsets_at, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories

_SPIKE = 10  # a spike is this many times faster than both its surroundings and most steps
_LOOK = 50_000  # steps; percentiles need no more than this


def too_fast(tracks: Trajectories, limit: float, progress: Progress) -> np.ndarray:
    """Mark the fixes to drop so that no step is faster than `limit`.

    Each track trusts its longest run of possible steps, since its first fix may be the bad one.
    Walking outwards from there, a fix stays if it can be reached from the last that stayed.
    """
    drop = np.zeros(len(tracks.xy), dtype=bool)
    fast = tracks.steps > limit * tracks.intervals()
    if tracks.t is None or not fast.any():
        return drop
    starts = fast.copy()
    starts[tracks.offsets[:-1]] = True
    runs = offsets_at(starts)
    owner = np.searchsorted(tracks.offsets, runs[:-1], "right") - 1
    trusted = runs[lowest(-np.diff(runs), owner)]

    t, last, edges = tracks.t, len(drop) - 1, np.flatnonzero(fast)

    def walk(position: np.ndarray, end: np.ndarray, backwards: bool, progress: Progress) -> None:
        """Walk all tracks together, a bad stretch at a time. Backwards, indices are mirrored."""
        breaks = np.append(last + 1 - edges[::-1] if backwards else edges, last + 1)

        def fix(index: np.ndarray) -> np.ndarray:
            return last - index if backwards else index

        def reachable(search: np.ndarray, index: np.ndarray) -> np.ndarray:
            a, b = fix(bad[search] - 1), fix(index)
            return ground.distance(tracks.points(a), tracks.points(b)) <= limit * np.abs(
                t[b] - t[a]
            )

        while True:
            bad = breaks[np.searchsorted(breaks, np.minimum(position, last), "right")]
            bad, end = bad[bad < end], end[bad < end]
            if not len(bad):
                return
            progress(1 - (end - bad).sum() / len(drop))
            position = first_where(bad + 1, end, reachable)
            drop[fix(ranges(bad, position - bad))] = True

    walk(trusted, tracks.offsets[1:], False, progress.part(0, 0.5))
    walk(last - trusted, last + 1 - tracks.offsets[:-1], True, progress.part(0.5, 1))
    return drop


def speed_advice(tracks: Trajectories, progress: Progress) -> list[str]:
    """Suggest a MAX_SPEED if a few isolated steps are far faster and longer than the rest."""
    t, steps = np.asarray(tracks.t), tracks.steps

    def speeds_at(fixes: np.ndarray) -> np.ndarray:
        elapsed = t[fixes] - t[fixes - 1]
        return np.divide(steps[fixes], elapsed, out=np.zeros(len(fixes)), where=elapsed > 0)

    def isolated(fixes: np.ndarray) -> np.ndarray:
        """A bad fix spoils two steps in a row, so look two steps away."""
        track = np.searchsorted(tracks.offsets, fixes, "right") - 1
        before = speeds_at(np.maximum(fixes - 2, tracks.offsets[track]))
        after = speeds_at(np.minimum(fixes + 2, len(t) - 1)) * (
            fixes + 2 < tracks.offsets[track + 1]
        )
        around = np.maximum(before, after)
        return (speeds_at(fixes) > _SPIKE * around) & (around > 0)

    usual = np.arange(0, len(t), 1 + len(t) // _LOOK, dtype=np.int64)
    usual = usual[(speeds_at(usual) > 0) & ~isolated(usual)]
    if not len(usual):
        return []
    brisk, stride = np.percentile(speeds_at(usual), 99), np.median(steps[usual])
    blocks = progress.blocks(len(t), 1 << 20)
    fixes = np.concatenate([np.flatnonzero(steps[b] > _SPIKE * stride) + b.start for b in blocks])
    fixes = fixes[speeds_at(fixes) > _SPIKE * brisk]
    speeds = speeds_at(fixes[isolated(fixes)])
    if not len(speeds):
        return []
    message = tr(
        "Steps that may be position spikes: {count:,}, at up to {top:.6g} {unit} where 99% are "
        "under {brisk:.6g} {unit}. To drop those over {limit:g} {unit}, set MAX_SPEED to about "
        "{limit:g}."
    )
    unit = tr("{distance} per {time}").format(
        distance=tr("metres") if tracks.geographic else tr("layer units"),
        time=tr("second") if tracks.clock else tr("unit of time"),
    )
    unit = tr("m/s") if tracks.geographic and tracks.clock else unit
    top, brisk, limit = (float(f"{value:.2g}") for value in (speeds.max(), brisk, 3 * brisk))
    return [message.format(count=len(speeds), top=top, brisk=brisk, limit=limit, unit=unit)]
