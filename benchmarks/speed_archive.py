"""Times `archive.assign` on two workers: `speed_archive.py FOLDER [--fixes 100000000]`.

The archive is a generated fleet as Parquet: in files by object, and in files by time, which have to
be shuffled. The time runs from the call to the last row written, and memory is each worker's peak
resident size.
"""

import argparse
import resource
import sys
import time
from pathlib import Path

import dask.dataframe as dd
import numpy as np
import pandas as pd
from distributed import Client, LocalCluster

from trajsift import archive, core

NAMES = {"x": "lon", "y": "lat", "ids": "id", "times": "time", "geographic": True}
WORKERS = 2
SPEED, MEMORY = 0.7e6, 1e9  # the targets: fixes a second for each core, and bytes a worker
FILE = 1_000_000  # fixes


def write_archive(folder, size, files_by):
    """Repeat one fleet of about a million fixes under new ids, with a file for each copy.

    Files by time each have a part of every copy.
    """
    tracks = core.generate_fleet(200, 50, geographic=True).tracks
    order = np.argsort(tracks.t, kind="stable")
    ids, copies = np.repeat(np.arange(len(tracks)), tracks.counts), max(1, round(size / FILE))
    folder.mkdir(parents=True)
    for number, part in enumerate(np.array_split(order, copies)):
        copy, rows = number, order
        if files_by == "time":
            copy, rows = np.repeat(np.arange(copies), len(part)), np.tile(part, copies)
        times = pd.to_datetime(np.rint(tracks.t[rows] + copy).astype(np.int64), unit="s", utc=True)
        lon, lat = tracks.xy[rows].T
        columns = {"id": ids[rows] + len(tracks) * copy, "time": times, "lon": lon, "lat": lat}
        pd.DataFrame(columns).to_parquet(folder / f"{number:04}.parquet")


def usage():
    """Return this process's peak memory in bytes, and its processor time."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024), time.process_time()


def measure(folder, size, files_by):
    """Print a row, and return whether it meets the targets."""
    source = folder / f"archive_{size}_by_{files_by}"
    settings = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    # The workers start first, as a process's peak can include that of its parent.
    with LocalCluster(n_workers=WORKERS, **settings) as cluster, Client(cluster) as client:
        if not source.exists():
            write_archive(source, size, files_by)
        frame = dd.read_parquet(source)
        templates = archive.cluster(frame, FILE, **NAMES).templates
        before, start = client.run(usage), time.perf_counter()
        assigned = archive.assign(frame, templates, **NAMES)
        assigned.to_parquet(folder / "archive_assigned", overwrite=True)
        seconds, after = time.perf_counter() - start, client.run(usage)
        fixes, trips = len(frame), len(dd.read_parquet(folder / "archive_assigned"))
    busy = sum(after[worker][1] - before[worker][1] for worker in after)
    speed, peak = fixes / seconds / WORKERS, max(memory for memory, _ in after.values())
    figures = f"{seconds:.1f} | {speed / 1e6:.2f} | {fixes / busy / 1e6:.2f} | {peak / 1e9:.2f}"
    print(f"| {files_by} | {fixes:,} | {trips:,} | {figures} |")
    return speed >= SPEED and peak <= MEMORY


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fixes", type=int, default=100_000_000)
    given = parser.parse_args()
    speed = "M fixes a second for each core | of CPU time"
    print(f"\n### An archive\n\n| files by | fixes | trips | seconds | {speed} | GB a worker |")
    print("|---" * 7 + "|")
    held = [measure(given.folder, given.fixes, files_by) for files_by in ("object", "time")]
    sys.exit(0 if all(held) else "The archive misses its target.")
