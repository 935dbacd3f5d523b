"""Statistics by group, against NumPy's on each group alone."""

import doctest

import numpy as np
import pytest

from trajsift.core.base import groups


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("rows", [100, 10_000])
def test_quantiles_are_numpys_without_the_unlabelled_and_the_missing(seed, rows):
    rng = np.random.default_rng(seed)
    labels, values = rng.integers(-1, 30, rows), rng.normal(size=rows)
    values[rng.random(rows) < 0.2] = np.nan
    shares = np.array([0, 0.3, 0.5, 1])
    found = groups.quantiles(values, labels, shares, 33)
    assert found.shape == (4, 33)
    for label in range(33):
        own = values[(labels == label) & np.isfinite(values)]
        plain = np.quantile(own, shares) if len(own) else np.full(4, np.nan)
        np.testing.assert_allclose(found[:, label], plain)


def test_the_docstring_example_runs():
    assert doctest.testmod(groups) == (0, 1)
