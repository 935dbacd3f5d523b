"""Each step of the paper against a plain version of it."""

import sys
from dataclasses import replace

import numpy as np
import plain_clustering as plain
import pytest
import pywt

from trajsift.core.base.distances import squared_distances
from trajsift.core.base.errors import InputError, MissingPackageError
from trajsift.core.base.method import Method
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.clustering import cluster
from trajsift.core.clustering.dominant import affinities, dominant_sets
from trajsift.core.clustering.features import directions, histograms, smoothed
from trajsift.core.clustering.published import MOST_TRACKS, split_each
from trajsift.core.clustering.smoothing import filters_of, smooth
from trajsift.core.synthetic import generate


def walks(counts, seed=0):
    rng = np.random.default_rng(seed)
    return [np.cumsum(rng.normal(0.3, 1, (count, 2)), axis=0) for count in counts]


def describe(tracks, points=20, bins=24, levels=0):
    positions = smoothed(tracks, filters_of("sym4"), levels, points)
    return positions, directions(positions, bins, soft=False)


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in set(labels)}


@pytest.mark.parametrize("wavelet", ["sym4", "haar", "db2", "coif2", "bior2.2", "rbio3.5"])
@pytest.mark.parametrize("levels", [1, 2, 5])
def test_smoothing_equals_pywavelets(wavelet, levels):
    lines = walks([*range(2, 64), 257, 1000])
    expected = []
    for line in lines:
        depth = min(levels, pywt.dwt_max_level(len(line), wavelet))
        coarse, *details = pywt.wavedec(line, wavelet, "antireflect", depth, axis=0)
        bands = [coarse, *map(np.zeros_like, details)]
        expected.append(pywt.waverec(bands, wavelet, "antireflect", axis=0)[: len(line)])
    smoothed = smooth(Trajectories.from_lines(lines), filters_of(wavelet), levels)
    np.testing.assert_allclose(smoothed.xy, np.concatenate(expected), atol=1e-7)


def test_smoothing_does_not_cross_a_pause():
    parts = Trajectories.from_lines(walks([40, 50]))
    paused = replace(parts, offsets=np.array([0, 90]), jumps=np.arange(90) == 40)
    filters = filters_of("sym4")
    np.testing.assert_allclose(smooth(paused, filters, 2).xy, smooth(parts, filters, 2).xy)


def test_smoothing_has_no_seam_at_the_antimeridian():
    line = np.column_stack([(np.linspace(179, 181, 60) + 180) % 360 - 180, np.full(60, 40.0)])
    tracks = Trajectories.from_lines([line], geographic=True)
    np.testing.assert_allclose(smooth(tracks, filters_of("sym4"), 2).xy, line, atol=1e-3)


def test_only_other_wavelets_need_pywavelets(monkeypatch):
    monkeypatch.setitem(sys.modules, "pywt", None)
    tracks, _ = generate([10, 5])
    assert cluster(tracks).sizes.tolist() == [10, 5]
    with pytest.raises(MissingPackageError, match="PyWavelets"):
        cluster(tracks, wavelet="db2")


@pytest.mark.parametrize(("points", "bins"), [(20, 24), (7, 5)])
def test_features_equal_equations_3_to_9(points, bins):
    lines = walks([2, 3, 10, 50, 200])
    positions, trends = describe(Trajectories.from_lines(lines), points, bins)
    expected = [plain.trps(line, points) for line in lines]
    np.testing.assert_allclose(positions, expected, atol=1e-7)
    roots = np.sqrt([plain.tdh(each, bins) for each in expected])
    np.testing.assert_allclose(2 * trends**2, roots**2, atol=1e-12)
    np.testing.assert_allclose(squared_distances(trends, trends), 1 - roots @ roots.T, atol=1e-12)


def test_a_heading_on_a_bin_edge_is_shared():
    east = np.column_stack([np.arange(5.0), np.zeros(5)])[None]
    np.testing.assert_allclose(histograms(east, 4, soft=True), [[0, 0.5, 0.5, 0]])


def test_headings_are_from_the_local_compass_all_over_the_world():
    step = np.array([[0, 0], [0.01, 0.1]])
    lines = [step + start for start in np.array([(0, 0), (100, 60), (-170, -45)])]
    _, trends = describe(Trajectories.from_lines(lines, geographic=True))
    assert trends.argmax(axis=1).tolist() == [17, 17, 17]


@pytest.mark.parametrize("sigma", [0.5, 1, 3, 50])
def test_dominant_sets_meet_their_optimality_conditions(sigma):
    rng = np.random.default_rng(1)
    features, allowed = rng.normal(size=(20, 40, 2)), rng.random((20, 40)) < 0.8
    kernels = affinities(squared_distances(features, features), sigma)
    seeds = np.where(allowed, kernels.sum(axis=2), 0).argmax(axis=1)
    for x, points, usable in zip(dominant_sets(kernels, seeds, allowed), features, allowed):
        assert x.sum() == pytest.approx(1)
        assert x.min() >= 0
        assert not x[~usable].any()
        weights = plain.adjacency(points, sigma)
        excess = weights @ x - x @ weights @ x
        assert np.abs(excess[x > 0]).max() < 1e-5
        assert excess[usable].max() < 1e-5
        # A maximum and no saddle: the form is negative along the face of the simplex.
        face = np.eye(np.sum(x > 0)) - 1 / np.sum(x > 0)
        assert np.linalg.eigvalsh(face @ weights[np.ix_(x > 0, x > 0)] @ face).max() < 1e-9


@pytest.mark.parametrize("seed", range(4))
def test_splitting_equals_figure_2_with_the_replicator_equation(seed):
    rng = np.random.default_rng(seed)
    blobs = [rng.normal(centre, 0.3, (size, 3)) for centre, size in ((0, 16), (6, 8), (-7, 4))]
    features = np.concatenate(blobs)
    labels = split_each(features, np.zeros(28, dtype=int), 1.5, 1.0)
    assert partition(labels) == set(plain.split(features, np.arange(28), 1.5, 1.0))


@pytest.mark.parametrize("sigma", [1e-9, 0.1, 1, 1e15])
def test_splitting_ends_within_the_threshold_on_duplicates_and_ties(sigma):
    grid = np.stack(np.meshgrid(range(4), range(4)), -1).reshape(-1, 2).astype(float)
    features = np.tile(grid, (3, 1))
    labels = split_each(features, np.zeros(48, dtype=int), 1.2, sigma)
    assert max(plain.distances(features[list(rows)]).max() for rows in partition(labels)) <= 1.2


def test_published_groups_are_within_both_thresholds():
    tracks, _ = generate([40, 30, 20], fixes=40)
    result = cluster(tracks, method=Method.PUBLISHED, min_size=1, fine_threshold=1500)
    positions, trends = describe(tracks, levels=2)
    for rows in map(list, partition(result.coarse)):
        assert plain.distances(trends[rows]).max() <= 0.5 + 1e-9
    for rows in map(list, partition(result.labels)):
        assert plain.distances(positions[rows].reshape(len(rows), -1)).max() <= 1500
        assert len(set(result.coarse[rows])) == 1
    assert result.labels.min() == 0
    assert result.settings.used["FINE_SIGMA"] == pytest.approx(1500 * 70 / 30)


def test_published_refuses_too_many_tracks_before_any_work():
    tracks, _ = generate([MOST_TRACKS + 1], fixes=2)
    calls = []
    with pytest.raises(InputError, match=r"METHOD.*5000"):
        cluster(tracks, method=Method.PUBLISHED, progress=calls.append)
    assert not calls
