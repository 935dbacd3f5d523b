"""What `cluster` promises, whatever its steps."""

import doctest
import tracemalloc
from dataclasses import replace

import numpy as np
import plain_clustering as plain
import pytest

from trajsift.core.base.errors import CancelledError, InputError
from trajsift.core.base.method import Method
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.clustering import assign, cluster
from trajsift.core.synthetic import generate

BOTH = pytest.mark.parametrize("method", list(Method))
CURVE = np.column_stack([np.arange(30.0), np.arange(30.0) ** 2 / 30])


def lines_of(tracks):
    return np.split(tracks.xy, tracks.offsets[1:-1])


def same_groups(a, b):
    return min(a) >= 0 and len(set(zip(a, b))) == len(set(a)) == len(set(b))


def lanes(sides, sizes, width=2.0, cut=0.05, seed=0):
    """Straight tracks of up to 1,000 units, which lose up to a share `cut` at each end."""
    rng = np.random.default_rng(seed)
    routes = np.repeat(np.arange(len(sides)), sizes)
    ends = 1000 * rng.uniform(0, cut, (len(routes), 2))
    x = np.linspace(ends[:, 0], 1000 - ends[:, 1], 12, axis=1)
    y = rng.normal(np.array(sides)[routes], width)[:, None] + rng.normal(0, width / 2, x.shape)
    return Trajectories.from_lines(np.stack([x, y], -1)), routes


def strays(count, seed=0):
    rng = np.random.default_rng(seed)
    u = np.linspace(0, 1, 20)[:, None]
    controls = rng.uniform(-10e3, 10e3, (count, 3, 2))
    return [(1 - u) ** 2 * a + 2 * u * (1 - u) * b + u**2 * c for a, b, c in controls]


@pytest.fixture(scope="module")
def mixed():
    """Five routes, then 15 tracks on none."""
    tracks, _ = generate([60, 40, 30, 20, 8], fixes=30)
    return Trajectories.from_lines(lines_of(tracks) + strays(15))


@pytest.mark.parametrize("geographic", [False, True])
@pytest.mark.parametrize("times", [1, 10, 100])
def test_more_tracks_on_the_same_routes_give_the_same_routes(geographic, times):
    sizes = times * np.array([30, 20, 10, 10, 5, 3])
    tracks, routes = generate(sizes, fixes=30, geographic=geographic)
    assert same_groups(cluster(tracks).labels, routes)


@pytest.mark.parametrize(
    ("sides", "size", "cut"),
    [((0, 20, 40, 60), 60, 0.15), ((0, 100, 200), 3, 0.02), (range(0, 300, 15), 40, 0.02)],
)
def test_lanes_are_parted_though_tracks_start_anywhere(sides, size, cut):
    tracks, routes = lanes(sides, size, cut=cut)
    assert same_groups(cluster(tracks).labels, routes)


@pytest.mark.parametrize("jitter", [0, 0.1])
def test_copies_of_tracks_are_no_routes_of_their_own(jitter):
    tracks, routes = generate([40] * 4, fixes=30)
    copies = np.tile(np.arange(160), 10)
    tracks = tracks.take(copies)
    noise = np.random.default_rng(0).normal(0, jitter, tracks.xy.shape)
    assert same_groups(cluster(replace(tracks, xy=tracks.xy + noise)).labels, routes[copies])


def test_a_few_tracks_with_many_copies_are_routes():
    lines = [CURVE + np.array([0, shift]) for shift in (0, 2, 4) for _ in range(10)]
    assert cluster(Trajectories.from_lines(lines)).sizes.tolist() == [10, 10, 10]


def test_one_wide_road_is_one_route():
    assert len(cluster(lanes([0], 800, width=15)[0]).sizes) == 1


def test_an_even_sheet_is_not_one_blob():
    tracks, _ = lanes(np.linspace(0, 1000, 600), 1)
    result = cluster(tracks)
    assert result.sizes[0] < 0.25 * len(tracks)
    assert result.spreads.max() < 100


