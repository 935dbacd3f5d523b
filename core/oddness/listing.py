"""Deviations as users get them: their fields, and an order that does not repeat one story."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..base import ground
from ..base.drawing import point_at
from ..base.ragged import lowest
from ..ingest import Built
from .result import REASONS, Deviations

_SAME_REASON = 0.6  # what each pick leaves of the claim of the others with its reason,
_SAME_STORY = 0.3  # and of those at its place, or of its mover
_ALONE = 0.5  # a track with no usual way tells less than one that left it
_RANKED = 200  # tracks


def shortlist(built: Built, found: Deviations, count: int) -> np.ndarray:
    """Return up to `count` rows of `found`, each the worst of its track, in the order to show."""
    rows = lowest(-found.oddness, found.track)
    worst = found.take(rows)
    places = point_at(built.tracks, (worst.start + worst.end) / 2)
    claims = (worst.oddness - 1) * np.where(worst.reason == REASONS.index("alone"), _ALONE, 1)
    movers, picks = np.array([built.source_ids[track] for track in worst.track]), []
    for _ in range(min(count, len(rows))):
        picks.append(pick := np.nanargmax(claims))
        near = ground.distance(places, places[pick]) < np.minimum(worst.length, worst.length[pick])
        claims[worst.reason == worst.reason[pick]] *= _SAME_REASON
        claims[near | (movers == movers[pick])] *= _SAME_STORY
        claims[pick] = np.nan
    return rows[picks]


def deviation_columns(
    built: Built, found: Deviations, times: Mapping[str, Any], clustered: bool
) -> dict[str, Any]:
    """Return the fields of `DEVIATIONS`, given those of time. Stored traffic has no `usual_id`."""
    ranks, shown = np.zeros(len(found), dtype=np.int64), shortlist(built, found, _RANKED)
    ranks[shown] = np.arange(len(shown)) + 1
    return {
        "traj_id": [built.ids[track] for track in found.track],
        "reason": [REASONS[reason] for reason in found.reason],
        "oddness": found.oddness,
        **times,
        "length": found.length,
        "offset": found.offset,
        "usual_id": [built.ids[track] if clustered else None for track in found.usual],
        "rank": np.ma.masked_equal(ranks, 0),
    }
