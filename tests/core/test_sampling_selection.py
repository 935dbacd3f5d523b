"""What each stage of automatic selection is for."""

import doctest
import importlib
from dataclasses import replace

import numpy as np
import pytest
from cover import cover
from plain_sampling import wanderers

from trajsift.core import Axis, Method, Trajectories, generate, sample
from trajsift.core.base import distances
from trajsift.core.sampling import curves, medoids, swaps, traffic
from trajsift.core.sampling import size as sizing
from trajsift.core.voting import sytra, votes


def street_trips(count, seed, variety=0.0):
    """Trips between corners of a street grid, which share some streets and fit one another ill."""
    rng = np.random.default_rng(seed)
    corners = 100 * np.rint(
        rng.normal(0, 3, (count, 3, 2)) * rng.lognormal(0, variety, (count, 1, 1))
    )
    stairs = np.stack([corners[:, [0, 1, 1, 2, 2], 0], corners[:, [0, 0, 1, 1, 2], 1]], axis=-1)
    return Trajectories.from_lines(list(stairs + rng.normal(0, 2, stairs.shape)))


def ferries_among_boats(ferries):
    """Each ferry is one track that crosses a short lane many times, amid 400 single passages."""
    rng = np.random.default_rng(0)
    boats = rng.normal([(0, 0), (0, 8000)], 100, (400, 2, 2))
    boats[..., 0] += 2000 * rng.integers(-2, 3, (400, 1))
    lanes = [np.tile([(800, y), (1200, y)], (70, 1)) for y in 3000 + 150 * np.arange(ferries)]
    return Trajectories.from_lines([*lanes, *boats])


def plain_greedy(costs, weights, size):
    paid, picks = np.full(len(costs), np.inf), []
    for _ in range(size):
        picks.append(int((weights @ np.minimum(costs, paid[:, None])).argmin()))
        paid = np.minimum(paid, costs[:, picks[-1]])
    return picks


@pytest.mark.parametrize("name", ["pipeline", "medoids"])
def test_the_examples_run(name):
    failed, tried = doctest.testmod(importlib.import_module(f"trajsift.core.sampling.{name}"))
    assert tried
    assert not failed


def test_greedy_equals_a_full_search_at_each_step():
    rng = np.random.default_rng(0)
    costs, weights = rng.integers(0, 2**24, (150, 40)).astype(np.float32), rng.integers(1, 9, 150)
    picks, totals = medoids.greedy(costs, weights.astype(float), 15)
    assert picks.tolist() == plain_greedy(costs.astype(float), weights, 15)
    assert totals.tolist() == (weights @ np.minimum.accumulate(costs[:, picks], axis=1)).tolist()


@pytest.mark.parametrize("levels", [2, 2**24])
@pytest.mark.parametrize("size", [1, 2, 7])
def test_the_ledger_prices_every_swap_exactly(levels, size):
    rng = np.random.default_rng(size)
    costs = rng.integers(0, levels, (150, 30)).astype(np.float32)
    weights, picks = rng.integers(1, 9, 150).astype(float), np.arange(size)
    ledger = medoids.Ledger(costs, weights, picks)
    for slot, newcomer in zip(rng.integers(0, size, 20), range(size, 30)):
        ledger.swap(slot, newcomer)
        picks[slot] = newcomer
        assert ledger.total == weights @ costs[:, picks].min(axis=1)
        for each in range(size):
            rest = costs[:, np.delete(picks, each)].min(axis=1, initial=np.inf, keepdims=True)
            assert (ledger.after(each) == weights @ np.minimum(costs, rest)).all()