def test_opposite_directions_are_different_routes_and_coarse_groups():
    lines = lines_of(lanes([0], 60)[0])
    result = cluster(Trajectories.from_lines(lines[:50] + [line[::-1] for line in lines[50:]]))
    assert result.labels.tolist() == [0] * 50 + [1] * 10
    assert result.coarse.tolist() == [0] * 50 + [1] * 10


def test_strays_are_outliers_and_the_oddest(mixed):
    result = cluster(mixed)
    assert result.sizes.tolist() == [60, 40, 30, 20, 8]
    assert result.oddness[:-15].max() <= 1 < result.oddness[-15:].min()


def test_a_rare_route_is_found_among_many_tracks():
    tracks, routes = generate([4000] * 5 + [8], fixes=12)
    assert same_groups(cluster(tracks).labels, routes)


def test_a_rare_lane_is_found_within_the_limit_of_a_busy_one():
    tracks, routes = lanes([0, 20], [30_000, 25], width=2)
    assert same_groups(cluster(tracks).labels, routes)


def test_hundreds_of_routes_are_found():
    tracks, routes = generate([25] * 300, fixes=12)
    labels = cluster(tracks).labels
    assert labels.min() == 0
    assert len(set(zip(labels, routes))) <= 303
    assert labels.max() >= 297


@BOTH
def test_the_result_describes_itself_truly(mixed, method):
    result, shapes = cluster(mixed, method=method), mixed.shapes()
    assert result.sizes.tolist() == sorted(np.bincount(result.labels + 1)[1:], reverse=True)
    np.testing.assert_array_equal(result.templates.shapes, shapes[result.template_tracks])
    for label, centre in enumerate(result.template_tracks):
        rows = np.flatnonzero(result.labels == label)
        totals = [sum(plain.gap(shapes[i], shapes[j]) for j in rows) for i in rows]
        assert totals[rows.tolist().index(centre)] <= 1.01 * min(totals)
        apart = np.array([plain.gap(shapes[centre], shapes[row]) for row in rows])
        np.testing.assert_allclose(result.distance[rows], apart)
        assert (result.nearest[rows] == label).all()
        assert result.spreads[label] == pytest.approx(np.percentile(apart, 90))
        assert len(set(result.coarse[rows])) == 1
    for row in np.flatnonzero(result.labels < 0):
        gaps = [plain.gap(shapes[row], route) for route in result.templates.shapes]
        assert result.distance[row] == pytest.approx(min(gaps))
        assert result.nearest[row] == np.argmin(gaps)


@pytest.mark.parametrize(
    ("copies", "options"),
    [(1, {}), (1, {"method": Method.PUBLISHED}), (1, {"clusters": 12}), (30, {})],
)
def test_the_order_of_tracks_does_not_matter(copies, options):
    tracks, _ = generate([40 * copies] * 3, fixes=20)
    tracks = Trajectories.from_lines(lines_of(tracks) + strays(20 * copies))
    order = np.random.default_rng(0).permutation(len(tracks))
    first, second = cluster(tracks, **options), cluster(tracks.take(order), **options)
    for field in ("labels", "coarse", "distance", "partial", "oddness"):
        np.testing.assert_array_equal(getattr(first, field)[order], getattr(second, field))
    np.testing.assert_array_equal(first.template_tracks, order[second.template_tracks])


@pytest.mark.parametrize("scale", [1e-6, 1, 1e4])
def test_rotation_and_units_do_not_matter(mixed, scale):
    turn = np.array([[0.6, 0.8], [-0.8, 0.6]])
    moved = replace(mixed, xy=(mixed.xy @ turn + 5e6) * scale)
    np.testing.assert_array_equal(cluster(moved).labels, cluster(mixed).labels)


def test_routes_are_found_across_the_antimeridian_and_the_pole():
    rng = np.random.default_rng(0)
    ends = [
        ((170, 10), (-170, 20)),
        ((-170, 20), (170, 10)),
        ((0, 80), (180, 80)),
        ((0, 0), (0, 9)),
    ]
    lines = [rng.normal(pair, 0.03) for pair in ends for _ in range(10)]
    result = cluster(Trajectories.from_lines(lines, geographic=True))
    assert same_groups(result.labels, np.repeat(range(4), 10))
    assert result.spreads.max() < 10e3


