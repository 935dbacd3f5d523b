"""Assigning tracks to stored templates and to drawn routes."""

from dataclasses import replace

import numpy as np
import plain_clustering as plain
import pytest
from test_clustering import lanes

from trajsift.core.base.errors import CancelledError, InputError
from trajsift.core.base.trajectories import Trajectories
from trajsift.core.clustering import EXTRA_FIELDS, Templates, assign, cluster
from trajsift.core.clustering.columns import STORED_FIELDS, from_columns, to_columns
from trajsift.core.clustering.templates import EXTRA_TEXTS
from trajsift.core.synthetic import generate


def straight(*ends):
    return Trajectories.from_lines(np.reshape(ends, (-1, 2, 2)))


@pytest.fixture(scope="module")
def learnt():
    tracks, _ = generate([40, 30, 20, 10], fixes=30, geographic=True)
    return tracks, cluster(tracks)


def test_templates_of_format_1_follow_the_plain_rule():
    rng = np.random.default_rng(0)
    tracks = Trajectories.from_lines(np.cumsum(rng.normal(0.5, 1, (72, 6, 2)), axis=1))
    templates = Templates.from_tracks(
        tracks.take(np.arange(12)), rng.uniform(1, 3, 12), {"along": rng.random(12)}
    )
    expected = [plain.assign(shape, templates) for shape in tracks.shapes()]
    result = assign(tracks, templates)
    assert result.labels.tolist() == expected
    assert -1 in expected


def test_a_track_does_not_depend_on_its_batch(learnt):
    tracks, result = learnt
    for row in range(0, 100, 9):
        alone = assign(tracks.take(np.array([row])), result.templates)
        assert (alone.labels[0], alone.distance[0]) == (result.labels[row], result.distance[row])


def test_stored_fields_and_geometry_are_the_whole_model(learnt):
    tracks, result = learnt
    assert tuple(result.templates.extras) == EXTRA_FIELDS + EXTRA_TEXTS
    assert all(name.islower() and len(name) <= 10 for name in STORED_FIELDS)
    kept = np.array([3, 0])  # filtered and reordered
    stored = result.templates.take(kept)
    routes = tracks.take(result.template_tracks[kept])
    routes = replace(routes, xy=routes.xy.round(7))
    labels = assign(tracks, Templates.from_tracks(routes, stored.limits, stored.extras)).labels
    np.testing.assert_array_equal(labels, np.array([1, -1, -1, 0])[result.labels])


def test_wrong_way_and_off_route_tracks_are_unassigned_and_odd(learnt):
    tracks, result = learnt
    for xy in (tracks.xy[::-1], tracks.xy + np.array([0, 0.03])):
        found = assign(replace(tracks, xy=xy.copy()), result.templates)
        assert (found.labels == -1).all()
        assert found.oddness.min() > 1.5


def test_a_drawn_route_admits_a_tenth_of_its_length():
    templates = Templates.from_tracks(straight((0, 0), (100, 0)))
    result = assign(straight((0, 9), (100, 9), (0, 11), (100, 11)), templates)
    assert result.labels.tolist() == [0, -1]
    np.testing.assert_allclose(result.distance, [9, 11])
    assert result.nearest.tolist() == [0, 0]


def test_max_distance_replaces_the_limits():
    templates = Templates.from_tracks(straight((0, 0), (100, 0)))
    tracks = straight((0, 5), (100, 5), (0, 30), (100, 30))
    labels = [assign(tracks, templates, max_distance=d).labels.tolist() for d in (0, 4, 31)]
    assert labels == [[0, -1], [-1, -1], [0, 0]]


def test_a_track_keeps_to_its_lane_though_the_next_has_a_smaller_gap():
    templates = Templates.from_tracks(straight((0, 0), (100, 0), (8, 3), (108, 3)))
    assert assign(straight((8, 0), (108, 0)), templates).labels.tolist() == [0]


