"""What a sample promises, whatever the tracks."""

from dataclasses import astuple, replace

import numpy as np
import pytest
from plain_sampling import wanderers

from trajsift.core.base import distances
from trajsift.core.base.errors import CancelledError, InputError
from trajsift.core.base.method import Method
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.sampling import Axis, curves, sample
from trajsift.core.synthetic import generate


@pytest.fixture(scope="module")
def few():
    return generate([120, 60, 30, 8, 3], fixes=20, geographic=True)


@pytest.fixture(scope="module")
def many():
    """More tracks than a coreset holds."""
    return generate([*[500] * 5, 4], fixes=8, seed=3)


def all_gaps(tracks, picks):
    shapes = tracks.shapes()
    return np.array([distances.gap(shapes, shapes[pick]) for pick in picks])


def facility_location(matrix, size):
    current, picks = np.full(len(matrix), np.inf), []
    for _ in range(size):
        picks.append(np.minimum(matrix, current).sum(axis=1).argmin())
        current = np.minimum(current, matrix[picks[-1]])
    return picks


def assert_consistent(found, count):
    assert len(set(found.picks)) == len(found.picks) == len(found.gains)
    assert (found.representative[found.picks] == found.picks).all()
    assert (np.bincount(found.representative, minlength=count)[found.picks] == found.weights).all()
    assert found.weights.sum() == count
    assert np.isfinite([*found.gains, *found.votes, *found.distance]).all()


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("size", [1, 2, 17, 221, 10**6])
def test_exactly_size_come_back(few, method, size):
    found = sample(few[0], size=size, method=method)
    assert len(found.picks) == found.settings.used["SIZE"] == min(size, 221)
    assert_consistent(found, 221)


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize(("copies", "size"), [(1, 1), (2, 2), (1000, 40), (2100, 1100)])
def test_identical_tracks_give_one_pick_or_as_many_as_asked(few, method, copies, size):
    tracks = few[0].take(np.zeros(copies, int))
    assert len(sample(tracks, method=method).picks) == 1
    found = sample(tracks, size=size, method=method)
    assert len(found.picks) == size
    assert not found.distance.any()
    assert_consistent(found, copies)


@pytest.mark.parametrize("method", Method)
def test_the_representative_is_the_pick_with_the_least_gap(few, method):
    found = sample(few[0], size=15, method=method)
    matrix = all_gaps(few[0], found.picks)
    assert (found.representative == found.picks[matrix.argmin(axis=0)]).all()
    np.testing.assert_allclose(found.distance, matrix.min(axis=0))


def test_a_large_sample_has_exact_representatives_and_fits_better_than_chance(many):
    found = sample(many[0], size=1400)
    shapes = many[0].shapes()
    assert_consistent(found, len(shapes))
    np.testing.assert_allclose(found.distance, distances.nearest(shapes, shapes[found.picks])[1])
    assert found.distance.mean() < 0.86 * distances.nearest(shapes, shapes[:1400])[1].mean()


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        *(("few", {"axis": axis, "method": method}) for axis in Axis for method in Method),
        ("many", {}),
        ("many", {"size": 1200, "axis": Axis.TIME_OF_DAY}),
    ],
)
def test_the_order_of_the_tracks_changes_nothing(request, data, settings):
    tracks = request.getfixturevalue(data)[0]
    order = np.random.default_rng(1).permutation(len(tracks))
    a, b = sample(tracks, **settings), sample(tracks.take(order), **settings)
    np.testing.assert_array_equal(a.picks, order[b.picks])
    np.testing.assert_array_equal(a.gains, b.gains)
    np.testing.assert_array_equal(a.votes[order], b.votes)
    np.testing.assert_array_equal(a.distance[order], b.distance)
    np.testing.assert_array_equal(a.representative[order], order[b.representative])
    np.testing.assert_array_equal(np.sort(a.segments.votes), np.sort(b.segments.votes))


def test_a_change_of_units_changes_only_the_distances():
    tracks = wanderers(150, seed=4)
    a, b = sample(tracks), sample(replace(tracks, xy=tracks.xy / 1024))
    np.testing.assert_allclose(a.votes, b.votes)
    assert np.mean(a.picks == b.picks) > 0.9  # either of a lone pair of tracks fits as well
    assert a.distance.mean() == pytest.approx(1024 * b.distance.mean())


def test_the_sample_and_its_prefixes_fit_as_well_as_facility_location():
    tracks = wanderers(400, seed=0)
    matrix = all_gaps(tracks, range(400))
    picks, peers = sample(tracks, size=30).picks, facility_location(matrix, 30)
    ours, theirs = matrix[picks].min(axis=0), matrix[peers].min(axis=0)
    assert ours.mean() < 1.1 * theirs.mean()
    assert np.percentile(ours, 95) < np.percentile(theirs, 95)
    for size in (1, 3, 10):
        assert matrix[picks[:size]].min(0).mean() < 1.1 * matrix[peers[:size]].min(0).mean()


