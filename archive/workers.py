"""What a task needs of the process that it runs in."""

from __future__ import annotations

import ctypes
import os
import platform
from functools import cache
from typing import Any, Callable

from ..core.base.errors import require
from ..core.base.threads import one_thread


def package(module: str) -> Any:
    """Import a module that the `archive` extra brings, or say how to get it."""
    return require(module, '"trajsift[archive]"', "trajsift.archive")


def run(given: Any, job: Callable[[Any], Any]) -> Any:
    """Do a task, in one thread: the scheduler decides how many run at once."""
    _reuse_memory()
    package("pyarrow").default_memory_pool().release_unused()  # what reading and shuffling freed
    with one_thread():
        return job(given)


@cache
def _reuse_memory() -> None:
    """Let glibc use freed memory again.

    Dask starts its workers with a setting that maps every array afresh, which nearly triples the
    time.
    """
    if os.environ.get("MALLOC_TRIM_THRESHOLD_") == "65536" and platform.libc_ver()[0] == "glibc":
        mallopt, trim_threshold, map_threshold = ctypes.CDLL(None).mallopt, -1, -3
        mallopt(trim_threshold, 64 << 20)
        mallopt(map_threshold, 32 << 20)