def test_a_track_is_partial_if_it_covers_a_third_of_its_route_but_not_all():
    templates = Templates.from_tracks(straight((0, 0), (100, 0)))
    ends = [(0, 100), (5, 98), (0, 70), (30, 75), (60, 100), (40, 60), (70, 0), (60, 160)]
    result = assign(straight([((a, 1), (b, 1)) for a, b in ends]), templates)
    assert result.labels.tolist() == [0] * 5 + [-1] * 3
    assert result.partial.tolist() == [False] * 2 + [True] * 3 + [False] * 3
    np.testing.assert_allclose(result.distance[2:5], 1, rtol=0.01)


def test_the_limit_shrinks_with_the_stretch():
    templates = Templates.from_tracks(straight((0, 0), (100, 0)))
    assert assign(straight((0, 4), (50, 4), (0, 6), (50, 6)), templates).labels.tolist() == [0, -1]


def test_min_part_can_refuse_partial_trips():
    road, half = straight((0, 0), (100, 0)), straight((0, 0), (50, 0))
    strict = Templates.from_tracks(road, extras={"min_part": [0.9]})
    assert assign(half, strict).labels.tolist() == [-1]


def test_a_long_round_trip_takes_in_no_short_hop_unless_stored_in_format_1():
    shuttle = Trajectories.from_lines([[(0, 0), (100, 0)] * 12 + [(0, 0)]])
    hop, limits = straight((45, 0), (55, 0)), np.array([200.0])
    assert assign(hop, Templates.from_tracks(shuttle, limits)).labels.tolist() == [-1]
    old = Templates.from_tracks(shuttle, limits, {"along": [0.2]})
    assert assign(hop, old).labels.tolist() == [0]


def test_a_lap_may_be_begun_anywhere_but_not_run_backwards():
    def arc(start, turn):
        angles = start + np.linspace(0, turn, 50)
        return np.column_stack([100 * np.cos(angles), 60 * np.sin(angles)])

    circuit = Templates.from_tracks(Trajectories.from_lines([arc(0, 2 * np.pi)]), np.array([10.0]))
    laps = [arc(2, 2 * np.pi), arc(4.5, 2 * np.pi), arc(5, 3), arc(2, -2 * np.pi)]
    result = assign(Trajectories.from_lines(laps), circuit)
    assert result.labels.tolist() == [0, 0, 0, -1]
    assert result.partial.tolist() == [False, False, True, False]


def test_a_short_track_stays_with_its_own_route_beside_a_longer_one():
    routes = Trajectories.from_lines([[(0, 0), (70, 0), (80, -10)], [(0, 3), (150, 3)]])
    track = Trajectories.from_lines([[(8, 1.8), (66, 1.8), (73, -4)]])
    assert assign(track, Templates.from_tracks(routes)).labels.tolist() == [0]


def test_unusable_stored_values_take_their_defaults():
    routes = straight(*[(0, 0), (100, 0)] * 4)
    values = np.array([np.nan, -1, np.inf, 0.5])
    templates = Templates.from_tracks(routes, values, {"along": values})
    np.testing.assert_allclose(templates.limits, [10, 10, 10, 0.5])
    np.testing.assert_allclose(templates.extras["along"], [0.2, 0.2, 0.2, 0.5])


def test_unusable_requests_name_the_parameter(learnt):
    tracks, result = learnt
    with pytest.raises(InputError, match="MAX_DISTANCE"):
        assign(tracks, result.templates, max_distance=-1)
    with pytest.raises(InputError, match="TEMPLATES has no route"):
        assign(tracks, result.templates.take(np.arange(0)))
    with pytest.raises(InputError, match="CRS"):
        assign(straight((0, 0), (1, 1)), result.templates)


def test_assigning_can_be_cancelled(learnt):
    tracks, result = learnt
    with pytest.raises(CancelledError):
        assign(tracks, result.templates, progress=lambda done: done > 0.5)


