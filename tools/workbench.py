"""Runs the checkout in QGIS, for the demo, the tests and the benchmarks."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parent.parent


def make_profile(folder, link=True):
    """Make a QGIS profile with TrajSift enabled, and return its plugins folder.

    With `link`, the checkout is linked in as `trajsift`, whatever its own folder is called.
    """
    profile = Path(folder) / "profiles" / "default"
    plugins = profile / "python" / "plugins"
    plugins.mkdir(parents=True, exist_ok=True)
    (profile / "QGIS").mkdir(exist_ok=True)
    (profile / "QGIS" / "QGIS3.ini").write_text("[PythonPlugins]\ntrajsift=true\n")
    if link:
        (plugins / "trajsift").unlink(missing_ok=True)
        (plugins / "trajsift").symlink_to(ROOT, target_is_directory=True)
    return plugins


def environment(profile):
    """Return the variables for a headless QGIS that uses this profile and stays offline."""
    headless = {"QT_QPA_PLATFORM": "offscreen", "PROJ_NETWORK": "OFF"}
    return {**os.environ, **headless, "QGIS_CUSTOM_CONFIG_PATH": str(profile)}


def command(algorithm, parameters):
    """Return the `qgis_process` command line that runs an algorithm and prints JSON."""
    pairs = [f"{name}={value}" for name, value in parameters.items()]
    return ["qgis_process", "--json", "run", algorithm, "--", *pairs]


def qgis_process(profile, algorithm, parameters, **variables):
    """Run an algorithm, and return `qgis_process`'s JSON. Raise with its errors if it fails."""
    done = subprocess.run(
        command(algorithm, parameters),
        env={**environment(profile), **variables},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{algorithm} failed: {done.stderr}{done.stdout}")
    return json.loads(done.stdout)


def write_fixes(tracks, path):
    """Save geographic tracks as `id,time,x,y` text, with the rows interleaved by time."""
    order = np.argsort(tracks.t, kind="stable")
    ids = np.repeat(np.arange(1, len(tracks) + 1), tracks.counts)
    with open(path, "w") as file:
        file.write("id,time,x,y\n")
        for rows in np.array_split(order, 1 + len(order) // 200_000):
            times = np.datetime_as_string(tracks.t[rows].astype("datetime64[s]"), timezone="UTC")
            columns = zip(ids[rows].tolist(), times.tolist(), tracks.xy[rows].tolist())
            file.writelines(f"{id_},{time},{x:.7f},{y:.7f}\n" for id_, time, (x, y) in columns)


def to_geopackage(text, path, time_type="DateTime"):
    """Convert the text of `write_fixes` to a point layer called `fixes`."""
    Path(text).with_suffix(".csvt").write_text(f"Integer,{time_type},Real,Real")
    Path(path).unlink(missing_ok=True)
    options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "KEEP_GEOM_COLUMNS=NO"]
    flags = [word for option in options for word in ("-oo", option)]
    subprocess.run(
        ["ogr2ogr", "-nln", "fixes", "-a_srs", "EPSG:4326", *flags, str(path), str(text)],
        check=True,
    )
    Path(text).with_suffix(".csvt").unlink()
