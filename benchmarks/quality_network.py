"""Measure Traffic Network against its targets: `quality_network.py DATA_FOLDER`."""

import sys
from functools import cache

import datasets
import numpy as np
from cover import WIDTHS, cover, ink
from scipy.spatial import cKDTree
from scoring import table
from streets import counts_on, judge, random_lines, random_walks, roads_of, street_grid

from trajsift.core import Trajectories, build
from trajsift.core.base.ragged import changes, offsets_at, offsets_of, owners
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
HARBOURS = {  # west, east, south, north
    "New York": (-74.35, -73.6, 40.35, 40.95),
    "San Francisco": (-122.8, -122.0, 37.4, 38.2),
    "Puget Sound": (-123.0, -122.1, 47.1, 48.05),
    "Los Angeles": (-118.7, -117.8, 33.2, 34.0),
    "Galveston Bay": (-95.4, -94.4, 29.1, 29.9),
    "Boston": (-71.15, -70.6, 42.15, 42.6),
}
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
    given_roads()
    narrows(folder)
    regions(folder)
    noise()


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
    return stations(lines, 3.0 if lines.geographic else 2.0)


@cache
def _roads(folder, name):
    edges = np.loadtxt(datasets.path_of(folder, name), delimiter=",", skiprows=1).reshape(-1, 2, 2)
    geographic = datasets.crs_of(name) == datasets.DEGREES
    return _every_metres(Trajectories.from_lines(edges, geographic=geographic))


@cache
def _driven(folder, name, driven):
    """The parts of the driven roads that three tracks or more pass near."""
    road = _roads(folder, driven)
    tracks = trips(folder, name) if name == "buffalo" else datasets.load(folder, name)[0]
    traffic = stations(tracks, 15.0 if name == "buffalo" else 5.0)
    near = cKDTree(traffic.points).query_ball_point(road.points, NEAR, return_sorted=True)
    busy = np.array([changes(traffic.track[found]).sum() >= 3 for found in near])
    return road.points[busy], road.length[busy]


def road_scores(folder, name, links):
    """Return precision, recall and F."""
    city = name.split("_")[0]
    driven, lengths = _driven(folder, name, f"{city}_{'osm' if city == 'buffalo' else 'driven'}")
    drawn = _every_metres(links)
    on_road = cKDTree(_roads(folder, f"{city}_osm").points).query(drawn.points)[0] <= NEAR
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
    sparse = as_built(thinned(datasets.load(folder, "chicago_shuttles")[0], 30))
    rows = []
    for name, label, tracks, target in [
        ("chicago_shuttles", "", None, "F 0.97"),
        ("chicago_shuttles", ", a fix every 30 s", sparse, ""),
        ("athens_buses", "", None, "F 0.88"),
        ("buffalo", "", None, "above 0.56 and 0.63"),
    ]:
        result = network(tracks or trips(folder, name))
        scores = road_scores(folder, name, result.links)
        rows.append([name + label, f"{result.width:g} m", *scores, target])
    table("Roads, at defaults", ["set", "width", "precision", "recall", "F", "target"], rows)
    print("\nReleased maps of Chicago score 0.93 and 0.95.")


def _label(grid):
    return ", ".join(name if value is True else f"{name} {value}" for name, value in grid.items())


def given_roads():
    rows = []
    for seed, (block, interval) in enumerate([(100, 1), (200, 5), (200, 15), (400, 30)], 200):
        grid = {"block": block, "noise": 8, "interval": interval}
        streets = street_grid(**grid, seed=seed)
        lines, true = roads_of(streets)
        found = counts_on(lines, network(streets.tracks, roads=lines))
        rows.append([_label(grid), float(np.mean(np.abs(found - true) <= 0.05 * true))])
    table("Counts on given roads, at defaults", ["grid", "roads and ways within 5%"], rows)
    print("\nTarget: 0.95.")


def counts():
    rows = []
    for seed, grid in enumerate(GRIDS, 100):
        streets = street_grid(**grid, seed=seed)
        result = network(streets.tracks)
        rows.append([_label(grid), f"{result.width:g} m", *judge(streets, result)])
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


def together(*layers):
    counts = np.concatenate([layer.counts for layer in layers])
    xy, t = (np.concatenate([getattr(layer, name) for layer in layers]) for name in ("xy", "t"))
    return Trajectories(xy, offsets_of(counts), t, geographic=True, clock=True)


def ocean_crossings(count=10, fixes=400):
    """From inside New York's harbour to ports in Europe."""
    ports = np.random.default_rng(0).uniform([-10, 38], [-5, 52], (count, 2))
    xy = np.concatenate([np.linspace([-74.04, 40.6], port, fixes) for port in ports])
    t = 1.6e9 + np.arange(len(xy)) * 1800.0
    return Trajectories(xy, offsets_of(np.full(count, fixes)), t, geographic=True, clock=True)


def _inside(xy, box):
    return (xy[:, 0] > box[0]) & (xy[:, 0] < box[1]) & (xy[:, 1] > box[2]) & (xy[:, 1] < box[3])


def clipped(tracks, box):
    inside = _inside(tracks.xy, box)
    runs = offsets_at(changes(inside) | changes(owners(tracks.offsets)))
    return tracks.select(slice(None), runs).take(
        np.flatnonzero(inside[runs[:-1]] & (np.diff(runs) > 1))
    )


def regions(folder):
    def row(label, alone, result, box):
        one, other = (r.links.steps[_inside(r.links.xy, box)].sum() for r in (alone, result))
        return [label, f"{one / 1000:,.0f}", f"{other / 1000:,.0f}", f"{other / one - 1:+.1%}"]

    ships, coast = trips(folder, "ny_ships"), trips(folder, "us_coastal")
    far = trips(folder, "austin_buses"), trips(folder, "adsb_paris")
    alone, whole, box = network(ships), network(coast), HARBOURS["New York"]
    rows = [
        row("ny_ships, with Austin and Paris", alone, network(together(ships, *far)), box),
        row(
            "ny_ships, with ten crossings", alone, network(together(ships, ocean_crossings())), box
        ),
    ]
    for name, box in HARBOURS.items():
        rows.append(row(f"{name}, in us_coastal", network(clipped(coast, box)), whole, box))
    table("Kilometres of link in a region", ["region", "alone", "with the rest", "change"], rows)
    fastest = 3.6 * np.nanmax(whole.speed[:100])
    print(f"\nTarget: 10%. The fastest of us_coastal's 100 busiest: {fastest:.0f} km/h (108).")


def noise():
    rows = []
    for label, make in (("straight lines", random_lines), ("random walks", random_walks)):
        for count in (500, 5000):
            result = network(Trajectories.from_lines(make(count, seed=1)))
            rows.append([f"{count:,} {label}", len(result), result.covered])
    table("Noise, at defaults", ["tracks", "links", "share of length on a link"], rows)


if __name__ == "__main__":
    main(sys.argv[1])
