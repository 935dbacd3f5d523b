"""Stations and the local index, against plain geometry."""

import doctest
from dataclasses import replace

import numpy as np
import pytest

from trajsift.core import Trajectories
from trajsift.core.base import ground
from trajsift.core.voting import cells, index, stationing, stations
from trajsift.core.voting.buckets import Buckets


def walks(geographic, count=30):
    """Random walks of about 100 m a step; on the Earth they straddle the antimeridian."""
    rng = np.random.default_rng(1)
    lines = [rng.normal(0, 70, (rng.integers(2, 40), 2)).cumsum(axis=0) for _ in range(count)]
    if geographic:
        lines = [
            np.column_stack([(x / 6e4) % 360 - 180, 57 + y / 1e5])
            for x, y in map(np.transpose, lines)
        ]
    return Trajectories.from_lines(lines, geographic=geographic)


both = pytest.mark.parametrize("geographic", [False, True])


@pytest.mark.parametrize("module", [index, stationing])
def test_the_examples_run(module):
    failed, tried = doctest.testmod(module)
    assert tried
    assert not failed


@both
def test_stations_are_the_middles_of_equal_stretches(geographic):
    tracks = walks(geographic)
    spacing = np.linspace(20, 60, len(tracks))
    found = stations(tracks, spacing)
    for i in range(len(tracks)):
        rows, track = np.flatnonzero(found.track == i), tracks.take(np.array([i]))
        assert len(rows) == max(1, round(track.lengths[0] / spacing[i]))
        marks = track.resample(2 * len(rows) + 1)[0]
        chords = np.diff(marks[::2], axis=0)
        assert found.points[rows] == pytest.approx(marks[1::2], abs=1e-4)
        assert found.headings[rows] == pytest.approx(
            chords / ground.norm(chords)[:, None], abs=1e-4
        )
        assert found.length[rows].sum() == pytest.approx(track.lengths[0])
    fix, share = found.position.astype(int), found.position % 1
    placed = ground.between(tracks.points(fix), tracks.points(fix + 1), share)
    assert placed == pytest.approx(found.points, abs=1e-4)


def test_no_station_lies_in_a_pause_or_on_a_track_that_stands_still():
    lines = [[(5, 5), (5, 5)], [(0, 0), (20, 0), (50, 50), (100, 0), (100, 10)], [(1, 1), (1, 1)]]
    jumps = np.isin(np.arange(9), [4, 5])
    found = stations(replace(Trajectories.from_lines(lines), jumps=jumps), 10)
    assert found.points.tolist() == [[5, 0], [15, 0], [100, 5]]
    assert found.headings.tolist() == [[1, 0], [1, 0], [0, 1]]
    assert found.first.tolist() == [True, False, True]
    assert found.track.tolist() == [1, 1, 1]


@both
def test_the_index_finds_what_a_full_search_finds(geographic):
    found = stations(walks(geographic), 25)
    local = cells(found.points, found.headings, 25)
    assert ground.distance(local.points[local.cell], found.points).max() < 25 * np.sqrt(3)
    assert ground.dot(local.headings[local.cell], found.headings).min() > np.cos(np.radians(30))
    assert np.unique(local.cell).tolist() == list(range(len(local.points)))
    points, headings = found.points[::7], found.headings[::7]
    near = ground.distance(points[:, None], local.points) <= 50
    near &= headings @ local.headings.T >= np.sqrt(0.5)
    buckets = Buckets(local.points, 50, local.headings)
    assert np.array_equal(buckets.near(points, headings, index.SAME_WAY), np.nonzero(near))


@both
def test_the_cells_ignore_the_order_of_the_tracks(geographic):
    tracks = walks(geographic)
    both_ways = (stations(t, 50) for t in (tracks, tracks.take(np.arange(30)[::-1])))
    a, b = (cells(found.points, found.headings, 200) for found in both_ways)
    assert np.array_equal(a.points, b.points)
    assert np.array_equal(a.headings, b.headings)
    assert np.array_equal(np.bincount(a.cell), np.bincount(b.cell))


def test_a_fine_grid_may_span_the_world():
    lines = [[(x, y), (x + 1e-5, y)] for x, y in [(-170, -80), (10, 0), (100, 70), (100, 70)]]
    found = stations(Trajectories.from_lines(lines, geographic=True), 10)
    assert sorted(np.bincount(cells(found.points, found.headings, 0.005).cell)) == [1, 1, 2]
