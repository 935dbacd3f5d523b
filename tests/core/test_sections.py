"""Sections against the true times of generated trips, and against a plain search."""

from dataclasses import replace

import numpy as np
import pytest
from quality_times import MONDAY, lost_time

from trajsift.core import InputError, Trajectories
from trajsift.core.base.time_zones import Zone
from trajsift.core.flows.sections import sections


def timed(trips, geographic=False):
    """Make tracks of (points, times) pairs."""
    tracks = Trajectories.from_lines([xy for xy, _ in trips], geographic=geographic)
    return replace(tracks, t=np.concatenate([t for _, t in trips]).astype(float), clock=True)


def columns(tracks, route, **options):
    routes = Trajectories.from_lines([route], geographic=tracks.geographic)
    return sections(tracks, np.zeros(len(tracks), int), routes, **options).columns(np.array([7]))


def along(route, distances):
    marks = np.append(0, np.cumsum(np.hypot(*np.diff(route, axis=0).T)))
    return np.column_stack([np.interp(distances, marks, axis) for axis in np.transpose(route)])


@pytest.mark.parametrize("hours", [None, [8], [23, 0]])
@pytest.mark.parametrize("seed", range(3))
def test_every_figure_matches_a_plain_search(seed, hours):
    random, trips = np.random.default_rng(seed), []
    for _ in range(200):  # each covers some part of the road, and none starts or ends near its ends
        low, high = random.choice([-200, 400, 1700]), random.choice([3300, 4400, 5300])
        x = np.sort([low, *random.uniform(low, high, 12), high])
        t = MONDAY + random.uniform(0, 86400) + np.cumsum(random.exponential(60, len(x)))
        trips.append((np.column_stack([x, random.normal(0, 9, len(x))]), t))
    options = {"section_length": 1000, "hours": hours, "local_zone": Zone("India", lambda _: 19800)}
    found = columns(timed(trips), [(0, 0), (5000, 0)], **options)
    assert found["position"].tolist() == [0, 1000, 2000, 3000, 4000]
    for row, start in enumerate(found["position"]):
        inside = [(xy, t) for xy, t in trips if xy[0, 0] < start and xy[-1, 0] > start + 1000]
        spans = [np.interp([start, start + 1000], xy[:, 0], t) for xy, t in inside]
        every = [b - a for a, b in spans]
        own = [b - a for a, b in spans if not hours or (a + 19800) // 3600 % 24 in hours]
        expected = {
            "trips": len(own),
            "speed": 1000 / np.median(own),
            "duration": np.median(own),
            "duration_90": np.percentile(own, 90),
            "delay": np.mean(own) - np.percentile(every, 20),
        }
        assert {name: found[name][row] for name in expected} == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize(("interval", "noise"), [(1, 5), (45, 10)])
def test_the_slow_hour_and_the_slow_kilometre_are_found(interval, noise):
    error, (start, end) = lost_time(interval, noise)
    assert abs(error) < 0.03
    assert 6000 <= start < end <= 7000


@pytest.mark.parametrize(
    "route",
    [
        [(0, 0), (2250, 0), (2250, 20), (0, 20)],  # out and back
        [(0, 0), (1250, 0), (1250, 1000), (0, 1000), (0, 0)],  # a lap
        [(0, 0), (1250, 0), (1250, 500), (0, 500), (0, 0), (1000, 0)],  # twice along one street
        [(0, 0), (1250, 0), (1250, 100), (0, 100), (0, 200), (1750, 200)],  # hairpins
    ],
)
def test_a_route_that_meets_itself_is_timed_in_order(route):
    distances = np.arange(0, 4501, 50)
    t = distances / 10 + 200 * (distances > 3700)
    found = columns(timed([(along(route, distances), t)] * 3), route, section_length=500)
    assert found["trips"].tolist() == [3] * 9
    assert found["duration"][:8] == pytest.approx([50] * 7 + [250], abs=1)


def test_a_lap_that_begins_elsewhere_counts_on_the_sections_that_it_runs_through():
    lap = [(500, 0), (1250, 0), (1250, 1000), (0, 1000), (0, 0), (500, 0)]
    distances = np.arange(2200, 6701, 50)
    found = columns(timed([(along(lap, distances % 4500), distances)]), lap, section_length=500)
    assert found["trips"].tolist() == [1, 1, 1, 1, 0, 1, 1, 1, 1]


def test_a_trip_that_just_misses_the_ends_does_not_shorten_them():
    x = np.linspace(200, 2900, 28)
    trip = timed([(np.column_stack([x, 0 * x]), x / 10)])
    found = columns(trip, [(0, 0), (3000, 0)], section_length=1000)
    assert found["duration"].tolist() == [100, 100, 100]


def test_jitter_in_a_template_adds_no_length():
    x = np.interp(np.arange(1601), [0, 500, 1100, 1600], [0, 5000, 5000, 10_000])
    line = np.random.default_rng(0).normal(np.column_stack([x, 0 * x]), 5)
    found = columns(timed([(line, np.arange(1601))]), line)
    assert Trajectories.from_lines([line]).lengths[0] > 16_000
    assert found["length"].sum() == pytest.approx(10_000, rel=0.03)
    assert found["duration"].sum() == pytest.approx(1600, rel=0.01)


def test_sections_cross_the_antimeridian():
    line = np.column_stack([(np.linspace(179.95, 180.05, 21) + 180) % 360 - 180, np.zeros(21)])
    tracks = timed([(line, 60 * np.arange(21))], geographic=True)
    found = sections(tracks, np.array([0]), tracks, section_length=1000)
    assert found.lines.lengths == pytest.approx([1000] * 10 + [1132], abs=1)
    assert found.columns(np.array([1]))["speed"] == pytest.approx(11_132 / 1200, rel=1e-3)


def test_tracks_without_a_clock_have_no_hours_and_without_time_only_trips():
    road = [(x, 0) for x in range(0, 3001, 1000)]
    untimed = Trajectories.from_lines([road] * 2)
    found = columns(untimed, road)
    assert found["trips"].tolist() == [2, 2, 2]
    assert np.isnan([found[name] for name in ("speed", "duration", "delay")]).all()
    counted = replace(untimed, t=np.tile([0.0, 1, 2, 5], 2))
    assert columns(counted, road)["duration"].tolist() == [1, 1, 3]
    with pytest.raises(InputError, match="HOURS needs dates"):
        columns(counted, road, hours=[8])


def test_sections_are_no_finer_than_the_fixes_unless_asked_and_have_a_limit():
    road = [(0, 0), (9000, 0)]
    trip = timed([(road, [0, 900])])
    assert columns(trip, road)["length"].tolist() == [9000]
    with pytest.raises(InputError, match="at most 1,000 sections"):
        columns(trip, road, section_length=1)


def test_only_routes_with_trips_have_sections():
    roads = Trajectories.from_lines([[(0, y), (900, y)] for y in (0, 5000, 9000)])
    assert sections(roads, np.array([-1, -1, 2]), roads).route.tolist() == [2]
    assert len(sections(roads, np.full(3, -1), roads).columns(np.arange(3))["delay"]) == 0
