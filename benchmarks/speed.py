"""Time and peak memory beside the peers, as Markdown tables.

Whole runs are compared with `native:pointstopath`, which only joins the same points into lines.
"""

import argparse
import os
import time
from functools import partial
from pathlib import Path

import datasets
import numpy as np
from speed_inputs import FORMATS, Inputs, tracks_of
from speed_runs import FIELDS, Runner

from trajsift import core

ALGORITHMS = ["build", "sample", "cluster", "assign", "places", "network", "gates", "zones"]
OUTPUTS = {
    "build": ["SKIPPED", "FIXES"],
    "sample": ["SEGMENTS", "TRAJECTORIES", "REPORT"],
    "cluster": ["TEMPLATES", "CORRIDORS", "DEVIATIONS", "PROFILES", "SECTIONS", "REPORT"],
    "assign": ["DEVIATIONS", "SECTIONS"],
    "places": ["STOPS", "FLOWS", "REPORT"],
    "gates": ["CROSSINGS", "COUNTS", "FLOWS", "REPORT"],
    "zones": ["VISITS", "COUNTS", "FLOWS", "REPORT"],
    "network": ["PASSAGES", "PROFILES", "REPORT"],
}
HEAD = ["input", "target", "points to path", *ALGORITHMS]
MILLION = 10_000  # tracks of 100 fixes
ALLOWANCES = {"network": 1.25, "zones": 1.25}  # times each target
SPARE = 1.5  # seconds that a run on a real set may take beyond its peer
SHORT = 15  # seconds: a longer run is not repeated
MISS = " ✗"


