"""Measure Traffic Network against its targets: `quality_network.py DATA_FOLDER`."""

import sys
from functools import cache
from pathlib import Path

import datasets
import numpy as np
from cover import WIDTHS, cover, ink
from scipy.spatial import cKDTree
from scoring import table
from streets import judge, street_grid

from trajsift.core import Trajectories, build
from trajsift.core.base.ragged import changes, offsets_at, owners
from trajsift.core.networks import network
from trajsift.core.voting import stations

COVER = {
    "chicago_shuttles": (0.98, 0.011),
    "athens_trucks": (0.95, 0.036),
    "ais_ny_harbor_week": (0.93, 0.023),
    "adsb_paris": (0.78, 0.12),
}
"""The least cover, and the ink that may be exceeded by a tenth."""

NEAR = 15.0  # metres from a road
NARROWS = (40.606, -74.07, -74.02)  # a latitude, between two longitudes
GRIDS = [
    {"block": 200, "noise": 5, "interval": 3},
    {"block": 100, "noise": 5, "interval": 1},
    {"block": 100, "noise": 8, "interval": 2, "drift": True},
    {"block": 150, "noise": 10, "interval": 5, "one_way": True},
    {"block": 400, "noise": 15, "interval": 5, "one_way": True},
    {"block": 80, "noise": 3, "interval": 5, "size": 10, "trips": 1000},
    {"block": 200, "noise": 5, "interval": 15, "trips": 2000},
    {"block": 400, "noise": 8, "interval": 30},
    {"block": 200, "noise": 5, "interval": 20},
    {"block": 200, "noise": 5, "interval": 30},
]


def main(folder):
    covers(folder)
    roads(folder)
    counts()
    narrows(folder)


@cache
def trips(folder, name):
    return as_built(datasets.load(folder, name)[0])


def as_built(tracks):
    """Clean and cut the tracks, as the algorithm does at its defaults."""
    ids = owners(tracks.offsets)
    return build(*tracks.xy.T, ids=ids, times=tracks.t, geographic=tracks.geographic).tracks


def covers(folder):
    rows = []
    for name, width in WIDTHS.items():
        tracks, (least, usual) = trips(folder, name), COVER[name]
        links = network(tracks, width=width).links
        row = [name, f"{width:g} m", least, f"{1.1 * usual:.4f}"]
        for traffic in (tracks, datasets.load(folder, name)[0]):
            row.append(f"{cover(traffic, links, width):.3f} / {ink(traffic, links):.4f}")
        rows.append(row)
    head = ["set", "width", "least cover", "most ink", "of the trips", "of the raw tracks"]
    table("Cover / ink, given the width", head, rows)


def _every_metres(lines):
    return stations(lines, 2.0)


@cache
def _roads(folder, name):
    edges = np.loadtxt(Path(folder) / "networks" / f"{name}.csv", delimiter=",", skiprows=1)
    return _every_metres(Trajectories.from_lines(edges.reshape(-1, 2, 2)))


@cache
def _driven(folder):
    """The parts of the driven roads that three tracks or more pass near."""
    road = _roads(folder, "chicago_driven")
    traffic = stations(datasets.load(folder, "chicago_shuttles")[0], 5.0)
    near = cKDTree(traffic.points).query_ball_point(road.points, NEAR, return_sorted=True)
    busy = np.array([changes(traffic.track[found]).sum() >= 3 for found in near])
    return road.points[busy], road.length[busy]


def road_scores(folder, links):
    """Return precision, recall and F."""
    drawn, (driven, lengths) = _every_metres(links), _driven(folder)
    on_road = cKDTree(_roads(folder, "chicago_osm").points).query(drawn.points)[0] <= NEAR
    precision = np.average(on_road, weights=drawn.length)
    recall = np.average(cKDTree(drawn.points).query(driven)[0] <= NEAR, weights=lengths)
    return precision, recall, 2 * precision * recall / (precision + recall)


def thinned(tracks, seconds):
    """Keep each track's first fix in every period of this length."""
    track = owners(tracks.offsets)
    period = (tracks.t - tracks.t[tracks.offsets[track]]) // seconds
    kept = np.flatnonzero(changes(track) | changes(period))
    return tracks.select(kept, offsets_at(changes(track[kept])))


def roads(folder):
    tracks, rows = datasets.load(folder, "chicago_shuttles")[0], []
    for label, fixes in (("as recorded", tracks), ("one every 30 s", thinned(tracks, 30))):
        result = network(as_built(fixes))
        rows.append([label, f"{result.width:g} m", *road_scores(folder, result.links)])
    table("Roads of Chicago, at defaults", ["fixes", "width", "precision", "recall", "F"], rows)
    print("\nTarget: F 0.97, as recorded. Released maps score 0.93 and 0.95.")


def counts():
    rows = []
    for seed, grid in enumerate(GRIDS, 100):
        streets = street_grid(**grid, seed=seed)
        result = network(streets.tracks)
        label = ", ".join(
            name if value is True else f"{name} {value}" for name, value in grid.items()
        )
        rows.append([label, f"{result.width:g} m", *judge(streets, result)])
    head = ["grid", "width", "blocks within 5%", "links a block and way", "links that lead on"]
    table("Counts on generated street grids, at defaults", head, rows)
    print("\nTargets: 0.95, at most 2 (4 on a two-way block), and 0.95.")


def crossings(lines, weights, latitude, west, east):
    """Add up the weights of the lines that cross a parallel: northward, and southward."""
    north = lines.xy[:, 1] > latitude
    after = np.flatnonzero(changes(north) & (lines.steps > 0))
    after = after[(lines.xy[after, 0] > west) & (lines.xy[after, 0] < east)]
    return np.bincount(~north[after], weights[owners(lines.offsets)[after]], 2).astype(int)


def narrows(folder):
    tracks = trips(folder, "ny_ships")
    result = network(tracks)
    direct = crossings(tracks, np.ones(len(tracks)), *NARROWS)
    linked = crossings(result.links, result.count, *NARROWS)
    rows = [
        [way, one, other, f"{other / one - 1:+.1%}"]
        for way, one, other in zip(["northward", "southward"], direct, linked)
    ]
    table("Ships through the Narrows, at defaults", ["", "tracks", "on links", "error"], rows)
    print("\nTarget: within 5% each way.")


if __name__ == "__main__":
    main(sys.argv[1])