@pytest.mark.parametrize(("seed", "variety"), [(0, 0), (1, 0.7)])
def test_the_sample_covers_more_than_facility_location_and_fits_about_as_well(seed, variety):
    tracks = street_trips(500, seed, variety)
    gaps = distances.all_gaps(tracks.shapes(), tracks.shapes())
    ours, theirs = sample(tracks, size=25).picks, np.array(plain_greedy(gaps, np.ones(500), 25))
    shown, plainly = (cover(tracks, tracks.take(picks), 20) for picks in (ours, theirs))
    fit, plain_fit = (gaps[:, picks].min(axis=1) for picks in (ours, theirs))
    assert shown > plainly + 0.1
    assert fit.mean() < 1.09 * plain_fit.mean()
    assert np.percentile(fit, 95) < 0.97 * np.percentile(plain_fit, 95)


def test_the_first_picks_of_a_large_sample_cover_as_much_as_a_small_sample_does():
    tracks = street_trips(500, seed=0)
    first, small = sample(tracks, size=300).picks[:12], sample(tracks, size=12).picks
    assert cover(tracks, tracks.take(first), 20) > 0.95 * cover(tracks, tracks.take(small), 20)


def test_raising_the_price_of_cover_buys_more_of_it(monkeypatch):
    tracks = street_trips(500, seed=1, variety=0.7)
    raised = sample(tracks, size=25).picks
    monkeypatch.setattr(swaps, "_PRICES", (1,))
    fixed = sample(tracks, size=25).picks
    assert cover(tracks, tracks.take(raised), 20) > cover(tracks, tracks.take(fixed), 20)


def test_one_track_that_makes_a_busy_lane_wins_an_early_pick():
    assert 0 in sample(ferries_among_boats(1), size=40).picks[:12]


@pytest.mark.parametrize("poor_first_guess", [False, True])
def test_the_automatic_size_leaves_no_busy_lane_out(monkeypatch, poor_first_guess):
    if poor_first_guess:
        monkeypatch.setattr(sizing, "_SPARE", 0)
    assert set(range(20)) <= set(sample(ferries_among_boats(20)).picks)


def test_lone_tracks_are_not_busy_lanes():
    assert len(sample(wanderers(100, seed=0)).picks) < 50


def test_the_automatic_size_shows_the_spread_of_a_single_corridor():
    assert 12 < len(sample(generate([500], fixes=8)[0]).picks) < 50


def test_a_stray_fix_does_not_shrink_the_automatic_size():
    tracks = generate([120, 60, 30, 8, 3], fixes=20, geographic=True)[0]
    strayed = replace(tracks, xy=np.vstack([(0, 0), tracks.xy[1:]]))
    assert len(sample(strayed).picks) > 0.8 * len(sample(tracks).picks)


@pytest.mark.parametrize("tracks", [ferries_among_boats(12), wanderers(100, seed=0)])
def test_giving_the_automatic_size_gives_the_same_sample(tracks):
    picks = sample(tracks).picks
    assert sample(tracks, size=len(picks)).picks.tolist() == picks.tolist()


def test_the_automatic_size_makes_room_for_many_rare_routes():
    tracks, routes = generate([*[4000] * 2, *[3] * 60], fixes=5, seed=1)
    assert len(set(routes[sample(tracks).picks])) == 62


def test_a_lone_track_is_no_rare_route():
    tracks, routes = generate([*[1000] * 2, *[1] * 20], fixes=5, seed=1)
    assert (routes[sample(tracks, size=6).picks] < 2).sum() >= 4


def test_a_rare_route_ousts_no_main_route():
    tracks, routes = generate([*[300] * 3, *[3] * 3], fixes=5)
    assert set(routes[sample(tracks, size=3).picks]) == {0, 1, 2}