def heading(title, columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def cell(run, base=None, most=None, gigabytes=None):
    """Show a run, as a multiple of `base` if there is one, and mark what misses its target."""
    if run.problem:
        return run.problem + MISS * (run.problem not in ("not run", "no routes"))
    ratio = ""
    if base and not base.problem:
        times = round(run.seconds / base.seconds, 2)
        ratio = f"**{times:.2f}×**{MISS * bool(most and times > most)} "
    heavy = bool(gigabytes and run.megabytes > 1024 * gigabytes)
    return f"{ratio}{run.seconds:.1f} s, {run.megabytes:,.0f} MB{MISS * heavy}"


class Bench:
    """Each of `TABLES` prints one table."""

    TABLES = (
        "sizes",
        "sources",
        "real",
        "files",
        "outputs",
        "shapes",
        "cancel",
        "growth",
        "in_core",
    )

    def __init__(self, arguments):
        self.inputs = Inputs(arguments.folder)
        self.data, self.everything = arguments.data, arguments.everything
        self.algorithms = arguments.algorithms
        minutes = arguments.minutes or (600 if self.everything else 60)
        self.runner = Runner(self.inputs.folder, minutes)
        self.repeat = arguments.repeat
        self._timed = {}

    @property
    def plain(self):
        return self.inputs.points(MILLION)

    def best(self, key, run, times):
        """Return the best run of this kind, after one more if it is short and has had too few."""
        runs = self._timed.setdefault(key, [])
        if not runs or (len(runs) < times and runs[0].seconds < SHORT):
            runs.append(run())
        return min(runs)

    def ours(self, algorithm, source, learn_from=None, fields=FIELDS, times=1, **options):
        """Time an algorithm. Templates, gates and zones are those of `learn_from`, or its own."""
        values = {"INPUT": source, **({"SIZE": 200} if algorithm == "sample" else {}), **fields}
        if algorithm == "assign":
            values["TEMPLATES"] = self.runner.made("cluster", learn_from or source, "TEMPLATES")
        if algorithm in ("gates", "zones"):
            values[algorithm.upper()] = self.inputs.over(learn_from or source, algorithm)
        run = partial(self.runner.time, f"trajsift:{algorithm}", values, **options)
        return self.best(str((algorithm, values, options)), run, times)

    def peer(self, source, inside=None, times=1):
        return self.best((source, inside), partial(self.runner.peer, source, inside=inside), times)

    def chosen(self, *usual):
        """Some tables run only the `usual` algorithms, unless everything was asked for."""
        return [a for a in self.algorithms if self.everything or not usual or a in usual]

    def compare(
        self,
        name,
        source,
        most=None,
        gigabytes=None,
        peer_on=None,
        usual=(),
        rounds=1,
        spare=0,
        **options,
    ):
        """Print a row. Its runs take turns, so that a slow spell of the machine falls on all."""
        for times in range(1, rounds * self.repeat + 1):
            peer = self.peer(peer_on or source, options.get("inside"), times)
            runs = {a: self.ours(a, source, times=times, **options) for a in self.chosen(*usual)}
        cells = dict.fromkeys(ALGORITHMS, "")
        for algorithm, run in runs.items():
            allowed = most and most * ALLOWANCES.get(algorithm, 1)
            cells[algorithm] = cell(
                run, peer, 1 + spare / peer.seconds if spare else allowed, gigabytes
            )
        target = [f"{most}×"] * bool(most) + [f"{gigabytes} GB"] * bool(gigabytes)
        target += [f"+{spare} s"] * bool(spare)
        row(name, ", ".join(target), cell(peer), *cells.values())

    def sizes(self):
        heading("GeoPackage in and out", HEAD)
        points, fleet = self.inputs.points, self.inputs.fleet
        self.compare("1M points, 10,000 tracks", self.plain, 0.45, 1, rounds=2)
        self.compare(
            "10M points, 100,000 tracks", points(10 * MILLION), 0.2, 2, learn_from=self.plain
        )
        self.compare("10M points, 2,000 objects of 50 trips", fleet(2000), 0.2, 2)

    def sources(self):
        heading("Other sources of a million points", HEAD)
        plain, text = self.plain, self.inputs.text(MILLION)
        uri = f"delimitedtext://{text.as_uri()}?xField=x&yField=y&crs=EPSG:4326"
        table = {**FIELDS, "CRS": "EPSG:4326"}
        self.compare("a selection of 90%, `processing.run`", plain, 0.5, inside="selection")
        self.compare("a layer filter of 90%", f"{plain}|subset=id > 1000", 0.5, learn_from=plain)
        self.compare(
            "an expression filter of 90%, `processing.run`",
            plain,
            0.5,
            inside="filter",
            usual=["cluster"],
        )
        self.compare("CSV, as delimited text", uri, 0.6, learn_from=plain)
        self.compare("CSV, as a table", text, 0.6, peer_on=uri, fields=table, learn_from=plain)
        self.compare("a memory layer, `processing.run`", plain, 2.25, inside="memory")
        with self.inputs.in_postgis(plain) as layer:
            self.compare("PostGIS", layer, usual=["cluster"], learn_from=plain)

    def real(self):
        if self.data:
            heading("Real tracks and fleets, as GeoPackages", HEAD)
            for name in (*datasets.SETS["tracks"], *datasets.SETS["fleets"]):
                self.compare(name, self.inputs.real(self.data, name), spare=SPARE)

    def growth(self):
        heading("Whole runs, against the same run on less", ["input", "target", *ALGORITHMS])
        for name, less, more, most, gigabytes, usual in (
            ("10M against 1M points", MILLION, 10 * MILLION, 13, None, ()),
            ("50M against 10M points", 10 * MILLION, 50 * MILLION, 6, 8, ("cluster", "network")),
        ):
            cells = dict.fromkeys(ALGORITHMS, "")
            for algorithm in self.chosen(*usual):
                sources = map(self.inputs.points, (less, more))
                base, run = (self.ours(algorithm, source, self.plain) for source in sources)
                cells[algorithm] = cell(run, base, most, gigabytes)
            row(name, f"{most}×" + f", {gigabytes} GB" * bool(gigabytes), *cells.values())

    def outputs(self):
        source = self.inputs.fleet(200)
        peer = self.peer(source)
        title = (
            f"Outputs and options, on a fleet of a million points (points to path: {cell(peer)})"
        )
        heading(title, ["run", "result"])
        for algorithm in self.chosen():
            row(algorithm, cell(self.ours(algorithm, source), peer))
            for output in OUTPUTS[algorithm]:
                run = self.ours(algorithm, source, outputs=["OUTPUT", output])
                row(f"{algorithm}, with {output}", cell(run, peer))
        for algorithm, name, value in (
            ("build", "KEEP_FIELDS", "time"),
            ("build", "TRIPS", 2),
            ("build", "TRIP_FIELD", "id"),
            ("sample", "SIZE", ""),
            ("sample", "SIZE", 5000),
            ("sample", "AXIS", 3),
        ):
            if algorithm in self.algorithms:
                run = self.ours(algorithm, source, fields={**FIELDS, name: value})
                row(f"{algorithm}, {name}={value or 'automatic'}", cell(run, peer))

    def files(self):
        heading("A million rows as files, and as periods", ["run", "against", "target", "result"])
        for suffix in FORMATS:
            fields = {"csv": {**FIELDS, "CRS": "EPSG:4326"}, "gpx": {}}.get(suffix, FIELDS)
            (whole,) = self.inputs.folder_of(1, suffix).iterdir()
            one = self.ours("build", whole, fields=fields)
            folder = self.inputs.folder_of(1000, suffix)
            many = self.runner.time("trajsift:buildfiles", {"FOLDER": folder, **fields})
            name = f"a folder of 1,000 .{suffix} files"
            row(name, f"one file: {cell(one)}", "1.5×", cell(many, one, 1.5))
        visits = self.inputs.visits()
        peer, given = self.peer(visits), {"INPUT": visits, "KEY_FIELD": "id", "SPLIT": "2023-12-05"}
        run = self.runner.time("trajsift:compare", given)
        row("compare", f"points to path: {cell(peer)}", "0.45×", cell(run, peer, 0.45))

    def cancel(self):
        title = "The longest wait for Cancel, on the fleet of 10M points with all outputs"
        heading(title, ["run", "seconds (target 1)"])
        for algorithm in self.chosen("sample", "cluster", "places", "network", "zones"):
            options = {"outputs": ["OUTPUT", *OUTPUTS[algorithm]], "inside": "file"}
            run = self.ours(algorithm, self.inputs.fleet(2000), **options)
            row(
                algorithm,
                cell(run) if run.problem else f"{run.cancel:.2f}{MISS * (run.cancel > 1)}",
            )

    def shapes(self):
        heading("Other shapes, of a million points unless stated", HEAD)
        points, plain = self.inputs.points, self.plain
        self.compare("one crowded corridor", points(MILLION, routes=1))
        self.compare("2,000 routes", points(MILLION, routes=2000))
        lines = self.runner.made("build", plain, "OUTPUT")
        one = {"usual": ["cluster"], "learn_from": plain}
        self.compare("the same tracks as lines", lines, peer_on=plain, fields={}, **one)
        self.compare("text ids and times, shuffled, projected", self.inputs.untidy(plain), **one)
        self.compare("one track", points(1, fixes=1_000_000, routes=1), **one)
        pairs, fleet = points(1_000_000, fixes=2), self.inputs.fleet
        self.compare("a million two-fix tracks", pairs, 1, usual=["build", "cluster"])
        others = {"usual": ["assign"], "learn_from": fleet(200)}
        self.compare("the 10M fleet, on another fleet's templates", fleet(2000), **others)

    def in_core(self):
        from sklearn.cluster import HDBSCAN

        def timed(function, tracks):
            fresh = tracks.select(slice(None), tracks.offsets)  # without what is cached
            start = time.perf_counter()
            function(fresh)
            return time.perf_counter() - start

        def build(tracks):
            ids = np.repeat(np.arange(len(tracks)), tracks.counts)
            return core.build(*tracks.xy.T, ids=ids, times=tracks.t, geographic=True)

        methods = {
            "build": build,
            "sample": core.sample,
            "cluster": core.cluster,
            "network": core.network,
        }
        methods = {name: method for name, method in methods.items() if name in self.algorithms}
        heading("`core` alone: 100,000 tracks against 10,000 (target 13×)", ["tracks", *methods])
        for name, each in (("one crowded corridor", None), ("a route for every 20 tracks", 20)):
            if time.monotonic() > self.runner.deadline - 30:
                row(name, *["not run"] * len(methods))
                continue
            less, more = (
                tracks_of(n, 30, n // each if each else 1) for n in (MILLION, 10 * MILLION)
            )
            cells = []
            for method in methods.values():
                short, long = timed(method, less), timed(method, more)
                cells.append(f"**{long / short:.1f}×**{MISS * (long > 13 * short)} {long:.1f} s")
            row(name, *cells)
        heading("`core` clustering and oddness beside HDBSCAN", ["tracks", "cluster", "HDBSCAN"])
        for count in (MILLION, 10 * MILLION) if self.everything else (MILLION,):
            tracks = tracks_of(count)
            features = tracks.flattened().shapes().reshape(count, -1)
            peer = timed(lambda _, x=features: HDBSCAN(copy=False).fit(x), tracks)
            row(f"{count:,}", f"{timed(core.cluster, tracks):.2f} s", f"{peer:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where generated inputs are kept")
    parser.add_argument("--data", help="the folder of public data")
    parser.add_argument("--only", nargs="+", choices=Bench.TABLES, default=Bench.TABLES)
    parser.add_argument("--algorithms", nargs="+", choices=ALGORITHMS, default=ALGORITHMS)
    parser.add_argument("--everything", action="store_true", help="also fill the blank cells")
    parser.add_argument("--repeat", type=int, default=1, help="run each row so many times as often")
    parser.add_argument("--minutes", type=float, help="leave the rest unrun after this (60)")
    arguments = parser.parse_args()
    if arguments.only == Bench.TABLES:  # making the inputs is no part of the time allowed
        Inputs(arguments.folder).make_all()
    bench, start = Bench(arguments), time.monotonic()
    print(f"{os.cpu_count()} cores.{MISS} is a miss; network and zones may take 1.25× a target.")
    bench.ours("cluster", bench.inputs.points(100))  # fills the profile and the bytecode cache
    for name in arguments.only:
        getattr(bench, name)()
    print(f"\nThis took {(time.monotonic() - start) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
