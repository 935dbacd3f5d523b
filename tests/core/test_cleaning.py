"""What is dropped at the defaults, and what is never dropped."""

import numpy as np
import pytest

from trajsift.core import Rules, build, generate
from trajsift.core.ingest import Reason

START = 1.6e9
METRE = 1 / 111_000  # degrees, near enough


def ride(count=60, speed=10, interval=10, seed=0, bends=0.2):
    """Return the longitudes, latitudes and times of a winding ride with GPS noise."""
    rng = np.random.default_rng(seed)
    heading = np.cumsum(rng.normal(0, bends, count))
    east, north = np.cumsum([np.sin(heading), np.cos(heading)], axis=1) * speed * interval
    x, y = (np.stack([east, north]) + rng.normal(0, 3, (2, count))) * METRE
    return x + 30, y + 5, START + interval * np.arange(count, dtype=float)


def account(x, y, t, **rules):
    ids = np.zeros(len(x))
    return build(x, y, ids=ids, times=t, geographic=True, rules=Rules(max_gap=0, **rules)).account


def dropped(x, y, t, **rules):
    reasons = account(x, y, t, **rules).reasons
    return {int(row): Reason(reasons[row]) for row in np.flatnonzero(reasons)}


@pytest.mark.parametrize("rows", [[0], [59], [0, 1], [30], [20, 21, 22], [10, 12, 14], [5, 33, 57]])
@pytest.mark.parametrize(("speed", "interval"), [(0, 180), (1.4, 1), (10, 10), (230, 5)])
def test_plain_spikes_go_wherever_they_are(rows, speed, interval):
    x, y, t = ride(speed=speed, interval=interval)
    x[rows] += 0.5
    assert dropped(x, y, t) == dict.fromkeys(rows, Reason.SPIKE)
    assert dropped(x, y, t, max_speed=0) == {}


def test_a_spike_is_judged_on_its_own_object_in_any_units():
    tracks, _ = generate([10, 10], fixes=60)
    x, y = tracks.xy.T.copy()
    x[[0, 100, 500]] += 1e5
    ids, rules = np.repeat(np.arange(20), 60), Rules(max_gap=0)
    for scale in (1, 1e-4):
        built = build(x * scale, y * scale, ids=ids, times=np.tile(np.arange(60), 20), rules=rules)
        assert np.flatnonzero(built.account.reasons).tolist() == [0, 100, 500]


@pytest.mark.parametrize("seed", range(10))
def test_stopping_starting_and_falling_silent_drop_nothing(seed):
    rng = np.random.default_rng(seed)
    speeds = np.repeat(rng.choice([0, 0, 1, 15, 35], 60), rng.integers(1, 12, 60))
    intervals = rng.choice([1, 10, 10, 10, 60, 4000], len(speeds))
    heading = np.cumsum(rng.normal(0, 0.6, len(speeds)))
    xy = np.cumsum([np.sin(heading), np.cos(heading)] * speeds * intervals, axis=1)
    x, y = (xy + rng.normal(0, 3, xy.shape)) * METRE + 20
    assert dropped(x, y, START + np.cumsum(intervals)) == {}


@pytest.mark.parametrize(("interval", "metres"), [(3600, 40e3), (300, 5e3), (86400, 6e6)])
def test_an_excursion_that_could_be_real_stays(interval, metres):
    x, y, t = ride(speed=0, interval=interval)
    x[30] += metres * METRE
    assert dropped(x, y, t) == {}


def test_a_leap_that_does_not_come_back_drops_a_brief_tail():
    x, y, t = ride()
    x[40:] += 0.5
    assert dropped(x, y, t) == dict.fromkeys(range(40, 60), Reason.SPIKE)
    assert dropped(x, y, t, max_speed=40) == dict.fromkeys(range(40, 60), Reason.TOO_FAST)


@pytest.mark.parametrize("max_speed", [None, 50])
@pytest.mark.parametrize("rows", [range(45), [30], range(20, 60), range(0, 60, 2)])
def test_fixes_at_zero_go_however_many_they_are(rows, max_speed):
    x, y, t = ride()
    x[rows] = y[rows] = 0
    assert dropped(x, y, t, max_speed=max_speed) == dict.fromkeys(rows, Reason.NULL_ISLAND)


def test_a_track_may_really_pass_zero():
    x, y, t = ride()
    assert dropped(x - x[30], y - y[30], t) == {}
    assert build([0, 5], [0, 5], times=[1, 2]).tracks.counts == 2


@pytest.mark.parametrize(("rows", "days"), [([0], -1500), ([0, 1], -30), ([59], 7168)])
def test_a_stale_stamp_at_either_end_goes(rows, days):
    x, y, t = ride()
    t[rows] += days * 86400
    assert dropped(x, y, t) == dict.fromkeys(rows, Reason.STALE_TIME)


@pytest.mark.parametrize(("rows", "days"), [([0], -1), (range(20), -1500)])
def test_an_earlier_outing_is_not_stale(rows, days):
    x, y, t = ride()
    t[rows] += days * 86400
    assert dropped(x, y, t) == {}


@pytest.mark.parametrize("every", [1, 2])
@pytest.mark.parametrize(
    ("speed", "interval", "lag"),
    [(1.4, 10, 97), (5, 30, 100), (10, 10, 45), (6, 60, 330), (14, 1, 12.5), (220, 4, 21)],
)
def test_of_two_feeds_whose_clocks_differ_one_is_kept(speed, interval, lag, every):
    x, y, t = ride(200, speed, interval, bends=0.05)
    one = build(x, y, times=t, geographic=True).tracks.lengths.sum()
    x, y, t = np.r_[x, x[::every]], np.r_[y, y[::every]], np.r_[t, t[::every] + lag]
    both = build(x, y, ids=0 * t, times=t, geographic=True)
    assert both.tracks.lengths == pytest.approx([one], rel=0.1)
