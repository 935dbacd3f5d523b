import numpy as np
import pytest

from trajsift.core import CancelledError, Trajectories, cluster, corridors, gap, generate
from trajsift.core.base import distances, ground
from trajsift.core.base.progress import Progress
from trajsift.core.base.ragged import changes, offsets_at
from trajsift.core.base.threads import for_each, in_threads


def haversine(a, b):
    (lon1, lat1), (lon2, lat2) = np.radians(a).T, np.radians(b).T
    h = (
        np.sin((lat2 - lat1) / 2) ** 2
        + np.cos(lat1) * np.cos(lat2) * np.sin((lon2 - lon1) / 2) ** 2
    )
    return 2 * 6371e3 * np.arcsin(np.sqrt(h))


def test_distances_follow_the_sphere_anywhere():
    a, b = np.random.default_rng(0).uniform([-180, -90], [180, 90], (2, 5000, 2))
    found = ground.distance(ground.from_degrees(*a.T), ground.from_degrees(*b.T))
    np.testing.assert_allclose(found, haversine(a, b), rtol=0.006)  # the Earth is 0.3% oblate


def test_earth_centred_points_equal_the_textbook_formula():
    degrees = np.random.default_rng(0).uniform([-400, -90], [400, 90], (5000, 2))
    degrees[:5] = [(0, 0), (180, 90), (-180, -90), (90, 45), (360, 1e-9)]
    lam, phi = np.radians(degrees).T
    eccentricity = 0.00669437999014132  # squared
    normal = 6378137 / np.sqrt(1 - eccentricity * np.sin(phi) ** 2)
    expected = [
        np.cos(phi) * np.cos(lam),
        np.cos(phi) * np.sin(lam),
        (1 - eccentricity) * np.sin(phi),
    ]
    np.testing.assert_allclose(ground.from_degrees(*degrees.T).T, normal * expected, 0, 1e-7)
    np.testing.assert_array_equal(
        ground.from_degrees(*degrees[7]), ground.from_degrees(*degrees.T)[7]
    )


def test_a_distance_does_not_depend_on_those_beside_it():
    points = ground.from_degrees(np.r_[np.arange(99) / 1000, 50], np.full(100, 40.0))
    found = ground.distance(points, points[0])
    assert found.tolist() == [ground.distance(point, points[0]) for point in points]


@pytest.mark.parametrize("seed", range(5))
def test_editing_equals_building_the_same_tracks_afresh(seed):
    rng, tracks = np.random.default_rng(seed), generate([9], fixes=8, geographic=True)[0]
    keep, cuts = rng.random(72) < 0.6, rng.choice(72, 6)
    piece = np.cumsum(np.isin(np.arange(72), [*tracks.offsets, *cuts]))[keep]
    expected = Trajectories(tracks.xy[keep], offsets_at(changes(piece)), geographic=True)
    edited = tracks.edited(keep, cuts)
    for name in ("xy", "offsets", "steps"):
        np.testing.assert_array_equal(getattr(edited, name), getattr(expected, name))


def test_threads_keep_the_order_and_stop_on_cancel():
    assert list(in_threads(lambda n: n * n, range(50))) == [n * n for n in range(50)]
    done = []
    with pytest.raises(CancelledError):
        for_each(done.append, Progress(lambda fraction: fraction > 0.1).blocks(100, 1))
    assert len(done) <= 11


def test_a_long_step_is_resampled_evenly_along_the_ground():
    (points,) = Trajectories.from_lines([[(-70, 40), (140, 35)]], geographic=True).shapes()
    steps = ground.distance(points[:-1], points[1:])
    assert np.ptp(steps) < 0.01 * steps.mean()


def test_resampling_equals_plain_interpolation_and_ignores_other_tracks():
    rng = np.random.default_rng(1)
    lines = [rng.normal(size=(n, 2)).cumsum(axis=0) for n in rng.integers(2, 60, 40)]
    shapes = Trajectories.from_lines(lines).shapes()
    for line, shape in zip(lines, shapes):
        along = np.r_[0, np.hypot(*np.diff(line, axis=0).T).cumsum()]
        expected = [np.interp(np.linspace(0, along[-1], 20), along, column) for column in line.T]
        np.testing.assert_allclose(shape.T, expected, atol=1e-7)
        np.testing.assert_array_equal(shape, Trajectories.from_lines([line]).shapes()[0])


@pytest.mark.parametrize("geographic", [False, True])
def test_the_nearest_search_equals_brute_force(geographic):
    shapes = generate([60] * 5, fixes=12, geographic=geographic)[0].shapes()
    targets = np.concatenate([shapes[:40], shapes[:5]])
    every = gap(shapes[:, None], targets[None])
    index, found = distances.nearest(shapes, targets)
    np.testing.assert_array_equal(index, every.argmin(axis=1))
    np.testing.assert_allclose(found, every.min(axis=1))


@pytest.mark.parametrize(
    "route",
    [
        [(170, 50), (179, 52), (-170, 50)],
        [(0, 85), (90, 89.99), (179, 85)],
        [(longitude, 80) for longitude in range(-170, 181, 10)] + [(-170, 80)],
    ],
    ids=["antimeridian", "over the pole", "round the pole"],
)
def test_a_corridor_is_valid_and_holds_its_route_anywhere(route):
    from shapely.geometry import Point

    shifts = np.random.default_rng(0).uniform(-0.2, 0, (8, 1, 1)) * [0, 1]
    tracks = Trajectories.from_lines(list(np.array(route) + shifts), geographic=True)
    result = cluster(tracks, clusters=1)
    (area,) = corridors(tracks, result)
    assert area.is_valid
    assert area.area < 1500
    template = tracks.take(result.template_tracks).resample(50)[0]
    assert all(area.intersects(Point(place)) for place in zip(*ground.to_degrees(template)))