def test_a_fix_at_null_island_changes_only_its_track():
    tracks, _ = generate([50, 30, 10], geographic=True)
    xy = tracks.xy.copy()
    xy[40] = 0
    spoilt = cluster(replace(tracks, xy=xy)).labels
    assert spoilt[0] == -1
    np.testing.assert_array_equal(spoilt[1:], cluster(tracks).labels[1:])


@pytest.mark.parametrize("count", [1, 2, 5, 6, 20, 30])
def test_clusters_gives_exactly_that_many(mixed, count):
    result = cluster(mixed, clusters=count)
    assert len(result.sizes) == count
    assert result.sizes.min() >= 3
    assert np.mean(result.labels[:-15] >= 0) > 0.95


def test_fewer_clusters_merge_the_nearest_routes():
    tracks, routes = lanes([0, 30, 500, 530], 30)
    assert same_groups(cluster(tracks, clusters=2).labels, routes // 2)


def test_clusters_can_be_made_of_tracks_that_share_no_route():
    assert len(cluster(Trajectories.from_lines(strays(20)), clusters=3).sizes) == 3


def test_too_many_clusters_says_how_many_can_be_formed(mixed):
    with pytest.raises(InputError, match="CLUSTERS is 58, but only 57 can"):
        cluster(mixed, clusters=58)
    with pytest.raises(InputError, match=r"CLUSTERS is 57, but only \d\d can") as refusal:
        cluster(mixed, clusters=57)
    most = int(str(refusal.value).split()[5])
    assert len(cluster(mixed, clusters=most).sizes) == most
    with pytest.raises(InputError, match="only 1 can"):
        cluster(Trajectories.from_lines([CURVE] * 30), clusters=2)


@pytest.mark.parametrize("options", [{}, {"clusters": 2}, {"method": Method.PUBLISHED}])
@pytest.mark.parametrize("limit", [100, 250, 3000])
def test_no_member_is_beyond_max_distance(mixed, limit, options):
    result = cluster(mixed, max_distance=limit, **options)
    assert result.distance[result.labels >= 0].max() <= limit
    assert result.templates.limits.max() <= limit
    assert result.sizes.min() >= 3
    assert len(result.sizes) == options.get("clusters", len(result.sizes))


def test_a_small_max_distance_cuts_a_route_rather_than_losing_it():
    result = cluster(lanes([0], 400, width=15, cut=0)[0], max_distance=10)
    assert len(result.sizes) > 1
    assert np.mean(result.labels >= 0) > 0.7


def test_groups_under_min_size_are_outliers(mixed):
    assert cluster(mixed, min_size=30).sizes.tolist() == [60, 40, 30]
    assert cluster(mixed, min_size=1).labels.min() == 0
    tracks, _ = generate([8000, 210, 190], fixes=12)
    assert cluster(tracks, min_size=200).sizes.tolist() == [8000, 210]


@BOTH
@pytest.mark.parametrize("count", [1, 2, 3, 1000])
def test_identical_tracks_are_one_cluster_or_too_few(method, count):
    result = cluster(Trajectories.from_lines([CURVE] * count), method=method)
    assert result.sizes.tolist() == ([count] if count >= 3 else [])
    assert np.isfinite(result.oddness).all()
    assert (result.nearest < 0).all() == np.isnan(result.distance).all() == (count < 3)
    assert not result.coarse.any()


def test_a_track_whose_resampled_points_coincide_is_clustered():
    shuttle = np.column_stack([np.arange(39) % 2, np.zeros(39)])
    assert cluster(Trajectories.from_lines([shuttle] * 4), levels=0).sizes.tolist() == [4]


@BOTH
@pytest.mark.parametrize(
    "options",
    [
        {"points": 2, "bins": 2, "levels": 0},
        {"points": 100, "bins": 360, "levels": 20},
        {"coarse_threshold": 1e-6, "coarse_sigma": 1e6, "fine_threshold": 1e-9},
        {"coarse_threshold": 1, "fine_threshold": 1e15, "fine_sigma": 1e-9},
        {"max_distance": 1e-300},
        {"min_size": 10**12},
    ],
)
def test_extreme_settings_give_a_result(method, options):
    result = cluster(generate([20, 10], fixes=30)[0], method=method, **options)
    assert np.isfinite(result.oddness).all()
    assert result.sizes.sum() == np.sum(result.labels >= 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("clusters", -1),
        ("detail", 3),
        ("max_distance", float("nan")),
        ("min_size", -1),
        ("method", 2),
        ("wavelet", "morl"),
        ("levels", 99),
        ("points", 1),
        ("bins", 10**9),
        ("coarse_threshold", 2),
        ("coarse_sigma", 0),
        ("fine_threshold", -1),
        ("fine_sigma", float("inf")),
    ],
)
def test_a_bad_setting_is_named_in_one_line(mixed, name, value):
    with pytest.raises(InputError, match=f"^{name.upper()} [^\n]*$"):
        cluster(mixed, **{name: value})


