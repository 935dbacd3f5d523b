"""Traffic Network on made-up traffic whose truth is known."""

import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from lanes import along, ends
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from streets import judge, street_grid

from trajsift.core import CancelledError, InputError, Trajectories, generate, network
from trajsift.core.base import ground
from trajsift.core.base.drawing import point_at
from trajsift.core.base.progress import SILENT
from trajsift.core.networks import limits, pipeline, traffic
from trajsift.core.networks.matching import _SWITCH, _viterbi
from trajsift.core.networks.shortest import shortest


@pytest.fixture(scope="module")
def town():
    streets = street_grid(seed=1)
    return streets.tracks, network(streets.tracks)


@pytest.mark.parametrize(
    "grid",
    [
        {"block": 100, "noise": 5, "interval": 1, "trips": 250},
        {"block": 150, "noise": 10, "interval": 5, "one_way": True},
        {"block": 250, "noise": 8, "interval": 4, "drift": True},
        {"block": 120, "noise": 6, "interval": 4, "busy": 15, "size": 7, "trips": 800},
        {"block": 300, "noise": 8, "interval": 30},
        {"block": 200, "noise": 0, "interval": 10},
    ],
    ids=str,
)
def test_each_block_of_a_grid_has_its_true_count(grid):
    streets = street_grid(**grid, seed=7)
    right, links_a_block, leading_on = judge(streets, network(streets.tracks))
    assert right >= 0.95
    assert links_a_block <= 1.3
    assert leading_on >= 0.95


def test_links_that_share_a_node_meet_exactly(town):
    result = town[1]
    nodes, places = np.append(result.from_node, result.to_node), np.vstack(ends(result))
    assert len(np.unique(np.column_stack([nodes, places]), axis=0)) == nodes.max() + 1


def test_counts_are_the_passages_and_fall_with_the_link_number(town):
    result = town[1]
    assert result.count.tolist() == np.bincount(result.passages.link).tolist()
    assert (np.diff(result.count) <= 0).all()


def test_a_tracks_passages_are_a_path_in_order_of_time(town):
    passages, result = town[1].passages, town[1]
    later = np.flatnonzero(passages.sequence > 1)
    assert (passages.track[later] == passages.track[later - 1]).all()
    assert (passages.sequence[later] == passages.sequence[later - 1] + 1).all()
    assert (passages.start <= passages.end).all()
    assert (passages.end[later - 1] <= passages.start[later]).all()
    joined = result.to_node[passages.link[later - 1]] == result.from_node[passages.link[later]]
    assert joined.mean() > 0.99


def test_a_passage_begins_and_ends_at_its_links_nodes(town):
    tracks, result = town
    for at, nodes in zip((result.passages.start, result.passages.end), ends(result)):
        apart = ground.norm(point_at(tracks, at) - nodes[result.passages.link])
        assert np.percentile(apart, 95) < 2 * result.width


def test_the_order_of_the_tracks_does_not_matter(town):
    tracks, result = town
    other = network(tracks.take(np.random.default_rng(0).permutation(len(tracks))))
    assert np.array_equal(other.links.xy, result.links.xy)
    assert np.array_equal(other.count, result.count)


def test_parallel_and_opposite_lanes_keep_their_own_traffic():
    roads = (60, (0, 0), (9000, 0)), (35, (9000, -10), (0, -10)), (9, (0, 45), (9000, 45))
    result = network(along(*roads))
    assert result.count.tolist() == [60, 35, 9]
    assert result.speed == pytest.approx(20, rel=0.02)
    assert result.links.resample(21)[:, 1:-1, 1].mean(1) == pytest.approx([0, -10, 45], abs=1)


def test_a_flyover_is_no_junction_until_tracks_turn():
    crossing = (20, (0, 0), (2000, 0)), (10, (1000, -1000), (1000, 1000))
    assert network(along(*crossing)).count.tolist() == [20, 10]
    turning = (5, (0, 0), (1000, 0), (1000, 1000))
    result = network(along(*crossing, turning))
    assert result.count.tolist() == [25, 20, 15, 10]
    assert ends(result)[1][0] == pytest.approx([1000, 0], abs=10)


