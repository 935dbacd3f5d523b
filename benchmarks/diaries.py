"""Trips against diaries: the F1 measure, and the stop and gap splitters of the peers."""

import warnings
from datetime import timedelta

import datasets
import numpy as np
import pandas as pd

from trajsift import core

TARGETS = {"mobilitynet": 0.85, "geolife": 0.55, "boobies": 0.90, "buffalo": 0.80}
PARTIAL = ("boobies", "buffalo")  # their diaries leave some real travel out
EPOCH = pd.Timestamp(0, tz="UTC")


def read(data, name, interval=0):
    """Return a set's fixes, at most one in each `interval` of seconds, and its true trips."""
    path = datasets.path_of(data, name)
    fixes = pd.read_csv(path).sort_values(["traj_id", "t"]).drop_duplicates(["traj_id", "t"])
    if interval:
        fixes = fixes.groupby(["traj_id", fixes.t // interval]).head(1)
    return fixes, pd.read_csv(path.with_name(f"{name}_trips.csv"))


def f1(found, fixes, truth, partial):
    """Match (object, start, end) rows to the true trips, where they share 70% of their union."""
    matches, counted = 0, 0 if partial else len(found)
    for name, trips in truth.groupby("traj_id"):
        t, own = fixes.t[fixes.traj_id == name].to_numpy(), found[found[:, 0] == name]
        stated = trips[["start", "end"]].to_numpy(float)
        first, last = np.searchsorted(t, stated[:, 0]), np.searchsorted(t, stated[:, 1], "right")
        heard = t.take(np.column_stack([first, last - 1]), mode="clip")
        starts, ends = np.stack([stated, heard]).transpose(2, 0, 1)[..., None]
        shared = np.maximum(np.minimum(ends, own[:, 2]) - np.maximum(starts, own[:, 1]), 0)
        union = np.maximum(ends, own[:, 2]) - np.minimum(starts, own[:, 1])
        match = (shared >= 0.7 * union).any(axis=0)
        matches += min(match.any(axis=0).sum(), match.any(axis=1).sum())
        inside = shared[0].sum(axis=0) > (own[:, 2] - own[:, 1]) / 2
        counted += partial * (inside | match.any(axis=0)).sum()
    return float(2 * matches / (counted + len(truth)))


def trajsift(fixes):
    columns = {"ids": fixes.traj_id, "times": fixes.t, "accuracy": fixes.get("accuracy")}
    built = core.build(fixes.x, fixes.y, **columns, geographic=True)
    t, offsets = built.tracks.t, built.tracks.offsets
    return np.column_stack([np.array(built.source_ids, int), t[offsets[:-1]], t[offsets[1:] - 1]])


def _points(fixes):
    import geopandas

    frame = {"user_id": fixes.traj_id, "tracked_at": pd.to_datetime(fixes.t, unit="s", utc=True)}
    return geopandas.GeoDataFrame(
        frame, geometry=geopandas.points_from_xy(fixes.x, fixes.y), crs=4326
    )


def trackintel(fixes):
    """Its defaults: stay points of 100 m and 5 minutes, of which those of 15 end a trip."""
    import trackintel as peer

    with warnings.catch_warnings(action="ignore"):
        points, stays = peer.Positionfixes(_points(fixes)).generate_staypoints()
        legs = points.generate_triplegs(stays)[1]
        trips = peer.preprocessing.generate_trips(stays.create_activity_flag(), legs)[2]
    times = ((trips[name] - EPOCH).dt.total_seconds() for name in ("started_at", "finished_at"))
    return np.column_stack([trips.user_id, *times])


def movingpandas(fixes):
    """It has no defaults: gaps of 15 minutes, and then stops of 200 m across and 5 minutes."""
    with warnings.catch_warnings(action="ignore"):
        import movingpandas as peer

        found = []
        for name, points in _points(fixes).groupby("user_id"):
            if len(points) > 1:
                track = peer.Trajectory(points, name, t="tracked_at")
                heard = peer.ObservationGapSplitter(track).split(gap=timedelta(minutes=15))
                stop = {"max_diameter": 200, "min_duration": timedelta(minutes=5)}
                for trip in peer.StopSplitter(heard).split(**stop):
                    ends = trip.get_start_time(), trip.get_end_time()
                    found.append([name, *(pd.Timestamp(end).value / 1e9 for end in ends)])
    return np.array(found)
