"""Traffic Network on given roads."""

from dataclasses import replace

import numpy as np
import pytest
from lanes import along, ends
from streets import counts_on, roads_of, street_grid

from trajsift.core import InputError, Trajectories, network
from trajsift.core.base import ground
from trajsift.core.base.drawing import value_at
from trajsift.core.networks import roads as road_module


def share_right(found, true):
    return np.mean(np.abs(found - true) <= 0.05 * true)


def plain_crossings(tracks, start, end):
    """Return, for each way, the tracks' net crossings of a short line across a road's middle."""
    way = (end - start) / np.linalg.norm(end - start)
    counts = [0, 0]
    for line in np.split(tracks.xy - (start + end) / 2, tracks.offsets[1:-1]):
        side = None  # of the line, once the track is clear of it
        for ahead, aside in zip(line @ way, line @ [-way[1], way[0]]):
            if abs(aside) > 40:
                side = None
            elif abs(ahead) > 30:
                if side is not None and side != (ahead > 0):
                    counts[int(side)] += 1
                side = ahead > 0
    return counts


@pytest.mark.parametrize(("block", "interval"), [(100, 1), (200, 5), (300, 20)])
def test_a_grid_has_its_true_counts(block, interval):
    streets = street_grid(block, 8, interval, size=5, trips=250, seed=4)
    roads, true = roads_of(streets)
    assert share_right(counts_on(roads, network(streets.tracks, roads=roads)), true) >= 0.95


def test_counts_match_a_plain_count_of_crossings():
    streets = street_grid(200, 8, 2, size=3, trips=40, one_way=True, seed=1)
    roads = roads_of(streets)[0]
    plain = [plain_crossings(streets.tracks, *road) for road in roads.xy.reshape(-1, 2, 2)]
    result = network(streets.tracks, roads=roads)
    assert counts_on(roads, result).tolist() == plain
    assert result.count.min() > 0


def test_roads_that_are_drawn_in_short_parts_are_counted_as_well():
    streets = street_grid(200, 8, 5, size=4, trips=200, seed=2)
    roads, true = roads_of(streets)
    vertices = roads.resample(13).round(6)
    parts = Trajectories.from_lines(
        np.stack([vertices[:, :-1], vertices[:, 1:]], 2).reshape(-1, 2, 2)
    )
    found = counts_on(parts, network(streets.tracks, roads=parts)).reshape(-1, 12, 2)
    assert share_right(found[:, 1:-1], true[:, None]) >= 0.95
    assert share_right(found, true[:, None]) >= 0.85  # a trip ends within the noise of a junction


def test_each_way_that_is_used_keeps_its_roads_line_and_has_its_own_speed():
    slow = along((1, (2000, 0), (1000, 300), (0, 0)), step=10)
    fast = along((6, (0, 0), (1000, 300), (2000, 0)))
    offsets = np.append(fast.offsets, len(fast.xy) + len(slow.xy))
    tracks = Trajectories(np.vstack([fast.xy, slow.xy]), offsets, np.append(fast.t, slow.t))
    bent = [(0, 0), (1000, 300), (2000, 0)]
    result = network(tracks, roads=Trajectories.from_lines([[(0, 900), (2000, 900)], bent]))
    assert (result.road.tolist(), result.backward.tolist()) == ([1, 1], [False, True])
    assert result.count.tolist() == [6, 1]
    assert result.speed == pytest.approx([20, 10], rel=0.03)
    assert result.links.xy.tolist() == [*map(list, bent), *map(list, bent[::-1])]
    assert result.table().columns["direction"] == ["forward", "backward"]
    assert value_at(tracks.t, result.passages.start) == pytest.approx(0, abs=3)


def test_close_roads_keep_their_own_traffic():
    tracks = along((30, (0, 0), (9000, 0)), (4, (0, 25), (9000, 25)), noise=3)
    roads = Trajectories.from_lines([[(0, y), (9000, y)] for y in (-25, 0, 25)])
    assert counts_on(roads, network(tracks, roads=roads))[:, 0].tolist() == [0, 30, 4]


def test_a_road_that_is_drawn_once_for_each_way_counts_each_on_its_own_line():
    tracks = along((5, (0, 0), (900, 0)), (3, (900, 0), (0, 0)))
    roads = Trajectories.from_lines([[(0, 0), (900, 0)], [(900, 0), (0, 0)]])
    assert counts_on(roads, network(tracks, roads=roads)).tolist() == [[5, 0], [3, 0]]


def test_a_road_in_two_parts_is_one_link_each_way():
    xy = np.array([(0.0, 0), (1000, 0), (1200, 0), (1500, 0)])
    roads = Trajectories(xy, np.array([0, 4]), jumps=np.arange(4) == 2)
    result = network(along((5, (0, 0), (1500, 0)), (3, (1500, 0), (0, 0))), roads=roads)
    assert result.count.tolist() == [5, 3]
    assert result.links.lengths.tolist() == [1300, 1300]
    assert ends(result)[0].tolist() == [[0, 0], [1500, 0]]


def test_roads_have_no_seam_at_180_degrees():
    streets = street_grid(200, 8, 5, size=4, trips=150, seed=3)
    plane, middle = ground.Plane(ground.from_degrees(*np.array([[180.0], [-17]]))), 200

    def on_earth(lines):
        degrees = ground.to_degrees(plane.unproject(lines.xy - middle))
        return replace(lines, xy=np.column_stack(degrees), geographic=True)

    roads, true = roads_of(streets)
    result = network(on_earth(streets.tracks), roads=on_earth(roads))
    assert np.ptp(result.links.xy[:, 0]) > 359
    assert share_right(counts_on(roads, result), true) >= 0.95


@pytest.mark.parametrize("y", [300, 1e6])
def test_roads_that_no_track_uses_give_no_links(y):
    roads = Trajectories.from_lines([[(0, y), (900, y)]])
    result = network(along((5, (0, 0), (900, 0))), roads=roads)
    assert (len(result), len(result.road), result.covered) == (0, 0, 0)


def test_unusable_roads_are_refused(monkeypatch):
    tracks = along((5, (0, 0), (900, 0)))
    with pytest.raises(InputError, match="ROADS must be lines"):
        network(tracks, roads=Trajectories.from_lines([[(1, 1), (1, 1)]]))
    monkeypatch.setattr(road_module, "MOST_CELLS", 10)
    with pytest.raises(InputError, match="ROADS are too long"):
        network(tracks, roads=Trajectories.from_lines([[(0, 0), (900, 0)]]))
