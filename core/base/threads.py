"""Two threads for work on arrays, as NumPy and SciPy let go of the interpreter while they count."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain, islice
from threading import Event
from typing import Callable, TypeVar

from .progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")
Other = TypeVar("Other")

_THREADS = 2  # more would mostly wait for the interpreter
_LOOK = 0.05  # seconds between looks at Cancel, while waiting

_paired: set[object] = set()  # a mark for each caller that has the other thread busy


def thread_count() -> int:
    """Return how many threads a piece of work may use just now."""
    return 1 if _paired else _THREADS


@contextmanager
def one_thread() -> Iterator[None]:
    """Start no threads meanwhile, as something else keeps every core busy."""
    _paired.add(mark := object())
    try:
        yield
    finally:
        _paired.discard(mark)


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Yield `work(item)` for each item, in order.

    Items are drawn on the calling thread and only just ahead of the results, so the blocks of a
    `Progress` report and cancel as in a plain loop, and memory stays flat. Each call should spend
    its time on arrays of tens of thousands of elements, and write only to its own part of any
    array that is shared.
    """
    rest = iter(items)
    first = list(islice(rest, 2))
    if len(first) < 2 or thread_count() == 1:
        yield from map(work, chain(first, rest))
        return
    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for item in chain(first, rest):
            waiting.append(pool.submit(work, item))
            if len(waiting) > _THREADS:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def for_each(work: Callable[[Item], object], items: Iterable[Item]) -> None:
    """Call `work` on each item as `in_threads` does, for what it writes."""
    deque(in_threads(work, items), maxlen=0)


def cancellable(work: Callable[[], Result], progress: Progress) -> Result:
    """Return the result of work that reports no progress and writes to nothing shared.

    A cancel does not wait for it: it runs on to its end, and its result is dropped.
    """
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    while not wait([future], _LOOK).done:
        progress(0)
    return future.result()


def side_by_side(
    first: Callable[[Progress], Result],
    second: Callable[[Progress], Other],
    progress: Progress,
    at_once: bool = True,
) -> tuple[Result, Other]:
    """Return the results of two stages, which run at once and must not write to what they share.

    This suits stages of many small steps, which `in_threads` cannot split. Progress is reported
    on the calling thread alone, as the mean of the two. Unless `at_once`, they take turns.
    """
    if not at_once:
        return first(progress.part(0, 0.5)), second(progress.part(0.5, 1))
    done, stop, mark = [0.0, 0.0], Event(), object()

    def report(fraction: float) -> None:
        done[0] = fraction
        progress(sum(done) / 2)

    def note(fraction: float) -> bool:
        done[1] = fraction
        return stop.is_set()

    with ThreadPoolExecutor(1) as pool:
        try:
            _paired.add(mark)
            other = pool.submit(second, Progress(note))
            other.add_done_callback(lambda _: _paired.discard(mark))
            result = first(Progress(report))
            _paired.discard(mark)
            while not wait([other], _LOOK).done:
                report(1)
            return result, other.result()
        finally:
            stop.set()
            _paired.discard(mark)
