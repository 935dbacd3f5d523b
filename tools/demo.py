"""Runs every algorithm on a generated fleet's raw fixes, through `qgis_process`: `demo.py DIR`."""

import json
import sys
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
import workbench

from trajsift.core import generate_fleet


def _fleet():
    """Return vehicles that set out eight hours apart, so that there are periods to compare."""
    fleet = generate_fleet(30, 20, places=6, fixes=40, stay=10, interval=40, geographic=True)
    tracks = fleet.tracks
    delays = np.repeat(8 * 3600 * np.arange(len(tracks)), tracks.counts)
    return fleet._replace(tracks=replace(tracks, t=tracks.t + delays))


FLEET = _fleet()
"""The vehicles in `fixes.csv`. The guide's examples use them too."""

GATE_LONGITUDE = 4.01
"""The gate runs north here, with three of the fleet's places on each side."""

RUNS = {
    "build": {"OUTPUT": "trips.gpkg"},
    "buildfiles": {"FOLDER": "days", "OUTPUT": "trips_from_days.gpkg"},
    "places": {"OUTPUT": "places.gpkg", "STOPS": "stops.gpkg", "FLOWS": "flows.gpkg"},
    "gates": {"GATES": "gate.geojson", "OUTPUT": "gates.gpkg", "REPORT": "gates.html"},
    "zones": {
        "ZONES": "places.gpkg",
        "RADIUS": 200,
        "OUTPUT": "zones.gpkg",
        "REPORT": "zones.html",
    },
    "sample": {"OUTPUT": "sample.gpkg", "REPORT": "sample.html"},
    "network": {"OUTPUT": "links.gpkg", "REPORT": "links.html"},
    "cluster": {
        "OUTPUT": "clusters.gpkg",
        "TEMPLATES": "routes.gpkg",
        "DEVIATIONS": "deviations.gpkg",
        "SECTIONS": "sections.gpkg",
        "REPORT": "routes.html",
    },
    "assign": {"TEMPLATES": "routes.gpkg", "OUTPUT": "assigned.gpkg"},
    "compare": {
        "INPUT": "clusters.gpkg",
        "SHAPES": "routes.gpkg",
        "OUTPUT": "changes.gpkg",
        "REPORT": "changes.html",
    },
}
"""Each algorithm's own parameters, in which text is a path within the demo's folder."""


def write_fleet(path):
    """Save the fleet as an `id,time,lon,lat` table, which needs no CRS set."""
    workbench.write_fixes(FLEET.tracks, path)
    path.write_text(path.read_text().replace("x,y", "lon,lat", 1))


def write_inputs(folder):
    """Save `fixes.csv`, its rows again as a file a day in `days/`, and `gate.geojson`."""
    write_fleet(folder / "fixes.csv")
    headings, *rows = (folder / "fixes.csv").read_text().splitlines(keepends=True)
    (folder / "days").mkdir(exist_ok=True)
    for day, fixes in groupby(rows, key=lambda row: row.split(",")[1][:10]):
        (folder / "days" / f"{day}.csv").write_text(headings + "".join(fixes))
    line = {"type": "LineString", "coordinates": [[GATE_LONGITUDE, 54.8], [GATE_LONGITUDE, 55.2]]}
    gate = {"type": "Feature", "properties": {"name": "middle"}, "geometry": line}
    (folder / "gate.geojson").write_text(json.dumps(gate))


def parameters_of(algorithm, folder):
    """Return an algorithm's parameters. It reads the fixes, unless it has an input of its own."""
    own = RUNS[algorithm]
    fields = {} if "INPUT" in own else {"ID_FIELD": "id", "TIME_FIELD": "time"}
    fixes = {} if "FOLDER" in own else {"INPUT": "fixes.csv"}
    return fields | {
        name: folder / value if isinstance(value, str) else value
        for name, value in (fixes | own).items()
    }


def main(folder):
    """Print each algorithm's results, and return them."""
    folder = Path(folder).resolve()
    profile, fixes = folder / "profile", folder / "fixes.csv"
    workbench.make_profile(profile)
    write_inputs(folder)
    print(f"Generated {len(FLEET.tracks.xy):,} fixes of {len(FLEET.tracks)} vehicles: {fixes}")
    print(
        f"They make {FLEET.odd.size} trips between {len(FLEET.places)} places, "
        f"{FLEET.odd.sum()} of them with a detour. TrajSift is told only the id and time fields."
    )
    results = {}
    for algorithm in RUNS:
        parameters = parameters_of(algorithm, folder)
        done = workbench.qgis_process(profile, f"trajsift:{algorithm}", parameters)
        results[algorithm] = done["results"]
        print(f"\ntrajsift:{algorithm}")
        for name, value in done["results"].items():
            print(f"  {name}: {round(value, 3) if isinstance(value, float) else value}")
    print("\nOpen the .html files in a browser, or drag the .gpkg files into QGIS.")
    return results


if __name__ == "__main__":
    main(sys.argv[1])
