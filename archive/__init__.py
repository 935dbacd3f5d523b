"""Fixes that do not fit in memory, as a Dask frame, such as a folder of Parquet.

Each function takes the arguments of `core.build` that name columns and set rules, and those of its
namesake in `core`. It reads the frame once to survey it, on whatever scheduler is active, and
returns a lazy Dask frame. The rows are those of one run, bit for bit, in any order.
"""

from __future__ import annotations

from dataclasses import fields, replace
from functools import partial
from typing import Any, Callable

from .. import core
from ..core.base.errors import InputError
from ..core.base.text import tr
from ..core.ingest.sources import Source
from .joining import join
from .survey import Archive, Survey
from .workers import package, run

__all__ = ["assign", "build", "cluster", "gates", "zones"]


def build(frame: Any, output: str = "OUTPUT", **options: Any) -> Any:
    """Return the trajectories; or the `skipped` rows, or all the `fixes`, with their fields."""
    _check(output, "OUTPUT", "SKIPPED", "FIXES")
    archive = Archive(frame, Source(**options), all_columns=output.upper() != "OUTPUT")
    return _rows(archive, lambda built: built, output)


def cluster(frame: Any, fixes: int = 10_000_000, **options: Any) -> core.Clustering:
    """Find routes, now, in a sample of whole objects that has about this many `fixes`.

    The sample hangs on the ids alone. The result's `templates` are what `assign` takes.
    """
    source, settings = _split(options)
    return core.cluster(Archive(frame, source).sample(fixes), **settings)


def assign(frame: Any, templates: core.Templates, output: str = "OUTPUT", **options: Any) -> Any:
    """Return each trajectory with its route and oddness; or the `deviations`.

    Those have no `rank`, which compares all tracks.
    """
    _check(output, "OUTPUT", "DEVIATIONS")
    source, settings = _split(options)
    analyse = partial(core.assign, templates=templates, **settings)
    rows = _rows(Archive(frame, source), analyse, output)
    return rows.drop(columns="rank") if output.upper() == "DEVIATIONS" else rows


def gates(frame: Any, gates: Any, output: str = "OUTPUT", **options: Any) -> Any:
    """Return the totals at each gate; or the `crossings`, `counts` or `flows`."""
    _check(output, "OUTPUT", "CROSSINGS", "COUNTS", "FLOWS")
    source, settings = _split(options)
    return _counts(Archive(frame, source), partial(core.gates, gates=gates, **settings), output)


def zones(frame: Any, zones: Any, output: str = "OUTPUT", **options: Any) -> Any:
    """Return the totals in each zone; or the `visits`, `counts` or `flows`."""
    _check(output, "OUTPUT", "VISITS", "COUNTS", "FLOWS")
    source, settings = _split(options)
    return _counts(Archive(frame, source), partial(core.zones, zones=zones, **settings), output)


def _check(output: str, *outputs: str) -> None:
    if output.upper() not in outputs:
        message = tr("There is no output '{output}': choose from {names}.")
        raise InputError(message.format(output=output, names=", ".join(outputs).lower()))


def _split(options: dict[str, Any]) -> tuple[Source, dict[str, Any]]:
    """Tell the arguments of `core.build` from those of the analysis."""
    reading = {each.name for each in fields(Source)} & options.keys()
    source = Source(**{name: options[name] for name in reading})
    return source, {name: options[name] for name in options.keys() - reading}


def _rows(archive: Archive, analyse: Callable[[core.Built], Any], output: str) -> Any:
    """Return an output in which each row comes from one object."""
    job = partial(_frame_of, archive.survey, analyse, output)
    meta = job(archive.survey.rows.iloc[:0])  # which also refuses bad settings now
    return archive.by_object().map_partitions(run, _shared(job), meta=meta)


def _frame_of(survey: Survey, analyse: Callable[[core.Built], Any], output: str, rows: Any) -> Any:
    return analyse(survey.build(rows)).to_frame(output)


def _counts(archive: Archive, count: partial[Any], output: str) -> Any:
    """Return an output of gates or zones. Totals are made in one task, from all the visits."""
    if output.upper() in ("CROSSINGS", "VISITS"):
        return _rows(archive, count, output)
    survey, task = archive.survey, package("dask").delayed(run)
    empty = count(survey.build(survey.rows.iloc[:0]))
    job = _shared(lambda rows: replace(count(survey.build(rows))))  # a copy lets the fixes go
    parts = [task(rows, job) for rows in archive.by_object().to_delayed()]
    total = _shared(
        lambda parts: join(empty, parts, count.keywords.get("interval")).to_frame(output)
    )
    meta = empty.to_frame(output).iloc[:0]
    return package("dask.dataframe").from_delayed([task(parts, total)], meta=meta)


def _shared(job: Callable[..., Any]) -> Any:
    """Send a job, with its templates or shapes, to each worker once."""
    return package("dask").delayed(job, traverse=False)
