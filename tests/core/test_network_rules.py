"""A case for each rule of Traffic Network, which fails without that rule."""

import numpy as np
import pytest
from lanes import along, ends
from streets import judge, street_grid

from trajsift.core import Trajectories, network


def side_by_side(offsets, length=3000, noise=1.0):
    return along(*[(1, (0, y), (length, y)) for y in offsets], noise=noise)


def test_the_fringe_of_a_busy_lane_is_no_lane():
    offsets = [*np.random.default_rng(0).normal(0, 10, 300), 40, 48, 56, 57, 58, 59]
    assert len(network(side_by_side(offsets), width=30)) == 1


def test_a_broad_lane_is_one_link_down_its_middle():
    result = network(side_by_side(np.random.default_rng(1).normal(0, 16, 100)), width=30)
    assert len(result) == 1
    assert np.abs(result.links.xy[:, 1]).max() < 5


def test_a_lane_stays_in_reach_of_all_its_traffic():
    result = network(side_by_side([0] * 20 + [27] * 10), width=30)
    assert result.links.xy[:, 1].mean() > 10.5


def test_smoothing_does_not_shrink_a_bend():
    angles = np.linspace(0, 5, 60)
    arc = 100 * np.column_stack([np.cos(angles), np.sin(angles)])
    result = network(along((20, *arc), noise=0.5, step=5), width=30)
    assert np.median(np.hypot(*result.links.xy.T)) > 98


def test_laps_of_a_small_ring_make_one_lane():
    lap = [(300, 0), (300, 300), (0, 300), (0, 0)]
    result = network(along((6, (0, 0), *lap * 4)), width=30)
    assert set(result.count) == {24}
    assert result.links.lengths.sum() == pytest.approx(1200, rel=0.08)


def test_a_side_road_meets_the_main_road_on_its_line():
    roads = (30, (0, 0), (2000, 0)), (9, (500, -900), (800, -70), (1000, 0), (2000, 0))
    result = network(along(*roads, noise=1), width=30)
    assert result.count.tolist() == [39, 30, 9]
    assert set(result.to_node[1:]) == {result.from_node[0]}
    assert abs(ends(result)[0][0, 1]) < 5


def test_tracks_that_end_all_along_a_road_make_no_terminals():
    stops = [(1, (0, 0), (x, 0)) for x in np.linspace(200, 3000, 140)]
    assert len(network(along((10, (0, 0), (3000, 0)), *stops), width=30)) <= 3


def test_a_terminal_that_hardly_changes_the_count_ends_no_link():
    result = network(along((200, (0, 0), (1500, 0)), (4, (0, 0), (1000, 0))), width=30)
    assert result.count.tolist() == [204]


def test_sparse_fixes_on_a_small_grid_give_true_counts():
    streets = street_grid(200, 5, 30, size=5, seed=1)
    assert judge(streets, network(streets.tracks))[0] >= 0.95


def test_a_lane_must_cover_traffic_that_no_other_does():
    fan = [(1, (0, 0), (1000, 0), (2500, y)) for y in np.linspace(-500, 500, 60)]
    result = network(along(*fan), width=30)
    assert result.links.lengths.sum() < 16_300
    assert result.covered > 0.99


def test_fixes_as_far_apart_as_the_junctions_still_give_most_counts():
    streets = street_grid(200, 5, 30, seed=109)
    assert judge(streets, network(streets.tracks))[0] >= 0.85


def test_a_road_whose_every_step_is_doubtful_is_still_found():
    bends = [(400 * i, 300 * (i % 2)) for i in range(8)]
    result = network(Trajectories.from_lines([bends] * 6), width=20)
    assert set(result.count) == {6}
    assert result.covered > 0.95


def test_the_width_simplifies_the_map_but_stops_short_of_the_next_lane():
    assert network(side_by_side([0] * 20)).width == 45
    assert network(side_by_side([0, 40] * 20, 6000)).count.tolist() == [20, 20]


def test_sparse_fixes_raise_the_width():
    assert network(along((20, (0, 0), (3000, 0)), step=750)).width == pytest.approx(75, rel=0.07)


def test_a_few_twins_among_spread_tracks_do_not_set_the_width():
    offsets = [*np.linspace(-300, 300, 14), *[400] * 5]
    assert network(side_by_side(offsets, noise=0.2)).covered > 0.9


def test_a_side_road_runs_on_into_one_junction_with_a_two_way_road():
    side = (1000, -900), (1000, -50)
    turns = (4, *side, (1100, 0), (2000, 0)), (3, *side, (900, 0), (0, 0))
    roads = (20, (0, 0), (2000, 0)), *turns, (20, (2000, 0), (0, 0))
    assert len(network(along(*roads, noise=2), width=30)) == 5
