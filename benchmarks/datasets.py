"""Load the public data sets from a folder laid out as docs/quality.md says."""

import csv
from functools import cache
from pathlib import Path

import numpy as np

from trajsift.core.base.ragged import changes, offsets_at
from trajsift.core.base.trajectories import Trajectories

DEGREES = "EPSG:4326"
SETS = {
    "labelled": {
        **dict.fromkeys(["casia", "cross", "i5", "labomni", "t11"], ""),
        **dict.fromkeys(["austin_bus", "dublin_bus", "flights_od", "ny_ferries"], DEGREES),
        "edinburgh_forum": "",
        "vultures": DEGREES,
    },
    "tracks": {
        "athens_trucks": "EPSG:2100",
        **dict.fromkeys(["ais_ny_harbor_week", "adsb_paris", "adsb_switzerland"], DEGREES),
        **dict.fromkeys(["sf_taxi_trips", "ibtracs_cyclones"], DEGREES),
        "grand_central_pedestrians": "",
    },
    "fleets": dict.fromkeys(["austin_buses", "ny_ships"], DEGREES),
    "networks": {"chicago_shuttles": "EPSG:32616"},
}
"""Each folder's sets that the benchmarks loop over, with their CRS."""

MORE_SETS = {
    "labelled": {
        **dict.fromkeys(["austin_november_trips", "dc_bus"], DEGREES),
        **dict.fromkeys(["traffic", "i5sim", "drone_junction"], ""),
    },
    "fleets": dict.fromkeys(
        ["austin_april", "austin_november", "us_coastal", "wildebeest"], DEGREES
    ),
    "diaries": {
        **dict.fromkeys(["mobilitynet", "geolife", "boobies", "buffalo"], DEGREES),
        "bottleneck": "",
    },
    "heights": dict.fromkeys(["adsb_paris_z", "adsb_switzerland_z"], DEGREES),
    "networks": {"athens_buses": "EPSG:2100"},
}
"""The other sets of tracks, which benchmarks ask for by name."""

TABLES = {
    "diaries": {
        **dict.fromkeys(["mobilitynet_trips", "geolife_trips", "boobies_trips"], ""),
        **dict.fromkeys(["buffalo_trips", "bottleneck_counts"], ""),
    },
    "networks": {
        **dict.fromkeys(["chicago_osm", "chicago_driven"], "EPSG:32616"),
        **dict.fromkeys(["athens_osm", "athens_driven"], "EPSG:2100"),
        "buffalo_osm": DEGREES,
    },
}
"""True trips, counts and roads. They hold no tracks, so read them with `columns`."""

_FOLDERS = [*SETS.items(), *MORE_SETS.items(), *TABLES.items()]

HELD_OUT = list(MORE_SETS["labelled"])
"""The labelled sets on which no constant has been chosen."""

LABELLED = list(SETS["labelled"])[:4]
CRS = SETS["tracks"]


def crs_of(name):
    return next(sets[name] for _, sets in _FOLDERS if name in sets)


def path_of(folder, name):
    kind = next(kind for kind, sets in _FOLDERS if name in sets)
    return Path(folder).resolve() / kind / f"{name}.csv"


def columns(folder, name):
    """Return a set's columns as arrays of text, by name."""
    with path_of(folder, name).open(newline="") as file:
        header, *rows = csv.reader(file)
    return dict(zip(header, map(np.array, zip(*rows))))


def fixes(folder, name):
    """Return a set's columns, and its objects as tracks with a fix for each row."""
    table = columns(folder, name)
    t = table["t"]
    if "T" in t[0]:
        t = np.char.rstrip(t, "Z").astype("datetime64[s]").astype(np.int64)
    t, offsets = t.astype(float), offsets_at(changes(table["traj_id"]))
    xy = np.column_stack([table["x"], table["y"]]).astype(float)
    geographic, clock = crs_of(name) == DEGREES, bool(np.median(t) > 1e8)
    return table, Trajectories(xy, offsets, t, geographic=geographic, clock=clock)


@cache
def load(folder, name):
    """Return a set's moving tracks, uncut, and their labels (None for an unlabelled set)."""
    table, tracks = fixes(folder, name)
    moving = np.flatnonzero(tracks.lengths > 0)
    labels = None
    if name in SETS["labelled"] or name in HELD_OUT:
        labels = table["label"][tracks.offsets[moving]]
        if np.char.isdigit(labels).all():
            labels = labels.astype(np.int64)
        else:
            labels = np.unique(labels, return_inverse=True)[1]
    return tracks.take(moving), labels
