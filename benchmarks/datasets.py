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
"""Each folder's sets, with their CRS."""

LABELLED = list(SETS["labelled"])[:4]
CRS = SETS["tracks"]


def crs_of(name):
    return next(sets[name] for sets in SETS.values() if name in sets)


def path_of(folder, name):
    kind = next(kind for kind, sets in SETS.items() if name in sets)
    return Path(folder).resolve() / kind / f"{name}.csv"


def columns(folder, name):
    """Return a set's columns as arrays of text, by name."""
    with path_of(folder, name).open(newline="") as file:
        header, *rows = csv.reader(file)
    return dict(zip(header, map(np.array, zip(*rows))))


@cache
def load(folder, name):
    """Return a set's moving tracks, uncut, and their labels (None for an unlabelled set)."""
    table = columns(folder, name)
    t = table["t"]
    if "T" in t[0]:
        t = np.char.rstrip(t, "Z").astype("datetime64[s]").astype(np.int64)
    t, offsets = t.astype(float), offsets_at(changes(table["traj_id"]))
    xy = np.column_stack([table["x"], table["y"]]).astype(float)
    tracks = Trajectories(xy, offsets, t, crs_of(name) == DEGREES, bool(np.median(t) > 1e8))
    moving = np.flatnonzero(tracks.lengths > 0)
    labels = None
    if name in SETS["labelled"]:
        labels = table["label"][offsets[moving]]
        if np.char.isdigit(labels).all():
            labels = labels.astype(np.int64)
        else:
            labels = np.unique(labels, return_inverse=True)[1]
    return tracks.take(moving), labels
