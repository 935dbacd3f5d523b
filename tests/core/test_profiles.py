"""Profiles against counting by hand."""

from collections import Counter
from datetime import datetime, timedelta
from statistics import median

import numpy as np
import pytest

from trajsift.core.base.time_zones import Zone
from trajsift.core.flows.profiles import Profiles


def counted(tally, way):
    return dict(zip(*(column.tolist() for column in tally.of(way))))


@pytest.mark.parametrize("seed", range(3))
def test_profiles_match_a_plain_count(seed):
    random = np.random.default_rng(seed)
    ways = random.choice([-1, 0, 1, 3], 200).astype(np.int32)
    objects, groups = random.integers(0, 40, 200), random.integers(-1, 4, 200)
    starts, durations = random.uniform(-3e9, 5e9, 200), random.uniform(1, 900, 200)
    starts[::9] = durations[::9] = np.nan
    found = Profiles(ways, 5, objects, durations, starts, groups)
    for way in range(5):
        own = ways == way
        timed = own & ~np.isnan(starts)
        moments = [datetime(1970, 1, 1) + timedelta(seconds=t) for t in starts[timed]]
        assert (found.passages[way], found.objects[way]) == (own.sum(), len(set(objects[own])))
        typical = median(durations[timed]) if timed.any() else np.nan
        assert found.typical_time[way] == pytest.approx(typical, nan_ok=True)
        assert counted(found.hours, way) == Counter(moment.hour for moment in moments)
        assert counted(found.weekdays, way) == Counter(moment.weekday() for moment in moments)
        assert counted(found.groups, way) == Counter(groups[own].tolist())


def test_no_way_and_no_time_give_empty_profiles():
    found = Profiles(np.full(3, -1), 0, np.arange(3))
    assert len(found.objects) == len(found.typical_time) == 0
    assert found.hours is found.weekdays is found.groups is None


def test_large_object_ids_stay_apart():
    objects = np.array([7, 2**32 + 7, 2**62, 7], dtype=np.int64)
    assert Profiles(np.array([0, 0, 0, 1]), 2, objects).objects.tolist() == [3, 1]


@pytest.mark.parametrize("seed", range(3))
def test_times_and_headways_match_a_plain_search(seed):
    random = np.random.default_rng(seed)
    ways, groups = random.integers(-1, 2, 300), random.integers(0, 2, 300)
    starts, durations = random.uniform(0, 4 * 86400, 300), random.uniform(1, 900, 300)
    whole, zone = random.random(300) < 0.7, Zone("Asia/Kolkata", lambda _: 19800)
    found = Profiles(ways, 2, groups, durations, starts, groups, whole, zone, "ab")
    typical = [median(durations[whole & (ways == way)]) for way in range(2)]
    assert found.typical_time == pytest.approx(typical)
    moments = [datetime(1970, 1, 1) + timedelta(seconds=t + 19800) for t in starts]
    values = {
        "hour": [str(moment.hour) for moment in moments],
        "weekday": [moment.strftime("%A") for moment in moments],
        "group": ["ab"[group] for group in groups],
    }
    for way, aspect, value, _, *times in zip(*found.table("id", np.arange(2)).columns.values()):
        peers = [i for i in range(300) if ways[i] == way and whole[i]]
        own = [i for i in peers if values[aspect][i] == value]
        waits = []
        for i in own:
            day = [
                j for j in (own if aspect == "group" else peers) if moments[j].day == moments[i].day
            ]
            waits += sorted(starts[i] - starts[j] for j in day if starts[j] < starts[i])[:1]
        expected = np.percentile(durations[own] if own else np.nan, [50, 90]).tolist()
        assert times == pytest.approx([*expected, median(waits or [np.nan])], nan_ok=True)
