"""Load the public data sets from a folder that has `labelled/` and `tracks/`."""

import csv
from pathlib import Path

import numpy as np

from trajsift.core.ragged import changes, offsets_at
from trajsift.core.trajectories import Trajectories

LABELLED = ["casia", "cross", "i5", "labomni"]
CRS = {
    "athens_trucks": "EPSG:2100",
    "ais_ny_harbor_week": "EPSG:4326",
    "adsb_paris": "EPSG:4326",
    "adsb_switzerland": "EPSG:4326",
    "sf_taxi_trips": "EPSG:4326",
    "ibtracs_cyclones": "EPSG:4326",
    "grand_central_pedestrians": "",
}


def path_of(folder, name):
    return Path(folder).resolve() / ("labelled" if name in LABELLED else "tracks") / f"{name}.csv"


def load(folder, name):
    """Return a set's moving tracks, and their labels (None for an unlabelled set)."""
    with path_of(folder, name).open(newline="") as file:
        _, *rows = csv.reader(file)
    ids, t, x, y, *labels = zip(*rows)
    clock = "T" in t[0]
    if clock:
        t = np.array([v.rstrip("Z") for v in t], dtype="datetime64[s]").astype(np.int64)
    offsets = offsets_at(changes(np.array(ids)))
    xy = np.array([x, y], dtype=float).T.copy()
    tracks = Trajectories(xy, offsets, np.array(t, float), CRS.get(name) == "EPSG:4326", clock)
    moving = np.flatnonzero(tracks.lengths > 0)
    labels = np.array(labels[0], dtype=int)[offsets[moving]] if labels else None
    return tracks.take(moving), labels
