"""Time and peak memory beside the peers, as Markdown tables.

Whole runs are compared with `native:pointstopath`, which only joins the same points into lines.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import datasets
import workbench
from speed_inputs import Inputs, tracks_of

from trajsift import core

PEER = "native:pointstopath"
PEER_FIELDS = {"GROUP_EXPRESSION": "id", "ORDER_EXPRESSION": "time", "NATURAL_SORT": False}
FIELDS = {"ID_FIELD": "id", "TIME_FIELD": "time"}
ALGORITHMS = ["build", "sample", "cluster", "assign"]
HEAD = ["input", "points to path", *ALGORITHMS]
MILLION = 10_000  # tracks of 100 fixes


def heading(title, columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


class Bench:
    def __init__(self, folder, repeat):
        self.inputs, self.repeat = Inputs(folder), repeat
        self.profile = self.inputs.folder / "profile"
        workbench.make_profile(self.profile)

    def once(self, algorithm, parameters, outputs, inside):
        """Run in a new process, to new files. Return seconds, peak megabytes and its JSON."""
        with tempfile.TemporaryDirectory(dir=self.inputs.folder) as scratch:
            files = {n: f"{scratch}/{n}.{'html' if n == 'REPORT' else 'gpkg'}" for n in outputs}
            parameters = {**parameters, **files}
            command = workbench.command(algorithm, parameters)
            if inside:
                script = Path(__file__).with_name("speed_in_process.py")
                values = json.dumps(parameters, default=str)
                command = [sys.executable, script, inside, parameters["INPUT"], algorithm, values]
            # Linux counts a parent's memory in its child's peak, so a small parent stands between.
            command = [sys.executable, "-S", "-c", _MEASURE, *command]
            env = workbench.environment(self.profile)
            done = subprocess.run(command, env=env, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{algorithm} failed: {done.stderr}")
        *said, usage = done.stdout.splitlines()
        seconds, megabytes = json.loads(usage)
        said = json.loads(next(line for line in said if line.startswith("{"))) if inside else {}
        return said.get("seconds", seconds), megabytes, said

    def run(self, algorithm, parameters, outputs=("OUTPUT",), inside=None):
        """Return the best of several runs; one is enough for a long run."""
        runs = [self.once(algorithm, parameters, outputs, inside)]
        while len(runs) < self.repeat and runs[0][0] < 10:
            runs.append(self.once(algorithm, parameters, outputs, inside))
        return min(runs, key=lambda run: run[0])

    def parameters(self, algorithm, source, fields=FIELDS):
        own = {"INPUT": source, **fields}
        if algorithm == "assign":
            templates = self.inputs.folder / "templates.gpkg"
            learn = {
                **own,
                "TEMPLATES": templates,
                "MIN_SIZE": 1 if "1x1000000" in str(source) else 3,
            }
            workbench.qgis_process(self.profile, "trajsift:cluster", learn)
            return {**own, "TEMPLATES": templates}
        return {**own, "SIZE": 200} if algorithm == "sample" else own

    def peer(self, source, inside=None):
        return self.run(PEER, {"INPUT": source, **PEER_FIELDS}, inside=inside)

    def compare(self, name, source, peer_source=None, fields=FIELDS, inside=None):
        peer = self.peer(peer_source or source, inside)
        ours = (
            self.run(f"trajsift:{a}", self.parameters(a, source, fields), inside=inside)
            for a in ALGORITHMS
        )
        row(name, cell(peer), *(cell(run, peer) for run in ours))


_MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
peak /= 2**20 if sys.platform == "darwin" else 2**10
print("\\n", [time.perf_counter() - start, peak])"""


def cell(run, peer=None):
    ratio = f"**{run[0] / peer[0]:.2f}×** " if peer else ""
    return f"{ratio}{run[0]:.1f} s, {run[1]:,.0f} MB"


def sizes(bench, data):
    heading("Three sizes, GeoPackage in and out", HEAD)
    for count in (1000, 10_000, 100_000):
        bench.compare(f"{count * 100:,} points, {count:,} tracks", bench.inputs.points(count))


