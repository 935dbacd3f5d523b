"""Windows, with an older NumPy and 32-bit integers, gives the results that this system gives."""

import os
import shlex
import subprocess
from dataclasses import replace

import every_result
import numpy as np
import pytest

from trajsift.core import generate, generate_fleet
from trajsift.core.base.ragged import owners

PYTHON = shlex.split(os.environ.get("WINDOWS_PYTHON", ""))
pytestmark = pytest.mark.skipif(not PYTHON, reason="run by: make windows")


def on_a_grid():
    """Whole pixels and repeated tracks make exact ties, which must be broken alike."""
    tracks = generate([40] * 6, fixes=25, seed=3)[0]
    return replace(tracks, xy=np.round(tracks.xy / 100)).take(np.arange(300) % 240)


CASES = {
    "a fleet": lambda: generate_fleet(60, 12, odd=0.03, geographic=True)[0],
    "routes and strays": lambda: generate([80] * 12 + [1] * 20, fixes=60, geographic=True)[0],
    "whole pixels": on_a_grid,
    "more pairs of tracks than 2^31": lambda: generate([1000] * 48, fixes=6, seed=2)[0],
}


@pytest.mark.parametrize("case", CASES)
def test_trips_clusters_oddness_samples_places_and_the_network_match(case, tmp_path):
    tracks = CASES[case]()
    x, y = tracks.xy.T
    ids, geographic = owners(tracks.offsets), tracks.geographic
    fixes = {"x": x, "y": y, "ids": ids, "times": tracks.t, "geographic": geographic}
    np.savez(tmp_path / "fixes.npz", **fixes)
    command = [*PYTHON, every_result.__file__, tmp_path / "fixes.npz", tmp_path / "windows.npz"]
    with subprocess.Popen(command) as windows:
        here = every_result.results(**fixes)
    assert windows.returncode == 0
    there = dict(np.load(tmp_path / "windows.npz"))
    assert there.pop("integer").dtype == np.int32
    assert {"clusters.labels", "clusters.oddness", "sample.picks", "network.count"} < {*here}
    assert every_result.differences(here, there) == {}
