"""Local times: the hour that repeats, and times of day with no date."""

from zoneinfo import available_timezones

import numpy as np
import pytest

from trajsift.core import InputError, Rules, build
from trajsift.core.base.time_zones import Zone

CHANGE = 1698541200  # 01:00 UTC on 29 October 2023, when Berlin went from 03:00 back to 02:00
WHOLE = Rules(max_gap=0)
with_database = pytest.mark.skipif(not available_timezones(), reason="no time zone database")


def built(t, stamps, seed=0, lap=40_000, **options):
    """Build three objects that circle at 8 m/s, from shuffled rows."""
    rng = np.random.default_rng(seed)
    turn = np.add.outer([0, 1, 2], 2 * np.pi * t / lap).ravel()
    xy = 8 * lap / (2 * np.pi) * np.stack([np.cos(turn), np.sin(turn)])
    order = rng.permutation(len(turn)) if seed else slice(None)
    x, y = (xy + rng.normal(0, 2, xy.shape))[:, order]
    ids, stamps = np.repeat([1, 2, 3], len(t))[order], np.tile(stamps, 3)[order]
    return build(x, y, ids=ids, times=stamps, rules=WHOLE, **options)


def in_berlin(t):
    return Zone.named("Europe/Berlin").to_local(t).astype(np.int64).astype("M8[s]")


@with_database
@pytest.mark.parametrize(("interval", "lap"), [(7, 2500), (60, 2500), (60, 40_000), (600, 40_000)])
@pytest.mark.parametrize(
    "hours", [(-2, 2), (-2, -0.3), (0.3, 2), (-2, 0.4), (-0.4, 2), (-0.9, 0.9)], ids=str
)
def test_each_fix_in_the_repeated_hour_gets_its_true_instant(hours, interval, lap):
    t = CHANGE + np.arange(3600 * hours[0], 3600 * hours[1], interval).round()
    tracks = built(t, in_berlin(t), 1, lap, time_zone="Europe/Berlin").tracks
    np.testing.assert_array_equal(tracks.t, np.tile(t, 3))


@with_database
@pytest.mark.parametrize("interval", [60, 47])
def test_without_a_zone_the_repeated_hour_is_pointed_out(interval):
    t = CHANGE + np.arange(-9000.0, 9000, interval)
    assert "TIME_ZONE" in built(t, in_berlin(t)).account.advice[0]


def of_day(t):
    return [f"{s // 3600 % 24:02}:{s // 60 % 60:02}:{s % 60:02}" for s in t.astype(int).tolist()]


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("start", "end"), [(23, 25), (18, 32), (0, 24), (1, 23.5)])
def test_times_of_day_run_on_through_midnight(start, end, seed):
    t = np.arange(3600 * start, 3600 * end, 300)
    np.testing.assert_array_equal(built(t, of_day(t), seed, 2e5).tracks.t, np.tile(t, 3))


def test_a_morning_and_an_evening_stay_in_that_order():
    t = np.r_[7 * 3600 : 8 * 3600 : 60, 21 * 3600 : 22 * 3600 : 60]
    np.testing.assert_array_equal(built(t, of_day(t)).tracks.t, np.tile(t, 3))


def test_several_days_without_their_dates_are_refused():
    t = np.arange(0, 3 * 86400, 1000)
    with pytest.raises(InputError, match="DATE_FIELD"):
        built(t, of_day(t), lap=1e6)
