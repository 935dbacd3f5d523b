"""Prints how well gates, zones and places count: `quality_counts.py DATA`."""

import sys
import time

import datasets
import geopandas
import numpy as np
import shapely
import traffic
from scoring import table

from trajsift import core
from trajsift.core.base import ground
from trajsift.core.base.ragged import owners

NARROWS = [(-74.058, 40.603), (-74.032, 40.610)]
HARBOURS = {  # west, south, east, north
    "New York": (-74.4, 40.3, -73.6, 41.0),
    "Puget Sound": (-123.5, 47.0, -122.0, 49.0),
    "Houston": (-95.5, 29.0, -94.4, 30.0),
    "San Francisco": (-123.0, 37.3, -121.8, 38.3),
}


def rows_of(folder, name, first_id=0):
    tracks = datasets.fixes(folder, name)[1]
    return np.column_stack([tracks.xy, first_id + owners(tracks.offsets), tracks.t])


def build(rows, geographic=True):
    ids = rows[:, 2].astype(np.int64)
    return core.build(*rows[:, :2].T, ids=ids, times=rows[:, 3], geographic=geographic)


def steps_of(rows):
    firsts = np.flatnonzero(rows[1:, 2] == rows[:-1, 2])
    return shapely.linestrings(np.stack([rows[firsts, :2], rows[firsts + 1, :2]], axis=1))


def counts(folder):
    found = core.gates(build(rows_of(folder, "bottleneck"), False), [[(9, 0.5), (-9, 0.5)]])
    truth, gate = datasets.columns(folder, "bottleneck_counts"), found.table().columns
    running = np.searchsorted(np.sort(found.visits.start), truth["t"].astype(float), "right")
    worst = np.abs(running - truth["count"].astype(int)).max()
    ways = f"{gate['forward'][0]} and {gate['backward'][0]}"
    yield "bottleneck", f"{ways}; running count within {worst}", "348 and 0; within 1"

    gates = [traffic.degrees(gate) for gate in traffic.GATES.values()]
    for interval in (1, 5, 45):
        found = core.gates(traffic.built(traffic.fixes(traffic.cars(), interval, 4)), gates)
        gate, error = found.table().columns, abs(found.flows.duration[0] / 150 - 1)
        result = f"{gate['forward'][0]} and {gate['backward'][0]}; travel time off by {error:.1%}"
        yield f"cars that queue, a fix every {interval} s", result, "60 and 0; 2%"

    ships = rows_of(folder, "ny_ships")
    ours = len(core.gates(build(ships), [NARROWS]).visits)
    theirs = shapely.intersects(steps_of(ships), shapely.LineString(NARROWS)).sum()
    yield "ships through the Narrows", f"{ours}", f"within 5% of Shapely's {theirs}"

    plans, durations = traffic.callers()
    for interval in (1, 5, 45):
        built = traffic.built(traffic.fixes(plans, interval, 4))
        visits = core.zones(built, [traffic.degrees(traffic.YARD)]).visits
        calls = visits.take(visits.objects < len(durations))
        error = np.abs(calls.end - calls.start - durations[calls.objects]).max()
        result = f"{len(calls)}, within {error:.1f} s; moored: {len(visits) - len(calls)}"
        yield f"visits to a yard, a fix every {interval} s", result, "30, within a fix; at most 1"


def inside(xy, box):
    return ((xy >= box[:2]) & (xy <= box[2:])).all(axis=1)


def changed(alone, joined, box):
    """Count the places in a box, and the share of them that have no twin within 200 m."""
    a, b = (ground.from_degrees(*found.xy[inside(found.xy, box)].T) for found in (alone, joined))
    near = ground.distance(a[:, None], b) < 200
    lost = (~near.any(axis=1)).sum() + (~near.any(axis=0)).sum()
    return len(a), len(b), f"{lost / (len(a) + len(b)):.1%}"


def places(folder):
    ships, coast = rows_of(folder, "ny_ships"), rows_of(folder, "us_coastal")
    alone, share = core.places(build(ships)), np.linspace(0, 1, 400)[:, None]
    crossings = [
        (1 - share) * [-74.05, 40.66, 9000 + k, 1.6e9] + share * [-6, 45 + k, 9000 + k, 1.6006e9]
        for k in range(10)
    ]
    crossings = np.concatenate(crossings)
    crossings[:, 2:] = crossings[:, 2:].round()
    far = np.concatenate([rows_of(folder, "austin_buses", 1e4), rows_of(folder, "wildebeest", 2e4)])
    for name, more in (("ten ocean crossings", crossings), ("Austin and the wildebeest", far)):
        joined = core.places(build(np.concatenate([ships, more])))
        yield f"ny_ships, with {name}", *changed(alone, joined, HARBOURS["New York"])
    whole = core.places(build(coast))
    for name, box in HARBOURS.items():
        calling = np.isin(coast[:, 2], coast[inside(coast[:, :2], box), 2])
        yield (
            f"{name}'s ships, in us_coastal",
            *changed(core.places(build(coast[calling])), whole, box),
        )


def seconds(work):
    """Return the time that passes, and the processor's time over all threads."""
    times = []
    for _ in range(5):
        start = np.array([time.perf_counter(), time.process_time()])
        work()
        times.append([time.perf_counter(), time.process_time()] - start)
    return np.min(times, axis=0)


def speeds():
    """The peer gets ordered fixes, and counts the steps or the entries at each shape.

    It finds no times, and misses the zones that are crossed between two fixes.
    """
    tracks = core.generate([333] * 30, fixes=100, geographic=True, seed=6)[0]
    rows = np.column_stack([tracks.xy, owners(tracks.offsets), tracks.t])
    built, low, high = build(rows), tracks.xy.min(axis=0), tracks.xy.max(axis=0)
    x, y = np.linspace(low, high, 51).T
    cells = shapely.box(*np.meshgrid(x[:-1], y[:-1]), *np.meshgrid(x[1:], y[1:])).ravel()
    starts = np.random.default_rng(0).uniform(low, high, (50, 2))
    lines = shapely.linestrings(np.stack([starts, starts + (high - low) / 10], axis=1))
    discs = shapely.buffer(shapely.points(starts), (high - low).min() / 30)

    def join_steps():
        steps = geopandas.GeoDataFrame(geometry=steps_of(rows))
        steps.sjoin(geopandas.GeoDataFrame(geometry=lines)).groupby("index_right").size()

    def join_fixes(cells):
        fixes = geopandas.GeoDataFrame({"id": rows[:, 2]}, geometry=shapely.points(rows[:, :2]))
        held = fixes.sjoin(geopandas.GeoDataFrame(geometry=cells))[["id", "index_right"]]
        held[(held != held.shift()).any(axis=1)].groupby("index_right").size()

    for name, ours, theirs in (
        ("50 gates", lambda: core.gates(built, lines).table(), join_steps),
        ("50 zones", lambda: core.zones(built, discs).table(), lambda: join_fixes(discs)),
        ("a grid of 2,500", lambda: core.zones(built, cells).table(), lambda: join_fixes(cells)),
    ):
        own, peer = seconds(ours), seconds(theirs)
        yield name, own[0], peer[0], *(f"{ratio:.1f}×" for ratio in peer / own)


if __name__ == "__main__":
    table("Counts", ["case", "found", "target"], counts(sys.argv[1]))
    table("Places in one region", ["layer", "alone", "joined", "changed"], places(sys.argv[1]))
    head = ["shapes", "TrajSift", "GeoPandas", "ratio", "of CPU time"]
    table("Seconds on 1M fixes", head, speeds())
