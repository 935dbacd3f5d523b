"""The same tracks give the same sample, on any processor and in any CRS."""

from dataclasses import replace

import numpy as np
import pytest
from plain_sampling import wanderers

from trajsift.core import Axis, Method, Trajectories, generate, sample


def nudged(tracks):
    """Move every coordinate in its last bit, up or down."""
    towards = np.random.default_rng(0).choice([-np.inf, np.inf], tracks.xy.shape)
    return replace(tracks, xy=np.nextafter(tracks.xy, towards))


def lattice():
    """Tracks in whole pixels and without times, many of which tie exactly or are copies."""
    corners = np.random.default_rng(0).integers(0, 6, (1700, 1, 2)) * 10
    bends = np.random.default_rng(1).integers(1, 4, (1700, 3, 2)).cumsum(axis=1)
    return Trajectories.from_lines(list(corners + 10 * bends))


few = generate([120, 60, 30, 8, 3], fixes=20, geographic=True)[0]
many = generate([150] * 12, fixes=8, geographic=True)[0]


@pytest.mark.parametrize(
    ("tracks", "settings"),
    [
        *((few, {"axis": axis, "method": method}) for axis in Axis for method in Method),
        (wanderers(150, seed=4, pauses=True), {}),
        (many, {"size": 900}),
        (replace(many, t=None), {}),
        (lattice(), {}),
        (generate([20] * 450, fixes=5)[0], {}),
    ],
)
def test_the_last_bit_of_every_coordinate_changes_no_pick(tracks, settings):
    a, b = sample(tracks, **settings), sample(nudged(tracks), **settings)
    # A copy of a track may stand in for it.
    np.testing.assert_array_equal(tracks.take(a.picks).xy, tracks.take(b.picks).xy)
    np.testing.assert_allclose(a.pick_votes, b.pick_votes, rtol=1e-4)
    np.testing.assert_allclose(a.distance, b.distance, atol=1e-6)


@pytest.mark.parametrize("tracks", [few, many, replace(few, t=None)])
def test_the_picks_stay_in_a_projection_saved_to_the_millimetre(tracks):
    cosine, sine = 0.9996 * np.cos(0.03), 0.9996 * np.sin(0.03)  # as UTM scales and turns
    xy = tracks.flattened().xy @ [[cosine, sine], [-sine, cosine]] + [500_000, 6_000_000]
    a, b = sample(tracks), sample(replace(tracks, xy=xy.round(3), geographic=False))
    assert len(np.intersect1d(a.picks, b.picks)) >= 0.95 * max(len(a.picks), len(b.picks))