def test_a_crossover_joins_parallel_lanes_that_exchange_tracks():
    lanes = (40, (0, 0), (3000, 0)), (30, (0, 70), (3000, 70))
    result = network(along(*lanes, (8, (0, 0), (1400, 0), (1600, 70), (3000, 70))), width=40)
    assert result.count[:4].tolist() == [48, 40, 38, 30]
    assert (result.from_node[4], result.to_node[4]) == (result.to_node[0], result.from_node[2])


def test_a_dead_end_has_a_link_each_way():
    result = network(along((8, (0, 0), (1500, 0), (0, 0))))
    assert result.count.tolist() == [8, 8]
    assert result.from_node.tolist() == result.to_node.tolist()[::-1]


def test_a_terminal_along_a_road_ends_a_link():
    result = network(along((20, (0, 0), (3000, 0)), (10, (0, 0), (1000, 0))))
    assert result.count.tolist() == [30, 20]
    assert result.links.lengths == pytest.approx([1000, 2000], abs=60)


def test_a_short_busy_crossing_stays_and_thin_scraps_go():
    road, ferry = (50, (0, 0), (5000, 0)), (100, (900, 900), (900, 1100))
    result = network(along(road, ferry, (3, (3000, 900), (3000, 1100))), width=50)
    assert result.count.tolist() == [100, 50]


def test_min_count_decides_what_is_covered():
    tracks = along((8, (0, 0), (2000, 0)), (2, (0, 900), (2000, 900)), noise=1)
    result = network(tracks)
    assert result.count.tolist() == [8]
    assert result.covered == pytest.approx(0.8, abs=0.01)
    assert sorted(np.searchsorted(tracks.offsets, result.missed[:, 0], "right") - 1) == [8, 9]
    assert network(tracks, min_count=2).count.tolist() == [8, 2]
    assert (len(network(tracks, min_count=9)), network(tracks, min_count=9).covered) == (0, 0)


def test_each_lap_is_a_passage_and_each_object_counts_once():
    lap = [(1000, 0), (1000, 1000), (0, 1000), (0, 0)]
    result = network(along((4, (0, 0), *lap * 5)), objects=np.array([0, 0, 1, 2]))
    assert (set(result.count), set(result.objects)) == ({20}, {3})
    assert result.links.lengths.sum() == pytest.approx(4000, rel=0.03)


def test_a_slow_jittery_walk_is_one_link():
    assert network(along((10, (0, 0), (1200, 0)), step=1, noise=5)).count.tolist() == [10]


def test_nothing_is_counted_across_a_pause():
    tracks = along((6, (0, 0), (3000, 0)))
    kept = np.flatnonzero(np.abs(tracks.t - 75) > 25)
    parts = tracks.select(kept, np.searchsorted(kept, tracks.offsets))
    result = network(replace(parts, jumps=parts.t == 101), width=30)
    assert result.count.tolist() == [6, 6]
    assert result.links.lengths == pytest.approx(980, abs=40)


@pytest.mark.parametrize("place", [(180, -17), (-60, 78)])
def test_the_earth_has_no_seam(place):
    streets = street_grid(size=4, trips=200, seed=3)
    plane = ground.Plane(ground.from_degrees(*np.array([place], dtype=float).T))
    degrees = ground.to_degrees(plane.unproject(streets.tracks.xy - streets.tracks.xy.mean(0)))
    result = network(replace(streets.tracks, xy=np.column_stack(degrees), geographic=True))
    flat = plane.project(result.links.points()) + streets.tracks.xy.mean(0)
    links = Trajectories(flat, result.links.offsets)
    assert judge(streets, replace(result, links=links))[0] >= 0.95


def test_the_width_follows_the_noise_and_the_units():
    narrow, wide = (street_grid(400, noise, 5, trips=200).tracks for noise in (12, 24))
    assert network(wide).width == pytest.approx(2 * network(narrow).width, rel=0.2)
    assert network(replace(wide, xy=wide.xy / 1000)).width == network(wide).width / 1000


def test_batches_and_pieces_do_not_change_the_counts(monkeypatch):
    tracks = along((12, (0, 0), (3000, 0), (3000, 2000)), (7, (0, 0), (6000, 0)))
    monkeypatch.setattr(traffic, "_BATCH", 500)
    monkeypatch.setattr(traffic, "_PIECE", 64)
    monkeypatch.setattr(traffic, "_UNMERGED", 0)
    result = network(tracks)
    assert result.count.tolist() == [19, 12, 7]
    assert result.links.lengths == pytest.approx([3000, 2000, 3000], abs=150)


