"""What is said about odd tracks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ..base.rows import concatenated, taken


class _Reasons(tuple):
    """Names by their code. -1, which is no reason, gives None."""

    def __getitem__(self, code: Any) -> Any:
        return None if code == -1 else super().__getitem__(code)


REASONS = _Reasons(("detour", "loop", "wrong_way", "stop", "slow", "fast", "alone"))


@dataclass(frozen=True, eq=False)
class Deviations:
    """The odd stretches, in order of track and then of start. Each attribute has one row for each.

    Attributes:
        track: the index of its track.
        start, end: fractional indices into all the fixes, `tracks.xy`.
        reason: an index into `REASONS`.
        oddness: above 1.
        length: the ground distance travelled.
        offset: its largest ground distance from the usual way.
        usual: the index of the track that shows the usual way, in the input or else in the
            templates' `regular_traffic`; for a track that is alone, the one least unlike it.
        usual_start, usual_end: the matching piece of it, as fractional indices into its fixes.
        usual_duration: the time that the stretch would take at the usual pace; NaN if unknown.
    """

    track: np.ndarray
    start: np.ndarray
    end: np.ndarray
    reason: np.ndarray
    oddness: np.ndarray
    length: np.ndarray
    offset: np.ndarray
    usual: np.ndarray
    usual_start: np.ndarray
    usual_end: np.ndarray
    usual_duration: np.ndarray

    def __len__(self) -> int:
        return len(self.track)

    @classmethod
    def joined(cls, parts: Sequence[Deviations]) -> Deviations:
        """Return the deviations of one or more parts, end to end."""
        return concatenated(parts)

    def take(self, rows: np.ndarray) -> Deviations:
        """Return these deviations, in that order."""
        return taken(self, rows)


@dataclass(frozen=True, eq=False)
class Oddness:
    """How unlike the traffic around it each of n tracks is.

    Attributes:
        score: (n,) finite; above 1 is worth a look.
        reason: (n,) an index into `REASONS`; -1 unless the score is above 1.
        deviations: one or more for each track above 1. The worst has its score and reason.
    """

    score: np.ndarray
    reason: np.ndarray
    deviations: Deviations


def nothing_odd(count: int) -> Oddness:
    """Return the result for tracks that have nothing to differ from."""
    whole = ("track", "reason", "usual")
    columns = (np.empty(0, np.int64 if f.name in whole else float) for f in fields(Deviations))
    return Oddness(np.zeros(count), np.full(count, -1, dtype=np.int64), Deviations(*columns))
