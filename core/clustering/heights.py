"""Routes that lie apart in height, or that begin or end at neighbouring airports.

Height does badly as a third coordinate, so routes are found on the ground and then divided.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..base import ground, groups
from ..base.ragged import changes, lowest, offsets_of
from ..base.trajectories import Trajectories
from .members import ranked

HEIGHT_FIELDS = ("z_min", "z_max", "z_start", "z_end")
"""The range of levels that a route admits, and its template's `heights_of` at the two ends."""

_BAND = 1000.0  # metres of empty air that part two routes, and of climb that make a flight
_THICKEST = 4000.0  # metres between the levels that one route is made of
_ADMITTED = 4900.0  # and between those that it admits
_AIRPORT = 5000.0  # metres between two ends on one airport
# Each end's column of `heights_of` and point of a shape; and how many times its height it may be
# from the runway, as flights climb more steeply than they descend.
_ENDS = (1, 0, 10), (2, -1, 20)


def heights_of(tracks: Trajectories) -> np.ndarray:
    """Return (n, 3) each track's level, or mean height along its way, and its first and last.

    An end is NaN unless the track climbs from it or descends to it. All are NaN without heights,
    which some loggers write as 0.
    """
    if tracks.z is None or not len(tracks):
        return np.broadcast_to(np.nan, (len(tracks), 3))
    z, starts = tracks.z, tracks.offsets[:-1]
    known = np.flatnonzero(np.isfinite(z))
    steps = np.where(np.isfinite(z), tracks.steps, 0)
    total, length = (np.add.reduceat(each, starts) for each in (steps * np.nan_to_num(z), steps))
    level = total / np.where(total != 0, length, np.nan)
    places = np.searchsorted(known, tracks.offsets)
    ends = np.append(z[known], np.nan)[np.stack([places[:-1], places[1:] - 1])]
    top = np.fmax.reduceat(z, starts)
    low = (ends <= top - _BAND) & (ends <= top / 2)
    return np.column_stack([level, *np.where(low, ends, np.nan)])


def divided(labels: np.ndarray, shapes: np.ndarray, heights: np.ndarray, least: int) -> np.ndarray:
    """Divide groups by airport, and then by level. A band parts only `least` tracks or more."""
    labels, rows = labels.copy(), np.flatnonzero((labels >= 0) & np.isfinite(heights[:, 0]))
    for column, point, slope in _ENDS:
        ends, z = shapes[:, point], heights[:, column]
        rest = rows[np.isfinite(z[rows])]
        while len(rest):  # the lowest end shows best where its airport is
            own = groups.dense(labels[rest])
            leaders = rest[lowest(z[rest], own)][own]
            elsewhere = _elsewhere(ends[rest], z[rest], ends[leaders], z[leaders], slope)
            rest = rest[elsewhere]
            labels[rest] = labels.max() + 1 + own[elsewhere]
    while len(rows):
        rows = rows[ranked(heights[rows, 0], labels[rows])]
        own, level = groups.dense(labels[rows]), heights[rows, 0]
        edges, places = offsets_of(np.bincount(own)), np.arange(len(rows))
        bands = np.where(changes(own), 0, np.diff(level, prepend=0))
        thick = level[edges[1:] - 1] - level[edges[:-1]] > _THICKEST
        parting = (bands >= _BAND) & (
            np.minimum(places - edges[own], edges[own + 1] - places) >= least
        )
        bands = np.where(thick[own] | parting, bands, 0)
        widest = lowest(-bands, own)[own]
        cut = bands[widest] > 0
        above = cut & (places >= widest)
        labels[rows[above]] = labels.max() + 1 + own[above]
        rows = rows[cut]
    return labels


def learn(
    heights: np.ndarray, labels: np.ndarray, centres: np.ndarray, airports: bool
) -> dict[str, np.ndarray]:
    """Return `HEIGHT_FIELDS` for groups whose templates are the tracks `centres`.

    Without `airports`, they admit any ends.
    """
    low, high = groups.quantiles(heights[:, 0], labels, np.array([0, 1]), len(centres))
    margin = np.clip((_ADMITTED - (high - low)) / 2, 1, _BAND)
    ends = np.where(airports, heights[centres, 1:].T, np.nan)
    return dict(zip(HEIGHT_FIELDS, (low - margin, high + margin, *ends)))


def refused(
    shapes: np.ndarray,
    heights: np.ndarray,
    templates: np.ndarray,
    fields: Mapping[str, np.ndarray],
    pairs: tuple[np.ndarray, np.ndarray],
) -> np.ndarray:
    """Mark the `pairs` of a track and a template that differ in height, where both have any."""
    track, route = pairs
    level = heights[track, 0]
    apart = (level < fields["z_min"][route]) | (level > fields["z_max"][route])
    for (column, point, slope), name in zip(_ENDS, HEIGHT_FIELDS[2:]):
        if np.isfinite(fields[name]).any():
            ends = shapes[track, point], heights[track, column]
            apart |= _elsewhere(*ends, templates[route, point], fields[name][route], slope)
    return apart


def _elsewhere(
    a: np.ndarray, a_z: np.ndarray, b: np.ndarray, b_z: np.ndarray, slope: float
) -> np.ndarray:
    """Mark the pairs of ends that are at different airports. A NaN height leaves it open."""
    return ground.distance(a, b) > _AIRPORT + slope * np.maximum(a_z, b_z).clip(0)
