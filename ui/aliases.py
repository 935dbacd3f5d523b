"""What the attribute table calls each of TrajSift's own fields, with its unit."""

from __future__ import annotations

from qgis.core import QgsField, QgsFields

from ..core.base.text import tr
from .fields import is_own


def aliases(metric: bool = True, counter: bool = False) -> dict[str, str]:
    """Return each field's alias, for a layer whose CRS has a unit or not, and its kind of time."""
    distance = "m" if metric else tr("layer units")
    duration = tr("ticks") if counter else "s"
    speed = tr("{distance}/tick") if counter else "{distance}/s"
    by_unit = {
        "": _without_unit(),
        distance: {
            "length": tr("Length"),
            "radius": tr("Radius"),
            "distance": tr("Gap"),
            "spread": tr("Spread"),
            "limit": tr("Largest gap"),
            "offset": tr("Offset from the usual way"),
            "position": tr("Position along the route"),
        },
        duration: {
            "duration": tr("Duration"),
            "duration_90": tr("Duration, 90th percentile"),
            "dwell": tr("Median stay"),
            "typ_time": tr("Typical duration"),
            "headway": tr("Headway"),
            "delay": tr("Delay"),
            "duration_before": tr("Duration before"),
            "duration_after": tr("Duration after"),
        },
        speed.format(distance=distance): {"speed": tr("Speed")},
        "°": {"bearing": tr("Bearing"), "heading": tr("Heading")},
        tr("per day"): {"before": tr("Before"), "after": tr("After")},
        tr("0 to 1"): {"share": tr("Share of all tracks"), "min_part": tr("Least part covered")},
    }
    heights = {
        "z_min": tr("Lowest level (m)"),
        "z_max": tr("Highest level (m)"),
        "z_start": tr("Height at the start (m)"),
        "z_end": tr("Height at the end (m)"),
    }
    return heights | {
        name: f"{label} ({unit})" if unit else label
        for unit, labels in by_unit.items()
        for name, label in labels.items()
    }


def with_aliases(fields: QgsFields, metric: bool, counter: bool) -> QgsFields:
    """Label our own fields. The input's keep their aliases, as their units are not known."""
    known, labelled = aliases(metric, counter), QgsFields()
    taken = {known.get(field.name()) for field in fields if is_own(field)}
    for field in map(QgsField, fields):
        if is_own(field):
            field.setAlias(known.get(field.name(), ""))
        elif field.alias() and field.alias() in taken:  # from an earlier run
            field.setAlias(f"{field.alias()} [{field.name()}]")
        labelled.append(field)
    return labelled


def _without_unit() -> dict[str, str]:
    return {
        # Trajectories and their fixes
        "traj_id": tr("Track id"),
        "source_id": tr("Object id"),
        "start_time": tr("Start time"),
        "end_time": tr("End time"),
        "n_points": tr("Fixes"),
        "state": tr("State"),
        "reason": tr("Reason"),
        # Places, gates and zones
        "place_id": tr("Place id"),
        "from_place": tr("From place"),
        "to_place": tr("To place"),
        "name": tr("Name"),
        "from_name": tr("From"),
        "to_name": tr("To"),
        "visits": tr("Visits"),
        "objects": tr("Objects"),
        "trips": tr("Trips"),
        "forward": tr("Crossings forward"),
        "backward": tr("Crossings backward"),
        "time": tr("Time"),
        "direction": tr("Direction"),
        "group": tr("Group"),
        "count": tr("Count"),
        "peak": tr("Most inside at once"),
        "complete": tr("Seen entering and leaving"),
        # Samples
        "rank": tr("Rank"),
        "weight": tr("Tracks represented"),
        "votes": tr("Similar tracks"),
        "gain": tr("Gain"),
        "segment": tr("Segment number"),
        "sampled": tr("In the sample"),
        "rep_id": tr("Represented by track"),
        # Routes and odd tracks
        "cluster_id": tr("Route id"),
        "route": tr("Route name"),
        "coarse_id": tr("Direction group"),
        "nearest_id": tr("Nearest route id"),
        "reverse_id": tr("Route id of the way back"),
        "usual_id": tr("Track on the usual way"),
        "partial": tr("Covers part of its route"),
        "oddness": tr("Oddness"),
        "size": tr("Tracks"),
        "along": tr("Weight of an offset along the route"),
        "tol_path": tr("Tolerance of path"),
        "tol_pace": tr("Tolerance of pace"),
        "tol_stop": tr("Tolerance of stops"),
        **{f"tol_q{n}": tr("Tolerance in quarter {n}").format(n=n) for n in range(1, 5)},
        "rivals": tr("Stored rival routes"),
        "traffic": tr("Stored regular traffic"),
        "format": tr("Templates format"),
        # Networks, profiles and periods
        "link_id": tr("Link id"),
        "from_node": tr("From node"),
        "to_node": tr("To node"),
        "sequence": tr("Order in the track"),
        "aspect": tr("Counted by"),
        "value": tr("Value"),
        "ratio": tr("Ratio of after to before"),
        "ratio_low": tr("Ratio, at least"),
        "ratio_high": tr("Ratio, at most"),
        "p_value": tr("p-value"),
        "key": tr("Key"),
        "changed": tr("Really changed"),
    }
