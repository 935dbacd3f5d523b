"""Compare Periods against counting by hand, and on days with known changes or none."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta, timezone
from statistics import mean, median

import numpy as np
import pytest
from quality_times import DAY, HOUR, MONDAY, compared, daily_counts
from scipy import stats

from trajsift.core import InputError, compare
from trajsift.core.base.time_zones import Zone
from trajsift.core.flows.days import Use
from trajsift.core.flows.rates import discoveries


def rows_of(counts, seed=0):
    """Spread (keys, days) counts over each day from 6:00 to 22:00."""
    keys, days = (np.repeat(index.ravel(), counts.ravel()) for index in np.indices(counts.shape))
    hours = np.random.default_rng(seed).uniform(6, 22, len(keys))
    return {"cluster_id": keys + 1, "time": MONDAY + days * DAY + hours * HOUR}


def without(rows, start, end):
    kept = (rows["time"] < MONDAY + start * DAY) | (rows["time"] >= MONDAY + end * DAY)
    return {name: column[kept] for name, column in rows.items()}


def steady(days, weekend=10):
    return rows_of(np.tile(np.where(np.arange(days) % 7 < 5, 100, weekend), (3, 1)))


@pytest.mark.parametrize("seed", range(3))
def test_rates_and_durations_match_a_plain_count_on_the_local_clock(seed):
    random, tokyo = np.random.default_rng(seed), timezone(timedelta(hours=9))
    times = MONDAY - 9 * HOUR + random.uniform(0, 25 * DAY, 9000)
    keys, durations = random.choice(["a", "b", ""], 9000), random.exponential(600, 9000)
    partial = random.random(9000) < 0.2
    data = {"name": keys, "time": times, "duration": durations, "partial": partial}
    zone = Zone("Asia/Tokyo", lambda _: 9 * HOUR)
    found = compare(data, "2024-03-14", local_zone=zone).columns()
    days = [datetime.fromtimestamp(t, tokyo).date() for t in times]
    for row, key in enumerate("ab"):
        for name, later in (("before", False), ("after", True)):
            own = [i for i, day in enumerate(days) if keys[i] == key and (day.day >= 14) == later]
            weekdays = defaultdict(list)
            for day, count in Counter(days[i] for i in own).items():
                weekdays[day.weekday()].append(count)
            assert found[name][row] == pytest.approx(mean(map(mean, weekdays.values())))
            whole = [durations[i] for i in own if not partial[i]]
            assert found[f"duration_{name}"][row] == pytest.approx(median(whole))


def test_routes_that_double_or_halve_are_found_and_few_others():
    draws = [compared(daily_counts(seed)[0]).changed for seed in range(40)]
    assert np.mean([changed[:6].all() and changed[6:].sum() <= 1 for changed in draws]) >= 0.9


@pytest.mark.parametrize(
    "design", [{}, {"days": 4}, {"level": 0.3}, {"spread": 0.8}, {"shared": 0.25}, {"spells": 0.5}]
)
def test_noise_seldom_changes_and_its_intervals_hold_one(design):
    draws = [compared(daily_counts(seed, changes=0, **design)[0]) for seed in range(40)]
    assert np.mean([found.changed.any() for found in draws]) <= 0.1
    assert np.mean([(found.ratio_low > 1) | (found.ratio_high < 1) for found in draws]) < 0.08


def test_with_poisson_days_the_interval_is_about_the_exact_binomial_one():
    counts = np.random.default_rng(0).poisson(np.repeat([20, 30], 70), (40, 140))
    found = compared(counts)
    early, late = counts[:, :70].sum(axis=1), counts[:, 70:].sum(axis=1)
    shares = stats.beta.ppf([[0.025], [0.975]], [late, late + 1], [early + 1, early])
    assert np.array([found.ratio_low, found.ratio_high]) == pytest.approx(
        shares / (1 - shares), rel=0.03
    )


def test_discoveries_follow_benjamini_and_hochberg():
    p = np.array([0.9, 0.035, 0.001, 0.029, 0.03, 1])
    assert discoveries(p, p < 1).tolist() == [False, True, True, True, True, False]
    assert discoveries(p, p <= 1).tolist() == [False, False, True, False, False, False]


@pytest.mark.parametrize(
    ("days", "split"), [(14, "2024-03-09"), (11, "2024-03-08"), (7, "2024-03-07")]
)
def test_weekends_are_no_change(days, split):
    found = compare(steady(days), split).rates
    assert found.ratio == pytest.approx(1)
    assert not found.changed.any()


def test_missing_days_and_part_days_are_left_out():
    rows = steady(28)
    for start, end in ((0, 0.6), (9.4, 9.7), (16, 19), (27.5, 28)):
        rows = without(rows, start, end)
    found = compare(rows, "2024-03-18T12:00")
    assert found.rates.ratio == pytest.approx(1)
    assert (found.days.numbers[found.days.use == Use.PART] - MONDAY // DAY).tolist() == [
        0,
        9,
        14,
        27,
    ]
    assert "no data: 3 (2024-03-20, 2024-03-21, 2024-03-22)" in found.summary()
    counted = found.daily[:, found.days.compared].sum()
    assert counted + sum(found.skipped.values()) == len(rows["time"])


def test_shorter_hours_are_a_change_and_no_outage():
    rows = steady(28)
    for day in range(14, 28):
        rows = without(rows, day + 14 / 24, day + 1)
    found = compare(rows, "2024-03-18")
    assert found.days.compared.all()
    assert found.rates.changed.all()


def test_sparse_days_are_not_taken_for_part_days():
    found = compare(rows_of(np.random.default_rng(0).poisson(4, (2, 200))))
    assert found.days.compared.all()


def test_a_key_that_begins_or_ceases_has_an_open_interval():
    found = compare(
        rows_of(np.array([[9] * 28, [0] * 14 + [9] * 14, [9] * 14 + [0] * 14]))
    ).columns()
    assert found["changed"].tolist() == [False, True, True]
    assert found["ratio"] == pytest.approx([1, np.nan, 0], nan_ok=True)
    assert found["ratio_low"][1] > 5
    assert found["ratio_high"][2] < 0.2


def test_one_busy_day_is_no_change():
    counts = np.random.default_rng(0).poisson(5, (20, 28))
    counts[0] = 0
    counts[:2, 20] = 200
    assert not compared(counts).changed[:2].any()


@pytest.mark.parametrize("split", ["2024-03-05", "2020-01-01", "2030-01-01", "2024-03-09"])
def test_too_few_days_are_refused(split):
    with pytest.raises(InputError, match=r"Too few days.*2024-03-04 to 2024-03-10"):
        compare(steady(7), split)


def test_a_frame_gives_a_frame_with_the_same_keys():
    pandas = pytest.importorskip("pandas")
    rows = steady(14)
    frame = pandas.DataFrame({"cluster_id": rows["cluster_id"] + 8.0})
    frame["start_time"] = pandas.to_datetime(rows["time"], unit="s", utc=True)
    frame["duration"] = pandas.Timedelta(minutes=2)
    frame.loc[0, "cluster_id"] = None
    found = compare(frame, pandas.Timestamp("2024-03-11 01:00+01:00"))
    assert found.split == np.datetime64("2024-03-11")
    table = found.to_frame()
    assert table[["cluster_id", "duration_after"]].to_numpy().tolist() == [
        [9, 120],
        [10, 120],
        [11, 120],
    ]


def test_days_of_nothing_but_zeros_in_a_table_of_counts_are_missing():
    counts = np.full((3, 28), 50)
    counts[:, 16:21] = 0
    assert compared(counts).ratio == pytest.approx(1)


def test_a_quiet_spell_is_no_outage():
    counts = np.full((1, 56), 60)
    counts[:, 40:50] = 3
    assert compare(rows_of(counts)).days.compared[41:49].all()


@pytest.mark.parametrize("keys", [1, 2, 30])
@pytest.mark.parametrize(("before", "after"), [(10, 20), (7, 21), (100, 130), (30, 20), (13, 13)])
def test_a_timetable_with_no_scatter_changes_if_it_differs(before, after, keys):
    found = compared(np.tile(np.repeat([before, after], 14), (keys, 1)))
    assert (found.before[0], found.after[0], found.changed[0]) == (before, after, before != after)
