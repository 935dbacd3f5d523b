"""Routes that are really there: none from noise, no twins, and apart in height."""

from dataclasses import replace

import ablations
import families
import numpy as np
import pytest
from test_clustering import lanes, lines_of, same_groups, strays
from test_clustering_stages import bundle, labelled, right

from trajsift.core import Detail, Trajectories, assign, cluster, corridors, generate
from trajsift.core.clustering import automatic, chance
from trajsift.core.clustering.heights import heights_of


@pytest.mark.parametrize("kind", families.WANDERING)
def test_noise_has_no_routes_but_those_that_are_planted_in_it(kind):
    tracks, routes = families.wandering(kind, planted=10)
    labels = cluster(tracks, tolerances=False).labels
    assert right(labels[routes >= 0], routes[routes >= 0]) >= 0.9
    assert np.mean(labels[routes < 0] >= 0) <= 0.1


@pytest.mark.parametrize("detail", Detail)
@pytest.mark.parametrize("count", [100, 1000])
def test_noise_has_no_routes_at_any_detail(detail, count):
    tracks, _ = families.wandering("straight lines", count)
    result = cluster(tracks, detail=detail)
    assert np.mean(result.labels >= 0) <= 0.1
    assert len(corridors(tracks, result)) == len(result.sizes)


def test_trips_that_repeat_exactly_between_stations_are_routes():
    pairs = np.random.default_rng(0).uniform(0, 1e4, (150, 2, 2))
    result = cluster(Trajectories.from_lines(np.repeat(pairs, 10, axis=0)))
    assert np.mean(result.labels >= 0) > 0.95


def test_a_few_unrelated_trips_do_not_join_a_small_route():
    rng = np.random.default_rng(0)
    route = bundle(rng, [(0, 0), (8000, 0)], 5, 5)
    labels = cluster(Trajectories.from_lines(route + strays(1500))).labels
    assert same_groups(labels[:5], [0] * 5)
    assert np.sum(labels == labels[0]) < 10


def test_runs_to_and_from_a_depot_belong_to_their_route():
    rng = np.random.default_rng(0)
    trips = bundle(rng, [(0, 0), (500, 100), (1000, 0)], 42)
    trips[30:36] = [np.vstack([trip, (1000, -500)]) for trip in trips[30:36]]
    trips[36:] = [np.vstack([(300, -600), trip]) for trip in trips[36:]]
    result = cluster(Trajectories.from_lines(trips))
    assert result.sizes.tolist() == [42]
    assert result.partial.tolist() == [False] * 30 + [True] * 12


def test_a_branch_is_a_route_of_its_own():
    rng = np.random.default_rng(0)
    ways = [(0, 0), (1000, 0)], [(0, 0), (700, 0), (700, 0), (700, 400)]
    tracks, routes = labelled(bundle(rng, ways[0], 30), bundle(rng, ways[1], 6))
    assert same_groups(cluster(tracks).labels, routes)


def test_far_tracks_of_another_scale_change_no_route():
    rng = np.random.default_rng(0)
    tracks, _ = families.family("noise")
    far = [1e6 + 1000 * line for line in lines_of(generate([200] * 10, fixes=12)[0])]
    crossings = list(rng.normal([(0, 0), (5e6, 0)], 300, (10, 2, 2)))
    joined = cluster(Trajectories.from_lines(lines_of(tracks) + far + crossings)).labels
    alone = cluster(tracks).labels
    assert same_groups(joined[: len(alone)] + 1, alone + 1)


def at_levels(levels, seed=0):
    tracks, _ = lanes([0], len(levels), seed=seed)
    return replace(tracks, xy=100 * tracks.xy, z=np.repeat(np.array(levels, float), tracks.counts))


def test_heights_equal_their_plain_definitions():
    line = [(0, 0), (1, 0), (4, 0), (5, 0)]
    z = [[100, 3000, 5000, 4000], [np.nan, 9000, 2000, np.nan], [np.nan] * 4, [0] * 4]
    tracks = replace(Trajectories.from_lines([line] * 4), z=np.ravel(z))
    expected = [[4400, 100, np.nan], [3750, np.nan, 2000], [np.nan] * 3, [np.nan] * 3]
    np.testing.assert_allclose(heights_of(tracks), expected)


