"""Runs every algorithm on a generated fleet's raw fixes, through `qgis_process`: `demo.py DIR`."""

import sys
from pathlib import Path

import workbench

from trajsift.core import generate_fleet

FLEET = generate_fleet(30, 20, places=6, fixes=40, stay=10, interval=40, geographic=True)
"""The vehicles in `fixes.csv`. The guide's examples use them too."""

RUNS = {
    "build": {"OUTPUT": "trips.gpkg"},
    "places": {"OUTPUT": "places.gpkg", "STOPS": "stops.gpkg", "FLOWS": "flows.gpkg"},
    "sample": {"OUTPUT": "sample.gpkg", "REPORT": "sample.html"},
    "network": {"OUTPUT": "links.gpkg", "REPORT": "links.html"},
    "cluster": {
        "OUTPUT": "clusters.gpkg",
        "TEMPLATES": "routes.gpkg",
        "DEVIATIONS": "deviations.gpkg",
        "REPORT": "routes.html",
    },
    "assign": {"TEMPLATES": "routes.gpkg", "OUTPUT": "assigned.gpkg"},
}


def write_fleet(path):
    """Save the fleet as an `id,time,lon,lat` table, which needs no CRS set."""
    workbench.write_fixes(FLEET.tracks, path)
    path.write_text(path.read_text().replace("x,y", "lon,lat", 1))


def main(folder):
    """Print each algorithm's results, and return them."""
    folder = Path(folder).resolve()
    profile, fixes = folder / "profile", folder / "fixes.csv"
    workbench.make_profile(profile)
    write_fleet(fixes)
    print(f"Generated {len(FLEET.tracks.xy):,} fixes of {len(FLEET.tracks)} vehicles: {fixes}")
    print(
        f"They make {FLEET.odd.size} trips between {len(FLEET.places)} places, "
        f"{FLEET.odd.sum()} of them with a detour. TrajSift is told only the id and time fields."
    )
    results = {}
    for algorithm, files in RUNS.items():
        parameters = {"INPUT": fixes, "ID_FIELD": "id", "TIME_FIELD": "time"}
        parameters.update({name: folder / file for name, file in files.items()})
        done = workbench.qgis_process(profile, f"trajsift:{algorithm}", parameters)
        results[algorithm] = done["results"]
        print(f"\ntrajsift:{algorithm}")
        for name, value in done["results"].items():
            print(f"  {name}: {round(value, 3) if isinstance(value, float) else value}")
    print("\nOpen the .html files in a browser, or drag the .gpkg files into QGIS.")
    return results


if __name__ == "__main__":
    main(sys.argv[1])
