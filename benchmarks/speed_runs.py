"""Times whole runs, each in a new process."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import workbench

PEER = "native:pointstopath"
PEER_FIELDS = {"GROUP_EXPRESSION": "id", "ORDER_EXPRESSION": "time", "NATURAL_SORT": False}
FIELDS = {"ID_FIELD": "id", "TIME_FIELD": "time"}

# Linux counts a parent's memory in its child's peak, so a small parent stands between.
_MEASURE = """import json, resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.run(sys.argv[2:], timeout=float(sys.argv[1])).returncode
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
peak /= 2**20 if sys.platform == "darwin" else 2**10
print("\\n", json.dumps({"seconds": time.perf_counter() - start, "megabytes": peak}))
sys.exit(code)"""
_LONGEST = 180  # seconds for one run


class Timing(NamedTuple):
    """`cancel` is the longest time between two looks at Cancel. `problem` says why it has none."""

    seconds: float = float("nan")
    megabytes: float = float("nan")
    cancel: float = float("nan")
    problem: str = ""


class Runner:
    def __init__(self, folder, minutes):
        self.deadline = time.monotonic() + 60 * minutes
        self._scratch = tempfile.TemporaryDirectory(prefix="runs-", dir=folder)
        self.folder = Path(self._scratch.name)
        workbench.make_profile(self.folder)
        self._environment = workbench.environment(self.folder)
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)  # users' QGIS keeps its bytecode
        self._made = {}

    def time(self, algorithm, parameters, outputs=("OUTPUT",), inside=None):
        """Time one run. `inside`: see speed_in_process.py."""
        if isinstance(parameters.get("INPUT"), Path) and parameters["INPUT"].exists():
            with parameters["INPUT"].open("rb") as file:
                while file.read(1 << 24):  # so that no run waits for the disk
                    pass
        return self._once(algorithm, parameters, outputs, inside)

    def peer(self, source, **options):
        return self.time(PEER, {"INPUT": source, **PEER_FIELDS}, **options)

    def made(self, algorithm, source, output, **parameters):
        """Return a GeoPackage with one output of a run, which is made once."""
        key = (algorithm, source, output)
        if key not in self._made:
            path = self._made[key] = self.folder / f"{len(self._made)}.gpkg"
            values = {"INPUT": source, **FIELDS, output: path, **parameters}
            self._once(f"trajsift:{algorithm}", values, (), None)
        return self._made[key]

    def _once(self, algorithm, parameters, outputs, inside):
        left = self.deadline - time.monotonic()
        if left < 1:
            return Timing(problem="not run")
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            files = {n: f"{scratch}/{n}.{'html' if n == 'REPORT' else 'gpkg'}" for n in outputs}
            parameters = {**parameters, **files}
            command = workbench.command(algorithm, parameters)
            if inside:
                script = Path(__file__).with_name("speed_in_process.py")
                values = json.dumps(parameters, default=str)
                command = [sys.executable, script, inside, parameters["INPUT"], algorithm, values]
            command = [sys.executable, "-S", "-c", _MEASURE, str(min(left, _LONGEST)), *command]
            done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        if "TEMPLATES has no routes" in done.stderr:  # as on tracks that only wander
            return Timing(problem="no routes")
        if done.returncode:
            print(f"{algorithm} on {parameters}: {done.stderr[-300:]}", file=sys.stderr)
            return Timing(problem="timed out" if "TimeoutExpired" in done.stderr else "failed")
        *said, usage = done.stdout.splitlines()
        own = json.loads(next(line for line in said if line.startswith("{"))) if inside else {}
        return Timing(**{**json.loads(usage), **own})