def test_routes_are_divided_at_an_empty_band_and_assigning_honours_it():
    levels = [3000, 3300, 3600] * 10 + [5000] * 10 + [11_000] * 5
    result = cluster(at_levels(levels))
    assert result.labels.tolist() == [0] * 30 + [1] * 10 + [2] * 5
    found = assign(at_levels([2500, 5500, 8000, 11_600, np.nan], 1), result.templates).labels
    assert found[:4].tolist() == [0, 1, -1, 2]
    assert found[4] >= 0


def test_one_flight_a_little_higher_stays_on_its_route():
    assert cluster(at_levels([10_000] * 20 + [11_200])).sizes.tolist() == [21]


@pytest.mark.parametrize("detail", Detail)
def test_no_route_mixes_levels_5_km_apart_though_none_is_empty(detail):
    levels = np.random.default_rng(0).uniform(500, 12_000, 200)
    result = cluster(at_levels(levels), detail=detail)
    assert np.mean(result.labels >= 0) > 0.95
    assert max(np.ptp(levels[result.labels == c]) for c in range(len(result.sizes))) < 5000


def test_tracks_without_heights_share_the_route_of_those_with():
    assert cluster(at_levels([1600] * 10 + [0] * 5 + [np.nan] * 5)).sizes.tolist() == [20]


def arrivals(airports, seed=0, last=1.0):
    """Flights of 300 km that spread out on the way, and are seen up to a share `last` of it."""
    rng, u = np.random.default_rng(seed), np.linspace(0, last, 60)
    sides = [y * u + rng.normal(0, 9e3) * (1 - u) for y in airports]
    tracks = Trajectories.from_lines([np.column_stack([3e5 * u, side]) for side in sides])
    return replace(tracks, z=np.tile(np.minimum(9000, 50 + 15e3 * (1 - u)), len(airports)))


def test_arrivals_at_neighbouring_airports_are_different_routes():
    airports = np.array([0] * 7 + [8000] * 4)
    tracks = arrivals(airports)
    assert len(cluster(replace(tracks, z=None)).sizes) == 1
    result = cluster(tracks)
    assert same_groups(result.labels, airports)
    assert assign(arrivals([0, 8000, -8000], 1), result.templates).labels.tolist() == [0, 1, -1]
    assert assign(arrivals([0], 1, last=0.96), result.templates).labels.min() >= 0


def test_a_sample_stands_for_busy_routes_and_rare_ones_are_still_found(monkeypatch):
    monkeypatch.setattr(automatic, "_MANY", 2000)
    monkeypatch.setattr(automatic, "_SAMPLE", 600)
    tracks, routes = generate([2000, 1500, 1000, 40, 5], fixes=12)
    result = cluster(tracks)
    assert same_groups(result.labels, routes)
    assert len(set(zip(result.labels, result.coarse))) == 5
    np.testing.assert_array_equal(assign(tracks, result.templates).labels, result.labels)
    tracks, routes = generate([20] * 150, fixes=12)
    assert right(cluster(tracks).labels, routes) > 0.98


def test_tight_routes_are_found_where_they_crowd_each_other():
    """Every route slides a little along its way, and has many others within a few widths."""
    rng = np.random.default_rng(0)
    routes = np.repeat(np.arange(2000), 12)
    sketches = rng.normal(0, 40, (2000, 8))[routes] + rng.normal(0, 2, (len(routes), 8))
    sketches[:, :2] += rng.normal(0, 12, (len(routes), 2))
    scales = np.full(len(routes), 1000.0)

    def found():
        return np.mean(chance.dense_parts(sketches, scales, routes, routes) >= 0)

    with ablations.changed([(chance, "_CLOSE", 0)]):
        plain = found()
    assert found() > max(plain + 0.1, 0.9)
