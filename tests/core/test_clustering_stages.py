"""Each stage of automatic clustering, against a plain oracle or a case that needs it."""

from dataclasses import replace

import ablations
import families
import numpy as np
import plain_clustering as plain
import pytest
from scipy.optimize import linear_sum_assignment
from test_clustering import lanes, same_groups, strays

from trajsift.core import Detail, Trajectories, assign, cluster, generate
from trajsift.core.base import distances
from trajsift.core.base.neighbours import Index
from trajsift.core.clustering import automatic, cut, tree
from trajsift.core.clustering.coarse import coarse_groups
from trajsift.core.clustering.fine import leaves


def bundle(rng, corners, count, width=2.0, **options):
    return families.drive(rng, families.road(*corners), count, width, **{"ends": 0.01, **options})


def labelled(*routes):
    sizes = [len(route) for route in routes]
    lines = [line for route in routes for line in route]
    return Trajectories.from_lines(lines), np.repeat(range(len(routes)), sizes)


def right(labels, routes):
    """The share of tracks that are right under the best one-to-one match."""
    inside = labels >= 0
    counts = np.zeros((labels.max() + 2, routes.max() + 1))
    np.add.at(counts, (labels[inside], routes[inside]), 1)
    return counts[linear_sum_assignment(-counts)].sum() / len(labels)


def milling(rng):
    """Birds that wander at one end or the other for longer than they take to migrate."""

    def bird(y):
        way = np.linspace((0, y), (1000, y), 30) + rng.normal(0, 3, (30, 2))
        before, after = (rng.normal(0, 5, (rng.choice([2, 80]), 2)) for _ in range(2))
        return np.vstack([way[0] + before, way, way[-1] + after])

    return labelled(*([bird(y) for _ in range(20)] for y in (0, 400)))


def copies(rng):
    tracks, routes = labelled(*(bundle(rng, [(0, y), (1000, y)], 40, 40) for y in (0, 999, 2000)))
    each = np.tile(np.arange(len(tracks)), 10)
    return tracks.take(each), routes[each]


def terminals(rng):
    """Flights that spread out on the way, to airports no farther apart than that spread."""

    def flight(end):
        u = np.linspace(0, 1, 40)
        return np.column_stack([1000 * u, end * u**8 + rng.normal(0, 45) * np.sin(np.pi * u)])

    return labelled(*([flight(end) for _ in range(12)] for end in (0, 120)))


def fanning_lanes(rng):
    """Lanes that are plain in the middle, where each track begins and ends anywhere to the side."""

    def vehicle(y):
        u = np.linspace(-1, 1, 41)
        fan = np.where(u < 0, *rng.normal(0, 40, 2)) * u**4
        return np.column_stack([500 * u, rng.normal(y, 5) + fan])

    return labelled(*([vehicle(y) for _ in range(80)] for y in (0, 30)))


def few_loose(rng):
    """Two small routes whose tracks meander so much that neither stands clear of the other."""
    u = np.linspace(0, 1, 40)
    waves = np.cos(np.pi * np.arange(1, 6)[:, None] * u)

    def walker(y):
        return np.column_stack([1000 * u, y + rng.normal(0, 35, 5) @ waves])

    return labelled(*([walker(y) for _ in range(14)] for y in (0, 130)))


def cut_short(rng):
    """A route, of whose trips a few were all cut at half way."""
    whole, half = ([(0, 0), (x, 0)] for x in (1000, 500))
    return labelled(bundle(rng, whole, 60) + bundle(rng, half, 6))


def sliding(rng):
    """Lanes that only a slide tells apart, beside each other: each keeps to its own ends."""

    def lane(x, y):
        shifts = rng.normal((x, y), (1, 12), (150, 2))
        return [np.linspace((0, 0), (1000, 0), 20) + shift for shift in shifts]

    return labelled(lane(0, 0), lane(50, 25))


