"""What was read, made and skipped."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.text import tr
from .reasons import Reason, count_reasons, list_counts


@dataclass(frozen=True, eq=False)
class Account:
    """What became of the input.

    Attributes:
        reasons: a `Reason` for each input feature.
        dropped_vertices: vertices left out of features that were otherwise used.
        trajectories: how many were made.
        gap_splits, stop_splits, terminal_splits: how many splits were made for each cause.
        advice: what the user should look into.
    """

    reasons: np.ndarray
    dropped_vertices: dict[Reason, int]
    trajectories: int
    gap_splits: int
    stop_splits: int
    terminal_splits: int
    advice: tuple[str, ...]

    @property
    def skipped(self) -> dict[Reason, int]:
        """How many features are in no trajectory, by reason."""
        return count_reasons(self.reasons)

    def lines(self, uses_stops: bool = False) -> list[str]:
        """Return the account as sentences, for a log or a report."""
        skipped = self.skipped
        stopped = skipped.pop(Reason.STOPPED, 0) if uses_stops else 0
        turns = tr(", {count:,} at terminals").format(count=self.terminal_splits)
        lines = [
            tr("Features read: {count:,}").format(count=len(self.reasons)),
            tr("Trajectories made: {count:,}").format(count=self.trajectories),
            tr("Splits made: {gaps:,} at gaps, {stops:,} at stops").format(
                gaps=self.gap_splits, stops=self.stop_splits
            )
            + turns * bool(self.terminal_splits),
            tr("Features skipped: {count:,}").format(count=sum(skipped.values()))
            + (f" ({list_counts(skipped)})" if skipped else ""),
        ]
        if stopped:
            line = tr("Features inside stops, which are used too: {count:,}")
            lines.insert(-1, line.format(count=stopped))
        if self.dropped_vertices:
            dropped = list_counts(self.dropped_vertices)
            lines.append(tr("Vertices dropped from other features ({why})").format(why=dropped))
        return lines
