"""Each step of the sampling paper equals its plain transcription."""

from dataclasses import astuple

import numpy as np
import plain_sampling as plain
import pytest

from trajsift.core.base.method import Method
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.sampling import Axis, sample
from trajsift.core.synthetic import generate
from trajsift.core.voting import kernel, sytra, votes
from trajsift.core.voting.axes import Periods
from trajsift.core.voting.kernel import Kernel
from trajsift.core.voting.regions import approximate


def regions_of(tracks, axis=Axis.DISTANCE, periods=6, cell_size=12.0):
    return approximate(tracks, Periods.of(tracks, axis, periods), cell_size)


def assert_same_regions(found, expected):
    assert [len(track) for track in found] == [len(track) for track in expected]
    rows = [[np.hstack(astuple(r)) for track in each for r in track] for each in (found, expected)]
    np.testing.assert_allclose(*rows, atol=1e-5)


@pytest.fixture
def small_blocks(monkeypatch):
    """Make a few tracks take every path that many would."""
    monkeypatch.setattr(votes, "_BUCKET", 8)
    monkeypatch.setattr(kernel, "_BLOCK", 200)
    monkeypatch.setattr(kernel, "_VOTERS", 50)
    monkeypatch.setattr(kernel, "_MOST_LAYERS", 7)
    monkeypatch.setattr(sytra, "_LINES", 250)


@pytest.mark.parametrize("pauses", [False, True])
@pytest.mark.parametrize("axis", Axis)
def test_aptra_equals_definition_1(axis, pauses):
    tracks = plain.wanderers(40, seed=axis, pauses=pauses)
    assert_same_regions(plain.listed(regions_of(tracks, axis)), plain.aptra(tracks, axis, 6, 12.0))


def test_a_box_holds_the_cells_crossed_between_fixes():
    tracks = Trajectories.from_lines([[[0, 0], [400, 0]]])
    regions = regions_of(tracks, periods=4, cell_size=10.0)
    assert (regions.high[0] - regions.low[0]).tolist() == [10] * 4


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("reach", [0, 1, 3])
@pytest.mark.parametrize("axis", Axis)
def test_the_index_equals_equations_3_to_7(axis, reach):
    tracks = plain.wanderers(14, seed=reach, pauses=True).take(np.array([*range(14), 3, 3]))
    regions = regions_of(tracks, axis)
    rule = Kernel(0.12, reach, regions.cycle)
    first = votes.vote(regions, rule, cap=votes.CAP)
    merged, _ = sytra.merge(regions, first, 0.5, 0.3)
    assert len(merged) < len(regions)
    for these, found in [(regions, first), (merged, votes.vote(merged, rule))]:
        expected = np.concatenate(plain.votes(plain.listed(these), rule))
        np.testing.assert_allclose(found - 1, expected, rtol=1e-4, atol=1e-9)


def test_a_region_that_outlasts_the_day_fills_it():
    tracks = plain.wanderers(12, seed=5)
    regions = regions_of(tracks, Axis.TIME_OF_DAY, periods=3)
    merged, _ = sytra.merge(regions, np.ones(len(regions)), 1, 0.6)
    assert (merged.high[2] - merged.low[2]).max() >= 3
    rule = Kernel(0.1, 0, 3)
    expected = np.concatenate(plain.votes(plain.listed(merged), rule))
    np.testing.assert_allclose(votes.vote(merged, rule) - 1, expected, rtol=1e-4)


def test_capped_votes_are_close_to_exact_ones():
    regions = regions_of(generate([300] * 10, fixes=15)[0], cell_size=400.0)
    rule = Kernel(0.1, 2)
    error = np.abs(votes.vote(regions, rule, cap=256) / votes.vote(regions, rule) - 1)
    assert 0 < np.median(error) < 0.05


def test_identical_tracks_get_exact_votes_under_the_cap():
    regions = regions_of(plain.wanderers(1, seed=0).take(np.zeros(500, int)))
    assert set(votes.vote(regions, Kernel(0.1, 2), cap=32)) == {500}


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize(("delta_v", "delta_d"), [(0.1, 0.1), (0.05, 0.3), (0.6, 0.45)])
@pytest.mark.parametrize("axis", [Axis.DISTANCE, Axis.DURATION, Axis.TIME_OF_DAY])
def test_sytra_equals_figure_6(axis, delta_v, delta_d):
    regions = regions_of(plain.wanderers(200, seed=7, pauses=True), axis, periods=7)
    given = np.random.default_rng(0).uniform(5, 8, len(regions))
    found = plain.listed(sytra.merge(regions, given, delta_v, delta_d)[0])[:50]
    each = zip(plain.listed(regions)[:50], np.split(given, regions.offsets[1:-1]))
    assert_same_regions(found, [plain.sytra(track, v, delta_v, delta_d) for track, v in each])


def test_a_detour_does_not_vanish_into_a_straight_segment():
    line = [[0, 0], [200, 0], [200, 100], [300, 100], [300, 0], [500, 0]]
    found = sample(Trajectories.from_lines([line]), periods=7, cell_size=1)
    np.testing.assert_allclose(found.segments.start, [0, 1, 2, 3, 4], atol=1e-6)


@pytest.mark.usefixtures("small_blocks")
@pytest.mark.parametrize("size", [None, 5, 24])
def test_the_published_method_equals_figures_4_and_7(size):
    tracks, rule = plain.wanderers(24, seed=11), Kernel(0.1, 0)
    first = plain.aptra(tracks, Axis.DURATION, 4, 9.0)
    merged = [plain.sytra(*pair, 0.1, 0.1) for pair in zip(first, plain.votes(first, rule))]
    matrix = plain.vote_matrix(merged, rule)
    track_votes = matrix.sum(axis=1) - 1
    picks, gains = plain.select(matrix, track_votes, size)

    found = sample(
        tracks, size=size, axis=Axis.DURATION, method=Method.PUBLISHED, periods=4, cell_size=9.0
    )
    np.testing.assert_allclose(found.votes, track_votes, rtol=1e-4)
    assert found.picks.tolist() == picks
    np.testing.assert_allclose(found.gains, gains, atol=1e-4)
    assert (min(gains) < 0) == (size == 24)


def test_automatic_gains_are_equation_8_in_rank_order():
    found = sample(plain.wanderers(30, seed=2), size=12, periods=4)
    election = found.election
    picked = election.regions.take(np.argsort(election.order)[found.picks])
    heard = np.tril(plain.vote_matrix(plain.listed(picked), election.options.kernel), -1).sum(1)
    np.testing.assert_allclose(found.gains, found.votes[found.picks] * (1 - heard), atol=1e-4)
