"""Cleaning and splitting, against plain loops."""

import doctest
import math

import numpy as np
import pytest

from trajsift.core import InputError, Rules, build, generate, generate_fleet
from trajsift.core.base import ground
from trajsift.core.ingest import NotOnePathError, sources
from trajsift.core.ingest.reasons import Reason


def wander(seed):
    """Return x, y, id and t of objects that stop, go and sometimes leap."""
    rng = np.random.default_rng(seed)
    ids = np.repeat(np.arange(12), rng.integers(1, 80, 12))
    pace = np.repeat(rng.choice([0.3, 4], len(ids)), 7)[: len(ids)]
    xy = np.cumsum(rng.normal(size=(len(ids), 2)) * pace[:, None], axis=0)
    xy[rng.random(len(ids)) < 0.06] += 90
    return xy[:, 0], xy[:, 1], ids, np.cumsum(rng.integers(1, 4, len(ids))).astype(float)


def trajectories_of(built):
    return [part.tolist() for part in np.split(built.vertices, built.tracks.offsets[1:-1])]


def objects_of(ids):
    return [np.flatnonzero(ids == name).tolist() for name in np.unique(ids)]


@pytest.mark.parametrize("seed", range(12))
def test_max_speed_walks_outwards_from_the_longest_possible_run(seed):
    x, y, ids, t = wander(seed)

    def possible(a, b):
        return bool(math.hypot(x[a] - x[b], y[a] - y[b]) <= 5 * abs(t[a] - t[b]))

    expected = []
    for rows in objects_of(ids):
        runs = [[rows[0]]]
        for a, b in zip(rows, rows[1:]):
            runs[-1].append(b) if possible(a, b) else runs.append([b])
        kept = [max(runs, key=len)[0]]
        for row in range(kept[0] + 1, rows[-1] + 1):
            kept += [row] * possible(kept[-1], row)
        for row in range(kept[0] - 1, rows[0] - 1, -1):
            kept[:0] = [row] * possible(kept[0], row)
        expected += [kept] * (len(kept) > 1)
    built = build(x, y, ids=ids, times=t, rules=Rules(max_gap=0, max_speed=5))
    assert trajectories_of(built) == expected
    lengths = [np.hypot(np.diff(x[rows]), np.diff(y[rows])).sum() for rows in expected]
    np.testing.assert_allclose(built.tracks.lengths, lengths)


@pytest.mark.parametrize("seed", range(12))
def test_stops_are_those_of_a_plain_scan(seed):
    x, y, ids, t = wander(seed)
    expected = []
    for rows in objects_of(ids):
        row = rows[0]
        expected.append([row])
        while row < rows[-1]:
            last = row
            while last < rows[-1] and math.hypot(x[last + 1] - x[row], y[last + 1] - y[row]) <= 2:
                last += 1
            if t[last] - t[row] >= 9:
                expected.append([row := last])
            else:
                expected[-1].append(row := row + 1)
    built = build(
        x, y, ids=ids, times=t, rules=Rules(max_gap=0, stop_radius=2, stop_duration=9, max_speed=0)
    )
    assert trajectories_of(built) == [rows for rows in expected if len(rows) > 1]
    assert built.account.stop_splits == len(expected) - 12 > 0


@pytest.mark.parametrize("seed", range(6))
def test_every_row_is_used_or_has_a_reason_whatever_the_order(seed):
    x, y, ids, t = wander(seed)
    t = t // 3  # many ties
    rules = Rules(max_speed=30, stop_radius=2, stop_duration=3, min_length=10)
    order = np.random.default_rng(seed).permutation(len(x))
    first = build(x, y, ids=ids, times=t, rules=rules)
    second = build(x[order], y[order], ids=ids[order], times=t[order], rules=rules)
    assert first.ids == second.ids
    np.testing.assert_array_equal(first.vertices, order[second.vertices])
    np.testing.assert_array_equal(
        np.flatnonzero(first.account.reasons == 0), np.sort(first.vertices)
    )
    assert first.tracks.lengths.min() >= 10


@pytest.mark.parametrize(
    ("wait", "max_gap", "count"), [(1e5, None, 2), (1e5, 0, 1), (3, 2, 2), (3, 3, 1)]
)
def test_a_gap_splits_if_it_is_longer_than_the_limit(wait, max_gap, count):
    x, t = (np.r_[0:200, 199 + step : 399 + step] for step in (50, wait))
    assert len(build(x, 0 * x, ids=0 * x, times=t, rules=Rules(max_gap=max_gap)).tracks) == count


@pytest.mark.parametrize("count", [2, 3, 5, 12, 40])
@pytest.mark.parametrize("one_route", [False, True])
def test_interleaved_objects_are_not_one_path(count, one_route):
    x = np.tile(np.arange(30.0), (count, 1))
    y = 5.0 * np.arange(count)[:, None] + 0 * x
    if not one_route:
        x, y = generate([1] * count, fixes=30)[0].xy.T.reshape(2, count, 30)
    for times in (None, np.arange(x.size), np.arange(x.size) // count):
        with pytest.raises(NotOnePathError, match="ID_FIELD"):
            build(x.T.ravel(), y.T.ravel(), times=times)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_walk_with_a_spike_is_one_path(seed):
    x, y = np.cumsum(np.random.default_rng(seed).normal(size=(2, 300)), axis=1)
    x[150] += 1e4
    assert build(x, y).tracks.counts.tolist() == [300]


def test_columns_must_match():
    with pytest.raises(InputError, match="differ in length"):
        build([1, 2], [1, 2], ids=["a"])


def test_the_docstring_example_runs():
    assert doctest.testmod(sources) == (0, 1)


def test_an_unknown_choice_of_trips_is_refused():
    with pytest.raises(InputError, match="TRIPS is 3: give a value from 0 to 2"):
        Rules(trips=3)


@pytest.mark.parametrize("most", [0, 10**6])
def test_the_points_that_a_build_keeps_are_those_of_its_tracks(most, monkeypatch):
    monkeypatch.setattr("trajsift.core.ingest.draft._KEPT_POINTS", most)
    fleet = generate_fleet(3, 4, geographic=True).tracks
    xy, ids = fleet.xy.copy(), np.repeat(np.arange(3), fleet.counts)
    xy[20] += 1  # a spike, so that fixes are dropped as well as cut
    built = build(*xy.T, ids=ids, times=fleet.t, geographic=True)
    assert built.account.skipped[Reason.SPIKE] == 1
    assert (built.tracks.kept_points is not None) == bool(most)
    for tracks in (built.tracks, built.tracks[::-2], built.stops.fixes):
        np.testing.assert_array_equal(tracks.points(), ground.from_degrees(*tracks.xy.T))