CASES = {
    "spacing the points again": milling,
    "turning laps to one start": lambda r: families.family("laps begun anywhere", r),
    "counting copies once": copies,
    "the weight of the ends": terminals,
    "valleys": lambda r: lanes((0, 20, 40), 60, seed=r),
    "the view of the middle": fanning_lanes,
    "asking more of many tracks": lambda r: lanes(range(0, 6000, 300), 100, cut=0.25, seed=r),
    "asking more of loose groups": lambda r: lanes(range(0, 40_000, 2000), 30, 60, seed=r),
    "standing clear": lambda r: families.family("three wide roads", r),
    "the allowance for small groups": few_loose,
    "dropping groups of partial trips": cut_short,
    "learning `along`": sliding,
    "stretches": lambda r: families.family("cut-off tracks", r),
}


@pytest.mark.parametrize("stage", CASES)
def test_a_stage_finds_routes_that_are_lost_without_it(stage):
    sets = [CASES[stage](np.random.default_rng(seed)) for seed in range(3)]

    def score():
        return np.mean([right(cluster(tracks).labels, routes) for tracks, routes in sets])

    found = score()
    with ablations.changed(ablations.STAGES[stage]):
        assert score() <= found - 0.01
    assert found >= 0.85


def test_strays_that_look_alike_are_no_route():
    tracks, routes = families.family("noise")
    labels = cluster(tracks).labels
    assert same_groups(labels[routes >= 0], routes[routes >= 0])
    assert np.mean(labels[routes < 0] < 0) > 0.9


def test_traffic_with_no_edges_is_cut_narrower_than_a_road_that_stands_clear():
    sheet, road = (cluster(lanes(np.linspace(0, w, w), 1)[0]) for w in (2000, 300))
    assert road.sizes.tolist() == [300]
    assert sheet.sizes.max() < 200


def test_a_busy_short_route_is_not_taken_for_partial_trips():
    rng = np.random.default_rng(0)
    tracks, routes = labelled(*(bundle(rng, [(0, 0), (x, 0)], 30) for x in (1000, 500)))
    result = cluster(tracks)
    assert same_groups(result.labels, routes)
    assert not result.partial.any()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["loops", "U-turns"])
def test_tracks_that_nearly_close_are_on_one_route_with_those_that_do(name, seed):
    tracks, routes = families.family(name, seed)
    assert right(cluster(tracks).labels, routes) > 0.99


def test_many_clusters_of_diffuse_traffic_are_still_given_back():
    tracks = Trajectories.from_lines(strays(1500))
    result = cluster(tracks, clusters=150)
    again = assign(tracks, result.templates).labels
    assert len(result.sizes) == 150
    assert np.mean(again == result.labels) > 0.97


def test_a_slow_track_is_no_template():
    tracks, _ = generate([30], fixes=20)
    (central,) = cluster(tracks).template_tracks
    t = tracks.t.reshape(30, 20).copy()
    t[central] = t[central, 0] + 3 * (t[central] - t[central, 0])
    assert cluster(replace(tracks, t=t.ravel())).template_tracks != [central]


def test_partial_trips_are_marked():
    tracks, _ = cut_short(np.random.default_rng(0))
    assert cluster(tracks).partial.tolist() == [False] * 60 + [True] * 6


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [100, 300])
def test_a_road_that_scatters_by_a_twelfth_of_its_length_is_one_route(seed, size):
    rng = np.random.default_rng(seed)
    roads = (bundle(rng, [(0, y), (1000, y)], size, 75) for y in (0, 5000, 10_000))
    tracks, routes = labelled(*roads)
    assert right(cluster(tracks).labels, routes) > 0.97


def test_coarse_groups_part_directions_and_leaves_are_pure_and_few():
    tracks, routes = families.family("opposite directions", times=3)
    paths = distances.DirectedShapes.of(tracks.shapes())
    coarse = coarse_groups(paths.points, 24, 0.5, 0.7)
    fine = leaves(paths, distances.scales(paths.points), coarse, np.inf)
    assert not set(coarse[routes == 0]) & set(coarse[routes == 1])
    assert len(set(zip(fine, routes))) == fine.max() + 1 < len(tracks) / 4


def test_the_tree_grows_from_the_leaves_of_all_tracks(monkeypatch):
    grown = []
    monkeypatch.setattr(automatic, "grow", lambda *a, top: grown.append(tree.grow(*a)) or grown[0])
    tracks, _ = generate([1500, 1500], fixes=12)
    cluster(tracks)
    assert grown[0].size[-1] == len(tracks) > 4 * grown[0].leaves.max()


