"""A generated fleet as a pandas frame of raw fixes, in no order, for the tests of frames."""

import numpy as np
import pandas as pd
import shapely

from trajsift import core

FLEET = core.generate_fleet(
    12, 12, places=5, fixes=40, stay=10, interval=40, odd=0.04, geographic=True
)
NAMES = {"x": "lon", "y": "lat", "ids": "id", "times": "time", "geographic": True}

_AROUND = [shapely.Point(xy).buffer(0.015, quad_segs=2).exterior for xy in FLEET.places]
GATES = {f"gate {n}": shapely.LineString(ring.coords[:-2]) for n, ring in enumerate(_AROUND)}
ZONES = {f"zone {number}": shapely.Point(xy).buffer(0.01) for number, xy in enumerate(FLEET.places)}


def fixes(fleet=FLEET):
    """Return the fleet, with a repeated row, a row with no id, and a spike."""
    tracks = fleet.tracks
    owner = np.repeat(np.arange(len(tracks)), tracks.counts)
    frame = pd.DataFrame(
        {
            "id": [f"van {number}" for number in owner],
            "time": pd.to_datetime(np.rint(tracks.t), unit="s", utc=True),
            "lon": tracks.xy[:, 0],
            "lat": tracks.xy[:, 1],
            "kind": np.array(["red", "blue", None])[owner % 3],
            "length": 4.5 + owner,
        }
    )
    frame.loc[25, "lat"] += 1
    frame.loc[70, "id"] = None
    return pd.concat([frame, frame.iloc[[20]]]).sample(frac=1, random_state=0, ignore_index=True)


def assert_same_rows(found, expected):
    """The frames have the same columns, types and bits, in any order of rows."""
    found, expected = (f.sort_values(list(f), ignore_index=True) for f in (found, expected))
    pd.testing.assert_frame_equal(found, expected, check_exact=True)
