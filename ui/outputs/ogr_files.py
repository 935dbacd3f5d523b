"""Opens files with OGR, and turns its failures, which it may only log, into `OSError`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from osgeo import gdal


@contextmanager
def strict() -> Iterator[None]:
    """Fail if OGR does, also inside QGIS, and whether or not a plugin turned on its exceptions."""
    failures: list[str] = []

    def note(level: int, number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(note)
    try:
        yield
    except RuntimeError as error:
        failures.append(str(error))
    finally:
        gdal.PopErrorHandler()
    if failures:
        raise OSError(failures[0])


def open_file(path: Path, update: bool = False) -> Any:
    """Return a dataset, which closes when the last reference to it goes."""
    dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR | (gdal.OF_UPDATE if update else 0))
    if dataset is None:
        raise OSError(gdal.GetLastErrorMsg() or path.name)
    return dataset


def layers(dataset: Any) -> list[Any]:
    return [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]


def layer_names(path: Path) -> list[str]:
    """Return a file's vector layers; none if it is unreadable."""
    names = []
    with suppress(OSError), strict():
        dataset = open_file(path)
        names = [layer.GetName() for layer in layers(dataset)]
    return names


def execute(dataset: Any, sql: str) -> list[Any]:
    """Run a statement, and return the first value of each row."""
    result = dataset.ExecuteSQL(sql)
    if result is None:
        return []
    try:
        return [row.GetField(0) for row in result]
    finally:
        dataset.ReleaseResultSet(result)
