"""The profiles of the routes or links that some built trajectories use."""

from __future__ import annotations

import numpy as np

from ..base.tables import times_at
from ..ingest import Built
from ..ingest.ids import factorize
from .profiles import Profiles


def usage_of(
    built: Built,
    ways: np.ndarray,
    count: int,
    passages: tuple[np.ndarray, np.ndarray, np.ndarray] | None = None,
    whole: np.ndarray | None = None,
) -> Profiles:
    """Profile `count` routes or links.

    Args:
        ways: the route or link of each passage, from 0; or -1.
        passages: each one's track, and its start and end as values of the tracks' `t` or NaN. By
            default, each trajectory is one passage.
        whole: the passages to time, if `PROFILES` is to have times.
    """
    tracks = built.tracks
    if passages is None:
        firsts, lasts = tracks.offsets[:-1], tracks.offsets[1:] - 1
        passages = (np.arange(len(tracks)), times_at(tracks, firsts), times_at(tracks, lasts))
    track, starts, ends = passages
    groups, names = (None, []) if built.groups is None else factorize(built.groups)
    return Profiles(
        ways,
        count,
        built.objects[track],
        (ends - starts).round(6),
        starts,
        None if groups is None else groups[track],
        whole,
        built.zone if tracks.clock else None,
        names,
    )