def test_very_long_tracks_get_a_bounded_number_of_stations(monkeypatch):
    counts, buckets = [], traffic.Buckets

    def counted(stations, *rest):
        counts.append(len(stations))
        return buckets(stations, *rest)

    monkeypatch.setattr(traffic, "Buckets", counted)
    short, long = [(0, 0), (10, 0)], np.tile([(0, 5), (1000, 5)], (20_000, 1))
    for lines in ([short] * 20 + [long], [long] * 3):
        sample(Trajectories.from_lines(lines), size=2)
    assert max(counts) < 400_000


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("geographic", [False, True])
@pytest.mark.parametrize("slow", ["throughout", "at first"])
def test_the_duration_axis_tells_slow_tracks_from_fast_ones(method, geographic, slow):
    tracks = generate([100], fixes=20, geographic=geographic)[0]
    odd, shares = np.arange(100) < 8, np.linspace(0, 1, 20)
    pace = 1.5 * shares if slow == "throughout" else np.sqrt(shares)
    tracks = replace(tracks, t=(600 * np.where(odd[:, None], pace, shares)).ravel())
    found = sample(
        tracks, size=2 if method == Method.AUTOMATIC else 95, axis=Axis.DURATION, method=method
    )
    assert (odd[found.representative] == odd).all()
    shapes = tracks.shapes()
    np.testing.assert_allclose(found.distance, distances.gap(shapes, shapes[found.representative]))
    assert not odd[sample(tracks, size=2).picks].all()


def test_the_picks_cost_no_segments_and_have_the_same_votes_either_way(monkeypatch):
    tracks = generate([700] * 3, fixes=12)[0]
    with monkeypatch.context() as patched:
        patched.delattr(sytra, "merge")
        found = sample(tracks, size=10)
    np.testing.assert_allclose(found.pick_votes, found.votes[found.picks])


@pytest.mark.parametrize("method", Method)
def test_the_votes_of_a_track_are_the_mean_of_its_segments(method):
    tracks = wanderers(40, seed=3)
    found = sample(tracks, size=5, method=method)
    segments, along = found.segments, np.cumsum(tracks.steps)
    start, end = (
        np.interp(at, np.arange(len(along)), along) for at in (segments.start, segments.end)
    )
    means = np.bincount(segments.track, segments.votes * (end - start)) / tracks.lengths
    np.testing.assert_allclose(found.votes, means, rtol=1e-5)


def test_the_picks_of_far_apart_routes_get_exact_votes():
    places = np.repeat(1000.0 * np.arange(40), 100)[:, None, None]
    lines = places + np.random.default_rng(0).normal([(0, 0), (100, 0)], 2, (4000, 2, 2))
    found = sample(Trajectories.from_lines(list(lines)), size=40)
    election = found.election
    picks = election.regions.of_tracks(np.argsort(election.order)[found.picks])
    exact = votes.vote(election.regions, election.options.kernel, picks)
    np.testing.assert_allclose(found.pick_votes, exact, rtol=1e-4)


@pytest.mark.parametrize("geographic", [False, True])
def test_the_search_for_the_nearest_pick_is_exact(geographic):
    shapes = generate([100] * 8, fixes=8, geographic=geographic)[0].shapes()
    shapes[0] *= -1  # a stray track, far from the rest
    gaps = distances.gap(shapes[:, None], shapes[:200])
    found, least = distances.nearest(shapes, shapes[:200])
    np.testing.assert_array_equal(found, gaps.argmin(axis=1))
    np.testing.assert_allclose(least, gaps.min(axis=1))


def test_the_cover_curve_agrees_with_a_plain_measure():
    tracks = street_trips(300, seed=2)
    found = sample(tracks, size=20)
    curve = curves(tracks, found)
    for size in (1, 5, 20):
        plain = cover(tracks, tracks.take(found.picks[:size]), curve.width)
        assert curve.cover[size - 1] == pytest.approx(plain, abs=0.04)


@pytest.mark.parametrize("axis", [Axis.DISTANCE, Axis.DURATION])
@pytest.mark.parametrize("moving", [0, 1, 5])
def test_tracks_that_never_move_can_be_sampled(axis, moving):
    lines = [[(i, 0), (i, 10 * (i < moving))] for i in range(6)]
    tracks = replace(Trajectories.from_lines(lines), t=np.arange(12.0))
    assert len(sample(tracks, size=3, axis=axis).picks) == 3
    assert len(sample(tracks, axis=axis).picks)