@pytest.mark.parametrize("seed", range(3))
def test_without_valleys_the_tree_is_wards(seed, monkeypatch):
    monkeypatch.setattr(tree, "DEEP", np.inf)
    shifts = np.random.default_rng(seed).normal(0, [10, 2], (11, 2))
    paths = distances.DirectedShapes.of(np.linspace((0, 0), (1000, 0), 20) + shifts[:, None])
    grown = tree.grow(paths, distances.scales(paths.points), np.arange(11))
    members = [frozenset([row]) for row in range(11)]
    for a, b in grown.children[11:]:
        members.append(members[a] | members[b])
    vectors = distances.lane_vectors(paths.points - paths.points[0], paths.headings[0])
    assert set(members[11:]) == plain.ward(vectors)
    assert grown.variance[-1] == pytest.approx(vectors.var(axis=0).sum(), rel=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_the_three_details_are_nested_cuts(seed):
    paths = distances.DirectedShapes.of(Trajectories.from_lines(strays(400, seed)).shapes())
    grown = tree.grow(paths, distances.scales(paths.points), np.arange(400))
    broad, normal, fine = (cut.labels(grown, cut.within_routes(grown, d, np.inf)) for d in Detail)
    assert len(set(broad)) < len(set(normal)) < len(set(fine))
    assert len(set(zip(broad, normal, fine))) == len(set(fine))
    assert len(set(zip(broad, normal))) == len(set(normal))


def test_broad_detail_gives_roads_and_normal_gives_their_lanes():
    tracks, routes = lanes([0, 30, 60, 1000, 1030, 1060], 40)
    assert same_groups(cluster(tracks).labels, routes)
    assert same_groups(cluster(tracks, detail=Detail.BROAD).labels, routes // 3)


def test_broad_detail_loses_no_member():
    tracks, _ = generate([60, 40, 20, 10, 6, 4] * 6, fixes=20)
    normal, broad = (cluster(tracks, detail=detail) for detail in (Detail.NORMAL, Detail.BROAD))
    assert len(broad.sizes) < len(normal.sizes)
    assert broad.labels.min() == 0


def test_long_tours_of_one_town_are_no_route():
    tours = np.random.default_rng(0).uniform(0, 20e3, (30, 25, 2))
    assert not len(cluster(Trajectories.from_lines(tours)).sizes)


def test_a_tiny_move_changes_almost_nothing_in_diffuse_traffic():
    tracks, _ = lanes(np.random.default_rng(0).uniform(0, 30_000, 3000), 1)
    noise = np.random.default_rng(0).normal(0, 0.01, tracks.xy.shape)
    before, after = cluster(tracks), cluster(replace(tracks, xy=tracks.xy + noise))
    assert len(before.sizes) > 100
    ours, theirs = (np.append(r.template_tracks, -1)[r.labels] for r in (before, after))
    assert np.mean(ours == theirs) > 0.98


@pytest.mark.parametrize("dimensions", [2, 3])
def test_the_distances_equal_their_plain_definitions(dimensions):
    rng = np.random.default_rng(0)
    shapes = np.cumsum(rng.normal(0.5, 1, (30, 20, dimensions)), axis=1)
    gaps = np.array([[plain.gap(a, b) for b in shapes] for a in shapes])
    np.testing.assert_allclose(distances.all_gaps(shapes, shapes), gaps, atol=1e-4)
    sketches = distances.sketches(shapes)
    between = plain.distances(sketches)
    found = Index(sketches).nearest(sketches, 30)
    np.testing.assert_array_equal(found.rows, between.argsort(axis=1))
    np.testing.assert_allclose(found.apart, np.sort(between, axis=1))
    paths, rows = distances.DirectedShapes.of(shapes), np.arange(30)
    expected = [plain.lane_square(a, b, 0.3) for a, b in zip(shapes, shapes[::-1])]
    squares = paths.lane_squares(rows, paths, rows[::-1], 0.3, ends=False)
    np.testing.assert_allclose(squares, expected, rtol=1e-4)
