"""The layers that the speed benchmark runs on. Each is made once, and then kept."""

import subprocess
from dataclasses import replace
from pathlib import Path

import datasets
import numpy as np
import workbench

from trajsift.core import generate


def tracks_of(count, fixes=100, routes=30):
    sizes = np.bincount(np.arange(count) % routes)
    return generate(sizes, fixes=fixes, geographic=True, seed=6)[0]


class Inputs:
    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)

    def _kept(self, name, make):
        path = self.folder / name
        if not path.exists():
            draft = path.with_name(f"draft-{name}")
            make(draft)
            draft.rename(path)
        return path

    def text(self, count, fixes=100, routes=30):
        def make(path):
            tracks = tracks_of(count, fixes, routes)
            if fixes > 10_000:  # one long track: a fix a second
                tracks = replace(tracks, t=tracks.t[0] + np.arange(len(tracks.t)))
            workbench.write_fixes(tracks, path)

        return self._kept(f"{count}x{fixes}x{routes}.csv", make)

    def points(self, count, fixes=100, routes=30, time_type="DateTime"):
        return self._kept(
            f"{count}x{fixes}x{routes}-{time_type}.gpkg",
            lambda path: workbench.to_geopackage(self.text(count, fixes, routes), path, time_type),
        )

    def converted(self, name, source, *options):
        def make(path):
            subprocess.run(["ogr2ogr", "-nln", "fixes", *options, path, source], check=True)

        return self._kept(f"{name}.gpkg", make)

    def real(self, data, name):
        """Return a public set as a GeoPackage with `id` and `time`."""
        options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "AUTODETECT_TYPE=YES"]
        return self.converted(
            name,
            datasets.path_of(data, name),
            *(word for option in options for word in ("-oo", option)),
            *(["-a_srs", datasets.CRS[name]] if datasets.CRS[name] else []),
            *("-sql", f"SELECT traj_id AS id, t AS time FROM {name}"),
        )
