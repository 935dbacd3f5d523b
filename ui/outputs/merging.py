"""Copies finished layers into a GeoPackage that is already there, keeping all else in it."""

from __future__ import annotations

import errno
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from osgeo import ogr

from ...core.base.progress import SILENT, Progress
from .geopackage import STYLE_NAME, STYLES
from .ogr_files import execute, layers, open_file, strict
from .sql import literal


def other_tables(path: Path, tables: Sequence[str]) -> list[str] | None:
    """Return what a GeoPackage holds besides `tables` and our styles, such as rasters.

    None means that the file is missing, or is no database.
    """
    if not path.is_file():
        return None
    with path.open("rb") as file:
        if file.read(15) != b"SQLite format 3":
            return None
    ours = {name.lower() for name in tables}
    with strict():
        dataset = open_file(path, update=True)  # which also rolls back after a crash
        found = execute(dataset, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
        query = f"SELECT styleName FROM {STYLES}"  # nosec B608
        if STYLES in found and set(execute(dataset, query)) <= {STYLE_NAME}:
            ours.add(STYLES)
        del dataset
    internal = ("gpkg_", "rtree_", "sqlite_")
    return [name for name in found if name.lower() not in ours and not name.startswith(internal)]


class Merge:
    """One transaction that puts the layers of a new GeoPackage into an existing one."""

    def __init__(self, target: Path, added: int) -> None:
        """Begin, if there is room for `added` bytes and their journal."""
        if shutil.disk_usage(target).free < 2 * added:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if sys.platform != "win32":  # past this limit, SQLite could not even roll back
            import resource

            if 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[0] < target.stat().st_size + added:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with strict():
            self._target = open_file(target, update=True)
            execute(self._target, "PRAGMA cache_spill = OFF")  # no change reaches the file early
            self._target.StartTransaction()

    def copy(self, draft: Path, progress: Progress) -> None:
        with strict():
            source = open_file(draft)
            for layer in layers(source):
                if layer.GetName() == STYLES:
                    self._add_styles(layer)
                else:
                    _copy_rows(layer, self._create(layer), progress)

    def commit(self) -> None:
        with strict():
            self._target.CommitTransaction()
        self._target = None

    def close(self) -> None:
        """Roll back, unless it is committed."""
        if self._target is not None:
            with suppress(OSError), strict():
                self._target.RollbackTransaction()
            with suppress(OSError), strict():
                self._target = None

    def _create(self, like: Any) -> Any:
        options = ["OVERWRITE=YES", f"FID={like.GetFIDColumn()}"]
        layer = self._target.CreateLayer(
            like.GetName(), like.GetSpatialRef(), like.GetGeomType(), options
        )
        if layer is None:
            raise RuntimeError(like.GetName())  # `strict` has the cause
        for field in like.schema:
            layer.CreateField(field)
        return layer

    def _add_styles(self, styles: Any) -> None:
        """Make each new style its layer's default, keeping those that the user saved."""
        if not any(layer.GetName() == STYLES for layer in layers(self._target)):
            self._create(styles).SyncToDisk()
        for table in [style["f_table_name"] for style in styles]:
            own = f"lower(f_table_name) = lower({literal(table)})"
            ours = f"{own} AND styleName = {literal(STYLE_NAME)}"
            execute(self._target, f"DELETE FROM {STYLES} WHERE {ours}")  # nosec B608
            execute(self._target, f"UPDATE {STYLES} SET useAsDefault = 0 WHERE {own}")  # nosec B608
        _copy_rows(styles, self._target.GetLayerByName(STYLES), SILENT)


def _copy_rows(source: Any, target: Any, progress: Progress) -> None:
    row, total = ogr.Feature(target.GetLayerDefn()), source.GetFeatureCount()
    source.ResetReading()
    for count, feature in enumerate(source):
        if count % 1024 == 0:
            progress(count / total)
        row.SetFrom(feature)
        if target.CreateFeature(row):
            raise RuntimeError(target.GetName())
    target.SyncToDisk()