def test_settings_name_what_the_method_ignores(mixed):
    assert cluster(mixed, fine_sigma=5).settings.ignored == ("FINE_SIGMA",)
    settings = cluster(mixed, method=Method.PUBLISHED, clusters=2, bins=12).settings
    assert settings.ignored == ("CLUSTERS",)
    assert settings.used["BINS"] == 12
    assert cluster(mixed, clusters=2, detail=0).settings.ignored == ("DETAIL",)


def test_the_automatic_method_smooths_only_when_asked(mixed):
    options = {}, {"wavelet": "sym4"}, {"levels": 1}, {"method": Method.PUBLISHED}
    assert [cluster(mixed, **each).settings.used["LEVELS"] for each in options] == [0, 2, 1, 2]


@pytest.mark.parametrize("function", [cluster, assign])
def test_the_examples_in_the_docstrings_run(function):
    (example,) = doctest.DocTestFinder().find(
        function, globs=dict(function.__wrapped__.__globals__)
    )
    assert tuple(doctest.DocTestRunner().run(example)) == (0, len(example.examples))


@pytest.mark.parametrize(
    ("size", "options"),
    [(900, {}), (900, {"clusters": 9, "max_distance": 150}), (30, {"method": Method.PUBLISHED})],
)
def test_progress_only_rises_and_can_cancel(size, options):
    tracks, _ = generate([size] * 3, fixes=20)
    calls = []
    cluster(tracks, progress=calls.append, **options)
    assert np.diff([0, *calls]).min() > -1e-9
    assert calls[-1] == pytest.approx(1)
    with pytest.raises(CancelledError):
        cluster(tracks, progress=lambda done: done > 0.5, **options)


def test_routes_and_oddness_are_the_same_sought_at_once_or_in_turn(monkeypatch):
    tracks, _ = generate([300, 200, 100])
    in_turn = cluster(tracks)
    monkeypatch.setattr("trajsift.core.clustering.pipeline._AT_ONCE", range(1000))
    at_once = cluster(tracks)
    for name in ("labels", "distance", "oddness", "reason"):
        np.testing.assert_array_equal(getattr(at_once, name), getattr(in_turn, name))


def test_leaving_out_the_tolerances_changes_nothing_else():
    tracks, _ = generate([40, 30, 20])
    whole, lean = cluster(tracks), cluster(tracks, tolerances=False)
    np.testing.assert_array_equal(lean.labels, whole.labels)
    np.testing.assert_array_equal(lean.oddness, whole.oddness)
    assert np.isfinite(whole.templates.extras["tol_path"]).all()
    assert np.isnan(lean.templates.extras["tol_path"]).all()


def test_memory_is_far_below_a_matrix_of_all_pairs():
    tracks, _ = generate([30_000], fixes=4)
    tracemalloc.start()
    cluster(tracks)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(tracks) ** 2 / 10


@pytest.mark.parametrize("options", [{}, {"clusters": 2}, {"clusters": 12}, {"max_distance": 150}])
def test_assigning_the_same_tracks_gives_back_their_clusters(mixed, options):
    result = cluster(mixed, **options)
    again = assign(mixed, result.templates)
    np.testing.assert_array_equal(again.labels, result.labels)
    np.testing.assert_allclose(again.distance, result.distance, rtol=0.01)
    np.testing.assert_array_equal(again.partial, result.partial)
