"""Work on two threads gives what one would, and stops when it is asked to."""

import threading

import pytest

from trajsift.core import CancelledError, InputError
from trajsift.core.base.progress import SILENT, Progress
from trajsift.core.base.threads import cancellable, in_threads, one_thread, side_by_side


def forever(progress):
    while True:
        progress(0.5)


def refuse(progress):
    raise InputError("no")


@pytest.mark.parametrize("at_once", [True, False])
def test_two_stages_give_their_results_and_report_on_the_calling_thread(at_once):
    reports = []

    def squares(progress):
        return list(in_threads(lambda block: block.start**2, progress.blocks(20, 1)))

    progress = Progress(lambda done: reports.append((done, threading.get_ident())))
    first, second = side_by_side(squares, lambda stage: sum(squares(stage)), progress, at_once)
    assert (first, second) == ([n * n for n in range(20)], 2470)
    fractions, threads = zip(*reports)
    assert list(fractions) == sorted(fractions)
    assert set(threads) == {threading.get_ident()}


@pytest.mark.parametrize("first", [forever, lambda _: None], ids=["working", "waiting"])
def test_cancel_stops_both_stages(first):
    with pytest.raises(CancelledError):
        side_by_side(first, forever, Progress(lambda _: True))


@pytest.mark.parametrize("stages", [(refuse, forever), (lambda _: None, refuse)])
def test_either_stage_can_fail_and_later_work_has_both_threads_again(stages):
    with pytest.raises(InputError):
        side_by_side(*stages, SILENT)
    assert threading.get_ident() not in in_threads(lambda _: threading.get_ident(), range(4))


def test_cancellable_work_gives_its_result_or_its_error():
    assert cancellable(lambda: 7, SILENT) == 7
    with pytest.raises(InputError):
        cancellable(lambda: refuse(SILENT), SILENT)


def test_cancel_does_not_wait_for_work_that_reports_nothing():
    released = threading.Event()
    with pytest.raises(CancelledError):
        cancellable(released.wait, Progress(lambda _: True))
    released.set()


def test_one_thread_keeps_work_on_the_calling_thread():
    with one_thread():
        used = set(in_threads(lambda _: threading.get_ident(), range(9)))
    assert used == {threading.get_ident()}
    assert threading.get_ident() not in set(in_threads(lambda _: threading.get_ident(), range(9)))
