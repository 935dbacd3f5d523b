"""Drops the fixes that cannot be right, from tracks with a time at every fix."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, owners
from ..base.trajectories import Trajectories
from ..trips.fixes import Fixes, around, by_batch, ratio
from .draft import Draft
from .paths import plausible_path
from .reasons import Reason
from .rules import Rules
from .speed import too_fast
from .strays import null_island, poor_fixes, stale_stamps


def clean(draft: Draft, rules: Rules, progress: Progress) -> None:
    """Drop plain strays, and then what is off the path, or over `MAX_SPEED`. 0 keeps every fix."""
    if rules.max_speed == 0:
        return
    draft.drop(null_island(draft.tracks), Reason.NULL_ISLAND)
    draft.drop(stale_stamps(draft.tracks), Reason.STALE_TIME)
    if draft.accuracy is not None:
        errors = draft.accuracy[draft.vertices]
        found = [
            poor_fixes(Fixes.of(batch), errors[rows]) + rows.start
            for _, rows, batch in draft.tracks.batches(progress.part(0, 0.2))
        ]
        draft.drop(np.concatenate(found), Reason.POOR_ACCURACY)
    if rules.max_speed:
        draft.edit(too_fast(draft.tracks, rules.max_speed, progress.part(0.2, 1)), Reason.TOO_FAST)
        return

    def search(rows: slice, batch: Trajectories, progress: Progress) -> list[np.ndarray]:
        return [found + rows.start for found in plausible_path(Fixes.in_metres(batch), progress)]

    off, leaps = map(np.concatenate, zip(*by_batch(search, draft.tracks, progress.part(0.2, 1))))
    leaps = leaps if rules.finds_gaps and draft.trip is None else leaps[:0]
    draft.gap_splits += len(leaps)
    draft.drop(off, Reason.SPIKE, cuts=leaps)


def clean_heights(tracks: Trajectories, progress: Progress) -> Trajectories:
    """Replace the heights that are missing, or off their own most plausible path, from the rest."""

    def mend(_: slice, batch: Trajectories, progress: Progress) -> np.ndarray:
        z, t, owner = np.asarray(batch.z), np.asarray(batch.t), owners(batch.offsets)
        known = np.flatnonzero(np.isfinite(z) & np.isfinite(t))
        if not len(known):
            return z
        offsets = offsets_at(changes(owner[known]))
        climb = np.column_stack([z[known], np.zeros(len(known))])
        profile = Fixes(climb, t[known], offsets, np.ones(len(offsets) - 1, dtype=bool))
        known = np.delete(known, plausible_path(profile, progress)[0])
        wanted = np.flatnonzero(np.isin(owner, owner[known]))
        before, after = around(known, wanted, owner)
        mended = z.copy()
        share = ratio(t[wanted] - t[before], t[after] - t[before])
        mended[wanted] = z[before] + share * (z[after] - z[before])
        return mended

    return tracks.with_heights(np.concatenate(list(by_batch(mend, tracks, progress))))