@pytest.mark.parametrize("data", ["few", "many"])
def test_no_route_is_lost(request, data):
    tracks, routes = request.getfixturevalue(data)
    for size in (2 * len(set(routes)), None):
        assert set(routes[sample(tracks, size=size).picks]) == set(routes)


def test_tiny_routes_keep_picks_among_busy_ones():
    tracks, routes = generate([*[8000] * 2, *[3] * 6], fixes=5, seed=1)
    assert set(routes[sample(tracks, size=16).picks]) == set(range(8))


def test_the_automatic_size_follows_the_routes_and_not_the_tracks():
    small, large = (len(sample(generate([n] * 12, fixes=8)[0]).picks) for n in (45, 450))
    assert 12 <= small <= 0.15 * 540
    assert large <= 2 * small


@pytest.mark.parametrize("delay", [0, 1, 2])
def test_the_automatic_size_holds_hundreds_of_routes(delay):
    tracks, routes = generate([20] * 450, fixes=5)
    tracks = replace(tracks, t=tracks.t + delay)  # other times give other draws
    assert len(set(routes[sample(tracks).picks])) == 450


def test_distances_are_on_the_ground_across_the_globe():
    starts = [(179.5, 0), (0, 88), (-90, -60), (60, 10)]
    lines = [
        [[x, y + 0.01 * i], [(x + 181) % 360 - 180, y + 0.01 * i]]
        for x, y in starts
        for i in range(3)
    ]
    found = sample(Trajectories.from_lines(lines, geographic=True), size=4)
    assert sorted(found.picks) == [1, 4, 7, 10]
    np.testing.assert_allclose(np.delete(found.distance, found.picks), 1111, rtol=0.01)


@pytest.mark.parametrize("axis", [Axis.TIME_OF_DAY, Axis.LIFESPAN])
def test_time_axes_keep_a_rare_hour_on_a_busy_route(axis):
    tracks = generate([100], fixes=10)[0]
    evening = np.arange(100) < 5
    t = 86400 * 19000 + np.where(evening, 20, 8)[:, None] * 3600.0 + 60 * np.arange(10)
    found = sample(replace(tracks, t=t.ravel()), size=2, axis=axis)
    assert (evening[found.representative] == evening).all()


def test_the_time_of_day_wraps_at_midnight():
    tracks = generate([90], fixes=10)[0]
    hours = np.repeat([23.7, 48.1, 12], 30)
    t = 86400 * 19000 + hours[:, None] * 3600 + 60 * np.arange(10)
    found = sample(replace(tracks, t=t.ravel()), size=2, axis=Axis.TIME_OF_DAY)
    assert sorted(found.weights) == [30, 60]


@pytest.mark.parametrize("axis", Axis)
def test_segments_tile_each_track_and_span_no_pause(axis):
    tracks = wanderers(60, seed=1, pauses=True)
    track, number, start, end, votes = astuple(sample(tracks, size=5, axis=axis).segments)
    assert (start < end).all()
    assert (end[:-1] <= start[1:]).all()
    assert (tracks.offsets[track] <= start).all()
    assert (end <= tracks.offsets[track + 1] - 1).all()
    assert (number == np.arange(len(track)) - np.searchsorted(track, track) + 1).all()
    assert (votes >= 1).all()
    step = np.arange(len(tracks.xy) - 1)[:, None]
    covered = np.clip(np.minimum(end, step + 1) - np.maximum(start, step), 0, 1).sum(axis=1)
    drawn = ~tracks.jumps[1:] & ~np.isin(step[:, 0] + 1, tracks.offsets)
    np.testing.assert_allclose(covered, drawn, atol=1e-9)


def test_nothing_is_voted_for_across_a_pause():
    paused = [[0, 0], [10, 0], [990, 0], [1000, 0]]
    tracks = Trajectories.from_lines([paused, [[400, 0], [600, 0]]])
    found = sample(replace(tracks, jumps=np.arange(6) == 2), periods=1, cell_size=10)
    assert found.votes.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("axis", "stray"),
    [(Axis.DISTANCE, "place"), *((axis, "time") for axis in list(Axis)[1:])],
)
def test_a_stray_fix_hardly_changes_the_other_tracks(few, axis, stray):
    tracks = few[0]
    xy, t = tracks.xy.copy(), tracks.t.copy()
    (xy if stray == "place" else t)[0] = 0
    a, b = (sample(each, size=20, axis=axis) for each in (tracks, replace(tracks, xy=xy, t=t)))
    assert b.settings.used == pytest.approx(a.settings.used, rel=0.01)
    assert np.median(np.abs(b.votes / a.votes - 1)) < 0.05
    assert b.distance[1:].mean() < 1.1 * a.distance[1:].mean()
    assert (b.segments.track == 0).sum() <= a.settings.used["PERIODS"] + 2


def test_two_fix_tracks_are_one_region_each():
    lines = np.random.default_rng(0).random((300, 2, 2))
    found = sample(Trajectories.from_lines(list(lines)), size=10)
    assert found.settings.used["PERIODS"] == 1
    assert found.segments.start.tolist() == list(range(0, 600, 2))