def test_a_track_that_runs_a_whole_route_and_drives_on_is_partial():
    templates = Templates.from_tracks(straight((0, 0), (100, 0)))
    lines = [
        [(0, 1), (100, 1), (100, 60)],
        [(-30, -50), (0, 1), (100, 1)],
        [(0, 1), (60, 1), (60, 100)],  # it leaves too soon
        [(0, 1), (100, 1), (100, 400)],  # the route is too little of it
    ]
    result = assign(Trajectories.from_lines(lines), templates)
    assert result.labels.tolist() == [0, 0, -1, -1]
    assert result.partial.tolist() == [True, True, False, False]
    assert result.distance[:2].max() < 2


@pytest.mark.parametrize(
    ("ends", "side", "expected"),
    [((0, 200), 3, 1), ((0, 200), 5, 0), ((0, 60), 2, 1), ((0, 60), 3, 0)],
)
def test_a_track_leaves_a_loose_fit_only_for_a_much_better_part(ends, side, expected):
    routes = straight((0, 8), (100, 8), (ends[0], -side), (ends[1], -side))
    templates = Templates.from_tracks(routes, np.array([12.0, 12.0]))
    assert assign(straight((0, 0), (100, 0)), templates).labels.tolist() == [expected]


@pytest.mark.parametrize("kept", [[1, 2, 3], [0, 2], [3]])
@pytest.mark.parametrize("limit", [None, 200])
def test_the_tracks_of_a_deleted_route_go_to_no_other(kept, limit):
    tracks, _ = lanes([0, 20, 40, 60], [60, 50, 40, 30])
    result = cluster(tracks)
    left = result.templates.take(np.array(kept))
    labels = assign(tracks, left, max_distance=limit).labels
    assert np.append(kept, -1)[labels].tolist() == [c if c in kept else -1 for c in result.labels]
    forgetful = replace(left, extras={**left.extras, "rivals": np.array([""] * len(kept))})
    assert np.sum(assign(tracks, forgetful).labels >= 0) > np.sum(labels >= 0)


def test_a_route_drawn_in_place_of_a_deleted_one_takes_its_tracks():
    tracks, routes = lanes([0, 20], [60, 50])
    left = cluster(tracks).templates.take(np.array([1]))
    lines = Trajectories.from_lines([left.tracks.xy, [(25, 0), (975, 0)]])
    columns = {name: [values[0], None] for name, values in to_columns(left, {}).items()}
    templates = from_columns(lines, columns)
    assert templates.ids[assign(tracks, templates).labels].tolist() == (3 - routes).tolist()


@pytest.mark.parametrize("text", ["7", "7 0;", "7 0;1 2 x", ";;", "7 0;1" + " nan" * 47])
def test_a_spoilt_memory_of_rivals_is_ignored(text):
    road = straight((0, 0), (100, 0))
    assert assign(road, from_columns(road, {"rivals": [text]})).labels.tolist() == [0]


def test_columns_give_the_templates_back(learnt):
    templates = replace(learnt[1].templates, names=np.array(["a", "", "c", ""], dtype=object))
    again = from_columns(templates.tracks, to_columns(templates, {}))
    assert again.route_names() == ["a", "2", "c", "4"]
    np.testing.assert_array_equal(again.limits, templates.limits)
    np.testing.assert_equal(again.extras, templates.extras)


def test_each_route_is_paired_with_its_way_back():
    lines = [[(0, 0), (100, 0)], [(0, 50), (100, 50), (0, 50)], [(100, 3), (0, 3)]]
    lines += [[(100, 8), (0, 8)], [(0, 200), (100, 200)], [(100, 220), (0, 220)]]
    columns = to_columns(Templates.from_tracks(Trajectories.from_lines(lines)), {})
    assert columns["reverse_id"].tolist() == [3, None, 1, None, None, None]
