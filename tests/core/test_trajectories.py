"""The container: heights, places along a track, and the order that settles ties."""

import doctest
from dataclasses import replace

import numpy as np
import pytest

from trajsift.core import Trajectories, generate
from trajsift.core.base import trajectories


def staircases():
    """Tracks of one length and one number of fixes, each also in reverse."""
    corners = [[(x, y), (x + 3, y), (x + 3, y + 4)] for x in range(9) for y in range(9)]
    mirrored = [[start, (start[0], end[1]), end] for start, _, end in corners]
    lines = corners + mirrored
    return Trajectories.from_lines(lines + [line[::-1] for line in lines])


timed = generate([200, 100], fixes=8, geographic=True)[0]
kinds = pytest.mark.parametrize("tracks", [timed, replace(timed, t=None), staircases()])


def test_the_examples_run():
    failed, tried = doctest.testmod(trajectories)
    assert tried
    assert not failed


def test_heights_stay_with_their_fixes():
    tracks = replace(timed, z=timed.xy[:, 0].copy())
    keep = np.arange(len(tracks.xy)) % 4 != 1
    for part in (tracks.take(np.array([7, 2])), tracks.edited(keep, [4]), tracks.edited(None, [4])):
        np.testing.assert_array_equal(part.z, part.xy[:, 0])


@kinds
def test_the_tie_order_ignores_the_order_of_the_rows(tracks):
    order = np.random.default_rng(0).permutation(len(tracks))
    np.testing.assert_array_equal(order[tracks.take(order).shuffled()], tracks.shuffled())


@kinds
def test_the_tie_order_ignores_the_last_bit(tracks):
    towards = np.random.default_rng(0).choice([-np.inf, np.inf], tracks.xy.shape)
    moved = replace(tracks, xy=np.nextafter(tracks.xy, towards))
    np.testing.assert_array_equal(moved.fingerprints, tracks.fingerprints)


@pytest.mark.parametrize("tracks", [timed, replace(timed, t=None)])
def test_the_tie_order_survives_a_projection(tracks):
    assert np.mean(tracks.flattened().fingerprints == tracks.fingerprints) > 0.99


@kinds
def test_the_tie_order_is_as_good_as_random(tracks):
    assert len(set(tracks.fingerprints)) == len(tracks)
    for key in (np.arange(len(tracks)), tracks.xy[tracks.offsets[:-1], 0]):
        assert abs(np.corrcoef(key, tracks.fingerprints.astype(float))[0, 1]) < 0.2
