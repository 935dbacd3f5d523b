"""The search finds what a plain comparison of every pair finds."""

import numpy as np
import pytest

from trajsift.core import CancelledError
from trajsift.core.base.neighbours import Index
from trajsift.core.base.progress import Progress


def between(queries, points):
    return np.linalg.norm(queries[:, None] - points, axis=2)


def scattered(rng, count, dimensions):
    """Clumps of very different sizes, far from the origin as points on the Earth are."""
    clumps = rng.integers(8, size=count)
    centres, sizes = rng.normal(6e6, 1e4, (8, dimensions)), 10 ** rng.uniform(1, 4, (8, 1))
    return centres[clumps] + sizes[clumps] * rng.normal(size=(count, dimensions))


@pytest.mark.parametrize("seed", range(12))
def test_the_nearest_points_are_those_of_a_plain_search(seed):
    rng = np.random.default_rng(seed)
    size = (1, 5, 127, 128, 129, 700, 3000, 9000)[seed % 8]
    dimensions, count = (2, 3, 7, 13)[seed // 3], (1, 6, 48, 128, 200)[seed % 5]
    points, queries = np.split(scattered(rng, size + 300, dimensions), [size])
    queries[:5] *= rng.uniform(0.5, 2, (5, dimensions))
    found, plain = Index(points).nearest(queries, count), between(queries, points)
    np.testing.assert_allclose(found.apart, np.sort(plain)[:, :count], rtol=1e-9)
    np.testing.assert_array_equal(found.rows, plain.argsort()[:, :count])


def test_points_beyond_the_limit_are_left_out():
    points = scattered(np.random.default_rng(0), 1500, 2)
    found, plain = Index(points).nearest(points, 20, within=30), between(points, points)
    inside = np.sort(plain)[:, :20] < 30
    assert 0.1 < inside.mean() < 0.9
    np.testing.assert_array_equal(found.rows, np.where(inside, plain.argsort()[:, :20], 1500))
    np.testing.assert_array_equal(np.isfinite(found.apart), inside)


def test_its_own_points_find_themselves_first_in_any_order():
    rng = np.random.default_rng(1)
    points, rows = scattered(rng, 2000, 12), rng.permutation(2000)[:900]
    found = Index(points).around(rows, 5)
    np.testing.assert_array_equal(found.rows, between(points[rows], points).argsort()[:, :5])
    assert not found.apart[:, 0].any()


def test_copies_give_distinct_rows():
    points = np.repeat([[0.0, 0], [3, 4]], 1000, axis=0)
    found = Index(points).nearest(np.array([[0.0, 0], [6, 8]]), 10)
    assert found.apart.tolist() == [[0] * 10, [5] * 10]
    assert len(np.unique(found.rows)) == 20


def test_no_queries_give_no_rows():
    assert Index(np.eye(3)).nearest(np.empty((0, 3)), 2).rows.shape == (0, 2)


def test_a_search_can_be_cancelled():
    with pytest.raises(CancelledError):
        Index(np.eye(3)).nearest(np.eye(3), 2, Progress(lambda _: True))
