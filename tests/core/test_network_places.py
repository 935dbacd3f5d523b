"""Traffic Network takes its width from each place, and shows only lanes that are there."""

import numpy as np
import pytest
from lanes import along
from streets import random_lines, random_walks, street_grid

from trajsift.core import Trajectories, network
from trajsift.core.base.drawing import point_at


def lines_of(tracks):
    return np.split(tracks.xy, tracks.offsets[1:-1])


def length_within(result, reach):
    return result.links.steps[np.abs(result.links.xy).max(axis=1) < reach].sum()


@pytest.fixture(scope="module")
def town():
    streets = street_grid(size=4, trips=200, seed=5)
    return streets, network(streets.tracks)


def test_a_far_region_of_another_scale_changes_nothing(town):
    streets, alone = town
    other = street_grid(size=4, trips=300, seed=6).tracks
    far = [6 * line + 1e5 for line in lines_of(other)]
    both = network(Trajectories.from_lines(lines_of(streets.tracks) + far))
    assert length_within(both, 2000) == pytest.approx(length_within(alone, 2000), rel=0.02)
    assert both.links.lengths.sum() == pytest.approx(7 * alone.links.lengths.sum(), rel=0.05)


@pytest.mark.parametrize("crossings", [10, 120])
def test_a_harbour_on_an_ocean_keeps_its_lanes_and_they_lead_out_to_sea(crossings):
    harbour = along((80, (0, 0), (3000, 0)), (60, (0, 200), (3000, 200)))
    rng, outward = np.random.default_rng(0), np.geomspace(3000, 2e6, 300)[1:]
    ocean = []
    for leaving in lines_of(along((crossings, (0, 0), (3000, 0)), seed=1)):
        at_sea = np.column_stack([outward, (outward - 3000) * rng.normal(0, 0.004)])
        ocean.append(np.vstack([leaving, at_sea]))
    result = network(Trajectories.from_lines(lines_of(harbour) + ocean))
    assert {80 + crossings, 60} <= set(result.count)
    at_sea = result.links.lengths.argmax()
    assert (result.count[at_sea], result.links.lengths[at_sea] > 1.9e6) == (crossings, True)
    first = result.passages.link[result.passages.track == 140]
    assert (result.count[first[0]], first[-1]) == (80 + crossings, at_sea)
    assert (result.to_node[first[:-1]] == result.from_node[first[1:]]).all()


def test_a_channel_that_opens_out_stays_one_lane():
    x, rng = np.linspace(0, 12000, 300), np.random.default_rng(0)
    spread = np.interp(x, [5000, 7000], [10, 330])
    ships = [np.column_stack([x, spread * rng.normal()]) for _ in range(60)]
    ferries = lines_of(along((400, (0, 1500), (6000, 1500)), step=40))
    tracks = Trajectories.from_lines(ships + ferries)
    result = network(tracks)
    assert result.links.lengths.sum() < 1.1 * 18000
    assert result.covered > 0.98
    assert network(tracks, width=result.width).links.lengths.sum() > 1.5 * 18000


def test_the_width_doubles_one_step_at_a_time_where_a_channel_ends_abruptly():
    x, rng = np.linspace(0, 12000, 300), np.random.default_rng(0)
    spread = np.interp(x, [5000, 5600], [10, 330])
    ships = [np.column_stack([x, spread * rng.normal()]) for _ in range(80)]
    ferries = lines_of(along((400, (0, 1500), (6000, 1500)), step=40))
    assert network(Trajectories.from_lines(ships + ferries)).links.lengths.sum() < 1.6 * 18000


def test_thin_lanes_need_less_proof_where_most_traffic_keeps_to_lanes():
    rng = np.random.default_rng(0)
    lines = [line + rng.normal(0, 30, 2) for line in random_lines(120) for _ in range(4)]
    assert network(Trajectories.from_lines(lines)).covered > 0.9


def test_traffic_with_no_edges_gets_a_fiftieth_of_its_span():
    tracks = Trajectories.from_lines(random_lines(300))
    span = np.median(np.repeat(tracks.lengths, tracks.lengths.astype(int) // 50))
    assert network(tracks).width == pytest.approx(span / 50, rel=0.1)


@pytest.mark.parametrize("lines", [random_lines(100), random_lines(1500), random_walks(600)])
def test_noise_has_no_lanes(lines):
    assert not len(network(Trajectories.from_lines(lines)))


def test_a_route_stands_out_of_noise():
    route = lines_of(along((20, (1000, 2000), (9000, 7000)), step=400))
    tracks = Trajectories.from_lines(route + random_lines(1500))
    result = network(tracks)
    assert result.links.lengths.sum() == pytest.approx(9434, rel=0.15)
    assert set(range(20)) <= set(result.passages.track)


def test_sparse_fixes_together_show_the_corners_that_each_track_cuts():
    road = Trajectories.from_lines([[(0, 0), (1500, 0), (1500, 1200), (3000, 1200)]])
    rng = np.random.default_rng(0)
    shares = (np.arange(11) + rng.random((60, 1))) / 11
    fixes = road.along(np.zeros(shares.size, dtype=np.int64), shares.ravel())[0]
    fixes += rng.normal(0, 4, fixes.shape)
    result = network(Trajectories.from_lines(fixes.reshape(60, 11, 2)), width=90)
    drawn = result.links.resample(1000).reshape(-1, 2)
    for corner in point_at(road, np.array([1.0, 2.0])):
        assert np.linalg.norm(drawn - corner, axis=1).min() < 30  # a third of the width
