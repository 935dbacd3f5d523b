"""Progress and cancellation through one callback."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Callable, Optional

from .errors import CancelledError
from .text import tr

Callback = Callable[[float], Optional[bool]]
"""Gets the fraction done, from 0 to 1, and returns True to cancel."""


@dataclass(frozen=True)
class Progress:
    """One stage's share of a callback's range. It is a `Callback` itself, so stages nest."""

    callback: Callback | None = None
    start: float = 0.0
    end: float = 1.0

    def __call__(self, fraction: float) -> None:
        """Report this stage as `fraction` done; raise `CancelledError` if asked to stop."""
        if self.callback and self.callback(self.start + fraction * (self.end - self.start)):
            raise CancelledError(tr("Cancelled."))

    def part(self, start: float, end: float) -> Progress:
        """Return the stage that runs from `start` to `end` of this one."""
        return Progress(self, start, end)

    def split(self, *weights: float) -> list[Progress]:
        """Return one stage for each step of a pipeline, given how long each takes."""
        edges = [total / sum(weights) for total in accumulate(weights, initial=0.0)]
        return [self.part(start, end) for start, end in zip(edges, edges[1:])]

    def blocks(self, count: int, size: int) -> Iterator[slice]:
        """Cut `range(count)` into slices of `size`, reporting before each."""
        for first in range(0, count, size):
            self(first / count)
            yield slice(first, min(first + size, count))


SILENT = Progress()
