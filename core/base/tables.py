"""Outputs as tables: the one definition of the fields, from which layers and frames are made."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from .drawing import value_at
from .trajectories import Trajectories

Columns = Mapping[str, Any]
"""Field names with their values: a list of text, or an array. None, masked and NaN are NULL."""

TRAJECTORY_FIELDS = (
    "traj_id",
    "source_id",
    "start_time",
    "end_time",
    "duration",
    "length",
    "n_points",
)

_FORMAT_COLUMNS = ("fid", "geom")  # a GeoPackage would overwrite or refuse fields with these names


class Table(NamedTuple):
    """One output. Its geometry is `spans`, `lines`, `points` or `areas`, or else the rows' own.

    Attributes:
        columns: its own fields.
        spans: where each row starts and ends, as fractional indices into the tracks' fixes.
        lines, points, areas: tracks, (rows, 2) positions or Shapely multi-polygons, in the
            coordinates of the tracks.
        tracks: each row's trajectory, whose kept fields follow.
        rows: each row's row of the input, whose fields follow.
        features: each row's gate, zone or road, whose fields follow.
    """

    columns: Columns
    spans: tuple[np.ndarray, np.ndarray] | None = None
    lines: Trajectories | None = None
    points: np.ndarray | None = None
    areas: Sequence[Any] | None = None
    tracks: np.ndarray | None = None
    rows: np.ndarray | None = None
    features: np.ndarray | None = None


def text_column(names: Sequence[Any], codes: np.ndarray) -> list[Any]:
    """Return the name of each code, and None for -1."""
    return np.array([*names, None], dtype=object)[codes].tolist()


def time_column(t: np.ndarray, clock: bool) -> np.ndarray:
    """Return times as a column: UTC date-times, unless they are a counter."""
    if not clock:
        return t
    stamps = np.rint(np.nan_to_num(t) * 1000).astype("datetime64[ms]")
    return np.where(np.isnan(t), np.datetime64("NaT", "ms"), stamps)


def times_at(tracks: Trajectories, positions: np.ndarray) -> np.ndarray:
    """Return the tracks' `t` at fractional fix indices, or NaN if they have none."""
    return np.full(len(positions), np.nan) if tracks.t is None else value_at(tracks.t, positions)


def time_columns(tracks: Trajectories, starts: np.ndarray, ends: np.ndarray) -> Columns:
    """Return `start_time` and `end_time` at these fractional fix indices."""
    clock = tracks.clock or tracks.t is None
    return {
        "start_time": time_column(times_at(tracks, starts), clock),
        "end_time": time_column(times_at(tracks, ends), clock),
    }


def free_names(ours: Sequence[str], theirs: Sequence[str]) -> list[str]:
    """Name the input's fields to follow ours. A name that is taken, ignoring case, gains `_in`."""
    taken = {*_FORMAT_COLUMNS, *map(str.lower, ours)}
    spoken_for = set(map(str.lower, theirs))
    names = []
    for name in theirs:
        if name.lower() in taken:
            options = (f"{name}_in{n if n > 1 else ''}" for n in count(1))
            name = next(o for o in options if o.lower() not in taken | spoken_for)
        taken.add(name.lower())
        names.append(name)
    return names