def sources(bench, data):
    heading("Other sources and shapes, of a million points", HEAD)
    inputs, plain = bench.inputs, bench.inputs.points(MILLION)
    lines = inputs.folder / "lines.gpkg"
    workbench.qgis_process(
        bench.profile, "trajsift:build", {"INPUT": plain, **FIELDS, "OUTPUT": lines}
    )
    bench.compare("the same tracks as lines", lines, plain, {})
    bench.compare("times as text", inputs.points(MILLION, time_type="String"))
    bench.compare("a projected CRS", inputs.converted("utm", plain, "-t_srs", "EPSG:32631"))
    query = "SELECT geom, 'ship ' || id AS id, time FROM fixes ORDER BY fid * 7919 % 1000003"
    bench.compare("text ids, rows shuffled", inputs.converted("shuffled", plain, "-sql", query))
    uri = f"delimitedtext://{inputs.text(MILLION).as_uri()}?xField=x&yField=y&crs=EPSG:4326"
    bench.compare("CSV", uri)
    bench.compare("a memory layer, `processing.run`", plain, inside="memory")
    bench.compare("a selection, `processing.run`", plain, inside="selection")
    bench.compare("one corridor", inputs.points(MILLION, routes=1))
    bench.compare("one track", inputs.points(1, fixes=1_000_000, routes=1))
    bench.compare("a million two-fix tracks", inputs.points(1_000_000, fixes=2))


def options(bench, data):
    source = bench.inputs.points(MILLION)
    peer = bench.peer(source)
    heading(f"Options, on a million points (points to path: {cell(peer)})", ["run", "result"])
    cases = [
        *(
            (f"sample, AXIS={axis}", "sample", {"SIZE": 200, "AXIS": axis}, [])
            for axis in (1, 2, 3)
        ),
        ("sample, automatic SIZE", "sample", {}, []),
        ("sample, SIZE=5000", "sample", {"SIZE": 5000}, []),
        *(
            (f"sample, with {output}", "sample", {"SIZE": 200}, [output])
            for output in ("SEGMENTS", "TRAJECTORIES", "REPORT")
        ),
        *((f"cluster, with {o}", "cluster", {}, [o]) for o in ("TEMPLATES", "CORRIDORS", "REPORT")),
        ("build, with SKIPPED", "build", {"MIN_LENGTH": 16_000}, ["SKIPPED"]),
        ("build, with KEEP_FIELDS", "build", {"KEEP_FIELDS": "time"}, []),
        (
            "build, with stops and MAX_SPEED",
            "build",
            {"STOP_RADIUS": 150, "STOP_DURATION": 20, "MAX_SPEED": 40},
            [],
        ),
    ]
    for name, algorithm, given, outputs in cases:
        parameters = {"INPUT": source, **FIELDS, **given}
        row(name, cell(bench.run(f"trajsift:{algorithm}", parameters, ["OUTPUT", *outputs]), peer))


def real(bench, data):
    if data:
        heading("Real tracks, as GeoPackages", HEAD)
        for name in datasets.CRS:
            bench.compare(name, bench.inputs.real(data, name))


def cancel(bench, data):
    heading(
        "The longest wait for Cancel on 10,000,000 points, with all outputs", ["run", "seconds"]
    )
    outputs = {
        "build": ["SKIPPED"],
        "sample": ["SEGMENTS", "TRAJECTORIES", "REPORT"],
        "cluster": ["TEMPLATES", "CORRIDORS", "REPORT"],
        "assign": [],
    }
    for algorithm, names in outputs.items():
        parameters = bench.parameters(algorithm, bench.inputs.points(100_000))
        said = bench.once(f"trajsift:{algorithm}", parameters, ["OUTPUT", *names], "file")[2]
        row(algorithm, f"{said['cancel']:.2f}")


def in_core(bench, data):
    from sklearn.cluster import HDBSCAN

    def timed(function, tracks, **options):
        fresh = tracks.select(slice(None), tracks.offsets)  # without what an earlier call cached
        start = time.perf_counter()
        function(fresh, **options)
        return f"{time.perf_counter() - start:.2f}"

    columns = ["tracks", "sample 200", "sample, automatic", "cluster", "HDBSCAN"]
    heading("`core` alone, in seconds", columns)
    cases = [
        (
            f"{count:,} on {routes} route{'s' * (routes > 1)}",
            tracks_of(count, routes=routes),
            routes > 1,
        )
        for routes in (30, 1)
        for count in (1000, 10_000, 100_000)
    ]
    if data:
        cases.append(("athens_trucks", datasets.load(data, "athens_trucks")[0], True))
    for name, tracks, with_peer in cases:
        ours = [
            timed(core.sample, tracks, size=200),
            timed(core.sample, tracks),
            timed(core.cluster, tracks),
        ]
        features = tracks.flattened().shapes().reshape(len(tracks), -1)
        peer = timed(lambda _, x=features: HDBSCAN(copy=False).fit(x), tracks) if with_peer else ""
        row(name, *ours, peer)


def main():
    parts = {part.__name__: part for part in (sizes, sources, options, real, cancel, in_core)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="where generated inputs are kept")
    parser.add_argument("--data", help="the folder of public data")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--repeat", type=int, default=2)
    arguments = parser.parse_args()
    bench = Bench(arguments.folder, arguments.repeat)
    print(f"{os.cpu_count()} cores")
    for name in arguments.only:
        parts[name](bench, arguments.data)


if __name__ == "__main__":
    main()