def test_settings_are_recorded_and_the_published_method_ignores_reach(few):
    given = {
        "periods": 7,
        "cell_size": 300,
        "sigma": 0.2,
        "delta_v": 0.3,
        "delta_d": 0.4,
        "reach": 5,
    }
    expected = {"SIZE": 3, **{name.upper(): value for name, value in given.items()}}
    assert astuple(sample(few[0], size=3, **given).settings) == (expected, ())
    del expected["REACH"]
    published = sample(few[0], size=3, method=Method.PUBLISHED, **given)
    assert astuple(published.settings) == (expected, ("REACH",))


@pytest.mark.parametrize(
    "settings",
    [
        {"size": 0},
        {"axis": 4},
        {"method": 2},
        {"periods": 10**9},
        {"cell_size": 1e-9},
        {"sigma": 0},
        {"sigma": np.nan},
        {"delta_v": -1},
        {"delta_d": 2},
        {"reach": -1},
    ],
)
def test_an_absurd_setting_is_refused_by_name(few, settings):
    with pytest.raises(InputError, match=rf"^{next(iter(settings)).upper()} [^\n]*$"):
        sample(few[0], **settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"cell_size": 1e15},
        {"cell_size": 0.05, "reach": 0},
        {"sigma": 0.001, "method": Method.PUBLISHED},
        {"delta_v": 1e15, "delta_d": 1},
        {"delta_v": 0, "delta_d": 0, "reach": 10**6},
        {"periods": 200},
    ],
)
def test_an_extreme_setting_still_gives_a_sample(settings):
    found = sample(wanderers(25, seed=0, pauses=True), size=9, **settings)
    assert len(found.picks) == 9
    assert_consistent(found, 25)


def test_an_axis_that_the_time_cannot_give_is_refused(few):
    tracks = few[0]
    first = np.arange(len(tracks.t)) < tracks.offsets[1]
    for axes, changes in [
        (list(Axis)[1:], {"t": None}),
        (list(Axis)[1:], {"t": np.where(first, np.nan, tracks.t)}),
        ([Axis.DURATION], {"t": np.where(first, 5.0, tracks.t)}),
        ([Axis.LIFESPAN], {"t": np.ones(len(first))}),
        ([Axis.TIME_OF_DAY], {"clock": False}),
    ]:
        changed = replace(tracks, **changes)
        assert len(sample(changed, size=3).picks) == 3
        for axis in axes:
            with pytest.raises(InputError, match="AXIS"):
                sample(changed, axis=axis)


def test_input_past_a_size_limit_is_refused(many):
    with pytest.raises(InputError, match="automatic METHOD"):
        sample(many[0], method=Method.PUBLISHED, periods=100)
    with pytest.raises(InputError, match="lower PERIODS"):
        sample(generate([20_000], fixes=2)[0], periods=1000)
    years = replace(generate([1], fixes=2000)[0], t=np.arange(2000) * 80_000.0)
    with pytest.raises(InputError, match="lower PERIODS"):
        sample(years, axis=Axis.TIME_OF_DAY, periods=24)


@pytest.mark.parametrize(
    "settings", [{}, {"size": 1300}, {"method": Method.PUBLISHED, "periods": 2}]
)
def test_progress_rises_to_one(many, settings):
    sampling, drawing = [], []
    found = sample(many[0], progress=sampling.append, **settings)
    curves(many[0], found, drawing.append)
    for fractions in (sampling, drawing):
        assert np.diff([0, *fractions]).min() > -1e-12
        assert fractions[-1] == 1


@pytest.mark.parametrize("moment", [0, 0.3, 0.7, 0.95])
def test_a_run_can_be_cancelled(few, moment):
    with pytest.raises(CancelledError):
        sample(few[0], progress=lambda fraction: fraction >= moment)


@pytest.mark.parametrize("method", Method)
def test_curves_pass_through_the_sample_and_beyond(few, method):
    found = sample(few[0], size=12, method=method)
    curve = curves(few[0], found)
    assert curve.sizes.tolist() == list(range(1, 23))
    np.testing.assert_array_equal(curve.gain[:12], found.gains)
    prefixes = np.minimum.accumulate(all_gaps(few[0], found.picks)).mean(axis=1)
    np.testing.assert_allclose(curve.coverage[:12], 1 - prefixes / prefixes[0])
    assert (np.diff(curve.coverage) > 0).all()


@pytest.mark.parametrize("axis", Axis)
@pytest.mark.parametrize("tracks", [[0], [0, 0, 0], [0, 1, 2]])
def test_a_sample_of_everything_has_full_coverage(few, tracks, axis):
    chosen = few[0].take(np.array(tracks))
    curve = curves(chosen, sample(chosen, size=3, axis=axis))
    assert curve.sizes[-1] == len(tracks)
    assert curve.coverage[-1] == pytest.approx(1)
