"""Two threads for work on arrays, as NumPy and SciPy let go of the interpreter while they count."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import Callable, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_THREADS = 2  # more would mostly wait for the interpreter


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yield `work(item)` for each item, in order.

    Items are drawn on the calling thread and only just ahead of the results, so the blocks of a
    `Progress` report and cancel as in a plain loop, and memory stays flat. Each call should spend
    its time on arrays of tens of thousands of elements, and write only to its own part of any
    array that is shared.
    """
    rest = iter(items)
    first = list(islice(rest, 2))
    if len(first) < 2:
        yield from map(work, first)
        return
    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            for item in chain(first, rest):
                waiting.append(pool.submit(work, item))
                if len(waiting) > _THREADS:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


def for_each(work: Callable[[Item], object], items: Iterable[Item]) -> None:
    """Call `work` on each item as `in_threads` does, for what it writes."""
    deque(in_threads(work, items), maxlen=0)
