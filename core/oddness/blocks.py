"""Work on cache-sized blocks of rows, on two threads."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import Callable

from ..progress import SILENT, Progress

_BETWEEN_REPORTS = 16  # blocks


def in_blocks(work: Callable[[slice], None], count: int, size: int, progress: Progress) -> None:
    """Call `work` on each slice of `range(count)`. Progress is reported from this thread."""
    blocks = list(SILENT.blocks(count, max(size, 1)))
    with ThreadPoolExecutor(2) as pool:
        for some in progress.blocks(len(blocks), _BETWEEN_REPORTS):
            list(pool.map(work, blocks[some]))
