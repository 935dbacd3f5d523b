"""Samples and clusters generated tracks through `qgis_process`: `demo.py FOLDER`."""

import sys
from pathlib import Path

import workbench

from trajsift.core import generate


def main(folder):
    folder = Path(folder).resolve()
    profile = folder / "profile"
    workbench.make_profile(profile)
    tracks, _ = generate([200, 150, 100, 60, 40, 25, 15, 10, 1, 1, 1], fixes=60, geographic=True)
    workbench.write_fixes(tracks, folder / "fixes.csv")
    workbench.to_geopackage(folder / "fixes.csv", folder / "fixes.gpkg")
    print(f"Generated {len(tracks)} tracks: {folder / 'fixes.gpkg'}")
    runs = {
        "sample": {"OUTPUT": "sample.gpkg", "SEGMENTS": "segments.gpkg", "REPORT": "sample.html"},
        "cluster": {"OUTPUT": "clusters.gpkg", "TEMPLATES": "routes.gpkg", "REPORT": "routes.html"},
    }
    for algorithm, outputs in runs.items():
        parameters = {"INPUT": folder / "fixes.gpkg", "ID_FIELD": "id", "TIME_FIELD": "time"}
        parameters.update({name: folder / file for name, file in outputs.items()})
        results = workbench.qgis_process(profile, f"trajsift:{algorithm}", parameters)["results"]
        print(f"\ntrajsift:{algorithm}")
        for name, value in results.items():
            print(f"  {name}: {value}")
    print("\nOpen the .html files in a browser, or drag the .gpkg files into QGIS.")


if __name__ == "__main__":
    main(sys.argv[1])