def test_decoding_finds_the_cheapest_sequence():
    rng = np.random.default_rng(0)
    lane = np.array([[*sorted(rng.choice(5, 3, replace=False)), -1] for _ in range(24)])
    cost, first = rng.uniform(0, 3, lane.shape).astype(np.float32), np.arange(24) % 6 == 0
    best = _viterbi(lane, cost, first)
    options = np.indices([4] * 6).reshape(6, -1).T
    for rows in np.arange(24).reshape(4, 6):
        on = lane[rows, options]
        tolls = (on[:, 1:] != on[:, :-1]) * ((on[:, 1:] >= 0) / 2 + (on[:, :-1] >= 0) / 2)
        totals = cost[rows, options].sum(axis=1) + _SWITCH * tolls.sum(axis=1)
        assert best[rows].tolist() == options[totals.argmin()].tolist()


def test_shortest_ways_match_a_search_of_the_whole_graph():
    rng, count = np.random.default_rng(0), 600
    tail, head = np.divmod(rng.choice(count**2, 1800, replace=False), count)
    lengths = rng.uniform(1, 2, 1800)
    graph = SimpleNamespace(
        points=range(count), edges=np.arange(1800), tail=tail, head=head, lengths=lengths
    )
    sources, targets = rng.integers(count, size=(2, 3000))
    reach = rng.uniform(1, 8, 3000)
    way, distances, edges, bounds = shortest(graph, sources, targets, reach, SILENT)
    truth = dijkstra(csr_matrix((lengths, (tail, head)), (count, count)))[sources, targets]
    assert np.array_equal(distances[way] <= reach, truth <= reach)
    for pair in np.flatnonzero(truth <= reach):
        path = edges[bounds[way[pair]] : bounds[way[pair] + 1]]
        assert [sources[pair], *head[path]] == [*tail[path], targets[pair]]
        assert lengths[path].sum() == pytest.approx(truth[pair])


def test_progress_rises_and_can_cancel():
    tracks, seen = generate([20, 10])[0], []
    network(tracks, progress=seen.append)
    assert (np.diff(seen) >= -1e-9).all()
    with pytest.raises(CancelledError):
        network(tracks, progress=lambda fraction: fraction > 0.5)


def test_what_cannot_be_done_is_refused():
    tracks = along((4, (0, 0), (2000, 0)))
    with pytest.raises(InputError, match="WIDTH is too small"):
        network(tracks, width=1e-5)
    with pytest.raises(InputError, match="MIN_COUNT"):
        network(tracks, min_count=0)
    with pytest.raises(InputError, match="No track moves"):
        network(Trajectories.from_lines([[(1, 1), (1, 1)]]))


def scattered(count):
    return Trajectories.from_lines(np.random.default_rng(0).uniform(0, 1e4, (count, 3, 2)))


def test_too_much_ground_is_refused_before_the_survey_with_a_width_that_fits(monkeypatch):
    tracks = scattered(3000)
    monkeypatch.setattr(pipeline, "survey", None)
    with pytest.raises(InputError, match="too small for this much track: give") as refusal:
        network(tracks, width=3)
    advised = float(re.search(r"give (\d+)", str(refusal.value))[1])
    assert limits.excess(tracks, np.full(len(tracks.xy), advised), SILENT) == 1


@pytest.mark.parametrize("width", [20, 100])
def test_the_cells_are_estimated_well_whether_crowded_or_not(width):
    tracks = scattered(400)
    widths = np.full(len(tracks.xy), float(width))
    cells = len(traffic.survey(tracks, widths, SILENT).cells.points)
    assert limits._count_cells(tracks, widths) == pytest.approx(cells, rel=0.3)


def test_a_width_from_the_data_is_raised_and_never_refused(monkeypatch):
    tracks = street_grid(size=4, trips=100).tracks
    usual = network(tracks).width
    monkeypatch.setattr(limits, "MOST_CELLS", 1000)
    assert network(tracks).width > usual


def test_objects_may_have_any_numbers():
    objects = np.array([5, 5 + 2**32, 5 + 2**40, -1, -1])
    assert network(along((5, (0, 0), (2000, 0))), objects=objects).objects.tolist() == [4]
