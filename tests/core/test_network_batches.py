"""The searches and the matching go in batches, on two threads, which must not show in results."""

import numpy as np
import pytest

from trajsift.core import generate
from trajsift.core.networks import lanes, network
from trajsift.core.voting import buckets


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize(("points", "places"), [(300, 200), (0, 20), (20, 0), (1, 50)])
def test_buckets_find_the_pairs_that_a_full_search_does(monkeypatch, dimensions, points, places):
    monkeypatch.setattr(buckets, "_QUERIES", 16)
    rng = np.random.default_rng(0)
    points = rng.uniform(0, 10, (points, dimensions))
    places = rng.uniform(-8, 18, (places, dimensions))
    expected = np.nonzero(np.linalg.norm(places[:, None] - points, axis=2) <= 3)
    assert np.array_equal(buckets.Buckets(points, 3).near(places), expected)


def test_the_network_does_not_depend_on_the_size_of_its_batches(monkeypatch):
    tracks, _ = generate([30, 20, 20, 10])
    whole = network(tracks)
    monkeypatch.setattr(lanes, "_CELLS", 200)
    parts = network(tracks)
    assert len(whole) > 3
    assert parts.covered == pytest.approx(whole.covered)
    np.testing.assert_allclose(parts.links.xy, whole.links.xy, atol=1e-6)
    for name in ("track", "link", "start", "end"):
        np.testing.assert_allclose(getattr(parts.passages, name), getattr(whole.passages, name))
