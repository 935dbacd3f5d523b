"""Opens files with OGR, and turns its failures, which it may only log, into `OSError`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from osgeo import gdal

RASTERS = "SELECT table_name FROM gpkg_contents WHERE data_type NOT IN ('features', 'attributes')"


@contextmanager
def strict(**options: str) -> Iterator[None]:
    """Fail if OGR does, also inside QGIS, with GDAL's `options` set for this thread."""
    failures: list[str] = []

    def note(level: int, number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(note)
    for name, value in options.items():
        gdal.SetThreadLocalConfigOption(name, value)
    try:
        yield
    except RuntimeError as error:  # a plugin may have turned on GDAL's exceptions
        failures.append(str(error))
    finally:
        for name in options:
            gdal.SetThreadLocalConfigOption(name, None)
        gdal.PopErrorHandler()
    if failures:
        raise OSError(failures[0])


def open_file(path: Path, update: bool = False) -> Any:
    """Return a dataset, which closes when the last reference to it goes."""
    dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR | (gdal.OF_UPDATE if update else 0))
    if dataset is None:
        raise RuntimeError(path.name)  # `strict` has the cause
    return dataset


def driver_of(path: Path) -> str:
    """Return the format of a file, or "" if it is missing or has none."""
    driver = gdal.IdentifyDriverEx(str(path), gdal.OF_VECTOR)
    return driver.ShortName if driver else ""


def layer_names(path: Path) -> list[str]:
    """Return a file's vector layers; none if it is unreadable."""
    with suppress(OSError), strict():
        dataset = open_file(path)
        return [dataset.GetLayer(index).GetName() for index in range(dataset.GetLayerCount())]
    return []


def rows_of(path: Path, query: str) -> list[list[str]]:
    """Return the answer to a query of a SQLite file; none if it is no such file, or is busy."""
    with suppress(OSError), strict(SQLITE_BUSY_TIMEOUT="200"):
        return execute(gdal.OpenEx(str(path), allowed_drivers=["GPKG", "SQLite"]), query)
    return []


def execute(dataset: Any, sql: str) -> list[list[str]]:
    """Run a statement, and return its rows."""
    result = dataset and dataset.ExecuteSQL(sql)
    if result is None:
        return []
    rows = [list(row.items().values()) for row in result]
    dataset.ReleaseResultSet(result)
    return rows
